//! What machines make, and the proof that none of it turns the shop's goods into free gold.

use std::collections::{HashMap, HashSet};

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::{float, whole};
use super::{goods::review_bag_item, market::Market};
use crate::{
    Amount, Data, Goods, Id, ItemId, Pool, RecipeId, StructureKind, Use,
    balance::Table,
    catalog::impl_entry,
    check::{ItemSources, Review},
    schema::{Kind, Shape},
};

/// The longest chain of recipes that is followed in search of a profit.
const LONGEST_CHAIN: usize = 32;

/// Something that a machine makes.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Recipe {
    /// The name by which other files, scenes and saves refer to it.
    pub id: RecipeId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<RecipeId>,
    /// The structure that makes it.
    pub machine: ItemId,
    /// What one batch uses up.
    #[schemars(length(min = 1, max = 4))]
    pub inputs: Vec<Amount>,
    /// What one batch gives. Gear comes out at the plain quality.
    pub output: ItemId,
    /// How many of the output.
    #[serde(default = "whole::<1>")]
    #[schemars(range(min = 1, max = 999))]
    pub count: u32,
    /// How long one batch takes.
    #[serde(default = "float::<2>")]
    #[schemars(range(max = 3_600))]
    pub seconds: f32,
    /// Whether the machine makes it without being told to. Of several that it could make, it takes the first in the file.
    #[serde(default)]
    pub automatic: bool,
}

impl_entry!(Recipe, RecipeId);

pub(super) const KIND: Kind = Kind {
    noun: RecipeId::NOUN,
    stem: "recipes",
    declared: Shape::of::<Recipe>,
    store: |data, loaded| data.recipes = loaded.entries(),
    review,
    supply,
    balance,
    ..Kind::USUAL
};

impl Data {
    /// The recipes of one machine, in file order.
    pub fn recipes_of<'a>(&'a self, machine: &'a ItemId) -> impl Iterator<Item = &'a Recipe> {
        self.recipes
            .iter()
            .filter(move |recipe| recipe.machine == *machine)
    }
}

fn review(data: &Data, review: &mut Review) {
    for recipe in &data.recipes {
        let at = review.entry(&recipe.id);
        let is_machine = |it: &Use| matches!(it, Use::Place { structure, .. } if *structure == StructureKind::Machine);
        if (review.valid_item(&recipe.machine)).is_some_and(|it| !it.r#use.iter().any(is_machine)) {
            let message = format!("`{}` is not a machine", recipe.machine);
            let help = "name an item whose use is `Place(structure: Machine, ...)`";
            review.error(at.field("machine"), message).help(help);
        }
        review_bag_item(data, &recipe.output, at.field("output"), review);
        let mut asked_for = HashSet::new();
        for (input, at) in recipe.inputs.iter().zip(at.field("inputs").rows()) {
            input.review(data, at, review);
            if !asked_for.insert(as_item(data, input).0) && at.is_valid() {
                let message = "an earlier input of this recipe asks for the same thing";
                let help = "add the two counts together";
                review.error(at, message).help(help);
            }
        }
    }
    review_profit(data, review);
}

/// A warning, not an error: the merchant's stock bounds the gain, and a designer who is trying out
/// a price should still see it in the game.
fn review_profit(data: &Data, review: &mut Review) {
    let market = Market::of(data);
    let is_valid = |pool: &Pool| review.is_valid(&pool.id);
    if !data.pools.iter().all(is_valid) {
        return;
    }
    let costs = least_costs(data, &market, |id| review.is_valid(id));
    for recipe in &data.recipes {
        let output = data.item(&recipe.output);
        let Some((output, buyer)) = output.and_then(|it| Some((it, market.best_buyer(it)?))) else {
            continue;
        };
        let at = review.entry(&recipe.id);
        let paid = market.worth(&recipe.output) * f64::from(recipe.count);
        // A merchant who pays more than he asks is at fault himself, and is reported once.
        let at_fault = |&cost: &f64| {
            at.is_valid() && buyer.ratio_for(output) <= Some(1.0) && paid > cost + 1e-6
        };
        if let Some(cost) = batch_cost(recipe, &costs).filter(at_fault) {
            let message = format!(
                "buying, making and selling makes a profit: the inputs of `{}` can be had for {cost:.0}g, and `{}` pays {paid:.0}g for the output",
                recipe.id, buyer.id
            );
            let help = format!("ask for more, or lower the price of `{}`", recipe.output);
            review.warning(at.field("inputs"), message).help(help);
        }
    }
}

/// An amount in the items that it would pocket into, if it would.
fn as_item(data: &Data, amount: &Amount) -> (Goods, f64) {
    let count = f64::from(amount.count());
    if let Amount::Grains { material, .. } = amount
        && let Some(pocket) = data.material(material).and_then(|it| it.pocket.as_ref())
    {
        let items = count / f64::from(pocket.grains.max(1));
        return (Goods::Item(pocket.item.clone()), items);
    }
    (amount.goods(), count)
}

/// The least gold for which one of each thing can be had by buying, pouring and making alone.
fn least_costs(
    data: &Data,
    market: &Market,
    is_valid: impl Fn(&ItemId) -> bool,
) -> HashMap<Goods, f64> {
    let mut costs: HashMap<Goods, f64> = HashMap::new();
    for seller in market.sellers().filter(|it| is_valid(&it.item.id)) {
        let price = seller.price(data, data.plain_quality());
        costs.insert(Goods::Item(seller.item.id.clone()), price.into());
    }
    let mut pours = Vec::new();
    for item in &data.items {
        if let Some(Use::Pour { material, .. }) = &item.r#use
            && let Some(pocket) = data.material(material).and_then(|it| it.pocket.as_ref())
        {
            pours.push((item, material, pocket));
        }
    }
    for _ in 0..LONGEST_CHAIN {
        let made = data.recipes.iter().filter_map(|recipe| {
            let each = batch_cost(recipe, &costs)? / f64::from(recipe.count.max(1));
            Some((Goods::Item(recipe.output.clone()), each))
        });
        let poured = pours.iter().filter_map(|&(item, material, pocket)| {
            let cost = *costs.get(&Goods::Item(item.id.clone()))?;
            let grains = f64::from(pocket.grains.max(1));
            let grain = (Goods::Grains(material.clone()), cost / grains);
            Some([grain, (Goods::Item(pocket.item.clone()), cost)])
        });
        let cheaper =
            |(goods, cost): &(Goods, f64)| costs.get(goods).is_none_or(|known| cost < known);
        let found: Vec<_> = made.chain(poured.flatten()).filter(cheaper).collect();
        if found.is_empty() {
            break;
        }
        for (goods, cost) in found {
            let known = costs.entry(goods).or_insert(cost);
            *known = known.min(cost);
        }
    }
    costs
}

fn batch_cost(recipe: &Recipe, costs: &HashMap<Goods, f64>) -> Option<f64> {
    let cost = |input: &Amount| Some(costs.get(&input.goods())? * f64::from(input.count()));
    recipe.inputs.iter().map(cost).sum()
}

fn supply(data: &Data, supply: &mut ItemSources) {
    for recipe in &data.recipes {
        let items = recipe.inputs.iter().filter_map(|input| match input {
            Amount::Items { item, .. } => Some(item.clone()),
            Amount::Grains { .. } => None,
        });
        let needs = items.chain([recipe.machine.clone()]);
        supply.add_from(&recipe.output, format!("made by {}", recipe.machine), needs);
    }
}

fn balance(data: &Data) -> Vec<Table> {
    if data.pools.is_empty() {
        return Vec::new();
    }
    let market = Market::of(data);
    let heading = [
        "recipe",
        "machine",
        "seconds",
        "inputs sell",
        "output sells",
        "margin",
        "inputs cost",
        "if bought",
        "inputs",
    ];
    let mut table = Table::new("Recipes", heading);
    let costs = least_costs(data, &market, |_| true);
    for recipe in &data.recipes {
        let sells = |input| match as_item(data, input) {
            (Goods::Item(item), count) => market.worth(&item) * count,
            (Goods::Grains(_), _) => 0.0,
        };
        let inputs: f64 = recipe.inputs.iter().map(sells).sum();
        let output = market.worth(&recipe.output) * f64::from(recipe.count);
        let cost = batch_cost(recipe, &costs);
        table.row([
            recipe.id.to_string(),
            recipe.machine.to_string(),
            recipe.seconds.to_string(),
            format!("{inputs:.0}"),
            format!("{output:.0}"),
            format!("{:+.0}", output - inputs),
            cost.map_or_else(String::new, |cost| format!("{cost:.0}")),
            cost.map_or_else(String::new, |cost| format!("{:+.0}", output - cost)),
            data.describe_all(&recipe.inputs),
        ]);
    }
    vec![table]
}
