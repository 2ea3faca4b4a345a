//! What a list of saves shows of each. It needs neither the game's scene nor its data.

use std::{collections::BTreeSet, path::PathBuf};

use overburden_data::{Campaign, Data, Progression, Stage};
use overburden_loader::{Location, Mod, Picture};
use serde::Deserialize;

use super::{
    SaveError,
    contents::{Thumbnail, decode},
    file::read,
    owner::{Claim, Owner},
};

/// A glance at a saved game.
#[derive(Clone, Debug)]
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
    owner: Option<Owner>,
    goal: Option<String>,
    game: SavedGame,
    picture: Option<Thumbnail>,
}

#[derive(Deserialize)]
struct SavedGame {
    ctx: SavedContext,
    entities: SavedEntities,
}

#[derive(Deserialize)]
struct SavedContext {
    tick: u64,
    inventory: SavedInventory,
}

#[derive(Deserialize)]
struct SavedEntities {
    buckets: SavedBuckets,
}

#[derive(Deserialize)]
struct SavedBuckets {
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
        let had_none = self.had_no_bucket() || self.owner.is_some() && self.goal.is_none();
        named.or(levels
            .level(next)
            .filter(|_| !had_none)
            .map(|it| (next, it)))
    }

    /// Whether the game had no level to play because its scene had none, and not because it was won.
    pub fn had_no_bucket(&self) -> bool {
        self.goal.as_deref() == Some("")
    }

    /// `None` if there is no such file.
    pub fn read(file: &Location) -> Option<Result<Self, SaveError>> {
        let summary = |saved: Saved| Self {
            ticks: saved.game.ctx.tick,
            gold: saved.game.ctx.inventory.gold,
            scene: saved.scene,
            owner: saved.owner,
            goal: saved.goal,
            file: file.to_path_buf(),
            last_done: saved
                .game
                .entities
                .buckets
                .progress
                .done
                .last()
                .copied()
                .unwrap_or(0),
            picture: saved.picture.and_then(Thumbnail::into_picture),
        };
        let found = read(file).transpose()?.and_then(|it| decode(&it));
        Some(found.map(summary).map_err(|fault| fault.of(file)))
    }
}
