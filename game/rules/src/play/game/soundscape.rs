//! What the player hears all the time: the mood of the music, and the machines, water and fire near by.

use overburden_data::{Mood, Phase, StructureKind};
use overburden_sand::{Area, Grain, Matter, Point};

use super::Game;

/// Nothing is heard from further than this many cells.
const EARSHOT: i32 = 200;
/// With so many cells of rock overhead, the player is underground.
const ROOF: usize = 32;
/// The roof is felt for this far to each side too, so that a shaft or an overhang does not decide it.
const ROOF_SPREAD: i32 = 48;
/// A material burns if it hurts, and glows at least so much.
const BURNING_GLOW: f32 = 0.5;

/// A sound that goes on for as long as its cause does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambience {
    Hum,
    Water,
    Fire,
}

impl Ambience {
    pub const ALL: [Self; 3] = [Self::Hum, Self::Water, Self::Fire];

    /// The name of its file in the data's `sound` folder.
    pub fn sound(self) -> &'static str {
        match self {
            Self::Hum => "loop_hum",
            Self::Water => "loop_water",
            Self::Fire => "loop_fire",
        }
    }

    /// How many machines or grains right beside the player make it half as loud as it can be.
    fn half_loud(self) -> f32 {
        match self {
            Self::Hum => 1.0,
            Self::Water => 8.0,
            Self::Fire => 20.0,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Soundscape {
    pub mood: Mood,
    /// For each ambience, its sources weighted by their nearness, and the same times their sides.
    sources: [(f32, f32); 3],
}

impl Soundscape {
    /// How loud it is, from 0 to 1, and where, from -1 for left to 1 for right.
    pub fn level(&self, ambience: Ambience) -> (f32, f32) {
        let (weight, side) = self.sources[ambience as usize];
        (
            weight / (weight + ambience.half_loud()),
            side / weight.max(f32::EPSILON),
        )
    }

    /// `offset` is from the player.
    fn add(&mut self, ambience: Ambience, offset: Point) {
        let nearness = (1.0 - offset.length() / EARSHOT as f32).max(0.0).powi(2);
        let (weight, side) = &mut self.sources[ambience as usize];
        *weight += nearness;
        *side += nearness * (2.0 * offset.x / EARSHOT as f32).clamp(-1.0, 1.0);
    }
}

impl Game {
    /// It reads every cell within earshot, so a few times a second is often enough.
    pub fn soundscape(&self) -> Soundscape {
        let (terrain, ear) = (&self.ctx.terrain, self.ctx.player.centre());
        let near = Area::around(ear, 2 * EARSHOT, 2 * EARSHOT).within(terrain.area());
        let mut heard = Soundscape {
            mood: self.mood(),
            ..Soundscape::default()
        };
        for it in self.structures_in(near) {
            use StructureKind::{Drill, Machine, Pump};
            if matches!(it.kind, Machine | Drill | Pump) && self.is_working(it) {
                heard.add(Ambience::Hum, it.area().centre() - ear);
            }
        }

        let sounds: [Option<Ambience>; 256] = std::array::from_fn(|number| {
            let material = terrain.material(Grain(number as u8))?;
            match material.damage > 0 && material.look.glow >= BURNING_GLOW {
                true => Some(Ambience::Fire),
                false => (material.phase == Phase::Liquid).then_some(Ambience::Water),
            }
        });
        let mut row = vec![Grain::AIR; near.width.max(0) as usize];
        for y in near.y..near.bottom() {
            self.world().read_row(near.x, y, &mut row);
            for (x, grain) in (near.x..).zip(&row) {
                match sounds[grain.index()] {
                    // Water that lies still is silent.
                    Some(Ambience::Water) if terrain.matter(x, y + 1) != Matter::Open => {}
                    Some(ambience) => heard.add(ambience, Point::of_cell(x, y) - ear),
                    None => {}
                }
            }
        }
        for particle in self.world().particles() {
            if let Some(ambience) = sounds[particle.material.index()] {
                heard.add(
                    ambience,
                    Point::new(particle.position[0], particle.position[1]) - ear,
                );
            }
        }
        heard
    }

    fn mood(&self) -> Mood {
        let (x, y) = self.ctx.player.centre().cell();
        let has_roof = |aside: &i32| {
            let mut rock = (0..y)
                .rev()
                .filter_map(|y| self.ctx.terrain.solid_at((x + aside, y)));
            rock.nth(ROOF).is_some()
        };
        match [-ROOF_SPREAD, 0, ROOF_SPREAD]
            .into_iter()
            .filter(has_roof)
            .count()
        {
            _ if self.entities.creatures.is_any_attacking(self.data()) => Mood::Danger,
            2.. => Mood::Depths,
            _ => Mood::Surface,
        }
    }
}
