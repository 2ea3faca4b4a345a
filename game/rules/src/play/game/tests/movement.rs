use super::test_game::*;
use crate::play::{Controls, Event};

#[test]
fn walking_reaches_the_scripts_speed_and_stops_within_a_few_cells() {
    let mut test = TestGame::new();
    test.walk(20, 1.0);
    let from = test.player().x;
    test.walk(60, 1.0);
    assert!((test.player().x - from - test.game.player_fields().walk_speed).abs() < 0.1);
    let from = test.player().x;
    test.wait(30);
    assert!(test.player().x - from < 4.0);
}

#[test]
fn a_ledge_of_the_step_height_is_walked_up_and_one_cell_more_is_not() {
    let mut test = TestGame::new();
    let step = test.game.player_fields().step_height as i32;
    test.fill("stone", 110, FLOOR - step, 60, step);
    test.fill("stone", 130, FLOOR - 2 * step - 1, 40, step + 1);
    test.walk(90, 1.0);
    assert_eq!((test.player().x, test.feet()), (127.0, FLOOR - step));
}

#[test]
fn a_held_jump_reaches_the_jump_height_and_a_tap_is_less_than_half() {
    let mut test = TestGame::new();
    let height = test.game.player_fields().jump_height as i32;
    assert_eq!(test.leap(59), height);
    assert!((4..height / 2).contains(&test.leap(1)));
}

#[test]
fn a_jump_counts_just_after_a_ledge_but_not_long_after() {
    for (late, jumps) in [(4, 1), (12, 0)] {
        let mut test = TestGame::new();
        test.fill("air", 110, FLOOR, 100, 56);
        while test.game.ctx.player.body.grounded {
            test.walk(1, 1.0);
        }
        test.walk(late, 1.0);
        test.run(2, JUMP);
        assert_eq!(test.count(|event| *event == Event::Jumped), jumps);
    }
}

#[test]
fn a_jump_pressed_just_before_landing_happens_on_landing() {
    let mut test = TestGame::new();
    test.stand_at(START, FLOOR - 40);
    test.wait_until(60, |test| test.feet() > FLOOR - 10);
    test.run(14, JUMP);
    assert!(test.feet() < FLOOR - 10);
}

#[test]
fn a_shaft_of_the_players_own_width_is_strode_over_fallen_down_and_jumped_out_of() {
    let mut test = TestGame::new();
    test.fill("air", 110, FLOOR, 6, 20);
    test.walk(30, 1.0);
    assert!(test.player().x > 120.0 && test.feet() == FLOOR);
    test.stand_at(113, FLOOR);
    test.wait(30);
    assert_eq!(test.feet(), FLOOR + 20);
    test.run(40, Controls { walk: 1.0, ..JUMP });
    assert_eq!(test.feet(), FLOOR);
}

#[test]
fn pushing_against_a_wall_does_not_shake_the_player() {
    let mut test = TestGame::new();
    test.fill("stone", 110, 0, 6, FLOOR);
    test.walk(30, 1.0);
    for _ in 0..10 {
        test.walk(1, 1.0);
        assert_eq!(test.player(), at(107, FLOOR - 8));
    }
}

#[test]
fn down_slips_into_a_shaft_that_the_player_nearly_stands_over() {
    let mut test = TestGame::new();
    test.fill("air", START, FLOOR, 6, 30);
    test.run(50, DOWN);
    assert_eq!(test.feet(), FLOOR + 30);
}

#[test]
fn a_buried_player_rises_to_the_top_of_the_sand_and_can_sink_again() {
    let mut test = TestGame::new();
    test.fill("sand", 0, FLOOR - 40, 384, 40);
    test.wait(60);
    assert_eq!(test.feet(), FLOOR - 40);
    test.run(120, DOWN);
    assert_eq!(test.feet(), FLOOR);
}

#[test]
fn a_tunnel_full_of_sand_can_be_waded_through() {
    let mut test = TestGame::new();
    test.fill("stone", 120, 0, 60, FLOOR - 18);
    test.fill("sand", 120, FLOOR - 18, 60, 18);
    test.walk(240, 1.0);
    assert!(test.player().x > 200.0);
}

#[test]
fn a_solid_that_appears_round_the_player_puts_them_on_top() {
    let mut test = TestGame::new();
    test.fill("stone", 40, FLOOR - 30, 120, 30);
    test.wait(2);
    assert_eq!(test.feet(), FLOOR - 30);
}

#[test]
fn a_swimmer_sinks_slowly_and_climbs_out_over_a_bank() {
    let mut test = TestGame::new();
    test.fill("air", 70, FLOOR, 60, 50);
    test.fill("water", 70, FLOOR + 6, 60, 44);
    test.wait(50);
    assert!(
        (FLOOR + 12..FLOOR + 50).contains(&test.feet()),
        "{}",
        test.feet()
    );
    test.wait(60);
    test.run(150, Controls { walk: 1.0, ..JUMP });
    assert!(test.player().x > 135.0 && test.feet() <= FLOOR);
}

#[test]
fn a_belt_speeds_the_player_on_but_never_drags_them() {
    let mut test = TestGame::new();
    test.build("belt", Right, (20, FLOOR - 4), (188, FLOOR - 4));
    let mut way = |feet, walk| {
        test.stand_at(START, feet);
        test.walk(20, walk);
        (test.player().x - START as f32).abs()
    };
    let (standing, along, against) = (
        way(FLOOR - 8, 0.0),
        way(FLOOR - 8, 1.0),
        way(FLOOR - 8, -1.0),
    );
    let mut plain = TestGame::new();
    plain.walk(20, -1.0);
    assert_eq!((standing, against), (0.0, START as f32 - plain.player().x));
    assert!(along > 1.5 * against);
}

#[test]
fn the_player_walks_up_onto_a_belt_and_a_lift_sets_them_on_the_ledge() {
    let mut test = TestGame::new();
    test.build("belt", Right, (112, FLOOR - 4), (156, FLOOR - 4));
    test.build("lift", Right, (164, FLOOR - 4), (164, FLOOR - 64));
    test.fill("stone", 168, FLOOR - 64, 60, 64);
    test.walk(60, 1.0);
    test.wait(240);
    assert_eq!(test.feet(), FLOOR - 64);
    assert!(test.player().x > 168.0);
}

#[test]
fn leaning_on_a_craggy_wall_does_not_hold_the_player_back_in_a_lift() {
    let mut test = TestGame::new();
    test.build("lift", Right, (116, FLOOR - 4), (116, FLOOR - 80));
    test.fill("stone", 120, FLOOR - 80, 200, 80);
    test.fill("air", 120, FLOOR - 50, 2, 40);
    test.walk(150, 1.0);
    assert_eq!(test.feet(), FLOOR - 80);
}

#[test]
fn a_rider_who_stands_still_off_centre_is_drawn_to_the_middle_of_the_lift() {
    let mut test = TestGame::new();
    test.build("lift", Right, (116, FLOOR - 4), (116, FLOOR - 80));
    test.stand_at(119, FLOOR);
    test.wait(40);
    assert!((test.player().x - 116.0).abs() <= 1.0);
}

#[test]
fn down_rides_a_lift_to_its_foot() {
    let mut test = TestGame::new();
    test.build("lift", Right, (116, FLOOR - 4), (116, FLOOR - 64));
    test.stand_at(116, FLOOR - 40);
    test.run(60, DOWN);
    assert_eq!(test.feet(), FLOOR);
}
