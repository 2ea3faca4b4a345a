//! A save that was made with a mod opens without it, and is whole again when the mod is back.

use std::sync::Arc;

use overburden_data::Data;
use overburden_inventory::{Amount, BagIndex, Command as Bag, SlotIndex, SlotTarget, Trade};
use overburden_sand::{Area, Block};
use serde_json::{Value, json};

use super::test_game::*;
use crate::{
    play::{Command, Game},
    test_data::{edited_text, test_data, with_files},
};

const KILN: Block = Block { x: 20, y: 14 };

/// The tests' data with something more of every kind.
fn expansion() -> Arc<Data> {
    let items = r#"[
        (id: "iron_ore", extends: "coal", use: Pour(material: "iron_ore")),
        (id: "iron_helmet", extends: "copper_helmet"),
        (id: "iron_shovel", extends: "shovel"),
        (id: "kiln", extends: "furnace"),
        (id: "haste", extends: "potion", use: Boost(stats: (speed: 50), seconds: 30)),
        (id: "pack", extends: "potion", use: EnlargeBag()),
    ]"#;
    let materials = r##"[
        (id: "iron_vein", extends: "copper_vein", colour: "#a01010", dug_into: "iron_ore"),
        (id: "iron_ore", extends: "coal", colour: "#c01010", pocket: (item: "iron_ore")),
    ]"##;
    let recipes = r#"[(id: "iron", machine: "kiln", output: "iron_helmet", seconds: 3000, inputs: [Items(item: "iron_ore", count: 2)])]"#;
    let smith = r#"[(id: "smith", draw: 1, entries: [(item: "iron_helmet"), (item: "haste", always: true, quantity: (1, 99))])]"#;
    let levels = r#"unlocks: ["press"]),
        (name: "Five", goal: "", wants: Items(item: "iron_ore", count: 1), unlocks: ["kiln"]),
        (name: "Six", goal: "", wants: Items(item: "iron_ore", count: 9)),"#;
    with_files(&[
        ("items_iron.ron", items),
        ("materials_iron.ron", materials),
        ("recipes_iron.ron", recipes),
        ("merchants_iron.ron", smith),
        (
            "creatures_iron.ron",
            r#"[(id: "ox", extends: "cow", health: 99, speed: 0)]"#,
        ),
        (
            "progression.ron",
            &edited_text("progression.ron", r#"unlocks: ["press"]),"#, levels),
        ),
        (
            "hotbar.ron",
            &edited_text("hotbar.ron", "None],", "None, None], bag: (columns: 6),"),
        ),
    ])
    .unwrap()
}

/// A game that has used all of it. The first two nodes are also in the scene without the mod.
fn well_into_the_expansion() -> TestGame {
    let things = [
        bucket(4, 360, 96),
        bucket(5, 20, 96),
        bucket(6, 60, 96),
        merchant_of("smith", 110),
        creature("ox", 260),
    ];
    let mut test = TestGame::of(expansion(), things, 1);
    test.apply(Command::Level(6));
    test.fill("iron_vein", 200, FLOOR, 10, 10);
    test.fill("iron_ore", 300, FLOOR - 2, 10, 2);
    test.apply(Command::Spawn("ox".into()));
    test.use_one("pack");
    test.use_one("haste");
    for (item, count) in [("iron_shovel", 1), ("iron_helmet", 3), ("iron_ore", 4)] {
        test.give(item, count);
    }
    test.build("kiln", Right, (168, FLOOR - 8), (168, FLOOR - 8));
    test.apply(choose_recipe(KILN, "iron"));
    test.apply(Command::LoadMachine(KILN));
    test.click(at(60, 110));
    test.put_on("iron_helmet");
    test.apply(Command::OpenShop);
    test.apply(Trade::Sell(test.find("iron_helmet").unwrap(), Amount::One));
    test.apply(Command::CloseShop);
    let (from, to) = (
        test.find("iron_helmet").unwrap(),
        BagIndex::new(35).unwrap(),
    );
    test.apply(Bag::Move { from, to });
    test.apply(Bag::Assign {
        target: SlotTarget::Stack(to),
        slot: SlotIndex::new(5),
    });
    test.hit_all_creatures(40);
    test.wait(120);
    test
}

fn record(game: &Game) -> Value {
    let (inventory, mut shopping) = (game.inventory(), game.clone());
    shopping.apply(Command::OpenShop).unwrap();
    let kiln = game.machine(KILN).unwrap();
    let health = game.actors().filter_map(|it| Some(it.health?.now));
    json!({
        "bag": inventory.bag(),
        "bag size": inventory.bag_size(),
        "hotbar": Vec::from_iter(inventory.slots(game.data()).map(|slot| Some(slot?.item))),
        "tools": Vec::from_iter(inventory.tools()),
        "unlocks": inventory.unlocks(),
        "stats": format!("{:?}", game.stats()),
        "boosts": Vec::from_iter(game.statuses().map(|it| (it.source.id(), it.seconds))),
        "levels": Vec::from_iter(game.goals().map(|it| (it.level, it.count, it.done))),
        "grains": game.grains(),
        "kiln": (&kiln.recipe.unwrap().id, kiln.inputs[0].has),
        "health": Vec::from_iter(health),
        "stock": shopping.shop().unwrap().stock(),
    })
}

#[test]
fn a_game_is_played_and_saved_without_its_mod_and_has_lost_nothing_when_the_mod_is_back() {
    let mut test = well_into_the_expansion();
    let before = record(&test.game);
    assert_eq!(
        before["levels"],
        json!([[4, 20, true], [5, 1, true], [6, 2, false]])
    );
    assert_eq!(before["health"], json!([59, 59, 110]));
    assert_eq!(before["boosts"], json!([["haste", 28]]));
    assert_eq!(before["kiln"], json!(["iron", 2]));

    let mut plain_scene = test.scene.clone();
    plain_scene.things.truncate(2);
    for _ in 0..2 {
        test.game = reopened(&test.game, test_data(), &plain_scene);
        assert!(test.game.has_won() && test.game.actors().count() == 2);
        assert_eq!(
            (test.game.stats(), test.game.statuses().count()),
            Default::default()
        );
        test.apply(Bag::Equip("grabber".into()));
        test.walk(10, 1.0);
        test.walk(10, -1.0);
        test.wait(31 * 60);
    }
    test.reopen_with(expansion());
    assert_eq!(record(&test.game), before);
    assert_eq!(
        test.grains_in("iron_vein", Area::new(200, FLOOR, 10, 10)),
        100
    );
}
