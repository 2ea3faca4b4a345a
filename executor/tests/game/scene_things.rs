//! Signs and built structures in a scene, and a scene that is saved under the game that plays it.

use image::Rgba;

use crate::harness::{DataCopy, Game, Home, Launch};

const SIGN: u8 = 7;
const STRUCTURE: u8 = 8;
const CHEST: u8 = 9;

/// Gives the scene's `Clearing` node a script, in the form that the editor saves.
fn with_script(data: &DataCopy, number: u8, fields: &[(&str, &str)]) {
    let scene = data.read("scene.rgs");
    let (before, node) = scene.split_at(scene.find("\"Clearing\"").unwrap());
    let fields = fields
        .iter()
        .map(|(name, value)| format!("{name}[Value<{value}>Flags<u8:1>]{{}}\n"));
    let script = format!(
        "Scripts[Length<u32:1>]{{Item0[TypeUuid<uuid:b7a1c2d4-000{number}-4e8a-9c61-3d2f5a6b7c80>]\
         {{ScriptData[Initialized<bool:false>]{{Data[]{{{}}}}}}}}}",
        String::from_iter(fields)
    );
    data.write(
        "scene.rgs",
        before.to_owned() + &node.replacen("Scripts[Length<u32:0>]{}", &script, 1),
    );
}

fn with_belts(data: &DataCopy, item: &str) {
    with_script(
        data,
        STRUCTURE,
        &[("Item", &format!("str:\"{item}\"")), ("Columns", "u32:6")],
    );
}

#[test]
fn a_sign_is_read_from_beside_it_in_the_players_language() {
    let data = DataCopy::new();
    with_script(&data, SIGN, &[("Text", "str:\"sign-glade\"")]);
    let checked = Home::new().run_on(data.folder(), "check").succeeded();
    assert!(
        checked
            .stderr
            .contains("text/en has no message `sign-glade`")
    );
    data.write("mods/words/text/en/signs.ftl", "sign-glade = Dig here\n");
    data.write("mods/words/text/de/signs.ftl", "sign-glade = Grab hier\n");
    assert_eq!(
        Home::new()
            .run_on(data.folder(), "check")
            .succeeded()
            .stderr,
        ""
    );
    let mut game = Launch::on(data.folder()).language("de").start();
    game.state().assert_hides("Grab hier");
    game.run("goto Clearing; wait 30").assert_shows("Grab hier");
    data.replace("scene.rgs", "sign-glade", "[b]As typed");
    game.run("wait 1").assert_shows("[b]As typed");
}

#[test]
fn structures_are_built_at_the_start_and_a_wrong_id_is_named() {
    let data = DataCopy::new();
    with_belts(&data, "belt");
    assert_eq!(Game::start_on(&data).state().structures("belt"), 6);
    data.replace("scene.rgs", "str:\"belt\"", "str:\"blet\"");
    Home::new()
        .run_on(data.folder(), "check")
        .failed(&["the node `Clearing` names the item `blet`", "`belt`"]);
}

#[test]
fn only_a_game_from_the_editor_takes_up_a_saved_scene_and_terrain() {
    let data = DataCopy::new();
    let mut edited = Launch::on(data.folder())
        .scene(&data.path("scene.rgs"))
        .start();
    let mut own = Game::start_on(&data);
    let before =
        [&mut edited, &mut own].map(|game| game.run("give coal 3; goto Merchant; wait 60"));

    with_belts(&data, "belt");
    let mut terrain = image::open(data.path("terrain/flat.png"))
        .unwrap()
        .to_rgba8();
    for x in 100..110 {
        terrain.put_pixel(x, 160, Rgba([0; 4]));
    }
    terrain.save(data.path("terrain/flat.png")).unwrap();

    for ((game, before), (belts, dug)) in
        [edited, own].iter_mut().zip(before).zip([(6, 10), (0, 0)])
    {
        let after = game.run("wait 1");
        after.assert_same(&before, "player bag unaccounted data_errors");
        assert_eq!(
            (
                after.structures("belt"),
                before.grains("ground") - after.grains("ground")
            ),
            (belts, dug)
        );
    }
}

#[test]
fn a_chest_has_its_title_and_the_loot_of_its_pool() {
    let data = DataCopy::new().with_buildings();
    let fields = [
        ("Item", "str:\"chest\""),
        ("Title", "str:\"Hoard\""),
        ("Pool", "str:\"general\""),
    ];
    with_script(&data, CHEST, &fields);
    // The chest is where the player would have stood.
    let (x, y) = Game::start().run("goto Clearing").player();
    let mut game = Game::start_on(&data);
    let player = game.run("goto Clearing; wait 30").player();
    let state = game.run(&format!("click world:{},{}", x - player.0, y - player.1));
    assert_eq!(
        state.assert_shows("Hoard").chest(),
        [(0, "pebble", 10), (1, "blade", 1), (2, "vest", 1)]
    );
}
