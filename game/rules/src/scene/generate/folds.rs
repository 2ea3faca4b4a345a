//! The folds and faults that all strata share, and the places that they favour.

use overburden_data::{self as data, Near};
use rand::Rng;
use rand_pcg::Pcg32;

use super::{land::Land, scale::Scale, surface::Surface};
use crate::scene::wave::{Wave, ease};

/// Faults move nothing this near the surface, and reach their whole slip as far again below that.
const CALM: i32 = 48;
/// How far to either side of a fault the things that are near it lie.
const FAULT_ZONE: i32 = 60;

pub struct Folds {
    /// For each column, how far the strata are lowered.
    pub offsets: Vec<f32>,
    /// Each has an equal stretch of the world to itself, from the left.
    faults: Vec<Fault>,
    /// For each column, how far its fault moves the rock that is to the right of it.
    slips: Vec<f32>,
}

struct Fault {
    /// Its column in each row.
    line: Vec<i32>,
}

impl Folds {
    pub fn new(recipe: &data::Folds, scale: Scale, rng: &mut Pcg32) -> Self {
        let wave = Wave::new(scale.landform(recipe.width).max(32.0), rng);
        let height = scale.landform(recipe.height) * 1.6;
        let offsets = Vec::from_iter((0..scale.width).map(|x| wave.at(x) * height));

        let count = scale.count_across(recipe.faults) as i32;
        let (mut faults, mut slips) = (Vec::new(), Vec::new());
        for number in 0..count {
            let [left, right] = [number, number + 1].map(|it| it * scale.width / count);
            let stretch = (right - left) as f32;
            let middle = left as f32 + stretch * rng.gen_range(0.35..0.65);
            let side = if rng.r#gen() { 1.0 } else { -1.0 };
            let slant = side * rng.gen_range(0.15_f32..0.4);
            let slant = slant * (stretch / scale.height as f32 * 2.0).min(1.0);
            let kinks = Wave::new(140.0, rng);
            let column = |y| middle + slant * (y - scale.height / 2) as f32 + 14.0 * kinks.at(y);
            let line = (0..scale.height).map(|y| column(y) as i32).collect();
            faults.push(Fault { line });
            // The rock that lies on top of the fault has slid down it. The slip dies away sideways.
            let half = -side * scale.landform(recipe.slip.roll(rng)) / 2.0;
            let fade = |x: i32| ease((x - left).min(right - x) as f32 / (0.35 * stretch));
            slips.extend((left..right).map(|x| half * fade(x)));
        }
        Self {
            offsets,
            faults,
            slips,
        }
    }

    fn fault_at(&self, x: i32) -> Option<&Fault> {
        let stretch = x as usize * self.faults.len() / self.offsets.len();
        self.faults.get(stretch)
    }

    /// The row from which the faults have brought a cell of the world.
    pub fn row_before_slip(&self, x: i32, y: i32, surface: &Surface) -> i32 {
        self.fault_at(x).map_or(y, |fault| {
            fault.source(x, y, self.slips[x as usize], surface.row(x))
        })
    }

    /// Moves the rock along the faults.
    pub fn slip(&self, land: &mut Land, surface: &Surface) {
        for (x, &slip) in (0..).zip(&self.slips) {
            if let Some(fault) = self.fault_at(x) {
                let (before, top) = (land.column(x).to_vec(), surface.row(x));
                for (y, cell) in (0..).zip(land.column_mut(x)) {
                    *cell = before[fault.source(x, y, slip, top) as usize];
                }
            }
        }
    }

    /// A random column, which is likelier the better it suits `near` at a row.
    pub fn column(&self, near: Near, y: i32, rng: &mut Pcg32) -> i32 {
        let width = self.offsets.len() as i32;
        let mut best_of = |draws, misfit: &dyn Fn(i32) -> i32| {
            let columns = (0..draws).map(|_| rng.gen_range(0..width));
            columns.min_by_key(|&x| misfit(x)).unwrap_or(0)
        };
        let lowered = |x: i32| self.offsets[x as usize] as i32;
        match near {
            Near::Anywhere => rng.gen_range(0..width),
            Near::Crest => best_of(6, &lowered),
            Near::Trough => best_of(6, &|x| -lowered(x)),
            Near::Start => best_of(12, &|x| (x - width / 2).abs()),
            Near::Fault => {
                let x = rng.gen_range(0..width);
                let spread = rng.gen_range(0..=FAULT_ZONE) - rng.gen_range(0..=FAULT_ZONE);
                let line = self.fault_at(x).and_then(|it| it.line.get(y as usize));
                line.map_or(x, |line| (line + spread).clamp(0, width - 1))
            }
        }
    }
}

impl Fault {
    #[inline]
    fn source(&self, x: i32, y: i32, slip: f32, surface: i32) -> i32 {
        let is_right = x >= self.line[y as usize];
        let depth = ((y - surface - CALM) as f32 / CALM as f32).clamp(0.0, 1.0);
        let moved = (if is_right { slip } else { -slip } * depth) as i32;
        (y - moved).clamp(0, self.line.len() as i32 - 1)
    }
}
