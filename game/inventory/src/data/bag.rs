//! The size of the player's bag.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A merchant's stock is a square grid with this side, and so is a bag of the default [`BagSize`].
pub const GRID_SIDE: usize = 5;
/// The cells of such a grid.
pub const GRID_CELLS: usize = GRID_SIDE * GRID_SIDE;

/// The size of the bag. If it is made smaller, it keeps the rows that have something in them until they are emptied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct BagSize {
    /// The cells in one row.
    #[schemars(range(min = 1, max = BagSize::MAX_COLUMNS))]
    pub columns: u32,
    /// The rows at the start.
    #[schemars(range(min = 1, max = BagSize::MAX_ROWS))]
    pub rows: u32,
    /// Enlarging the bag adds rows until there are this many.
    #[schemars(range(min = 1, max = BagSize::MAX_ROWS))]
    pub max_rows: u32,
}

impl BagSize {
    /// The most cells in a row.
    pub const MAX_COLUMNS: u32 = 12;
    /// The most rows.
    pub const MAX_ROWS: u32 = 10;
    /// The cells of the largest bag.
    pub const MAX_CELLS: usize = (Self::MAX_COLUMNS * Self::MAX_ROWS) as usize;

    /// How many cells it has.
    pub fn cells(self) -> usize {
        self.columns as usize * self.rows as usize
    }
}

impl Default for BagSize {
    fn default() -> Self {
        Self {
            columns: GRID_SIDE as u32,
            rows: GRID_SIDE as u32,
            max_rows: 8,
        }
    }
}
