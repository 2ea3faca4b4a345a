//! Saves that cannot be used are named, kept, and stood in for by the previous one.

use std::fs;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{SaveFolder, opened, test_scene::*, with_gold};
use crate::{
    save::{Fault, Found, Playing, Save, SaveError, SaveFile, envelope::Envelope},
    scene::SceneLayout,
    test_data::test_data,
};

/// The error, and the gold of the previous save if that is offered.
#[track_caller]
fn unusable(file: &mut SaveFile, scene: &SceneLayout) -> (SaveError, Option<u32>) {
    match file.load(Playing {
        data: &test_data(),
        scene,
        mods: &[],
    }) {
        Found::Unusable { error, previous } => {
            (error, previous.map(|it| it.game.inventory().gold()))
        }
        _ => panic!("the save was not refused"),
    }
}

#[test]
fn no_save_is_no_error_and_each_save_keeps_the_one_before() {
    assert!(matches!(
        SaveFolder::new().open().load(Playing {
            data: &test_data(),
            scene: scene(),
            mods: &[]
        }),
        Found::Nothing
    ));
    let saves = SaveFolder::with(&[1, 2, 3]);
    assert_eq!([saves.gold(""), saves.gold(".previous")], [3, 2]);
}

#[test]
fn a_cut_or_flipped_save_is_named_and_the_previous_one_offered() {
    let saves = SaveFolder::with(&[1, 2]);
    let whole = saves.bytes("");
    for at in (0..whole.len()).step_by(whole.len() / 20) {
        let mut flipped = whole.clone();
        flipped[at] ^= 0x10;
        for bytes in [&whole[..at], &flipped] {
            fs::write(saves.path(""), bytes).unwrap();
            let (error, previous) = unusable(&mut saves.open(), scene());
            assert!(
                error.to_string().contains("game.save is damaged"),
                "{error}"
            );
            assert_eq!(previous, Some(1));
        }
    }
}

#[test]
fn a_damaged_save_is_not_overwritten_but_can_be_set_aside() {
    let saves = SaveFolder::with(&[1, 2]);
    fs::write(saves.path(""), "my notes").unwrap();
    let mut file = saves.open();
    unusable(&mut file, scene());
    assert!(matches!(
        file.write(&with_gold(3)).unwrap_err().fault,
        Fault::Protected
    ));
    assert_eq!(saves.bytes(""), b"my notes");
    assert!(file.set_aside().unwrap()[0].ends_with("game.save.kept-1"));
    file.write(&with_gold(3)).unwrap();
    drop(file);
    assert_eq!(saves.bytes(".kept-1"), b"my notes");
    assert_eq!([saves.gold(""), saves.gold(".game-1")], [3, 1]);
}

#[test]
fn with_both_damaged_none_is_offered_and_both_are_kept() {
    let saves = SaveFolder::new();
    for suffix in ["", ".previous"] {
        fs::write(saves.path(suffix), "").unwrap();
    }
    let mut file = saves.open();
    assert_eq!(unusable(&mut file, scene()).1, None);
    assert_eq!(file.set_aside().unwrap().len(), 2);
}

#[test]
fn a_save_that_goes_bad_during_play_is_kept_and_does_not_displace_the_previous_one() {
    let saves = SaveFolder::with(&[1, 2]);
    let mut file = saves.continued();
    fs::write(saves.path(""), "rot").unwrap();
    file.write(&with_gold(3)).unwrap();
    drop(file);
    assert_eq!([saves.gold(""), saves.gold(".previous")], [3, 1]);
    assert_eq!(saves.bytes(".kept-1"), b"rot");
}

#[test]
fn a_save_of_another_scene_is_refused_and_protected() {
    let saves = SaveFolder::with(&[1]);
    let mut file = saves.open();
    let (error, _) = unusable(
        &mut file,
        &SceneLayout {
            campaign: None,
            name: "cave.rgs".into(),
            ..scene().clone()
        },
    );
    assert!(
        error
            .to_string()
            .ends_with("is a game of saved.rgs, not of cave.rgs")
    );
    assert!(file.write(&with_gold(2)).is_err());
}

#[test]
fn a_second_copy_is_kept_out_until_the_first_has_gone() {
    let saves = SaveFolder::with(&[1]);
    let first = saves.open();
    assert!(matches!(
        SaveFile::open(&saves.path("")).unwrap_err().fault,
        Fault::InUse
    ));
    drop(first);
    assert_eq!(saves.gold(""), 1);
}

#[test]
fn a_folder_is_no_save() {
    assert!(SaveFile::open(&SaveFolder::new().location()).is_err());
}

#[cfg(unix)]
#[test]
fn a_link_to_a_save_shares_its_lock_and_stays_a_link() {
    let saves = SaveFolder::with(&[1]);
    std::os::unix::fs::symlink(saves.path(""), saves.path("-link")).unwrap();
    let mut linked = SaveFile::open(&saves.path("-link")).unwrap();
    assert!(SaveFile::open(&saves.path("")).is_err());
    linked.write(&with_gold(2)).unwrap();
    drop(linked);
    assert_eq!([saves.gold(""), saves.gold("-link")], [2, 2]);
}

#[test]
fn nonsense_under_good_checksums_loads_or_is_refused_without_a_panic() {
    let body = Save::of(&played(3, 120)).seal().unwrap().body().unwrap();
    // Most of the body is runs of cells, where a changed byte would test nothing.
    let places: Vec<_> = (1..body.len())
        .filter(|&at| body[at] != body[at - 1])
        .collect();
    let (mut rng, mut refused) = (Pcg32::seed_from_u64(1), 0);
    for _ in 0..400 {
        let mut body = body.clone();
        body[places[rng.gen_range(0..places.len())]] = rng.r#gen();
        match opened(&Envelope::seal(&body).unwrap(), &test_data()) {
            Ok(mut save) => save.game.tick(&Default::default()),
            Err(_) => refused += 1,
        }
    }
    assert!((1..400).contains(&refused));
}

#[test]
fn a_body_that_claims_billions_of_entries_or_nests_without_end_is_refused() {
    let billions = b"\x81\xa5extra\xdd\xff\xff\xff\xff".to_vec();
    let endless = [&b"\x81\xa5extra"[..], &[0x91; 100_000]].concat();
    for body in [billions, endless] {
        let outcome = opened(&Envelope::seal(&body).unwrap(), &test_data());
        assert!(matches!(outcome, Err(Fault::Damaged(_))));
    }
}
