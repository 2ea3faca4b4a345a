//! A kind's entries as CSV, to edit in a spreadsheet and read back.
//!
//! An import is a three-way merge. Each row has a stamp of what it was exported with, so only the
//! cells that were edited are written, and an unedited sheet changes no byte however old it is.
//! Whatever could be read in two ways is refused, and then nothing is written.

mod baseline;
mod cell;
mod damage;
mod export;
mod grid;
mod import;
mod list;
mod merge;
mod number;
mod stamp;

use std::fmt;

use super::{
    EditError, Workbench,
    columns::{self, Column},
};
use crate::{
    Problems,
    schema::{FileLayout, Kind, Shape},
};

pub use baseline::SheetMemory;
pub use export::Export;

/// What an import has done, or would do.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub changes: Vec<Change>,
    /// The name within the data folder of each file that is written.
    pub files: Vec<String>,
    /// How many values and entries have changed in the files since the export, and stay as they are.
    pub kept: usize,
    /// Whether the sheet holds text of the designer's own, which is in no file.
    pub has_notes: bool,
    /// What to pass to the next import of the same sheet, unless this was a dry run.
    pub memory: SheetMemory,
}

/// One thing that an import changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The entry's id.
    pub id: String,
    /// The column. It is `id` for an entry that is added.
    pub field: String,
    /// `None` if the entry did not have the field.
    pub before: Option<String>,
    pub after: String,
    /// What the cell held, if that had to be rounded.
    pub rounded_from: Option<String>,
}

/// Why a sheet was not made or read. Nothing has changed on disk.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SheetError {
    #[error("the data has errors, which must be mended first\n\n{0}")]
    Data(Problems),
    #[error("nothing was imported\n{}", lines(.0))]
    Faults(Vec<SheetFault>),
    #[error(transparent)]
    Edit(#[from] EditError),
}

/// What is wrong with a sheet, and where.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SheetFault {
    /// From 1, as a spreadsheet numbers it.
    pub row: Option<usize>,
    /// Its place from 0, and its heading.
    pub column: Option<(usize, String)>,
    pub message: String,
}

impl Workbench {
    /// Writes the cells that were edited, as one step of undo, and lists them. A row with a new id
    /// adds an entry. A dry run checks and lists just the same, but writes nothing.
    pub fn import(
        &mut self,
        noun: &str,
        csv: &[u8],
        memory: &SheetMemory,
        dry_run: bool,
    ) -> Result<Imported, SheetError> {
        self.reread_files();
        let kind = self.valid_kind(noun)?;
        let grid = grid::Grid::read(csv, kind).map_err(SheetError::Faults)?;
        let merged = merge::Merged::of(self, kind, &grid, memory);
        let (mut batch, changes) = import::stage(self, kind, &merged)?;
        let imported = Imported {
            changes,
            files: batch.files()?,
            kept: merged.kept,
            has_notes: grid.has_notes,
            memory: merged.into_memory(kind, batch.analysis()),
        };
        if !dry_run {
            batch.commit(format!("import {}", kind.stem))?;
        }
        Ok(imported)
    }

    /// The kind that has this noun, unless the data has errors.
    fn valid_kind(&self, noun: &str) -> Result<&'static Kind, SheetError> {
        if !self.analysis.is_valid() {
            return Err(SheetError::Data(self.analysis.problems(None)));
        }
        Ok(self
            .analysis
            .kinds
            .named(noun)
            .ok_or_else(|| EditError::Gone(noun.to_owned()))?)
    }
}

/// The first is `id`. A kind whose entries are whole files has their names there.
fn sheet_columns(kind: &'static Kind) -> Vec<Column> {
    let file_name = (kind.files != FileLayout::Entries).then(|| Column {
        path: "id".into(),
        doc: "",
        shape: &Shape::Id,
        required: true,
    });
    Vec::from_iter(file_name.into_iter().chain(columns::columns(kind.shape())))
}

fn lines(faults: &[SheetFault]) -> String {
    const MOST: usize = 50;
    let mut lines = Vec::from_iter(faults.iter().take(MOST).map(|fault| format!("  {fault}")));
    if faults.len() > MOST {
        lines.push(format!("  and {} more", faults.len() - MOST));
    }
    lines.join("\n")
}

/// `row 7, column J (price): ...`
impl fmt::Display for SheetFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.row, &self.column) {
            (Some(row), Some((at, heading))) if heading.is_empty() => {
                write!(f, "row {row}, column {}: ", column_letters(*at))?
            }
            (Some(row), Some((at, heading))) => {
                write!(f, "row {row}, column {} ({heading}): ", column_letters(*at))?
            }
            (Some(row), None) => write!(f, "row {row}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.message.replace(char::is_control, " "))
    }
}

/// A, B and so on to Z, and then AA.
fn column_letters(index: usize) -> String {
    let first = (index / 26).checked_sub(1).map(column_letters);
    format!(
        "{}{}",
        first.unwrap_or_default(),
        char::from(b'A' + (index % 26) as u8)
    )
}

/// `tin_helmet: price 65 -> 78`, on one line.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { id, field, .. } = self;
        let shown = |text: &str| match text {
            "" => "(empty)".to_owned(),
            _ => text.replace(char::is_control, " "),
        };
        match &self.before {
            None if field == "id" => write!(f, "{id}: added")?,
            None => write!(f, "{id}: {field} = {}", shown(&self.after))?,
            Some(old) => write!(f, "{id}: {field} {} -> {}", shown(old), shown(&self.after))?,
        }
        match &self.rounded_from {
            Some(exact) => write!(f, " (rounded from {exact})"),
            None => Ok(()),
        }
    }
}
