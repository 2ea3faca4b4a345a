//! The five levels, each played the way that its hints teach.

use super::{
    map::*,
    player::{Player, WEAPONS},
    work::Way,
};

/// Where a machine stands at the end of the belt under the copper and the coal.
pub const BELT_END: Spot = (BUCKETS[3].0 - 24.0, BUCKETS[3].1 - 8.0);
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

/// Just over a bucket's rim.
pub fn above(level: usize) -> Spot {
    let (x, y) = BUCKETS[level - 1];
    (x, y - 8.0)
}

pub fn first_dirt(player: &mut Player) {
    player.walk_to(SHOVEL);
    player.wield("shovel");
    player.walk_to(BUCKETS[0].0 - 24.0);
    let (mut x, y) = (BUCKETS[0].0 + 34.0, BUCKETS[0].1 + 2.0);
    player.until(
        |player| player.level() > 1,
        |player| {
            player.dig((x, y));
            player.note("the first dirt is dug");
            player.act("wait 20");
            player.scoop((x + 8.0, y), x - 20.0);
            player.pour(above(1));
            player.act("wait 30");
            x += 10.0;
        },
    );
}

/// Digs into the hill and takes each load to `tip`, until the second bucket has what it wants.
pub fn haul_the_hill(player: &mut Player, tip: Spot) {
    player.wield("shovel");
    let (mut x, y) = (HILL_FOOT.0 - 20.0, HILL_FOOT.1 - 6.0);
    let mut to_send = player.wanted();
    player.until(
        |player| player.level() > 2,
        |player| {
            if to_send == 0 {
                player.act("wait 10");
                return;
            }
            player.dig((x, y));
            player.act("wait 20");
            player.scoop((x - 6.0, y + 3.0), x + 26.0);
            to_send = to_send.saturating_sub(player.now.number("carried"));
            player.pour(tip);
            player.note("a load is tipped");
            x -= 12.0;
        },
    );
}

pub fn the_long_haul(player: &mut Player) {
    let (x, y) = (HILL_FOOT.0, HILL_FOOT.1 - 4.0);
    player.build("belt", Way::Right, (x, y), (BUCKETS[1].0 - 20.0, y));
    haul_the_hill(player, (x + 100.0, y - 10.0));
}

/// Finds the pickaxe, and turns the copper beside it into gear at the merchant's.
pub fn first_earnings(player: &mut Player) -> Vec<&'static str> {
    player.walk_to(PICKAXE);
    player.wield("copper_pickaxe");
    for face in OUTCROP.faces() {
        player.dig(face);
    }
    for y in [OUTCROP.floor - 12.0, OUTCROP.floor - 6.0] {
        player.scoop((OUTCROP.centre.0 + 28.0, y), OUTCROP.centre.0 - 36.0);
        player.pocket();
    }
    assert!(player.has("copper_ore") >= 5, "{:?}", player.now.bag());

    let purse = player.now.gold();
    player.trade("copper_ore", &[]);
    assert!(player.now.gold() > purse);
    let lists: [&[_]; 3] = [&WEAPONS[..5], &["miners_lamp", "basic_shield"], &ARMOUR];
    let bought = player.trade("copper_ore", &lists);
    for gear in bought.iter().filter(|item| !WEAPONS.contains(item)) {
        player.wear(gear);
    }
    bought
}

pub fn going_up(player: &mut Player) {
    let (x, y) = (CLIFF_FOOT.0 + 12.0, CLIFF_FOOT.1 - 4.0);
    player.walk_to(SAND_END);
    player.build("belt", Way::Left, (SAND_END - 4.0, y), (x, y));
    player.build_lift_to_the_ledge();
    player.note("the lift is built");
    player.wait_until(|player| player.level() > 3);
}

/// Rides the lift down, and crosses the surface to the mine, by way of the cows and their hides.
pub fn to_the_mine(player: &mut Player) {
    player.act("keydown KeyS");
    player.walk_to(CLIFF_FOOT.0 + 6.0);
    player.wait_until(|player| player.now.player().1 > CLIFF_FOOT.1 - 30.0);
    player.walk_to(CLIFF_FOOT.0 + 24.0);
    player.act("keyup KeyS");
    player.walk_to(HILL_FOOT.0 - 80.0);
    player.until(
        |player| player.has("cowhide") > 0,
        |player| {
            let cow = player.nearest("creatures", "cow").unwrap();
            player.step_towards(cow.0);
            player.fight("cow", 60.0);
            player.collect("cowhide");
        },
    );
    player.walk_to(COPPER.centre.0);
}

/// Lays a belt under the copper and the coal, up to where a machine will stand.
pub fn lay_the_mine_belt(player: &mut Player) {
    let y = COPPER.floor - 4.0;
    player.build(
        "belt",
        Way::Right,
        (COPPER.centre.0 - 50.0, y),
        (BELT_END.0 - 12.0, y),
    );
}

/// What is left to mine of the two lodes over that belt.
pub struct Roof {
    pub copper: std::vec::IntoIter<Spot>,
    pub coal: std::vec::IntoIter<Spot>,
}

impl Roof {
    pub fn whole() -> Self {
        Self {
            copper: COPPER.faces().into_iter(),
            coal: COAL.faces().into_iter(),
        }
    }
}

pub fn fire_and_copper(player: &mut Player, roof: &mut Roof) {
    lay_the_mine_belt(player);
    player.place("furnace", Way::Right, BELT_END);
    player.wield("copper_pickaxe");
    let ingots = player.wanted() + 1;
    player.mine(&COAL, &mut roof.coal, ingots / 3);
    player.mine(&COPPER, &mut roof.copper, 2 * ingots);
    player.note("the furnace is at work");
    player.mine(&COAL, &mut roof.coal, ingots - ingots / 3);
    player.wait_until(|player| player.level() > 4);
}

/// Mines onto a belt that ends in a press, until the bag holds this many of the lode's ore.
pub fn pack(player: &mut Player, lode: &Lode, faces: &mut impl Iterator<Item = Spot>, items: u64) {
    player.wield("copper_pickaxe");
    player.until(
        |player| player.has(lode.ore) >= items,
        |player| {
            player.mine(lode, faces, items - player.has(lode.ore) + 1);
            player.note("the press is at work");
            player.walk_to(lode.outlet);
            // What is still on the belt comes out of the press into the player's hands.
            let mut had = None;
            while player.has(lode.ore) < items && had != Some(player.has(lode.ore)) {
                had = Some(player.has(lode.ore));
                player.act("wait 30");
                player.collect(lode.ore);
            }
        },
    );
}

pub fn to_the_deep(player: &mut Player) {
    player.walk_to(HAIRPIN);
    player.act("wait 20");
    player.walk_to(TIN.centre.0);
    assert!(player.now.player().1 > TIN.centre.1);
}

pub fn the_bronze_age(player: &mut Player, roof: &mut Roof) {
    let ingots = player.wanted() + FOR_THE_PICKAXE;
    player.remove(BELT_END);
    player.place("press", Way::Right, BELT_END);
    pack(player, &COPPER, &mut roof.copper, 3 * ingots);
    pack(player, &COAL, &mut roof.coal, ingots);

    to_the_deep(player);
    let (x, y) = (BUCKETS[4].0, TIN.floor - 8.0);
    let press = (x + 24.0, y);
    player.build(
        "belt",
        Way::Left,
        (TIN.centre.0 + 40.0, y + 4.0),
        (x + 36.0, y + 4.0),
    );
    player.place("press", Way::Left, press);
    pack(player, &TIN, &mut TIN.faces().into_iter(), 2 * ingots);

    for behind in [40.0, 72.0, 104.0] {
        player.place("furnace", Way::Right, (x - behind, y));
        player.load((x - behind, y), "bronze");
    }
    player.note("three furnaces are at work");
    player.wait_until(|player| {
        player.has("bronze_ingot") + player.now.count("world_items", "bronze_ingot") >= ingots
    });
    player.collect("bronze_ingot");
    player.load(press, "bronze_pickaxe");
    player.wait_until(|player| {
        player.nearest("world_items", "bronze_pickaxe").is_some()
            || player.has("bronze_pickaxe") > 0
    });
    player.collect("bronze_pickaxe");
    player.wield("bronze_pickaxe");
    player.click((x, y + 16.0));
}
