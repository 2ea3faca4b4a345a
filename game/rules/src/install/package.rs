//! A folder that plays on any computer of this kind: the program, its data and its manual.

use std::path::PathBuf;

use overburden_loader::{Location, Writing};

use super::unpack::{FileError, at, unpack};

pub struct Package {
    folder: Location,
}

#[derive(Debug, thiserror::Error)]
pub enum PackageError {
    #[error("{} is inside data/, which would be copied into it", .0.display())]
    InsideData(PathBuf),
    #[error("{} holds the data that is being packaged (name a folder of its own)", .0.display())]
    HoldsData(PathBuf),
    #[error(transparent)]
    File(#[from] FileError),
}

impl Package {
    /// Makes `folder` if need be, and refuses one that cannot take a copy of `data`.
    pub fn new(data: &Location, folder: &Location) -> Result<Self, PackageError> {
        let (data, real) = (data.real(), folder.real());
        if real.starts_with(&data) {
            return Err(PackageError::InsideData(folder.to_path_buf()));
        } else if *real.join("data") == *data {
            return Err(PackageError::HoldsData(folder.to_path_buf()));
        }
        folder.make_folder().map_err(at(folder))?;
        let folder = folder.with_path(std::path::absolute(folder).map_err(at(folder))?);
        Ok(Self { folder })
    }

    pub fn program(&self) -> Location {
        self.folder
            .join(format!("overburden{}", std::env::consts::EXE_SUFFIX))
    }

    /// What a browser opens, in a package for the web.
    pub fn page(&self) -> Location {
        self.folder.join("index.html")
    }

    /// Puts the files into the folder, and leaves whatever else is in it. A file that has changed both
    /// there and in the source is moved out of the way. Returns where each of those is now.
    pub fn write(&self, files: &[(&str, &[u8])]) -> Result<Vec<PathBuf>, FileError> {
        let mut moved = Vec::new();
        for file in unpack(&self.folder, files)? {
            moved.push(file.set_aside().map_err(at(&file))?);
            file.with_suffix("new").move_to(&file).map_err(at(&file))?;
        }
        Ok(moved)
    }

    pub fn copy_program(&self, program: &Location) -> Result<(), FileError> {
        let (bytes, copy) = (program.read().map_err(at(program))?, self.program());
        copy.write(&bytes, Writing::Program).map_err(at(&copy))
    }
}
