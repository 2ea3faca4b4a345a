//! Turns the cells that were edited into edits of the files.
//!
//! It goes in rounds, because a cell can change what others mean: `extends` brings inherited
//! values, `category` the default of `stack`, and `use` its own fields. A cell is written only if
//! it still differs when its turn comes, so a new entry has no field that it does not need.

use std::collections::{HashMap, HashSet};

use super::{
    Change, SheetError, SheetFault,
    cell::{self, Reading},
    merge::{Merged, MergedCell, MergedRow},
};
use crate::{
    Problem,
    check::Analysis,
    schema::{FieldDefault, Kind, Origin, Shape},
    workbench::{
        Workbench,
        batch::{Action, Batch, Edit},
        columns::{Column, cell_text},
        fields::PathStep,
        ron_text::quoted,
    },
};

/// A cell whose value the data must have in the end.
struct Demand<'a> {
    target: &'a MergedRow<'a>,
    cell: &'a MergedCell<'a>,
    text: &'a str,
    /// Its edits have been made, or it has a fault.
    settled: bool,
}

struct Import<'b> {
    batch: Batch<'b>,
    kind: &'static Kind,
    faults: Vec<SheetFault>,
    /// Each with its row's number.
    changes: Vec<(usize, Change)>,
}

/// The edits, made and checked in memory, and what they change.
pub(super) fn stage<'b>(
    bench: &'b mut Workbench,
    kind: &'static Kind,
    merged: &Merged,
) -> Result<(Batch<'b>, Vec<Change>), SheetError> {
    let mut import = Import {
        batch: Batch::new(bench),
        kind,
        faults: merged.faults.clone(),
        changes: Vec::new(),
    };
    let targets = &merged.rows;
    let mut demands = Vec::from_iter(targets.iter().flat_map(demands));
    import.add_entries(targets)?;
    while import.write_round(&mut demands)? {}
    import.lend_pictures(targets)?;
    import.refuse_cells_without_a_field(&demands);
    import.refuse_errors(targets);
    if !import.faults.is_empty() {
        // A cell's first fault is its cause.
        import.faults.sort_by_key(|it| (it.row, it.column.clone()));
        (import.faults)
            .dedup_by(|a, b| a.column.is_some() && (a.row, &a.column) == (b.row, &b.column));
        return Err(SheetError::Faults(import.faults));
    }
    import.changes.sort_by_key(|(row, _)| *row);
    let changes = import.changes.into_iter().map(|(_, change)| change);
    Ok((import.batch, changes.collect()))
}

/// The cells of a row that were edited. A choice that has changed takes the cells of its parts too,
/// as far as the new option has such parts.
fn demands<'a>(target: &'a MergedRow<'a>) -> impl Iterator<Item = Demand<'a>> {
    let changed = Vec::from_iter(target.cells.iter().filter(|it| it.is_edited && it.differs));
    target.cells.iter().filter_map(move |cell| {
        let (_, text) = cell.given.as_ref()?;
        let is_part = || changed.iter().any(|it| cell.column.is_part_of(it.column));
        (cell.is_edited || !text.is_empty() && is_part()).then_some(Demand {
            target,
            cell,
            text,
            settled: false,
        })
    })
}

impl Import<'_> {
    fn add_entries(&mut self, targets: &[MergedRow]) -> Result<(), SheetError> {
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
            let path = &demand.cell.column.path;
            let step = self.step(analysis, &demand.target.id, path);
            let edits = |step| cell::edits(self.batch.bench, path, demand.text, step).transpose();
            if let Some((outcome, step)) = step.as_ref().and_then(edits).zip(step) {
                let outcome =
                    outcome.map(|(edits, it)| (edits, self.change(demand, step.shape, it)));
                differing.push((demand, outcome));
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
            self.changes.push((demand.target.row.number, change));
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

    fn change(&self, demand: &Demand, shape: &Shape, reading: Reading) -> Change {
        let (id, path) = (&demand.target.id, &demand.cell.column.path);
        let shown = |cell: &str| cell::unguarded(cell).to_owned();
        let is_number = matches!(shape.required(), Shape::Whole(_) | Shape::Number(_));
        let before = self.step(&self.batch.bench.analysis, id, path);
        Change {
            id: id.clone(),
            field: path.clone(),
            before: before.map(|step| match is_number {
                true => cell_text(&step),
                false => shown(&cell::export(before)),
            }),
            after: match is_number || reading.rounded {
                true => reading.ron,
                false => shown(demand.text),
            },
            rounded_from: reading.rounded.then(|| demand.text.to_owned()),
        }
    }

    /// A new entry whose picture is not drawn yet borrows one, as it does in Game Data.
    fn lend_pictures(&mut self, targets: &[MergedRow]) -> Result<(), SheetError> {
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
            .filter(|it| it.cell.is_edited && !it.text.is_empty())
        {
            let (id, path) = (&demand.target.id, &demand.cell.column.path);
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
    fn refuse_errors(&mut self, targets: &[MergedRow]) {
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
                    let cell = self.cell_with(problem, target);
                    self.faults.push(match cell {
                        Some(cell) => target.fault(cell, problem.words()),
                        None => target.row.fault(None, problem.words()),
                    });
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

    /// The innermost cell whose value a problem is in, or else the one that it says is lacking.
    fn cell_with<'a>(
        &self,
        problem: &Problem,
        target: &'a MergedRow,
    ) -> Option<&'a MergedCell<'a>> {
        let analysis = self.batch.analysis();
        let has_it = |PathStep { name, value, .. }| {
            problem.file() == analysis.sources[value.at.file].name
                && value.at.range().contains(&problem.offset())
                && (value.origin == Origin::Written
                    || problem.words().contains(&format!("`{name}")))
        };
        let cells = target.cells.iter().filter(|cell| {
            cell.given.is_some()
                && (self.step(analysis, &target.id, &cell.column.path)).is_some_and(has_it)
        });
        cells.max_by_key(|cell| cell.column.path.matches('.').count())
    }

    fn index(&self, analysis: &Analysis, id: &str) -> Option<usize> {
        Some(analysis.ids.find(self.kind.noun, id)?.entry)
    }

    fn step<'c>(&self, analysis: &'c Analysis, id: &str, path: &'c str) -> Option<PathStep<'c>> {
        cell::find(analysis, self.kind, id, path)
    }
}

impl MergedRow<'_> {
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
        let Column { path, required, .. } = self.cell.column;
        (path != "extends", path.matches('.').count(), !required)
    }

    fn fault(&self, message: String) -> SheetFault {
        self.target.fault(self.cell, message)
    }
}
