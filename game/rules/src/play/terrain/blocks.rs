//! The game's structures as the grain world's blocks.

use overburden_data::{Data, Material, StructureBody};
use overburden_sand::{Area, Block, BlockKind, Fit};

use super::{NewSolid, Terrain};
use crate::{clock::TICK, play::Structure};

impl Terrain {
    /// Makes a structure's blocks, or brings those that it has up to date. While it `is_tripped`, a
    /// chute stands still and a gate is open.
    pub fn build(&mut self, structure: &Structure, data: &Data, is_tripped: bool) {
        let speed = if is_tripped {
            0.0
        } else {
            structure.speed(data) * TICK
        };
        let side = structure.facing;
        let new = match structure.kind.traits().body {
            StructureBody::Belt => BlockKind::Belt {
                towards: side,
                speed,
            },
            StructureBody::Lift => BlockKind::Lift {
                throws: side,
                speed,
            },
            StructureBody::Door if is_tripped => return self.demolish(structure),
            StructureBody::Solid | StructureBody::Door => BlockKind::Wall,
            // Grains pass through a fixture, so their world does not have it.
            StructureBody::Open => return,
        };
        for block in structure.blocks() {
            let old = self.world.structure(block).map(|old| old.kind);
            self.new_solids
                .extend(old.is_none().then_some(NewSolid::Built(block)));
            if old != Some(new) {
                self.world.remove(block);
                self.world.place(block, new);
            }
        }
    }

    pub fn demolish(&mut self, structure: &Structure) {
        structure
            .blocks()
            .for_each(|block| _ = self.world.remove(block));
    }

    /// Whether a structure still waits for some of its cells to be dug clear.
    pub fn is_ghost(&self, structure: &Structure) -> bool {
        if matches!(
            structure.kind.traits().body,
            StructureBody::Open | StructureBody::Door
        ) {
            return self.fit(structure.area()).0 != Fit::Fits;
        }
        structure.blocks().any(|block| !self.world.is_built(block))
    }

    /// Whether an area touches a wall, a chest or machinery, other than a sieve, that is built.
    pub fn has_wall_in(&self, area: Area) -> bool {
        self.world.has_wall_in(area)
    }

    /// The velocity of the belt under a body, if nothing is near that could stop or turn it.
    pub fn clear_ride(&self, body: Area) -> Option<f32> {
        Some(self.world.clear_ride(body)? / TICK)
    }

    /// Whether a cell is inside a lift that is built.
    pub fn is_in_lift(&self, (x, y): (i32, i32)) -> bool {
        let placed = self.world.structure(Block::of_cell(x, y));
        placed.is_some_and(|it| !it.ghost && matches!(it.kind, BlockKind::Lift { .. }))
    }

    pub fn is_blocked_lift_top(&self, lift: &Structure) -> bool {
        let is_lift = lift.kind.traits().body == StructureBody::Lift;
        is_lift
            && lift
                .blocks()
                .any(|block| self.world.is_blocked_lift_top(block))
    }

    /// Whether the solids in an area allow building there, and the solid that decides it.
    pub fn fit(&self, area: Area) -> (Fit, Option<&Material>) {
        let solids = area.cells().filter_map(|cell| self.solid_at(cell));
        match solids.max_by_key(|solid| solid.dug_into.is_none()) {
            None => (Fit::Fits, None),
            Some(solid) if solid.dug_into.is_some() => (Fit::Waits, Some(solid)),
            Some(solid) => (Fit::Blocked, Some(solid)),
        }
    }
}
