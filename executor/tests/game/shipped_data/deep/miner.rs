//! What the bot does in The Deep: getting about, earning by hand, shopping and building lines.

use std::collections::BTreeMap;

use super::{super::campaign::actions::Facing, landmarks::*};
use crate::harness::{Bot, Launch};

/// What it sells, with about what each fetches at the store.
const GOODS: [(&str, u64); 11] = [
    ("copper_ingot", 12),
    ("coal", 2),
    ("copper_ore", 3),
    ("tin_ore", 5),
    ("gold_ore", 12),
    ("slime_gel", 3),
    ("cowhide", 5),
    ("beetle_shell", 8),
    ("cinder_heart", 20),
    ("emerald", 50),
    ("garnet", 110),
];
/// Each stratum's creature, and what it leaves.
const GAME: [(&str, &str); 4] = [
    ("cow", "cowhide"),
    ("slime", "slime_gel"),
    ("beetle", "beetle_shell"),
    ("cinder", "cinder_heart"),
];
const TRADERS_WARES: [&str; 5] = [
    "burner",
    "obsidian_pickaxe",
    "deep_drill",
    "blast_furnace",
    "big_hp_potion",
];
pub const WAITING: &str = "waiting";

pub struct Miner {
    pub bot: Bot,
    /// The deepest stratum that has a waystone.
    deepest: usize,
    /// The veins that it can reach and has not mined.
    veins: Vec<Place>,
    /// How far into the hill of soft coal it has dug.
    hill_face: f64,
    pub pickaxe: &'static str,
    /// The ticks that it has spent on each kind of thing.
    pub spent: BTreeMap<&'static str, u64>,
}

impl Miner {
    pub fn new(launch: Launch) -> Self {
        Self {
            bot: Bot::new(launch.campaign("deep")),
            deepest: 0,
            veins: Vec::new(),
            hill_face: COAL_HILL.1,
            pickaxe: "shovel",
            spent: BTreeMap::new(),
        }
    }

    /// Counts the time of a task, less that of the tasks within it.
    fn doing(&mut self, what: &'static str, task: impl FnOnce(&mut Self)) {
        let uncounted =
            |miner: &Self| miner.bot.state.number("tick") - miner.spent.values().sum::<u64>();
        let before = uncounted(self);
        task(self);
        let ticks = uncounted(self) - before;
        *self.spent.entry(what).or_default() += ticks;
    }

    fn stratum(&self) -> usize {
        stratum_at(self.bot.state.player().1)
    }

    /// Walks, and takes waystones. If it is knocked out on the way, it sets out again.
    pub fn go(&mut self, (stratum, x): Place) {
        self.doing("getting about", |miner| {
            for _ in 0..1_000 {
                let here = miner.stratum();
                let goal = if here == stratum { x } else { WAYSTONES[here] };
                miner.look_after_itself();
                match (miner.bot.x() - goal).abs() {
                    ..8.0 if here == stratum => return,
                    ..50.0 if here != stratum => {
                        miner.bot.click((goal, FLOORS[here] - 8.0));
                        if miner.bot.run("wait 5").window() == Some("waystone") {
                            miner.bot.run(&format!(
                                "click row:{}; wait 5",
                                stratum - usize::from(stratum > here)
                            ));
                        }
                    }
                    _ => miner.bot.step_towards(goal),
                }
            }
            panic!("the bot is lost: {:?}", miner.bot.state["player"]);
        });
    }

    fn look_after_itself(&mut self) {
        let potions = self.bot.count("basic_hp_potion") + self.bot.count("big_hp_potion");
        if self.bot.state["player"]["health"].as_u64() < Some(45) && potions > 0 {
            self.bot.run("key KeyH");
        }
        self.doing("fighting", |miner| miner.bot.defend());
    }

    /// Jumps down the next shaft, digs through the wall there, and sets up a waystone.
    pub fn descend(&mut self, pickaxe: &'static str) {
        let ((shaft, wall), stratum) = (SHAFTS[self.deepest], self.deepest + 1);
        let (floor, way) = (FLOORS[stratum], (wall - shaft).signum());
        while self.stratum() != stratum {
            self.go((self.deepest, shaft + 44.0 * way));
            self.doing("getting about", |miner| {
                let (bot, top) = (&mut miner.bot, FLOORS[stratum - 1] - 80.0);
                bot.run("keydown KeyS");
                bot.until(
                    |bot| !(top..floor - 20.0).contains(&bot.state.player().1),
                    |bot| bot.step_towards(shaft),
                );
            });
        }
        // It still holds the key, or the lift in the shaft would take it back up.
        self.go((stratum, wall - 34.0 * way));
        self.bot.run("keyup KeyS");
        self.pickaxe = pickaxe;
        self.doing("mining", |miner| {
            miner.bot.wield(pickaxe);
            for across in [-9.0, 0.0, 9.0] {
                for up in [6.0, 15.0, 24.0, 32.0] {
                    miner.bot.dig((wall + across * way, floor - up));
                }
            }
        });
        self.go((stratum, WAYSTONES[stratum] - 30.0 * way));
        self.doing("building", |miner| {
            miner
                .bot
                .place("waystone", Facing::Right, (WAYSTONES[stratum], floor - 8.0))
        });
        self.deepest = stratum;
        self.veins
            .extend(VEINS[stratum].iter().rev().map(|&x| (stratum, x)));
    }

    /// Digs a slice off the hill, and returns where its coal lies.
    pub fn dig_soft_coal(&mut self) -> f64 {
        let x = self.hill_face;
        self.hill_face -= 11.0;
        self.go((0, x + 40.0));
        self.doing("mining", |miner| {
            miner.bot.wield("shovel");
            for up in [9.0, 17.0] {
                miner.bot.dig((x, FLOORS[0] - up));
            }
        });
        x
    }

    /// Pockets the ore that lies round a place, until a load adds nothing.
    fn pocket_round(&mut self, (stratum, x): Place) {
        for _ in 0..8 {
            let before = self.bag_worth();
            self.bot.scoop((x - 24.0, FLOORS[stratum] - 5.0), x + 24.0);
            self.bot.pocket();
            if self.bag_worth() <= before + 6 {
                return;
            }
        }
    }

    /// Does the best thing that it can to earn by hand, or else waits.
    pub fn earn(&mut self) {
        if let Some((stratum, x)) = self.veins.pop() {
            self.go((stratum, x + 20.0));
            return self.doing("mining", |miner| {
                for (across, up) in [
                    (-8.0, -4.0),
                    (8.0, -4.0),
                    (0.0, 0.0),
                    (-7.0, 5.0),
                    (7.0, 5.0),
                ] {
                    miner.bot.wield(miner.pickaxe);
                    miner
                        .bot
                        .dig((x + across, FLOORS[stratum] - VEIN_HEIGHT - up));
                }
                miner.bot.run("wait 30");
                miner.pocket_round((stratum, x));
            });
        }
        if self.hill_face > COAL_HILL.0 {
            let x = self.dig_soft_coal();
            return self.doing("mining", |miner| miner.pocket_round((0, x)));
        }
        match self.prey() {
            Some(place) => self.hunt(place),
            None => self.doing(WAITING, |miner| _ = miner.bot.run("wait 120")),
        }
    }

    /// The nearest creature in the deepest stratum that has one.
    fn prey(&self) -> Option<Place> {
        let armed = self.pickaxe != "shovel";
        let on_floor = |stratum: usize| {
            let (x, y) = self.bot.nearest("creatures", GAME[stratum].0)?;
            ((y - FLOORS[stratum]).abs() < 30.0).then_some((stratum, x))
        };
        (1..=self.deepest)
            .rev()
            .filter(|_| armed)
            .find_map(on_floor)
    }

    fn hunt(&mut self, (stratum, x): Place) {
        self.go((stratum, x));
        self.doing("fighting", |miner| {
            miner.bot.fight(GAME[stratum].0, 120.0);
            miner.bot.run("wait 15");
            if let Some((x, y)) = miner.bot.nearest("world_items", GAME[stratum].1)
                && miner.bot.distance((x, y)) < 120.0
            {
                miner.go((stratum, x));
            }
        });
    }

    fn bag_worth(&self) -> u64 {
        GOODS
            .iter()
            .map(|&(item, gold)| self.bot.count(item) * gold)
            .sum()
    }

    /// Earns until it can pay for these, and buys them. It leaves out chance wares that are not in stock.
    pub fn buy(&mut self, items: impl IntoIterator<Item = &'static str>) {
        let (mut from_trader, mut from_store): (Vec<_>, Vec<_>) = items
            .into_iter()
            .partition(|it| TRADERS_WARES.contains(it) || it.starts_with("bronze"));
        for (merchant, list) in [(TRADER, &mut from_trader), (STORE, &mut from_store)] {
            while !list.is_empty() {
                self.go(merchant);
                let mut lacking = 0;
                self.doing("trading", |miner| lacking = miner.trade(merchant, list));
                let wanted = self.bot.state.gold() + lacking;
                while self.bot.state.gold() + self.bag_worth() < wanted {
                    assert!(
                        self.bot.state.number("tick") < 80 * super::MINUTE,
                        "the bot cannot earn {wanted}g"
                    );
                    self.earn();
                }
            }
        }
    }

    /// Sells its goods, and takes what it buys off the list. Returns the gold that it lacks for the rest.
    fn trade(&mut self, merchant: Place, list: &mut Vec<&'static str>) -> u64 {
        let bot = &mut self.bot;
        assert_eq!(
            bot.run("key Space; wait 60").window(),
            Some("merchant"),
            "at {merchant:?}"
        );
        for (item, _) in GOODS {
            bot.until(
                |bot| bot.count(item) == 0,
                |bot| {
                    let cell = bot.bag_cell_of(item).unwrap();
                    bot.run(&format!(
                        "click bag:{cell}; wait 15; click button:trade_all"
                    ));
                },
            );
        }
        let mut left = 0;
        list.retain(|&item| {
            let stock = bot.state.list("stock");
            let Some(cell) = stock.iter().position(|ware| ware["item"] == item) else {
                return false;
            };
            let price = stock[cell]["price"].as_u64().unwrap();
            let is_too_dear = price > bot.state.gold();
            match is_too_dear {
                true => left += price,
                false => _ = bot.run(&format!("click stock:{cell}; wait 30; click button:trade")),
            }
            is_too_dear
        });
        bot.run("key Escape");
        left.saturating_sub(bot.state.gold())
    }

    /// Buys and puts on whichever of these the store has.
    pub fn equip(&mut self, gear: &[&'static str]) {
        self.buy(gear.iter().copied());
        for piece in gear
            .iter()
            .filter(|it| !it.ends_with("sword") && !it.ends_with("potion"))
        {
            if self.bot.count(piece) > 0 {
                self.doing("trading", |miner| miner.bot.wear(piece));
            }
        }
    }

    pub fn build(&mut self, line: &Line) {
        let mut column = line.first;
        for (item, count, setting) in line.parts() {
            let size = if ["belt", "sieve", "pit"].contains(&item) {
                1
            } else {
                2
            };
            // Each drag stays within reach.
            for done in (0..count).step_by(6) {
                self.place(
                    item,
                    line.stratum,
                    column + done,
                    size,
                    (count - done).min(6),
                    setting,
                );
            }
            column += size * count;
        }
    }

    /// Sets a bin into a line whose level is done.
    pub fn start_selling(&mut self, line: &Line) {
        self.place("bin", line.stratum, line.bin.unwrap(), 2, 1, None);
    }

    fn place(
        &mut self,
        item: &str,
        stratum: usize,
        column: u32,
        size: u32,
        count: u32,
        setting: Option<&str>,
    ) {
        let half = f64::from(size) * BLOCK / 2.0;
        let first = (f64::from(column) * BLOCK + half, FLOORS[stratum] - half);
        // A fight may knock it out, and then it has to come back.
        self.look_after_itself();
        while self.stratum() != stratum || self.bot.distance((first.0 + 20.0, first.1)) > 60.0 {
            self.go((stratum, first.0 + 40.0));
            self.look_after_itself();
        }
        self.doing("building", |miner| {
            let (before, bot) = (miner.bot.state.structures(item), &mut miner.bot);
            bot.build(
                item,
                Facing::Right,
                first,
                (first.0 + f64::from(count - 1) * BLOCK, first.1),
            );
            assert_eq!(
                bot.state.structures(item),
                before + u64::from(count),
                "{item} at {column}: {:?}",
                bot.state.texts()
            );
            if let Some(material) = setting {
                bot.click(first);
                bot.run(&format!("wait 30; click material:{material}"));
            }
        });
    }

    /// Earns by hand while the line finishes the level.
    pub fn finish_level(&mut self, level: u64) {
        let limit = self.bot.state.number("tick") + 6 * super::MINUTE;
        while self.bot.level() == level {
            let state = &self.bot.state;
            assert!(
                state.number("tick") < limit,
                "{} {} {}",
                state["wants"],
                state["stalled"],
                state["production"]
            );
            match level {
                // The ending's window must not open in the middle of a fight.
                8 if self.bot.wanted() < 45 => {
                    self.doing(WAITING, |miner| _ = miner.bot.run("wait 60"))
                }
                _ => self.earn(),
            }
        }
    }
}

fn stratum_at(y: f64) -> usize {
    FLOORS
        .iter()
        .position(|floor| y < floor + 60.0)
        .unwrap_or(3)
}
