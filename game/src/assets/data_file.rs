//! A RON file as a Fyrox resource, which scripts hold in their fields.
//!
//! The engine picks a loader by a file's last extension, so all RON files share one resource type.
//! Each knows its kind, and a script reads it only as the kind that its field needs.

use std::{error::Error, fmt, path::Path, sync::Arc};

use fyrox::{
    asset::{Resource, ResourceData},
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
};
use overburden_data::{Data, FileKind};

use super::relative_path;

/// The Inspector lists no more of a file's entries than this.
const ENTRIES_SHOWN: usize = 60;

/// One RON file of the data folder. Double click it to edit it in the Game Data window.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "0c3f8f0e-52d7-4a55-b1c4-7f1d7b3e9a10")]
pub struct DataFile {
    /// The file's name, which says what kind of data it holds.
    #[reflect(read_only)]
    name: String,
    /// Its path within the data folder, which for a mod's file is more than its name.
    #[visit(skip)]
    #[reflect(hidden)]
    path: String,
    /// What is in it.
    #[visit(skip)]
    #[reflect(read_only)]
    holds: String,
    /// The files refer to each other, so each comes with the data that it was checked with.
    #[visit(skip)]
    #[reflect(hidden)]
    data: Arc<Data>,
}

/// A script's field holds a file of another kind than it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongKind {
    file: String,
    wanted: FileKind,
}

impl DataFile {
    pub(super) fn new(path: &Path, data: Arc<Data>) -> Self {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let mut file = Self {
            name,
            path: relative_path(path).to_string_lossy().replace('\\', "/"),
            holds: String::new(),
            data,
        };
        file.holds = file.summary();
        file
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// `None` for a file whose name is of no kind, which the game does not read.
    pub fn kind(&self) -> Option<FileKind> {
        FileKind::of(&self.name)
    }

    /// All the data that it was checked with, whatever its own kind.
    pub fn data(&self) -> &Arc<Data> {
        &self.data
    }

    /// The ids of the entries that this file defines, or of the items in a hotbar's layout.
    pub fn ids(&self) -> Vec<&str> {
        match self.data.loadouts.get(&self.name) {
            Some(loadout) => loadout
                .layout
                .iter()
                .flatten()
                .map(|item| item.as_str())
                .collect(),
            None => self.data.ids_in(&self.path),
        }
    }

    /// Reads the file in a script's field, which must be of the `wanted` kind. `None` if the field
    /// is empty, or the data has errors.
    pub fn read<T>(
        field: &Option<Resource<Self>>,
        wanted: FileKind,
        read: impl FnOnce(&Self) -> T,
    ) -> Option<Result<T, WrongKind>> {
        let file = field.as_ref()?.data_ref();
        let file = file.as_loaded_ref()?;
        let wrong = || WrongKind {
            file: file.name.clone(),
            wanted,
        };
        Some(
            (file.kind() == Some(wanted))
                .then(|| read(file))
                .ok_or_else(wrong),
        )
    }

    fn summary(&self) -> String {
        let Some(kind) = self.kind() else {
            return "Nothing that the game reads".to_owned();
        };
        let ids = self.ids();
        let more = if ids.len() > ENTRIES_SHOWN {
            ", ..."
        } else {
            ""
        };
        let listed = ids[..ids.len().min(ENTRIES_SHOWN)].join(", ");
        match kind {
            FileKind::Hotbar => format!("A hotbar of {listed}"),
            _ if ids.is_empty() => format!("The {}", kind.stem()),
            _ => format!("{} ({}): {listed}{more}", kind.stem(), ids.len()),
        }
    }
}

impl fmt::Display for WrongKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (file, stem) = (&self.file, self.wanted.stem());
        write!(
            f,
            "{file} is the wrong kind of file: choose {stem}.ron, or another whose name starts with `{stem}`"
        )
    }
}

impl Error for WrongKind {}

impl ResourceData for DataFile {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    /// Writing it from values would lose the designer's comments and layout.
    fn save(&mut self, _: &Path) -> Result<(), Box<dyn Error>> {
        Err("RON files are edited in the Game Data window".into())
    }

    fn can_be_saved(&self) -> bool {
        false
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}
