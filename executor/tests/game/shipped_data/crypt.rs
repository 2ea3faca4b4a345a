//! A scripted player wins The Crypt with keys and the mouse alone, and no console.

use super::shipped_data;
use crate::harness::{Bot, Home, Launch, Point};

/// Where the scene has these, from the left.
const MARA: f64 = 252.0;
const SMITH: f64 = 430.0;
const MAUSOLEUM: f64 = 780.0;
const LEVER: f64 = 620.0;
const BOW_URN: f64 = 1130.0;
const SHRINES: [f64; 3] = [1640.0, 1200.0, 1290.0];
const PEDLAR: f64 = 1760.0;
const LOCKET_URN: f64 = 990.0;
const WAY_HOME: f64 = 1270.0;
const DOOR: f64 = 1782.0;
const STAIRS: f64 = 1920.0;
const LAVA_PITS: [f64; 3] = [380.0, 500.0, 620.0];
const MOST_VIGIL_STEPS: usize = 1_000;
/// The third floor is below this.
const THIRD_FLOOR: f64 = 560.0;

fn cell_of(bot: &Bot, items: &[&str]) -> Option<(usize, String)> {
    let works = |&(cell, item, _): &(usize, &str, u64), wanted: &str| {
        item == wanted && bot.state["bag"][cell]["durability"] != 0
    };
    let found = items
        .iter()
        .find_map(|wanted| bot.state.bag().into_iter().find(|it| works(it, wanted)));
    found.map(|(cell, item, _)| (cell, item.to_owned()))
}

/// Takes in hand the first of these that is not worn out.
fn arm(bot: &mut Bot, weapons: &[&str]) {
    let (cell, item) = cell_of(bot, weapons).expect("every weapon is worn out");
    let is_spent = bot
        .state
        .list("bag")
        .iter()
        .any(|it| it["item"] == *item && it["durability"] == 0);
    if bot.state.hand().1 != item || is_spent {
        bot.run(&format!(
            "key Tab; drag bag:{cell} slot:9; key Tab; key Digit9"
        ));
    }
}

/// The nearest creature on the player's floor, if it is within `range`.
fn foe(bot: &Bot, range: f64) -> Option<Point> {
    let all = bot
        .state
        .list("creatures")
        .iter()
        .filter_map(|it| Some((it["x"].as_f64()?, it["y"].as_f64()?)));
    let near =
        all.filter(|&it| bot.distance(it) < range && (it.1 - bot.state.player().1).abs() < 70.0);
    near.min_by(|&a, &b| bot.distance(a).total_cmp(&bot.distance(b)))
}

fn step(bot: &mut Bot, x: f64) {
    let (here, depth) = bot.state.player();
    let is_at_a_pit = LAVA_PITS
        .iter()
        .any(|pit| (-16.0..20.0).contains(&(here - pit)));
    match depth > THIRD_FLOOR && is_at_a_pit {
        true => _ = bot.run("keydown KeyD; wait 4; keydown KeyW; wait 30; keyup KeyW; keyup KeyD"),
        false => bot.step_towards(x.clamp(here - 24.0, here + 24.0)),
    }
}

/// Strikes what is near, shoots what is further off, and heals. Returns false if there is no foe.
fn fight(bot: &mut Bot, range: f64) -> bool {
    if bot.state["player"]["health"].as_u64() < Some(55) {
        bot.run("key KeyH");
    }
    let Some(foe) = foe(bot, range) else {
        return false;
    };
    let loaded = [("wand", "bone"), ("bow", "arrow")]
        .into_iter()
        .filter(|(_, ammunition)| bot.count(ammunition) > 3);
    let loaded = Vec::from_iter(loaded.map(|it| it.0));
    if bot.distance(foe) < 26.0 {
        arm(bot, &["brand", "old_sword"]);
    } else if cell_of(bot, &loaded).is_some() {
        arm(bot, &loaded);
    } else {
        step(bot, foe.0);
        return true;
    }
    bot.run(&format!("click {}; wait 14", bot.target(foe)));
    true
}

#[track_caller]
fn go(bot: &mut Bot, x: f64) {
    while (bot.x() - x).abs() > 6.0 {
        let (from, depth) = bot.state.player();
        bot.until(
            |bot| (bot.x() - x).abs() <= 6.0 || (bot.x() - x).abs() < (from - x).abs() - 100.0,
            |bot| {
                assert!(
                    bot.state.player().1 > depth - 100.0,
                    "it has died: {:?}",
                    bot.state
                );
                if !fight(bot, 48.0) {
                    step(bot, x);
                }
            },
        );
    }
}

#[track_caller]
fn use_at(bot: &mut Bot, x: f64) {
    go(bot, x);
    bot.run("wait 10; key Space; wait 10");
}

/// Fights off the waves at a shrine, until the next level begins.
#[track_caller]
fn keep_vigil(bot: &mut Bot, shrine: f64) {
    let level = bot.level();
    use_at(bot, shrine);
    for _ in 0..MOST_VIGIL_STEPS {
        if bot.level() > level {
            return;
        } else if !fight(bot, 110.0) {
            match (bot.x() - shrine).abs() > 12.0 {
                true => step(bot, shrine),
                false => _ = bot.run("wait 20"),
            }
        }
    }
    panic!("the vigil has no end: {:?}", bot.state);
}

/// Buys of each ware as many as it can pay for, wears what it can, and makes bandages.
fn shop(bot: &mut Bot, wares: &[&str]) {
    for ware in wares {
        let cell = bot
            .state
            .stock()
            .into_iter()
            .find(|it| it.1 == *ware)
            .unwrap()
            .0;
        bot.run(&format!("click stock:{cell}; click button:trade_all"));
    }
    bot.run("key Escape; key Tab; keydown ShiftLeft; click recipe:bandage");
    for piece in ["bone_helm", "bone_mail", "bone_greaves", "basic_shield"] {
        if let Some(cell) = bot.bag_cell_of(piece) {
            bot.run(&format!("click bag:{cell}"));
        }
    }
    bot.run("keyup ShiftLeft; key Tab");
}

#[test]
fn it_can_be_won() {
    let bot = &mut Bot::new(Launch::on(&shipped_data()).campaign("crypt").seed(1));
    let reached = |bot: &Bot, level| {
        assert_eq!(bot.level(), level, "{:?}", bot.state);
        println!(
            "level {level} at tick {}, with {} health",
            bot.state["tick"], bot.state["player"]["health"]
        );
    };
    use_at(bot, MARA);
    bot.run("click choice:0; key Space");
    use_at(bot, SMITH);
    bot.run("click choice:0");
    shop(bot, &["basic_hp_potion"]);
    use_at(bot, MAUSOLEUM);
    use_at(bot, LEVER);
    reached(bot, 3);

    use_at(bot, BOW_URN);
    keep_vigil(bot, SHRINES[0]);
    use_at(bot, PEDLAR);
    bot.run("key Space");
    shop(bot, &["bone_helm", "bone_greaves"]);
    use_at(bot, STAIRS);
    use_at(bot, LOCKET_URN);
    use_at(bot, WAY_HOME);
    use_at(bot, SMITH);
    bot.run("click choice:1");
    shop(bot, &["basic_hp_potion", "whetstone", "arrow"]);
    use_at(bot, MARA);
    bot.run("key Space");
    reached(bot, 6);

    use_at(bot, MAUSOLEUM);
    keep_vigil(bot, SHRINES[1]);
    go(bot, DOOR - 200.0);
    bot.until(
        |bot| bot.count("crypt_key") == 1,
        |bot| _ = fight(bot, 200.0),
    );
    bot.collect("brand");
    use_at(bot, DOOR);
    reached(bot, 8);

    use_at(bot, STAIRS);
    keep_vigil(bot, SHRINES[2]);
    go(bot, 1600.0);
    bot.until(|bot| bot.level() == 10, |bot| _ = fight(bot, 200.0));
    use_at(bot, STAIRS);
    use_at(bot, MARA);
    println!("won at tick {}", bot.state["tick"]);
    assert_eq!((&bot.state["won"], bot.count("crown")), (&true.into(), 1));
}

#[test]
fn it_is_translated_and_leaves_the_other_campaigns_alone() {
    assert_eq!(
        Home::new()
            .run_on(&shipped_data(), "check --language de")
            .succeeded()
            .stderr,
        ""
    );
    let steps = "goto Merchant; restock; key Space";
    let first = || Launch::on(&shipped_data()).seed(3);
    let (with, without) = (
        first().start().run(steps),
        first().without_mod("crypt").start().run(steps),
    );
    with.assert_same(&without, "stock texts grains creatures flags");
    let home = Home::new();
    let saved = || first().save(&home.path("first.save"));
    saved().start().finish().succeeded();
    saved()
        .without_mod("crypt")
        .start()
        .run("wait 5")
        .assert_hides("The Crypt");
    let said = Home::new().replay(&shipped_data(), "give bone_helm");
    assert!(
        said.stderr.contains("There is no item `bone_helm`"),
        "{}",
        said.stderr
    );
}

#[test]
fn its_inventory_and_guide_name_only_what_is_in_it() {
    let mut game = Launch::on(&shipped_data()).campaign("crypt").start();
    game.run("key Tab").assert_hides("Shovel");
    game.run("key Tab; key F8; key KeyG; type Locket; click guide:locket")
        .assert_shows("Break the urn")
        .assert_shows("Asks for it")
        .assert_hides("Works Store");
}
