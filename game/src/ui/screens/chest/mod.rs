//! A chest's window: its cells beside the bag's, and its name.

mod view;

use overburden_rules::{
    data::StructureWindow,
    inventory::{Grid, Transfer},
    play::{Block, Chest, Command, Event},
    settings::{Input, Key},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{grids, prelude::*, window_parts::close_if_asked};

#[derive(Default)]
pub struct ChestScreen {
    view: view::ChestView,
    /// The chest that it was last opened on.
    chest: Option<Block>,
    name: TextField,
    is_renaming: bool,
}

impl Screen for ChestScreen {
    fn layout(&self) -> Layout {
        layout_file!("chest")
    }

    fn window(&self) -> Option<WindowStyle> {
        Some(WindowStyle::with_bag("chest"))
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.view = view::ChestView::find(parts);
        self.name.widget = parts.find("name");
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        ui.show_visible(self.name.widget, self.is_renaming);
        if self.is_renaming {
            self.name.show(ui);
        }
        if let Some(chest) = self.chest.and_then(|block| context.game.chest(block)) {
            self.view.show(ui, context, chest, self.is_renaming);
        }
    }

    fn animate(&self, ui: &mut UserInterface, context: &UiContext) {
        if let Some(block) = self.chest {
            self.view.show_contents(ui, context, block);
        }
    }

    fn opens_on(&mut self, event: ScreenEvent, _: &mut UiContext) -> bool {
        let ScreenEvent::Game(&Event::Clicked {
            window: StructureWindow::Chest,
            block: chest,
        }) = event
        else {
            return false;
        };
        self.chest = Some(chest);
        true
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        let Some(block) = self.chest else {
            return false;
        };
        match event {
            ScreenEvent::Opened => {
                (context.interaction.container, context.interaction.focus) =
                    (Some(block), Target::Stored(block, 0));
                self.is_renaming = false;
            }
            ScreenEvent::Refresh => {
                self.name.read(ui);
                context.close_window =
                    context.game.chest(block).is_none() || !context.game.can_use(block);
                return false;
            }
            _ if self.is_renaming && self.type_name(event, block, ui, context) => {}
            ScreenEvent::ButtonClicked("rename") | ScreenEvent::Action(Action::Rename, _) => {
                let name = context
                    .game
                    .chest(block)
                    .map(|(chest, _)| chest.name().to_owned());
                (self.name.text, self.is_renaming) = (name.unwrap_or_default(), true);
                context.interaction.skips_text = matches!(event, ScreenEvent::Action(..));
                context.interaction.hold = None;
                context.interaction.keys.retain(|_, _| false);
            }
            ScreenEvent::ButtonClicked("take_all") | ScreenEvent::Action(Action::TakeAll, _) => {
                context.transfer(Transfer::TakeAll)
            }
            ScreenEvent::ButtonClicked("store_all") | ScreenEvent::Action(Action::StoreAll, _) => {
                context.transfer(Transfer::StoreAll)
            }
            ScreenEvent::ButtonClicked("stack") => context.transfer(Transfer::StackOnto),
            ScreenEvent::ButtonClicked("sort") => context.transfer(Transfer::Sort(Grid::Other)),
            ScreenEvent::ButtonClicked("pick_up") => _ = context.apply(Command::TakeDown(block)),
            ScreenEvent::Click(MouseButton::Left) if context.interaction.hover == Target::World => {
                context.close_window = true
            }
            _ => return grids::handle(event, ui, context) || close_if_asked(event, context),
        }
        true
    }

    fn save(&self) -> Value {
        json!([self.chest, self.name.text, self.is_renaming])
    }

    fn restore(&mut self, saved: &Value) -> bool {
        let saved = <(Option<Block>, String, bool)>::deserialize(saved);
        saved
            .map(|saved| (self.chest, self.name.text, self.is_renaming) = saved)
            .is_ok()
    }
}

impl ChestScreen {
    /// Enter or a click keeps the name, and Escape does not. Returns whether the event is used up.
    fn type_name(
        &mut self,
        event: ScreenEvent,
        block: Block,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        match event {
            ScreenEvent::Escape => self.is_renaming = false,
            ScreenEvent::Press(
                input @ (Input::Key(Key::Enter | Key::NumpadEnter) | Input::Button(_)),
                _,
            ) => {
                self.is_renaming = false;
                context.apply(Command::RenameChest(block, self.name.text.clone()));
                return matches!(input, Input::Key(_));
            }
            ScreenEvent::Press(Input::Key(key), _) => {
                self.name.press(key, Chest::LONGEST_NAME, ui, context)
            }
            ScreenEvent::Text(text) => self.name.write(text, Chest::LONGEST_NAME, ui, context),
            _ => return false,
        }
        true
    }
}
