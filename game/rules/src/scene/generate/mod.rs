//! Makes a new terrain from a seed: hills, layers, caves, pockets and veins.
//!
//! The same data, size and seed give the same picture. Materials are chosen by their `occurs`
//! field alone. All that can move is sealed in solids, so the terrain starts at rest.

mod caves;
mod deposits;
mod land;
#[cfg(test)]
mod tests;
mod veins;
mod wave;

use std::ops::RangeInclusive;

use land::Land;
use overburden_data::{Data, Phase};
use overburden_loader::Picture;
use overburden_sand::Point;
use rand::SeedableRng;
use rand_pcg::Pcg32;

pub(crate) use veins::veins_near;

/// The widths and heights that can be generated.
const SIDES: RangeInclusive<u32> = 128..=8192;

#[derive(Clone, Debug, PartialEq)]
pub struct Generated {
    pub terrain: Picture,
    /// Where the player's feet go: the middle of a level stretch under the open sky.
    pub standing: Point,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("a terrain is from {} to {} cells wide and high", SIDES.start(), SIDES.end())]
    Size,
    #[error("materials.ron has no solid material to make the land of")]
    NoSolid,
}

pub fn generate(
    data: &Data,
    width: u32,
    height: u32,
    seed: u64,
) -> Result<Generated, GenerateError> {
    if !SIDES.contains(&width) || !SIDES.contains(&height) {
        return Err(GenerateError::Size);
    }
    // Where no layer reaches, the land is the softest solid: the likeliest to be diggable.
    let solids = data.materials.iter().filter(|it| it.phase == Phase::Solid);
    let filler = solids
        .min_by_key(|it| (it.dug_into.is_none(), it.hardness))
        .ok_or(GenerateError::NoSolid)?;

    let rng = &mut Pcg32::seed_from_u64(seed);
    let mut land = Land::with_hills(width as i32, height as i32, filler, rng);
    deposits::lay_layers(&mut land, data, rng);
    caves::carve(&mut land, rng);
    deposits::lay_border(&mut land, data, rng);
    deposits::scatter(&mut land, data, rng);

    let middle = land.width / 2;
    Ok(Generated {
        standing: Point::new(middle as f32, land.surface(middle) as f32),
        terrain: Picture::from_fn(width, height, |x, y| {
            let material = land.get(x as i32, y as i32);
            material.map_or([0; 4], |material| material.terrain_key().rgba())
        }),
    })
}
