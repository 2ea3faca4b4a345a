//! Which structure is on which block, and the lift shafts and belt segments that they make up.

use super::{BlockKind, FixedSpeed, PlacedBlock};
use crate::{
    Area, BLOCK, Block, Facing,
    grid::{lane_of, strip_of, x_of},
};
use std::collections::BTreeMap;

/// An unbroken stack of built lifts, in cells.
#[derive(Clone, Copy)]
pub(crate) struct Shaft {
    pub area: Area,
    pub throws: Facing,
    pub speed: FixedSpeed,
    /// A shaft sleeps once a turn has moved nothing, until a cell in it or beside it changes.
    pub busy: bool,
}

/// The built belts of one strip that share a row, a direction and a speed.
#[derive(Clone, Copy)]
pub(crate) struct BeltSegment {
    /// The strip's first column.
    pub x: i32,
    pub top: i32,
    pub lanes: u32,
    /// The lanes of their [`Layer::tip`]s.
    pub tips: u32,
    pub speed: FixedSpeed,
}

#[derive(Clone, Default)]
pub(crate) struct Layer {
    /// The finished structure on each block, row by row. Bodies ask this many times in a tick.
    built: Vec<Option<BlockKind>>,
    columns: i32,
    /// The structures, by the column and then the row of their block.
    blocks: BTreeMap<(i32, i32), PlacedBlock>,
    pub shafts: Vec<Shaft>,
    pub has_busy_shaft: bool,
    /// The belt segments that run to each [`Facing`], each list sorted from left to right.
    pub belts: [Vec<BeltSegment>; 2],
    pub fastest_belt: FixedSpeed,
    stale: bool,
}

impl Layer {
    pub fn new(world: Area) -> Self {
        let (columns, rows) = (world.width / BLOCK, world.height / BLOCK);
        Self {
            built: vec![None; (columns * rows) as usize],
            columns,
            ..Self::default()
        }
    }

    /// It is past the end of `built` for a block outside the world.
    #[inline]
    fn index(&self, block: Block) -> usize {
        match (0..self.columns).contains(&block.x) && block.y >= 0 {
            true => block.y as usize * self.columns as usize + block.x as usize,
            false => usize::MAX,
        }
    }

    pub fn get(&self, block: Block) -> Option<&PlacedBlock> {
        self.blocks.get(&(block.x, block.y))
    }

    /// The finished structure on a block. A ghost does not count, because it does no work.
    #[inline]
    pub fn built(&self, block: Block) -> Option<BlockKind> {
        *self.built.get(self.index(block))?
    }

    pub fn is_ghost(&self, block: Block) -> bool {
        self.built(block).is_none() && self.get(block).is_some()
    }

    /// The block must be inside the world.
    pub fn insert(&mut self, placed: PlacedBlock) {
        let index = self.index(placed.block);
        self.built[index] = (!placed.ghost).then_some(placed.kind);
        self.stale |= self.blocks.insert((placed.block.x, placed.block.y), placed) != Some(placed);
    }

    pub fn remove(&mut self, block: Block) -> Option<PlacedBlock> {
        let (removed, index) = (self.blocks.remove(&(block.x, block.y))?, self.index(block));
        (self.built[index], self.stale) = (None, true);
        Some(removed)
    }

    pub fn all(&self) -> impl Iterator<Item = PlacedBlock> {
        self.blocks.values().copied()
    }

    /// The blocks that touch a rectangle inside the world.
    pub fn within(&self, area: Area) -> impl Iterator<Item = PlacedBlock> {
        let first = Block::of_cell(area.x, area.y);
        let last = Block::of_cell(area.right() - 1, area.bottom() - 1);
        let columns = (first.x..=last.x).filter(move |_| !area.is_empty());
        columns
            .flat_map(move |x| self.blocks.range((x, first.y)..=(x, last.y)))
            .map(|(_, placed)| *placed)
    }

    /// Where grains fall off a belt that ends over a drop. They keep the belt's speed there, or
    /// they would stand in the way of the pile behind them.
    pub fn tip(&self, belt: Block, towards: Facing) -> Option<Area> {
        let ahead = Block::new(belt.x + towards.sign(), belt.y);
        let x = ahead.area().x
            + if towards == Facing::Left {
                BLOCK / 2
            } else {
                0
            };
        self.built(ahead).is_none().then_some(Area::new(
            x,
            ahead.area().y - BLOCK,
            BLOCK / 2,
            BLOCK,
        ))
    }

    /// Brings the shafts and segments up to date with the blocks.
    pub fn refresh(&mut self) {
        if !std::mem::take(&mut self.stale) {
            return;
        }
        self.shafts.clear();
        self.belts.iter_mut().for_each(Vec::clear);
        for placed in self.blocks.values().filter(|placed| !placed.ghost) {
            let area = placed.block.area();
            match placed.kind {
                BlockKind::Lift { throws, speed } => {
                    add_lift(&mut self.shafts, area, throws, FixedSpeed::new(speed))
                }
                BlockKind::Belt { towards, speed } => {
                    let segment = |x, lanes, tips| BeltSegment {
                        x: x_of(strip_of(x)),
                        top: area.y,
                        lanes,
                        tips,
                        speed: FixedSpeed::new(speed),
                    };
                    let lanes = |area: Area| ((1 << area.width) - 1) << lane_of(area.x);
                    let tip = self
                        .tip(placed.block, towards)
                        .map(|tip| segment(tip.x, 0, lanes(tip)));
                    self.belts[towards as usize]
                        .extend([segment(area.x, lanes(area), 0)].into_iter().chain(tip));
                }
                BlockKind::Wall => {}
            }
        }
        self.belts.iter_mut().for_each(join_segments);
        self.fastest_belt = self
            .belts
            .iter()
            .flatten()
            .map(|belt| belt.speed)
            .max()
            .unwrap_or_default();
        self.has_busy_shaft = true;
    }
}

fn add_lift(shafts: &mut Vec<Shaft>, area: Area, throws: Facing, speed: FixedSpeed) {
    match shafts.last_mut() {
        Some(above) if above.area.x == area.x && above.area.bottom() == area.y => {
            above.area.height += BLOCK;
            above.speed = above.speed.min(speed);
        }
        _ => shafts.push(Shaft {
            area,
            throws,
            speed,
            busy: true,
        }),
    }
}

fn join_segments(belts: &mut Vec<BeltSegment>) {
    let key = |belt: &BeltSegment| (belt.x, belt.top, belt.speed);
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
