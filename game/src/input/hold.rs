//! Picking something up with the mouse or the keyboard, and putting it down.
//!
//! A hold only remembers where it came from. The model is untouched until it is put down, as one
//! command, so cancelling, closing or saving in the middle can neither lose nor double anything.

use fyrox::core::algebra::Vector2;
use overburden_data::ItemId;
use overburden_rules::{
    inventory::{self, BagIndex, SlotIndex, StockIndex, Transfer},
    play::{Block, Command, Game},
    settings::Button,
    trade::{Amount, Trade},
};
use serde::{Deserialize, Serialize};

use super::{Target, item_at};

/// A press that moves fewer pixels than this is a click.
const DRAG_DISTANCE: f32 = 5.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hold {
    pub source: Target,
    pub item: ItemId,
    /// Only half of the stack, rounded up.
    pub half: bool,
    /// Only so many of the stack.
    #[serde(default)]
    pub count: Option<u32>,
    pub grip: Grip,
    /// The cells that it will be spread over.
    #[serde(default)]
    pub marked: Vec<Target>,
    /// It is a hotbar slot that a click selects, and only a drag lifts.
    #[serde(default)]
    pub click_selects: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Grip {
    /// The button went down here, and it is not yet known whether this is a drag.
    Pressed(Button, Vector2<f32>),
    Dragged(Button),
    /// Until the next click.
    Clicked,
    /// It follows the focus.
    Keys,
}

impl Hold {
    /// `None` if there is nothing there that can be picked up.
    pub fn of(source: Target, grip: Grip, game: &Game) -> Option<Self> {
        let item = item_at(&source, game)?.item;
        let listed = matches!(source, Target::Entry(_));
        (!listed || game.inventory().is_available(game.data(), &item))
            .then(|| Self::new(source, item, grip))
    }

    pub fn new(source: Target, item: ItemId, grip: Grip) -> Self {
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

    pub fn amount(&self) -> Amount {
        match self.count {
            Some(count) => Amount::UpTo(count),
            None if self.half => Amount::Half,
            None => Amount::All,
        }
    }

    /// Takes more or fewer of its stack. After all of them comes one.
    pub fn adjust(&mut self, by: i32, game: &Game) {
        let count = item_at(&self.source, game).map_or(1, |stack| stack.count);
        let share = (i64::from(self.share_of(count)) - 1 + i64::from(by))
            .rem_euclid(count.max(1).into()) as u32
            + 1;
        (self.half, self.count) = (false, Some(share).filter(|&share| share < count));
        if let Grip::Pressed(button, _) = self.grip {
            self.grip = Grip::Dragged(button);
        }
    }

    /// Adds a cell to those that it will be spread over.
    pub fn mark(&mut self, target: &Target) {
        let is_other_cell =
            self.source.cell().and(target.cell()).is_some() && self.source != *target;
        if is_other_cell && !self.marked.contains(target) {
            self.marked.push(target.clone());
        }
    }

    /// Whether its icon has left its place. A hotbar slot's does at once; others' when dragged.
    pub fn is_lifted(&self) -> bool {
        matches!(self.source, Target::Slot(_)) && !self.click_selects
            || !matches!(self.grip, Grip::Pressed(..))
    }

    /// How many of a stack of `count` it takes.
    pub fn share_of(&self, count: u32) -> u32 {
        self.amount().of(count)
    }

    pub fn is_still_there(&self, game: &Game) -> bool {
        item_at(&self.source, game).is_some_and(|stack| stack.item == self.item)
    }

    /// Turns a press into a drag once the pointer has moved far enough.
    pub fn pointer_moved(&mut self, pointer: Vector2<f32>) {
        if let Grip::Pressed(button, from) = self.grip
            && (pointer - from).norm() >= DRAG_DISTANCE
        {
            self.grip = Grip::Dragged(button);
        }
    }

    /// What putting it down on `target` asks of the rules, if anything. `other` is the chest or the
    /// machine that is open.
    pub fn command(&self, target: &Target, other: Option<Block>) -> Option<Command> {
        use inventory::Command::*;
        let amount = self.amount();
        if let Some((from, to)) = self.source.cell().zip(target.cell()) {
            let over = Vec::from_iter(self.marked.iter().filter_map(Target::cell).chain([to]));
            let transfer = match self.marked.iter().all(|marked| marked == target) {
                true if from == to => return None,
                true => Transfer::Move { from, to, amount },
                false => Transfer::Spread { from, amount, over },
            };
            return Some(Command::Transfer { other, transfer });
        }
        let (bag, slot) = (BagIndex::new, SlotIndex::new);
        let command = match (&self.source, target) {
            (source, _) if source == target => return None,
            (&Target::Slot(from), &Target::Slot(to)) => SwapSlots(slot(from)?, slot(to)?),
            (&Target::Slot(from), Target::World) => DropSlot(slot(from)?),
            (Target::Entry(item), &Target::Slot(to)) => Assign {
                target: inventory::Target::Item(item.clone()),
                slot: Some(slot(to)?),
            },
            (&Target::Bag(from), &Target::Slot(to)) => Assign {
                target: inventory::Target::Stack(bag(from)?),
                slot: Some(slot(to)?),
            },
            (&Target::Bag(from), &Target::Worn(worn)) => Wear {
                from: bag(from)?,
                slot: Some(worn),
            },
            (&Target::Worn(worn), &Target::Bag(to)) => TakeOff {
                slot: worn,
                to: Some(bag(to)?),
            },
            (&Target::Bag(from), Target::Stock(_)) => {
                return Some(Trade::Sell(bag(from)?, amount).into());
            }
            (&Target::Stock(from), Target::Bag(_)) => {
                return Some(Trade::Buy(StockIndex::new(from)?, amount).into());
            }
            _ => return None,
        };
        Some(command.into())
    }
}
