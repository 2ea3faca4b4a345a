//! Chooses the monkey's next step from what is on the screen.

use std::collections::VecDeque;

use rand::{
    Rng, SeedableRng,
    seq::{IteratorRandom, SliceRandom},
};
use rand_pcg::Pcg64;

use super::gestures::{self, BACK_TO_PLAY, Gestures};
use crate::harness::State;

/// These are the chances of a single step in the middle of a gesture, and between two gestures.
const INTERRUPT_CHANCE: f64 = 0.06;
const SINGLE_STEP_CHANCE: f64 = 0.35;

pub struct RandomInput {
    rng: Pcg64,
    changes_unsaved: bool,
    /// These steps of the current gesture are still to come.
    steps: VecDeque<&'static str>,
    down: Vec<String>,
    pressed: String,
    /// The item that was last given.
    given: String,
}

impl RandomInput {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Pcg64::seed_from_u64(seed),
            changes_unsaved: true,
            steps: VecDeque::new(),
            down: Vec::new(),
            pressed: "left".to_owned(),
            given: String::new(),
        }
    }

    /// Makes only replay steps, and changes only what a save holds.
    pub fn saveable(seed: u64) -> Self {
        Self {
            changes_unsaved: false,
            ..Self::new(seed)
        }
    }

    pub fn next(&mut self, state: &State) -> String {
        loop {
            let pattern = self.pattern(state);
            if !self.changes_unsaved
                && (pattern == BACK_TO_PLAY || state.window() == Some("settings"))
            {
                return "key Escape".to_owned();
            }
            let step = self.fill(pattern, state);
            if let Some(step) = step.filter(|step| is_possible(step, state)) {
                match step.split_once(' ') {
                    Some(("keydown", key)) => self.down.push(key.to_owned()),
                    Some(("keyup", key)) => self.down.retain(|down| down != key),
                    Some(("give", gift)) => {
                        self.given = gift.split(' ').next().unwrap_or_default().to_owned()
                    }
                    Some(("press", button)) => self.pressed = button.to_owned(),
                    _ => {}
                }
                return step;
            }
        }
    }

    fn pattern(&mut self, state: &State) -> &'static str {
        let idle = self.steps.is_empty();
        if self.rng.gen_bool(if idle {
            SINGLE_STEP_CHANCE
        } else {
            INTERRUPT_CHANCE
        }) {
            return self.choose(&[gestures::SINGLE_STEPS]);
        }
        if idle {
            let here = match state.window() {
                _ if state["console"] == true => &[(10, BACK_TO_PLAY)],
                None => gestures::PLAY,
                Some("inventory") => gestures::INVENTORY,
                Some("merchant") => gestures::MERCHANT,
                Some("machine") => gestures::MACHINE,
                Some("chest") => gestures::CHEST,
                Some("guide") => gestures::GUIDE,
                Some("sieve" | "waystone" | "production" | "actions") => gestures::LIST,
                Some("title") => gestures::TITLE,
                Some(_) => gestures::MENU,
            };
            let has_grids = matches!(state.window(), Some("inventory" | "chest" | "machine"));
            let grids = if has_grids && state["console"] == false {
                gestures::GRIDS
            } else {
                &[]
            };
            let unsaved = if self.changes_unsaved {
                gestures::UNSAVED
            } else {
                &[]
            };
            let has_factory =
                self.changes_unsaved && state.window().is_none() && state["console"] == false;
            let factory = if has_factory { gestures::FACTORY } else { &[] };
            let gesture = self.choose(&[here, grids, factory, gestures::ANYWHERE, unsaved]);
            self.steps = gesture.split("; ").collect();
        }
        self.steps.pop_front().unwrap()
    }

    fn choose(&mut self, tables: &[Gestures]) -> &'static str {
        let all = tables.concat();
        all.choose_weighted(&mut self.rng, |it| it.0).unwrap().1
    }

    /// Fills in the blanks. Returns `None` if one has nothing to stand for.
    fn fill(&mut self, pattern: &str, state: &State) -> Option<String> {
        let Some((head, rest)) = pattern.split_once('{') else {
            return Some(pattern.to_owned());
        };
        let (blank, tail) = rest.split_once('}').unwrap();
        let word = self.word(blank, state)?;
        Some(format!("{head}{word}{}", self.fill(tail, state)?))
    }

    fn word(&mut self, blank: &str, state: &State) -> Option<String> {
        let rng = &mut self.rng;
        let mut within = |from: i32, to: i32| rng.gen_range(from..=to);
        Some(match blank {
            "slot" => format!("slot:{}", within(1, state.hotbar().len() as i32)),
            "cell" => format!("bag:{}", within(0, 24)),
            "near" => format!("world:{},{}", within(-40, 40), within(-24, 24)),
            "far" => format!("world:{},{}", within(-130, 130), within(-90, 90)),
            "screen" => format!("screen:{},{}", within(-20, 1300), within(-20, 740)),
            "size" if within(0, 2) == 0 => format!("{} {}", within(1, 300), within(1, 300)),
            "size" => format!("{} {}", within(640, 3840), within(480, 2160)),
            "rectangle" => {
                let (x, y) = (within(-40, 20), within(-40, 20));
                format!("{x} {y} {} {}", within(0, 30), within(0, 30))
            }
            "stack" => format!("bag:{}", state.bag().choose(rng)?.0),
            "any_stack" if within(0, 1) == 0 && state.window() == Some("chest") => {
                format!("chest:{}", state.chest().choose(rng)?.0)
            }
            "any_stack" | "any_cell"
                if within(0, 2) == 0 && state.window() != Some("inventory") =>
            {
                format!("chest:{}", within(0, 4))
            }
            "any_stack" => return self.word("stack", state),
            "any_cell" => return self.word("cell", state),
            "boxes" => {
                let is_building =
                    |stack: &&(_, &str, _)| ["chest", "crate", "torch"].contains(&stack.1);
                format!(
                    "bag:{}",
                    state.bag().iter().filter(is_building).choose(rng)?.0
                )
            }
            "given" => format!(
                "bag:{}",
                state.bag().iter().find(|it| it.1 == self.given)?.0
            ),
            "line" => format!("world:{},{}", within(20, 76), within(-6, 6)),
            "ware" => format!("stock:{}", state.stock().choose(rng)?.0),
            "down" => self.down.choose(rng)?.clone(),
            "pressed" => self.pressed.clone(),
            _ => {
                let (_, words) = gestures::WORDS.iter().find(|it| it.0 == blank).unwrap();
                let words: Vec<_> = words.split_whitespace().collect();
                let word = words.choose(rng)?.to_string();
                let invented = super::designer::is_invented(word.trim_start_matches("item:"))
                    || matches!(blank, "box" | "light");
                return (self.changes_unsaved || !invented).then_some(word);
            }
        })
    }
}

/// Tells whether the step's widget is on the screen. If it were not, the replay would end.
fn is_possible(step: &str, state: &State) -> bool {
    let window = state.window().unwrap_or_default();
    let shows = |text| state.texts().contains(&text);
    let target = step.split(' ').nth(1).unwrap_or_default();
    match target.split_once(':').unwrap_or((target, "")) {
        ("close", _) => !window.is_empty() && (window != "title" || !shows("Quit")),
        ("bag", _) => matches!(window, "inventory" | "merchant" | "chest" | "machine"),
        ("chest", _) => matches!(window, "chest" | "machine"),
        ("button", "lock") => matches!(window, "inventory" | "merchant" | "chest"),
        ("button", "sort") => matches!(window, "inventory" | "chest"),
        ("button", "take_all" | "store_all" | "stack" | "pick_up") => window == "chest",
        ("button", "back") => window == "guide",
        ("item" | "worn", _) | ("button", "drop") => window == "inventory",
        ("stock", _) | ("button", "trade" | "trade_ten" | "trade_all") => window == "merchant",
        ("recipe" | "button", _) => window == "machine",
        ("more" | "less", _) | ("menu", "controls") => shows("SETTINGS"),
        ("bind", _) | ("menu", "defaults") => shows("CONTROLS"),
        ("menu", "back" | "start_over") => shows("NEW GAME"),
        ("menu", "mods") => shows("Mods"),
        ("menu", "load") => shows("Load"),
        ("menu", "campaigns") => window == "title" && shows("Quit"),
        ("menu", "settings") => shows("Settings"),
        ("slot", _) => window != "title",
        ("mod", _) => shows("MODS"),
        ("game", _) => window == "title" && shows("NEW GAME"),
        ("menu", _) => shows("PAUSED"),
        _ => true,
    }
}
