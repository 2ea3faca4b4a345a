//! No value crosses between a mod and the game's own files, by a sheet, the table or the form.

use overburden_loader::{
    Picture,
    workbench::{EditError, Table, Workbench},
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{item, key, sheet::files, spreadsheet::Spreadsheet};
use crate::tests::{TestFolder, mods::modded};

const ITEMS: &str = r#"[
    (id: "iron", name: "Iron", category: Ore, price: 20),
    (patch: "sword", stats: (attack: 9)),
]"#;
const MERCHANTS: &str = r#"[(
    patch: "general",
    change: (entries: [(patch: "cowhide", weight: 3)]),
    add: (entries: [(item: "helmet", weight: 2), (item: "iron")]),
)]"#;
const NEEDS_MOD: &str = "the game would no longer start without its mods";

/// The mod `iron` is on, and the empty `mine` comes after it.
fn with_iron() -> (TestFolder, Workbench) {
    let folder = modded(&[
        ("iron/items.ron", ITEMS),
        ("iron/merchants.ron", MERCHANTS),
        ("mine/mod.ron", "()"),
    ]);
    let icon = Picture::from_fn(2, 2, |_, _| [9; 4]).encode().unwrap();
    folder.write("mods/iron/art/icons/iron.png", &icon);
    folder.write("mods/iron/art/icons/anvil.png", &icon);
    let bench = folder.bench();
    (folder, bench)
}

#[track_caller]
fn assert_crossing<T: std::fmt::Debug>(outcome: Result<T, EditError>) {
    assert!(
        matches!(outcome, Err(EditError::Crossing(_))),
        "{outcome:?}"
    );
}

#[test]
fn the_games_own_files_never_name_what_a_mod_brings() {
    let (folder, mut bench) = with_iron();
    let before = files(&folder);
    let mut sheet = Spreadsheet::of(&bench, "recipe");
    sheet
        .edit("helmet", "inputs", "tin_ore", "iron")
        .is_refused(&mut bench, NEEDS_MOD);
    assert_crossing(bench.set(&key("recipe", "helmet"), "inputs.0.item", "iron"));
    assert_crossing(bench.set(&item("coal"), "icon", "art/icons/iron.png"));
    assert_crossing(bench.set(&item("cowhide"), "extends", "iron"));
    // Only with the mod's rows is the pool so long.
    assert_crossing(bench.set(&key("pool", "general"), "draw", "7"));
    assert_eq!(files(&folder), before);

    bench.write_into(Some("iron")).unwrap();
    sheet.import(&mut bench);
    assert!(
        folder
            .read("mods/iron/recipes.ron")
            .contains("item: \"iron\"")
    );
    assert!(before.iter().all(|file| files(&folder).contains(file)));
}

#[test]
fn a_value_that_is_inherited_from_a_mod_is_not_written_into_the_games_own_files() {
    let (_folder, mut bench) = with_iron();
    let cause = "`stats.attack` of `dagger` follows from what a mod sets";
    let mut sheet = Spreadsheet::of(&bench, "item");
    sheet
        .set("dagger", "stats.attack", "18")
        .is_refused(&mut bench, cause);
    let mut table = Table::of_kind(&bench, "item");
    table.set_filter("dagger");
    table.select_all(&bench);
    assert_crossing(table.set(&mut bench, "stats.attack", "*2"));
}

#[test]
fn a_value_that_no_mod_sets_does_not_go_into_the_mod_that_sets_its_neighbour() {
    let (folder, mut bench) = with_iron();
    let mut sheet = Spreadsheet::of(&bench, "item");
    sheet
        .set("sword", "stats.defence", "2")
        .set("sword", "stats.attack", "10");
    sheet.import(&mut bench);
    assert!(folder.read("items.ron").contains("(attack: 7, defence: 2)"));
    assert_eq!(folder.read("mods/iron/items.ron"), ITEMS.replace('9', "10"));
}

#[test]
fn each_row_of_a_list_stays_in_its_own_file_when_others_come_and_go() {
    let (folder, mut bench) = with_iron();
    let own = folder.read("merchants.ron");
    let mut sheet = Spreadsheet::of(&bench, "pool");
    sheet
        .edit(
            "general",
            "entries",
            "(item: \"coal\", quantity: (5, 15)), ",
            "",
        )
        .edit("general", "entries", "\"iron\"", "\"iron\", weight: 5")
        .import(&mut bench);
    let own = own.replace("            (item: \"coal\", quantity: (5, 15)),\n", "");
    assert_eq!(folder.read("merchants.ron"), own);
    let theirs = MERCHANTS.replace("\"iron\"", "\"iron\", weight: 5");
    assert_eq!(folder.read("mods/iron/merchants.ron"), theirs);

    // To lose a field, the row would be written anew, with the weight that the mod gives it.
    sheet.edit("general", "entries", ", quantity: (3, 8)", "");
    sheet.is_refused(&mut bench, "the mod `iron` sets `entries.0` of `general`");
}

#[test]
fn a_new_last_row_of_a_list_that_a_mod_changes_needs_a_chosen_mod() {
    let (folder, mut bench) = with_iron();
    let mut sheet = Spreadsheet::of(&bench, "pool");
    sheet.edit("general", "entries", ")]", "), (item: \"tin_ore\")]");
    sheet.is_refused(&mut bench, "a new last row may be meant for it or not");
    assert_crossing(bench.add_row(&key("pool", "general"), "entries"));
    bench.write_into(Some("mine")).unwrap();
    sheet.import(&mut bench);
    assert_eq!(
        folder.read("mods/mine/merchants.ron"),
        "[\n    (patch: \"general\", add: (entries: [(item: \"tin_ore\")])),\n]\n"
    );

    sheet.edit("general", "entries", "[", "[(item: \"slime_gel\"), ");
    sheet.is_refused(&mut bench, "with what the mod `iron` has there");
}

#[test]
fn a_copy_of_a_row_with_a_mods_values_needs_a_chosen_mod() {
    for original in ["iron", "sword"] {
        let (folder, mut bench) = with_iron();
        let mut sheet = Spreadsheet::of(&bench, "item");
        sheet
            .copy_row(original, "steel")
            .is_refused(&mut bench, "from a mod");
        bench.write_into(Some("mine/")).unwrap();
        sheet.import(&mut bench);
        assert_eq!(folder.load().ids_by_file["mods/mine/items.ron"], ["steel"]);
    }
}

#[test]
fn a_sheet_that_is_imported_with_other_mods_on_carries_none_of_their_values() {
    for (at_export, at_import) in [(true, false), (false, true)] {
        let (folder, mut bench) = with_iron();
        bench.switch_mod("iron", at_export).unwrap();
        let mut sheet = Spreadsheet::of(&bench, "item");
        bench.switch_mod("iron", at_import).unwrap();
        let changes = sheet.set("coal", "price", "5").import(&mut bench);
        assert_eq!(changes, ["coal: price 4 -> 5"]);
        assert_eq!(folder.read("mods/iron/items.ron"), ITEMS);
        sheet
            .set("sword", "stats.attack", "12")
            .is_refused(&mut bench, "by switching a mod");
    }
}

#[test]
fn a_new_entry_of_the_games_own_borrows_nothing_from_a_mod() {
    let (_folder, mut bench) = with_iron();
    bench.add("item", "gem").unwrap();
    bench.add("creature", "bat").unwrap();
    bench.add("pool", "smith").unwrap();
    bench.switch_mod("iron", false).unwrap();
    assert!(
        bench.data::<crate::Data>().is_some(),
        "{}",
        bench.problems()
    );
}

#[test]
fn any_edit_of_a_list_gives_that_list_or_is_refused_and_keeps_the_mods_rows_out_of_the_game() {
    let (mut rng, mut written) = (Pcg32::seed_from_u64(3), 0);
    for round in 0..crate::tests::rounds(120) {
        let (folder, mut bench) = with_iron();
        folder.write("mods/mine/mod.ron", r#"(after: ["iron"])"#);
        bench
            .write_into([None, Some("iron"), Some("mine")][round % 3])
            .unwrap();
        if round % 4 == 0 {
            folder.write("mods/iron/merchants.ron", "[]");
            bench.refresh();
        }
        let mut sheet = Spreadsheet::of(&bench, "pool");
        let list = sheet.get("general", "entries").trim_matches(['[', ']']);
        let rows = list
            .split("(item: ")
            .skip(1)
            .map(|it| it.trim_end_matches([',', ' ']));
        let mut rows = Vec::from_iter(rows.map(|it| format!("(item: {it}")));
        for _ in 0..rng.gen_range(1..4) {
            let (at, to) = (rng.gen_range(0..rows.len()), rng.gen_range(0..=rows.len()));
            let new = ["tin_ore", "slime_gel", "sword"][rng.gen_range(0..3)];
            match rng.gen_range(0..5) {
                0 => _ = rows.remove(at),
                1 => rows.insert(to, format!("(item: \"{new}\")")),
                3 => rows.swap(at, to.saturating_sub(1)),
                2 => rows[at] = format!("(item: \"{new}\")"),
                _ => rows[at] = rows[at].replace("\")", "\", weight: 7)"),
            }
        }
        let (list, before) = (format!("[{}]", rows.join(", ")), files(&folder));
        if sheet
            .set("general", "entries", &list)
            .try_import(&mut bench)
            .is_err()
        {
            assert_eq!(files(&folder), before);
            continue;
        }
        written += 1;
        assert_eq!(
            Spreadsheet::of(&bench, "pool").get("general", "entries"),
            list
        );
        let own = folder.read("merchants.ron");
        let from_the_mod = ["iron", "helmet", "weight: 2", "weight: 3"];
        assert!(
            !from_the_mod.iter().any(|it| own.contains(it)),
            "{list}: {own}"
        );
    }
    assert!(written > 60, "only {written} were written");
}
