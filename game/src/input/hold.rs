//! Picking something up with the mouse or the keyboard, and putting it down.
//!
//! A hold only remembers where it came from. The model is untouched until it is put down, as one
//! command, so cancelling, closing or saving in the middle can neither lose nor double anything.

use fyrox::core::algebra::Vector2;
use overburden_rules::{
    data::ItemId,
    inventory::{self, BagIndex, SlotIndex, Stack, StockIndex},
    play::{Command, Game},
    settings::Button,
    trade::{Amount, Trade},
};
use serde::{Deserialize, Serialize};

use super::{Router, Target, Turn, Window};

/// A press that moves fewer pixels than this is a click.
const DRAG_DISTANCE: f32 = 5.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hold {
    pub source: Target,
    pub item: ItemId,
    /// Only half of the stack, rounded up.
    pub half: bool,
    pub grip: Grip,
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
        _ => None,
    }
}

impl Hold {
    /// `None` if there is nothing there that can be picked up.
    pub fn of(source: Target, grip: Grip, game: &Game) -> Option<Self> {
        let item = item_at(&source, game)?.item;
        let listed = matches!(source, Target::Entry(_));
        (!listed || game.inventory().is_available(game.data(), &item)).then_some(Self {
            source,
            item,
            half: false,
            grip,
        })
    }

    /// Whether its icon has left its place. A hotbar slot's does at once; others' when dragged.
    pub fn is_lifted(&self) -> bool {
        matches!(self.source, Target::Slot(_)) || !matches!(self.grip, Grip::Pressed(..))
    }

    /// How many of a stack of `count` it takes.
    pub fn share_of(&self, count: u32) -> u32 {
        if self.half { count.div_ceil(2) } else { count }
    }

    pub(super) fn is_still_there(&self, game: &Game) -> bool {
        item_at(&self.source, game).is_some_and(|stack| stack.item == self.item)
    }

    pub(super) fn follow(&mut self, pointer: Vector2<f32>) {
        if let Grip::Pressed(button, from) = self.grip
            && (pointer - from).norm() >= DRAG_DISTANCE
        {
            self.grip = Grip::Dragged(button);
        }
    }

    /// What putting it down on `target` asks of the rules, if anything.
    pub(super) fn command(&self, target: &Target) -> Option<Command> {
        use inventory::Command::*;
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
            (&Target::Bag(from), &Target::Bag(to)) => {
                let (from, to) = (bag(from)?, bag(to)?);
                if self.half {
                    Split { from, to }
                } else {
                    Move { from, to }
                }
            }
            (&Target::Bag(from), &Target::Worn(worn)) => Wear {
                from: bag(from)?,
                slot: Some(worn),
            },
            (&Target::Worn(worn), &Target::Bag(to)) => TakeOff {
                slot: worn,
                to: Some(bag(to)?),
            },
            (&Target::Bag(from), Target::Stock(_)) => {
                return Some(Trade::Sell(bag(from)?, Amount::All).into());
            }
            (&Target::Stock(from), Target::Bag(_)) => {
                return Some(Trade::Buy(StockIndex::new(from)?, Amount::All).into());
            }
            _ => return None,
        };
        Some(command.into())
    }
}

impl Router {
    /// The hotbar slot that is being held, counted from 0.
    pub fn held_slot(&self) -> Option<usize> {
        match self.hold.as_ref()?.source {
            Target::Slot(slot) => Some(slot),
            _ => None,
        }
    }

    /// A button goes down on something that may be picked up.
    pub(super) fn grab(&mut self, source: Target, button: Button, turn: &mut Turn) {
        let grip = Grip::Pressed(button, self.pointer.unwrap_or_default());
        self.hold = Hold::of(source, grip, turn.game);
        if let Some(hold) = &mut self.hold {
            hold.half = button == Button::Right;
            if hold.is_lifted() {
                turn.sound("hold");
            }
        }
    }

    pub(super) fn click_holding(&mut self, button: Button, turn: &mut Turn) {
        let grip = self.hold.as_ref().map(|hold| hold.grip);
        match (button, grip) {
            (Button::Left, Some(Grip::Clicked | Grip::Keys)) => {
                self.put_down(self.hover.clone(), turn);
            }
            (Button::Left | Button::Right, _) => self.put_down(Target::Panel, turn),
            _ => {}
        }
    }

    pub(super) fn release_holding(&mut self, released: Button, turn: &mut Turn) {
        let Some(hold) = &mut self.hold else { return };
        match hold.grip {
            Grip::Pressed(button, _) | Grip::Dragged(button) if button != released => {}
            Grip::Pressed(..) if hold.is_lifted() => hold.grip = Grip::Clicked,
            Grip::Pressed(..) => self.hold = None,
            Grip::Dragged(_) => self.put_down(self.hover.clone(), turn),
            Grip::Clicked | Grip::Keys => {}
        }
    }

    /// Ends the hold. Anywhere that cannot take it, nothing changes.
    pub(super) fn put_down(&mut self, target: Target, turn: &mut Turn) {
        let Some(hold) = self.hold.take() else { return };
        let shopping = self.window == Some(Window::Merchant);
        // The hotbar waits while the shop is open.
        let waits = shopping && matches!(target, Target::Slot(_));
        let Some(command) = hold.command(&target).filter(|_| !waits) else {
            return turn.sound("put");
        };
        let traded = matches!(command, Command::Trade(_));
        if turn.apply(command) && !traded && matches!(target, Target::Bag(_) | Target::Worn(_)) {
            self.focus = target;
        }
    }
}
