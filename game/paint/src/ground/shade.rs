//! The colour of each cell of a chunk.
//!
//! A colour follows from the cell's place, the cells less than a chunk away, the horizon, the strata
//! and, if the chunk is animated, the animation step. Any other input would make the cache go stale.

use overburden_data::Phase;

use super::{CHUNK, Style};
use crate::{
    horizon::{Column, TURF_DEPTH},
    palette::{AIR, BILLOWS, GAP_BETWEEN_LUMPS, SPECKS, Swatch},
    texel::{BACKS, Texel, hash, mix, scaled, with_alpha},
};

/// A chunk and the eight round it.
pub const SPAN: usize = 3 * CHUNK;
pub type Surroundings = [[u8; SPAN]; SPAN];

/// The neighbours that tell how buried a cell is. Light comes from above, so most are above it.
const PROBES: [(isize, isize); 12] = [
    (0, -3),
    (-2, -2),
    (2, -2),
    (-3, 0),
    (3, 0),
    (0, 3),
    (0, -7),
    (-4, -5),
    (4, -5),
    (-7, 0),
    (7, 1),
    (0, 6),
];
/// Where an empty cell looks for gas, and how much of it shows from there, in percent. Gas rises, so
/// its tail hangs below it.
const WISP: [(isize, isize, u32); 9] = [
    (0, -1, 80),
    (0, -2, 60),
    (0, -3, 40),
    (0, -4, 20),
    (0, 1, 30),
    (-1, -1, 35),
    (1, -1, 35),
    (-1, -2, 25),
    (1, -2, 25),
];
const FLOWERS: [Texel; 3] = [
    [0xf6, 0xe7, 0xc8, 255],
    [0xf2, 0xc1, 0x4e, 255],
    [0xe2, 0x6d, 0x5c, 255],
];
const TALLEST_BLADE: i32 = 4;
const LONGEST_SPIKE: isize = 5;
/// How much of its glint the edge of an ore has, in 255ths.
const RIM: u8 = 150;
/// The rock between a vein's lumps, which the loose ore does not have.
const VEIN_ROCK: Texel = [0x55, 0x50, 0x5e, 255];

pub struct Shader<'a> {
    style: &'a Style<'a>,
    cells: &'a Surroundings,
    /// 1 for each cell that is solid or a powder.
    firm: &'a Surroundings,
    corner: (i32, i32),
    columns: [Column; CHUNK],
    /// Above this row, air has neither grass in it nor a wall behind it.
    bare_above: i32,
    /// Whether any gas is near enough to show in this chunk.
    has_gas: bool,
    /// Whether any brambles are near enough for their spikes to show in it.
    has_spikes: bool,
    /// Whether any colour so far has depended on the animation step.
    pub animated: bool,
}

/// A cell of the chunk: where it is in the surroundings and in the world.
#[derive(Clone, Copy)]
struct ShadedCell {
    column: usize,
    row: usize,
    x: i32,
    y: i32,
    /// How many of its probes are in something firm.
    buried: i32,
}

impl ShadedCell {
    #[inline]
    fn beside(self, grid: &Surroundings, dx: isize, dy: isize) -> u8 {
        grid[self.row.wrapping_add_signed(dy)][self.column.wrapping_add_signed(dx)]
    }
}

impl<'a> Shader<'a> {
    pub fn new(
        style: &'a Style,
        cells: &'a Surroundings,
        firm: &'a Surroundings,
        corner: (i32, i32),
    ) -> Self {
        let columns: [Column; CHUNK] =
            std::array::from_fn(|x| style.horizon.column(corner.0 + x as i32));
        let highest = columns.iter().fold(i32::MAX, |row, it| {
            row.min(it.platform.or(it.turf).unwrap_or(row)).min(it.wall)
        });
        let near = CHUNK - LONGEST_SPIKE as usize..2 * CHUNK + LONGEST_SPIKE as usize;
        let (mut has_gas, mut has_spikes) = (false, false);
        for row in &cells[near.clone()] {
            for &cell in &row[near.clone()] {
                has_gas |= style.palette.is_gas[usize::from(cell)];
                has_spikes |= style.palette.bristles[usize::from(cell)];
            }
        }
        Self {
            has_gas,
            has_spikes,
            style,
            cells,
            firm,
            corner,
            columns,
            bare_above: highest - TALLEST_BLADE,
            animated: false,
        }
    }

    pub fn row(&mut self, row: usize) -> [Texel; CHUNK] {
        let row = CHUNK + row % CHUNK;
        let y = self.corner.1 + (row - CHUNK) as i32;
        if y < self.bare_above
            && !self.has_gas
            && !self.has_spikes
            && self.cells[row][CHUNK..2 * CHUNK] == [AIR; CHUNK]
        {
            return [[0; 4]; CHUNK];
        }
        let mut buried = [0; CHUNK];
        for (dx, dy) in PROBES {
            let probed = &self.firm[row.wrapping_add_signed(dy)][CHUNK.wrapping_add_signed(dx)..];
            for (buried, firm) in buried.iter_mut().zip(probed) {
                *buried += firm;
            }
        }
        let mut texels = [[0; 4]; CHUNK];
        for at in 0..CHUNK {
            let spot = ShadedCell {
                column: CHUNK + at,
                row,
                x: self.corner.0 + at as i32,
                y,
                buried: buried[at].into(),
            };
            let swatch = self.style.palette.swatch(spot.beside(self.cells, 0, 0));
            let column = self.columns[at];
            texels[at] = match swatch.phase {
                None => {
                    let back = self.spike(spot).or_else(|| self.blade(spot, column));
                    let back = back.unwrap_or_else(|| self.wall(spot, column));
                    self.wisp(spot).map_or(back, |wisp| through(wisp, back))
                }
                Some(Phase::Gas) if swatch.glow > 0.0 => {
                    through(self.flame(spot, swatch), self.wall(spot, column))
                }
                Some(Phase::Powder | Phase::Liquid) if swatch.glow > 0.0 => {
                    self.smoulder(spot, swatch)
                }
                Some(Phase::Solid | Phase::Powder) => self.grain(spot, swatch, column),
                Some(Phase::Liquid) => through(self.liquid(spot, swatch), self.wall(spot, column)),
                Some(Phase::Gas) => through(self.gas(spot, swatch), self.wall(spot, column)),
            };
        }
        texels
    }

    #[inline]
    fn step(&mut self) -> i32 {
        self.animated = true;
        self.style.step
    }

    #[inline]
    fn grain(&mut self, spot: ShadedCell, swatch: &Swatch, column: Column) -> Texel {
        let ShadedCell { x, y, buried, .. } = spot;
        let open = |dx, dy| 1 - i32::from(spot.beside(self.firm, dx, dy));
        let edge =
            5 * open(0, -1) + 2 * open(0, -2) + 2 * open(-1, 0) - 2 * open(1, 0) - 4 * open(0, 1);
        let other = |dy| i32::from(spot.beside(self.cells, 0, dy) != spot.beside(self.cells, 0, 0));
        let seam = other(-1) * (1 - open(0, -1)) - 3 * other(1) * (1 - open(0, 1));
        let speck = SPECKS.at(x, y);
        let relief = swatch.relief.at(x, y);
        let mut tone = relief + ((speck * swatch.noise + 128) >> 8) + edge + seam;
        tone += (13 - buried).min(6) / 2 - 1;

        let depth = column.turf_for(y).map_or(-1, |turf| y - turf);
        if let Some(grass) = swatch
            .grass
            .as_ref()
            .filter(|_| (0..TURF_DEPTH).contains(&depth))
        {
            let thickness = 3 + (hash(x >> 1, 1) & 1) as i32 + i32::from(hash(x, 2) & 3 == 0);
            if depth < thickness {
                return grass.at(5 - 3 * depth + speck / 40);
            }
            tone -= (6 - 3 * (depth - thickness)).max(0);
        }

        let colour = swatch.ramp.at(tone);
        let is_rim = open(0, -1) + open(-1, 0) + open(1, 0) + open(0, 1) > 0;
        match swatch.glint {
            _ if swatch.bristles => colour,
            // Ore has a bright rim, so that even coal stands out from the wall of a cave.
            Some(glint) if is_rim => mix(colour, glint, RIM),
            _ if swatch.is_vein && relief <= GAP_BETWEEN_LUMPS => mix(colour, VEIN_ROCK, 200),
            Some(glint) if speck > 56 && relief >= 0 => {
                const TWINKLE: [u8; 4] = [170, 255, 255, 170];
                let moment = (self.step() as u32).wrapping_add(hash(y, x)) % 32;
                mix(colour, glint, *TWINKLE.get(moment as usize).unwrap_or(&80))
            }
            _ => colour,
        }
    }

    /// Grass and flowers stand in the air above untouched turf.
    #[inline]
    fn blade(&self, spot: ShadedCell, column: Column) -> Option<Texel> {
        let height = column.turf_for(spot.y)? - spot.y;
        if !(1..=TALLEST_BLADE).contains(&height) {
            return None;
        }
        let root = spot.beside(self.cells, 0, height as isize);
        let grass = self.style.palette.swatch(root).grass.as_ref()?;
        let bits = hash(spot.x, 3);
        let flowering = bits.is_multiple_of(29);
        let lush = i32::from(BILLOWS.at(spot.x, 0) > 0);
        let tall = if flowering {
            TALLEST_BLADE
        } else {
            (bits >> 8) as i32 % 4 - 1 + lush
        };
        if flowering && height == tall {
            return Some(FLOWERS[(bits >> 16) as usize % FLOWERS.len()]);
        }
        (height <= tall).then(|| grass.at(height + (bits >> 20) as i32 % 5 - 1))
    }

    /// Spikes stand out from brambles on every side. Each is three cells wide at its root.
    #[inline]
    fn spike(&self, spot: ShadedCell) -> Option<Texel> {
        if !self.has_spikes {
            return None;
        }
        let ways = [(0, 1), (0, -1), (1, 0), (-1, 0)];
        ways.into_iter().find_map(|(dx, dy)| {
            let cell = |away: isize| spot.beside(self.cells, dx * away, dy * away);
            let away = (1..=LONGEST_SPIKE).find(|&away| cell(away) != AIR)?;
            let swatch = Some(self.style.palette.swatch(cell(away))).filter(|it| it.bristles)?;
            let along = if dx == 0 { spot.x } else { spot.y };
            let longest = LONGEST_SPIKE - (hash(along >> 2, 4) % 3) as isize;
            let length = [longest / 2, longest, longest / 3, 0][(along & 3) as usize];
            let tip = swatch.glint.unwrap_or(swatch.ramp.at(14));
            (away <= length).then(|| mix(swatch.ramp.at(2), tip, (away * 255 / longest) as u8))
        })
    }

    /// The back wall, shadowed near what stands before it; clear where the sky shows.
    #[inline]
    fn wall(&self, spot: ShadedCell, column: Column) -> Texel {
        let Some(plain) = self.style.wall.filter(|_| spot.y >= column.wall) else {
            return [0; 4];
        };
        // Where the wall ends sideways, under an overhang, its edge is ragged.
        let ragged = (6 + BILLOWS.at(0, spot.y) / 12).clamp(4, CHUNK as i32);
        let ends = |dx| {
            let beside = self.style.horizon.column(spot.x + dx).wall;
            spot.y < beside && beside - column.wall > 2 * CHUNK as i32
        };
        if ends(ragged) || ends(-ragged) {
            return [0; 4];
        }
        let rock = self.style.strata.rock_at(spot.x, spot.y);
        let own = self.style.palette.swatch(rock).wall.as_ref();
        let row = own.unwrap_or(plain).row(spot.y);
        let texel = row[spot.x.rem_euclid(row.len() as i32) as usize];
        with_alpha(scaled(texel, 190 - 8 * spot.buried as u32), BACKS)
    }

    fn liquid(&mut self, spot: ShadedCell, swatch: &Swatch) -> Texel {
        let ShadedCell { x, y, .. } = spot;
        let step = self.step();
        let air_above = (1..CHUNK as isize).find(|&up| spot.beside(self.cells, 0, -up) == AIR);
        let depth = air_above.map_or(CHUNK as i32, |up| up as i32);
        let ripple = BILLOWS.at(x + step, y * 4) + BILLOWS.at(x - step + 97, y * 4 + 50);
        let colour = swatch
            .ramp
            .at(3 - depth / 2 + 2 * i32::from(ripple > 40) - i32::from(ripple < -30));
        if depth > 1 {
            return with_alpha(colour, swatch.opacity);
        }
        let sheen = swatch.glint.unwrap_or(swatch.ramp.at(9));
        let surface = mix(colour, sheen, if ripple > 10 { 240 } else { 130 });
        with_alpha(surface, swatch.opacity.saturating_add(40))
    }

    /// Gas shows a little beyond its own cells, so that single grains make tongues and puffs.
    #[inline]
    fn wisp(&mut self, spot: ShadedCell) -> Option<Texel> {
        if !self.has_gas {
            return None;
        }
        let near = WISP.map(|(dx, dy, share)| {
            (
                self.style.palette.swatch(spot.beside(self.cells, dx, dy)),
                share,
            )
        });
        let gases = near
            .iter()
            .filter(|(swatch, _)| swatch.phase == Some(Phase::Gas));
        let swatch = gases.clone().next()?.0;
        let share = gases.map(|(_, share)| share).sum::<u32>().min(100);
        let flicker = SPECKS.at(spot.x, spot.y + 3 * self.step()) / 60;
        let colour = match swatch.glint.filter(|_| swatch.glow > 0.0) {
            Some(glint) => mix(
                swatch.ramp.at(flicker),
                glint,
                share.saturating_sub(55) as u8 * 3,
            ),
            None => swatch.ramp.at(flicker),
        };
        Some(with_alpha(
            colour,
            (u32::from(swatch.opacity) * share / 100) as u8,
        ))
    }

    /// A gas that shines is hottest where it has most of its own kind round it.
    fn flame(&mut self, spot: ShadedCell, swatch: &Swatch) -> Texel {
        let own = spot.beside(self.cells, 0, 0);
        let near = (-2..=2).flat_map(|dy| (-1..=1).map(move |dx| (dx, dy)));
        let heat = near
            .filter(|&(dx, dy)| spot.beside(self.cells, dx, dy) == own)
            .count() as i32;
        let flicker = SPECKS.at(spot.x, spot.y + 3 * self.step()) / 40;
        let colour = match heat + flicker {
            heat @ ..5 => swatch.ramp.at(heat - 4),
            heat => mix(
                swatch.ramp.at(1),
                swatch.glint.unwrap_or(swatch.ramp.at(12)),
                ((heat - 4) * 24).min(255) as u8,
            ),
        };
        with_alpha(colour, swatch.opacity)
    }

    /// Embers and lava have bright patches that come and go.
    fn smoulder(&mut self, spot: ShadedCell, swatch: &Swatch) -> Texel {
        let (ShadedCell { x, y, .. }, step) = (spot, self.step());
        let heat = BILLOWS.at(x * 2 + step, y * 3) + SPECKS.at(x + 7 * step, y) * swatch.noise / 12;
        let colour = swatch.ramp.at((heat / 14).min(1));
        mix(
            colour,
            swatch.glint.unwrap_or(colour),
            (heat * 2).clamp(0, 255) as u8,
        )
    }

    fn gas(&mut self, spot: ShadedCell, swatch: &Swatch) -> Texel {
        let drift = self.step() / 2;
        let billow = BILLOWS.at(spot.x + drift, spot.y) + BILLOWS.at(spot.x + 80, spot.y + drift);
        let opacity = i32::from(swatch.opacity) * (8 + billow / 20) / 8;
        with_alpha(swatch.ramp.at(billow / 30), opacity.clamp(0, 255) as u8)
    }
}

/// Blends a fluid over the back wall, if there is a wall.
#[inline]
fn through(fluid: Texel, wall: Texel) -> Texel {
    if wall[3] == 0 {
        with_alpha(fluid, fluid[3].min(BACKS))
    } else {
        mix(wall, fluid, fluid[3])
    }
}
