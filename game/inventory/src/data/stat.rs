//! The numbers that gear adds to.

use std::{collections::BTreeMap, fmt, iter::Sum};

use overburden_loader::{
    Catalog,
    check::Review,
    impl_entry,
    schema::{Kind, Origin, Value},
};
use schemars::JsonSchema;
use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};

use super::StatId;

/// No item has more of a stat than this, or less than its negative.
const LIMIT: i32 = 10_000;

/// A number that gear can add to. What it does is up to the game.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Stat {
    /// The name by which other files, scenes and saves refer to it.
    pub id: StatId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<StatId>,
    /// Shown beside its value.
    #[schemars(length(min = 1, max = 40))]
    pub name: String,
    /// What it does, for the designer.
    #[serde(default)]
    pub description: String,
    /// The least that one item may have.
    #[serde(default = "least")]
    #[schemars(range(min = -LIMIT, max = 0))]
    pub min: i32,
    /// The most that one item may have.
    #[serde(default = "most")]
    #[schemars(range(min = 0, max = LIMIT))]
    pub max: i32,
}

impl_entry!(Stat, StatId);

fn least() -> i32 {
    -LIMIT
}

fn most() -> i32 {
    LIMIT
}

impl Stat {
    /// The kind of `stats.ron`.
    pub fn kind() -> Kind {
        Kind::list::<Self>("stats")
            .vocabulary()
            .or_built_in(include_str!("../../defaults/stats.ron"))
    }

    /// Reports the values of a [`Stats`] that are outside their stat's range. `at` is where it is written.
    pub fn review_values(all: &Catalog<Self>, at: &Value, review: &mut Review) {
        // What an heir inherits is reported where it is written.
        for (field, value) in at.fields().filter(|(_, it)| it.origin == Origin::Written) {
            if let Some(Self { id, min, max, .. }) = review.valid(all, &field.name.into())
                && !(*min..=*max).contains(&(value.number() as i32))
            {
                review
                    .error(value, format!("`{id}` cannot be {}", value.number()))
                    .help(format!("it must be from {min} to {max}"));
            }
        }
    }
}

/// A value for each stat, written `(attack: 4, luck: 1)`. One that is left out is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, JsonSchema)]
#[schemars(with = "StatsAsWritten")]
pub struct Stats(BTreeMap<StatId, i32>);

#[derive(JsonSchema)]
#[schemars(rename = "Stats", extend("keyed_by" = "stat"))]
#[expect(dead_code, reason = "only its schema is used")]
struct StatsAsWritten {
    /// What it adds to that stat.
    #[serde(default, rename = "ID")]
    #[schemars(range(min = -LIMIT, max = LIMIT))]
    each: i32,
}

impl Stats {
    /// The value of the stat with this id.
    pub fn get(&self, stat: &str) -> i32 {
        self.0.get(stat).copied().unwrap_or(0)
    }

    /// Those that are not 0, in the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = (&StatId, i32)> {
        self.0.iter().map(|(stat, &value)| (stat, value))
    }

    /// Each stat times a factor, to the nearest whole number. No stat is rounded away to nothing.
    pub fn scaled(&self, factor: f32) -> Self {
        let scale = |value: i32| match (value as f32 * factor).round() as i32 {
            0 => value.signum(),
            scaled => scaled,
        };
        self.iter()
            .map(|(stat, value)| (stat.clone(), scale(value)))
            .collect()
    }
}

/// The values of one stat are added up.
impl FromIterator<(StatId, i32)> for Stats {
    fn from_iter<I: IntoIterator<Item = (StatId, i32)>>(values: I) -> Self {
        let mut all = BTreeMap::<_, i32>::new();
        for (stat, value) in values {
            let total = all.entry(stat).or_default();
            *total = total.saturating_add(value);
        }
        all.retain(|_, total| *total != 0);
        Self(all)
    }
}

impl Sum for Stats {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.flat_map(|stats| stats.0).collect()
    }
}

/// RON writes a map with curly brackets, so this reads a struct whose fields may have any names.
impl<'de> Deserialize<'de> for Stats {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(field_identifier)]
        enum Field {
            Named(String),
        }

        struct AnyFields;

        impl<'de> Visitor<'de> for AnyFields {
            type Value = Stats;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("stats such as `(attack: 4)`")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Stats, A::Error> {
                let fields = std::iter::from_fn(|| map.next_entry().transpose());
                fields
                    .map(|field| field.map(|(Field::Named(stat), value)| (stat.into(), value)))
                    .collect()
            }
        }

        from.deserialize_struct("Stats", &[], AnyFields)
    }
}
