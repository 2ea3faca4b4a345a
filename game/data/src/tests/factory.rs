//! What the checker and the guide say of lodes, reactions, bins and rates.

use super::TestFolder;
use crate::{check, guide::Subject, text::Words};

fn folder(reactions: &str) -> TestFolder {
    let folder = TestFolder::new();
    let materials = r##"[
        (id: "ore", name: "Ore", colour: "#000001", phase: Powder, pocket: (item: "coal")),
        (id: "mud", name: "Mud", colour: "#000002", phase: Powder),
        (id: "brine", name: "Brine", colour: "#000003", phase: Liquid),
        (id: "mist", name: "Mist", colour: "#000004", phase: Gas, decays: (into: "brine", seconds: 5)),
        (id: "lode", name: "Lode", colour: "#000005", phase: Solid, yields: [(material: "mud", share: 3), (material: "ore")]),
    ]"##;
    folder
        .write("materials_more.ron", materials)
        .write("reactions.ron", format!("[{reactions}]"));
    folder
}

fn loops(reactions: &str) -> Vec<String> {
    let report = check(&folder(reactions).index(), &[]);
    assert!(!report.problems.has_errors(), "{}", report.problems);
    let lines = report.problems.iter().map(ToString::to_string);
    lines.filter(|line| line.contains("from nothing")).collect()
}

const WASH: &str = r#"(id: "wash", of: "mud", touching: "brine", into: "ore", other_into: "mist")"#;

#[test]
fn a_loop_that_gains_goods_is_named() {
    let breed = r#"(id: "breed", of: "ore", touching: "air", into: "ore", other_into: "ore")"#;
    assert!(loops(breed)[0].contains("reaction `breed`"));
    let split = r#"(id: "split", of: "ore", touching: "air", into: "mud", other_into: "mud")"#;
    let found = loops(&format!("{WASH}, {split}"));
    assert!(
        found[0].contains("reaction `wash`, reaction `split`"),
        "{found:?}"
    );
}

#[test]
fn a_loop_that_gains_nothing_or_only_what_nobody_wants_is_no_fault() {
    let back = r#"(id: "soak", of: "ore", touching: "brine", into: "mud")"#;
    let fog = r#"(id: "fog", of: "mist", touching: "air", into: "mist", other_into: "mist")"#;
    for reactions in [WASH, &format!("{WASH}, {back}"), fog] {
        assert_eq!(loops(reactions), [""; 0], "{reactions}");
    }
}

#[test]
fn mistakes_are_named() {
    let material =
        |fields: &str| format!(r##"[(id: "x", name: "X", colour: "#000009", {fields})]"##);
    for (file, text, expected) in [
        (
            "reactions.ron",
            r#"[(id: "a", of: "air", touching: "mud", into: "ore")]"#.to_owned(),
            "there is no material `air`",
        ),
        (
            "reactions.ron",
            r#"[(id: "a", of: "mud", touching: "brin", into: "air")]"#.to_owned(),
            "there is no material `brin`",
        ),
        (
            "materials_x.ron",
            material(r#"phase: Powder, yields: [(material: "mud")]"#),
            "no drill can stand on it",
        ),
        (
            "materials_x.ron",
            material(r#"phase: Solid, yields: [(material: "lode")]"#),
            "cannot come out as grains",
        ),
    ] {
        folder("").write(file, text).assert_one_error(expected);
    }
}

#[test]
fn the_guide_tells_of_lodes_reactions_and_decay() {
    let (data, words) = (folder(WASH).load(), Words::english());
    let notes = |id: &str| {
        Vec::from_iter(
            Subject::Material(id.into())
                .sources(&data, &Default::default(), words)
                .into_iter()
                .map(|it| it.note),
        )
    };
    assert_eq!(
        notes("ore"),
        ["25% of what a drill draws", "Mud + Brine gives Ore + Mist"]
    );
    assert_eq!(notes("brine"), ["By itself, in about 5 s"]);
}
