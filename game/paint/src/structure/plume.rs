//! The smoke and the sparks of a structure at work. Where each puff is follows from the tick.

use overburden_data::{Plume, PlumeKind};
use overburden_sand::Point;

use super::{Sprite, TICKS_A_MACHINE_FRAME};
use crate::{
    frame::Frame,
    puff,
    texel::{Texel, hash, mix, share, with_alpha},
};

const SMOKE: Texel = [0x8c, 0x84, 0x8a, 255];
const SPARK: Texel = [0xff, 0xe0, 0x66, 255];
const DYING_SPARK: Texel = [0xe0, 0x56, 0x1e, 255];
/// How many puffs or sparks are in the air at once.
const AT_ONCE: u64 = 6;
/// The ticks from one puff to the next, and from one spark to the next.
const PUFF_TICKS: u64 = 3 * TICKS_A_MACHINE_FRAME;
const SPARK_TICKS: u64 = 5;

/// How far from its structure's blocks a plume may be painted.
pub fn reach(plume: &Plume) -> i32 {
    plume.x.abs().max(plume.y.abs()) + plume.height as i32 * 3 / 2 + 4
}

impl Sprite<'_> {
    pub fn paint_plumes(&self, frame: &mut Frame, tick: u64) {
        for plume in self.look.plumes.iter().filter(|_| self.vigour > 0.0) {
            let across = match self.is_mirrored() {
                true => self.area.width - 1 - plume.x,
                false => plume.x,
            };
            let (x, y) = (self.area.x + across, self.area.y + plume.y);
            let (vent, seed) = (Point::of_cell(x, y), hash(x, y));
            let height = plume.height as f32;
            match plume.of {
                PlumeKind::Smoke => {
                    let colour = plume.colour.map_or(SMOKE, |it| it.rgba());
                    // Smoke moves when its machine's frame does, which leaves other frames unchanged.
                    let tick = tick - tick % TICKS_A_MACHINE_FRAME;
                    for (age, luck) in in_the_air(tick, PUFF_TICKS, seed) {
                        let sway = (luck - 0.5) * 0.35 + 0.3 * age;
                        let centre = vent + Point::new(sway, -1.0) * (age * height);
                        let radius = 1.6 + height * (0.025 + age * (0.12 + 0.09 * luck));
                        let opacity = 245.0 * (1.0 - age * age) * self.vigour;
                        puff::paint(frame, centre, radius, with_alpha(colour, opacity as u8));
                    }
                }
                PlumeKind::Sparks => {
                    let colour = plume.colour.map_or(SPARK, |it| it.rgba());
                    for (age, luck) in in_the_air(tick & !1, SPARK_TICKS, seed) {
                        let lift = (0.5 + 0.5 * (luck * 7.0).fract()) * self.vigour;
                        let arc = Point::new((luck - 0.5) * 1.6, lift * (2.25 * age - 3.0));
                        let (x, y) = (vent + arc * (age * height)).cell();
                        frame.cover(x, y, mix(colour, DYING_SPARK, (age * age * 255.0) as u8));
                    }
                }
            }
        }
    }
}

/// The age of each puff or spark, youngest first, and a random number that it keeps. Both run from 0 to 1.
fn in_the_air(tick: u64, interval: u64, seed: u32) -> impl Iterator<Item = (f32, f32)> {
    let tick = tick + u64::from(seed >> 16) + AT_ONCE * interval;
    (0..AT_ONCE).map(move |earlier| {
        let age = (earlier * interval + tick % interval) as f32 / (AT_ONCE * interval) as f32;
        let number = tick / interval - earlier;
        (age, share(hash(number as i32, seed as i32)))
    })
}
