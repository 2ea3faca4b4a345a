//! One step of the world: flight, lifts, belts, sliding and spilling, then falling.

mod lift;
mod plain;
mod spill;

use crate::{
    World,
    chance::{Chance, Purpose},
};

/// Moves that have been decided and not yet made. Kept between steps for its memory.
#[derive(Clone, Default)]
pub(crate) struct Plan {
    spills: Vec<spill::Spill>,
}

/// Steps between two searches for room for waiting grains.
const RETRY_PERIOD: u64 = 4;

impl World {
    /// Advances by one tick.
    pub fn step(&mut self) {
        plain::step(self);
    }

    fn chance(&self, purpose: Purpose) -> Chance {
        Chance::new(self.seed, self.tick, purpose)
    }

    /// Luck that belongs to a place and never changes, so that a pile that stands once stands for good.
    fn lasting_chance(&self, purpose: Purpose) -> Chance {
        Chance::new(self.seed, 0, purpose)
    }

    fn fly_particles(&mut self) {
        let Self {
            particles,
            grid,
            materials,
            layer,
            room,
            ..
        } = self;
        particles.retain_mut(|particle| {
            let flying = particle.fly(grid, materials, layer);
            if !flying {
                room.land(grid, materials, layer, particle.cell(), particle.material);
            }
            flying
        });
        if self.tick.is_multiple_of(RETRY_PERIOD) {
            room.retry(grid, materials, layer);
        }
    }
}
