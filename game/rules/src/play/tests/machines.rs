use super::yard::*;
use crate::{
    data::{Amount, Goods},
    play::{Block, Cause, Command, Event, Facing, MachineState, Refusal, Tally},
    scene::Point,
    test_data::shipped,
};

/// The middle of a machine that stands on the ground from x 144 to 160.
const SITE: Point = Point::new(152.0, FLOOR as f32 - 8.0);
const MACHINE: Block = Block {
    x: 18,
    y: FLOOR / 8 - 2,
};

fn with_machine(mut yard: Yard, item: &str) -> Yard {
    yard.build(item, Facing::Right, SITE, SITE);
    yard.wield("grabber");
    yard
}

fn summary(yard: &Yard) -> String {
    yard.game
        .machine(MACHINE)
        .unwrap()
        .summary(yard.game.data())
}

fn choose(yard: &mut Yard, recipe: &str) {
    yard.apply(Command::ChooseRecipe {
        machine: MACHINE,
        recipe: Some(recipe.into()),
    });
}

fn load_copper(yard: &mut Yard, batches: u32) {
    yard.give("copper_ore", 2 * batches);
    yard.give("coal", batches);
    while yard.game.apply(Command::LoadMachine(MACHINE)).is_ok() {}
}

#[test]
fn one_load_is_many_whole_batches_of_ingots_but_one_of_gear() {
    let in_bag = |yard: &Yard, item: &str| {
        yard.game
            .inventory()
            .takeable(yard.game.data(), &item.into())
    };
    let mut yard = with_machine(Yard::new(), "furnace");
    let most = yard.game.data().tuning.load_batches;
    yard.give("copper_ore", 2 * most + 5);
    yard.give("coal", 50);
    yard.apply(Command::LoadMachine(MACHINE));
    assert_eq!(
        (in_bag(&yard, "copper_ore"), in_bag(&yard, "coal")),
        (5, 50 - most)
    );
    yard.apply(Command::LoadMachine(MACHINE));
    assert_eq!(
        (in_bag(&yard, "copper_ore"), in_bag(&yard, "coal")),
        (1, 48 - most)
    );

    let mut yard = with_machine(Yard::new(), "press");
    choose(&mut yard, "copper_helmet");
    yard.give("copper_ingot", 5);
    yard.give("cowhide", 5);
    yard.apply(Command::LoadMachine(MACHINE));
    assert_eq!(in_bag(&yard, "copper_ingot"), 4);
}

#[test]
fn every_recipe_loaded_from_the_bag_makes_its_output_from_exactly_its_inputs() {
    for recipe in &shipped().recipes {
        let mut yard = with_machine(Yard::new(), recipe.machine.as_str());
        choose(&mut yard, recipe.id.as_str());
        let mut expected = Tally::default();
        for input in &recipe.inputs {
            expected.add(&input.goods(), -i64::from(input.count()));
            match input {
                Amount::Items { item, count } => yard.give(item.as_str(), *count),
                Amount::Grains { material, count } => yard.fill(
                    material.as_str(),
                    152,
                    FLOOR - 16 - *count as i32,
                    1,
                    *count as i32,
                ),
            }
        }
        if !expected.items.is_empty() {
            yard.apply(Command::LoadMachine(MACHINE));
        }
        expected.add_items(&recipe.output, recipe.count.into());
        yard.wait_until(900, |yard| {
            yard.on_ground(recipe.output.as_str()) == recipe.count
        });
        assert_eq!(
            yard.game.ledger.net(Cause::Recipe),
            expected,
            "{}",
            recipe.id
        );
    }
}

#[test]
fn a_furnace_says_what_it_lacks_and_takes_grains_and_items_alike() {
    let mut yard = with_machine(Yard::new(), "furnace");
    assert_eq!(summary(&yard), "Idle: feed it, or choose a recipe");
    yard.fill("copper_ore", 60, FLOOR - 5, 9, 5);
    yard.drag(at(64, FLOOR - 3), SITE);
    assert_eq!(summary(&yard), "Copper Ingot: needs 1 Coal");
    yard.wield("coal");
    yard.click(SITE);
    yard.wait(30);
    assert_eq!(summary(&yard), "Making Copper Ingot");
    assert!((0.01..0.99).contains(&yard.game.machine(MACHINE).unwrap().progress));
    yard.wait_until(600, |yard| yard.on_ground("copper_ingot") == 1);
    assert_eq!(
        yard.game.machine(MACHINE).unwrap().contents.grains["copper_ore"],
        5
    );
}

#[test]
fn a_click_asks_for_the_recipes_and_only_its_own_can_be_chosen() {
    let mut yard = with_machine(Yard::new(), "furnace");
    yard.click(SITE);
    assert!(yard.events.contains(&Event::MachineClicked(MACHINE)));
    let wrong = Command::ChooseRecipe {
        machine: MACHINE,
        recipe: Some("potion".into()),
    };
    assert_eq!(
        yard.game.apply(wrong),
        Err(Refusal::NotItsRecipe("potion".into()))
    );
    assert_eq!(
        yard.game.apply(Command::LoadMachine(MACHINE)),
        Err(Refusal::NothingToLoad)
    );
}

#[test]
fn a_belt_of_ore_coal_and_gravel_ends_as_ingots_in_the_bucket() {
    let mut yard = with_machine(Yard::with([bucket(4, 208, FLOOR)]), "furnace");
    yard.fill("air", 192, FLOOR, 32, 32);
    yard.build("belt", Facing::Right, at(60, FLOOR - 4), at(188, FLOOR - 4));
    yard.stand_at(20, FLOOR);
    for (x, material) in [
        (124, "gravel"),
        (104, "copper_ore"),
        (84, "copper_ore"),
        (64, "coal"),
    ] {
        yard.fill(material, x, FLOOR - 11, 14, 3);
    }
    yard.wait_until(1200, |yard| yard.game.goal().unwrap().count == 2);
    assert_eq!(yard.grains("gravel"), 42);
}

#[test]
fn a_lift_feeds_a_press_that_hands_its_output_to_the_furnace_beside_it() {
    let mut yard = with_machine(Yard::new(), "press");
    yard.build(
        "furnace",
        Facing::Right,
        at(168, FLOOR - 8),
        at(168, FLOOR - 8),
    );
    yard.build(
        "lift",
        Facing::Right,
        at(132, FLOOR - 4),
        at(132, FLOOR - 12),
    );
    yard.fill("coal", 128, FLOOR - 8, 8, 8);
    let furnace = Block {
        x: MACHINE.x + 2,
        ..MACHINE
    };
    yard.wait_until(600, |yard| {
        yard.game
            .machine(furnace)
            .unwrap()
            .contents
            .count(&Goods::Item("coal".into()))
            > 0
    });
    assert_eq!(yard.on_ground("coal"), 0);
}

#[test]
fn a_blocked_machine_waits_with_its_inputs_whole_and_goes_on_when_turned() {
    let mut yard = with_machine(Yard::new(), "furnace");
    yard.fill("stone", 160, FLOOR - 16, 8, 16);
    load_copper(&mut yard, 2);
    yard.wait(900);
    let status = yard.game.machine(MACHINE).unwrap();
    assert_eq!(
        (status.state, status.contents.items["copper_ore"]),
        (MachineState::Blocked, 4)
    );
    yard.build("furnace", Facing::Left, SITE, SITE);
    yard.wait(600);
    assert_eq!(
        (
            yard.on_ground("copper_ingot"),
            yard.game.world_items().count()
        ),
        (2, 1)
    );
}

#[test]
fn emptying_removing_and_undoing_each_give_back_all_that_is_inside() {
    let ways: [fn(&mut Yard); 3] = [
        |yard| yard.apply(Command::EmptyMachine(MACHINE)),
        |yard| yard.apply(Command::Undo),
        |yard| {
            yard.wield("belt");
            yard.right_drag(SITE, SITE);
        },
    ];
    for way in ways {
        let mut yard = with_machine(Yard::new(), "furnace");
        load_copper(&mut yard, 1);
        yard.fill("coal", 146, FLOOR - 18, 12, 2);
        yard.wait(60);
        assert_eq!(yard.grains("coal"), 0);
        way(&mut yard);
        assert_eq!(
            (
                yard.owns("copper_ore"),
                yard.owns("coal"),
                yard.grains("coal")
            ),
            (2, 2, 4)
        );
    }
}

#[test]
fn contents_that_a_full_bag_cannot_take_fall_to_the_ground() {
    let mut yard = with_machine(Yard::new(), "furnace");
    load_copper(&mut yard, 3);
    yard.fill_bag();
    yard.apply(Command::Undo);
    assert_eq!(
        (yard.on_ground("copper_ore"), yard.on_ground("coal")),
        (6, 3)
    );
}
