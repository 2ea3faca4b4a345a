//! Barriers: rectangles at any position that stop grains and nothing else, such as a bucket's sides.

use super::World;
use crate::{Area, Block, Grain, cell::Cell};

impl World {
    /// Raises a barrier, or takes down the one with exactly this rectangle. It stops grains but
    /// not bodies, is no material, and cannot be dug or built on. Loose grains make way for it;
    /// solids and structures stay, and it closes behind them when they go.
    pub fn set_barrier(&mut self, area: Area, on: bool) {
        let area = area.within(self.bounds());
        if on {
            let displaced = self.raise_barrier(area);
            self.put(area.x + area.width / 2, area.y, displaced);
        } else {
            self.barriers.retain(|&barrier| barrier != area);
            for (x, y) in area.cells() {
                if self.grid.at(x, y) == Cell::BARRIER && !self.is_barred(x, y) {
                    self.grid.set(x, y, self.materials.air);
                }
            }
        }
    }

    /// Returns the grains that were in the way.
    #[must_use]
    pub(super) fn raise_barrier(&mut self, area: Area) -> Vec<Grain> {
        if !area.is_empty() && !self.barriers.contains(&area) {
            self.barriers.push(area);
        }
        let mut displaced = Vec::new();
        for (x, y) in area.cells() {
            if !self.grid.at(x, y).is_fixed() && self.layer.get(Block::of_cell(x, y)).is_none() {
                displaced.extend(Some(self.get(x, y)).filter(|&id| id != Grain::AIR));
                self.grid.set(x, y, Cell::BARRIER);
            }
        }
        displaced
    }

    pub(super) fn is_barred(&self, x: i32, y: i32) -> bool {
        self.barriers.iter().any(|barrier| barrier.contains((x, y)))
    }
}
