//! The game's structures as the grain world's blocks.

use overburden_sand::{self as sand};

use super::Terrain;
use crate::{
    data::{Data, Material, Phase, StructureKind, Use},
    play::{Block, Facing, Fit, Structure, TICK},
    scene::Area,
};

impl Terrain {
    /// Makes a structure's blocks, or brings those that it has up to date.
    pub fn build(&mut self, structure: &Structure, data: &Data) {
        let speed = match data
            .item(&structure.item)
            .and_then(|item| item.r#use.as_ref())
        {
            Some(Use::Place { speed, .. }) => speed * TICK,
            _ => 0.0,
        };
        let side = match structure.facing {
            Facing::Left => sand::Facing::Left,
            Facing::Right => sand::Facing::Right,
        };
        let new = match structure.kind {
            StructureKind::Belt => sand::Structure::Belt {
                towards: side,
                speed,
            },
            StructureKind::Lift => sand::Structure::Lift {
                throws: side,
                speed,
            },
            StructureKind::Wall | StructureKind::Machine => sand::Structure::Wall,
        };
        for tile in structure.blocks().map(tile) {
            if self
                .world
                .structure(tile)
                .is_none_or(|old| old.structure != new)
            {
                self.world.remove(tile);
                self.world.place(tile, new);
            }
        }
    }

    pub fn clear_block(&mut self, block: Block) {
        self.world.remove(tile(block));
    }

    pub fn is_ghost(&self, block: Block) -> bool {
        self.world
            .structure(tile(block))
            .is_none_or(|placed| placed.ghost)
    }

    /// How the solids in an area take to being built on, and the one that decides it.
    pub fn fit(&self, area: Area) -> (Fit, Option<&Material>) {
        let solids = area.cells().filter_map(|cell| self.material_at(cell));
        let solids = solids.filter(|material| material.phase == Phase::Solid);
        match solids.max_by_key(|solid| solid.dug_into.is_none()) {
            None => (Fit::Fits, None),
            Some(solid) if solid.dug_into.is_some() => (Fit::Waits, Some(solid)),
            Some(solid) => (Fit::Blocked, Some(solid)),
        }
    }
}

fn tile(block: Block) -> sand::Block {
    sand::Block::new(block.x, block.y)
}
