//! RON files as Fyrox resources, which scripts hold in their fields.
//!
//! The files refer to each other and are only right or wrong together. So loading any of them reads
//! and checks all of them, once, and new data replaces all of their resources at once.

mod data_file;
mod wait;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub use data_file::{Contents, DataFile, DataFileField, WrongKind};
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        state::{LoadError, ResourceState},
    },
    core::{parking_lot::RwLock, type_traits::prelude::*},
};
use overburden_inventory::InventoryFiles;
use overburden_loader::{DataFolder, check::Kinds};
pub use wait::{set_task_runner, wait_for};

const EXTENSION: &str = "ron";

/// A data folder, and the last files in it that were free of errors. Its clones share both.
#[derive(Clone, Debug)]
pub struct DataResources {
    kinds: Kinds,
    /// What the engine calls the folder.
    mount: PathBuf,
    folder: Arc<RwLock<DataFolder>>,
    good: Arc<RwLock<Option<Arc<InventoryFiles>>>>,
}

impl DataResources {
    /// `mount` is the folder's path as the engine knows it. It has no files until [`replace`](Self::replace).
    pub fn new(kinds: Kinds, mount: impl Into<PathBuf>, folder: &DataFolder) -> Self {
        Self {
            kinds,
            mount: mount.into(),
            folder: Arc::new(RwLock::new(folder.clone())),
            good: Arc::default(),
        }
    }

    /// Teaches the engine to load the RON files. Call it from `Plugin::register`.
    pub fn register(&self, resources: &ResourceManager) {
        resources.add_loader(self.clone());
        resources.state().constructors_container.add::<DataFile>();
    }

    /// The folder that files are read from.
    pub fn folder(&self) -> DataFolder {
        self.folder.read().clone()
    }

    /// Goes over to a newer state of the folder.
    pub fn set_folder(&self, folder: &DataFolder) {
        *self.folder.write() = folder.clone();
    }

    /// Swaps new files into every RON resource at once.
    pub fn replace(&self, files: InventoryFiles, resources: &ResourceManager) {
        let files = self.good.write().insert(Arc::new(files)).clone();
        let all = resources.state().resources();
        for resource in all {
            if let Some(path) = resources
                .resource_path(&resource)
                .filter(|path| path.extension().is_some_and(|it| it == EXTENSION))
            {
                resource
                    .lock()
                    .state
                    .commit(ResourceState::new_ok(self.file_at(&path, &files)));
            }
        }
    }

    fn file_at(&self, path: &Path, files: &InventoryFiles) -> DataFile {
        let name = path
            .strip_prefix(&self.mount)
            .unwrap_or(path)
            .to_string_lossy()
            .replace('\\', "/");
        DataFile::new(self.kinds.of_file(&name), name, files)
    }
}

impl ResourceLoader for DataResources {
    fn extensions(&self) -> &[&str] {
        &[EXTENSION]
    }

    fn data_type_uuid(&self) -> Uuid {
        <DataFile as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, _: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let this = self.clone();
        Box::pin(async move {
            let files = this
                .good
                .read()
                .clone()
                .ok_or(LoadError::new("the RON files have errors"))?;
            Ok(LoaderPayload::new(this.file_at(&path, &files)))
        })
    }
}
