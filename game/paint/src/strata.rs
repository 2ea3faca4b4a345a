//! Which rock each part of the world is mostly made of, and so which back wall it has.
//!
//! It follows from the terrain before any digging, so a wall never changes in play.

use overburden_data::{Material, Phase};
use overburden_loader::Picture;
use overburden_rules::{play::Game, scene::strata_of};
use overburden_sand::Area;

use crate::palette::{AIR, BILLOWS, Palette, SPECKS};

/// The side of the squares that have one rock each.
const SQUARE: i32 = 16;
/// The squares to each side, and above and below, that have a say in a square's rock.
const HEARD: (i32, i32) = (5, 2);
/// A rock with a wall of its own counts so many times, so that a lode or a vein never outweighs it.
const WEIGHT_OF_WALL: u16 = 4;
/// The border between two walls wanders by no more than this.
const WANDER: i32 = 16;

#[derive(Default)]
pub struct Strata {
    /// The cell of each square's rock, row by row. It is air where the plain wall stands.
    rows: Vec<Vec<u8>>,
}

impl Strata {
    pub fn of_game(game: &Game, materials: &[Material], palette: &Palette) -> Self {
        let recipe = game.data().world_of(game.campaign().map(|it| &it.id));
        let Some((seed, recipe)) = game.world_seed().zip(recipe) else {
            return Self::of_terrain(game.first_terrain(), palette);
        };
        // A generated world keeps only its skyline, but its seed still tells where the strata lie.
        let rocks = Vec::from_iter(recipe.strata.iter().map(|stratum| {
            let position = materials.iter().position(|it| it.id == stratum.rock);
            position.map_or(AIR, |at| at as u8 + 1)
        }));
        let rock = |number: usize| rocks.get(number).copied().unwrap_or(AIR);
        let rows = strata_of(recipe, seed, SQUARE as u32).into_iter();
        Self {
            rows: rows
                .map(|row| row.into_iter().map(rock).collect())
                .collect(),
        }
    }

    pub fn of_terrain(terrain: &Picture, palette: &Palette) -> Self {
        if !palette.has_walls() {
            return Self::default();
        }
        let middles = |cells: u32| (SQUARE as u32 / 2..cells).step_by(SQUARE as usize);
        let sample = |x, y| {
            let cell = palette.cell_of(terrain.texel(x, y));
            let swatch = palette.swatch(cell);
            let rock = if swatch.wall.is_some() { cell } else { AIR };
            (swatch.phase == Some(Phase::Solid)).then_some(rock)
        };
        let row = |y| Vec::from_iter(middles(terrain.width()).map(|x| sample(x, y)));
        let samples = Vec::from_iter(middles(terrain.height()).map(row));
        let (width, height) = (middles(terrain.width()).count(), samples.len());
        let column = |x| Vec::from_iter((0..height).map(|y| commonest(&samples, (x, y))));
        let columns = Vec::from_iter((0..width).map(column));
        let row = |y| columns.iter().map(|column| nearest(column, y)).collect();
        Self {
            rows: (0..height).map(row).collect(),
        }
    }

    /// The cell of the rock whose wall is behind a place.
    #[inline]
    pub fn rock_at(&self, x: i32, y: i32) -> u8 {
        let wander = |x, y| (BILLOWS.at(x, y) + SPECKS.at(x, y) / 4) / 5;
        let square =
            |at: i32, count: usize| ((at.max(0) / SQUARE) as usize).min(count.wrapping_sub(1));
        let row = self.rows.get(square(y + wander(x, y / 2), self.rows.len()));
        let rock = row.and_then(|row| row.get(square(x + wander(x / 2 + 99, y), row.len())));
        rock.copied().unwrap_or(AIR)
    }

    /// The cells whose wall may differ between two strata of one terrain, square by square.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Area> + 'a {
        let rows = (0..).zip(self.rows.iter().zip(&other.rows));
        rows.flat_map(|(y, (own, other))| {
            let squares = (0..).zip(own.iter().zip(other));
            // The last square of a row or a column also serves the cells that are left over.
            (squares.filter(|(_, (own, other))| own != other))
                .map(move |(x, _)| Area::new(x * SQUARE, y * SQUARE, SQUARE, SQUARE))
                .map(|square| square.grown(WANDER + SQUARE))
        })
    }
}

/// The rock that weighs most round a square, if any is near.
fn commonest(samples: &[Vec<Option<u8>>], (x, y): (usize, usize)) -> Option<u8> {
    let round = |at: usize, reach: i32, count: usize| {
        at.saturating_sub(reach as usize)..count.min(at + reach as usize + 1)
    };
    let rows = samples[round(y, HEARD.1, samples.len())].iter();
    let near = rows.flat_map(|row| &row[round(x, HEARD.0, row.len())]);
    let (mut weights, mut best) = ([0_u16; 256], None::<u8>);
    for &rock in near.flatten() {
        weights[usize::from(rock)] += if rock == AIR { 1 } else { WEIGHT_OF_WALL };
        if best.is_none_or(|best| weights[usize::from(rock)] > weights[usize::from(best)]) {
            best = Some(rock);
        }
    }
    best
}

/// The middle of a large cave takes the rock of its floor or of its roof.
fn nearest(column: &[Option<u8>], y: usize) -> u8 {
    let at = |y: Option<usize>| *column.get(y?)?;
    (0..column.len())
        .find_map(|away| at(Some(y + away)).or(at(y.checked_sub(away))))
        .unwrap_or(AIR)
}
