//! The shape of one cavern: a floor that can be walked from end to end, under a lumpy vault.

use overburden_data::Caves;
use overburden_loader::Between;
use overburden_sand::{Area, Facing, Grain};
use rand::Rng;
use rand_pcg::Pcg32;

use super::{
    land::{Land, run},
    site::{Feature, Site},
    tunnel::{Door, HEADROOM},
};
use crate::scene::wave::{Wave, ease};

/// The dry, bare floor between a door and a lake or a lode.
const SHORE: i32 = 28;
const WALL: i32 = 8;
const SMALLEST: (i32, i32) = (56, 30);
/// The player steps over a stalagmite of this height.
const STALAGMITE: i32 = 5;

pub struct Cavern<'a> {
    pub caves: &'a Caves,
    pub site: Option<Site<'a>>,
    /// Holds all that is carved.
    pub area: Area,
    /// The first row of rock in each column.
    floor: Vec<i32>,
}

impl<'a> Cavern<'a> {
    /// Plans one whose floor has its middle at a cell. A `fit` below 1 shrinks it, for want of room.
    pub fn plan(
        caves: &'a Caves,
        feature: Option<Feature<'a>>,
        (x, y): (i32, i32),
        fit: f32,
        rng: &mut Pcg32,
    ) -> Self {
        // Most are small and a few are great, and a wide one tends to be high.
        let [size, shape] = [(); 2].map(|()| rng.r#gen::<f32>());
        let sized = |Between { min, max }, part: f32| {
            let length = min as f32 + max.saturating_sub(min) as f32 * part;
            (length * (2.0 * fit).min(1.0)) as i32
        };
        let span = feature.map_or(0, |it| it.span(fit, rng));
        let width = sized(caves.width, size * size).max(SMALLEST.0);
        let width = width.max(span + 2 * SHORE);
        let height = sized(caves.height, size * (size + shape) / 2.0);
        let height = height.clamp(SMALLEST.1, width * 3 / 5);

        let left = x - width / 2;
        let unevenness = if feature.is_some() { 0.3 } else { 1.0 };
        let tilt = unevenness * rng.gen_range(-0.25_f32..0.25);
        let mounds = Wave::new(70.0, rng);
        let relief = unevenness * (height as f32 / 5.0).min(24.0);
        let row = |at: i32| y + (tilt * (at - x) as f32 + relief * mounds.at(at)) as i32;
        let mut floor = Vec::from_iter((left..left + width).map(row));
        let site = feature.map(|feature| {
            let from = rng.gen_range(SHORE..=width - span - SHORE);
            let ground = &mut floor[from as usize..][..span as usize];
            Site::shape(feature, left + from, ground, rng)
        });
        let top = floor
            .iter()
            .fold(y - height, |top, row| top.min(row - HEADROOM));
        let bottom = floor.iter().fold(y, |bottom, &row| bottom.max(row));
        Self {
            caves,
            site,
            area: Area::new(left, top, width, bottom - top),
            floor,
        }
    }

    /// Holds the cavern, its lake or lode, and the rock round them that is its own.
    pub fn walls(&self) -> Area {
        let site = self.site.as_ref().map_or(self.area, |it| it.area);
        self.area.union(site).grown(WALL)
    }

    pub fn door(&self, side: Facing) -> Door {
        let along = match side {
            Facing::Left => 0,
            Facing::Right => self.area.width - 1,
        };
        Door {
            x: self.area.x + along,
            y: self.floor[along as usize],
            side,
        }
    }

    pub fn carve(&self, land: &mut Land, rng: &mut Pcg32) {
        let Area { x: left, width, .. } = self.area;
        let (stalactites, stalagmites) = self.dripstone(rng);
        let [vaults, crags, lean, ledges] =
            [width as f32 / 4.0, 13.0, 46.0, 11.0].map(|length| Wave::new(length, rng));
        let doors = [Facing::Left, Facing::Right].map(|side| self.door(side).y as f32);
        let roof = |along: i32| {
            let part = along as f32 / (width - 1) as f32;
            let lintel = doors[0] + (doors[1] - doors[0]) * part - HEADROOM as f32;
            let dome = (4.0 * part * (1.0 - part)).max(0.0).sqrt();
            let dome = dome * ease(part.min(1.0 - part) * 7.0);
            let rise = dome * (0.76 + 0.36 * vaults.at(along) + 0.06 * crags.at(along));
            (lintel - (lintel - self.area.y as f32) * rise.min(1.0)) as i32
        };
        let roofs = Vec::from_iter((0..width).map(roof));
        // Each row of the vault is pushed sideways, which gives its walls overhangs and ledges.
        let sway = (width as f32 / 10.0).min(26.0);
        let push = |y: i32| (sway * (lean.at(y) + 0.4 * ledges.at(y))) as i32;
        let pushes = Vec::from_iter((self.area.y..self.area.bottom()).map(push));

        for (along, &floor) in (0..).zip(&self.floor) {
            let x = left + along;
            // A lake's bed is no place to stand, so the headroom is over its banks.
            let lintel = floor.min(doors[0].max(doors[1]) as i32) - HEADROOM;
            let bottom = floor - stalagmites[along as usize];
            land.fill(run(x, lintel.max(self.area.y)..bottom), Grain::AIR);
            let hanging = stalactites[along as usize];
            for (above, push) in (self.area.y..lintel - hanging).zip(&pushes) {
                let roof = usize::try_from(along + push)
                    .ok()
                    .and_then(|it| roofs.get(it));
                if roof.is_some_and(|&roof| above >= roof) {
                    land.column_mut(x)[(above + hanging) as usize] = Grain::AIR;
                }
            }
        }
    }

    /// For each column, how far a stalactite hangs down, and how far a stalagmite stands up.
    fn dripstone(&self, rng: &mut Pcg32) -> (Vec<i32>, Vec<i32>) {
        let Area { x, width, .. } = self.area;
        let (mut hanging, mut standing) = (vec![0; width as usize], vec![0; width as usize]);
        for _ in 0..(width as f32 * self.caves.stalactites / 12.0) as i32 {
            let middle = rng.gen_range(12..width - 12);
            let size = rng.r#gen::<f32>();
            let length = 5 + (size * size * (self.area.height as f32 * 0.3).min(36.0)) as i32;
            let half = 2 + length / 6;
            let is_bare = |it: &Site| !(it.area.x - 8..it.area.right() + 8).contains(&(x + middle));
            let stands = size > 0.7 && self.site.as_ref().is_none_or(is_bare);
            for aside in -half..=half {
                let (along, left) = ((middle + aside) as usize, half + 1 - aside.abs());
                hanging[along] = hanging[along].max(length * left * left / (half + 1).pow(2));
                if stands {
                    standing[along] = standing[along].max(STALAGMITE - 2 * aside.abs());
                }
            }
        }
        (hanging, standing)
    }
}
