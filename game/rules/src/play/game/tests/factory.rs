//! Drills, sieves, splitters, bins, pits and reactions, alone and in a line.

use overburden_data::{Decay, Goods};
use overburden_sand::Area;

use super::{test_factory::*, test_game::*};
use crate::play::{Cause, Command, Event, FactoryLoad, Game, MachineState, StoppageCause};

#[test]
fn a_drill_draws_its_lodes_mix_at_its_speed_and_the_figures_say_so() {
    let mut test = TestGame::factory(line(4, "drill belt*3 pit"));
    test.lode("coal_lode", 4);
    test.wait(2 * MINUTE);
    assert!((899..=901).contains(&test.net(Cause::Drill, "coal")));
    assert_eq!(
        test.net(Cause::Drill, "coal") + test.net(Cause::Drill, "gravel"),
        1_200
    );
    let rows = test.game.throughput();
    assert_eq!(rows[0].goods, Goods::Grains("coal".into()));
    assert!(
        rows[0].made.abs_diff(450) <= 2 && rows[0].used.abs_diff(450) <= 4,
        "{rows:?}"
    );
    assert_eq!(test.grains("coal_lode"), 64);
}

#[test]
fn a_drill_says_why_it_is_stalled_and_goes_on_when_that_is_mended() {
    let mut test = TestGame::factory(line(4, "drill"));
    assert_eq!(test.state_at(4), MachineState::NoLode);
    test.lode("hard_lode", 4);
    assert_eq!(test.state_at(4), MachineState::LodeTooHard);
    test.lode("coal_lode", 4);
    test.wait(MINUTE);
    assert_eq!(test.state_at(4), MachineState::Blocked);
    assert_eq!(test.game.stalled_machines().count(), 1);
    let heaped = test.net(Cause::Drill, "coal");
    test.wait(600);
    assert_eq!(test.net(Cause::Drill, "coal"), heaped);
    test.fill("air", 48, FLOOR - 30, 60, 30);
    test.wait(120);
    assert!(test.net(Cause::Drill, "coal") > heaped + 10);
}

#[test]
fn a_sieve_lets_only_its_material_through_and_none_of_it_gets_past() {
    let mut test = TestGame::factory(line(4, "drill belt*3 sieve:gravel belt*3"));
    test.pit_under(9);
    test.lode("coal_lode", 4);
    test.wait(1_200);
    assert_eq!(test.net(Cause::Waste, "coal"), 0);
    // It has drawn 50, and the last few are still on the belt.
    assert!(test.net(Cause::Waste, "gravel") <= -35);
    assert_eq!(test.grains_in("gravel", Area::new(80, 0, 300, FLOOR)), 0);
    test.apply(Command::ChooseMaterial {
        sieve: on_floor(9),
        material: None,
    });
    assert_eq!(test.state_at(9), MachineState::Unset);
    let solid = Command::ChooseMaterial {
        sieve: on_floor(9),
        material: Some("stone".into()),
    };
    assert!(test.game.apply(solid).is_err());
}

#[test]
fn a_splitter_halves_each_material_and_each_kind_of_item() {
    let items = (0..6)
        .map(|number| lying("cowhide", 1, 52 + number * 4))
        .map(|(role, place)| (role, place - at(0, 8)));
    let mut test = TestGame::factory(
        line(4, "drill belt*5 splitter belt*3 pit")
            .into_iter()
            .chain(items),
    );
    test.fill("air", 80, FLOOR, 40, 50);
    test.lode("coal_lode", 4);
    test.wait(MINUTE);
    for material in ["coal", "gravel"] {
        let fallen = test.grains_in(material, Area::new(0, FLOOR, 384, 64)) as i64;
        assert!(
            fallen > 60 && (fallen + test.net(Cause::Waste, material)).abs() <= 5,
            "{fallen}"
        );
    }
    assert_eq!(
        test.game
            .world_items()
            .filter(|(_, at)| at.y > FLOOR as f32)
            .map(|(stack, _)| stack.count)
            .sum::<u32>(),
        3
    );
}

#[test]
fn a_bin_pays_the_merchants_price_for_items_and_loose_ore_and_stops_at_the_cap() {
    let mut test = TestGame::factory(
        line(8, "belt*3 bin belt*4 pit")
            .into_iter()
            .chain([(lying("copper_ingot", 3, 0).0, at(70, FLOOR - 12))]),
    );
    let gold = test.gold();
    test.fill("coal", 66, FLOOR - 13, 10, 5);
    test.fill("sand", 76, FLOOR - 13, 4, 5);
    test.wait(300);
    assert_eq!(test.gold(), gold + 3 * 12 + 2 * 2);
    assert_eq!(
        (test.net(Cause::Waste, "sand"), test.game.income()),
        (-20, 40)
    );
    test.apply(Command::SetGold(test.game.data().tuning.gold_cap - 1));
    test.fill("coal", 66, FLOOR - 13, 10, 5);
    test.wait(120);
    assert_eq!(test.state_at(11), MachineState::PurseFull);
    test.apply(Command::SetGold(0));
    test.wait(2);
    assert_eq!(test.gold(), 6);
}

#[test]
fn a_machine_waits_until_its_slag_is_carried_off() {
    let mut test = TestGame::factory(line(4, "smelter"));
    test.fill("stone", 56, FLOOR - 24, 8, 24);
    test.give("copper_ore", 60);
    test.give("coal", 30);
    (0..3).for_each(|_| test.apply(Command::LoadMachine(machine_at(4))));
    test.wait(MINUTE);
    assert_eq!(test.state_at(4), MachineState::Blocked);
    let made = test.net(Cause::Recipe, "slag");
    assert!((60..200).contains(&made), "{made}");
    test.fill("air", 48, FLOOR - 24, 40, 24);
    test.wait(400);
    assert!(test.net(Cause::Recipe, "slag") > made);
}

#[test]
fn a_belt_that_runs_into_a_wall_says_so() {
    let mut test = TestGame::factory(line(4, "belt*3"));
    test.fill("stone", 56, FLOOR - 24, 8, 24);
    test.fill("sand", 40, FLOOR - 12, 4, 4);
    test.wait(60);
    assert_eq!(test.stoppage_causes(), [StoppageCause::BeltBlocked]);
}

#[test]
fn fire_runs_through_oil_hurts_and_boils_water_which_rains_again() {
    let mut test = TestGame::factory([]);
    test.fill("air", 100, FLOOR, 100, 12);
    test.fill("water", 100, FLOOR + 8, 100, 4);
    test.fill("oil", 100, FLOOR + 4, 100, 4);
    test.stand_at(190, FLOOR + 12);
    test.fill("fire", 100, FLOOR + 5, 3, 3);
    let has_steamed = (0..900).fold(false, |has, _| {
        test.wait(1);
        has || test.net(Cause::Reaction, "steam") > 0
    });
    assert!(test.net(Cause::Reaction, "oil") < -300);
    assert!(test.count(|it| matches!(it, Event::Hurt { .. })) > 0);
    assert!(has_steamed);
    assert_eq!(
        [
            test.grains("fire"),
            test.grains("steam"),
            test.grains("water")
        ],
        [0, 0, 400]
    );
}

#[test]
fn a_decay_that_is_added_while_the_world_sleeps_takes_effect() {
    let mut test = TestGame::factory([]);
    test.fill("slag", 100, FLOOR, 40, 40);
    test.wait(60);
    let mut data = (*factory_data()).clone();
    let decay = Decay {
        into: "sand".into(),
        seconds: 0.1,
    };
    edit(&mut data.materials, |all| {
        all.iter_mut().find(|it| it.id == "slag").unwrap().decays = Some(decay)
    });
    test.game.set_data(data.into()).unwrap();
    test.wait(200);
    assert_eq!([test.grains("slag"), test.grains("sand")], [0, 1_600]);
}

fn washing_plant() -> TestGame {
    let parts =
        "drill belt sieve:gravel belt drill belt*7 drill belt*4 smelter belt*4 bin belt*4 pit";
    let mut test = TestGame::factory(line(3, parts));
    test.pit_under(6);
    for (lode, x) in [("mud_lode", 3), ("spring", 8), ("coal_lode", 17)] {
        test.lode(lode, x);
    }
    test
}

#[test]
fn a_washing_plant_runs_for_half_an_hour_untouched_and_a_save_changes_nothing() {
    let mut test = washing_plant();
    test.wait(15 * MINUTE);
    let (mut loaded, mut incomes) = (
        reopened(&test.game, factory_data(), &test.scene),
        Vec::new(),
    );
    for _ in 0..15 {
        test.wait(MINUTE);
        (0..MINUTE).for_each(|_| loaded.tick(&IDLE));
        incomes.push(test.game.income());
        let stalled = Vec::from_iter(test.game.stalled_machines().map(|it| it.structure.block));
        // The spring waits whenever its trough is full.
        assert!(stalled.iter().all(|&it| it == machine_at(8)), "{stalled:?}");
    }
    // Each minute, 450 grains of mud make 11 ingots at 12 gold, and 11 coal are left to sell at 2.
    assert!(
        incomes.iter().all(|gold| (135..180).contains(gold)),
        "{incomes:?}"
    );
    assert_eq!(loaded.inventory().gold(), test.gold());
    assert!(loaded.world().snapshot() == test.game.world().snapshot());
    assert!(test.grains("slag") + test.grains("silt") < 100);
}

#[test]
fn the_benchmarks_factory_has_what_it_says_and_is_as_busy_as_it_says() {
    let scene = flat_scene(&factory_data(), []);
    for (load, expected) in [(FactoryLoad::Busy, 2_200), (FactoryLoad::Idle, 0)] {
        let mut game = Game::with_factory(factory_data(), &scene, load).unwrap();
        let counts = ["drill", "furnace", "belt"].map(|id| game.structure_counts()[id]);
        assert_eq!(counts, [200, 2_000, 5_000]);
        let before = Vec::from_iter(game.world_items().map(|(_, at)| at).take(5_000));
        (0..5).for_each(|_| game.tick(&IDLE));
        let moved = game
            .world_items()
            .zip(&before)
            .filter(|((_, now), before)| now != *before)
            .count();
        let working = game
            .structures_in(game.ctx.terrain.area())
            .filter(|it| game.is_working(it))
            .count();
        // A machine is between two batches for one tick.
        assert!(
            working.abs_diff(expected) <= expected / 50,
            "{load:?}: {working}"
        );
        assert_eq!(moved, if expected > 0 { 5_000 } else { 0 }, "{load:?}");
    }
}

#[test]
fn bought_machinery_is_set_into_a_belt_and_undo_brings_the_belt_back() {
    let mut test = TestGame::factory(line(4, "belt*6"));
    test.give("drill", 1);
    test.build("drill", Right, (56, FLOOR - 8), (56, FLOOR - 8));
    let counts =
        |test: &TestGame| ["belt", "drill"].map(|id| test.game.structure_counts().get(id).copied());
    assert_eq!(counts(&test), [Some(4), Some(1)]);
    test.apply(Command::Undo);
    assert_eq!(counts(&test), [Some(6), None]);
}

#[test]
fn machines_that_touch_pass_on_what_they_have_no_use_for() {
    let mut test = TestGame::factory(line(4, "drill drill bin belt pit"));
    [4, 6].into_iter().for_each(|x| test.lode("coal_lode", x));
    test.wait(MINUTE);
    assert_eq!(test.game.stalled_machines().count(), 0);
    assert!(test.net(Cause::Waste, "gravel") < -290 && test.game.income() >= 86);
}

#[test]
fn reaching_for_grains_does_not_take_machinery_down() {
    let mut test = TestGame::factory(line(4, "drill"));
    let reach = crate::play::Controls {
        cursor: Some(at(40, FLOOR - 8)),
        secondary: true,
        ..IDLE
    };
    test.game.tick(&reach);
    assert_eq!(test.game.structure_counts()["drill"], 1);
}

#[test]
fn a_scenes_sieve_follows_a_renamed_material() {
    let chips =
        r##"[(id: "chips", was: ["flakes"], name: "Chips", colour: "#00000a", phase: Powder)]"##;
    let data = factory_data_with(&[("materials_chips.ron", chips)]);
    let mut test = TestGame::factory_of(data, line(6, "belt*3 sieve:flakes belt*3"));
    test.pit_under(9);
    test.fill("chips", 56, FLOOR - 10, 5, 2);
    test.wait(300);
    assert_eq!(test.net(Cause::Waste, "chips"), -10);
}
