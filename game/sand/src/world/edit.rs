//! Changing grains from outside: filling, digging, carrying, pouring and draining.
//!
//! Only `fill` and `set` destroy anything. Every other edit hands over what it takes.

use super::World;
use crate::{Area, Block, Grain, Particle, cell::Cell};

impl World {
    /// Overwrites one cell, as [`Self::fill`] does.
    pub fn set(&mut self, x: i32, y: i32, material: Grain) {
        self.fill(Area::new(x, y, 1, 1), material);
    }

    /// Overwrites a rectangle. Structures stay: belts, walls and barriers take nothing, lifts take no
    /// solids, and ghosts take only solids.
    pub fn fill(&mut self, area: Area, material: Grain) {
        let area = area.within(self.bounds());
        let cell = self.materials.cell(material);
        self.tuned.reactants.note(material);
        for (x, y) in area.cells() {
            let old = self.grid.at(x, y);
            let in_ghost = old.is_fixed() && self.layer.is_ghost(Block::of_cell(x, y));
            let new = match (cell.is_solid(), in_ghost) {
                (true, true) => cell,
                (false, true) => Cell::CLOSED,
                (false, false) if old.is_held() => cell.held(),
                _ if old.is_fixed() && !old.is_solid() => old,
                (false, _) if old.is_solid() && self.is_barred(x, y) => Cell::BARRIER,
                _ => cell,
            };
            if new != old {
                self.grid.set(x, y, new);
            }
        }
        let ghosts: Vec<_> = self
            .layer
            .within(area)
            .filter(|placed| placed.ghost)
            .collect();
        ghosts
            .into_iter()
            .for_each(|ghost| self.finish_if_clear(ghost.block));
    }

    /// Takes up to `limit` wanted grains from a disc, nearest the centre first. Solids stay.
    pub fn take_loose(
        &mut self,
        x: i32,
        y: i32,
        radius: i32,
        limit: usize,
        mut wanted: impl FnMut(Grain) -> bool,
    ) -> Vec<Grain> {
        let disc = self.bounds().disc((x, y), radius).into_iter();
        disc.filter_map(|(x, y)| self.take_if(x, y, &mut wanted))
            .take(limit)
            .collect()
    }

    /// Offers `take` each loose grain in a rectangle, from the bottom row up, and removes those
    /// that it accepts. Returns how many that was.
    pub fn drain(&mut self, area: Area, mut take: impl FnMut(Grain) -> bool) -> usize {
        self.drain_by(area, &mut take)
    }

    /// This runs every tick. It is not generic, so that it is compiled at this crate's opt-level.
    fn drain_by(&mut self, area: Area, mut take: &mut dyn FnMut(Grain) -> bool) -> usize {
        let area = area.within(self.bounds());
        let rows = (area.y..area.bottom()).rev();
        let cells = rows.flat_map(|y| (area.x..area.right()).map(move |x| (x, y)));
        cells
            .filter_map(|(x, y)| self.take_if(x, y, &mut take))
            .count()
    }

    /// Puts every grain into the free cells nearest a point, which may be inside a solid. Grains
    /// that find no room wait unseen, still counted, and come out when there is some.
    pub fn put(&mut self, x: i32, y: i32, grains: impl IntoIterator<Item = Grain>) {
        let at = self.nearest_inside(x, y);
        let grains = grains
            .into_iter()
            .inspect(|&id| self.tuned.reactants.note(id));
        self.overflow
            .put(&mut self.grid, &self.materials, &self.layer, at, grains);
    }

    /// Adds one grain in flight, which will land as a cell. The velocity is in cells a step, and
    /// gravity adds 0.2 to it each step.
    pub fn throw(&mut self, x: i32, y: i32, material: Grain, velocity: [f32; 2]) {
        if self.materials.get(material).is_some() {
            let (x, y) = self.nearest_inside(x, y);
            self.tuned.reactants.note(material);
            self.particles.push(Particle::new(x, y, material, velocity));
        }
    }

    /// Empties a cell, solid or loose, and throws its grain as the material `into`. Returns what
    /// was there; if that was no grain, nothing is thrown.
    pub fn dislodge(&mut self, x: i32, y: i32, into: Grain, velocity: [f32; 2]) -> Option<Grain> {
        let found = Some(self.get(x, y)).filter(|&id| id != Grain::AIR)?;
        self.set(x, y, Grain::AIR);
        self.throw(x, y, into, velocity);
        Some(found)
    }

    fn take_if(&mut self, x: i32, y: i32, wanted: &mut impl FnMut(Grain) -> bool) -> Option<Grain> {
        let cell = self.grid.at(x, y);
        let id = self.materials.id(cell);
        if id == Grain::AIR || cell.is_solid() || !wanted(id) {
            return None;
        }
        let air = self.materials.air;
        self.grid
            .set(x, y, if cell.is_held() { air.held() } else { air });
        Some(id)
    }

    pub(super) fn nearest_inside(&self, x: i32, y: i32) -> (i32, i32) {
        (x.clamp(0, self.width() - 1), y.clamp(0, self.height() - 1))
    }
}
