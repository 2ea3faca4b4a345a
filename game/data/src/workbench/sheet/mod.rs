//! A kind's entries as CSV, to edit in a spreadsheet and read back.
//!
//! Importing compares each cell with what would be exported now, and writes only those that
//! differ, so an unchanged sheet changes no byte. Rows and columns that a sheet lacks are left
//! alone. If any cell is bad, nothing is written.

mod cell;
mod grid;
mod import;
mod list;
mod number;

use std::fmt;

use overburden_loader::schema::{FileLayout, Kind, Shape};

use super::{
    EditError, Workbench,
    columns::{self, Column},
};
use crate::{FileKind, Problems};

/// One thing that an import changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The entry's id.
    pub id: String,
    /// The column. It is `id` for an entry that is added.
    pub field: String,
    /// As the cell was exported. `None` if the entry did not have the field.
    pub before: Option<String>,
    pub after: String,
    /// What the cell held, if that had to be rounded.
    pub rounded_from: Option<String>,
}

/// Why a sheet was not made or read. Nothing has changed on disk.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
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
    /// Every entry of a kind, with inherited values, defaults and mods filled in.
    pub fn export(&self, kind: FileKind) -> Result<String, SheetError> {
        self.require_valid_data()?;
        let kind = kind.in_loader();
        let columns = sheet_columns(kind);
        let entries = (self.analysis.entries.iter()).filter(|it| it.key.kind == kind.noun);
        let rows = entries.map(|entry| {
            let cells = columns[1..].iter().map(|column| {
                let step = columns::cell(kind.shape(), entry.value(), &column.path);
                step.map(|step| cell::export(&step)).unwrap_or_default()
            });
            Vec::from_iter([cell::guarded(&entry.key.id)].into_iter().chain(cells))
        });
        let header = Vec::from_iter(columns.iter().map(|column| column.path.clone()));
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in [header].into_iter().chain(rows) {
            let written = writer.write_record(row);
            written.expect("the rows are of one length, and go to memory");
        }
        let bytes = writer.into_inner().unwrap_or_default();
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// Writes the cells that differ from the data, as one step of undo, and lists them. A row with
    /// a new id adds an entry. A dry run checks and lists just the same, but writes nothing.
    pub fn import(
        &mut self,
        kind: FileKind,
        csv: &[u8],
        dry_run: bool,
    ) -> Result<Vec<Change>, SheetError> {
        self.reread_files();
        self.require_valid_data()?;
        let kind = kind.in_loader();
        let grid = grid::Grid::read(csv, &sheet_columns(kind)).map_err(SheetError::Faults)?;
        let (batch, changes) = import::stage(self, kind, &grid)?;
        if !dry_run {
            batch.commit(format!("import {}", kind.stem))?;
        }
        Ok(changes)
    }

    fn require_valid_data(&self) -> Result<(), SheetError> {
        match self.data() {
            Some(_) => Ok(()),
            None => Err(SheetError::Data(self.analysis.problems(None))),
        }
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
