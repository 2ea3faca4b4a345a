//! The recipes that machines cannot make yet, because their `when` does not hold.
//!
//! Each machine has a handle to the one list, so whatever asks what it makes or takes needs to know
//! nothing of conditions.

use std::sync::Arc;

use overburden_data::RecipeId;

use super::Machine;
use crate::play::{Entities, PlayContext, behaviour::Situation};

pub(super) type Locked = Arc<[RecipeId]>;

impl Entities {
    /// Call this whenever a condition may have changed.
    pub fn lock_recipes(&mut self, ctx: &mut PlayContext) {
        let now = Situation {
            ctx,
            entities: self,
        };
        let locked = (ctx.data.recipes.iter())
            .filter(|it| it.machine.is_some() && !now.holds(&it.when))
            .map(|it| &it.id);
        if locked.clone().eq(self.machines.locked.iter()) {
            return;
        }
        let (locked, machines) = (Locked::from_iter(locked.cloned()), &mut self.machines);
        for machine in machines.all.values_mut() {
            machine.locked = locked.clone();
        }
        machines.locked = locked;
        // This wakes the machines, and whatever waits to feed them.
        ctx.terrain.disturb_all();
    }
}

impl Machine {
    pub(super) fn is_locked(&self, recipe: &RecipeId) -> bool {
        self.locked.contains(recipe)
    }
}
