//! Replaces files so that a reader sees the old one or the new one, never a part of either.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::EditError;
use crate::data::{folder::read_source, syntax::Source};

/// One file before and after an edit. `None` is a file that does not exist.
#[derive(Clone, Debug)]
pub(super) struct FileChange {
    pub name: String,
    pub before: Option<Arc<Source>>,
    pub after: Option<Arc<Source>>,
}

impl FileChange {
    pub fn new(before: &Arc<Source>, after: Arc<Source>) -> Self {
        Self {
            name: before.name.clone(),
            before: Some(before.clone()),
            after: Some(after),
        }
    }

    pub fn reversed(&self) -> Self {
        Self {
            name: self.name.clone(),
            before: self.after.clone(),
            after: self.before.clone(),
        }
    }

    fn write(&self, folder: &Path) -> Result<(), EditError> {
        let unwritable = |error: io::Error| EditError::Unwritable {
            file: self.name.clone(),
            reason: error.to_string(),
        };
        let path = folder.join(&self.name);
        // Renaming onto a link would replace the link, and leave the file that it leads to.
        let target = fs::canonicalize(&path).unwrap_or_else(|_| path.clone());
        let draft = self
            .after
            .as_ref()
            .map(|after| Draft::write(&target, &after.bytes()))
            .transpose()
            .map_err(unwritable)?;
        // This comes after the slow part, to leave another program the least time to slip in.
        let untouched = self.before.as_ref().map_or(!path.exists(), |before| {
            **before == read_source(folder, &self.name)
        });
        match draft {
            _ if !untouched => Err(EditError::ChangedOutside(self.name.clone())),
            Some(draft) => fs::rename(&draft.0, &target).map_err(unwritable),
            None => fs::remove_file(&path).map_err(unwritable),
        }
    }
}

/// Makes all the changes in order, or puts back those that it had made.
pub(super) fn write_all(folder: &Path, changes: &[FileChange]) -> Result<(), EditError> {
    for (done, change) in changes.iter().enumerate() {
        if let Err(error) = change.write(folder) {
            for change in changes[..done].iter().rev() {
                change.reversed().write(folder)?;
            }
            return Err(error);
        }
    }
    Ok(())
}

/// A hidden file beside the one that it is to replace. It is removed unless it has been renamed.
struct Draft(PathBuf);

impl Draft {
    fn write(target: &Path, bytes: &[u8]) -> io::Result<Self> {
        let permissions = fs::metadata(target)
            .map(|metadata| metadata.permissions())
            .ok();
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        let draft = Self(target.with_file_name(format!(".{name}.{}.tmp", std::process::id())));
        let mut file = fs::File::create(&draft.0)?;
        file.write_all(bytes)?;
        permissions
            .map(|permissions| file.set_permissions(permissions))
            .transpose()?;
        file.sync_all()?;
        Ok(draft)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.0);
    }
}
