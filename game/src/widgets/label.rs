//! The toolkit's text widget, drawn with an outline if asked. Text is never read as markup.

use std::ops::{Deref, DerefMut};

use fyrox::core::{
    algebra::{Matrix3, Vector2},
    color::Color,
    reflect::prelude::*,
    type_traits::prelude::*,
    visitor::prelude::*,
};
use fyrox_ui::{
    Control, UiNode, UserInterface,
    brush::Brush,
    draw::{CommandTexture, DrawingContext},
    formatted_text::DrawValueLayer,
    message::{MessageData, UiMessage},
    text::Text,
    widget::Widget,
};

use super::art::{corners, push_quad};

/// The toolkit's shadow only stretches each glyph, so an outline is four shifted copies.
const AROUND: [(f32, f32); 4] = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];

/// Tells a [`Label`] its colour.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Ink(pub Color);

impl MessageData for Ink {}

#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a02")]
#[reflect(derived_type = "UiNode")]
pub struct Label {
    pub(super) inner: Text,
    pub(super) ink: Color,
    pub(super) outlined: bool,
}

impl Label {
    pub fn text(&self) -> String {
        self.inner.text()
    }
}

impl Deref for Label {
    type Target = Widget;

    fn deref(&self) -> &Widget {
        &self.inner.widget
    }
}

impl DerefMut for Label {
    fn deref_mut(&mut self) -> &mut Widget {
        &mut self.inner.widget
    }
}

impl Control for Label {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        // The toolkit's text asks for all the room on offer. A label asks for what its lines take.
        let tall = Vector2::new(available.x.min(self.max_size().x), f32::INFINITY);
        let height = self.inner.measure_override(ui, tall).y;
        let text = self.inner.formatted_text.borrow();
        let widths = text.get_lines().iter().map(|line| line.width.ceil() + 1.0);
        Vector2::new(widths.fold(0.0, f32::max), height)
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        self.inner.arrange_override(ui, size)
    }

    fn on_visual_transform_changed(&self, old: &Matrix3<f32>, new: &Matrix3<f32>) {
        self.inner.on_visual_transform_changed(old, new);
    }

    fn draw(&self, context: &mut DrawingContext) {
        let text = self.inner.formatted_text.borrow();
        let black = Color::BLACK.with_new_alpha(self.ink.a);
        let outline = AROUND.iter().filter(|_| self.outlined);
        let layers = outline
            .map(|&(x, y)| (Vector2::new(x, y), black))
            .chain([(Vector2::zeros(), self.ink)]);
        let pages = text
            .get_glyphs()
            .chunk_by(|a, b| a.atlas_page_index == b.atlas_page_index);
        for glyphs in pages {
            for (shift, colour) in layers.clone() {
                for glyph in glyphs {
                    let area = corners(glyph.bounds.translate(shift));
                    push_quad(context, area, glyph.tex_coords, colour);
                }
            }
            let atlas = text.get_glyph_draw_values(DrawValueLayer::Main, &glyphs[0]);
            let texture = CommandTexture::Font {
                font: atlas.font,
                height: atlas.height,
                page_index: atlas.atlas_page_index,
            };
            let clip = self.clip_bounds();
            context.commit(clip, Brush::default(), texture, &self.material, None);
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.inner.handle_routed_message(ui, message);
        if let Some(&Ink(colour)) = message.data_for(self.handle) {
            self.ink = colour;
            self.invalidate_visual();
        }
    }
}
