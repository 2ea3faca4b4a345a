//! Undo and redo of building, a whole drag at a time.

use std::collections::VecDeque;

use overburden_sand::{BLOCK, Block};
use serde::{Deserialize, Serialize};

use super::{Builder, bounds, can_reach, edit::Change};
use crate::play::{Entities, Event, PlayContext, Refusal};

/// How many drags can be undone.
const DEPTH: usize = 200;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct History {
    done: VecDeque<Vec<Change>>,
    undone: Vec<Vec<Change>>,
}

impl History {
    pub fn record(&mut self, drag: Vec<Change>) {
        if drag.is_empty() {
            return;
        }
        self.undone.clear();
        self.done.push_back(drag);
        if self.done.len() > DEPTH {
            self.done.pop_front();
        }
    }
}

impl Builder {
    /// Removes the structure that covers a block, whatever is in the hand. It can be undone.
    pub fn take_down(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        block: Block,
    ) -> Result<(), Refusal> {
        let old = entities
            .structures
            .covering(block)
            .ok_or(Refusal::NothingToPick)?
            .clone();
        let at = old.area().centre();
        if !ctx.is_near(old.area()) {
            return Err(Refusal::OutOfReach);
        }
        let mut changes = vec![Change::new(Some(old), None)];
        entities.edit(ctx, &mut changes)?;
        self.history.record(changes);
        ctx.events.push(Event::Removed { at });
        Ok(())
    }

    /// What was done before the scene changed may no longer fit it, and so cannot be undone.
    pub fn forget_history(&mut self) {
        self.history = History::default();
    }

    pub fn undo(&mut self, ctx: &mut PlayContext, entities: &mut Entities) -> Result<(), Refusal> {
        let mut drag = self
            .history
            .done
            .back()
            .ok_or(Refusal::NothingToUndo)?
            .clone();
        reverse(&mut drag);
        entities.edit(ctx, &mut drag)?;
        reverse(&mut drag);
        ctx.events.push(Event::Undone);
        ctx.events.extend(far_away(ctx, &drag, true));
        self.history.done.pop_back();
        self.history.undone.push(drag);
        Ok(())
    }

    pub fn redo(&mut self, ctx: &mut PlayContext, entities: &mut Entities) -> Result<(), Refusal> {
        let mut drag = self
            .history
            .undone
            .last()
            .ok_or(Refusal::NothingToRedo)?
            .clone();
        entities.edit(ctx, &mut drag)?;
        ctx.events.push(Event::Redone);
        ctx.events.extend(far_away(ctx, &drag, false));
        self.history.undone.pop();
        self.history.done.push_back(drag);
        Ok(())
    }
}

fn reverse(drag: &mut [Change]) {
    drag.reverse();
    drag.iter_mut().for_each(Change::reverse);
}

/// What tells the player of an undo or a redo that is out of their reach, where they may not see it.
fn far_away(ctx: &PlayContext, drag: &[Change], is_undo: bool) -> Option<Event> {
    let parts = drag
        .iter()
        .filter_map(|it| it.after.as_ref().or(it.before.as_ref()));
    let event = Event::EditedFarAway {
        is_undo,
        item: parts.clone().next_back()?.item.clone(),
        blocks: bounds(parts.clone())?.distance(ctx.player.centre()) as u32 / BLOCK as u32,
    };
    (!can_reach(ctx, parts)).then_some(event)
}
