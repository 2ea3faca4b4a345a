//! The merchant window's input.

use overburden_rules::{
    inventory::{BagIndex, Command, GRID_SIDE, StockIndex},
    settings::{Action, Button},
    trade::{Amount, Trade},
};

use super::{Press, Router, Target, Turn, inventory::on_stack, router::direction};

/// How many ticks may lie between the clicks of a double one.
const DOUBLE_CLICK: u32 = 20;

impl Router {
    /// A click selects. A double or right click trades one, and with Shift the whole stack.
    pub(super) fn merchant_click(&mut self, target: Target, button: Button, turn: &mut Turn) {
        let again = self.clicked.take().is_some_and(|(last, _)| last == target);
        match (&target, button) {
            (Target::Stock(_) | Target::Bag(_), Button::Left | Button::Right) => {
                self.focus = target.clone();
                if again || button == Button::Right || self.keys.shift() {
                    self.trade(self.amount(), turn);
                } else {
                    self.clicked = Some((target.clone(), DOUBLE_CLICK));
                    self.grab(target, button, turn);
                    turn.sound("select");
                }
            }
            (Target::Button(Press::TradeOne), Button::Left) => self.trade(self.amount(), turn),
            (Target::Button(Press::TradeAll), Button::Left) => self.trade(Amount::All, turn),
            (Target::Button(Press::Lock), Button::Left) => {
                on_stack(&self.focus, Command::ToggleLock, turn);
            }
            _ => {}
        }
    }

    /// Returns whether the window took the action.
    pub(super) fn merchant_action(&mut self, action: Action, turn: &mut Turn) -> bool {
        (self.hold, self.clicked) = (None, None);
        let (cell, this, other): (_, fn(_) -> _, fn(_) -> _) = match self.focus {
            Target::Bag(cell) => (cell, Target::Bag, Target::Stock),
            Target::Stock(cell) => (cell, Target::Stock, Target::Bag),
            _ => return false,
        };
        let before = self.focus.clone();
        match (action, direction(action)) {
            (_, Some(way)) => {
                let step = |at: usize, by| at.saturating_add_signed(by).min(GRID_SIDE - 1);
                let (column, row) = (step(cell % GRID_SIDE, way.x), step(cell / GRID_SIDE, way.y));
                self.focus = this(row * GRID_SIDE + column);
            }
            (Action::SwitchGrid, _) => {
                self.focus = other(std::mem::replace(&mut self.other_cell, cell));
            }
            (Action::Confirm, _) => self.trade(self.amount(), turn),
            (Action::Lock, _) => on_stack(&self.focus, Command::ToggleLock, turn),
            _ => return false,
        }
        if self.focus != before {
            turn.sound("select");
        }
        true
    }

    fn amount(&self) -> Amount {
        if self.keys.shift() {
            Amount::All
        } else {
            Amount::One
        }
    }

    fn trade(&self, amount: Amount, turn: &mut Turn) {
        let trade = match self.focus {
            Target::Stock(cell) => StockIndex::new(cell).map(|cell| Trade::Buy(cell, amount)),
            Target::Bag(cell) => BagIndex::new(cell).map(|cell| Trade::Sell(cell, amount)),
            _ => None,
        };
        if let Some(trade) = trade {
            turn.apply(trade);
        }
    }
}
