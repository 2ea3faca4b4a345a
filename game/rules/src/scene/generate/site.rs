//! A lake or a lode, and the ground that is shaped for it, at the surface or in a cavern.
//!
//! A lake is filled in whole rows to below the lower of its banks, so it has no move left to make.

use overburden_data::{Lake, Lode, MaterialId, Near};
use overburden_sand::{Area, BLOCK};
use rand::Rng;
use rand_pcg::Pcg32;

use super::land::{Land, run};
use crate::scene::wave::{Wave, ease};

/// How far to each side of a lode the ground is levelled, so that a drill has room for a belt.
const APRON: i32 = 24;
/// The narrowest that a site becomes for want of room. A drill is as wide as this.
const NARROWEST: i32 = 16;

#[derive(Clone, Copy)]
pub enum Feature<'a> {
    Lake(&'a Lake),
    Lode(&'a Lode),
}

impl<'a> Feature<'a> {
    /// Each one to place. One of every kind comes first, in case the room runs out.
    pub fn all(lodes: &'a [Lode], lakes: &'a [Lake], scaled: impl Fn(u32) -> u32) -> Vec<Self> {
        let lodes = lodes.iter().map(|it| (Self::Lode(it), it.count));
        let kinds = lodes.chain(lakes.iter().map(|it| (Self::Lake(it), it.count)));
        let turns = |(feature, count)| (0..scaled(count)).map(move |turn| (turn, feature));
        let mut all = Vec::from_iter(kinds.flat_map(turns));
        all.sort_by_key(|&(turn, _)| turn);
        all.into_iter().map(|(_, feature)| feature).collect()
    }

    pub fn material(self) -> &'a MaterialId {
        match self {
            Self::Lake(lake) => &lake.material,
            Self::Lode(lode) => &lode.material,
        }
    }

    pub fn near(self) -> Near {
        match self {
            Self::Lake(_) => Near::Anywhere,
            Self::Lode(lode) => lode.near,
        }
    }

    /// How many columns of ground it shapes. A `fit` below 1 shrinks it, for want of room.
    pub fn span(self, fit: f32, rng: &mut Pcg32) -> i32 {
        let (width, aprons) = match self {
            Self::Lake(lake) => (lake.width, 0),
            Self::Lode(lode) => (lode.width, 2 * APRON),
        };
        ((width.roll(rng) as f32 * (2.0 * fit).min(1.0)) as i32).max(NARROWEST) + aprons
    }
}

pub struct Site<'a> {
    pub feature: Feature<'a>,
    /// Holds the shaped ground, and all that is filled.
    pub area: Area,
    body: Vec<Area>,
}

impl<'a> Site<'a> {
    /// Shapes a `floor` of one span, which has a row for each column from `left`. Its ends stay where they are.
    pub fn shape(feature: Feature<'a>, left: i32, floor: &mut [i32], rng: &mut Pcg32) -> Self {
        let (span, last) = (floor.len() as i32, floor.len() - 1);
        let lumps = Wave::new((span as f32 / 5.0).max(9.0), rng);
        // The new shape takes over from the old within so many columns of the left end, and of the right.
        let blend = |row: &mut i32, to: f32, along: i32, [left, right]: [f32; 2]| {
            let part = ease(along as f32 / left) * ease((span - 1 - along) as f32 / right);
            *row += ((to - *row as f32) * part).round() as i32;
        };
        let mut body = Vec::new();
        match feature {
            Feature::Lake(lake) => {
                let level = floor[0].max(floor[last]) + 2;
                let deepest = span as f32 * rng.gen_range(0.3..0.7);
                let banks = [deepest, span as f32 - deepest].map(|it| it * 0.9);
                let depth = (lake.depth.roll(rng) as i32).min(span / 3) as f32;
                for (along, row) in (0..).zip(floor.iter_mut()) {
                    let bed = level as f32 + depth * (0.85 + 0.35 * lumps.at(along));
                    blend(row, bed, along, banks);
                    body.push(run(left + along, level..*row));
                }
            }
            Feature::Lode(_) => {
                let level = (floor[last / 2] + BLOCK / 2).div_euclid(BLOCK) * BLOCK;
                let width = span - 2 * APRON;
                for (along, row) in (0..).zip(floor.iter_mut()) {
                    blend(row, level as f32, along, [APRON as f32 * 0.7; 2]);
                    if (APRON..APRON + width).contains(&along) {
                        let across = (2 * along + 1 - span) as f32 / width as f32;
                        let root = (1.0 - across * across).sqrt() * (1.0 + 0.6 * lumps.at(along));
                        let depth = 3 + (root * (width as f32 * 0.33).min(28.0)) as i32;
                        body.push(run(left + along, level..level + depth));
                    }
                }
            }
        }
        body.retain(|it| !it.is_empty());
        let ground = (left..).zip(&*floor).map(|(x, &y)| run(x, y..y + 1));
        let area = ground.chain(body.iter().copied()).reduce(Area::union);
        Self {
            feature,
            area: area.unwrap_or_default(),
            body,
        }
    }

    /// Holds all that is filled.
    pub fn body(&self) -> Area {
        self.body
            .iter()
            .copied()
            .reduce(Area::union)
            .unwrap_or_default()
    }

    pub fn fill(&self, land: &mut Land) {
        let grain = land.grain(self.feature.material());
        self.body.iter().for_each(|&run| land.fill(run, grain));
    }
}
