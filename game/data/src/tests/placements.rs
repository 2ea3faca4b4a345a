//! What the data puts into scenes by itself.

use super::TestFolder;
use crate::{Scene, check};

#[test]
fn each_place_is_listed_and_one_that_no_scene_has_gets_a_warning() {
    let folder = TestFolder::new();
    let bat = r#"[(id: "bat", name: "Bat", width: 4, height: 4, health: 1, stands_at: ["Cave", "Atic"])]"#;
    (folder.write("creatures_x.ron", bat))
        .edit("merchants.ron", "draw:", "stands_at: \"Attic\", draw:")
        .edit("progression.ron", "goal:", "stands_at: \"Roof\", goal:")
        .edit(
            "materials.ron",
            "hardness:",
            "veins_at: [(node: \"Pit\")], hardness:",
        );
    let data = folder.load();
    let places = Vec::from_iter(data.placements().map(|it| (it.identity(), it.node)));
    let expected = [
        ("general", "Attic"),
        ("bat at Cave", "Cave"),
        ("bat at Atic", "Atic"),
        ("Bucket 1", "Roof"),
    ];
    assert_eq!(
        places,
        expected.map(|(identity, node)| (identity.to_owned(), node))
    );

    let mut scene = Scene::new("scene.rgs", "");
    ["Cave", "Attic"].into_iter().for_each(|it| scene.node(it));
    scene.terrain(Vec::new());
    let warnings = check(&folder.index(), &[scene]).problems.to_string();
    for node in ["Atic", "Roof", "Pit"] {
        assert!(
            warnings.contains(&format!("no scene has a node `{node}`")),
            "{warnings}"
        );
    }
    for placed in [
        "node `Cave`",
        "creature `bat`",
        "for level 1",
        "any `stone`",
    ] {
        assert!(!warnings.contains(placed), "{warnings}");
    }
}
