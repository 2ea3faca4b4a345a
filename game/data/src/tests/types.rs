//! The kinds as a Rust programmer meets them: serde types, and files that the caller has read.

use overburden_loader::schema::{Shape, Value};
use schemars::JsonSchema;
use serde::Deserialize;

use super::TestFolder;
use crate::{Colour, Creature, FileKind, Item, WornSlot, workbench::Workbench};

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
    let item = item.replace(
        "\"art/icons/helmet.png\"",
        &format!("{:?}", folder.path("art/icons/helmet.png")),
    );
    assert_eq!(
        data.items.find("x"),
        Some(&ron::from_str::<Item>(&item).unwrap())
    );
    assert_eq!(
        data.creatures.find("x"),
        Some(&ron::from_str::<Creature>(creature).unwrap())
    );
}

#[test]
fn slots_and_colours_keep_the_form_that_saves_have() {
    let (value, json) = (
        (WornSlot::OffHand, Colour([1, 2, 3])),
        r#"["off_hand",[1,2,3]]"#,
    );
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str(json).ok(), Some(value));
    assert_eq!(ron::from_str(&ron::to_string(&value).unwrap()), Ok(value));
}

#[test]
fn a_field_can_stay_out_of_the_normal_form_until_it_is_written() {
    #[derive(Deserialize, JsonSchema)]
    struct Grown {
        #[serde(default)]
        added: u32,
    }
    let (shape, unwritten) = (Shape::of::<Grown>(), Value::absent());
    assert_eq!(unwritten.normal_form(&shape), serde_json::json!({}));
    assert_eq!(unwritten.to_type::<Grown>(&shape).added, 0);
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
    assert_eq!(data.ids_in("iron_items.ron"), ["b", "a"]);
    assert_eq!(
        ["iron_items.ron", "Hotbar_caves.RON", "tuning_x.ron"].map(FileKind::of),
        [Some(FileKind::Items), Some(FileKind::Hotbar), None]
    );
    let first = Workbench::open(&folder.index())
        .first_entry_in("iron_items.ron")
        .unwrap();
    assert_eq!(
        (first.kind, first.id.as_str()),
        (FileKind::Items.noun(), "b")
    );
}
