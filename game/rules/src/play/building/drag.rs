//! Placing and removing with a button held: a line with no gaps, however fast the cursor moves.

use serde::{Deserialize, Serialize};

use super::{Block, Structure, history::Change};
use crate::{
    data::StructureKind,
    play::{Event, Game, Refusal},
    scene::Point,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct Drag {
    /// What it places, or `None` if it removes.
    kind: Option<StructureKind>,
    /// The last block that it has dealt with.
    last: Block,
    changes: Vec<Change>,
}

impl Drag {
    /// Where it is heading, with the cursor at `block`.
    pub(super) fn aim(&self, block: Block) -> Block {
        match self.kind {
            Some(StructureKind::Belt) => Block {
                y: self.last.y,
                ..block
            },
            Some(StructureKind::Lift) => Block {
                x: self.last.x,
                ..block
            },
            Some(StructureKind::Machine) => self.last,
            Some(StructureKind::Wall) | None => block,
        }
    }
}

impl Game {
    /// Starts to place the equipped structure, or to remove. A drag that starts on an obstacle
    /// says so, and carries on past it.
    pub(in crate::play) fn start_drag(&mut self, cursor: Point, removing: bool) -> Option<Drag> {
        let planned = self.planned(cursor)?;
        let mut drag = Drag {
            kind: (!removing).then_some(planned.kind),
            last: if removing {
                Block::at(cursor)
            } else {
                planned.block
            },
            changes: Vec::new(),
        };
        if let Err(refusal) = self.drag_over(&mut drag, &planned) {
            let too_far = refusal == Refusal::OutOfReach;
            self.events.push(Event::Refused(refusal));
            if too_far {
                return None;
            }
        }
        Some(drag)
    }

    /// Follows the cursor as far as the player can reach, and takes up from there next time.
    pub(in crate::play) fn continue_drag(&mut self, drag: &mut Drag, cursor: Point) {
        let Some(planned) = self.planned(cursor) else {
            return;
        };
        let under_cursor = if drag.kind.is_some() {
            planned.block
        } else {
            Block::at(cursor)
        };
        for block in line(drag.last, drag.aim(under_cursor)) {
            let previous = std::mem::replace(&mut drag.last, block);
            if self.drag_over(drag, &planned) == Err(Refusal::OutOfReach) {
                drag.last = previous;
                break;
            }
        }
    }

    pub(in crate::play) fn finish_drag(&mut self, drag: Drag) {
        self.history.record(drag.changes);
    }

    /// Places or removes at the drag's last block.
    fn drag_over(&mut self, drag: &mut Drag, planned: &Structure) -> Result<(), Refusal> {
        let before = self.structures.covering(drag.last).cloned();
        let after = drag.kind.map(|_| Structure {
            block: drag.last,
            ..planned.clone()
        });
        let refusal = match &after {
            Some(new) => self.obstacle(new),
            None => (!self.can_reach(drag.last.area())).then_some(Refusal::OutOfReach),
        };
        if let Some(refusal) = refusal {
            return Err(refusal);
        }
        let event = match (&before, &after) {
            _ if before == after => return Ok(()),
            (_, Some(new)) => Event::Built {
                item: new.item.clone(),
                at: new.area().centre(),
            },
            (_, None) => Event::Removed {
                at: drag.last.area().centre(),
            },
        };
        let change = Change { before, after };
        self.replace_structure(&change);
        drag.changes.push(change);
        self.events.push(event);
        Ok(())
    }
}

/// The blocks after `from` up to `to`, each sharing a side with the one before, so that no grain
/// can slip between them.
fn line(from: Block, to: Block) -> impl Iterator<Item = Block> {
    let (across, down) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    let next = move |&at: &Block| {
        let gone = (
            i64::from(at.x - from.x).abs(),
            i64::from(at.y - from.y).abs(),
        );
        let sideways = (2 * gone.0 + 1) * down.abs() < (2 * gone.1 + 1) * across.abs();
        (at != to).then(|| match sideways {
            true => Block {
                x: at.x + across.signum() as i32,
                ..at
            },
            false => Block {
                y: at.y + down.signum() as i32,
                ..at
            },
        })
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
