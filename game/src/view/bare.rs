//! The least that the engine can draw: one texture that changes every frame, over the whole window.
//! The frame rate benchmark measures the game against it.

use fyrox::{
    core::{color::Color, math::Rect, pool::Handle},
    resource::texture::TextureResource,
};
use fyrox_ui::{UserInterface, widget::WidgetMessage};

use super::widget::{Quad, ViewWidget};
use crate::{
    assets::pixel_texture,
    widgets::{corners, shader, widget},
};

pub struct BareView {
    widget: Handle<ViewWidget>,
    texture: TextureResource,
    frames: u8,
}

impl BareView {
    /// Its texture is as large as the game's at three pixels a cell.
    pub fn new(ui: &mut UserInterface) -> Self {
        let screen = ui.screen_size();
        let texture = pixel_texture(screen.x as u32 / 3 + 2, screen.y as u32 / 3 + 1, Vec::new());
        let quads = vec![Quad {
            pixels: corners(Rect::new(0.0, 0.0, screen.x, screen.y)),
            in_texture: corners(Rect::new(0.0, 0.0, 1.0, 1.0)),
            tint: Color::WHITE,
            texture: Some(texture.clone()),
            material: shader::opaque(),
        }];
        let context = &mut ui.build_ctx();
        let widget = widget().build(context);
        let widget = context.add(ViewWidget { widget, quads });
        Self {
            widget,
            texture,
            frames: 0,
        }
    }

    pub fn change(&mut self) {
        self.frames = self.frames.wrapping_add(1);
        self.texture
            .data_ref()
            .modify()
            .data_mut()
            .fill(self.frames);
    }

    pub fn remove(self, ui: &UserInterface) {
        ui.send(self.widget, WidgetMessage::Remove);
    }
}
