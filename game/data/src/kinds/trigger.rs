//! Triggers: effects that happen on an event, if conditions hold.

use std::collections::{HashMap, HashSet};

use overburden_loader::{check::Review, impl_entry, schema::Kind};
use schemars::JsonSchema;
use serde::Deserialize;

use super::definition::Definition;
use crate::{
    Condition, CreatureId, Data, Effect, TriggerId,
    warning::{FREE_GOODS, NO_EFFECT, TRIGGER_LOOP, UNKNOWN_LEVEL},
};

/// What happens on an event: at its node, or else where the player is. Several on one event take their turns in the order of the files, and each sees what those before it did.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Trigger {
    /// The name by which other files and saves refer to it.
    pub id: TriggerId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<TriggerId>,
    /// The event.
    pub on: Occasion,
    /// All of these must hold.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub when: Vec<Condition>,
    /// What happens if they do.
    #[serde(default)]
    #[schemars(length(max = 32))]
    pub then: Vec<Effect>,
    /// What happens if they do not, or if `then` cannot happen.
    #[serde(default)]
    #[schemars(length(max = 32))]
    pub otherwise: Vec<Effect>,
    /// Whether it is over for good once its `then` has happened.
    #[serde(default)]
    pub once: bool,
    /// For `Use`, what the player is offered, such as "Pull the lever".
    #[serde(default)]
    #[schemars(length(max = 60))]
    pub prompt: String,
}

impl_entry!(Trigger, TriggerId);

/// An event that a trigger waits for.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub enum Occasion {
    /// The game's first tick. A trigger that is added to a game under way has it then.
    Start,
    /// The player stands by a node, and presses the key that talks.
    Use {
        /// The name of a scene node.
        #[schemars(length(min = 1, max = 200))]
        node: String,
    },
    /// The player comes into a node's area.
    Enter {
        /// The name of a scene node.
        #[schemars(length(min = 1, max = 200))]
        node: String,
    },
    /// A creature dies. The effects happen where it was.
    Killed {
        /// Which kind.
        creature: CreatureId,
    },
    /// The time played reaches a multiple of a period. For a delay, use the effect `After`.
    Every {
        /// The period.
        #[schemars(range(min = 0.1, max = 86_400.0))]
        seconds: f32,
    },
    /// A level is done.
    Completed {
        /// Its number, from 1.
        #[schemars(range(min = 1, max = 100))]
        level: u32,
    },
    /// A flag that was clear is set.
    Set {
        /// Its name.
        #[schemars(length(min = 1, max = 60))]
        flag: String,
    },
    /// The player dies.
    Died,
}

pub(super) const KIND: Definition = Definition {
    store: |data, loaded| data.triggers = loaded.entries(),
    review,
    ..Definition::of(|| Kind::list::<Trigger>("triggers").optional())
};

fn review(data: &Data, review: &mut Review) {
    let levels = data.most_levels();
    for trigger in &data.triggers {
        let (name, field, message, help) = match trigger.on {
            Occasion::Completed { level } if (1..level as usize).contains(&levels) => (
                UNKNOWN_LEVEL,
                "on",
                format!("there is no level {level}, so this never happens"),
                format!("the levels go from 1 to {levels}"),
            ),
            Occasion::Use { .. } | Occasion::Enter { .. }
                if !trigger.once
                    && trigger.when.is_empty()
                    && Effect::is_free_gift(&trigger.then, &[]) =>
            {
                (
                    FREE_GOODS,
                    "then",
                    "the player can have this again and again".into(),
                    "add `once: true`, or a `when`".into(),
                )
            }
            Occasion::Use { .. } => continue,
            _ if trigger.prompt.is_empty() => continue,
            _ => (
                NO_EFFECT,
                "prompt",
                "only a `Use` trigger shows its prompt".into(),
                "use the effect `Say`".into(),
            ),
        };
        review
            .warning(name, review.entry(&trigger.id).field(field), message)
            .help(help);
    }
    for trigger in in_a_loop(data) {
        review
            .warning(
                TRIGGER_LOOP,
                review.entry(&trigger.id).field("on"),
                format!(
                    "`{}` is in a ring of triggers that set each other off for ever",
                    trigger.id
                ),
            )
            .help("give one of them `once: true`, or a `when` that ends it");
    }
}

/// An event that effects can bring about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Link<'a> {
    Enter(&'a str),
    Set(&'a str),
    Killed(&'a CreatureId),
}

impl Trigger {
    fn awaits(&self) -> Option<Link<'_>> {
        match &self.on {
            Occasion::Enter { node } => Some(Link::Enter(node)),
            Occasion::Set { flag } => Some(Link::Set(flag)),
            Occasion::Killed { creature } => Some(Link::Killed(creature)),
            _ => None,
        }
    }
}

/// The triggers with nothing to stop them whose events lead round in a ring.
fn in_a_loop(data: &Data) -> Vec<&Trigger> {
    let sure = data
        .triggers
        .iter()
        .filter(|it| it.when.is_empty() && !it.once);
    let cleared =
        HashSet::<&str>::from_iter(sure.clone().flat_map(|it| &it.then).filter_map(|effect| {
            match effect {
                Effect::Clear { flag } => Some(flag.as_str()),
                _ => None,
            }
        }));
    let mut edges = Vec::new();
    for (trigger, from) in sure.filter_map(|it| Some((it, it.awaits()?))) {
        let blasts = trigger
            .then
            .iter()
            .any(|it| matches!(it, Effect::Blast { damage: 1.., .. }));
        edges.extend(trigger.then.iter().filter_map(|effect| {
            let to = match effect {
                Effect::Teleport { node } if from != Link::Enter(node) => Link::Enter(node),
                Effect::Set { flag } if cleared.contains(flag.as_str()) => Link::Set(flag),
                Effect::Spawn {
                    creature, at: None, ..
                } if blasts => Link::Killed(creature),
                _ => return None,
            };
            Some(([from, to], trigger))
        }));
    }
    // What nothing leads to is peeled off, and then what leads nowhere.
    for [start, end] in [[0, 1], [1, 0]] {
        let (mut arriving, mut leaving) = (HashMap::<_, usize>::new(), HashMap::<_, Vec<_>>::new());
        for (ends, _) in &edges {
            *arriving.entry(ends[end]).or_default() += 1;
            leaving.entry(ends[start]).or_default().push(ends[end]);
        }
        let mut free = Vec::from_iter(
            leaving
                .keys()
                .filter(|it| !arriving.contains_key(it))
                .copied(),
        );
        while let Some(link) = free.pop() {
            for next in leaving.remove(&link).unwrap_or_default() {
                let left = arriving.entry(next).and_modify(|it| *it -= 1).or_default();
                free.extend((*left == 0).then_some(next));
            }
        }
        edges.retain(|(ends, _)| leaving.contains_key(&ends[start]));
    }
    edges.dedup_by_key(|(_, trigger)| &trigger.id);
    edges.into_iter().map(|(_, trigger)| trigger).collect()
}
