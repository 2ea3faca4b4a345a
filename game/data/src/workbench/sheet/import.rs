//! Turns the cells that differ from the data into edits.
//!
//! It goes in rounds, because a cell can change what others mean: `extends` brings inherited
//! values, `category` the default of `stack`, and `use` its own fields. A cell is written only if
//! it still differs when its turn comes, so a new entry has no field that it does not need.

use std::collections::{HashMap, HashSet};

use overburden_loader::{
    check::{Analysis, id_advice},
    problem::shorten,
    schema::{FieldDefault, FileLayout, Kind, Origin, Shape},
};

use super::{
    Change, SheetError, SheetFault, cell,
    grid::{Grid, Row},
    list,
};
use crate::{
    Problem,
    workbench::{
        Workbench,
        batch::{Action, Batch, Edit},
        columns::{self, Column, cell_text},
        fields::PathStep,
        ron_text::quoted,
    },
};

/// A row of the sheet, and the entry that it is about.
struct Target<'a> {
    row: &'a Row,
    id: String,
    is_new: bool,
}

/// A cell whose value the data must have in the end.
struct Demand<'a> {
    target: &'a Target<'a>,
    place: usize,
    column: &'a Column,
    text: &'a str,
    /// It is as it was exported, but is part of a choice that has changed, which may not have it.
    left_over: bool,
    /// Its edits have been made, or it has a fault.
    settled: bool,
}

struct Import<'a, 'b> {
    batch: Batch<'b>,
    kind: &'static Kind,
    grid: &'a Grid,
    faults: Vec<SheetFault>,
    /// Each with its row's number.
    changes: Vec<(usize, Change)>,
}

/// The edits, made and checked in memory, and what they change.
pub(super) fn stage<'b>(
    bench: &'b mut Workbench,
    kind: &'static Kind,
    grid: &Grid,
) -> Result<(Batch<'b>, Vec<Change>), SheetError> {
    let mut import = Import {
        batch: Batch::new(bench),
        kind,
        grid,
        faults: Vec::new(),
        changes: Vec::new(),
    };
    let targets = import.targets();
    let mut demands = Vec::from_iter(targets.iter().flat_map(|it| import.demands(it)));
    import.add_entries(&targets)?;
    while import.write_round(&mut demands)? {}
    import.lend_pictures(&targets)?;
    import.refuse_cells_without_a_field(&demands);
    import.refuse_errors(&targets);
    if !import.faults.is_empty() {
        import.faults.sort();
        return Err(SheetError::Faults(import.faults));
    }
    import.changes.sort_by_key(|(row, _)| *row);
    let changes = import.changes.into_iter().map(|(_, change)| change);
    Ok((import.batch, changes.collect()))
}

impl<'a> Import<'a, '_> {
    fn targets(&mut self) -> Vec<Target<'a>> {
        let (analysis, mut first_rows) = (self.batch.analysis(), HashMap::new());
        let mut target = |row: &'a Row| {
            let id = cell::unguarded(row.cell(self.grid.id).unwrap_or_default());
            let known = analysis.ids.find(self.kind.noun, id);
            let id = match (known, id_advice(id)) {
                (Some(known), _) => analysis.entries[known.entry].key.id.clone(),
                _ if id.is_empty() => return Err("this row has no id".into()),
                _ if self.kind.files != FileLayout::Entries => {
                    return Err(format!("there is no file `{}`", shorten(id)));
                }
                (None, Some(help)) => {
                    return Err(format!("`{}` cannot be an id ({help})", shorten(id)));
                }
                (None, None) => id.to_owned(),
            };
            let (first, is_new) = (
                *first_rows.entry(id.clone()).or_insert(row.number),
                known.is_none(),
            );
            match first == row.number {
                true => Ok(Target { row, id, is_new }),
                false => Err(format!(
                    "`{id}` is in row {first} too (give each entry one row)"
                )),
            }
        };
        let mut targets = Vec::new();
        for row in &self.grid.rows {
            match target(row) {
                Ok(target) => targets.push(target),
                Err(why) => self.faults.push(row.fault(Some((self.grid.id, "id")), why)),
            }
        }
        targets
    }

    /// The cells of a row that differ from the data as it was before the import.
    fn demands(&self, target: &'a Target<'a>) -> Vec<Demand<'a>> {
        let cells = self.grid.columns.iter().filter_map(|(place, column)| {
            let text = target.row.cell(*place).filter(|_| *place != self.grid.id)?;
            let step = self.step(self.batch.analysis(), &target.id, &column.path);
            let demand = Demand {
                target,
                place: *place,
                column,
                text,
                left_over: false,
                settled: false,
            };
            let left_over = match step {
                // The cells of its parts say what it is.
                _ if text.is_empty() && self.has_filled_part(target.row, column) => true,
                Some(step) => self
                    .edits(&demand, &step)
                    .is_ok_and(|(it, _)| it.is_empty()),
                None => text.is_empty(),
            };
            Some(Demand {
                left_over,
                ..demand
            })
        });
        let mut cells = Vec::from_iter(cells);
        let changed = cells.iter().filter(|it| !it.left_over);
        let changed = Vec::from_iter(changed.map(|it| format!("{}.", it.column.path)));
        cells.retain(|it| {
            let is_part = || {
                changed
                    .iter()
                    .any(|whole| it.column.path.starts_with(whole))
            };
            !it.left_over || !it.text.is_empty() && is_part()
        });
        cells
    }

    fn has_filled_part(&self, row: &Row, whole: &Column) -> bool {
        let is_part = |path: &str| {
            path.strip_prefix(&whole.path)
                .is_some_and(|it| it.starts_with('.'))
        };
        let is_filled = |place| row.cell(place).is_some_and(|text| !text.is_empty());
        matches!(whole.shape.required(), Shape::Choice(..) | Shape::Record(_))
            && (self.grid.columns.iter()).any(|(place, it)| is_part(&it.path) && is_filled(*place))
    }

    fn add_entries(&mut self, targets: &[Target]) -> Result<(), SheetError> {
        let mut entries = Vec::new();
        for target in targets.iter().filter(|it| it.is_new) {
            entries.push(format!("(id: {})", quoted(&target.id)));
            self.changes.push(target.addition("id", &target.id));
        }
        Ok(self.batch.add_entries(self.kind, &entries)?)
    }

    /// Writes the cells whose turn is first among those that differ, and tells whether any did.
    fn write_round(&mut self, demands: &mut [Demand]) -> Result<bool, SheetError> {
        let (analysis, mut differing) = (self.batch.analysis(), Vec::new());
        for demand in demands.iter_mut().filter(|it| !it.settled) {
            let step = self.step(analysis, &demand.target.id, &demand.column.path);
            match step.map(|step| self.edits(demand, &step)) {
                Some(Ok((edits, _))) if edits.is_empty() => {}
                Some(outcome) => differing.push((demand, outcome)),
                None => {}
            }
        }
        let Some(turn) = differing.iter().map(|(demand, _)| demand.turn()).min() else {
            return Ok(false);
        };
        let mut round = Vec::new();
        for (demand, outcome) in differing.into_iter().filter(|(it, _)| it.turn() == turn) {
            demand.settled = true;
            let (edits, change) = match outcome {
                Ok(written) => written,
                Err(message) => {
                    self.faults.push(demand.fault(message));
                    continue;
                }
            };
            self.changes
                .extend(change.map(|it| (demand.target.row.number, it)));
            if let Some(entry) = self.index(analysis, &demand.target.id) {
                let edit = |(path, action)| Edit {
                    entry,
                    path,
                    action,
                };
                round.extend(edits.into_iter().map(edit));
            }
        }
        self.batch.apply(&round)?;
        Ok(true)
    }

    /// What gives a field the value of a cell. It is nothing if the field has that value.
    fn edits(&self, demand: &Demand, step: &PathStep) -> Result<CellEdits, String> {
        let (id, path, bench) = (&demand.target.id, &demand.column.path, &*self.batch.bench);
        let is_valid = step.value.is_valid();
        // A row that was added with empty cells must mean the same when it is imported again.
        let is_left_out = demand.text.is_empty()
            && (step.value.origin != Origin::Written || matches!(step.shape, Shape::Picture));
        if is_left_out || is_valid && demand.text == cell::export(step).trim() {
            return Ok(CellEdits::default());
        }
        let reading = cell::read(bench, demand.text, step.shape, self.grid.decimal_mark)?;
        let edits = match step.shape {
            _ if is_valid && reading.ron == cell::current(step) => return Ok(CellEdits::default()),
            Shape::List(..) => list::edits(path, step, &reading.ron)?,
            _ => vec![(path.clone(), Action::Set(reading.ron.clone()))],
        };
        let is_number = matches!(step.shape.required(), Shape::Whole(_) | Shape::Number(_));
        let change = Change {
            id: id.clone(),
            field: path.clone(),
            before: self
                .step(&bench.analysis, id, path)
                .map(|it| cell_text(&it)),
            after: match is_number || reading.rounded {
                true => reading.ron,
                false => cell::unguarded(demand.text).to_owned(),
            },
            rounded_from: reading.rounded.then(|| demand.text.to_owned()),
        };
        Ok((edits, Some(change)))
    }

    /// A new entry whose picture is not drawn yet borrows one, as it does in Game Data.
    fn lend_pictures(&mut self, targets: &[Target]) -> Result<(), SheetError> {
        let (analysis, mut edits) = (self.batch.analysis(), Vec::new());
        for target in targets.iter().filter(|it| it.is_new) {
            let Some(entry) = self.index(analysis, &target.id) else {
                continue;
            };
            for (field, value) in analysis.entries[entry].value().fields() {
                if let (FieldDefault::PictureIn(_), Origin::Default) =
                    (&field.default, value.origin)
                    && value.is_broken()
                    && let Some(ron) = self.batch.bench.initial_field(field, &target.id, 0)
                {
                    self.changes
                        .push(target.addition(field.name, ron.trim_matches('"')));
                    edits.push(Edit {
                        entry,
                        path: field.name.to_owned(),
                        action: Action::Set(ron),
                    });
                }
            }
        }
        Ok(self.batch.apply(&edits)?)
    }

    fn refuse_cells_without_a_field(&mut self, demands: &[Demand]) {
        let faulty: HashSet<_> = self.faults.iter().map(|fault| fault.row).collect();
        for demand in demands
            .iter()
            .filter(|it| !it.left_over && !it.text.is_empty())
        {
            let (id, path) = (&demand.target.id, &demand.column.path);
            if let Some((whole, part)) = path.rsplit_once('.')
                && self.step(self.batch.analysis(), id, path).is_none()
                && !faulty.contains(&Some(demand.target.row.number))
            {
                self.faults.push(demand.fault(format!(
                    "the `{whole}` of `{id}` has no `{part}` (change `{whole}`, or empty this cell)"
                )));
            }
        }
    }

    /// The data had no error before, so each that it has now comes from the sheet.
    fn refuse_errors(&mut self, targets: &[Target]) {
        let faulty: HashSet<_> = self.faults.iter().filter_map(|fault| fault.row).collect();
        let by_id: HashMap<_, _> = targets.iter().map(|it| (&it.id, it)).collect();
        for problem in self.batch.analysis().problems(None).errors() {
            let key = problem
                .entry
                .as_ref()
                .filter(|key| key.kind == self.kind.noun);
            match key.and_then(|key| by_id.get(&key.id)) {
                // It may only follow from a cell that could not be read.
                Some(target) if faulty.contains(&target.row.number) => {}
                Some(target) => {
                    let column = self.column_with(problem, &target.id);
                    self.faults.push(target.row.fault(column, problem.words()));
                }
                None if faulty.is_empty() => self.faults.push(SheetFault {
                    row: None,
                    column: None,
                    message: format!("it would cause an error in {problem}"),
                }),
                None => {}
            }
        }
    }

    /// The innermost column whose value a problem is in, or else the one that it says is lacking.
    fn column_with(&self, problem: &Problem, id: &str) -> Option<(usize, &'a str)> {
        let analysis = self.batch.analysis();
        let columns = self.grid.columns.iter().filter_map(|(place, column)| {
            let PathStep { name, value, .. } = self.step(analysis, id, &column.path)?;
            let is_here = problem.file() == analysis.sources[value.at.file].name
                && value.at.range().contains(&problem.offset());
            let is_meant = match value.origin {
                Origin::Written => *place != self.grid.id,
                _ => problem.words().contains(&format!("`{name}")),
            };
            (is_here && is_meant).then_some((*place, column.path.as_str()))
        });
        columns.max_by_key(|(_, path)| path.matches('.').count())
    }

    fn index(&self, analysis: &Analysis, id: &str) -> Option<usize> {
        Some(analysis.ids.find(self.kind.noun, id)?.entry)
    }

    fn step<'c>(&self, analysis: &'c Analysis, id: &str, path: &'c str) -> Option<PathStep<'c>> {
        let entry = &analysis.entries[self.index(analysis, id)?];
        columns::cell(self.kind.shape(), entry.value(), path)
    }
}

/// The edits for one cell, each with its path, and how to list them.
type CellEdits = (Vec<(String, Action)>, Option<Change>);

impl Target<'_> {
    fn addition(&self, field: &str, value: &str) -> (usize, Change) {
        let change = Change {
            id: self.id.clone(),
            field: field.to_owned(),
            before: None,
            after: value.to_owned(),
            rounded_from: None,
        };
        (self.row.number, change)
    }
}

impl Demand<'_> {
    /// Cells with a lower turn are written in an earlier round.
    fn turn(&self) -> (bool, usize, bool) {
        let Column { path, required, .. } = self.column;
        (path != "extends", path.matches('.').count(), !required)
    }

    fn fault(&self, message: String) -> SheetFault {
        let column = (self.place, self.column.path.as_str());
        self.target.row.fault(Some(column), message)
    }
}
