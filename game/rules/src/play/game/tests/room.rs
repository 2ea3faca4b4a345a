//! A body is never moved through rock, and never left with no way out.

use std::collections::{BTreeMap, BTreeSet};

use overburden_sand::{Area, Matter};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::test_game::*;
use crate::{
    play::{ActorId, ActorKind, Command, Controls, Event, Game, Refusal},
    random_player,
    test_data::test_data,
};

/// The player stands in a pocket of two blocks, with stone on every side.
fn sealed_in() -> TestGame {
    let mut test = TestGame::new();
    test.stand_at(300, FLOOR);
    test.fill("stone", 0, 8, 200, FLOOR - 8);
    test.fill("air", 96, FLOOR - 16, 8, 16);
    test.stand_at(START, FLOOR);
    test
}

fn dig_down(test: &mut TestGame, ticks: u32) {
    test.wield("shovel");
    (0..ticks).for_each(|_| test.hold(1, test.player() + at(0, 10)));
    test.wait(120);
}

#[test]
fn a_structure_that_would_trap_the_player_is_refused() {
    for item in ["wall", "belt", "furnace"] {
        let mut test = sealed_in();
        for y in [FLOOR - 4, FLOOR - 12] {
            test.build(item, Right, (START, y), (START, y));
        }
        assert_eq!(
            (test.player(), test.blocks(item)),
            (at(START, FLOOR - 8), 0)
        );
        assert_eq!(
            test.refusals(),
            ["You have no room to step out of the way"; 2]
        );
    }
}

#[test]
fn redo_and_undo_do_not_trap_the_player_either() {
    for (command, removed) in [(Command::Redo, false), (Command::Undo, true)] {
        let mut test = sealed_in();
        test.stand_at(START, FLOOR + 40);
        test.fill("air", 96, FLOOR + 24, 8, 16);
        test.stand_at(START, FLOOR + 40);
        let block = at(START, FLOOR - 4);
        test.wield("wall");
        test.click(block);
        match removed {
            true => test.right_drag(block, block),
            false => test.apply(Command::Undo),
        }
        test.stand_at(START, FLOOR);
        assert_eq!(test.game.apply(command.clone()), Err(Refusal::WouldTrap));
        test.stand_at(START, FLOOR + 40);
        test.apply(command);
        assert_eq!(test.blocks("wall"), 1);
    }
}

#[test]
fn a_structure_in_the_open_moves_the_player_and_an_item_out_of_its_way() {
    let mut test = TestGame::with([lying("coal", 1, 152)]);
    test.build("wall", Right, (START, FLOOR - 4), (START, FLOOR - 4));
    test.build("furnace", Right, (152, FLOOR - 8), (152, FLOOR - 8));
    assert_eq!((test.blocks("wall"), test.blocks("furnace")), (1, 1));
    let terrain = &test.game.ctx.terrain;
    assert!(bodies(&test.game).values().all(|&it| terrain.has_room(it)));
}

#[test]
fn a_buried_body_with_no_way_out_stays_and_the_player_can_return_to_the_surface() {
    let mut test = sealed_in();
    test.fill("stone", 96, FLOOR - 16, 8, 16);
    test.wait(10);
    assert_eq!(test.player(), at(START, FLOOR - 8));
    test.apply(Command::ReturnToStart);
    assert_eq!((test.player().x, test.feet()), (203.0, FLOOR));
}

#[test]
fn a_wall_does_not_push_the_player_through_the_rock_that_a_ghost_waits_in() {
    let mut test = sealed_in();
    test.fill("air", 106, FLOOR - 16, 30, 16);
    test.build("wall", Right, (START + 8, FLOOR - 4), (START, FLOOR - 4));
    test.build("wall", Right, (START + 8, FLOOR - 12), (START, FLOOR - 12));
    assert_eq!(
        (test.player(), test.blocks("wall")),
        (at(START, FLOOR - 8), 2)
    );
}

#[test]
fn a_dropped_item_does_not_go_through_a_thin_roof() {
    let mut test = TestGame::new();
    test.fill("stone", 104, FLOOR - 12, 40, 1);
    test.fill("stone", 112, FLOOR - 11, 4, 11);
    test.give("coal", 1);
    test.drop_stack("coal");
    assert!(
        test.game
            .world_items()
            .all(|(_, at)| at == self::at(109, FLOOR - 8))
    );
}

#[test]
fn returning_and_dying_land_on_the_surface_beside_a_hole_at_the_start() {
    for (half_width, dies) in [(3, false), (8, true), (60, false), (60, true)] {
        let mut test = TestGame::new();
        test.fill("air", START - half_width, FLOOR, 2 * half_width, 50);
        test.wait(60);
        assert_eq!(test.feet(), FLOOR + 50);
        match dies {
            true => _ = test.game.ctx.hurt_player(9999, at(0, 0)),
            false => test.apply(Command::ReturnToStart),
        }
        test.wait(60);
        assert_eq!(test.player(), at(START + half_width + 3, FLOOR - 8));
    }
}

#[test]
fn returning_to_an_untouched_start_lands_on_it_or_on_the_belt_over_it() {
    let mut test = TestGame::new();
    test.walk(30, 1.0);
    test.apply(Command::ReturnToStart);
    assert_eq!(test.player(), at(START, FLOOR - 8));
    test.build("belt", Right, (60, FLOOR - 4), (140, FLOOR - 4));
    test.apply(Command::ReturnToStart);
    assert_eq!(test.player(), at(START, FLOOR - 16));
}

#[test]
fn a_jump_at_a_thin_lip_climbs_out_of_the_hole() {
    for (depth, thick, long) in [(17, 1, 2), (18, 1, 6), (20, 2, 9), (22, 3, 4), (24, 1, 8)] {
        for (side, from) in [(1, 0), (1, 17), (-1, 0), (-1, 17)] {
            let mut test = TestGame::new();
            test.fill("air", START - 20, FLOOR + thick, 40, depth - thick);
            test.fill("air", START - 20 + long, FLOOR, 40 - 2 * long, thick);
            test.stand_at(START + side * from.max(14 - long), FLOOR + depth);
            let (walk, jump) = (side as f32, true);
            test.run(50, Controls { walk, jump, ..IDLE });
            assert_eq!(test.feet(), FLOOR, "{depth} {thick} {long} {side} {from}");
        }
    }
}

#[test]
fn the_shovel_held_under_the_feet_digs_a_shaft_that_stays_open() {
    let mut test = TestGame::new();
    dig_down(&mut test, 400);
    let shaft = Area::new(START - 8, FLOOR, 17, 56);
    assert!(test.feet() >= FLOOR + 52, "{}", test.feet());
    assert!(test.grains_in("dirt", shaft) < 40);
}

#[test]
fn where_there_is_no_room_the_dug_grains_stay_in_the_hole() {
    let mut test = sealed_in();
    dig_down(&mut test, 100);
    let near = Area::new(START - 12, FLOOR - 16, 24, 60);
    assert!(test.grains("dirt") > 50);
    assert_eq!(test.grains_in("dirt", near) as i64, test.grains("dirt"));
}

#[test]
fn a_slime_gets_over_a_furnace() {
    let mut test = TestGame::with([creature("slime", 134)]);
    test.wait(20);
    test.build("furnace", Right, (120, FLOOR - 8), (120, FLOOR - 8));
    test.wait_until(300, |test| test.game.health().now < test.game.health().max);
}

#[test]
fn a_slime_that_cannot_get_at_the_player_gives_up() {
    let mut test = TestGame::with([creature("slime", 135)]);
    test.fill("stone", 120, FLOOR - 60, 4, 60);
    test.fill("air", 120, FLOOR - 7, 4, 5);
    let is_chasing = |test: &TestGame| {
        test.game
            .entities
            .creatures
            .is_any_attacking(test.game.data())
    };
    test.wait_until(60, is_chasing);
    test.wait_until(400, |test| !is_chasing(test));
    test.wait_until(180, |test| test.creatures()[0].x > 145.0);
}

#[test]
fn a_slime_never_gives_up_on_a_player_whom_it_has_cornered() {
    let mut test = TestGame::with([creature("slime", 125)]);
    test.fill("stone", 80, FLOOR - 60, 17, 60);
    for bites in 1..=6 {
        test.wait_until(300, |test| {
            test.count(|it| matches!(it, Event::Hurt { .. })) == bites
        });
    }
}

#[test]
fn creatures_that_stand_together_keep_apart() {
    let mut test = TestGame::with([0, 0, 3].map(|x| creature("cow", 250 + x)));
    test.wait(90);
    for _ in 0..1200 {
        test.wait(1);
        let mut cows: Vec<_> = test.creatures().iter().map(|cow| cow.x).collect();
        cows.sort_by(f32::total_cmp);
        assert!(cows.windows(2).all(|it| it[1] - it[0] >= 19.0), "{cows:?}");
    }
}

fn bodies(game: &Game) -> BTreeMap<ActorId, Area> {
    let bodies = game.actors().filter(|it| it.kind != ActorKind::Bucket);
    // A centre includes up to half a cell of movement that has not been made yet.
    let core = |it: &crate::play::Actor| Area::around(it.centre, it.size.0, it.size.1).grown(-1);
    bodies.map(|it| (it.id, core(&it))).collect()
}

/// Whether a body can go from one place to another a cell at a time, over open cells alone.
fn is_reachable(from: Area, to: Area, is_open: impl Fn((i32, i32)) -> bool) -> bool {
    let bounds = from.union(to).grown(16);
    let (mut seen, mut next) = (BTreeSet::new(), vec![from]);
    while let Some(body) = next.pop() {
        if body.within(bounds) == body
            && seen.insert((body.x, body.y))
            && body.cells().all(&is_open)
        {
            if body == to {
                return true;
            }
            let mut steps = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| body.moved(x, y));
            steps.sort_by_key(|it| -(it.x - to.x).abs() - (it.y - to.y).abs());
            next.extend(steps);
        }
    }
    false
}

#[test]
fn in_random_play_among_thin_rock_no_body_ever_crosses_a_solid_cell() {
    let (mut moves, mut refusals) = (0, 0);
    for seed in 0..6 {
        let mut rng = Pcg32::seed_from_u64(seed);
        let things = [creature("slime", 150), creature("cow", 50), merchant(180)];
        let mut test = TestGame::of(test_data(), things, seed);
        random_player::supply(&mut test.game);
        test.fill("bedrock", 0, FLOOR - 22, 384, 1);
        for _ in 0..30 {
            let (x, y) = (rng.gen_range(0..240), rng.gen_range(FLOOR - 60..FLOOR + 30));
            let (width, height) = [(1, 14), (24, 1), (2, 2)][rng.gen_range(0..3)];
            test.fill("bedrock", x, y, width, height);
        }
        for id in bodies(&test.game).into_keys() {
            test.game
                .move_actor(id, test.game.actor(id).unwrap().centre);
        }
        for _ in 0..250 {
            let controls = random_player::decide(&mut test.game, &mut rng).1;
            test.game.take_events();
            for _ in 0..rng.gen_range(1..16) {
                let (before, old) = (bodies(&test.game), test.game.ctx.terrain.clone());
                test.events.clear();
                test.run(1, controls);
                refusals += test.count(|it| *it == Event::Refused(Refusal::WouldTrap));
                if test.count(|it| matches!(it, Event::Teleported | Event::LostToolReturned(_))) > 0
                {
                    continue;
                }
                let new = &test.game.ctx.terrain;
                for (id, to) in bodies(&test.game) {
                    let Some(&from) = before.get(&id).filter(|&&from| from != to) else {
                        continue;
                    };
                    // A body may leave a structure that it was caught in.
                    let is_open = |(x, y)| {
                        [&old, new].iter().any(|it| it.matter(x, y) != Matter::Hard)
                            || !old.has_room(from.grown(1)) && old.solid_at((x, y)).is_none()
                    };
                    assert!(
                        is_reachable(from, to, is_open),
                        "seed {seed}: {from:?} to {to:?}"
                    );
                    moves += 1;
                }
            }
        }
    }
    assert!(moves > 3000 && refusals > 0, "{moves} {refusals}");
}
