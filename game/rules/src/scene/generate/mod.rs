//! Makes a world from a recipe and a seed. `docs/worlds.md` says what a designer can rely on.
//!
//! The same data, size and seed give the same picture on every platform. So nothing here uses
//! threads, hash maps, random numbers of `usize`, or any float function but `sqrt`, the roundings
//! and those of `libm`. Every search has a fixed number of tries, and leaves out what finds no room.

mod cavern;
mod caves;
mod claims;
mod folds;
mod inclusions;
mod land;
mod mouth;
mod network;
mod reactants;
mod scale;
mod site;
mod strata;
mod surface;
#[cfg(test)]
mod tests;
mod tunnel;

use std::ops::RangeInclusive;

use folds::Folds;
use land::Land;
use overburden_data::{Data, WorldId, WorldRecipe};
use overburden_loader::Picture;
use overburden_sand::Point;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use scale::Scale;
use strata::Strata;
use surface::Surface;

/// The widths and heights that can be generated.
const SIDES: RangeInclusive<u32> = 128..=8192;

#[derive(Clone, Debug, PartialEq)]
pub struct Generated {
    pub terrain: Picture,
    /// Where the player's feet go: the middle of the clearing.
    pub standing: Point,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("a terrain is from {} to {} cells wide and high", SIDES.start(), SIDES.end())]
    Size,
    #[error("materials.ron has no solid material to make the land of")]
    NoSolid,
    #[error("worlds.ron has no world \"{0}\"")]
    UnknownWorld(WorldId),
}

/// Makes a world of any size from a recipe of `worlds.ron`, or with none, from the materials' `occurs`.
pub fn generate(
    data: &Data,
    world: Option<&WorldId>,
    width: u32,
    height: u32,
    seed: u64,
) -> Result<Generated, GenerateError> {
    if !SIDES.contains(&width) || !SIDES.contains(&height) {
        return Err(GenerateError::Size);
    }
    let recipe = match world {
        Some(id) => (data.worlds.get(id)).ok_or_else(|| GenerateError::UnknownWorld(id.clone()))?,
        None => {
            &WorldRecipe::from_occurrences(data, width, height).ok_or(GenerateError::NoSolid)?
        }
    };
    let mut dice = dice_of(seed);
    let scale = Scale::new(recipe, width, height);
    let mut land = Land::new(&data.materials, scale.width, scale.height);
    let folds = Folds::new(&recipe.folds, scale, &mut dice());
    let surface = Surface::new(&recipe.surface, &folds, scale, &mut dice());
    let strata = Strata::new(&recipe.strata, &surface, &folds, scale, &mut dice());

    strata.lay(&mut land);
    inclusions::lay_beds(&mut land, &strata, &mut dice());
    folds.slip(&mut land, &surface);
    surface.cut(&mut land, recipe.border.as_ref(), &mut dice());
    let sites = caves::carve(&mut land, &strata, recipe.surface.mouths, &mut dice());
    let sites = || surface.sites.iter().chain(&sites);
    sites().for_each(|site| site.fill(&mut land));
    inclusions::surround_lodes(&mut land, &strata, sites(), &mut dice());
    // This comes after all carving, so that nothing opens a sealed pocket.
    inclusions::scatter(&mut land, &strata, &mut dice());
    reactants::part(&mut land, &strata, &data.reactions);

    Ok(Generated {
        standing: Point::new((scale.width / 2) as f32, surface.level as f32),
        terrain: land.picture(),
    })
}

/// The number of the stratum that [`generate`] lays at the middle of each square of `side` cells, row
/// by row. It makes no caves and no picture, and so is quick.
pub fn strata_of(recipe: &WorldRecipe, seed: u64, side: u32) -> Vec<Vec<usize>> {
    let mut dice = dice_of(seed);
    let scale = Scale::new(recipe, recipe.width, recipe.height);
    let folds = Folds::new(&recipe.folds, scale, &mut dice());
    let surface = Surface::new(&recipe.surface, &folds, scale, &mut dice());
    let strata = Strata::new(&recipe.strata, &surface, &folds, scale, &mut dice());
    let middles = |cells: u32| (0..cells.div_ceil(side)).map(|at| (at * side + side / 2) as i32);
    let row = |y| middles(recipe.width).map(|x| strata.at(x, y)).collect();
    middles(recipe.height).map(row).collect()
}

/// Each stage has dice of its own, so that retuning the veins moves no cave.
fn dice_of(seed: u64) -> impl FnMut() -> Pcg32 {
    let mut seeds = Pcg32::seed_from_u64(seed);
    move || Pcg32::seed_from_u64(seeds.r#gen())
}
