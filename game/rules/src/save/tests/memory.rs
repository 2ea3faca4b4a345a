//! Saves with no disk behind them.

use overburden_loader::{Location, Memory, Writing};

use super::{load, test_scene::*, with_gold};
use crate::{
    save::{self, Autosaver, Fault, Found, Playing, SaveFile},
    scene::Role,
    test_data::test_data,
};

/// A save that has been written once for each sum of gold, in order.
fn saved(golds: &[u32]) -> Location {
    let path = Location::from(Memory::default()).join("saves/game.save");
    let mut file = SaveFile::open(&path).unwrap();
    for &gold in golds {
        assert!(file.write(&with_gold(gold)).unwrap().is_empty());
    }
    path
}

fn gold(path: &Location) -> u32 {
    load(path, &test_data()).game.inventory().gold()
}

/// The name and the gold of each save in the list, from the newest.
fn listed(path: &Location) -> Vec<String> {
    let all = save::list(&path.with_path("saves"), "", &[]).into_iter();
    let name = |path: &std::path::Path| path.file_name().unwrap().display().to_string();
    Vec::from_iter(
        all.map(|it| format!("{} {}", name(&it.path), it.summary.as_ref().unwrap().gold)),
    )
}

#[test]
fn a_game_is_saved_listed_and_loaded_and_the_save_before_it_is_kept() {
    let path = saved(&[1, 2, 3]);
    assert_eq!([gold(&path), gold(&path.with_suffix("previous"))], [3, 2]);
    assert_eq!(listed(&path), ["game.save 3"]);
    assert!(!Location::on_disk("saves").exists());
}

#[test]
fn a_game_that_was_not_loaded_is_moved_aside_and_can_be_chosen_again() {
    let (path, data) = (saved(&[1]), test_data());
    let mut saver = Autosaver::new(SaveFile::open(&path).unwrap(), &start(1));
    let moved = saver.save_and_wait(with_gold(2)).unwrap();
    assert_eq!(listed(&path), ["game.save 2", "game.save.game-1 1"]);
    let playing = Playing {
        data: &data,
        scene: scene(),
        mods: &[],
    };
    let earlier = saver.file().load_listed(&moved[0], playing).unwrap();
    assert_eq!(earlier.game.inventory().gold(), 1);
    assert_eq!(listed(&path), ["game.save 1", "game.save.game-2 2"]);
}

#[test]
fn a_damaged_save_is_protected_and_the_previous_one_offered() {
    let path = saved(&[1, 2]);
    path.write(b"rot", Writing::Own).unwrap();
    let mut file = SaveFile::open(&path).unwrap();
    let found = file.load(Playing {
        data: &test_data(),
        scene: scene(),
        mods: &[],
    });
    let Found::Unusable { previous, .. } = found else {
        panic!("the save was not refused");
    };
    assert_eq!(previous.unwrap().game.inventory().gold(), 1);
    let refusal = file.write(&with_gold(3)).unwrap_err();
    assert!(matches!(refusal.fault, Fault::Protected));
    file.set_aside().unwrap();
    assert_eq!(path.with_suffix("kept-1").read().unwrap(), b"rot");
}

#[test]
fn a_second_writer_is_kept_out_until_the_first_has_gone() {
    let path = saved(&[1]);
    let first = SaveFile::open(&path).unwrap();
    let second = SaveFile::open(&path.with_path("saves/../saves/game.save"));
    assert!(matches!(second.unwrap_err().fault, Fault::InUse));
    drop(first);
    assert_eq!(gold(&path), 1);
}

#[test]
fn a_game_whose_buckets_have_left_its_scene_is_not_listed_as_won() {
    let path = saved(&[1]);
    let had_no_bucket = || save::Summary::read(&path).unwrap().unwrap().had_no_bucket();
    assert!(!had_no_bucket());
    let (mut game, mut bare) = (start(1), scene().clone());
    bare.things.retain(|it| !matches!(it.role, Role::Bucket(_)));
    game.reload_scene(&bare);
    SaveFile::open(&path)
        .unwrap()
        .write(&save::Save::of(&game))
        .unwrap();
    assert!(had_no_bucket());
}
