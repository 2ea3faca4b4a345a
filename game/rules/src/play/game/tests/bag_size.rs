//! A bag of any size: enlarged in play, and made larger or smaller in the data.

use std::sync::Arc;

use overburden_data::Data;
use overburden_inventory as inventory;
use overburden_inventory::{BagIndex, BagSize, Command::*, Part};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::test_game::*;
use crate::{
    play::Event,
    scene::Role,
    test_data::{edited_text, test_data, with_files},
};

fn data(bag: &str) -> Arc<Data> {
    let hotbar = edited_text("hotbar.ron", "gold:", &format!("bag: ({bag}), gold:"));
    let items = r#"[(id: "pack", extends: "potion", use: EnlargeBag(rows: 2))]"#;
    with_files(&[("hotbar.ron", &hotbar), ("items_more.ron", items)]).unwrap()
}

#[track_caller]
fn size(test: &TestGame) -> (u32, u32) {
    let size = test.game.inventory().bag_size();
    assert_eq!(size.cells(), test.game.inventory().bag().len());
    (size.columns, size.rows)
}

fn cell(index: usize) -> BagIndex {
    BagIndex::new(index).unwrap()
}

#[test]
fn the_bag_holds_as_many_stacks_as_its_file_says_and_refuses_cells_beyond() {
    let mut test = TestGame::of(data("columns: 8, rows: 5"), [], 1);
    test.give("sword", 50);
    assert_eq!((size(&test), test.owns("sword")), ((8, 5), 40));
    let (from, to) = (cell(39), cell(40));
    for command in [
        Move { from, to },
        Split { from, to },
        ToggleLock(to),
        DropStack(to),
    ] {
        assert!(test.game.apply(command).is_err());
    }
    assert_eq!((size(&test), test.owns("sword")), ((8, 5), 40));
}

#[test]
fn an_item_adds_rows_up_to_the_limit_and_is_kept_when_it_can_add_none() {
    let mut test = TestGame::of(data("max_rows: 8"), [], 1);
    test.give("pack", 3);
    for rows in [7, 8, 8] {
        test.use_one("pack");
        assert_eq!(size(&test), (5, rows));
    }
    assert_eq!(test.owns("pack"), 1);
    assert_eq!(test.refusals(), ["Your bag is as large as it can be"]);
    test.reopen_with(data("rows: 2"));
    assert_eq!(size(&test), (5, 5));
}

#[test]
fn a_bag_that_is_made_smaller_keeps_its_rows_until_they_are_emptied() {
    let mut test = TestGame::of(data("columns: 8, rows: 5"), [], 1);
    test.give("coal", 7);
    test.apply(Move {
        from: cell(0),
        to: cell(39),
    });
    for (bag, expected) in [
        ("columns: 5", (5, 8)),
        ("columns: 1, rows: 1", (4, 10)),
        ("", (5, 8)),
    ] {
        test.game.set_data(data(bag)).unwrap();
        let redraw = Event::Inventory(inventory::Event::Changed(Part::Bag));
        assert!(test.game.take_events().contains(&redraw));
        assert_eq!((size(&test), test.find("coal")), (expected, Some(cell(39))));
    }
    test.apply(Sort);
    assert_eq!((size(&test), test.owns("coal")), ((5, 5), 7));
}

#[test]
fn no_change_of_size_moves_or_loses_a_stack() {
    let mut rng = Pcg32::seed_from_u64(1);
    let mut test = TestGame::new();
    for _ in 0..60 {
        test.give("sword", rng.gen_range(0..30));
        for _ in 0..30 {
            let [from, to] = [(); 2].map(|_| cell(rng.gen_range(0..BagSize::MAX_CELLS)));
            let command = if rng.r#gen() {
                Move { from, to }
            } else {
                DropStack(from)
            };
            _ = test.game.apply(command);
        }
        let stacks = |test: &TestGame| {
            Vec::from_iter(BagIndex::all().map(|at| test.game.inventory().stack(at).cloned()))
        };
        let before = stacks(&test);
        let (columns, rows) = (rng.gen_range(1..=12), rng.gen_range(1..=10));
        let resized = changed(|data| {
            data.loadouts[0].bag = BagSize {
                columns,
                rows,
                max_rows: 8,
            }
        });
        test.reopen_with(resized);
        assert_eq!(stacks(&test), before);
        let (across, down) = size(&test);
        assert!((columns..=12).contains(&across) && (rows..=10).contains(&down));
    }
}

#[test]
fn a_scene_whose_player_gets_a_shorter_hotbar_and_a_smaller_bag_loses_nothing() {
    let mut test = TestGame::new();
    test.wield("potion");
    test.give("sword", 24);
    let (before, mut small) = (test.game.inventory().clone(), test.scene.clone());
    let Role::Player(fields) = &mut small.things[0].role else {
        panic!("the player is the first node")
    };
    let loadout = fields.loadout.insert(test.game.data().loadouts[0].clone());
    loadout.layout.truncate(2);
    (loadout.bag.columns, loadout.bag.rows) = (3, 2);

    test.game.reload_scene(&small);
    for game in [test.game.clone(), reopened(&test.game, test_data(), &small)] {
        test.game = game;
        let inventory = test.game.inventory();
        assert_eq!((inventory.slot_count(), size(&test)), (2, (3, 9)));
        assert_eq!(&inventory.bag()[..25], before.bag());
        test.game.reload_scene(&test.scene);
        let (data, inventory) = (test.game.data(), test.game.inventory());
        assert!(inventory.slots(data).eq(before.slots(data)));
        assert_eq!(
            (inventory.bag(), inventory.gold()),
            (before.bag(), before.gold())
        );
    }
}
