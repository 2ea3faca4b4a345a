//! The RON files as Fyrox resources.
//!
//! The engine picks a loader by a file's last extension, so all of them share one loader and one
//! resource type. The files refer to each other and are only right or wrong together, so loading
//! any of them loads and checks the whole folder, once.

use std::{
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
};

use fyrox::{
    asset::{
        ResourceData,
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        state::{LoadError, ResourceState},
    },
    core::{parking_lot::Mutex, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
};
use overburden_rules::data::{self, Data, Problems};

/// One RON file of the data folder. Edit it in the Game Data window, or in a text editor.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "0c3f8f0e-52d7-4a55-b1c4-7f1d7b3e9a10")]
pub struct DataFile {
    /// The file's name.
    #[reflect(read_only)]
    name: String,
    #[visit(skip)]
    #[reflect(hidden)]
    data: Arc<Data>,
}

impl DataFile {
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the file says, among the rest of the data that it was checked with.
    pub fn data(&self) -> &Arc<Data> {
        &self.data
    }
}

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

/// A data folder, and the last data in it that was free of errors. Clones share that data.
#[derive(Clone, Debug, Default)]
pub struct Library {
    folder: PathBuf,
    good: Arc<Mutex<Option<Arc<Data>>>>,
}

impl Library {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
            good: Arc::default(),
        }
    }

    /// With data that has been read already.
    pub(crate) fn holding(folder: &Path, data: Arc<Data>) -> Self {
        let library = Self::new(folder);
        *library.good.lock() = Some(data);
        library
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Reads the folder, unless it has had good data before.
    pub fn data(&self) -> Result<Arc<Data>, Problems> {
        let mut good = self.good.lock();
        if let Some(data) = &*good {
            return Ok(data.clone());
        }
        Ok(good.insert(Arc::new(data::load(&self.folder)?)).clone())
    }

    /// Swaps new data into every RON resource at once.
    pub fn replace(&self, data: Arc<Data>, resources: &ResourceManager) {
        *self.good.lock() = Some(data.clone());
        let all = resources.state().resources();
        for resource in all {
            let Some(path) = resources.resource_path(&resource) else {
                continue;
            };
            if path.extension().is_some_and(|ending| ending == EXTENSION) {
                let state = ResourceState::new_ok(data_file(&path, data.clone()));
                resource.lock().state.commit(state);
            }
        }
    }
}

const EXTENSION: &str = "ron";

fn data_file(path: &Path, data: Arc<Data>) -> DataFile {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().into_owned();
    DataFile { name, data }
}

pub(super) struct Loader(pub Library);

impl ResourceLoader for Loader {
    fn extensions(&self) -> &[&str] {
        &[EXTENSION]
    }

    fn data_type_uuid(&self) -> Uuid {
        <DataFile as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, _: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let library = self.0.clone();
        Box::pin(async move {
            let data = library.data().map_err(LoadError::new)?;
            Ok(LoaderPayload::new(data_file(&path, data)))
        })
    }
}
