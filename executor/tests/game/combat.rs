//! Slimes, health, potions and dynamite.

use crate::{
    campaign::Player,
    harness::{Game, Launch, State},
};

fn health(state: &State) -> u64 {
    state["player"]["health"].as_u64().unwrap()
}

/// Stands in a slime's way until it has bitten once.
fn bitten(outfit: &str) -> Player {
    let mut player = Player::new(Launch::new());
    player.act(&format!("{outfit}; goto Slime1"));
    player.until(
        |player| health(&player.now) < 100,
        |player| _ = player.act("wait 10"),
    );
    player
}

#[test]
fn a_bite_shows_on_the_hud_and_a_slain_slime_leaves_gold_and_gel() {
    let mut player = bitten("give sword");
    let (gold, creatures) = (player.now.gold(), player.now.list("creatures").len());
    player
        .now
        .assert_shows("88 / 100")
        .assert_shows("-12")
        .assert_shows("Slimes bite");

    player.fight("slime", 70.0);
    player.now.assert_hides("Slimes bite");
    assert!(player.now.list("creatures").len() < creatures);
    assert!(player.now.gold() > gold);
    player.collect("slime_gel");
    assert!(player.has("slime_gel") > 0);
}

#[test]
fn the_pickaxe_will_do_for_a_player_whom_the_merchant_sold_no_weapon() {
    let mut player = bitten("give copper_pickaxe 1 poor");
    let creatures = player.now.list("creatures").len();
    player.fight("slime", 70.0);
    assert!(player.now.list("creatures").len() < creatures);
    assert!(health(&player.now) > 40);
}

#[test]
fn a_worn_shield_takes_its_share_of_a_bite() {
    let shielded = bitten(
        "give basic_shield; key Tab; keydown ShiftLeft; click bag:0; keyup ShiftLeft; key Tab",
    );
    shielded.now.assert_shows("90 / 100");
}

#[test]
fn dying_returns_the_player_to_the_start_with_everything() {
    let start = Game::start().state().player();
    let mut player = bitten("give shovel; give coal 7; give gold_ring 1 rare; unlock belt");
    let before = player.now.clone();
    player.until(
        |player| player.now.player() == start,
        |player| _ = player.act("wait 30"),
    );
    player
        .now
        .assert_shows("You wake at the start")
        .assert_shows("100 / 100");
    for kept in ["bag", "gold", "hotbar", "worn", "unlocked", "world_items"] {
        assert_eq!(player.now[kept], before[kept], "{kept}");
    }
}

#[test]
fn a_potion_heals_the_wounded_and_is_not_wasted_on_the_whole() {
    let mut player = bitten("give basic_hp_potion 2");
    player.until(
        |player| health(&player.now) < 55,
        |player| _ = player.act("wait 10"),
    );
    let wounded = health(player.act("goto Clearing").assert_shows("Select a potion"));
    let state = player.act("key Digit5; click world:20,0");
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
