//! What a row and its entry held when they last met: at the export, or at the last import.
//!
//! The stamp tells of the export. An import cannot bring that up to date, because the spreadsheet
//! that has the sheet open would save the old one again. So imports are remembered apart from the
//! sheet. Without that memory, a cell that is edited and imported a second time is refused.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::stamp::{Fingerprint, Stamp};

/// What is remembered of one sheet between its imports. Two copies of a sheet must not share one,
/// since a cell that only the first has edited would seem to be put back by the second.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SheetMemory {
    /// By the id of the entry.
    pub(super) rows: BTreeMap<String, Baseline>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Baseline {
    /// `None` for a row that was not exported.
    pub stamp: Option<Stamp>,
    /// By column, what the sheet had at its last import, unless the stamp says the same.
    cells: BTreeMap<String, Fingerprint>,
    /// Likewise what that import left in the files. It may be another value, such as one that was
    /// rounded or that followed its parent's.
    values: BTreeMap<String, Fingerprint>,
}

impl SheetMemory {
    /// A row that is exported with the stamp that it had before has had its imports undone. They
    /// are forgotten, since the new export may take the old sheet's place.
    pub fn forget_undone(&mut self, export: &Self) {
        for (id, row) in &mut self.rows {
            if let Some(new) = export.rows.get(id).filter(|new| new.stamp == row.stamp) {
                row.clone_from(new);
            }
        }
    }
}

impl Baseline {
    pub fn of(stamp: Stamp) -> Self {
        let stamp = Some(stamp);
        Self {
            stamp,
            ..Self::default()
        }
    }

    fn was_exported(&self, value: Fingerprint) -> bool {
        self.stamp.iter().any(|stamp| stamp.has(value))
    }

    /// Whether the cell holds an edit that the files lack. `None` if nothing is known of the cell.
    pub fn is_edited(&self, path: &str, cell: Fingerprint, value: Fingerprint) -> Option<bool> {
        // If the files are back as they were exported, the earlier imports have been undone.
        let is_undone = self.was_exported(value) && !self.was_exported(cell);
        match self.cells.get(path) {
            Some(&imported) => Some(imported != cell || is_undone),
            None => self.stamp.as_ref().map(|stamp| !stamp.has(cell)),
        }
    }

    /// Whether the files' value is one that the sheet was exported with, or has brought about.
    pub fn expects(&self, path: &str, value: Fingerprint) -> bool {
        self.was_exported(value) || self.values.get(path) == Some(&value)
    }

    /// Notes what an import has read in a cell, and what it has left in the files.
    pub fn record(&mut self, path: &str, cell: Option<Fingerprint>, value: Option<Fingerprint>) {
        for (known, new) in [(&mut self.cells, cell), (&mut self.values, value)] {
            match new {
                Some(new) if self.stamp.iter().any(|it| it.has(new)) => _ = known.remove(path),
                Some(new) => _ = known.insert(path.to_owned(), new),
                None => {}
            }
        }
    }
}
