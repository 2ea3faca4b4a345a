//! The autosaver.

use std::{fs, sync::Arc, thread};

use overburden_data::Data;

use super::{SaveFolder, test_scene::*, with_gold};
use crate::{
    save::{Autosaver, Save, SaveError},
    test_data::test_data,
};

fn outcome(saver: &mut Autosaver) -> Result<(), SaveError> {
    loop {
        match saver.poll() {
            Some(outcome) => return outcome.map(drop),
            None => thread::yield_now(),
        }
    }
}

#[test]
fn saves_land_in_order_and_dropping_waits_for_them() {
    let saves = SaveFolder::new();
    let mut saver = Autosaver::new(saves.open(), &start(1));
    (1..=3).for_each(|gold| saver.save(with_gold(gold)));
    drop(saver);
    assert_eq!([saves.gold(""), saves.gold(".previous")], [3, 2]);
}

#[test]
fn it_is_due_after_the_datas_seconds_of_play_since_the_last_save() {
    let (saves, mut game) = (SaveFolder::new(), start(1));
    let mut data = Data::clone(&test_data());
    data.tuning.autosave_seconds = 1;
    game.set_data(Arc::new(data)).unwrap();
    let mut saver = Autosaver::new(saves.open(), &game);
    let mut saved_at = Vec::new();
    for _ in 0..150 {
        game.tick(&Default::default());
        if saver.is_due(&game) {
            saver.save(Save::of(&game));
            outcome(&mut saver).unwrap();
            saved_at.push(game.ticks());
        }
    }
    assert_eq!(saved_at, [60, 120]);
}

#[test]
fn a_failed_write_is_reported_once_and_the_next_one_can_succeed() {
    let saves = SaveFolder::with(&[1]);
    let before = saves.bytes("");
    let mut saver = Autosaver::new(saves.continued(), &start(1));
    fs::create_dir(saves.path(".previous.draft")).unwrap();
    saver.save(with_gold(2));
    let message = outcome(&mut saver).unwrap_err().to_string();
    assert!(
        message.contains("game.save could not be written"),
        "{message}"
    );
    assert!(saver.poll().is_none());
    assert_eq!(saves.bytes(""), before);
    fs::remove_dir(saves.path(".previous.draft")).unwrap();
    saver.save_and_wait(with_gold(3)).unwrap();
    drop(saver);
    assert_eq!(saves.gold(""), 3);
}
