//! Wearing, and the stats that follow.

use overburden_inventory::{Command::*, Refusal, Stat, WornSlot::*};

use crate::player::*;

#[test]
fn wearing_from_a_full_bag_puts_the_old_piece_where_the_new_one_was() {
    let mut player = Player::with(&[("cap", 1)]);
    player.does(Quick(cell(0)));
    player.give("helmet", 1);
    player.give("shield", 24);
    player.does(Quick(cell(0)));
    assert_eq!(player.inventory.worn(Head), Some(&stack("helmet", 1)));
    assert!(player.bag().starts_with("cap, shield"));
    let full = player.refused(TakeOff {
        slot: Head,
        to: None,
    });
    assert_eq!(full, "Your bag is full: no room for helmet");
}

#[test]
fn gear_goes_only_on_its_own_slot() {
    let mut player = Player::with(&[("cap", 1), ("sword", 1)]);
    let wrong = player.refused(Wear {
        from: cell(0),
        slot: Some(Feet),
    });
    assert_eq!(wrong, "cap goes in the Head slot");
    assert_eq!(
        player.refused(Wear {
            from: cell(1),
            slot: None
        }),
        "sword cannot be worn"
    );
}

#[test]
fn taking_off_onto_a_cell_swaps_only_with_gear_for_that_slot() {
    let mut player = Player::with(&[("cap", 1), ("helmet", 1), ("shield", 1)]);
    let onto = |index| TakeOff {
        slot: Head,
        to: Some(cell(index)),
    };
    player.does(ToggleLock(cell(0)));
    player.does(Quick(cell(0)));
    assert_eq!(player.attempt(onto(2)), Err(Refusal::Occupied));
    player.does(onto(1));
    player.does(onto(3));
    assert_eq!(player.bag(), "-, cap!, shield, helmet");
    assert_eq!(player.attempt(onto(4)), Err(Refusal::Empty));
}

#[test]
fn a_slot_does_not_come_to_point_at_the_piece_that_was_taken_off() {
    let mut player = Player::with(&[("cap", 1), ("helmet", 1)]);
    player.does(Quick(cell(0)));
    player.assign(overburden_inventory::SlotTarget::Stack(cell(1)), 5);
    player.does(Quick(cell(1)));
    assert!(player.bar().ends_with('-'));
}

#[test]
fn stats_count_what_is_worn_or_wielded_at_its_quality() {
    let mut player = Player::with(&[("mythic sword", 1), ("poor cap", 1), ("shield", 1)]);
    let stats = |player: &Player| {
        let stats = player.inventory.stats(&player.data);
        (stats.attack, stats.defence, stats.health)
    };
    assert_eq!(stats(&player), (0, 0, 0));
    player.does(Quick(cell(1)));
    player.does(Select(slot(5)));
    assert_eq!(stats(&player), (30, 1, 5));
    player.assign(overburden_inventory::SlotTarget::Stack(cell(2)), 5);
    assert_eq!(
        stats(&player),
        (0, 1, 5),
        "a shield in the hand is not worn"
    );
}

#[test]
fn a_comparison_lists_stats_that_only_the_worn_piece_has_and_comes_true() {
    let mut player = Player::with(&[("cap", 1), ("helmet", 1)]);
    player.does(Quick(cell(0)));
    let lines = player.inventory.compare(&player.data, &stack("helmet", 1));
    let shown: Vec<_> = lines
        .iter()
        .map(|line| (line.stat, line.value, line.change))
        .collect();
    assert_eq!(shown, [(Stat::Defence, 6, 4), (Stat::Health, 0, -10)]);
    let before = player.inventory.stats(&player.data);
    player.does(Quick(cell(1)));
    let after = player.inventory.stats(&player.data);
    assert!(
        lines
            .iter()
            .all(|line| after.get(line.stat) - before.get(line.stat) == line.change)
    );
}

#[test]
fn a_weapon_is_compared_with_what_is_wielded_and_ore_with_nothing() {
    let mut player = Player::with(&[("sword", 1)]);
    player.does(Select(slot(5)));
    let compare = |name| player.inventory.compare(&player.data, &stack(name, 1));
    assert_eq!(compare("poor sword")[0].change, -5);
    assert_eq!(compare("coal"), []);
}
