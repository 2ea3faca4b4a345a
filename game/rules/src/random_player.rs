//! A player who acts at random, for the tests of the ledger and of saves.

use overburden_inventory::{
    Amount, BagIndex, Command as Bag, SlotIndex, SlotTarget, StockIndex, Trade,
};
use overburden_sand::{Area, Block, Point};
use rand::{Rng, seq::SliceRandom};
use rand_pcg::Pcg32;

use crate::play::{Command, Controls, Game};

/// Gives the player every structure, and things to dig, fight and smelt with.
pub fn supply(game: &mut Game) {
    game.apply(Command::UnlockAll).unwrap();
    let items = "shovel copper_pickaxe sword dynamite coal copper_ore".split(' ');
    for (item, count) in items.zip([1, 1, 1, 9, 60, 90]) {
        let (item, quality) = (item.into(), None);
        game.apply(Command::Give {
            item,
            count,
            quality,
            modifiers: Vec::new(),
        })
        .unwrap();
    }
    game.take_events();
}

/// Gives a few commands, and holds some controls for some ticks. Returns what the game said.
pub fn play(game: &mut Game, rng: &mut Pcg32) -> String {
    let (outcomes, controls) = decide(game, rng);
    (0..rng.gen_range(1..16)).for_each(|_| game.tick(&controls));
    format!("{outcomes} {:?}", game.take_events())
}

/// Gives a few commands. Returns what the game said, and the controls to hold next.
pub fn decide(game: &mut Game, rng: &mut Pcg32) -> (String, Controls) {
    let near =
        game.player().centre + Point::new(rng.gen_range(-70.0..70.0), rng.gen_range(-30.0..35.0));
    let (slot, cell) = (
        SlotIndex::new(4).unwrap(),
        BagIndex::new(rng.gen_range(0..7)).unwrap(),
    );
    let blocks = game
        .structures_in(Area::new(0, 0, 999, 999))
        .map(|it| it.block);
    let machines: Vec<_> = blocks.filter(|&it| game.machine(it).is_some()).collect();
    let machine = machines.choose(rng).copied().unwrap_or(Block::at(near));
    let listed = [
        "grabber", "shovel", "shovel", "belt", "lift", "wall", "furnace", "press",
    ];
    let command: Command = match rng.gen_range(0..24) {
        0..=4 => Bag::Equip((*listed.choose(rng).unwrap()).into()).into(),
        5..=7 => {
            _ = game.apply(Bag::Assign {
                target: SlotTarget::Stack(cell),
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
            recipe: game
                .data()
                .recipes
                .choose(rng)
                .map(|recipe| recipe.id.clone()),
        },
        18 => Command::ReturnToStart,
        _ => Command::Turn,
    };
    let buy = Trade::Buy(StockIndex::new(rng.gen_range(0..9)).unwrap(), Amount::One);
    let sell = Trade::Sell(cell, Amount::One);
    let outcomes = [command, buy.into(), sell.into(), Command::CloseShop].map(|it| game.apply(it));
    let (player, machine) = (game.player().centre, machine.area().centre());
    let cursor = *[near, near, near, player, machine].choose(rng).unwrap();
    let controls = Controls {
        walk: rng.gen_range(-1..=1) as f32,
        jump: rng.gen_bool(0.2),
        down: rng.gen_bool(0.1),
        cursor: rng.gen_bool(0.95).then_some(cursor),
        primary: rng.gen_bool(0.55),
        secondary: rng.gen_bool(0.3),
        pocket: cursor.x as i32 % 4 == 0,
    };
    (format!("{outcomes:?}"), controls)
}
