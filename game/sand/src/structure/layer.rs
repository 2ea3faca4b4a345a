//! Which block is on which tile, and the lift shafts that follow from that.

use super::{Pace, Placed, Side, StructureKind, TILE, Tile};
use crate::Rect;
use std::collections::BTreeMap;

/// An unbroken stack of built lifts, in cells.
#[derive(Clone, Copy)]
pub(crate) struct Shaft {
    pub rect: Rect,
    pub throws: Side,
    pub pace: Pace,
}

#[derive(Clone, Default)]
pub(crate) struct Layer {
    /// In the order of [`Tile`]: column by column, each from the top.
    blocks: BTreeMap<Tile, Placed>,
    pub shafts: Vec<Shaft>,
    stale: bool,
}

impl Layer {
    pub fn get(&self, tile: Tile) -> Option<&Placed> {
        self.blocks.get(&tile)
    }

    /// What works on a tile: ghosts do not.
    pub fn built(&self, tile: Tile) -> Option<StructureKind> {
        self.get(tile)
            .filter(|placed| !placed.ghost)
            .map(|placed| placed.structure.kind)
    }

    pub fn is_ghost(&self, tile: Tile) -> bool {
        self.get(tile).is_some_and(|placed| placed.ghost)
    }

    pub fn insert(&mut self, placed: Placed) {
        self.stale |= self.blocks.insert(placed.tile, placed) != Some(placed);
    }

    pub fn remove(&mut self, tile: Tile) -> Option<Placed> {
        let removed = self.blocks.remove(&tile);
        self.stale |= removed.is_some();
        removed
    }

    pub fn all(&self) -> impl Iterator<Item = Placed> {
        self.blocks.values().copied()
    }

    /// The blocks that touch a rectangle inside the world.
    pub fn within(&self, rect: Rect) -> impl Iterator<Item = Placed> {
        let first = Tile::at(rect.x, rect.y);
        let last = Tile::at(rect.right() - 1, rect.bottom() - 1);
        let columns = (first.x..=last.x).filter(move |_| !rect.is_empty());
        columns
            .flat_map(move |x| {
                self.blocks
                    .range(Tile::new(x, first.y)..=Tile::new(x, last.y))
            })
            .map(|(_, placed)| *placed)
    }

    /// Brings the shafts up to date with the blocks.
    pub fn refresh(&mut self) {
        if !std::mem::take(&mut self.stale) {
            return;
        }
        self.shafts.clear();
        for placed in self.blocks.values().filter(|placed| !placed.ghost) {
            if let StructureKind::Lift { throws, speed } = placed.structure.kind {
                let (rect, pace) = (placed.tile.rect(), Pace::new(speed));
                match self.shafts.last_mut() {
                    Some(above) if above.rect.x == rect.x && above.rect.bottom() == rect.y => {
                        above.rect.height += TILE;
                        above.pace = above.pace.min(pace);
                    }
                    _ => self.shafts.push(Shaft { rect, throws, pace }),
                }
            }
        }
    }
}
