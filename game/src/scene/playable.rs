//! Finds files that a game can start from, so that no broken mod or scene locks the player out.

use std::sync::Arc;

use overburden_data::Data;
use overburden_loader::{DataFolder, Mod, split_mod};

use super::{OpenScene, SceneReader, SceneSource, Unplayable};
use crate::assets::read_theme;

/// A data folder with its data, and one scene that is open and can be played.
pub struct Playable {
    pub data: Arc<Data>,
    pub source: SceneSource,
    pub open: OpenScene,
    pub reader: SceneReader,
}

impl Playable {
    pub fn open(
        folder: &DataFolder,
        data: Arc<Data>,
        source: SceneSource,
    ) -> Result<Self, Unplayable> {
        let reader = SceneReader::new(folder, &data);
        let open = reader.open_playable(&source, &data)?;
        Ok(Self {
            data,
            source,
            open,
            reader,
        })
    }

    /// Opens all that a game needs to start. With `or_any`, another campaign stands in for a
    /// `source` that cannot be played.
    pub fn start(
        folder: &DataFolder,
        data: Arc<Data>,
        source: SceneSource,
        or_any: bool,
    ) -> Result<Self, Unplayable> {
        read_theme(&data.theme, folder)?;
        Self::open(folder, data.clone(), source).or_else(|why| {
            let mut others = data
                .campaigns
                .iter()
                .filter(|_| or_any)
                .map(|it| SceneSource::Campaign(it.id.clone()));
            others
                .find_map(|other| Self::open(folder, data.clone(), other).ok())
                .ok_or(why)
        })
    }

    /// The other scenes that cannot be played, with their errors. They stop no game, but `check` fails.
    pub fn broken_scenes(&self) -> Vec<(SceneSource, Vec<String>)> {
        let all = SceneSource::all(&self.reader.folder, Some(&self.data)).into_iter();
        let broken = all
            .filter(|source| *source != self.source)
            .filter_map(|source| {
                let errors = self
                    .reader
                    .open_playable(&source, &self.data)
                    .err()?
                    .lines();
                Some((source, errors))
            });
        broken.collect()
    }
}

/// A mod that was switched off because no game starts with it, and the first error that it gave.
pub struct LeftOut {
    pub about: Mod,
    pub why: String,
}

/// Calls `start` with the folder, and if that fails, without the mods that are at fault. If it fails
/// without any mod too, the error is the first one.
pub fn with_working_mods<T>(
    folder: &DataFolder,
    start: impl Fn(&DataFolder) -> Result<T, Unplayable>,
) -> Result<(T, Vec<LeftOut>), Unplayable> {
    let first = match start(folder) {
        Ok(started) => return Ok((started, Vec::new())),
        Err(why) => why,
    };
    let (mut folder, mut left_out) = (folder.clone(), Vec::new());
    let mut blamed = blamed_mod(&first, &folder);
    while let Some(culprit) = blamed {
        _ = folder.switch(&culprit.about.id, false);
        left_out.push(culprit);
        match start(&folder) {
            Ok(started) => return Ok((started, left_out)),
            Err(why) => blamed = blamed_mod(&why, &folder),
        }
    }
    // No error names a mod's file, so the mods are tried one by one.
    let suspects = Vec::from_iter(folder.mods().iter().filter(|it| it.on).cloned());
    suspects
        .iter()
        .for_each(|it| _ = folder.switch(&it.id, false));
    let Some(Ok(mut started)) = (!suspects.is_empty()).then(|| start(&folder)) else {
        return Err(first);
    };
    for about in suspects {
        let mut with_it = folder.clone();
        _ = with_it.switch(&about.id, true);
        match start(&with_it) {
            Ok(better) => (started, folder) = (better, with_it),
            Err(why) => left_out.push(LeftOut {
                about,
                why: why.first_line(),
            }),
        }
    }
    Ok((started, left_out))
}

/// The first mod that is on and has an error in a file of its own.
fn blamed_mod(why: &Unplayable, folder: &DataFolder) -> Option<LeftOut> {
    let Unplayable::Faulty(problems) = why else {
        return None;
    };
    problems.errors().find_map(|error| {
        let about = folder
            .mod_named(split_mod(error.file()).0?)
            .filter(|it| it.on)?
            .clone();
        Some(LeftOut {
            about,
            why: error.to_string(),
        })
    })
}
