//! What happens where two materials touch.

use overburden_loader::{
    check::Review, defaults::float, impl_entry, impl_json_schema, schema::Kind,
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{definition::Definition, free_goods};
use crate::{Data, MaterialId, ReactionId};

/// A change to a grain that has another on one of its four sides. Grains inside a lift take no part.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Reaction {
    /// The name by which other files refer to it.
    pub id: ReactionId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<ReactionId>,
    /// The grain that reacts.
    pub of: MaterialId,
    /// What it must touch.
    pub touching: MaterialOrAir,
    /// What it becomes.
    pub into: MaterialOrAir,
    /// What the other grain becomes. Without it, that one stays.
    pub other_into: Option<MaterialOrAir>,
    /// How likely it is in each step of contact. There are 60 steps in a second. Of several reactions that could happen, the first in the file is tried first.
    #[serde(default = "float::<1>")]
    #[schemars(range(max = 1))]
    pub chance: f32,
}

impl_entry!(Reaction, ReactionId);

/// A material's id, or "air" for an empty cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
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
    store: |data, loaded| data.reactions = loaded.entries(),
    review,
    ..Definition::of(|| {
        Kind::list::<Reaction>("reactions")
            .at_most(1_000)
            .optional()
    })
};

fn review(data: &Data, review: &mut Review) {
    for reaction in &data.reactions {
        let at = review.entry(&reaction.id);
        if at.is_valid() && reaction.changes().next().is_none() {
            let message = format!(
                "`{}` changes nothing, but keeps its grains awake",
                reaction.id
            );
            review
                .warning(at.field("into"), message)
                .help("give it another `into` or `other_into`");
        }
    }
    free_goods::review(data, review);
}
