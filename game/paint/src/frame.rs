//! The picture that is being painted, addressed by the world's cells. Marks outside it are dropped.

use overburden_sand::Area;

use crate::texel::{COVERS, Texel, mix, with_alpha};

#[derive(Default, PartialEq)]
pub struct Frame {
    area: Area,
    texels: Vec<Texel>,
}

impl Frame {
    /// No window is larger, or further out; this keeps all arithmetic on cells from overflowing.
    const MAX_SIDE: i32 = 16_384;
    const MAX_DISTANCE: i32 = 1 << 20;

    /// Moves the frame. Its texels are left as they were, so the caller must paint them all.
    pub fn place(&mut self, area: Area) {
        let near = |at: i32| at.clamp(-Self::MAX_DISTANCE, Self::MAX_DISTANCE);
        let side = |length: i32| length.clamp(0, Self::MAX_SIDE);
        self.area = Area::new(
            near(area.x),
            near(area.y),
            side(area.width),
            side(area.height),
        );
        let count = (self.area.width * self.area.height) as usize;
        self.texels.resize(count, [0; 4]);
    }

    pub fn area(&self) -> Area {
        self.area
    }

    pub fn rgba(&self) -> &[u8] {
        self.texels.as_flattened()
    }

    /// Each row, with its y.
    pub fn rows(&mut self) -> impl Iterator<Item = (i32, &mut [Texel])> {
        (self.area.y..).zip(
            self.texels
                .chunks_exact_mut(self.area.width.max(1) as usize),
        )
    }

    #[inline]
    pub fn at(&mut self, x: i32, y: i32) -> Option<&mut Texel> {
        let (x, y) = (x.wrapping_sub(self.area.x), y.wrapping_sub(self.area.y));
        let inside = (0..self.area.width).contains(&x) && (0..self.area.height).contains(&y);
        inside.then(|| &mut self.texels[(y * self.area.width + x) as usize])
    }

    /// The part of a run along a row that is inside, and how many of its cells come before that.
    #[inline]
    pub fn span(&mut self, x: i32, y: i32, length: i32) -> (usize, &mut [Texel]) {
        let (start, end) = (x.max(self.area.x), (x + length).min(self.area.right()));
        if start >= end || !(self.area.y..self.area.bottom()).contains(&y) {
            return (0, &mut []);
        }
        let first = ((y - self.area.y) * self.area.width + start - self.area.x) as usize;
        let texels = &mut self.texels[first..][..(end - start) as usize];
        ((start - x) as usize, texels)
    }

    /// Mixes a colour in by its alpha, and leaves sprites as hidden or as visible as they were.
    #[inline]
    pub fn tint(&mut self, x: i32, y: i32, colour: Texel) {
        if let Some(texel) = self.at(x, y) {
            *texel = mix(*texel, colour, colour[3]);
        }
    }

    /// Mixes a colour in by its alpha, in front of the sprites that lie behind the terrain.
    #[inline]
    pub fn cover(&mut self, x: i32, y: i32, colour: Texel) {
        if let Some(texel) = self.at(x, y).filter(|_| colour[3] != 0) {
            *texel = with_alpha(mix(*texel, colour, colour[3]), COVERS);
        }
    }
}
