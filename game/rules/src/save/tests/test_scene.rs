//! A small scene with one of everything. The released saves were made in it.

use std::sync::LazyLock;

use overburden_loader::Picture;
use overburden_sand::Point;
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::{
    play::Game,
    random_player::{play, supply},
    scene::{BucketFields, ItemFields, MerchantFields, Role, SceneLayout, SceneNode},
    test_data::test_data,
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
        let place = |(key, (role, x, height)): (u128, (Role, f32, f32))| SceneNode {
            name: format!("Node{key}"),
            key: u128::MAX - key,
            position: Point::new(x, GROUND - height),
            role,
        };
        SceneLayout {
            campaign: None,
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

/// A game after some steps of random play.
pub fn played(seed: u64, steps: u32) -> Game {
    let (mut game, mut rng) = (start(seed), Pcg32::seed_from_u64(seed));
    supply(&mut game);
    (0..steps).for_each(|_| _ = play(&mut game, &mut rng));
    game
}
