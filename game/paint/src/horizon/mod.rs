//! Where the sky ends in each column of a scene. Grass, the back wall and daylight follow from it.
//!
//! A wall is behind caves and pits, and never stands against the sky: there is none under a
//! platform or behind a pond, and that of a hill goes as the hill is dug away. Grass stays where
//! the scene has it, and a heap that is poured casts no shadow.

mod line;
mod platform;

use std::ops::Range;

use line::{SHALLOWEST_HOLLOW, bridged, levelled, spread};
use overburden_data::Phase;
use overburden_loader::Picture;
use overburden_sand::Area;

use crate::palette::Palette;

/// The widest hollows that get a back wall: `PIT` if open, and `BASIN` if full of powder.
const PIT: usize = 48;
const BASIN: usize = 160;
/// A pit is at least this deep for its width. A flatter hollow is a pond, full or empty.
const PIT_STEEPNESS: f32 = 0.66;
/// Wider high ground is not a hill, but the level of the land.
const HILL: usize = 512;
/// Grass and its shadow reach less far than this below their row.
pub const TURF_DEPTH: i32 = 8;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Column {
    /// The first row of the land. Grass grows there, unless that is down a pit.
    pub turf: Option<i32>,
    /// The first row of the highest platform, where grass grows too.
    pub platform: Option<i32>,
    /// The first row with a wall behind it.
    pub wall: i32,
    /// The row from which daylight fades.
    pub daylight: i32,
}

impl Column {
    /// The row of the grass that a row may be part of.
    #[inline]
    pub fn turf_for(self, y: i32) -> Option<i32> {
        self.platform
            .filter(|top| y < top + TURF_DEPTH)
            .or(self.turf)
    }
}

#[derive(Default, PartialEq)]
pub struct Horizon {
    columns: Vec<Column>,
    /// For each column, the rows from the top of the land to the foot of the hill that it is in.
    hills: Vec<Range<i32>>,
    /// The row at which the ground usually lies.
    pub ground: i32,
}

impl Horizon {
    pub fn of(terrain: &Picture, palette: &Palette) -> Self {
        let width = terrain.width() as usize;
        let tops = Surfaces::of(terrain, palette, &vec![0; width]);
        let below = platform::rows_below_platforms(terrain, &tops.land());
        let mut surfaces = Surfaces::of(terrain, palette, &below);
        let land = surfaces.land();
        let feet = levelled(&bridged(&surfaces.any, BASIN, 0.0), HILL);
        let column = |x: usize| Column {
            turf: Some(surfaces.any[x]).filter(|row| row - land[x] < SHALLOWEST_HOLLOW),
            platform: Some(tops.any[x]).filter(|&row| row < below[x]),
            wall: -1,
            daylight: 0,
        };
        let mut horizon = Self {
            columns: (0..width).map(column).collect(),
            hills: (0..width).map(|x| land[x]..feet[x].max(land[x])).collect(),
            ground: 0,
        };
        horizon.fit_to_hills(|x, y| y >= surfaces.solid[x as usize]);
        surfaces.any.sort_unstable();
        horizon.ground = surfaces.any.get(width / 2).copied().unwrap_or(0);
        horizon
    }

    /// Starts the wall at what is left of each hill. Returns whether that has moved it.
    pub fn fit_to_hills(&mut self, is_solid: impl Fn(i32, i32) -> bool) -> bool {
        let top = |(x, hill): (i32, &Range<i32>)| {
            hill.clone().find(|&y| is_solid(x, y)).unwrap_or(hill.end)
        };
        let wall: Vec<i32> = (0..).zip(&self.hills).map(top).collect();
        let has_moved = !self.columns.iter().map(|it| &it.wall).eq(&wall);
        if has_moved {
            let lines = spread(&wall).into_iter().zip(wall);
            for (column, (daylight, wall)) in self.columns.iter_mut().zip(lines) {
                (column.daylight, column.wall) = (daylight, wall);
            }
        }
        has_moved
    }

    /// The row from which the wall hides the sky right across a window.
    pub fn walled_from(&self, window: Area) -> i32 {
        let columns = window.x..window.right();
        columns.map(|x| self.column(x).wall).max().unwrap_or(0)
    }

    /// A column outside the scene is the same as the nearest one inside it.
    #[inline]
    pub fn column(&self, x: i32) -> Column {
        let x = (x.max(0) as usize).min(self.columns.len().saturating_sub(1));
        self.columns.get(x).copied().unwrap_or_default()
    }
}

/// For each column, the first row that holds each kind of thing.
struct Surfaces {
    /// A liquid, a powder or a solid.
    any: Vec<i32>,
    /// A powder or a solid.
    firm: Vec<i32>,
    solid: Vec<i32>,
}

impl Surfaces {
    /// Looks down each column from its row in `from`.
    fn of(terrain: &Picture, palette: &Palette, from: &[i32]) -> Self {
        let [mut any, mut firm, mut solid] =
            [(); 3].map(|()| vec![terrain.height() as i32; from.len()]);
        let mut open: Vec<usize> = (0..from.len()).collect();
        let rows = terrain.rgba().as_chunks().0.chunks_exact(from.len().max(1));
        for (y, row) in (0..).zip(rows) {
            open.retain(|&x| {
                let swatch = palette.swatch(palette.cell_of(row[x]));
                if y < from[x] || swatch.phase.is_none_or(|phase| phase == Phase::Gas) {
                    return true;
                }
                any[x] = any[x].min(y);
                if swatch.is_firm() {
                    firm[x] = firm[x].min(y);
                }
                if swatch.phase == Some(Phase::Solid) {
                    solid[x] = y;
                }
                solid[x] != y
            });
        }
        Self { any, firm, solid }
    }

    /// The top of the land, taken straight across pits and beds of sand.
    fn land(&self) -> Vec<i32> {
        let pits = bridged(&self.firm, PIT, PIT_STEEPNESS);
        let basins = bridged(&self.solid, BASIN, 0.0);
        pits.iter().zip(basins).map(|(&a, b)| b.max(a)).collect()
    }
}
