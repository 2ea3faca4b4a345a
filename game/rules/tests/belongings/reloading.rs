//! New data never costs the player anything.

use overburden_inventory::{Amount, Category, Command::*, Trade, WornSlot};

use crate::player::*;

#[test]
fn a_stack_whose_item_has_gone_is_inert_and_comes_back_with_it() {
    let mut player = Player::with(&[("potion", 3)]);
    player.stock(&[("potion", 2)]);
    player.does(Select(slot(5)));
    let before = (player.data.clone(), player.inventory.clone());
    player.reload(|data| {
        edit(&mut data.items, |items| {
            items.retain(|item| item.id != "potion")
        })
    });
    assert!(player.bar().ends_with("(potion)"));
    assert_eq!(player.equip_events(), [("potion", "grabber")]);
    assert_eq!(player.inventory.use_up_equipped(&player.data), None);
    assert!(
        player
            .refused(Quick(cell(0)))
            .contains("kept until it comes back")
    );
    assert!(player.trade(Trade::Sell(cell(0), Amount::One)).is_err());
    assert!(player.trade(Trade::Buy(shelf(0), Amount::One)).is_err());
    player.reload(|data| *data = before.0);
    assert_eq!(
        (&player.inventory, player.hand()),
        (&before.1, (5, "potion"))
    );
}

#[test]
fn worn_gear_whose_quality_has_gone_does_nothing_and_can_be_taken_off() {
    let mut player = Player::with(&[("mythic cap", 1), ("coal", 1)]);
    player.does(Quick(cell(0)));
    player.reload(|data| edit(&mut data.qualities, |qualities| qualities.truncate(2)));
    assert_eq!(player.inventory.stats(&player.data), Default::default());
    player.does(TakeOff {
        slot: WornSlot::Head,
        to: None,
    });
    player.does(Sort);
    assert_eq!(player.bag(), "coal, mythic cap");
}

#[test]
fn a_stack_of_what_has_become_a_tool_joins_the_tools_and_cannot_be_sold() {
    let mut player = Player::with(&[("sword", 1)]);
    player.reload(|data| edit_item(data, "sword", |sword| sword.category = Category::Tool));
    assert!(player.trade(Trade::Sell(cell(0), Amount::One)).is_err());
    assert!(player.bar().ends_with(" sword") && player.bag().is_empty());
}

#[test]
fn renames_are_followed_everywhere() {
    let mut player = Player::with(&[("shovel", 1), ("belt", 1), ("cap", 1), ("potion", 2)]);
    player.stock(&[("potion", 2)]);
    player.does(Quick(cell(0)));
    player.reload(|data| {
        for id in ["shovel", "belt", "cap", "potion"] {
            edit_item(data, id, |item| {
                item.was = vec![std::mem::replace(&mut item.id, format!("{id}2").into())];
            });
        }
        data.loadouts[0].layout = layout("grabber shovel2 belt2 lift -");
    });
    player.give("potion", 1);
    assert_eq!(player.bar(), "grabber shovel2 belt2 (lift) potion2*3");
    assert_eq!(
        player.inventory.worn(WornSlot::Head),
        Some(&stack("cap2", 1))
    );
    assert_eq!(player.wares(), "potion2*2");
}

#[test]
fn a_smaller_stack_size_deletes_nothing_even_when_a_full_bag_is_sorted() {
    let mut player = Player::with(&[("coal", 25 * 99)]);
    player.reload(|data| edit_item(data, "coal", |coal| coal.stack = 10));
    player.drag(0, 1);
    player.does(Sort);
    assert_eq!(player.give("coal", 1), 1);
    assert_eq!(
        player.inventory.takeable(&player.data, &"coal".into()),
        25 * 99
    );
}

#[test]
fn a_lower_cap_takes_no_gold() {
    let mut player = Player::new();
    player.reload(|data| data.tuning.gold_cap = 10);
    assert_eq!(player.inventory.add_gold(&player.data, 5), 0);
    assert_eq!(player.inventory.gold(), 100);
}

#[test]
fn the_layout_follows_the_file_only_where_the_player_left_it_alone() {
    let mut player = Player::new();
    player.reload(|data| data.loadouts[0].layout = layout("shovel grabber belt lift -"));
    assert_eq!(player.bar(), "(shovel) grabber (belt) (lift) -");
    player.does(SwapSlots(slot(3), slot(5)));
    player.reload(|data| data.loadouts[0].layout = layout("belt grabber lift wall - shovel"));
    assert_eq!(player.bar(), "- grabber - (wall) (belt) (shovel)");
}

#[test]
fn a_shorter_hotbar_keeps_the_items_and_a_valid_selection() {
    let mut player = Player::with(&[("potion", 3), ("shovel", 1)]);
    player.does(Select(slot(5)));
    player.reload(|data| data.loadouts[0].layout = layout("grabber shovel"));
    assert_eq!(
        (player.bar().as_str(), player.hand()),
        ("grabber shovel", (2, "shovel"))
    );
    assert_eq!(player.bag(), "potion*3");
}

#[test]
fn the_same_or_reordered_data_changes_and_announces_nothing() {
    let mut player = Player::with(&[("potion", 3), ("shovel", 1)]);
    let before = player.inventory.clone();
    player.reload(|data| edit(&mut data.items, |items| items.reverse()));
    assert_eq!((player.inventory, player.events), (before, vec![]));
}
