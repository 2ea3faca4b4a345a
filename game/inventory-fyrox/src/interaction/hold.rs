//! Picking something up with the mouse or the keyboard, and putting it down.
//!
//! A hold only remembers where it came from. The model is untouched until it is put down, as one
//! command, so cancelling, closing or saving in the middle can neither lose nor double anything.

use fyrox::core::algebra::Vector2;
use overburden_inventory::{
    Amount, BagIndex, Command, ItemId, SlotIndex, SlotTarget, StockIndex, Trade, Transfer,
};
use serde::{Deserialize, Serialize};

use super::{Event, MouseButton, Target};

/// A press that moves fewer pixels than this is a click.
const DRAG_DISTANCE: f32 = 5.0;

/// All that the screens ask of the game.
#[derive(Clone, Debug, PartialEq)]
pub enum ItemCommand {
    /// For `Inventory::apply`.
    Inventory(Command),
    /// For `Inventory::transfer`, with the container that is open if there is one.
    Transfer(Transfer),
    /// For `Shop::trade`.
    Trade(Trade),
    /// Gives the container that is open this name.
    Rename(String),
    /// Makes up to so many batches of the [`Craftable`](crate::screens::Craftable) with this id.
    Make(String, u32),
}

/// Something that has been picked up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hold {
    /// Where it came from, and still is.
    pub source: Target,
    /// What was there then.
    pub item: ItemId,
    /// Only half of the stack, rounded up.
    pub half: bool,
    /// Only so many of the stack.
    #[serde(default)]
    pub count: Option<u32>,
    /// What puts it down.
    pub grip: Grip,
    /// The cells that it will be spread over.
    #[serde(default)]
    pub marked: Vec<Target>,
    /// It is a hotbar slot that a click selects, and only a drag lifts.
    #[serde(default)]
    pub click_selects: bool,
}

/// How something is held.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Grip {
    /// The button went down here, and it is not yet known whether this is a drag.
    Pressed(MouseButton, Vector2<f32>),
    /// Until this button comes up.
    Dragged(MouseButton),
    /// Until the next click.
    Clicked,
    /// It follows the focus.
    Keys,
}

impl Hold {
    pub(crate) fn new(source: Target, item: ItemId, grip: Grip) -> Self {
        Self {
            source,
            item,
            half: false,
            count: None,
            grip,
            marked: Vec::new(),
            click_selects: false,
        }
    }

    pub(crate) fn amount(&self) -> Amount {
        match self.count {
            Some(count) => Amount::UpTo(count),
            None if self.half => Amount::Half,
            None => Amount::All,
        }
    }

    /// Takes more or fewer of its stack of `count`. After all of them comes one.
    pub(crate) fn adjust(&mut self, by: i32, count: u32) {
        let share = (i64::from(self.share_of(count)) - 1 + i64::from(by))
            .rem_euclid(count.max(1).into()) as u32
            + 1;
        (self.half, self.count) = (false, Some(share).filter(|&share| share < count));
        if let Grip::Pressed(button, _) = self.grip {
            self.grip = Grip::Dragged(button);
        }
    }

    /// Adds a cell to those that it will be spread over.
    pub(crate) fn mark(&mut self, target: &Target) {
        let is_other_cell =
            self.source.cell().and(target.cell()).is_some() && self.source != *target;
        if is_other_cell && !self.marked.contains(target) {
            self.marked.push(target.clone());
        }
    }

    /// Whether its icon has left its place. A hotbar slot's does at once; others' when dragged.
    pub(crate) fn is_lifted(&self) -> bool {
        matches!(self.source, Target::Slot(_)) && !self.click_selects
            || !matches!(self.grip, Grip::Pressed(..))
    }

    /// How many of a stack of `count` it takes.
    pub(crate) fn share_of(&self, count: u32) -> u32 {
        self.amount().of(count)
    }

    /// Turns a press into a drag once the pointer has moved far enough.
    pub(crate) fn pointer_moved(&mut self, pointer: Vector2<f32>) {
        if let Grip::Pressed(button, from) = self.grip
            && (pointer - from).norm() >= DRAG_DISTANCE
        {
            self.grip = Grip::Dragged(button);
        }
    }

    /// Whether the event puts it down on whatever is under the pointer.
    pub fn is_put_down_by(&self, event: Event) -> bool {
        match self.grip {
            Grip::Clicked | Grip::Keys => event == Event::Click(MouseButton::Left),
            Grip::Dragged(button) => event == Event::Release(button),
            Grip::Pressed(..) => false,
        }
    }

    /// What putting it down on `target` asks of the game, if anything.
    pub fn command(&self, target: &Target) -> Option<ItemCommand> {
        use Command::*;
        let amount = self.amount();
        if let Some((from, to)) = self.source.cell().zip(target.cell()) {
            let over = Vec::from_iter(self.marked.iter().filter_map(Target::cell).chain([to]));
            let transfer = match self.marked.iter().all(|marked| marked == target) {
                true if from == to => return None,
                true => Transfer::Move { from, to, amount },
                false => Transfer::Spread { from, amount, over },
            };
            return Some(ItemCommand::Transfer(transfer));
        }
        let (bag, slot) = (BagIndex::new, SlotIndex::new);
        let command = match (&self.source, target) {
            (source, _) if source == target => return None,
            (&Target::Slot(from), &Target::Slot(to)) => SwapSlots(slot(from)?, slot(to)?),
            (&Target::Slot(from), Target::World) => DropSlot(slot(from)?),
            (Target::Entry(item), &Target::Slot(to)) => Assign {
                target: SlotTarget::Item(item.clone()),
                slot: Some(slot(to)?),
            },
            (&Target::Bag(from), &Target::Slot(to)) => Assign {
                target: SlotTarget::Stack(bag(from)?),
                slot: Some(slot(to)?),
            },
            (&Target::Bag(from), Target::Worn(worn)) => Wear {
                from: bag(from)?,
                slot: Some(worn.clone()),
            },
            (Target::Worn(worn), &Target::Bag(to)) => TakeOff {
                slot: worn.clone(),
                to: Some(bag(to)?),
            },
            (&Target::Bag(from), Target::Stock(_)) => {
                return Some(ItemCommand::Trade(Trade::Sell(bag(from)?, amount)));
            }
            (&Target::Stock(from), Target::Bag(_)) => {
                return Some(ItemCommand::Trade(Trade::Buy(
                    StockIndex::new(from)?,
                    amount,
                )));
            }
            _ => return None,
        };
        Some(ItemCommand::Inventory(command))
    }
}
