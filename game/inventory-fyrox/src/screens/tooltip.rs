//! What the hotbar slot under the pointer holds, while no window has a pane to say so.

use fyrox::core::{algebra::Vector2, color::Color, math::Rect};

use super::prelude::*;
use crate::{
    theme::{Skin, TextStyle},
    widgets::{CutRect, Drawing, Overlay, Text},
};

/// Longer lines wrap.
const WIDTH: f32 = 300.0;
/// The room between the slot and the tooltip.
const GAP: f32 = 14.0;
/// How much of the window's picture is its frame.
const FRAME: f32 = 8.0;

/// The hotbar's tooltip. It needs no layout.
#[derive(Default)]
pub struct TooltipScreen {
    overlay: Handle<Overlay>,
}

impl ItemScreen for TooltipScreen {
    fn find_parts(&mut self, parts: &mut Parts) {
        self.overlay = parts.add_overlay();
    }

    fn show(&self, ui: &mut UserInterface, host: &dyn Host) {
        ui.show(self.overlay, drawing(ui, host).unwrap_or_default());
    }
}

fn drawing(ui: &UserInterface, host: &dyn Host) -> Option<Drawing> {
    let interaction = host.interaction();
    let is_idle =
        host.window_mode().is_none() && interaction.hold.is_none() && !host.is_typing_elsewhere();
    let hover = Some(&interaction.hover).filter(|it| is_idle && matches!(it, Target::Slot(_)))?;
    let detail = item_view::detail(host, &host.item_at(hover)?, false);

    let mut name = Text::new(&detail.name, TextStyle::Name, Ink::Plain);
    name.colour = detail.colour.unwrap_or(name.colour);
    let stats = (detail.stats.iter()).map(|line| format!("{} {}", line.name, line.value));
    let mut lines = vec![name];
    lines.extend(
        (stats.chain(detail.facts)).map(|line| Text::new(line, TextStyle::Strong, Ink::Plain)),
    );
    lines.extend([
        Text::new(detail.description, TextStyle::Body, Ink::Muted),
        Text::new(detail.note, TextStyle::Body, Ink::Accent),
    ]);
    let (screen, scale) = host.screen();
    let (room, padding) = (
        (screen / scale).map(f32::floor),
        theme::current().spacing.padding + FRAME,
    );
    let sizes = Vec::from_iter(lines.iter().map(|line| line.size(WIDTH, scale)));
    let size = sizes
        .iter()
        .fold(Vector2::zeros(), |all: Vector2<f32>, line| {
            Vector2::new(all.x.max(line.x), all.y + line.y)
        });
    let size = size.add_scalar(2.0 * padding);

    // It is above the slot, or below it if the hotbar is at the top.
    let slot = ui.bounds_of(hover)?;
    let (middle, top, bottom) = (
        slot.center().x / scale,
        slot.y() / scale,
        (slot.y() + slot.h()) / scale,
    );
    let above = top - GAP - size.y;
    let corner = Vector2::new(
        middle - size.x / 2.0,
        if above < 0.0 {
            bottom + 2.0 * GAP
        } else {
            above
        },
    );
    let position = corner
        .inf(&(room - size))
        .sup(&Vector2::zeros())
        .map(f32::round);

    let (mut drawing, plate) = (Drawing::default(), Rect { position, size });
    drawing.frame(plate, Skin::WINDOW, Color::WHITE);
    let mut area = plate.deflate(padding, padding);
    for (line, size) in lines.into_iter().zip(sizes) {
        drawing.text(area.cut_top(size.y), line);
    }
    Some(drawing)
}
