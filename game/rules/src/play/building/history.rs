//! Undo and redo of building, a whole drag at a time.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Building, Site};
use crate::play::{Context, Event, Refusal, Structure, machine::Setting};

/// How many drags can be undone.
const DEPTH: usize = 200;

/// A structure placed, turned or removed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Change {
    pub before: Option<Structure>,
    pub after: Option<Structure>,
    /// What the machine was set to when this change, or its undoing, last removed it.
    #[serde(flatten)]
    pub setting: Setting,
    /// The same for a chest's name.
    #[serde(default)]
    pub name: String,
}

impl Change {
    pub fn new(before: Option<Structure>, after: Option<Structure>) -> Self {
        Self {
            before,
            after,
            setting: Setting::default(),
            name: String::new(),
        }
    }

    /// What it places, unless that only turns what was there.
    pub fn added(&self) -> Option<&Structure> {
        self.after.as_ref().filter(|_| self.before.is_none())
    }

    pub fn removed(&self) -> Option<&Structure> {
        self.before.as_ref().filter(|_| self.after.is_none())
    }

    fn reverse(&mut self) {
        std::mem::swap(&mut self.before, &mut self.after);
    }
}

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
        let last = self.history.done.back().into_iter().flatten();
        self.require_in_bag(ctx, last.clone().filter_map(Change::removed))?;
        ctx.refuse_trap(last.filter_map(|change| change.before.as_ref()))?;
        let mut drag = self.history.done.pop_back().ok_or(Refusal::NothingToUndo)?;
        for change in drag.iter_mut().rev() {
            change.reverse();
            self.replace_using_bag(ctx, site, change);
            change.reverse();
        }
        self.history.undone.push(drag);
        ctx.events.push(Event::Undone);
        Ok(())
    }

    pub fn redo(&mut self, ctx: &mut Context, site: &mut Site) -> Result<(), Refusal> {
        let next = self.history.undone.last().into_iter().flatten();
        self.require_in_bag(ctx, next.clone().filter_map(Change::added))?;
        ctx.refuse_trap(next.filter_map(|change| change.after.as_ref()))?;
        let mut drag = self.history.undone.pop().ok_or(Refusal::NothingToRedo)?;
        drag.iter_mut()
            .for_each(|it| self.replace_using_bag(ctx, site, it));
        self.history.done.push_back(drag);
        ctx.events.push(Event::Redone);
        Ok(())
    }
}
