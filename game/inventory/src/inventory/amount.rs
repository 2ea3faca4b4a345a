//! How much of a stack is moved or traded.

use serde::{Deserialize, Serialize};

/// Fewer go if there is no more room, or no more gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Amount {
    /// A single item.
    One,
    /// The whole stack.
    All,
    /// Rounded up.
    Half,
    /// So many, or the whole stack if that is fewer.
    UpTo(u32),
}

impl Amount {
    /// What Ctrl takes.
    pub const TEN: Self = Self::UpTo(10);

    /// How many that is of a stack of `count`.
    pub fn of(self, count: u32) -> u32 {
        match self {
            Self::One => count.min(1),
            Self::All => count,
            Self::Half => count.div_ceil(2),
            Self::UpTo(most) => count.min(most),
        }
    }
}
