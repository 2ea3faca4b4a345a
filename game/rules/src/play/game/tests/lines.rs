//! Pieces that work together: how they are set into a line, take from it and share what it brings.

use overburden_data::Goods;
use overburden_sand::{Area, Block};

use super::{test_factory::*, test_game::*};
use crate::play::{Cause, Command, Event, MachineState, StoppageCause};

#[test]
fn what_a_belt_has_drawn_out_of_a_chest_goes_back_in_when_it_is_reversed() {
    let mut test = TestGame::factory(
        [
            line(10, "crate belt*3"),
            vec![built("wall", 1, 124, FLOOR - 12)],
        ]
        .concat(),
    );
    test.put_in(machine_at(10), "cowhide", 10);
    test.wait(120);
    assert_eq!(test.on_ground("cowhide"), 10);
    test.stand_at(50, FLOOR);
    test.build("belt", Left, (116, FLOOR - 4), (100, FLOOR - 4));
    test.wait(120);
    assert_eq!(test.inside(machine_at(10), "cowhide"), 10);
}

#[test]
fn a_chest_takes_what_was_made_by_the_machine_that_stood_in_its_place() {
    let mut test = TestGame::factory(
        [
            line(10, "press belt*3"),
            vec![built("wall", 1, 124, FLOOR - 12)],
        ]
        .concat(),
    );
    test.put_in(machine_at(10), "slime_gel", 2);
    test.wait(200);
    test.stand_at(50, FLOOR);
    test.apply(Command::TakeDown(machine_at(10)));
    test.build("crate", Right, (88, FLOOR - 8), (88, FLOOR - 8));
    test.build("belt", Left, (116, FLOOR - 4), (100, FLOOR - 4));
    test.wait(120);
    assert_eq!(test.inside(machine_at(10), "potion"), 1);
}

#[test]
fn a_bin_pays_the_merchants_price_for_gear_of_any_quality_even_after_a_full_purse_and_a_save() {
    let mut test = TestGame::factory(line(8, "belt*3 hopper"));
    test.let_fall("sword", 1, "mythic", at(70, FLOOR - 12));
    test.wait(60);
    assert_eq!(test.gold(), 160);
    test.apply(Command::SetGold(u32::MAX));
    test.let_fall("sword", 1, "poor", at(70, FLOOR - 12));
    test.wait(60);
    assert_eq!(test.state_at(11), MachineState::PurseFull);
    test.reopen_with(factory_data());
    test.apply(Command::SetGold(0));
    test.wait(2);
    assert_eq!(test.gold(), 10);
}

#[test]
fn a_chest_on_a_bin_or_a_bucket_gives_it_what_it_takes() {
    let above = Block {
        x: 10,
        y: FLOOR / 8 - 4,
    };
    let mut test = TestGame::factory([
        built("hopper", 1, 88, FLOOR - 8),
        built("crate", 1, 88, FLOOR - 24),
    ]);
    test.put_in(above, "cowhide", 10);
    test.wait(70);
    assert_eq!((test.inside(above, "cowhide"), test.gold()), (0, 150));

    let mut test =
        TestGame::factory([bucket(4, 88, FLOOR - 16), built("crate", 1, 88, FLOOR - 24)]);
    test.put_in(above, "cowhide", 10);
    test.put_in(above, "copper_ingot", 25);
    test.wait(300);
    assert_eq!(
        ["cowhide", "copper_ingot"].map(|it| test.inside(above, it)),
        [10, 5]
    );
}

#[test]
fn a_full_chest_passes_on_what_a_belt_brings() {
    let mut test = TestGame::factory(line(8, "belt*3 chest"));
    test.put_in(machine_at(11), "sword", 1);
    test.let_fall("cowhide", 3, "normal", at(70, FLOOR - 12));
    test.wait(120);
    assert!(test.game.world_items().all(|(_, at)| at.x > 104.0));
}

#[test]
fn an_item_that_can_neither_go_in_nor_on_jams_any_piece_until_the_way_is_cleared() {
    for item in ["smelter", "pit", "splitter", "chest"] {
        let mut test = TestGame::factory(line(8, &format!("belt*3 {item}")));
        if item == "chest" {
            test.put_in(machine_at(11), "sword", 1);
        }
        let wall = 88 + side_of(item);
        test.fill("stone", wall, FLOOR - 40, 30, 40);
        test.let_fall("cowhide", 1, "normal", at(70, FLOOR - 12));
        test.wait(120);
        let jams = |test: &TestGame| {
            let stoppages = test.game.stoppages_in(test.scene.area()).into_iter();
            test.game
                .stalled_machines()
                .filter(|it| it.state == MachineState::Jammed)
                .count()
                + stoppages
                    .filter(|it| it.cause == StoppageCause::Jammed)
                    .count()
        };
        assert_eq!(jams(&test), 1, "{item}");
        test.fill("air", wall, FLOOR - 40, 30, 40);
        test.wait(60);
        assert_eq!(jams(&test), 0, "{item}");
    }
}

#[test]
fn what_a_machine_passes_on_skips_no_sieve_and_no_splitter_that_comes_right_after_it() {
    for gap in ["", "belt "] {
        let mut test =
            TestGame::factory(line(8, &format!("belt*3 smelter {gap}sieve:sand belt*4")));
        let sorter = if gap.is_empty() { 104 } else { 112 };
        test.fill("air", sorter, FLOOR, 8, 40);
        test.fill("sand", 66, FLOOR - 10, 10, 2);
        test.wait(120);
        assert_eq!(
            test.grains_in("sand", Area::new(sorter, FLOOR, 8, 40)),
            20,
            "{gap}"
        );

        let mut test = TestGame::factory(line(8, &format!("belt*3 smelter {gap}splitter belt*4")));
        test.fill("air", sorter, FLOOR, 8, 40);
        test.let_fall("cowhide", 2, "normal", at(70, FLOOR - 12));
        test.wait(120);
        assert_eq!(test.game.world_items().count(), 2, "{gap}");
    }
}

#[test]
fn a_belt_that_runs_into_the_side_of_a_sieve_says_so() {
    let mut test =
        TestGame::factory([line(8, "belt*3"), vec![built("sieve", 1, 92, FLOOR - 12)]].concat());
    test.fill("sand", 66, FLOOR - 10, 10, 2);
    test.wait(60);
    assert_eq!(test.stoppage_causes(), [StoppageCause::BeltBlocked]);
}

#[test]
fn a_splitter_halves_one_stack_between_the_chests_ahead_of_it_and_below_it() {
    let belts = (0..3).map(|it| built("belt", 1, 68 + 8 * it, FLOOR - 20));
    let rest = [
        built("splitter", 1, 92, FLOOR - 20),
        built("crate", 1, 88, FLOOR - 8),
        built("crate", 1, 104, FLOOR - 24),
    ];
    let mut test = TestGame::factory(belts.chain(rest));
    test.let_fall("cowhide", 10, "normal", at(70, FLOOR - 28));
    test.wait(60);
    let ahead = Block {
        x: 12,
        y: FLOOR / 8 - 4,
    };
    assert_eq!(
        [machine_at(10), ahead].map(|it| test.inside(it, "cowhide")),
        [5, 5]
    );
}

#[test]
fn a_paste_sets_what_is_there_already_and_undo_sets_it_back() {
    let mut test = TestGame::factory(line(6, "sieve:coal sieve:sand"));
    test.apply(Command::UnlockAll);
    test.copy(at(52, FLOOR - 4), at(52, FLOOR - 4));
    test.click(at(60, FLOOR - 4));
    assert_eq!(test.sifted(7), "coal");
    test.apply(Command::Undo);
    assert_eq!(test.sifted(7), "sand");
    test.apply(Command::Redo);
    assert_eq!(test.sifted(7), "coal");
}

#[test]
fn a_paste_carries_a_recipe_and_a_chests_name_and_leaves_what_they_hold() {
    let mut test = TestGame::factory(line(3, "press crate press crate"));
    test.apply(Command::UnlockAll);
    test.apply(choose_recipe(machine_at(3), "copper_helmet"));
    test.apply(Command::RenameChest(machine_at(5), "Helmets".into()));
    test.put_in(machine_at(9), "coal", 4);
    test.copy(at(30, FLOOR - 4), at(50, FLOOR - 4));
    test.click(at(72, FLOOR - 8));
    assert_eq!(
        test.game.machine(machine_at(7)).unwrap().chosen.unwrap().id,
        "copper_helmet"
    );
    assert_eq!(test.game.chest(machine_at(9)).unwrap().0.name(), "Helmets");
    assert_eq!(test.inside(machine_at(9), "coal"), 4);
}

#[test]
fn a_drag_upgrades_belts_and_lifts_and_gives_back_those_that_were_bought() {
    for (plain, fast, to) in [
        ("belt", "fast_belt", (68, FLOOR - 4)),
        ("lift", "fast_lift", (44, FLOOR - 28)),
    ] {
        let mut test = TestGame::factory([]);
        test.give(fast, 5);
        let counts = |test: &TestGame| (test.blocks(plain), test.blocks(fast), test.owns(fast));
        for (item, after) in [(plain, (4, 0, 5)), (fast, (0, 4, 1)), (plain, (4, 0, 5))] {
            test.build(item, Right, (44, FLOOR - 4), to);
            assert_eq!(counts(&test), after, "{item}");
        }
        test.apply(Command::Undo);
        assert_eq!(counts(&test), (0, 4, 1));
    }
}

/// The ingots that each smelter of a line makes in a minute, while two batches'
/// worth of ore and coal arrive every three seconds.
fn ingots_of_each(parts: &str, is_loose: bool) -> Vec<usize> {
    let mut test = TestGame::factory(line(6, parts));
    for _ in 0..20 {
        for (goods, count) in [("copper_ore", 4), ("coal", 2)] {
            match is_loose {
                true => test.fill(goods, 50, FLOOR - 16, 20, count),
                false => test.let_fall(goods, count as u32, "normal", at(60, FLOOR - 12)),
            }
            test.wait(90);
        }
    }
    let smelters = test
        .game
        .structures_in(test.scene.area())
        .filter(|it| it.item == "smelter");
    let made_by =
        |centre| test.count(|it| matches!(it, Event::Crafted { at, .. } if *at == centre));
    smelters.map(|it| made_by(it.area().centre())).collect()
}

#[test]
fn two_smelters_on_one_line_both_work_whatever_is_between_them() {
    for between in [
        "",
        "belt ",
        "belt*6 ",
        "belt*3 sieve:sand belt drill belt*2 ",
    ] {
        for is_loose in [true, false] {
            let made = ingots_of_each(
                &format!("belt*5 smelter {between}smelter belt*4 pit belt*2"),
                is_loose,
            );
            // One that never waited would make 20.
            assert!(
                made.iter().all(|&it| it >= 16),
                "{between}{is_loose}: {made:?}"
            );
        }
    }
}

#[test]
fn a_smelter_lets_nothing_by_that_a_pit_or_a_bin_would_take_before_the_next() {
    let mut test = TestGame::factory(line(
        6,
        "belt*5 smelter belt*3 pit belt hopper belt smelter",
    ));
    for _ in 0..10 {
        test.fill("coal", 50, FLOOR - 16, 20, 4);
        test.let_fall("copper_ore", 1, "normal", at(60, FLOOR - 20));
        test.wait(60);
    }
    assert_eq!(
        (
            test.net(Cause::Waste, "coal"),
            test.net(Cause::Shipping, "coal")
        ),
        (0, 0)
    );
    assert_eq!(
        test.game.machine(machine_at(11)).unwrap().contents.grains["coal"],
        800 + test.net(Cause::Recipe, "coal")
    );
}

#[test]
fn a_furnace_does_not_fill_up_with_the_ingots_of_the_one_before_it() {
    let alloy = r#"[(id: "alloy", machine: "furnace", output: "gold_ring", automatic: true,
        inputs: [Items(item: "copper_ingot"), Items(item: "cowhide", count: 99)])]"#;
    let data = factory_data_with(&[("recipes_alloy.ron", alloy)]);
    let mut test = TestGame::factory_of(data, line(8, "furnace belt*2 furnace belt*4"));
    test.put_in(machine_at(8), "coal", 10);
    test.put_in(machine_at(8), "copper_ore", 20);
    test.wait(35 * 60);
    assert_eq!(
        (
            test.inside(machine_at(12), "copper_ingot"),
            test.on_ground("copper_ingot")
        ),
        (2, 8)
    );
}

#[test]
fn only_the_reactions_of_the_factorys_own_grains_are_production() {
    let mut test = TestGame::factory(line(4, "drill"));
    test.fill("oil", 200, FLOOR - 4, 40, 4);
    test.fill("fire", 200, FLOOR - 5, 40, 1);
    test.fill("mud", 300, FLOOR - 4, 10, 4);
    test.fill("water", 300, FLOOR - 8, 10, 4);
    test.wait(300);
    assert!(test.net(Cause::Reaction, "oil") < 0 && test.net(Cause::Reaction, "copper_ore") > 0);
    assert_eq!(test.game.throughput(), []);

    test.fill("air", 200, FLOOR - 60, 184, 60);
    test.lode("mud_lode", 4);
    test.fill("air", 48, FLOOR, 24, 20);
    test.fill("water", 48, FLOOR + 4, 24, 16);
    let before = test.net(Cause::Reaction, "copper_ore");
    test.wait(600);
    let washed = test.net(Cause::Reaction, "copper_ore") - before;
    test.lode("stone", 4);
    let made = test
        .game
        .throughput()
        .into_iter()
        .find(|it| it.goods == Goods::Grains("copper_ore".into()));
    // The second that is under way is not in the figures yet.
    assert!(washed > 50 && (washed - 10..=washed).contains(&made.unwrap().made.into()));
}
