//! The hills, with a level clearing in the middle, and the lakes and lodes that lie in the open.
//!
//! No hill is steeper than the player can walk, and nothing lies in the clearing.

use overburden_data::{self as data, MaterialId, Near};
use overburden_sand::{Area, BLOCK, Grain};
use rand_pcg::Pcg32;

use super::{
    folds::Folds,
    land::{Land, run},
    scale::{MARGIN, Scale},
    site::{Feature, Site},
};
use crate::scene::wave::{Wave, ease};

/// The least sky over the clearing, and over a peak.
const LEAST_SKY: i32 = 56;
const PEAK_SKY: i32 = 24;
const LEAST_CLEARING: i32 = 80;
/// How deep the plain rock under the clearing goes.
const FOUNDATION: i32 = 40;
/// The most rows that a hill rises in one column.
const STEEPEST: f32 = 1.2;
const TRIES: i32 = 80;

pub struct Surface<'a> {
    /// The first row of land in each column.
    rows: Vec<i32>,
    /// That row in the clearing. It is on the grid that structures are built on.
    pub level: i32,
    /// The clearing, with the sky over it and the rock just under it.
    pub clearing: Area,
    pub sites: Vec<Site<'a>>,
}

impl<'a> Surface<'a> {
    pub fn new(recipe: &'a data::Surface, folds: &Folds, scale: Scale, rng: &mut Pcg32) -> Self {
        let level = ((scale.height as f32 * recipe.sky) as i32).max(LEAST_SKY) / BLOCK * BLOCK;
        let width = (scale.landform(recipe.clearing) as i32).min(scale.width / 2);
        let half = (width.max(LEAST_CLEARING) + 1) / 2;
        let clearing = Area::new(scale.width / 2 - half, 0, 2 * half, level + FOUNDATION);
        let mut surface = Self {
            rows: hills(recipe, level, clearing, scale, rng),
            level,
            clearing,
            sites: Vec::new(),
        };
        let count = |count| scale.count_across(count);
        for feature in Feature::all(&recipe.lodes, &recipe.lakes, count) {
            surface.place(feature, folds, scale, rng);
        }
        surface
    }

    /// A column outside the world is the same as the nearest one inside it.
    pub fn row(&self, x: i32) -> i32 {
        self.rows[x.clamp(0, self.rows.len() as i32 - 1) as usize]
    }

    /// Looks for level ground, and for a lake low ground too. It asks for less with each try.
    fn place(&mut self, feature: Feature<'a>, folds: &Folds, scale: Scale, rng: &mut Pcg32) {
        let is_lake = matches!(feature, Feature::Lake(_));
        for tried in 0..TRIES {
            let span = feature.span(1.0 - tried as f32 / TRIES as f32, rng);
            let near = if tried < TRIES * 3 / 4 {
                feature.near()
            } else {
                Near::Anywhere
            };
            let mut middle = folds.column(near, self.level, rng);
            if is_lake {
                let others = [(); 3].map(|()| folds.column(near, self.level, rng));
                let lowest = others.into_iter().max_by_key(|&x| self.row(x));
                middle = lowest.unwrap_or(middle);
            }
            let left = middle - span / 2;
            let mut floor = Vec::from_iter((left..left + span).map(|x| self.row(x)));
            let is_level = floor.iter().all(|row| (row - floor[0]).abs() <= 8 + tried);
            let site = Site::shape(feature, left, &mut floor, rng);
            // Lakes leave the land beside the clearing to the lodes and the first mouth.

            let town = self
                .clearing
                .grown(if is_lake { scale.width / 12 } else { 0 });
            let mut taken = self.sites.iter().map(|it| it.area).chain([town]);
            if is_level
                && site.area.within(scale.inner()) == site.area
                && taken.all(|it| it.right() + MARGIN <= left || left + span + MARGIN <= it.x)
            {
                self.rows[left as usize..][..floor.len()].copy_from_slice(&floor);
                self.sites.push(site);
                return;
            }
        }
    }

    /// Lines the sides and the bottom with the border, and clears the sky.
    pub fn cut(&self, land: &mut Land, border: Option<&MaterialId>, rng: &mut Pcg32) {
        let Area { width, height, .. } = land.area;
        if let Some(border) = border.map(|id| land.grain(id)) {
            let crags = Wave::new(22.0, rng);
            let thickness = |along| (9.0 + 6.0 * crags.at(along)) as i32;
            for x in 0..width {
                land.fill(run(x, height - thickness(x)..height), border);
            }
            for y in 0..height {
                let (left, right) = (thickness(y), thickness(-y));
                land.fill(Area::new(0, y, left, 1), border);
                land.fill(Area::new(width - right, y, right, 1), border);
            }
        }
        for x in 0..width {
            land.fill(run(x, 0..self.row(x)), Grain::AIR);
        }
    }
}

fn hills(
    recipe: &data::Surface,
    level: i32,
    clearing: Area,
    scale: Scale,
    rng: &mut Pcg32,
) -> Vec<i32> {
    let length = scale.landform(recipe.hill_width).max(48.0);
    let room = (level - PEAK_SKY).min((scale.height - level) / 2) as f32;
    let tall = scale.landform(recipe.hills).min(room);
    let [broad, ridges, bumps] = [length, length * 0.55, 36.0].map(|it| Wave::new(it, rng));
    let rise = |x: i32, from_clearing: i32| {
        let land = 1.5 * broad.at(x) + 0.2 + 0.5 * from_clearing as f32 / scale.width as f32;
        // High ground has sharp ridges, and valleys have round floors.
        let ridge = 1.0 - 2.0 * ridges.at(x).abs();
        let shape = match land > 0.0 {
            true => land * (0.75 + 0.4 * ridge),
            false => land * 0.5,
        };
        let wild = ease(from_clearing as f32 / (0.7 * length));
        let rise = wild * (tall * shape + tall.min(5.0) * bumps.at(x));
        // This rounds off a peak that would reach the top, where a limit would cut it flat.
        room * libm::tanhf(rise / room)
    };
    let mut rows = vec![level; scale.width as usize];
    for (edge, step) in [(clearing.x, -1), (clearing.right() - 1, 1)] {
        let mut height = 0.0;
        for from_clearing in 1.. {
            let x = edge + step * from_clearing;
            let Some(row) = usize::try_from(x).ok().and_then(|x| rows.get_mut(x)) else {
                break;
            };
            height = rise(x, from_clearing).clamp(height - STEEPEST, height + STEEPEST);
            *row = level - height.round() as i32;
        }
    }
    rows
}
