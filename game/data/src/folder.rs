//! The data folder as it was on disk at one moment.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Picture, kinds::KINDS, limits, problem::did_you_mean, schema::Kind, syntax::Source};

/// Every RON file of the folder, with a stand-in for each that must be there and is not.
pub(crate) fn read_sources(folder: &Path) -> Vec<Arc<Source>> {
    let mut names = match list(folder) {
        Ok(names) => names,
        Err(error) => {
            let message = format!("the data folder cannot be opened: {}", reason(&error));
            return vec![Arc::new(Source::unreadable(
                &KINDS[0].main_file(),
                message,
                "name the folder that holds this file",
            ))];
        }
    };
    // Notepad adds the `.txt`. Such a file is not data, but is worth a warning.
    names.retain(|name| is_ron(name.strip_suffix(".txt").unwrap_or(name)));
    for main in KINDS.iter().map(Kind::main_file) {
        if !names.iter().any(|name| name.eq_ignore_ascii_case(&main)) {
            names.push(main);
        }
    }
    names.sort_by_cached_key(|name| {
        let kind = Kind::of_file(name);
        (
            kind.map_or(usize::MAX, Kind::index),
            kind.is_none_or(|kind| !name.eq_ignore_ascii_case(&kind.main_file())),
            name.clone(),
        )
    });
    names
        .iter()
        .map(|name| Arc::new(read_source(folder, name)))
        .collect()
}

pub(crate) fn read_source(folder: &Path, name: &str) -> Source {
    match read(&folder.join(name)) {
        Ok(bytes) => Source::decode(name, &bytes),
        Err(error) => {
            let help = match error.kind() {
                io::ErrorKind::NotFound => "put it back in the data folder",
                io::ErrorKind::FileTooLarge => "split it into several files",
                _ => "see that it is a plain file that you may read",
            };
            Source::unreadable(
                name,
                format!("this file cannot be read: {}", reason(&error)),
                help,
            )
        }
    }
}

/// Editors keep their locks and backups under names that start with these.
pub(super) fn is_hidden(name: &str) -> bool {
    name.starts_with(['.', '~', '#'])
}

fn is_ron(name: &str) -> bool {
    !is_hidden(name) && name.to_lowercase().ends_with(".ron")
}

fn list(folder: &Path) -> io::Result<Vec<String>> {
    let entries = fs::read_dir(folder)?.flatten();
    let mut names: Vec<String> = entries
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .collect();
    names.sort();
    Ok(names)
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    if metadata.len() > limits::FILE_MEBIBYTES << 20 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    fs::read(path)
}

fn reason(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "it is missing".into(),
        io::ErrorKind::FileTooLarge => format!(
            "it is larger than the limit of {} MiB",
            limits::FILE_MEBIBYTES
        ),
        _ => error.to_string(),
    }
}

/// Why a path gives no picture.
#[derive(Clone, Debug)]
pub(crate) enum NoPicture {
    Outside,
    Missing,
    Unusable(String),
}

/// The pictures that the files name. Each is decoded once, and again only when its bytes change.
#[derive(Debug, Default)]
pub(crate) struct Pictures {
    folder: PathBuf,
    listings: HashMap<String, Vec<String>>,
    read: HashMap<String, Result<Picture, NoPicture>>,
    decoded: HashMap<String, (Vec<u8>, Picture)>,
}

impl Pictures {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            ..Self::default()
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Makes the next look go to the disk again.
    pub fn refresh(&mut self) {
        self.listings.clear();
        self.read.clear();
    }

    /// `path` has forward slashes.
    pub fn get(&mut self, path: &str) -> Result<Picture, NoPicture> {
        if let Some(known) = self.read.get(path) {
            return known.clone();
        }
        let found = self.fetch(path);
        self.read.insert(path.to_owned(), found.clone());
        found
    }

    /// A picture that a file names, without reading anything.
    pub fn in_use(&self, path: &str) -> Option<Picture> {
        self.read.get(path)?.clone().ok()
    }

    fn fetch(&mut self, path: &str) -> Result<Picture, NoPicture> {
        if path.starts_with('/') || path.contains(':') || path.split('/').any(|part| part == "..") {
            return Err(NoPicture::Outside);
        }
        if !self.exists(path) {
            return Err(NoPicture::Missing);
        }
        let bytes =
            read(&self.folder.join(path)).map_err(|error| NoPicture::Unusable(reason(&error)))?;
        if let Some((_, picture)) = self.decoded.get(path).filter(|(known, _)| *known == bytes) {
            return Ok(picture.clone());
        }
        let picture =
            Picture::decode(&bytes).map_err(|error| NoPicture::Unusable(error.to_string()))?;
        self.decoded
            .insert(path.to_owned(), (bytes, picture.clone()));
        Ok(picture)
    }

    /// By the folders' listings and not by opening it, so that a path in the wrong case is
    /// refused on Windows too, and not only once the data reaches Linux.
    pub fn exists(&mut self, path: &str) -> bool {
        let mut within = String::new();
        path.split('/').all(|part| {
            let found = self
                .listing(&within)
                .binary_search_by(|name| name.as_str().cmp(part))
                .is_ok();
            within += &format!("{part}/");
            found
        })
    }

    fn listing(&mut self, within: &str) -> &[String] {
        self.listings
            .entry(within.to_owned())
            .or_insert_with(|| list(&self.folder.join(within)).unwrap_or_default())
    }

    /// The path of every PNG file in the folder.
    pub fn all(&mut self) -> Vec<String> {
        const DEEPEST: usize = 8;
        let (mut paths, mut folders) = (Vec::new(), vec![String::new()]);
        while let Some(within) = folders.pop() {
            for path in self
                .listing(&within)
                .iter()
                .filter(|name| !is_hidden(name))
                .map(|name| format!("{within}{name}"))
            {
                if path.to_lowercase().ends_with(".png") {
                    paths.push(path);
                } else if path.matches('/').count() < DEEPEST {
                    folders.push(path + "/");
                }
            }
        }
        paths.sort();
        paths
    }

    /// Offers a file for a path that is missing.
    pub fn suggest(&mut self, path: &str) -> Option<String> {
        let all = self.all();
        let name = |path: &str| {
            path.rsplit('/')
                .next()
                .unwrap_or_default()
                .to_lowercase()
                .trim_end_matches(".png")
                .to_owned()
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
