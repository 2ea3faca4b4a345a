//! An explosion: a flash, a ball of fire, a shock ring, sparks, and smoke that hangs in the air.

use std::f32::consts::TAU;

use overburden_rules::play::Blast;
use overburden_sand::{Area, Point};

use crate::{
    frame::Frame,
    light::Lamp,
    palette::BILLOWS,
    puff,
    texel::{Texel, hash, mix, share, with_alpha},
};

/// The colours of the fire, from the hottest flame to the last glow.
const FIRE: [Texel; 6] = [
    [0xff, 0xfd, 0xf2, 255],
    [0xff, 0xe0, 0x66, 255],
    [0xfa, 0x92, 0x2a, 255],
    [0xe0, 0x56, 0x1e, 255],
    [0xa0, 0x2c, 0x1c, 240],
    [0x4a, 0x14, 0x18, 170],
];
const SOOT: Texel = [0x5e, 0x55, 0x60, 255];
const OLD_SMOKE: Texel = [0xcf, 0xc6, 0xbb, 255];

/// The ticks for which each part lasts.
const FLASH_TICKS: f32 = 5.0;
const RING_TICKS: f32 = 18.0;
const FIRE_TICKS: f32 = 36.0;
const SPARK_TICKS: f32 = 56.0;

/// The fire is this many times as wide as the crater.
const BALL_SIZE: f32 = 1.2;
const BALLS: i32 = 9;
const SPARKS: i32 = 40;
const PUFFS: i32 = 16;
/// Sparks speed up downwards by this many cells a tick in each tick.
const GRAVITY: f32 = 0.035;
/// No part of it goes further from its middle than this many radii and this many cells.
const REACH: (f32, f32) = (6.0, 72.0);

pub struct Explosion {
    centre: Point,
    radius: f32,
    ticks: f32,
    /// This makes each blast look different.
    seed: i32,
}

/// One of the balls, sparks or puffs.
struct Part {
    /// The way in which it leaves the middle, one cell long.
    heading: Point,
    /// Two random numbers from 0 to 1.
    luck: [f32; 2],
}

impl Explosion {
    /// `None` if nothing of it can show in the window.
    pub fn of(blast: &Blast, now: u64, window: Area) -> Option<Self> {
        let (radius, ticks) = (blast.radius as f32, now.checked_sub(blast.tick)?);
        (window.distance(blast.centre) < radius * REACH.0 + REACH.1).then_some(Self {
            centre: blast.centre,
            radius,
            ticks: ticks as f32,
            seed: hash(blast.tick as i32, blast.centre.x as i32) as i32,
        })
    }

    /// How much of a time has gone, from 0 to 1, unless all of it has.
    fn age(&self, ticks: f32) -> Option<f32> {
        Some(self.ticks / ticks).filter(|&age| age < 1.0)
    }

    fn parts(&self, count: i32) -> impl Iterator<Item = Part> {
        (0..count).map(move |number| {
            let bits = hash(self.seed, number * 64 + count);
            let (sin, cos) = ((number as f32 + share(bits)) * TAU / count as f32).sin_cos();
            Part {
                heading: Point::new(cos, sin),
                luck: [share(bits >> 8), share(bits >> 16)],
            }
        })
    }

    pub fn lamp(&self) -> Option<Lamp> {
        self.age(FIRE_TICKS).map(|age| Lamp {
            centre: self.centre,
            radius: self.radius * (8.0 - 4.0 * age) + 1.0,
            strength: 3.0 * (1.0 - age),
        })
    }

    /// The smoke gives no light, so it is painted before the frame is darkened.
    pub fn paint_smoke(&self, frame: &mut Frame) {
        for Part { heading, luck } in self.parts(PUFFS) {
            let Some(age) = self.age(Blast::SMOKE_TICKS as f32 * (0.55 + 0.45 * luck[0])) else {
                continue;
            };
            let burst = eased((self.ticks / FIRE_TICKS).min(1.0));
            let out = self.radius * (0.2 + 0.8 * luck[1]) * (burst + 0.5 * age);
            let drift = Point::new(8.0, -20.0 - 24.0 * luck[0]) * age;
            let size = self.radius * (0.25 + 0.2 * luck[0]) * (burst + 0.6 * age);
            let colour = mix(SOOT, OLD_SMOKE, (eased(age) * 200.0 + luck[1] * 55.0) as u8);
            let colour = with_alpha(colour, (210.0 * (1.0 - age)) as u8);
            puff::paint(frame, self.centre + heading * out + drift, size, colour);
        }
    }

    /// Paints all that shines by itself.
    pub fn paint_fire(&self, frame: &mut Frame) {
        if let Some(age) = self.age(RING_TICKS) {
            self.paint_ring(frame, age);
        }
        if let Some(age) = self.age(FIRE_TICKS) {
            self.paint_ball(frame, age);
        }
        self.paint_sparks(frame);
        if let Some(age) = self.age(FLASH_TICKS) {
            self.paint_flash(frame, age);
        }
    }

    /// Each cell of the frame in the square that holds a circle, with its offset from the middle.
    fn cells_within(&self, radius: f32, frame: Area) -> impl Iterator<Item = ((i32, i32), Point)> {
        let side = 2 * radius as i32 + 3;
        let cells = Area::around(self.centre, side, side).within(frame).cells();
        cells.map(|(x, y)| ((x, y), Point::of_cell(x, y) - self.centre))
    }

    /// A white star with four long points, in a haze.
    fn paint_flash(&self, frame: &mut Frame, age: f32) {
        let reach = self.radius * 3.2;
        for ((x, y), offset) in self.cells_within(reach, frame.area()) {
            let star = (offset.x.abs() / reach).sqrt() + (offset.y.abs() / reach).sqrt();
            let out = offset.length() / reach;
            if star < 1.0 - 0.3 * age || out < 0.3 {
                frame.cover(x, y, with_alpha(FIRE[0], (255.0 - 110.0 * age) as u8));
            } else if out < 1.0 {
                let haze = 230.0 * (1.0 - out) * (1.0 - out) * (1.0 - age);
                frame.tint(x, y, with_alpha(FIRE[1], haze as u8));
            }
        }
    }

    /// It is sharp at its front, and fades behind.
    fn paint_ring(&self, frame: &mut Frame, age: f32) {
        let (radius, width) = (self.radius * (1.0 + 2.6 * eased(age)), 5.0 - 2.0 * age);
        for ((x, y), offset) in self.cells_within(radius, frame.area()) {
            let behind = (radius - offset.length()) / width;
            if (0.0..1.0).contains(&behind) {
                let opacity = 240.0 * (1.0 - age) * (1.0 - behind);
                frame.tint(x, y, with_alpha(FIRE[0], opacity as u8));
            }
        }
    }

    /// Several balls swell, rise and cool. A cell is as hot as the ball that it is deepest in.
    fn paint_ball(&self, frame: &mut Frame, age: f32) {
        let (swell, rise) = (0.55 + 0.45 * eased((age * 3.0).min(1.0)), age * age * 0.5);
        let ball = |Part { heading, luck }| {
            let middle = heading * ((0.35 + 0.45 * luck[0]) * swell) - Point::new(0.0, rise);
            (middle, (0.45 + 0.25 * luck[1]) * swell)
        };
        let core = (Point::new(0.0, -rise), 0.95 * swell);
        let balls = Vec::from_iter(self.parts(BALLS).map(ball).chain([core]));
        for ((x, y), offset) in self.cells_within(self.radius * BALL_SIZE * 2.0, frame.area()) {
            let place = offset * (1.0 / (self.radius * BALL_SIZE));
            let outs = balls
                .iter()
                .map(|&(middle, size)| place.distance(middle) / size);
            let out = outs.fold(f32::MAX, f32::min);
            let billow = BILLOWS.at(x * 2, y * 2 + self.ticks as i32) as f32 / 64.0;
            let cooled = 2.6 * out * out + 6.4 * age * (1.0 + 0.4 * billow) + 0.4 * billow - 0.3;
            if let Some(&colour) = FIRE.get(cooled as usize).filter(|_| out < 1.0) {
                frame.cover(x, y, colour);
            }
        }
    }

    fn paint_sparks(&self, frame: &mut Frame) {
        for Part { heading, luck } in self.parts(SPARKS) {
            let life = SPARK_TICKS * (0.45 + 0.55 * luck[0]);
            let Some(age) = self.age(life) else { continue };
            let flight = (heading - Point::new(0.0, 0.4)) * (self.radius * (1.6 + 2.4 * luck[1]));
            // Its tail is where it was over the last two ticks.
            for back in (0..8).rev() {
                let ticks = (self.ticks - back as f32 / 4.0).max(0.0);
                let fall = Point::new(0.0, GRAVITY * ticks * ticks / 2.0);
                let (x, y) = (self.centre + flight * eased(ticks / life) + fall).cell();
                frame.cover(x, y, FIRE[(age * 3.0) as usize + back / 3]);
            }
        }
    }
}

/// Goes from 0 to 1 as `age` does, quickly at first and then ever more slowly.
fn eased(age: f32) -> f32 {
    1.0 - (1.0 - age) * (1.0 - age)
}
