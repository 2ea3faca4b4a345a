//! One RON file as a resource.
//!
//! The engine picks a loader by a file's last extension, so all RON files share one resource type.
//! A script reads one only as the kind that its field needs.

use std::{error::Error, fmt, path::Path, sync::Arc};

use fyrox::{
    asset::{Resource, ResourceData},
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
};
use overburden_inventory::{InventoryFiles, ItemData, Loadout, Pool};
use overburden_loader::{Catalog, Entry, schema::Kind, split_mod};

/// The Inspector lists no more of a file's entries than this.
const ENTRIES_SHOWN: usize = 60;

/// One RON file of the data folder.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "0c3f8f0e-52d7-4a55-b1c4-7f1d7b3e9a10")]
pub struct DataFile {
    /// Its name in the data folder, which says what kind of data it holds.
    #[reflect(read_only)]
    pub name: String,
    /// What is in it.
    #[visit(skip)]
    #[reflect(read_only)]
    holds: String,
    /// The ids of the entries that it defines, or of the items on its hotbar.
    #[visit(skip)]
    #[reflect(hidden)]
    pub ids: Vec<String>,
    /// What a script can take from it.
    #[visit(skip)]
    #[reflect(hidden)]
    pub contents: Contents,
}

/// What a file holds, with the mods' patches applied. A kind's main file, such as `items.ron`, also
/// holds all that other files and mods add to it.
#[derive(Clone, Debug, Default)]
pub enum Contents {
    /// The items, with the categories, qualities, stats and slots that they need.
    Items(Arc<ItemData>),
    /// A hotbar, with a starting kit.
    Loadout(Arc<Loadout>),
    /// Merchants' pools.
    Pools(Arc<Catalog<Pool>>),
    /// A hotbar that is not known, because the data has errors.
    Unread,
    /// Nothing that a script of this library takes.
    #[default]
    Other,
}

impl DataFile {
    pub(crate) fn new(kind: Option<&Kind>, name: String, files: &InventoryFiles) -> Self {
        let is_main = kind.is_some_and(|kind| name.eq_ignore_ascii_case(&kind.main_file()));
        let mut ids = files.ids_by_file.get(&name).cloned().unwrap_or_default();
        let loadout = files
            .loadouts
            .iter()
            .find(|(file, _)| file.eq_ignore_ascii_case(split_mod(&name).1));
        let contents = match (kind.map(|kind| kind.stem), loadout) {
            (Some("items"), _) => {
                let items = own_entries(&files.items.items, is_main, &ids);
                Contents::Items(Arc::new(ItemData {
                    items,
                    ..files.items.clone()
                }))
            }
            (Some("merchants"), _) => {
                Contents::Pools(Arc::new(own_entries(&files.pools, is_main, &ids)))
            }
            (Some("hotbar"), Some((_, loadout))) => {
                ids.extend(loadout.layout.iter().flatten().map(ToString::to_string));
                Contents::Loadout(Arc::new(loadout.clone()))
            }
            (Some("hotbar"), None) => Contents::Unread,
            _ => Contents::Other,
        };
        let more = if ids.len() > ENTRIES_SHOWN {
            ", ..."
        } else {
            ""
        };
        let holds = match kind.map(|kind| kind.stem) {
            None => "Nothing that the game reads".to_owned(),
            Some(stem) if ids.is_empty() => format!("The {stem}"),
            Some(stem) => format!(
                "{stem} ({}): {}{more}",
                ids.len(),
                ids[..ids.len().min(ENTRIES_SHOWN)].join(", ")
            ),
        };
        Self {
            name,
            holds,
            ids,
            contents,
        }
    }
}

fn own_entries<T: Entry + Clone>(all: &Catalog<T>, is_main: bool, ids: &[String]) -> Catalog<T> {
    match is_main {
        true => all.clone(),
        false => ids.iter().filter_map(|id| all.find(id)).cloned().collect(),
    }
}

/// A script's field holds a file of another kind than it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongKind {
    file: String,
    stem: &'static str,
}

/// Reads a script's field. Each method gives `None` if the field is empty, or its file is not loaded.
pub trait DataFileField {
    /// What `take` makes of the contents. It returns `None` unless they are of a file named after `stem`.
    fn read<T>(
        &self,
        stem: &'static str,
        take: fn(&Contents) -> Option<T>,
    ) -> Result<Option<T>, WrongKind>;

    /// The items of an `items*.ron`.
    fn items(&self) -> Result<Option<Arc<ItemData>>, WrongKind> {
        self.read("items", |it| {
            if let Contents::Items(items) = it {
                Some(items.clone())
            } else {
                None
            }
        })
    }

    /// The hotbar and kit of a `hotbar*.ron`.
    fn loadout(&self) -> Result<Option<Arc<Loadout>>, WrongKind> {
        self.read("hotbar", |it| {
            if let Contents::Loadout(loadout) = it {
                Some(loadout.clone())
            } else {
                None
            }
        })
    }

    /// The pools of a `merchants*.ron`.
    fn pools(&self) -> Result<Option<Arc<Catalog<Pool>>>, WrongKind> {
        self.read("merchants", |it| {
            if let Contents::Pools(pools) = it {
                Some(pools.clone())
            } else {
                None
            }
        })
    }

    /// The pool of a `merchants*.ron` that has this id, or else its first.
    fn pool(&self, id: &str) -> Result<Option<Pool>, WrongKind> {
        Ok(self
            .pools()?
            .and_then(|pools| pools.find(id).or(pools.first()).cloned()))
    }
}

impl DataFileField for Option<Resource<DataFile>> {
    fn read<T>(
        &self,
        stem: &'static str,
        take: fn(&Contents) -> Option<T>,
    ) -> Result<Option<T>, WrongKind> {
        let file = self.as_ref().map(Resource::data_ref);
        let file = file
            .as_ref()
            .and_then(|file| file.as_loaded_ref())
            .filter(|it| !matches!(it.contents, Contents::Unread));
        file.map(|it| {
            take(&it.contents).ok_or_else(|| WrongKind {
                file: it.name.clone(),
                stem,
            })
        })
        .transpose()
    }
}

impl fmt::Display for WrongKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, stem } = self;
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
        Err("RON files are edited as text".into())
    }

    fn can_be_saved(&self) -> bool {
        false
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}
