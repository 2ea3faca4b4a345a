//! The texts in the data that a player reads, and the keys under which each is translated.
//!
//! This is the one list of them: translating and checking both go through [`visit`].

use fluent_bundle::FluentArgs;

use crate::{Action, Data, Entry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    /// A short name that is just the name. It follows the name unless it has a message of its own.
    Derived,
    /// It names keys or an item, which its message writes as variables.
    Hint,
}

/// Calls `each` with every text and its keys: that of its id, and then those of its former ids.
pub(super) fn visit(data: &mut Data, mut each: impl FnMut(&[String], Role, &mut String)) {
    use Role::{Derived, Hint, Plain};
    for item in data.inventory.items.entries_mut() {
        let keys = keys_of("item", item);
        let with = |name| keys.iter().map(|key| format!("{key}.{name}")).collect();
        let [short, description, how, label]: [Vec<_>; 4] =
            ["short-name", "description", "how-to-get", "label"].map(with);
        let is_derived = item.short_name == item.name;
        each(&keys, Plain, &mut item.name);
        if is_derived {
            item.short_name.clone_from(&item.name);
        }
        let role = if is_derived { Derived } else { Plain };
        each(&short, role, &mut item.short_name);
        each(&description, Plain, &mut item.description);
        each(&how, Plain, &mut item.how_to_get);
        each(&label, Plain, &mut item.label);
    }
    for quality in data.inventory.qualities.entries_mut() {
        each(&keys_of("quality", quality), Plain, &mut quality.label);
    }
    let dashed = |keys: Vec<String>| Vec::from_iter(keys.iter().map(|key| key.replace('_', "-")));
    for category in data.inventory.categories.entries_mut() {
        each(
            &dashed(keys_of("category", category)),
            Plain,
            &mut category.name,
        );
    }
    for stat in data.inventory.stats.entries_mut() {
        each(&dashed(keys_of("stat", stat)), Plain, &mut stat.name);
    }
    for slot in data.inventory.worn_slots.entries_mut() {
        each(&dashed(keys_of("worn", slot)), Plain, &mut slot.name);
    }
    for material in data.materials.entries_mut() {
        each(&keys_of("material", material), Plain, &mut material.name);
    }
    for pool in data.pools.entries_mut() {
        each(&keys_of("pool", pool), Plain, &mut pool.name);
    }
    for creature in data.creatures.entries_mut() {
        each(&keys_of("creature", creature), Plain, &mut creature.name);
    }
    for person in data.people.entries_mut() {
        each(&keys_of("person", person), Plain, &mut person.name);
    }
    for modifier in data.inventory.modifiers.entries_mut() {
        each(&keys_of("modifier", modifier), Hint, &mut modifier.name);
    }
    // These are translated as they are shown, by `Words::spoken`.
    for text in data.spoken_texts() {
        each(&[key_of_spoken(text)], Plain, &mut text.to_owned());
    }
    for campaign in data.campaigns.entries_mut() {
        let keys = keys_of("campaign", campaign);
        each(&keys, Plain, &mut campaign.name);
        let keys = Vec::from_iter(keys.iter().map(|key| format!("{key}.description")));
        each(&keys, Plain, &mut campaign.description);
    }
    let others = data
        .levels
        .iter_mut()
        .map(|(file, it)| (key("ending", file.trim_end_matches(".ron")), it));
    for (ending, progression) in [("ending".to_owned(), &mut data.progression)]
        .into_iter()
        .chain(others)
    {
        for level in progression.levels.iter_mut().chain(&mut progression.orders) {
            // By name, since a number would hand each goal to the wrong level once one is inserted.
            let key = key("level", &level.name);
            each(&[format!("{key}.goal")], Plain, &mut level.goal);
            each(&[key], Plain, &mut level.name);
        }
        for hint in &mut progression.hints {
            each(&[key("hint", &hint.id)], Hint, &mut hint.text);
        }
        each(&[ending], Plain, &mut progression.ending);
    }
}

/// The keys of a mod's name and of its description.
pub(super) fn keys_of_mod(id: &str) -> [String; 2] {
    let name = key("mod", id);
    [name.clone(), name + ".description"]
}

fn keys_of<T: Entry>(noun: &str, entry: &T) -> Vec<String> {
    let ids = std::iter::once(entry.id()).chain(entry.was());
    ids.map(|id| key(noun, id.as_ref())).collect()
}

/// A line has no id, so it goes by its first words and a checksum: `say-you_found_it-3fa2`. Once it
/// is reworded, its old translation is no longer shown.
pub(super) fn key_of_spoken(text: &str) -> String {
    let start = Vec::from_iter(text.split_whitespace().take(4)).join(" ");
    format!(
        "{}-{:04x}",
        key("say", &start),
        crc32fast::hash(text.as_bytes()) as u16
    )
}

/// "First Dirt" gives `level-first_dirt`. A letter that a key cannot have goes by its number.
fn key(noun: &str, name: &str) -> String {
    let mut key = format!("{noun}-");
    for letter in name.chars() {
        match letter {
            ' ' => key.push('_'),
            'a'..='z' | 'A'..='Z' | '0'..='9' | '-' | '_' => key.push(letter.to_ascii_lowercase()),
            _ if letter.is_alphanumeric() => key += &format!("u{:x}", u32::from(letter)),
            _ => {}
        }
    }
    key
}

/// The arguments of a hint's message. `{ $jump }` becomes `{jump}`, as the RON file writes it.
pub(super) fn placeholders() -> FluentArgs<'static> {
    let names = Action::all()
        .map(Action::placeholder)
        .chain(["item".to_owned()]);
    names
        .map(|name| (name.clone(), format!("{{{name}}}")))
        .collect()
}
