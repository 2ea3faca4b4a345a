//! Makes a layout that is open in the editor look as it does in the game.

use fyrox::core::algebra::{Matrix3, Vector2};
use fyrox_ui::UserInterface;

use crate::ui::{
    scale,
    widgets::{DESIGN_SIZE, ScreenLayout},
};

/// Scales one of our layouts so that its whole screen fits a view of `size` pixels.
pub fn preview(ui: &mut UserInterface, size: Vector2<f32>) {
    let is_ours = ui
        .nodes()
        .iter()
        .any(|widget| widget.cast::<ScreenLayout>().is_some());
    let transform = Matrix3::new_scaling(scale::to_fit(DESIGN_SIZE, size).min(1.0));
    let root = ui.node_mut(ui.root());
    if is_ours && *root.render_transform() != transform {
        root.set_render_transform(transform);
    }
}
