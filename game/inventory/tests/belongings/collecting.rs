//! What the world gives and takes.

use overburden_inventory::{Command::*, Event, Inventory, KitEntry};

use crate::player::*;

#[test]
fn a_pickup_tops_up_before_it_takes_a_cell() {
    let mut player = Player::with(&[("salt", 90)]);
    player.drag(0, 2);
    player.give("salt", 10);
    assert_eq!(player.bag(), "salt, -, salt*99");
}

#[test]
fn what_does_not_fit_is_handed_back_with_a_reason() {
    let mut player = Player::with(&[("cap", 24), ("salt", 90)]);
    assert_eq!(player.give("salt", 20), 11);
    assert!(player.events.contains(&Event::Collected(stack("salt", 9))));
    assert_eq!((player.give("moss", 3), &player.events[..]), (3, &[][..]));
    let reason = player
        .inventory
        .no_room_for(&player.data, &stack("moss", 3));
    assert_eq!(reason.to_string(), "Your bag is full: no room for moss");
}

#[test]
fn giving_none_or_billions_is_no_trouble() {
    let mut player = Player::new();
    assert_eq!((player.give("salt", 0), player.bag()), (0, String::new()));
    assert_eq!(player.give("salt", u32::MAX), u32::MAX - 25 * 99);
}

#[test]
fn a_second_tool_of_a_kind_stays_on_the_ground() {
    let mut player = Player::new();
    assert_eq!(player.give("lockpick", 2), 1);
    assert_eq!(player.give("fist", 1), 1);
    assert_eq!(player.bag(), "");
}

#[test]
fn only_what_is_used_from_the_hand_takes_an_empty_slot_and_the_selection_stays() {
    for id in ["totem", "sabre", "bow", "mead"] {
        let player = Player::with(&[(id, 1)]);
        assert!(player.bar().ends_with(id), "{id}");
        assert_eq!(player.hand(), (1, "fist"));
    }
    for id in ["cap", "buckler", "salt", "amber", "moss", "lockpick"] {
        assert!(Player::with(&[(id, 1)]).bar().ends_with('-'), "{id}");
    }
}

#[test]
fn more_of_the_same_is_not_new() {
    let mut player = Player::new();
    player.does(ClearSlot(slot(2)));
    player.give("mead", 99);
    player.give("mead", 1);
    assert_eq!(player.bar(), "fist mead*99 (ward) (snare) -");
    player.does(ClearSlot(slot(2)));
    player.give("mead", 1);
    assert_eq!(player.bar(), "fist - (ward) (snare) -");
}

#[test]
fn what_is_not_gear_is_always_plain() {
    assert_eq!(
        Player::with(&[("salt", 1), ("royal salt", 1)]).bag(),
        "salt*2"
    );
}

#[test]
fn unlocking_all_reaches_every_unlock_and_nothing_else() {
    let Player {
        data,
        mut inventory,
        ..
    } = Player::new();
    inventory.unlock_all(&data);
    let unlocked: Vec<_> = inventory.unlocks().iter().map(|id| id.as_str()).collect();
    assert_eq!(unlocked, ["snare", "totem", "ward"]);
    inventory.unlock(&data, &"ward".into()).unwrap();
    inventory.take_events();
    assert_eq!(inventory.unlock(&data, &"ward".into()), Ok(()));
    assert!(inventory.unlock(&data, &"lockpick".into()).is_err());
    assert!(inventory.unlock(&data, &"nothing".into()).is_err());
    assert_eq!(inventory.take_events(), []);
}

#[test]
fn taking_leaves_a_locked_stack_alone() {
    let mut player = Player::with(&[("salt", 205)]);
    player.does(ToggleLock(cell(0)));
    let salt = "salt".into();
    assert_eq!(player.inventory.takeable(&player.data, &salt), 106);
    assert_eq!(player.inventory.take(&player.data, &salt, 10), 10);
    assert_eq!(player.bag(), "salt*99!, salt*96");
    assert_eq!(player.inventory.take(&player.data, &salt, 500), 96);
}

#[test]
fn gold_stops_at_the_cap() {
    let Player {
        data,
        mut inventory,
        ..
    } = Player::new();
    assert_eq!(inventory.add_gold(&data, u32::MAX), 999_999_899);
    inventory.set_gold(&data, u32::MAX);
    assert_eq!(inventory.gold(), 999_999_999);
}

#[test]
fn the_kit_is_owned_from_the_start_and_the_layout_alone_fills_the_bar() {
    let mut player = Player::new();
    let loadout = &mut player.loadout;
    let kit = |id: &str, count| KitEntry {
        item: id.into(),
        count,
        quality: None,
    };
    loadout.kit = vec![
        kit("lockpick", 1),
        kit("sabre", 1),
        kit("mead", 3),
        kit("ward", 1),
    ];
    loadout.layout = layout("- mead lockpick ward");
    loadout.selected = 3;
    player.inventory = Inventory::new(&player.data, &player.loadout);
    assert_eq!(player.bar(), "- mead*3 lockpick ward");
    assert_eq!(
        (player.hand(), player.bag().as_str()),
        ((3, "lockpick"), "sabre, mead*3")
    );
    assert_eq!(player.inventory.take_events(), []);
}
