//! The five levels, each played the way that its hints teach.

use super::{actions::Facing, landmarks::*};
use crate::harness::{Bot, Point, WEAPONS};

/// Where a machine stands at the end of the belt under the copper and the coal.
pub const BELT_END: Point = (BUCKETS[3].0 - 24.0, BUCKETS[3].1 - 8.0);
/// The bronze that a bronze pickaxe takes.
const FOR_THE_PICKAXE: u64 = 5;
const ARMOUR: [&str; 7] = [
    "tin_chestplate",
    "copper_chestplate",
    "tin_leggings",
    "copper_leggings",
    "tin_helmet",
    "copper_helmet",
    "tin_gauntlets",
];

/// Returns a point just over a bucket's rim.
pub fn above(level: usize) -> Point {
    let (x, y) = BUCKETS[level - 1];
    (x, y - 8.0)
}

pub fn first_dirt(bot: &mut Bot) {
    bot.walk_to(SHOVEL);
    bot.wield("shovel");
    bot.walk_to(BUCKETS[0].0 - 24.0);
    let (mut x, y) = (BUCKETS[0].0 + 34.0, BUCKETS[0].1 + 2.0);
    bot.until(
        |bot| bot.level() > 1,
        |bot| {
            bot.dig((x, y));
            bot.comment("the first dirt is dug");
            bot.run("wait 20");
            bot.scoop((x + 8.0, y), x - 20.0);
            bot.pour(above(1));
            bot.run("wait 30");
            x += 10.0;
        },
    );
}

/// Digs into the hill and takes each load to `tip`, until the second bucket has what it wants.
pub fn haul_the_hill(bot: &mut Bot, tip: Point) {
    bot.wield("shovel");
    let (mut x, y) = (HILL_FOOT.0 - 20.0, HILL_FOOT.1 - 6.0);
    let mut to_send = bot.wanted();
    bot.until(
        |bot| bot.level() > 2,
        |bot| {
            if to_send == 0 {
                bot.run("wait 10");
                return;
            }
            bot.dig((x, y));
            bot.run("wait 20");
            bot.scoop((x - 6.0, y + 3.0), x + 26.0);
            to_send = to_send.saturating_sub(bot.state.number("carried"));
            bot.pour(tip);
            bot.comment("a load is tipped");
            x -= 12.0;
        },
    );
}

pub fn the_long_haul(bot: &mut Bot) {
    let (x, y) = (HILL_FOOT.0, HILL_FOOT.1 - 4.0);
    bot.build("belt", Facing::Right, (x, y), (BUCKETS[1].0 - 20.0, y));
    haul_the_hill(bot, (x + 100.0, y - 10.0));
}

/// Finds the pickaxe, and turns the copper beside it into gear at the merchant's.
pub fn first_earnings(bot: &mut Bot) -> Vec<&'static str> {
    bot.walk_to(PICKAXE);
    bot.wield("copper_pickaxe");
    for face in OUTCROP.faces() {
        bot.dig(face);
    }
    for y in [OUTCROP.floor - 12.0, OUTCROP.floor - 6.0] {
        bot.scoop((OUTCROP.centre.0 + 28.0, y), OUTCROP.centre.0 - 36.0);
        bot.pocket();
    }
    assert!(bot.count("copper_ore") >= 5, "{:?}", bot.state.bag());

    let purse = bot.state.gold();
    bot.trade("copper_ore", &[]);
    assert!(bot.state.gold() > purse);
    let lists: [&[_]; 3] = [&WEAPONS[..5], &["miners_lamp", "basic_shield"], &ARMOUR];
    let bought = bot.trade("copper_ore", &lists);
    for gear in bought.iter().filter(|item| !WEAPONS.contains(item)) {
        bot.wear(gear);
    }
    bought
}

pub fn going_up(bot: &mut Bot) {
    let (x, y) = (CLIFF_FOOT.0 + 12.0, CLIFF_FOOT.1 - 4.0);
    bot.walk_to(SAND_END);
    bot.build("belt", Facing::Left, (SAND_END - 4.0, y), (x, y));
    bot.build_lift_to_the_ledge();
    bot.comment("the lift is built");
    bot.wait_until(|bot| bot.level() > 3);
}

/// Rides the lift down, and crosses the surface to the mine, by way of the cows and their hides.
pub fn to_the_mine(bot: &mut Bot) {
    bot.run("keydown KeyS");
    bot.walk_to(CLIFF_FOOT.0 + 6.0);
    bot.wait_until(|bot| bot.state.player().1 > CLIFF_FOOT.1 - 30.0);
    bot.walk_to(CLIFF_FOOT.0 + 24.0);
    bot.run("keyup KeyS");
    bot.walk_to(HILL_FOOT.0 - 80.0);
    bot.until(
        |bot| bot.count("cowhide") > 0,
        |bot| {
            let cow = bot.nearest("creatures", "cow").unwrap();
            bot.step_towards(cow.0);
            bot.fight("cow", 60.0);
            bot.collect("cowhide");
        },
    );
    bot.walk_to(COPPER.centre.0);
}

/// Lays a belt under the copper and the coal, up to where a machine will stand.
pub fn lay_the_mine_belt(bot: &mut Bot) {
    let y = COPPER.floor - 4.0;
    bot.build(
        "belt",
        Facing::Right,
        (COPPER.centre.0 - 50.0, y),
        (BELT_END.0 - 12.0, y),
    );
}

/// What is left to mine of the two ore bodies over that belt.
pub struct UnminedFaces {
    pub copper: std::vec::IntoIter<Point>,
    pub coal: std::vec::IntoIter<Point>,
}

impl UnminedFaces {
    pub fn whole() -> Self {
        Self {
            copper: COPPER.faces().into_iter(),
            coal: COAL.faces().into_iter(),
        }
    }
}

pub fn fire_and_copper(bot: &mut Bot, faces: &mut UnminedFaces) {
    lay_the_mine_belt(bot);
    bot.place("furnace", Facing::Right, BELT_END);
    bot.wield("copper_pickaxe");
    let ingots = bot.wanted() + 1;
    bot.mine(&COAL, &mut faces.coal, ingots / 3);
    bot.mine(&COPPER, &mut faces.copper, 2 * ingots);
    bot.comment("the furnace is at work");
    bot.mine(&COAL, &mut faces.coal, ingots - ingots / 3);
    bot.wait_until(|bot| bot.level() > 4);
}

/// Mines onto a belt that ends in a press, until the bag holds this many items of the ore.
pub fn pack(bot: &mut Bot, body: &OreBody, faces: &mut impl Iterator<Item = Point>, items: u64) {
    bot.wield("copper_pickaxe");
    bot.until(
        |bot| bot.count(body.ore) >= items,
        |bot| {
            bot.mine(body, faces, items - bot.count(body.ore) + 1);
            bot.comment("the press is at work");
            bot.walk_to(body.outlet);
            // What is still on the belt comes out of the press into the player's hands.
            let mut had = None;
            while bot.count(body.ore) < items && had != Some(bot.count(body.ore)) {
                had = Some(bot.count(body.ore));
                bot.run("wait 30");
                bot.collect(body.ore);
            }
        },
    );
}

pub fn to_the_deep(bot: &mut Bot) {
    bot.walk_to(HAIRPIN);
    bot.run("wait 20");
    bot.walk_to(TIN.centre.0);
    assert!(
        bot.state.player().1 > TIN.centre.1,
        "{}",
        bot.state["player"]
    );
}

pub fn the_bronze_age(bot: &mut Bot, faces: &mut UnminedFaces) {
    let ingots = bot.wanted() + FOR_THE_PICKAXE;
    bot.remove(BELT_END);
    bot.place("press", Facing::Right, BELT_END);
    pack(bot, &COPPER, &mut faces.copper, 3 * ingots);
    pack(bot, &COAL, &mut faces.coal, ingots);

    to_the_deep(bot);
    let (x, y) = (BUCKETS[4].0, TIN.floor - 8.0);
    let press = (x + 24.0, y);
    bot.build(
        "belt",
        Facing::Left,
        (TIN.centre.0 + 40.0, y + 4.0),
        (x + 36.0, y + 4.0),
    );
    bot.place("press", Facing::Left, press);
    pack(bot, &TIN, &mut TIN.faces().into_iter(), 2 * ingots);

    for behind in [40.0, 72.0, 104.0] {
        bot.place("furnace", Facing::Right, (x - behind, y));
        bot.load((x - behind, y), "bronze");
    }
    bot.comment("three furnaces are at work");
    bot.wait_until(|bot| {
        bot.count("bronze_ingot") + bot.state.count("world_items", "bronze_ingot") >= ingots
    });
    bot.collect("bronze_ingot");
    bot.load(press, "bronze_pickaxe");
    bot.wait_until(|bot| {
        bot.nearest("world_items", "bronze_pickaxe").is_some() || bot.count("bronze_pickaxe") > 0
    });
    bot.collect("bronze_pickaxe");
    bot.wield("bronze_pickaxe");
    bot.click((x, y + 16.0));
}
