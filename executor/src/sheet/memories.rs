//! What is remembered of sheets between commands, in a file for each data folder and kind.
//!
//! A sheet is known by its path, so one in a pipe is not remembered. A sheet that is not remembered
//! still has its stamps, so nothing here makes a command fail.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use overburden_data::{FileKind, workbench::SheetMemory};
use overburden_loader::Draft;
use overburden_rules::install::Folders;

use super::PIPE;
use crate::tell;

type BySheet = BTreeMap<String, SheetMemory>;

pub struct Memories {
    file: Option<PathBuf>,
    stored: BySheet,
    sheets: BySheet,
}

impl Memories {
    pub fn read(data: &Path, kind: FileKind) -> Self {
        let data = data.canonicalize().unwrap_or_default();
        let hash = crc32fast::hash(data.as_os_str().as_encoded_bytes());
        let name = format!("sheets/{}-{hash:08x}.json", kind.stem());
        let file = Folders::of_user()
            .ok()
            .map(|it| it.log.with_file_name(name));
        let bytes = file.as_ref().and_then(|file| fs::read(file).ok());
        let stored: BySheet =
            serde_json::from_slice(&bytes.unwrap_or_default()).unwrap_or_default();
        let mut sheets = stored.clone();
        sheets.retain(|sheet, _| Path::new(sheet).exists());
        Self {
            file,
            stored,
            sheets,
        }
    }

    pub fn of(&self, sheet: &Path) -> SheetMemory {
        let known = key(sheet).and_then(|key| self.sheets.get(&key));
        known.cloned().unwrap_or_default()
    }

    pub fn set(&mut self, sheet: &Path, memory: SheetMemory) {
        self.sheets.extend(key(sheet).map(|key| (key, memory)));
    }

    pub fn forget_undone(&mut self, export: &SheetMemory) {
        (self.sheets.values_mut()).for_each(|memory| memory.forget_undone(export));
    }

    pub fn write(&self) {
        let Some(file) = self.file.as_ref().filter(|_| self.sheets != self.stored) else {
            return;
        };
        let write = || Draft::write_shared(file, &serde_json::to_vec(&self.sheets)?)?.swap_in();
        if let Err(why) = write() {
            let file = file.display();
            tell(format!(
                "warning: {file} cannot be written, so export again after each import: {why}"
            ));
        }
    }
}

fn key(sheet: &Path) -> Option<String> {
    let sheet = Some(sheet).filter(|&it| it != Path::new(PIPE) && it.is_file())?;
    Some(sheet.canonicalize().ok()?.to_string_lossy().into_owned())
}
