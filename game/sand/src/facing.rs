//! Left and right.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Facing {
    Left,
    #[default]
    Right,
}

impl Facing {
    /// -1 for left, 1 for right.
    pub const fn sign(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }

    /// The [`sign`](Self::sign), to multiply a speed or a distance by.
    pub const fn factor(self) -> f32 {
        self.sign() as f32
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The side that `dx` points to, or this one if it points to neither.
    pub fn towards(self, dx: f32) -> Self {
        match dx {
            _ if dx < 0.0 => Self::Left,
            _ if dx > 0.0 => Self::Right,
            _ => self,
        }
    }
}
