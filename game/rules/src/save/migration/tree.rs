//! A save's body as plain values, and the edits that a step makes to it.
//!
//! A path is keys with dots between them, such as `game.hand.cursor`, and the empty path is the tree
//! itself. An edit of something that is not there does nothing, so a damaged save passes through
//! every step, and is refused when it is decoded.

use rmpv::Value;
use serde::{Serialize, de::DeserializeOwned};

use crate::save::{Damage, Fault, envelope::DEEPEST};

pub(super) struct Tree(Value);

fn damaged(error: impl ToString) -> Fault {
    Fault::Damaged(Damage::Body(error.to_string()))
}

fn keys(path: &str) -> Vec<&str> {
    path.split_terminator('.').collect()
}

/// Calls `edit` with every value that some keys lead to.
fn visit(value: &mut Value, keys: &[&str], edit: &mut dyn FnMut(&mut Value)) {
    match (keys, value) {
        ([], value) => edit(value),
        ([key, rest @ ..], Value::Map(entries)) => {
            let named = entries
                .iter_mut()
                .filter(|(name, _)| *key == "*" || name.as_str() == Some(key));
            named.for_each(|(_, inner)| visit(inner, rest, edit));
        }
        ([key, rest @ ..], Value::Array(items)) => {
            let named = (0..)
                .zip(items)
                .filter(|(at, _)| *key == "*" || key.parse() == Ok(*at));
            named.for_each(|(_, inner)| visit(inner, rest, edit));
        }
        _ => {}
    }
}

/// Puts `new` where some keys lead, and makes the maps on the way that are missing.
fn insert(value: &mut Value, keys: &[&str], new: Value) {
    match (keys, value) {
        ([], value) => *value = new,
        ([key, rest @ ..], Value::Map(entries)) => {
            let found = entries
                .iter()
                .position(|(name, _)| name.as_str() == Some(key));
            let at = found.unwrap_or(entries.len());
            entries.extend(
                found
                    .is_none()
                    .then(|| ((*key).into(), Value::Map(Vec::new()))),
            );
            insert(&mut entries[at].1, rest, new);
        }
        _ => {}
    }
}

impl Tree {
    pub fn read(mut body: &[u8]) -> Result<Self, Fault> {
        // This decoder counts two levels for each map or list.
        let value = rmpv::decode::read_value_with_max_depth(&mut body, 2 * DEEPEST);
        value.map(Self).map_err(damaged)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, Fault> {
        rmp_serde::to_vec(&self.0).map_err(damaged)
    }

    /// Edits each value at a path. A key may be a position in a list, or `*` for every entry.
    pub fn each(&mut self, path: &str, mut edit: impl FnMut(&mut Self)) {
        visit(&mut self.0, &keys(path), &mut |value| {
            let mut part = Self(std::mem::replace(value, Value::Nil));
            edit(&mut part);
            *value = part.0;
        });
    }

    /// The value at a path, if it is there and is a `T`.
    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Option<T> {
        let found = keys(path)
            .into_iter()
            .fold(&self.0, |value, key| &value[key]);
        rmpv::ext::from_value(found.clone()).ok()
    }

    pub fn set(&mut self, path: &str, value: impl Serialize) {
        if let Ok(value) = rmpv::ext::to_value(value) {
            insert(&mut self.0, &keys(path), value);
        }
    }

    /// Gives each map at a path those of the `fields` that it lacks.
    pub fn fill_in(&mut self, path: &str, fields: serde_json::Value) {
        self.each(path, |map| {
            for (key, value) in fields.as_object().into_iter().flatten() {
                if map.0[key.as_str()].is_nil() {
                    map.set(key, value);
                }
            }
        });
    }

    /// Moves a value to another path.
    pub fn rename(&mut self, from: &str, to: &str) {
        let (map, key) = from.rsplit_once('.').unwrap_or(("", from));
        let mut taken = None;
        visit(&mut self.0, &keys(map), &mut |map| {
            if let Value::Map(entries) = map {
                taken = entries
                    .extract_if(.., |(name, _)| name.as_str() == Some(key))
                    .last();
            }
        });
        if let Some((_, value)) = taken {
            insert(&mut self.0, &keys(to), value);
        }
    }

    /// Moves some of its own fields, named with spaces between them, into the map at a path.
    pub fn group(&mut self, path: &str, fields: &str) {
        for field in fields.split(' ') {
            self.rename(field, &format!("{path}.{field}"));
        }
    }
}
