//! A folder that plays on any computer of this kind: the program, its data and its manual.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use overburden_loader::with_suffix;

use super::{UnpackError, set_aside, unpack};

pub struct Package {
    folder: PathBuf,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PackageError {
    #[error("{} is inside data/, which would be copied into it", .0.display())]
    InsideData(PathBuf),
    #[error("cannot use {}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    Unpack(#[from] UnpackError),
}

impl Package {
    /// Makes `folder` if need be, and refuses one that cannot take a copy of `data`.
    pub fn new(data: &Path, folder: &Path) -> Result<Self, PackageError> {
        let data = data.canonicalize().map_err(at(data))?;
        let require_outside =
            |place: PathBuf| match place.starts_with(&data) || place.join("data") == data {
                true => Err(PackageError::InsideData(folder.into())),
                false => Ok(()),
            };
        let whole = std::path::absolute(folder).map_err(at(folder))?;
        let existing = whole
            .ancestors()
            .find_map(|it| Some((it.canonicalize().ok()?, whole.strip_prefix(it).ok()?)));
        require_outside(
            existing
                .map(|(start, rest)| start.join(rest))
                .unwrap_or_default(),
        )?;
        fs::create_dir_all(folder).map_err(at(folder))?;
        // A path that goes through `..` shows where it leads only once it exists.
        require_outside(folder.canonicalize().map_err(at(folder))?)?;
        Ok(Self { folder: whole })
    }

    pub fn program(&self) -> PathBuf {
        self.folder
            .join(format!("overburden{}", std::env::consts::EXE_SUFFIX))
    }

    /// Puts the program and the files into the folder, and leaves whatever else is in it. A file that has changed both there and
    /// in the source is moved out of the way. Returns where each of those is now.
    pub fn write(
        &self,
        program: &Path,
        files: &[(&str, &[u8])],
    ) -> Result<Vec<PathBuf>, PackageError> {
        let mut moved = Vec::new();
        for file in unpack(&self.folder, files)?.kept {
            moved.push(set_aside(&file).map_err(at(&file))?);
            fs::rename(with_suffix(&file, "new"), &file).map_err(at(&file))?;
        }
        replace_program(program, &self.program()).map_err(at(&self.program()))?;
        Ok(moved)
    }
}

/// The old program may be running. Then it cannot be written to, but on every system it can be renamed.
fn replace_program(new: &Path, place: &Path) -> io::Result<()> {
    let [draft, old] = ["draft", "old"].map(|suffix| with_suffix(place, suffix));
    fs::copy(new, &draft)?;
    if place.is_file() {
        fs::rename(place, &old)?;
    }
    fs::rename(draft, place)?;
    _ = fs::remove_file(old);
    Ok(())
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> PackageError + use<> {
    let path = path.to_owned();
    move |cause| PackageError::File { path, cause }
}
