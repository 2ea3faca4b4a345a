//! The hotbar: selecting a slot by key or wheel, picking one up, and the key that drinks.

mod view;

use overburden_rules::{
    inventory::{Command, SlotIndex, Step},
    play,
    settings::WheelDirection,
};

use super::prelude::*;

#[derive(Default)]
pub struct HotbarScreen {
    view: view::HotbarView,
}

impl Screen for HotbarScreen {
    fn layout(&self) -> Layout {
        layout_file!("hotbar")
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.view = view::HotbarView::find(parts);
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        self.view.show(ui, context);
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        _: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        match (event, &context.interaction.hover) {
            _ if context.is_modal() => return false,
            (ScreenEvent::Click(MouseButton::Left), slot @ Target::Slot(_)) => {
                context.pick_up(slot.clone(), MouseButton::Left);
            }
            (ScreenEvent::Action(Action::Drink, _), _) => _ = context.apply(play::Command::Drink),
            (ScreenEvent::Action(action, _), _) => {
                let Some(slot) = action.slot().and_then(SlotIndex::new) else {
                    return false;
                };
                context.interaction.hold = None;
                context.apply(Command::Select(slot));
            }
            (ScreenEvent::Wheel(steps), _) => {
                context.interaction.hold = None;
                let back = (steps > 0) == (context.settings.wheel == WheelDirection::Normal);
                for _ in 0..steps.unsigned_abs() {
                    context.apply(Command::Cycle(if back {
                        Step::Previous
                    } else {
                        Step::Next
                    }));
                }
            }
            _ => return false,
        }
        true
    }
}
