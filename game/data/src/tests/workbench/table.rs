use overburden_loader::{
    schema::Origin,
    workbench::{EditError, Select, Table, Workbench},
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{FILE, item, open};

pub(super) const ARMOUR: &str = r#"[
    // The heir takes its price from the first.
    (id: "cap", extends: "helmet", name: "Cap", price: 38 /* cheap */, stats: (defence: 1)),
    (id: "hood", extends: "cap", name: "Hood"),
    (
        id: "crown",
        extends: "helmet",
        name: "Crown",
        price: 1000 // dear
    ),
]"#;

fn armour(bench: &Workbench) -> Table {
    let mut table = Table::of_kind(bench, "item");
    table.set_filter("ARMOUR");
    table.select_all(bench);
    table
}

fn column(table: &Table, bench: &Workbench, path: &str) -> Vec<String> {
    let view = table.view(bench);
    let at = view.columns.iter().position(|it| it.path == path).unwrap();
    Vec::from_iter(view.rows.iter().map(|row| row.cells[at].text.clone()))
}

#[test]
fn a_factor_changes_only_those_values_as_one_undo() {
    let (folder, mut bench) = open(ARMOUR);
    let items = folder.read("items.ron");
    let table = armour(&bench);
    assert_eq!(table.set(&mut bench, "price", "*1.2"), Ok(4));
    let expected = (ARMOUR.replace("38", "46").replace("1000", "1200"))
        .replace("\"Hood\"", "\"Hood\", price: 46");
    assert_eq!(folder.read(FILE), expected);
    assert_eq!(
        folder.read("items.ron"),
        items.replace("price: 30", "price: 36")
    );

    assert_eq!(bench.undo_label(), Some("set price of 4 rows"));
    bench.undo().unwrap();
    assert_eq!(
        (folder.read(FILE), folder.read("items.ron")),
        (ARMOUR.into(), items)
    );
    assert_eq!(bench.undo_label(), None);
}

#[test]
fn each_way_of_setting_gives_its_value() {
    for (text, expected) in [
        ("=40", ["40", "40", "40", "40"]),
        ("7", ["7", "7", "7", "7"]),
        ("+5", ["5", "6", "6", "5"]),
        (" - 5", ["-5", "-4", "-4", "-5"]),
        ("=-5", ["-5", "-5", "-5", "-5"]),
        ("/0.4", ["0", "3", "3", "0"]),
    ] {
        let (_folder, mut bench) = open(ARMOUR);
        let table = armour(&bench);
        table.set(&mut bench, "stats.defence", text).unwrap();
        assert_eq!(column(&table, &bench, "stats.defence"), expected, "{text}");
    }
}

#[test]
fn one_refused_result_names_its_entry_and_writes_nothing() {
    let (folder, mut bench) = open(ARMOUR);
    let table = armour(&bench);
    for (path, text, words) in [
        ("price", "*20000", "`crown`: `price` cannot be 20000000"),
        ("price", "-31", "`helmet`: `price` cannot be -1"),
        ("price", "/0", "write it as `=40`"),
        ("price", "*1,2", "write it as `=40`"),
        ("price", "lots", "it must be a whole number"),
        ("use.radius", "+1", "no selected row has `use.radius`"),
        ("id", "x", "cannot be set here"),
    ] {
        let refusal = table.set(&mut bench, path, text).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
    assert_eq!((&*folder.read(FILE), bench.undo_label()), (ARMOUR, None));
}

#[test]
fn a_file_that_changed_unseen_is_not_overwritten() {
    let (folder, mut bench) = open(ARMOUR);
    let table = armour(&bench);
    folder.edit(FILE, "38", "39");
    let refusal = EditError::ChangedOutside(FILE.into());
    assert_eq!(table.set(&mut bench, "price", "+1"), Err(refusal));
}

#[test]
fn rows_sort_by_number_and_a_range_follows_the_order_shown() {
    let (_folder, mut bench) = open(ARMOUR);
    let mut table = armour(&bench);
    table.sort_by("price");
    assert_eq!(column(&table, &bench, "price"), ["30", "38", "38", "1000"]);
    table.sort_by("price");
    let rows = table.view(&bench).rows;
    table.select(&bench, &rows[2].id, Select::Only);
    table.select(&bench, &rows[0].id, Select::Range);
    table.select(&bench, &rows[1].id, Select::Toggle);
    table.set(&mut bench, "price", "=1").unwrap();
    assert_eq!(
        column(&table, &bench, "id"),
        ["cap", "helmet", "hood", "crown"]
    );
    let selected = Vec::from_iter(table.view(&bench).rows.iter().map(|row| row.selected));
    assert_eq!(selected, [false, false, true, true]);
}

#[test]
fn the_filter_sees_only_shown_cells_and_a_hidden_row_is_never_set() {
    let (_folder, mut bench) = open(ARMOUR);
    let mut table = Table::of_kind(&bench, "item");
    table.select_all(&bench);
    table.set_filter("blade");
    assert_eq!(table.view(&bench).rows, []);
    table.toggle_column("description");
    assert_eq!(table.set(&mut bench, "use.reach", "+1"), Ok(2));
    assert_eq!(
        super::field(&bench, &item("shovel"), "use.reach").origin,
        Origin::Default
    );
}

#[test]
fn a_pools_rows_show_their_odds_and_take_formulas() {
    let (folder, mut bench) = open("[]");
    let before = folder.read("merchants.ron");
    let mut table = Table::of_list(&bench, super::key("pool", "general"), "entries");
    assert_eq!(column(&table, &bench, "odds"), ["50.0%"; 5]);
    table.set_filter("co");
    table.select_all(&bench);
    table.set(&mut bench, "quantity", "*2").unwrap();
    table.set(&mut bench, "weight", "*1.1").unwrap();
    let expected = (before.replace("(5, 15)", "(10, 30), weight: 1.1"))
        .replace("(3, 8)", "(6, 16), weight: 1.1");
    assert_eq!(folder.read("merchants.ron"), expected);
    assert_ne!(column(&table, &bench, "odds"), ["50.0%"; 2]);
    assert!(table.set(&mut bench, "odds", "1").is_err());
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..Config::default() })]

    #[test]
    fn setting_many_gives_the_data_that_setting_each_gives(
        chosen in prop::collection::vec(any::<bool>(), 16),
        path in prop::sample::select(&["price", "stats.attack", "use.reach", "description"][..]),
    ) {
        let [(many_folder, mut many), (each_folder, mut each)] = [open(ARMOUR), open(ARMOUR)];
        let mut table = Table::of_kind(&many, "item");
        for (row, _) in table.view(&many).rows.iter().zip(chosen).filter(|(_, it)| *it) {
            table.select(&many, &row.id, Select::Toggle);
            each.set(&item(row.id.name()), path, "77").ok();
        }
        table.set(&mut many, path, "77").ok();
        prop_assert_eq!(many_folder.normal_form(), each_folder.normal_form());
    }
}
