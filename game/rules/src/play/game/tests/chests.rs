//! Buildings, and chests with the belts and machines round them.

use overburden_inventory::{Amount, BagIndex, Cell, Side, Transfer};
use overburden_sand::{Block, Point};

use super::test_game::*;
use crate::{
    play::{Command, Refusal},
    scene::{ItemFields, Role, SceneFault, StructureFields},
    test_data::{BUILDINGS, test_data, with_items},
};

/// A chest that is placed here stands on the floor, from x = 128 to 144.
const PLACE: (i32, i32) = (136, FLOOR - 8);
const CHEST: Block = Block { x: 16, y: 14 };

fn with_chest() -> TestGame {
    let mut test = TestGame::of(with_items(BUILDINGS), [merchant(40)], 1);
    test.build("chest", Right, PLACE, PLACE);
    test
}

#[test]
fn placing_uses_a_building_up_and_removing_undoing_and_redoing_keep_the_count() {
    let mut test = with_chest();
    let counts = |test: &TestGame| (test.owns("chest"), test.blocks("chest"));
    assert_eq!(counts(&test), (0, 1));
    for (command, wanted) in [(Command::Undo, (1, 0)), (Command::Redo, (0, 1))] {
        test.apply(command);
        assert_eq!(counts(&test), wanted);
    }
    test.wield("grabber");
    test.right_drag(at(PLACE.0, PLACE.1), at(PLACE.0, PLACE.1));
    assert_eq!(counts(&test), (1, 0));
    test.apply(Command::Undo);
    assert_eq!(counts(&test), (0, 1));
}

#[test]
fn undo_does_not_bring_back_a_building_that_has_left_the_bag() {
    let mut test = with_chest();
    test.apply(Command::TakeDown(CHEST));
    test.drop_stack("chest");
    assert_eq!(
        test.game.apply(Command::Undo),
        Err(Refusal::NoneLeft("Chest".into()))
    );
    assert_eq!(test.blocks("chest"), 0);
}

#[test]
fn a_full_chest_that_is_removed_with_a_full_bag_loses_nothing_and_undo_brings_back_its_name() {
    let mut test = with_chest();
    test.give("copper_ingot", 6 * 99);
    test.apply(transfer(CHEST, Transfer::StoreAll));
    test.apply(Command::RenameChest(CHEST, "  Ingots\n".into()));
    test.give("sword", 23);
    test.apply(Command::TakeDown(CHEST));
    assert_eq!(
        (test.owns("copper_ingot"), test.on_ground("copper_ingot")),
        (2 * 99, 4 * 99)
    );
    assert_eq!(test.on_ground("chest"), 1);

    test.drop_stack("sword");
    test.give("chest", 1);
    test.apply(Command::Undo);
    assert_eq!(test.game.chest(CHEST).unwrap().0.name(), "Ingots");
}

#[test]
fn a_torch_stops_nothing_and_shines_only_where_it_is_dug_clear() {
    let mut test = with_chest();
    test.give("torch", 2);
    test.build("torch", Right, (76, FLOOR - 4), (60, FLOOR - 4));
    assert_eq!((test.blocks("torch"), test.owns("torch")), (1, 1));
    test.build("torch", Right, (76, FLOOR + 12), (76, FLOOR + 12));
    let is_ghost = |y| {
        test.game
            .is_ghost(test.game.structure_at(at(76, y)).unwrap())
    };
    assert_eq!([FLOOR - 4, FLOOR + 12].map(is_ghost), [false, true]);
    test.walk(40, -1.0);
    assert!(test.player().x < 70.0 && test.feet() == FLOOR);
}

#[test]
fn one_belt_empties_a_chest_into_another_but_for_what_is_locked() {
    let mut test = with_chest();
    test.give("copper_ingot", 12);
    test.give("cowhide", 3);
    test.apply(transfer(CHEST, Transfer::StoreAll));
    test.apply(transfer(
        CHEST,
        Transfer::ToggleLock(Cell(Side::Other, BagIndex::new(1).unwrap())),
    ));
    test.build("belt", Right, (148, FLOOR - 4), (172, FLOOR - 4));
    test.build("chest", Right, (184, FLOOR - 8), (184, FLOOR - 8));
    test.wait(240);
    let other = Block { x: 22, y: 14 };
    assert_eq!(
        [
            test.inside(CHEST, "copper_ingot"),
            test.inside(other, "copper_ingot")
        ],
        [0, 12]
    );
    assert_eq!(test.inside(CHEST, "cowhide"), 3);
}

#[test]
fn a_furnace_draws_whole_batches_from_the_chest_behind_it_and_fills_the_one_in_front() {
    let mut test = with_chest();
    test.give("copper_ore", 5);
    test.give("coal", 9);
    test.apply(transfer(CHEST, Transfer::StoreAll));
    test.build("furnace", Right, (152, FLOOR - 8), (152, FLOOR - 8));
    test.build("chest", Right, (168, FLOOR - 8), (168, FLOOR - 8));
    test.wait(600);
    assert_eq!(
        [test.inside(CHEST, "copper_ore"), test.inside(CHEST, "coal")],
        [1, 7]
    );
    assert_eq!(test.inside(Block { x: 20, y: 14 }, "copper_ingot"), 2);
}

#[test]
fn a_chest_that_is_out_of_reach_refuses_and_one_key_stacks_onto_those_in_reach() {
    let mut test = with_chest();
    test.give("coal", 1);
    test.apply(transfer(CHEST, Transfer::StoreAll));
    test.give("coal", 150);
    test.give("cowhide", 2);
    test.stand_at(300, FLOOR);
    assert_eq!(
        test.game.apply(transfer(CHEST, Transfer::TakeAll)),
        Err(Refusal::OutOfReach)
    );
    assert_eq!(
        test.game.apply(Command::StackToChests),
        Err(Refusal::NoChest)
    );
    test.stand_at(START, FLOOR);
    test.apply(Command::StackToChests);
    assert_eq!((test.inside(CHEST, "coal"), test.owns("cowhide")), (151, 2));
}

#[test]
fn a_chest_outlives_its_item_and_a_smaller_one_keeps_what_it_holds() {
    let mut test = with_chest();
    test.give("sword", 7);
    test.apply(transfer(CHEST, Transfer::StoreAll));
    test.game
        .set_data(with_items(&BUILDINGS.replace("cells: 6", "cells: 2")))
        .unwrap();
    assert_eq!(test.inside(CHEST, "sword"), 6);
    let last = Cell(Side::Other, BagIndex::new(5).unwrap());
    test.apply(transfer(
        CHEST,
        Transfer::Send {
            from: last,
            amount: Amount::All,
        },
    ));
    assert_eq!(test.game.container(CHEST).unwrap().cells().len(), 5);

    test.reopen_with(test_data());
    test.apply(Command::TakeDown(CHEST));
    assert_eq!((test.owns("sword"), test.owns("chest")), (7, 1));
}

fn looted(item: &str, loot: &[(&str, u32)], pool: Option<&str>) -> (Role, Point) {
    let loot = loot.iter().map(|&(item, count)| ItemFields {
        item: item.into(),
        count,
        quality: None,
    });
    let fields = StructureFields {
        loot: loot.collect(),
        pool: pool.map(Into::into),
        ..StructureFields::new(item.into())
    };
    (Role::Structure(fields), at(PLACE.0, PLACE.1))
}

#[test]
fn a_scenes_chest_has_its_list_and_a_draw_from_its_pool() {
    let data = with_items(&BUILDINGS.replace("cells: 6", "cells: 25"));
    let test = TestGame::of(
        data.clone(),
        [looted("chest", &[("torch", 120)], Some("general"))],
        1,
    );
    assert_eq!(test.inside(CHEST, "torch"), 120);
    let drawn = test.game.container(CHEST).unwrap().stacks().count() as u32 - 2;
    let draw = data.pools.find("general").unwrap().draw;
    assert!(drawn > 0 && (draw.min..=draw.max).contains(&drawn));
}

#[test]
fn loot_that_cannot_be_is_named() {
    let data = with_items(BUILDINGS);
    let fault = |thing| flat_scene(&data, [thing]).check(&data).remove(0).fault;
    assert_eq!(
        fault(looted("wall", &[("coal", 1)], None)),
        SceneFault::NotAChest("wall".into())
    );
    assert_eq!(
        fault(looted("chest", &[("shovel", 1)], None)),
        SceneFault::NotForAChest("shovel".into())
    );
    assert_eq!(
        fault(looted("chest", &[("sword", 7)], None)).to_string(),
        "number of stacks is 7, but must be from 0 to 6"
    );
    assert!(matches!(
        fault(looted("chest", &[], Some("generl"))),
        SceneFault::Unknown { guess: Some(_), .. }
    ));
}

#[test]
fn a_pickaxe_in_a_chest_is_not_lost() {
    let mut test = TestGame::of(
        with_items(BUILDINGS),
        [lying("copper_pickaxe", 1, START)],
        1,
    );
    test.wait(60);
    test.build("chest", Right, PLACE, PLACE);
    let from = Cell(Side::Bag, test.find("copper_pickaxe").unwrap());
    test.apply(transfer(
        CHEST,
        Transfer::Send {
            from,
            amount: Amount::All,
        },
    ));
    test.wait((test.game.data().progression.spare_seconds + 2) * 60);
    assert_eq!(test.inside(CHEST, "copper_pickaxe"), 1);
    assert_eq!(
        (
            test.find("copper_pickaxe"),
            test.on_ground("copper_pickaxe")
        ),
        (None, 0)
    );
}
