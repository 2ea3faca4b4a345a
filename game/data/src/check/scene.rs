//! What a scene asks of the data, so that its faults are reported like any other.
//!
//! Reading a scene takes the engine. The caller does that, and hands over the ids that it found.

use std::sync::Arc;

use super::{Analysis, id_index::IdIndex};
use crate::{
    DEFAULT_LOADOUT, Id, ItemId, PoolId, Severity,
    problem::{Findings, did_you_mean, shorten},
    syntax::{Source, Span},
};

/// An id in a script's field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    pub(crate) node: String,
    pub(crate) noun: &'static str,
    pub(crate) id: String,
    /// The player can pick the item up there.
    pub(crate) gives: bool,
}

impl Mention {
    /// A node names a pool, a material, a creature or an item.
    pub fn new<I: Id>(node: &str, id: &I) -> Self {
        Self {
            node: node.to_owned(),
            noun: I::NOUN,
            id: id.as_ref().to_owned(),
            gives: false,
        }
    }

    /// A node is an item that lies in the world.
    pub fn world_item(node: &str, item: &ItemId) -> Self {
        Self {
            gives: true,
            ..Self::new(node, item)
        }
    }

    /// A node names a `hotbar*.ron` file, as [`Data::loadout`](crate::Data::loadout) takes it.
    pub fn loadout(node: &str, file: &str) -> Self {
        let name = file
            .rsplit(['/', '\\'])
            .next()
            .filter(|name| !name.is_empty());
        Self {
            node: node.to_owned(),
            noun: "loadout",
            id: name.unwrap_or(DEFAULT_LOADOUT).to_owned(),
            gives: false,
        }
    }
}

/// A scene file, as far as the checker cares.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    source: Arc<Source>,
    pub(crate) mentions: Vec<Mention>,
    faults: Vec<(Severity, String, String)>,
    nodes: Vec<String>,
}

impl Scene {
    /// `file` is its path within the data folder. `text` is only searched for a place to point
    /// at, and may be empty.
    pub fn new(file: &str, text: impl Into<String>) -> Self {
        Self {
            source: Arc::new(Source::new(file, text.into())),
            mentions: Vec::new(),
            faults: Vec::new(),
            nodes: Vec::new(),
        }
    }

    pub fn file(&self) -> &str {
        &self.source.name
    }

    pub fn mention(&mut self, mention: Mention) {
        self.mentions.push(mention);
    }

    /// Notes that the scene has a node of this name, at which a merchant could stand.
    pub fn node(&mut self, name: &str) {
        self.nodes.push(name.to_owned());
    }

    /// Adds a fault that the caller found, such as a second player. It points at the node, or with
    /// an empty name at the start of the file.
    pub fn fault(&mut self, severity: Severity, node: &str, message: impl Into<String>) {
        self.faults
            .push((severity, node.to_owned(), message.into()));
    }

    pub(super) fn source(&self) -> Arc<Source> {
        self.source.clone()
    }

    pub(super) fn check(&self, file: usize, names: &IdIndex, findings: &mut Findings) {
        for Mention { node, noun, id, .. } in &self.mentions {
            if names.find(noun, id).is_none() {
                let named = self.find(file, node, 0);
                let at = self
                    .find(file, id, named.map_or(0, |node| node.end))
                    .or(named);
                let message = match id.as_str() {
                    "" => format!("the node `{}` names no {noun}", shorten(node)),
                    _ => format!(
                        "the node `{}` names the {noun} `{}`, which does not exist",
                        shorten(node),
                        shorten(id)
                    ),
                };
                names.report_unknown(
                    noun,
                    id,
                    at.unwrap_or(Span::start_of(file)),
                    message,
                    findings,
                );
            }
        }
        for (severity, node, message) in &self.faults {
            findings.add(
                *severity,
                Some(self.find(file, node, 0).unwrap_or(Span::start_of(file))),
                message.clone(),
            );
        }
    }

    /// The first place from `from` where the word stands in quotes, or else the last before it.
    fn find(&self, file: usize, word: &str, from: usize) -> Option<Span> {
        let (text, quoted) = (&self.source.text, format!("\"{word}\""));
        let start = text[from..]
            .find(&quoted)
            .map(|at| from + at)
            .or_else(|| text[..from].rfind(&quoted))?;
        (!word.is_empty()).then_some(Span {
            file,
            start,
            end: start + quoted.len(),
        })
    }
}

/// A warning only: the level that a merchant is meant for may not be made yet.
pub(super) fn warn_of_missing_nodes(
    analysis: &Analysis,
    scenes: &[Scene],
    findings: &mut Findings,
) {
    let nodes = || scenes.iter().flat_map(|scene| &scene.nodes);
    for pool in &analysis.data.pools {
        let place = &pool.stands_at;
        if place.is_empty() || nodes().next().is_none() || nodes().any(|node| node == place) {
            continue;
        }
        let entry = (analysis.names.find(PoolId::NOUN, pool.id.as_str()))
            .and_then(|known| analysis.entries[known.entry].value.as_ref());
        findings
            .add(
                Severity::Warning,
                entry.map(|entry| entry.field("stands_at").at),
                format!("no level has a node `{}` to stand at", shorten(place)),
            )
            .help("name a node as the editor's World Viewer does")
            .suggest(did_you_mean(place, nodes().map(String::as_str)));
    }
}
