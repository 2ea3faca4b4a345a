//! A designer who edits a copy of the data at random, and knows what the game should make of it.

use std::{
    collections::BTreeMap,
    fs::File,
    path::Path,
    time::{Duration, SystemTime},
};

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;
use serde_json::Value;

use crate::harness::{DataCopy, Home};

const OWN_FILE: &str = "items_monkey.ron";
const EDITED: [&str; 3] = [OWN_FILE, "merchants.ron", "hotbar.ron"];
const LAYOUT: &str = r#"["grabber", "shovel", "belt", "lift", None]"#;

/// Each is an id and the item that it extends. Nothing refers to these, so any can be removed.
const INVENTED: [(&str, &str); 7] = [
    ("nugget", "coal"),
    ("tonic", "basic_hp_potion"),
    ("cap", "tin_helmet"),
    ("club", "sword"),
    ("spade", "shovel"),
    ("chute", "belt"),
    ("crate", "chest"),
];

/// The mod that the monkey switches on and off, and the items that it adds.
pub const MOD: &str = "relics";
const OF_THE_MOD: [(&str, &str); 3] = [
    ("amulet", "gold_ring"),
    ("elixir", "basic_hp_potion"),
    ("mattock", "copper_pickaxe"),
];

pub fn is_invented(id: &str) -> bool {
    INVENTED.iter().chain(&OF_THE_MOD).any(|item| item.0 == id)
}

#[derive(Clone, Debug)]
pub struct Item {
    pub name: String,
    pub price: u64,
    pub is_structure: bool,
    /// What the button does with it in the hand, such as `Heal`. It is empty if that is nothing.
    pub usage: String,
    stack: u64,
}

/// The items and the number of hotbar slots that the files define.
#[derive(Clone, Default)]
pub struct Design {
    pub items: BTreeMap<String, Item>,
    pub slots: usize,
}

pub struct Designer {
    rng: Pcg64,
    copy: DataCopy,
    /// The original text of `merchants.ron` and `hotbar.ron`.
    originals: [String; 2],
    draft: Design,
    /// The last design that was written while no file was broken.
    pub loaded: Design,
    broken: Option<(&'static str, Damage)>,
    edits: u64,
}

#[derive(Clone, Copy, Debug)]
enum Damage {
    CutShort,
    UnknownField,
    Deleted,
}

impl Designer {
    pub fn new(seed: u64) -> Self {
        let copy = DataCopy::with_random_stock()
            .with_buildings()
            .with_factory();
        let checked = Home::new().run_on(copy.folder(), "check --json");
        let json: Value = serde_json::from_str(&checked.succeeded().stdout).unwrap();
        let items = json["items"].as_array().unwrap().iter().map(|item| {
            let text = |key: &str| item[key].as_str().unwrap().to_owned();
            let facts = Item {
                name: text("name"),
                price: item["price"].as_u64().unwrap(),
                is_structure: item["category"] == "Structure" || item["category"] == "Building",
                usage: item["use"]
                    .as_object()
                    .and_then(|it| it.keys().next().cloned())
                    .unwrap_or_default(),
                stack: item["stack"].as_u64().unwrap(),
            };
            (text("id"), facts)
        });
        let mut designer = Self {
            rng: Pcg64::seed_from_u64(!seed),
            originals: [copy.read("merchants.ron"), copy.read("hotbar.ron")],
            copy,
            draft: Design {
                items: items.collect(),
                slots: 5,
            },
            loaded: Design::default(),
            broken: None,
            edits: 0,
        };
        INVENTED
            .into_iter()
            .chain(OF_THE_MOD)
            .for_each(|item| designer.invent(item));
        let items = OF_THE_MOD
            .map(|(id, base)| format!(r#"(id: "{id}", extends: "{base}", name: "Odd {id}")"#));
        designer.copy.write(
            &format!("mods/{MOD}/items.ron"),
            format!("[{}]", items.join(",")),
        );
        designer.copy.write(
            &format!("mods/{MOD}/merchants.ron"),
            r#"[(patch: "general", add: (entries: [(item: "amulet", weight: 9)]))]"#,
        );
        designer.write();
        designer
    }

    pub fn folder(&self) -> &Path {
        self.copy.folder()
    }

    pub fn has_broken_a_file(&self) -> bool {
        self.broken.is_some()
    }

    /// Tells whether a step names an item that the game does not have now.
    pub fn has_removed_one_in(&self, step: &str) -> bool {
        let mut words = step.split([' ', ':']);
        words.any(|word| is_invented(word) && !self.loaded.items.contains_key(word))
    }

    /// Makes one change, and says what it was.
    pub fn edit(&mut self) -> String {
        let (id, base) = *INVENTED.choose(&mut self.rng).unwrap();
        let rng = &mut self.rng;
        let description = match (rng.gen_range(0..8), self.draft.items.get_mut(id)) {
            (0..5, _) if self.broken.is_some() => format!("mended {:?}", self.broken.take()),
            (0, _) => {
                let damages = [Damage::CutShort, Damage::UnknownField, Damage::Deleted];
                let file = *EDITED[1..].choose(rng).unwrap();
                self.broken = Some((file, *damages.choose(rng).unwrap()));
                format!("broke {:?}", self.broken)
            }
            (1, _) => {
                self.draft.slots = *[1, 2, 3, 5, 5, 7, 10].choose(rng).unwrap();
                format!("the hotbar has {} slots", self.draft.slots)
            }
            (_, None) => {
                self.invent((id, base));
                format!("{id} is back")
            }
            (2..6, Some(item)) if item.price > 0 => {
                // Below coal's price, the checker would find a profit in pouring it out.
                item.price = rng.gen_range(4..300);
                if matches!(id, "nugget" | "tonic") {
                    item.stack = *[1, 2, 5, 99].choose(rng).unwrap();
                }
                format!("{id} costs {} and stacks to {}", item.price, item.stack)
            }
            _ => {
                self.draft.items.remove(id);
                format!("{id} is removed")
            }
        };
        self.write();
        description
    }

    /// Takes note of whether the mod is on. While a file is broken, the game keeps the data that it has.
    pub fn follow_mod(&mut self, is_on: bool) {
        for item in OF_THE_MOD {
            match is_on {
                true => self.invent(item),
                false => _ = self.draft.items.remove(item.0),
            }
        }
        if self.broken.is_none() {
            self.loaded = self.draft.clone();
        }
    }

    /// Leaves files that a game can start on.
    pub fn mend(&mut self) {
        (self.broken, self.draft) = (None, self.loaded.clone());
        self.write();
    }

    fn invent(&mut self, (id, base): (&str, &str)) {
        let item = Item {
            name: format!("Odd {id}"),
            ..self.draft.items[base].clone()
        };
        self.draft.items.insert(id.to_owned(), item);
    }

    fn write(&mut self) {
        self.edits += 1;
        for (file, text) in EDITED.into_iter().zip(self.texts()) {
            match self.broken.filter(|broken| broken.0 == file) {
                None => self.copy.write(file, text),
                Some((_, Damage::CutShort)) => self.copy.write(file, &text[..text.len() - 4]),
                Some((_, Damage::UnknownField)) => {
                    let text = text.replace("(item:", "(itme:");
                    self.copy.write(file, text);
                }
                Some((_, Damage::Deleted)) => _ = std::fs::remove_file(self.copy.path(file)),
            }
            // Two writes can fall in one tick of the file system's clock, so each sets a time.
            if let Ok(file) = File::options().write(true).open(self.copy.path(file)) {
                let time = SystemTime::UNIX_EPOCH + Duration::from_secs(self.edits * 10);
                file.set_modified(time).unwrap();
            }
        }
        if self.broken.is_none() {
            self.loaded = self.draft.clone();
        }
    }

    /// Returns the text of each file in `EDITED`.
    fn texts(&self) -> [String; 3] {
        let (mut items, mut entries) = (String::new(), "entries: [".to_owned());
        for (id, base) in INVENTED {
            let Some(item) = self.draft.items.get(id) else {
                continue;
            };
            let Item {
                name, price, stack, ..
            } = item;
            items += &format!(r#"(id: "{id}", extends: "{base}", name: "{name}", "#);
            items += &format!(
                r#"icon: "art/icons/{}.png", "#,
                base.replace("chest", "wall")
            );
            if *price > 0 {
                items += &format!("price: {price}, stack: {stack}");
                entries += &format!(r#"(item: "{id}", weight: 5, quantity: (1, {stack})),"#);
            }
            items += "),\n";
        }
        let firsts = [r#""grabber""#, r#""shovel""#, r#""belt""#, r#""lift""#];
        let layout: Vec<_> = (0..self.draft.slots)
            .map(|slot| *firsts.get(slot).unwrap_or(&"None"))
            .collect();
        let [merchants, hotbar] = &self.originals;
        [
            format!("[\n{items}]\n"),
            merchants.replacen("entries: [", &entries, 1),
            hotbar.replace(LAYOUT, &format!("[{}]", layout.join(", "))),
        ]
    }
}
