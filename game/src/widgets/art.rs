//! A widget that shows one picture, or a plain colour, behind its children.

use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    resource::texture::TextureResource,
};
use fyrox_ui::{
    Control, UiNode, UserInterface,
    brush::Brush,
    define_widget_deref,
    draw::{CommandTexture, Draw, DrawingContext, Vertex},
    message::{MessageData, UiMessage},
    widget::Widget,
};

/// How wide the edge of a frame is drawn. It is a third of the picture.
const RIM: f32 = 12.0;

/// What an [`Art`] shows. Send one to it as a message. The default shows nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    texture: Option<TextureResource>,
    tint: Option<Color>,
    framed: bool,
}

impl MessageData for Look {}

impl Look {
    pub fn plain(colour: Color) -> Self {
        Self::default().tinted(colour)
    }

    /// A picture stretched over the widget.
    pub fn picture(texture: TextureResource) -> Self {
        Self {
            texture: Some(texture),
            ..Self::plain(Color::WHITE)
        }
    }

    /// A picture cut in nine, whose corners keep their size.
    pub fn frame(texture: TextureResource) -> Self {
        Self {
            framed: true,
            ..Self::picture(texture)
        }
    }

    pub fn tinted(self, colour: Color) -> Self {
        Self {
            tint: Some(colour),
            ..self
        }
    }

    /// The same at an opacity from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        let fade = |tint: Color| tint.with_new_alpha((f32::from(tint.a) * opacity).round() as u8);
        Self {
            tint: self.tint.map(fade),
            ..self
        }
    }
}

#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0b6a52-7c0e-4f6b-9d53-0c6f1e0a7a01")]
#[reflect(derived_type = "UiNode")]
pub struct Art {
    pub(super) widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) look: Look,
}

define_widget_deref!(Art);

impl Control for Art {
    fn draw(&self, context: &mut DrawingContext) {
        let Some(tint) = self.look.tint else { return };
        let size = self.actual_local_size();
        if self.look.framed {
            let rim = RIM.min(size.min() / 2.0);
            let cuts = |length: f32| [0.0, rim, length - rim, length];
            let (across, down) = (cuts(size.x), cuts(size.y));
            for (column, row) in (0..9).map(|piece| (piece % 3, piece / 3)) {
                let (left, top) = (across[column], down[row]);
                let area = Rect::new(left, top, across[column + 1] - left, down[row + 1] - top);
                let third = 1.0 / 3.0;
                let part = Rect::new(column as f32 * third, row as f32 * third, third, third);
                push_quad(context, corners(area), corners(part), tint);
            }
        } else {
            let whole = corners(Rect::new(0.0, 0.0, 1.0, 1.0));
            push_quad(context, corners(self.bounding_rect()), whole, tint);
        }
        let texture = self.look.texture.clone();
        context.commit(
            self.clip_bounds(),
            Brush::default(),
            texture.map_or(CommandTexture::None, CommandTexture::Texture),
            &self.material,
            None,
        );
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
        if let Some(look) = message.data_for::<Look>(self.handle) {
            self.look = look.clone();
            self.invalidate_visual();
        }
    }
}

/// Clockwise from the top left.
pub fn corners(area: Rect<f32>) -> [Vector2<f32>; 4] {
    [
        area.left_top_corner(),
        area.right_top_corner(),
        area.right_bottom_corner(),
        area.left_bottom_corner(),
    ]
}

/// Adds a tinted, textured quadrilateral to what the next `commit` draws.
pub fn push_quad(
    context: &mut DrawingContext,
    positions: [Vector2<f32>; 4],
    in_texture: [Vector2<f32>; 4],
    color: Color,
) {
    let first = context.last_vertex_index();
    for (pos, tex_coord) in positions.into_iter().zip(in_texture) {
        context.push_vertex_raw(Vertex {
            pos,
            tex_coord,
            color,
        });
    }
    context.push_triangle(first, first + 1, first + 2);
    context.push_triangle(first, first + 2, first + 3);
}
