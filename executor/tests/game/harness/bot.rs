//! A scripted player who walks, aims and fights, using only keys, the mouse and `state`.

use super::{Game, Launch, State, pad::on_a_pad};

/// A place in the world, in cells.
pub type Point = (f64, f64);

/// The bot waits this long before it aims, so that it takes as long as a practised player.
const AIM_TICKS: u32 = 15;
/// No task takes this many tries, unless the game has become impossible.
const MAX_TRIES: u32 = 300;
/// The bot fights with the first of these that it has.
pub const WEAPONS: [&str; 8] = [
    "bronze_sword",
    "tin_sword",
    "copper_sword",
    "sword",
    "dagger",
    "obsidian_pickaxe",
    "copper_pickaxe",
    "flint_pickaxe",
];

pub struct Bot {
    game: Game,
    pub state: State,
    pub builds_leftwards: bool,
    /// It does all with a gamepad.
    pub uses_pad: bool,
}

impl Bot {
    pub fn new(launch: Launch) -> Self {
        let mut game = launch.start();
        Self {
            state: game.state(),
            game,
            builds_leftwards: false,
            uses_pad: false,
        }
    }

    #[track_caller]
    pub fn run(&mut self, steps: &str) -> &State {
        let each = steps.split(';').map(|step| match self.uses_pad {
            true => on_a_pad(step, &self.state),
            false => step.to_owned(),
        });
        self.state = self.game.run(&Vec::from_iter(each).join(";"));
        &self.state
    }

    /// Puts a comment in the replay that a failing test prints.
    pub fn comment(&mut self, words: &str) {
        self.game.send(&format!("# {words}"));
    }

    /// Repeats a task until `done` is true.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool, mut task: impl FnMut(&mut Self)) {
        for _ in 0..MAX_TRIES {
            if done(self) {
                return;
            }
            task(self);
        }
        panic!("the bot is stuck: {:?}", self.state);
    }

    /// Waits until `done` is true, and fights whatever attacks meanwhile.
    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        self.until(done, |bot| {
            bot.defend();
            bot.run("wait 20");
        });
    }

    /// Returns the ticks that a piece of play takes.
    pub fn time(&mut self, play: impl FnOnce(&mut Self)) -> u64 {
        let before = self.state.number("tick");
        play(self);
        self.state.number("tick") - before
    }

    /// Returns the number of the current level, or the largest number once the game is won.
    pub fn level(&self) -> u64 {
        self.state["goal"]["level"].as_u64().unwrap_or(u64::MAX)
    }

    /// Returns how much the current level's bucket still wants.
    pub fn wanted(&self) -> u64 {
        let goal = |key| self.state["goal"][key].as_u64().unwrap_or(0);
        goal("target") - goal("count")
    }

    pub fn count(&self, item: &str) -> u64 {
        self.state.count("bag", item)
    }

    pub fn x(&self) -> f64 {
        self.state.player().0
    }

    /// Returns the replay target for a point.
    pub fn target(&self, (x, y): Point) -> String {
        let (px, py) = self.state.player();
        format!("world:{:.1},{:.1}", x - px, y - py)
    }

    pub fn point_at(&mut self, point: Point) {
        self.run(&format!("move {}", self.target(point)));
    }

    pub fn aim(&mut self, point: Point) {
        self.run(&format!("wait {AIM_TICKS}"));
        self.point_at(point);
    }

    pub fn click(&mut self, point: Point) {
        self.aim(point);
        self.run("press left; release left");
    }

    /// Takes an item in hand, putting it on the hotbar first if need be.
    pub fn wield(&mut self, item: &str) {
        if !self.state.hotbar().iter().take(10).any(|&it| it == item) {
            let entry = match self.bag_cell_of(item) {
                Some(cell) => format!("bag:{cell}"),
                None => format!("item:{item}"),
            };
            let slot = match item {
                _ if item.ends_with("pickaxe") => 2,
                _ if WEAPONS.contains(&item) => 1,
                _ => 5,
            };
            self.run(&format!(
                "key Tab; wait {AIM_TICKS}; drag {entry} slot:{slot}; wait {AIM_TICKS}; key Tab"
            ));
        }
        let slot = self.state.hotbar().iter().position(|&on| on == item);
        self.run(&format!("key Digit{}", (slot.unwrap() + 1) % 10));
        assert_eq!(self.state.hand().1, item);
    }

    pub fn bag_cell_of(&self, item: &str) -> Option<usize> {
        let stack = self.state.bag().into_iter().find(|stack| stack.1 == item);
        stack.map(|stack| stack.0)
    }

    /// Walks, jumps what is in the way, and fights what attacks.
    #[track_caller]
    pub fn walk_to(&mut self, x: f64) {
        self.until(
            |bot| (bot.x() - x).abs() < 6.0,
            |bot| {
                bot.defend();
                bot.step_towards(x);
            },
        );
    }

    pub fn step_towards(&mut self, x: f64) {
        let from = self.x();
        let key = if x < from { "KeyA" } else { "KeyD" };
        let ticks = ((x - from).abs() / 3.0).clamp(1.0, 20.0) as u32;
        // The key goes down again in the tick after it is let go, which hardly slows a walk.
        self.run(&format!("keydown {key}; wait {ticks}; keyup {key}"));
        if (self.x() - from).abs() < 0.5 {
            self.run(&format!(
                "keydown {key}; keydown KeyW; wait 18; keyup KeyW; keyup {key}"
            ));
        }
    }

    /// Finds the nearest creature or world item of this name, in that list of the state.
    pub fn nearest(&self, list: &str, name: &str) -> Option<Point> {
        let found = self.state.list(list).iter();
        found
            .filter(|it| it["kind"] == name || it["item"] == name)
            .filter_map(|it| Some((it["x"].as_f64()?, it["y"].as_f64()?)))
            .min_by(|&a, &b| self.distance(a).total_cmp(&self.distance(b)))
    }

    pub fn distance(&self, (x, y): Point) -> f64 {
        let (px, py) = self.state.player();
        (x - px).hypot(y - py)
    }

    /// Fights the creatures of a kind until none is within `range`.
    pub fn fight(&mut self, kind: &str, range: f64) {
        let foe = |bot: &Self| {
            bot.nearest("creatures", kind)
                .filter(|&foe| bot.distance(foe) < range)
        };
        let weapon = WEAPONS.into_iter().find(|weapon| self.count(weapon) > 0);
        let (Some(_), Some(weapon)) = (foe(self), weapon) else {
            return;
        };
        let tool = self.state.hand().1.to_owned();
        self.comment(&format!("fighting a {kind}"));
        self.wield(weapon);
        self.until(
            |bot| foe(bot).is_none(),
            |bot| match foe(bot) {
                Some(foe) if (foe.0 - bot.x()).abs() > 18.0 => bot.step_towards(foe.0),
                Some(foe) => _ = bot.run(&format!("click {}; wait 4", bot.target(foe))),
                None => {}
            },
        );
        if self.state.hotbar().contains(&tool.as_str()) || tool.ends_with("sword") {
            self.wield(&tool);
        }
    }

    pub fn defend(&mut self) {
        for kind in ["slime", "beetle", "cinder"] {
            self.fight(kind, 40.0);
        }
    }

    /// Walks over every such item that lies nearby.
    pub fn collect(&mut self, item: &str) {
        let lying = |bot: &Self| {
            bot.nearest("world_items", item)
                .filter(|&at| bot.distance(at) < 120.0)
        };
        self.until(
            |bot| lying(bot).is_none(),
            |bot| {
                bot.defend();
                if let Some((x, _)) = lying(bot) {
                    bot.step_towards(x);
                }
            },
        );
    }
}
