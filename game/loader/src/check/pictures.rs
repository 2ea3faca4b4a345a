//! The pictures that RON files name.

use std::collections::HashMap;

use crate::{
    DataFolder, Picture, PictureError, did_you_mean, leads_outside,
    read::{NoPicture, PictureSource},
    split_mod,
};

/// The pictures that the files name. Each is decoded once, and again only when its bytes change.
#[derive(Clone, Debug, Default)]
pub struct Pictures {
    folder: DataFolder,
    read: HashMap<String, Result<Picture, NoPicture>>,
    decoded: HashMap<String, (Vec<u8>, Picture)>,
}

impl Pictures {
    pub fn new(folder: &DataFolder) -> Self {
        Self {
            folder: folder.clone(),
            ..Self::default()
        }
    }

    pub fn folder(&self) -> &DataFolder {
        &self.folder
    }

    /// Makes the next look go to this folder.
    pub fn refresh(&mut self, folder: &DataFolder) {
        self.folder = folder.clone();
        self.read.clear();
    }

    /// A picture that a file names, without reading anything.
    pub fn in_use(&self, path: &str) -> Option<Picture> {
        self.read.get(path)?.clone().ok()
    }

    /// Every picture that the files name, by path.
    pub fn all_in_use(&self) -> HashMap<String, Picture> {
        let paths = self.read.keys();
        paths
            .filter_map(|path| Some((path.clone(), self.in_use(path)?)))
            .collect()
    }

    fn fetch(&mut self, path: &str) -> Result<Picture, NoPicture> {
        if leads_outside(path) {
            return Err(NoPicture::Outside);
        }
        if !self.exists(path) {
            return Err(NoPicture::Missing);
        }
        let bytes = self
            .folder
            .picture_bytes(path)
            .map_err(|error| match error {
                PictureError::Unreadable(reason) => NoPicture::Unusable(reason),
                other => NoPicture::Unusable(other.to_string()),
            })?;
        if let Some((_, picture)) = self.decoded.get(path).filter(|(known, _)| *known == bytes) {
            return Ok(picture.clone());
        }
        let picture =
            Picture::decode(&bytes).map_err(|error| NoPicture::Unusable(error.to_string()))?;
        self.decoded
            .insert(path.to_owned(), (bytes, picture.clone()));
        Ok(picture)
    }

    /// The path of every PNG file in the folder.
    pub fn all(&self) -> Vec<String> {
        Vec::from_iter(
            self.folder
                .names_with("png")
                .map(|name| split_mod(name).1.to_owned()),
        )
    }
}

impl PictureSource for Pictures {
    fn get(&mut self, path: &str) -> Result<Picture, NoPicture> {
        if let Some(known) = self.read.get(path) {
            return known.clone();
        }
        let found = self.fetch(path);
        self.read.insert(path.to_owned(), found.clone());
        found
    }

    fn exists(&self, path: &str) -> bool {
        self.folder.find(path).is_some()
    }

    fn suggest(&self, path: &str) -> Option<String> {
        let all = self.all();
        let name = |path: &str| {
            let file = path.rsplit('/').next().unwrap_or_default();
            file.to_lowercase().trim_end_matches(".png").to_owned()
        };
        let wanted = name(path);
        // The folders are most of a path, and would make any two icons seem alike.
        let near = all
            .iter()
            .filter(|known| did_you_mean(&wanted, [name(known).as_str()]).is_some());
        let nearest =
            near.min_by_key(|known| (name(known) != wanted, strsim::osa_distance(known, path)))?;
        did_you_mean(path, [nearest.as_str()])
            .or_else(|| Some(format!("did you mean `{nearest}`?")))
    }
}
