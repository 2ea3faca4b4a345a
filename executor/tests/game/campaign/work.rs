//! A player's hands: digging, carrying, building, loading machines and trading.

use super::{
    map::{BUCKETS, CLIFF_FOOT, Lode, MERCHANT, Spot},
    player::Player,
};

/// A load of this many grains is worth the trip.
const FULL_LOAD: u64 = 200;
/// A little less than the reach of tools.
pub const REACH: f64 = 88.0;
pub const GRAINS_AN_ITEM: u64 = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Left,
    Right,
}

impl Player {
    /// Walks just far enough to work at a spot.
    pub fn come_within_reach(&mut self, spot: Spot) {
        self.until(
            |player| player.distance(spot) <= REACH || (player.x() - spot.0).abs() < 6.0,
            |player| player.step_towards(player.x() + (spot.0 - player.x()).clamp(-24.0, 24.0)),
        );
    }

    /// Holds the tool on a spot until no more gives way.
    pub fn dig(&mut self, spot: Spot) {
        self.defend();
        self.come_within_reach(spot);
        self.aim(spot);
        let solids = |player: &Self| {
            ["ground", "stone", "copper_vein", "coal_vein", "tin_vein"]
                .map(|solid| player.now.grains(solid))
        };
        self.act("press left");
        loop {
            let before = solids(self);
            self.act(&format!("move {}; wait 9", self.at(spot)));
            if solids(self) == before {
                break;
            }
        }
        self.act("release left");
    }

    /// Digs at the faces of a lode that are left, until it has given this many items' worth.
    pub fn mine(&mut self, lode: &Lode, faces: &mut impl Iterator<Item = Spot>, items: u64) {
        let left = self.now.grains(lode.vein) - items * GRAINS_AN_ITEM;
        while self.now.grains(lode.vein) > left {
            self.dig(faces.next().expect("the lode is large enough"));
        }
    }

    /// Sweeps along a row until the load is full, and keeps hold of it.
    pub fn scoop(&mut self, (from, y): Spot, to: f64) {
        self.defend();
        self.come_within_reach((from, y));
        self.aim((from, y));
        self.act("press right");
        let mut x = from;
        while x != to && self.now.number("carried") < FULL_LOAD {
            x += (to - x).clamp(-8.0, 8.0);
            self.act(&format!("move {}; wait 1", self.at((x, y))));
        }
    }

    pub fn pour(&mut self, spot: Spot) {
        self.come_within_reach(spot);
        self.aim(spot);
        self.act("release right");
    }

    /// Lets the load go over the player, and so into the bag.
    pub fn pocket(&mut self) {
        self.act("wait 15; move world:0,0; release right");
    }

    fn hold_structure(&mut self, structure: &str, way: Way) {
        self.defend();
        self.wield(structure);
        if self.builds_leftwards != (way == Way::Left) {
            self.builds_leftwards ^= true;
            self.act("key KeyQ");
        }
    }

    /// One drag, walking along with it if it is longer than the player's reach.
    pub fn build(&mut self, structure: &str, way: Way, from: Spot, to: Spot) {
        self.hold_structure(structure, way);
        self.come_within_reach(from);
        self.aim(from);
        self.act("press left");
        self.until(
            |player| player.distance(to) <= REACH,
            |player| {
                let ahead = player.x() + (to.0 - player.x()).clamp(-40.0, 40.0);
                player.point((ahead.clamp(from.0.min(to.0), from.0.max(to.0)), to.1));
                player.step_towards(ahead);
            },
        );
        if from != to {
            self.aim(to);
        }
        self.act("release left");
    }

    pub fn place(&mut self, machine: &str, way: Way, centre: Spot) {
        let before = self.now.structures(machine);
        self.build(machine, way, centre, centre);
        assert_eq!(self.now.structures(machine), before + 1);
    }

    pub fn remove(&mut self, spot: Spot) {
        self.wield("belt");
        self.come_within_reach(spot);
        self.aim(spot);
        self.act("press right; release right");
    }

    /// Drags a lift up the cliff while riding it, and is thrown out onto the ledge.
    pub fn build_lift_to_the_ledge(&mut self) {
        let (x, top) = (CLIFF_FOOT.0 + 4.0, BUCKETS[2].1 - 4.0);
        self.walk_to(x + 2.0);
        self.hold_structure("lift", Way::Left);
        self.aim((x, CLIFF_FOOT.1 - 4.0));
        self.act("press left");
        self.until(
            |player| player.now.player().1 < top + 60.0,
            |player| {
                player.point((x, player.now.player().1 - 40.0));
                if player.x() > x + 2.0 {
                    player.step_towards(x);
                }
                player.act("wait 6");
            },
        );
        self.point((x, top));
        self.act("release left");
    }

    /// Sets a machine to a recipe, and loads it from the bag.
    pub fn load(&mut self, machine: Spot, recipe: &str) {
        self.defend();
        self.wield("copper_pickaxe");
        self.come_within_reach(machine);
        self.click(machine);
        assert_eq!(self.now.window(), Some("machine"));
        self.act(&format!(
            "wait 30; click recipe:{recipe}; wait 15; click button:load; key Escape"
        ));
    }

    /// Sells all there is of one item, buys the first on each list that is in stock and affordable,
    /// and wears it if it can be worn. Returns what it bought.
    pub fn trade(&mut self, selling: &str, lists: &[&[&'static str]]) -> Vec<&'static str> {
        self.walk_to(MERCHANT);
        assert_eq!(self.act("key Space; wait 60").window(), Some("merchant"));
        if let Some(cell) = self.cell_of(selling) {
            self.act(&format!(
                "click bag:{cell}; wait 15; click button:trade_all"
            ));
            assert_eq!(self.has(selling), 0);
        }
        let mut bought = Vec::new();
        for list in lists {
            let offer = |&item: &&'static str| {
                let cell = self.now.list("stock").iter().position(|ware| {
                    ware["item"] == item && ware["price"].as_u64() <= Some(self.now.gold())
                });
                Some((item, cell?))
            };
            if let Some((item, cell)) = list.iter().find_map(offer) {
                self.act(&format!("click stock:{cell}; wait 30; click button:trade"));
                assert!(self.has(item) > 0);
                bought.push(item);
            }
        }
        self.act("key Escape");
        bought
    }

    pub fn wear(&mut self, gear: &str) {
        let cell = self.cell_of(gear).unwrap();
        self.act(&format!(
            "key Tab; wait 15; keydown ShiftLeft; click bag:{cell}; keyup ShiftLeft; key Tab"
        ));
        assert_eq!(self.has(gear), 0);
    }
}
