//! The wording that many messages share.

use std::fmt;

/// How a guess starts, by which [`Problem::guess`](super::Problem::guess) knows one.
pub(super) const QUESTION: &str = "did you mean";

/// A known name that is near to what was typed. It prints as a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub name: String,
    /// Whether only upper and lower case differ, which is easy to overlook.
    pub only_case: bool,
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let case = self.only_case.then_some(" Upper and lower case must match");
        write!(f, "{QUESTION} `{}`?{}", self.name, case.unwrap_or(""))
    }
}

/// The [`guess`] as a question, for a problem's help.
pub fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    guess(typed, known).map(|it| it.to_string())
}

/// The known name that is nearest to what was typed, if one is near.
pub fn guess<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<Guess> {
    let lower = typed.trim().to_lowercase();
    let reach = (lower.chars().count() / 3).clamp(1, 4);
    let distance = |name: &str| {
        let name = name.to_lowercase();
        if name.len().abs_diff(lower.len()) <= 4 * reach {
            let distance = strsim::osa_distance(&lower, &name);
            // "cole" is two steps from "coal", which is near enough for words that start alike.
            let alike = lower.len() >= 4 && name.chars().take(2).eq(lower.chars().take(2));
            if distance <= reach.max(2 * usize::from(alike)) {
                return Some(distance);
            }
        }
        // "potion" is a fair try at "basic_hp_potion", but any true near miss is better.
        (lower.len() >= 4 && name.contains(&lower)).then_some(reach + name.len())
    };
    let (distance, name) = known
        .into_iter()
        .filter_map(|name| Some((distance(name)?, name)))
        .min_by_key(|(distance, _)| *distance)?;
    Some(Guess {
        name: name.to_owned(),
        only_case: distance == 0 && typed.trim() != name,
    })
}

/// "`a`, `b` or `c`".
pub fn one_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let names: Vec<String> = names.into_iter().map(|name| format!("`{name}`")).collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

#[test]
fn a_short_word_that_starts_alike_is_offered_and_another_is_not() {
    let known = ["goal", "coal"];
    assert_eq!(did_you_mean("cole", known).unwrap(), "did you mean `coal`?");
    assert_eq!(did_you_mean("sole", known), None);
}
