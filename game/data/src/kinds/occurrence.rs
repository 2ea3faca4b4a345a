//! Where a material occurs, and the world recipe that follows from that when none is chosen.

use overburden_loader::defaults::{float, hundredths};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    Between, Caves, Data, Folds, Form, Inclusion, Lake, Material, Near, Phase, Stratum, Surface,
    WorldRecipe,
};

/// Depths are rounded to this many steps, which bounds the number of strata.
const STEPS: u32 = 100;
/// How many cells of the world there are for each cavern, and for each lake of a liquid.
const CELLS_A_CAVERN: u32 = 70_000;
const CELLS_A_LAKE: u32 = 300_000;

/// Where a new scene has a material. Depths run from 0 at the surface to 1 at the bottom.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Occurrence {
    /// The form that it takes.
    pub shape: Deposit,
    /// The least depth.
    #[serde(default)]
    #[schemars(range(max = 1))]
    pub from: f32,
    /// The greatest depth.
    #[serde(default = "float::<1>")]
    #[schemars(range(max = 1))]
    pub to: f32,
    /// How much of that range its pockets or veins take up.
    #[serde(default = "hundredths::<2>")]
    #[schemars(range(max = 1))]
    pub share: f32,
}

/// The form that a material takes in a new scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub enum Deposit {
    /// Fills the range. Of two layers, the one that starts deeper wins.
    Layer,
    /// Round patches, sealed in solids unless it is one.
    Pockets,
    /// Long, thin patches.
    Veins,
    /// Lines the sides and the bottom of the world.
    Border,
}

impl Occurrence {
    fn steps(&self) -> std::ops::Range<u32> {
        let [from, to] = [self.from, self.to].map(|it| (it * STEPS as f32).round() as u32);
        let from = from.min(STEPS - 1);
        from..to.max(from + 1)
    }

    fn inclusion(&self, material: &Material) -> Option<Inclusion> {
        let (form, share, length, thickness) = match self.shape {
            Deposit::Veins => (Form::Lens, self.share, (50, 110), (7, 14)),
            Deposit::Pockets => (Form::Pocket, self.share, (28, 56), (14, 26)),
            // A whole layer of something loose would run into the caves, so it is sealed in lenses.
            Deposit::Layer if material.phase != Phase::Solid => {
                (Form::Lens, 0.5, (60, 200), (10, 30))
            }
            Deposit::Layer | Deposit::Border => return None,
        };
        let [length, thickness] = [length, thickness].map(|(min, max)| Between { min, max });
        Some(Inclusion {
            material: material.id.clone(),
            form,
            share,
            length,
            thickness,
            near: Near::Anywhere,
        })
    }
}

impl WorldRecipe {
    /// The recipe that the materials' `occurs` describe, for a world of this size. It has a new
    /// stratum at each depth where something starts or stops occurring. `None` if nothing is solid.
    pub fn from_occurrences(data: &Data, width: u32, height: u32) -> Option<Self> {
        let materials = data.materials.iter();
        let all = Vec::from_iter(materials.flat_map(|it| it.occurs.iter().map(move |at| (it, at))));
        let solid = |shape| {
            all.iter()
                .filter(move |(it, at)| at.shape == shape && it.phase == Phase::Solid)
        };
        // Where no layer reaches, the land is the softest solid: the likeliest to be diggable.
        let solids = data.materials.iter().filter(|it| it.phase == Phase::Solid);
        let filler = solids.min_by_key(|it| (it.dug_into.is_none(), it.hardness))?;

        let ends = all.iter().map(|(_, at)| at.steps());
        let mut depths = Vec::from_iter(ends.flat_map(|it| [it.start, it.end]).chain([0, STEPS]));
        depths.sort_unstable();
        depths.dedup();
        let stratum = |(&top, &bottom): (&u32, &u32)| {
            let here = || all.iter().filter(|(_, at)| at.steps().contains(&top));
            let layer = solid(Deposit::Layer)
                .filter(|(_, at)| at.steps().contains(&top))
                .max_by(|a, b| a.1.from.total_cmp(&b.1.from));
            // Rounding the running total, rather than each stratum's part, loses none to thin strata.
            let count = |cells_each: u32| {
                let in_world = width.saturating_mul(height).div_ceil(cells_each);
                let above = |depth: u32| (in_world * depth + STEPS / 2) / STEPS;
                above(bottom) - above(top)
            };
            let liquids = here().filter(|(it, at)| {
                it.phase == Phase::Liquid && at.shape == Deposit::Pockets && at.share > 0.0
            });
            let lake = |(it, _): &(&Material, _)| Lake {
                near: Near::Anywhere,
                material: it.id.clone(),
                count: count(CELLS_A_LAKE),
                width: Between { min: 60, max: 140 },
                depth: Between { min: 14, max: 30 },
            };
            Stratum {
                name: top.to_string(),
                rock: layer.map_or(filler, |it| it.0).id.clone(),
                thickness: (bottom - top) as f32,
                swell: 0.3,
                caves: Caves {
                    caverns: count(CELLS_A_CAVERN),
                    ..Caves::default()
                },
                inclusions: here().filter_map(|(it, at)| at.inclusion(it)).collect(),
                lakes: liquids.map(lake).collect(),
                lodes: Vec::new(),
            }
        };
        Some(Self {
            width,
            height,
            border: solid(Deposit::Border).next_back().map(|it| it.0.id.clone()),
            surface: Surface {
                sky: (320.0 / height as f32).min(0.3),
                clearing: (width / 8).clamp(80, 320),
                mouths: width.div_ceil(1_500),
                ..Surface::default()
            },
            folds: Folds {
                faults: width / 700,
                ..Folds::default()
            },
            strata: depths.iter().zip(&depths[1..]).map(stratum).collect(),
            ..Self::default()
        })
    }
}
