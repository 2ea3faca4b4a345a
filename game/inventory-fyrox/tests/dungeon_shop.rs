//! Plays the example in a window of its own display, with real keys and a real pointer.

#![cfg(target_os = "linux")]
#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "real files"
)]

#[allow(dead_code, reason = "its `main` is not called")]
#[path = "../examples/dungeon_shop/main.rs"]
mod example;
#[allow(dead_code, reason = "the game's tests use the rest")]
#[path = "../../../executor/tests/game/harness/screen.rs"]
mod screen;

use std::{fs, path::Path, process::Command};

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    event_loop::EventLoop,
    platform::x11::EventLoopBuilderExtX11,
    plugin::{Plugin, PluginContext, error::GameResult},
};
use overburden_inventory_fyrox::{Carrier, inventory::Stack, widgets::Find};
use screen::{Program, Screen, eventually};
use serde_json::{Value, json};

/// The test runs its own program again with this set, and that one is the game.
const IS_THE_GAME: &str = "DUNGEON_SHOP_UNDER_TEST";

/// Writes what a player would see into `seen.json`, each tick.
#[derive(Clone, Debug, Visit, Reflect)]
struct Watcher;

impl Plugin for Watcher {
    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        let mut nodes = context.scenes.iter().flat_map(|it| it.graph.linear_iter());
        let carrier = nodes
            .find_map(|node| Some((node.global_position(), node.try_get_script::<Carrier>()?)));
        let Some((at, carrier, (inventory, items))) =
            carrier.and_then(|(at, it)| Some((at, it, it.inventory()?)))
        else {
            return Ok(());
        };
        let ui = context.user_interfaces.first();
        let places = ui
            .targets()
            .into_iter()
            .map(|it| (format!("{:?}", it.target), json!(it.area.center())));
        let named = |stack: &Stack| format!("{} {}", stack.count, stack.item);
        let seen = json!({
            "at": [at.x, at.y],
            "window": carrier.window().is_some(),
            "gold": inventory.gold(),
            "luck": inventory.stats(items).get("luck"),
            "bar": Vec::from_iter(inventory.slots(items).map(|slot| slot.map(|it| it.item.to_string()))),
            "bag": Vec::from_iter(inventory.bag().iter().flatten().map(named)),
            "places": serde_json::Map::from_iter(places),
            "texts": Vec::from_iter(ui.texts().into_iter().map(|it| it.words)),
        });
        fs::write("next.json", seen.to_string())
            .and_then(|()| fs::rename("next.json", "seen.json"))
            .unwrap();
        Ok(())
    }
}

struct Player {
    _game: Program,
    screen: Screen,
    folder: tempfile::TempDir,
}

impl Player {
    fn start() -> Self {
        let (folder, screen) = (tempfile::tempdir().unwrap(), Screen::new(1280, 720));
        let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/dungeon_shop/data");
        assert!(
            Command::new("cp")
                .arg("-r")
                .arg(data)
                .arg(folder.path())
                .status()
                .unwrap()
                .success()
        );
        let mut command = Command::new(std::env::current_exe().unwrap());
        command
            .arg("--nocapture")
            .env(IS_THE_GAME, "1")
            .current_dir(&folder);
        Self {
            _game: screen.open(&mut command, "Dungeon Shop"),
            screen,
            folder,
        }
    }

    #[track_caller]
    fn sees(&self, what: &str, test: impl Fn(&Value) -> bool) -> Value {
        let read =
            || serde_json::from_slice(&fs::read(self.folder.path().join("seen.json")).ok()?).ok();
        eventually(what, || read().filter(&test))
    }

    #[track_caller]
    fn has(&self, key: &str, value: Value) {
        self.sees(&format!("{key} is {value}"), |it| it[key] == value);
    }

    #[track_caller]
    fn reads(&self, words: &str) {
        self.sees(words, |it| it["texts"].to_string().contains(words));
    }

    /// Walks until a wall is in the way, which is `end` along an axis.
    fn walks(&self, key: &str, axis: usize, end: f64) {
        self.screen.xdotool(&format!("keydown {key}"));
        self.sees("he is at the wall", |it| it["at"][axis] == end);
        self.screen.xdotool(&format!("keyup {key}"));
    }

    /// The words for xdotool that move the pointer onto a target.
    #[track_caller]
    fn onto(&self, target: &str) -> String {
        let seen = self.sees(target, |it| it["places"][target].is_array());
        let [x, y] = [0, 1].map(|axis| seen["places"][target][axis].as_f64().unwrap().round());
        format!("mousemove {x} {y}")
    }

    fn drags(&self, from: &str, to: &str) {
        self.screen.xdotool(&format!(
            "{} mousedown 1 {} mouseup 1",
            self.onto(from),
            self.onto(to)
        ));
    }

    fn right_clicks(&self, target: &str) {
        self.screen
            .xdotool(&format!("{} click 3", self.onto(target)));
    }

    fn opens(&self, key: &str, title: &str) {
        self.screen.xdotool(&format!("key {key}"));
        self.reads(title);
    }

    fn closes(&self) {
        self.screen.xdotool("key Escape");
        self.has("window", json!(false));
    }

    fn edits(&self, file: &str, old: &str, new: &str) {
        let path = self.folder.path().join("data").join(file);
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains(old));
        fs::write(path, text.replace(old, new)).unwrap();
    }
}

#[test]
fn a_player_picks_up_arranges_wears_buys_and_sells() {
    if std::env::var_os(IS_THE_GAME).is_some() {
        let mut game = example::game(EventLoop::builder().with_any_thread(true).build().unwrap());
        game.add_plugin(Watcher);
        return game.run();
    }
    let player = Player::start();
    player.has("bar", json!(["knife", null, null, null]));
    player.walks("d", 0, -6.0);
    player.has("bag", json!(["1 knife", "3 ruby", "1 ring"]));

    player.opens("i", "INVENTORY");
    player.drags("Bag(1)", "Slot(2)");
    player.has("bar", json!(["knife", null, "ruby", null]));
    player.drags("Slot(0)", "Slot(2)");
    player.has("bar", json!(["ruby", null, "knife", null]));
    player.drags("Bag(2)", r#"Worn("other_finger")"#);
    player.has("luck", json!(2));
    player.closes();

    // The smith pays half of a ruby's 24, and his bread always comes first.
    player.walks("w", 1, 3.0);
    player.opens("space", "STOCK");
    player.right_clicks("Bag(1)");
    player.has("gold", json!(62));
    player.right_clicks("Stock(0)");
    player.has("gold", json!(56));
    player.has("bag", json!(["1 knife", "2 ruby", "1 bread"]));
    player.closes();

    // The witch pays nine tenths, of a price that changes while the game runs.
    player.edits("items.ron", "price: 24", "price: 100");
    player.edits("items.ron", "(luck: 2)", "(luck: 3)");
    player.has("luck", json!(3));
    player.walks("a", 0, 6.0);
    player.opens("space", "WITCH");
    player.right_clicks("Bag(1)");
    player.has("gold", json!(146));
}
