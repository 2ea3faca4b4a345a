//! Seeded random gestures in chests and machines, with belts at work, and reloads and saves between.

use overburden_inventory as inventory;
use overburden_inventory::{Amount, BagIndex, Cell, Side, Transfer};
use overburden_sand::Block;
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::test_game::*;
use crate::{
    play::{Command, Game},
    test_data::{BUILDINGS, test_data, with_items},
};

/// A chest, a belt into a second chest, and a furnace that draws from that.
const STORES: [Block; 3] = [
    Block { x: 14, y: 14 },
    Block { x: 18, y: 14 },
    Block { x: 20, y: 14 },
];
const GOODS: [&str; 7] = [
    "coal",
    "copper_ore",
    "cowhide",
    "sword",
    "potion",
    "chest",
    "torch",
];

fn cell(rng: &mut Pcg32) -> Cell {
    Cell(
        *[Side::Bag, Side::Other].choose(rng).unwrap(),
        BagIndex::new(rng.gen_range(0..8)).unwrap(),
    )
}

fn gesture(rng: &mut Pcg32) -> Transfer {
    let amounts = [
        Amount::All,
        Amount::All,
        Amount::Half,
        Amount::One,
        Amount::TEN,
        Amount::UpTo(0),
    ];
    let (from, amount) = (cell(rng), *amounts.choose(rng).unwrap());
    match rng.gen_range(0..14) {
        0..4 => Transfer::Move {
            from,
            to: cell(rng),
            amount,
        },
        4..6 => Transfer::Send { from, amount },
        6..8 => Transfer::Spread {
            from,
            amount,
            over: (0..rng.gen_range(0..5)).map(|_| cell(rng)).collect(),
        },
        8 => Transfer::Gather(from),
        9 => Transfer::ToggleLock(from),
        10 => Transfer::Sort(from.0),
        11 => Transfer::TakeAll,
        12 => Transfer::StoreAll,
        _ => Transfer::StackOnto,
    }
}

/// All that a gesture may change.
fn belongings(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    (
        game.inventory().clone(),
        STORES.map(|block| game.container(block).map(|it| it.into_owned())),
    )
}

#[test]
fn no_gesture_makes_or_loses_anything_and_a_refused_one_changes_nothing() {
    let designs = [
        with_items(BUILDINGS),
        with_items(&BUILDINGS.replace("cells: 6", "cells: 3")),
        with_items(&BUILDINGS.replace("Building, price: 4,", "Structure,")),
        test_data(),
    ];
    let mut made = 0;
    for seed in 0..8 {
        let (mut test, mut rng) = (
            TestGame::of(designs[0].clone(), [], seed),
            Pcg32::seed_from_u64(seed),
        );
        test.build("belt", Right, (132, FLOOR - 4), (140, FLOOR - 4));
        for step in 0..500 {
            let (block, item) = (
                *STORES.choose(&mut rng).unwrap(),
                *GOODS.choose(&mut rng).unwrap(),
            );
            let command = match rng.gen_range(0..30) {
                0..3 => {
                    let count = *[1, 2, 30, 120].choose(&mut rng).unwrap();
                    gift(item, count / if item == "sword" { 30 } else { 1 }, None)
                }
                3 => [Command::Undo, Command::Redo, Command::TakeDown(block)]
                    .choose(&mut rng)
                    .unwrap()
                    .clone(),
                4 => inventory::Command::DropStack(cell(&mut rng).1).into(),
                5 => inventory::Command::Quick(cell(&mut rng).1).into(),
                6 => Command::StackToChests,
                7 => {
                    let data = designs[rng.gen_range(0..8usize).saturating_sub(4)].clone();
                    match rng.r#gen() {
                        true => test.game.set_data(data).unwrap(),
                        false => test.reopen_with(data),
                    }
                    continue;
                }
                8..12 => {
                    let item = if block == STORES[2] {
                        "furnace"
                    } else {
                        "chest"
                    };
                    _ = test.game.apply(gift(item, 1, None));
                    if test
                        .game
                        .apply(inventory::Command::Equip(item.into()))
                        .is_ok()
                    {
                        test.click(at(block.x * 8 + 8, FLOOR - 8));
                    }
                    Command::Turn
                }
                _ => transfer(block, gesture(&mut rng)),
            };
            let (before, is_gesture) = (
                belongings(&test.game),
                matches!(command, Command::Transfer { .. }),
            );
            match test.game.apply(command.clone()) {
                Ok(()) => made += u32::from(is_gesture),
                Err(_) => assert_eq!(belongings(&test.game), before, "{command:?}"),
            }
            test.wait(rng.gen_range(0..6));
            assert_eq!(
                test.game.unaccounted(),
                test.began_with,
                "seed {seed}, step {step}: {command:?}"
            );
            let stacks = test
                .game
                .inventory()
                .stacks()
                .chain(test.game.entities.chests.stacks());
            assert!(stacks.into_iter().all(|stack| stack.count > 0));
        }
    }
    assert!(made > 500, "only {made} gestures were possible");
}
