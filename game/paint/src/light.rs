//! Daylight that fades with depth, and the lamps that make up for it.
//!
//! Light only ever darkens: in full daylight a lamp changes nothing.

use overburden_rules::scene::Point;

use crate::{frame::Frame, horizon::Horizon};

/// Full light. Levels are in 256ths.
const FULL: i16 = 256;
/// Daylight is full to this depth.
const SUNLIT_DEPTH: i16 = 14;
/// The daylight that is left in the deepest cave, which is enough to make out the walls.
const GLOOM: i16 = 52;

#[derive(Clone, Copy)]
pub struct Lamp {
    pub centre: Point,
    /// Where its light has faded to nothing.
    pub radius: f32,
    /// 1 lights its middle fully; more widens the part that is fully lit.
    pub strength: f32,
}

impl Lamp {
    #[inline]
    fn glow(&self, dx: f32, dy: f32) -> f32 {
        let left = 1.0 - (dx * dx + dy * dy) * (1.0 / (self.radius * self.radius));
        let left = if left > 0.0 { left } else { 0.0 };
        left * left * left * self.strength
    }
}

#[derive(Default)]
pub struct Light {
    pub lamps: Vec<Lamp>,
    /// For each column of the frame, how far below the frame's top the daylight starts to fade.
    fades_from: Vec<i16>,
    glow: Vec<f32>,
}

impl Light {
    /// The factor on red, green and blue at a cell, in 255ths.
    pub fn at(&self, horizon: &Horizon, (x, y): (i32, i32)) -> [u8; 3] {
        let place = Point::of_cell(x, y);
        let glow = |lamp: &Lamp| lamp.glow(place.x - lamp.centre.x, place.y - lamp.centre.y);
        let depth = narrow(y.saturating_sub(horizon.column(x).daylight));
        let levels = levels(depth, self.lamps.iter().map(glow).sum());
        levels.map(|level| level.min(255) as u8)
    }

    pub fn darken(&mut self, frame: &mut Frame, horizon: &Horizon) {
        let area = frame.area();
        let fades_from =
            (area.x..area.right()).map(|x| narrow(horizon.column(x).daylight - area.y));
        self.fades_from.clear();
        self.fades_from.extend(fades_from);
        self.glow.resize(self.fades_from.len(), 0.0);
        let sunlit_rows = self
            .fades_from
            .iter()
            .min()
            .map_or(0, |row| row + SUNLIT_DEPTH);

        for (y, row) in frame.rows().skip(sunlit_rows.max(0) as usize) {
            self.gather_glow(area.x, y);
            let below_top = (y - area.y) as i16;
            for ((texel, fades_from), &glow) in row.iter_mut().zip(&self.fades_from).zip(&self.glow)
            {
                let [red, green, blue] = levels(below_top - fades_from, glow);
                let bits = u32::from_le_bytes(*texel);
                let lit = |shift: u32, level: u16| {
                    u32::from((((bits >> shift) & 255) as u16 * level) >> 8) << shift
                };
                let bits = lit(0, red) | lit(8, green) | lit(16, blue) | (bits & 0xff00_0000);
                *texel = bits.to_le_bytes();
            }
        }
    }

    fn gather_glow(&mut self, left: i32, y: i32) {
        self.glow.fill(0.0);
        for lamp in &self.lamps {
            let dy = y as f32 + 0.5 - lamp.centre.y;
            if dy.abs() < lamp.radius {
                let middle = lamp.centre.x - left as f32 - 0.5;
                let end = ((middle + lamp.radius + 1.0) as usize).min(self.glow.len());
                let start = ((middle - lamp.radius) as usize).min(end);
                for (at, glow) in self.glow[start..end].iter_mut().enumerate() {
                    *glow += lamp.glow((start + at) as i32 as f32 - middle, dy);
                }
            }
        }
    }
}

/// Sixteen bits let twice as many texels be lit at a time, and hold every depth that matters.
fn narrow(depth: i32) -> i16 {
    depth.clamp(-8192, 8192) as i16
}

/// The factor on each channel. Shadows are cool, and lamps warm.
#[inline]
fn levels(depth: i16, glow: f32) -> [u16; 3] {
    let depth = (depth - SUNLIT_DEPTH).clamp(0, 1024);
    let day = (FULL - depth - depth / 4).max(170 - depth / 2).max(GLOOM) as u16;
    // Adding 2^23 leaves a whole number in the low bits, far more quickly than a cast does.
    let lamp = (if glow < 1.0 { glow } else { 1.0 } * 128.0 + 8_388_608.0).to_bits() as u16;
    let dark = FULL as u16 - day;
    let channel =
        |ambient: u16, warmth: u16| day + ((dark * (ambient + ((lamp * warmth) >> 7))) >> 7);
    [channel(0, 128), channel(0, 114), channel(12, 76)]
}
