//! Placing and removing with a button held: a line with no gaps, however fast the cursor moves.

use std::collections::BTreeSet;

use overburden_data::{DragShape, StructureKind};
use overburden_sand::{Block, Facing, Point};
use serde::{Deserialize, Serialize};

use super::{Builder, can_reach, edit::Change};
use crate::play::{Entities, Event, Obstacle, PlayContext, Refusal, Structure, context::Warning};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::play) struct Drag {
    /// What it places, or `None` if it removes.
    kind: Option<StructureKind>,
    /// The last block that it has dealt with.
    last: Block,
    changes: Vec<Change>,
    /// Once a slope has left its first block, the way that it runs and the length of its last step.
    #[serde(default)]
    slope: Option<(Facing, i32)>,
    /// The block at which a row began.
    #[serde(default)]
    first: Option<Block>,
    /// The way that the player had chosen, if the drag has turned a row from it.
    #[serde(default)]
    chosen: Option<Facing>,
}

impl Drag {
    /// The block that it heads for, with the cursor at `block`.
    pub(super) fn aim(&self, mut block: Block) -> Block {
        match self.kind.map_or(DragShape::Anywhere, |it| it.traits().drag) {
            DragShape::Row => block.y = self.last.y,
            DragShape::Column => block.x = self.last.x,
            DragShape::Anywhere => {}
            DragShape::Once | DragShape::Slope => block = self.last,
        }
        block
    }

    /// Places or removes at its last block.
    fn visit(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,

        planned: &Structure,
    ) -> Result<(), Refusal> {
        let block = self.last;
        let (mut changes, event) = if self.kind.is_some() {
            let new = Structure {
                block,
                ..planned.clone()
            };
            if !can_reach(ctx, [&new]) {
                return Err(Refusal::OutOfReach);
            }
            let (item, at) = (new.item.clone(), new.area().centre());
            (
                entities.plan(ctx, [(new, None)])?,
                Event::Built { item, at },
            )
        } else {
            if !ctx.is_in_reach(block.area().nearest(ctx.player.centre())) {
                return Err(Refusal::OutOfReach);
            }
            let old = entities.structures.covering(block).cloned();
            let removal = old.map(|old| Change::new(Some(old), None));
            let at = block.area().centre();
            (Vec::from_iter(removal), Event::Removed { at })
        };
        if !changes.is_empty() {
            entities.edit(ctx, &mut changes)?;
            self.changes.append(&mut changes);
            ctx.events.push(event);
        }
        Ok(())
    }

    /// Turns all that it has laid, and what it began on, to face as `planned` does.
    fn turn_laid(&mut self, ctx: &mut PlayContext, entities: &mut Entities, planned: &Structure) {
        let laid = self
            .changes
            .iter()
            .filter_map(|it| Some(it.after.as_ref()?.block));
        let blocks = BTreeSet::from_iter(laid.chain(self.first));
        let standing = blocks
            .into_iter()
            .filter_map(|it| entities.structures.get(it));
        let mut changes = Vec::from_iter(
            (standing.filter(|it| it.item == planned.item && it.facing != planned.facing))
                .map(Change::turning),
        );
        if !changes.is_empty() && entities.edit(ctx, &mut changes).is_ok() {
            self.changes.append(&mut changes);
        }
    }

    /// Lays a run that faces the way of the drag, as far as the column of `to`. It follows the cursor
    /// down, and never stays level for longer than things slide.
    fn descend(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        planned: Structure,
        to: Block,
    ) {
        let first_way = planned.facing.towards((to.x - self.last.x) as f32);
        let (facing, mut level) = self.slope.unwrap_or((first_way, 1));
        let planned = Structure { facing, ..planned };
        let is_first = |it: &Structure| it.item == planned.item;
        if self.slope.is_none()
            && to.x != self.last.x
            && entities.structures.get(self.last).is_some_and(is_first)
        {
            // The first block was laid before the way was known.
            _ = self.visit(ctx, entities, &planned);
        }
        while let across @ 1.. = (to.x - self.last.x) * facing.sign() {
            let steps_down = level >= planned.span(&ctx.data)
                || (to.y - self.last.y).saturating_mul(level) >= across;
            let previous = self.last;
            self.last = previous.moved(facing.sign() * planned.size, i32::from(steps_down));
            if self.visit(ctx, entities, &planned) == Err(Refusal::OutOfReach) {
                self.last = previous;
                return;
            }
            level = planned.size + if steps_down { 0 } else { level };
            self.slope = Some((facing, level));
        }
    }
}

impl Builder {
    /// Starts to place the equipped structure, or to remove. A drag that starts on an obstacle
    /// reports it, and carries on past it.
    pub fn start_drag(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        cursor: Point,
        removing: bool,
    ) -> Option<Drag> {
        let planned = self.planned(ctx, entities, cursor)?;
        let kind = (!removing).then_some(planned.kind);
        let last = kind.map_or(Block::at(cursor), |_| planned.block);
        let mut drag = Drag {
            kind,
            last,
            changes: Vec::new(),
            slope: None,
            first: Some(last),
            chosen: None,
        };
        let refusal = drag.visit(ctx, entities, &planned).err();
        ctx.events.extend(refusal.clone().map(Event::Refused));
        (refusal != Some(Refusal::OutOfReach)).then_some(drag)
    }

    /// Follows the cursor as far as the player can reach, and goes on from there next time.
    pub fn continue_drag(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        drag: &mut Drag,
        cursor: Point,
    ) {
        let Some(mut planned) = self.planned(ctx, entities, cursor) else {
            return;
        };
        let under_cursor = drag.kind.map_or(Block::at(cursor), |_| planned.block);
        if drag
            .kind
            .is_some_and(|it| it.traits().drag == DragShape::Slope)
        {
            return drag.descend(ctx, entities, planned, under_cursor);
        }
        let is_row = drag
            .kind
            .is_some_and(|it| it.traits().drag == DragShape::Row);
        if let Some(first) = drag.first.filter(|it| is_row && it.x != under_cursor.x) {
            // A belt runs the way that it is dragged.
            planned.facing = planned.facing.towards((under_cursor.x - first.x) as f32);
            if self.facing != planned.facing {
                drag.chosen.get_or_insert(self.facing);
                self.facing = planned.facing;
                drag.turn_laid(ctx, entities, &planned);
            }
        }
        for block in line(drag.last, drag.aim(under_cursor)) {
            let previous = std::mem::replace(&mut drag.last, block);
            match drag.visit(ctx, entities, &planned) {
                Err(Refusal::OutOfReach) => {
                    drag.last = previous;
                    break;
                }
                // Any other obstacle can be seen.
                Err(why @ Refusal::Blocked(Obstacle::Stall)) => {
                    ctx.warn(Warning::Stall, Event::Refused(why))
                }
                _ => {}
            }
        }
    }

    /// What is placed next faces as before the drag, so that a lift is never turned unasked.
    pub fn finish_drag(&mut self, drag: Drag) {
        self.facing = drag.chosen.unwrap_or(self.facing);
        self.history.record(drag.changes);
    }
}

/// The blocks after `from` up to `to`, each sharing a side with the one before, so that no grain
/// can slip between them.
fn line(from: Block, to: Block) -> impl Iterator<Item = Block> {
    let (across, down) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    let next = move |&Block { mut x, mut y }: &Block| {
        let gone = (i64::from(x - from.x).abs(), i64::from(y - from.y).abs());
        let has_arrived = Block { x, y } == to;
        if (2 * gone.0 + 1) * down.abs() < (2 * gone.1 + 1) * across.abs() {
            x += across.signum() as i32;
        } else {
            y += down.signum() as i32;
        }
        (!has_arrived).then_some(Block { x, y })
    };
    std::iter::successors(Some(from), next).skip(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_in_any_direction_arrives_by_steps_that_share_a_side() {
        let from = Block { x: 2, y: -1 };
        for (x, y) in (-9..=9).flat_map(|x| (-9..=9).map(move |y| (x, y))) {
            let mut at = from;
            for block in line(from, Block { x, y }).take(99) {
                assert_eq!((block.x - at.x).abs() + (block.y - at.y).abs(), 1);
                at = block;
            }
            assert_eq!(at, Block { x, y });
        }
    }
}
