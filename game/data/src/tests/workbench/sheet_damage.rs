//! What a spreadsheet does to cells that its user has not touched.

use overburden_loader::workbench::Workbench;

use super::{
    key, open,
    sheet::{dry_run, import},
    spreadsheet::{STAMPS, Spreadsheet},
};
use crate::tests::TestFolder;

/// A sheet in which `helmet` takes so many seconds, and `cap` takes 4.
fn recipes(seconds: &str) -> (TestFolder, Workbench, Spreadsheet) {
    let (folder, mut bench) = open("[]");
    let helmet = key("recipe", "helmet");
    let cap = bench.duplicate(&helmet, "cap").unwrap();
    bench.set(&cap, "seconds", "4").unwrap();
    bench.set(&helmet, "seconds", seconds).unwrap();
    let sheet = Spreadsheet::of(&bench, "recipe");
    (folder, bench, sheet)
}

#[test]
fn a_number_or_a_truth_value_that_is_only_spelt_anew_is_no_edit() {
    for (seconds, exported, saved) in [
        ("0.125", "0.1250", ["0.125", "0,125", "1,25E-01"]),
        ("1.125", "1.1250", ["1.125", "1,125", "'1.125"]),
        ("1.5", "1.5", ["1,5", " 1.5", "1.50"]),
    ] {
        let (folder, mut bench, mut sheet) = recipes(seconds);
        assert_eq!(sheet.get("helmet", "seconds"), exported);
        assert_eq!(sheet.get("helmet", "automatic"), "no");
        folder.edit("recipes.ron", seconds, "9, automatic: true");
        for (text, flag) in saved.into_iter().zip(["No", "FAUX", "FALSCH"]) {
            sheet
                .set("helmet", "seconds", text)
                .set("helmet", "automatic", flag);
            assert_eq!(sheet.import(&mut bench), [""; 0], "{text}");
        }
    }
}

#[test]
fn a_dropped_point_or_a_date_is_refused_unless_it_is_meant() {
    for (seconds, saved, cause) in [
        (
            "0.25",
            "25",
            "`25` may be `0.25` after a spreadsheet dropped its point",
        ),
        ("0.125", "125", "dropped its point"),
        ("0.125", "1250", "dropped its point"),
        ("1.125", "11.250", "may stand between thousands"),
        ("1.5", "01. Mai", "if the spreadsheet made a date"),
        ("1.5", "46143", "after a spreadsheet made a date of it"),
    ] {
        let (_folder, mut bench, mut sheet) = recipes(seconds);
        sheet
            .set("helmet", "seconds", saved)
            .is_refused(&mut bench, cause);
        sheet.delete_column(STAMPS).is_refused(&mut bench, cause);
        let changes = sheet.set("helmet", "seconds", "25!").import(&mut bench);
        assert_eq!(changes, [format!("helmet: seconds {seconds} -> 25")]);
    }
}

#[test]
fn a_number_that_a_format_has_rounded_is_refused() {
    let (_folder, mut bench, mut sheet) = recipes("0.125");
    sheet
        .set("helmet", "seconds", "0,13")
        .set("cap", "seconds", "4,00");
    sheet.is_refused(&mut bench, "in a format that shows too few decimals");
    let changes = sheet.set("cap", "seconds", "4").import(&mut bench);
    assert_eq!(changes, ["helmet: seconds 0.125 -> 0.13"]);
}

#[test]
fn letters_that_an_encoding_has_spoilt_are_refused() {
    let (_folder, mut bench) = open(r#"[(id: "pike", extends: "sword", name: "Épée меч")]"#);
    let mut sheet = Spreadsheet::of(&bench, "item");
    for saved in ["Épée ???", "_p_e ___", "Ã‰pÃ©e Ð¼ÐµÑ‡"] {
        sheet
            .set("pike", "name", saved)
            .is_refused(&mut bench, "a wrong encoding");
    }
    assert_eq!(
        sheet
            .set("pike", "name", "Épée меч?")
            .import(&mut bench)
            .len(),
        1
    );
}

#[test]
fn no_break_spaces_are_an_edit_unless_they_have_replaced_every_space() {
    let (_folder, mut bench) = open("[]");
    let mut sheet = Spreadsheet::of(&bench, "item");
    for (saved, changes) in [("A\u{a0}plain\u{a0}blade.", 0), ("A\u{a0}plain blade.", 1)] {
        sheet.set("sword", "description", saved);
        assert_eq!(sheet.import(&mut bench).len(), changes);
    }
}

#[test]
fn the_error_of_a_formula_is_not_taken_for_text() {
    let (_folder, mut bench) = open("[]");
    let mut sheet = Spreadsheet::of(&bench, "item");
    for saved in ["#REF!", "#NAME?", "#N/A", "#WERT!", "Err:502", "Err :502"] {
        sheet
            .set("coal", "name", saved)
            .is_refused(&mut bench, "the error of a formula");
    }
    assert_eq!(
        sheet
            .set("coal", "name", "#1 fuel!")
            .import(&mut bench)
            .len(),
        1
    );
}

#[test]
fn a_range_with_a_comma_is_not_taken_for_a_fraction() {
    let (_folder, mut bench) = open("[]");
    let refusal = dry_run(&mut bench, "pool", "id;draw\ngeneral;1,4\n").unwrap_err();
    assert!(refusal.contains("a range such as `3 to 8`"), "{refusal}");
    let changes = import(&mut bench, "pool", "id;draw\ngeneral;1 to 4\n");
    assert_eq!(changes, ["general: draw 2 to 3 -> 1 to 4"]);
}

#[test]
fn a_cell_with_any_delimiter_in_it_is_quoted() {
    let (_folder, bench) =
        open(r#"[(id: "pike", extends: "sword", name: "a;b", description: "c,d")]"#);
    let export = bench.export("item").unwrap();
    let bytes = export.for_excel("de-DE");
    let (for_excel, ..) = encoding_rs::UTF_8.decode(&bytes);
    assert!(bytes.starts_with(b"\xff\xfei\0d\0\t\0"));
    for text in [&export.csv(), &*for_excel] {
        assert!(text.contains("\"a;b\"") && text.contains("\"c,d\""));
    }
}
