//! Seeded random play: nothing is made or lost, and a saved game goes on as the unsaved one does.

use overburden_sand::{Area, Point};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::test_game::*;
use crate::{
    play::{Cause, Command, Controls, Game},
    random_player::{self, play},
    test_data::test_data,
};

fn busy_game(seed: u64) -> TestGame {
    let things = [
        bucket(1, 40, 96),
        bucket(4, 200, 96),
        merchant(120),
        creature("slime", 170),
        creature("cow", 70),
    ];
    let mut test = TestGame::of(test_data(), things, seed);
    random_player::supply(&mut test.game);
    for (x, material) in
        (20..)
            .step_by(30)
            .zip(["sand", "coal_vein", "copper_ore", "water", "coal", "stone"])
    {
        test.fill(material, x, FLOOR, 24, 16);
    }
    test
}

#[test]
fn random_play_makes_and_loses_nothing_that_the_ledger_does_not_count() {
    let mut unseen = vec![
        Cause::Digging,
        Cause::Recipe,
        Cause::Pocketing,
        Cause::Pouring,
        Cause::Use,
        Cause::Trade,
        Cause::Bucket,
    ];
    for seed in 0..6 {
        let (mut test, mut rng) = (busy_game(seed), Pcg32::seed_from_u64(seed));
        for step in 0..400 {
            play(&mut test.game, &mut rng);
            assert_eq!(
                test.game.unaccounted(),
                test.began_with,
                "seed {seed}, step {step}"
            );
            assert_eq!(
                test.game
                    .ctx
                    .ledger
                    .net(Cause::Digging)
                    .grains
                    .values()
                    .sum::<i64>(),
                0
            );
            let blocks = test
                .game
                .structures_in(test.scene.area())
                .flat_map(|structure| structure.blocks())
                .count();
            assert_eq!(
                blocks,
                test.game.world().structures().count(),
                "seed {seed}, step {step}"
            );
        }
        unseen.retain(|&cause| test.game.ctx.ledger.net(cause) == Default::default());
    }
    assert_eq!(unseen, []);
}

#[test]
fn a_game_saved_at_any_moment_goes_on_exactly_as_one_that_was_not() {
    let (mut test, mut rng) = (busy_game(7), Pcg32::seed_from_u64(7));
    for round in 0..10 {
        let mut loaded: Game =
            serde_json::from_str(&serde_json::to_string(&test.game).unwrap()).unwrap();
        loaded.resume(test_data(), &test.scene).unwrap();
        let mut same_rng = rng.clone();
        for _ in 0..30 {
            play(&mut test.game, &mut rng);
            play(&mut loaded, &mut same_rng);
        }
        let [kept, loaded] = [&test.game, &loaded].map(|game| serde_json::to_string(game).unwrap());
        assert!(kept == loaded, "round {round}");
    }
}

#[test]
fn absurd_positions_and_sizes_are_harmless() {
    let mut test = busy_game(1);
    for far in [f32::NAN, f32::INFINITY, f32::MIN, 1e6, -1e6, 0.0] {
        let point = Point::new(far, far);
        for item in ["shovel", "wall", "belt", "furnace", "dynamite", "coal"] {
            test.wield(item);
            test.drag(test.player(), point);
            test.right_drag(point, test.player());
            test.run(
                1,
                Controls {
                    walk: far,
                    ..pointing(point)
                },
            );
            assert!(test.game.cursor().is_none_or(|cursor| cursor.at == point));
            _ = test.game.apply(Command::Pick(point));
        }
        for id in test.game.actors().map(|actor| actor.id).collect::<Vec<_>>() {
            test.game.move_actor(id, point);
        }
    }
    for area in [
        Area::new(i32::MIN, i32::MAX, i32::MAX, -5),
        Area::new(-999, -999, i32::MAX, i32::MAX),
    ] {
        test.apply(Command::Fill {
            material: "bedrock".into(),
            area,
        });
        test.walk(3, 1.0);
    }
    assert!(test.game.actors().all(|actor| actor.centre.is_finite()));
}
