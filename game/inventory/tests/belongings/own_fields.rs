//! Fields that a game adds to its items.

use std::sync::{Arc, LazyLock};

use overburden_inventory::{InventoryFiles, Item, ItemId};
use overburden_loader::{
    DataFolder, Memory, Problems,
    check::{Analysis, Kinds},
};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::player::folder;

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
struct Own {
    #[serde(default)]
    #[schemars(range(max = 50))]
    weight: u32,
    leaves: Option<ItemId>,
}

/// The tests' data with some more files.
fn with(more: &[(&str, &str)]) -> DataFolder {
    let folder = folder();
    let own = folder
        .names()
        .map(|name| (name, folder.read(name).unwrap()));
    DataFolder::new(Memory::new(
        own.chain(more.iter().map(|&(name, text)| (name, text.into()))),
    ))
}

fn load(more: &[(&str, &str)]) -> Result<Arc<InventoryFiles>, Problems> {
    static KINDS: LazyLock<Kinds> =
        LazyLock::new(|| InventoryFiles::kinds(Item::kind().with_fields::<Own>()));
    Analysis::of_folder(*KINDS, &with(more)).valid_data()
}

const FLASKS: (&str, &str) = (
    "items_more.ron",
    r#"[(id: "flask", extends: "mead", weight: 3, leaves: "salt"), (id: "jug", extends: "flask")]"#,
);

#[test]
fn they_are_read_defaulted_inherited_and_patched_like_any_other() {
    let files = load(&[
        FLASKS,
        ("mods/a/items.ron", r#"[(patch: "jug", weight: 9)]"#),
    ])
    .unwrap();
    let own = |id| {
        let own = files
            .items
            .items
            .find(id)
            .unwrap()
            .own
            .get::<Own>()
            .unwrap();
        (own.weight, own.leaves.as_ref().map(ItemId::as_str))
    };
    assert_eq!(
        ["mead", "flask", "jug"].map(own),
        [(0, None), (3, Some("salt")), (9, Some("salt"))]
    );
    assert_eq!(files.items.items[0].own.get::<u32>(), None);
}

#[test]
fn a_change_to_one_alone_makes_the_data_differ_so_that_it_is_reloaded() {
    let heavier = FLASKS.1.replace('3', "4");
    assert_eq!(load(&[FLASKS]).unwrap(), load(&[FLASKS]).unwrap());
    assert_ne!(
        load(&[FLASKS]).unwrap(),
        load(&[(FLASKS.0, &heavier)]).unwrap()
    );
}

#[test]
fn their_mistakes_are_reported_with_their_places() {
    for (field, expected) in [
        (
            "weight: 51",
            "2:9: `weight` cannot be 51 (it must be from 0 to 50)",
        ),
        (
            "leaves: \"slat\"",
            "2:9: there is no item `slat` (did you mean `salt`?)",
        ),
        (
            "wieght: 1",
            "2:1: Item has no field `wieght` (did you mean `weight`?",
        ),
    ] {
        let text = format!("[(id: \"x\", extends: \"mead\",\n{field})]");
        let problems = load(&[("items_more.ron", &text)]).unwrap_err();
        let expected = format!("items_more.ron:{expected}");
        assert!(
            problems.len() == 1 && problems[0].to_string().starts_with(&expected),
            "{problems}"
        );
    }
}

#[test]
fn a_game_that_has_not_added_them_refuses_them() {
    let problems = InventoryFiles::load(&with(&[FLASKS])).unwrap_err();
    assert_eq!(problems[0].message, "Item has no field `weight`");
}
