//! Picking an item up and putting it down, which works the same in every screen.

use overburden_rules::{
    inventory::{self, Amount, BagIndex, Cell, SlotIndex, Transfer},
    play::Command,
    settings::Button,
    trade::Trade,
};

use super::UiContext;
use crate::input::{Grip, Hold, Target};

impl UiContext<'_> {
    /// A mouse button goes down on something that may be picked up. Of a stack the right button
    /// takes half, the middle one takes one, and Ctrl takes ten.
    pub fn pick_up(&mut self, source: Target, button: Button) {
        let grip = Grip::Pressed(button, self.interaction.pointer.unwrap_or_default());
        let count = match button {
            Button::Middle => Some(1),
            _ => self.interaction.keys.ctrl().then_some(10),
        };
        let hold = Hold::of(source, grip, self.game);
        self.interaction.hold = hold.map(|hold| Hold {
            half: button == Button::Right,
            count: count.filter(|_| hold.source.cell().is_some()),
            click_selects: self.settings.click_selects,
            ..hold
        });
        if self.interaction.lifted().is_some() {
            self.sound("hold");
        }
    }

    /// The button comes up again where it went down, with nothing lifted.
    pub fn end_click(&mut self) {
        let Some(hold) = self.interaction.hold.take().filter(|_| !self.is_modal()) else {
            return;
        };
        let (source, has_other) = (hold.source.clone(), self.interaction.container.is_some());
        match (&source, hold.amount()) {
            (&Target::Slot(slot), _) => {
                if let Some(slot) = SlotIndex::new(slot) {
                    self.apply(inventory::Command::Select(slot));
                }
            }
            (_, Amount::All) => {
                if self.interaction.is_double_click(&source) {
                    self.transfer_cell(&source, Transfer::Gather);
                }
            }
            (_, Amount::Half) if has_other => self.send(&source, Amount::One),
            (_, Amount::Half) => {}
            (_, amount) if has_other => self.send(&source, amount),
            _ => {
                self.interaction.hold = Some(Hold {
                    grip: Grip::Clicked,
                    ..hold
                });
                self.sound("hold");
            }
        }
    }

    /// Ends the hold. On a target that cannot take it, nothing changes.
    pub fn put_down(&mut self, target: Target) {
        // A belt may have emptied the cell that it came from, and filled it with something else.
        let hold = self.interaction.hold.take();
        let Some(hold) = hold.filter(|hold| hold.is_still_there(self.game)) else {
            return;
        };
        let hotbar_waits = self.is_modal() && matches!(target, Target::Slot(_));
        match hold
            .command(&target, self.interaction.container)
            .filter(|_| !hotbar_waits)
        {
            None => self.sound("put"),
            Some(Command::Trade(trade)) => self.trade(trade),
            Some(command) => {
                if self.apply(command)
                    && matches!(
                        target,
                        Target::Bag(_) | Target::Worn(_) | Target::Stored(..)
                    )
                {
                    self.interaction.focus = target;
                }
            }
        }
    }

    /// Makes a trade, but asks first if it would sell the player's only digging tool.
    pub fn trade(&mut self, trade: Trade) {
        let game = &*self.game;
        let is_possible = || {
            game.shop()
                .is_some_and(|shop| shop.preview(game.data(), game.inventory(), trade).is_ok())
        };
        if matches!(trade, Trade::Sell(at, _) if game.is_only_digging_tool(at)) && is_possible() {
            self.interaction.question = Some(trade);
            self.sound("open");
        } else {
            self.apply(trade);
        }
    }

    /// Makes a gesture in the bag, and in the chest or the machine that is open.
    pub fn transfer(&mut self, transfer: Transfer) {
        self.interaction.hold = None;
        let other = self.interaction.container;
        self.apply(Command::Transfer { other, transfer });
    }

    /// Makes a gesture about a cell, if `target` is one.
    pub fn transfer_cell(&mut self, target: &Target, transfer: impl FnOnce(Cell) -> Transfer) {
        if let Some(cell) = target.cell() {
            self.transfer(transfer(cell));
        }
    }

    /// Moves some of a stack to the grid across.
    pub fn send(&mut self, target: &Target, amount: Amount) {
        self.transfer_cell(target, |from| Transfer::Send { from, amount });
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
