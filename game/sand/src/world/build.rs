//! Placing and removing structures. Neither ever costs a grain.
//!
//! A ghost holds nothing but the solids that it waits for: loose grains are moved out when it is
//! placed, and each cell closes as it is dug. So it can neither fill with sand nor trap any.

use super::World;
use crate::{Area, BLOCK, Block, BlockKind, Fit, Grain, PlacedBlock, cell::Cell};

impl World {
    /// What [`Self::place`] would do on this block.
    pub(crate) fn preview(&self, block: Block) -> Fit {
        let barred = |barrier: &Area| !barrier.within(block.area()).is_empty();
        if !self.holds(block) || self.barriers.iter().any(barred) || self.layer.get(block).is_some()
        {
            return Fit::Blocked;
        }
        let fit = |(x, y)| match self.materials.get(self.get(x, y)) {
            _ if !self.grid.at(x, y).is_solid() => Fit::Fits,
            Some(physics) if physics.soft => Fit::Waits,
            _ => Fit::Blocked,
        };
        block.area().cells().map(fit).max().unwrap_or(Fit::Fits)
    }

    /// Places a block unless the answer is [`Fit::Blocked`].
    pub fn place(&mut self, block: Block, structure: BlockKind) -> Fit {
        let fit = self.preview(block);
        if fit != Fit::Blocked {
            let displaced = self.install(block, structure);
            self.put_out(block, displaced);
        }
        fit
    }

    /// Removes a block or ghost. What a lift held is left loose where it was.
    pub fn remove(&mut self, block: Block) -> Option<BlockKind> {
        let placed = self.layer.remove(block)?;
        for (x, y) in block.area().cells() {
            self.grid.set(x, y, self.materials.cell(self.get(x, y)));
        }
        for barrier in self.barriers.clone() {
            if !barrier.within(block.area()).is_empty() {
                self.set_barrier(barrier, true);
            }
        }
        Some(placed.kind)
    }

    pub fn structure(&self, block: Block) -> Option<PlacedBlock> {
        self.layer.get(block).copied()
    }

    /// Whether a block has a structure that is no ghost. This is quicker than asking for it.
    #[inline]
    pub fn is_built(&self, block: Block) -> bool {
        self.layer.built(block).is_some()
    }

    /// Every block and ghost, column by column.
    pub fn structures(&self) -> impl Iterator<Item = PlacedBlock> {
        self.layer.all()
    }

    pub(super) fn holds(&self, block: Block) -> bool {
        block.area().within(self.bounds()) == block.area()
    }

    /// Builds a ghost if the last of its ground has gone.
    pub(super) fn finish_if_clear(&mut self, block: Block) {
        if let Some(ghost) = self.structure(block).filter(|_| !self.has_solids(block)) {
            let displaced = self.install(block, ghost.kind);
            self.put_out(block, displaced);
        }
    }

    /// Enters a block and makes its cells agree with it. Returns the grains that were in its way.
    #[must_use]
    pub(super) fn install(&mut self, block: Block, structure: BlockKind) -> Vec<Grain> {
        let ghost = self.has_solids(block);
        let holds_grains = !ghost && matches!(structure, BlockKind::Lift { .. });
        self.layer.insert(PlacedBlock {
            block,
            kind: structure,
            ghost,
        });
        let mut displaced = Vec::new();
        for (x, y) in block.area().cells() {
            let id = self.get(x, y);
            let mut cell = self.materials.cell(id);
            if holds_grains {
                cell = cell.held();
            } else if !cell.is_solid() {
                displaced.extend((id != Grain::AIR).then_some(id));
                cell = Cell::CLOSED;
            }
            self.grid.set(x, y, cell);
        }
        displaced
    }

    fn put_out(&mut self, block: Block, grains: Vec<Grain>) {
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
