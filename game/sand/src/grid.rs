//! The cells, stored as upright strips one vector wide.
//!
//! Gravity works down columns, so a strip is one run of memory that one thread can own. A border
//! of closed cells surrounds the world, so that no rule has an edge case.

use crate::{Area, cell::Cell, wake::Wake};

/// The width of a strip, in cells.
pub(crate) const LANES: usize = 32;
/// Closed rows above and below the world: further than any rule looks.
pub(crate) const MARGIN: usize = LANES;

/// One row of one strip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Span(pub [u8; LANES]);

#[derive(Clone)]
pub(crate) struct CellGrid {
    pub bounds: Area,
    /// Spans in a strip, margins included.
    pub pitch: usize,
    pub spans: Vec<Span>,
    pub wake: Wake,
}

/// The strip that holds a column. Strip 0 is the left border.
#[inline]
pub(crate) fn strip_of(x: i32) -> usize {
    ((x >> 5) + 1) as usize
}

#[inline]
pub(crate) fn lane_of(x: i32) -> usize {
    x as usize % LANES
}

/// Where a row of the world is within its strip.
#[inline]
pub(crate) fn row_of(y: i32) -> usize {
    (y + MARGIN as i32) as usize
}

/// The first column of a strip.
#[inline]
pub(crate) fn x_of(strip: usize) -> i32 {
    (strip as i32 - 1) * LANES as i32
}

#[inline]
pub(crate) fn y_of(row: usize) -> i32 {
    row as i32 - MARGIN as i32
}

impl CellGrid {
    /// A grid of closed cells.
    pub fn new(width: i32, height: i32) -> Self {
        let strips = (width as usize).div_ceil(LANES) + 2;
        // An odd number of cache lines, so that the spans of one row do not crowd one set of the cache.
        let pitch = ((height as usize + 2 * MARGIN).div_ceil(2) | 1) * 2;
        Self {
            bounds: Area::new(0, 0, width, height),
            pitch,
            spans: vec![Span([Cell::CLOSED.0; LANES]); strips * pitch],
            wake: Wake::new(strips, pitch),
        }
    }

    #[inline]
    pub fn strip(&self, strip: usize) -> &[Span] {
        &self.spans[strip * self.pitch..][..self.pitch]
    }

    /// The span that holds a cell of the world or of its border.
    #[inline]
    pub fn span(&self, x: i32, y: i32) -> &Span {
        &self.spans[strip_of(x) * self.pitch + row_of(y)]
    }

    /// A caller that writes to the span must call [`Self::changed`] if the write can wake anything.
    #[inline]
    pub fn span_mut(&mut self, x: i32, y: i32) -> &mut Span {
        &mut self.spans[strip_of(x) * self.pitch + row_of(y)]
    }

    /// A cell of the world or of its border.
    #[inline]
    pub fn at(&self, x: i32, y: i32) -> Cell {
        Cell(self.span(x, y).0[lane_of(x)])
    }

    /// Any cell at all: outside the world they are closed.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Cell {
        if self.bounds.contains((x, y)) {
            self.at(x, y)
        } else {
            Cell::CLOSED
        }
    }

    #[inline]
    pub fn set(&mut self, x: i32, y: i32, cell: Cell) {
        self.span_mut(x, y).0[lane_of(x)] = cell.0;
        self.changed(x, y, 1 << lane_of(x));
    }

    #[inline]
    pub fn swap(&mut self, a: (i32, i32), b: (i32, i32)) {
        let (first, second) = (self.at(a.0, a.1), self.at(b.0, b.1));
        self.set(a.0, a.1, second);
        self.set(b.0, b.1, first);
    }

    /// Notes a change to some lanes of the span that holds a cell.
    #[inline]
    pub fn changed(&mut self, x: i32, y: i32, lanes: u32) {
        self.wake.mark(strip_of(x), row_of(y), lanes);
    }

    /// Wakes a newly loaded grid, but for spans with no loose grain, and spans of one resting
    /// material that have the same, or a wall, on every side that it could move to.
    pub fn wake_loose(&mut self, air: Cell) {
        let is_inert = |byte: u8| byte == air.0 || Cell(byte).is_fixed();
        for x in (0..self.bounds.width).step_by(LANES) {
            for y in 0..self.bounds.height {
                let (span, first) = (self.span(x, y), self.at(x, y));
                let is_shut = |x, y| [span.0, [Cell::CLOSED.0; LANES]].contains(&self.span(x, y).0);
                let is_hemmed_in = span.0 == [first.with_speed(0).0; LANES]
                    && is_shut(x - 1, y)
                    && is_shut(x + LANES as i32, y)
                    && is_shut(x, y + 1)
                    && (first > air || is_shut(x, y - 1));
                if !is_hemmed_in && !span.0.iter().fold(true, |all, &byte| all & is_inert(byte)) {
                    self.wake.mark(strip_of(x), row_of(y), u32::MAX);
                }
            }
        }
    }

    /// How many cells, the border's too, hold each byte.
    ///
    /// Cells that lie together are of few kinds, so each run of spans is read once for each kind
    /// in it, with comparisons that vectorise. That beats a table that is bumped for every cell.
    pub fn histogram(&self) -> [u64; 256] {
        let mut by_byte = [0; 256];
        for run in self.spans.chunks(LANES) {
            let (mut byte, mut left) = (run[0].0[0], run.len() * LANES);
            while left > 0 {
                // `gaps` finds the next byte up from this one, round the end.
                let (mut same, mut gaps) = ([0u8; LANES], [u8::MAX; LANES]);
                for span in run {
                    for ((same, gap), &cell) in same.iter_mut().zip(&mut gaps).zip(&span.0) {
                        *same += u8::from(cell == byte);
                        *gap = cell.wrapping_sub(byte).wrapping_sub(1).min(*gap);
                    }
                }
                let count: u16 = same.into_iter().map(u16::from).sum();
                by_byte[usize::from(byte)] += u64::from(count);
                left -= usize::from(count);
                let gap = gaps.into_iter().fold(u8::MAX, u8::min);
                byte = byte.wrapping_add(gap).wrapping_add(1);
            }
        }
        by_byte
    }

    /// The bytes of the world, row by row.
    pub fn to_rows(&self) -> Vec<u8> {
        let width = self.bounds.width as usize;
        let mut bytes = vec![0; width * self.bounds.height as usize];
        for (y, row) in (0..).zip(bytes.chunks_mut(width)) {
            for (x, part) in (0..).step_by(LANES).zip(row.chunks_mut(LANES)) {
                part.copy_from_slice(&self.span(x, y).0[..part.len()]);
            }
        }
        bytes
    }

    /// Sets every cell from a list that runs row by row.
    pub fn load_rows<T: Copy>(&mut self, rows: &[T], to_cell: impl Fn(T) -> Cell) {
        for (y, row) in (0..).zip(rows.chunks(self.bounds.width as usize)) {
            for (x, part) in (0..).step_by(LANES).zip(row.chunks(LANES)) {
                for (byte, &source) in self.span_mut(x, y).0.iter_mut().zip(part) {
                    *byte = to_cell(source).0;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_histogram_agrees_with_counting_cell_by_cell_whatever_the_bytes() {
        let mut grid = CellGrid::new(77, 45);
        let rows: Vec<_> = (0..77 * 45u32).map(|at| (at * at / 7) as u8).collect();
        grid.load_rows(&rows, Cell);
        let mut plain = [0; 256];
        for byte in grid.spans.iter().flat_map(|span| span.0) {
            plain[usize::from(byte)] += 1;
        }
        assert_eq!(grid.histogram(), plain);
    }
}
