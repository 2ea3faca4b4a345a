//! `export` and `import`, as commands. The data crate's tests have the forms that sheets come in.

use std::fs;

use crate::harness::{DataCopy, Home, files_in, in_repository};

/// Replaces the first `old` in the row of `id`.
fn edited(sheet: &str, id: &str, old: &str, new: &str) -> String {
    let is_it = |row: &&str| row.split(',').next() == Some(id);
    let row = sheet.lines().find(is_it).unwrap();
    assert!(row.contains(old), "{row}");
    sheet.replace(row, &row.replacen(old, new, 1))
}

#[test]
fn an_unchanged_export_changes_nothing_and_a_changed_cell_changes_one_value() {
    let (data, home) = (DataCopy::new(), Home::new());
    let before = files_in(data.folder());
    let import = |sheet: &str, options: &str| {
        fs::write(home.path("items.csv"), sheet).unwrap();
        home.run_on(data.folder(), &format!("import items items.csv {options}"))
    };
    let exported = home
        .run_on(data.folder(), "export items")
        .succeeded()
        .stdout;
    assert_eq!(import(&exported, "").succeeded().stdout, "");
    let sheet = "\u{feff}Prices;\r\n;\r\nPRICE;Id\r\n72,0;vest\r\n";
    assert_eq!(
        import(sheet, "--dry-run").succeeded().stdout,
        "vest: price 60 -> 72\n"
    );
    import("id,price\nvest,72\nblade,lots\n", "").failed(&["row 3, column B (price)"]);
    assert!(files_in(data.folder()) == before);

    let wanted = data
        .read("items_shop.ron")
        .replace("price: 60", "price: 72");
    import(sheet, "").succeeded();
    assert_eq!(data.read("items_shop.ron"), wanted);
}

#[test]
fn a_sheet_for_excel_is_merged_with_later_edits_time_after_time_even_without_its_stamps() {
    let (data, home) = (DataCopy::new(), Home::new());
    let run = |command| home.run_on(data.folder(), command).succeeded();
    assert_eq!(run("export items --output items.csv").stdout, "");
    let sheet = fs::read_to_string(home.path("items.csv")).unwrap();
    assert!(sheet.starts_with("\u{feff}id,was,"));
    data.replace("items_shop.ron", "price: 25", "price: 26");
    let original = data.read("items_shop.ron");
    let without_stamps = sheet.lines().map(|row| row.rsplit_once(',').unwrap().0);
    let without_stamps = Vec::from_iter(without_stamps).join("\n");
    for (sheet, price) in [(&without_stamps, 72), (&sheet, 80), (&sheet, 60)] {
        let sheet = edited(sheet, "vest", ",60,", &format!(",{price},"));
        fs::write(home.path("items.csv"), sheet).unwrap();
        let said = run("import items items.csv").stderr;
        assert!(said.contains(&format!("Wrote {}", data.path("items_shop.ron").display())));
        assert!(said.contains("was kept (values: 1)"), "{said}");
        let wanted = original.replace("price: 60", &format!("price: {price}"));
        assert_eq!(data.read("items_shop.ron"), wanted);
    }
}

#[test]
fn a_new_export_after_an_import_was_undone_starts_afresh() {
    let (data, home) = (DataCopy::new(), Home::new());
    let original = data.read("items_shop.ron");
    let export_and_edit = || {
        let sheet = home.run_on(data.folder(), "export items").stdout;
        fs::write(
            home.path("items.csv"),
            edited(&sheet, "vest", ",60,", ",72,"),
        )
        .unwrap();
    };
    export_and_edit();
    home.run_on(data.folder(), "import items items.csv")
        .succeeded();
    data.write("items_shop.ron", original);
    export_and_edit();
    data.replace("items_shop.ron", "price: 60", "price: 65");
    home.run_on(data.folder(), "import items items.csv")
        .failed(&["changed both here and"]);
}

#[test]
fn an_export_does_not_overwrite_edits_that_were_not_imported() {
    let (data, home) = (DataCopy::new(), Home::new());
    let export = || {
        home.run_on(data.folder(), "export items --output items.csv")
            .succeeded()
    };
    export();
    export();
    assert!(!home.path("items.csv.1.csv").exists());
    let sheet = edited(
        &fs::read_to_string(home.path("items.csv")).unwrap(),
        "vest",
        ",60,",
        ",72,",
    );
    fs::write(home.path("items.csv"), &sheet).unwrap();
    assert!(export().stderr.contains("is now items.csv.1.csv"));
    assert_eq!(
        fs::read_to_string(home.path("items.csv.1.csv")).unwrap(),
        sheet
    );
    home.run_on(data.folder(), "export items --output no/items.csv")
        .failed(&["no/items.csv cannot be written"]);
}

#[test]
fn an_export_does_not_overwrite_a_column_of_notes() {
    let (data, home) = (DataCopy::new(), Home::new());
    let export = || {
        home.run_on(data.folder(), "export items --output items.csv")
            .succeeded()
    };
    export();
    let sheet = fs::read_to_string(home.path("items.csv")).unwrap();
    let noted = Vec::from_iter(sheet.lines().map(|row| format!("{row},# too dear"))).join("\n");
    fs::write(home.path("items.csv"), &noted).unwrap();
    assert!(export().stderr.contains("held notes"));
    assert_eq!(
        fs::read_to_string(home.path("items.csv.1.csv")).unwrap(),
        noted
    );
}

#[test]
fn into_writes_patches_of_that_mod_and_names_its_file() {
    let (data, home) = (DataCopy::new(), Home::new());
    data.write("mods/mine/mod.ron", "(enabled: false)");
    data.write(
        "mods/mine/items_gems.ron",
        r#"[(id: "ruby", extends: "pebble")]"#,
    );
    let mut wanted = files_in(data.folder());
    let import = |sheet: &str, options: &str| {
        fs::write(home.path("items.csv"), sheet).unwrap();
        home.run_on(data.folder(), &format!("import items items.csv {options}"))
    };
    for options in ["--with-mod mine", "--with-mod mine --dry-run"] {
        import("id,extends\npebble,cowhide\nopal,ruby\n", options).failed(&[
            "no longer start without its mods",
            "`opal`",
            "--into MOD",
        ]);
    }
    let (sheet, file) = ("id,price\nvest,72\n", data.path("mods/mine/items.ron"));
    import(sheet, "--into mien").failed(&["there is no mod `mien`", "`mine`"]);
    let said = import(sheet, "--into mine --dry-run").succeeded().stderr;
    assert!(said.contains(&format!("Would write {}", file.display())));
    assert!(files_in(data.folder()) == wanted);

    let said = import(sheet, "--into mine").succeeded().stderr;
    assert_eq!(said, format!("Wrote {}\n", file.display()));
    let patch = "[\n    (patch: \"vest\", price: 72),\n]\n";
    wanted.insert("mods/mine/items.ron".into(), patch.into());
    assert!(files_in(data.folder()) == wanted);
}

#[test]
fn the_sheets_of_earlier_releases_still_import() {
    for name in ["recipes-without-stamps.csv", "recipes-with-stamps.csv"] {
        let data = DataCopy::of(&in_repository("fixtures/first-release/data"));
        let sheet = fs::read_to_string(in_repository("fixtures/sheets").join(name)).unwrap();
        let sheet = edited(&sheet, "tin", ",3,", ",5,").replace("true", "VRAI");
        if name.contains("with-stamps") {
            data.replace("recipes.ron", "seconds: 0.1", "seconds: 0.2");
        }
        let home = Home::new();
        fs::write(home.path("recipes.csv"), sheet).unwrap();
        let outcome = home.run_on(data.folder(), "import recipes recipes.csv");
        assert_eq!(outcome.succeeded().stdout, "tin: seconds 3 -> 5\n");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_output_file_has_the_form_that_excel_opens_in_the_systems_language() {
    let (data, home) = (DataCopy::new(), Home::new());
    for (language, start) in [
        ("en_US", &b"\xef\xbb\xbfid,"[..]),
        ("de_DE", b"\xff\xfei\0d\0\t\0"),
    ] {
        let mut command = home.command_on(data.folder(), "export items --output items.csv");
        crate::harness::Outcome::of(command.env("LANGUAGE", language)).succeeded();
        assert!(
            fs::read(home.path("items.csv")).unwrap().starts_with(start),
            "{language}"
        );
    }
}
