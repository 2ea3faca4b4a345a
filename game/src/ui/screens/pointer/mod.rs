//! What a gamepad points at, since the system draws no pointer for it.

use fyrox::core::{algebra::Vector2, math::Rect};
use overburden_inventory_fyrox::{
    theme::TextStyle,
    widgets::{Drawing, Overlay},
};
use overburden_rules::settings::Device;

use super::prelude::*;

/// The length of each arm of the cross, and its distance from the middle.
const ARM: f32 = 7.0;
const GAP: f32 = 3.0;

#[derive(Default)]
pub struct PointerScreen {
    overlay: Handle<Overlay>,
}

impl Screen for PointerScreen {
    fn layout(&self) -> Layout {
        Layout::without_file("pointer")
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.overlay = parts.add_overlay();
    }

    fn track(&self, ui: &mut UserInterface, context: &UiContext) {
        let mut drawing = Drawing::default();
        if context.input.device == Device::Pad {
            let aim = context.controls().cursor.map(|it| context.place(it));
            let pointer = context.interaction.pointer.map(|it| it / context.scale());
            aim.or(pointer)
                .inspect(|&at| draw_cross(&mut drawing, at.map(f32::round)));
        }
        ui.show(self.overlay, drawing);
    }
}

fn draw_cross(drawing: &mut Drawing, at: Vector2<f32>) {
    for start in [-GAP - ARM, GAP] {
        for arm in [
            Rect::new(start, -1.0, ARM, 2.0),
            Rect::new(-1.0, start, 2.0, ARM),
        ] {
            let arm = arm.translate(at);
            drawing.fill(
                arm.inflate(1.0, 1.0),
                theme::colour(theme::current().colours.outline),
            );
            drawing.fill(arm, TextStyle::Badge.colour(Ink::Plain));
        }
    }
}
