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
use crate::{
    input::direction,
    ui::{text_field::BACKSPACE, widgets::GridScroll},
};

/// No stack is larger than a number of this many digits.
const LONGEST_AMOUNT: usize = 4;

#[derive(Default)]
pub struct MerchantScreen {
    view: view::MerchantView,
    state: State,
    amount: TextField,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct State {
    /// The cell that the other grid will have selected when it is switched to.
    other_cell: usize,
    /// The cell that the amount was typed for. It goes when another is selected.
    typed_for: Target,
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
            goes_back: false,
        })
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.view = view::MerchantView::find(parts);
        self.amount.widget = parts.find("amount");
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        if !context.interaction.typing {
            self.amount.show(ui);
        }
        self.view
            .show(ui, context, self.typed(), !self.amount.text.is_empty());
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
                (self.state, context.interaction.focus) = (State::default(), Target::Stock(0));
                // The pane shows the selection until the mouse moves.
                context.interaction.by_keys = true;
                // The guide closes the shop while it is open.
                if !is_trading && context.game.merchant_in_range().is_some() {
                    context.apply(Command::ResumeShop);
                }
                ui.scroll_to(&Target::Stock(0));
            }
            ScreenEvent::Closed if is_trading => _ = context.apply(Command::CloseShop),
            ScreenEvent::Refresh => {
                self.amount.read(ui);
                context.interaction.focus =
                    nearest_cell(context.interaction.focus.clone(), context);
                if self.state.typed_for != context.interaction.focus {
                    self.amount.text.clear();
                }
                context.close_window = !is_trading;
                return false;
            }
            ScreenEvent::Wheel(steps) => ui.send(self.view.stock, GridScroll::By(-steps)),
            _ if answer(event, context) => {}
            ScreenEvent::Text(text)
                if text == BACKSPACE || text.chars().all(|it| it.is_ascii_digit()) =>
            {
                self.state.typed_for = context.interaction.focus.clone();
                self.amount.write(text, LONGEST_AMOUNT, ui, context);
            }
            ScreenEvent::Click(button) => return self.click(button, context),
            ScreenEvent::Action(action, _) => return self.act(action, ui, context),
            ScreenEvent::ButtonClicked("trade") => {
                self.trade(self.amount_by_keys(context), context)
            }
            ScreenEvent::ButtonClicked("trade_ten") => self.trade(Amount::TEN, context),
            ScreenEvent::ButtonClicked("trade_all") => self.trade(Amount::All, context),
            ScreenEvent::ButtonClicked("lock") => toggle_lock(context),
            _ => return close_if_asked(event, context),
        }
        true
    }

    fn save(&self) -> Value {
        let mut saved = serde_json::to_value(&self.state).unwrap_or_default();
        saved["amount"] = self.amount.text.as_str().into();
        saved
    }

    fn restore(&mut self, saved: &Value) -> bool {
        self.amount.text = saved["amount"].as_str().unwrap_or_default().to_owned();
        State::deserialize(saved)
            .map(|state| self.state = state)
            .is_ok()
    }
}

impl MerchantScreen {
    /// The amount that has been typed, or else one.
    fn typed(&self) -> Amount {
        match self.amount.text.parse() {
            Ok(1) | Err(_) => Amount::One,
            Ok(count) => Amount::UpTo(count),
        }
    }

    fn amount_by_keys(&self, context: &UiContext) -> Amount {
        match &context.interaction.keys {
            keys if keys.shift() => Amount::All,
            keys if keys.ctrl() => Amount::TEN,
            _ if self.state.typed_for == context.interaction.focus => self.typed(),
            _ => Amount::One,
        }
    }

    /// Buys or sells what is selected.
    fn trade(&mut self, amount: Amount, context: &mut UiContext) {
        self.amount.text.clear();
        if let Some(trade) = trade_of(&context.interaction.focus, amount) {
            context.trade(trade);
        }
    }

    /// A click selects. A double or right click trades one, with Ctrl ten, and with Shift the stack.
    fn click(&mut self, button: MouseButton, context: &mut UiContext) -> bool {
        let interaction = &mut *context.interaction;
        let target = interaction.hover.clone();
        let is_double = interaction.is_double_click(&target);
        if !matches!(target, Target::Stock(_) | Target::Bag(_)) {
            return false;
        }
        if let (&Target::Stock(cell), Target::Bag(_)) | (&Target::Bag(cell), Target::Stock(_)) =
            (&interaction.focus, &target)
        {
            self.state.other_cell = cell;
        }
        interaction.focus = target.clone();
        if is_double
            || button == MouseButton::Right
            || interaction.keys.shift()
            || interaction.keys.ctrl()
        {
            interaction.clicked = None;
            self.trade(self.amount_by_keys(context), context);
        } else {
            context.pick_up(target, button);
            context.sound("select");
        }
        true
    }

    /// Returns whether the window took the action.
    fn act(&mut self, action: Action, ui: &UserInterface, context: &mut UiContext) -> bool {
        (context.interaction.hold, context.interaction.clicked) = (None, None);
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
                let next = other(std::mem::replace(&mut self.state.other_cell, cell));
                context.interaction.focus = nearest_cell(next, context);
            }
            (Action::Confirm, _) => self.trade(self.amount_by_keys(context), context),
            (Action::TakeHalf, _) => self.trade(Amount::Half, context),
            (Action::Lock, _) => toggle_lock(context),
            _ => return false,
        }
        context.interaction.by_keys = true;
        if context.interaction.focus != before {
            ui.scroll_to(&context.interaction.focus);
            context.sound("select");
        }
        true
    }
}

/// A cell that exists. A drag can move the selection across, and a restock can shorten the stock.
fn nearest_cell(target: Target, context: &UiContext) -> Target {
    let last = |cells: usize| cells.saturating_sub(1);
    match (target, context.game.shop()) {
        (Target::Stock(cell), Some(shop)) => Target::Stock(cell.min(last(shop.stock().len()))),
        (Target::Bag(cell), _) => Target::Bag(cell.min(last(context.game.inventory().bag().len()))),
        (other, _) => other,
    }
}

fn toggle_lock(context: &mut UiContext) {
    context.apply_to_stack(
        context.interaction.focus.clone(),
        inventory::Command::ToggleLock,
    );
}

fn trade_of(cell: &Target, amount: Amount) -> Option<Trade> {
    match *cell {
        Target::Stock(cell) => Some(Trade::Buy(StockIndex::new(cell)?, amount)),
        Target::Bag(cell) => Some(Trade::Sell(BagIndex::new(cell)?, amount)),
        _ => None,
    }
}

/// While there is a question, Confirm and its Yes button make the sale, and all else is a no.
/// Returns whether the event was an answer.
fn answer(event: ScreenEvent, context: &mut UiContext) -> bool {
    let Some(trade) = context.interaction.question else {
        return false;
    };
    match event {
        ScreenEvent::ButtonClicked("yes") | ScreenEvent::Action(Action::Confirm, _) => {
            _ = context.apply(trade)
        }
        ScreenEvent::Click(MouseButton::Left) if context.interaction.hover.is_button("yes") => {
            return false;
        }
        ScreenEvent::Click(_) | ScreenEvent::Action(..) | ScreenEvent::Escape => {
            context.sound("close")
        }
        _ => return false,
    }
    context.interaction.question = None;
    true
}
