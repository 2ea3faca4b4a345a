//! What is held: its icon follows the pointer, and it owns the mouse and Escape until it is put down.

use fyrox::core::{algebra::Vector2, color::Color, math::Rect};
use fyrox_ui::message::KeyCode;

use super::prelude::*;
use crate::{
    theme::TextStyle,
    widgets::{CutRect, Drawing, Overlay, Text},
};

const ICON: f32 = 48.0;

/// What is held. It needs no layout, and goes in front of all other screens.
#[derive(Default)]
pub struct HeldScreen {
    overlay: Handle<Overlay>,
}

impl ItemScreen for HeldScreen {
    fn find_parts(&mut self, parts: &mut Parts) {
        self.overlay = parts.add_overlay();
    }

    fn animate(&self, ui: &mut UserInterface, host: &dyn Host) {
        ui.show(self.overlay, drawing(ui, host).unwrap_or_default());
    }

    fn handle(&mut self, event: Event, _: &mut UserInterface, host: &mut dyn Host) -> bool {
        let interaction = host.interaction_mut();
        let (hover, pointer) = (
            interaction.hover.clone(),
            interaction.pointer.unwrap_or_default(),
        );
        let Some(hold) = &mut interaction.hold else {
            return false;
        };
        match (event, hold.grip) {
            _ if hold.is_put_down_by(event) => match hold.command(&hover) {
                // The shop makes the trade itself, since it may have to ask first.
                Some(ItemCommand::Trade(_)) => return false,
                _ => host.put_down(hover),
            },
            (Event::Click(MouseButton::Left | MouseButton::Right) | Event::Escape, _) => {
                host.put_down(Target::Panel)
            }
            // A click leaves a hotbar slot in the hand.
            (Event::Release(released), Grip::Pressed(button, _)) if button == released => {
                match hold.is_lifted() {
                    true => hold.grip = Grip::Clicked,
                    false => host.end_click(),
                }
            }
            (Event::PointerMoved | Event::Key(KeyCode::ShiftLeft | KeyCode::ShiftRight), _) => {
                hold.pointer_moved(pointer);
                host.mark_pointed();
                return false;
            }
            (Event::Wheel(steps), _)
                if hold.source.cell().is_some() || matches!(hold.source, Target::Stock(_)) =>
            {
                host.adjust_hold(steps)
            }
            (Event::Refresh, _) => {
                host.drop_stale_hold();
                return false;
            }
            _ => return false,
        }
        true
    }
}

/// The icon, at the pointer or at the keyboard's focus.
fn drawing(ui: &UserInterface, host: &dyn Host) -> Option<Drawing> {
    let interaction = host.interaction();
    let hold = interaction.lifted()?;
    let stack = host.item_at(&hold.source)?;
    let by_keys = hold.grip == Grip::Keys && interaction.by_keys;
    let focus = by_keys.then(|| ui.bounds_of(&interaction.focus)).flatten();
    let at = focus.map(|focus| focus.right_top_corner().lerp(&focus.center(), 0.4));
    let at = at.or(interaction.pointer).unwrap_or_default() / host.screen().1;
    let area = Rect {
        position: at.add_scalar(-ICON / 2.0).map(f32::round),
        size: Vector2::repeat(ICON),
    };

    let mut drawing = Drawing::default();
    let tint = theme::faded(Color::WHITE, host.data().settings.held_opacity);
    drawing.picture(area, item_view::slot_item(host, &stack).icon, tint);
    if let count @ 2.. = hold.share_of(stack.count) {
        let count = Text::new(count.to_string(), TextStyle::Badge, Ink::Plain);
        drawing.text(
            { area }.cut_bottom(count.style.line_height()),
            count.at_right(),
        );
    }
    if !by_keys && interaction.held_slot().is_some() && interaction.hover == Target::World {
        let warning = host.messages().get(if stack.locked {
            "held-locked"
        } else {
            "held-drop"
        });
        let beside = Rect::new(area.x() + ICON + 4.0, area.y(), 4.0 * ICON, ICON);
        drawing.text(beside, Text::new(warning, TextStyle::Badge, Ink::Accent));
    }
    Some(drawing)
}
