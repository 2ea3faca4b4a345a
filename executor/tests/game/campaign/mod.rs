//! The shipped game from its start to its ending. `--nocapture` prints how long each part takes.

mod levels;
mod map;
mod pace;
mod player;
mod prices;
mod work;

use levels::*;
use map::*;
pub use player::Player;

use crate::harness::{DataCopy, Launch};

const MINUTE: u64 = 60 * 60;

fn lap(player: &mut Player, name: &str, play: impl FnOnce(&mut Player)) {
    player.note(name);
    let ticks = player.time(play);
    println!("{name}: {ticks} ticks, {} gold", player.now.gold());
}

/// Not one step of it is a console command.
fn play_to_the_ending(launch: Launch) -> Vec<&'static str> {
    let player = &mut Player::new(launch);
    let world = player.now["unaccounted"].clone();
    let (mut roof, mut bought) = (Roof::whole(), Vec::new());

    lap(player, "level 1", first_dirt);
    lap(player, "level 2", the_long_haul);
    lap(player, "first earnings", |player| {
        bought = first_earnings(player)
    });
    assert!(player.now.number("tick") < 3 * MINUTE);
    lap(player, "level 3", going_up);
    lap(player, "to the mine", to_the_mine);
    lap(player, "level 4", |player| {
        fire_and_copper(player, &mut roof)
    });
    lap(player, "level 5", |player| {
        the_bronze_age(player, &mut roof)
    });

    player.note("the ending");
    player.wait_until(|player| player.now.window() == Some("ending"));
    player.now.assert_shows("every bucket is full");
    assert_eq!(player.now["won"], true);
    assert_eq!(
        player.now["unaccounted"], world,
        "something was made or lost"
    );

    player.act("key Escape").assert_hides("LEVEL");
    player.walk_to(TIN.centre.0);
    bought
}

#[test]
fn a_new_game_is_played_to_the_ending_and_goes_on() {
    let bought = play_to_the_ending(Launch::new().seed(1));
    assert!(!bought.is_empty());
}

#[test]
fn the_game_is_won_though_the_merchant_never_has_any_gear() {
    let data = DataCopy::new();
    let pool =
        r#"[(id: "general", name: "Merchant", draw: (1, 1), entries: [(item: "slime_gel")])]"#;
    data.write("merchants.ron", pool);
    let bought = play_to_the_ending(Launch::new().data(data.folder()).seed(2));
    assert!(bought.is_empty());
}

#[test]
fn dirt_carried_to_the_first_bucket_earns_the_belt_that_feeds_the_second() {
    let player = &mut Player::new(Launch::new());
    let is_lit = |player: &Player, slot: usize| player.now["hotbar"][slot - 1]["available"] == true;
    assert!(!is_lit(player, 3));
    first_dirt(player);
    assert_eq!(player.now.list("unlocked"), ["belt"]);
    assert!(is_lit(player, 3) && !is_lit(player, 4));
    player.now.assert_shows("Unlocked: Conveyor Belt");

    the_long_haul(player);
    assert_eq!(player.now.list("unlocked"), ["belt", "lift", "wall"]);
    assert!(is_lit(player, 4));
    assert!(
        player.distance(BUCKETS[1]) > 200.0,
        "only the belt reaches that far"
    );
}

#[test]
fn every_bucket_and_the_merchant_can_be_walked_to_and_there_is_a_way_back() {
    let player = &mut Player::new(Launch::new());
    let visit = |player: &mut Player, level: usize| {
        let (x, rim) = BUCKETS[level - 1];
        player.walk_to(x);
        player.wait_until(|player| player.distance((x, rim)) < 20.0);
    };
    player.walk_to(MERCHANT);
    player.now.assert_shows("to trade");
    visit(player, 1);
    visit(player, 2);
    player.walk_to(PICKAXE);

    player.act("unlock lift");
    player.build_lift_to_the_ledge();
    player.wait_until(|player| player.now.player().1 < BUCKETS[2].1);
    visit(player, 3);
    to_the_mine(player);
    visit(player, 4);
    to_the_deep(player);
    visit(player, 5);

    player.walk_to(HAIRPIN);
    player.act("keydown KeyA; keydown KeyW; wait 30; keyup KeyW; keyup KeyA");
    player.walk_to(START);
    assert!(player.distance((START, BUCKETS[0].1)) < 20.0);
}
