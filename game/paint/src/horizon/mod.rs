//! Where the sky ends in each column of a scene. Grass, the back wall and daylight follow from it.
//!
//! A wall is behind caves and pits, and never stands against the sky: there is none under a
//! platform or behind a pond, and that of a hill goes as the hill is dug away or hollowed out. Grass
//! stays where the scene has it, but not on a thin crust, and a heap that is poured casts no shadow.

mod hill;
mod line;
mod platform;
mod wall;

use std::ops::Range;

use hill::{Hill, Remains};
use line::{SHALLOWEST_HOLLOW, SOFTNESS, bridged, levelled, lowest, spread};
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
    hills: Vec<Hill>,
    /// What the wall was last fitted to.
    remains: Vec<Remains>,
    /// Digging changes no column that is further away than this.
    influence: i32,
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
        let lie = bridged(&surfaces.any, BASIN, 0.0);
        let (feet, valleys) = (levelled(&lie, HILL), lowest(&lie, HILL));
        let hill = |x: usize| Hill {
            top: land[x],
            foot: feet[x].max(land[x]),
            valley: valleys[x].max(land[x]),
            turf: Some(surfaces.any[x]).filter(|row| row - land[x] < SHALLOWEST_HOLLOW),
        };
        let column = |x: usize| Column {
            platform: Some(tops.any[x]).filter(|&row| row < below[x]),
            ..Column::default()
        };
        let hills = Vec::from_iter((0..width).map(hill));
        let whole = |(hill, &top): (&Hill, &i32)| hill.remains(|y| y >= top, |_| false);
        let deepest = hills.iter().map(|it| it.valley).max().unwrap_or(0);
        let relief = deepest - land.iter().min().unwrap_or(&0);
        let mut horizon = Self {
            columns: (0..width).map(column).collect(),
            remains: hills.iter().zip(&surfaces.solid).map(whole).collect(),
            hills,
            // Daylight goes sideways by a column for each row that it goes down.
            influence: (wall::INFLUENCE + SOFTNESS) as i32 + relief + 1,
            ground: 0,
        };
        horizon.fit_columns();
        surfaces.any.sort_unstable();
        horizon.ground = surfaces.any.get(width / 2).copied().unwrap_or(0);
        horizon
    }

    /// Starts the wall at what is left of each hill, so far as that bears on the `wanted` columns.
    /// Returns the columns whose wall or grass has changed.
    pub fn fit_to_hills(
        &mut self,
        wanted: Range<i32>,
        is_solid: impl Fn(i32, i32) -> bool,
        was_solid: impl Fn(i32, i32) -> bool,
    ) -> Option<Range<i32>> {
        // A column outside the scene is the same as the nearest one inside it.
        let width = self.hills.len() as i32;
        let start = (wanted.start.min(width) - self.influence).max(0);
        let end = (wanted.end.max(0) + self.influence).min(width);
        let mut is_dug = false;
        for x in start..end {
            let left = self.hills[x as usize].remains(|y| is_solid(x, y), |y| was_solid(x, y));
            is_dug |= std::mem::replace(&mut self.remains[x as usize], left) != left;
        }
        is_dug.then(|| self.fit_columns())?
    }

    fn fit_columns(&mut self) -> Option<Range<i32>> {
        let remains = wall::with_caves_closed(&self.remains);
        let wall = wall::first_rows(&self.hills, &remains);
        let mut changed = None::<Range<i32>>;
        for (x, daylight) in spread(&wall).into_iter().enumerate() {
            let turf = self.hills[x].turf.filter(|_| !remains[x].is_bare());
            let column = &mut self.columns[x];
            if (column.wall, column.turf) != (wall[x], turf) {
                changed = Some(changed.map_or(x as i32, |it| it.start)..x as i32 + 1);
            }
            (column.wall, column.turf, column.daylight) = (wall[x], turf, daylight);
        }
        changed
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
