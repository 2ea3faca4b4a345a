//! Events and machines in words: a line for the screen, or a few characters that float up.

use overburden_data::{
    Data, Goods, MaterialId, StructureKind,
    text::{Arg, Worded, Words, amount},
};
use overburden_inventory as inventory;
use overburden_inventory::{ItemId, KeptIn};

use crate::play::{
    Event, Floater, MachineState, MachineStatus, Notice, Stoppage, StoppageCause, Tone,
};

impl Event {
    /// The line that tells the player of this, if it needs one.
    pub fn notice(&self, data: &Data, words: &Words) -> Option<Notice> {
        use Tone::{Bad, Gold, Good, Plain};
        let notice = |text, tone| Notice {
            text,
            tone,
            item: None,
        };
        let say = |key, tone, args: &[(&str, Arg)]| notice(words.format(key, args), tone);
        // A notice about an item shows its icon, and has its name beside any number.
        let about = |item: &ItemId, key, tone, number: Option<(&str, u32)>| {
            let name = ("name", data.name_of(&Goods::Item(item.clone())).into());
            let args = Vec::from_iter(
                [name]
                    .into_iter()
                    .chain(number.map(|(key, it)| (key, it.into()))),
            );
            Notice {
                item: Some(item.clone()),
                ..say(key, tone, &args)
            }
        };
        let about_material = |material: &MaterialId, key| {
            let name = data.name_of(&Goods::Grains(material.clone())).into();
            say(key, Plain, &[("name", name)])
        };
        let is_tool = |id| {
            data.item(id)
                .is_some_and(|item| item.kept_in() == KeptIn::Tools)
        };
        Some(match self {
            Self::Refused(refusal) if !refusal.is_obvious() => notice(refusal.worded(words), Bad),
            Self::Inventory(inventory::Event::Unlocked(item)) => {
                about(item, "notice-unlocked", Good, None)
            }
            Self::PickedUp { stack, .. } if is_tool(&stack.item) => {
                about(&stack.item, "notice-collected", Good, None)
            }
            Self::EditedFarAway {
                is_undo,
                item,
                blocks,
            } => {
                let key = match is_undo {
                    true => "notice-undone-far",
                    false => "notice-redone-far",
                };
                about(item, key, Plain, Some(("metres", *blocks)))
            }
            Self::Dropped(it) => {
                about(&it.item, "notice-dropped", Plain, Some(("count", it.count)))
            }
            Self::SetAside(it) => about(
                &it.item,
                "notice-set-aside",
                Plain,
                Some(("count", it.count)),
            ),
            Self::ChestLocked(item) => about(item, "notice-chest-locked", Plain, None),
            &Self::Stacked(count) => say("notice-stacked", Good, &[("count", count.into())]),
            Self::LostToolReturned(item) => about(item, "notice-spare-laid", Plain, None),
            Self::Boosted(item) => about(item, "notice-boosted", Good, None),
            Self::BoostEnded(item) => about(item, "notice-boost-ended", Plain, None),
            Self::BagEnlarged => say("notice-bag-enlarged", Good, &[]),
            Self::MaterialRemoved(name) => say("notice-shelved", Plain, &[("name", name.into())]),
            Self::Rejected {
                material, wants, ..
            } => {
                let given = data.name_of(&Goods::Grains(material.clone())).into();
                let args = [("wanted", data.name_of(wants).into()), ("given", given)];
                say("notice-wrong-goods", Plain, &args)
            }
            Self::Unwanted { material, .. } => about_material(material, "notice-unwanted"),
            Self::NotBought { material, .. } => about_material(material, "notice-not-bought"),
            Self::BrushSet(material) => about_material(material, "notice-brush-set"),
            &Self::FilledEarly { first } => {
                say("notice-filled-early", Plain, &[("level", first.into())])
            }
            &Self::LevelDone(level) => {
                let name = &data.progression.level(level)?.name;
                let args = [("level", level.into()), ("name", name.into())];
                say("notice-level-done", Gold, &args)
            }
            &Self::Impure { percent, .. } => {
                say("notice-impure", Plain, &[("percent", percent.into())])
            }
            &Self::Copied(count) => say("notice-copied", Good, &[("count", count.into())]),
            Self::Inventory(inventory::Event::WornOut(it)) => Notice {
                item: Some(it.item.clone()),
                ..say("refusal-worn-out", Bad, &[("name", it.name(data).into())])
            },
            Self::Inventory(inventory::Event::Repaired) => say("notice-repaired", Good, &[]),
            Self::Said(text) => notice(words.spoken(text), Plain),
            Self::LoopStopped(id) => say("notice-loop", Bad, &[("id", id.as_str().into())]),
            Self::Died => say("notice-died", Bad, &[]),
            _ => return None,
        })
    }

    /// What floats up from the place where this happened, if anything does.
    pub fn floater(&self, data: &Data, words: &Words) -> Option<Floater> {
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
    pub fn summary(&self, data: &Data, words: &Words) -> String {
        let product = self
            .recipe
            .and_then(|recipe| Some(data.name_of(&recipe.product()?.0).to_owned()));
        let name = (
            "name",
            product
                .or(self.material.map(|it| it.name.clone()))
                .unwrap_or_default()
                .into(),
        );
        let is = |kind| self.structure.kind == kind;
        let naming = |key, name: &str| words.format(key, &[("name", name.to_owned().into())]);
        let material = self.material.map_or("", |it| &it.name);
        match self.state {
            MachineState::Cold => match self.gap {
                Some(cells) => words.format(
                    "machine-state-nearly-hot",
                    &[("name", material.into()), ("cells", cells.into())],
                ),
                None => naming("machine-state-cold", material),
            },
            MachineState::Flooded => words.get("machine-state-flooded"),
            MachineState::Clogged if material.is_empty() => {
                words.get("machine-state-clogged-by-item")
            }
            MachineState::Clogged => naming("machine-state-clogged", material),
            MachineState::TooLevel => words.get("machine-state-too-level"),
            MachineState::NoSensor => words.get("machine-state-no-sensor"),
            MachineState::Dry if material.is_empty() => words.get("machine-state-dry"),
            MachineState::Dry => naming("refusal-only-flows", material),
            MachineState::NoPipe => words.get("machine-state-no-pipe"),
            MachineState::Full => words.get("machine-state-full"),
            MachineState::Blocked if is(StructureKind::Pump) => {
                words.get("machine-state-pipe-covered")
            }
            MachineState::Working if is(StructureKind::Silo) => {
                let percent = ("percent", (self.progress * 100.0).floor().into());
                words.format("machine-state-storing", &[name, percent])
            }
            MachineState::Working if is(StructureKind::Filter) => {
                let item = self.item.cloned().unwrap_or_default();
                naming("machine-state-sifting", data.name_of(&Goods::Item(item)))
            }
            MachineState::Working | MachineState::Idle if is(StructureKind::Sensor) => {
                match self.material {
                    Some(it) => naming("machine-state-watching", &it.name),
                    None => words.get("machine-state-watching-all"),
                }
            }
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
            StoppageCause::BucketBuried => "stoppage-bucket-buried",
            StoppageCause::LiftBlocked => "stoppage-lift-blocked",
        })
    }
}
