//! The second invariant: nothing leaves the player's hands without a gesture that means it.
//!
//! The ledger counts a sale as fair whether or not it was meant. This judges by the input alone what
//! the player can have meant, and holds every loss of an item or of gold against that.

use std::collections::{BTreeMap, BTreeSet};

use super::designer::Design;
use crate::harness::State;

/// A press that is shorter than this many ticks is a click.
const CLICK: u64 = 15;
/// What the last level's bucket wants, and so takes at a click.
const WANTED: &str = "copper_ingot";

#[derive(Default)]
pub struct Intent {
    keys_down: BTreeSet<String>,
    /// The tick at which the left button went down, while it is down.
    pressed_at: Option<u64>,
    /// A binding may have been changed, so that any key or button can mean anything.
    is_rebound: bool,
}

/// What the player did in one step.
struct Act<'a> {
    before: &'a State,
    after: &'a State,
    keys: BTreeSet<String>,
    /// A mouse button went down or came up.
    has_clicked: bool,
    /// The whole of a press of the left button was in this step, and in one place.
    is_one_click: bool,
    /// For how many ticks the left button had been down by the end of the step, if it was down in it.
    pressed_for: Option<u64>,
    is_rebound: bool,
}

pub fn points_at_a_bin(state: &State) -> bool {
    state["under_cursor"] == "bin"
}

/// The step with the keys or the mouse that means what a gamepad's does.
fn as_on_a_keyboard<'a>(step: &'a str, before: &State) -> &'a str {
    match (step, before.window()) {
        // The list of actions has drinking in it, and no trade is made there.
        ("pad South" | "pad RightTrigger2" | "paddown RightTrigger2", Some("actions")) => {
            "key KeyH"
        }
        ("pad South" | "pad West", Some(_)) => "key Enter",
        ("pad Select", Some(_)) | ("pad DPadDown", None) => "key KeyH",
        ("pad RightTrigger2", _) => "click here",
        ("pad LeftTrigger2", _) => "click here right",
        ("paddown RightTrigger2", _) => "press left",
        ("paddown LeftTrigger2", _) => "press right",
        _ => step,
    }
}

/// What is in the bag or worn, and the buildings that stand in the world.
fn owned(state: &State, design: &Design) -> BTreeMap<String, u64> {
    let worn = state["worn"].as_object().into_iter().flatten();
    let worn = worn.filter_map(|(_, piece)| Some((piece["item"].as_str()?, 1)));
    // An item that the data has lost may have been a building.
    let is_bought = |id: &str| design.items.get(id).is_none_or(|item| item.price > 0);
    let placed = state["structures"].as_object().into_iter().flatten();
    let placed = placed
        .filter(|(id, _)| is_bought(id))
        .map(|(id, _)| (id.as_str(), state.structures(id)));
    let mut all = BTreeMap::new();
    for (id, count) in (state.bag().into_iter().map(|it| (it.1, it.2)))
        .chain(worn)
        .chain(placed)
    {
        *all.entry(id.to_owned()).or_default() += count;
    }
    all
}

impl Intent {
    pub fn check(
        &mut self,
        before: &State,
        step: &str,
        after: &State,
        design: &Design,
    ) -> Result<(), String> {
        let act = self.follow(before, step, after);
        let is_loaded = before.texts().contains(&"LOAD") && !after.texts().contains(&"LOAD");
        if is_loaded
            || after.number("tick") < before.number("tick")
            || before.window() == Some("title") && step.starts_with("click game:")
            || before["console"] == true
            || step.starts_with("gold ")
        {
            return Ok(());
        }
        if after.gold() < before.gold() && !act.trades() {
            return Err(format!("{}g went unasked", before.gold() - after.gold()));
        }
        let now = owned(after, design);
        for (id, had) in owned(before, design) {
            let lost = had.saturating_sub(now.get(&id).copied().unwrap_or(0));
            let usage = design.items.get(&id).map_or("", |item| &item.usage);
            // Taking down a structure that the data has lost gives nothing back if it was a free one.
            let is_free = !design.items.contains_key(&id)
                && after.count("bag", &id) == before.count("bag", &id);
            if lost > 0 && !is_free && !act.parts_with(&id, usage, lost) {
                return Err(format!("{lost} {id} went unasked"));
            }
        }
        Ok(())
    }

    fn follow<'a>(&mut self, before: &'a State, step: &str, after: &'a State) -> Act<'a> {
        let words = Vec::from_iter(as_on_a_keyboard(step, before).split(' '));
        let is_left = !matches!(words.last(), Some(&("right" | "middle")));
        let (mut keys, mut pressed_at) = (self.keys_down.clone(), self.pressed_at);
        let is_one_click = words[0] == "click" && pressed_at.is_none();
        match words[..] {
            ["key" | "keyup", key] => {
                keys.insert(key.to_owned());
                self.keys_down.remove(key);
            }
            ["keydown", key] => {
                keys.insert(key.to_owned());
                self.keys_down.insert(key.to_owned());
            }
            [verb @ ("press" | "release" | "click" | "drag"), ..] if is_left => {
                pressed_at = pressed_at.or((verb != "release").then(|| before.number("tick")));
                self.pressed_at = pressed_at.filter(|_| verb == "press");
            }
            _ => {}
        }
        self.is_rebound =
            self.is_rebound && step != "click menu:defaults" || step.starts_with("click bind:");
        Act {
            before,
            after,
            keys,
            is_one_click,
            has_clicked: matches!(words[0], "press" | "release" | "click" | "drag"),
            pressed_for: pressed_at.map(|tick| after.number("tick").saturating_sub(tick)),
            is_rebound: self.is_rebound,
        }
    }
}

impl Act<'_> {
    fn has_key(&self, keys: &[&str]) -> bool {
        self.is_rebound || keys.iter().any(|&key| self.keys.contains(key))
    }

    fn trades(&self) -> bool {
        self.before.window() == Some("merchant")
            && (self.has_clicked || self.has_key(&["Enter", "KeyH"]))
    }

    /// Whether it was a gesture that gives up so many of an item.
    fn parts_with(&self, id: &str, usage: &str, lost: u64) -> bool {
        let (before, after) = (self.before, self.after);
        let has_gained = |list| after.count(list, id) >= before.count(list, id) + lost;
        let confirms = self.has_clicked || self.has_key(&["Enter"]);

        // A sale can be bought back.
        let sells = self.trades() && has_gained("stock");
        let is_at_container = matches!(before.window(), Some("chest" | "machine"));
        let stores =
            is_at_container && (confirms || self.has_key(&["KeyP"])) || self.has_key(&["KeyV"]);
        let has_bag = is_at_container || before.window() == Some("inventory");
        let drops = has_bag && (self.has_clicked || self.has_key(&["Delete", "Backspace"]))
            || before["holding"] == id && confirms;
        let drinks = usage == "Heal" && lost == 1 && self.has_key(&["KeyH"]);
        // A building that the bag has no room for is laid down, where it is still the player's.
        let is_laid_down = usage == "Place" && has_gained("world_items");
        sells || stores || drops || drinks || is_laid_down || self.uses(id, usage)
    }

    /// Whether the button was pressed in the world in a way that spends this item.
    fn uses(&self, id: &str, usage: &str) -> bool {
        let Some(ticks) = self.pressed_for.or(self.is_rebound.then_some(CLICK)) else {
            return false;
        };
        let is_in_hand = [self.before, self.after]
            .iter()
            .any(|it| it["equipped"] == id);
        // A press that began in an earlier step, or while the view moved, may have begun elsewhere.
        let stood_still = ["x", "y"]
            .iter()
            .all(|it| self.before["player"][it] == self.after["player"][it]);
        let is_on_bin = points_at_a_bin(self.after) && self.is_one_click && stood_still;
        match usage {
            "Heal" | "Blast" => is_in_hand,
            "Pour" => is_in_hand && (ticks >= CLICK || !is_on_bin),
            "" if id == WANTED && !is_on_bin => true,
            "" => is_in_hand && ticks >= CLICK,
            _ => false,
        }
    }
}
