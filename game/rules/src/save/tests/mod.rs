//! Saves of real games, on a real disk.

mod background;
mod continuing;
mod damage;
mod fixture;
#[cfg(unix)]
mod interruption;
mod test_scene;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Found, Save, SaveFile};
use crate::{
    data::Data,
    play::{Command, Game},
    test_data::test_data,
};

/// A folder for one save.
struct SaveFolder {
    folder: tempfile::TempDir,
}

impl SaveFolder {
    fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
        }
    }

    /// A folder in which a game has been saved once for each sum of gold, in order.
    fn with(golds: &[u32]) -> Self {
        let saves = Self::new();
        let mut file = saves.open();
        golds
            .iter()
            .for_each(|&gold| file.write(&with_gold(gold)).unwrap());
        saves
    }

    fn path(&self, suffix: &str) -> PathBuf {
        self.folder.path().join(format!("game.save{suffix}"))
    }

    fn bytes(&self, suffix: &str) -> Vec<u8> {
        std::fs::read(self.path(suffix)).unwrap()
    }

    fn open(&self) -> SaveFile {
        SaveFile::open(&self.path("")).unwrap()
    }

    fn gold(&self, suffix: &str) -> u32 {
        load(&self.path(suffix), &test_data())
            .game
            .inventory()
            .gold()
    }
}

/// A new game that can be told from others by its gold.
fn with_gold(gold: u32) -> Save {
    let mut game = test_scene::start(1);
    game.apply(Command::SetGold(gold)).unwrap();
    Save::of(&game)
}

#[track_caller]
fn load(path: &Path, data: &Arc<Data>) -> Save {
    match SaveFile::open(path)
        .unwrap()
        .load(data, test_scene::scene())
    {
        Found::Game(save) => *save,
        Found::Nothing => panic!("there is no save"),
        Found::Unusable { error, .. } => panic!("{error}"),
    }
}

/// The game as it comes back from a save, under this data.
fn reopened(game: &Game, data: &Arc<Data>) -> Game {
    Save::open(&Save::of(game).seal().unwrap(), data, test_scene::scene())
        .unwrap()
        .game
}
