//! Which way things face when they are built, and what the player takes from a line or a vein.

use overburden_data::Goods;
use overburden_sand::Facing;

use super::{test_factory::*, test_game::*};
use crate::play::{Command, Controls};

fn facings(test: &TestGame) -> Vec<Facing> {
    test.structures().iter().map(|it| it.facing).collect()
}

#[test]
fn a_belt_runs_the_way_of_its_drag_even_after_a_false_start_and_one_undo_takes_it_back() {
    let mut test = TestGame::new();
    test.wield("belt");
    for x in [140, 148, 124] {
        test.hold(1, at(x, 100));
    }
    test.wait(1);
    assert_eq!(facings(&test), [Left; 4]);
    assert_eq!(test.facing(), Right);
    test.drag(at(124, 100), at(140, 100));
    assert_eq!(facings(&test), [Right, Right, Right, Left]);
    test.apply(Command::Undo);
    assert_eq!(facings(&test), [Left; 4]);
    test.apply(Command::Undo);
    assert_eq!(test.blocks("belt"), 0);
}

#[test]
fn a_machine_faces_as_the_belt_that_it_is_set_in_and_is_turned_where_it_stands() {
    let mut test = TestGame::new();
    test.build("belt", Left, (164, 124), (124, 124));
    test.build("furnace", Right, (144, 120), (144, 120));
    let furnace = |test: &TestGame| test.game.structure_at(at(144, 120)).unwrap().facing;
    assert_eq!(furnace(&test), Left);

    test.wield("shovel");
    test.run(1, pointing(at(144, 120)));
    test.apply(Command::Turn);
    assert_eq!(furnace(&test), Right);
    test.apply(Command::Undo);
    assert_eq!(furnace(&test), Left);
}

#[test]
fn goods_ride_past_a_player_on_the_line_who_has_them_only_by_reaching_for_them() {
    let mut test = TestGame::factory(line(4, "belt*20"));
    test.stand_at(100, FLOOR - 8);
    test.let_fall("copper_ingot", 2, "normal", at(44, FLOOR - 14));
    test.wait(150);
    assert_eq!(
        (test.owns("copper_ingot"), test.on_ground("copper_ingot")),
        (0, 2)
    );

    test.let_fall("copper_ingot", 3, "normal", at(44, FLOOR - 14));
    test.hold(60, at(80, FLOOR - 12));
    assert_eq!(test.owns("copper_ingot"), 3);
    test.walk(120, 1.0);
    assert_eq!(test.owns("copper_ingot"), 5);
}

#[test]
fn ore_goes_into_the_bag_as_it_is_dug_only_while_that_is_asked_for() {
    for pocket in [false, true] {
        let mut test = TestGame::new();
        test.fill("copper_vein", 130, 80, 40, 30);
        test.wield("copper_pickaxe");
        for x in [140, 160] {
            test.run(
                300,
                Controls {
                    primary: true,
                    pocket,
                    ..pointing(at(x, 95))
                },
            );
        }
        assert_eq!(
            (test.owns("copper_ore") > 0, test.grains("copper_ore") > 0),
            (pocket, !pocket)
        );
    }
}

#[test]
fn the_history_of_production_has_what_a_drill_gave_in_each_period() {
    let mut test = TestGame::factory(line(4, "drill pit"));
    test.lode("hard_lode", 4);
    test.wait(600);
    test.lode("spring", 4);
    test.wait(1200);
    let history = test.game.production_history(&Goods::Grains("water".into()));
    let made = Vec::from_iter(history.iter().rev().take(4).map(|it| it[0].div_ceil(10)));
    assert_eq!((history.len(), made), (30, vec![10, 10, 0, 0]));
}
