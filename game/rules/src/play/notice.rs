//! Events in words: a line for the screen, or a few characters that float up from a place.

use super::Event;
use crate::{
    data::{Data, Goods, Home, ItemId},
    inventory,
    scene::Point,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Gold,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
    /// The item whose icon goes with it.
    pub item: Option<ItemId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Floater {
    pub text: String,
    pub tone: Tone,
    pub at: Point,
}

impl Event {
    pub fn notice(&self, data: &Data) -> Option<Notice> {
        let name = |id: &ItemId| data.name_of(&Goods::Item(id.clone())).to_owned();
        let is_tool = |id| {
            data.item(id)
                .is_some_and(|item| item.category.home() == Home::Tools)
        };
        let (text, tone, item) = match self {
            Self::Refused(refusal) if !refusal.is_obvious() => {
                (refusal.to_string(), Tone::Bad, None)
            }
            Self::Inventory(inventory::Event::Unlocked(item)) => {
                (format!("Unlocked: {}", name(item)), Tone::Good, Some(item))
            }
            Self::PickedUp { stack, .. } if is_tool(&stack.item) => (
                format!("Collected: {}", name(&stack.item)),
                Tone::Good,
                Some(&stack.item),
            ),
            Self::SpareLaid(item) => (
                format!("A {} lies where you found the first", name(item)),
                Tone::Plain,
                Some(item),
            ),
            Self::Rejected {
                material, wants, ..
            } => {
                let got = Goods::Grains(material.clone());
                (
                    format!(
                        "That bucket wants {}, not {}",
                        data.name_of(wants),
                        data.name_of(&got)
                    ),
                    Tone::Plain,
                    None,
                )
            }
            Self::FilledEarly { first } => (
                format!("That bucket is full, and counts once level {first} is done"),
                Tone::Plain,
                None,
            ),
            Self::LevelDone(level) => (
                format!(
                    "Level {level} complete: {}",
                    data.progression.level(*level)?.name
                ),
                Tone::Gold,
                None,
            ),
            Self::Died => (
                "You wake at the start, with everything you had".to_owned(),
                Tone::Bad,
                None,
            ),
            _ => return None,
        };
        Some(Notice {
            text,
            tone,
            item: item.cloned(),
        })
    }

    pub fn floater(&self, data: &Data) -> Option<Floater> {
        let (text, tone, &at) = match self {
            Self::PickedUp { stack, at } => (
                format!("+{} {}", stack.count, stack.name(data)),
                Tone::Plain,
                at,
            ),
            Self::Earned { gold, at } => (format!("+{gold}g"), Tone::Gold, at),
            Self::Hit { damage, at } => (damage.to_string(), Tone::Plain, at),
            Self::Hurt { damage, at } => (format!("-{damage}"), Tone::Bad, at),
            Self::Healed { amount, at } => (format!("+{amount}"), Tone::Good, at),
            _ => return None,
        };
        Some(Floater { text, tone, at })
    }
}
