//! The sun, the moon and the stars.
//!
//! They shine by themselves, so they are painted after the frame is darkened. Until then this keeps
//! which of their texels still show the bare sky.

use std::f32::consts::PI;

use overburden_loader::Picture;
use overburden_sand::Area;

use crate::{
    frame::Frame,
    hour::Hour,
    texel::{Texel, hash, with_alpha},
};

/// How far above the ground's usual level the sun and the moon rise and set, and how high they climb.
const RISES_AT: i32 = 44;
const CLIMBS_TO: i32 = 160;
/// They climb no nearer than this to the top of the window.
const HEADROOM: i32 = 20;
/// The share of the window's width that they cross.
const CROSSES: f32 = 0.8;
/// Each stretch of a row has one chance in so many of a star.
const STRETCH: i32 = 64;
const STAR_ODDS: u32 = 7;
const STARS: [Texel; 3] = [
    [0xff, 0xfd, 0xf2, 255],
    [0xc0, 0xe8, 0xf4, 255],
    [0xf8, 0xe9, 0xa4, 255],
];

struct Gleam {
    cell: (i32, i32),
    /// The colour of the bare sky there.
    sky: Texel,
    colour: Texel,
}

#[derive(Default)]
pub struct Heavens {
    gleams: Vec<Gleam>,
}

/// The sky of one frame.
pub struct Firmament<'a> {
    pub window: Area,
    /// The row at which the ground's usual level seems to lie, as far away as the sky.
    pub level: i32,
    pub hour: Hour,
    /// The picture of whichever of the sun and the moon is up.
    pub luminary: Option<&'a Picture>,
    /// This counts up, and makes the stars twinkle.
    pub beat: i32,
}

impl Firmament<'_> {
    fn place_of(&self, luminary: &Picture) -> Area {
        let across = 0.5 + (self.hour.way - 0.5) * CROSSES;
        let lowest = self.level - RISES_AT;
        let highest = (self.level - CLIMBS_TO).max(self.window.y + HEADROOM);
        let climbed = (self.hour.way * PI).sin().max(0.0).sqrt();
        let (width, side) = (luminary.width() as i32, luminary.height() as i32);
        let x = self.window.x + (across * self.window.width as f32) as i32;
        let y = lowest - (climbed * (lowest - highest).max(0) as f32) as i32;
        Area::new(x - width / 2, y - side / 2, width, side)
    }
}

impl Heavens {
    /// Adds what shines in a row, whose bare sky has the colour `sky`.
    pub fn add_row(&mut self, firmament: &Firmament, y: i32, sky: Texel) {
        let Firmament { window, hour, .. } = *firmament;
        let mut add = |x, colour: Texel, strength: u32| {
            let alpha = (u32::from(colour[3]) * strength / 255) as u8;
            if alpha > 0 {
                let (cell, colour) = ((x, y), with_alpha(colour, alpha));
                self.gleams.push(Gleam { cell, sky, colour });
            }
        };
        for stretch in (0..=window.width / STRETCH).filter(|_| hour.darkness() > 0) {
            let bits = hash(stretch, y - firmament.level);
            if bits.is_multiple_of(STAR_ODDS) {
                let x = window.x + stretch * STRETCH + (bits >> 8) as i32 % STRETCH;
                let is_dimmed = hash(bits as i32, firmament.beat).is_multiple_of(6);
                let brightness = (100 + (bits >> 16) % 156) >> u32::from(is_dimmed);
                let colour =
                    with_alpha(STARS[(bits >> 24) as usize % STARS.len()], hour.darkness());
                add(x, colour, brightness);
            }
        }
        if let Some(picture) = firmament.luminary {
            let place = firmament.place_of(picture);
            // It fades as it sets, in case no hill is there to hide it.
            let strength = (u32::from(hour.fullness()) * 6).min(255);
            for (x, _) in place
                .within(Area::new(window.x, y, window.width, 1))
                .cells()
            {
                let texel = picture.texel((x - place.x) as u32, (y - place.y) as u32);
                add(x, texel, strength);
            }
        }
    }

    /// Forgets all that something has been painted over.
    pub fn drop_hidden(&mut self, frame: &mut Frame) {
        (self.gleams).retain(|it| {
            frame
                .at(it.cell.0, it.cell.1)
                .is_some_and(|at| *at == it.sky)
        });
    }

    pub fn paint(&self, frame: &mut Frame) {
        for gleam in &self.gleams {
            frame.tint(gleam.cell.0, gleam.cell.1, gleam.colour);
        }
    }
}
