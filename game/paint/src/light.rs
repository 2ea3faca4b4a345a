//! Daylight that fades with depth, and the lamps that make up for it.
//!
//! Light only ever darkens: in full daylight a lamp changes nothing.

use overburden_rules::scene::LightFields;
use overburden_sand::{Area, Point};

use crate::{frame::Frame, horizon::Horizon, texel::Texel};

/// Full light. Levels are in 256ths.
const FULL: i16 = 256;
/// Daylight is full to this depth.
const SUNLIT_DEPTH: i16 = 14;
/// The daylight that is left in the deepest cave, which is enough to make out the walls.
const GLOOM: i16 = 52;
/// A scene's light looks no brighter with more intensity than this.
const BRIGHTEST: f32 = 1000.0;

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

    /// Adds its glow to a row of cells that starts at `left`. Returns whether it reaches that row.
    fn shine_on(&self, row: &mut [f32], left: i32, y: i32) -> bool {
        let dy = y as f32 + 0.5 - self.centre.y;
        let reaches = dy.abs() < self.radius;
        if reaches {
            let middle = self.centre.x - left as f32 - 0.5;
            let end = ((middle + self.radius + 1.0) as usize).min(row.len());
            let start = ((middle - self.radius) as usize).min(end);
            for (at, glow) in row[start..end].iter_mut().enumerate() {
                *glow += self.glow((start + at) as i32 as f32 - middle, dy);
            }
        }
        reaches
    }
}

#[derive(Default)]
pub struct Light {
    /// The player, fires and blasts, which all give the same warm light.
    pub lamps: Vec<Lamp>,
    /// The red, green and blue parts of the scene's lights.
    coloured: [Vec<Lamp>; 3],
    /// For each column of the frame, how far below the frame's top the daylight starts to fade.
    fades_from: Vec<i16>,
    glow: Vec<f32>,
    coloured_glow: [Vec<f32>; 3],
}

impl Light {
    /// Takes those of the scene's lights that shine into an area.
    pub fn set_scene_lights(
        &mut self,
        lights: impl Iterator<Item = (LightFields, Point)>,
        area: Area,
    ) {
        self.coloured.iter_mut().for_each(Vec::clear);
        for (
            LightFields {
                radius,
                colour,
                intensity,
            },
            centre,
        ) in lights
        {
            // A scene may hold any numbers, and a light that makes no sense is simply off.
            if centre.is_finite()
                && intensity > 0.0
                && radius >= 1.0
                && area.distance(centre) < radius
            {
                for (lamps, level) in self.coloured.iter_mut().zip(colour.0) {
                    let strength = intensity.min(BRIGHTEST) * f32::from(level) / 255.0;
                    lamps.push(Lamp {
                        centre,
                        radius,
                        strength,
                    });
                }
            }
        }
    }

    /// The factor on red, green and blue at a cell, in 255ths.
    pub fn at(&self, horizon: &Horizon, (x, y): (i32, i32)) -> [u8; 3] {
        let place = Point::of_cell(x, y);
        let glow = |lamp: &Lamp| lamp.glow(place.x - lamp.centre.x, place.y - lamp.centre.y);
        let depth = narrow(y.saturating_sub(horizon.column(x).daylight));
        let sum = |lamps: &Vec<Lamp>| lamps.iter().map(glow).sum();
        let levels = levels(depth, sum(&self.lamps), self.coloured.each_ref().map(sum));
        levels.map(|level| level.min(255) as u8)
    }

    pub fn darken(&mut self, frame: &mut Frame, horizon: &Horizon) {
        let area = frame.area();
        let fades_from =
            (area.x..area.right()).map(|x| narrow(horizon.column(x).daylight - area.y));
        self.fades_from.clear();
        self.fades_from.extend(fades_from);
        for glow in self.coloured_glow.iter_mut().chain([&mut self.glow]) {
            glow.resize(self.fades_from.len(), 0.0);
        }
        let sunlit_rows = self
            .fades_from
            .iter()
            .min()
            .map_or(0, |row| row + SUNLIT_DEPTH);

        for (y, row) in frame.rows().skip(sunlit_rows.max(0) as usize) {
            gather_glow(&self.lamps, &mut self.glow, area.x, y);
            let mut is_coloured = false;
            for (lamps, glow) in self.coloured.iter().zip(&mut self.coloured_glow) {
                is_coloured |= !lamps.is_empty() && gather_glow(lamps, glow, area.x, y);
            }
            let below_top = (y - area.y) as i16;
            let cells = row.iter_mut().zip(&self.fades_from).zip(&self.glow);
            // Most rows have no coloured light, and their loop is the quicker for leaving it out.
            if is_coloured {
                let [red, green, blue] = &self.coloured_glow;
                let colours = red.iter().zip(green).zip(blue);
                for (((texel, from), &glow), ((&red, &green), &blue)) in cells.zip(colours) {
                    dim(texel, levels(below_top - from, glow, [red, green, blue]));
                }
            } else {
                for ((texel, from), &glow) in cells {
                    dim(texel, levels(below_top - from, glow, [0.0; 3]));
                }
            }
        }
    }
}

/// Sets a row to the glow of some lamps. Returns whether any reaches it.
fn gather_glow(lamps: &[Lamp], row: &mut [f32], left: i32, y: i32) -> bool {
    row.fill(0.0);
    lamps
        .iter()
        .filter(|lamp| lamp.shine_on(row, left, y))
        .count()
        > 0
}

#[inline]
fn dim(texel: &mut Texel, [red, green, blue]: [u16; 3]) {
    let bits = u32::from_le_bytes(*texel);
    let lit =
        |shift: u32, level: u16| u32::from((((bits >> shift) & 255) as u16 * level) >> 8) << shift;
    *texel = (lit(0, red) | lit(8, green) | lit(16, blue) | (bits & 0xff00_0000)).to_le_bytes();
}

/// Sixteen bits let twice as many texels be lit at a time, and hold every depth that matters.
fn narrow(depth: i32) -> i16 {
    depth.clamp(-8192, 8192) as i16
}

/// The factor on each channel. Shadows are cool, and lamps warm.
#[inline]
fn levels(depth: i16, glow: f32, [red, green, blue]: [f32; 3]) -> [u16; 3] {
    let depth = (depth - SUNLIT_DEPTH).clamp(0, 1024);
    let day = (FULL - depth - depth / 4).max(170 - depth / 2).max(GLOOM) as u16;
    // Adding 2^23 leaves a whole number in the low bits, far more quickly than a cast does.
    let in_128ths =
        |glow: f32| (if glow < 1.0 { glow } else { 1.0 } * 128.0 + 8_388_608.0).to_bits() as u16;
    let (lamp, dark) = (in_128ths(glow), FULL as u16 - day);
    let channel = |ambient: u16, warmth: u16, coloured: f32| {
        let share = ambient + ((lamp * warmth) >> 7) + in_128ths(coloured);
        day + ((dark * share.min(128)) >> 7)
    };
    [
        channel(0, 128, red),
        channel(0, 114, green),
        channel(12, 76, blue),
    ]
}
