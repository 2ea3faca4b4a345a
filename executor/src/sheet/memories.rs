//! What is remembered of sheets between commands, in a file for each data folder and kind.
//!
//! A sheet is known by its path, so one in a pipe is not remembered. A sheet that is not remembered
//! still has its stamps, so nothing here makes a command fail.

use std::{collections::BTreeMap, path::Path};

use overburden_loader::{Location, Node, Writing, schema::Kind, workbench::SheetMemory};
use overburden_rules::install::Folders;

use super::PIPE;
use crate::output::tell;

type BySheet = BTreeMap<String, SheetMemory>;

pub struct Memories {
    file: Option<Location>,
    stored: BySheet,
    sheets: BySheet,
}

impl Memories {
    pub fn read(data: &Location, kind: &Kind) -> Self {
        let hash = crc32fast::hash(data.real().as_os_str().as_encoded_bytes());
        let name = format!("sheets/{}-{hash:08x}.json", kind.stem);
        let file = Folders::of_user()
            .ok()
            .map(|it| it.log.with_path(it.log.with_file_name(name)));
        let bytes = file.as_ref().and_then(|file| file.read().ok());
        let stored: BySheet =
            serde_json::from_slice(&bytes.unwrap_or_default()).unwrap_or_default();
        let mut sheets = stored.clone();
        sheets.retain(|sheet, _| Location::on_disk(sheet).exists());
        Self {
            file,
            stored,
            sheets,
        }
    }

    pub fn of(&self, sheet: &Location) -> SheetMemory {
        let known = key(sheet).and_then(|key| self.sheets.get(&key));
        known.cloned().unwrap_or_default()
    }

    pub fn set(&mut self, sheet: &Location, memory: SheetMemory) {
        self.sheets.extend(key(sheet).map(|key| (key, memory)));
    }

    pub fn forget_undone(&mut self, export: &SheetMemory) {
        (self.sheets.values_mut()).for_each(|memory| memory.forget_undone(export));
    }

    pub fn write(&self) {
        let Some(file) = self.file.as_ref().filter(|_| self.sheets != self.stored) else {
            return;
        };
        let write = || file.write(&serde_json::to_vec(&self.sheets)?, Writing::Shared);
        if let Err(why) = write() {
            let file = file.display();
            tell(format!(
                "warning: {file} cannot be written, so export again after each import: {why}"
            ));
        }
    }
}

fn key(sheet: &Location) -> Option<String> {
    let is_file = **sheet != *Path::new(PIPE) && sheet.is(Node::File);
    is_file.then(|| sheet.real().to_string_lossy().into_owned())
}
