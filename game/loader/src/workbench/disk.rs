//! Replaces files so that a reader sees the old one or the new one, never a part of either.

use std::{io, sync::Arc};

use super::EditError;
use crate::{DataFolder, MANIFEST, Writing, split_mod, syntax::Source};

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
            before: (!before.absent).then(|| before.clone()),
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

    fn write(&self, folder: &DataFolder) -> Result<(), EditError> {
        let unwritable = |error: io::Error| EditError::Unwritable {
            file: self.name.clone(),
            reason: error.to_string(),
        };
        let owner = split_mod(&self.name).0.and_then(|id| folder.mod_named(id));
        if let Some(zip) = owner.and_then(|it| it.zip.as_ref()) {
            let cure = "unpack that into a folder, or write into a mod of your own";
            return Err(unwritable(io::Error::other(format!(
                "it is in {zip}: {cure}"
            ))));
        }
        let path = folder.location().join(&self.name);
        let bytes = self.after.as_ref().map(|after| after.bytes());
        let draft = bytes.map(|bytes| path.draft(&bytes, Writing::Shared));
        let draft = draft.transpose().map_err(unwritable)?;
        // This comes after the slow part, to leave another program the least time to slip in.
        let untouched = self.before.as_ref().map_or(!path.exists(), |before| {
            **before == folder.source(&self.name)
        });
        match draft {
            _ if !untouched => Err(EditError::ChangedOutside(self.name.clone())),
            Some(draft) => draft.swap_in().map_err(unwritable),
            None => {
                path.remove().map_err(unwritable)?;
                // An empty folder would still be a mod. One that holds anything stays.
                let parent = path.with_path(path.with_file_name(""));
                if split_mod(&self.name).1 == MANIFEST
                    && parent.children().is_ok_and(|it| it.is_empty())
                {
                    _ = parent.remove();
                }
                Ok(())
            }
        }
    }
}

/// Makes all the changes in order, or puts back those that it had made.
pub(super) fn write_all(folder: &DataFolder, changes: &[FileChange]) -> Result<(), EditError> {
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
