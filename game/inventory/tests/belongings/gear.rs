//! Wearing, and the stats that follow.

use overburden_inventory::{Command::*, Refusal, SlotTarget};

use crate::player::*;

#[test]
fn wearing_from_a_full_bag_puts_the_old_piece_where_the_new_one_was() {
    let mut player = Player::with(&[("cap", 1)]);
    player.does(Quick(cell(0)));
    player.give("crown", 1);
    player.give("buckler", 24);
    player.does(Quick(cell(0)));
    assert_eq!(
        player.inventory.worn(&"brow".into()),
        Some(&stack("crown", 1))
    );
    assert!(player.bag().starts_with("cap, buckler"));
    let full = player.refused(TakeOff {
        slot: "brow".into(),
        to: None,
    });
    assert_eq!(full, "Your bag is full: no room for crown");
}

#[test]
fn gear_goes_only_on_its_own_slot() {
    let mut player = Player::with(&[("cap", 1), ("sabre", 1)]);
    let wrong = player.refused(Wear {
        from: cell(0),
        slot: Some("heel".into()),
    });
    assert_eq!(wrong, "cap goes in the Brow slot");
    assert_eq!(
        player.refused(Wear {
            from: cell(1),
            slot: None
        }),
        "sabre cannot be worn"
    );
}

#[test]
fn taking_off_onto_a_cell_swaps_only_with_gear_for_that_slot() {
    let mut player = Player::with(&[("cap", 1), ("crown", 1), ("buckler", 1)]);
    let onto = |index| TakeOff {
        slot: "brow".into(),
        to: Some(cell(index)),
    };
    player.does(ToggleLock(cell(0)));
    player.does(Quick(cell(0)));
    assert_eq!(player.attempt(onto(2)), Err(Refusal::Occupied));
    player.does(onto(1));
    player.does(onto(3));
    assert_eq!(player.bag(), "-, cap!, buckler, crown");
    assert_eq!(player.attempt(onto(4)), Err(Refusal::Empty));
}

#[test]
fn a_slot_does_not_come_to_point_at_the_piece_that_was_taken_off() {
    let mut player = Player::with(&[("cap", 1), ("crown", 1)]);
    player.does(Quick(cell(0)));
    player.assign(SlotTarget::Stack(cell(1)), 5);
    player.does(Quick(cell(1)));
    assert!(player.bar().ends_with('-'));
}

#[test]
fn stats_count_what_is_worn_or_wielded_at_its_quality() {
    let mut player = Player::with(&[("royal sabre", 1), ("rusty cap", 1), ("buckler", 1)]);
    let stats = |player: &Player| {
        let stats = player.inventory.stats(&player.data);
        (stats.get("might"), stats.get("guard"), stats.get("vigour"))
    };
    assert_eq!(stats(&player), (0, 0, 0));
    player.does(Quick(cell(1)));
    player.does(Select(slot(5)));
    assert_eq!(stats(&player), (30, 1, 5));
    player.assign(SlotTarget::Stack(cell(2)), 5);
    assert_eq!(
        stats(&player),
        (0, 1, 5),
        "a buckler in the hand is not worn"
    );
}

#[test]
fn a_comparison_lists_stats_that_only_the_worn_piece_has_and_comes_true() {
    let mut player = Player::with(&[("cap", 1), ("crown", 1)]);
    player.does(Quick(cell(0)));
    let lines = player.inventory.compare(&files().items, &stack("crown", 1));
    let shown: Vec<_> = lines
        .iter()
        .map(|line| (line.stat.id.as_str(), line.value, line.change))
        .collect();
    assert_eq!(shown, [("guard", 6, 4), ("vigour", 0, -10)]);
    let before = player.inventory.stats(&player.data);
    player.does(Quick(cell(1)));
    let after = player.inventory.stats(&player.data);
    assert!(lines.iter().all(|line| after.get(line.stat.id.as_str())
        - before.get(line.stat.id.as_str())
        == line.change));
}

#[test]
fn a_weapon_is_compared_with_what_is_wielded_and_a_trinket_with_nothing() {
    let mut player = Player::with(&[("sabre", 1)]);
    player.does(Select(slot(5)));
    let compare = |name| player.inventory.compare(&player.data, &stack(name, 1));
    assert_eq!(compare("rusty sabre")[0].change, -5);
    assert_eq!(compare("salt"), []);
}
