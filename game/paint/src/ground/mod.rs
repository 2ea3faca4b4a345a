//! The cells in view as a layer of texels, kept from frame to frame.
//!
//! An update recolours only the blocks near a cell that changed or came into view, and on a new
//! beat those that shimmer. The result is always what a fresh layer would hold.

mod palette;
mod relief;
mod shade;

use overburden_rules::level::Area;
use palette::AIR;
pub use palette::Palette;
use shade::{SPAN, Shader};

use crate::{backdrop::Tile, horizon::Horizon, texel::Texel};

/// The side of the squares that are recoloured as one.
const BLOCK: usize = 8;
/// A change to a cell can alter the colours this far from it.
pub const INFLUENCE: i32 = BLOCK as i32;

/// All that colours depend on besides the cells. If any but `beat` changes, start a new layer.
pub struct Style<'a> {
    pub palette: &'a Palette,
    pub horizon: &'a Horizon,
    pub wall: Option<&'a Tile>,
    /// Counts the steps of water's ripples and of glints.
    pub beat: i32,
}

/// Where cells come from.
pub trait Cells {
    fn size(&self) -> (i32, i32);

    /// Reads part of a row, all of which is inside.
    fn read(&self, x: i32, y: i32, cells: &mut [u8]);

    /// Reads any part of any row. Above is air; the sides and the bottom go on for ever.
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
struct Block {
    changed: bool,
    lively: bool,
}

#[derive(Default)]
pub struct Ground {
    /// Whole blocks: those in view, and a ring of others that are read but not coloured.
    area: Area,
    cells: Vec<u8>,
    /// 1 for each cell that is solid or a powder.
    firm: Vec<u8>,
    texels: Vec<Texel>,
    blocks: Vec<Block>,
    beat: i32,
    fresh_row: Vec<u8>,
}

impl Ground {
    /// Returns how many blocks it recoloured.
    pub fn update(&mut self, view: Area, source: &impl Cells, style: &Style) -> usize {
        self.move_to(view);
        self.notice_changes(source, style.palette);
        let new_beat = std::mem::replace(&mut self.beat, style.beat) != style.beat;
        let (across, down) = (
            self.area.width as usize / BLOCK,
            self.area.height as usize / BLOCK,
        );
        let mut recoloured = 0;
        for row in 1..down - 1 {
            for column in 1..across - 1 {
                let at = row * across + column;
                let changed = |at: usize| self.blocks[at - 1..=at + 1].iter().any(|it| it.changed);
                let stale = changed(at - across) || changed(at) || changed(at + across);
                if stale || (new_beat && self.blocks[at].lively) {
                    self.blocks[at].lively = self.recolour(column * BLOCK, row * BLOCK, style);
                    recoloured += 1;
                }
            }
        }
        for block in &mut self.blocks {
            block.changed = false;
        }
        recoloured
    }

    /// The texels from a cell of the last view rightwards.
    pub fn row_from(&self, x: i32, y: i32) -> &[Texel] {
        &self.texels[((y - self.area.y) * self.area.width + x - self.area.x) as usize..]
    }

    fn move_to(&mut self, view: Area) {
        let block = BLOCK as i32;
        let start = |at: i32| (at.div_euclid(block) - 1) * block;
        // Enough for any alignment, so that the size holds still while the view moves.
        let side = |length: i32| (length / block + 4) * block;
        let area = Area::new(
            start(view.x),
            start(view.y),
            side(view.width),
            side(view.height),
        );
        let old = std::mem::replace(&mut self.area, area);
        let (width, count) = (area.width as usize, (area.width * area.height) as usize);
        let unseen = Block {
            changed: true,
            lively: false,
        };
        if (old.width, old.height) != (area.width, area.height) || !old.overlaps(area) {
            self.cells.resize(count, AIR);
            // The two must agree, even where they are stale.
            self.firm.resize(count, 0);
            self.texels.resize(count, [0; 4]);
            self.fresh_row.resize(width, AIR);
            self.blocks.clear();
            self.blocks.resize(count / (BLOCK * BLOCK), unseen);
        } else if old != area {
            let (dx, dy) = (area.x - old.x, area.y - old.y);
            shift(&mut self.cells, dy * area.width + dx);
            shift(&mut self.firm, dy * area.width + dx);
            shift(&mut self.texels, dy * area.width + dx);
            shift(&mut self.blocks, (dy * area.width / block + dx) / block);
            let rows = self.blocks.chunks_exact_mut(width / BLOCK);
            for (y, row) in (area.y..).step_by(BLOCK).zip(rows) {
                for (x, block) in (area.x..).step_by(BLOCK).zip(row) {
                    block.changed = !old.contains((x, y));
                }
            }
        }
    }

    fn notice_changes(&mut self, source: &impl Cells, palette: &Palette) {
        let width = self.area.width as usize;
        for (row, known) in self.cells.chunks_exact_mut(width).enumerate() {
            source.read_anywhere(self.area.x, self.area.y + row as i32, &mut self.fresh_row);
            if *known != self.fresh_row {
                let blocks = &mut self.blocks[row / BLOCK * (width / BLOCK)..];
                let pieces = known.as_chunks::<BLOCK>().0.iter();
                let pairs = pieces.zip(self.fresh_row.as_chunks::<BLOCK>().0);
                for (block, (known, fresh)) in blocks.iter_mut().zip(pairs) {
                    block.changed |= known != fresh;
                }
                known.copy_from_slice(&self.fresh_row);
                for (firm, &cell) in self.firm[row * width..].iter_mut().zip(&self.fresh_row) {
                    *firm = palette.firm[usize::from(cell)];
                }
            }
        }
    }

    /// Returns whether the block is lively.
    fn recolour(&mut self, left: usize, top: usize, style: &Style) -> bool {
        let width = self.area.width as usize;
        let [cells, firm] = [&self.cells, &self.firm].map(|grid| {
            let mut surroundings = [[0; SPAN]; SPAN];
            for (y, row) in (top - BLOCK..).zip(&mut surroundings) {
                row.copy_from_slice(&grid[y * width + left - BLOCK..][..SPAN]);
            }
            surroundings
        });
        let corner = (self.area.x + left as i32, self.area.y + top as i32);
        let mut shader = Shader::new(style, &cells, &firm, corner);
        for row in 0..BLOCK {
            self.texels[(top + row) * width + left..][..BLOCK].copy_from_slice(&shader.row(row));
        }
        shader.lively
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
