//! One step of the world: flight, lifts, belts, sliding and spilling, falling, then reactions.
//!
//! `plain` states the rules, and is what to read first. `tuned` is what runs, and tests hold it
//! equal to `plain` cell for cell. Rules that touch few cells are written once, for both.

mod lift;
#[cfg(test)]
pub(crate) mod plain;
mod react;
mod spill;
mod tuned;

pub(crate) use tuned::Tuned;

use crate::{
    Facing, Particle, World,
    random::{CellRandom, Purpose},
};

/// For each speed, how many cells a grain falls through air in a step.
const REACH: [usize; 4] = [0, 1, 2, 4];
/// For each speed, the odds in 64 of reaching the next in a step. Zeros pad it to a vector's size.
const ACCELERATION: [u8; 16] = [64, 16, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
/// Steps between two searches for room for waiting grains.
const RETRY_PERIOD: u64 = 4;

impl World {
    /// Advances by one tick.
    pub fn step(&mut self) {
        tuned::step(self);
        self.tick = self.tick.wrapping_add(1);
    }

    /// Finds which reactions can happen, which the first step would otherwise have to do.
    pub(super) fn prepare_reactions(&mut self) {
        tuned::react::prepare(self);
    }

    fn random(&self, purpose: Purpose) -> CellRandom {
        CellRandom::new(self.seed, self.tick, purpose)
    }

    /// Random numbers that belong to a place and never change, so that a stable pile stays stable.
    fn fixed_random(&self, purpose: Purpose) -> CellRandom {
        CellRandom::new(self.seed, 0, purpose)
    }

    /// The order in which sideways moves are made. It is drawn each step, so that nothing leans.
    fn sides(&self) -> [Facing; 2] {
        let first = if self.random(Purpose::Order).coin() {
            Facing::Left
        } else {
            Facing::Right
        };
        [first, first.opposite()]
    }

    fn fly_particles(&mut self) {
        let (grid, materials, layer) = (&mut self.grid, &self.materials, &self.layer);
        let (particles, overflow) = (&mut self.particles, &mut self.overflow);
        overflow.begin_step();
        // Planning all the flights first saves each from waiting for its own division.
        let flights = &mut self.tuned.flights;
        flights.extend(particles.iter_mut().map(Particle::accelerate));
        // `retain_mut` is slower, because it reads each particle back just after writing to it.
        let mut kept = 0;
        for (index, flight) in flights.drain(..).enumerate() {
            let mut particle = particles[index];
            if particle.fly(flight, grid, materials, layer) {
                particles[kept] = particle;
                kept += 1;
            } else {
                overflow.land(grid, materials, layer, particle.cell(), particle.material);
            }
        }
        particles.truncate(kept);
        if self.tick.is_multiple_of(RETRY_PERIOD) {
            overflow.retry(grid, materials, layer);
        }
    }
}
