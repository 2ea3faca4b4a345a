//! The two lists of a page. Every row leads to another page, if there is one to lead to.

use overburden_inventory::Cost;

use super::{Knowledge, Subject};
use crate::{
    Condition, Creature, Data, Effect, Goods, Item, ItemId, Loot, Material, MerchantTerms,
    Occasion, Owner, Phase, Pool, PoolEntry, Purchase, Recipe, Stage, Trigger, Use,
    text::{Arg, Words, amount, amounts, rounded},
};

/// A list ends after this many rows, with one more that says so.
const MOST_LINKS: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub to: Option<Subject>,
    pub title: String,
    pub note: String,
}

impl Link {
    /// A row that leads to no page.
    fn text(title: String, note: String) -> Self {
        let to = None;
        Self { to, title, note }
    }
}

impl Subject {
    /// Where it comes from. An item or a material always has at least one source.
    pub fn sources(&self, data: &Data, known: &Knowledge, words: &Words) -> Vec<Link> {
        let links = Links { data, known, words };
        let (found, advice) = match self {
            Self::Item(id) => {
                let Some(item) = data.item(id) else {
                    return Vec::new();
                };
                let loose = data
                    .loose_forms_of(id)
                    .flat_map(|it| links.material_sources(it));
                (
                    self.joined(links.item_sources(item), loose),
                    item.how_to_get.as_str(),
                )
            }
            Self::Material(id) => {
                let Some(material) = data.material(id) else {
                    return Vec::new();
                };
                (links.material_sources(material), "")
            }
            _ => return Vec::new(),
        };
        if !found.is_empty() {
            return found;
        }
        vec![links.plain(
            "guide-exploring",
            match advice {
                "" => words.get("guide-found"),
                own => own.to_owned(),
            },
        )]
    }

    /// What it is used in or makes. For a merchant those are his wares, and for a creature its loot.
    pub fn uses(&self, data: &Data, known: &Knowledge, words: &Words) -> Vec<Link> {
        let links = Links { data, known, words };
        let found = match self {
            Self::Item(id) => data.item(id).map(|item| {
                let loose = data
                    .loose_forms_of(id)
                    .flat_map(|it| links.material_uses(it));
                self.joined(links.item_uses(item), loose)
            }),
            Self::Material(id) => data.material(id).map(|it| links.material_uses(it)),
            Self::Merchant(id) => data.pool(id).map(|pool| links.wares(pool)),
            Self::Creature(id) => data.creatures.get(id).map(|it| links.loot(it)),
        };
        let is_met = |link: &Link| link.to.iter().all(|it| known.has_met(it, data));
        let (mut shown, unmet): (Vec<_>, Vec<_>) = found.into_iter().flatten().partition(is_met);
        if !unmet.is_empty() {
            let title = words.format("guide-unmet", &[("count", unmet.len().into())]);
            shown.push(Link::text(title, String::new()));
        }
        shown
    }

    /// An item's rows, and those of its loose form that say something else.
    fn joined(&self, own: Vec<Link>, loose: impl Iterator<Item = Link>) -> Vec<Link> {
        let is_new = |link: &Link| link.to.as_ref() != Some(self) && !own.contains(link);
        let more = Vec::from_iter(loose.filter(is_new));
        [own, more].concat()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Links<'a> {
    pub data: &'a Data,
    known: &'a Knowledge,
    pub words: &'a Words,
}

impl<'a> Links<'a> {
    fn item_sources(self, item: &Item) -> Vec<Link> {
        let data = self.data;
        let merchants = self.merchants().filter_map(|pool| {
            let entry = pool.entries.iter().find(|entry| entry.item == item.id)?;
            Some(self.link(Subject::Merchant(pool.id.clone()), self.offer(pool, entry)))
        });
        let creatures = data.creatures.iter().flat_map(|creature| {
            let drops = creature.drops.iter().filter(|loot| loot.item == item.id);
            drops
                .map(move |loot| self.link(Subject::Creature(creature.id.clone()), self.odds(loot)))
        });
        let pocketed = data.materials.iter().filter_map(|material| {
            let pocket = material.pocket.as_ref().filter(|it| it.item == item.id)?;
            Some(self.material(
                material,
                "guide-pocketed",
                &[("grains", pocket.grains.into())],
            ))
        });
        let veins = data.materials.iter().filter_map(|vein| {
            let loose = data.material(vein.dug_into.as_ref()?)?;
            loose.pocket.as_ref().filter(|it| it.item == item.id)?;
            Some(self.dug(vein, vein))
        });
        let all = (1..).zip(&data.progression.levels);
        let levels = self.levels(
            "guide-unlocked",
            all.filter(|(_, it)| it.unlocks.contains(&item.id)),
        );
        let is_in_kit = self.known.kit.contains(&item.id);
        let kit = is_in_kit.then(|| self.plain("guide-kit", String::new()));
        let elsewhere = kit
            .into_iter()
            .chain(pocketed)
            .chain(veins)
            .chain(creatures)
            .chain(merchants)
            .chain(levels)
            .chain(self.gifts(item));
        self.list(self.made(&Goods::Item(item.id.clone())).chain(elsewhere))
    }

    /// The effects that give an item.
    fn gifts(self, item: &Item) -> Vec<Link> {
        let gives = |effect: &Effect| matches!(effect, Effect::Give { item: id, .. } | Effect::Unlock { item: id } if *id == item.id);
        self.owners_of(gives, |owner| match owner {
            Owner::Person(_) | Owner::Merchant(_) => "guide-given",
            Owner::Item(_) => "guide-from-use",
            _ => "guide-reward",
        })
    }

    /// The effects that take an item.
    fn takers(self, item: &Item) -> Vec<Link> {
        let takes =
            |effect: &Effect| matches!(effect, Effect::Take { item: id, .. } if *id == item.id);
        self.owners_of(takes, |_| "guide-taken")
    }

    /// A row for whatever has such an effect, with the note whose key `note` gives.
    fn owners_of(
        self,
        is_it: impl Fn(&Effect) -> bool,
        note: impl Fn(Owner) -> &'static str,
    ) -> Vec<Link> {
        let mut lists = self.data.effect_lists();
        lists.retain(|it| Effect::all_within(it.effects).into_iter().any(&is_it));
        let mut links = Vec::from_iter(lists.into_iter().map(|list| {
            let note = self.words.get(note(list.owner));
            let title = match list.owner {
                Owner::Merchant(it) => return self.link(Subject::Merchant(it.id.clone()), note),
                Owner::Item(it) => return self.link(Subject::Item(it.id.clone()), note),
                Owner::Creature(Creature { id, .. })
                | Owner::Trigger(Trigger {
                    on: Occasion::Killed { creature: id },
                    ..
                }) => {
                    return self.link(Subject::Creature(id.clone()), note);
                }
                Owner::Person(it) => it.name.clone(),
                Owner::Level(it) => it.name.clone(),
                Owner::Trigger(it) if !it.prompt.is_empty() => self.words.spoken(&it.prompt),
                Owner::Trigger(_) | Owner::Modifier(_) | Owner::Reaction(_) => {
                    self.words.get("guide-exploring")
                }
            };
            Link::text(title, note)
        }));
        links.dedup();
        links
    }

    /// The wares and the uses that an item is spent on.
    fn spent_on(self, item: &Item) -> impl Iterator<Item = Link> {
        let wares = self
            .data
            .pools
            .iter()
            .flat_map(|pool| &pool.entries)
            .map(|it| (&it.item, &it.cost));
        let uses = self.data.items.iter().filter_map(|it| match Use::of(it)? {
            Use::Act(act) => Some((&it.id, &act.cost)),
            _ => None,
        });
        let paid = wares
            .chain(uses)
            .filter(|(_, costs)| costs.iter().any(|it| it.parts().0 == Some(&item.id)));
        paid.map(move |(id, costs)| {
            self.link(Subject::Item(id.clone()), self.costs("fact-costs", costs))
        })
    }

    fn costs(self, key: &str, costs: &[Cost]) -> String {
        self.words.format(
            key,
            &[("costs", Cost::worded(costs, self.data, self.words).into())],
        )
    }

    fn item_uses(self, item: &Item) -> Vec<Link> {
        let data = self.data;
        let made = data
            .recipes_of(&item.id)
            .filter_map(|recipe| self.product(recipe));
        let poured = match Use::of(item) {
            Some(Use::Pour { material, .. }) => data.material(material),
            _ => None,
        };
        let poured = poured.map(|material| self.material(material, "guide-poured", &[]));
        let buyers = self
            .merchants()
            .filter(|_| item.is_traded())
            .filter_map(|pool| {
                let gold = data.offer(item, data.plain_quality(), pool)?;
                let note = self.words.format("guide-bought", &[("gold", gold.into())]);
                Some(self.link(Subject::Merchant(pool.id.clone()), note))
            });
        let goods = Goods::Item(item.id.clone());
        self.list(
            self.wanted(&goods)
                .chain(made)
                .chain(self.worked_by(item))
                .chain(self.spent_on(item))
                .chain(self.takers(item))
                .chain(poured)
                .chain(buyers),
        )
    }

    fn material_sources(self, material: &Material) -> Vec<Link> {
        let data = self.data;
        let veins = data
            .materials
            .iter()
            .filter(|it| it.dug_into.as_ref() == Some(&material.id));
        let pours = |item: &&Item| matches!(Use::of(item), Some(Use::Pour { material: poured, .. }) if *poured == material.id);
        let poured = data
            .items
            .iter()
            .filter(pours)
            .map(|it| self.item(it, "guide-poured"));
        let ground =
            (material.phase == Phase::Solid).then(|| self.plain("guide-ground", String::new()));
        self.list(
            ground
                .into_iter()
                .chain(veins.map(|vein| self.dug(vein, vein)))
                .chain(self.factory_sources(material))
                .chain(self.made(&Goods::Grains(material.id.clone())))
                .chain(poured),
        )
    }

    fn material_uses(self, material: &Material) -> Vec<Link> {
        let loose = material
            .dug_into
            .as_ref()
            .and_then(|id| self.data.material(id));
        let pocketed = material.pocket.iter().map(|pocket| {
            let note = self
                .words
                .format("guide-pocketed", &[("grains", pocket.grains.into())]);
            self.link(Subject::Item(pocket.item.clone()), note)
        });
        let (dug, goods) = (
            loose.map(|it| self.dug(material, it)),
            Goods::Grains(material.id.clone()),
        );
        self.list(
            dug.into_iter()
                .chain(pocketed)
                .chain(self.factory_uses(material))
                .chain(self.wanted(&goods)),
        )
    }

    fn wares(self, pool: &Pool) -> Vec<Link> {
        let ware = |entry: &PoolEntry| {
            self.link(Subject::Item(entry.item.clone()), self.offer(pool, entry))
        };
        self.list(pool.entries.iter().map(ware))
    }

    fn loot(self, creature: &Creature) -> Vec<Link> {
        let dropped = |loot: &Loot| self.link(Subject::Item(loot.item.clone()), self.odds(loot));
        self.list(creature.drops.iter().map(dropped))
    }

    /// The recipes that give some goods. Those of machines that the player has not met come last.
    fn made(self, goods: &Goods) -> impl Iterator<Item = Link> {
        let mut recipes = Vec::from_iter(self.data.recipes.iter().filter_map(|recipe| {
            let (_, count) = recipe.products().find(|(product, _)| product == goods)?;
            Some((recipe, count))
        }));
        let is_unmet = |id: &ItemId| !self.known.has_met(&Subject::Item(id.clone()), self.data);
        recipes.sort_by_cached_key(|(recipe, _)| recipe.machine.as_ref().is_some_and(is_unmet));
        (recipes.into_iter()).flat_map(move |(recipe, count)| self.how_to_make(recipe, count))
    }

    /// A row for the machine, and one for each input.
    fn how_to_make(self, recipe: &Recipe, count: u32) -> Vec<Link> {
        let args = [
            ("count", count.into()),
            ("seconds", rounded(recipe.seconds)),
        ];
        let machine = match &recipe.machine {
            Some(id) => self.link(
                Subject::Item(id.clone()),
                self.words.format("guide-made", &args),
            ),
            None => self.plain(
                "guide-by-hand",
                self.words.format("guide-made-by-hand", &args),
            ),
        };
        let inputs = recipe.inputs.iter().map(|input| Link {
            to: Some(Subject::from(input.goods()).page(self.data)),
            title: format!(
                "+ {}",
                amount(self.data, &input.goods(), input.count(), self.words)
            ),
            note: String::new(),
        });
        let lock = recipe
            .goals_needed(self.data, self.words)
            .map(|title| Link::text(title, String::new()));
        [machine].into_iter().chain(inputs).chain(lock).collect()
    }

    fn product(self, recipe: &Recipe) -> Option<Link> {
        let inputs = amounts(self.data, &recipe.inputs, self.words);
        Some(self.link(recipe.product()?.0.into(), inputs))
    }

    /// The levels and the recipes that ask for some goods.
    fn wanted(self, goods: &Goods) -> impl Iterator<Item = Link> {
        let asks = move |recipe: &&Recipe| recipe.inputs.iter().any(|it| it.goods() == *goods);
        let recipes = self.data.recipes.iter().filter(asks);
        let wants = |(_, level): &(_, &Stage)| level.all_wants().any(|it| it.goods() == *goods);
        let levels = self.levels("guide-bucket", self.known_levels().filter(wants));
        levels
            .into_iter()
            .chain(self.bought(goods))
            .chain(recipes.filter_map(move |recipe| self.product(recipe)))
    }

    /// The levels whose buckets go on buying some goods.
    fn bought(self, goods: &Goods) -> impl Iterator<Item = Link> {
        self.known_levels().filter_map(move |(_, level)| {
            let Purchase { lot, gold } = Purchase::best(level.buys.iter(), goods)?;
            let lot = amount(self.data, goods, lot.count(), self.words);
            let args = [("lot", lot.into()), ("gold", (*gold).into())];
            let note = self.words.format("guide-bucket-buys", &args);
            Some(Link::text(level.name.clone(), note))
        })
    }

    fn levels(self, key: &str, levels: impl Iterator<Item = (u32, &'a Stage)>) -> Vec<Link> {
        let link = |(number, level): (u32, &Stage)| {
            let wants = level.describe_wants(self.data, self.words);
            let args = [("level", number.into()), ("wants", wants.into())];
            Link::text(level.name.clone(), self.words.format(key, &args))
        };
        levels.map(link).collect()
    }

    fn known_levels(self) -> impl Iterator<Item = (u32, &'a Stage)> {
        let levels = (1..).zip(&self.data.progression.levels);
        levels.filter(move |(number, _)| !self.known.levels_ahead.contains(number))
    }

    fn merchants(self) -> impl Iterator<Item = &'a Pool> {
        (self.data.pools.iter()).filter(move |it| !self.known.absent_merchants.contains(&it.id))
    }

    /// A row that leads nowhere, and whose title is the message with this key.
    fn plain(self, key: &str, note: String) -> Link {
        Link::text(self.words.get(key), note)
    }

    fn offer(self, pool: &Pool, entry: &PoolEntry) -> String {
        if !entry.cost.is_empty() {
            return self.costs("guide-bartered", &self.data.asking_price(0, Some(entry)));
        }
        let quality = self.data.fixed_quality(entry);
        let quality = quality.unwrap_or(self.data.plain_quality());
        let price = |item| entry.asks(self.data.buy_price(item, quality));
        let gold = ("gold", self.data.item(&entry.item).map_or(0, price).into());
        let when = MerchantTerms::wares(pool)
            .find(|(it, _)| it.item == entry.item)
            .map(|(_, when)| when);
        match *when.unwrap_or_default() {
            [] if entry.always => self.words.format("guide-sold-always", &[gold]),
            [] => self.words.format("guide-sold", &[gold]),
            [Condition::Completed { level }] => self
                .words
                .format("guide-sold-after", &[gold, ("level", level.into())]),
            _ => self.words.format("guide-sold-later", &[gold]),
        }
    }

    fn odds(self, loot: &Loot) -> String {
        let args = [
            ("count", loot.count.to_string().into()),
            ("percent", rounded(loot.chance * 100.0)),
        ];
        self.words.format("guide-dropped", &args)
    }

    /// A row that leads to `shown`, and says what it takes to dig `solid`.
    fn dug(self, solid: &Material, shown: &Material) -> Link {
        self.material(shown, "guide-dug", &[("power", solid.hardness.into())])
    }

    pub(super) fn item(self, item: &Item, key: &str) -> Link {
        self.link(Subject::Item(item.id.clone()), self.words.get(key))
    }

    pub(super) fn material(self, material: &Material, key: &str, args: &[(&str, Arg)]) -> Link {
        self.link(
            Subject::Material(material.id.clone()),
            self.words.format(key, args),
        )
    }

    pub(super) fn link(self, to: Subject, note: String) -> Link {
        let title = to.name(self.data).unwrap_or_default().to_owned();
        Link {
            to: Some(to.page(self.data)),
            title,
            note,
        }
    }

    /// Rows past the limit are never worded, so a page costs little however large the data is.
    fn list(self, links: impl Iterator<Item = Link>) -> Vec<Link> {
        let mut list = Vec::from_iter(links.take(MOST_LINKS + 1));
        if let Some(last) = list.get_mut(MOST_LINKS) {
            *last = self.plain("guide-more", String::new());
        }
        list
    }
}
