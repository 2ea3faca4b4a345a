//! The merchant's window: his stock, the player's bag, and the selected item.

mod view;

use overburden_rules::{
    inventory::{self, BagIndex, StockIndex},
    play::Command,
    trade::{Amount, Trade},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{prelude::*, window_parts::close_if_asked};
use crate::input::direction;

/// How many ticks may lie between the clicks of a double one.
const DOUBLE_CLICK: u32 = 20;

#[derive(Default)]
pub struct MerchantScreen {
    view: view::MerchantView,
    state: State,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct State {
    /// The cell that the other grid will have selected when it is switched to.
    other_cell: usize,
    /// What was last clicked, and for how many more ticks a second click makes it a double one.
    clicked: Option<(Target, u32)>,
}

impl Screen for MerchantScreen {
    fn layout(&self) -> Layout {
        layout_file!("merchant")
    }

    fn window(&self) -> Option<WindowStyle> {
        Some(WindowStyle {
            name: "merchant",
            bindings: Some(Context::Merchant),
            is_modal: true,
            pauses: false,
        })
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.view = view::MerchantView::find(parts);
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        self.view.show(ui, context);
    }

    fn animate(&self, ui: &mut UserInterface, context: &UiContext) {
        self.view.show_restock(ui, context);
    }

    fn opens_on(&mut self, event: ScreenEvent, context: &mut UiContext) -> bool {
        matches!(event, ScreenEvent::Action(Action::Talk, _))
            && context.game.merchant_in_range().is_some()
            && context.apply(Command::OpenShop)
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        let is_trading = context.game.shop().is_some();
        match event {
            ScreenEvent::Opened => {
                (self.state, context.interaction.focus) = (State::default(), Target::Stock(0))
            }
            ScreenEvent::Closed if is_trading => _ = context.apply(Command::CloseShop),
            ScreenEvent::Refresh => {
                context.close_window = !is_trading;
                return false;
            }
            ScreenEvent::Tick => {
                let clicked = self.state.clicked.take();
                self.state.clicked =
                    clicked.and_then(|(target, ticks)| Some((target, ticks.checked_sub(1)?)));
                return false;
            }
            ScreenEvent::Click(button) => return self.click(button, context),
            ScreenEvent::Action(action, _) => return self.act(action, ui, context),
            ScreenEvent::ButtonClicked("trade") => trade(amount_by_shift(context), context),
            ScreenEvent::ButtonClicked("trade_all") => trade(Amount::All, context),
            ScreenEvent::ButtonClicked("lock") => toggle_lock(context),
            _ => return close_if_asked(event, context),
        }
        true
    }

    fn save(&self) -> Value {
        serde_json::to_value(&self.state).unwrap_or_default()
    }

    fn restore(&mut self, saved: &Value) -> bool {
        State::deserialize(saved)
            .map(|state| self.state = state)
            .is_ok()
    }
}

impl MerchantScreen {
    /// A click selects. A double or right click trades one, and with Shift the whole stack.
    fn click(&mut self, button: MouseButton, context: &mut UiContext) -> bool {
        let target = context.interaction.hover.clone();
        let is_double = self
            .state
            .clicked
            .take()
            .is_some_and(|(last, _)| last == target);
        if !matches!(target, Target::Stock(_) | Target::Bag(_)) {
            return false;
        }
        context.interaction.focus = target.clone();
        if is_double || button == MouseButton::Right || context.interaction.keys.shift() {
            trade(amount_by_shift(context), context);
        } else {
            self.state.clicked = Some((target.clone(), DOUBLE_CLICK));
            context.pick_up(target, button);
            context.sound("select");
        }
        true
    }

    /// Returns whether the window took the action.
    fn act(&mut self, action: Action, ui: &UserInterface, context: &mut UiContext) -> bool {
        (context.interaction.hold, self.state.clicked) = (None, None);
        let before = context.interaction.focus.clone();
        let (cell, grid, this, other): (_, _, fn(_) -> _, fn(_) -> _) = match before {
            Target::Bag(cell) => (cell, self.view.bag, Target::Bag, Target::Stock),
            Target::Stock(cell) => (cell, self.view.stock, Target::Stock, Target::Bag),
            _ => return false,
        };
        match (action, direction(action)) {
            (_, Some(way)) => {
                // The selection stops at the edges of the grid.
                let columns = ui[grid].columns();
                let column = (cell % columns)
                    .checked_add_signed(way.x)
                    .filter(|&column| column < columns);
                let row = (cell / columns).checked_add_signed(way.y);
                let next = row.zip(column).map(|(row, column)| row * columns + column);
                let cells = ui[grid].cells();
                context.interaction.focus = this(next.filter(|&next| next < cells).unwrap_or(cell));
            }
            (Action::SwitchGrid, _) => {
                context.interaction.focus =
                    other(std::mem::replace(&mut self.state.other_cell, cell))
            }
            (Action::Confirm, _) => trade(amount_by_shift(context), context),
            (Action::Lock, _) => toggle_lock(context),
            _ => return false,
        }
        if context.interaction.focus != before {
            context.sound("select");
        }
        true
    }
}

fn amount_by_shift(context: &UiContext) -> Amount {
    if context.interaction.keys.shift() {
        Amount::All
    } else {
        Amount::One
    }
}

fn toggle_lock(context: &mut UiContext) {
    context.apply_to_stack(
        context.interaction.focus.clone(),
        inventory::Command::ToggleLock,
    );
}

/// Buys or sells what is selected.
fn trade(amount: Amount, context: &mut UiContext) {
    let trade = match context.interaction.focus {
        Target::Stock(cell) => StockIndex::new(cell).map(|cell| Trade::Buy(cell, amount)),
        Target::Bag(cell) => BagIndex::new(cell).map(|cell| Trade::Sell(cell, amount)),
        _ => None,
    };
    if let Some(trade) = trade {
        context.apply(trade);
    }
}
