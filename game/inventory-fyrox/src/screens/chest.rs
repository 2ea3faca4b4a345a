//! A chest's window: its cells beside the bag's, and its name.

use fyrox_ui::{button::Button, message::KeyCode};
use overburden_inventory::{GRID_SIDE, Side, Transfer};
use serde_json::{Value, json};

use super::{CLOSE, TextField, grids, prelude::*, window_parts::close_if_asked};
use crate::widgets::{Detail, DetailPane, ItemGrid};

/// The window of a chest. Its layout may have more buttons, for the game to handle.
#[derive(Default)]
pub struct ChestScreen {
    window: WindowParts,
    cells: Handle<ItemGrid>,
    bag: Handle<ItemGrid>,
    detail: Handle<DetailPane>,
    gestures: Handle<Label>,
    rename: Handle<Button>,
    lock: Handle<Button>,
    other_buttons: Vec<Handle<Button>>,
    name: TextField,
    is_renaming: bool,
}

impl ItemScreen for ChestScreen {
    fn find_parts(&mut self, parts: &mut Parts) {
        self.window = WindowParts::find(parts);
        [self.cells, self.bag] = ["cells", "bag"].map(|name| parts.find(name));
        (self.detail, self.gestures, self.name.widget) = (
            parts.find("detail"),
            parts.find("gestures"),
            parts.find("name"),
        );
        [self.rename, self.lock, ..] = ["rename", "lock", "take_all", "store_all", "stack", "sort"]
            .map(|name| parts.find(name));
        self.other_buttons = parts.all(|name| ![CLOSE, "rename", "lock"].contains(&name));
    }

    fn show(&self, ui: &mut UserInterface, host: &dyn Host) {
        let interaction = host.interaction();
        ui.show_visible(self.name.widget, self.is_renaming);
        if self.is_renaming {
            self.name.show(ui);
        }
        let (name, title) = host.container_names();
        ui.show_text(
            self.window.title,
            if name.is_empty() { &title } else { name },
        );
        ui.show(
            self.bag,
            item_view::bag_grid(host, |cell| item_view::slot(host, cell)),
        );
        let (hover, selected) = (&interaction.hover, host.item_at(&interaction.focus));
        // The text box lies over this button, so it says nothing meanwhile.
        ui.show_hover(self.rename, hover, true, self.is_renaming.then(String::new));
        ui.show_hover(
            self.lock,
            hover,
            selected.is_some(),
            item_view::lock_label(host, selected.as_ref()),
        );
        self.other_buttons
            .iter()
            .for_each(|&it| ui.show_hover(it, hover, true, None));
        let gestures = if interaction.by_keys {
            "grids-keys"
        } else {
            "grids-mouse"
        };
        ui.show_text(self.gestures, host.with_key_names(gestures));
        let keys = if self.is_renaming {
            "chest-renaming-keys"
        } else {
            "chest-keys"
        };
        self.window.show(ui, host, host.with_key_names(keys));
    }

    /// The game may change what is in the chest at any time.
    fn animate(&self, ui: &mut UserInterface, host: &dyn Host) {
        let square = |cells: usize| (cells.saturating_sub(1).isqrt() + 1).max(GRID_SIDE);
        ui.show(self.cells, item_view::stored_grid(host, square));
        let nothing = || Detail {
            note: host.container_note(),
            ..item_view::invitation_to_point(host)
        };
        ui.show(
            self.detail,
            item_view::pointed_detail(host).unwrap_or_else(nothing),
        );
    }

    fn handle(&mut self, event: Event, ui: &mut UserInterface, host: &mut dyn Host) -> bool {
        match event {
            Event::Opened => {
                (host.interaction_mut().focus, self.is_renaming) = (Target::Stored(0), false)
            }
            Event::Refresh => {
                self.name.read(ui);
                if host.container().is_none() {
                    host.close_window();
                }
                return false;
            }
            _ if self.is_renaming && self.type_name(event, ui, host) => {}
            Event::Button("rename") | Event::Action(Action::Rename) => {
                (self.name.text, self.is_renaming) = (host.container_names().0.to_owned(), true);
                host.interaction_mut().hold = None;
                host.begin_typing(matches!(event, Event::Action(_)));
            }
            Event::Button("take_all") | Event::Action(Action::TakeAll) => {
                host.transfer(Transfer::TakeAll)
            }
            Event::Button("store_all") | Event::Action(Action::StoreAll) => {
                host.transfer(Transfer::StoreAll)
            }
            Event::Button("stack") => host.transfer(Transfer::StackOnto),
            Event::Button("sort") => host.transfer(Transfer::Sort(Side::Other)),
            Event::Click(MouseButton::Left) if host.interaction().hover == Target::World => {
                host.close_window()
            }
            _ => return grids::handle(event, ui, host) || close_if_asked(event, host),
        }
        true
    }

    fn save(&self) -> Value {
        json!(self.is_renaming.then_some(&self.name.text))
    }

    fn restore(&mut self, saved: &Value) {
        (self.name.text, self.is_renaming) = (
            saved.as_str().unwrap_or_default().to_owned(),
            saved.is_string(),
        );
    }
}

impl ChestScreen {
    /// The most letters that can be typed for a name.
    pub const LONGEST_NAME: usize = 32;

    /// Enter or a click keeps the name, and Escape does not. Returns whether the event is used up.
    fn type_name(&mut self, event: Event, ui: &mut UserInterface, host: &mut dyn Host) -> bool {
        match event {
            Event::Escape => self.is_renaming = false,
            Event::Key(KeyCode::Enter | KeyCode::NumpadEnter) | Event::Click(_) => {
                self.is_renaming = false;
                host.command(ItemCommand::Rename(self.name.text.clone()));
                return matches!(event, Event::Key(_));
            }
            _ => {
                return self
                    .name
                    .handle(event, host.modifiers(), Self::LONGEST_NAME, ui);
            }
        }
        true
    }
}
