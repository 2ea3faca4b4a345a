//! The last cell of an exported row, which says what the row's other cells held.
//!
//! It is in the row, so that it follows the row through sorting and copying. It has a fingerprint
//! of each cell with its heading, so the order of the columns does not matter. Sheets outlive
//! releases: a change to this format, or to [`cell::meaning`], makes their cells look edited.

use serde::{Deserialize, Serialize};

use super::cell;
use crate::workbench::columns::Column;

/// It starts as the heading of a note does, so that it is no field's.
pub(super) const HEADING: &str = "# export stamp (keep)";
/// The digits of base 16. With no vowel and no numeral, a stamp is not taken for a number, and Find
/// and Replace finds nothing in it.
const DIGITS: &[u8; 16] = b"bcdfghjkmnpqstvz";

/// Stands for one value in one column, however it is spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Fingerprint(u32);

impl Fingerprint {
    pub fn of(column: &Column, text: &str) -> Self {
        let named = format!("{}\n{}", column.path, cell::meaning(text, column.shape));
        Self(crc32fast::hash(named.as_bytes()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stamp {
    /// The kind, as the command line names it.
    pub stem: String,
    pub id: String,
    pub cells: Vec<Fingerprint>,
}

impl Stamp {
    pub fn has(&self, cell: Fingerprint) -> bool {
        self.cells.contains(&cell)
    }

    /// The kind and the id, each on a line, then the fingerprints, and a checksum of all that.
    pub fn write(&self) -> String {
        let mut bytes = format!("{}\n{}\n", self.stem, self.id).into_bytes();
        bytes.extend(self.cells.iter().flat_map(|cell| cell.0.to_le_bytes()));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let halves = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
        String::from_iter(halves.map(|half| char::from(DIGITS[usize::from(half)])))
    }

    /// `None` if it has been changed.
    pub fn read(text: &str) -> Option<Self> {
        let half = |digit: &u8| DIGITS.iter().position(|it| it.eq_ignore_ascii_case(digit));
        let byte = |pair: &[u8]| Some((half(&pair[0])? << 4 | half(pair.get(1)?)?) as u8);
        let bytes: Vec<u8> = text.as_bytes().chunks(2).map(byte).collect::<Option<_>>()?;
        let is_whole =
            |(body, sum): &(&[u8], &[u8; 4])| crc32fast::hash(body).to_le_bytes() == **sum;
        let (body, _) = bytes.split_last_chunk().filter(is_whole)?;
        let mut parts = body.splitn(3, |&byte| byte == b'\n');
        let mut line = || String::from_utf8(parts.next()?.to_vec()).ok();
        let (stem, id) = (line()?, line()?);
        let cells = parts.next()?.as_chunks().0.iter();
        let cells = cells
            .map(|&it| Fingerprint(u32::from_le_bytes(it)))
            .collect();
        Some(Self { stem, id, cells })
    }
}
