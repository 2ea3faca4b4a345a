//! The widget that draws the world: a list of textured quadrilaterals, back to front.

use fyrox::{
    core::{
        algebra::Vector2, color::Color, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    material::MaterialResource,
    resource::texture::TextureResource,
};
use fyrox_ui::{
    Control, UiNode, UserInterface,
    brush::Brush,
    define_widget_deref,
    draw::{CommandTexture, DrawingContext},
    message::UiMessage,
    widget::Widget,
};

use crate::widgets::push_quad;

#[derive(Clone, Debug, PartialEq)]
pub struct Quad {
    pub pixels: [Vector2<f32>; 4],
    pub in_texture: [Vector2<f32>; 4],
    pub tint: Color,
    /// `None` is plain white.
    pub texture: Option<TextureResource>,
    pub material: MaterialResource,
}

#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a03")]
#[reflect(derived_type = "UiNode")]
pub struct ViewWidget {
    pub widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    pub quads: Vec<Quad>,
}

define_widget_deref!(ViewWidget);

impl Control for ViewWidget {
    fn draw(&self, context: &mut DrawingContext) {
        let alike = |a: &Quad, b: &Quad| a.texture == b.texture && a.material == b.material;
        for batch in self.quads.chunk_by(alike) {
            for quad in batch {
                push_quad(context, quad.pixels, quad.in_texture, quad.tint);
            }
            let texture = batch[0].texture.clone();
            context.commit(
                self.clip_bounds(),
                Brush::default(),
                texture.map_or(CommandTexture::None, CommandTexture::Texture),
                &batch[0].material,
                None,
            );
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
