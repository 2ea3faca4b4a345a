//! Placing and removing structures. Neither ever costs a grain.
//!
//! A ghost holds nothing but the solids that it waits for: loose grains are moved out when it is
//! placed, and each cell closes as it is dug. So it can neither fill with sand nor trap any.

use super::World;
use crate::{Fit, MaterialId, Placed, Rect, Structure, TILE, Tile, cell::Cell};

impl World {
    /// What [`Self::place`] would do on this tile.
    pub(crate) fn preview(&self, tile: Tile) -> Fit {
        let barred = |barrier: &Rect| !barrier.intersection(tile.rect()).is_empty();
        if !self.holds(tile) || self.barriers.iter().any(barred) || self.layer.get(tile).is_some() {
            return Fit::Blocked;
        }
        let fit = |(x, y)| match self.materials.get(self.get(x, y)) {
            Some(physics) if self.grid.at(x, y).is_solid() => {
                if physics.soft {
                    Fit::Waits
                } else {
                    Fit::Blocked
                }
            }
            _ => Fit::Fits,
        };
        tile.rect().cells().map(fit).max().unwrap_or(Fit::Fits)
    }

    /// Places a block unless the answer is [`Fit::Blocked`].
    pub fn place(&mut self, tile: Tile, structure: Structure) -> Fit {
        let fit = self.preview(tile);
        if fit != Fit::Blocked {
            let displaced = self.install(tile, structure);
            self.put_out(tile, displaced);
        }
        fit
    }

    /// Removes a block or ghost. What a lift held is left loose where it was.
    pub fn remove(&mut self, tile: Tile) -> Option<Structure> {
        let placed = self.layer.remove(tile)?;
        for (x, y) in tile.rect().cells() {
            self.grid.set(x, y, self.materials.cell(self.get(x, y)));
        }
        for barrier in self.barriers.clone() {
            if !barrier.intersection(tile.rect()).is_empty() {
                self.set_barrier(barrier, true);
            }
        }
        Some(placed.structure)
    }

    pub fn structure(&self, tile: Tile) -> Option<Placed> {
        self.layer.get(tile).copied()
    }

    /// Every block and ghost, column by column.
    pub fn structures(&self) -> impl Iterator<Item = Placed> {
        self.layer.all()
    }

    pub(super) fn holds(&self, tile: Tile) -> bool {
        tile.rect().intersection(self.bounds()) == tile.rect()
    }

    /// Builds a ghost if the last of its ground has gone.
    pub(super) fn finish_if_clear(&mut self, tile: Tile) {
        if let Some(ghost) = self.structure(tile).filter(|_| !self.has_solids(tile)) {
            let displaced = self.install(tile, ghost.structure);
            self.put_out(tile, displaced);
        }
    }

    /// Enters a block and makes its cells agree with it. Returns the grains that were in its way.
    #[must_use]
    pub(super) fn install(&mut self, tile: Tile, structure: Structure) -> Vec<MaterialId> {
        let ghost = self.has_solids(tile);
        let holds_grains = !ghost && matches!(structure, Structure::Lift { .. });
        self.layer.insert(Placed {
            tile,
            structure,
            ghost,
        });
        let mut displaced = Vec::new();
        for (x, y) in tile.rect().cells() {
            let id = self.get(x, y);
            let mut cell = self.materials.cell(id);
            if holds_grains {
                cell = cell.held();
            } else if !cell.is_solid() {
                displaced.extend((id != MaterialId::AIR).then_some(id));
                cell = Cell::CLOSED;
            }
            self.grid.set(x, y, cell);
        }
        displaced
    }

    fn put_out(&mut self, tile: Tile, grains: Vec<MaterialId>) {
        self.put(
            tile.rect().x + TILE / 2,
            tile.rect().y + TILE / 2 - 1,
            grains,
        );
    }

    fn has_solids(&self, tile: Tile) -> bool {
        tile.rect()
            .cells()
            .any(|(x, y)| self.grid.at(x, y).is_solid())
    }
}
