//! Behaviour as data: conditions are asked, and effects are carried out.
//!
//! Triggers, talks, items, levels, creatures and statuses all go through [`Situation`] and
//! [`run`]. A part that cannot reach the rest of the game leaves a [`DueEffects`] in the context,
//! which is run before the tick or the command ends.

mod conditions;
mod delayed;
mod effects;
mod journal;
mod modifiers;
mod places;
mod talk;
mod triggers;

pub(super) use conditions::{Situation, roll};
pub(super) use delayed::Delayed;
pub(super) use effects::{Circumstances, DueEffects, check, run, run_due};
pub(super) use journal::Journal;
pub use journal::{Heard, Speaker};
pub use modifiers::{Status, StatusSource};
pub(super) use modifiers::{Statuses, on_hit, take_modifiers_turns};
pub(super) use places::Places;
pub use talk::Dialogue;
pub(super) use talk::Talk;
pub(super) use triggers::Triggers;
