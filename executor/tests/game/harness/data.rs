//! The tests' data folder, and copies of it that a test may change. The editor's tests use this too.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

const BUILDINGS: &str = r#"[
    (id: "chest", name: "Chest", icon: "art/icons/wall.png", category: Building, price: 10,
        use: Place(structure: Chest, size: 2, sheet: "art/structures/wall.png")),
    (id: "torch", name: "Torch", icon: "art/icons/lift.png", category: Building, price: 4, stats: (light: 90),
        use: Place(structure: Fixture, sheet: "art/structures/lift.png")),
]"#;
const FACTORY: &str = r#"[
    (id: "drill", name: "Drill", icon: "art/icons/wall.png", category: Building, price: 180, use: Place(structure: Drill, size: 2, speed: 20, sheet: "art/structures/furnace.png")),
    (id: "bin", extends: "drill", name: "Shipping Bin", short_name: "Bin", use: Place(structure: Bin, pool: "general")),
    (id: "waystone", extends: "drill", name: "Waystone", use: Place(structure: Waystone)),
    (id: "pit", extends: "drill", name: "Pit", use: Place(structure: Pit, size: 1)),
    (id: "splitter", extends: "pit", name: "Splitter", use: Place(structure: Splitter)),
    (id: "sieve", extends: "pit", name: "Sieve", use: Place(structure: Sieve, speed: 90)),
    (id: "fast_belt", extends: "pit", name: "Fast Belt", use: Place(structure: Belt, speed: 180)),
]"#;
const LODE: &str = r##"[(id: "lode", name: "Lode", colour: "#202040", phase: Solid, yields: [(material: "coal", share: 3), (material: "gravel")])]"##;
const BUILDING_RECIPES: &str = r#"[
    (id: "chest", machine: "press", output: "chest", inputs: [Items(item: "cowhide", count: 3)]),
    (id: "torch", machine: "press", output: "torch", inputs: [Items(item: "coal"), Items(item: "slime_gel")]),
]"#;

const BEHAVIOUR: [(&str, &str); 6] = [
    (
        "people.ron",
        r#"[(id: "mara", name: "Mara", sheet: "art/sprites/merchant.png", stands_at: "Clearing", lines: [
        (when: [Flag(name: "quest")], say: "You found it!", then: [Take(item: "cowhide"), Give(item: "brand", modifiers: ["bear"]), Clear(flag: "quest")]),
        (say: "I lost a hide.", choices: [(text: "Mend my gear.", then: [Repair, Gold(amount: -5)]), (text: "I'll look.", then: [Set(flag: "quest")], next: "thanks")]),
        (label: "thanks", say: "Thank you.")])]"#,
    ),
    (
        "triggers.ron",
        r#"[(id: "lever", on: Use(node: "Shovel"), prompt: "Pull the lever", when: [Not(Flag(name: "pulled"))],
            then: [Set(flag: "pulled"), Give(item: "cowhide", count: 4), Apply(modifier: "burning", seconds: 3), Say(text: "Click.")]),
        (id: "spring_back", on: Every(seconds: 9), then: [Clear(flag: "pulled")])]"#,
    ),
    (
        "modifiers.ron",
        r#"[(id: "bear", name: "{item} of the Bear", rolls_on: ["weapon"], chance: 0.5, stats: (health: 20)),
        (id: "burning", name: "Burning", every: 1, then: [Damage(amount: 3)])]"#,
    ),
    (
        "items_behaviour.ron",
        r#"[(id: "brand", extends: "sword", name: "Brand", icon: "art/icons/sword.png", durability: 3,
        use: Act(cost: [Gold(amount: 1)], then: [Shoot(on_hit: [Apply(modifier: "burning", seconds: 2)])]))]"#,
    ),
    (
        "recipes_behaviour.ron",
        r#"[(id: "salve", inputs: [Items(item: "cowhide", count: 2)], output: "basic_hp_potion")]"#,
    ),
    (
        "mods/barter/merchants.ron",
        r#"[(patch: "general", add: (entries: [(item: "brand", quantity: 3, always: true, cost: [Items(item: "cowhide", count: 3)])]))]"#,
    ),
];

pub fn in_repository(path: &str) -> PathBuf {
    let package = std::env::var_os("CARGO_MANIFEST_DIR").expect("cargo runs the tests");
    Path::new(&package).with_file_name(path)
}

/// All tests share this folder, so one that changes a file must use a [`DataCopy`].
pub fn test_data() -> PathBuf {
    in_repository("fixtures/test-data")
}

/// A temporary data folder. Files are named from its top, as in `art/icons/coal.png`.
pub struct DataCopy {
    folder: TempDir,
}

impl DataCopy {
    pub fn new() -> Self {
        Self::of(&test_data())
    }

    pub fn of(original: &Path) -> Self {
        let folder = TempDir::new().unwrap();
        for (file, bytes) in files_in(original) {
            write_file(&folder.path().join(file), bytes);
        }
        Self { folder }
    }

    /// The merchant draws 8 to 12 wares at random, and gear rolls every quality.
    pub fn with_random_stock() -> Self {
        let data = Self::new();
        data.replace("prefabs/merchant.rgs", "\"general\"", "\"random\"");
        let qualities = data.read("qualities.ron").replace("odds: 0", "odds: 0.3");
        data.write("qualities.ron", qualities);
        data
    }

    /// Adds a chest and a torch, which the press makes.
    pub fn with_buildings(self) -> Self {
        self.write("items_buildings.ron", BUILDINGS);
        self.write("recipes_buildings.ron", BUILDING_RECIPES);
        self
    }

    /// Adds a piece of every other kind that a factory has, and a lode for its drill.
    pub fn with_factory(self) -> Self {
        self.write("items_factory.ron", FACTORY);
        self.write("materials_factory.ron", LODE);
        self
    }

    /// Adds a person and a lever by the clearing, barter, a recipe by hand, affixes and durability.
    pub fn with_behaviour(self) -> Self {
        BEHAVIOUR
            .iter()
            .for_each(|(file, text)| self.write(file, text));
        self
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        write_file(&self.path(file), contents);
    }

    /// Replaces the first `old`, which must be there.
    #[track_caller]
    pub fn replace(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{file} has no {old:?}");
        self.write(file, text.replacen(old, new, 1));
    }

    pub fn remove(&self, file: &str) {
        fs::remove_file(self.path(file)).unwrap();
    }
}

/// Writes a file, and makes the folders that it needs.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

/// Returns the contents of every file below a folder, by its path from there.
pub fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            let inner = files_in(&path).into_iter();
            files.extend(inner.map(|(file, bytes)| (format!("{name}/{file}"), bytes)));
        } else {
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
}
