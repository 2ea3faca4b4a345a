//! Positions in the bag, a merchant's stock and the hotbar, each of a type of its own.

use serde::{Deserialize, Serialize};

use crate::data::BagSize;

macro_rules! index {
    ($(#[$doc:meta])* $name:ident < $count:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        #[serde(try_from = "usize", into = "usize")]
        pub struct $name(u16);

        impl $name {
            /// `None` past the end. The first is 0.
            pub fn new(index: usize) -> Option<Self> {
                (index < $count).then_some(Self(index as u16))
            }

            /// Its number, from 0.
            pub fn get(self) -> usize {
                self.0.into()
            }

            /// Every position, in order.
            pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
                (0..$count as u16).map(Self)
            }
        }

        impl TryFrom<usize> for $name {
            type Error = String;

            fn try_from(index: usize) -> Result<Self, String> {
                Self::new(index).ok_or_else(|| format!("position {index} is not below {}", $count))
            }
        }

        impl From<$name> for usize {
            fn from(index: $name) -> usize {
                index.get()
            }
        }
    };
}

index! {
    /// A cell of the largest bag or chest, row by row. A smaller one refuses the cells that it lacks.
    BagIndex < BagSize::MAX_CELLS
}

index! {
    /// A cell of a merchant's stock, row by row. Beyond its usual cells it has as many as buy-backs need.
    StockIndex < 10_000
}

index! {
    /// A slot of the largest hotbar, row by row. A smaller one refuses the slots that it lacks.
    SlotIndex < 40
}

impl SlotIndex {
    /// The slot's number as the player sees it, counted from 1.
    pub fn number(self) -> usize {
        self.get() + 1
    }
}
