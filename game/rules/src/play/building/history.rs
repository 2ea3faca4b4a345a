//! Undo and redo of building, a whole drag at a time.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Structure;
use crate::play::{Event, Game, Refusal};

/// How many drags can be undone.
const DEPTH: usize = 200;

/// A structure placed, turned or removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Change {
    pub before: Option<Structure>,
    pub after: Option<Structure>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::play) struct History {
    done: VecDeque<Vec<Change>>,
    undone: Vec<Vec<Change>>,
}

impl History {
    pub(super) fn record(&mut self, drag: Vec<Change>) {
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

impl Game {
    pub(in crate::play) fn undo(&mut self) -> Result<(), Refusal> {
        self.end_drag();
        let drag = self.history.done.pop_back().ok_or(Refusal::NothingToUndo)?;
        for Change { before, after } in drag.iter().rev().cloned() {
            self.replace_structure(&Change {
                before: after,
                after: before,
            });
        }
        self.history.undone.push(drag);
        self.events.push(Event::Undone);
        Ok(())
    }

    pub(in crate::play) fn redo(&mut self) -> Result<(), Refusal> {
        self.end_drag();
        let drag = self.history.undone.pop().ok_or(Refusal::NothingToRedo)?;
        drag.iter()
            .for_each(|change| self.replace_structure(change));
        self.history.done.push_back(drag);
        self.events.push(Event::Redone);
        Ok(())
    }
}
