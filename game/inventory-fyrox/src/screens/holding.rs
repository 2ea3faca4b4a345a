//! Picking an item up and putting it down, which works the same in every screen.

use overburden_inventory::{Amount, BagIndex, Cell, Command, SlotIndex, Transfer};

use super::{WindowMode, prelude::*};
use crate::interaction::Hold;

impl dyn Host + '_ {
    pub(super) fn is_modal(&self) -> bool {
        self.window_mode() == Some(WindowMode::Modal)
    }

    pub(super) fn apply(&mut self, command: Command) -> bool {
        self.command(ItemCommand::Inventory(command))
    }

    /// `None` if there is nothing there that can be picked up.
    pub(super) fn hold_of(&self, source: Target, grip: Grip) -> Option<Hold> {
        let item = self.item_at(&source)?.item;
        let is_listed = matches!(source, Target::Entry(_));
        (!is_listed || self.inventory().is_available(self.data(), &item))
            .then(|| Hold::new(source, item, grip))
    }

    /// Lets go of a hold whose cell has been emptied meanwhile, or filled with something else.
    pub(super) fn drop_stale_hold(&mut self) {
        let hold = self.interaction_mut().hold.take();
        let is_still_there = |hold: &Hold| {
            self.item_at(&hold.source)
                .is_some_and(|stack| stack.item == hold.item)
        };
        self.interaction_mut().hold = hold.filter(is_still_there);
    }

    /// Takes more or fewer of the stack that is held.
    pub(super) fn adjust_hold(&mut self, by: i32) {
        let stack = self
            .interaction()
            .hold
            .as_ref()
            .and_then(|hold| self.item_at(&hold.source));
        if let Some(hold) = &mut self.interaction_mut().hold {
            hold.adjust(by, stack.map_or(1, |stack| stack.count));
        }
    }

    /// While Shift is down, what is held is spread over each cell that it passes.
    pub(super) fn mark_pointed(&mut self) {
        let (pointed, shift) = (self.interaction().pointed().clone(), self.modifiers().shift);
        if let Some(hold) = self
            .interaction_mut()
            .hold
            .as_mut()
            .filter(|hold| hold.is_lifted() && shift)
        {
            hold.mark(&pointed);
        }
    }

    /// A mouse button goes down on something that may be picked up. Of a stack the right button
    /// takes half, the middle one takes one, and Ctrl takes ten.
    pub(super) fn pick_up(&mut self, source: Target, button: MouseButton) {
        let grip = Grip::Pressed(button, self.interaction().pointer.unwrap_or_default());
        let count = match button {
            MouseButton::Middle => Some(1),
            _ => self.modifiers().control.then_some(10),
        };
        self.interaction_mut().hold = self.hold_of(source, grip).map(|hold| Hold {
            half: button == MouseButton::Right,
            count: count.filter(|_| hold.source.cell().is_some()),
            click_selects: self.preferences().click_selects,
            ..hold
        });
        if self.interaction().lifted().is_some() {
            self.play_sound("hold");
        }
    }

    /// The button comes up again where it went down, with nothing lifted.
    pub(super) fn end_click(&mut self) {
        let Some(hold) = self
            .interaction_mut()
            .hold
            .take()
            .filter(|_| !self.is_modal())
        else {
            return;
        };
        let (source, has_other) = (hold.source.clone(), self.container().is_some());
        match (&source, hold.amount()) {
            (&Target::Slot(slot), _) => {
                _ = SlotIndex::new(slot).map(|slot| self.apply(Command::Select(slot)))
            }
            (_, Amount::All) if self.interaction_mut().is_double_click(&source) => {
                self.transfer_cell(&source, Transfer::Gather)
            }
            (_, Amount::Half) if has_other => self.send(&source, Amount::One),
            (_, Amount::All | Amount::Half) => {}
            (_, amount) if has_other => self.send(&source, amount),
            _ => {
                self.interaction_mut().hold = Some(Hold {
                    grip: Grip::Clicked,
                    ..hold
                });
                self.play_sound("hold");
            }
        }
    }

    /// Ends the hold. On a target that cannot take it, nothing changes.
    pub(super) fn put_down(&mut self, target: Target) {
        self.drop_stale_hold();
        let Some(hold) = self.interaction_mut().hold.take() else {
            return;
        };
        let hotbar_waits = self.is_modal() && matches!(target, Target::Slot(_));
        let Some(command) = hold.command(&target).filter(|_| !hotbar_waits) else {
            return self.play_sound("put");
        };
        if self.command(command)
            && matches!(target, Target::Bag(_) | Target::Worn(_) | Target::Stored(_))
        {
            self.interaction_mut().focus = target;
        }
    }

    /// Makes a gesture in the bag, and in the container that is open.
    pub(super) fn transfer(&mut self, transfer: Transfer) {
        self.interaction_mut().hold = None;
        self.command(ItemCommand::Transfer(transfer));
    }

    /// Makes a gesture about a cell, if `target` is one.
    pub(super) fn transfer_cell(
        &mut self,
        target: &Target,
        transfer: impl FnOnce(Cell) -> Transfer,
    ) {
        if let Some(cell) = target.cell() {
            self.transfer(transfer(cell));
        }
    }

    /// Moves some of a stack to the grid across.
    pub(super) fn send(&mut self, target: &Target, amount: Amount) {
        self.transfer_cell(target, |from| Transfer::Send { from, amount });
    }

    /// Gives a command about a bag cell, if `target` is one.
    pub(super) fn apply_to_stack(&mut self, target: Target, command: fn(BagIndex) -> Command) {
        if let Target::Bag(cell) = target
            && let Some(cell) = BagIndex::new(cell)
        {
            self.apply(command(cell));
        }
    }
}
