use overburden_data::{Amount, Goods};
use overburden_sand::{Block, Point};

use super::{test_factory::machine_at, test_game::*};
use crate::{
    play::{Cause, Command, Event, MachineState, Refusal, Tally},
    test_data::test_data,
};

/// The middle of a machine that stands on the ground from x 144 to 160.
const SITE: Point = Point::new(152.0, FLOOR as f32 - 8.0);
const MACHINE: Block = machine_at(18);

fn with_machine(mut test: TestGame, item: &str) -> TestGame {
    test.build(item, Right, SITE.cell(), SITE.cell());
    test.wield("grabber");
    test
}

fn load_copper(test: &mut TestGame, batches: u32) {
    test.give("copper_ore", 2 * batches);
    test.give("coal", batches);
    while test.game.apply(Command::LoadMachine(MACHINE)).is_ok() {}
}

const CLICKED: Event = Event::Clicked {
    window: overburden_data::StructureWindow::Machine,
    block: MACHINE,
};

#[test]
fn one_load_is_many_whole_batches_of_ingots_but_one_of_gear() {
    let in_bag = |test: &TestGame, item: &str| {
        test.game
            .inventory()
            .takeable(test.game.data(), &item.into())
    };
    let mut test = with_machine(TestGame::new(), "furnace");
    let most = test.game.data().tuning.load_batches;
    test.give("copper_ore", 2 * most + 5);
    test.give("coal", 50);
    test.apply(Command::LoadMachine(MACHINE));
    assert_eq!(
        (in_bag(&test, "copper_ore"), in_bag(&test, "coal")),
        (5, 50 - most)
    );
    test.apply(Command::LoadMachine(MACHINE));
    assert_eq!(
        (in_bag(&test, "copper_ore"), in_bag(&test, "coal")),
        (1, 48 - most)
    );

    let mut test = with_machine(TestGame::new(), "press");
    test.apply(choose_recipe(MACHINE, "copper_helmet"));
    test.give("copper_ingot", 5);
    test.give("cowhide", 5);
    test.apply(Command::LoadMachine(MACHINE));
    assert_eq!(in_bag(&test, "copper_ingot"), 4);
}

#[test]
fn every_recipe_loaded_from_the_bag_makes_its_output_from_exactly_its_inputs() {
    for recipe in &test_data().recipes {
        let mut test = with_machine(TestGame::new(), recipe.machine.as_ref().unwrap().as_str());
        test.apply(choose_recipe(MACHINE, recipe.id.as_str()));
        let mut expected = Tally::default();
        for input in &recipe.inputs {
            expected.add(&input.goods(), -i64::from(input.count()));
            match input {
                Amount::Items { item, count } => test.give(item.as_str(), *count),
                Amount::Grains { material, count } => test.fill(
                    material.as_str(),
                    152,
                    FLOOR - 16 - *count as i32,
                    1,
                    *count as i32,
                ),
            }
        }
        if !expected.items.is_empty() {
            test.apply(Command::LoadMachine(MACHINE));
        }
        expected.add_items(recipe.output.as_ref().unwrap(), recipe.count.into());
        test.wait_until(900, |test| {
            test.on_ground(recipe.output.as_ref().unwrap().as_str()) == recipe.count
        });
        assert_eq!(
            test.game.ctx.ledger.net(Cause::Recipe),
            expected,
            "{}",
            recipe.id
        );
    }
}

#[test]
fn a_furnace_says_what_it_lacks_and_takes_grains_and_items_alike() {
    let mut test = with_machine(TestGame::new(), "furnace");
    assert_eq!(test.summary(MACHINE), "Idle: feed it, or choose a recipe");
    test.fill("copper_ore", 60, FLOOR - 5, 9, 5);
    test.drag(at(64, FLOOR - 3), SITE);
    assert_eq!(test.summary(MACHINE), "Copper Ingot: needs 1 Coal");
    test.wield("coal");
    test.hold(20, SITE);
    test.wait(30);
    assert_eq!(test.summary(MACHINE), "Making Copper Ingot");
    assert!((0.01..0.99).contains(&test.game.machine(MACHINE).unwrap().progress));
    test.wait_until(600, |test| test.on_ground("copper_ingot") == 1);
    assert_eq!(
        test.game.machine(MACHINE).unwrap().contents.grains["copper_ore"],
        5
    );
}

#[test]
fn a_click_asks_for_the_recipes_and_only_its_own_can_be_chosen() {
    let mut test = with_machine(TestGame::new(), "furnace");
    test.click(SITE);
    assert!(test.events.contains(&CLICKED));
    let wrong = choose_recipe(MACHINE, "potion");
    assert_eq!(
        test.game.apply(wrong),
        Err(Refusal::NotItsRecipe("potion".into()))
    );
    assert_eq!(
        test.game.apply(Command::LoadMachine(MACHINE)),
        Err(Refusal::NothingToLoad)
    );
}

#[test]
fn a_belt_of_ore_coal_and_gravel_ends_as_ingots_in_the_bucket() {
    let mut test = with_machine(TestGame::with([bucket(4, 208, FLOOR)]), "furnace");
    test.fill("air", 192, FLOOR, 32, 32);
    test.build("belt", Right, (60, FLOOR - 4), (188, FLOOR - 4));
    test.stand_at(20, FLOOR);
    for (x, material) in [
        (124, "gravel"),
        (104, "copper_ore"),
        (84, "copper_ore"),
        (64, "coal"),
    ] {
        test.fill(material, x, FLOOR - 11, 14, 3);
    }
    test.wait_until(1200, |test| test.game.goal().unwrap().count == 2);
    assert_eq!(test.grains("gravel"), 42);
}

#[test]
fn a_lift_feeds_a_press_that_hands_its_output_to_the_furnace_beside_it() {
    let mut test = with_machine(TestGame::new(), "press");
    test.build("furnace", Right, (168, FLOOR - 8), (168, FLOOR - 8));
    test.build("lift", Right, (132, FLOOR - 4), (132, FLOOR - 12));
    test.fill("coal", 128, FLOOR - 8, 8, 8);
    let furnace = Block {
        x: MACHINE.x + 2,
        ..MACHINE
    };
    test.wait_until(600, |test| {
        test.game
            .machine(furnace)
            .unwrap()
            .contents
            .count(&Goods::Item("coal".into()))
            > 0
    });
    assert_eq!(test.on_ground("coal"), 0);
}

#[test]
fn a_blocked_machine_waits_with_its_inputs_whole_and_goes_on_when_turned() {
    let mut test = with_machine(TestGame::new(), "furnace");
    test.fill("stone", 160, FLOOR - 16, 8, 16);
    load_copper(&mut test, 2);
    test.wait(900);
    let status = test.game.machine(MACHINE).unwrap();
    assert_eq!(
        (status.state, status.contents.items["copper_ore"]),
        (MachineState::Blocked, 4)
    );
    test.build("furnace", Left, SITE.cell(), SITE.cell());
    test.wait(600);
    assert_eq!(
        (
            test.on_ground("copper_ingot"),
            test.game.world_items().count()
        ),
        (2, 1)
    );
}

#[test]
fn emptying_removing_and_undoing_each_give_back_all_that_is_inside() {
    let ways: [fn(&mut TestGame); 3] = [
        |test| test.apply(Command::EmptyMachine(MACHINE)),
        |test| test.apply(Command::Undo),
        |test| {
            test.wield("belt");
            test.right_drag(SITE, SITE);
        },
    ];
    for way in ways {
        let mut test = with_machine(TestGame::new(), "furnace");
        load_copper(&mut test, 1);
        test.fill("coal", 146, FLOOR - 18, 12, 2);
        test.wait(60);
        assert_eq!(test.grains("coal"), 0);
        way(&mut test);
        assert_eq!(
            (
                test.owns("copper_ore"),
                test.owns("coal"),
                test.grains("coal")
            ),
            (2, 2, 4)
        );
    }
}

#[test]
fn contents_that_a_full_bag_cannot_take_fall_to_the_ground() {
    let mut test = with_machine(TestGame::new(), "furnace");
    load_copper(&mut test, 3);
    test.fill_bag();
    test.apply(Command::Undo);
    assert_eq!(
        (test.on_ground("copper_ore"), test.on_ground("coal")),
        (6, 3)
    );
}

#[test]
fn undo_and_redo_give_a_machine_back_with_its_recipe() {
    let chosen = |test: &TestGame| {
        test.game
            .machine(MACHINE)
            .unwrap()
            .chosen
            .map(|it| it.id.clone())
    };
    let mut test = with_machine(TestGame::new(), "press");
    test.apply(choose_recipe(MACHINE, "copper_helmet"));
    test.wield("belt");
    test.right_drag(SITE, SITE);
    test.apply(Command::Undo);
    assert_eq!(chosen(&test), Some("copper_helmet".into()));
    test.apply(choose_recipe(MACHINE, "potion"));
    for there_and_back in [
        [Command::Undo, Command::Redo],
        [Command::Redo, Command::Undo],
    ] {
        there_and_back.into_iter().for_each(|it| test.apply(it));
        assert_eq!(chosen(&test), Some("potion".into()));
    }
}

#[test]
fn a_click_opens_a_machine_in_reach_and_uses_nothing_that_is_in_the_hand() {
    for item in [
        "grabber", "shovel", "sword", "potion", "dynamite", "coal", "cowhide", "belt", "furnace",
    ] {
        for x in [122, 60] {
            let mut test = with_machine(TestGame::new(), "furnace");
            test.stand_at(x, FLOOR);
            test.wield(item);
            let owned = test.owns(item);
            test.hold(6, SITE);
            assert!(!test.game.cursor().unwrap().too_far, "{item}");
            test.wait(1);
            assert_eq!(test.count(|it| *it == CLICKED), 1, "{item}");
            assert_eq!(test.owns(item), owned, "{item}");
        }
    }
}

#[test]
fn a_stroke_from_elsewhere_or_a_long_press_that_feeds_opens_no_machine() {
    let mut test = with_machine(TestGame::new(), "furnace");
    test.drag(at(130, 90), SITE);
    test.wield("coal");
    test.hold(20, SITE);
    test.wait(1);
    assert_eq!(test.owns("coal"), 0);
    assert!(!test.events.contains(&CLICKED));
}

#[test]
fn a_cell_that_holds_more_than_a_stack_gives_the_bag_only_one() {
    use overburden_inventory::{Amount, BagIndex, Cell, Side, Transfer};

    let data = changed(|data| {
        edit(&mut data.inventory.items, |items| {
            items
                .iter_mut()
                .filter(|it| it.id == "coal")
                .for_each(|it| it.stack = 3)
        })
    });
    let mut test = with_machine(TestGame::of(data, [], 1), "furnace");
    load_copper(&mut test, 10);
    let cells = test.game.container(MACHINE).unwrap().into_owned();
    let is_large = |&at: &BagIndex| {
        cells.cells().get(at.get()).is_some_and(|it| {
            it.as_ref()
                .is_some_and(|it| it.item == "coal" && it.count > 3)
        })
    };
    let from = Cell(Side::Other, BagIndex::all().find(is_large).unwrap());
    let to = Cell(Side::Bag, BagIndex::all().nth(9).unwrap());
    let amount = Amount::All;
    test.apply(transfer(MACHINE, Transfer::Move { from, to, amount }));
    assert_eq!(test.game.inventory().stack(to.1).unwrap().count, 3);
}
