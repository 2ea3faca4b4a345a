//! Finds ways for belts, lifts and pipes, round lodes, hard rock, loose pockets and what is built.

use std::collections::{BTreeMap, VecDeque};

use overburden_data::Phase;
use overburden_sand::{Area, Block, Facing};

use super::{
    hands::{Player, blocks},
    layout::Site,
};

/// A lift needs this many belts after it to throw onto.
const THROW: i32 = 5;
/// A pipe strays at most this many blocks from the box round its two ends.
const DETOUR: i32 = 30;

impl Player {
    /// Whether a piece could stand in a block once it is dug.
    fn is_free(&self, block: Block) -> bool {
        let area = block.area();
        let is_hard = |cell| {
            self.material_at(cell)
                .is_some_and(|it| it.phase == Phase::Solid && !self.can_dig(it))
        };
        // This spares the ground that a stall stands on, too.
        let mut stalls = self.game.merchants().map(|it| Area::around(it.1, 80, 128));
        self.game.structure_at(area.centre()).is_none()
            && !self.depot.overlaps(area)
            && !stalls.any(|it| it.overlaps(area))
            && !area.cells().any(is_hard)
    }

    /// Whether digging there would let nothing loose run in.
    fn is_dry(&self, block: Block) -> bool {
        self.game
            .world()
            .loose_in(blocks(block.moved(-1, -3), 3, 4).grown(2))
            .is_empty()
    }

    /// Lengthens the lift whose top is at `shaft`, down to a row.
    pub fn sink_shaft(&mut self, shaft: Block, row: i32) {
        for block in (shaft.y..=row).map(|y| Block::new(shaft.x, y)) {
            if self.game.structure_at(block.area().centre()).is_none() {
                self.place("lift", Facing::Right, block, 1);
            }
        }
    }

    /// Lays a belt from a site to the shaft. Where a level one cannot pass, it first goes up a lift.
    pub fn join_to_shaft(&mut self, from: Site, shaft: Block) {
        let length = (shaft.x - from.corner.x).abs();
        let is_open = |column, row| {
            let is_near_an_end = column < 2 || column >= length - 2;
            (0..3).all(|up| self.is_free(from.at(column, row - up)))
                && (is_near_an_end || self.is_dry(from.at(column, row)))
        };
        let is_way = |&(run, rise): &(i32, i32)| {
            (0..run).all(|column| is_open(column, 0))
                && (0..rise).all(|up| is_open(run, -up))
                && (run..length).all(|column| is_open(column, -rise))
                && (shaft.y..=from.corner.y - rise)
                    .map(|y| Block::new(shaft.x, y))
                    .all(|it| {
                        self.is_free(it) || self.game.structure_at(it.area().centre()).is_some()
                    })
        };
        let lifts = (3..60).flat_map(|rise| (0..8.min(length - THROW)).map(move |run| (run, rise)));
        let Some((run, rise)) = [(0, 0)].into_iter().chain(lifts).find(is_way) else {
            self.fail(&format!(
                "no line leads from {:?} to the shaft",
                from.corner
            ));
        };
        self.sink_shaft(shaft, from.corner.y - rise);
        for column in (0..length).rev() {
            if column == run && rise > 0 {
                (1..=rise).for_each(|up| self.place("lift", from.way, from.at(run, -up), 1));
                self.place("wall", from.way, from.at(run, 0), 1);
            } else {
                let row = if column < run { 0 } else { -rise };
                self.place("belt", from.way, from.at(column, row), 1);
            }
        }
    }

    /// Lays the shortest pipe between two blocks, and returns where it lies.
    pub fn lay_pipe(&mut self, from: Block, to: Block) -> Vec<Block> {
        let bounds =
            from.area()
                .union(to.area())
                .union(blocks(from.moved(-DETOUR, 0), 2 * DETOUR, 1));
        let bounds = bounds.union(blocks(to.moved(-DETOUR, -4), 2 * DETOUR, 1));
        let is_near_an_end = |it: Block| {
            [from, to]
                .iter()
                .any(|end| (end.x - it.x).abs() + (end.y - it.y).abs() < 5)
        };
        let (mut onward, mut queue) = (BTreeMap::from([(to, None)]), VecDeque::from([to]));
        while !onward.contains_key(&from) {
            let Some(block) = queue.pop_front() else {
                self.fail(&format!("no pipe leads from {from:?} to {to:?}"));
            };
            for next in [(0, -1), (1, 0), (-1, 0), (0, 1)].map(|(x, y)| block.moved(x, y)) {
                if !onward.contains_key(&next)
                    && bounds.overlaps(next.area())
                    && self.is_free(next)
                    && (is_near_an_end(next) || self.is_dry(next))
                {
                    onward.insert(next, Some(block));
                    queue.push_back(next);
                }
            }
        }
        let pipe = Vec::from_iter(std::iter::successors(Some(from), |it| onward[it]));
        pipe.iter()
            .for_each(|&it| self.place("pipe", Facing::Right, it, 1));
        pipe
    }
}
