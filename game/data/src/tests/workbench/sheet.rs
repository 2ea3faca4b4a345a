//! What an import writes.

use overburden_loader::workbench::{Imported, SheetMemory, Table, Workbench};

use super::{FILE, open, table::ARMOUR};
use crate::tests::TestFolder;

pub(super) fn files(folder: &TestFolder) -> Vec<(String, String)> {
    let sources = folder.sources();
    let mut files = Vec::from_iter(
        sources
            .iter()
            .filter(|it| !it.absent)
            .map(|it| (it.name.clone(), folder.read(&it.name))),
    );
    files.sort();
    files
}

/// Imports a sheet that has not been seen before, and lists the changes.
pub(super) fn import(bench: &mut Workbench, kind: &'static str, csv: &str) -> Vec<String> {
    let imported = bench.import(kind, csv.as_bytes(), &SheetMemory::default(), false);
    lines(&imported.unwrap_or_else(|error| panic!("{error}")))
}

pub(super) fn lines(imported: &Imported) -> Vec<String> {
    imported.changes.iter().map(ToString::to_string).collect()
}

pub(super) fn dry_run(
    bench: &mut Workbench,
    kind: &'static str,
    csv: impl AsRef<[u8]>,
) -> Result<Vec<String>, String> {
    let imported = bench.import(kind, csv.as_ref(), &SheetMemory::default(), true);
    imported.map(|it| lines(&it)).map_err(|it| it.to_string())
}

#[test]
fn an_unchanged_export_of_any_kind_changes_no_byte() {
    let folder = TestFolder::copy_of("fixtures/first-release/data");
    let (before, mut bench) = (files(&folder), folder.bench());
    for kind in crate::kinds().iter().map(|it| it.noun) {
        let csv = bench.export(kind).unwrap().csv();
        assert!(csv.starts_with("id,"), "{kind:?}");
        assert_eq!(import(&mut bench, kind, &csv), [""; 0], "{kind:?}");
        let for_excel = bench.export(kind).unwrap().for_excel("de-DE");
        assert_eq!(dry_run(&mut bench, kind, for_excel), Ok(Vec::new()));
    }
    assert_eq!(files(&folder), before);
}

#[test]
fn a_changed_cell_changes_one_value_and_a_dry_run_none() {
    let (folder, mut bench) = open(ARMOUR);
    let csv = bench
        .export("item")
        .unwrap()
        .csv()
        .replacen(",38,", ",39,", 1);
    let listed = dry_run(&mut bench, "item", &csv).unwrap();
    assert_eq!(folder.read(FILE), ARMOUR);
    assert_eq!(import(&mut bench, "item", &csv), listed);
    assert_eq!(listed, ["cap: price 38 -> 39"]);
    assert_eq!(folder.read(FILE), ARMOUR.replace("38", "39"));
}

#[test]
fn raising_prices_in_a_sheet_gives_the_files_that_the_table_gives() {
    let [(by_table, mut first), (by_sheet, mut second)] = [open(ARMOUR), open(ARMOUR)];
    let mut table = Table::of_kind(&first, "item");
    table.set_filter("armour");
    table.select_all(&first);
    table.set(&mut first, "price", "*1.2").unwrap();
    let csv = "id;price\nhelmet;36\ncap;45,6\nhood;45,6\ncrown;1200\n";
    let changes = import(&mut second, "item", csv);
    assert_eq!(changes[1], "cap: price 38 -> 46 (rounded from 45,6)");
    assert_eq!(files(&by_sheet), files(&by_table));
}

#[test]
fn a_copied_row_adds_an_entry_with_only_the_fields_that_it_needs() {
    let (folder, mut bench) = open("[]");
    let csv = bench.export("item").unwrap().csv();
    let dagger = csv.lines().find(|it| it.starts_with("dagger,")).unwrap();
    let dirk = dagger
        .replacen("dagger", "dirk", 1)
        .replace("Dagger", "Dirk");
    let changes = import(&mut bench, "item", &format!("{csv}{dirk}\n"));
    assert_eq!(changes[0], "dirk: added");
    let entry =
        r#"(id: "dirk", extends: "sword", name: "Dirk", icon: "art/icons/dagger.png", price: 20)"#;
    assert!(
        folder
            .read("items.ron")
            .ends_with(&format!("\n    {entry},\n]\n"))
    );
}

#[test]
fn new_rows_may_build_on_each_other_and_borrow_an_icon() {
    let (_folder, mut bench) = open("[]");
    let csv = "id,extends,name,category,price,use,use.amount\n\
               elixir,tonic,Elixir,,0,,90\n\
               tonic,,Tonic,consumable,5,Heal,10\n";
    let changes = import(&mut bench, "item", csv);
    assert!(changes.contains(&"tonic: icon = art/icons/belt.png".to_owned()));
    let elixir = bench
        .data::<crate::Data>()
        .unwrap()
        .items
        .find("elixir")
        .unwrap();
    assert_eq!(elixir.price, 0);
    assert!(matches!(
        crate::Use::of(elixir),
        Some(crate::Use::Heal { amount: 90, .. })
    ));
    assert_eq!(import(&mut bench, "item", csv), [""; 0]);
}

#[test]
fn another_choice_takes_the_cells_that_it_has_and_leaves_the_others() {
    let (folder, mut bench) = open("[]");
    let before = folder.read("items.ron");
    let csv = "id,use,use.radius,use.power,use.reach,use.cooldown\nshovel,Strike,8,1,96,0.5\n";
    import(&mut bench, "item", csv);
    let expected = before.replace(
        "Dig(radius: 8, power: 1)",
        "Strike(reach: 96, cooldown: 0.5)",
    );
    assert_eq!(folder.read("items.ron"), expected);

    import(
        &mut bench,
        "material",
        "id,pocket,pocket.item\nsand,TRUE,cowhide\n",
    );
    assert!(
        folder
            .read("materials.ron")
            .contains("pocket: (item: \"cowhide\")")
    );
}

#[test]
fn a_list_in_a_cell_changes_only_the_rows_that_differ() {
    for (old, new, old_text, new_text) in [
        ("(3, 8)", "(3, 9)", "(3, 8)", "(3, 9)"),
        (
            "\"\"sword\"\"",
            "\"\"sword\"\", weight: 2",
            "\"sword\"",
            "\"sword\", weight: 2",
        ),
        (
            "(item: \"\"sword\"\"), (item: \"\"dagger\"\"), ",
            "",
            "            (item: \"sword\"),\n            (item: \"dagger\"),\n",
            "",
        ),
        (
            "[(item",
            "[(item: \"\"helmet\"\"), (item",
            "(item: \"coal\"",
            "(item: \"helmet\"),\n            (item: \"coal\"",
        ),
        (
            "\"\"sword\"\")",
            "\"\"sword\"\"), (item: \"\"helmet\"\")",
            "\"sword\"),",
            "\"sword\"),\n            (item: \"helmet\"),",
        ),
    ] {
        let (folder, mut bench) = open("[]");
        let before = folder.read("merchants.ron");
        let csv = bench.export("pool").unwrap().csv();
        assert!(csv.contains(",2 to 3,"));
        import(&mut bench, "pool", &csv.replace(old, new));
        assert_eq!(
            folder.read("merchants.ron"),
            before.replace(old_text, new_text)
        );
    }
}

#[test]
fn every_bad_cell_is_named_and_nothing_is_written() {
    let (folder, mut bench) = open(ARMOUR);
    let before = files(&folder);
    let csv = "Prices\n\nid,price,category,use.radius,name\n\
               cap,39,Armour,,\"Two\nlines\"\n\
               \n\
               hood,lots,Armour,,Hood\n\
               crown,-1,Armour,,Crown\n\
               sword,40,Weapon,3,Sword\n\
               coal,01. Mai,Rock,4,Coal\n\
               cap,38,Armour,,Cap\n\
               Big Axe,1,Ingot,,Axe\n\
               ruby,1,Material,,\n\
               cowhide,\"1,200\",Material,,Cowhide\n\
               ,1,,,\n";
    let refusal = bench
        .import("item", csv.as_bytes(), &SheetMemory::default(), false)
        .unwrap_err()
        .to_string();
    let expected = [
        "nothing was imported",
        "row 6, column B (price): `lots` will not do: it must be a whole number",
        "row 7, column B (price): `price` cannot be -1",
        "row 8, column D (use.radius): the `use` of `sword` has no `radius`",
        "row 9, column B (price): `01. Mai` will not do: it must be a plain number: if the",
        "row 9, column C (category): `Rock` will not do",
        "row 10, column A (id): `cap` is in row 4 too",
        "row 11, column A (id): `Big Axe` cannot be an id",
        "row 12, column E (name): this Item lacks `name`",
        "row 13, column B (price): the mark in `1,200` may stand between thousands",
        "row 14, column A (id): this row has no id",
    ];
    assert_eq!(refusal.lines().count(), expected.len(), "{refusal}");
    for (line, expected) in refusal.lines().zip(expected) {
        assert!(line.trim().starts_with(expected), "{refusal}");
    }
    assert_eq!(files(&folder), before);
}

#[test]
fn an_error_that_it_would_cause_elsewhere_is_refused() {
    let (_folder, mut bench) = open("[]");
    let csv = "id,category,use\ncowhide,Tool,Grab\n";
    let refusal = dry_run(&mut bench, "item", csv).unwrap_err();
    assert!(
        refusal.contains("it would cause an error in merchants.ron:7"),
        "{refusal}"
    );
}
