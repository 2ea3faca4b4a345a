//! Seeded random play: nothing is made or lost, and a saved game goes on as the unsaved one does.

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::yard::*;
use crate::{
    inventory::{BagIndex, Command as Bag, SlotIndex, StockIndex, Target},
    play::{Cause, Command, Controls, Game},
    scene::{Area, Point},
    test_data::shipped,
    trade::{Amount, Trade},
};

fn busy_yard(seed: u64) -> Yard {
    let things = [
        bucket(1, 40, 96),
        bucket(4, 200, 96),
        merchant(120),
        creature("slime", 170),
        creature("cow", 70),
    ];
    let mut yard = Yard::of(shipped(), things, seed);
    yard.apply(Command::UnlockAll);
    for (item, count) in [
        ("shovel", 1),
        ("copper_pickaxe", 1),
        ("sword", 1),
        ("dynamite", 9),
        ("coal", 60),
        ("copper_ore", 90),
    ] {
        yard.give(item, count);
    }
    for (x, material) in
        (20..)
            .step_by(30)
            .zip(["sand", "coal_vein", "copper_ore", "water", "coal", "stone"])
    {
        yard.fill(material, x, FLOOR, 24, 16);
    }
    yard
}

/// One command and some ticks of one set of controls.
fn play(game: &mut Game, rng: &mut Pcg32) {
    let near =
        game.player().centre + Point::new(rng.gen_range(-70.0..70.0), rng.gen_range(-30.0..35.0));
    let (slot, cell) = (
        SlotIndex::new(4).unwrap(),
        BagIndex::new(rng.gen_range(0..7)).unwrap(),
    );
    let machines: Vec<_> = game.machines.keys().copied().collect();
    let machine = machines
        .choose(rng)
        .copied()
        .unwrap_or(crate::play::Block::at(near));
    let listed = [
        "grabber", "shovel", "shovel", "belt", "lift", "wall", "furnace", "press",
    ];
    let command: Command = match rng.gen_range(0..24) {
        0..=4 => Bag::Equip((*listed.choose(rng).unwrap()).into()).into(),
        5..=7 => {
            _ = game.apply(Bag::Assign {
                target: Target::Stack(cell),
                slot: Some(slot),
            });
            Bag::Select(slot).into()
        }
        8 => Bag::DropStack(cell).into(),
        9 => Command::Undo,
        10 => Command::Redo,
        11 => Command::Pick(near),
        12..=14 => Command::LoadMachine(machine),
        15 => Command::EmptyMachine(machine),
        16 => Command::OpenShop,
        17 => Command::ChooseRecipe {
            machine,
            recipe: game.data().recipes[..8]
                .choose(rng)
                .map(|recipe| recipe.id.clone()),
        },
        18 => Command::ReturnToStart,
        _ => Command::Turn,
    };
    _ = game.apply(command);
    _ = game.apply(Trade::Buy(
        StockIndex::new(rng.gen_range(0..9)).unwrap(),
        Amount::One,
    ));
    _ = game.apply(Trade::Sell(cell, Amount::One));
    _ = game.apply(Command::CloseShop);
    let cursor = *[
        near,
        near,
        near,
        game.player().centre,
        machine.area().centre(),
    ]
    .choose(rng)
    .unwrap();
    let controls = Controls {
        walk: rng.gen_range(-1..=1) as f32,
        jump: rng.gen_bool(0.2),
        down: rng.gen_bool(0.1),
        cursor: rng.gen_bool(0.95).then_some(cursor),
        primary: rng.gen_bool(0.55),
        secondary: rng.gen_bool(0.3),
    };
    (0..rng.gen_range(1..16)).for_each(|_| game.tick(&controls));
    game.take_events();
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
        let (mut yard, mut rng) = (busy_yard(seed), Pcg32::seed_from_u64(seed));
        for step in 0..400 {
            play(&mut yard.game, &mut rng);
            assert_eq!(
                yard.game.unaccounted(),
                yard.began_with,
                "seed {seed}, step {step}"
            );
            assert_eq!(
                yard.game
                    .ledger
                    .net(Cause::Digging)
                    .grains
                    .values()
                    .sum::<i64>(),
                0
            );
            let blocks = yard
                .game
                .structures
                .iter()
                .flat_map(|structure| structure.blocks())
                .count();
            assert_eq!(
                blocks,
                yard.game.world().structures().count(),
                "seed {seed}, step {step}"
            );
        }
        unseen.retain(|&cause| yard.game.ledger.net(cause) == Default::default());
    }
    assert_eq!(unseen, []);
}

#[test]
fn a_game_saved_at_any_moment_goes_on_exactly_as_one_that_was_not() {
    let (mut yard, mut rng) = (busy_yard(7), Pcg32::seed_from_u64(7));
    for round in 0..10 {
        let mut loaded: Game =
            serde_json::from_str(&serde_json::to_string(&yard.game).unwrap()).unwrap();
        loaded.resume(shipped(), &yard.level).unwrap();
        let mut same_rng = rng.clone();
        for _ in 0..30 {
            play(&mut yard.game, &mut rng);
            play(&mut loaded, &mut same_rng);
        }
        let [kept, loaded] = [&yard.game, &loaded].map(|game| serde_json::to_string(game).unwrap());
        assert!(kept == loaded, "round {round}");
    }
}

#[test]
fn absurd_positions_and_sizes_are_harmless() {
    let mut yard = busy_yard(1);
    for far in [f32::NAN, f32::INFINITY, f32::MIN, 1e6, -1e6, 0.0] {
        let point = Point::new(far, far);
        for item in ["shovel", "wall", "belt", "furnace", "dynamite", "coal"] {
            yard.wield(item);
            yard.drag(yard.player(), point);
            yard.right_drag(point, yard.player());
            yard.run(
                1,
                Controls {
                    walk: far,
                    cursor: Some(point),
                    ..Controls::default()
                },
            );
            assert!(yard.game.cursor().is_none_or(|cursor| cursor.at == point));
            _ = yard.game.apply(Command::Pick(point));
        }
        for id in yard.game.actors().map(|actor| actor.id).collect::<Vec<_>>() {
            yard.game.move_actor(id, point);
        }
    }
    for area in [
        Area::new(i32::MIN, i32::MAX, i32::MAX, -5),
        Area::new(-999, -999, i32::MAX, i32::MAX),
    ] {
        yard.apply(Command::Fill {
            material: "bedrock".into(),
            area,
        });
        yard.walk(3, 1.0);
    }
    assert!(yard.game.actors().all(|actor| actor.centre.is_finite()));
}
