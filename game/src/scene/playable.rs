//! Finds files that a game can start from, so that no broken mod or scene locks the player out.

use std::sync::Arc;

use overburden_data::Data;
use overburden_loader::{DataFolder, Mod, split_mod};

use super::{OpenScene, SceneReader, SceneSource, Unplayable};
use crate::{assets::read_theme, loading::pause};

/// The scenes that cannot be played, with their errors.
pub type BrokenScenes = Vec<(SceneSource, Vec<String>)>;

/// A data folder with its data, and one scene that is open and can be played.
pub struct Playable {
    pub data: Arc<Data>,
    pub source: SceneSource,
    pub open: OpenScene,
    pub reader: SceneReader,
}

impl Playable {
    pub async fn open(
        folder: &DataFolder,
        data: Arc<Data>,
        source: SceneSource,
    ) -> Result<Self, Unplayable> {
        let reader = SceneReader::new(folder, &data);
        pause().await;
        let open = reader.open_playable(&source, &data)?;
        pause().await;
        Ok(Self {
            data,
            source,
            open,
            reader,
        })
    }

    /// Opens all that a game needs to start. With `or_any`, another campaign stands in for a
    /// `source` that cannot be played.
    pub async fn start(
        folder: &DataFolder,
        data: Arc<Data>,
        source: SceneSource,
        or_any: bool,
    ) -> Result<Self, Unplayable> {
        pause().await;
        read_theme(&data.theme, folder)?;
        pause().await;
        let wanted = Self::open(folder, data.clone(), source).await;
        if wanted.is_err() && or_any {
            for campaign in data.campaigns.iter() {
                let source = SceneSource::Campaign(campaign.id.clone());
                if let Ok(other) = Self::open(folder, data.clone(), source).await {
                    return Ok(other);
                }
            }
        }
        wanted
    }

    /// Tries the other scenes. A broken one stops no game, but `check` fails.
    pub fn broken_scenes(&self) -> impl Future<Output = BrokenScenes> {
        // The open scene is left out, because it cannot be shared with another thread.
        let (reader, data, own) = (&self.reader, &self.data, &self.source);
        async move {
            let mut broken = Vec::new();
            for source in SceneSource::all(&reader.folder, Some(data)) {
                if source != *own
                    && let Err(why) = reader.open_playable(&source, data)
                {
                    broken.push((source, why.lines()));
                }
                pause().await;
            }
            broken
        }
    }
}

/// A mod that was switched off because no game starts with it, and the first error that it gave.
pub struct LeftOut {
    pub about: Mod,
    pub why: String,
}

/// Calls `start` with the folder, and if that fails, without the mods that are at fault. If it fails
/// without any mod too, the error is the first one.
pub async fn with_working_mods<T>(
    folder: &DataFolder,
    start: impl AsyncFn(&DataFolder) -> Result<T, Unplayable>,
) -> Result<(T, Vec<LeftOut>), Unplayable> {
    let first = match start(folder).await {
        Ok(started) => return Ok((started, Vec::new())),
        Err(why) => why,
    };
    let (mut folder, mut left_out) = (folder.clone(), Vec::new());
    let mut blamed = blamed_mod(&first, &folder);
    while let Some(culprit) = blamed {
        _ = folder.switch(&culprit.about.id, false);
        left_out.push(culprit);
        match start(&folder).await {
            Ok(started) => return Ok((started, left_out)),
            Err(why) => blamed = blamed_mod(&why, &folder),
        }
    }
    // No error names a mod's file, so the mods are tried one by one.
    let suspects = Vec::from_iter(folder.mods().iter().filter(|it| it.on).cloned());
    suspects
        .iter()
        .for_each(|it| _ = folder.switch(&it.id, false));
    if suspects.is_empty() {
        return Err(first);
    }
    let Ok(mut started) = start(&folder).await else {
        return Err(first);
    };
    for about in suspects {
        let mut with_it = folder.clone();
        _ = with_it.switch(&about.id, true);
        match start(&with_it).await {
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
