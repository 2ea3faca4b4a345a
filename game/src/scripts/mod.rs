//! The scripts that a level's nodes carry.
//!
//! A script's fields say what its node is to the rules, and are read once, into a `Level`. From
//! then on the node mirrors its actor, as a rigid body mirrors the physics world, and the view
//! draws only what the nodes show.

mod bucket;
mod creature;
mod merchant;
mod names;
mod player;
mod puppet;
mod sheet;
mod terrain;
mod world_item;

pub use bucket::{Bucket, LevelNumber};
pub use creature::Creature;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::constructor::ScriptConstructorContainer,
};
pub use merchant::Merchant;
pub use names::{CreatureName, ItemName, PoolName, QualityName};
use overburden_rules::{data::Data, level::Role};
pub use player::Player;
pub use sheet::Sheet;
pub use terrain::Terrain;
pub use world_item::WorldItem;

use crate::assets::Icons;

pub(crate) fn register(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<Terrain>("Terrain")
        .add::<Player>("Player")
        .add::<Merchant>("Merchant")
        .add::<WorldItem>("World Item")
        .add::<Bucket>("Bucket")
        .add::<Creature>("Creature");
}

/// What a node is to the rules, if it has a script that makes it an actor.
pub fn role_of(node: &Node) -> Option<Role> {
    (node.try_get_script().map(Player::role))
        .or_else(|| node.try_get_script().map(Merchant::role))
        .or_else(|| node.try_get_script().map(WorldItem::role))
        .or_else(|| node.try_get_script().map(Bucket::role))
        .or_else(|| node.try_get_script().map(Creature::role))
}

/// Makes a node look as its script's fields say.
///
/// Scripts do not run in the editor, so it calls this.
pub fn dress(graph: &mut Graph, node: Handle<Node>, data: &Data, icons: &Icons) {
    let Ok(node) = graph.try_get_node(node) else {
        return;
    };
    if let Some(item) = node.try_get_script::<WorldItem>() {
        let (sprite, id) = (*item.sprite, item.item.0.as_str().into());
        puppet::show_icon(graph, sprite, icons.material(data, &id));
    } else if let Some(bucket) = node.try_get_script::<Bucket>().cloned() {
        bucket.fit_sprite(graph);
    }
}
