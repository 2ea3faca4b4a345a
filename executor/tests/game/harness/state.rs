//! What the `state` step prints. Index it by key for whatever has no helper here.

use std::ops::Index;

use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct State(Value);

impl Index<&str> for State {
    type Output = Value;

    #[track_caller]
    fn index(&self, key: &str) -> &Value {
        let Some(value) = self.0.get(key) else {
            panic!("the state has no {key:?}");
        };
        value
    }
}

impl State {
    #[track_caller]
    pub fn parse(line: &str) -> Self {
        Self(serde_json::from_str(line).unwrap_or_else(|why| panic!("{why}: {line}")))
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        let keys = self.0.as_object().into_iter().flatten();
        keys.map(|(key, _)| key.as_str())
    }

    #[track_caller]
    pub fn number(&self, key: &str) -> u64 {
        self[key].as_u64().unwrap()
    }

    /// A list that is `null` counts as empty.
    pub fn list(&self, key: &str) -> &[Value] {
        self[key].as_array().map_or(&[], Vec::as_slice)
    }

    pub fn gold(&self) -> u64 {
        self.number("gold")
    }

    pub fn window(&self) -> Option<&str> {
        self["window"].as_str()
    }

    /// Returns the selected slot's number, and what is in the hand.
    pub fn hand(&self) -> (u64, &str) {
        (self.number("selected"), self["equipped"].as_str().unwrap())
    }

    /// Returns each slot's item, or `-` for an empty one.
    pub fn hotbar(&self) -> Vec<&str> {
        let slots = self.list("hotbar").iter();
        Vec::from_iter(slots.map(|slot| slot["item"].as_str().unwrap_or("-")))
    }

    /// Returns the cell, item and count of each stack.
    pub fn bag(&self) -> Vec<(usize, &str, u64)> {
        self.stacks("bag")
    }

    pub fn stock(&self) -> Vec<(usize, &str, u64)> {
        self.stacks("stock")
    }

    pub fn chest(&self) -> Vec<(usize, &str, u64)> {
        self.stacks("chest")
    }

    fn stacks(&self, key: &str) -> Vec<(usize, &str, u64)> {
        let cells = self.list(key).iter().enumerate();
        cells
            .filter_map(|(cell, it)| Some((cell, it["item"].as_str()?, it["count"].as_u64()?)))
            .collect()
    }

    /// Counts an item in a list of stacks: `bag`, `stock` or `world_items`.
    pub fn count(&self, list: &str, item: &str) -> u64 {
        let stacks = self.stacks(list).into_iter();
        stacks.filter(|it| it.1 == item).map(|it| it.2).sum()
    }

    pub fn focus(&self) -> Option<(&str, u64)> {
        let focus = &self["focus"];
        Some((focus["grid"].as_str()?, focus["index"].as_u64()?))
    }

    /// Returns the player's centre.
    pub fn player(&self) -> (f64, f64) {
        let player = &self["player"];
        (player["x"].as_f64().unwrap(), player["y"].as_f64().unwrap())
    }

    pub fn grains(&self, material: &str) -> u64 {
        self["grains"][material].as_u64().unwrap_or(0)
    }

    pub fn structures(&self, item: &str) -> u64 {
        self["structures"][item].as_u64().unwrap_or(0)
    }

    pub fn texts(&self) -> Vec<&str> {
        Vec::from_iter(self.list("texts").iter().filter_map(Value::as_str))
    }

    /// Tells whether some visible text has these words in it.
    pub fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    /// Tells whether these whole texts come one straight after another.
    pub fn shows_in_order(&self, run: &[&str]) -> bool {
        self.texts().windows(run.len()).any(|texts| texts == run)
    }

    #[track_caller]
    pub fn assert_shows_in_order(&self, run: &[&str]) -> &Self {
        assert!(self.shows_in_order(run), "no {run:?} in {:?}", self.texts());
        self
    }

    /// Asserts that each of these keys, separated by spaces, has the same value in both states.
    #[track_caller]
    pub fn assert_same(&self, other: &Self, keys: &str) {
        for key in keys.split_whitespace() {
            assert_eq!(self[key], other[key], "{key}");
        }
    }

    #[track_caller]
    pub fn assert_shows(&self, words: &str) -> &Self {
        assert!(self.shows(words), "no {words:?} in {:?}", self.texts());
        self
    }

    #[track_caller]
    pub fn assert_hides(&self, words: &str) -> &Self {
        assert!(!self.shows(words), "{words:?} in {:?}", self.texts());
        self
    }
}
