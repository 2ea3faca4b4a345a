//! The time of day, which follows from the game's ticks alone.

use overburden_data::Day;
use overburden_rules::play::TICKS_A_SECOND;

use crate::texel::{Texel, mix};

/// How far along its way the sun is when a game starts.
const MORNING: f64 = 0.2;
/// The shares of the sun's way, and of the moon's, that lie in twilight at each end.
const SUN_IN_TWILIGHT: f32 = 0.1;
const MOON_IN_TWILIGHT: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luminary {
    Sun,
    Moon,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hour {
    /// Which of the two is up.
    pub luminary: Luminary,
    /// How far it has come, from 0 as it rises to 1 as it sets.
    pub way: f32,
}

impl Hour {
    pub const MORNING: Self = Self {
        luminary: Luminary::Sun,
        way: MORNING as f32,
    };

    pub fn at(tick: u64, day: &Day) -> Self {
        if day.night <= 0.0 {
            return Self::MORNING;
        }
        let length = f64::from(day.seconds.max(1)) * f64::from(TICKS_A_SECOND);
        let night = f64::from(day.night);
        let sunset = 1.0 - night;
        let since_sunrise = (tick as f64 / length + MORNING * sunset).fract();
        let (luminary, way) = match since_sunrise < sunset {
            true => (Luminary::Sun, since_sunrise / sunset),
            false => (Luminary::Moon, (since_sunrise - sunset) / night),
        };
        Self {
            luminary,
            way: way as f32,
        }
    }

    /// How far it is from twilight to full day or full night, in 255ths.
    pub fn fullness(self) -> u8 {
        let twilight = match self.luminary {
            Luminary::Sun => SUN_IN_TWILIGHT,
            Luminary::Moon => MOON_IN_TWILIGHT,
        };
        (self.way.min(1.0 - self.way) / twilight * 255.0) as u8
    }

    /// How deep the night is, in 255ths.
    pub fn darkness(self) -> u8 {
        match self.luminary {
            Luminary::Sun => 0,
            Luminary::Moon => self.fullness(),
        }
    }

    /// The colour of something now, from its colours at three times.
    pub fn blend(self, [day, twilight, night]: [Texel; 3]) -> Texel {
        let full = match self.luminary {
            Luminary::Sun => day,
            Luminary::Moon => night,
        };
        mix(twilight, full, self.fullness())
    }

    /// The light that falls on the land.
    pub fn light(self, day: &Day) -> Texel {
        self.blend([[255; 4], day.twilight.rgba(), day.moonlight.rgba()])
    }
}
