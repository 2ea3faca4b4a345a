//! The merchant's window: his stock, the player's bag, and the selected item.

mod browse;
mod view;

use overburden_inventory::{Amount, BagIndex, Command, StockIndex, Trade};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{TextField, prelude::*, text_field::BACKSPACE, window_parts::close_if_asked};
use crate::widgets::GridScroll;

/// No stack is larger than a number of this many digits.
const LONGEST_AMOUNT: usize = 4;

/// A merchant's window. It closes when its host no longer has a shop.
#[derive(Default)]
pub struct ShopScreen {
    view: view::ShopView,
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
    /// The sale that the player is being asked about.
    question: Option<Trade>,
    browse: browse::Browse,
}

impl ItemScreen for ShopScreen {
    fn find_parts(&mut self, parts: &mut Parts) {
        self.view = view::ShopView::find(parts);
        self.amount.widget = parts.find("amount");
    }

    fn show(&self, ui: &mut UserInterface, host: &dyn Host) {
        if !host.is_typing_elsewhere() {
            self.amount.show(ui);
        }
        self.view.show(
            ui,
            host,
            self.typed(),
            !self.amount.text.is_empty(),
            &self.state.browse,
        );
        self.view.show_question(ui, host, self.state.question);
    }

    fn animate(&self, ui: &mut UserInterface, host: &dyn Host) {
        self.view.show_restock(ui, host);
    }

    fn handle(&mut self, event: Event, ui: &mut UserInterface, host: &mut dyn Host) -> bool {
        match event {
            Event::Opened => {
                self.state = State {
                    browse: browse::Browse::of(host),
                    ..State::default()
                };
                let first = self.nearest_cell(Target::Panel, host);
                // The pane shows the selection until the mouse moves.
                ui.scroll_to(&first);
                host.interaction_mut().focus_by_keys(first);
            }
            Event::Refresh => {
                self.amount.read(ui);
                host.interaction_mut().focus =
                    self.nearest_cell(host.interaction().focus.clone(), host);
                if self.state.typed_for != host.interaction().focus {
                    self.amount.text.clear();
                }
                if host.shop().is_none() {
                    host.close_window();
                }
                return false;
            }
            Event::Wheel(steps) => ui.send(self.view.stock, GridScroll::By(-steps)),
            _ if self.answer(event, host) || self.drop_across(event, host) => {}
            _ if self.state.browse.handle(event, host) => {
                host.interaction_mut().focus = self.nearest_cell(Target::Panel, host);
                ui.send(self.view.stock, GridScroll::To(0));
            }
            Event::Text(text)
                if text == BACKSPACE || text.chars().all(|it| it.is_ascii_digit()) =>
            {
                self.state.typed_for = host.interaction().focus.clone();
                self.amount
                    .handle(event, host.modifiers(), LONGEST_AMOUNT, ui);
            }
            Event::Click(button @ (MouseButton::Left | MouseButton::Right)) => {
                return self.click(button, host);
            }
            Event::Action(action) => return self.act(action, ui, host),
            Event::Button("trade") => self.trade(self.amount_by_keys(host), host),
            Event::Button("trade_ten") => self.trade(Amount::TEN, host),
            Event::Button("trade_all") => self.trade(Amount::All, host),
            Event::Button("lock") => toggle_lock(host),
            _ => return close_if_asked(event, host),
        }
        true
    }

    fn save(&self) -> Value {
        let mut saved = serde_json::to_value(&self.state).unwrap_or_default();
        saved["amount"] = self.amount.text.as_str().into();
        saved
    }

    fn restore(&mut self, saved: &Value) {
        self.amount.text = saved["amount"].as_str().unwrap_or_default().to_owned();
        self.state = State::deserialize(saved).unwrap_or_default();
    }
}

impl ShopScreen {
    /// The amount that has been typed, or else one.
    fn typed(&self) -> Amount {
        match self.amount.text.parse() {
            Ok(1) | Err(_) => Amount::One,
            Ok(count) => Amount::UpTo(count),
        }
    }

    fn amount_by_keys(&self, host: &dyn Host) -> Amount {
        match host.modifiers() {
            keys if keys.shift => Amount::All,
            keys if keys.control => Amount::TEN,
            _ if self.state.typed_for == host.interaction().focus => self.typed(),
            _ => Amount::One,
        }
    }

    /// Buys or sells what is selected.
    fn trade(&mut self, amount: Amount, host: &mut dyn Host) {
        self.amount.text.clear();
        if let Some(trade) = trade_of(&host.interaction().focus, amount) {
            self.trade_or_ask(trade, host);
        }
    }

    fn trade_or_ask(&mut self, trade: Trade, host: &mut dyn Host) {
        let is_possible = || {
            host.shop()
                .is_some_and(|shop| shop.preview(host.data(), host.inventory(), trade).is_ok())
        };
        if matches!(trade, Trade::Sell(at, _) if host.is_precious(at)) && is_possible() {
            self.state.question = Some(trade);
            host.play_sound("open");
        } else {
            host.command(ItemCommand::Trade(trade));
        }
    }

    /// Trades what the event puts down in the other grid. Returns whether it was such an event.
    fn drop_across(&mut self, event: Event, host: &mut dyn Host) -> bool {
        let interaction = host.interaction_mut();
        let hold = interaction.hold.take_if(|hold| hold.is_put_down_by(event));
        let Some(ItemCommand::Trade(trade)) =
            hold.and_then(|hold| hold.command(&interaction.hover))
        else {
            return false;
        };
        self.trade_or_ask(trade, host);
        true
    }

    /// While there is a question, Confirm and its Yes button make the sale, and all else is a no.
    /// Returns whether the event was an answer.
    fn answer(&mut self, event: Event, host: &mut dyn Host) -> bool {
        let Some(trade) = self.state.question else {
            return false;
        };
        match event {
            Event::Button("yes") | Event::Action(Action::Confirm) => {
                _ = host.command(ItemCommand::Trade(trade))
            }
            Event::Click(MouseButton::Left) if host.interaction().hover.is_button("yes") => {
                return false;
            }
            Event::Click(_) | Event::Action(_) | Event::Escape => host.play_sound("close"),
            _ => return false,
        }
        self.state.question = None;
        true
    }

    /// A click selects. A double or right click trades one, with Ctrl ten, and with Shift the stack.
    fn click(&mut self, button: MouseButton, host: &mut dyn Host) -> bool {
        let (keys, interaction) = (host.modifiers(), host.interaction_mut());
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
        if is_double || button == MouseButton::Right || keys.shift || keys.control {
            interaction.clicked = None;
            self.trade(self.amount_by_keys(host), host);
        } else {
            host.pick_up(target, button);
            host.play_sound("select");
        }
        true
    }

    /// Returns whether the window took the action.
    fn act(&mut self, action: Action, ui: &UserInterface, host: &mut dyn Host) -> bool {
        let interaction = host.interaction_mut();
        (interaction.hold, interaction.clicked) = (None, None);
        let before = host.interaction().focus.clone();
        let (cell, grid, this, other): (_, _, fn(_) -> _, fn(_) -> _) = match before {
            Target::Bag(cell) => (cell, self.view.bag, Target::Bag, Target::Stock),
            Target::Stock(cell) => (cell, self.view.stock, Target::Stock, Target::Bag),
            _ => return false,
        };
        match action {
            Action::Focus(right, down) => {
                // The selection stops at the edges of the grid.
                let columns = ui[grid].columns();
                let cells = match before {
                    Target::Stock(_) => self.state.browse.cells(host),
                    _ => Vec::from_iter(0..ui[grid].cells()),
                };
                let place = cells.iter().position(|&it| it == cell).unwrap_or(0);
                let column = (place % columns)
                    .checked_add_signed(right)
                    .filter(|&column| column < columns);
                let row = (place / columns).checked_add_signed(down);
                let next = row.zip(column).map(|(row, column)| row * columns + column);
                host.interaction_mut().focus = this(
                    next.and_then(|next| cells.get(next).copied())
                        .unwrap_or(cell),
                );
            }
            Action::SwitchGrid => {
                let next = other(std::mem::replace(&mut self.state.other_cell, cell));
                host.interaction_mut().focus = self.nearest_cell(next, host);
            }
            Action::Confirm => self.trade(self.amount_by_keys(host), host),
            Action::QuickMove => self.trade(Amount::All, host),
            Action::TakeHalf => self.trade(Amount::Half, host),
            Action::Lock => toggle_lock(host),
            _ => return false,
        }
        host.interaction_mut().by_keys = true;
        if host.interaction().focus != before {
            ui.scroll_to(&host.interaction().focus);
            host.play_sound("select");
        }
        true
    }

    /// A cell that is shown. A drag can move the selection across, and a restock or a search can shorten
    /// the stock. While a search finds nothing, nothing is selected.
    fn nearest_cell(&self, target: Target, host: &dyn Host) -> Target {
        let shown = self.state.browse.cells(host);
        let cell = match target {
            Target::Bag(cell) => {
                return Target::Bag(cell.min(host.inventory().bag().len().saturating_sub(1)));
            }
            Target::Stock(cell) => shown.iter().min_by_key(|it| it.abs_diff(cell)),
            _ => shown.first(),
        };
        cell.map_or(Target::Panel, |&it| Target::Stock(it))
    }
}

fn toggle_lock(host: &mut dyn Host) {
    host.apply_to_stack(host.interaction().focus.clone(), Command::ToggleLock);
}

fn trade_of(cell: &Target, amount: Amount) -> Option<Trade> {
    match *cell {
        Target::Stock(cell) => Some(Trade::Buy(StockIndex::new(cell)?, amount)),
        Target::Bag(cell) => Some(Trade::Sell(BagIndex::new(cell)?, amount)),
        _ => None,
    }
}
