//! A factory never stops for a reason that it does not name.

use overburden_data::{
    Goods,
    text::{Worded, Words},
};
use overburden_inventory::Stack;
use overburden_sand::{Area, Block, Facing, Point};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{test_factory::machine_at, test_game::*};
use crate::{
    play::{Cause, MachineState},
    test_data::{edited_file, test_data},
};

/// A machine that stands on the ground from x 144 to 160.
const MACHINE: Block = machine_at(18);
/// All that is on or over the belt.
const BELT: Area = Area::new(48, 0, 96, FLOOR - 8);

/// A belt that runs rightwards into a machine, with the player out of the way.
fn with_line(mut test: TestGame, machine: &str, facing: Facing) -> TestGame {
    test.build(machine, facing, (152, FLOOR - 8), (152, FLOOR - 8));
    test.build("belt", Right, (52, FLOOR - 4), (140, FLOOR - 4));
    test.wield("grabber");
    test.stand_at(10, FLOOR);
    test
}

fn furnace_line(facing: Facing) -> TestGame {
    with_line(TestGame::new(), "furnace", facing)
}

fn pour(test: &mut TestGame, material: &str, rows: i32) {
    test.fill(material, 60, FLOOR - 40, 20, rows);
    test.wait(40);
}

fn drop_item(test: &mut TestGame, item: &str, count: u32) {
    test.let_fall(item, count, "normal", at(70, FLOOR - 20));
    test.wait(20);
}

fn stoppages(test: &TestGame) -> Vec<(Point, String)> {
    let found = test.game.stoppages_in(test.scene.area()).into_iter();
    found
        .map(|it| (it.at, it.worded(Words::english())))
        .collect()
}

#[test]
fn coal_that_a_full_furnace_cannot_take_passes_on_and_the_ore_behind_it_is_smelted() {
    // The second is fed from the front, and its surplus is many times its own size.
    for (facing, loads) in [(Right, 12), (Left, 30)] {
        let mut test = furnace_line(facing);
        (0..loads).for_each(|_| pour(&mut test, "coal", 5));
        pour(&mut test, "copper_ore", 4);
        test.wait_until(900, |test| test.on_ground("copper_ingot") == 2);
        assert_eq!(test.grains_in("coal", BELT), 0);
    }
}

#[test]
fn items_that_a_machine_cannot_take_pass_on() {
    let mut test = furnace_line(Right);
    drop_item(&mut test, "coal", 60);
    drop_item(&mut test, "sword", 1);
    test.wait(200);
    let beyond = test.game.world_items().filter(|(_, at)| at.x > 160.0);
    let beyond: Vec<_> = beyond.map(|(it, _)| (it.item.as_str(), it.count)).collect();
    assert_eq!(beyond, [("coal", 10), ("sword", 1)]);
}

#[test]
fn a_surplus_goes_into_the_next_machine_of_a_row() {
    let mut test = TestGame::new();
    test.build("press", Right, (168, FLOOR - 8), (168, FLOOR - 8));
    let mut test = with_line(test, "furnace", Right);
    (0..12).for_each(|_| pour(&mut test, "coal", 5));
    drop_item(&mut test, "slime_gel", 2);
    test.wait(400);
    assert_eq!((test.on_ground("coal"), test.on_ground("potion")), (10, 1));
}

#[test]
fn a_machine_whose_surplus_is_walled_in_says_so_and_goes_on_once_it_is_cleared() {
    let mut test = furnace_line(Right);
    test.fill("stone", 160, FLOOR - 40, 8, 40);
    pour(&mut test, "gravel", 5);
    pour(&mut test, "coal", 1);
    pour(&mut test, "copper_ore", 2);
    test.wait(100);
    assert!(
        test.summary(MACHINE)
            .starts_with("Jammed: clear the far side")
    );
    test.fill("air", 160, FLOOR - 40, 8, 40);
    test.wait_until(400, |test| test.on_ground("copper_ingot") == 1);
}

#[test]
fn machines_fed_random_mixtures_in_random_order_never_stop_while_their_inputs_wait() {
    // Two batches fill a machine, so that most of what it is fed is a surplus for a while.
    let small = edited_file("tuning.ron", "(bare", "(machine_batches: 2, bare").unwrap();
    let mut made = 0;
    for seed in 0..16 {
        let mut rng = Pcg32::seed_from_u64(seed);
        let data = if seed % 4 == 0 {
            test_data()
        } else {
            small.clone()
        };
        let machine = *["furnace", "furnace", "press"].choose(&mut rng).unwrap();
        let facing = *[Left, Right].choose(&mut rng).unwrap();
        let mut test = with_line(TestGame::of(data, [], seed), machine, facing);
        for _ in 0..rng.gen_range(8..24) {
            if rng.gen_bool(0.7) {
                let grains = ["coal", "coal", "copper_ore", "gravel", "sand"];
                pour(
                    &mut test,
                    grains.choose(&mut rng).unwrap(),
                    rng.gen_range(1..9),
                );
            } else {
                let items = ["coal", "copper_ore", "slime_gel", "cowhide"];
                drop_item(
                    &mut test,
                    items.choose(&mut rng).unwrap(),
                    rng.gen_range(1..9),
                );
            }
            // Whatever was put on the belt has had the time to arrive.
            test.wait(100);
            let state = test.state(MACHINE);
            assert!(
                !matches!(state, MachineState::Jammed | MachineState::Blocked),
                "seed {seed}"
            );
            let grains = ["coal", "copper_ore"].map(|it| test.grains_in(it, BELT));
            assert_eq!(grains, [0, 0], "seed {seed}: {}", test.summary(MACHINE));
            let is_waiting = |(stack, at): (&Stack, Point)| {
                // A machine that faces the belt puts its own output on it.
                let is_output = machine == "press" && stack.item == "coal"
                    || stack.item == "potion"
                    || stack.item == "copper_ingot";
                BELT.contains(at.cell()) && !is_output
            };
            assert!(!test.game.world_items().any(is_waiting), "seed {seed}");
        }
        let ingots = Goods::Item("copper_ingot".into());
        made += test.game.ctx.ledger.net(Cause::Recipe).count(&ingots);
    }
    assert!(made > 20, "{made}");
}

#[test]
fn each_run_of_ghosts_says_once_to_dig_it_clear() {
    let mut test = TestGame::new();
    test.build("belt", Right, (44, FLOOR + 4), (76, FLOOR + 4));
    test.build("lift", Right, (132, FLOOR - 12), (132, FLOOR + 4));
    let dig = |x| (at(x, FLOOR), "Dig this clear".to_owned());
    assert_eq!(stoppages(&test), [dig(60), dig(132)]);
    test.fill("air", 40, FLOOR, 40, 8);
    assert_eq!(stoppages(&test), [dig(132)]);
}

#[test]
fn a_lift_with_no_way_out_says_so() {
    let mut test = TestGame::new();
    test.build("lift", Right, (132, FLOOR - 4), (132, FLOOR - 20));
    assert_eq!(stoppages(&test), []);
    test.fill("stone", 136, FLOOR - 48, 8, 48);
    let words = "No way out: clear the top, or turn the lift".to_owned();
    assert_eq!(stoppages(&test), [(at(132, FLOOR - 24), words)]);
}
