//! The scene of a running game, and which node shows which actor.

use std::collections::{BTreeMap, HashMap, HashSet};

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{Scene, SceneContainer, camera::Camera, node::Node},
};
use overburden_rules::play::{Actor, ActorId, ActorKind, Game};

use super::{SceneNodes, Space};

#[derive(Clone, Copy)]
enum Origin {
    /// The designer placed it. The node stays while its actor comes and goes.
    Placed(u128),
    /// It was spawned during play. The node goes with its actor.
    Spawned(ActorId),
}

pub struct ActorNodes {
    pub scene: Handle<Scene>,
    pub space: Space,
    origins: HashMap<Handle<Node>, Origin>,
    keys: HashSet<u128>,
    spawned: BTreeMap<ActorId, Handle<Node>>,
    item_prefab: ModelResource,
}

impl ActorNodes {
    pub fn new(
        mut scene: Scene,
        nodes: &SceneNodes,
        item_prefab: ModelResource,
        scenes: &mut SceneContainer,
    ) -> Self {
        // The view draws the scene. Any camera would have the engine draw it too, slowly.
        // The 3D physics takes time even with nothing in it.
        scene.set_skybox(None);
        *scene.graph.physics.enabled = false;
        for node in scene.graph.linear_iter_mut() {
            if let Some(camera) = node.cast_mut::<Camera>() {
                camera.set_enabled(false);
            }
        }
        let placed = nodes.things.iter().map(|(node, thing)| (*node, thing.key));
        Self {
            scene: scenes.add(scene),
            space: nodes.space,
            origins: placed
                .clone()
                .map(|(node, key)| (node, Origin::Placed(key)))
                .collect(),
            keys: placed.map(|(_, key)| key).collect(),
            spawned: BTreeMap::new(),
            item_prefab,
        }
    }

    /// Takes on a node that was put into the scene after it began.
    pub fn add_placed(&mut self, node: Handle<Node>, key: u128) {
        self.origins.insert(node, Origin::Placed(key));
        self.keys.insert(key);
    }

    pub fn actor_of<'a>(&self, node: Handle<Node>, game: &'a Game) -> Option<Actor<'a>> {
        match *self.origins.get(&node)? {
            Origin::Placed(key) => game.actor_of(key),
            Origin::Spawned(actor) => game.actor(actor),
        }
    }

    /// Gives a node to each item that has none, and removes those whose item has gone.
    pub fn sync(&mut self, scene: &mut Scene, game: &Game) {
        self.spawned.retain(|&actor, node| {
            let stays = game.actor(actor).is_some();
            if !stays {
                self.origins.remove(node);
                scene.graph.remove_node(*node);
            }
            stays
        });
        for actor in game.actors() {
            let is_item = matches!(actor.kind, ActorKind::Item(_) | ActorKind::Charge(_));
            let placed = actor.key.is_some_and(|key| self.keys.contains(&key));
            if is_item && !placed && !self.spawned.contains_key(&actor.id) {
                let position = self.space.position(actor.centre, self.space.origin.z);
                let node = self
                    .item_prefab
                    .instantiate_at(scene, position, Default::default());
                self.spawned.insert(actor.id, node);
                self.origins.insert(node, Origin::Spawned(actor.id));
            }
        }
    }

    /// Removes every spawned node, before another game is played in this scene.
    pub fn remove_spawned(&mut self, scene: &mut Scene) {
        for node in std::mem::take(&mut self.spawned).into_values() {
            self.origins.remove(&node);
            scene.graph.remove_node(node);
        }
    }
}
