//! The inventory window: tools and structures, the bag, worn gear and total stats.

mod input;
mod view;

use super::{grids, prelude::*, window_parts::close_if_asked};

#[derive(Default)]
pub struct InventoryScreen {
    view: view::InventoryView,
}

impl Screen for InventoryScreen {
    fn layout(&self) -> Layout {
        layout_file!("inventory")
    }

    fn window(&self) -> Option<WindowStyle> {
        Some(WindowStyle::with_bag("inventory"))
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.view = view::InventoryView::find(parts);
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        self.view.show(ui, context);
    }

    fn opens_on(&mut self, event: ScreenEvent, _: &mut UiContext) -> bool {
        matches!(event, ScreenEvent::Action(Action::Inventory, _))
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        match event {
            ScreenEvent::Opened => context.interaction.focus = Target::Bag(0),
            ScreenEvent::Action(Action::Inventory, _) => context.close_window = true,
            // While a hotbar slot is held, the wheel is the hotbar's.
            ScreenEvent::Wheel(steps) if context.interaction.held_slot().is_none() => {
                ui.scroll_by(self.view.scrolled_list(ui, context), steps)
            }
            _ if input::handle(event, context) || grids::handle(event, ui, context) => {}
            _ => return close_if_asked(event, context),
        }
        true
    }
}
