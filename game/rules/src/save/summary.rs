//! What a list of saves shows of each. It needs neither the game's scene nor its data.

use std::{collections::BTreeSet, path::Path};

use serde::Deserialize;

use super::{
    Fault, SaveError,
    contents::{Thumbnail, decode},
    file::read,
};
use crate::data::Picture;

/// A glance at a saved game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Summary {
    pub ticks: u64,
    pub gold: u32,
    /// The number of the level after the last that is done.
    pub level: u32,
    /// What was on the screen. A game that was never drawn has none.
    pub picture: Option<Picture>,
}

// These name just the fields that are read. All others are skipped.
#[derive(Deserialize)]
struct Saved {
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
    /// `None` if there is no such file.
    pub fn read(path: &Path) -> Option<Result<Self, SaveError>> {
        let summary = |Saved { game, picture }| Self {
            ticks: game.tick,
            gold: game.inventory.gold,
            level: game
                .progress
                .done
                .last()
                .map_or(1, |last| last.saturating_add(1)),
            picture: picture.and_then(Thumbnail::into_picture),
        };
        let found: Result<_, Fault> = read(path).transpose()?.and_then(|it| decode(&it));
        Some(found.map(summary).map_err(|fault| SaveError {
            path: path.to_owned(),
            fault,
        }))
    }
}
