//! Files as people save them load exactly as clean ones.

use super::TestFolder;

const CLEAN: &str = "// Ünïcödé\n[\n    (id: \"x\", extends: \"coal\", name: \"Tourbé 泥炭 <b>\", price: 5, description: \"a\nb\",\n    icon: \"art/icons/tin_ore.png\", use: Heal(amount: 3, cooldown: 2))\n]\n";

fn utf16(unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(unit)
        .collect()
}

#[test]
fn every_usual_way_to_save_or_type_a_file_means_the_same() {
    let folder = TestFolder::new();
    let clean = folder.write("items_x.ron", CLEAN).normal_form();
    assert!(clean.contains("Tourbé 泥炭 <b>"));
    let retyped = [
        ("// Ü", "\u{feff}// Ü"),
        ("\n", "\r\n"),
        ("\n    ", "\r\t"),
        ("    ", "\u{a0}"),
        ("2))", "2,),),"),
        ("price: 5", "price: 5.0"),
        ("cooldown: 2", "cooldown: 2.0"),
        (
            "Heal(amount: 3, cooldown: 2)",
            "Some(Heal(amount: 3, cooldown: 2))",
        ),
        ("price: 5", "price: 5u32"),
        ("price: 5", "price: 0x_5"),
        ("price: 5", "price: +.5e1"),
        ("cooldown: 2", "cooldown: 2.0f32"),
        ("use:", "r#use:"),
        ("Heal(", "Heal\u{200b} ("),
        (
            "[\n",
            "#![enable(\n  implicit_some, // why\n)]\n#![anything]\n[",
        ),
        ("\n]\n", "],\u{feff}// the end"),
        ("\n]\n", "]\u{1a}"),
        ("[\n", "[ // an old line end\r"),
        (
            "price: 5",
            "price: Some(5), stats: Some(attack: 0), category: Ore()",
        ),
        ("é 泥", "\\u00e9\\x20\\u{6ce5}"),
        ("\"a\nb\"", "r\"a\r\nb\""),
        ("(id", "Item(id"),
        ("[\n", "#![enable(implicit_some)]\n[ /* a /* b */ */"),
        ("art/icons/", "art\\icons\\"),
        ("art/icons/", ".\\\\art\\\\icons\\\\"),
        (
            "\"art/icons/tin_ore.png\"",
            "r#\"art\\icons\\tin_ore.png\"#",
        ),
    ];
    let encoded = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    for bytes in retyped
        .map(|(old, new)| CLEAN.replace(old, new).into_bytes())
        .into_iter()
        .chain(encoded)
    {
        assert_ne!(bytes, CLEAN.as_bytes());
        assert!(
            folder.write("items_x.ron", &bytes).normal_form() == clean,
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn another_encoding_is_named_and_not_guessed() {
    let folder = TestFolder::new();
    assert_eq!(
        folder.write("items_x.ron", b"[\n// Tourb\xe9\n]").errors(),
        [
            "items_x.ron:2:9: this character is not UTF-8: the file was saved in another encoding, such as ANSI (Windows-1252) (save it again with the encoding UTF-8)"
        ]
    );
    assert_eq!(
        folder.write("items_x.ron", b"\xff\xfe\0\0[\0\0\0").errors(),
        [
            "items_x.ron:1:1: the file has zero bytes, as UTF-32 and unmarked UTF-16 do (save it again with the encoding UTF-8)"
        ]
    );
}

#[test]
fn good_ron_that_no_field_takes_is_an_error_of_meaning() {
    let item = r#"[(id: "x", extends: "coal", name: '"', description: b"a", price: inf, stats: {"a": [1]})]"#;
    assert_eq!(
        TestFolder::new().write("items_x.ron", item).errors(),
        [
            "items_x.ron:1:35: `name` must be text in quotes (text stands in straight double quotes: `\"`)",
            "items_x.ron:1:53: `description` must be text in quotes (text stands in straight double quotes: `\"`)",
            "items_x.ron:1:66: `price` must be a whole number",
            "items_x.ron:1:78: `stats` must be fields in round brackets (curly brackets are not used in these files)",
        ]
    );
}
