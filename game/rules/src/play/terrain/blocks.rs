//! The game's structures as the grain world's blocks.

use overburden_sand::{self as sand, Fit};

use super::{NewSolid, Terrain};
use crate::{
    clock::TICK,
    data::{Data, Material, StructureBody},
    play::{Facing, Structure},
    scene::Area,
};

impl Terrain {
    /// Makes a structure's blocks, or brings those that it has up to date.
    pub fn build(&mut self, structure: &Structure, data: &Data) {
        let speed = structure.speed(data) * TICK;
        let side = match structure.facing {
            Facing::Left => sand::Facing::Left,
            Facing::Right => sand::Facing::Right,
        };
        let new = match structure.kind.traits().body {
            StructureBody::Belt => sand::Structure::Belt {
                towards: side,
                speed,
            },
            StructureBody::Lift => sand::Structure::Lift {
                throws: side,
                speed,
            },
            StructureBody::Solid => sand::Structure::Wall,
            // Grains pass through a fixture, so their world does not have it.
            StructureBody::Open => return,
        };
        for (ours, block) in structure.blocks().zip(blocks_of(structure)) {
            let old = self.world.structure(block).map(|old| old.structure);
            self.new_solids
                .extend(old.is_none().then_some(NewSolid::Built(ours)));
            if old != Some(new) {
                self.world.remove(block);
                self.world.place(block, new);
            }
        }
    }

    pub fn demolish(&mut self, structure: &Structure) {
        blocks_of(structure).for_each(|block| _ = self.world.remove(block));
    }

    /// Whether a structure still waits for some of its cells to be dug clear.
    pub fn is_ghost(&self, structure: &Structure) -> bool {
        if structure.kind.traits().body == StructureBody::Open {
            return self.fit(structure.area()).0 != Fit::Fits;
        }
        blocks_of(structure).any(|block| !self.world.is_built(block))
    }

    /// Whether an area touches a wall, a chest or machinery, other than a sieve, that is built.
    pub fn has_wall_in(&self, area: Area) -> bool {
        self.world.has_wall_in(area.into())
    }

    /// The velocity of the belt under a body, if nothing is near that could stop or turn it.
    pub fn clear_ride(&self, body: Area) -> Option<f32> {
        Some(self.world.clear_ride(body.into())? / TICK)
    }

    pub fn is_blocked_lift_top(&self, lift: &Structure) -> bool {
        let is_lift = lift.kind.traits().body == StructureBody::Lift;
        is_lift && blocks_of(lift).any(|block| self.world.is_blocked_lift_top(block))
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

fn blocks_of(structure: &Structure) -> impl Iterator<Item = sand::Block> + use<> {
    structure.blocks().map(|it| sand::Block::new(it.x, it.y))
}
