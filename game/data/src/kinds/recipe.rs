//! What machines make, and the proof that none of it turns the shop's goods into free gold.

use std::collections::{HashMap, HashSet};

use overburden_inventory::{Cost, Stack};
use overburden_loader::{
    check::Review,
    defaults::{float, whole},
    impl_entry,
    schema::Kind,
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    ItemSources, Table, definition::Definition, goods::review_bag_item, market::Market,
    material::review_loose,
};
use crate::{
    Amount, Condition, Data, Goods, ItemId, MerchantTerms, Phase, Phrases, Pool, PoolEntry,
    RecipeId, StructureKind, Use, warning::PROFIT,
};

/// The longest chain of recipes that is followed in search of a profit.
const LONGEST_CHAIN: usize = 32;

/// Something that a machine makes, or the player does by hand.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Recipe {
    /// The name by which other files, scenes and saves refer to it.
    pub id: RecipeId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<RecipeId>,
    /// The structure that makes it. Without one it is made by hand, in the inventory, from items alone.
    pub machine: Option<ItemId>,
    /// What one batch uses up.
    #[schemars(length(min = 1, max = 4))]
    pub inputs: Vec<Amount>,
    /// The item that one batch gives. Gear comes out at the plain quality. It may be left out if there are `outputs`.
    #[serde(default)]
    pub output: Option<ItemId>,
    /// How many of the output.
    #[serde(default = "whole::<1>")]
    #[schemars(range(min = 1, max = 999))]
    pub count: u32,
    /// What else one batch gives, such as slag. The machine finishes no other batch until these have left it.
    #[serde(default)]
    #[schemars(length(max = 4))]
    pub outputs: Vec<Amount>,
    /// How long one batch takes.
    #[serde(default = "float::<2>")]
    #[schemars(range(max = 3_600))]
    pub seconds: f32,
    /// It can be made only while all of these hold. Until then the lists show it as locked, and name the level of any `Completed`. One that is made by hand and waits for no level is hidden.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub when: Vec<Condition>,
    /// Whether the machine makes it without being told to. Of several that it could make, it takes the first in the file.
    #[serde(default)]
    pub automatic: bool,
}

impl_entry!(Recipe, RecipeId);

impl Recipe {
    /// All that one batch gives. The recipe goes by the name of the first.
    pub fn products(&self) -> impl Iterator<Item = (Goods, u32)> {
        let first = self
            .output
            .clone()
            .map(|item| (Goods::Item(item), self.count));
        first
            .into_iter()
            .chain(self.outputs.iter().map(|it| (it.goods(), it.count())))
    }

    /// What a batch costs when it is made by hand.
    pub fn costs(&self) -> Vec<Cost> {
        let items = self.inputs.iter().filter_map(|input| match input.clone() {
            Amount::Items { item, count } => Some(Cost::Items { item, count }),
            Amount::Grains { .. } => None,
        });
        items.collect()
    }

    /// What a batch gives when it is made by hand.
    pub fn stacks(&self, data: &Data) -> Vec<Stack> {
        let items = self.products().filter_map(|(goods, count)| match goods {
            Goods::Item(item) => Some(Stack::plain(data, item, count)),
            Goods::Grains(_) => None,
        });
        items.collect()
    }

    pub fn is_made_by(&self, machine: &ItemId) -> bool {
        self.machine.as_ref() == Some(machine)
    }

    /// The id of its machine, or "hand".
    fn maker(&self) -> &str {
        self.machine.as_ref().map_or("hand", ItemId::as_str)
    }

    /// The first of its [`products`](Self::products). The checker refuses a recipe that has none.
    pub fn product(&self) -> Option<(Goods, u32)> {
        self.products().next()
    }
}

pub(super) const KIND: Definition = Definition {
    store: |data, loaded| data.recipes = loaded.entries(),
    review,
    supply,
    balance,
    ..Definition::of(|| Kind::list::<Recipe>("recipes"))
};

impl Data {
    /// The recipes of one machine, in file order.
    pub fn recipes_of<'a>(&'a self, machine: &'a ItemId) -> impl Iterator<Item = &'a Recipe> {
        self.recipes
            .iter()
            .filter(move |recipe| recipe.is_made_by(machine))
    }

    /// Whether any recipe of a machine gives an item.
    pub fn makes(&self, machine: &ItemId, item: &ItemId) -> bool {
        let mut products = self.recipes_of(machine).flat_map(Recipe::products);
        products.any(|(goods, _)| matches!(goods, Goods::Item(id) if id == *item))
    }
}

fn review(data: &Data, review: &mut Review) {
    for recipe in &data.recipes {
        let at = review.entry(&recipe.id);
        let is_machine = |it: &Use| matches!(it, Use::Place { structure, .. } if *structure == StructureKind::Machine);
        if recipe.machine.is_none() && at.is_valid() {
            let amounts = at
                .field("inputs")
                .rows()
                .iter()
                .chain(at.field("outputs").rows());
            for grains in amounts.filter(|it| it.option() == Some("Grains")) {
                review
                    .error(
                        grains,
                        "a recipe with no `machine` is made by hand, and the bag holds no grains",
                    )
                    .help("name a `machine`, or use `Items`");
            }
        }
        if (recipe
            .machine
            .as_ref()
            .and_then(|id| review.valid(&data.items, id)))
        .is_some_and(|it| !Use::of(it).is_some_and(is_machine))
        {
            let message = format!("`{}` is not a machine", recipe.maker());
            let help = "name an item whose use is `Place(structure: Machine, ...)`";
            review.error(at.field("machine"), message).help(help);
        }
        if let Some(output) = &recipe.output {
            review_bag_item(data, output, at.field("output"), review);
        }
        if recipe.product().is_none() && at.is_valid() {
            let message = format!("`{}` makes nothing", recipe.id);
            review
                .error(at.field("output"), message)
                .help("give it an `output`, or `outputs`");
        }
        for (output, at) in recipe.outputs.iter().zip(at.field("outputs").rows()) {
            match output {
                Amount::Items { item, .. } => review_bag_item(data, item, at.field("item"), review),
                Amount::Grains { material, .. } => {
                    review_loose(data, material, at.field("material"), review)
                }
            }
        }
        let mut asked_for = HashSet::new();
        for (input, at) in recipe.inputs.iter().zip(at.field("inputs").rows()) {
            // Nobody can carry a gas, but it rises into a machine by itself.
            let is_gas = |id| data.material(id).is_some_and(|it| it.phase == Phase::Gas);
            if !matches!(input, Amount::Grains { material, .. } if is_gas(material)) {
                input.review(data, at, review);
            }
            if !asked_for.insert(as_item(data, (input.goods(), input.count())).0) && at.is_valid() {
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
        let sold = |product| match as_item(data, product).0 {
            Goods::Item(id) => data
                .item(&id)
                .and_then(|it| Some((it, market.best_buyer(it)?))),
            Goods::Grains(_) => None,
        };
        let Some((output, buyer)) = recipe.products().find_map(sold) else {
            continue;
        };
        let at = review.entry(&recipe.id);
        let paid = worth(data, &market, recipe.products());
        // A merchant who pays more than he asks is at fault himself, and is reported once.
        let at_fault = |&cost: &f64| {
            at.is_valid() && buyer.ratio_for(output) <= Some(1.0) && paid > cost + 1e-6
        };
        if let Some(cost) = batch_cost(recipe, &costs).filter(at_fault) {
            let message = format!(
                "buying, making and selling makes a profit: the inputs of `{}` can be had for {cost:.0}g, and `{}` pays {paid:.0}g for the output",
                recipe.id, buyer.id
            );
            let help = format!("ask for more, or lower the price of `{}`", output.id);
            review
                .warning(PROFIT, at.field("inputs"), message)
                .help(help);
        }
    }
    for (pool, row, ware) in bartered(data) {
        let paid = market.worth(&ware.item);
        if let Some(cost) = barter_cost(data, &ware, &costs).filter(|cost| paid > cost + 1e-6) {
            let at = review.entry_of("pool", &pool.id).field("entries").rows()[row].field("cost");
            let message = format!(
                "bartering and selling makes a profit: what `{}` asks for `{}` can be had for {cost:.0}g, and it sells for {paid:.0}g",
                pool.id, ware.item
            );
            review.warning(PROFIT, at, message).help(format!(
                "ask for more, or lower the price of `{}`",
                ware.item
            ));
        }
    }
}

/// The wares that have a `cost`, each with its row and at its lowest price.
fn bartered(data: &Data) -> impl Iterator<Item = (&Pool, usize, PoolEntry)> {
    data.pools.iter().flat_map(|pool| {
        let rows = (0..pool.entries.len()).filter(|&row| !pool.entries[row].cost.is_empty());
        rows.map(move |row| (pool, row, MerchantTerms::cheapest(pool, row)))
    })
}

fn barter_cost(data: &Data, ware: &PoolEntry, costs: &HashMap<Goods, f64>) -> Option<f64> {
    let each = data
        .asking_price(0, Some(ware))
        .into_iter()
        .map(|cost| match cost {
            Cost::Gold { amount } => Some(amount.into()),
            Cost::Items { item, count } => Some(costs.get(&Goods::Item(item))? * f64::from(count)),
        });
    each.sum()
}

/// An amount in the items that it would pocket into, if it would.
pub(super) fn as_item(data: &Data, (goods, count): (Goods, u32)) -> (Goods, f64) {
    let count = f64::from(count);
    if let Goods::Grains(material) = &goods
        && let Some(pocket) = data.pocket_of(material)
    {
        let items = count / f64::from(pocket.grains.max(1));
        return (Goods::Item(pocket.item.clone()), items);
    }
    (goods, count)
}

/// The most that merchants pay for all of these.
pub(super) fn worth(
    data: &Data,
    market: &Market,
    amounts: impl Iterator<Item = (Goods, u32)>,
) -> f64 {
    let each = amounts.map(|amount| match as_item(data, amount) {
        (Goods::Item(item), count) => market.worth(&item) * count,
        (Goods::Grains(_), _) => 0.0,
    });
    each.fold(0.0, |sum, gold| sum + gold)
}

/// The least gold for which one of each thing can be had by buying, bartering, pouring and making alone.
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
    let pours = Vec::from_iter(data.items.iter().filter_map(|item| {
        let (material, pocket) = data.poured(item)?;
        Some((item, material, pocket))
    }));
    for _ in 0..LONGEST_CHAIN {
        let made = data.recipes.iter().filter_map(|recipe| {
            let cost = batch_cost(recipe, &costs)?;
            let products = recipe
                .products()
                .flat_map(|it| [(it.0.clone(), it.1.into()), as_item(data, it)]);
            Some(products.map(move |(goods, count): (_, f64)| (goods, cost / count)))
        });
        let poured = pours.iter().filter_map(|&(item, material, pocket)| {
            let cost = *costs.get(&Goods::Item(item.id.clone()))?;
            let grains = f64::from(pocket.grains.max(1));
            let grain = (Goods::Grains(material.clone()), cost / grains);
            Some([grain, (Goods::Item(pocket.item.clone()), cost)])
        });
        let cheaper =
            |(goods, cost): &(Goods, f64)| costs.get(goods).is_none_or(|known| cost < known);
        let found: Vec<_> = made
            .flatten()
            .chain(poured.flatten())
            .chain(bartered(data).filter_map(|(_, _, it)| {
                Some((
                    Goods::Item(it.item.clone()),
                    barter_cost(data, &it, &costs)?,
                ))
            }))
            .filter(cheaper)
            .collect();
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
        let items = recipe.inputs.iter().filter_map(Amount::item).cloned();
        let needs = items
            .chain(recipe.machine.clone())
            .chain(Vec::from_iter(Condition::items_needed(&recipe.when)));
        for (goods, _) in recipe.products() {
            if let Goods::Item(item) = goods {
                supply.add_from(&item, format!("made by {}", recipe.maker()), needs.clone());
            }
        }
    }
}

fn balance(data: &Data, phrases: &Phrases) -> Vec<Table> {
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
        let inputs = worth(
            data,
            &market,
            recipe.inputs.iter().map(|it| (it.goods(), it.count())),
        );
        let output = worth(data, &market, recipe.products());
        let cost = batch_cost(recipe, &costs);
        table.row([
            recipe.id.to_string(),
            recipe.maker().to_owned(),
            recipe.seconds.to_string(),
            format!("{inputs:.0}"),
            format!("{output:.0}"),
            format!("{:+.0}", output - inputs),
            cost.map_or_else(String::new, |cost| format!("{cost:.0}")),
            cost.map_or_else(String::new, |cost| format!("{:+.0}", output - cost)),
            (phrases.amounts)(data, &recipe.inputs),
        ]);
    }
    vec![table]
}
