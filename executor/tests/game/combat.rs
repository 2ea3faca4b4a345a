//! Slimes, health, potions and dynamite.

use crate::harness::{Bot, Game, Launch, State};

fn health(state: &State) -> u64 {
    state["player"]["health"].as_u64().unwrap()
}

fn wait_for_health_below(bot: &mut Bot, limit: u64) {
    bot.until(
        |bot| health(&bot.state) < limit,
        |bot| _ = bot.run("wait 10"),
    );
}

/// Stands in a slime's way until it has bitten once.
fn bitten(outfit: &str) -> Bot {
    let mut bot = Bot::new(Launch::new());
    bot.run(&format!("{outfit}; goto Slime"));
    wait_for_health_below(&mut bot, 100);
    bot
}

#[test]
fn a_bite_shows_on_the_hud_and_a_slain_slime_leaves_gold_and_gel() {
    let mut bot = bitten("give sword");
    let (gold, creatures) = (bot.state.gold(), bot.state.list("creatures").len());
    bot.state
        .assert_shows("88 / 100")
        .assert_shows("-12")
        .assert_shows("Slimes bite");

    bot.fight("slime", 70.0);
    bot.state.assert_hides("Slimes bite");
    assert!(bot.state.list("creatures").len() < creatures);
    assert!(bot.state.gold() > gold);
    bot.collect("slime_gel");
    assert!(bot.count("slime_gel") > 0);
}

#[test]
fn the_pickaxe_will_do_for_a_player_whom_the_merchant_sold_no_weapon() {
    let mut bot = bitten("give copper_pickaxe 1 poor");
    let creatures = bot.state.list("creatures").len();
    bot.fight("slime", 70.0);
    assert!(bot.state.list("creatures").len() < creatures);
    assert!(health(&bot.state) > 40);
}

#[test]
fn a_worn_shield_takes_its_share_of_a_bite() {
    let shielded = bitten(
        "give basic_shield; key Tab; keydown ShiftLeft; click bag:0; keyup ShiftLeft; key Tab",
    );
    shielded.state.assert_shows("90 / 100");
}

#[test]
fn dying_returns_the_player_to_the_start_with_everything() {
    let start = Game::start().state().player();
    let mut bot = bitten("give shovel; give coal 7; give gold_ring 1 mythic; unlock belt");
    let before = bot.state.clone();
    bot.until(
        |bot| bot.state.player() == start,
        |bot| _ = bot.run("wait 30"),
    );
    bot.state
        .assert_shows("You wake at the start")
        .assert_shows("100 / 100");
    before.assert_same(&bot.state, "bag gold hotbar worn unlocked world_items");
}

#[test]
fn a_potion_heals_the_wounded_and_is_not_wasted_at_full_health() {
    let mut bot = bitten("give basic_hp_potion 2");
    wait_for_health_below(&mut bot, 55);
    let wounded = health(bot.run("goto Clearing").assert_shows("Select a potion"));
    let state = bot.run("key Digit5; click world:20,0");
    assert_eq!(health(state), wounded + 40);
    state.assert_hides("Select a potion");

    let mut game = Game::start();
    let state = game.run("give basic_hp_potion 2; key Digit5; click world:20,0");
    assert_eq!(state.bag(), [(0, "basic_hp_potion", 2)]);
}

#[test]
fn dynamite_turns_a_vein_into_as_many_grains_and_spares_who_stands_back() {
    let mut game = Game::start();
    let before = game
        .run("goto Clearing; fill copper_vein 30 8 70 30; give dynamite 2; key Digit5; wait 30");
    before.assert_shows("stand back");
    let after = game.run("click world:60,6; wait 240");
    after.assert_hides("stand back");
    let blasted = before.grains("copper_vein") - after.grains("copper_vein");
    assert!(blasted > 300, "{blasted}");
    assert_eq!(after.grains("copper_ore"), blasted);
    assert_eq!((after.count("bag", "dynamite"), health(&after)), (1, 100));

    assert!(health(&game.run("click world:0,6; wait 150")) < 100);
}
