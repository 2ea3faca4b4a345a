//! Placing and removing structures. Neither ever costs a grain.
//!
//! A ghost holds nothing but the solids that it waits for: loose grains are moved out when it is
//! placed, and each cell closes as it is dug. So it can neither fill with sand nor trap any.

use super::World;
use crate::{Area, BLOCK, Block, Fit, MaterialId, Placed, Structure, cell::Cell};

impl World {
    /// What [`Self::place`] would do on this block.
    pub(crate) fn preview(&self, block: Block) -> Fit {
        let barred = |barrier: &Area| !barrier.within(block.area()).is_empty();
        if !self.holds(block) || self.barriers.iter().any(barred) || self.layer.get(block).is_some()
        {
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
        block.area().cells().map(fit).max().unwrap_or(Fit::Fits)
    }

    /// Places a block unless the answer is [`Fit::Blocked`].
    pub fn place(&mut self, block: Block, structure: Structure) -> Fit {
        let fit = self.preview(block);
        if fit != Fit::Blocked {
            let displaced = self.install(block, structure);
            self.put_out(block, displaced);
        }
        fit
    }

    /// Removes a block or ghost. What a lift held is left loose where it was.
    pub fn remove(&mut self, block: Block) -> Option<Structure> {
        let placed = self.layer.remove(block)?;
        for (x, y) in block.area().cells() {
            self.grid.set(x, y, self.materials.cell(self.get(x, y)));
        }
        for barrier in self.barriers.clone() {
            if !barrier.within(block.area()).is_empty() {
                self.set_barrier(barrier, true);
            }
        }
        Some(placed.structure)
    }

    pub fn structure(&self, block: Block) -> Option<Placed> {
        self.layer.get(block).copied()
    }

    /// Whether a block has a structure that is no ghost. This is quicker than asking for it.
    #[inline]
    pub fn is_built(&self, block: Block) -> bool {
        self.layer.built(block).is_some()
    }

    /// Every block and ghost, column by column.
    pub fn structures(&self) -> impl Iterator<Item = Placed> {
        self.layer.all()
    }

    pub(super) fn holds(&self, block: Block) -> bool {
        block.area().within(self.bounds()) == block.area()
    }

    /// Builds a ghost if the last of its ground has gone.
    pub(super) fn finish_if_clear(&mut self, block: Block) {
        if let Some(ghost) = self.structure(block).filter(|_| !self.has_solids(block)) {
            let displaced = self.install(block, ghost.structure);
            self.put_out(block, displaced);
        }
    }

    /// Enters a block and makes its cells agree with it. Returns the grains that were in its way.
    #[must_use]
    pub(super) fn install(&mut self, block: Block, structure: Structure) -> Vec<MaterialId> {
        let ghost = self.has_solids(block);
        let holds_grains = !ghost && matches!(structure, Structure::Lift { .. });
        self.layer.insert(Placed {
            tile: block,
            structure,
            ghost,
        });
        let mut displaced = Vec::new();
        for (x, y) in block.area().cells() {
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

    fn put_out(&mut self, block: Block, grains: Vec<MaterialId>) {
        self.put(
            block.area().x + BLOCK / 2,
            block.area().y + BLOCK / 2 - 1,
            grains,
        );
    }

    fn has_solids(&self, block: Block) -> bool {
        block
            .area()
            .cells()
            .any(|(x, y)| self.grid.at(x, y).is_solid())
    }
}
