//! A player's legs, eyes and sword arm. It knows the game only by keys, the mouse and `state`.

use super::map::Spot;
use crate::harness::{Game, Launch, State};

/// Ticks to find the next thing with the mouse, so that times are those of a practised hand.
const AIMING: u32 = 15;
/// No chore takes this many tries, unless the game has become impossible.
const TRIES: u32 = 300;
/// Best first. With none of the others, the pickaxe will do.
pub const WEAPONS: [&str; 6] = [
    "bronze_sword",
    "tin_sword",
    "copper_sword",
    "sword",
    "dagger",
    "copper_pickaxe",
];

pub struct Player {
    game: Game,
    pub now: State,
    pub(super) builds_leftwards: bool,
}

impl Player {
    pub fn new(launch: Launch) -> Self {
        let mut game = launch.start();
        Self {
            now: game.state(),
            game,
            builds_leftwards: false,
        }
    }

    #[track_caller]
    pub fn act(&mut self, steps: &str) -> &State {
        self.now = self.game.run(steps);
        &self.now
    }

    /// A comment in the replay that a failing test prints.
    pub fn note(&mut self, words: &str) {
        self.game.send(&format!("# {words}"));
    }

    /// Does a chore again and again until it has had its effect.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool, mut chore: impl FnMut(&mut Self)) {
        for _ in 0..TRIES {
            if done(self) {
                return;
            }
            chore(self);
        }
        panic!(
            "stuck at {:?}, seeing {:?} with {:?}",
            self.now.player(),
            self.now.texts(),
            self.now.bag()
        );
    }

    /// Stands guard until something has happened.
    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        self.until(done, |player| {
            player.defend();
            player.act("wait 20");
        });
    }

    /// The ticks that a piece of play takes.
    pub fn time(&mut self, play: impl FnOnce(&mut Self)) -> u64 {
        let before = self.now.number("tick");
        play(self);
        self.now.number("tick") - before
    }

    /// One past the last, once the game is won.
    pub fn level(&self) -> u64 {
        self.now["goal"]["level"].as_u64().unwrap_or(6)
    }

    /// What the bucket of the level still wants.
    pub fn wanted(&self) -> u64 {
        let goal = |key| self.now["goal"][key].as_u64().unwrap_or(0);
        goal("target") - goal("count")
    }

    pub fn has(&self, item: &str) -> u64 {
        self.now.count("bag", item)
    }

    pub fn x(&self) -> f64 {
        self.now.player().0
    }

    /// The target of a mouse step.
    pub fn at(&self, (x, y): Spot) -> String {
        let (px, py) = self.now.player();
        format!("world:{:.1},{:.1}", x - px, y - py)
    }

    pub fn point(&mut self, spot: Spot) {
        self.act(&format!("move {}", self.at(spot)));
    }

    pub fn aim(&mut self, spot: Spot) {
        self.act(&format!("wait {AIMING}"));
        self.point(spot);
    }

    pub fn click(&mut self, spot: Spot) {
        self.aim(spot);
        self.act("press left; release left");
    }

    /// Takes an item in hand, putting it on the hotbar first if need be.
    pub fn wield(&mut self, item: &str) {
        if !self.now.hotbar().contains(&item) {
            let entry = match self.cell_of(item) {
                Some(cell) => format!("bag:{cell}"),
                None => format!("item:{item}"),
            };
            let slot = match item {
                _ if item.ends_with("pickaxe") => 2,
                _ if WEAPONS.contains(&item) => 1,
                _ => 5,
            };
            self.act(&format!(
                "key Tab; wait {AIMING}; drag {entry} slot:{slot}; wait {AIMING}; key Tab"
            ));
        }
        let slot = self.now.hotbar().iter().position(|&on| on == item);
        self.act(&format!("key Digit{}", slot.unwrap() + 1));
        assert_eq!(self.now.hand().1, item);
    }

    pub fn cell_of(&self, item: &str) -> Option<usize> {
        let stack = self.now.bag().into_iter().find(|stack| stack.1 == item);
        stack.map(|stack| stack.0)
    }

    /// Walks, jumps what is in the way, and fights what attacks.
    #[track_caller]
    pub fn walk_to(&mut self, x: f64) {
        self.until(
            |player| (player.x() - x).abs() < 6.0,
            |player| {
                player.defend();
                player.step_towards(x);
            },
        );
    }

    pub fn step_towards(&mut self, x: f64) {
        let from = self.x();
        let key = if x < from { "KeyA" } else { "KeyD" };
        let ticks = ((x - from).abs() / 3.0).clamp(1.0, 20.0) as u32;
        // The key goes down again in the tick after it is let go, which hardly slows a walk.
        self.act(&format!("keydown {key}; wait {ticks}; keyup {key}"));
        if (self.x() - from).abs() < 0.5 {
            self.act(&format!(
                "keydown {key}; keydown KeyW; wait 18; keyup KeyW; keyup {key}"
            ));
        }
    }

    /// Where the nearest of `state`'s creatures or world items is, of those that have this name.
    pub fn nearest(&self, list: &str, name: &str) -> Option<Spot> {
        let found = self.now.list(list).iter();
        found
            .filter(|it| it["kind"] == name || it["item"] == name)
            .filter_map(|it| Some((it["x"].as_f64()?, it["y"].as_f64()?)))
            .min_by(|&a, &b| self.distance(a).total_cmp(&self.distance(b)))
    }

    pub fn distance(&self, (x, y): Spot) -> f64 {
        let (px, py) = self.now.player();
        (x - px).hypot(y - py)
    }

    /// Fights the creatures of a kind until none is within `range`.
    pub fn fight(&mut self, kind: &str, range: f64) {
        let foe = |player: &Self| {
            player
                .nearest("creatures", kind)
                .filter(|&foe| player.distance(foe) < range)
        };
        let weapon = WEAPONS.into_iter().find(|weapon| self.has(weapon) > 0);
        let (Some(_), Some(weapon)) = (foe(self), weapon) else {
            return;
        };
        let tool = self.now.hand().1.to_owned();
        self.note(&format!("fighting a {kind}"));
        self.wield(weapon);
        self.until(
            |player| foe(player).is_none(),
            |player| match foe(player) {
                Some(foe) if (foe.0 - player.x()).abs() > 18.0 => player.step_towards(foe.0),
                Some(foe) => _ = player.act(&format!("click {}; wait 4", player.at(foe))),
                None => {}
            },
        );
        self.wield(&tool);
    }

    pub fn defend(&mut self) {
        self.fight("slime", 40.0);
    }

    /// Walks over every such item that lies nearby.
    pub fn collect(&mut self, item: &str) {
        let lying = |player: &Self| {
            player
                .nearest("world_items", item)
                .filter(|&at| player.distance(at) < 120.0)
        };
        self.until(
            |player| lying(player).is_none(),
            |player| {
                player.defend();
                if let Some((x, _)) = lying(player) {
                    player.step_towards(x);
                }
            },
        );
    }
}
