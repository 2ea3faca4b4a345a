//! Finds the header and the rows in a CSV file, however a spreadsheet saved it.

use std::collections::HashMap;

use overburden_loader::{
    limits,
    problem::{did_you_mean, shorten},
    syntax::Source,
};

use super::SheetFault;
use crate::workbench::columns::Column;

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// A column whose heading starts with this is the designer's own, and is not read.
const NOTE: char = '#';
/// A last line that is added before reading. If it is not a row, a quote has swallowed it.
const END: &str = "\0";

pub(super) struct Grid {
    /// The columns that are fields, in the order of the fields, each with its place in a row.
    pub columns: Vec<(usize, Column)>,
    /// The place of `id` in a row.
    pub id: usize,
    /// The rows below the header that are not empty.
    pub rows: Vec<Row>,
    /// The one that goes with its delimiter: a comma between semicolons, and otherwise a point.
    pub decimal_mark: char,
}

pub(super) struct Row {
    /// From 1, as a spreadsheet numbers it.
    pub number: usize,
    pub cells: csv::StringRecord,
}

impl Row {
    /// `None` past the end of a row that was cut short.
    pub fn cell(&self, place: usize) -> Option<&str> {
        self.cells.get(place).map(str::trim)
    }

    pub fn fault(&self, column: Option<(usize, &str)>, message: String) -> SheetFault {
        SheetFault {
            row: Some(self.number),
            column: column.map(|(place, heading)| (place, shorten(heading).into_owned())),
            message,
        }
    }
}

impl Grid {
    pub fn read(bytes: &[u8], known: &[Column]) -> Result<Self, Vec<SheetFault>> {
        let text = decode(bytes).map_err(whole_file)? + "\n" + END;
        let by_heading = HashMap::from_iter(known.iter().map(|it| (simplified(&it.path), it)));
        let header_with = |delimiter| {
            let header = rows(&text, delimiter).find(is_header)?;
            let is_known = |heading: &&str| by_heading.contains_key(&simplified(heading));
            Some((
                header.cells.iter().filter(is_known).count(),
                delimiter,
                header,
            ))
        };
        let found = DELIMITERS.into_iter().filter_map(header_with);
        let Some((_, delimiter, header)) = found.max_by_key(|(known, ..)| *known) else {
            return Err(whole_file(
                "no row has a cell `id`, so the header cannot be found (keep the `id` column, and \
                 separate cells with commas, semicolons or tabs)"
                    .into(),
            ));
        };
        let below = rows(&text, delimiter).filter(|row| row.number > header.number);
        let mut rows = Vec::from_iter(below);
        if let Some(last) = rows.pop().filter(|last| &last.cells[0] != END) {
            let message = "a quote in this row is never closed".into();
            return Err(vec![last.fault(None, message)]);
        }
        let mut faults = Vec::new();
        let mut columns = match_headings(&header, &by_heading, &mut faults);
        columns.sort_by_key(|(_, column)| known.iter().position(|it| it.path == column.path));
        let is_note = |place| header.cell(place).is_some_and(|it| it.starts_with(NOTE));
        rows.retain(|row| {
            let mut filled = (0..row.cells.len()).filter(|&place| row.cell(place) != Some(""));
            filled.any(|place| !is_note(place))
        });
        faults.extend(rows.iter().filter_map(|row| stray_cell(&header, row)));
        let id = columns.iter().find(|(_, column)| column.path == "id");
        match id.filter(|_| faults.is_empty()) {
            Some(&(id, _)) => Ok(Self {
                columns,
                id,
                rows,
                decimal_mark: if delimiter == b';' { ',' } else { '.' },
            }),
            None => Err(faults),
        }
    }
}

fn whole_file(message: String) -> Vec<SheetFault> {
    let (row, column) = (None, None);
    vec![SheetFault {
        row,
        column,
        message,
    }]
}

/// The text, with `\n` for every line end.
fn decode(bytes: &[u8]) -> Result<String, String> {
    const CURE: &str = "save it as CSV with the encoding UTF-8";
    // These start the files of `.xlsx` and `.ods`, and those of `.xls`.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(format!("this is a workbook, and not CSV ({CURE})"));
    }
    if bytes.len() as u64 > limits::FILE_MEBIBYTES << 20 {
        return Err(format!(
            "the file is larger than {} MiB",
            limits::FILE_MEBIBYTES
        ));
    }
    let source = Source::decode("", bytes);
    if let Some(error) = &source.unreadable {
        let (line, _) = source.line(error.bytes.start);
        return Err(format!("line {line}: {} ({CURE})", error.message));
    }
    Ok(source.text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// `csv` passes over empty lines, which a spreadsheet shows as rows, so they are counted here.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut format = csv::ReaderBuilder::new();
    format
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    let records = format.from_reader(text.as_bytes()).into_records().flatten();
    records.scan(0, |number, cells| {
        let start = cells.position().map_or(0, |at| at.byte() as usize);
        *number += 1 + text[start..].bytes().take_while(|&it| it == b'\n').count();
        let number = *number;
        Some(Row { number, cells })
    })
}

fn is_header(row: &Row) -> bool {
    (row.cells.iter()).any(|heading| heading.trim().eq_ignore_ascii_case("id"))
}

/// `Short Name` and `short_name` are the same heading.
fn simplified(heading: &str) -> String {
    let kept = heading
        .chars()
        .filter(|&c| c.is_alphanumeric() || c == NOTE);
    kept.flat_map(char::to_lowercase).collect()
}

fn match_headings(
    header: &Row,
    known: &HashMap<String, &Column>,
    faults: &mut Vec<SheetFault>,
) -> Vec<(usize, Column)> {
    let mut columns: Vec<(usize, Column)> = Vec::new();
    for (place, heading) in header.cells.iter().map(str::trim).enumerate() {
        let message = match known.get(&simplified(heading)) {
            _ if heading.is_empty() || heading.starts_with(NOTE) => continue,
            Some(column) if columns.iter().any(|(_, it)| it.path == column.path) => {
                "this column is there twice (remove one)".into()
            }
            Some(&column) => {
                columns.push((place, column.clone()));
                continue;
            }
            None => {
                let mut paths = Vec::from_iter(known.values().map(|it| it.path.as_str()));
                paths.sort_unstable();
                let help = did_you_mean(heading, paths)
                    .unwrap_or_else(|| format!("start its heading with `{NOTE}` if it is a note"));
                format!("there is no such field ({help})")
            }
        };
        faults.push(header.fault(Some((place, heading)), message));
    }
    columns
}

/// A cell under no heading may be half of one that a delimiter has split.
fn stray_cell(header: &Row, row: &Row) -> Option<SheetFault> {
    let is_stray = |&(place, cell): &(usize, &str)| {
        !cell.trim().is_empty() && header.cell(place).unwrap_or_default().is_empty()
    };
    let (place, cell) = row.cells.iter().enumerate().find(is_stray)?;
    let message = format!(
        "`{}` is under no heading (head its column with `{NOTE}` if it is a note, or put quotes \
         round a cell that holds the delimiter)",
        shorten(cell)
    );
    Some(row.fault(Some((place, "")), message))
}
