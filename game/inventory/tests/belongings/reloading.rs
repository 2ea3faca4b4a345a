//! New data never costs the player anything.

use overburden_inventory::{Amount, Command::*, Trade};

use crate::player::*;

#[test]
fn a_stack_whose_item_has_gone_is_inert_and_comes_back_with_it() {
    let mut player = Player::with(&[("mead", 3)]);
    player.stock(&[("mead", 2)]);
    player.does(Select(slot(5)));
    let before = (player.data.clone(), player.inventory.clone());
    player.reload(|it| {
        edit(&mut it.data.items, |items| {
            items.retain(|item| item.id != "mead")
        })
    });
    assert!(player.bar().ends_with("(mead)"));
    assert_eq!(player.equip_events(), [("mead", "fist")]);
    assert_eq!(player.inventory.use_up_equipped(&player.data), None);
    assert!(
        player
            .refused(Quick(cell(0)))
            .contains("kept until it comes back")
    );
    assert!(player.trade(Trade::Sell(cell(0), Amount::One)).is_err());
    assert!(player.trade(Trade::Buy(shelf(0), Amount::One)).is_err());
    player.reload(|it| it.data = before.0);
    assert_eq!((&player.inventory, player.hand()), (&before.1, (5, "mead")));
}

#[test]
fn worn_gear_whose_quality_has_gone_does_nothing_and_can_be_taken_off() {
    let mut player = Player::with(&[("royal cap", 1), ("salt", 1)]);
    player.does(Quick(cell(0)));
    player.reload(|it| edit(&mut it.data.qualities, |qualities| qualities.truncate(2)));
    assert_eq!(player.inventory.stats(&player.data), Default::default());
    player.does(TakeOff {
        slot: "brow".into(),
        to: None,
    });
    player.does(Sort);
    assert_eq!(player.bag(), "salt, royal cap");
}

#[test]
fn a_stack_of_what_has_become_a_tool_joins_the_tools_and_cannot_be_sold() {
    let mut player = Player::with(&[("sabre", 1)]);
    player.reload(|it| {
        edit_item(&mut it.data, "sabre", |sabre| {
            sabre.category = "tool".into()
        })
    });
    assert!(player.trade(Trade::Sell(cell(0), Amount::One)).is_err());
    assert!(player.bar().ends_with(" sabre") && player.bag().is_empty());
}

#[test]
fn renames_are_followed_everywhere() {
    let mut player = Player::with(&[("lockpick", 1), ("ward", 1), ("cap", 1), ("mead", 2)]);
    player.stock(&[("mead", 2)]);
    player.does(Quick(cell(0)));
    player.reload(|it| {
        for id in ["lockpick", "ward", "cap", "mead"] {
            edit_item(&mut it.data, id, |item| {
                item.was = vec![std::mem::replace(&mut item.id, format!("{id}2").into())];
            });
        }
        it.loadout.layout = layout("fist lockpick2 ward2 snare -");
    });
    player.give("mead", 1);
    assert_eq!(player.bar(), "fist lockpick2 ward2 (snare) mead2*3");
    assert_eq!(
        player.inventory.worn(&"brow".into()),
        Some(&stack("cap2", 1))
    );
    assert_eq!(player.wares(), "mead2*2");
}

#[test]
fn a_smaller_stack_size_deletes_nothing_even_when_a_full_bag_is_sorted() {
    let mut player = Player::with(&[("salt", 25 * 99)]);
    player.reload(|it| edit_item(&mut it.data, "salt", |salt| salt.stack = 10));
    player.drag(0, 1);
    player.does(Sort);
    assert_eq!(player.give("salt", 1), 1);
    assert_eq!(
        player.inventory.takeable(&player.data, &"salt".into()),
        25 * 99
    );
}

#[test]
fn a_lower_cap_takes_no_gold() {
    let mut player = Player::new();
    player.reload(|it| it.data.settings.gold_cap = 10);
    assert_eq!(player.inventory.add_gold(&player.data, 5), 0);
    assert_eq!(player.inventory.gold(), 100);
}

#[test]
fn the_layout_follows_the_file_only_where_the_player_left_it_alone() {
    let mut player = Player::new();
    player.reload(|it| it.loadout.layout = layout("lockpick fist ward snare -"));
    assert_eq!(player.bar(), "(lockpick) fist (ward) (snare) -");
    player.does(SwapSlots(slot(3), slot(5)));
    player.reload(|it| it.loadout.layout = layout("ward fist snare totem - lockpick"));
    assert_eq!(player.bar(), "- fist - (totem) (ward) (lockpick)");
}

#[test]
fn a_shorter_hotbar_keeps_the_items_and_a_valid_selection() {
    let mut player = Player::with(&[("mead", 3), ("lockpick", 1)]);
    player.does(Select(slot(5)));
    player.reload(|it| it.loadout.layout = layout("fist lockpick"));
    assert_eq!(
        (player.bar().as_str(), player.hand()),
        ("fist lockpick", (2, "lockpick"))
    );
    assert_eq!(player.bag(), "mead*3");
}

#[test]
fn the_same_or_reordered_data_changes_and_announces_nothing() {
    let mut player = Player::with(&[("mead", 3), ("lockpick", 1)]);
    let before = player.inventory.clone();
    player.reload(|it| edit(&mut it.data.items, |items| items.reverse()));
    assert_eq!((player.inventory, player.events), (before, vec![]));
}
