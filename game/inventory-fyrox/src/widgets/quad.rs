//! Textured quadrilaterals, which are all that the widgets draw.

use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    material::MaterialResource,
    resource::texture::TextureResource,
};
use fyrox_ui::{
    brush::Brush,
    draw::{CommandTexture, Draw, DrawingContext, Vertex},
    font::{FontHeight, FontResource},
};

/// The whole of a texture, in its own coordinates.
pub const WHOLE_TEXTURE: [Vector2<f32>; 4] = [
    Vector2::new(0.0, 0.0),
    Vector2::new(1.0, 0.0),
    Vector2::new(1.0, 1.0),
    Vector2::new(0.0, 1.0),
];

/// Four corners with a picture between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Quad {
    /// Where they are drawn.
    pub corners: [Vector2<f32>; 4],
    /// Where they are in the texture.
    pub in_texture: [Vector2<f32>; 4],
    /// What the picture is multiplied by.
    pub tint: Color,
    /// The picture.
    pub texture: QuadTexture,
    /// What draws it.
    pub material: MaterialResource,
}

/// The toolkit's `CommandTexture`, in a form that can be compared.
#[derive(Clone, Debug, PartialEq)]
pub enum QuadTexture {
    /// `None` is plain white.
    Picture(Option<TextureResource>),
    /// A page of a font's atlas for one size.
    Glyphs(FontResource, FontHeight, usize),
}

impl From<&QuadTexture> for CommandTexture {
    fn from(texture: &QuadTexture) -> Self {
        match texture.clone() {
            QuadTexture::Picture(picture) => picture.map_or(Self::None, Self::Texture),
            QuadTexture::Glyphs(font, height, page_index) => Self::Font {
                font,
                height,
                page_index,
            },
        }
    }
}

/// The corners of a rectangle, clockwise from the top left.
pub fn corners(area: Rect<f32>) -> [Vector2<f32>; 4] {
    [
        area.left_top_corner(),
        area.right_top_corner(),
        area.right_bottom_corner(),
        area.left_bottom_corner(),
    ]
}

/// Draws them in order. Neighbours that share a texture and a material take one draw call.
pub fn draw_quads(context: &mut DrawingContext, clip: Rect<f32>, quads: &[Quad]) {
    let alike = |a: &Quad, b: &Quad| a.texture == b.texture && a.material == b.material;
    for batch in quads.chunk_by(alike) {
        for quad in batch {
            let first = context.last_vertex_index();
            for (pos, tex_coord) in quad.corners.into_iter().zip(quad.in_texture) {
                context.push_vertex_raw(Vertex {
                    pos,
                    tex_coord,
                    color: quad.tint,
                });
            }
            context.push_triangle(first, first + 1, first + 2);
            context.push_triangle(first, first + 2, first + 3);
        }
        let Quad {
            texture, material, ..
        } = &batch[0];
        context.commit(
            clip,
            Brush::Solid(Color::WHITE),
            texture.into(),
            material,
            None,
        );
    }
}
