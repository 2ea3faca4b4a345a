//! What the data puts into scenes by itself, so that a mod needs to replace none.
//!
//! An entry names a node. `first/Well` is the node `Well` in the campaign `first` alone, and `*/Well`
//! or a bare `Well` is that node in every scene that has one.

use overburden_loader::{
    defaults::{hundredths, whole},
    schema::OwnFields,
};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Campaign, CampaignId, Catalog, Creature, Data, MerchantTerms, Person, Pool};

/// Something to add to each scene that has a node of this name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement<'a> {
    pub node: &'a str,
    pub what: Placeable<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placeable<'a> {
    Merchant(&'a Pool),
    Creature(&'a Creature),
    Person(&'a Person),
    /// The bucket of the level that has this number, from 1.
    Bucket(u32),
}

/// Veins that a game lays through whatever can be dug, with no need to repaint its terrain. A game that is under way gets them too.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct VeinField {
    /// The scene node that they lie round, as in `first/Well`. With no campaign before it, that is in every scene that has it.
    #[schemars(length(min = 1, max = 200))]
    pub node: String,
    /// How far from it they lie, in cells.
    #[serde(default = "whole::<128>")]
    #[schemars(range(min = 16, max = 2_048))]
    pub radius: u32,
    /// How much of the ground there they take up.
    #[serde(default = "hundredths::<10>")]
    #[schemars(range(min = 0.001, max = 1.0))]
    pub share: f32,
}

impl Placement<'_> {
    /// Tells it from every other placement, and is the same at every start and in every language.
    pub fn identity(&self) -> String {
        match self.what {
            Placeable::Merchant(pool) => pool.id.to_string(),
            Placeable::Creature(creature) => format!("{} at {}", creature.id, self.node),
            Placeable::Person(person) => format!("Person {}", person.id),
            Placeable::Bucket(level) => format!("Bucket {level}"),
        }
    }
}

/// Where a `stands_at` applies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scope<'a> {
    Only(&'a CampaignId),
    All,
    /// It applies everywhere, which may not have been meant.
    Unsaid,
}

/// Takes the campaign, if there is one, off the name of a node.
pub(crate) fn split_place<'a>(
    place: &'a str,
    campaigns: &'a Catalog<Campaign>,
) -> (Scope<'a>, &'a str) {
    let scoped = place
        .split_once('/')
        .and_then(|(prefix, node)| match prefix {
            "*" => Some((Scope::All, node)),
            _ => Some((Scope::Only(&campaigns.find(prefix)?.id), node)),
        });
    scoped.unwrap_or((Scope::Unsaid, place))
}

impl Data {
    /// Leaves only the places in one campaign, each as the bare name of its node.
    pub(crate) fn keep_places_in(&mut self, campaign: Option<&CampaignId>) {
        let campaign = campaign.map(|id| self.campaigns.current(id));
        let keep = |place: &mut String| {
            *place = match split_place(place, &self.campaigns) {
                (Scope::Only(id), _) if Some(id) != campaign => String::new(),
                (_, node) => node.to_owned(),
            };
            !place.is_empty()
        };
        for pool in self.pools.entries_mut() {
            let mut terms = MerchantTerms::of(pool).clone();
            keep(&mut terms.stands_at);
            pool.own = OwnFields::new(terms);
        }
        for level in &mut self.progression.levels {
            keep(&mut level.stands_at);
        }
        for person in self.people.entries_mut() {
            keep(&mut person.stands_at);
        }
        for creature in self.creatures.entries_mut() {
            creature.stands_at.retain_mut(keep);
        }
        for material in self.materials.entries_mut() {
            material.veins_at.retain_mut(|field| keep(&mut field.node));
        }
    }

    /// Every merchant, creature, bucket and person whose entry has a `stands_at`.
    pub fn placements(&self) -> impl Iterator<Item = Placement<'_>> {
        let merchants = (self.pools.iter())
            .map(|it| (&MerchantTerms::of(it).stands_at, Placeable::Merchant(it)));
        let creatures = (self.creatures.iter()).flat_map(|it| {
            it.stands_at
                .iter()
                .map(move |node| (node, Placeable::Creature(it)))
        });
        let levels = self
            .progression
            .levels
            .iter()
            .zip(1..)
            .filter(|(it, _)| it.wants.is_some());
        let people = self
            .people
            .iter()
            .map(|it| (&it.stands_at, Placeable::Person(it)));
        let buckets = levels.map(|(it, number)| (&it.stands_at, Placeable::Bucket(number)));
        (merchants.chain(creatures).chain(buckets).chain(people))
            .filter(|(node, _)| !node.is_empty())
            .map(|(node, what)| Placement { node, what })
    }
}
