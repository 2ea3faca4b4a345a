//! The kinds as a Rust programmer meets them: serde types, and files that the caller has read.

use super::TestFolder;
use crate::{Colour, Creature, Item, Use};

#[test]
fn ron_alone_reads_a_complete_entry_as_the_checker_does() {
    let folder = TestFolder::new();
    let item = r#"(id: "x", name: "X", short_name: "X", icon: "art/icons/helmet.png", category: Shield,
        stack: 1, stats: (defence: 2), worn: Some(OffHand), use: Some(Strike(reach: 9)))"#;
    let creature = r#"(id: "x", name: "X", width: 4, height: 4, health: 9, gold: (1, 2), drops: [(item: "coal", count: 3)])"#;
    folder.write("items_x.ron", format!("[{item}]"));
    let data = folder
        .write("creatures_x.ron", format!("[{creature}]"))
        .load();
    let (checked, plain) = (
        data.items.find("x").unwrap(),
        ron::from_str::<Item>(item).unwrap(),
    );
    // Plain `ron` does not look the category up, and passes over the game's own fields.
    let (own, behaves_as) = (checked.own.clone(), checked.behaves_as.clone());
    assert_eq!(
        *checked,
        Item {
            own,
            behaves_as,
            ..plain
        }
    );
    assert_eq!(
        Use::of(checked),
        Some(&ron::from_str("Strike(reach: 9)").unwrap())
    );
    assert_eq!(
        data.creatures.find("x"),
        Some(&ron::from_str::<Creature>(creature).unwrap())
    );
}

#[test]
fn slots_and_colours_keep_the_form_that_saves_have() {
    let (value, json) = (
        (
            overburden_inventory::WornSlotId::new("off_hand"),
            Colour([1, 2, 3]),
        ),
        r#"["off_hand",[1,2,3]]"#,
    );
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str(json).ok(), Some(value.clone()));
    assert_eq!(ron::from_str(&ron::to_string(&value).unwrap()), Ok(value));
}

#[test]
fn files_in_memory_load_as_on_disk_and_know_their_ids() {
    let folder = TestFolder::new();
    folder.write(
        "iron_items.ron",
        r#"[(id: "b", extends: "coal"), (id: "a", extends: "b")]"#,
    );
    let on_disk = folder.index();
    let files = on_disk
        .names()
        .map(|name| (name, on_disk.read(name).unwrap()));
    let data = crate::load(&crate::DataFolder::new(overburden_loader::Memory::new(
        files,
    )))
    .unwrap();
    assert!(data == folder.load());
    assert_eq!(data.ids_by_file["iron_items.ron"], ["b", "a"]);
    assert_eq!(
        ["iron_items.ron", "Hotbar_caves.RON", "tuning_x.ron"]
            .map(|it| Some(crate::kinds().of_file(it)?.noun)),
        [Some("item"), Some("loadout"), None]
    );
    let first = folder.bench().first_entry_in("iron_items.ron").unwrap();
    assert_eq!((first.kind, first.id.as_str()), ("item", "b"));
}
