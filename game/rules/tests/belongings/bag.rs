//! Moving, merging, splitting and sorting.

use overburden_inventory::{Command::*, Refusal, SlotTarget};

use crate::player::*;

#[test]
fn a_drag_moves_or_swaps_and_the_slot_follows_its_stack() {
    let mut player = Player::with(&[("potion", 3), ("coal", 5)]);
    player.does(Select(slot(5)));
    player.drag(0, 2);
    assert_eq!(player.bag(), "-, coal*5, potion*3");
    player.drag(1, 2);
    assert_eq!(player.bag(), "-, potion*3, coal*5");
    assert_eq!(
        (player.hand(), player.equip_events()),
        ((5, "potion"), vec![])
    );
}

#[test]
fn a_drag_onto_its_own_cell_changes_nothing() {
    let mut player = Player::with(&[("coal", 5)]);
    player.drag(0, 0);
    player.does(Split {
        from: cell(0),
        to: cell(0),
    });
    assert_eq!(
        (player.bag().as_str(), &player.events[..]),
        ("coal*5", &[][..])
    );
}

#[test]
fn a_drag_onto_a_full_stack_swaps_and_a_merge_leaves_what_does_not_fit() {
    let mut player = Player::with(&[("coal", 130)]);
    player.drag(1, 0);
    assert_eq!(player.bag(), "coal*31, coal*99");
    player.drag(1, 0);
    assert_eq!(player.bag(), "coal*99, coal*31");
}

#[test]
fn different_qualities_never_merge() {
    let mut player = Player::new();
    player.reload(|data| edit_item(data, "sword", |sword| sword.stack = 5));
    player.give("sword", 1);
    player.give("mythic sword", 1);
    player.drag(0, 1);
    assert_eq!(player.bag(), "mythic sword, sword");
}

#[test]
fn a_slot_follows_its_stack_into_a_merge_and_the_selected_one_wins() {
    let mut player = Player::with(&[("potion", 4)]);
    player.does(Split {
        from: cell(0),
        to: cell(1),
    });
    player.assign(Target::Stack(cell(1)), 2);
    player.does(Select(slot(5)));
    player.drag(0, 1);
    assert_eq!(player.bar(), "grabber - (belt) (lift) potion*4");
}

#[test]
fn a_split_takes_the_larger_half_and_never_lands_on_something_else() {
    let mut player = Player::with(&[("coal", 7), ("gel", 1)]);
    player.does(Split {
        from: cell(0),
        to: cell(2),
    });
    assert_eq!(player.bag(), "coal*3, gel, coal*4");
    assert_eq!(
        player.attempt(Split {
            from: cell(0),
            to: cell(1)
        }),
        Err(Refusal::Occupied)
    );
    player.does(Split {
        from: cell(0),
        to: cell(2),
    });
    player.does(Split {
        from: cell(1),
        to: cell(3),
    });
    assert_eq!(player.bag(), "coal, -, coal*6, gel");
}

#[test]
fn splitting_and_merging_never_take_a_lock_off() {
    let mut player = Player::with(&[("coal", 8)]);
    player.does(Split {
        from: cell(0),
        to: cell(1),
    });
    player.does(ToggleLock(cell(0)));
    player.does(Split {
        from: cell(0),
        to: cell(2),
    });
    player.drag(0, 1);
    assert_eq!(player.bag(), "-, coal*6!, coal*2!");
}

#[test]
fn sorting_orders_merges_and_keeps_slots_and_locks() {
    let things = [
        ("gel", 1),
        ("coal", 20),
        ("poor sword", 1),
        ("mythic sword", 1),
        ("cap", 1),
    ];
    let mut player = Player::with(&things);
    player.does(Split {
        from: cell(1),
        to: cell(9),
    });
    player.does(Split {
        from: cell(1),
        to: cell(20),
    });
    player.does(ToggleLock(cell(20)));
    player.does(Sort);
    assert_eq!(
        player.bag(),
        "mythic sword, poor sword, cap, coal*5!, coal*15, gel"
    );
    assert_eq!(
        player.inventory.slot_of(&Target::Stack(cell(1))),
        Some(slot(5))
    );
    let once = player.inventory.clone();
    player.does(Sort);
    assert_eq!(player.inventory, once);
}

#[test]
fn shift_click_puts_what_is_not_worn_on_the_hotbar_once() {
    let mut player = Player::with(&[("coal", 2), ("gel", 1)]);
    player.does(Quick(cell(0)));
    player.does(Quick(cell(0)));
    assert_eq!(player.bar(), "grabber (shovel) (belt) (lift) coal*2");
    assert_eq!(player.refused(Quick(cell(1))), "The hotbar is full");
}
