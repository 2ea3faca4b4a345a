//! What a machine shows: its recipe, its progress and what it lacks.

use super::{Machine, recipes::loose_forms};
use crate::{
    data::{Data, Goods, Recipe},
    play::{Context, Structure, Tally},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MachineState {
    /// It waits for its cells to be dug clear.
    Ghost,
    /// It has nothing for any recipe.
    Idle,
    /// It lacks some of the recipe's inputs.
    Lacking,
    Working,
    /// A batch is ready, and has no way out.
    Blocked,
    /// What it cannot take has no way on, and keeps its inputs from it.
    Jammed,
}

/// One input of a recipe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub goods: Goods,
    pub has: u32,
    /// How many one batch needs.
    pub needs: u32,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MachineStatus<'a> {
    pub structure: &'a Structure,
    pub state: MachineState,
    /// What the player chose. `None` is automatic.
    pub chosen: Option<&'a Recipe>,
    /// What it is making, or is nearest to making.
    pub recipe: Option<&'a Recipe>,
    /// How much of the batch is done, from 0 to 1.
    pub progress: f32,
    pub inputs: Vec<Input>,
    pub contents: &'a Tally,
}

impl Machine {
    pub fn status<'a>(&'a self, ctx: &'a Context, structure: &'a Structure) -> MachineStatus<'a> {
        let data = &*ctx.data;
        let chosen = self.chosen_recipe(&structure.item, data);
        let batch = self.batch(data);
        let has_some = |goods: &Goods| {
            self.contents.count(goods) > 0
                || loose_forms(goods, data).any(|(id, _)| self.contents.grains.contains_key(id))
        };
        let nearest = || {
            let begun = self.recipes(&structure.item, data).filter_map(|recipe| {
                let inputs = recipe.inputs.iter();
                let present = inputs.filter(|input| has_some(&input.goods())).count();
                (present > 0).then_some((recipe, recipe.inputs.len() - present))
            });
            begun
                .min_by_key(|&(_, absent)| absent)
                .map(|(recipe, _)| recipe)
        };
        let recipe = chosen.or(batch.map(|(recipe, _)| recipe)).or_else(nearest);
        let progress = match batch.filter(|&(making, _)| Some(making) == recipe) {
            Some((making, done)) if done < making.seconds => done / making.seconds,
            Some(_) => 1.0,
            None => 0.0,
        };
        let state = match recipe {
            _ if ctx.terrain.is_ghost(structure) => MachineState::Ghost,
            Some(recipe) if self.can_make(recipe, data) => match progress >= 1.0 {
                true => MachineState::Blocked,
                false => MachineState::Working,
            },
            _ if self.is_jammed(ctx, structure) => MachineState::Jammed,
            Some(_) => MachineState::Lacking,
            None => MachineState::Idle,
        };
        let inputs = recipe
            .iter()
            .flat_map(|recipe| &recipe.inputs)
            .map(|input| Input {
                has: self.stock(&input.goods(), data),
                needs: input.count(),
                goods: input.goods(),
            });
        MachineStatus {
            structure,
            state,
            chosen,
            recipe,
            progress,
            inputs: inputs.collect(),
            contents: &self.contents,
        }
    }

    pub fn is_working(&self, data: &Data) -> bool {
        (self.batch(data)).is_some_and(|(recipe, done)| done < recipe.seconds)
    }

    fn batch<'a>(&self, data: &'a Data) -> Option<(&'a Recipe, f32)> {
        let (id, done) = self.batch.as_ref()?;
        Some((data.recipes.get(id)?, *done))
    }
}
