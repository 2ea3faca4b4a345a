//! What the world gives and takes.

use overburden_inventory::{Command::*, Event, Inventory, KitEntry};

use crate::player::*;

#[test]
fn a_pickup_tops_up_before_it_takes_a_cell() {
    let mut player = Player::with(&[("coal", 90)]);
    player.drag(0, 2);
    player.give("coal", 10);
    assert_eq!(player.bag(), "coal, -, coal*99");
}

#[test]
fn what_does_not_fit_is_handed_back_with_a_reason() {
    let mut player = Player::with(&[("cap", 24), ("coal", 90)]);
    assert_eq!(player.give("coal", 20), 11);
    assert!(player.events.contains(&Event::Collected(stack("coal", 9))));
    assert_eq!((player.give("gel", 3), &player.events[..]), (3, &[][..]));
    let reason = player.inventory.no_room_for(&player.data, &stack("gel", 3));
    assert_eq!(reason.to_string(), "Your bag is full: no room for gel");
}

#[test]
fn giving_none_or_billions_is_no_trouble() {
    let mut player = Player::new();
    assert_eq!((player.give("coal", 0), player.bag()), (0, String::new()));
    assert_eq!(player.give("coal", u32::MAX), u32::MAX - 25 * 99);
}

#[test]
fn a_second_tool_of_a_kind_stays_on_the_ground() {
    let mut player = Player::new();
    assert_eq!(player.give("shovel", 2), 1);
    assert_eq!(player.give("grabber", 1), 1);
    assert_eq!(player.bag(), "");
}

#[test]
fn only_what_is_used_from_the_hand_takes_an_empty_slot_and_the_selection_stays() {
    for id in ["wall", "sword", "pick", "potion"] {
        let player = Player::with(&[(id, 1)]);
        assert!(player.bar().ends_with(id), "{id}");
        assert_eq!(player.hand(), (1, "grabber"));
    }
    for id in ["cap", "shield", "coal", "ingot", "gel", "shovel"] {
        assert!(Player::with(&[(id, 1)]).bar().ends_with('-'), "{id}");
    }
}

#[test]
fn more_of_the_same_is_not_new() {
    let mut player = Player::new();
    player.does(ClearSlot(slot(2)));
    player.give("potion", 99);
    player.give("potion", 1);
    assert_eq!(player.bar(), "grabber potion*99 (belt) (lift) -");
    player.does(ClearSlot(slot(2)));
    player.give("potion", 1);
    assert_eq!(player.bar(), "grabber - (belt) (lift) -");
}

#[test]
fn what_is_not_gear_is_always_plain() {
    assert_eq!(
        Player::with(&[("coal", 1), ("mythic coal", 1)]).bag(),
        "coal*2"
    );
}

#[test]
fn unlocking_all_reaches_every_structure_and_nothing_else() {
    let Player {
        data,
        mut inventory,
        ..
    } = Player::new();
    inventory.unlock_all(&data);
    let unlocked: Vec<_> = inventory.unlocks().iter().map(|id| id.as_str()).collect();
    assert_eq!(unlocked, ["belt", "lift", "wall"]);
    inventory.unlock(&data, &"belt".into()).unwrap();
    inventory.take_events();
    assert_eq!(inventory.unlock(&data, &"belt".into()), Ok(()));
    assert!(inventory.unlock(&data, &"shovel".into()).is_err());
    assert!(inventory.unlock(&data, &"nothing".into()).is_err());
    assert_eq!(inventory.take_events(), []);
}

#[test]
fn a_machine_takes_no_locked_stack() {
    let mut player = Player::with(&[("coal", 205)]);
    player.does(ToggleLock(cell(0)));
    let coal = "coal".into();
    assert_eq!(player.inventory.takeable(&player.data, &coal), 106);
    assert_eq!(player.inventory.take(&player.data, &coal, 10), 10);
    assert_eq!(player.bag(), "coal*99!, coal*96");
    assert_eq!(player.inventory.take(&player.data, &coal, 500), 96);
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
    let loadout = &mut player.data.loadouts[0];
    let kit = |id: &str, count| KitEntry {
        item: id.into(),
        count,
        quality: None,
    };
    loadout.kit = vec![
        kit("shovel", 1),
        kit("sword", 1),
        kit("potion", 3),
        kit("belt", 1),
    ];
    loadout.layout = layout("- potion shovel belt");
    loadout.selected = 3;
    player.inventory = Inventory::new(&player.data, "hotbar.ron");
    assert_eq!(player.bar(), "- potion*3 shovel belt");
    assert_eq!(
        (player.hand(), player.bag().as_str()),
        ((3, "shovel"), "sword, potion*3")
    );
    assert_eq!(player.inventory.take_events(), []);
}
