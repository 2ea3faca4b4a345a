//! What the pointer or the keyboard's focus can be on.

use overburden_inventory::{BagIndex, Cell, ItemId, Side, WornSlotId};
use serde::{Deserialize, Serialize};

/// A place on the screen. Slots and cells are counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// No widget is there.
    #[default]
    World,
    /// A part of a window that does nothing.
    Panel,
    /// A slot of the hotbar.
    Slot(usize),
    /// A tool or an unlock in the inventory's lists.
    Entry(ItemId),
    /// A cell of the bag.
    Bag(usize),
    /// A worn slot.
    Worn(WornSlotId),
    /// A cell of a merchant's stock.
    Stock(usize),
    /// A cell of the container that is open.
    Stored(usize),
    /// A row of one of the game's own lists: the name of the list, and the row's key in it.
    Row(String, String),
    /// A button, by the name of its widget.
    Button(String),
}

impl Target {
    /// A row of one of the game's own lists.
    pub fn row(list: &str, key: impl ToString) -> Self {
        Self::Row(list.to_owned(), key.to_string())
    }

    /// The key of the row that this is, if it is one of that list.
    pub fn key_in<T: std::str::FromStr>(&self, list: &str) -> Option<T> {
        match self {
            Self::Row(own, key) if own == list => key.parse().ok(),
            _ => None,
        }
    }

    /// Whether it is the button of this name.
    pub fn is_button(&self, name: &str) -> bool {
        matches!(self, Self::Button(own) if own == name)
    }

    /// The cell of the bag or of the open container that this is, if it is one.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Bag(cell) => Some(Cell(Side::Bag, BagIndex::new(cell)?)),
            Self::Stored(cell) => Some(Cell(Side::Other, BagIndex::new(cell)?)),
            _ => None,
        }
    }
}
