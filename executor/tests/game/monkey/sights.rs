//! Counts the states that the monkey gets into, since one that stays on the surface proves little.

use std::{collections::BTreeMap, fmt};

use crate::harness::State;

/// Even the suite's short run must meet each of these.
const DEEP: &str = "inventory, merchant, machine, settings, a held slot, a held stack, a full bag, \
                    worn gear, placement, building, carried grains, buying, selling, dropping, \
                    broken data";

#[derive(Default)]
pub struct Sights(BTreeMap<String, u64>);

impl Sights {
    pub fn note(&mut self, sight: &str) {
        *self.0.entry(sight.to_owned()).or_default() += 1;
    }

    pub fn look(&mut self, before: &State, now: &State) {
        self.note(now.window().unwrap_or("play"));
        let texts = now.texts();
        let page = |title| texts.contains(&title);
        let changed = |key| before[key] != now[key];
        let grew = |key| now.list(key).len() > before.list(key).len();
        let traded = before["stock"].is_array() && now["stock"].is_array() && changed("stock");
        let mut worn = now["worn"].as_object().into_iter().flatten();
        let sights = [
            ("a held slot", !now["held"].is_null()),
            (
                "a held stack",
                now["held"].is_null() && !now["holding"].is_null(),
            ),
            ("a full bag", now.bag().len() == 25),
            ("a full stock", now.stock().len() == 25),
            (
                "a locked stack",
                now.list("bag").iter().any(|it| it["locked"] == true),
            ),
            ("a placeholder", now.shows("no longer has this")),
            ("another hotbar length", now.hotbar().len() != 5),
            ("worn gear", worn.any(|(_, piece)| !piece.is_null())),
            ("placement", now["placing"] == true),
            ("building", changed("structures")),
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
            ("the controls page", page("CONTROLS")),
            ("broken data", !now.list("data_errors").is_empty()),
        ];
        for (sight, _) in sights.into_iter().filter(|sight| sight.1) {
            self.note(sight);
        }
    }

    #[track_caller]
    pub fn assert_deep(&self) {
        let missed: Vec<_> = (DEEP.split(", "))
            .filter(|sight| !self.0.contains_key(*sight))
            .collect();
        assert!(missed.is_empty(), "the monkey never met {missed:?}");
    }
}

impl fmt::Display for Sights {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut counts = self.0.iter();
        counts.try_for_each(|(sight, count)| writeln!(f, "{count:>9}  {sight}"))
    }
}
