//! People, and the lines that they and merchants say.

use overburden_loader::{
    check::Review,
    defaults::whole,
    impl_entry,
    schema::{Kind, Value},
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{creature::review_sheet, definition::Definition};
use crate::{
    Condition, Data, Effect, PersonId, PicturePath, did_you_mean,
    warning::{FREE_GOODS, NO_EFFECT},
};

/// Someone to talk to.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Person {
    /// The name by which other files and saves refer to it.
    pub id: PersonId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<PersonId>,
    /// What the player calls them.
    #[schemars(length(min = 1, max = 60))]
    pub name: String,
    /// Their picture, laid out as a creature's is. Only the first row is shown.
    pub sheet: PicturePath,
    /// How many frames each row of the sheet has.
    #[serde(default = "whole::<6>")]
    #[schemars(range(min = 1, max = 64))]
    pub frames: u32,
    /// The scene node at which they stand, as in `first/Well`. With no campaign before it, that is in every scene that has it. A scene can also place them, with the Person script.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub stands_at: String,
    /// The first whose `when` holds is said.
    #[schemars(length(min = 1, max = 200))]
    pub lines: Vec<Line>,
}

impl_entry!(Person, PersonId);

/// Something that is said.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Line {
    /// A line with a label is said only after a reply whose `next` is that label.
    #[serde(default)]
    #[schemars(length(max = 60))]
    pub label: String,
    /// All of these must hold.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub when: Vec<Condition>,
    /// The words.
    #[schemars(length(min = 1, max = 300))]
    pub say: String,
    /// What happens as it is said. If that cannot happen, the line is passed over.
    #[serde(default)]
    #[schemars(length(max = 32))]
    pub then: Vec<Effect>,
    /// What the player can reply.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub choices: Vec<Choice>,
}

/// A reply.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Choice {
    /// The words.
    #[schemars(length(min = 1, max = 80))]
    pub text: String,
    /// It is offered while all of these hold.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub when: Vec<Condition>,
    /// What happens when it is chosen.
    #[serde(default)]
    #[schemars(length(max = 32))]
    pub then: Vec<Effect>,
    /// The label of the lines that answer it. Without it, the talk ends.
    #[serde(default)]
    #[schemars(length(max = 60))]
    pub next: String,
}

pub(super) const KIND: Definition = Definition {
    store: |data, loaded| data.people = loaded.entries(),
    review: |data: &Data, review| {
        for person in &data.people {
            review_sheet(person.id.as_str(), &person.sheet, person.frames, review);
            review_lines(
                &person.lines,
                review.entry(&person.id).field("lines"),
                review,
            );
        }
    },
    ..Definition::of(|| Kind::list::<Person>("people").at_most(1_000).optional())
};

/// Reports the lines that can never be said, and the replies that lead nowhere.
pub(super) fn review_lines(lines: &[Line], at: &Value, review: &mut Review) {
    if !at.is_valid() {
        return;
    }
    let choices = || lines.iter().flat_map(|line| &line.choices);
    let labels = || lines.iter().map(|line| line.label.as_str());
    for (index, (line, at)) in lines.iter().zip(at.rows()).enumerate() {
        let hides = |earlier: &Line| {
            let is_implied = |it: &Condition| !it.is_random() && line.when.contains(it);
            earlier.label == line.label
                && !earlier.then.iter().any(Effect::may_fail)
                && earlier.when.iter().all(is_implied)
        };
        let is_denied = |it: &Condition| {
            !it.is_random() && line.when.contains(&Condition::Not(it.clone().into()))
        };
        let never = if let Some(earlier) = lines[..index].iter().position(hides) {
            Some((
                format!("line {} is always said in its place", earlier + 1),
                "move this one up, or give that one a `when`",
            ))
        } else if !line.label.is_empty() && choices().all(|it| it.next != line.label) {
            Some((
                format!("no reply has `next: \"{}\"`", line.label),
                "lead to it from a reply, or remove `label`",
            ))
        } else {
            line.when.iter().any(is_denied).then(|| {
                (
                    "its conditions rule each other out".into(),
                    "remove one of them",
                )
            })
        };
        if let Some((cause, help)) = never {
            review
                .warning(
                    NO_EFFECT,
                    at.field("say"),
                    format!("this line can never be said: {cause}"),
                )
                .help(help);
        }
        review_gift(&line.when, &line.then, line, at, review);
        for (choice, at) in line.choices.iter().zip(at.field("choices").rows()) {
            if !choice.next.is_empty() && labels().all(|it| it != choice.next) {
                review
                    .error(
                        at.field("next"),
                        format!("no line has the label `{}`", choice.next),
                    )
                    .help("give the answering line that `label`")
                    .suggest(did_you_mean(&choice.next, labels()));
            }
            review_gift(&choice.when, &choice.then, line, at, review);
        }
    }
}

/// Warns of a gift that nothing stops the player from asking for again.
fn review_gift(when: &[Condition], then: &[Effect], line: &Line, at: &Value, review: &mut Review) {
    if Effect::is_free_gift(then, &line.then)
        && when.is_empty()
        && line.when.is_empty()
        && line.label.is_empty()
    {
        review
            .warning(
                FREE_GOODS,
                at.field("then"),
                "the player can have this again and again, by talking again",
            )
            .help("add `Set(flag: \"given\")` here, and `when: [Not(Flag(name: \"given\"))]`");
    }
}
