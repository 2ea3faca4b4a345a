//! Moving, merging, splitting and sorting.

use overburden_inventory::{Command::*, Refusal, SlotTarget};

use crate::player::*;

#[test]
fn a_drag_moves_or_swaps_and_the_slot_follows_its_stack() {
    let mut player = Player::with(&[("mead", 3), ("salt", 5)]);
    player.does(Select(slot(5)));
    player.drag(0, 2);
    assert_eq!(player.bag(), "-, salt*5, mead*3");
    player.drag(1, 2);
    assert_eq!(player.bag(), "-, mead*3, salt*5");
    assert_eq!(
        (player.hand(), player.equip_events()),
        ((5, "mead"), vec![])
    );
}

#[test]
fn a_drag_onto_its_own_cell_changes_nothing() {
    let mut player = Player::with(&[("salt", 5)]);
    player.drag(0, 0);
    player.does(Split {
        from: cell(0),
        to: cell(0),
    });
    assert_eq!(
        (player.bag().as_str(), &player.events[..]),
        ("salt*5", &[][..])
    );
}

#[test]
fn a_drag_onto_a_full_stack_swaps_and_a_merge_leaves_what_does_not_fit() {
    let mut player = Player::with(&[("salt", 130)]);
    player.drag(1, 0);
    assert_eq!(player.bag(), "salt*31, salt*99");
    player.drag(1, 0);
    assert_eq!(player.bag(), "salt*99, salt*31");
}

#[test]
fn different_qualities_never_merge() {
    let mut player = Player::new();
    player.reload(|it| edit_item(&mut it.data, "sabre", |sabre| sabre.stack = 5));
    player.give("sabre", 1);
    player.give("royal sabre", 1);
    player.drag(0, 1);
    assert_eq!(player.bag(), "royal sabre, sabre");
}

#[test]
fn a_slot_follows_its_stack_into_a_merge_and_the_selected_one_wins() {
    let mut player = Player::with(&[("mead", 4)]);
    player.does(Split {
        from: cell(0),
        to: cell(1),
    });
    player.assign(SlotTarget::Stack(cell(1)), 2);
    player.does(Select(slot(5)));
    player.drag(0, 1);
    assert_eq!(player.bar(), "fist - (ward) (snare) mead*4");
}

#[test]
fn a_split_takes_the_larger_half_and_never_lands_on_something_else() {
    let mut player = Player::with(&[("salt", 7), ("moss", 1)]);
    player.does(Split {
        from: cell(0),
        to: cell(2),
    });
    assert_eq!(player.bag(), "salt*3, moss, salt*4");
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
    assert_eq!(player.bag(), "salt, -, salt*6, moss");
}

#[test]
fn splitting_and_merging_never_take_a_lock_off() {
    let mut player = Player::with(&[("salt", 8)]);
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
    assert_eq!(player.bag(), "-, salt*6!, salt*2!");
}

#[test]
fn sorting_orders_merges_and_keeps_slots_and_locks() {
    let things = [
        ("moss", 1),
        ("salt", 20),
        ("rusty sabre", 1),
        ("royal sabre", 1),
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
        "royal sabre, rusty sabre, cap, salt*5!, salt*15, moss"
    );
    assert_eq!(
        player.inventory.slot_of(&SlotTarget::Stack(cell(1))),
        Some(slot(5))
    );
    let once = player.inventory.clone();
    player.does(Sort);
    assert_eq!(player.inventory, once);
}

#[test]
fn shift_click_puts_what_is_not_worn_on_the_hotbar_once() {
    let mut player = Player::with(&[("salt", 2), ("moss", 1)]);
    player.does(Quick(cell(0)));
    player.does(Quick(cell(0)));
    assert_eq!(player.bar(), "fist (lockpick) (ward) (snare) salt*2");
    assert_eq!(player.refused(Quick(cell(1))), "The hotbar is full");
}
