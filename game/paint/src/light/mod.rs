//! Daylight that fades with depth and at night, and the lamps that make up for it.
//!
//! Light only ever darkens: in full daylight a lamp changes nothing. It is worked out at the nodes
//! of a [`Field`], and blended between them in the same way for the picture and for a sprite.

mod field;

use field::{Field, Rock, SPACING};
use overburden_rules::scene::LightFields;
use overburden_sand::{Area, Point, World};

use crate::{frame::Frame, horizon::Horizon, palette::Palette, texel::Texel};

/// Full light. Levels are in 256ths.
const FULL: u16 = 256;
/// Daylight is full to this depth.
const SUNLIT_DEPTH: i32 = 14;
/// The red, green and blue that are left in the deepest cave, which are enough to make out the walls.
const GLOOM: [i32; 3] = [52, 52, 71];
/// A scene's light looks no brighter with more intensity than this.
const BRIGHTEST: f32 = 1000.0;
/// Rock that is further than this outside the lit area casts no shadow into it.
const FURTHEST_SHADOW: i32 = 256;
/// The red, green and blue of a lamp's light.
const LAMPLIGHT: [i32; 3] = [256, 234, 192];

/// The factors on red, green, blue and alpha.
type Levels = [u16; 4];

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

/// All that gives light in one frame, besides the sky and the materials that shine.
#[derive(Default)]
pub struct Sources {
    /// The player, machines, fires and blasts, which all give the same warm light.
    pub lamps: Vec<Lamp>,
    /// Lamps that light only rock, and through rock, so that the player sees what to dig.
    pub in_rock: Vec<Lamp>,
    /// Areas that have at least so much light, from 0 to 1.
    pub glimmers: Vec<(Area, f32)>,
    /// The red, green and blue parts of the scene's lights.
    coloured: [Vec<Lamp>; 3],
}

impl Sources {
    /// Takes those of the scene's lights that shine into an area.
    pub fn add_scene_lights(
        &mut self,
        lights: impl Iterator<Item = (LightFields, Point)>,
        area: Area,
    ) {
        for (light, centre) in lights {
            let radius = light.radius;
            // A scene may hold any numbers, and a light that makes no sense is simply off.
            if centre.is_finite()
                && light.intensity > 0.0
                && radius >= 1.0
                && area.distance(centre) < radius
            {
                for (lamps, level) in self.coloured.iter_mut().zip(light.colour.0) {
                    let strength = light.intensity.min(BRIGHTEST) * f32::from(level) / 255.0;
                    lamps.push(Lamp {
                        centre,
                        radius,
                        strength,
                    });
                }
            }
        }
    }
}

pub struct Light {
    /// The light that falls on the surface.
    sky: Texel,
    rock: Rock,
    warm: Field,
    coloured: [Field; 3],
}

impl Default for Light {
    fn default() -> Self {
        Self {
            sky: [255; 4],
            rock: Rock::default(),
            warm: Field::default(),
            coloured: Default::default(),
        }
    }
}

impl Light {
    /// Works out the light in an area. Outside it there is only that of the sky.
    pub fn shine(
        &mut self,
        area: Area,
        sky: Texel,
        mut sources: Sources,
        world: &World,
        palette: &Palette,
    ) {
        self.sky = sky;
        (sources.lamps).retain(|lamp| area.distance(lamp.centre) < lamp.radius);
        let lamps = sources.lamps.iter().chain(&sources.coloured[0]);
        let limit = area.grown(FURTHEST_SHADOW);
        let places = lamps.map(|lamp| Area::around(limit.nearest(lamp.centre), 1, 1));
        (self.rock).survey(places.fold(area, Area::union), world, palette);

        self.warm.light(&self.rock, &sources.lamps);
        self.warm.add_shining(&self.rock);
        for &(cells, least) in &sources.glimmers {
            self.warm.raise(cells, least);
        }
        self.warm.spread(&self.rock);
        for lamp in &sources.in_rock {
            self.warm.light_rock(&self.rock, lamp);
        }
        for (field, lamps) in self.coloured.iter_mut().zip(&sources.coloured) {
            if lamps.is_empty() {
                field.put_out();
            } else {
                field.light(&self.rock, lamps);
                field.spread(&self.rock);
            }
        }
    }

    /// The factor on red, green and blue at a cell, in 255ths.
    pub fn at(&self, horizon: &Horizon, (x, y): (i32, i32)) -> [u8; 3] {
        let (column, row) = (x.div_euclid(SPACING), y.div_euclid(SPACING));
        let [above, below] = [row, row + 1].map(|row| {
            let [left, right] = [column, column + 1].map(|it| self.levels(horizon, (it, row)));
            between(left, right, x.rem_euclid(SPACING))
        });
        let [red, green, blue, _] = between(above, below, y.rem_euclid(SPACING));
        [red, green, blue].map(|level| level.min(255) as u8)
    }

    pub fn darken(&self, frame: &mut Frame, horizon: &Horizon) {
        let area = frame.area();
        let (first, skipped) = (area.x.div_euclid(SPACING), area.x.rem_euclid(SPACING));
        let stretches = ((skipped + area.width) / SPACING + 1) as usize;
        let fill = |cells: &mut Vec<[Levels; SPACING as usize]>, row| {
            let mut left = self.levels(horizon, (first, row));
            cells.clear();
            cells.extend((first + 1..).take(stretches).map(|column| {
                let right = self.levels(horizon, (column, row));
                let left = std::mem::replace(&mut left, right);
                std::array::from_fn(|step| between(left, right, step as i32))
            }));
        };
        let (mut above, mut below) = (Vec::new(), Vec::new());
        fill(&mut below, area.y.div_euclid(SPACING));
        for (y, row) in frame.rows() {
            let step = y.rem_euclid(SPACING);
            if step == 0 || y == area.y {
                std::mem::swap(&mut above, &mut below);
                fill(&mut below, y.div_euclid(SPACING) + 1);
            }
            let [above, below] =
                [&above, &below].map(|it| it.as_flattened()[skipped as usize..].as_flattened());
            for (channel, (&above, &below)) in
                (row.as_flattened_mut().iter_mut()).zip(above.iter().zip(below))
            {
                *channel = ((u16::from(*channel) * blend(above, below, step)) >> 8) as u8;
            }
        }
    }

    /// Shadows are cool, and lamps warm.
    #[inline]
    fn levels(&self, horizon: &Horizon, node: (i32, i32)) -> Levels {
        let daylight = horizon.column(node.0.saturating_mul(SPACING)).daylight;
        let depth = (node.1.saturating_mul(SPACING)).saturating_sub(daylight + SUNLIT_DEPTH);
        let (depth, full) = (depth.clamp(0, 1024), i32::from(FULL));
        let daylit = (full - depth - depth / 4).max(170 - depth / 2);
        let from_sky = (daylit - GLOOM[0]).max(0) * full / (full - GLOOM[0]);
        let in_256ths = |field: &Field| (field.at(node) * 256.0) as i32;
        let lamp = in_256ths(&self.warm);
        let towards = |from: i32, to: i32, share: i32| from + (((to - from).max(0) * share) >> 8);
        let channel = |at: usize| {
            let day = towards(GLOOM[at], i32::from(self.sky[at]) + 1, from_sky);
            let lit = towards(day, LAMPLIGHT[at], lamp);
            towards(lit, full, in_256ths(&self.coloured[at])).min(full) as u16
        };
        [channel(0), channel(1), channel(2), FULL]
    }
}

/// The level so many cells along the way from one node to the next.
#[inline]
fn blend(from: u16, to: u16, step: i32) -> u16 {
    (from * (SPACING - step) as u16 + to * step as u16) / SPACING as u16
}

#[inline]
fn between(from: Levels, to: Levels, step: i32) -> Levels {
    std::array::from_fn(|at| blend(from[at], to[at], step))
}
