//! Decides which cells an import writes, from three versions of each: its baseline, the sheet's and
//! the files'.
//!
//! A cell that its user has not edited is not written, whatever the files have by now. One that has
//! changed on both sides is refused. A sheet with no stamps is its user's word for every cell.

use std::collections::HashMap;

use super::{
    SheetFault, SheetMemory,
    baseline::Baseline,
    cell,
    damage::{self, Rounding},
    grid::{Grid, Row},
    number::{self, NotANumber},
    stamp::{Fingerprint, Stamp},
};
use crate::{
    check::Analysis,
    read::id_advice,
    schema::{Content, FileLayout, Kind, Origin, Shape},
    shorten,
    workbench::{Workbench, columns::Column, crossing::Unmodded, fields::PathStep},
};

/// A row of the sheet, and the entry that it is about.
pub(super) struct MergedRow<'a> {
    pub row: &'a Row,
    pub id: String,
    pub is_new: bool,
    /// One for each field, whether or not the sheet has a cell for it.
    pub cells: Vec<MergedCell<'a>>,
    baseline: Baseline,
}

pub(super) struct MergedCell<'a> {
    pub column: &'a Column,
    /// Its place in the row and its text, if the sheet has it.
    pub given: Option<(usize, String)>,
    pub is_edited: bool,
    /// The files have another value.
    pub differs: bool,
    /// The files' value has changed, and not through this sheet.
    is_outdated: bool,
}

pub(super) struct Merged<'a> {
    pub rows: Vec<MergedRow<'a>>,
    pub faults: Vec<SheetFault>,
    /// How many cells are out of date, and leave the files as they are.
    pub kept: usize,
    /// What was remembered of the rows that are not in `rows`.
    others: SheetMemory,
}

struct Merge<'a, 'b> {
    bench: &'b Workbench,
    kind: &'static Kind,
    grid: &'a Grid,
    /// By the id of the entry. A sort that left their column out has moved them to other rows.
    stamps: HashMap<String, &'a Stamp>,
    unmodded: Unmodded<'b>,
    rounding: Rounding,
    merged: Merged<'a>,
}

impl<'a> Merged<'a> {
    pub fn of(
        bench: &Workbench,
        kind: &'static Kind,
        grid: &'a Grid,
        memory: &SheetMemory,
    ) -> Self {
        let current = |id: &str| current_id(&bench.analysis, kind, id);
        let remembered = memory.rows.iter().map(|(id, it)| (current(id), it.clone()));
        let stamps = grid.rows.iter().filter_map(|row| row.stamp.as_ref());
        let mut merge = Merge {
            bench,
            kind,
            grid,
            stamps: stamps.map(|stamp| (current(&stamp.id), stamp)).collect(),
            unmodded: Unmodded::new(&bench.analysis),
            rounding: Rounding::default(),
            merged: Self {
                rows: Vec::new(),
                faults: Vec::new(),
                kept: 0,
                others: SheetMemory {
                    rows: remembered.collect(),
                },
            },
        };
        let mut first_rows = HashMap::new();
        for row in &grid.rows {
            let id = current(cell::unguarded(row.cell(grid.id).unwrap_or_default()));
            let outcome = match *first_rows.entry(id.clone()).or_insert(row.number) {
                _ if id.is_empty() => Err("this row has no id".into()),
                first if first == row.number => merge.add_row(row, id),
                first => Err(format!(
                    "`{}` is in row {first} too (give each entry one row)",
                    shorten(&id)
                )),
            };
            let fault = outcome
                .err()
                .map(|why| row.fault(Some((grid.id, "id")), why));
            merge.merged.faults.extend(fault);
        }
        merge.merged.faults.extend(merge.rounding.faults());
        merge.merged
    }

    /// What to remember of the sheet, once the data is as the import has left it.
    pub fn into_memory(mut self, kind: &'static Kind, after: &Analysis) -> SheetMemory {
        for mut row in self.rows {
            for cell in &row.cells {
                let (path, of) = (&cell.column.path, |it: &str| {
                    Fingerprint::of(cell.column, it)
                });
                let value = cell::export(cell::find(after, kind, &row.id, path));
                let text = cell.given.as_ref().map(|(_, text)| of(text));
                (row.baseline).record(path, text, (!cell.is_outdated).then(|| of(&value)));
            }
            self.others.rows.insert(row.id, row.baseline);
        }
        self.others
    }
}

impl<'a> Merge<'a, '_> {
    fn add_row(&mut self, row: &'a Row, id: String) -> Result<(), String> {
        let is_new = self.bench.index_of(self.kind.noun, &id).is_none();
        let baseline = self.baseline(row, &id);
        let mut merged = MergedRow {
            row,
            id,
            is_new,
            cells: Vec::new(),
            baseline,
        };
        let cells = self.grid.columns.iter().filter(|(_, it)| it.path != "id");
        merged.cells = Vec::from_iter(cells.map(|(place, it)| self.compare(&merged, *place, it)));
        let id = shorten(&merged.id);
        if !is_new {
            self.refuse_conflicts(&merged);
        } else if merged.baseline.stamp.is_some() {
            // An entry that has gone since the export is not brought back.
            if merged.cells.iter().any(|cell| cell.is_edited) {
                return Err(format!(
                    "this row was changed, but `{id}` has been deleted since the export, or is of \
                     a mod that is off (switch that on, or delete the row)"
                ));
            }
            self.merged.kept += 1;
            self.merged.others.rows.insert(merged.id, merged.baseline);
            return Ok(());
        } else if self.kind.files != FileLayout::Entries {
            return Err(format!("there is no file `{id}`"));
        } else if let Some(help) = id_advice(&merged.id) {
            return Err(format!("`{id}` cannot be an id ({help})"));
        } else {
            self.refuse_copy_from_a_mod(&merged)?;
        }
        self.refuse_damage(&merged);
        self.merged.rows.push(merged);
        Ok(())
    }

    /// What is remembered of a row counts only while the sheet is of the same export.
    fn baseline(&mut self, row: &Row, id: &str) -> Baseline {
        let is_own = |it: &&Stamp| current_id(&self.bench.analysis, self.kind, &it.id) == id;
        let stamp = (row.stamp.as_ref().filter(is_own)).or(self.stamps.get(id).copied());
        let remembered = self.merged.others.rows.remove(id).unwrap_or_default();
        match stamp {
            Some(stamp) if remembered.stamp.as_ref() != Some(stamp) => Baseline::of(stamp.clone()),
            _ => remembered,
        }
    }

    fn find<'c>(&'c self, id: &str, column: &'c Column) -> Option<PathStep<'c>> {
        cell::find(&self.bench.analysis, self.kind, id, &column.path)
    }

    fn compare(&self, of: &MergedRow, place: Option<usize>, column: &'a Column) -> MergedCell<'a> {
        let (baseline, path, step) = (&of.baseline, &column.path, self.find(&of.id, column));
        let value = Fingerprint::of(column, &cell::export(step));
        let is_expected = baseline.expects(path, value);
        let is_typed = baseline.stamp.is_none() && (of.is_new || self.stamps.is_empty());
        let mut merged = MergedCell {
            column,
            given: None,
            is_edited: false,
            differs: false,
            is_outdated: !is_expected && !is_typed,
        };
        let Some((place, text)) = place.and_then(|at| Some((at, of.row.cell(at)?))) else {
            return merged;
        };
        let stamps = || baseline.stamp.iter().chain(&of.row.stamp);
        let text = without_doubt(text, column, |it| {
            it == value || stamps().any(|by| by.has(it))
        });
        // The cells of its parts say what it is.
        if !(text.is_empty() && self.has_filled_part(of.row, column)) {
            merged.differs = step.map_or(!text.is_empty(), |step| {
                !cell::edits(self.bench, path, &text, &step).is_ok_and(|it| it.is_none())
            });
            let known = baseline.is_edited(path, Fingerprint::of(column, &text), value);
            merged.is_edited = match known {
                // With no stamp, a cell is passed over only if neither side has changed at all.
                Some(false) if is_typed => merged.differs && (of.is_new || !is_expected),
                Some(is_edited) => is_edited,
                None => merged.differs,
            };
            // Both sides may have made the same change.
            merged.is_outdated &= merged.differs || known == Some(false);
        }
        merged.given = Some((place, text));
        merged
    }

    fn has_filled_part(&self, row: &Row, whole: &Column) -> bool {
        let is_filled = |place| row.cell(place).is_some_and(|text| !text.is_empty());
        let mut parts = (self.grid.columns.iter()).filter(|(_, it)| it.is_part_of(whole));
        matches!(whole.shape.required(), Shape::Choice(..) | Shape::Record(_))
            && parts.any(|(place, _)| place.is_some_and(is_filled))
    }

    fn refuse_conflicts(&mut self, row: &MergedRow) {
        let (analysis, id) = (&self.bench.analysis, &row.id);
        for cell in row.cells.iter().filter(|cell| cell.differs) {
            self.merged.kept += usize::from(!cell.is_edited && cell.is_outdated);
            // Another option of a choice would take the place of all its parts.
            let is_hit = |it: &&MergedCell| {
                it.is_outdated
                    && (it.column.path == cell.column.path || it.column.is_part_of(cell.column))
            };
            let hit = cell.is_edited.then(|| row.cells.iter().find(is_hit));
            let Some(&MergedCell { column, .. }) = hit.flatten() else {
                continue;
            };
            let step = self.find(id, column);
            let written = step.filter(|it| it.value.origin == Origin::Written);
            let file = written.map_or("the data", |it| &analysis.sources[it.value.at.file].name);
            let now = match cell::export(step).as_str() {
                "" => format!("no `{}`", column.path),
                text => format!("`{}` for `{}`", shorten(text), column.path),
            };
            let cause = match row.baseline.stamp {
                Some(_) => "this was changed both here and, since the export, in the files or by switching a mod".into(),
                None => format!("this row was not exported as `{id}`, but there is such an entry"),
            };
            self.merged.faults.push(row.fault(
                cell,
                format!("{cause}: {file} has {now} (give both the same value, or export again)"),
            ));
        }
    }

    fn refuse_damage(&mut self, row: &MergedRow) {
        for cell in &row.cells {
            let Some((place, text)) = &cell.given else {
                continue;
            };
            let step = cell::find(&self.bench.analysis, self.kind, &row.id, &cell.column.path);
            let old = step.map(|step| &step.value.content);
            let is_written = cell.is_edited && cell.differs && !cell.is_outdated;
            let cause = is_written.then(|| damage::cause(text, old, &cell::export(step)));
            let fault = |message| row.fault(cell, message);
            match (cause.flatten(), old) {
                (Some(cause), _) => self.merged.faults.push(fault(cause)),
                (None, Some(&Content::Number(old))) if row.baseline.stamp.is_some() => {
                    (self.rounding).look_at(*place, text, is_written.then_some(old), fault)
                }
                _ => {}
            }
        }
    }

    /// A new entry goes into the game's own files, so it must not take a mod's values along.
    fn refuse_copy_from_a_mod(&self, row: &MergedRow) -> Result<(), String> {
        let stamp = row.row.stamp.as_ref();
        let original = stamp.and_then(|it| self.bench.index_of(self.kind.noun, &it.id));
        let Some((stamp, original)) = stamp.zip(original) else {
            return Ok(());
        };
        let is_from_a_mod = |cell: &&MergedCell| {
            let is_copied = |(_, text): &(_, String)| stamp.has(Fingerprint::of(cell.column, text));
            cell.differs
                && cell.given.as_ref().is_some_and(is_copied)
                && !self.unmodded.has_the_same(original, &cell.column.path)
        };
        match row.cells.iter().find(is_from_a_mod) {
            Some(cell) if self.bench.target_mod().is_none() => Err(format!(
                "this is a copy of `{}`, which has its `{}` from a mod, and would go into the \
                 game's own files (choose a mod with `--into`)",
                stamp.id, cell.column.path
            )),
            _ => Ok(()),
        }
    }
}

impl MergedRow<'_> {
    pub fn fault(&self, cell: &MergedCell, message: String) -> SheetFault {
        let place = cell.given.as_ref().map(|(place, _)| *place);
        (self.row).fault(place.map(|it| (it, cell.column.path.as_str())), message)
    }
}

/// The id that an entry has now, which is another if it has been renamed.
fn current_id(analysis: &Analysis, kind: &Kind, id: &str) -> String {
    let known = analysis.ids.find(kind.noun, id);
    known
        .map_or(id, |it| &analysis.entries[it.entry].key.id)
        .to_owned()
}

/// A number such as `1.125` can be read in two ways, and so can text that has come through a web
/// page with no-break spaces for all its spaces. If one way gives what the cell is known to have
/// held, then it has only been spelt anew.
fn without_doubt(text: &str, column: &Column, is_known: impl Fn(Fingerprint) -> bool) -> String {
    const NO_BREAK: char = '\u{a0}';
    let readings = match number::read(cell::unguarded(text)) {
        Err(NotANumber::Ambiguous(both)) if cell::is_number(column.shape) => {
            both.map(number::write)
        }
        _ if text.contains(NO_BREAK) && !text.contains(' ') => {
            [text.to_owned(), text.replace(NO_BREAK, " ")]
        }
        _ => return text.to_owned(),
    };
    let known = (readings.into_iter()).find(|it| is_known(Fingerprint::of(column, it)));
    known.unwrap_or(text.to_owned())
}
