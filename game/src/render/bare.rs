//! The least that the engine can draw: one texture that changes every frame, over the whole window.
//! The frame rate benchmark measures the game against it.

use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    resource::texture::TextureResource,
};
use fyrox_ui::UserInterface;
use overburden_inventory_fyrox::{
    theme::{Shading, pixel_texture},
    widgets::{Quad, QuadTexture, WHOLE_TEXTURE, corners},
};

use super::widget::ViewWidget;

pub struct BareView {
    /// Its own interface while it is hidden, and the game's while it shows.
    other: UserInterface,
    shown: bool,
    texture: TextureResource,
    frames: u8,
}

impl BareView {
    /// Its texture is as large as the game's at three pixels a cell.
    pub fn new(screen: Vector2<f32>) -> Self {
        let mut ui = UserInterface::new(screen);
        let texture = pixel_texture(screen.x as u32 / 3 + 2, screen.y as u32 / 3 + 1, Vec::new());
        let quads = vec![Quad {
            corners: corners(Rect::new(0.0, 0.0, screen.x, screen.y)),
            in_texture: WHOLE_TEXTURE,
            tint: Color::WHITE,
            texture: QuadTexture::Picture(Some(texture.clone())),
            material: Shading::Opaque.material(),
        }];
        ViewWidget::build(&mut ui, quads);
        ui.update(screen, 0.0, &Default::default());
        Self {
            other: ui,
            shown: false,
            texture,
            frames: 0,
        }
    }

    /// Before each frame: takes the place of `ui` and changes, or gives the place back.
    pub fn show(&mut self, ui: &mut UserInterface, shown: bool) {
        if std::mem::replace(&mut self.shown, shown) != shown {
            std::mem::swap(ui, &mut self.other);
        }
        if shown {
            self.frames = self.frames.wrapping_add(1);
            self.texture
                .data_ref()
                .modify()
                .data_mut()
                .fill(self.frames);
        }
    }
}
