//! Recipes that have no machine, which the player makes in the inventory.

use overburden_data::{Recipe, RecipeId};

use super::{Cause, Entities, Event, PlayContext, Refusal, behaviour::Situation};

impl<'a> Situation<'a> {
    pub fn hand_recipes(self) -> impl Iterator<Item = &'a Recipe> {
        self.ctx
            .data
            .recipes
            .iter()
            .filter(move |it| it.machine.is_none() && self.holds(&it.when))
    }
}

/// Makes up to `batches`, as far as the bag has the inputs and the room. It refuses if that is none.
pub(super) fn make(
    ctx: &mut PlayContext,
    entities: &Entities,
    id: &RecipeId,
    batches: u32,
) -> Result<(), Refusal> {
    let data = ctx.data.clone();
    let is_offered = |recipe: &&Recipe| {
        Situation { ctx, entities }
            .hand_recipes()
            .any(|it| it.id == recipe.id)
    };
    let recipe = data
        .recipes
        .get(id)
        .filter(is_offered)
        .ok_or(Refusal::NotNow)?;
    let (products, mut inventory) = (recipe.stacks(&data), ctx.inventory.clone());
    let made = inventory.make(&data, &recipe.costs(), &products, batches)?;
    ctx.swap_inventory(inventory, Cause::Recipe);
    let at = ctx.player.centre();
    ctx.events
        .extend(products.into_iter().map(|it| Event::Crafted {
            item: it.item,
            count: it.count * made,
            at,
        }));
    Ok(())
}
