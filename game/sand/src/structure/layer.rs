//! Which block is on which tile, and the lift shafts and stretches of belt that follow from that.

use super::{Pace, Placed, Side, Structure, TILE, Tile};
use crate::{
    Rect,
    grid::{lane_of, strip_of, x_of},
};
use std::collections::BTreeMap;

/// An unbroken stack of built lifts, in cells.
#[derive(Clone, Copy)]
pub(crate) struct Shaft {
    pub rect: Rect,
    pub throws: Side,
    pub pace: Pace,
    /// False once a turn has moved nothing.
    pub busy: bool,
}

/// The built belts of one strip that share a row, a direction and a speed.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    /// The strip's first column.
    pub x: i32,
    pub top: i32,
    pub lanes: u32,
    /// The lanes of their [`Layer::tip`]s.
    pub tips: u32,
    pub pace: Pace,
}

#[derive(Clone, Default)]
pub(crate) struct Layer {
    /// In the order of [`Tile`]: column by column, each from the top.
    blocks: BTreeMap<Tile, Placed>,
    pub shafts: Vec<Shaft>,
    pub has_busy_shaft: bool,
    /// By the [`Side`] that they run to, each list from left to right.
    pub belts: [Vec<Stretch>; 2],
    pub fastest_belt: Pace,
    stale: bool,
}

impl Layer {
    pub fn get(&self, tile: Tile) -> Option<&Placed> {
        self.blocks.get(&tile)
    }

    /// What works on a tile: ghosts do not.
    pub fn built(&self, tile: Tile) -> Option<Structure> {
        self.get(tile)
            .filter(|placed| !placed.ghost)
            .map(|placed| placed.structure)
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

    /// Where grains fall off a belt that ends over a drop. They keep the belt's speed there, or
    /// they would stand in the way of the pile behind them.
    pub fn tip(&self, belt: Tile, towards: Side) -> Option<Rect> {
        let ahead = Tile::new(belt.x + towards.sign(), belt.y);
        let x = ahead.rect().x + if towards == Side::Left { TILE / 2 } else { 0 };
        self.built(ahead)
            .is_none()
            .then_some(Rect::new(x, ahead.rect().y - TILE, TILE / 2, TILE))
    }

    /// Brings the shafts and stretches up to date with the blocks.
    pub fn refresh(&mut self) {
        if !std::mem::take(&mut self.stale) {
            return;
        }
        self.shafts.clear();
        self.belts.iter_mut().for_each(Vec::clear);
        for placed in self.blocks.values().filter(|placed| !placed.ghost) {
            let rect = placed.tile.rect();
            match placed.structure {
                Structure::Lift { throws, speed } => {
                    add_lift(&mut self.shafts, rect, throws, Pace::new(speed))
                }
                Structure::Belt { towards, speed } => {
                    let stretch = |x, lanes, tips| Stretch {
                        x: x_of(strip_of(x)),
                        top: rect.y,
                        lanes,
                        tips,
                        pace: Pace::new(speed),
                    };
                    let lanes = |rect: Rect| ((1 << rect.width) - 1) << lane_of(rect.x);
                    let tip = self
                        .tip(placed.tile, towards)
                        .map(|tip| stretch(tip.x, 0, lanes(tip)));
                    self.belts[towards as usize]
                        .extend([stretch(rect.x, lanes(rect), 0)].into_iter().chain(tip));
                }
                Structure::Wall => {}
            }
        }
        self.belts.iter_mut().for_each(join_stretches);
        self.fastest_belt = self
            .belts
            .iter()
            .flatten()
            .map(|belt| belt.pace)
            .max()
            .unwrap_or_default();
        self.has_busy_shaft = true;
    }
}

fn add_lift(shafts: &mut Vec<Shaft>, rect: Rect, throws: Side, pace: Pace) {
    match shafts.last_mut() {
        Some(above) if above.rect.x == rect.x && above.rect.bottom() == rect.y => {
            above.rect.height += TILE;
            above.pace = above.pace.min(pace);
        }
        _ => shafts.push(Shaft {
            rect,
            throws,
            pace,
            busy: true,
        }),
    }
}

fn join_stretches(belts: &mut Vec<Stretch>) {
    let key = |belt: &Stretch| (belt.x, belt.top, belt.pace);
    belts.sort_unstable_by_key(key);
    belts.dedup_by(|next, kept| {
        let same = key(next) == key(kept);
        if same {
            kept.lanes |= next.lanes;
            kept.tips |= next.tips;
        }
        same
    });
}
