//! A kind's entries as rows of cells, and those as the bytes of a file.

use super::{
    SheetError, SheetMemory,
    baseline::Baseline,
    cell, number, sheet_columns,
    stamp::{self, Fingerprint, Stamp},
};
use crate::{
    read::FileEntry,
    schema::Content,
    workbench::{Workbench, columns},
};

/// Every entry of a kind, with inherited values, defaults and mods filled in.
#[derive(Debug)]
pub struct Export {
    /// The header comes first.
    rows: Vec<Vec<Exported>>,
    memory: SheetMemory,
}

#[derive(Debug)]
enum Exported {
    Text(String),
    Number(f64),
}

impl Workbench {
    pub fn export(&self, noun: &str) -> Result<Export, SheetError> {
        let (kind, mut memory) = (self.valid_kind(noun)?, SheetMemory::default());
        let columns = sheet_columns(kind);
        let headings = columns.iter().map(|column| column.path.as_str());
        let header = (headings.chain([stamp::HEADING])).map(|it| Exported::Text(it.to_owned()));
        let row = |entry: &FileEntry| {
            let mut row = vec![Exported::Text(cell::guarded(&entry.key.id))];
            let mut stamp = Stamp {
                stem: kind.stem.to_owned(),
                id: entry.key.id.clone(),
                cells: Vec::new(),
            };
            for column in &columns[1..] {
                let step = columns::cell(kind.shape(), entry.value(), &column.path);
                let text = cell::export(step);
                stamp.cells.push(Fingerprint::of(column, &text));
                row.push(match step.map(|step| &step.value.content) {
                    Some(&Content::Number(number)) => Exported::Number(number),
                    _ => Exported::Text(text),
                });
            }
            row.push(Exported::Text(stamp.write()));
            memory.rows.insert(stamp.id.clone(), Baseline::of(stamp));
            row
        };
        let entries = (self.analysis.entries.iter()).filter(|it| it.key.kind == kind.noun);
        let rows = Vec::from_iter([header.collect()].into_iter().chain(entries.map(row)));
        Ok(Export { rows, memory })
    }
}

impl Export {
    /// With commas between cells, and numbers that any program can read.
    pub fn csv(&self) -> String {
        self.text(",", "\n", number::write)
    }

    /// A file that Excel opens with the right letters and in the right columns, on a system with
    /// this locale. Only an English one splits at commas, so any other gets UTF-16 with tabs.
    pub fn for_excel(&self, locale: &str) -> Vec<u8> {
        const WITH_COMMAS: [&str; 10] = [
            "C", "POSIX", "en", "en-US", "en-GB", "en-AU", "en-CA", "en-IE", "en-IN", "en-NZ",
        ];
        let text = |delimiter| {
            format!(
                "\u{feff}{}",
                self.text(delimiter, "\r\n", number::write_for_excel)
            )
        };
        match WITH_COMMAS.contains(&locale) {
            true => text(",").into_bytes(),
            false => text("\t")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
        }
    }

    /// What to remember of the file that it is written to. With that, an import does not need the
    /// column of stamps.
    pub fn memory(&self) -> &SheetMemory {
        &self.memory
    }

    fn text(&self, delimiter: &str, line_end: &str, number: fn(f64) -> String) -> String {
        // LibreOffice offers to split at all three delimiters at once, so each of them is quoted.
        let cell = |cell: &Exported| match cell {
            Exported::Number(value) => number(*value),
            Exported::Text(text) if text.contains([',', ';', '\t', '"', '\r', '\n']) => {
                format!("\"{}\"", text.replace('"', "\"\""))
            }
            Exported::Text(text) => text.clone(),
        };
        let line = |row: &Vec<_>| Vec::from_iter(row.iter().map(cell)).join(delimiter) + line_end;
        self.rows.iter().map(line).collect()
    }
}
