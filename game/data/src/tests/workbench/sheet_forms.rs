//! The forms in which spreadsheets save a file.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{
    item, open,
    sheet::{dry_run, files, import},
    spreadsheet::Spreadsheet,
};

#[test]
fn every_form_gives_the_same_changes() {
    let plain = "id,name,use.cooldown\nsword,\"Épée, long\",0.25\ncoal,Coal,0.2\n";
    let utf_16 = format!(
        "\u{feff}{}",
        plain.replace(",\"", "\t\"").replace(",0", "\t0")
    );
    let utf_16 = utf_16
        .replace(",name,", "\tname\t")
        .replace(",Coal", "\tCoal");
    let forms = [
        plain.into(),
        format!("\u{feff}{}", plain.replace('\n', "\r\n")),
        plain.replace('\n', "\r"),
        plain.trim_end().into(),
        "sep=;\nid;name;use.cooldown\nsword;Épée, long;0,25\ncoal;Coal;0,20\n".into(),
        "id,name,use.cooldown\nsword,\"Épée, long\",\"0,25\"\n".into(),
        "Use Cooldown, NAME ,ID\n 0.25 ,\"Épée, long\",sword\n".into(),
        "Items, by id;;;\n;;;\n;id;name;use.cooldown;\n\n;sword;Épée, long;2,5E-1;\n;;;\n".into(),
        "id,name,# why,use.cooldown\nsword,\"Épée, long\",slow,0.25\n,,sum\ncoal\n".into(),
    ];
    let utf_16 = Vec::from_iter(utf_16.encode_utf16().flat_map(u16::to_le_bytes));
    let (_folder, mut bench) = open("[]");
    for form in forms.map(String::into_bytes).into_iter().chain([utf_16]) {
        assert_eq!(
            dry_run(&mut bench, "item", form).unwrap(),
            [
                "sword: name Sword -> Épée, long",
                "sword: use.cooldown 0.4 -> 0.25"
            ]
        );
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    let (_folder, mut bench) = open("[]");
    for (csv, cause) in [
        (&b""[..], "no row has a cell `id`"),
        (b"PK\x03\x04", "this is a workbook"),
        (
            b"id,name\nsword,\xc9p\xe9e\n",
            "line 2: this character is not UTF-8",
        ),
        (
            b"id,prise\n",
            "column B (prise): there is no such field (did you mean `price`?)",
        ),
        (
            b"id,price,Price\n",
            "column C (Price): this column is there twice",
        ),
        (
            b"id,use.cooldown\nsword,0,5\n",
            "row 2, column C: `5` is under no heading",
        ),
        (
            b"id,name\nsword,\"Sword\ncoal,Coal\n",
            "row 2: a quote in this row is never closed",
        ),
        (
            b"id;use.cooldown\nsword;1.250\n",
            "write `1250`, or `1.250!`",
        ),
        (
            b"id;use.cooldown\nsword;1,250\n",
            "write `1250`, or `1,250!`",
        ),
        (
            b"id,use.cooldown\nsword,1.250\n",
            "write `1250`, or `1.250!`",
        ),
        (b"id,price\nsword,=B3*2\n", "without its formulas"),
        (
            b"id,price\nsword,\n",
            "it is empty, but must be a whole number",
        ),
    ] {
        let refusal = dry_run(&mut bench, "item", csv).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn text_that_a_spreadsheet_would_compute_is_guarded() {
    let (_folder, mut bench) = open("[]");
    for text in [
        "=1+1", "+5 luck", "-cursed-", "@home", "1.5", "007", "TRUE", "'=x", "Vrai", "May 5",
        "mar1", "5 PM", "12 EUR",
    ] {
        bench.set(&item("coal"), "description", text).unwrap();
        assert!(
            bench
                .export("item")
                .unwrap()
                .csv()
                .contains(&format!(",'{text},"))
        );
    }
    for text in ["ring2", "mark_2", "Bush3", "Heals 5 points", "yes"] {
        bench.set(&item("coal"), "description", text).unwrap();
        assert!(
            bench
                .export("item")
                .unwrap()
                .csv()
                .contains(&format!(",{text},"))
        );
    }
    // A spreadsheet drops the apostrophe from a cell that is typed anew.
    let changes = import(
        &mut bench,
        "item",
        "id,description\ncoal,=2\nsword,'Tis old\n",
    );
    assert!(changes[0].ends_with("-> =2") && changes[1].ends_with("-> 'Tis old"));
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_comes_back_unchanged(text in "[=+@'\",; \t\r\n\\\\aé1.-]{0,6}") {
        let (folder, mut bench) = open("[]");
        bench.set(&item("coal"), "description", &text).unwrap();
        let (before, csv) = (files(&folder), bench.export("item").unwrap().csv());
        prop_assert_eq!(import(&mut bench, "item", &csv), [""; 0]);
        prop_assert_eq!(files(&folder), before);

        let (_other, mut fresh) = open("[]");
        let mut sheet = Spreadsheet::of(&fresh, "item");
        sheet.set("coal", "description", Spreadsheet::of(&bench, "item").get("coal", "description"));
        sheet.import(&mut fresh);
        let description = &fresh.data::<crate::Data>().unwrap().items.find("coal").unwrap().description;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        prop_assert_eq!(description, text.trim());
    }

    #[test]
    fn a_damaged_sheet_is_refused_whole_or_leaves_good_data(
        kind in prop::sample::select(Vec::from_iter(crate::kinds().iter().map(|it| it.noun))),
        damage in prop::collection::vec((any::<prop::sample::Index>(), "[\\]\\[(),:\"\n0-9a]{0,2}"), 1..3),
    ) {
        let (folder, mut bench) = open("[]");
        let (before, mut csv) = (files(&folder), bench.export(kind).unwrap().csv().into_bytes());
        let header = csv.iter().position(|&byte| byte == b'\n').unwrap();
        for (at, text) in damage {
            let at = header + at.index((csv.len() - header).max(1));
            csv.splice(at..(at + 1).min(csv.len()), text.bytes());
        }
        match bench.import(kind, &csv, &Default::default(), false) {
            Ok(_) => prop_assert_eq!(folder.errors(), [""; 0]),
            Err(_) => prop_assert_eq!(files(&folder), before),
        }
    }
}
