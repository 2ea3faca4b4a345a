//! `export` and `import`, as commands. The data crate's tests have the forms that sheets come in.

use std::fs;

use crate::harness::{DataCopy, Home, files_in};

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
