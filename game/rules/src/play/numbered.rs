//! Reads a map whose keys are numbers, in a part that is flattened into the saved game.
//!
//! JSON writes such keys as text, and `#[serde(flatten)]` does not turn them back into numbers.

use std::collections::BTreeMap;

use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error};

#[derive(PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(untagged)]
enum Key<K> {
    Number(K),
    Text(String),
}

pub(super) fn map<'de, D, K, V>(deserializer: D) -> Result<BTreeMap<K, V>, D::Error>
where
    D: Deserializer<'de>,
    K: DeserializeOwned + Ord,
    V: Deserialize<'de>,
{
    let entry = |(key, value)| match key {
        Key::Number(key) => Ok((key, value)),
        Key::Text(key) => Ok((serde_json::from_str(&key).map_err(Error::custom)?, value)),
    };
    let map = BTreeMap::<Key<K>, V>::deserialize(deserializer)?;
    map.into_iter().map(entry).collect()
}
