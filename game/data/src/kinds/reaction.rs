//! What happens where two materials touch.

use overburden_loader::{
    check::Review, defaults::float, impl_entry, impl_json_schema, schema::Kind,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{definition::Definition, free_goods};
use crate::{
    Data, Effect, MaterialId, ReactionId,
    warning::{NO_EFFECT, UNKNOWN_TAG},
};

/// A change to a grain that has another on one of its four sides. Grains inside a lift take no part.
#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "Reaction")]
struct Written {
    /// The name by which other files refer to it.
    id: ReactionId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    was: Vec<ReactionId>,
    /// The grain that reacts.
    of: Option<MaterialId>,
    /// In place of `of`: every material that has this among its `tags`.
    #[schemars(length(min = 1, max = 64))]
    of_tag: Option<String>,
    /// What it must touch.
    touching: Option<MaterialOrAir>,
    /// In place of `touching`: any material that has this among its `tags`.
    #[schemars(length(min = 1, max = 64))]
    touching_tag: Option<String>,
    /// What it becomes.
    into: MaterialOrAir,
    /// What the other grain becomes. Without it, that one stays.
    other_into: Option<MaterialOrAir>,
    /// How likely it is in each step of contact. There are 60 steps in a second. Of several reactions that could happen, the first in the file is tried first.
    #[serde(default = "float::<1>")]
    #[schemars(range(max = 1))]
    chance: f32,
    /// What happens where it does, such as a blast. That is once in a step, however many grains react.
    #[serde(default)]
    #[schemars(length(max = 8))]
    then: Vec<Effect>,
}

/// A reaction between two materials. An entry that names a tag gives one for each material with that tag.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reaction {
    pub id: ReactionId,
    pub was: Vec<ReactionId>,
    pub of: MaterialId,
    pub touching: MaterialOrAir,
    pub into: MaterialOrAir,
    pub other_into: Option<MaterialOrAir>,
    pub chance: f32,
    pub then: Vec<Effect>,
}

impl_entry!(Written, ReactionId);
impl_entry!(Reaction, ReactionId);

/// The most pairs of materials that all entries together may stand for.
const MOST_PAIRS: usize = 4_000;

impl Written {
    fn pairs(self, data: &Data) -> Vec<Reaction> {
        let tagged = |tag: &Option<String>| {
            let all = data
                .materials
                .iter()
                .filter(|it| tag.as_ref().is_some_and(|tag| it.tags.contains(tag)));
            Vec::from_iter(all.map(|it| it.id.clone()))
        };
        let others = Vec::from_iter(
            self.touching
                .into_iter()
                .chain(tagged(&self.touching_tag).into_iter().map(MaterialOrAir)),
        );
        let grains = self.of.into_iter().chain(tagged(&self.of_tag));
        let pairs = grains.flat_map(|of| others.iter().map(move |it| (of.clone(), it.clone())));
        let each = pairs.take(MOST_PAIRS + 1).map(|(of, touching)| Reaction {
            id: self.id.clone(),
            was: self.was.clone(),
            of,
            touching,
            into: self.into.clone(),
            other_into: self.other_into.clone(),
            chance: self.chance,
            then: self.then.clone(),
        });
        each.collect()
    }
}

/// A material's id, or "air" for an empty cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MaterialOrAir(MaterialId);

impl_json_schema!(MaterialOrAir, { "type": "string", "format": "id", "noun": MaterialOrAir::NOUN });

impl MaterialOrAir {
    pub const AIR: &str = "air";
    pub(crate) const NOUN: &str = "material or air";

    /// `None` for air.
    pub fn material(&self) -> Option<&MaterialId> {
        Some(&self.0).filter(|id| **id != Self::AIR)
    }
}

impl From<&str> for MaterialOrAir {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

impl Reaction {
    /// The materials that must touch.
    pub fn reactants(&self) -> impl Iterator<Item = &MaterialId> {
        [&self.of].into_iter().chain(self.touching.material())
    }

    /// Each grain that changes, before and after. `None` is air.
    pub fn changes(&self) -> impl Iterator<Item = (Option<&MaterialId>, Option<&MaterialId>)> {
        let other = self
            .other_into
            .iter()
            .map(|it| (self.touching.material(), it.material()));
        let both = [(Some(&self.of), self.into.material())]
            .into_iter()
            .chain(other);
        both.filter(|(before, after)| before != after)
    }

    pub fn products(&self) -> impl Iterator<Item = &MaterialId> {
        self.changes().filter_map(|(_, after)| after)
    }
}

pub(super) const KIND: Definition = Definition {
    store: |data, loaded| {
        let pairs = loaded
            .with_files::<Written>()
            .flat_map(|(_, it)| it.pairs(data));
        data.reactions = pairs.take(MOST_PAIRS + 1).collect();
    },
    review,
    ..Definition::of(|| Kind::list::<Written>("reactions").at_most(1_000).optional())
};

fn review(data: &Data, review: &mut Review) {
    for entry in review
        .analysis
        .entries
        .iter()
        .filter(|it| it.key.kind == "reaction" && it.value().is_valid())
    {
        let at = entry.value();
        for (field, by_tag) in [("of", "of_tag"), ("touching", "touching_tag")] {
            let tag = at.field(by_tag).text();
            if at.field(field).text().is_empty() && tag.is_empty() {
                review
                    .error(at.field("id"), format!("this Reaction lacks `{field}`"))
                    .help(format!(
                        "add `{field}:` and the id of a material, or `{by_tag}:` and a tag"
                    ));
            } else if !tag.is_empty()
                && data
                    .materials
                    .iter()
                    .all(|it| it.tags.iter().all(|it| it != tag))
            {
                review
                    .warning(
                        UNKNOWN_TAG,
                        at.field(by_tag),
                        format!("no material has the tag `{tag}`"),
                    )
                    .help("add it to a material's `tags`");
            }
        }
    }
    if let Some(last) = data.reactions[..].get(MOST_PAIRS) {
        let message = format!(
            "with `{}`, the reactions are of more than {MOST_PAIRS} pairs of materials",
            last.id
        );
        review
            .error(review.entry(&last.id).field("id"), message)
            .help("give fewer materials its tags");
    }
    for reaction in &data.reactions {
        let at = review.entry(&reaction.id);
        if at.is_valid()
            && reaction.changes().next().is_none()
            && at.field("of_tag").text().is_empty()
        {
            let message = format!(
                "`{}` changes nothing, but keeps its grains awake",
                reaction.id
            );
            review
                .warning(NO_EFFECT, at.field("into"), message)
                .help("give it another `into` or `other_into`");
        }
    }
    free_goods::review(data, review);
}
