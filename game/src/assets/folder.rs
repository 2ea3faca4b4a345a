//! Shows the engine any folder as `data/`, and lets it write nothing there.
//!
//! The engine only knows paths below the working directory, and leaves `.meta` files and a
//! registry in whatever it scans. Through this, the data may be anywhere, read-only, or shared by
//! several running games. A file that a mod replaces keeps its path and id, and has the mod's bytes.

use std::{
    ffi::OsStr,
    future::ready,
    path::{Path, PathBuf},
    sync::Arc,
};

use fyrox::{
    asset::{
        io::{FileReader, FsResourceIo, PathIter, ResourceIo, ResourceIoFuture},
        manager::ResourceManager,
        registry::ResourceRegistry,
    },
    core::{SafeLock, io::FileError, parking_lot::RwLock},
};

use overburden_data::{MODS, Mods, is_hidden, split_mod};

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
pub fn resource_io(mods: Arc<RwLock<Mods>>) -> Arc<dyn ResourceIo> {
    Arc::new(Mounted(mods))
}

/// Makes `io` the source of all resources. Call it before anything is requested.
pub fn mount(resources: &ResourceManager, io: Arc<dyn ResourceIo>) {
    let mut state = resources.state();
    *state.resource_registry.safe_lock() = ResourceRegistry::new(io.clone());
    state.set_resource_io(io);
}

struct Mounted(Arc<RwLock<Mods>>);

impl Mounted {
    fn real(&self, path: &Path) -> PathBuf {
        self.0.read().resolve(relative_path(path))
    }

    /// The names that the engine's scan finds in a folder. It must find the files of the mods that
    /// are on, because their scenes name them by id.
    fn names_in(&self, folder: &Path) -> std::io::Result<Vec<String>> {
        let entries = std::fs::read_dir(self.real(folder))?.flatten();
        let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
        let mut names = Vec::from_iter(names.filter(|name| !is_hidden(name)));
        let within = format!("{}/", relative_path(folder).to_string_lossy()).replace('\\', "/");
        let mods = self.0.read();
        if within.strip_suffix('/') == Some(MODS) {
            names.retain(|name| mods.list().iter().any(|it| it.on && it.id == *name));
        } else if let (Some(_), plain) = split_mod(&within) {
            // The overlay leaves out links that lead out of the mod.
            let overlaid = mods.names_in(plain);
            let id = |folder, name| {
                std::fs::read(mods.folder().join(format!("{folder}{name}.meta"))).ok()
            };
            let has_copied_id = |name: &String| {
                id(plain, name.clone()).is_some_and(|own| Some(own) == id(&within, name.clone()))
            };
            names.retain(|name| overlaid.binary_search(name).is_ok() && !has_copied_id(name));
        }
        Ok(names)
    }
}

type Outcome<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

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
            let bytes = std::fs::read(self.real(path))?;
            if path.extension().is_none_or(|ending| ending != "rgs") {
                return Ok(bytes);
            }
            let text = engine_text(&bytes).map_err(FileError::Custom)?;
            Ok(with_own_ids(&text, relative_path(path)))
        })
    }

    fn file_reader<'a>(&'a self, path: &'a Path) -> Outcome<'a, Box<dyn FileReader>> {
        Box::pin(async { FsResourceIo.file_reader(&self.real(path)).await })
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> Outcome<'a, PathIter> {
        Box::pin(async {
            let names = self.names_in(path)?.into_iter();
            let paths: Vec<_> = names.map(|name| path.join(name)).collect();
            Ok(Box::new(paths.into_iter()) as PathIter)
        })
    }

    fn is_valid_file_name(&self, name: &OsStr) -> bool {
        FsResourceIo.is_valid_file_name(name)
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.real(path).exists()
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.real(path).is_file()))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.real(path).is_dir()))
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
