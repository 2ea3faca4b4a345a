//! Saves of real games, on a real disk and in memory.

mod background;
mod continuing;
mod damage;
mod fixture;
#[cfg(unix)]
mod interruption;
mod memory;
mod old_formats;
mod other_games;
mod test_scene;

use std::{path::Path, sync::Arc};

use overburden_data::Data;
use overburden_loader::Location;

use super::{Fault, Found, Playing, Save, SaveFile, envelope::Envelope};
use crate::{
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
            .for_each(|&gold| _ = file.write(&with_gold(gold)).unwrap());
        saves
    }

    fn location(&self) -> Location {
        Location::on_disk(self.folder.path())
    }

    fn path(&self, suffix: &str) -> Location {
        self.location().join(format!("game.save{suffix}"))
    }

    fn bytes(&self, suffix: &str) -> Vec<u8> {
        std::fs::read(self.path(suffix)).unwrap()
    }

    fn open(&self) -> SaveFile {
        SaveFile::open(&self.path("")).unwrap()
    }

    /// The file, once a game has been loaded from it.
    fn continued(&self) -> SaveFile {
        let mut file = self.open();
        file.load(Playing {
            data: &test_data(),
            scene: test_scene::scene(),
            mods: &[],
        });
        file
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
fn load(path: &Location, data: &Arc<Data>) -> Save {
    match SaveFile::open(path).unwrap().load(Playing {
        data,
        scene: test_scene::scene(),
        mods: &[],
    }) {
        Found::Game(save) => *save,
        Found::Nothing => panic!("there is no save"),
        Found::Unusable { error, .. } => panic!("{error}"),
    }
}

/// The game as it comes back from a save, under this data.
fn reopened(game: &Game, data: &Arc<Data>) -> Game {
    opened(&Save::of(game).seal().unwrap(), data).unwrap().game
}

fn opened(envelope: &Envelope, data: &Arc<Data>) -> Result<Save, Fault> {
    let playing = Playing {
        data,
        scene: test_scene::scene(),
        mods: &[],
    };
    super::contents::decode::<Save>(envelope)?.resume(Path::new(""), playing)
}
