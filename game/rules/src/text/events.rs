//! Events and machines in words: a line for the screen, or a few characters that float up.

use super::{Arg, Worded, Words, amount};
use crate::{
    data::{Data, Goods, Home, ItemId, StructureKind},
    inventory,
    play::{Event, Floater, MachineState, MachineStatus, Notice, Stoppage, StoppageCause, Tone},
};

impl Event {
    /// The line that tells the player of this, if it needs one.
    pub fn notice_in(&self, data: &Data, words: &Words) -> Option<Notice> {
        let plain = |text, tone| Notice {
            text,
            tone,
            item: None,
        };
        let about = |item: &ItemId, key, tone| Notice {
            text: words.format(key, &[("name", item_name(data, item))]),
            tone,
            item: Some(item.clone()),
        };
        let is_tool = |id| {
            data.item(id)
                .is_some_and(|item| item.category.home() == Home::Tools)
        };
        Some(match self {
            Self::Refused(refusal) if !refusal.is_obvious() => {
                plain(refusal.worded(words), Tone::Bad)
            }
            Self::Inventory(inventory::Event::Unlocked(item)) => {
                about(item, "notice-unlocked", Tone::Good)
            }
            Self::PickedUp { stack, .. } if is_tool(&stack.item) => {
                about(&stack.item, "notice-collected", Tone::Good)
            }
            &Self::EditedFarAway {
                is_undo,
                ref item,
                blocks,
            } => {
                let key = if is_undo {
                    "notice-undone-far"
                } else {
                    "notice-redone-far"
                };
                let args = [("name", item_name(data, item)), ("metres", blocks.into())];
                Notice {
                    item: Some(item.clone()),
                    ..plain(words.format(key, &args), Tone::Plain)
                }
            }
            Self::Dropped(stack) | Self::SetAside(stack) => {
                let key = match self {
                    Self::Dropped(_) => "notice-dropped",
                    _ => "notice-set-aside",
                };
                let args = [
                    ("count", stack.count.into()),
                    ("name", stack.name(data).into()),
                ];
                Notice {
                    item: Some(stack.item.clone()),
                    ..plain(words.format(key, &args), Tone::Plain)
                }
            }
            &Self::Stacked(count) => plain(
                words.format("notice-stacked", &[("count", count.into())]),
                Tone::Good,
            ),
            Self::SpareLaid(item) => about(item, "notice-spare-laid", Tone::Plain),
            Self::Boosted(item) => about(item, "notice-boosted", Tone::Good),
            Self::BoostEnded(item) => about(item, "notice-boost-ended", Tone::Plain),
            Self::BagEnlarged => plain(words.get("notice-bag-enlarged"), Tone::Good),
            Self::Shelved(name) => plain(
                words.format("notice-shelved", &[("name", name.into())]),
                Tone::Plain,
            ),
            Self::Rejected {
                material, wants, ..
            } => {
                let given = data.name_of(&Goods::Grains(material.clone())).into();
                let args = [("wanted", data.name_of(wants).into()), ("given", given)];
                plain(words.format("notice-wrong-goods", &args), Tone::Plain)
            }
            &Self::FilledEarly { first } => {
                let args = [("level", first.into())];
                plain(words.format("notice-filled-early", &args), Tone::Plain)
            }
            &Self::LevelDone(level) => {
                let name = &data.progression.level(level)?.name;
                let args = [("level", level.into()), ("name", name.into())];
                plain(words.format("notice-level-done", &args), Tone::Gold)
            }
            &Self::Impure { percent, .. } => plain(
                words.format("notice-impure", &[("percent", percent.into())]),
                Tone::Plain,
            ),
            &Self::Copied(count) => plain(
                words.format("notice-copied", &[("count", count.into())]),
                Tone::Good,
            ),
            Self::Died => plain(words.get("notice-died"), Tone::Bad),
            _ => return None,
        })
    }

    /// What floats up from the place where this happened, if anything does.
    pub fn floater_in(&self, data: &Data, words: &Words) -> Option<Floater> {
        let (text, tone, &at) = match self {
            Self::PickedUp { stack, at } => {
                let name = stack.name(data).into();
                let args = [("count", stack.count.into()), ("name", name)];
                (words.format("floater-picked-up", &args), Tone::Plain, at)
            }
            Self::Earned { gold, at } | Self::Shipped { gold, at } => {
                let args = [("gold", Arg::from(*gold))];
                (words.format("floater-gold", &args), Tone::Gold, at)
            }
            Self::Hit { damage, at } => (damage.to_string(), Tone::Plain, at),
            Self::Hurt { damage, at } => (format!("-{damage}"), Tone::Bad, at),
            Self::Healed { amount, at } => (format!("+{amount}"), Tone::Good, at),
            _ => return None,
        };
        Some(Floater { text, tone, at })
    }
}

impl MachineStatus<'_> {
    /// One line, such as "Copper Ingot: needs 1 Coal".
    pub fn summary_in(&self, data: &Data, words: &Words) -> String {
        let product = self
            .recipe
            .map(|recipe| data.name_of(&recipe.product().0).to_owned());
        let name = (
            "name",
            product
                .or(self.material.map(|it| it.name.clone()))
                .unwrap_or_default()
                .into(),
        );
        let is = |kind| self.structure.kind == kind;
        match self.state {
            MachineState::NoLode => words.get("machine-state-no-lode"),
            MachineState::LodeTooHard => words.get("machine-state-lode-too-hard"),
            MachineState::Unset => words.get("machine-state-unset"),
            MachineState::PurseFull => words.get("refusal-purse-full"),
            MachineState::Working if is(StructureKind::Drill) => {
                words.format("machine-state-drilling", &[name])
            }
            MachineState::Working if is(StructureKind::Sieve) => {
                words.format("machine-state-sifting", &[name])
            }
            MachineState::Blocked if is(StructureKind::Drill) => {
                words.get("machine-state-spout-blocked")
            }
            MachineState::Blocked if !is(StructureKind::Machine) => {
                words.get("machine-state-no-room-below")
            }
            MachineState::Working | MachineState::Idle if !is(StructureKind::Machine) => data
                .name_of(&Goods::Item(self.structure.item.clone()))
                .to_owned(),
            MachineState::Ghost => words.get("machine-state-buried"),
            MachineState::Idle => words.get("machine-state-idle"),
            MachineState::Working => words.format("machine-state-working", &[name]),
            MachineState::Blocked => words.format("machine-state-blocked", &[name]),
            MachineState::Jammed => words.get("machine-state-jammed"),
            MachineState::Lacking => {
                let short = self.inputs.iter().filter(|input| input.has < input.needs);
                let amounts = short
                    .map(|input| amount(data, &input.goods, input.needs - input.has, words))
                    .reduce(|first, second| {
                        let args = [("first", first.into()), ("second", second.into())];
                        words.format("amount-and", &args)
                    });
                let amounts = ("amounts", amounts.unwrap_or_default().into());
                words.format("machine-state-lacking", &[name, amounts])
            }
        }
    }
}

impl Worded for Stoppage {
    fn worded(&self, words: &Words) -> String {
        words.get(match self.cause {
            StoppageCause::Ghost => "stoppage-ghost",
            StoppageCause::BeltBlocked => "stoppage-belt-blocked",
            StoppageCause::Jammed => "machine-state-jammed",
            StoppageCause::LiftBlocked => "stoppage-lift-blocked",
        })
    }
}

fn item_name(data: &Data, item: &ItemId) -> Arg {
    data.name_of(&Goods::Item(item.clone())).into()
}
