//! Dialogue, triggers, barter, making by hand, affixes and durability, through the real widgets.

use serde_json::json;

use crate::harness::{DataCopy, Game, Home, Launch};

fn data() -> DataCopy {
    DataCopy::new().with_behaviour()
}

#[test]
fn a_talk_is_answered_by_mouse_or_keys_goes_on_from_a_save_and_can_be_read_again() {
    let (data, home) = (data(), Home::new());
    let launch = || Launch::on(data.folder()).save(&home.path("game.save"));
    let mut game = launch().start();
    game.run("goto Clearing; wait 30")
        .assert_shows("Press Space to talk");
    let asked = game.run("key Space");
    asked
        .assert_shows("MARA")
        .assert_shows("I lost a hide.")
        .assert_shows("I'll look.");
    assert_eq!(asked.window(), Some("dialogue"));
    game.run("click choice:0")
        .assert_shows("Nothing of yours needs repair");
    game.finish().succeeded();

    let mut game = launch().start();
    let promised = game.run("key Digit2");
    assert_eq!(
        promised.assert_shows("Thank you.")["flags"],
        json!(["quest"])
    );
    assert_eq!(game.run("key Space").window(), None);
    game.run("key KeyJ")
        .assert_shows("JOURNAL")
        .assert_shows("I lost a hide.");
    let paid = game.run("key Escape; give cowhide; key Space; key Escape");
    assert_eq!(
        (
            paid.window(),
            &paid["bag"][0]["name"],
            &paid["bag"][0]["modifiers"]
        ),
        (None, &json!("Brand of the Bear"), &json!(["bear"]))
    );
}

#[test]
fn the_key_uses_a_node_while_its_trigger_would_act_and_else_jumps() {
    let data = data();
    let mut game = Game::start_on(&data);
    let before = game.run("goto Shovel; wait 30");
    before.assert_shows("Space: Pull the lever");
    let pulled = game.run("key Space; wait 5");
    pulled
        .assert_shows("Click.")
        .assert_shows("Burning  3 s")
        .assert_hides("Pull the lever");
    assert_eq!(
        (pulled.player(), &pulled["effects"]),
        (
            before.player(),
            &json!([{"modifier": "burning", "seconds": 3}])
        )
    );
    assert!(game.run("keydown Space; wait 8").player().1 < before.player().1);
}

#[test]
fn the_shop_names_a_price_in_items_and_takes_them() {
    let data = data();
    let mut game = Game::start_on(&data);
    let shop = game.run("give cowhide 7; goto Merchant; key Space");
    let cell = shop.stock().iter().find(|it| it.1 == "brand").unwrap().0;
    game.run(&format!("click stock:{cell}"))
        .assert_shows("Price: 3 Cowhide")
        .assert_shows("Buy all 2: 6 Cowhide");
    let bought = game.run("click button:trade_all");
    assert_eq!(
        (
            bought.count("bag", "brand"),
            bought.count("bag", "cowhide"),
            bought.gold()
        ),
        (2, 1, shop.gold())
    );
    game.run("key Enter")
        .assert_shows("You need 2 more: Cowhide");
}

#[test]
fn a_recipe_in_the_inventory_makes_one_or_all() {
    let data = data();
    let mut game = Game::start_on(&data);
    game.run("give cowhide 1; key Tab; move recipe:salve")
        .assert_shows("You need 1 more: Cowhide");
    let one = game.run("give cowhide 8; click recipe:salve");
    assert_eq!(
        one.assert_shows("MAKE AND BUILD")
            .assert_shows("2 Cowhide")
            .count("bag", "basic_hp_potion"),
        1
    );
    let all = game.run("keydown ShiftLeft; click recipe:salve; keyup ShiftLeft");
    assert_eq!(
        (
            all.count("bag", "basic_hp_potion"),
            all.count("bag", "cowhide")
        ),
        (4, 1)
    );
    game.run("click recipe:salve")
        .assert_shows("You need 1 more: Cowhide");
}

#[test]
fn gear_shows_its_affix_and_its_wear_and_is_mended_by_a_reply() {
    let data = data();
    let mut game = Game::start_on(&data);
    let held = game.run(
        "give brand 1 normal bear; key Tab; drag bag:0 slot:5; key Tab; key Digit5; move slot:5",
    );
    assert_eq!(
        held.assert_shows("Brand of the Bear")
            .assert_shows("Durability 3 / 3")["stats"]["health"],
        20
    );
    let worn = game.run("move world:40,-40; press left; wait 150; release left; move slot:5");
    worn.assert_shows("Worn out. It does nothing until it is repaired.");
    assert_eq!(
        (
            &worn["bag"][0]["durability"],
            &worn["stats"]["health"],
            worn.gold()
        ),
        (&json!(0), &json!(0), held.gold() - 3)
    );
    assert_eq!(
        game.run("goto Clearing; wait 30; key Space; key Enter")["bag"][0]["durability"],
        3
    );
}

#[test]
fn the_check_names_a_node_that_no_scene_has() {
    let data = data();
    data.replace("triggers.ron", "\"Shovel\"", "\"Shovle\"");
    let said = Home::new()
        .run_on(data.folder(), "check")
        .succeeded()
        .stderr;
    assert!(
        said.contains("no scene has a node `Shovle`") && said.contains("`Shovel`"),
        "{said}"
    );
}

#[test]
fn one_mistake_in_the_data_is_one_error() {
    let data = data();
    data.write("triggers_more.ron", r#"[(id: "a", on: Start, thn: [])]"#);
    let said = Home::new().run_on(data.folder(), "check").stderr;
    assert!(said.contains("1 error,"), "{said}");
}
