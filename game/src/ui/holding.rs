//! Picking an item up and putting it down, which works the same in every screen.

use overburden_rules::{
    inventory::{self, BagIndex},
    play::Command,
    settings::Button,
};

use super::UiContext;
use crate::input::{Grip, Hold, Target};

impl UiContext<'_> {
    /// A mouse button goes down on something that may be picked up.
    pub fn pick_up(&mut self, source: Target, button: Button) {
        let grip = Grip::Pressed(button, self.interaction.pointer.unwrap_or_default());
        let hold = Hold::of(source, grip, self.game);
        self.interaction.hold = hold.map(|hold| Hold {
            half: button == Button::Right,
            ..hold
        });
        if self.interaction.lifted().is_some() {
            self.sound("hold");
        }
    }

    /// Ends the hold. On a target that cannot take it, nothing changes.
    pub fn put_down(&mut self, target: Target) {
        let Some(hold) = self.interaction.hold.take() else {
            return;
        };
        let hotbar_waits = self.is_modal() && matches!(target, Target::Slot(_));
        let Some(command) = hold.command(&target).filter(|_| !hotbar_waits) else {
            return self.sound("put");
        };
        let traded = matches!(command, Command::Trade(_));
        if self.apply(command) && !traded && matches!(target, Target::Bag(_) | Target::Worn(_)) {
            self.interaction.focus = target;
        }
    }

    /// Gives a command about a bag cell, if `target` is one.
    pub fn apply_to_stack(&mut self, target: Target, command: fn(BagIndex) -> inventory::Command) {
        if let Target::Bag(cell) = target
            && let Some(cell) = BagIndex::new(cell)
        {
            self.apply(command(cell));
        }
    }
}
