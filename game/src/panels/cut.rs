//! Cuts away from the world's quads what a panel hides.

use std::ops::Range;

use fyrox::core::{
    algebra::{Matrix3, Vector2},
    color::Color,
    math::{Rect, TriangleDefinition},
};
use fyrox_ui::draw::{RenderData, Vertex};

use super::area_of;
use crate::widgets::{Shading, corners};

/// As `push_quad` makes it.
type Quad = [Vertex; 4];

pub fn quad(area: Rect<f32>, in_texture: Rect<f32>) -> Quad {
    let (area, in_texture) = (corners(area), corners(in_texture));
    std::array::from_fn(|corner| Vertex {
        pos: area[corner],
        tex_coord: in_texture[corner],
        color: Color::WHITE,
    })
}

/// Returns the new triangles.
pub fn add(list: &mut RenderData, quads: impl IntoIterator<Item = Quad>) -> Range<usize> {
    let start = list.triangle_buffer.len();
    for quad in quads {
        let first = list.vertex_buffer.len() as u32;
        list.vertex_buffer.extend(quad);
        let halves = [[0, 1, 2], [0, 2, 3]].map(|half| half.map(|corner| first + corner));
        list.triangle_buffer.extend(halves.map(TriangleDefinition));
    }
    start..list.triangle_buffer.len()
}

/// Leaves alone a command that is not ours, or not in screen pixels as the view's are.
pub fn away(list: &mut RenderData, index: usize, cover: Rect<f32>) {
    let command = &list.command_buffer[index];
    if command.triangles.is_empty()
        || !area_of(command).intersects(cover)
        || command.transform != Matrix3::identity()
        || Shading::of(&command.material).is_none()
    {
        return;
    }
    let halves = list.triangle_buffer[command.triangles.clone()].iter();
    let quads = halves.step_by(2).filter_map(|half| {
        let vertices = &list.vertex_buffer[half[0] as usize..];
        vertices.first_chunk().copied()
    });
    let left: Vec<_> = quads.flat_map(|quad| without(quad, cover)).collect();
    list.command_buffer[index].triangles = add(list, left);
}

/// A quad that is turned stays whole.
fn without(quad: Quad, cover: Rect<f32>) -> Vec<Quad> {
    let [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = quad.map(|vertex| vertex.pos.data.0[0]);
    let (left, top, right, bottom) = (x0.min(x2), y0.min(y2), x0.max(x2), y0.max(y2));
    let (hole_left, hole_right) = (left.max(cover.x()), right.min(cover.x() + cover.w()));
    let (hole_top, hole_bottom) = (top.max(cover.y()), bottom.min(cover.y() + cover.h()));
    let upright = y0 == y1 && x1 == x2 && y2 == y3 && x3 == x0;
    if !upright || hole_left >= hole_right || hole_top >= hole_bottom {
        return vec![quad];
    }

    let [[u0, v0], [u1, v1], _, [u3, v3]] = quad.map(|vertex| vertex.tex_coord.data.0[0]);
    let vertex = |(x, y): (f32, f32)| {
        let (across, down) = ((x - x0) / (x2 - x0), (y - y0) / (y2 - y0));
        Vertex {
            pos: Vector2::new(x, y),
            tex_coord: Vector2::new(
                u0 + (u1 - u0) * across + (u3 - u0) * down,
                v0 + (v1 - v0) * across + (v3 - v0) * down,
            ),
            color: quad[0].color,
        }
    };
    let pieces = [
        (left, top, right, hole_top),
        (left, hole_top, hole_left, hole_bottom),
        (hole_right, hole_top, right, hole_bottom),
        (left, hole_bottom, right, bottom),
    ];
    let pieces = pieces.into_iter().filter(|(l, t, r, b)| l < r && t < b);
    let pieces = pieces.map(|(l, t, r, b)| [(l, t), (r, t), (r, b), (l, b)].map(vertex));
    pieces.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pixel_outside_the_cover_is_drawn_once_with_its_own_texel() {
        let whole = quad(
            Rect::new(2.0, 1.0, 8.0, 8.0),
            Rect::new(1.0, 0.0, -1.0, 1.0),
        );
        let places =
            || (0..12).flat_map(|x| (0..12).map(move |y| Vector2::new(x as f32, y as f32)));
        let drawn = |quads: &[Quad], at: Vector2<f32>| -> Vec<_> {
            let texels = quads.iter().filter_map(|[first, _, last, _]| {
                let share = (at - first.pos).component_div(&(last.pos - first.pos));
                let inside = share.min() > 0.0 && share.max() < 1.0;
                let texel =
                    first.tex_coord + (last.tex_coord - first.tex_coord).component_mul(&share);
                inside.then(|| (texel * 8.0).map(f32::floor))
            });
            texels.collect()
        };
        for cover in places().map(|corner| Rect::new(corner.x - 2.0, corner.y - 2.0, 4.0, 9.0)) {
            let left = without(whole, cover);
            for pixel in places().map(|corner| corner.add_scalar(0.5)) {
                let mut expected = drawn(&[whole], pixel);
                expected.retain(|_| !cover.contains(pixel));
                assert_eq!(drawn(&left, pixel), expected, "{pixel:?} by {cover:?}");
            }
        }
    }
}
