//! A small scene with one of everything, and a player who acts at random.

use std::sync::LazyLock;

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use crate::{
    data::Picture,
    inventory::{self, BagIndex, SlotIndex, StockIndex, Target},
    play::{Block, Command, Controls, Game},
    scene::{Area, BucketFields, ItemFields, MerchantFields, Placed, Point, Role, SceneLayout},
    test_data::test_data,
    trade::{Amount, Trade},
};

const GROUND: f32 = 88.0;

pub fn scene() -> &'static SceneLayout {
    static SCENE: LazyLock<SceneLayout> = LazyLock::new(|| {
        let data = test_data();
        let terrain = Picture::from_fn(256, 128, |x, y| {
            let id = match y {
                120.. => "bedrock",
                108.. if x % 32 < 8 => "copper_vein",
                108.. => "stone",
                88.. => "ground",
                _ => return [0; 4],
            };
            data.materials.find(id).unwrap().colour.rgba()
        });
        let shovel = ItemFields {
            item: "shovel".into(),
            count: 1,
            quality: None,
        };
        let merchant = MerchantFields {
            pool: "general".into(),
            range: 200.0,
        };
        let roles = [
            (Role::Player(Default::default()), 128.0, 8.0),
            (Role::Merchant(merchant), 90.0, 9.0),
            (Role::Item(shovel), 134.0, 4.0),
            (Role::Bucket(BucketFields::default()), 40.0, 16.0),
            (Role::Creature("slime".into()), 200.0, 4.0),
            (Role::Creature("cow".into()), 230.0, 7.0),
        ];
        let place = |(key, (role, x, height)): (u128, (Role, f32, f32))| Placed {
            name: format!("Node{key}"),
            key: u128::MAX - key,
            position: Point::new(x, GROUND - height),
            role,
        };
        SceneLayout {
            name: "saved.rgs".into(),
            terrain,
            things: (0..).zip(roles).map(place).collect(),
        }
    });
    &SCENE
}

pub fn start(seed: u64) -> Game {
    Game::new(test_data(), scene(), seed).unwrap()
}

#[derive(Clone)]
pub struct RandomPlayer {
    rng: Pcg32,
    controls: Controls,
}

impl RandomPlayer {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Pcg32::seed_from_u64(seed),
            controls: Controls::default(),
        }
    }

    /// Returns everything that the game said meanwhile.
    pub fn play(&mut self, game: &mut Game, ticks: u32) -> String {
        let mut said = String::new();
        for _ in 0..ticks {
            if self.rng.gen_ratio(1, 12) {
                self.controls = self.controls(game);
                self.sprinkle_at_cursor(game);
            }
            if self.rng.gen_ratio(1, 8) {
                let outcomes: Vec<_> = self
                    .commands(game)
                    .into_iter()
                    .map(|it| game.apply(it))
                    .collect();
                said += &format!("{outcomes:?}");
            }
            game.tick(&self.controls);
            said += &format!("{:?}\n", game.take_events());
        }
        said
    }

    /// Left to chance, the cursor would seldom find anything to carry.
    fn sprinkle_at_cursor(&self, game: &mut Game) {
        if let Some(cursor) = self.controls.cursor.filter(|_| self.controls.secondary) {
            let ((x, y), (from_x, from_y)) = (cursor.cell(), game.player().centre.cell());
            let area = Area::new(x - from_x, y - from_y, 4, 4);
            game.apply(Command::Fill {
                material: "sand".into(),
                area,
            })
            .unwrap();
        }
    }

    fn controls(&mut self, game: &Game) -> Controls {
        let (rng, player) = (&mut self.rng, game.player().centre);
        let (x, y) = (rng.gen_range(-40.0..40.0), rng.gen_range(-20.0..16.0));
        Controls {
            walk: rng.gen_range(-1.0..1.0),
            jump: rng.gen_ratio(1, 5),
            cursor: Some(Point::new(player.x + x, player.y + y)),
            primary: rng.gen_ratio(3, 5),
            secondary: rng.gen_ratio(1, 5),
            ..Controls::default()
        }
    }

    fn commands(&mut self, game: &Game) -> Vec<Command> {
        use inventory::Command::*;
        let rng = &mut self.rng;
        let cell = BagIndex::new(rng.gen_range(0..8)).unwrap();
        let shelf = StockIndex::new(rng.gen_range(0..12)).unwrap();
        let last = SlotIndex::new(4).unwrap();
        let mut one_of = |ids: &str| {
            ids.split(' ')
                .collect::<Vec<_>>()
                .choose(rng)
                .unwrap()
                .to_string()
        };
        let goods = one_of("coal copper_ore dynamite copper_pickaxe sword copper_helmet slime_gel");
        let listed = one_of("grabber shovel belt lift wall furnace press");
        let material = one_of("sand dirt water copper_ore coal gas");
        let machine = game
            .structures_in(scene().area())
            .last()
            .map(|it| it.area().centre());
        let trade = |trade: Trade| vec![Command::OpenShop, trade.into(), Command::CloseShop];
        match rng.gen_range(0..14) {
            0 | 1 => vec![Command::Give {
                item: goods.into(),
                count: rng.gen_range(1..4),
                quality: None,
            }],
            2..5 => vec![Command::UnlockAll, Equip(listed.into()).into()],
            5 | 6 => vec![
                Assign {
                    target: Target::Stack(cell),
                    slot: Some(last),
                }
                .into(),
                Select(last).into(),
            ],
            7 => vec![Command::Fill {
                material: material.into(),
                area: Area::new(10, -30, 10, 10),
            }],
            8 => trade(Trade::Buy(shelf, Amount::One)),
            9 => trade(Trade::Sell(cell, Amount::One)),
            10 => vec![DropStack(cell).into()],
            11 => vec![Quick(cell).into(), Command::Turn],
            12 => vec![[Command::Undo, Command::Redo].choose(rng).unwrap().clone()],
            _ => machine
                .map(|at| Command::LoadMachine(Block::at(at)))
                .into_iter()
                .collect(),
        }
    }
}

/// A game some way in.
pub fn played(seed: u64, ticks: u32) -> Game {
    let mut game = start(seed);
    RandomPlayer::new(seed).play(&mut game, ticks);
    game
}
