//! The one reach for using a structure or a bucket, whatever is in the hand.
//!
//! The player must be near it, and there must be a way to it that does not lead through rock.
//! Structures never bar the way. Tools and building have a reach of their own, and act through rock.

use overburden_sand::{Area, BLOCK};

use super::{PlayContext, Refusal, Structure};

impl PlayContext {
    pub fn is_near(&self, area: Area) -> bool {
        area.distance(self.player.centre()) <= self.data.tuning.handling.chest_reach
    }

    /// Refuses unless the player can use what fills an area.
    pub fn require_access(&self, area: Area) -> Result<(), Refusal> {
        if !self.is_near(area) {
            return Err(Refusal::OutOfReach);
        }
        let reach = self.data.tuning.handling.chest_reach as i32;
        let around = self.player.body.area.grown(reach + BLOCK);
        self.has_way_to(area, around)
            .then_some(())
            .ok_or(Refusal::NoWayThere)
    }

    /// Begins to use a structure, if the player can. This wakes it, and whatever waits beside it.
    pub fn reach_for<'a>(&mut self, structure: &'a Structure) -> Result<&'a Structure, Refusal> {
        self.require_access(structure.area())?;
        self.terrain.disturb(structure.area());
        Ok(structure)
    }

    /// Whether a way leads from the player into an area without leaving `bounds`.
    pub fn has_way_to(&self, goal: Area, bounds: Area) -> bool {
        let (bounds, start) = (
            bounds.within(self.terrain.area()),
            self.player.centre().cell(),
        );
        let (goal_x, goal_y) = goal.centre().cell();
        let mut seen = vec![false; (bounds.width * bounds.height) as usize];
        let mut open = vec![start];
        while let Some((x, y)) = open.pop() {
            if goal.contains((x, y)) {
                return true;
            }
            // The step towards the goal is tried first, so that a clear way costs only its length.
            let mut steps = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
            steps.sort_unstable_by_key(|&(x, y)| -(x - goal_x).pow(2) - (y - goal_y).pow(2));
            for (x, y) in steps.into_iter().filter(|&cell| bounds.contains(cell)) {
                let seen = &mut seen[((y - bounds.y) * bounds.width + x - bounds.x) as usize];
                if !std::mem::replace(seen, true) && self.terrain.solid_at((x, y)).is_none() {
                    open.push((x, y));
                }
            }
        }
        false
    }
}
