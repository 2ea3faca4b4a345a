//! What Overburden adds to the inventory library's modifiers, which makes set bonuses and statuses of them.

use overburden_inventory::Modifier;
use overburden_loader::check::Review;
use schemars::JsonSchema;
use serde::Deserialize;

use super::definition::Definition;
use crate::{Condition, Data, Effect, Use};

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
pub struct ModifierTerms {
    /// It acts on the player while all of these hold, as a set bonus does with `Wearing`.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub when: Vec<Condition>,
    /// The seconds between two turns of `then`.
    #[schemars(range(min = 0.1, max = 3_600.0))]
    pub every: Option<f32>,
    /// What happens in each turn, to whoever it acts on.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub then: Vec<Effect>,
    /// What happens to a creature that the player strikes while it acts.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub on_hit: Vec<Effect>,
}

impl ModifierTerms {
    pub fn of(modifier: &Modifier) -> &Self {
        static NONE: ModifierTerms = ModifierTerms {
            when: Vec::new(),
            every: None,
            then: Vec::new(),
            on_hit: Vec::new(),
        };
        modifier.own.get().unwrap_or(&NONE)
    }
}

pub(super) const KIND: Definition = Definition {
    review,
    ..Definition::of(|| Modifier::kind().with_fields::<ModifierTerms>())
};

fn review(data: &Data, review: &mut Review) {
    for modifier in &data.modifiers {
        let (id, at, terms) = (
            &modifier.id,
            review.entry(&modifier.id),
            ModifierTerms::of(modifier),
        );
        if !terms.then.is_empty() && terms.every.is_none() && at.is_valid() {
            review
                .error(
                    at.field("then"),
                    format!("`{id}` does not say how often this happens"),
                )
                .help("add `every: 1`");
        }
        if !terms.when.is_empty() && !modifier.rolls_on.is_empty() {
            review
                .error(
                    at.field("when"),
                    format!("`{id}` is an affix, which acts whenever its gear is in use"),
                )
                .help("remove `when`, or `rolls_on`");
        }
        if matches!(
            data.items.find(id.as_str()).and_then(Use::of),
            Some(Use::Boost { .. })
        ) {
            review
                .error(
                    at.field("id"),
                    format!("the item `{id}` is a boost, whose status has this id too"),
                )
                .help("choose another id");
        }
    }
}
