//! Loads RON files as resources, and keeps their resources in step.
//!
//! The files refer to each other and are only right or wrong together. So loading any of them reads
//! and checks all of them, once, and new data replaces all of their resources at once.

use std::{path::PathBuf, sync::Arc};

use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        state::{LoadError, ResourceState},
    },
    core::{
        parking_lot::{Mutex, RwLock},
        type_traits::prelude::*,
    },
};
use overburden_data::{Data, DataFolder, Problems, load};

use super::{DataFile, folder::resource_io};

const EXTENSION: &str = "ron";

/// A data folder with its mods, and the last data in it that was free of errors. Clones share both.
#[derive(Clone, Debug, Default)]
pub struct Library {
    folder: Arc<RwLock<DataFolder>>,
    good: Arc<Mutex<Option<Arc<Data>>>>,
}

impl Library {
    pub fn new(folder: &DataFolder) -> Self {
        Self {
            folder: Arc::new(RwLock::new(folder.clone())),
            good: Arc::default(),
        }
    }

    /// The folder that files are read from.
    pub fn folder(&self) -> DataFolder {
        self.folder.read().clone()
    }

    pub fn set_folder(&self, folder: &DataFolder) {
        *self.folder.write() = folder.clone();
    }

    pub(crate) fn io(&self) -> Arc<dyn ResourceIo> {
        resource_io(self.folder.clone())
    }

    /// Reads the folder, unless it has had good data before.
    fn data(&self) -> Result<Arc<Data>, Problems> {
        if let Some(data) = self.good.lock().clone() {
            return Ok(data);
        }
        let data = load(&self.folder())?;
        Ok(self.good.lock().get_or_insert(Arc::new(data)).clone())
    }

    /// Swaps new data into every RON resource at once.
    pub fn replace(&self, data: Arc<Data>, resources: &ResourceManager) {
        *self.good.lock() = Some(data.clone());
        let all = resources.state().resources();
        for resource in all {
            let path = resources.resource_path(&resource);
            if let Some(path) =
                path.filter(|path| path.extension().is_some_and(|ending| ending == EXTENSION))
            {
                let state = ResourceState::new_ok(DataFile::new(&path, data.clone()));
                resource.lock().state.commit(state);
            }
        }
    }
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
            Ok(LoaderPayload::new(DataFile::new(&path, data)))
        })
    }
}
