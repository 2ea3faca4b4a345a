//! What one of our own widgets draws: frames, pictures and texts, and where its cells are.
//!
//! A slot made of the toolkit's widgets would be eight of them, with twenty draw calls, and each
//! would be saved in the `.ui` file. A grid of slots draws itself in a few calls instead.

use std::cell::RefCell;

use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    resource::texture::TextureResource,
};
use fyrox_ui::{draw::DrawingContext, widget::Widget};

use super::{DrawnText, Text};
use crate::{
    interaction::Target,
    theme::{PICTURE_MATERIAL, Skin, frame_rim},
    widgets::{Quad, QuadTexture, WHOLE_TEXTURE, corners, draw_quads},
};

/// From back to front. Within a layer, whatever shares a texture is drawn together. Text is last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Plates,
    Slots,
    Pictures,
    Fills,
    Marks,
}

/// All places are in the widget's own units.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    quads: Vec<(Layer, Quad)>,
    texts: Vec<(Text, Rect<f32>)>,
    cells: Vec<(Target, Rect<f32>)>,
}

/// What a widget drew last. The pointer's target and a replay's `texts` are read from this.
#[derive(Clone, Debug, Default)]
pub struct LastDrawing {
    /// Each text, where it was drawn.
    pub texts: RefCell<Vec<DrawnText>>,
    /// Each target, with the area that it covers.
    pub cells: RefCell<Vec<(Target, Rect<f32>)>>,
}

impl Drawing {
    /// The width and height of a [`pin`](Self::pin).
    pub const PIN: f32 = 18.0;

    /// A picture cut in nine, whose corners keep their size.
    pub fn frame(&mut self, area: Rect<f32>, frame: Skin, tint: Color) {
        let layer = match () {
            () if [Skin::WINDOW, Skin::WELL, Skin::PLATE].contains(&frame) => Layer::Plates,
            () if frame == Skin::FOCUS => Layer::Marks,
            () => Layer::Slots,
        };
        let (rim, third) = (frame_rim(area.size), 1.0 / 3.0);
        let cuts = |start: f32, length: f32| [0.0, rim, length - rim, length].map(|at| start + at);
        let (xs, ys) = (cuts(area.x(), area.w()), cuts(area.y(), area.h()));
        for (x, y) in (0..9).map(|piece| (piece % 3, piece / 3)) {
            let piece = Rect::new(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]);
            let part = Rect::new(x as f32 * third, y as f32 * third, third, third);
            self.push(
                layer,
                corners(piece),
                corners(part),
                Some(frame.texture()),
                tint,
            );
        }
    }

    /// A picture in the middle of `area`, as large as fits with its shape kept.
    pub fn picture(&mut self, area: Rect<f32>, texture: TextureResource, tint: Color) {
        let shape = texture.data_ref().kind().rectangle_size();
        let shape: Vector2<f32> = shape.map_or(area.size, |size| size.cast());
        let size = shape * area.size.component_div(&shape).min();
        let area = Rect {
            position: area.center() - size / 2.0,
            size,
        };
        self.push(
            Layer::Pictures,
            corners(area),
            WHOLE_TEXTURE,
            Some(texture),
            tint,
        );
    }

    /// One of the skin's pictures, in front of all others, and perhaps turned.
    pub fn mark(&mut self, corners: [Vector2<f32>; 4], mark: Skin) {
        self.push(
            Layer::Marks,
            corners,
            WHOLE_TEXTURE,
            Some(mark.texture()),
            Color::WHITE,
        );
    }

    /// One of the skin's small marks, upright and centred on a point.
    pub fn pin(&mut self, centre: Vector2<f32>, mark: Skin) {
        let corner = centre.map(f32::round).add_scalar(-Self::PIN / 2.0);
        self.mark(
            corners(Rect::new(corner.x, corner.y, Self::PIN, Self::PIN)),
            mark,
        );
    }

    /// Fills an area with a colour.
    pub fn fill(&mut self, area: Rect<f32>, colour: Color) {
        self.push(Layer::Fills, corners(area), WHOLE_TEXTURE, None, colour);
    }

    /// Writes a text in an area.
    pub fn text(&mut self, area: Rect<f32>, text: Text) {
        if !text.words.is_empty() {
            self.texts.push((text, area));
        }
    }

    /// Texts side by side. If they are too wide together, each gets the same share of its width.
    pub fn text_row(&mut self, mut area: Rect<f32>, texts: Vec<Text>, scale: f32) {
        const GAP: f32 = 10.0;
        let texts = texts.into_iter().filter(|text| !text.words.is_empty());
        let texts: Vec<_> = texts
            .map(|text| (text.size(f32::INFINITY, scale).x, text))
            .collect();
        let room = area.w() - GAP * texts.len().saturating_sub(1) as f32;
        let widths = || texts.iter().map(|(width, _)| width.min(room));
        let share = (room / widths().sum::<f32>()).min(1.0);
        let widths: Vec<_> = widths().map(|width| width * share).collect();
        for (width, (_, text)) in widths.into_iter().zip(texts) {
            self.text(area.cut_left(width), text);
            area.cut_left(GAP);
        }
    }

    /// Says what the pointer is on while it is in `area`.
    pub fn cell(&mut self, area: Rect<f32>, target: Target) {
        self.cells.push((target, area));
    }

    fn push(
        &mut self,
        layer: Layer,
        corners: [Vector2<f32>; 4],
        in_texture: [Vector2<f32>; 4],
        texture: Option<TextureResource>,
        tint: Color,
    ) {
        let (texture, material) = (QuadTexture::Picture(texture), PICTURE_MATERIAL.resource());
        self.quads.push((
            layer,
            Quad {
                corners,
                in_texture,
                tint,
                texture,
                material,
            },
        ));
    }

    /// Hands it to the toolkit, and keeps in `last` what it showed.
    pub fn commit(mut self, widget: &Widget, context: &mut DrawingContext, last: &LastDrawing) {
        self.quads.sort_by_key(|(layer, quad)| match &quad.texture {
            QuadTexture::Picture(Some(texture)) => (*layer, texture.key()),
            _ => (*layer, 0),
        });
        let mut quads: Vec<_> = self.quads.into_iter().map(|(_, quad)| quad).collect();
        let mut letters = Vec::new();
        let draw =
            |(text, area): &(Text, _)| text.draw(*area, widget.visual_transform(), &mut letters);
        last.texts.replace(self.texts.iter().map(draw).collect());
        last.cells.replace(self.cells);
        letters.sort_by_key(|quad| match &quad.texture {
            QuadTexture::Glyphs(font, height, _) => (font.key(), height.0.to_bits()),
            QuadTexture::Picture(_) => (0, 0),
        });
        quads.append(&mut letters);
        draw_quads(context, widget.clip_bounds(), &quads);
    }
}

/// Lays things out by cutting strips off a rectangle. Each method returns the strip.
pub trait CutRect {
    /// Takes a strip off the left.
    fn cut_left(&mut self, width: f32) -> Self;
    /// Takes a strip off the right.
    fn cut_right(&mut self, width: f32) -> Self;
    /// Takes a strip off the top.
    fn cut_top(&mut self, height: f32) -> Self;
    /// Takes a strip off the bottom.
    fn cut_bottom(&mut self, height: f32) -> Self;
}

impl CutRect for Rect<f32> {
    fn cut_left(&mut self, width: f32) -> Self {
        let strip = Rect::new(self.x(), self.y(), width.min(self.w()), self.h());
        self.position.x += strip.w();
        self.size.x -= strip.w();
        strip
    }

    fn cut_right(&mut self, width: f32) -> Self {
        let width = width.min(self.w());
        self.size.x -= width;
        Rect::new(self.x() + self.w(), self.y(), width, self.h())
    }

    fn cut_top(&mut self, height: f32) -> Self {
        let strip = Rect::new(self.x(), self.y(), self.w(), height.min(self.h()));
        self.position.y += strip.h();
        self.size.y -= strip.h();
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Self {
        let height = height.min(self.h());
        self.size.y -= height;
        Rect::new(self.x(), self.y() + self.h(), self.w(), height)
    }
}
