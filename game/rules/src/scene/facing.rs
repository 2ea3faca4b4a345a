//! Left and right.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Facing {
    Left,
    #[default]
    Right,
}

impl Facing {
    /// It is -1 for left and 1 for right.
    pub fn sign(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }

    pub(crate) fn turned(self) -> Self {
        self.towards(-self.sign())
    }

    /// The side that `dx` points to, or this one if it points to neither.
    pub(crate) fn towards(self, dx: f32) -> Self {
        if dx < 0.0 {
            Self::Left
        } else if dx > 0.0 {
            Self::Right
        } else {
            self
        }
    }
}
