//! The types as plain `ron::from_str` reads them, with no loader.

use overburden_inventory::*;
use serde::de::DeserializeOwned;

use crate::player::*;

fn read<T: DeserializeOwned>(file: &str) -> T {
    ron::from_str(&folder().source(file).text).unwrap()
}

#[test]
fn each_file_reads_as_it_does_through_the_loader() {
    let loaded = files();
    let items = ItemData {
        qualities: read("qualities.ron"),
        stats: read("stats.ron"),
        worn_slots: read("slots.ron"),
        settings: read("inventory.ron"),
        pictures: loaded.items.pictures.clone(),
        ..ItemData::new(read("items.ron"), read("categories.ron"))
    };
    assert_eq!(items, loaded.items);
    assert_eq!(loaded.pools, read("merchants.ron"));
    assert_eq!(loaded.loadouts["hotbar.ron"], read("hotbar.ron"));
    assert_eq!(loaded.theme, ron::from_str("()").unwrap());
}

#[test]
fn what_is_left_out_is_the_default_of_the_type() {
    assert_eq!(ron::from_str("()"), Ok(ItemSettings::default()));
    assert_eq!(
        ron::from_str("(layout: [None, None, None, None, None])"),
        Ok(Loadout::default())
    );
    assert_eq!(ron::from_str(r#"(item: "")"#), Ok(PoolEntry::default()));
    assert_eq!(
        ron::from_str(r#"(id: "", name: "")"#),
        Ok(Category::default())
    );
}

#[test]
fn a_slot_or_a_category_may_be_a_bare_name_or_an_id() {
    let item = |fields: &str| ron::from_str::<Item>(&format!(r#"(id: "a", name: "A", {fields})"#));
    for written in [
        "LeftArm",
        "LeftArm()",
        "\"left_arm\"",
        "Some(LeftArm)",
        " /* it */ Some(\"left_arm\") ",
    ] {
        let item = item(&format!("worn: {written}, category: {written}")).unwrap();
        assert!(
            item.worn.unwrap() == "left_arm" && item.category == "left_arm",
            "{written}"
        );
    }
    assert_eq!(item("worn: None, stats: ()"), item(""));
    for wrong in ["worn: 3", "category: None", "stats: (might: \"much\")"] {
        assert!(item(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn gear_works_in_a_game_that_has_no_qualities() {
    let data = ItemData {
        worn_slots: read("slots.ron"),
        ..ItemData::new(read("items.ron"), read("categories.ron"))
    };
    let mut inventory = Inventory::new(&data, &Loadout::default());
    inventory.collect(&data, stack("cap", 1));
    inventory.apply(&data, Command::Quick(cell(0))).unwrap();
    assert_eq!(inventory.stats(&data).get("vigour"), 10);
}

#[test]
fn a_bag_size_that_nothing_has_checked_is_kept_within_the_limits() {
    for (bag, cells) in [
        ("columns: 0", 5),
        ("columns: 4000000000, rows: 4000000000", BagSize::MAX_CELLS),
    ] {
        let loadout = ron::from_str(&format!("(layout: [], bag: ({bag}))")).unwrap();
        assert_eq!(Inventory::new(&files().items, &loadout).bag().len(), cells);
    }
}
