//! Extending, renaming and extra files.

use super::TestFolder;
use crate::{Stats, Use};

#[test]
fn an_item_that_extends_means_the_same_as_one_spelled_out() {
    let base = r#"(id: "a", name: "A", category: Weapon, icon: "art/icons/sword.png", stats: (attack: 3, light: 1), use: Strike(reach: 9))"#;
    let short =
        r#"(id: "b", extends: "a", name: "B", stats: (attack: 5), use: Strike(cooldown: 2))"#;
    let long = r#"(id: "b", name: "B", category: Weapon, icon: "art/icons/sword.png", stats: (attack: 5, light: 1), use: Strike(reach: 9, cooldown: 2))"#;
    let folder = TestFolder::new();
    let form = |heir: &str| {
        folder
            .write("magic_items.ron", format!("[{heir}, {base}]"))
            .normal_form()
    };
    assert_eq!(form(short), form(long));
    assert!(!form(short).contains("art/"));
    assert_ne!(form(short), form(&long.replace("sword.png", "dagger.png")));
}

#[test]
fn another_option_or_none_inherits_nothing() {
    let folder = TestFolder::new();
    folder.write("items_x.ron", r#"[(id: "a", extends: "shovel", use: Dig(radius: 30)), (id: "b", extends: "a", use: Grab), (id: "c", extends: "a", use: None)]"#);
    let data = folder.load();
    assert!(matches!(
        Use::of(data.items.find("b").unwrap()),
        Some(Use::Grab { radius: 8, .. })
    ));
    assert_eq!(Use::of(data.items.find("c").unwrap()), None);
}

#[test]
fn an_icon_named_for_the_heir_beats_the_inherited_one() {
    let data = TestFolder::new().load();
    assert_ne!(
        data.items.find("dagger").unwrap().icon,
        data.items.find("sword").unwrap().icon
    );
}

#[test]
fn a_renamed_item_keeps_its_icon_and_is_found_by_its_old_id() {
    let folder = TestFolder::new();
    let icon = folder.load().items.find("coal").unwrap().icon.clone();
    let data = folder
        .edit(
            "items.ron",
            r#"id: "coal""#,
            r#"id: "carbon", was: ["coal"]"#,
        )
        .load();
    let item = data.item(&"coal".into()).unwrap();
    assert_eq!((item.id.as_str(), &item.icon), ("carbon", &icon));
    assert!(
        data.pools[0]
            .entries
            .iter()
            .any(|entry| entry.item == "carbon")
    );
}

#[test]
fn a_chain_of_ten_thousand_heirs_written_backwards_does_not_overflow() {
    let rows: String = (0..10_000)
        .map(|number| format!("(id: \"i{number}\", extends: \"i{}\"),", number + 1))
        .collect();
    let data = TestFolder::new()
        .write(
            "items_x.ron",
            format!("[{rows} (id: \"i10000\", extends: \"cowhide\", stats: (light: 7))]"),
        )
        .load();
    assert_eq!(
        data.items.find("i0").unwrap().stats,
        Stats::from_iter([("light".into(), 7)])
    );
}
