//! An exported sheet as a spreadsheet holds it, to edit and import any number of times.

use overburden_loader::workbench::{SheetMemory, Workbench};

use super::sheet::lines;

pub(super) const STAMPS: &str = "# export stamp (keep)";

#[derive(Clone)]
pub(super) struct Spreadsheet {
    kind: &'static str,
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub memory: SheetMemory,
}

impl Spreadsheet {
    pub fn of(bench: &Workbench, kind: &'static str) -> Self {
        let csv = bench.export(kind).unwrap().csv();
        let mut reader = csv::Reader::from_reader(csv.as_bytes());
        Self {
            kind,
            header: reader.headers().unwrap().iter().map(Into::into).collect(),
            rows: reader.deserialize().map(Result::unwrap).collect(),
            memory: SheetMemory::default(),
        }
    }

    pub fn place(&self, heading: &str) -> usize {
        self.header.iter().position(|it| it == heading).unwrap()
    }

    pub fn row(&self, id: &str) -> Option<usize> {
        self.rows.iter().position(|row| row[self.place("id")] == id)
    }

    pub fn get(&self, id: &str, heading: &str) -> &str {
        &self.rows[self.row(id).unwrap()][self.place(heading)]
    }

    pub fn set(&mut self, id: &str, heading: &str, text: &str) -> &mut Self {
        let (row, place) = (self.row(id).unwrap(), self.place(heading));
        self.rows[row][place] = text.to_owned();
        self
    }

    /// Replaces a part of a cell, which must be there.
    pub fn edit(&mut self, id: &str, heading: &str, old: &str, new: &str) -> &mut Self {
        let text = self.get(id, heading).to_owned();
        assert!(text.contains(old), "{text} has no {old}");
        self.set(id, heading, &text.replacen(old, new, 1))
    }

    pub fn copy_row(&mut self, id: &str, new_id: &str) -> &mut Self {
        let mut row = self.rows[self.row(id).unwrap()].clone();
        row[self.place("id")] = new_id.to_owned();
        self.rows.push(row);
        self
    }

    /// Does the same to the header and to each row.
    pub fn each_line(&mut self, change: impl FnMut(&mut Vec<String>)) -> &mut Self {
        (self.rows.iter_mut().chain([&mut self.header])).for_each(change);
        self
    }

    pub fn delete_column(&mut self, heading: &str) -> &mut Self {
        let place = self.place(heading);
        self.each_line(|line| _ = line.remove(place))
    }

    pub fn csv(&self) -> Vec<u8> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for line in [&self.header].into_iter().chain(&self.rows) {
            writer.write_record(line).unwrap();
        }
        writer.into_inner().unwrap()
    }

    pub fn try_import(&mut self, bench: &mut Workbench) -> Result<Vec<String>, String> {
        let imported = bench.import(self.kind, &self.csv(), &self.memory, false);
        let imported = imported.map_err(|error| error.to_string())?;
        self.memory = imported.memory.clone();
        Ok(lines(&imported))
    }

    #[track_caller]
    pub fn import(&mut self, bench: &mut Workbench) -> Vec<String> {
        self.try_import(bench).unwrap()
    }

    /// Asserts that an import is refused with this in its message, and writes nothing.
    #[track_caller]
    pub fn is_refused(&mut self, bench: &mut Workbench, cause: &str) {
        bench.refresh();
        let refusal = self.try_import(bench).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
        assert!(!bench.refresh(), "a file has changed");
    }
}
