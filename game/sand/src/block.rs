//! The coarse grid that structures stand on.

use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

use crate::{Area, Point};

/// The side of a block, in cells.
pub const BLOCK: i32 = 8;

/// A square of the building grid, counted in blocks. They sort row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Block {
    pub y: i32,
    pub x: i32,
}

impl Block {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The block that holds a cell.
    #[inline]
    pub const fn of_cell(x: i32, y: i32) -> Self {
        Self::new(x.div_euclid(BLOCK), y.div_euclid(BLOCK))
    }

    /// The block that a point lies in.
    #[inline]
    pub fn at(point: Point) -> Self {
        let (x, y) = point.cell();
        Self::of_cell(x, y)
    }

    /// The blocks that an area touches, row by row.
    #[inline]
    pub fn over(area: Area) -> impl Iterator<Item = Self> {
        let span = |from: i32, to: i32| from.div_euclid(BLOCK)..=(to - 1).div_euclid(BLOCK);
        let row = move |y| span(area.x, area.right()).map(move |x| Self { x, y });
        span(area.y, area.bottom()).flat_map(row)
    }

    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The cells of this block.
    #[inline]
    pub const fn area(self) -> Area {
        let (x, y) = (self.x.saturating_mul(BLOCK), self.y.saturating_mul(BLOCK));
        Area::new(x, y, BLOCK, BLOCK)
    }
}

// A block is serialised as text, so that it can be a map's key in any format.
impl From<Block> for String {
    fn from(block: Block) -> Self {
        format!("{},{}", block.x, block.y)
    }
}

impl TryFrom<String> for Block {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        let (x, y) = text.split_once(',').unwrap_or((&text, ""));
        Ok(Self::new(
            x.parse::<i16>()?.into(),
            y.parse::<i16>()?.into(),
        ))
    }
}
