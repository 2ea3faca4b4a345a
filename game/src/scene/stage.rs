//! The scene of a running game, and which node shows which actor.

use std::collections::{BTreeMap, HashMap, HashSet};

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{Scene, SceneContainer, camera::Camera, node::Node},
};
use overburden_rules::play::{Actor, ActorId, ActorKind, Game};

use super::{Space, Survey};

#[derive(Clone, Copy)]
enum Part {
    /// By the designer. The node stays while its actor comes and goes.
    Placed(u128),
    /// During play. The node goes with its actor.
    Spawned(ActorId),
}

pub struct Stage {
    pub scene: Handle<Scene>,
    pub space: Space,
    parts: HashMap<Handle<Node>, Part>,
    keys: HashSet<u128>,
    spawned: BTreeMap<ActorId, Handle<Node>>,
    item_prefab: ModelResource,
}

impl Stage {
    pub fn new(
        mut scene: Scene,
        survey: &Survey,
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
        let placed = survey.things.iter().map(|(node, thing)| (*node, thing.key));
        Self {
            scene: scenes.add(scene),
            space: survey.space,
            parts: placed
                .clone()
                .map(|(node, key)| (node, Part::Placed(key)))
                .collect(),
            keys: placed.map(|(_, key)| key).collect(),
            spawned: BTreeMap::new(),
            item_prefab,
        }
    }

    /// Takes on a node that was put into the level after it began.
    pub fn adopt(&mut self, node: Handle<Node>, key: u128) {
        self.parts.insert(node, Part::Placed(key));
        self.keys.insert(key);
    }

    pub fn actor_of<'a>(&self, node: Handle<Node>, game: &'a Game) -> Option<Actor<'a>> {
        match *self.parts.get(&node)? {
            Part::Placed(key) => game.actor_of(key),
            Part::Spawned(actor) => game.actor(actor),
        }
    }

    /// Gives a node to each item that has none, and removes those whose item has gone.
    pub fn cast(&mut self, scene: &mut Scene, game: &Game) {
        self.spawned.retain(|&actor, node| {
            let stays = game.actor(actor).is_some();
            if !stays {
                self.parts.remove(node);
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
                self.parts.insert(node, Part::Spawned(actor.id));
            }
        }
    }

    /// Removes every spawned node, before another game takes the stage.
    pub fn clear(&mut self, scene: &mut Scene) {
        for node in std::mem::take(&mut self.spawned).into_values() {
            self.parts.remove(&node);
            scene.graph.remove_node(node);
        }
    }
}
