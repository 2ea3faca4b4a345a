//! Where the sky ends in each column of a scene, as it was before any digging.
//!
//! Grass, the back wall and daylight all follow from it, so a pit that is dug has a wall behind it
//! and no grass in it, and a heap that is poured casts no shadow.

use overburden_rules::{
    data::{Phase, Picture},
    scene::Area,
};

use crate::palette::Palette;

/// The widest hollows that get a back wall: `PIT` if open, and `BASIN` if full of loose material.
const PIT: usize = 48;
const BASIN: usize = 160;
/// A shallower hollow is a fold in the land, with the sky behind it.
const SHALLOWEST_PIT: i32 = 12;
/// How far daylight is smoothed to either side.
const SOFTNESS: usize = 20;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Column {
    /// The first row that holds anything. Grass grows there, unless that is down a pit.
    pub turf: Option<i32>,
    /// The first row with a wall behind it.
    pub wall: i32,
    /// The row from which daylight fades.
    pub daylight: i32,
}

#[derive(Default, PartialEq)]
pub struct Horizon {
    columns: Vec<Column>,
    /// The row at which the ground usually lies.
    pub ground: i32,
}

impl Horizon {
    pub fn of(terrain: &Picture, palette: &Palette) -> Self {
        let (width, height) = (terrain.width() as usize, terrain.height() as i32);
        let (mut surface, mut solid) = (vec![height; width], vec![height; width]);
        let mut open: Vec<usize> = (0..width).collect();
        let rows = terrain.rgba().as_chunks().0.chunks_exact(width.max(1));
        for (y, row) in (0..).zip(rows) {
            open.retain(|&x| {
                let phase = palette.swatch(palette.cell_of(row[x])).phase;
                if phase.is_some_and(|phase| phase != Phase::Gas) {
                    surface[x] = surface[x].min(y);
                }
                if phase == Some(Phase::Solid) {
                    solid[x] = y;
                }
                phase != Some(Phase::Solid)
            });
        }

        let (pits, basins) = (bridged(&surface, PIT), bridged(&solid, BASIN));
        let wall: Vec<i32> = pits.iter().zip(basins).map(|(&a, b)| b.max(a)).collect();
        let daylight = spread(&wall);
        let column = |x: usize| Column {
            turf: Some(surface[x]).filter(|row| row - wall[x] < SHALLOWEST_PIT),
            wall: wall[x],
            daylight: daylight[x],
        };
        let columns = (0..width).map(column).collect();
        surface.sort_unstable();
        Self {
            columns,
            ground: surface.get(width / 2).copied().unwrap_or(0),
        }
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

/// Reduces the values within `reach` of each position to one, with `sum_up`.
fn around(line: &[i32], reach: usize, sum_up: impl Fn(&[i32]) -> i32) -> Vec<i32> {
    let near = |x: usize| &line[x.saturating_sub(reach)..line.len().min(x + reach + 1)];
    (0..line.len()).map(|x| sum_up(near(x))).collect()
}

/// The line, carried straight across each deep hollow that is narrower than `span`.
fn bridged(line: &[i32], span: usize) -> Vec<i32> {
    let highest = around(line, span / 2, |near| {
        near.iter().fold(i32::MAX, |a, &b| a.min(b))
    });
    let bridge = around(&highest, span / 2, |near| {
        near.iter().fold(0, |a, &b| a.max(b))
    });
    let pairs: Vec<(i32, i32)> = line.iter().copied().zip(bridge).collect();
    let hollows = pairs.chunk_by(|a, b| a.0 > a.1 && b.0 > b.1);
    hollows
        .flat_map(|hollow| {
            let deep = hollow
                .iter()
                .any(|(row, bridge)| row - bridge >= SHALLOWEST_PIT);
            hollow
                .iter()
                .map(move |&(row, bridge)| if deep { bridge } else { row })
        })
        .collect()
}

/// Lets daylight in sideways too, so that a cliff is lit down its whole face.
fn spread(wall: &[i32]) -> Vec<i32> {
    let mut lit = wall.to_vec();
    for x in 1..lit.len() {
        lit[x] = lit[x].max(lit[x - 1] - 1);
    }
    for x in (1..lit.len()).rev() {
        lit[x - 1] = lit[x - 1].max(lit[x] - 1);
    }
    around(&lit, SOFTNESS, |near| {
        near.iter().sum::<i32>() / near.len() as i32
    })
}
