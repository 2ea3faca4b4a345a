//! Holds the code and the English files to each other. The data crate checks that German has
//! every English key.

use std::{collections::BTreeSet, io};

use overburden_data::{
    Action, Data, Goods,
    text::{PSEUDO, Worded, Words, is_plain_english},
};
use overburden_inventory as inventory;
use overburden_inventory::Stack;
use overburden_sand::Point;
use strum::{IntoEnumIterator, VariantNames};

use crate::{
    play::{self, Event},
    save::{Damage, Fault, SaveError},
    settings::{Binding, Button, Conflict, Key, RebindRefusal, SettingsError, Unusable},
};

const FILES: [&str; 2] = [
    include_str!("../../../../data/text/en/game.ftl"),
    include_str!("../../../../data/text/en/keys.ftl"),
];

/// All the code that names a key of those files.
const CODE: [&str; 13] = [
    include_str!("../../../inventory/src/messages.rs"),
    include_str!("errors.rs"),
    include_str!("events.rs"),
    include_str!("goals.rs"),
    include_str!("keys.rs"),
    include_str!("refusals.rs"),
    include_str!("../../../data/src/guide/factory.rs"),
    include_str!("../../../data/src/guide/links.rs"),
    include_str!("../../../data/src/guide/mod.rs"),
    include_str!("../../../data/src/text/facts.rs"),
    include_str!("../../../data/src/text/labels.rs"),
    include_str!("../../../data/src/text/languages.rs"),
    include_str!("../../../data/src/text/translation.rs"),
];

fn built_in(language: &str) -> Words {
    let empty = tempfile::tempdir().unwrap();
    Words::load(&overburden_loader::DataFolder::open(empty.path()), language)
}

#[test]
fn the_code_asks_for_every_key_that_is_defined_and_for_no_other() {
    let is_key = |text: &&str| {
        let is_word =
            |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_lowercase());
        // These are made from the names of variants, and the data crate tests them.
        let is_made = ["action-", "category-", "pad-", "stat-", "worn-"]
            .iter()
            .any(|it| text.starts_with(it));
        text.contains('-') && text.split('-').all(is_word) && !is_made
    };
    let lines = FILES.iter().flat_map(|file| file.lines());
    let defined = lines.filter_map(|line| Some(line.split_once(" =")?.0));
    let refusals = play::Refusal::VARIANTS.iter().copied();
    let refusals = refusals.filter(|it| !["refusal-inventory", "refusal-trade"].contains(it));
    let asked = CODE.iter().flat_map(|code| code.split('"')).chain(refusals);
    let asked = asked.map(|key| match key {
        "refusal-not-unlockable" => "refusal-not-a-structure",
        _ => key,
    });
    assert_eq!(
        BTreeSet::from_iter(asked.filter(is_key)),
        BTreeSet::from_iter(defined.filter(is_key))
    );
}

/// One of each message that takes an argument. No name in them is English.
fn samples() -> Vec<Box<dyn Worded>> {
    use {inventory::Refusal as Bag, play::Refusal as World};
    let name = || "Ö".to_owned();
    let unknown = |id: &str| World::Unknown {
        kind: play::IdKind::Item,
        id: id.into(),
        guess: overburden_loader::guess(id, ["x7"]),
    };
    let mut all: Vec<Box<dyn Worded>> = vec![
        Box::new(World::TooHard {
            material: name(),
            tool: name(),
        }),
        Box::new(World::Unbreakable(name())),
        Box::new(World::OnlyFlows(name())),
        Box::new(World::Blocked(play::Obstacle::Bucket)),
        Box::new(World::HoldsGoods(name())),
        Box::new(World::HoldToPutIn {
            name: name(),
            goods: name(),
        }),
        Box::new(World::NotTaken {
            name: name(),
            goods: name(),
        }),
        Box::new(World::NoneToSpare(name())),
        Box::new(World::NoneLeft(name())),
        Box::new(World::NoSuchLevel { last: 3 }),
        Box::new(World::NotItsRecipe(name())),
        Box::new(unknown("x8")),
        Box::new(unknown("X7")),
        Box::new(Bag::WrongSlot {
            name: name(),
            belongs: name(),
        }),
        Box::new(overburden_inventory::Refusal::NotEnoughGold { short: 3 }),
        Box::new(RebindRefusal::TooMany),
        Box::new(Conflict {
            binding: Key::Space.into(),
            actions: [Action::Jump, Action::Slot3],
        }),
        Box::new(SettingsError::Unusable {
            path: name().into(),
            why: Unusable::Newer,
        }),
        Box::new(SettingsError::Unwritable {
            path: name().into(),
            cause: io::Error::other(name()),
        }),
    ];
    let named = [
        Bag::NotCollected,
        Bag::NotUnlocked,
        Bag::Placeholder,
        Bag::UnknownItem,
        Bag::NotListed,
        Bag::NotUnlockable,
        Bag::Locked,
        Bag::BagFull,
        Bag::AlreadyOwned,
        Bag::NotWearable,
    ];
    all.extend(named.map(|refusal| Box::new(refusal(name())) as _));
    let faults = [
        Fault::NotAFile,
        Fault::SavingStopped,
        Fault::Unwritable(io::Error::other(name())),
        Fault::Damaged(Damage::Checksum),
        Fault::Newer(2),
        Fault::TooLarge(9),
        Fault::OtherCampaign {
            saved: name(),
            playing: name(),
        },
        Fault::Damaged(Damage::Body(name())),
    ];
    all.extend(faults.map(|fault| {
        Box::new(SaveError {
            path: name().into(),
            fault,
        }) as _
    }));
    let bindings = Key::iter()
        .map(Binding::from)
        .chain(Button::iter().map(Binding::from));
    all.extend(bindings.map(|binding| Box::new(binding.with_ctrl(true)) as _));
    all
}

/// A message that lacks an argument would show as its key, which is plain English too.
#[test]
fn no_word_escapes_translation_and_no_argument_is_missing() {
    let (words, data, at) = (built_in(PSEUDO), Data::default(), Point::new(0.0, 0.0));
    let events = [
        Event::Inventory(inventory::Event::Unlocked("x".into())),
        Event::LostToolReturned("x".into()),
        Event::Rejected {
            material: "x".into(),
            wants: Goods::Item("y".into()),
            at,
        },
        Event::FilledEarly { first: 1 },
        Event::Died,
        Event::ChestLocked("x".into()),
        Event::SetAside(Stack::new("x".into(), 2, "y".into())),
        Event::EditedFarAway {
            is_undo: true,
            item: "x".into(),
            blocks: 30,
        },
        Event::Earned { gold: 2, at },
        Event::PickedUp {
            stack: Stack::new("x".into(), 2, "y".into()),
            at,
        },
    ];
    let events = events
        .iter()
        .map(|event| match event.notice(&data, &words) {
            Some(notice) => notice.text,
            None => event.floater(&data, &words).unwrap().text,
        });
    for text in samples().iter().map(|it| it.worded(&words)).chain(events) {
        assert!(!is_plain_english(&text), "{text}");
    }
}

#[test]
fn keys_have_their_german_names() {
    let (words, bindings) = (built_in("de"), crate::settings::Bindings::default());
    let labels = [Action::Talk, Action::Undo, Action::Use, Action::Slot1]
        .map(|action| bindings.of(action)[0].worded(&words));
    assert_eq!(labels, ["Leertaste", "Strg+Z", "Linksklick", "1"]);
}
