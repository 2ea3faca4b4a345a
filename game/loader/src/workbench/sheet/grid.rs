//! Finds the header and the rows in a CSV file, however a spreadsheet saved it.

use std::collections::HashMap;

use super::{
    SheetFault, sheet_columns,
    stamp::{self, Stamp},
};
use crate::{
    problem::did_you_mean, schema::Kind, shorten, syntax::Source, workbench::columns::Column,
};

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// A column whose heading starts with this is the designer's own, and is not read.
const NOTE: char = '#';
/// It is above what the most entries of a kind come to, with their stamps and in UTF-16.
const MOST_MEBIBYTES: usize = 128;
/// A last line that is added before reading. If it is not a row, a quote has swallowed it.
const END: &str = "\0";

pub(super) struct Grid {
    /// Every field in order, each with its place in a row if the sheet has it.
    pub columns: Vec<(Option<usize>, Column)>,
    /// The place of `id` in a row.
    pub id: usize,
    /// The rows below the header that are not empty.
    pub rows: Vec<Row>,
    /// Whether it has a column of the designer's own, or anything above the header.
    pub has_notes: bool,
}

pub(super) struct Row {
    /// From 1, as a spreadsheet numbers it.
    pub number: usize,
    pub cells: csv::StringRecord,
    /// It is another entry's if the row is a copy.
    pub stamp: Option<Stamp>,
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
    pub fn read(bytes: &[u8], kind: &'static Kind) -> Result<Self, Vec<SheetFault>> {
        let known = sheet_columns(kind);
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
        let places = match_headings(&header, &by_heading, &mut faults);
        let is_note = |place| {
            header.cell(place).is_some_and(|it| !it.is_empty())
                && places.values().all(|&field| field != place)
        };
        let notes = Vec::from_iter((0..header.cells.len()).map(is_note));
        rows.retain(|row| {
            let mut filled = (0..row.cells.len()).filter(|&place| row.cell(place) != Some(""));
            filled.any(|place| notes.get(place) != Some(&true))
        });
        faults.extend(rows.iter().filter_map(|row| stray_cell(&header, row)));
        let is_stamps = |heading| simplified(heading) == simplified(stamp::HEADING);
        let by_content =
            || (rows.first()?.cells.iter()).position(|it| Stamp::read(it.trim()).is_some());
        let stamps_place = header.cells.iter().position(is_stamps).or_else(by_content);
        let has_notes = header.number > 1
            || (0..notes.len()).any(|place| notes[place] && Some(place) != stamps_place);
        if let Some(place) = stamps_place {
            faults.extend(rows.iter_mut().filter_map(|row| read_stamp(row, place)));
        }
        let mut stamps = rows.iter().filter_map(|row| row.stamp.as_ref());
        if let Some(Stamp { stem, .. }) = stamps.find(|stamp| stamp.stem != kind.stem) {
            let message = format!(
                "this sheet was exported as `{stem}`, not as `{}`",
                kind.stem
            );
            return Err(whole_file(message));
        }
        let id = places.get("id").filter(|_| faults.is_empty());
        Ok(Self {
            id: *id.ok_or(faults)?,
            columns: Vec::from_iter(
                known
                    .into_iter()
                    .map(|it| (places.get(&it.path).copied(), it)),
            ),
            rows,
            has_notes,
        })
    }
}

fn read_stamp(row: &mut Row, place: usize) -> Option<SheetFault> {
    row.stamp = Stamp::read(row.cell(place).filter(|text| !text.is_empty())?);
    let message = "this has been changed, so it no longer tells which cells were edited (undo that, \
                   or export again)";
    (row.stamp.is_none()).then(|| row.fault(Some((place, stamp::HEADING)), message.into()))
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
    if bytes.len() > MOST_MEBIBYTES << 20 {
        return Err(format!("the file is larger than {MOST_MEBIBYTES} MiB"));
    }
    let source = Source::decode("", bytes);
    if let Some(error) = &source.unreadable {
        let (line, _) = source.line(error.bytes.start);
        return Err(format!("line {line}: {} ({CURE})", error.message));
    }
    Ok(super::cell::with_plain_line_ends(&source.text))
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
        let (number, stamp) = (*number, None);
        Some(Row {
            number,
            cells,
            stamp,
        })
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

/// The place of each field that the sheet has, by its path.
fn match_headings(
    header: &Row,
    known: &HashMap<String, &Column>,
    faults: &mut Vec<SheetFault>,
) -> HashMap<String, usize> {
    let (mut places, mut unknown) = (HashMap::new(), Vec::new());
    for (place, heading) in header.cells.iter().map(str::trim).enumerate() {
        let fault = |message| header.fault(Some((place, heading)), message);
        match known.get(&simplified(heading)) {
            _ if heading.is_empty() || heading.starts_with(NOTE) => {}
            Some(column) if places.contains_key(&column.path) => {
                faults.push(fault("this column is there twice (remove one)".into()))
            }
            Some(column) => _ = places.insert(column.path.clone(), place),
            None => {
                let mut paths = Vec::from_iter(known.values().map(|it| it.path.as_str()));
                paths.sort_unstable();
                let help = did_you_mean(heading, paths)
                    .unwrap_or_else(|| format!("start its heading with `{NOTE}` if it is a note"));
                unknown.push(fault(format!("there is no such field ({help})")));
            }
        }
    }
    // Beside all the fields, another heading cannot be meant for one, and so is a note's.
    if places.len() < known.len() {
        faults.append(&mut unknown);
    }
    places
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
