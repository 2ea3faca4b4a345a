//! What the game remembers of its scene: which node placed which actor, and where each name is.

use std::collections::BTreeMap;

use overburden_sand::Point;
use serde::{Deserialize, Serialize};

use super::{ActorId, IdKind, Refusal};
use crate::scene::SceneNode;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<KnownNode>", into = "Vec<KnownNode>")]
pub(super) struct Nodes {
    all: Vec<KnownNode>,
    actors: BTreeMap<u128, ActorId>,
    keys: BTreeMap<ActorId, u128>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct KnownNode {
    pub name: String,
    /// The key is stored in two halves, because few formats can hold 128 bits.
    key: (u64, u64),
    /// Where the scene has it.
    pub position: Point,
    pub actor: Option<ActorId>,
}

impl KnownNode {
    pub fn new(placed: &SceneNode, actor: Option<ActorId>) -> Self {
        Self {
            name: placed.name.clone(),
            key: ((placed.key >> 64) as u64, placed.key as u64),
            position: placed.position,
            actor,
        }
    }

    pub fn key(&self) -> u128 {
        u128::from(self.key.0) << 64 | u128::from(self.key.1)
    }
}

impl Nodes {
    pub fn named(&self, name: &str) -> Result<&KnownNode, Refusal> {
        let known = self.all.iter().map(|node| node.name.as_str());
        let found = self.all.iter().find(|node| node.name == name);
        found.ok_or_else(|| Refusal::unknown(IdKind::Node, name, known))
    }

    /// The scene's nodes, in its order.
    pub fn iter(&self) -> impl Iterator<Item = &KnownNode> {
        self.all.iter()
    }

    pub fn actor_of(&self, key: u128) -> Option<ActorId> {
        self.actors.get(&key).copied()
    }

    pub fn key_of(&self, actor: ActorId) -> Option<u128> {
        self.keys.get(&actor).copied()
    }
}

impl From<Vec<KnownNode>> for Nodes {
    fn from(all: Vec<KnownNode>) -> Self {
        let pairs = || {
            all.iter()
                .filter_map(|node| Some((node.key(), node.actor?)))
        };
        Self {
            actors: pairs().collect(),
            keys: pairs().map(|(key, actor)| (actor, key)).collect(),
            all,
        }
    }
}

impl From<Nodes> for Vec<KnownNode> {
    fn from(nodes: Nodes) -> Self {
        nodes.all
    }
}
