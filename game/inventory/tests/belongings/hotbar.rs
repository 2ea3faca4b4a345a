//! Selecting, equipping, rearranging and dropping from the hotbar.

use overburden_inventory::{Command::*, Direction, Equipped, Event, Part, Refusal, SlotTarget};

use crate::player::*;

fn builder() -> Player {
    Player::with(&[("lockpick", 1), ("ward", 1), ("snare", 1)])
}

#[test]
fn a_new_game_holds_the_fist_and_the_rest_is_grey() {
    let player = Player::new();
    assert_eq!(player.bar(), "fist (lockpick) (ward) (snare) -");
    assert_eq!(player.hand(), (1, "fist"));
    assert_eq!(
        (player.inventory.gold(), player.bag()),
        (100, String::new())
    );
}

#[test]
fn an_empty_grey_or_missing_slot_cannot_be_selected() {
    let mut player = Player::new();
    assert_eq!(
        player.refused(Select(slot(2))),
        "You have not collected the lockpick yet"
    );
    assert_eq!(
        player.refused(Select(slot(3))),
        "The ward is not unlocked yet"
    );
    assert_eq!(player.attempt(Select(slot(5))), Err(Refusal::Empty));
    assert_eq!(player.attempt(Select(slot(6))), Err(Refusal::NoSuchSlot));
}

#[test]
fn a_later_unlock_lights_the_slot_and_can_be_selected_and_assigned() {
    let mut player = Player::new();
    player.give("ward", 1);
    assert!(player.events.contains(&Event::Unlocked("ward".into())));
    assert!(player.events.contains(&Event::Changed(Part::Hotbar)));
    player.does(Select(slot(3)));
    assert!(player.inventory.is_placing(&player.data));
    player.assign(listed("ward"), 5);
    assert_eq!(player.bar(), "fist (lockpick) - (snare) ward");
}

#[test]
fn the_wheel_wraps_and_skips_empty_and_grey_slots() {
    let mut player = Player::with(&[("lockpick", 1), ("snare", 1)]);
    let mut turn = |step| {
        player.does(Cycle(step));
        player.hand().0
    };
    assert_eq!([Direction::Next; 4].map(&mut turn), [2, 4, 1, 2]);
    assert_eq!([Direction::Previous; 4].map(&mut turn), [1, 4, 2, 1]);
}

#[test]
fn the_wheel_with_nowhere_to_go_announces_nothing() {
    let mut player = Player::new();
    player.does(Cycle(Direction::Next));
    assert_eq!(player.events, []);
    player.does(ClearSlot(slot(1)));
    player.does(Cycle(Direction::Previous));
    assert_eq!((player.hand(), &player.events[..]), ((1, "fist"), &[][..]));
}

#[test]
fn each_change_of_what_is_equipped_is_exactly_one_event() {
    let mut player = builder();
    player.does(Select(slot(3)));
    assert_eq!(player.equip_events(), [("fist", "ward")]);
    player.does(Select(slot(3)));
    assert_eq!(player.events, []);
    player.does(Select(slot(2)));
    assert_eq!(player.equip_events(), [("ward", "lockpick")]);
    assert!(!player.inventory.is_placing(&player.data));
}

#[test]
fn leaving_placement_finds_the_last_tool_wherever_it_has_moved() {
    let mut player = builder();
    for command in [
        Select(slot(2)),
        Select(slot(3)),
        Select(slot(4)),
        SwapSlots(slot(2), slot(5)),
    ] {
        player.does(command);
    }
    player.does(LeavePlacement);
    assert_eq!(player.hand(), (5, "lockpick"));
    assert_eq!(player.attempt(LeavePlacement), Err(Refusal::NotPlacing));
}

#[test]
fn leaving_placement_falls_back_on_the_first_tool_and_then_bare_hands() {
    let mut player = builder();
    for command in [
        Select(slot(2)),
        Select(slot(3)),
        DropSlot(slot(2)),
        LeavePlacement,
    ] {
        player.does(command);
    }
    assert_eq!(player.hand(), (1, "fist"));
    for command in [Select(slot(3)), ClearSlot(slot(1)), LeavePlacement] {
        player.does(command);
    }
    assert_eq!(player.inventory.equipped(&player.data), Equipped::Hands);
    assert_eq!(player.inventory.highlighted(), None);
    player.does(Select(slot(3)));
    assert_eq!(player.hand(), (3, "ward"));
}

#[test]
fn a_swap_leaves_the_selection_on_its_number_and_changes_the_hand() {
    let mut player = builder();
    player.does(SwapSlots(slot(1), slot(3)));
    assert_eq!(player.bar(), "ward lockpick fist snare -");
    assert_eq!(player.hand(), (1, "ward"));
    assert_eq!(player.equip_events(), [("fist", "ward")]);
}

#[test]
fn a_selected_slot_that_empties_or_greys_stays_selected_with_bare_hands() {
    let mut player = Player::with(&[("lockpick", 1)]);
    player.does(Select(slot(2)));
    player.does(SwapSlots(slot(2), slot(5)));
    assert_eq!(player.hand(), (2, "fist"));
    player.does(SwapSlots(slot(3), slot(2)));
    assert_eq!(player.bar(), "fist (ward) - (snare) lockpick");
    assert_eq!(player.hand(), (2, "fist"));
}

#[test]
fn a_slot_onto_itself_changes_nothing() {
    let mut player = Player::new();
    player.does(SwapSlots(slot(1), slot(1)));
    assert_eq!(player.inventory, Player::new().inventory);
    assert_eq!(player.events, []);
}

#[test]
fn assigning_replaces_what_the_slot_pointed_at_and_loses_nothing() {
    let mut player = Player::with(&[("mead", 3), ("salt", 2)]);
    player.assign(SlotTarget::Stack(cell(1)), 5);
    assert_eq!(player.bar(), "fist (lockpick) (ward) (snare) salt*2");
    assert_eq!(player.bag(), "mead*3, salt*2");
    player.assign(SlotTarget::Stack(cell(1)), 2);
    assert_eq!(player.bar(), "fist salt*2 (ward) (snare) -");
}

#[test]
fn what_is_unavailable_cannot_be_assigned() {
    let mut player = Player::new();
    for target in [
        listed("lockpick"),
        listed("totem"),
        listed("salt"),
        SlotTarget::Stack(cell(0)),
    ] {
        player.refused(Assign {
            target,
            slot: Some(slot(5)),
        });
    }
}

#[test]
fn picking_an_unlock_selects_its_slot_or_makes_one_sparing_the_tools() {
    let mut player = builder();
    player.does(Equip("snare".into()));
    assert_eq!(player.hand(), (4, "snare"));
    player.refused(Equip("totem".into()));
    player.give("mead", 1);
    player.give("totem", 1);
    player.does(Select(slot(1)));
    player.does(Equip("totem".into()));
    assert_eq!(player.bar(), "fist lockpick ward totem mead");
    assert_eq!(player.equip_events(), [("fist", "totem")]);
}

#[test]
fn a_dropped_tool_is_no_longer_collected_until_it_is_picked_up() {
    let mut player = Player::with(&[("lockpick", 1)]);
    assert_eq!(player.does(DropSlot(slot(2))), Some(stack("lockpick", 1)));
    assert!(
        !player
            .inventory
            .is_available(&player.data, &"lockpick".into())
    );
    assert_eq!(player.bar(), "fist - (ward) (snare) -");
    player.give("lockpick", 1);
    assert_eq!(player.bar(), "fist lockpick (ward) (snare) -");
}

#[test]
fn the_fist_an_unlock_and_a_grey_item_only_leave_their_slots() {
    let mut player = Player::with(&[("ward", 1)]);
    for number in 1..=4 {
        assert_eq!(player.does(DropSlot(slot(number))), None);
    }
    assert_eq!(player.bar(), "- - - - -");
    for id in ["fist", "ward"] {
        assert!(player.inventory.is_available(&player.data, &id.into()));
    }
}

#[test]
fn dropping_a_slot_drops_its_whole_stack_and_empties_it_despite_a_spare() {
    let mut player = Player::with(&[("mead", 120)]);
    assert_eq!(player.does(DropSlot(slot(5))), Some(stack("mead", 99)));
    assert_eq!(player.bag(), "-, mead*21");
    assert_eq!(player.bar(), "fist (lockpick) (ward) (snare) -");
}

#[test]
fn a_locked_stack_refuses_to_be_dropped_and_keeps_its_slot() {
    let mut player = Player::with(&[("mead", 2)]);
    player.does(ToggleLock(cell(0)));
    assert_eq!(player.refused(DropSlot(slot(5))), "mead is locked");
    assert_eq!(player.refused(DropStack(cell(0))), "mead is locked");
    player.does(ToggleLock(cell(0)));
    assert_eq!(player.does(DropStack(cell(0))), Some(stack("mead", 2)));
}

#[test]
fn a_used_up_stack_gives_its_slot_to_another_of_the_item_and_then_empties_it() {
    let mut player = Player::with(&[("mead", 2)]);
    player.does(Split {
        from: cell(0),
        to: cell(7),
    });
    player.does(Select(slot(5)));
    let mut drink = || {
        let drunk = player.inventory.use_up_equipped(&player.data);
        (
            drunk.is_some(),
            player.inventory.slot_of(&SlotTarget::Stack(cell(7))),
        )
    };
    assert_eq!(
        [(); 3].map(|()| drink()),
        [(true, Some(slot(5))), (true, None), (false, None)]
    );
    assert_eq!(player.hand(), (5, "fist"));
}

#[test]
fn a_used_up_stack_does_not_take_one_that_has_its_own_slot() {
    let mut player = Player::with(&[("mead", 100)]);
    player.assign(SlotTarget::Stack(cell(1)), 1);
    player.inventory.use_up_equipped(&player.data);
    assert_eq!(player.bar(), "- (lockpick) (ward) (snare) mead*99");
}
