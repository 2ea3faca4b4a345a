//! Prints the size of a save and the times to write and load it, for the shipped terrain and for
//! ten of it side by side. Run it from the root of the repository.

#![allow(clippy::disallowed_methods, reason = "it measures real files")]

use std::{error::Error, fs, sync::Arc, time::Instant};

use overburden_data as data;
use overburden_loader::{Location, Picture};
use overburden_rules::{
    play::{Controls, Game},
    save::{Found, Playing, Save, SaveFile},
    scene::{Role, SceneLayout, SceneNode},
};
use overburden_sand::Point;

type Outcome<T> = Result<T, Box<dyn Error>>;

const RUNS: usize = 7;

fn main() -> Outcome<()> {
    let data = Arc::new(
        data::load(&overburden_loader::DataFolder::open("data"))
            .map_err(|problems| problems.to_string())?,
    );
    let map = Picture::open(&Location::on_disk("data/terrain/overburden.png"))?;
    let folder = tempfile::tempdir()?;
    println!("| world | file | on the frame | in the background | load |");
    println!("| --- | --- | --- | --- | --- |");
    for copies in [1, 10] {
        let level = side_by_side(&map, copies);
        let mut game = Game::new(data.clone(), &level, 1)?;
        for _ in 0..60 {
            game.tick(&Controls::default());
        }
        let mut file =
            SaveFile::open(&Location::on_disk(folder.path()).join(format!("{copies}.save")))?;
        let save = Save::of(&game);
        let copy = median_ms(|| Ok(Save::of(&game)))?;
        let write = median_ms(|| Ok(file.write(&save)?))?;
        let load = median_ms(|| {
            match file.load(Playing {
                data: &data,
                scene: &level,
                mods: &[],
            }) {
                Found::Game(save) => Ok(save),
                Found::Unusable { error, .. } => Err(error.into()),
                Found::Nothing => Err("the save has gone".into()),
            }
        })?;
        let (width, height) = (level.terrain.width(), level.terrain.height());
        let size = fs::metadata(file.path())?.len().div_ceil(1000);
        println!("| {width}×{height} | {size} kB | {copy:.1} ms | {write:.0} ms | {load:.0} ms |");
    }
    Ok(())
}

fn side_by_side(map: &Picture, copies: u32) -> SceneLayout {
    let texel = |x, y| map.texel(x % map.width(), y);
    let player = SceneNode {
        name: "Player".into(),
        key: 0,
        position: Point::new(200.0, 20.0),
        role: Role::Player(Default::default()),
    };
    SceneLayout {
        campaign: None,
        name: "scene.rgs".into(),
        terrain: Picture::from_fn(map.width() * copies, map.height(), texel),
        things: vec![player],
    }
}

fn median_ms<T>(mut run: impl FnMut() -> Outcome<T>) -> Outcome<f64> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        let _result = std::hint::black_box(run()?);
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[RUNS / 2].as_secs_f64() * 1000.0)
}
