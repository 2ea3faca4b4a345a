//! Where each stratum lies. Shallow ones follow the hills, and deep ones the folds.

use overburden_data::{Near, Stratum};
use rand::Rng;
use rand_pcg::Pcg32;

use super::{
    folds::Folds,
    land::{Land, run},
    scale::Scale,
    surface::Surface,
};
use crate::scene::wave::{Wave, smoothed};

/// The top stratum is at least this thick in the clearing, so the player starts on its rock.
const LEAST_TOPSOIL: i32 = 4;

pub struct Strata<'a> {
    pub recipes: &'a [Stratum],
    pub surface: &'a Surface<'a>,
    pub folds: &'a Folds,
    pub scale: Scale,
    /// For each stratum, its first row in each column before the faults slip. The world's bottom comes last.
    tops: Vec<Vec<i32>>,
}

impl<'a> Strata<'a> {
    pub fn new(
        recipes: &'a [Stratum],
        surface: &'a Surface<'a>,
        folds: &'a Folds,
        scale: Scale,
        rng: &mut Pcg32,
    ) -> Self {
        let depth = (scale.height - surface.level) as f32;
        let total: f32 = recipes.iter().map(|it| it.thickness).sum();
        // The beds bend less sharply than the hills, so slopes cut through them.
        let hills = Vec::from_iter((0..scale.width).map(|x| surface.row(x) as f32));
        let hills = smoothed(&smoothed(&hills, 90), 40);
        let mut tops = vec![Vec::from_iter(hills.iter().map(|&row| row as i32))];
        // How far down the strata so far reach: as a share of the depth, and in each column with their swells.
        let (mut share, mut depths) = (0.0, vec![0.0; scale.width as usize]);
        let deepest_fold = folds
            .offsets
            .iter()
            .fold(1.0, |most, it| it.abs().max(most));
        for stratum in recipes.iter().take(recipes.len().saturating_sub(1)) {
            let thickness = depth * stratum.thickness / total;
            let swells = Wave::new((thickness * 1.5).clamp(110.0, 600.0), rng);
            let crags = Wave::new(20.0, rng);
            share += stratum.thickness / total;
            // Hills lift the shallow strata a little more than themselves, so that peaks are bare rock.
            let with_hills = 1.25 * (1.0 - share) * (1.0 - share) * (1.0 - share);
            let with_folds = (share * depth / (3.0 * deepest_fold)).min(1.0);
            let top = |(x, below): (i32, &mut f32)| {
                // Earlier swells die away downwards, or the last stratum would be squeezed out.
                *below = 0.5 * *below + thickness * stratum.swell * swells.at(x);
                let hill = hills[x as usize] - surface.level as f32;
                let bends = hill * with_hills + folds.offsets[x as usize] * with_folds;
                let row =
                    surface.level + (share * depth + *below + bends + 2.5 * crags.at(x)) as i32;
                let topsoil = match surface.clearing.contains((x, 0)) {
                    true => surface.level + LEAST_TOPSOIL,
                    false => 0,
                };
                let above = tops[tops.len() - 1][x as usize];
                row.max(above).max(topsoil).min(scale.height)
            };
            let top = (0..).zip(&mut depths).map(top).collect();
            tops.push(top);
        }
        tops.push(vec![scale.height; scale.width as usize]);
        Self {
            recipes,
            surface,
            folds,
            scale,
            tops,
        }
    }

    /// Fills the land with rock, and the sky too, until the surface is cut.
    pub fn lay(&self, land: &mut Land) {
        for (number, stratum) in self.recipes.iter().enumerate() {
            let rock = land.grain(&stratum.rock);
            for (x, &top) in (0..).zip(&self.tops[number]) {
                let top = if number == 0 { 0 } else { top };
                land.fill(run(x, top..self.tops[number + 1][x as usize]), rock);
            }
        }
    }

    /// How many cells a stratum has.
    pub fn cells(&self, number: usize) -> i32 {
        let columns = self.tops[number].iter().zip(&self.tops[number + 1]);
        columns.map(|(top, bottom)| bottom - top).sum()
    }

    /// The row that is a `part` of the way down a stratum, before the faults slip.
    pub fn row(&self, number: usize, x: i32, part: f32) -> f32 {
        let x = x.clamp(0, self.scale.width - 1) as usize;
        let (top, bottom) = (self.tops[number][x], self.tops[number + 1][x]);
        top as f32 + (bottom - top) as f32 * part
    }

    /// The number of the stratum that a cell is in. Outside the land, it is that of the nearest cell.
    pub fn at(&self, x: i32, y: i32) -> usize {
        let x = x.clamp(0, self.scale.width - 1);
        let y = y.clamp(0, self.scale.height - 1);
        let y = self.folds.row_before_slip(x, y, self.surface);
        self.tops[1..].partition_point(|top| top[x as usize] <= y)
    }

    /// A random cell of a stratum, unless a fault has moved another there, and how far down the stratum it is.
    pub fn spot(&self, number: usize, near: Near, rng: &mut Pcg32) -> ((i32, i32), f32) {
        let part = rng.r#gen();
        let usual_row = self.row(number, self.scale.width / 2, part) as i32;
        let x = self.folds.column(near, usual_row, rng);
        ((x, self.row(number, x, part) as i32), part)
    }
}
