//! Undo and redo of building, a whole drag at a time.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Building, Site, bounds, can_reach, edit::Change};
use crate::play::{BLOCK, Context, Event, Refusal};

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

impl Building {
    pub fn undo(&mut self, ctx: &mut Context, site: &mut Site) -> Result<(), Refusal> {
        let mut drag = self
            .history
            .done
            .back()
            .ok_or(Refusal::NothingToUndo)?
            .clone();
        reverse(&mut drag);
        self.edit(ctx, site, &mut drag)?;
        reverse(&mut drag);
        ctx.events.push(Event::Undone);
        ctx.events.extend(far_away(ctx, &drag, true));
        self.history.done.pop_back();
        self.history.undone.push(drag);
        Ok(())
    }

    pub fn redo(&mut self, ctx: &mut Context, site: &mut Site) -> Result<(), Refusal> {
        let mut drag = self
            .history
            .undone
            .last()
            .ok_or(Refusal::NothingToRedo)?
            .clone();
        self.edit(ctx, site, &mut drag)?;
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
fn far_away(ctx: &Context, drag: &[Change], is_undo: bool) -> Option<Event> {
    let parts = drag
        .iter()
        .filter_map(|it| it.after.as_ref().or(it.before.as_ref()));
    let player = ctx.player.centre();
    let event = Event::EditedFarAway {
        is_undo,
        item: parts.clone().next_back()?.item.clone(),
        blocks: bounds(parts.clone())?.nearest(player).distance(player) as u32 / BLOCK as u32,
    };
    (!can_reach(ctx, parts)).then_some(event)
}
