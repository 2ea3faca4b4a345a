//! Scenery that lines up with the cells is painted into the terrain's texture. There a texel is
//! blended once, and not once for each of its pixels in each frame.

use fyrox::{
    core::{algebra::Vector2, color::Color},
    resource::texture::TextureResource,
};

use super::sprites::Sprite;
use crate::assets::with_texels;

/// A whole picture at one texel a cell, behind the terrain.
#[derive(PartialEq)]
pub struct Stamp {
    /// In the terrain's texture.
    corner: [i32; 2],
    tint: Color,
    texture: TextureResource,
    /// Where its texels are kept, which changes when its file is repainted.
    version: usize,
}

impl Stamp {
    /// `origin` is the pixel of the terrain texture's corner, and `zoom` the pixels a cell.
    pub fn of(sprite: &Sprite, tint: Color, origin: Vector2<f32>, zoom: f32) -> Option<Self> {
        let texture = sprite.texture.clone().filter(|_| sprite.depth > 0.0)?;
        let ([width, height], version) =
            with_texels(&texture, |texels, size| (size, texels.as_ptr().addr()))?;
        let cell = |pixel: Vector2<f32>| [(pixel.x - origin.x) / zoom, (pixel.y - origin.y) / zoom];
        let [left, top] = cell(sprite.pixels[0]).map(f32::round);
        let shares = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
        let lines_up = shares.into_iter().enumerate().all(|(corner, (u, v))| {
            let [x, y] = cell(sprite.pixels[corner]);
            let off = (x - left - u * width as f32).abs() + (y - top - v * height as f32).abs();
            off < 0.01 && sprite.in_texture[corner] == Vector2::new(u, v)
        });
        lines_up.then_some(Self {
            corner: [left as i32, top as i32],
            tint,
            texture,
            version,
        })
    }

    /// Paints where the terrain's alpha is 0, which is where the backdrop shows.
    pub fn paint(&self, terrain: &mut [u8], terrain_width: usize) {
        let [left, top] = self.corner;
        let skipped = |start: i32| (start.max(0) as usize, start.min(0).unsigned_abs() as usize);
        let ((left, from_left), (top, from_top)) = (skipped(left), skipped(top));
        let rows = terrain.as_chunks_mut::<4>().0.chunks_mut(terrain_width);
        let tint = [self.tint.r, self.tint.g, self.tint.b, self.tint.a];
        let times = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
        with_texels(&self.texture, |texels, [width, _]| {
            for (row, own) in rows.skip(top).zip(texels.chunks(width).skip(from_top)) {
                let pairs = row.iter_mut().skip(left).zip(own.iter().skip(from_left));
                for (under, over) in pairs.filter(|(under, over)| under[3] == 0 && over[3] != 0) {
                    let alpha = times(over[3], tint[3]);
                    for channel in 0..3 {
                        let colour = times(times(over[channel], tint[channel]), alpha);
                        under[channel] = times(under[channel], !alpha).saturating_add(colour);
                    }
                }
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use fyrox::core::math::Rect;

    use super::*;
    use crate::render::corners;
    use overburden_inventory_fyrox::theme::pixel_texture;

    fn stamp(x: f32, side: f32) -> Option<Stamp> {
        let texels = [
            [9, 9, 9, 255],
            [200, 100, 0, 255],
            [7, 7, 7, 255],
            [0, 0, 0, 255],
        ];
        let sprite = Sprite {
            centre: Default::default(),
            area: Default::default(),
            is_scenery: true,
            depth: 1.0,
            pixels: corners(Rect::new(x, 0.0, side, side)),
            in_texture: corners(Rect::new(0.0, 0.0, 1.0, 1.0)),
            colour: Color::WHITE,
            texture: Some(pixel_texture(2, 2, texels.concat())),
        };
        Stamp::of(&sprite, Color::opaque(255, 128, 255), Vector2::zeros(), 3.0)
    }

    #[test]
    fn only_what_lines_up_is_stamped_and_only_on_the_backdrop() {
        assert!(stamp(1.0, 6.0).is_none() && stamp(0.0, 9.0).is_none());
        let (sky, rock) = ([1, 2, 3, 0], [4, 5, 6, 255]);
        let mut terrain = [sky, sky, rock, sky].concat();
        stamp(-3.0, 6.0).unwrap().paint(&mut terrain, 2);
        assert_eq!(terrain, [[200, 50, 0, 0], sky, rock, sky].concat());
    }
}
