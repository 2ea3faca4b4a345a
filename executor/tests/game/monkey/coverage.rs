//! Counts the situations that the monkey gets into, since a run that meets few proves little.

use std::{collections::BTreeMap, fmt};

use super::intent::points_at_a_bin;
use crate::harness::State;

/// Even the suite's short run must meet each of these.
const REQUIRED: &str = "inventory, merchant, machine, chest, guide, settings, a held slot, a held stack, a full bag, \
                    worn gear, placement, building, carried grains, buying, selling, dropping, \
                    broken data, copying, pasting, a drill at work, a sale by a bin, a press on a bin with goods in hand, \
                    a piece set into a belt, title, the list of saves, switching a mod, a pad unplugged in a hold";

#[derive(Default)]
pub struct Coverage(BTreeMap<String, u64>);

impl Coverage {
    pub fn note(&mut self, situation: &str) {
        *self.0.entry(situation.to_owned()).or_default() += 1;
    }

    pub fn record(&mut self, before: &State, step: &str, now: &State) {
        self.note(now.window().unwrap_or("play"));
        let texts = now.texts();
        let page = |title| texts.contains(&title);
        let changed = |key| before[key] != now[key];
        let grew = |key| now.list(key).len() > before.list(key).len();
        let traded = before["stock"].is_array() && now["stock"].is_array() && changed("stock");
        let mut worn = now["worn"].as_object().into_iter().flatten();
        let situations = [
            ("a held slot", !now["held"].is_null()),
            (
                "a held stack",
                now["held"].is_null() && !now["holding"].is_null(),
            ),
            (
                "a belt at an open chest",
                before["chest"].is_array()
                    && now["chest"].is_array()
                    && changed("chest")
                    && !changed("bag")
                    && changed("world_items"),
            ),
            (
                "a gesture in a chest",
                before["chest"].is_array() && changed("chest") && changed("bag"),
            ),
            (
                "a pad unplugged in a hold",
                step == "unplug" && before["device"] == "pad" && !before["holding"].is_null(),
            ),
            ("a question", now.shows("Keep it")),
            ("a full bag", now.bag().len() == 25),
            ("a full stock", now.stock().len() >= 25),
            (
                "a locked stack",
                now.list("bag").iter().any(|it| it["locked"] == true),
            ),
            ("a placeholder", now.shows("no longer has this")),
            ("another hotbar length", now.hotbar().len() != 5),
            ("worn gear", worn.any(|(_, piece)| !piece.is_null())),
            ("placement", now["placing"] == true),
            ("building", changed("structures")),
            ("copying", now.shows("Copied:")),
            (
                "pasting",
                before.shows("mirror") && changed("structures") && step.starts_with("click"),
            ),
            (
                "a piece set into a belt",
                now.structures("belt") < before.structures("belt") && changed("bag"),
            ),
            (
                "a drill at work",
                now.list("production")
                    .iter()
                    .any(|it| it["grains"] == true && it["made"] != 0),
            ),
            (
                "a sale by a bin",
                now.structures("bin") > 0 && step.starts_with("wait") && now.gold() > before.gold(),
            ),
            (
                "a press on a bin with goods in hand",
                points_at_a_bin(now)
                    && step.starts_with("click")
                    && now.count("bag", now.hand().1) > 0,
            ),
            ("a full bag's overflow", now.shows("Safe at your feet")),
            ("carried grains", now["carried"] != 0),
            ("buying", traded && now.gold() < before.gold()),
            ("selling", traded && now.gold() > before.gold()),
            ("dropping", grew("world_items")),
            (
                "being hurt",
                changed("player")
                    && now["player"]["health"].as_u64() < before["player"]["health"].as_u64(),
            ),
            (
                "a level done",
                now["goal"]["level"].as_u64() > before["goal"]["level"].as_u64(),
            ),
            ("a new game", now.number("tick") < before.number("tick")),
            ("the console", now["console"] == true),
            ("the settings page", page("SETTINGS")),
            ("the list of saves", page("LOAD")),
            ("switching a mod", changed("mods")),
            ("the controls page", page("CONTROLS")),
            ("broken data", !now.list("data_errors").is_empty()),
        ];
        for (situation, _) in situations.into_iter().filter(|situation| situation.1) {
            self.note(situation);
        }
    }

    #[track_caller]
    pub fn assert_required_were_met(&self) {
        let missed: Vec<_> = (REQUIRED.split(", "))
            .filter(|situation| !self.0.contains_key(*situation))
            .collect();
        assert!(missed.is_empty(), "the monkey never met {missed:?}");
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut counts = self.0.iter();
        counts.try_for_each(|(situation, count)| writeln!(f, "{count:>9}  {situation}"))
    }
}
