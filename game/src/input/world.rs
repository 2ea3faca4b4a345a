//! Input that no window wants: walking, the hotbar's selection, tools and building.

use overburden_rules::{
    inventory::{self, SlotIndex, Step},
    level::Point,
    play::{Command, Controls},
    settings::{Action, Input, WheelDirection},
};

use super::{Router, Target, Turn, Window};
use crate::view::Shot;

impl Router {
    /// What is being held down, for one tick of the game.
    pub fn controls(&self, shot: Shot) -> Controls {
        let pressed = |action| f32::from(u8::from(self.keys.holds(action)));
        Controls {
            walk: pressed(Action::WalkRight) - pressed(Action::WalkLeft),
            jump: self.keys.holds(Action::Jump),
            down: self.keys.holds(Action::Down),
            cursor: self.cursor(shot),
            primary: self.keys.holds(Action::Use),
            secondary: self.keys.holds(Action::UseOther),
        }
    }

    /// Where the pointer is in the world, if the world has it. A stroke that began there keeps it
    /// while it passes over a panel.
    fn cursor(&self, shot: Shot) -> Option<Point> {
        let free = self.window.is_none() && self.hold.is_none() && !self.console.open;
        let working = self.keys.holds(Action::Use) || self.keys.holds(Action::UseOther);
        let over_world = self.hover == Target::World || working;
        Some(shot.point(self.pointer.filter(|_| free && over_world)?))
    }

    /// Returns whether the action applies now.
    pub(super) fn world_action(&mut self, action: Action, input: Input, turn: &mut Turn) -> bool {
        if let Some(slot) = action.slot().and_then(SlotIndex::new) {
            self.hold = None;
            turn.apply(inventory::Command::Select(slot));
            return true;
        }
        let placing = turn.game.inventory().is_placing(turn.game.data());
        match action {
            Action::Use | Action::UseOther if self.hold.is_some() => {}
            Action::WalkLeft
            | Action::WalkRight
            | Action::Jump
            | Action::Down
            | Action::Use
            | Action::UseOther => {
                self.keys.sustain(input, action);
                self.unseen = true;
            }
            Action::Talk if turn.game.merchant_in_range().is_some() => {
                if turn.apply(Command::OpenShop) {
                    self.show(Some(Window::Merchant), turn);
                }
            }
            Action::Inventory if self.window == Some(Window::Inventory) => self.show(None, turn),
            Action::Inventory => self.show(Some(Window::Inventory), turn),
            Action::PickStructure => {
                if let Some(cursor) = self.cursor(turn.shot) {
                    turn.apply(Command::Pick(cursor));
                }
            }
            Action::TurnLeft | Action::TurnRight if placing => _ = turn.apply(Command::Turn),
            Action::Undo => _ = turn.apply(Command::Undo),
            Action::Redo => _ = turn.apply(Command::Redo),
            Action::UnlockAll => _ = turn.apply(Command::UnlockAll),
            _ => return false,
        }
        true
    }

    /// Turns of the wheel along the hotbar. Positive is up.
    pub(super) fn cycle(&mut self, steps: i32, turn: &mut Turn) {
        self.hold = None;
        let back = (steps > 0) == (turn.settings.wheel == WheelDirection::Normal);
        let step = if back { Step::Previous } else { Step::Next };
        for _ in 0..steps.unsigned_abs() {
            turn.apply(inventory::Command::Cycle(step));
        }
    }
}
