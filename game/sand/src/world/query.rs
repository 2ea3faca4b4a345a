//! Reading the world: for painters, for bodies that move through it, and for counting.

use super::World;
use crate::{
    Area, BLOCK, Block, Facing, MaterialId, Particle, Structure,
    cell::Cell,
    grid::{LANES, lane_of},
    structure::Pace,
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
    /// Up at `speed` cells a step, to be thrown out once above the row `top`.
    Lift {
        speed: f32,
        throws: Facing,
        top: i32,
    },
}

impl World {
    /// The material of a cell. Belts, walls and the outside of the world read as air.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> MaterialId {
        self.materials.id(self.grid.get(x, y))
    }

    /// Fills `out` with the materials of row `y` from column `x` on, as [`Self::get`] would.
    pub fn read_row(&self, x: i32, y: i32, out: &mut [MaterialId]) {
        out.fill(MaterialId::AIR);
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
        let mut grain = Particle::new(x, y, MaterialId::AIR, velocity);
        while grain.fly(&self.grid, &self.materials, &self.layer) {}
        grain.cell()
    }

    /// The grains of each material, by [`MaterialId::index`]: in cells, in flight and waiting for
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
        counts[MaterialId::AIR.index()] = 0;
        counts
    }

    #[inline]
    pub fn matter(&self, x: i32, y: i32) -> Matter {
        let cell = self.grid.get(x, y);
        if cell.is_resting_powder() {
            Matter::Powder
        } else if self.materials.is_liquid(cell) {
            Matter::Liquid
        } else if cell.is_solid() || cell == Cell::CLOSED && !self.layer.is_ghost(Block::at(x, y)) {
            Matter::Hard
        } else {
            Matter::Open
        }
    }

    /// Whether a cell stops a body: it is hard, or powder at rest.
    #[inline]
    pub fn blocks(&self, x: i32, y: i32) -> bool {
        matches!(self.matter(x, y), Matter::Hard | Matter::Powder)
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
            return self.lift_through(Block::at(middle, y));
        }
        let mut columns = [middle].into_iter().chain(body.x..body.right());
        columns.find_map(|x| self.belt_under(x, body.bottom()))
    }

    fn lift_through(&self, block: Block) -> Option<Conveyance> {
        let lift = |y| match self.layer.built(Block::new(block.x, y)) {
            Some(Structure::Lift { throws, speed }) => Some((y, throws, Pace::new(speed))),
            _ => None,
        };
        let (top, throws, _) = (0..=block.y).rev().map_while(lift).last()?;
        let pace = (top..).map_while(lift).map(|(_, _, pace)| pace).min()?;
        Some(Conveyance::Lift {
            speed: pace.speed(),
            throws,
            top: top * BLOCK,
        })
    }

    fn belt_under(&self, x: i32, y: i32) -> Option<Conveyance> {
        let floor = (y..self.height()).find(|&y| !self.grid.at(x, y).is_resting_powder())?;
        match self.layer.built(Block::at(x, floor))? {
            Structure::Belt { towards, speed } => Some(Conveyance::Belt {
                velocity: towards.sign() as f32 * Pace::new(speed).speed(),
            }),
            _ => None,
        }
    }
}
