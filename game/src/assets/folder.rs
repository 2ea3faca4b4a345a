//! Shows the engine any folder as `data/`, and lets it write nothing there.
//!
//! The engine only knows paths below the working directory, and leaves `.meta` files and a
//! registry in whatever it scans. Through this, the data may be anywhere, read-only, or shared by
//! several running games. A file that a mod replaces keeps its path and id, and has the mod's bytes.

use std::{
    collections::BTreeSet,
    ffi::OsStr,
    future::ready,
    io::Cursor,
    path::{Path, PathBuf},
    sync::Arc,
};

use fyrox::{
    asset::{
        io::{FileReader, FsResourceIo, ResourceIo, ResourceIoFuture},
        manager::ResourceManager,
        registry::ResourceRegistry,
    },
    core::{SafeLock, io::FileError},
};
use overburden_inventory_fyrox::resources::{DataResources, wait_for};
use overburden_loader::{DataFolder, has_extension, split_mod};

use super::{engine_text, with_own_ids};

/// What the engine calls the data folder.
const MOUNT: &str = "data";

/// The engine's name for a file of the data folder.
pub fn resource_path(relative: impl AsRef<Path>) -> PathBuf {
    Path::new(MOUNT).join(relative)
}

/// A resource's path within the data folder.
pub fn relative_path(resource: &Path) -> &Path {
    resource.strip_prefix(MOUNT).unwrap_or(resource)
}

/// The engine's way into a data folder and its mods, under the name `data/`.
pub fn resource_io(files: &DataResources) -> Arc<dyn ResourceIo> {
    Arc::new(Mounted(files.clone()))
}

/// The RON resources of a data folder. They have no contents until they are given some.
pub fn data_resources(folder: &DataFolder) -> DataResources {
    DataResources::new(overburden_data::kinds(), MOUNT, folder)
}

/// Makes the data folder the source of all resources. Call it before anything is requested.
pub fn mount(resources: &ResourceManager, files: &DataResources) {
    let (mut state, io) = (resources.state(), resource_io(files));
    *state.resource_registry.safe_lock() = ResourceRegistry::new(io.clone());
    state.set_resource_io(io);
}

/// Has the engine find every file and its id. Its own call for that does nothing in a browser.
pub fn scan(resources: &ResourceManager) {
    let (registry, loaders) = {
        let state = resources.state();
        (state.resource_registry.clone(), state.loaders.clone())
    };
    let path = registry.safe_lock().path().to_owned();
    let found = wait_for(ResourceRegistry::scan(
        resources.resource_io(),
        loaders,
        path,
        Default::default(),
    ));
    let mut registry = registry.safe_lock();
    registry.modify().set_container(found);
    registry.status_flag().mark_as_loaded();
}

struct Mounted(DataResources);

impl Mounted {
    /// The names that the engine's scan finds in a folder. It must find the files of the mods that
    /// are on, because their scenes name them by id.
    fn names_in(&self, path: &Path) -> BTreeSet<String> {
        let (folder, within) = (self.0.folder(), within(path) + "/");
        let prefix = within.trim_start_matches('/');
        // A mod's copy of a file and its id would be a second file with that id.
        let has_copied_id = |name: &str| {
            let [own, first] =
                [name, split_mod(name).1].map(|it| folder.find(&format!("{it}.meta")));
            own.zip(first).is_some_and(|(own, first)| {
                own != first && folder.read_file(own).ok() == folder.read_file(first).ok()
            })
        };
        let below =
            folder
                .names()
                .filter_map(|name| match name.strip_prefix(prefix)?.split_once('/') {
                    Some((inner, _)) => Some(inner),
                    None => (!has_copied_id(name)).then(|| &name[prefix.len()..]),
                });
        below.map(str::to_owned).collect()
    }

    fn has_file(&self, path: &Path) -> bool {
        self.0.folder().find(&within(path)).is_some()
    }

    fn has_folder(&self, path: &Path) -> bool {
        let path = within(path);
        path.is_empty() || self.0.folder().has_folder(&path)
    }
}

/// A resource's path as the data folder takes it.
pub fn within(resource: &Path) -> String {
    relative_path(resource).to_string_lossy().replace('\\', "/")
}

type Outcome<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

/// The engine's `PathIter` lacks `Send` in a browser, though its trait asks for that there too.
type Paths = Box<dyn Iterator<Item = PathBuf> + Send>;

fn ignored<'a>() -> Outcome<'a, ()> {
    Box::pin(ready(Ok(())))
}

impl ResourceIo for Mounted {
    /// The engine never scans a folder that it thinks it cannot write.
    fn can_write(&self) -> bool {
        true
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> Outcome<'a, Vec<u8>> {
        Box::pin(async {
            let bytes = self.0.folder().read(&within(path))?;
            if !has_extension(&within(path), "rgs") {
                return Ok(bytes);
            }
            let text = engine_text(&bytes).map_err(FileError::Custom)?;
            Ok(with_own_ids(&text, relative_path(path)))
        })
    }

    fn file_reader<'a>(&'a self, path: &'a Path) -> Outcome<'a, Box<dyn FileReader>> {
        Box::pin(async {
            Ok(Box::new(Cursor::new(self.load_file(path).await?)) as Box<dyn FileReader>)
        })
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> Outcome<'a, Paths> {
        let names = self.names_in(path).into_iter();
        let paths = Vec::from_iter(names.map(|name| path.join(name)));
        Box::pin(async { Ok(Box::new(paths.into_iter()) as Paths) })
    }

    fn is_valid_file_name(&self, name: &OsStr) -> bool {
        FsResourceIo.is_valid_file_name(name)
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.has_file(path) || self.has_folder(path)
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.has_file(path)))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.has_folder(path)))
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Outcome<'a, ()> {
        ignored()
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Outcome<'a, ()> {
        ignored()
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Outcome<'a, ()> {
        ignored()
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Outcome<'a, ()> {
        ignored()
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }
}
