//! Digging that gets somewhere: how far fifteen seconds take the player, and what is left behind.

use std::collections::BTreeSet;

use overburden_loader::Picture;
use overburden_sand::{Area, Block, Facing, Point};

use super::test_game::*;
use crate::{
    play::{Cause, Controls, Event, Game, Refusal},
    test_data::with_items,
};

pub const PICKS: &str = r#"[
    (id: "borer", extends: "copper_pickaxe", stats: (mining: 0), use: Dig(radius: 8, power: 2, speed: 160, crushes: ["gravel"], crush_speed: 800, tunnel: 20)),
    (id: "soft_borer", extends: "borer", use: Dig(power: 1, crushes: ["dirt"])),
    (id: "salvager", extends: "borer", use: Dig(crushes: ["copper_ore"], salvage: 0.25)),
    (id: "gatherer", extends: "borer", use: Dig(pockets: true)),
]"#;
const SECONDS: u32 = 15;
const MIDDLE: i32 = 448;

/// The player stands in a small cave in the middle of solid stone.
fn cave(tool: &str) -> TestGame {
    let data = with_items(PICKS);
    let stone = data.materials.find("stone").unwrap().terrain_key().rgba();
    let mut scene = flat_scene(&data, []);
    let hollow = Area::new(MIDDLE - 12, MIDDLE - 24, 24, 24);
    let side = 2 * MIDDLE as u32;
    scene.terrain = Picture::from_fn(side, side, |x, y| {
        match hollow.contains((x as i32, y as i32)) {
            true => [0; 4],
            false => stone,
        }
    });
    scene.things[0].position = at(MIDDLE, MIDDLE - 8);
    let game = Game::new(data, &scene, 1).unwrap();
    let mut test = TestGame::playing(game, scene);
    test.wield(tool);
    test
}

/// Holds the button with the cursor at one place on the screen, and returns how far the player got.
fn dig(test: &mut TestGame, seconds: u32, (x, y): (i32, i32), walk: f32) -> Point {
    let start = test.player();
    for _ in 0..seconds * 60 {
        let controls = Controls {
            walk,
            primary: true,
            ..pointing(test.player() + at(x, y))
        };
        test.run(1, controls);
    }
    test.player() - start
}

#[test]
fn a_tunnel_is_cut_at_a_steady_pace_and_slope_and_can_be_walked_back() {
    for (aim, slope) in [
        ((10, 0), 0.0),
        ((200, 30), 0.0),
        ((-40, -5), 0.0),
        ((40, 20), 0.5),
        ((-40, 20), -0.5),
        ((40, -20), -0.5),
        ((-20, -30), 1.0),
        ((20, 20), 1.0),
    ] {
        let (mut test, way) = (cave("borer"), i32::signum(aim.0) as f32);
        let gone = dig(&mut test, SECONDS, aim, way);
        println!("{aim:?}: {gone:?}");
        assert!(
            (15.0..25.0).contains(&(gone.length() / SECONDS as f32)),
            "{aim:?} {gone:?}"
        );
        assert!((gone.y - gone.x * slope).abs() <= 12.0, "{aim:?} {gone:?}");
        assert_eq!(test.grains("gravel"), 0);
        test.walk(6 * 60, -way);
        assert!((test.player().x - MIDDLE as f32).abs() < 12.0, "{aim:?}");
    }
}

#[test]
fn a_shaft_goes_straight_down_at_the_same_pace() {
    let mut test = cave("borer");
    let gone = dig(&mut test, SECONDS, (2, 30), 0.0);
    println!("shaft: {gone:?}");
    assert!(
        gone.x == 0.0 && (15.0..25.0).contains(&(gone.y / SECONDS as f32)),
        "{gone:?}"
    );
}

#[test]
fn a_tool_without_these_options_still_turns_each_cell_into_a_grain_and_gets_less_far() {
    for (aim, walk) in [((10, 0), 1.0), ((0, 10), 0.0)] {
        let mut test = cave("copper_pickaxe");
        let stone = test.grains("stone");
        let gone = dig(&mut test, SECONDS, aim, walk);
        println!("plain {aim:?}: {gone:?}");
        assert!(gone.length() < 100.0);
        assert_eq!(test.grains("gravel"), stone - test.grains("stone"));
    }
}

#[test]
fn ore_in_the_way_is_kept_and_does_not_stop_a_tunnel_or_a_shaft() {
    for (aim, walk, vein) in [((30, 0), 1.0, (30, -16)), ((0, 30), 0.0, (-8, 20))] {
        let mut test = cave("borer");
        test.fill("copper_vein", MIDDLE + vein.0, MIDDLE + vein.1, 16, 16);
        let gone = dig(&mut test, 10, aim, walk);
        println!("through ore {aim:?}: {gone:?}");
        assert!(gone.length() > 100.0, "{gone:?}");
        assert_eq!(gone.y * walk, 0.0, "the tunnel stays level");
        assert_eq!(test.grains("copper_ore") + test.grains("copper_vein"), 256);
        assert!(test.grains("copper_ore") >= 240);
    }
}

#[test]
fn loose_waste_is_not_crushed_and_rock_that_is_too_hard_says_so() {
    let mut test = cave("borer");
    test.fill("gravel", MIDDLE + 4, MIDDLE - 3, 8, 3);
    test.fill("bedrock", MIDDLE + 40, MIDDLE - 60, 8, 120);
    dig(&mut test, 4, (200, 0), 1.0);
    assert_eq!(
        (test.grains("gravel"), test.net(Cause::Crushing, "gravel")),
        (24, 0)
    );
    assert!(test.refusals().iter().any(|it| it.contains("Bedrock")));
}

#[test]
fn a_ramp_goes_down_from_open_ground_at_a_run() {
    let mut test = cave("borer");
    test.fill("air", MIDDLE, MIDDLE - 40, 300, 40);
    test.walk(30, 1.0);
    let gone = dig(&mut test, 4, (40, 20), 1.0);
    assert!(
        gone.y > 30.0 && (gone.y - gone.x / 2.0).abs() < 6.0,
        "{gone:?}"
    );
}

#[test]
fn a_jump_cuts_a_shaft_overhead() {
    let mut test = cave("borer");
    for tick in 0..500 {
        let controls = Controls {
            jump: tick % 50 < 45,
            primary: true,
            ..pointing(test.player() + at(0, -200))
        };
        test.run(1, controls);
    }
    assert_eq!(
        test.grains_in("stone", Area::new(MIDDLE - 8, MIDDLE - 38, 16, 38)),
        0
    );
}

#[test]
fn a_speck_of_harder_rock_crumbles_once_it_is_cut_loose() {
    let mut test = cave("soft_borer");
    test.fill("ground", MIDDLE + 12, MIDDLE - 60, 200, 120);
    test.fill("stone", MIDDLE + 22, MIDDLE - 10, 2, 2);
    let gone = dig(&mut test, 5, (200, 0), 1.0);
    assert!(gone.x > 60.0, "{gone:?}");
}

#[test]
fn a_share_of_what_is_crushed_is_kept_as_items() {
    let mut test = cave("salvager");
    test.fill("copper_vein", MIDDLE + 12, MIDDLE - 60, 400, 120);
    dig(&mut test, 10, (200, 0), 1.0);
    let crushed = -test.net(Cause::Crushing, "copper_vein") as f32;
    let each = test
        .game
        .data()
        .pocket_of(&"copper_ore".into())
        .unwrap()
        .grains;
    let kept = test.owns("copper_ore") as f32 * each as f32 / crushed;
    assert!((0.15..0.35).contains(&kept), "{kept} of {crushed}");
    assert_eq!(test.game.unaccounted(), test.began_with);
}

#[test]
fn a_tool_that_pockets_ore_sinks_a_shaft_through_a_thick_vein() {
    let mut test = cave("gatherer");
    test.fill("copper_vein", MIDDLE - 40, MIDDLE + 10, 80, 40);
    let gone = dig(&mut test, 20, (0, 30), 0.0);
    assert!(gone.y > 100.0, "{gone:?}");
    assert!(test.owns("copper_ore") > 0 && test.grains("copper_ore") < 20);
    assert_eq!(test.game.unaccounted(), test.began_with);
}

#[test]
fn a_shaft_leaves_no_sliver_in_any_block_that_it_passes() {
    for ticks in 0..8 {
        let mut test = cave("borer");
        test.walk(ticks, 1.0);
        test.run(30, Controls::default());
        dig(&mut test, 4, (0, 30), 0.0);
        let passed = Area::new(MIDDLE - 32, MIDDLE + 8, 64, 16);
        let stone = Block::over(passed).map(|it| test.grains_in("stone", it.area()));
        assert_eq!(BTreeSet::from_iter(stone), [0, 64].into(), "{ticks}");
    }
}

#[test]
fn a_tunnelling_tool_clears_the_pieces_within_reach_wherever_it_points() {
    let mut test = cave("borer");
    let cell = (MIDDLE + 12, MIDDLE - 12);
    let beside = Block::of_cell(cell.0, cell.1);
    test.build("wall", Facing::Right, cell, cell);
    test.wield("borer");
    let stone = test.grains("stone");
    assert_eq!(test.grains_in("stone", beside.area()), 32);
    dig(&mut test, 1, (-200, -10), 0.0);
    assert_eq!(test.grains("stone"), stone - 32);
}

#[test]
fn a_tunnelling_tool_says_so_if_a_piece_waits_in_rock_that_is_too_hard_for_it() {
    let mut test = cave("soft_borer");
    let cell = (MIDDLE + 12, MIDDLE - 12);
    test.build("wall", Facing::Right, cell, cell);
    test.wield("soft_borer");
    dig(&mut test, 1, (-200, -10), 0.0);
    let is_too_hard = |it: &Event| matches!(it, Event::Refused(Refusal::TooHard { .. }));
    assert_eq!(test.count(is_too_hard), 1);
}
