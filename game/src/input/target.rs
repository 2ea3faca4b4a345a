//! What the pointer or the keyboard's focus can be on.

use overburden_data::{ItemId, RecipeId, WornSlot, guide::Subject};
use overburden_rules::{
    inventory::{BagIndex, Cell, Grid, SlotIndex, Stack, StockIndex},
    play::{Block, Game},
};
use serde::{Deserialize, Serialize};

/// Slots and cells are counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// No widget is there.
    #[default]
    World,
    /// A part of a window that does nothing.
    Panel,
    /// A slot of the hotbar.
    Slot(usize),
    /// A tool or structure in the inventory's lists.
    Entry(ItemId),
    Bag(usize),
    Worn(WornSlot),
    Stock(usize),
    /// A cell of the chest or the machine at a block.
    Stored(Block, usize),
    /// A row of the guide's list.
    Topic(Subject),
    /// A row of what the guide's page comes from.
    Source(usize),
    /// A row of what it is used in.
    Use(usize),
    /// `None` lets the machine choose.
    Recipe(Option<RecipeId>),
    /// A row of any other list.
    Row(usize),
    /// A button, by the name of its widget.
    Button(String),
}

impl Target {
    pub fn is_button(&self, name: &str) -> bool {
        matches!(self, Self::Button(own) if own == name)
    }

    /// The cell of the bag, a chest or a machine that this is, if it is one.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Bag(cell) => Some(Cell(Grid::Bag, BagIndex::new(cell)?)),
            Self::Stored(_, cell) => Some(Cell(Grid::Other, BagIndex::new(cell)?)),
            _ => None,
        }
    }
}

/// What a slot, entry or cell shows. A tool or structure is a stack of one.
pub fn item_at(target: &Target, game: &Game) -> Option<Stack> {
    let (data, inventory) = (game.data(), game.inventory());
    match target {
        &Target::Slot(slot) => {
            let shown = inventory.slot(data, SlotIndex::new(slot)?)?;
            let mut stack = Stack::new(shown.item.clone(), shown.count, shown.quality.clone());
            stack.locked = shown.locked;
            Some(stack)
        }
        Target::Entry(item) => Some(Stack::plain(data, data.item(item)?.id.clone(), 1)),
        &Target::Bag(cell) => inventory.stack(BagIndex::new(cell)?).cloned(),
        &Target::Worn(slot) => inventory.worn(slot).cloned(),
        &Target::Stock(cell) => Some(game.shop()?.ware(StockIndex::new(cell)?)?.stack.clone()),
        &Target::Stored(block, cell) => game.container(block)?.cells().get(cell)?.clone(),
        _ => None,
    }
}
