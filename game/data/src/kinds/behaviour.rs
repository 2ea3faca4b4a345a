//! Every place in the data that has conditions or effects, and the checks that hold for them all.

use std::collections::BTreeSet;

use overburden_inventory::{Cost, Modifier};
use overburden_loader::{
    check::Review,
    schema::{Origin, Shape, Value},
    shorten,
    syntax::INNER,
};

use super::{ItemSources, goods::review_bag_item, material::review_loose};
use crate::{
    Condition, Creature, Data, Effect, Item, KeptIn, Line, MerchantTerms, ModifierTerms, Person,
    Pool, Reaction, Stage, Trigger, Use, did_you_mean,
    warning::{ODD_USE, UNKNOWN_LEVEL, UNKNOWN_TAG, UNSET_FLAG},
};

/// Within one mod, the first of these that a sound has is played. WAV is last, so that another
/// format can be dropped in beside a shipped sound.
pub const SOUND_FORMATS: [&str; 4] = ["ogg", "flac", "mp3", "wav"];

/// What a list of effects belongs to.
#[derive(Clone, Copy)]
pub(crate) enum Owner<'a> {
    Trigger(&'a Trigger),
    Person(&'a Person),
    Merchant(&'a Pool),
    Item(&'a Item),
    Modifier(&'a Modifier),
    Creature(&'a Creature),
    Level(&'a Stage),
    Reaction(&'a Reaction),
}

/// A list of effects, with the conditions that it waits for.
#[derive(Clone, Copy)]
pub(crate) struct EffectList<'a> {
    pub owner: Owner<'a>,
    pub when: &'a [Condition],
    pub effects: &'a [Effect],
}

impl Data {
    /// Everyone who has lines.
    pub(crate) fn speakers(&self) -> impl Iterator<Item = (Owner<'_>, &[Line])> {
        let people = self
            .people
            .iter()
            .map(|it| (Owner::Person(it), &it.lines[..]));
        people.chain(
            self.pools
                .iter()
                .map(|it| (Owner::Merchant(it), &MerchantTerms::of(it).lines[..])),
        )
    }

    /// The number of levels in the longest campaign.
    pub(super) fn most_levels(&self) -> usize {
        self.progressions()
            .map(|it| it.levels.len())
            .max()
            .unwrap_or(0)
    }

    /// Every list of effects that is not empty.
    pub(crate) fn effect_lists<'a>(&'a self) -> Vec<EffectList<'a>> {
        let mut lists = Vec::new();
        let mut add = |owner, when: &'a [Condition], effects: &'a [Effect]| {
            lists.extend((!effects.is_empty()).then_some(EffectList {
                owner,
                when,
                effects,
            }));
        };
        for it in &self.triggers {
            add(Owner::Trigger(it), &it.when, &it.then);
            add(Owner::Trigger(it), &[], &it.otherwise);
        }
        for (owner, lines) in self.speakers() {
            for line in lines {
                add(owner, &line.when, &line.then);
                line.choices
                    .iter()
                    .for_each(|it| add(owner, &it.when, &it.then));
            }
        }
        for it in &self.items {
            add(Owner::Item(it), &[], Use::on_hit_of(it));
            if let Some(Use::Act(act)) = Use::of(it) {
                add(Owner::Item(it), &act.when, &act.then);
            }
        }
        for it in &self.modifiers {
            let terms = ModifierTerms::of(it);
            [&terms.then, &terms.on_hit]
                .into_iter()
                .for_each(|effects| add(Owner::Modifier(it), &terms.when, effects));
        }
        for it in &self.creatures {
            add(Owner::Creature(it), &[], &it.on_hit);
            it.attacks
                .iter()
                .for_each(|attack| add(Owner::Creature(it), &attack.when, &attack.then));
        }
        for it in self
            .progressions()
            .flat_map(|it| it.levels.iter().chain(&it.orders))
        {
            add(Owner::Level(it), &it.until, &it.then);
        }
        self.reactions
            .iter()
            .for_each(|it| add(Owner::Reaction(it), &[], &it.then));
        lists
    }

    /// Every effect, also those within others.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.effect_lists()
            .into_iter()
            .flat_map(|it| Effect::all_within(it.effects))
    }

    /// The flags that some effect sets.
    pub fn flags_set(&self) -> BTreeSet<&str> {
        BTreeSet::from_iter(self.effects().filter_map(|effect| match effect {
            Effect::Set { flag } => Some(flag.as_str()),
            _ => None,
        }))
    }

    /// Every line, reply, prompt and text of a `Say`.
    pub(crate) fn spoken_texts(&self) -> BTreeSet<&str> {
        let lines = Vec::from_iter(self.speakers().flat_map(|(_, lines)| lines)).into_iter();
        let said = self.effects().filter_map(|effect| match effect {
            Effect::Say { text } => Some(text),
            _ => None,
        });
        let all = (lines.clone().map(|it| &it.say))
            .chain(lines.flat_map(|it| &it.choices).map(|it| &it.text))
            .chain(self.triggers.iter().map(|it| &it.prompt))
            .chain(said);
        all.map(String::as_str)
            .filter(|it| !it.is_empty())
            .collect()
    }
}

pub(super) fn supply(data: &Data, supply: &mut ItemSources) {
    for EffectList {
        owner,
        when,
        effects,
    } in data.effect_lists()
    {
        let (from, own) = match owner {
            Owner::Trigger(it) => (format!("the trigger {}", it.id), None),
            Owner::Person(it) => (it.id.to_string(), None),
            Owner::Merchant(it) => (it.id.to_string(), None),
            Owner::Item(it) => (format!("using {}", it.id), Some(it.id.clone())),
            Owner::Modifier(it) => (it.id.to_string(), None),
            Owner::Creature(it) => (it.id.to_string(), None),
            Owner::Level(it) => (format!("the level {}", it.name), None),
            Owner::Reaction(it) => (format!("the reaction {}", it.id), None),
        };
        for effect in Effect::all_within(effects) {
            if let Effect::Give { item, .. } | Effect::Unlock { item } = effect {
                supply.add_from(
                    item,
                    format!("given by {from}"),
                    Condition::items_needed(when).chain(own.clone()),
                );
            }
        }
    }
}

/// Each condition, effect and event in the files, with the name of its option. What an heir inherits
/// is left out, since it is reported where it is written.
pub(crate) fn written_options<'a>(review: &Review<'a>) -> Vec<(&'static str, &'a Value)> {
    let mut found = Vec::new();
    for entry in review.analysis.entries.iter().filter(|it| it.named) {
        entry.value().walk(&mut |value: &'a Value| {
            let is_list = |name| {
                matches!(
                    name,
                    "then" | "otherwise" | "on_hit" | "when" | "until" | "or_until" | "on"
                )
            };
            for (_, list) in value
                .fields()
                .filter(|(field, it)| is_list(field.name) && it.origin == Origin::Written)
            {
                let rows = if list.option().is_some() {
                    std::slice::from_ref(list)
                } else {
                    list.rows()
                };
                let mut open = Vec::from_iter(rows);
                while let Some(row) = open.pop() {
                    found.extend(row.option().map(|name| (name, row)));
                    let inner = row.field(INNER);
                    open.extend(inner.rows().iter().chain(inner.option().map(|_| inner)));
                }
            }
        });
    }
    found
}

pub(super) fn review(data: &Data, review: &mut Review) {
    let set = data.flags_set();
    let tags = BTreeSet::from_iter(
        data.items
            .iter()
            .filter(|it| it.is_gear())
            .flat_map(|it| &it.tags)
            .map(String::as_str),
    );
    let require_among = |review: &mut Review,
                         at: &Value,
                         known: &BTreeSet<&str>,
                         (name, message, help): (_, &str, &str)| {
        if !known.contains(at.text()) {
            let guess = review
                .analysis
                .ids
                .limit_suggestions(|| did_you_mean(at.text(), known.iter().copied()));
            review
                .warning(name, at, format!("{message} `{}`", shorten(at.text())))
                .help(help)
                .suggest(guess);
        }
    };
    let never_set = (
        UNSET_FLAG,
        "nothing ever sets the flag",
        "set it with an effect, `Set(flag: ...)`",
    );
    for (option, at) in written_options(review) {
        let (item, sound) = (at.field("item"), at.field("sound"));
        let kept_in = review
            .valid(&data.items, &item.text().into())
            .map(Item::kept_in);
        match option {
            "Flag" => require_among(review, at.field("name"), &set, never_set),
            "Set" | "Clear" => require_among(review, at.field("flag"), &set, never_set),
            "Wearing" => require_among(
                review,
                at.field("tag"),
                &tags,
                (
                    UNKNOWN_TAG,
                    "no gear has the tag",
                    "add it to the `tags` of the set's pieces",
                ),
            ),
            "Take" => review_bag_item(data, &item.text().into(), item, review),
            "Pour" => review_pour(data, at, review),
            "Unlock" if kept_in.is_some_and(|it| it != KeptIn::Unlocks) => {
                review
                    .error(item, format!("`{}` cannot be unlocked", item.text()))
                    .help("only a Structure can; use `Give`");
            }
            "Play" => require_sound(sound, review),
            _ => {}
        }
    }
    review_lists(data, review);
}

pub(super) fn require_sound(name: &Value, review: &mut Review) {
    if (review.analysis.folder)
        .find_any(sound_files(name.text()))
        .is_none()
    {
        review
            .error(
                name,
                format!("there is no sound `{}`", shorten(name.text())),
            )
            .help("name a file in `sound/`, without its ending");
    }
}

/// The paths that a sound of this name may have.
pub fn sound_files(name: &str) -> [String; 4] {
    SOUND_FORMATS.map(|format| format!("sound/{name}.{format}"))
}

fn review_pour(data: &Data, at: &Value, review: &mut Review) {
    let material = at.field("material").text().into();
    review_loose(data, &material, at.field("material"), review);
    if at.field("grains").number() == 0.0
        && review.is_valid(&material)
        && data.pocket_of(&material).is_none()
    {
        review
            .error(
                at,
                format!("nothing says how many grains of `{material}` this makes"),
            )
            .help("add `grains: 40`");
    }
}

/// What is thrown hits nobody, so an effect that names nobody would act on the player.
fn review_thrown(act: &Value, review: &mut Review) {
    let is_thrown = act.field("fuse").number() > 0.0;
    for at in act.field("then").rows().iter().filter(|_| is_thrown) {
        if matches!(at.option(), Some("Heal" | "Damage" | "Apply"))
            && at.field("to").origin != Origin::Written
        {
            review
                .warning(ODD_USE, at, "this acts on whoever threw it")
                .help("move it into the `on_hit` of a `Blast`, or write `to: Player`");
        }
    }
}

/// Reports the costs that cannot be paid, and the conditions that cannot work where they stand.
fn review_lists(data: &Data, review: &mut Review) {
    let levels = data.most_levels();
    for entry in review.analysis.entries.iter().filter(|it| it.named) {
        entry.value().walk(&mut |owner: &Value| {
            let name = owner.option().unwrap_or_default();
            if name == "Act" {
                Cost::review_list(data, owner.field("cost"), review);
                review_thrown(owner, review);
            }
            // These ask all the time, so a roll would come up sooner or later, or flicker.
            let is_constant = matches!(name, "Hint" | "Choice" | "Modifier" | "Stage" | "PriceRule");
            for (field, list) in owner.fields().filter(|(field, it)| matches!(field.name, "when" | "until") && it.origin == Origin::Written) {
                let Shape::List(row, _) = &field.shape else { continue };
                for at in list.rows().iter().filter(|it| it.is_valid()) {
                    let condition: Condition = at.to_type(row);
                    if is_constant && condition.is_random() {
                        review.error(at, "`Chance` would be rolled here again and again").help("let a trigger roll it and set a flag, and ask for that");
                    } else if name == "Hint" {
                        continue;
                    } else if !condition.lasts() {
                        let moment = match name {
                            "PoolEntry" => "a merchant stocks up",
                            _ => "this is asked",
                        };
                        review
                            .error(at, format!("`{condition}` never holds at the moment when {moment}"))
                            .help("use a condition that lasts, such as `Completed`, `Level`, `Has` or `Built`");
                    } else if let Condition::Level { number: level } | Condition::Completed { level } = condition
                        && (1..level as usize).contains(&levels)
                    {
                        let so = if name == "PoolEntry" { "he never has this" } else { "this never holds" };
                        review.warning(UNKNOWN_LEVEL, at, format!("there is no level {level}, so {so}")).help(format!("the levels go from 1 to {levels}"));
                    }
                }
            }
        });
    }
}
