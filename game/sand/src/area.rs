//! Rectangles and discs of cells.

use serde::{Deserialize, Serialize};

/// A rectangle of cells. It may reach outside the world; with no width or height it is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The first column beyond the rectangle.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row beneath the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub const fn contains(self, x: i32, y: i32) -> bool {
        x >= self.x && x < self.right() && y >= self.y && y < self.bottom()
    }

    /// The cells that are in both.
    pub(crate) fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()).saturating_sub(x);
        let height = self.bottom().min(other.bottom()).saturating_sub(y);
        Self::new(x, y, width.max(0), height.max(0))
    }

    /// Every cell, row by row from the top.
    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }

    /// The cells of this rectangle within `radius` of a centre, nearest first.
    pub(crate) fn disc(self, x: i32, y: i32, radius: i32) -> Vec<(i32, i32)> {
        let side = radius.saturating_mul(2).saturating_add(1);
        let square = Self::new(
            x.saturating_sub(radius),
            y.saturating_sub(radius),
            side,
            side,
        );
        let squared = |a: i32, b: i32| (i64::from(a) - i64::from(b)).pow(2);
        let distance = |&(cx, cy): &(i32, i32)| squared(cx, x) + squared(cy, y);
        // The extra radius rounds off the single cells that would stick out at the four poles.
        let limit = squared(radius, 0) + i64::from(radius);
        let mut cells: Vec<_> = self.within(square).cells().collect();
        cells.retain(|cell| distance(cell) <= limit);
        cells.sort_by_key(distance);
        cells
    }
}
