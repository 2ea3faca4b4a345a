//! Turns the monkey's gestures, which are written for the tests' data, into steps for any campaign.

use std::path::PathBuf;

use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg64;

use crate::harness::{Game, Launch, State};

/// The chance that a step in a window is a click on any of its widgets.
const ANY_WIDGET_CHANCE: f64 = 0.15;
const LEVEL_CHANCE: f64 = 0.002;

pub struct Campaign {
    pub data: PathBuf,
    pub id: &'static str,
    pub with_mod: Option<&'static str>,
    /// Names of its nodes, with spaces between them.
    pub nodes: &'static str,
    pub items: Vec<String>,
}

pub struct Visitor<'a> {
    campaign: &'a Campaign,
    rng: Pcg64,
}

impl Campaign {
    pub fn launch(&self) -> Launch {
        let launch = Launch::on(&self.data).campaign(self.id);
        self.with_mod.into_iter().fold(launch, Launch::with_mod)
    }
}

impl<'a> Visitor<'a> {
    pub fn new(campaign: &'a Campaign, seed: u64) -> Self {
        Self {
            campaign,
            rng: Pcg64::seed_from_u64(!seed),
        }
    }

    /// A replay ends at a step that names what is not there. So commands are typed in the console,
    /// which only complains, and a widget that is missing gives way to one that is on the screen.
    pub fn adapt(&mut self, step: &str, state: &State, game: &mut Game) -> String {
        // Switching off the mod of the campaign that a save is tied to leaves no game to check.
        if state.texts().contains(&"MODS") {
            return "key Escape".into();
        }
        let (rng, mut words) = (&mut self.rng, Vec::from_iter(step.split(' ')));
        let typed = |line: String| match state["console"] == true {
            true => format!("type {line}; key Enter"),
            false => format!("key Backquote; type {line}; key Enter; key Backquote"),
        };
        // In the menu those keys would choose a line.
        let is_in_menu = matches!(state.window(), Some("title" | "settings" | "ending"));
        match words[0] {
            "goto" | "give" | "unlock" | "fill" | "spawn" | "restock" | "gold" if is_in_menu => {
                return "wait 1".into();
            }
            "goto" if words[1] != "Merchant" || !self.campaign.nodes.contains("Merchant") => {
                words[1] = self.campaign.nodes.split(' ').choose(rng).unwrap()
            }
            "give" if rng.gen_bool(0.5) => {
                words[1] = self.campaign.items.iter().choose(rng).unwrap()
            }
            "goto" | "give" | "unlock" | "fill" | "spawn" | "restock" | "gold" => {}
            _ if !is_in_menu && rng.gen_bool(LEVEL_CHANCE) => {
                return typed(format!("level {}", rng.gen_range(1..=10)));
            }
            _ => return self.aim_at_what_is_there(words, state, game),
        }
        typed(words.join(" "))
    }

    fn aim_at_what_is_there(&mut self, words: Vec<&str>, state: &State, game: &mut Game) -> String {
        let is_widget = |word: &&&str| {
            **word == "close"
                || word.contains(':') && !word.starts_with("world:") && !word.starts_with("screen:")
        };
        let clicks_any = state.window().is_some() && self.rng.gen_bool(ANY_WIDGET_CHANCE);
        if !clicks_any && !words.iter().any(|it| is_widget(&it)) {
            return words.join(" ");
        }
        let there = game.layout("").targets;
        let pixel = |name: &str| there.get(name).map(|it| it.middle());
        // The first half of a drag may move what its second half names, so widgets go by their pixels.
        let aimed = words.iter().map(|it| {
            if is_widget(&it) {
                pixel(it)
            } else {
                Some((*it).to_owned())
            }
        });
        let other = there
            .keys()
            .filter(|it| !["menu:quit", "menu:more"].contains(&it.as_str()));
        match aimed.collect::<Option<Vec<_>>>().filter(|_| !clicks_any) {
            Some(aimed) => aimed.join(" "),
            None => other
                .choose(&mut self.rng)
                .and_then(|it| pixel(it))
                .map_or("wait 1".into(), |it| format!("click {it}")),
        }
    }
}
