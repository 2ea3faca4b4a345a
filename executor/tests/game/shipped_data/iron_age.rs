//! Plays each part of the example mod, as `docs/mods.md` walks through it.

use serde_json::json;

use super::shipped_data;
use crate::harness::{DataCopy, Game, Home, Launch, State};

fn start() -> Game {
    Launch::on(&shipped_data()).with_mod("iron_age").start()
}

fn cell_of(stacks: Vec<(usize, &str, u64)>, item: &str) -> usize {
    stacks
        .iter()
        .find(|it| it.1 == item)
        .unwrap_or_else(|| panic!("no {item} in {stacks:?}"))
        .0
}

fn buy(game: &mut Game, item: &str) -> State {
    let cell = cell_of(game.state().stock(), item);
    game.run(&format!("click stock:{cell} right"))
}

#[test]
fn it_ships_switched_off_and_passes_the_check_with_no_warning() {
    assert_eq!(
        Launch::on(&shipped_data()).start().state()["mods"],
        json!(["crypt", "frontier"])
    );
    let checked = Home::new().run_on(&shipped_data(), "check --with-mod iron_age --language de");
    assert_eq!(checked.succeeded().stderr, "");
}

#[test]
fn the_merchant_always_has_potions_and_has_iron_after_level_three() {
    let mut game = start();
    game.send("gold 9999; goto Merchant");
    for level in [1, 2, 3, 4] {
        let shop = game.run(&format!("level {level}; restock; key Space"));
        let has = |item| shop.count("stock", item) > 0;
        assert!(has("basic_hp_potion") && has("speed_potion"));
        assert_eq!(
            ["iron_ore", "iron_ingot", "iron_sword"].map(has),
            [level == 4; 3]
        );
        game.send("key Escape");
    }
    game.send("key Space");
    assert_eq!(buy(&mut game, "iron_sword").count("bag", "iron_sword"), 1);
}

#[test]
fn the_smith_buys_only_gear_and_the_merchant_takes_the_gem() {
    let mut game = start();
    let before = game.run("give ruby; give iron_helmet; goto Smith; wait 30; key Space");
    game.run("click bag:0 right")
        .assert_shows("SMITH")
        .assert_shows("Gem")
        .assert_same(&before, "bag gold");
    let sold = game.run("click bag:1 right");
    assert!(sold.gold() > before.gold());
    let rich = game.run("key Escape; goto Merchant; key Space; click bag:0 right");
    assert!(rich.gold() > sold.gold() && rich.bag().is_empty());
}

#[test]
fn the_potion_is_faster_the_boots_jump_higher_and_the_satchel_adds_a_row() {
    let mut game = start();
    let measure = |game: &mut Game| {
        let (x, y) = game.run("goto Clearing; wait 60").player();
        let walked = game.run("keydown KeyD; wait 20; keyup KeyD").player().0 - x;
        game.send("goto Clearing; wait 60; keydown KeyW");
        let top = (0..30)
            .map(|_| game.run("wait 1").player().1)
            .fold(y, f64::min);
        game.send("keyup KeyW");
        (walked, y - top)
    };
    let plain = measure(&mut game);
    game.send("gold 9999; goto Smith; wait 30; key Space");
    buy(&mut game, "spring_boots");
    buy(&mut game, "satchel");
    game.send("key Escape; key Digit5; click world:10,-10; wait 30; goto Merchant; key Space");
    buy(&mut game, "speed_potion");
    game.send("key Escape; key Tab; drag bag:0 worn:feet; drag bag:1 slot:5; key Tab");
    let ready = game.run("key Digit5; click world:10,-10");
    assert_eq!(
        (&ready["effects"][0]["item"], ready.list("bag").len()),
        (&json!("speed_potion"), 30)
    );
    let better = measure(&mut game);
    assert!(
        better.0 > 1.3 * plain.0 && better.1 > 1.3 * plain.1,
        "{plain:?}, {better:?}"
    );
}

#[test]
fn beetles_live_in_the_deep_cave_and_now_and_then_drop_a_ruby() {
    let beetles = |state: &State| {
        state
            .list("creatures")
            .iter()
            .filter(|it| it["kind"] == "rust_beetle")
            .count()
    };
    // One blow of this sword kills, so that many fights are quick.
    let data = DataCopy::of(&shipped_data());
    data.write("mods/test/mod.ron", r#"(after: ["iron_age"])"#);
    data.write(
        "mods/test/items.ron",
        r#"[(patch: "iron_sword", stats: (attack: 999))]"#,
    );
    let mut game = Launch::on(data.folder()).with_mod("iron_age").start();
    assert_eq!(beetles(&game.state()), 3);
    game.send(
        "give iron_sword; key Tab; drag bag:0 slot:5; key Tab; key Digit5; goto Clearing; wait 30",
    );
    let state = game.run(&"spawn rust_beetle; click world:14,0; wait 40;".repeat(100));
    assert_eq!(beetles(&state), 3);
    let dropped = |item| state.count("bag", item) + state.count("world_items", item);
    assert!(
        dropped("iron_ore") >= 100 && (1..15).contains(&dropped("ruby")),
        "{} rubies",
        dropped("ruby")
    );
}

#[test]
fn iron_is_dug_smelted_pressed_and_fills_the_sixth_bucket() {
    let mut game = start();
    let before =
        game.run("level 6; give iron_pickaxe; key Tab; drag bag:0 slot:5; key Tab; key Digit5");
    assert!(before.grains("iron_vein") > 1000 && before["goal"]["level"] == 6);
    let dug = game.run("goto Clearing; wait 30; fill iron_vein 12 -8 12 12; move world:18,-2; press left; wait 300; release left");
    assert!(dug.grains("iron_ore") > 60);

    let build = |machine, x| {
        format!(
            "key Tab; drag item:{machine} slot:3; key Tab; key Digit3; click world:{x},0; key Digit1"
        )
    };
    game.send(&format!(
        "give iron_ore 12; give coal 8; {}",
        build("furnace", -30)
    ));
    game.send("click world:-30,0; click button:load; key Escape; wait 1500");
    let smelted = game.state();
    assert_eq!(
        smelted.count("world_items", "iron_ingot") + smelted.count("bag", "iron_ingot"),
        4
    );
    game.send(&format!("give iron_ingot 4; {}", build("press", -60)));
    let pressed = game.run(
        "click world:-60,0; click recipe:iron_shield; click button:load; key Escape; wait 400",
    );
    assert_eq!(
        pressed.count("world_items", "iron_shield") + pressed.count("bag", "iron_shield"),
        1
    );

    let won = game.run("give iron_ingot 20; goto Bucket6; click world:0,24; wait 300");
    assert_eq!(won["won"], true);
    won.assert_shows("From bare hands to iron");
}

#[test]
fn what_it_places_stays_out_of_the_deep_whose_saves_keep_their_iron() {
    let deep = || Launch::on(&shipped_data()).campaign("deep");
    let steps = "goto Bush3; wait 30; key Space";
    let plain = deep().start().run(steps);
    let mut game = deep().with_mod("iron_age").start();
    game.run(steps).assert_same(&plain, "window creatures");
    assert_eq!(game.run("give iron_ingot 3").count("bag", "iron_ingot"), 3);
}
