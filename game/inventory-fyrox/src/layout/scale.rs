//! How many screen pixels a unit of a layout takes.

use fyrox::core::{
    algebra::{Matrix3, Vector2},
    math::Rect,
    pool::Handle,
};
use fyrox_ui::{UserInterface, widget::WidgetMessage};

use crate::widgets::{DESIGN_SIZE, Hotbar, ScreenLayout};

/// The room that the HUD needs, at a scale of 1.
const HUD_ROOM: Vector2<f32> = Vector2::new(1000.0, 600.0);
/// The window height at which the automatic scale is 1.
const USUAL_HEIGHT: f32 = 720.0;
/// Scales are multiples of this, since each one needs glyphs of its own.
const STEP: f32 = 1.0 / 32.0;
const LEAST: f32 = 0.25;
/// A window leaves at least this many pixels free round itself.
const WINDOW_MARGIN: f32 = 8.0;

/// The scale that is wanted, but never so much that the HUD would not fit.
pub fn hud_scale(wanted: f32, screen: Vector2<f32>) -> f32 {
    wanted.min(to_fit(HUD_ROOM, screen))
}

/// The scale that suits a screen. It goes in halves, so that the frames' pixels stay square.
pub fn automatic_scale(screen: Vector2<f32>) -> f32 {
    ((screen.y / USUAL_HEIGHT * 2.0).floor() / 2.0).max(1.0)
}

/// The largest scale at which `size` fits in `pixels`.
fn to_fit(size: Vector2<f32>, pixels: Vector2<f32>) -> f32 {
    ((pixels.component_div(&size).min() / STEP).floor() * STEP).max(LEAST)
}

/// Scales each layout to the screen, and keeps it clear of the hotbar. Each comes with whether it
/// is a window. One that is too large for what the hotbar leaves is scaled down by itself.
pub fn fit_to_screen(
    ui: &mut UserInterface,
    layouts: impl Iterator<Item = (Handle<ScreenLayout>, bool)>,
    wanted: f32,
    screen: Vector2<f32>,
) {
    let hotbar = ui
        .nodes()
        .pair_iter()
        .find(|(_, widget)| widget.cast::<Hotbar>().is_some());
    let (hotbar, bar) = hotbar.map_or_else(Default::default, |(handle, widget)| {
        (handle, widget.screen_bounds())
    });
    let beside = bar.x().max(screen.x - bar.x() - bar.w());
    let above_or_below = bar.y().max(screen.y - bar.y() - bar.h());
    let is_upright = bar.h() > bar.w() && beside > above_or_below;
    let free = match is_upright {
        true => Vector2::new(2.0 * beside - screen.x, screen.y),
        false => Vector2::new(screen.x, above_or_below),
    };
    for (handle, is_window) in layouts {
        let root = &ui[handle];
        let scale = match is_window {
            true => wanted.min(to_fit(
                root.largest_child(),
                free.add_scalar(-WINDOW_MARGIN),
            )),
            false => hud_scale(wanted, screen),
        };
        let (room, transform) = (
            (screen / scale).map(f32::floor),
            Matrix3::new_scaling(scale),
        );
        let bar = Rect {
            position: bar.position / scale,
            size: bar.size / scale,
        };
        let keep_clear = (!is_upright && !ui.is_node_child_of(hotbar, handle)).then_some(bar);
        let has_room = Vector2::new(root.width(), root.height()) == room;
        if !has_room || *root.render_transform() != transform || root.keep_clear != keep_clear {
            ui.send_many(
                handle,
                [WidgetMessage::Width(room.x), WidgetMessage::Height(room.y)],
            );
            ui.send(handle, WidgetMessage::RenderTransform(transform));
            ui[handle].keep_clear = keep_clear;
            ui[handle].invalidate_layout();
        }
    }
}

/// Scales a layout that is open in the editor so that its whole screen fits a view of `size` pixels.
pub fn fit_to_editor(ui: &mut UserInterface, size: Vector2<f32>) {
    let is_ours = ui
        .nodes()
        .iter()
        .any(|widget| widget.cast::<ScreenLayout>().is_some());
    let transform = Matrix3::new_scaling(to_fit(DESIGN_SIZE, size).min(1.0));
    let root = ui.node_mut(ui.root());
    if is_ours && *root.render_transform() != transform {
        root.set_render_transform(transform);
    }
}
