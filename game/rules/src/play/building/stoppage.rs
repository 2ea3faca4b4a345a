//! Structures that do not work, and why. Machinery says so in its own status.

use std::collections::BTreeSet;

use overburden_data::StructureBody;
use overburden_sand::{Area, BLOCK, Block, Matter, Point};

use crate::play::{
    PlayContext, Structure, Terrain, abilities::Place, flow::Neighbours, world_item::WorldItems,
};

/// A place where the factory waits for the player. It is [`Worded`](overburden_data::text::Worded).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stoppage {
    /// The middle of the top edge of a block, over which the words belong.
    pub at: Point,
    pub cause: StoppageCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoppageCause {
    /// A run of blocks waits to be dug clear.
    Ghost,
    /// A lift has no room to throw out its load.
    LiftBlocked,
    /// A belt presses its grains against rock or a wall.
    BeltBlocked,
    /// What a chest cannot take has no way on.
    Jammed,
    /// The waste that a bucket has thrown out is heaped up to its rim.
    BucketBuried,
}

impl Neighbours<'_, '_> {
    pub fn stoppages_in(self, ctx: &PlayContext, items: &WorldItems, area: Area) -> Vec<Stoppage> {
        let terrain = &ctx.terrain;
        let over = |block: Block, cause| {
            let at = Point::new(block.area().centre().x, block.area().y as f32);
            Stoppage { at, cause }
        };
        let (mut stoppages, mut ghosts) = (Vec::new(), BTreeSet::new());
        for structure in self.structures.within(area) {
            if self.is_dammed(terrain, structure) && !self.is_firebox(ctx, structure) {
                stoppages.push(over(structure.block, StoppageCause::BeltBlocked));
            } else if structure.kind.is_machinery() {
                continue;
            } else if terrain.is_ghost(structure) {
                ghosts.extend(structure.blocks());
            } else if terrain.is_blocked_lift_top(structure)
                && self.crossing_above(structure.block).is_none()
            {
                stoppages.push(over(structure.block, StoppageCause::LiftBlocked));
            } else if items.is_any_stuck_at(structure.block) || self.is_jammed(ctx, structure) {
                stoppages.push(over(structure.block, StoppageCause::Jammed));
            }
        }
        for bucket in self.buckets.buried(terrain).filter(|it| it.overlaps(area)) {
            let at = Point::new(bucket.centre().x, bucket.y as f32);
            stoppages.push(Stoppage {
                at,
                cause: StoppageCause::BucketBuried,
            });
        }
        while let Some(first) = ghosts.pop_first() {
            let run = take_run(first, &mut ghosts);
            stoppages.push(over(run[run.len() / 2], StoppageCause::Ghost));
        }
        stoppages
    }

    /// Whether a belt is just under a machine that needs a heap beneath it, and so is meant to be dammed.
    fn is_firebox(self, ctx: &PlayContext, belt: &Structure) -> bool {
        let above = belt.area().moved(0, -2 * BLOCK);
        let place = |it: &Structure| Place::of(&ctx.data, &it.item);
        (self.structures.within(above))
            .any(|it| place(it).is_some_and(|it| it.needs_beneath.is_some()))
    }

    /// Whether a belt presses powder against something that takes nothing in there. What does take
    /// things in reports its own jam, and a gate is meant to hold things back.
    fn is_dammed(self, terrain: &Terrain, belt: &Structure) -> bool {
        let (area, way) = (belt.area(), belt.facing.sign());
        let (last, y) = (if way < 0 { area.x } else { area.right() - 1 }, area.y - 1);
        belt.kind.traits().body == StructureBody::Belt
            && terrain.matter(last, y) == Matter::Powder
            && terrain.matter(last + way, y) == Matter::Hard
            && self
                .structures
                .at(Point::of_cell(last + way, y))
                .is_none_or(|it| {
                    !it.kind.passes_on() && it.kind.traits().body != StructureBody::Door
                })
            && !terrain.is_ghost(belt)
    }
}

/// Takes the blocks that are joined to `first` out of a set, and returns them, the nearest first.
fn take_run(first: Block, blocks: &mut BTreeSet<Block>) -> Vec<Block> {
    let (mut run, mut next) = (vec![first], 0);
    while let Some(&block) = run.get(next) {
        let beside = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(dx, dy)| block.moved(dx, dy));
        run.extend(beside.iter().filter_map(|it| blocks.take(it)));
        next += 1;
    }
    run
}
