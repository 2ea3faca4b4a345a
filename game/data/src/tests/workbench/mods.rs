//! Writing into a mod.

use overburden_loader::{
    EntryKey,
    workbench::{EditError, FieldKind, Table, Workbench},
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{
    any_edit::{any_field, any_value},
    field, item, key,
    sheet::import,
};
use crate::tests::{
    TestFolder,
    mods::{EVERY_WAY, modded, problems},
};

/// A workbench that writes into a new mod, `mine`.
fn open_mine(folder: &TestFolder) -> Workbench {
    let mut bench = folder.bench();
    bench.new_mod("mine").unwrap();
    bench
}

#[test]
fn edits_become_one_patch_which_reset_and_undo_take_away() {
    let folder = TestFolder::new();
    let (before, mut bench) = (folder.sources(), open_mine(&folder));
    let sword = item("sword");
    bench.set(&sword, "price", "50").unwrap();
    bench.set(&sword, "stats.defence", "2").unwrap();
    bench.set(&sword, "price", "60").unwrap();
    bench
        .set(&key("tuning", "tuning.ron"), "gold_cap", "500")
        .unwrap();
    assert_eq!(
        ["mod", "items", "tuning"].map(|stem| folder.read(&format!("mods/mine/{stem}.ron"))),
        [
            "(name: \"Mine\", version: \"1\")\n",
            "[\n    (patch: \"sword\", price: 60, stats: (defence: 2)),\n]\n",
            "(\n    gold_cap: 500,\n)\n"
        ]
    );
    let set_by =
        ["price", "stats.defence", "stats.attack"].map(|it| field(&bench, &sword, it).set_by);
    assert_eq!(set_by, [Some("mine".into()), Some("mine".into()), None]);
    assert!(matches!(
        bench.reset(&sword, "name"),
        Err(EditError::Impossible(_))
    ));
    bench.reset(&sword, "price").unwrap();
    assert_eq!(field(&bench, &sword, "price").value, "40");
    bench.reset(&sword, "stats.defence").unwrap();
    assert_eq!(folder.read("mods/mine/items.ron"), "[\n]\n");

    while bench.undo().is_ok() {}
    assert!(folder.sources() == before && !folder.path("mods/mine").exists());
    assert_eq!(
        bench.set(&sword, "price", "1"),
        Err(EditError::Gone("mine".into()))
    );
}

#[test]
fn rows_are_changed_by_name_so_that_other_mods_keep_theirs() {
    let theirs = r#"[(patch: "general", add: (entries: [(item: "helmet")]))]"#;
    let folder = modded(&[("a/merchants.ron", theirs)]);
    let (mut bench, pool) = (open_mine(&folder), key("pool", "general"));
    bench.set(&pool, "entries.0.weight", "3").unwrap();
    bench.set(&pool, "entries.1.item", "tin_ore").unwrap();
    bench.add_row(&pool, "entries").unwrap();
    bench.set(&pool, "entries.6.quantity", "2-4").unwrap();
    bench.remove_row(&pool, "entries.1").unwrap();
    assert_eq!(
        folder.read("mods/mine/merchants.ron"),
        "[\n    (patch: \"general\", change: (entries: [(patch: \"coal\", weight: 3)]), \
        add: (entries: [(item: \"slime_gel\", quantity: (2, 4))]), remove: (entries: [\"cowhide\"])),\n]\n"
    );
    let set_by = |path| field(&bench, &pool, path).set_by.unwrap_or_default();
    assert_eq!(
        ["entries.0.item", "entries.4", "entries.5"].map(set_by),
        ["", "a", "mine"]
    );
    assert_eq!(problems(&folder), [""; 0]);
    bench.reset(&pool, "entries").unwrap();
    assert_eq!(folder.read("mods/mine/merchants.ron"), "[\n]\n");
}

#[test]
fn what_a_later_mod_sets_is_refused_and_with_no_mod_chosen_is_changed_there() {
    let folder = modded(&[("z/items.ron", r#"[(patch: "coal", price: 5)]"#)]);
    let mut bench = open_mine(&folder);
    let refusal = bench
        .set(&item("coal"), "price", "6")
        .unwrap_err()
        .to_string();
    assert!(refusal.starts_with("the mod `z` sets `price` of `coal`, and comes after `mine`"));
    bench.write_into(None).unwrap();
    bench.set(&item("coal"), "price", "6").unwrap();
    bench.set(&item("coal"), "name", "Coke").unwrap();
    assert_eq!(
        folder.read("mods/z/items.ron"),
        r#"[(patch: "coal", price: 6)]"#
    );
    assert!(
        folder
            .read("items.ron")
            .contains("\"Coke\", category: Ore, price: 4")
    );
}

#[test]
fn a_mod_adds_copies_renames_and_deletes_only_its_own_entries() {
    let folder = modded(&[("a/items.ron", r#"[(patch: "cowhide", price: 12)]"#)]);
    let (shipped, mut bench) = (folder.read("items.ron"), open_mine(&folder));
    bench.add("item", "gem").unwrap();
    let copy = bench.duplicate(&item("cowhide"), "pelt").unwrap();
    bench.add("loadout", "caves").unwrap();
    let fur = bench.rename(&copy, "fur").unwrap();
    assert_eq!(field(&bench, &fur, "price").value, "12");
    assert_eq!(
        folder.load().ids_by_file["mods/mine/items.ron"],
        ["gem", "fur"]
    );
    assert_eq!(
        folder.read("mods/mine/hotbar_caves.ron"),
        folder.read("hotbar.ron")
    );
    assert!(
        bench.rename(&item("helmet"), "hat").is_err() && bench.delete(&item("shovel")).is_err()
    );
    bench.delete(&fur).unwrap();
    assert_eq!(folder.read("items.ron"), shipped);
    assert_eq!(bench.new_mod("a"), Err(EditError::Taken("a".into())));
    assert!(matches!(bench.new_mod("../a"), Err(EditError::Invalid(_))));
}

#[test]
fn a_mod_that_is_off_is_shown_while_it_is_chosen() {
    let folder = modded(&[
        ("a/mod.ron", "(enabled: false)"),
        ("a/items.ron", r#"[(patch: "coal", price: 5)]"#),
    ]);
    let mut bench = folder.bench();
    for (target, price) in [(None, "4"), (Some("a"), "5"), (None, "4")] {
        bench.write_into(target).unwrap();
        assert_eq!(field(&bench, &item("coal"), "price").value, price);
    }
    folder.write("mods/a/mod.ron", "()");
    bench.switch_mod("a", true).unwrap();
    folder.write("mods/a/mod.ron", "(version: 1)");
    assert!(bench.refresh() && bench.data::<crate::Data>().is_none());
}

#[test]
fn a_table_and_a_sheet_write_into_the_mod_as_one_step_each() {
    let folder = TestFolder::new();
    let mut bench = open_mine(&folder);
    let mut table = Table::of_kind(&bench, "item");
    table.set_filter("weapon");
    table.select_all(&bench);
    table.set(&mut bench, "price", "*1.5").unwrap();
    let patches = "[\n    (patch: \"sword\", price: 60),\n    (patch: \"dagger\", price: 30),\n]\n";
    assert_eq!(folder.read("mods/mine/items.ron"), patches);
    bench.undo().unwrap();
    import(&mut bench, "item", "id,price\nsword,60\ndagger,30\n");
    assert_eq!(folder.read("mods/mine/items.ron"), patches);
}

/// Each path and value of an entry's form.
fn values(bench: &Workbench, key: &EntryKey) -> Vec<(String, String)> {
    Vec::from_iter(bench.form(key).into_iter().map(|it| (it.path, it.value)))
}

#[test]
fn any_edit_means_the_same_in_a_mod_as_in_place_and_leaves_all_other_files_alone() {
    let mut rng = Pcg32::seed_from_u64(6);
    for round in 0..crate::tests::rounds(6) {
        let folders = [(); 2].map(|()| modded(&EVERY_WAY));
        let others = folders[0].sources();
        let mut benches = [open_mine(&folders[0]), folders[1].bench()];
        folders[0].write("mods/mine/mod.ron", r#"(after: ["a"])"#);
        let kind = [
            "pool",
            "progression",
            "loadout",
            "item",
            "material",
            "recipe",
        ][round % 6];
        for _ in 0..30 {
            let (key, field) = any_field(&benches[0], Some(kind), &mut rng).unwrap();
            let (path, value) = (&field.path, any_value(&field, &mut rng));
            let removes = field.is_row && (value.is_none() || rng.gen_bool(0.5));
            // A new name in place would make the other mod's patch miss its row, or find one more.
            // An entry that extends itself has no values to compare.
            let is_circle = path == "extends" && value.as_ref() == Some(&key.id);
            let is_patched_name = path == "levels.0.name"
                || path.starts_with("entries")
                    && [Some(&field.value), value.as_ref()].contains(&Some(&"coal".to_owned()));
            if path.starts_with("was") || is_patched_name || is_circle {
                continue;
            }
            let edit = |bench: &mut Workbench| match &value {
                _ if removes => bench.remove_row(&key, path),
                None if field.kind == FieldKind::List => bench.add_row(&key, path),
                Some(value) => bench.set(&key, path, value),
                None => Ok(()),
            };
            // What would cross between `a` and the game's own files can only be done in a mod.
            let in_place = edit(&mut benches[1]);
            if matches!(in_place, Err(EditError::Crossing(_))) {
                continue;
            }
            let outcomes = [edit(&mut benches[0]), in_place];
            let files = folders[0].sources();
            let own = Vec::from_iter(files[others.len()..].iter().map(|it| &it.text));
            let edit = format!("{key:?} {path} {value:?} {removes} {own:?}");
            assert!(files[..others.len()] == others, "{edit}");
            assert_eq!(outcomes[0], outcomes[1], "{edit}");
            assert_eq!(
                values(&benches[0], &key),
                values(&benches[1], &key),
                "{edit}"
            );
            if benches
                .iter()
                .any(|bench| bench.data::<crate::Data>().is_none())
            {
                benches.iter_mut().for_each(|bench| bench.undo().unwrap());
            }
        }
        benches[1].switch_mod("a", false).unwrap();
        assert!(
            benches[1].data::<crate::Data>().is_some(),
            "{}",
            benches[1].problems()
        );
    }
}
