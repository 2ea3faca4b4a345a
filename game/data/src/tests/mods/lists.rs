//! A mod that adds a stat, a worn slot and a category, in the guide and in the workbench.

use overburden_loader::workbench::{EditError, FieldKind, SheetMemory, Table, Workbench};
use overburden_loader::{DataFolder, Memory};

use super::{modded, problems};
use crate::{
    Data,
    guide::{Subject, search},
    kinds,
    tests::key,
    text::Words,
};

const LUCKY: [(&str, &str); 5] = [
    (
        "lucky/stats.ron",
        r#"[(id: "luck", name: "Luck", description: "Better finds.")]"#,
    ),
    (
        "lucky/slots.ron",
        r#"[(id: "ring2", name: "Other ring", takes: ["ring"])]"#,
    ),
    (
        "lucky/categories.ron",
        r#"[(id: "food", name: "Food", stack: 20)]"#,
    ),
    (
        "lucky/items.ron",
        r#"[
        (id: "clover", extends: "gold_ring", name: "Clover Ring", stats: (luck: 4)),
        (id: "bread", extends: "cowhide", name: "Bread", category: Food, price: 10, use: Boost(stats: (luck: 2), seconds: 30)),
    ]"#,
    ),
    (
        "lucky/merchants.ron",
        r#"[(patch: "general", buys: [(category: Food, ratio: 0.8), (category: Accessory)])]"#,
    ),
];

/// What a field of an item's form shows, and the last thing that its picker offers.
fn shown(bench: &Workbench, item: &str, path: &str) -> Option<(String, Option<(String, String)>)> {
    let field = bench
        .form(&key("item", item))
        .into_iter()
        .find(|it| it.path == path)?;
    let last = match &field.kind {
        FieldKind::Choice(picks) => picks.last().map(|it| (it.value.clone(), it.label.clone())),
        _ => None,
    };
    Some((field.value, last))
}

#[test]
fn the_guide_shows_them_in_each_language() {
    let folder = modded(&LUCKY);
    folder.write(
        "mods/lucky/text/de/x.ftl",
        "category-food = Speise\nstat-luck = Glück\nworn-ring2 = Zweiter Ring",
    );
    assert_eq!(problems(&folder), [""; 0]);
    let bread = Subject::Item("bread".into());
    for (language, [food, luck, ring]) in [
        ("en", ["Food", "Luck", "Other ring"]),
        ("de", ["Speise", "Glück", "Zweiter Ring"]),
    ] {
        let words = Words::load(&folder.index(), language);
        let data = words.translate(&folder.load());
        assert_eq!(bread.label(&data, &words), food);
        assert_eq!(
            search(&data, &Default::default(), food, &words),
            std::slice::from_ref(&bread)
        );
        assert_eq!(bread.facts(&data, &words)[0], format!("{luck} +2"));
        assert!(
            bread.uses(&data, &Default::default(), &words)[0]
                .note
                .contains('8')
        );
        let stats = data.listed(&data.items.find("clover").unwrap().stats);
        assert_eq!(
            Vec::from_iter(stats.map(|(it, value)| (it.name.as_str(), value))),
            [(luck, 4)]
        );
        assert_eq!(data.worn_slots.last().unwrap().name, ring);
    }
}

#[test]
fn forms_pickers_tables_and_sheets_have_them_while_the_mod_is_on() {
    let folder = modded(&LUCKY);
    let mut bench = folder.bench();
    let pick = |value: &str, label: &str| Some((value.to_owned(), label.to_owned()));
    assert_eq!(
        shown(&bench, "clover", "stats.luck"),
        Some(("4".into(), None))
    );
    assert_eq!(
        shown(&bench, "bread", "use.stats.luck"),
        Some(("2".into(), None))
    );
    assert_eq!(
        shown(&bench, "bread", "category"),
        Some(("Food".into(), pick("Food", "Food")))
    );
    assert_eq!(
        shown(&bench, "clover", "worn"),
        Some(("Ring".into(), pick("Ring2", "Other ring")))
    );
    for (kind, id) in [
        ("stat", "luck"),
        ("worn slot", "ring2"),
        ("category", "food"),
    ] {
        assert_eq!(bench.entries(kind, "").last().unwrap().key, key(kind, id));
    }
    let mut table = Table::of_kind(&bench, "item");
    let luck = |table: &Table| {
        table
            .fields()
            .into_iter()
            .find(|it| it.path == "stats.luck")
            .map(|it| it.doc)
    };
    assert_eq!(luck(&table), Some("Better finds."));
    assert!(bench.export("item").unwrap().csv().contains(",stats.luck,"));

    bench.switch_mod("lucky", false).unwrap();
    table.refresh(&bench);
    assert_eq!(
        (shown(&bench, "sword", "stats.luck"), luck(&table)),
        (None, None)
    );
    assert_eq!(
        shown(&bench, "sword", "category").unwrap().1,
        pick("Material", "Material")
    );
}

#[test]
fn they_can_be_set_in_the_mod_but_not_in_the_games_own_files() {
    let folder = modded(&LUCKY);
    let (before, mut bench) = (folder.read("items.ron"), folder.bench());
    let edits = [
        ("sword", "stats.luck", "3"),
        ("gold_ring", "worn", "Ring2"),
        ("slime_gel", "category", "Food"),
    ];
    for (item, path, value) in edits {
        let outcome = bench.set(&key("item", item), path, value);
        assert!(
            matches!(outcome, Err(EditError::Crossing(_))),
            "{path}: {outcome:?}"
        );
    }
    bench.write_into(Some("lucky")).unwrap();
    for (item, path, value) in edits {
        bench.set(&key("item", item), path, value).unwrap();
        assert_eq!(shown(&bench, item, path).unwrap().0, value);
    }
    let sheet = b"id,category,stats.luck\ncowhide,food,1\n";
    bench
        .import("item", sheet, &SheetMemory::default(), false)
        .unwrap();
    let data = folder.load();
    let hide = data.items.find("cowhide").unwrap();
    assert_eq!((hide.stack, hide.stats.get("luck")), (20, 1));
    assert_eq!(folder.read("items.ron"), before);
}

#[test]
fn renaming_one_follows_every_way_in_which_it_is_written_and_one_in_use_cannot_be_deleted() {
    let folder = modded(&LUCKY);
    let mut bench = folder.bench();
    bench.write_into(Some("lucky")).unwrap();
    for (kind, old, new) in [
        ("stat", "luck", "good-luck"),
        ("category", "food", "hot_meal"),
    ] {
        assert!(matches!(
            bench.delete(&key(kind, old)),
            Err(EditError::InUse(_))
        ));
        bench.rename(&key(kind, old), new).unwrap();
    }
    let items = folder.read("mods/lucky/items.ron");
    assert!(
        items.contains("(r#good-luck: 4)") && items.contains("category: HotMeal"),
        "{items}"
    );
    assert_eq!(
        folder
            .load()
            .items
            .find("clover")
            .unwrap()
            .stats
            .get("good-luck"),
        4
    );
}

#[test]
fn a_first_edit_of_a_built_in_list_keeps_its_entries_and_can_be_undone_with_no_disk() {
    let on_disk = modded(&[]);
    let index = on_disk.index();
    let files = index.names().map(|name| (name, index.read(name).unwrap()));
    let mut bench = Workbench::open(kinds(), &DataFolder::new(Memory::new(files)));
    let stats = |bench: &Workbench| bench.data::<Data>().unwrap().stats.len();
    let built_in = stats(&bench);
    bench.add("stat", "luck").unwrap();
    assert!(stats(&bench) == built_in + 1 && bench.folder().find("stats.ron").is_some());
    bench.undo().unwrap();
    assert!(stats(&bench) == built_in && bench.folder().find("stats.ron").is_none());
}
