//! Reading the world: for painters, for bodies that move through it, and for counting.

use super::World;
use crate::{
    Area, BLOCK, Block, BlockKind, Facing, Grain, MAX_SPEED, Particle,
    cell::Cell,
    grid::{LANES, Span, lane_of, row_of, strip_of, x_of, y_of},
    lanes::{Lanes, Portable},
    structure::FixedSpeed,
};

/// What a body meets in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matter {
    /// Air, gas, falling powder, a barrier, the inside of a lift, or the cleared part of a ghost.
    Open,
    Liquid,
    /// Powder at rest.
    Powder,
    /// A solid, a built belt or wall, or the outside of the world.
    Hard,
}

/// How a structure moves a body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Conveyance {
    /// Sideways, in cells a step, negative to the left.
    Belt { velocity: f32 },
    /// Up at `speed` cells a step, to be thrown out at the top.
    Lift { speed: f32, throws: Facing },
}

impl World {
    /// The material of a cell. Belts, walls and the outside of the world read as air.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Grain {
        self.materials.id(self.grid.get(x, y))
    }

    /// Fills `out` with the materials of row `y` from column `x` on, as [`Self::get`] would.
    pub fn read_row(&self, x: i32, y: i32, out: &mut [Grain]) {
        out.fill(Grain::AIR);
        let length = i32::try_from(out.len()).unwrap_or(i32::MAX);
        let inside = self.bounds().within(Area::new(x, y, length, 1));
        let mut column = inside.x;
        while !inside.is_empty() && column < inside.right() {
            let count = (LANES - lane_of(column)).min((inside.right() - column) as usize);
            let bytes = &self.grid.span(column, y).0[lane_of(column)..][..count];
            for (id, &byte) in out[(column - x) as usize..].iter_mut().zip(bytes) {
                *id = self.materials.id(Cell(byte));
            }
            column += count as i32;
        }
    }

    pub fn particles(&self) -> &[Particle] {
        &self.particles
    }

    /// The cell in which a grain that is [thrown](Self::throw) would land, if nothing else moved.
    pub fn landing(&self, x: i32, y: i32, velocity: [f32; 2]) -> (i32, i32) {
        let (x, y) = self.nearest_inside(x, y);
        let mut grain = Particle::new(x, y, Grain::AIR, velocity);
        loop {
            let flight = grain.accelerate();
            if !grain.fly(flight, &self.grid, &self.materials, &self.layer) {
                return grain.cell();
            }
        }
    }

    /// The grains of each material, by [`Grain::index`]: in cells, in flight and waiting for
    /// room. Air counts as 0. This reads every cell.
    pub fn counts(&self) -> Vec<u64> {
        let by_byte = self.grid.histogram();
        let mut counts = vec![0; self.materials.count()];
        for (byte, count) in (0..=u8::MAX).zip(by_byte) {
            counts[self.materials.id(Cell(byte)).index()] += count;
        }
        let flying = self.particles.iter().map(|particle| &particle.material);
        let waiting = self
            .overflow
            .waiting
            .iter()
            .flat_map(|waiting| &waiting.grains);
        flying.chain(waiting).for_each(|id| counts[id.index()] += 1);
        counts[Grain::AIR.index()] = 0;
        counts
    }

    #[inline]
    pub fn matter(&self, x: i32, y: i32) -> Matter {
        let cell = self.grid.get(x, y);
        if self.materials.is_resting_powder(cell) {
            Matter::Powder
        } else if self.materials.is_liquid(cell) {
            Matter::Liquid
        } else if cell.is_solid()
            || cell == Cell::CLOSED && !self.layer.is_ghost(Block::of_cell(x, y))
        {
            Matter::Hard
        } else {
            Matter::Open
        }
    }

    /// Whether no cell of a rectangle is [hard](Matter::Hard).
    pub fn has_room(&self, area: Area) -> bool {
        let mut cells = area.cells();
        self.is_all_air(area) || cells.all(|(x, y)| self.matter(x, y) != Matter::Hard)
    }

    fn is_all_air(&self, area: Area) -> bool {
        if area.within(self.bounds()) != area {
            return false;
        }
        let (air, mut x) = (self.materials.air.0, area.x);
        while x < area.right() {
            let count = (LANES - lane_of(x)).min((area.right() - x) as usize);
            let lanes = (((1_u64 << count) - 1) << lane_of(x)) as u32;
            let rows = &self.grid.strip(strip_of(x))[row_of(area.y)..row_of(area.bottom())];
            let mut filled = [0; LANES];
            for row in rows {
                (0..LANES).for_each(|lane| filled[lane] |= row.0[lane] ^ air);
            }
            if Portable::load(&Span(filled))
                .equals(Portable::splat(0))
                .bits()
                & lanes
                != lanes
            {
                return false;
            }
            x += count as i32;
        }
        true
    }

    /// The loose materials that a rectangle has, in the order in which they are met from its top left.
    pub fn loose_in(&self, area: Area) -> Vec<Grain> {
        let mut found = Vec::new();
        if !self.is_all_air(area) {
            for cell in area
                .within(self.bounds())
                .cells()
                .map(|(x, y)| self.grid.at(x, y))
            {
                let id = self.materials.id(cell);
                if id != Grain::AIR && !cell.is_solid() && !found.contains(&id) {
                    found.push(id);
                }
            }
        }
        found
    }

    /// Whether a built wall, which is what a machine is here, touches a rectangle.
    pub fn has_wall_in(&self, area: Area) -> bool {
        Block::over(area).any(|block| self.layer.built(block) == Some(BlockKind::Wall))
    }

    /// The velocity of the belt that a body lies on, if a step can do nothing to it but carry it
    /// along: the belt goes on alike under it and on both sides, with only air above.
    pub fn clear_ride(&self, body: Area) -> Option<f32> {
        let reach = MAX_SPEED as i32 + 1;
        let way = Area::new(body.x - reach, body.y, body.width + 2 * reach, body.height);
        let (first, last) = (
            Block::of_cell(way.x, way.bottom()),
            Block::of_cell(way.right() - 1, way.bottom()),
        );
        let belt @ BlockKind::Belt { towards, speed } = self.layer.built(first)? else {
            return None;
        };
        let is_clear = way.bottom() == first.area().y
            && (first.x + 1..=last.x)
                .all(|x| self.layer.built(Block::new(x, first.y)) == Some(belt))
            && self.is_all_air(way);
        is_clear.then(|| towards.factor() * FixedSpeed::new(speed).speed())
    }

    /// The first row from this cell downwards that is not powder at rest.
    pub fn floor_under(&self, x: i32, y: i32) -> i32 {
        let is_floor = |&y: &i32| !self.materials.is_resting_powder(self.grid.get(x, y));
        (y..).find(is_floor).unwrap_or(y)
    }

    /// Calls `each` with rectangles that cover every cell that the last step changed. They may
    /// overlap, and cover more than that.
    pub fn for_each_change(&self, mut each: impl FnMut(Area)) {
        self.grid
            .wake
            .for_each_lapsing(BLOCK as usize, |strip, row| {
                each(Area::new(x_of(strip), y_of(row), LANES as i32, BLOCK));
            });
        self.tuned.stirred_shafts.iter().copied().for_each(each);
    }

    /// What moves a body: the lift that its middle column is in, or else the belt that it stands
    /// on, directly or on top of a pile.
    pub fn conveyance(&self, body: Area) -> Option<Conveyance> {
        let body = body.within(self.bounds());
        if body.is_empty() {
            return None;
        }
        let middle = body.x + body.width / 2;
        let mut rows = (body.y..body.bottom()).rev();
        if let Some(y) = rows.find(|&y| self.grid.at(middle, y).is_held()) {
            return self.lift_through(Block::of_cell(middle, y));
        }
        let mut columns = [middle].into_iter().chain(body.x..body.right());
        columns.find_map(|x| self.belt_under(x, body.bottom()))
    }

    fn lift_through(&self, block: Block) -> Option<Conveyance> {
        let lift = |y| match self.layer.built(Block::new(block.x, y)) {
            Some(BlockKind::Lift { throws, speed }) => Some((y, throws, FixedSpeed::new(speed))),
            _ => None,
        };
        let (top, throws, _) = (0..=block.y).rev().map_while(lift).last()?;
        let speed = (top..).map_while(lift).map(|(_, _, speed)| speed).min()?;
        Some(Conveyance::Lift {
            speed: speed.speed(),
            throws,
        })
    }

    fn belt_under(&self, x: i32, y: i32) -> Option<Conveyance> {
        match self
            .layer
            .built(Block::of_cell(x, self.floor_under(x, y)))?
        {
            BlockKind::Belt { towards, speed } => Some(Conveyance::Belt {
                velocity: towards.factor() * FixedSpeed::new(speed).speed(),
            }),
            _ => None,
        }
    }
}
