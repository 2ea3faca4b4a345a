//! A sheet and the files that both change between the export and the import.

use std::collections::BTreeMap;

use overburden_loader::workbench::{SheetMemory, Workbench};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{
    field, item, open,
    sheet::{dry_run, files},
    spreadsheet::{STAMPS, Spreadsheet},
};
use crate::tests::TestFolder;

const NOTHING: [&str; 0] = [];
const BOTH_SIDES: &str = "this was changed both here and, since the export, in the files";

fn exported() -> (TestFolder, Workbench, Spreadsheet) {
    let (folder, bench) = open("[]");
    let sheet = Spreadsheet::of(&bench, "item");
    (folder, bench, sheet)
}

#[test]
fn a_later_edit_of_the_files_is_kept_however_the_sheet_is_rearranged() {
    let rearrangements: [fn(&mut Spreadsheet); 9] = [
        |_| {},
        |sheet| sheet.rows.sort(),
        |sheet| _ = sheet.each_line(|line| line.reverse()),
        |sheet| _ = sheet.delete_column("name").delete_column("use"),
        |sheet| _ = sheet.rows.drain(..5),
        |sheet| _ = sheet.each_line(|line| line.insert(1, "# why".into())),
        |sheet| _ = sheet.each_line(|line| line.push("Remarks".into())),
        |sheet| *sheet.header.last_mut().unwrap() = "junk".into(),
        // A sort that leaves out the last column.
        |sheet| {
            let stamps = Vec::from_iter(sheet.rows.iter_mut().filter_map(Vec::pop));
            sheet.rows.sort();
            (sheet.rows.iter_mut().zip(stamps)).for_each(|(row, stamp)| row.push(stamp));
        },
    ];
    for rearrange in rearrangements {
        let (folder, mut bench, mut sheet) = exported();
        folder.edit("items.ron", "price: 150", "price: 175");
        let expected = folder.read("items.ron").replace("price: 40", "price: 50");
        rearrange(sheet.set("sword", "price", "50"));
        assert_eq!(sheet.import(&mut bench), ["sword: price 40 -> 50"]);
        assert_eq!(folder.read("items.ron"), expected);
    }
}

#[test]
fn a_cell_changed_on_both_sides_is_refused_until_they_agree() {
    let (folder, mut bench, mut sheet) = exported();
    folder.edit("items.ron", "price: 40", "price: 70");
    sheet.set("sword", "price", "50").set("coal", "price", "5");
    sheet.is_refused(&mut bench, BOTH_SIDES);
    sheet.is_refused(&mut bench, "items.ron has `70` for `price`");
    sheet.set("sword", "price", "70");
    assert_eq!(sheet.import(&mut bench), ["coal: price 4 -> 5"]);
    sheet.set("sword", "price", "50");
    assert_eq!(sheet.import(&mut bench), ["sword: price 70 -> 50"]);
}

#[test]
fn a_second_import_does_not_pin_the_heirs() {
    for (has_stamps, is_remembered) in [(true, true), (true, false), (false, true)] {
        let (folder, mut bench, mut sheet) = exported();
        if !has_stamps {
            sheet.delete_column(STAMPS);
        }
        sheet.set("sword", "use.knockback", "99");
        assert_eq!(sheet.import(&mut bench).len(), 1);
        let after = files(&folder);
        if !is_remembered {
            sheet.memory = SheetMemory::default();
        }
        assert_eq!(sheet.import(&mut bench), NOTHING);
        assert_eq!(files(&folder), after);
        assert_eq!(field(&bench, &item("dagger"), "use.knockback").value, "99");
    }
}

#[test]
fn a_cell_can_be_edited_and_imported_again_and_be_put_back() {
    let (folder, mut bench, mut sheet) = exported();
    let before = files(&folder);
    for (text, change) in [
        ("49.6", "sword: price 40 -> 50 (rounded from 49.6)"),
        ("60", "sword: price 50 -> 60"),
        ("40", "sword: price 60 -> 40"),
    ] {
        assert_eq!(
            sheet.set("sword", "price", text).import(&mut bench),
            [change]
        );
    }
    assert_eq!(files(&folder), before);

    sheet.set("sword", "use.reach", "30").import(&mut bench);
    sheet.set("dagger", "use.reach", "25");
    assert_eq!(sheet.import(&mut bench), ["dagger: use.reach 30 -> 25"]);
    folder.edit("items.ron", "reach: 30", "reach: 31");
    assert_eq!(sheet.import(&mut bench), NOTHING);
}

#[test]
fn an_import_that_was_undone_can_be_made_again() {
    let (_folder, mut bench, mut sheet) = exported();
    sheet
        .set("sword", "price", "50")
        .copy_row("cowhide", "pelt");
    let changes = sheet.import(&mut bench);
    bench.undo().unwrap();
    assert_eq!(sheet.import(&mut bench), changes);
}

#[test]
fn two_copies_of_one_export_do_not_undo_each_other() {
    let (_folder, mut bench, mut first) = exported();
    let mut second = first.clone();
    first.set("sword", "price", "50").import(&mut bench);
    second.set("coal", "price", "5");
    assert_eq!(second.import(&mut bench), ["coal: price 4 -> 5"]);
    assert_eq!(first.import(&mut bench), NOTHING);
    second
        .set("sword", "price", "60")
        .is_refused(&mut bench, BOTH_SIDES);
}

#[test]
fn an_entry_that_was_deleted_since_is_not_brought_back() {
    let (folder, mut bench) = open(r#"[(id: "pike", extends: "sword")]"#);
    let mut sheet = Spreadsheet::of(&bench, "item");
    folder.write(super::FILE, "[]");
    assert_eq!(sheet.import(&mut bench), NOTHING);
    sheet.set("pike", "price", "1");
    sheet.is_refused(&mut bench, "`pike` has been deleted since the export");
}

#[test]
fn an_entry_that_was_renamed_since_gets_its_edit_and_keeps_its_former_id() {
    let (folder, mut bench, mut sheet) = exported();
    bench.rename(&item("sword"), "blade").unwrap();
    let expected = folder.read("items.ron").replace("price: 40", "price: 50");
    sheet.set("sword", "price", "50");
    assert_eq!(sheet.import(&mut bench), ["blade: price 40 -> 50"]);
    assert_eq!(folder.read("items.ron"), expected);
}

#[test]
fn a_copied_row_is_added_once_and_never_overwrites_an_entry() {
    let (folder, mut bench, mut sheet) = exported();
    let mut other = sheet.clone();
    sheet.copy_row("dagger", "dirk");
    assert_eq!(sheet.import(&mut bench)[0], "dirk: added");
    folder.edit("items.ron", "attack: 7", "attack: 8");
    sheet.set("dirk", "price", "25");
    assert_eq!(sheet.import(&mut bench), ["dirk: price 20 -> 25"]);
    other.copy_row("sword", "dirk");
    other.is_refused(&mut bench, "this row was not exported as `dirk`");
}

#[test]
fn another_choice_does_not_drop_a_part_that_the_files_have_changed() {
    let (folder, mut bench, mut sheet) = exported();
    folder.edit("items.ron", "radius: 8", "radius: 9");
    sheet
        .delete_column("use.radius")
        .set("shovel", "use", "Grab");
    sheet.is_refused(&mut bench, "items.ron has `9` for `use.radius`");
}

#[test]
fn find_and_replace_passes_the_stamps_by_and_a_changed_one_is_refused() {
    let (_folder, mut bench, mut sheet) = exported();
    let replace = |cell: &mut String| *cell = cell.replace("Sword", "Blade").replace("150", "15");
    sheet.rows.iter_mut().flatten().for_each(replace);
    assert_eq!(
        sheet.import(&mut bench),
        ["sword: name Sword -> Blade", "gold_ring: price 150 -> 15"]
    );
    sheet.edit("coal", STAMPS, "b", "c");
    sheet.is_refused(&mut bench, "(# export stamp (keep)): this has been changed");
}

#[test]
fn a_sheet_of_another_kind_is_refused() {
    let (_folder, mut bench, mut sheet) = exported();
    sheet.each_line(|line| _ = line.drain(1..line.len() - 1));
    let refusal = dry_run(&mut bench, "material", sheet.csv()).unwrap_err();
    assert!(refusal.contains("exported as `items`, not as `materials`"));
}

/// What one cell should be on each side, by a model that knows every edit.
#[derive(Default)]
struct Expected {
    /// An edit of the sheet that has not been imported.
    in_sheet: Option<u32>,
    /// The last edit that has reached the files.
    in_files: Option<u32>,
    /// That edit did not come from the sheet.
    is_from_outside: bool,
}

#[test]
fn any_mix_of_edits_to_the_sheet_and_the_files_loses_none() {
    const IDS: [&str; 4] = ["sword", "helmet", "gold_ring", "coal"];
    const PATHS: [&str; 3] = ["price", "name", "description"];
    let (mut imports, mut refusals) = (0, 0);
    for seed in 0..24 {
        let mut rng = Pcg32::seed_from_u64(seed);
        let (_folder, mut bench, mut sheet) = exported();
        if seed % 2 == 1 {
            bench.new_mod("mine").unwrap();
        }
        let (original, mut cells) = (sheet.clone(), BTreeMap::<_, Expected>::new());
        // Each edit has a value of its own, so that a lost one shows.
        for value in 200..240 {
            let (id, path) = (IDS[rng.gen_range(0..4)], PATHS[rng.gen_range(0..3)]);
            match rng.gen_range(0..10) {
                0..3 => {
                    sheet.set(id, path, &value.to_string());
                    cells.entry((id, path)).or_default().in_sheet = Some(value);
                }
                3..5 => {
                    bench.set(&item(id), path, &value.to_string()).unwrap();
                    let cell = cells.entry((id, path)).or_default();
                    (cell.in_files, cell.is_from_outside) = (Some(value), true);
                }
                5 => sheet.rows.shuffle(&mut rng),
                6 => _ = sheet.each_line(|line| line.rotate_left(value as usize % 20)),
                _ => {
                    let clash = |it: &Expected| it.in_sheet.is_some() && it.is_from_outside;
                    if cells.values().any(clash) {
                        sheet.is_refused(&mut bench, BOTH_SIDES);
                        refusals += 1;
                    }
                    // The designer takes the files' value wherever both have changed.
                    for ((id, path), cell) in cells.iter_mut().filter(|(_, it)| clash(it)) {
                        sheet.set(id, path, &cell.in_files.unwrap().to_string());
                        (cell.in_sheet, cell.is_from_outside) = (None, false);
                    }
                    let pending = cells.values().filter(|it| it.in_sheet.is_some()).count();
                    assert_eq!(sheet.import(&mut bench).len(), pending, "seed {seed}");
                    imports += pending;
                    for cell in cells.values_mut() {
                        cell.in_files = cell.in_sheet.take().or(cell.in_files);
                    }
                }
            }
        }
        for (id, path) in IDS.into_iter().flat_map(|id| PATHS.map(|path| (id, path))) {
            let edit = cells.get(&(id, path)).and_then(|cell| cell.in_files);
            let expected = edit.map_or(original.get(id, path).into(), |it| it.to_string());
            assert_eq!(
                field(&bench, &item(id), path).value,
                expected,
                "seed {seed}"
            );
        }
        let [heir, parent] = ["dagger", "sword"].map(|id| field(&bench, &item(id), "description"));
        assert_eq!(heir.value, parent.value, "seed {seed}");
    }
    assert!(imports > 0 && refusals > 0);
}
