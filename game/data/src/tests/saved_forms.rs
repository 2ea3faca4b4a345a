//! Files as people save them load exactly as clean ones.

use super::Desk;
use crate::{
    problem::Findings,
    syntax::{Node, Source, Syntax, parse},
};

const CLEAN: &str = "// Ünïcödé\n[\n    (id: \"x\", extends: \"coal\", name: \"Tourbé 泥炭 <b>\", price: 5, description: \"a\nb\",\n    icon: \"art/icons/tin_ore.png\", use: Heal(amount: 3, cooldown: 2))\n]\n";

fn utf16(mark: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("{mark}{}", CLEAN.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(unit)
        .collect()
}

#[test]
fn every_usual_way_to_save_or_type_a_file_means_the_same() {
    let desk = Desk::new();
    let clean = desk.write("items_x.ron", CLEAN).normal_form();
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
        ("(id", "Item(id"),
        ("[\n", "#![enable(implicit_some)]\n[ /* a /* b */ */"),
        ("art/icons/", "art\\icons\\"),
        ("art/icons/", ".\\\\art\\\\icons\\\\"),
        (
            "\"art/icons/tin_ore.png\"",
            "r#\"art\\icons\\tin_ore.png\"#",
        ),
    ];
    let encoded = [
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        utf16("", u16::to_be_bytes),
    ];
    for bytes in retyped
        .map(|(old, new)| CLEAN.replace(old, new).into_bytes())
        .into_iter()
        .chain(encoded)
    {
        assert_ne!(bytes, CLEAN.as_bytes());
        assert!(
            desk.write("items_x.ron", &bytes).normal_form() == clean,
            "{}",
            String::from_utf8_lossy(&bytes)
        );
        assert_eq!(Source::decode("", &bytes).bytes(), bytes);
    }
}

#[test]
fn another_encoding_is_named_and_not_guessed() {
    let desk = Desk::new();
    assert_eq!(
        desk.write("items_x.ron", b"[\n// Tourb\xe9\n]").errors(),
        [
            "items_x.ron:2:9: this character is not UTF-8: the file was saved in another encoding, such as ANSI (Windows-1252) (save it again with the encoding UTF-8)"
        ]
    );
    assert_eq!(
        desk.write("items_x.ron", b"\xff\xfe\0\0[\0\0\0").errors(),
        ["items_x.ron:1:1: this file's encoding is UTF-32 (save it again with the encoding UTF-8)"]
    );
}

/// Whether the `ron` crate read the same values. It forgets the names of options.
fn agrees(node: &Node, theirs: &ron::Value) -> bool {
    use ron::Value;
    match (&node.syntax, theirs) {
        (_, Value::Option(Some(inner))) => agrees(node, inner),
        (Syntax::Number(ours), Value::Number(theirs)) => *ours as f32 == theirs.into_f64() as f32,
        (Syntax::Text(ours), Value::String(theirs)) => ours.value == *theirs,
        (Syntax::Word(ours), Value::Bool(theirs)) => *ours == theirs.to_string(),
        (Syntax::Word(_), Value::Unit | Value::Option(None)) => {
            node.is_none() == matches!(theirs, Value::Option(_))
        }
        (Syntax::Round(ours), Value::Unit) => ours.members.is_empty(),
        (Syntax::List(ours) | Syntax::Round(ours), Value::Seq(theirs)) => {
            ours.members.len() == theirs.len()
                && ours
                    .members
                    .iter()
                    .zip(theirs)
                    .all(|(ours, theirs)| agrees(&ours.value, theirs))
        }
        (Syntax::Round(ours), Value::Map(theirs)) => {
            let field = |key: &Value| {
                if let Value::String(name) = key {
                    node.field(name)
                } else {
                    None
                }
            };
            ours.members.len() == theirs.len()
                && theirs
                    .iter()
                    .all(|(key, theirs)| field(key).is_some_and(|ours| agrees(ours, theirs)))
        }
        _ => false,
    }
}

#[test]
fn the_ron_crate_reads_the_same_values() {
    let corners = r###"(a: [0x1f, 0b11, 1_000, -2.5e1, +3, .5, 5.], b: "\n\t\"\\\u{1F600}\x41", c: r##"a"#b"##, d: Some(Some(true)), e: (), f: None)"###;
    let shipped = crate::folder::read_sources(&crate::shipped_folder());
    for text in shipped
        .iter()
        .map(|source| source.text.as_str())
        .chain([corners, CLEAN])
    {
        let tree = parse(&Source::new("", text.into()), 0, &mut Findings::default());
        assert!(
            !tree.damaged && agrees(&tree.root, &ron::from_str(text).unwrap()),
            "{text}"
        );
    }
}
