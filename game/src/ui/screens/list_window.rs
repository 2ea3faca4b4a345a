//! The window that every screen which is only a list shares: `ui/list.ui`, and its keys.

use fyrox_ui::scroll_viewer::ScrollViewer;
use overburden_inventory_fyrox::{
    screens::WindowParts,
    widgets::{Highlight, ItemList, ListContents, ListRow},
};

use super::prelude::*;
use crate::input::direction;

#[derive(Default)]
pub struct ListWindow {
    window: WindowParts,
    message: Handle<Label>,
    scroll: Handle<ScrollViewer>,
    list: Handle<ItemList>,
}

/// What the window says.
pub struct ListPage {
    pub title: String,
    pub message: String,
    pub rows: Vec<ListRow>,
    pub footer: String,
}

impl ListWindow {
    pub fn layout() -> Layout {
        layout_file!("list")
    }

    pub fn find(parts: &mut Parts) -> Self {
        Self {
            window: WindowParts::find(parts),
            message: parts.find("message"),
            scroll: parts.find("scroll"),
            list: parts.find("rows"),
        }
    }

    pub fn show(&self, ui: &mut UserInterface, context: &UiContext, mut page: ListPage) {
        let interaction = &*context.interaction;
        for row in &mut page.rows {
            row.focused = interaction.by_keys && interaction.focus == row.target;
            if row.highlight == Highlight::None && interaction.hover == row.target {
                row.highlight = Highlight::Hovered;
            }
        }
        ui.show_text(self.window.title, page.title);
        ui.show_visible(self.message, true);
        ui.show_text(self.message, page.message);
        ui.show(self.list, ListContents::from_iter(page.rows));
        self.window.show(ui, context, page.footer);
    }

    /// The row that an event chooses, by a click or with the keys.
    pub fn chosen(event: ScreenEvent, rows: &[ListRow], context: &UiContext) -> Option<usize> {
        let target = match event {
            ScreenEvent::Click(MouseButton::Left) => &context.interaction.hover,
            ScreenEvent::Action(Action::Confirm, _) => &context.interaction.focus,
            _ => return None,
        };
        rows.iter().position(|row| row.target == *target)
    }

    /// Moves the focus, scrolls and closes. Returns whether it took the event.
    pub fn handle(
        &self,
        event: ScreenEvent,
        rows: &[ListRow],
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        match event {
            ScreenEvent::Wheel(steps) => ui.scroll_by(self.scroll, steps),
            ScreenEvent::Click(MouseButton::Left) if context.interaction.hover == Target::World => {
                context.close_window = true
            }
            ScreenEvent::Action(action, _) => {
                let Some(way) = direction(action) else {
                    return false;
                };
                let now = rows
                    .iter()
                    .position(|row| row.target == context.interaction.focus);
                if let Some(next) = rows.get(now.map_or(0, |row| row.saturating_add_signed(way.y)))
                {
                    ui.scroll_to(&next.target);
                    (context.interaction.focus, context.interaction.by_keys) =
                        (next.target.clone(), true);
                }
            }
            _ => return event.close_if_asked(context),
        }
        true
    }
}
