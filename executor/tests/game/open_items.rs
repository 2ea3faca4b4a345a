//! Boosts, the bag's size, labels and what a merchant buys, through the widgets.

use serde_json::json;

use crate::harness::{DataCopy, Game, Home, Launch, test_data};

const ITEMS: &str = r#"[
    (id: "haste", name: "Haste", icon: "art/icons/coal.png", category: Consumable, use: Boost(stats: (speed: 50), seconds: 10)),
    (id: "pouch", name: "Pouch", icon: "art/icons/coal.png", category: Consumable, use: EnlargeBag(rows: 1)),
    (id: "ruby", extends: "pebble", name: "Ruby", label: "Gem", tags: ["gem"], price: 100),
]"#;

fn with_items() -> DataCopy {
    let data = DataCopy::new();
    data.write("items_open.ron", ITEMS);
    data
}

#[test]
fn a_boost_shows_on_the_hud_is_saved_and_runs_out() {
    let (data, home) = (with_items(), Home::new());
    let launch = || Launch::on(data.folder()).save(&home.path("game.save"));
    let mut game = launch().start();
    let drunk = game.run("give haste; key Digit5; click world:10,-10; wait 150");
    assert_eq!(drunk["effects"], json!([{"item": "haste", "seconds": 8}]));
    drunk.assert_shows("Haste  8 s");
    game.finish().succeeded();

    let mut game = launch().start();
    game.state().assert_same(&drunk, "effects");
    assert_eq!(
        game.run("wait 480").assert_hides("Haste  ")["effects"],
        json!([])
    );
}

#[test]
fn a_larger_bag_fits_both_windows_and_the_keys_reach_its_last_cell() {
    let data = with_items();
    data.replace("hotbar.ron", "gold:", "bag: (columns: 8, rows: 5), gold:");
    let mut game = Game::start_on(&data);
    assert_eq!(game.state().list("bag").len(), 40);
    assert_eq!(
        game.run("give pouch; key Digit5; click world:10,-10; wait 30")
            .list("bag")
            .len(),
        48
    );

    let layout = game.layout("give ruby; key Tab; drag bag:0 bag:47");
    assert_eq!(layout.faults(1280.0, 720.0), [""; 0]);
    assert_eq!(layout.targets["bag:8"].0, layout.targets["bag:0"].0);
    game.send("key Tab; goto Merchant; key Space; key Tab");
    let corner = game.run(&"key ArrowRight; key ArrowDown;".repeat(9));
    assert_eq!(corner.assert_shows("Gem").focus(), Some(("bag", 47)));
    assert_eq!(game.run("key Enter").gold(), corner.gold() + 50);
}

#[test]
fn a_merchant_says_what_he_buys_and_takes_nothing_else() {
    let data = with_items();
    data.replace(
        "merchants.ron",
        "draw: 3,",
        r#"draw: 3, buys: [(tag: "gem", ratio: 0.8)],"#,
    );
    let mut game = Game::start_on(&data);
    let coal = game.run("give coal; give ruby; goto Merchant; key Space; key Tab");
    coal.assert_shows("Gem").assert_hides("Sell: ");
    game.run("key Enter").assert_same(&coal, "bag gold");
    assert_eq!(
        game.run("key ArrowRight; key Enter").gold(),
        coal.gold() + 80
    );
}

#[test]
fn the_console_spawns_a_creature_and_skips_levels() {
    let mut game = Game::start();
    let spawned = game.run("key Backquote; type spawn slime; key Enter; type level 3; key Enter");
    assert_eq!(
        (spawned.list("creatures").len(), &spawned["goal"]["level"]),
        (2, &json!(3))
    );
    assert!(spawned.list("unlocked").contains(&json!("belt")));
    let home = Home::new();
    home.replay(&test_data(), "spawn slim")
        .failed(&["`slim`", "`slime`"]);
    home.replay(&test_data(), "level 9")
        .failed(&["from 1 to 3"]);
}

#[test]
fn a_mods_stat_slot_and_category_show_in_the_inventory_the_shop_and_the_guide() {
    let data = DataCopy::new();
    data.write("mods/m/stats.ron", r#"[(id: "luck", name: "Luck")]"#);
    data.write("mods/m/slots.ron", r#"[(id: "neck", name: "Neck")]"#);
    data.write(
        "mods/m/categories.ron",
        r#"[(id: "food", name: "Food", stack: 20)]"#,
    );
    data.write(
        "mods/m/items.ron",
        r#"[(id: "clover", extends: "gold_ring", name: "Clover", worn: Neck, stats: (luck: 4)),
            (id: "bread", icon: "art/icons/coal.png", name: "Bread", category: Food, price: 3)]"#,
    );
    let mut game = Game::start_on(&data);
    let compared =
        game.run("give clover 1 normal; give bread 21; goto Merchant; key Space; key Tab");
    assert_eq!(
        compared.bag(),
        [(0, "clover", 1), (1, "bread", 20), (2, "bread", 1)]
    );
    compared.assert_shows("Luck").assert_shows("+4");
    game.run("key ArrowRight").assert_shows("Food");

    game.run("key Escape; key Tab").assert_shows("Neck");
    assert_eq!(game.layout("wait 1").faults(1280.0, 720.0), [""; 0]);
    let worn = game.run("drag bag:0 worn:neck; move close");
    assert_eq!(worn["worn"]["neck"]["item"], "clover");
    assert_eq!(worn.assert_shows("Luck")["stats"]["luck"], 4);
    game.run("move worn:neck; key KeyG").assert_shows("Luck");
    game.run("key Escape; move bag:1; key KeyG")
        .assert_shows("Food");
}
