//! Plays the shipped game from its start to its ending. `--nocapture` prints each part's time.

pub mod actions;
mod landmarks;
mod levels;
mod pace;

use landmarks::*;
use levels::*;

use super::shipped_data;
use crate::harness::{Bot, DataCopy, Launch};

const MINUTE: u64 = 60 * 60;

fn new_game() -> Bot {
    Bot::new(Launch::on(&shipped_data()))
}

fn timed(bot: &mut Bot, name: &str, play: impl FnOnce(&mut Bot)) {
    bot.comment(name);
    let ticks = bot.time(play);
    println!("{name}: {ticks} ticks, {} gold", bot.state.gold());
}

/// Plays with no console command, and returns the gear that was bought.
fn play_to_the_ending(launch: Launch) -> Vec<&'static str> {
    let bot = &mut Bot::new(launch);
    let unaccounted = bot.state["unaccounted"].clone();
    let (mut faces, mut bought) = (UnminedFaces::whole(), Vec::new());

    timed(bot, "level 1", first_dirt);
    timed(bot, "level 2", the_long_haul);
    timed(bot, "first earnings", |bot| bought = first_earnings(bot));
    assert!(bot.state.number("tick") < 3 * MINUTE);
    timed(bot, "level 3", going_up);
    timed(bot, "to the mine", to_the_mine);
    timed(bot, "level 4", |bot| fire_and_copper(bot, &mut faces));
    timed(bot, "level 5", |bot| the_bronze_age(bot, &mut faces));

    bot.comment("the ending");
    bot.wait_until(|bot| bot.state.window() == Some("ending"));
    bot.state.assert_shows("every bucket is full");
    assert_eq!(bot.state["won"], true);
    assert_eq!(bot.state["unaccounted"], unaccounted);

    bot.run("key Escape").assert_hides("LEVEL");
    bot.walk_to(TIN.centre.0);
    bought
}

#[test]
fn a_new_game_is_played_to_the_ending_and_goes_on() {
    let bought = play_to_the_ending(Launch::on(&shipped_data()).seed(1));
    assert!(!bought.is_empty());
}

#[test]
fn the_game_is_won_though_the_merchant_never_has_any_gear() {
    let data = DataCopy::of(&shipped_data());
    let pool =
        r#"[(id: "general", name: "Merchant", draw: (1, 1), entries: [(item: "slime_gel")])]"#;
    data.write("merchants.ron", pool);
    let bought = play_to_the_ending(Launch::on(data.folder()).seed(2));
    assert!(bought.is_empty());
}

#[test]
fn dirt_carried_to_the_first_bucket_earns_the_belt_that_feeds_the_second() {
    let bot = &mut new_game();
    let is_lit = |bot: &Bot, slot: usize| bot.state["hotbar"][slot - 1]["available"] == true;
    assert!(!is_lit(bot, 3));
    first_dirt(bot);
    assert_eq!(bot.state.list("unlocked"), ["belt"]);
    assert!(is_lit(bot, 3) && !is_lit(bot, 4));
    bot.state.assert_shows("Unlocked: Conveyor Belt");

    the_long_haul(bot);
    assert_eq!(bot.state.list("unlocked"), ["belt", "lift", "wall"]);
    assert!(is_lit(bot, 4));
    assert!(
        bot.distance(BUCKETS[1]) > 200.0,
        "only the belt reaches that far"
    );
}

#[test]
fn the_first_two_levels_are_won_and_a_trade_is_made_with_a_gamepad_alone() {
    let bot = &mut new_game();
    bot.uses_pad = true;
    first_dirt(bot);
    the_long_haul(bot);
    assert_eq!(bot.level(), 3);
    bot.walk_to(MERCHANT);
    let (purse, stock) = (bot.state.gold(), bot.run("pad West; wait 5").clone());
    let cell = (stock.list("stock").iter())
        .position(|it| it["price"].as_u64() <= Some(purse))
        .unwrap();
    let way = "pad DPadRight; ".repeat(cell % 5) + &"pad DPadDown; ".repeat(cell / 5);
    let paid = purse - bot.run(&format!("{way}pad South")).gold();
    assert_eq!(stock["stock"][cell]["price"], paid);
    let sold = bot.run("pad North; pad South; pad East");
    assert!(sold.bag().is_empty() && sold.window().is_none());
    assert_eq!(sold.gold(), purse - paid + paid / 2);
}

#[test]
fn every_bucket_and_the_merchant_can_be_walked_to_and_there_is_a_way_back() {
    let bot = &mut new_game();
    let visit = |bot: &mut Bot, level: usize| {
        let (x, rim) = BUCKETS[level - 1];
        bot.walk_to(x);
        bot.wait_until(|bot| bot.distance((x, rim)) < 20.0);
    };
    // The walk passes every slime, and dying would end it.
    bot.run("give bronze_sword");
    bot.walk_to(MERCHANT);
    bot.state.assert_shows("to trade");
    visit(bot, 1);
    visit(bot, 2);
    bot.walk_to(PICKAXE);

    bot.run("unlock lift");
    bot.build_lift_to_the_ledge();
    bot.wait_until(|bot| bot.state.player().1 < BUCKETS[2].1);
    visit(bot, 3);
    to_the_mine(bot);
    visit(bot, 4);
    to_the_deep(bot);
    visit(bot, 5);

    bot.walk_to(HAIRPIN);
    bot.run("keydown KeyA; keydown KeyW; wait 30; keyup KeyW; keyup KeyA");
    bot.walk_to(START);
    assert!(bot.distance((START, BUCKETS[0].1)) < 20.0);
}
