//! An explosion: a ball of fire that burns out from its middle, and the light that it throws.

use overburden_rules::play::Blast;
use overburden_sand::{Area, Point};

use crate::{
    frame::Frame,
    light::Lamp,
    texel::{Texel, hash},
};

/// The colours of the fire, from the hottest flame to the last smoke.
const FIRE: [Texel; 5] = [
    [0xff, 0xfd, 0xf2, 255],
    [0xff, 0xd8, 0x66, 255],
    [0xf5, 0x8a, 0x34, 240],
    [0xb8, 0x40, 0x2c, 200],
    [0x4a, 0x38, 0x40, 110],
];

const TICKS: u64 = 32;

pub struct Fireball {
    centre: Point,
    radius: f32,
    /// This runs from 0 at the explosion to 1 when the fire has gone.
    age: f32,
}

impl Fireball {
    /// `None` once it has burnt out.
    pub fn of(blast: &Blast, now: u64) -> Option<Self> {
        let ticks = now.checked_sub(blast.tick).filter(|&ticks| ticks < TICKS)?;
        Some(Self {
            centre: blast.centre,
            radius: blast.radius as f32,
            age: ticks as f32 / TICKS as f32,
        })
    }

    pub fn lamp(&self) -> Lamp {
        Lamp {
            centre: self.centre,
            radius: self.radius * 5.0 + 1.0,
            strength: 2.5 * (1.0 - self.age),
        }
    }

    pub fn paint(&self, frame: &mut Frame) {
        let radius = self.radius * (0.6 + 0.6 * self.age.sqrt());
        let side = 2 * (radius * 1.2) as i32 + 2;
        let area = Area::around(self.centre, side, side).within(frame.area());
        for (x, y) in area.cells() {
            let ragged = (hash(x >> 1, y >> 1) & 255) as f32 / 255.0 - 0.5;
            let out = Point::of_cell(x, y).distance(self.centre) / radius + 0.25 * ragged;
            let cooled = 2.4 * out * out + self.age * (9.0 - 6.0 * out) + ragged;
            if let Some(&colour) = FIRE.get(cooled as usize).filter(|_| out < 1.0) {
                frame.cover(x, y, colour);
            }
        }
    }
}
