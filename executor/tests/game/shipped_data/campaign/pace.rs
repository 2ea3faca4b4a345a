//! Each level is quicker with the structure that the last one unlocked than without it.

use super::{actions::Facing, landmarks::*, levels::*, new_game};
use crate::harness::Bot;

/// Plays both ways from the same beginning.
fn race(
    level: u32,
    begin: impl Fn(&mut Bot),
    built: impl FnOnce(&mut Bot),
    by_hand: impl FnOnce(&mut Bot),
) {
    let begun = || {
        let mut bot = new_game();
        begin(&mut bot);
        bot
    };
    let (built, by_hand) = (begun().time(built), begun().time(by_hand));
    println!("level {level}: {built} ticks with the structure, {by_hand} without");
    assert!(built < by_hand);
}

#[test]
fn a_belt_beats_walking_each_load_to_the_second_bucket() {
    race(2, first_dirt, the_long_haul, |bot| {
        haul_the_hill(bot, above(2))
    });
}

#[test]
fn a_lift_beats_handing_sand_up_from_a_stair_of_walls() {
    let begin = |bot: &mut Bot| {
        first_dirt(bot);
        the_long_haul(bot);
        bot.run("goto Clearing");
    };
    race(3, begin, going_up, |bot| {
        // From its top, both the sand and the bucket are in reach.
        let top = (CLIFF_FOOT.0 + 4.0, 236.0);
        bot.walk_to(SAND_END + 6.0);
        bot.build("wall", Facing::Right, (SAND_END - 4.0, 292.0), top);
        bot.wield("grabber");
        bot.walk_to(top.0);
        let mut depths = [296.0, 304.0, 310.0, 316.0].into_iter().cycle();
        bot.until(
            |bot| bot.level() > 3,
            |bot| {
                bot.scoop((bot.x(), depths.next().unwrap()), SAND_END);
                bot.pour((BUCKETS[2].0 + 10.0, BUCKETS[2].1 + 16.0));
            },
        );
    });
}

/// Starts at the fourth bucket, with all that the levels before it give.
fn in_the_mine(bot: &mut Bot) {
    bot.run("key F8; give copper_pickaxe 1 poor; give sword; goto Bucket4");
    bot.walk_to(COPPER.centre.0);
}

#[test]
fn a_furnace_beats_buying_the_ingots_with_all_the_gold_in_the_world() {
    const INGOTS: u64 = 20;
    let smelt = |bot: &mut Bot| {
        let mut faces = UnminedFaces::whole();
        lay_the_mine_belt(bot);
        bot.place("furnace", Facing::Right, BELT_END);
        bot.wield("copper_pickaxe");
        bot.mine(&COAL, &mut faces.coal, INGOTS + 1);
        bot.mine(&COPPER, &mut faces.copper, 2 * INGOTS + 2);
        bot.wait_until(|bot| bot.state.shows("That bucket is full"));
    };
    let mut bot = new_game();
    in_the_mine(&mut bot);
    let smelting = bot.time(smelt);

    // `restock` stands for the two minutes that the merchant takes to restock.
    let mut restocks = 0;
    bot.run("goto Merchant; gold 999999999");
    bot.until(
        |bot| bot.count("copper_ingot") >= INGOTS,
        |bot| {
            let stock = bot.run("restock; key Space").stock();
            if let Some(&(cell, ..)) = stock.iter().find(|ware| ware.1 == "copper_ingot") {
                bot.run(&format!("click stock:{cell}; click button:trade_all"));
            }
            bot.run("key Escape");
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
    let begin = |bot: &mut Bot| {
        in_the_mine(bot);
        lay_the_mine_belt(bot);
    };
    let pressed = |bot: &mut Bot| {
        bot.place("press", Facing::Right, BELT_END);
        pack(bot, &COPPER, &mut UnminedFaces::whole().copper, ORE);
    };
    race(5, begin, pressed, |bot| {
        let (x, y) = (BELT_END.0 - 4.0, BELT_END.1);
        bot.build("wall", Facing::Right, (x, y + 4.0), (x, y - 36.0));
        bot.wield("copper_pickaxe");
        bot.mine(&COPPER, &mut UnminedFaces::whole().copper, ORE + 5);
        bot.until(
            |bot| bot.count("copper_ore") >= ORE,
            |bot| {
                bot.scoop((x - 8.0, y - 4.0), x - 56.0);
                bot.pocket();
            },
        );
    });
}
