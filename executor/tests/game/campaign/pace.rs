//! Each level is quicker with the structure that the last one unlocked than without it.

use super::{Player, levels::*, map::*, work::Way};
use crate::harness::Launch;

/// Plays both ways from the same beginning.
fn race(
    level: u32,
    begin: impl Fn(&mut Player),
    built: impl FnOnce(&mut Player),
    by_hand: impl FnOnce(&mut Player),
) {
    let begun = || {
        let mut player = Player::new(Launch::new());
        begin(&mut player);
        player
    };
    let (built, by_hand) = (begun().time(built), begun().time(by_hand));
    println!("level {level}: {built} ticks with the structure, {by_hand} without");
    assert!(built < by_hand);
}

#[test]
fn a_belt_beats_walking_each_load_to_the_second_bucket() {
    race(2, first_dirt, the_long_haul, |player| {
        haul_the_hill(player, above(2))
    });
}

#[test]
fn a_lift_beats_handing_sand_up_from_a_stair_of_walls() {
    let begin = |player: &mut Player| {
        first_dirt(player);
        the_long_haul(player);
        player.act("goto Clearing");
    };
    race(3, begin, going_up, |player| {
        // From its top, both the sand and the bucket are in reach.
        let top = (CLIFF_FOOT.0 + 4.0, 236.0);
        player.walk_to(SAND_END + 6.0);
        player.build("wall", Way::Right, (SAND_END - 4.0, 292.0), top);
        player.wield("grabber");
        player.walk_to(top.0);
        let mut depths = [296.0, 304.0, 310.0, 316.0].into_iter().cycle();
        player.until(
            |player| player.level() > 3,
            |player| {
                player.scoop((player.x(), depths.next().unwrap()), SAND_END);
                player.pour((BUCKETS[2].0 + 10.0, BUCKETS[2].1 + 16.0));
            },
        );
    });
}

/// At the fourth bucket, with all that the levels before it give.
fn in_the_mine(player: &mut Player) {
    player.act("key F8; give copper_pickaxe 1 poor; give sword; goto Bucket4");
    player.walk_to(COPPER.centre.0);
}

#[test]
fn a_furnace_beats_buying_the_ingots_with_all_the_gold_in_the_world() {
    const INGOTS: u64 = 20;
    let smelt = |player: &mut Player| {
        let mut roof = Roof::whole();
        lay_the_mine_belt(player);
        player.place("furnace", Way::Right, BELT_END);
        player.wield("copper_pickaxe");
        player.mine(&COAL, &mut roof.coal, INGOTS + 1);
        player.mine(&COPPER, &mut roof.copper, 2 * INGOTS + 2);
        player.wait_until(|player| player.now.shows("That bucket is full"));
    };
    let mut player = Player::new(Launch::new());
    in_the_mine(&mut player);
    let smelting = player.time(smelt);

    // `restock` stands for the two minutes that he takes over it.
    let mut restocks = 0;
    player.act("goto Merchant; gold 99999");
    player.until(
        |player| player.has("copper_ingot") >= INGOTS,
        |player| {
            let stock = player.act("restock; key Space").stock();
            if let Some(&(cell, ..)) = stock.iter().find(|ware| ware.1 == "copper_ingot") {
                player.act(&format!("click stock:{cell}; click button:trade_all"));
            }
            player.act("key Escape");
            restocks += 1;
        },
    );
    let buying = (restocks - 1) * 2 * super::MINUTE;
    println!("level 4: {smelting} ticks with the structure, {buying} without");
    assert!(smelting < buying);
}

#[test]
fn a_press_beats_pocketing_the_copper_for_the_bronze() {
    const ORE: u64 = 90;
    // The belt is there from the level before.
    let begin = |player: &mut Player| {
        in_the_mine(player);
        lay_the_mine_belt(player);
    };
    let pressed = |player: &mut Player| {
        player.place("press", Way::Right, BELT_END);
        pack(player, &COPPER, &mut Roof::whole().copper, ORE);
    };
    race(5, begin, pressed, |player| {
        let (x, y) = (BELT_END.0 - 4.0, BELT_END.1);
        player.build("wall", Way::Right, (x, y + 4.0), (x, y - 36.0));
        player.wield("copper_pickaxe");
        player.mine(&COPPER, &mut Roof::whole().copper, ORE + 5);
        player.until(
            |player| player.has("copper_ore") >= ORE,
            |player| {
                player.scoop((x - 8.0, y - 4.0), x - 56.0);
                player.pocket();
            },
        );
    });
}
