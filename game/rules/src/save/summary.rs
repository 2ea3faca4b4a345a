//! What a list of saves shows of each. It needs neither the game's scene nor its data.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use overburden_loader::Mod;
use serde::Deserialize;

use super::{
    Fault, SaveError,
    contents::{Thumbnail, decode},
    file::read,
    owner::{Claim, Owner},
};
use crate::data::{Campaign, Data, Picture, Progression, Stage};

/// A glance at a saved game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Summary {
    pub ticks: u64,
    pub gold: u32,
    /// The file name of its scene.
    pub scene: String,
    pub owner: Option<Owner>,
    file: PathBuf,
    goal: Option<String>,
    /// The number of the last level that is done, which is all that an old save says of its goal.
    last_done: u32,
    /// What was on the screen. A game that was never drawn has none.
    pub picture: Option<Picture>,
}

// These name just the fields that are read. All others are skipped.
#[derive(Deserialize)]
struct Saved {
    scene: String,
    #[serde(default)]
    owner: Option<Owner>,
    #[serde(default)]
    goal: Option<String>,
    game: SavedGame,
    #[serde(default)]
    picture: Option<Thumbnail>,
}

#[derive(Deserialize)]
struct SavedGame {
    tick: u64,
    inventory: SavedInventory,
    progress: SavedProgress,
}

#[derive(Deserialize)]
struct SavedInventory {
    gold: u32,
}

#[derive(Deserialize)]
struct SavedProgress {
    done: BTreeSet<u32>,
}

impl Summary {
    /// The campaigns that it may be of. There are several only for an old save, whose scene's name they share.
    pub fn campaigns<'a>(
        &'a self,
        data: &'a Data,
        mods: &'a [Mod],
    ) -> impl Iterator<Item = &'a Campaign> {
        let claim = Claim {
            owner: self.owner.as_ref(),
            scene: &self.scene,
            file: &self.file,
        };
        data.campaigns
            .iter()
            .filter(move |it| claim.is_of(it, data, mods))
    }

    /// The level that was being played, with its number. `None` if there is none left to play here.
    pub fn level<'a>(&self, levels: &'a Progression) -> Option<(u32, &'a Stage)> {
        let named = (1..)
            .zip(&levels.levels)
            .find(|(_, it)| Some(&it.key) == self.goal.as_ref());
        let next = self.last_done.saturating_add(1);
        let is_won = self.owner.is_some() && self.goal.is_none();
        named.or(levels.level(next).filter(|_| !is_won).map(|it| (next, it)))
    }

    /// `None` if there is no such file.
    pub fn read(path: &Path) -> Option<Result<Self, SaveError>> {
        let summary = |Saved {
                           scene,
                           owner,
                           goal,
                           game,
                           picture,
                       }| Self {
            ticks: game.tick,
            gold: game.inventory.gold,
            scene,
            owner,
            goal,
            file: path.to_owned(),
            last_done: game.progress.done.last().copied().unwrap_or(0),
            picture: picture.and_then(Thumbnail::into_picture),
        };
        let found: Result<_, Fault> = read(path).transpose()?.and_then(|it| decode(&it));
        Some(found.map(summary).map_err(|fault| SaveError {
            path: path.to_owned(),
            fault,
        }))
    }
}
