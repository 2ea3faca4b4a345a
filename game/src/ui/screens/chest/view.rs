//! The chest window's parts, and what each is told to show.

use fyrox_ui::button::Button;
use overburden_data::{GRID_SIDE, Goods};
use overburden_rules::play::{Block, Chest, Structure};

use super::super::{item_view, prelude::*, window_parts::WindowParts};
use crate::{
    input::item_at,
    ui::widgets::{DetailPane, ItemGrid},
};

#[derive(Default)]
pub struct ChestView {
    window: WindowParts,
    cells: Handle<ItemGrid>,
    bag: Handle<ItemGrid>,
    detail: Handle<DetailPane>,
    gestures: Handle<Label>,
    rename: Handle<Button>,
    lock: Handle<Button>,
    buttons: [Handle<Button>; 5],
}

impl ChestView {
    pub fn find(parts: &mut Parts) -> Self {
        Self {
            window: WindowParts::find(parts),
            cells: parts.find("cells"),
            bag: parts.find("bag"),
            detail: parts.find("detail"),
            gestures: parts.find("gestures"),
            rename: parts.find("rename"),
            lock: parts.find("lock"),
            buttons: ["take_all", "store_all", "stack", "sort", "pick_up"]
                .map(|name| parts.find(name)),
        }
    }

    pub fn show(
        &self,
        ui: &mut UserInterface,
        context: &UiContext,
        (chest, structure): (&Chest, &Structure),
        is_renaming: bool,
    ) {
        let (interaction, words) = (&*context.interaction, context.words);
        let title = match chest.name() {
            "" => context
                .game
                .data()
                .name_of(&Goods::Item(structure.item.clone()))
                .to_uppercase(),
            name => name.to_owned(),
        };
        ui.show_text(self.window.title, title);
        ui.show(
            self.bag,
            item_view::bag_grid(context, |cell| item_view::slot(context, cell)),
        );

        let (hover, selected) = (
            &interaction.hover,
            item_at(&interaction.focus, context.game),
        );
        // The text box lies over this button, so it says nothing meanwhile.
        ui.show_hover(self.rename, hover, true, is_renaming.then(String::new));
        ui.show_hover(
            self.lock,
            hover,
            selected.is_some(),
            item_view::lock_label(context, selected.as_ref()),
        );
        for button in self.buttons {
            ui.show_hover(button, hover, true, None);
        }
        let gestures = if interaction.by_keys {
            "grids-keys"
        } else {
            "grids-mouse"
        };
        ui.show_text(self.gestures, item_view::with_grid_keys(context, gestures));
        let keys = match is_renaming {
            true => words.get("chest-renaming-keys"),
            false => item_view::with_grid_keys(context, "chest-keys"),
        };
        self.window.show(ui, context, keys);
    }

    /// Belts change these with no event.
    pub fn show_contents(&self, ui: &UserInterface, context: &UiContext, block: Block) {
        let square = |cells: usize| (cells.saturating_sub(1).isqrt() + 1).max(GRID_SIDE);
        ui.show(self.cells, item_view::stored_grid(context, block, square));
        let nothing = || item_view::invitation_to_point(context);
        ui.show(
            self.detail,
            item_view::pointed_detail(context).unwrap_or_else(nothing),
        );
    }
}
