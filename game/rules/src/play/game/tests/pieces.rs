//! Chutes, crossings, filters, gates, sensors, silos, pumps and pipes.

use overburden_sand::{Area, Block};

use super::{test_factory::*, test_game::*};
use crate::play::{Command, MachineState};

fn drawn(left: i32, top: i32, rows: &[&str]) -> TestGame {
    let mut test = TestGame::factory([]);
    test.draw(left, top, rows);
    test
}

/// All that is above the ground between two columns of blocks.
fn columns(from: i32, to: i32) -> Area {
    Area::new(from * 8, 0, (to - from) * 8, FLOOR)
}

fn items_in(test: &TestGame, area: Area) -> Vec<String> {
    let inside = test
        .game
        .world_items()
        .filter(|(_, at)| area.contains(at.cell()));
    inside.map(|(stack, _)| stack.item.to_string()).collect()
}

/// Gives a command from beside a block, and goes out of the way again.
fn set(test: &mut TestGame, block: Block, command: Command) {
    test.stand_at(block.x * 8, block.y * 8 - 24);
    test.apply(command);
    test.stand_at(3, FLOOR);
}

#[test]
fn a_chute_carries_powder_liquid_and_items_down_a_gentle_slope() {
    let mut test = drawn(10, 11, &["ccc", "...ccc", "......ccc", "", "........#"]);
    test.fill("gravel", 84, 80, 4, 5);
    test.fill("water", 90, 80, 4, 5);
    test.let_fall("coal", 1, "normal", at(86, 70));
    test.wait(240);
    let end = columns(19, 48);
    assert_eq!(
        ["gravel", "water"].map(|it| test.grains_in(it, end)),
        [20, 20]
    );
    assert_eq!(items_in(&test, end), ["coal"]);
}

#[test]
fn a_chute_that_is_too_level_stands_still_until_its_row_is_cut_short() {
    let mut test = drawn(10, 12, &["ccc>"]);
    test.wait(2);
    test.fill("sand", 82, 95, 3, 1);
    test.reopen();
    test.wait(60);
    assert_eq!(
        (
            test.state(Block::new(10, 12)),
            test.grains_in("sand", columns(10, 11))
        ),
        (MachineState::TooLevel, 3)
    );
    set(
        &mut test,
        Block::new(13, 12),
        Command::TakeDown(Block::new(13, 12)),
    );
    test.wait(90);
    assert_eq!(test.grains_in("sand", columns(12, 20)), 3);
}

#[test]
fn a_drag_lays_a_chute_that_runs_its_way_and_is_undone_as_one() {
    for (to, rows) in [
        ((52, 84), [10, 10, 10, 11, 11, 11, 12]),
        ((52, 108), [10, 10, 11, 11, 12, 12, 13]),
    ] {
        let mut test = TestGame::of(factory_data(), [], 1);
        test.apply(Command::UnlockAll);
        test.build("chute", Right, (100, 84), to);
        let mut laid = test.structures();
        laid.sort_by_key(|it| -it.block.x);
        assert_eq!(Vec::from_iter(laid.iter().map(|it| it.block.y)), rows);
        assert!(laid.iter().all(|it| it.facing == Left));
        test.apply(Command::Undo);
        assert_eq!(test.blocks("chute"), 0);
    }
}

#[test]
fn a_belt_crosses_a_lift_and_a_falling_stream_without_mixing() {
    let mut test = drawn(
        6,
        8,
        &[
            "<<<<<<J",
            "......J",
            "......J",
            "......X-....X-",
            ".>>>>>-->>>>-->>>>",
            "......J",
            "......J",
            "..>>>>#",
        ],
    );
    test.let_fall("coal", 1, "normal", at(70, 90));
    test.let_fall("cowhide", 1, "normal", at(70, 114));
    test.let_fall("slime_gel", 1, "normal", at(150, 60));
    for _ in 0..10 {
        test.fill("sand", 60, 92, 5, 2);
        test.fill("gravel", 68, 116, 5, 2);
        test.fill("dirt", 150, 50, 5, 2);
        test.wait(10);
    }
    test.stand_at(360, FLOOR);
    test.wait(300);
    let ends = [
        ("sand", columns(22, 40)),
        ("gravel", columns(0, 9)),
        ("dirt", columns(16, 22)),
    ];
    assert_eq!(ends.map(|(it, end)| test.grains_in(it, end)), [100; 3]);
    assert_eq!(
        ends.map(|(_, end)| items_in(&test, end)),
        [["coal"], ["cowhide"], ["slime_gel"]]
    );
}

#[test]
fn a_filter_drops_its_item_and_carries_all_else_on() {
    let mut test = drawn(10, 12, &[">>>f>>>"]);
    let (filter, item) = (Block::new(13, 12), Some("coal".into()));
    assert_eq!(test.state(Block::new(13, 12)), MachineState::Unset);
    set(&mut test, filter, Command::ChooseItem { filter, item });
    test.let_fall("coal", 3, "normal", at(84, 90));
    test.let_fall("cowhide", 1, "normal", at(92, 90));
    test.fill("coal", 82, 80, 5, 1);
    test.reopen();
    test.wait(120);
    assert_eq!(
        [columns(13, 14), columns(17, 30)].map(|it| items_in(&test, it)),
        [["coal"], ["cowhide"]]
    );
    assert_eq!(
        (
            test.grains_in("coal", columns(16, 30)),
            test.summary(Block::new(13, 12)).as_str()
        ),
        (5, "Lets Coal through")
    );
}

#[test]
fn a_gate_obeys_the_nearest_sensor_and_never_shuts_on_the_player() {
    let mut test = drawn(10, 15, &["g..#s#...s"]);
    let (gate, sieve) = (Block::new(10, 15), Block::new(14, 15));
    let is_open = |test: &TestGame| test.game.ctx.terrain.has_room(gate.area());
    set(
        &mut test,
        sieve,
        Command::ChooseMaterial {
            sieve,
            material: Some("water".into()),
        },
    );
    test.fill("sand", 114, 126, 2, 2);
    test.fill("sand", 154, 126, 2, 2);
    test.wait(5);
    assert!(!is_open(&test));
    test.fill("water", 114, 122, 2, 2);
    test.wait(5);
    test.reopen();
    assert!(is_open(&test));

    test.stand_at(84, FLOOR);
    test.fill("air", 112, 120, 8, 8);
    test.wait(120);
    assert!(is_open(&test));
    test.stand_at(3, FLOOR);
    test.wait(2);
    assert!(!is_open(&test));
    set(
        &mut test,
        gate,
        Command::SetGate {
            gate,
            is_reversed: true,
        },
    );
    test.wait(1);
    assert!(is_open(&test));
}

#[test]
fn a_mirrored_paste_and_an_undo_keep_what_each_piece_is_set_to() {
    let mut test = drawn(10, 13, &["fgs"]);
    test.apply(Command::UnlockAll);
    test.stand_at(START, FLOOR);
    let last = |test: &TestGame, x| test.game.choices(Block::new(x, 13)).pop().unwrap();
    (10..13).for_each(|x| test.apply(last(&test, x).command));
    test.copy(at(82, 106), at(100, 108));
    test.apply(Command::Turn);
    test.click(at(132, 108));
    test.apply(Command::Undo);
    test.apply(Command::Redo);
    assert_eq!(test.game.structure_at(at(140, 108)).unwrap().item, "filter");
    assert!((15..18).all(|x| last(&test, x).is_chosen));
}

#[test]
fn a_silo_fills_while_its_front_is_shut_and_then_lets_all_out_at_its_rate() {
    let mut test = drawn(10, 12, &["......#", "....O-#", ">>>>-->>>>>>"]);
    test.fill("air", 160, FLOOR, 64, 40);
    test.fill("sand", 84, 104, 20, 8);
    test.fill("gravel", 84, 96, 20, 7);
    test.wait(240);
    assert_eq!(test.state(Block::new(14, 13)), MachineState::Full);
    test.reopen();
    set(
        &mut test,
        Block::new(16, 13),
        Command::TakeDown(Block::new(16, 13)),
    );
    test.wait(450);
    assert_eq!(
        test.summary(Block::new(14, 13)).split(": ").last(),
        Some("50% full")
    );
    test.wait(600);
    assert_eq!(
        ["sand", "gravel"].map(|it| test.grains_in(it, columns(18, 40).moved(0, 40))),
        [160, 140]
    );
}

#[test]
fn a_filter_drops_its_item_from_on_top_of_a_load_of_powder() {
    let mut test = drawn(10, 12, &[">>>>>>>f>>>"]);
    let (filter, item) = (Block::new(17, 12), Some("cowhide".into()));
    set(&mut test, filter, Command::ChooseItem { filter, item });
    test.fill("coal", 80, 93, 48, 3);
    test.let_fall("cowhide", 1, "normal", at(108, 88));
    test.wait(180);
    assert_eq!(items_in(&test, columns(16, 19)), ["cowhide"]);
}

#[test]
fn a_pump_says_so_when_one_branch_of_its_pipe_is_too_long() {
    let state_with = |length| {
        let pipes = "p".repeat(length);
        let test = drawn(2, 12, &[".p", &pipes, &pipes, ".P"]);
        test.state(Block::new(3, 15))
    };
    assert_eq!(state_with(5), MachineState::Dry);
    assert_eq!(state_with(30), MachineState::NoPipe);
}

#[test]
fn what_only_flows_is_neither_pumped_nor_carried_and_both_say_so() {
    let mut test = drawn(10, 12, &["....pp", "....p", "#...p", "#...P"]);
    test.fill("tar", 88, 120, 24, 8);
    test.stand_at(60, FLOOR);
    test.wield("grabber");
    test.hold(120, at(100, 124));
    assert_eq!(test.grains_in("tar", columns(11, 14)), 24 * 8);
    let why = "Tar can be neither carried nor pumped: let it flow";
    assert_eq!(test.summary(Block::new(14, 15)), why);
    assert_eq!(test.refusals(), [why]);
}

#[test]
fn a_pump_lifts_liquid_through_a_crossing_until_the_end_of_its_pipe_is_covered() {
    let mut test = drawn(
        10,
        9,
        &[
            "....pppp",
            "....p..p",
            "....X-#p#",
            "....--#.#",
            "....p.###",
            "#...p",
            "#...P",
        ],
    );
    test.wait(2);
    assert_eq!(test.state(Block::new(14, 15)), MachineState::Dry);
    test.fill("water", 88, 120, 24, 8);
    test.wait(600);
    let lifted = test.grains_in("water", columns(17, 18));
    assert!((88..112).contains(&lifted), "{lifted}");
    assert_eq!(
        test.summary(Block::new(14, 15)),
        "The end of its pipe is covered"
    );
    set(
        &mut test,
        Block::new(14, 14),
        Command::TakeDown(Block::new(14, 14)),
    );
    assert_eq!(test.state(Block::new(14, 15)), MachineState::NoPipe);
}

#[test]
fn pieces_with_nothing_to_do_disturb_nothing() {
    let mut test = drawn(
        10,
        12,
        &["", "......O-#.H-.X-", "ccc...--f.--.--", "#.Ppp.g.#s#"],
    );
    test.fill("water", 88, 125, 8, 3);
    test.fill("sand", 130, 98, 8, 4);
    test.fill("gravel", 154, 126, 2, 2);
    test.wait(1200);
    let count = |test: &TestGame| test.game.ctx.terrain.disturbed_since(0).1;
    let before = count(&test);
    test.wait(120);
    assert_eq!(count(&test), before);
}
