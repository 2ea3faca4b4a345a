//! Tells which node of an edited scene is which node of a running game.
//!
//! The key decides, while the scene still has it. Otherwise a node is taken for one of the
//! same kind: first one with the same name, and then the nearest. So neither renaming nodes, nor
//! giving several one name, nor a new way of making keys, costs a game anything.

use std::collections::{BTreeMap, BTreeSet};

use overburden_data::{CreatureId, Data, PersonId};
use overburden_inventory::{ItemId, PoolId};
use overburden_sand::Point;

use crate::scene::Role;

/// What must be the same for one node to stand for another.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum NodeKind {
    Player,
    Merchant(Option<PoolId>),
    /// `None` for an item that has been collected, which a game does not remember.
    Item(Option<ItemId>),
    Bucket(u32),
    Creature(CreatureId),
    Person(PersonId),
    /// Any node that has no actor.
    Marker,
}

pub(super) struct Identity<'a> {
    pub kind: NodeKind,
    pub key: u128,
    pub name: &'a str,
    pub position: Point,
}

impl NodeKind {
    pub fn of(role: &Role) -> Self {
        match role {
            Role::Player(_) => Self::Player,
            Role::Merchant(fields) => Self::Merchant(Some(fields.pool.clone())),
            Role::Item(fields) => Self::Item(Some(fields.item.clone())),
            Role::Bucket(fields) => Self::Bucket(fields.level),
            Role::Creature(kind) => Self::Creature(kind.clone()),
            Role::Person(who) => Self::Person(who.clone()),
            Role::Marker | Role::Area(_) | Role::Sign(_) | Role::Light(_) | Role::Structure(_) => {
                Self::Marker
            }
        }
    }

    /// The same kind, under the id that the data has for it now.
    pub fn renamed(self, data: &Data) -> Self {
        let current = match &self {
            Self::Merchant(Some(id)) => data.pool(id).map(|it| Self::Merchant(Some(it.id.clone()))),
            Self::Item(Some(id)) => data.item(id).map(|it| Self::Item(Some(it.id.clone()))),
            Self::Creature(id) => (data.creatures.get(id)).map(|it| Self::Creature(it.id.clone())),
            Self::Person(id) => Some(Self::Person(data.people.current(id).clone())),
            _ => None,
        };
        current.unwrap_or(self)
    }

    /// The same kind, whichever pool or item it has.
    fn loosely(&self) -> Self {
        match self {
            Self::Merchant(_) => Self::Merchant(None),
            Self::Item(_) => Self::Item(None),
            other => other.clone(),
        }
    }
}

/// For the index of each new node that has a match, the index of its old one. None is used twice.
pub(super) fn match_nodes(old: &[Identity], new: &[Identity]) -> BTreeMap<usize, usize> {
    let mut matches = BTreeMap::new();
    let mut pair = |likeness: Likeness| pair_alike(old, new, likeness, &mut matches);
    pair(|it| (it.kind.loosely(), Some(it.key), None));
    pair(|it| (it.kind.clone(), None, Some(it.name)));
    pair(|it| (it.kind.clone(), None, None));
    pair(|it| (it.kind.loosely(), None, Some(it.name)));
    matches
}

/// What two nodes must have in common in one round of matching: a kind, a key and a name.
type Likeness = for<'a> fn(&Identity<'a>) -> (NodeKind, Option<u128>, Option<&'a str>);

/// Matches the nodes that are alike and still free, nearest first.
fn pair_alike(
    old: &[Identity],
    new: &[Identity],
    likeness: Likeness,
    matches: &mut BTreeMap<usize, usize>,
) {
    // Those that have not moved go first, so that few are left to be compared each with each.
    for must_coincide in [true, false] {
        let group = |it: &Identity<'_>| must_coincide.then(|| it.position.cell());
        let mut taken: BTreeSet<usize> = matches.values().copied().collect();
        let mut free = BTreeMap::<_, Vec<usize>>::new();
        for (at, node) in old.iter().enumerate().filter(|(at, _)| !taken.contains(at)) {
            free.entry((likeness(node), group(node)))
                .or_default()
                .push(at);
        }
        let mut pairs = Vec::new();
        for (at, node) in new
            .iter()
            .enumerate()
            .filter(|(at, _)| !matches.contains_key(at))
        {
            let alike = free
                .get(&(likeness(node), group(node)))
                .into_iter()
                .flatten();
            pairs.extend(alike.map(|&it| (node.position.distance(old[it].position), at, it)));
        }
        pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, new, old) in pairs {
            if !matches.contains_key(&new) && taken.insert(old) {
                matches.insert(new, old);
            }
        }
    }
}
