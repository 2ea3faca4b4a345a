//! Seeded random factories: sleeping changes nothing, and all goods are accounted for.

use overburden_inventory as inventory;
use overburden_sand::{Area, Block};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{test_factory::*, test_game::*};
use crate::{
    play::{Cause, Command, Controls, CopyMode, Event, Game},
    save::Save,
};

const PARTS: [&str; 22] = [
    "belt", "belt", "belt", "lift", "wall", "drill", "sieve", "splitter", "pit", "bin", "smelter",
    "chest", "belt", "chute", "crossing", "filter", "gate", "sensor", "silo", "pump", "pipe",
    "hearth",
];
const LOOSE: [&str; 10] = [
    "coal",
    "copper_ore",
    "mud",
    "water",
    "oil",
    "fire",
    "gravel",
    "air",
    "air",
    "coal_lode",
];

fn start(seed: u64) -> TestGame {
    let parts = "drill belt*3 drill belt*4 splitter drill belt*3 smelter belt*3 sieve:slag belt bin belt*2 pit";
    let mut test = TestGame::of(
        factory_data(),
        line(3, parts).into_iter().chain([bucket(4, 330, 96)]),
        seed,
    );
    for (lode, x) in [("mud_lode", 3), ("spring", 8), ("coal_lode", 15)] {
        test.lode(lode, x);
    }
    test.apply(Command::UnlockAll);
    test.draw(6, 11, &["...ppp..s.", "..Pp.pg.cc"]);
    ["drill", "chest"]
        .into_iter()
        .for_each(|item| test.give(item, 40));
    test
}

/// Does one random thing near a random place, and then lets time pass.
fn meddle(game: &mut Game, rng: &mut Pcg32, mut tick: impl FnMut(&mut Game, Controls)) {
    let place = at(rng.gen_range(20..360), FLOOR - rng.gen_range(-8..40));
    let other = place + at(rng.gen_range(-40..40), rng.gen_range(-16..16));
    game.move_actor(game.player().id, at(place.x as i32, FLOOR - 70));
    let mut drag = |game: &mut Game, primary: bool| {
        for cursor in [place, other] {
            tick(
                game,
                Controls {
                    primary,
                    secondary: !primary,
                    ..pointing(cursor)
                },
            );
        }
        tick(game, IDLE);
    };
    let machine = game
        .structure_at(place)
        .map_or(Block::at(place), |it| it.block);
    match rng.gen_range(0..12) {
        roll @ 0..5 => {
            _ = game.apply(inventory::Command::Equip(
                (*PARTS.choose(rng).unwrap()).into(),
            ));
            _ = game.apply(if rng.gen_bool(0.3) {
                Command::Turn
            } else {
                Command::CloseShop
            });
            drag(game, roll > 0);
        }
        5 => {
            _ = game.apply(Command::SetCopyMode(Some(
                *[CopyMode::Selecting, CopyMode::Pasting]
                    .choose(rng)
                    .unwrap(),
            )));
            drag(game, true);
            _ = game.apply(Command::SetCopyMode(None));
        }
        6 => {
            _ = game.apply(if rng.r#gen() {
                Command::Undo
            } else {
                Command::Redo
            })
        }
        7 => {
            _ = game.apply(Command::ChooseItem {
                filter: machine,
                item: Some("copper_ingot".into()),
            });
            _ = game.apply(Command::SetGate {
                gate: machine,
                is_reversed: rng.r#gen(),
            });
            _ = game.apply(Command::ChooseMaterial {
                sieve: machine,
                material: Some((*LOOSE.choose(rng).unwrap()).into()),
            })
        }
        8 => {
            _ = game.apply(if rng.r#gen() {
                Command::LoadMachine(machine)
            } else {
                Command::EmptyMachine(machine)
            })
        }
        9 => {
            let item = *["coal", "copper_ore", "copper_ingot", "cowhide"]
                .choose(rng)
                .unwrap();
            let stack = inventory::Stack::plain(game.data(), item.into(), rng.gen_range(1..99));
            game.ctx
                .ledger
                .of(Cause::Console)
                .add_items(&stack.item, stack.count.into());
            game.entities
                .items
                .spawn(&mut game.ctx, stack, place, at(0, 0), None);
        }
        _ => {
            let area = Area::new(
                0,
                place.y as i32 - (FLOOR - 70),
                rng.gen_range(1..24),
                rng.gen_range(1..10),
            );
            _ = game.apply(Command::Fill {
                material: (*LOOSE.choose(rng).unwrap()).into(),
                area,
            });
        }
    }
    game.move_actor(game.player().id, at(3, FLOOR - 8));
    (0..rng.gen_range(1..200)).for_each(|_| tick(game, IDLE));
}

fn wakeful_tick(game: &mut Game, controls: Controls) {
    game.ctx.terrain.disturb_all();
    game.tick(&controls);
}

#[test]
fn a_game_in_which_things_sleep_equals_one_in_which_nothing_does() {
    for seed in 0..8 {
        let (mut sleepy, mut wakeful) = (start(seed), start(seed));
        for step in 0..120 {
            let rng = || Pcg32::seed_from_u64(seed << 16 | step);
            meddle(&mut sleepy.game, &mut rng(), |game, controls| {
                game.tick(&controls)
            });
            meddle(&mut wakeful.game, &mut rng(), wakeful_tick);
            // A machine that sleeps brings its batch up to date only in its next turn.
            let [ours, theirs] = [&sleepy, &wakeful].map(|test| {
                let mut game = test.game.clone();
                wakeful_tick(&mut game, IDLE);
                (
                    game.take_events(),
                    rmp_serde::to_vec(&Save::of(&game)).unwrap(),
                )
            });
            assert!(ours == theirs, "seed {seed}, step {step}");
            [&mut sleepy, &mut wakeful]
                .into_iter()
                .for_each(|test| _ = test.game.take_events());
        }
    }
}

#[test]
fn all_goods_are_accounted_for_across_drills_reactions_bins_and_pasting() {
    let (mut unseen, mut pasted) = (
        vec![
            Cause::Drill,
            Cause::Reaction,
            Cause::Shipping,
            Cause::Waste,
            Cause::Recipe,
        ],
        0,
    );
    for seed in 100..108 {
        let (mut test, mut rng) = (start(seed), Pcg32::seed_from_u64(seed));
        for step in 0..150 {
            meddle(&mut test.game, &mut rng, |game, controls| {
                game.tick(&controls)
            });
            assert_eq!(
                test.game.unaccounted(),
                test.began_with,
                "seed {seed}, step {step}"
            );
        }
        pasted += test
            .game
            .take_events()
            .iter()
            .filter(|it| matches!(it, Event::Pasted(1..)))
            .count();
        unseen.retain(|&cause| test.game.ctx.ledger.net(cause).is_empty());
    }
    assert_eq!((unseen, pasted > 3), (vec![], true));
}
