//! Shows the engine any folder as `data/`, and lets it write nothing there.
//!
//! The engine only knows paths below the working directory, and leaves `.meta` files and a
//! registry in whatever it scans. Through this, the data may be anywhere, read-only, or shared by
//! several running games.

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
    core::{SafeLock, io::FileError},
};

use overburden_data::is_hidden;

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

/// The engine's way into `folder`, under the name `data/`.
pub fn resource_io(folder: &Path) -> Arc<dyn ResourceIo> {
    Arc::new(Mounted(folder.to_owned()))
}

/// Makes `io` the source of all resources. Call it before anything is requested.
pub fn mount(resources: &ResourceManager, io: Arc<dyn ResourceIo>) {
    let mut state = resources.state();
    *state.resource_registry.safe_lock() = ResourceRegistry::new(io.clone());
    state.set_resource_io(io);
}

struct Mounted(PathBuf);

impl Mounted {
    fn real(&self, path: &Path) -> PathBuf {
        self.0.join(relative_path(path))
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
            let entries = std::fs::read_dir(self.real(path))?.flatten();
            let names = entries.map(|entry| entry.file_name());
            let visible = names.filter(|name| !is_hidden(&name.to_string_lossy()));
            let paths: Vec<_> = visible.map(|name| path.join(name)).collect();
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
