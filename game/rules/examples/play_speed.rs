//! Measures what a tick of the game costs on the shipped terrain, by the number of world items.
//!
//! `cargo run -p overburden-rules --example play_speed`

use std::{
    error::Error,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use overburden_rules::{
    data::{self, Picture},
    level::{ItemFields, Level, Placed, PlayerFields, Point, Role},
    play::{Controls, Game},
};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(&std::env::var("CARGO_MANIFEST_DIR")?).join("../../data");
    let data = Arc::new(data::load(&folder)?);
    let terrain = Picture::open(folder.join("terrain/overburden.png"))?;
    let item = data
        .items
        .iter()
        .find(|item| item.stack > 1)
        .ok_or("no item stacks")?;
    let lying = ItemFields {
        item: item.id.clone(),
        count: 1,
        quality: None,
    };

    println!("items  start ms  falling us/tick  at rest us/tick");
    for items in [0, 1_000, 10_000] {
        let thing = |key: u128| Placed {
            name: String::new(),
            key,
            position: Point::new(
                if key == 0 {
                    20.0
                } else {
                    (300 + key % 500) as f32
                },
                10.0,
            ),
            role: if key == 0 {
                Role::Player(PlayerFields::default())
            } else {
                Role::Item(lying.clone())
            },
        };
        let level = Level {
            name: String::new(),
            terrain: terrain.clone(),
            things: (0..=items).map(thing).collect(),
        };
        let began = Instant::now();
        let mut game = Game::new(data.clone(), &level, 1)?;
        let start = began.elapsed().as_millis();
        let falling = micros_a_tick(&mut game, 60);
        (0..600).for_each(|_| game.tick(&Controls::default()));
        println!(
            "{items:>5}  {start:>8}  {falling:>15}  {:>15}",
            micros_a_tick(&mut game, 60)
        );
    }
    Ok(())
}

/// Plays the same ticks several times and keeps the best time of each, which leaves out whatever
/// else the machine was doing.
fn micros_a_tick(game: &mut Game, ticks: u32) -> u128 {
    let (start, mut best) = (game.clone(), vec![Duration::MAX; ticks as usize]);
    for _ in 0..9 {
        *game = start.clone();
        for best in &mut best {
            let began = Instant::now();
            game.tick(&Controls::default());
            *best = began.elapsed().min(*best);
        }
    }
    (best.into_iter().sum::<Duration>() / ticks).as_micros()
}
