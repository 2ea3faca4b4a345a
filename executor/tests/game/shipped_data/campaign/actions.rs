//! Teaches the bot what the campaign needs: digging, carrying, building, loading and trading.

use super::landmarks::{BUCKETS, CLIFF_FOOT, MERCHANT, OreBody};
use crate::harness::{Bot, Point};

/// A load of this many grains is worth the trip.
const FULL_LOAD: u64 = 200;
/// This is a little less than the reach of tools.
pub const REACH: f64 = 88.0;
pub const GRAINS_AN_ITEM: u64 = 20;
const SOLIDS: [&str; 9] = [
    "ground",
    "stone",
    "copper_vein",
    "coal_vein",
    "tin_vein",
    "soft_coal",
    "shale",
    "basalt",
    "gold_vein",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Facing {
    Left,
    Right,
}

impl Bot {
    /// Walks just far enough to work at a point.
    pub fn come_within_reach(&mut self, point: Point) {
        self.until(
            |bot| bot.distance(point) <= REACH || (bot.x() - point.0).abs() < 6.0,
            |bot| bot.step_towards(bot.x() + (point.0 - bot.x()).clamp(-24.0, 24.0)),
        );
    }

    /// Holds the tool on a point until no more gives way.
    pub fn dig(&mut self, point: Point) {
        self.defend();
        self.come_within_reach(point);
        self.aim(point);
        let solids = |bot: &Self| SOLIDS.map(|solid| bot.state.grains(solid));
        self.run("press left");
        loop {
            let before = solids(self);
            self.run(&format!("move {}; wait 9", self.target(point)));
            if solids(self) == before {
                break;
            }
        }
        self.run("release left");
    }

    /// Digs at the faces of an ore body that are left, until it has given this many items' worth.
    pub fn mine(&mut self, body: &OreBody, faces: &mut impl Iterator<Item = Point>, items: u64) {
        let left = self.state.grains(body.vein) - items * GRAINS_AN_ITEM;
        while self.state.grains(body.vein) > left {
            self.dig(faces.next().expect("the ore body is large enough"));
        }
    }

    /// Sweeps along a row until the load is full, and keeps hold of it.
    pub fn scoop(&mut self, (from, y): Point, to: f64) {
        self.defend();
        self.come_within_reach((from, y));
        self.aim((from, y));
        self.run("press right");
        let mut x = from;
        while x != to && self.state.number("carried") < FULL_LOAD {
            x += (to - x).clamp(-8.0, 8.0);
            self.run(&format!("move {}; wait 1", self.target((x, y))));
        }
    }

    pub fn pour(&mut self, point: Point) {
        self.come_within_reach(point);
        self.aim(point);
        self.run("release right");
    }

    /// Lets the load go over the player, and so into the bag.
    pub fn pocket(&mut self) {
        self.run("wait 15; move world:0,0; release right");
    }

    fn hold_structure(&mut self, structure: &str, facing: Facing) {
        self.defend();
        self.wield(structure);
        if self.builds_leftwards != (facing == Facing::Left) {
            self.builds_leftwards ^= true;
            self.run("key KeyQ");
        }
    }

    /// Builds with one drag, and walks along with it if it is longer than the player's reach.
    pub fn build(&mut self, structure: &str, facing: Facing, from: Point, to: Point) {
        self.hold_structure(structure, facing);
        self.come_within_reach(from);
        self.aim(from);
        self.run("press left");
        self.until(
            |bot| bot.distance(to) <= REACH,
            |bot| {
                let ahead = bot.x() + (to.0 - bot.x()).clamp(-40.0, 40.0);
                bot.point_at((ahead.clamp(from.0.min(to.0), from.0.max(to.0)), to.1));
                bot.step_towards(ahead);
            },
        );
        if from != to {
            self.aim(to);
        }
        self.run("release left");
    }

    pub fn place(&mut self, machine: &str, facing: Facing, centre: Point) {
        let before = self.state.structures(machine);
        self.build(machine, facing, centre, centre);
        assert_eq!(self.state.structures(machine), before + 1);
    }

    pub fn remove(&mut self, point: Point) {
        self.wield("belt");
        self.come_within_reach(point);
        self.aim(point);
        self.run("press right; release right");
    }

    /// Drags a lift up the cliff while riding it, and is thrown out onto the ledge.
    pub fn build_lift_to_the_ledge(&mut self) {
        let (x, top) = (CLIFF_FOOT.0 + 4.0, BUCKETS[2].1 - 4.0);
        self.walk_to(x + 2.0);
        self.hold_structure("lift", Facing::Left);
        self.aim((x, CLIFF_FOOT.1 - 4.0));
        self.run("press left");
        self.until(
            |bot| bot.state.player().1 < top + 60.0,
            |bot| {
                bot.point_at((x, bot.state.player().1 - 40.0));
                if bot.x() > x + 2.0 {
                    bot.step_towards(x);
                }
                bot.run("wait 6");
            },
        );
        self.point_at((x, top));
        self.run("release left");
    }

    /// Sets a machine to a recipe, and loads it from the bag.
    pub fn load(&mut self, machine: Point, recipe: &str) {
        self.defend();
        self.wield("copper_pickaxe");
        self.come_within_reach(machine);
        self.click(machine);
        assert_eq!(self.state.window(), Some("machine"));
        self.run(&format!(
            "wait 30; click recipe:{recipe}; wait 15; click button:load; key Escape"
        ));
    }

    /// Sells all there is of one item, and buys the first on each list that is in stock and
    /// affordable. Returns what it bought.
    pub fn trade(&mut self, selling: &str, lists: &[&[&'static str]]) -> Vec<&'static str> {
        self.walk_to(MERCHANT);
        assert_eq!(self.run("key Space; wait 60").window(), Some("merchant"));
        if let Some(cell) = self.bag_cell_of(selling) {
            self.run(&format!(
                "click bag:{cell}; wait 15; click button:trade_all"
            ));
            assert_eq!(self.count(selling), 0);
        }
        let mut bought = Vec::new();
        for list in lists {
            let offer = |&item: &&'static str| {
                let cell = self.state.list("stock").iter().position(|ware| {
                    ware["item"] == item && ware["price"].as_u64() <= Some(self.state.gold())
                });
                Some((item, cell?))
            };
            if let Some((item, cell)) = list.iter().find_map(offer) {
                self.run(&format!("click stock:{cell}; wait 30; click button:trade"));
                assert!(self.count(item) > 0);
                bought.push(item);
            }
        }
        self.run("key Escape");
        bought
    }

    pub fn wear(&mut self, gear: &str) {
        let cell = self.bag_cell_of(gear).unwrap();
        self.run(&format!(
            "key Tab; wait 15; keydown ShiftLeft; click bag:{cell}; keyup ShiftLeft; key Tab"
        ));
        assert_eq!(self.count(gear), 0);
    }
}
