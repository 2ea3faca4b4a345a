//! What can be read of the levels: which are open, what they want, and whether all are done.

use super::Game;
use crate::play::{Goal, Want};

impl Game {
    /// One for each bucket whose level the data has, and one for each level that needs no bucket. A
    /// bucket that serves all levels shows the first that is open.
    pub fn goals(&self) -> impl Iterator<Item = Goal<'_>> {
        self.entities.buckets.goals(self.data())
    }

    /// The levels that are being played, in the data's order, each with the nearest of its buckets.
    /// After the ending it is the order that is due.
    pub fn open_goals(&self) -> impl Iterator<Item = Goal<'_>> {
        self.entities.buckets.open_goals(&self.ctx).map(|mut goal| {
            if goal.stage.wants.is_none() {
                (goal.count, goal.target) = self.situation().progress(&goal.stage.until);
            }
            goal
        })
    }

    /// The first of the [`open_goals`](Self::open_goals).
    pub fn goal(&self) -> Option<Goal<'_>> {
        self.open_goals().next()
    }

    /// How much a goal has of each of the goods that it wants.
    pub fn wants(&self, goal: &Goal) -> Vec<Want> {
        self.entities.buckets.wants(&self.ctx, goal)
    }

    /// Whether the scene has levels, and all are done.
    pub fn has_won(&self) -> bool {
        self.goals().next().is_some() && self.goal().is_none_or(|goal| goal.order.is_some())
    }
}
