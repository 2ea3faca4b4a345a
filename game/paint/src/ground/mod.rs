//! The cells in view as a layer of texels, kept from frame to frame.
//!
//! An update recolours only the chunks near a cell that changed or came into view, and at each
//! animation step those that shimmer. The result is what a fresh layer would hold.

mod shade;

use std::ops::Range;

use overburden_sand::{Area, Point};

use shade::{SPAN, Shader};

use crate::{
    backdrop::Wallpaper,
    horizon::Horizon,
    palette::{AIR, Palette},
    strata::Strata,
    texel::Texel,
};

/// The side of the squares that are recoloured as one.
const CHUNK: usize = 8;
/// A change to a cell can alter the colours this far from it.
pub const INFLUENCE: i32 = CHUNK as i32;

/// All that colours depend on besides the cells. A change to any field but `step` needs a new
/// layer, or [`Ground::forget`] of the columns that it is in.
pub struct Style<'a> {
    pub palette: &'a Palette,
    pub horizon: &'a Horizon,
    pub strata: &'a Strata,
    /// The back wall where the rock has none of its own. Without it, no wall at all is painted.
    pub wall: Option<&'a Wallpaper>,
    /// The animation step, which moves the ripples on water and the glints on ore.
    pub step: i32,
}

/// Where cells come from.
pub trait Cells {
    fn size(&self) -> (i32, i32);

    /// Reads part of a row, all of which is inside.
    fn read(&self, x: i32, y: i32, cells: &mut [u8]);

    /// Reads any part of any row. Air lies above the world, and its other edges are repeated.
    fn read_anywhere(&self, x: i32, y: i32, cells: &mut [u8]) {
        let (width, height) = self.size();
        if y < 0 || width <= 0 || height <= 0 {
            return cells.fill(AIR);
        }
        let length = cells.len() as i32;
        let start = (-x).clamp(0, length - 1) as usize;
        let end = (width - x).clamp(start as i32 + 1, length) as usize;
        let first = (x + start as i32).clamp(0, width - 1);
        self.read(first, y.min(height - 1), &mut cells[start..end]);
        let (leftmost, rightmost) = (cells[start], cells[end - 1]);
        cells[..start].fill(leftmost);
        cells[end..].fill(rightmost);
    }
}

#[derive(Clone, Copy, Default)]
struct Chunk {
    changed: bool,
    animated: bool,
    /// The glow of its cells, added up.
    glow: f32,
}

#[derive(Default)]
pub struct Ground {
    /// The chunks in view, and a ring of chunks round them that are read but not coloured.
    area: Area,
    cells: Vec<u8>,
    /// 1 for each cell that is solid or a powder.
    firm: Vec<u8>,
    texels: Vec<Texel>,
    chunks: Vec<Chunk>,
    step: i32,
    fresh_row: Vec<u8>,
    /// The columns that the next update must recolour.
    forgotten: Option<Range<i32>>,
}

impl Ground {
    /// Returns how many chunks it recoloured.
    pub fn update(&mut self, view: Area, source: &impl Cells, style: &Style) -> usize {
        self.move_to(view);
        self.find_changes(source, style.palette);
        self.mark_forgotten();
        let next_step = std::mem::replace(&mut self.step, style.step) != style.step;
        let (across, down) = (
            self.area.width as usize / CHUNK,
            self.area.height as usize / CHUNK,
        );
        let mut recoloured = 0;
        for row in 1..down - 1 {
            for column in 1..across - 1 {
                let at = row * across + column;
                let changed = |at: usize| self.chunks[at - 1..=at + 1].iter().any(|it| it.changed);
                let stale = changed(at - across) || changed(at) || changed(at + across);
                if stale || (next_step && self.chunks[at].animated) {
                    self.chunks[at].animated = self.recolour(column * CHUNK, row * CHUNK, style);
                    self.chunks[at].glow = self.glow_of(column * CHUNK, row * CHUNK, style.palette);
                    recoloured += 1;
                }
            }
        }
        for (at, chunk) in self.chunks.iter_mut().enumerate() {
            chunk.changed = false;
            // The outer ring is never coloured, so what it has is out of date.
            if !(1..across - 1).contains(&(at % across)) || !(1..down - 1).contains(&(at / across))
            {
                chunk.glow = 0.0;
            }
        }
        recoloured
    }

    /// Has the next update recolour some columns, and all that they influence.
    pub fn forget(&mut self, columns: Range<i32>) {
        let known = self.forgotten.take().unwrap_or(columns.clone());
        self.forgotten = Some(known.start.min(columns.start)..known.end.max(columns.end));
    }

    fn mark_forgotten(&mut self) {
        let Some(columns) = self.forgotten.take() else {
            return;
        };
        let lefts = (self.area.x..self.area.right()).step_by(CHUNK).cycle();
        for (chunk, left) in self.chunks.iter_mut().zip(lefts) {
            chunk.changed |= left < columns.end && columns.start < left + CHUNK as i32;
        }
    }

    /// A cell in or just round the last view. All others read as air.
    #[inline]
    pub fn cell(&self, x: i32, y: i32) -> u8 {
        match self.area.contains((x, y)) {
            true => self.cells[((y - self.area.y) * self.area.width + x - self.area.x) as usize],
            false => AIR,
        }
    }

    /// The middle of each chunk that shines, with the glow of its cells added up.
    pub fn glowing(&self) -> impl Iterator<Item = (Point, f32)> {
        let across = (self.area.width as usize / CHUNK).max(1);
        let shining = self
            .chunks
            .iter()
            .enumerate()
            .filter(|(_, chunk)| chunk.glow > 0.0);
        shining.map(move |(at, chunk)| {
            let [x, y] =
                [at % across, at / across].map(|chunks| (chunks * CHUNK + CHUNK / 2) as i32);
            (Point::of_cell(self.area.x + x, self.area.y + y), chunk.glow)
        })
    }

    fn glow_of(&self, left: usize, top: usize, palette: &Palette) -> f32 {
        let rows =
            (top..top + CHUNK).map(|y| &self.cells[y * self.area.width as usize + left..][..CHUNK]);
        rows.flatten().map(|&cell| palette.swatch(cell).glow).sum()
    }

    /// The texels from a cell of the last view rightwards.
    pub fn row_from(&self, x: i32, y: i32) -> &[Texel] {
        &self.texels[((y - self.area.y) * self.area.width + x - self.area.x) as usize..]
    }

    fn move_to(&mut self, view: Area) {
        let chunk = CHUNK as i32;
        let start = |at: i32| (at.div_euclid(chunk) - 1) * chunk;
        // The size allows for any alignment, so that it stays the same while the view moves.
        let side = |length: i32| (length / chunk + 4) * chunk;
        let area = Area::new(
            start(view.x),
            start(view.y),
            side(view.width),
            side(view.height),
        );
        let old = std::mem::replace(&mut self.area, area);
        let (width, count) = (area.width as usize, (area.width * area.height) as usize);
        let unseen = Chunk {
            changed: true,
            ..Chunk::default()
        };
        if (old.width, old.height) != (area.width, area.height) || !old.overlaps(area) {
            self.cells.resize(count, AIR);
            // `firm` must agree with `cells`, even where both are stale.
            self.firm.resize(count, 0);
            self.texels.resize(count, [0; 4]);
            self.fresh_row.resize(width, AIR);
            self.chunks.clear();
            self.chunks.resize(count / (CHUNK * CHUNK), unseen);
        } else if old != area {
            let (dx, dy) = (area.x - old.x, area.y - old.y);
            shift(&mut self.cells, dy * area.width + dx);
            shift(&mut self.firm, dy * area.width + dx);
            shift(&mut self.texels, dy * area.width + dx);
            shift(&mut self.chunks, (dy * area.width / chunk + dx) / chunk);
            let rows = self.chunks.chunks_exact_mut(width / CHUNK);
            for (y, row) in (area.y..).step_by(CHUNK).zip(rows) {
                for (x, chunk) in (area.x..).step_by(CHUNK).zip(row) {
                    chunk.changed = !old.contains((x, y));
                }
            }
        }
    }

    fn find_changes(&mut self, source: &impl Cells, palette: &Palette) {
        let width = self.area.width as usize;
        for (row, known) in self.cells.chunks_exact_mut(width).enumerate() {
            source.read_anywhere(self.area.x, self.area.y + row as i32, &mut self.fresh_row);
            if *known != self.fresh_row {
                let chunks = &mut self.chunks[row / CHUNK * (width / CHUNK)..];
                let pieces = known.as_chunks::<CHUNK>().0.iter();
                let pairs = pieces.zip(self.fresh_row.as_chunks::<CHUNK>().0);
                for (chunk, (known, fresh)) in chunks.iter_mut().zip(pairs) {
                    chunk.changed |= known != fresh;
                }
                known.copy_from_slice(&self.fresh_row);
                for (firm, &cell) in self.firm[row * width..].iter_mut().zip(&self.fresh_row) {
                    *firm = palette.firm[usize::from(cell)];
                }
            }
        }
    }

    /// Returns whether the chunk is animated.
    fn recolour(&mut self, left: usize, top: usize, style: &Style) -> bool {
        let width = self.area.width as usize;
        let [cells, firm] = [&self.cells, &self.firm].map(|grid| {
            let mut surroundings = [[0; SPAN]; SPAN];
            for (y, row) in (top - CHUNK..).zip(&mut surroundings) {
                row.copy_from_slice(&grid[y * width + left - CHUNK..][..SPAN]);
            }
            surroundings
        });
        let corner = (self.area.x + left as i32, self.area.y + top as i32);
        let mut shader = Shader::new(style, &cells, &firm, corner);
        for row in 0..CHUNK {
            self.texels[(top + row) * width + left..][..CHUNK].copy_from_slice(&shader.row(row));
        }
        shader.animated
    }
}

/// Moves everything `by` places towards the start. What is uncovered keeps stale values.
fn shift<T: Copy>(grid: &mut [T], by: i32) {
    let distance = by.unsigned_abs() as usize;
    if by > 0 {
        grid.copy_within(distance.., 0);
    } else {
        grid.copy_within(..grid.len() - distance, distance);
    }
}
