//! The scene of a running game, and which node shows which actor.

use std::collections::{BTreeMap, HashMap, HashSet};

use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    graph::SceneGraph,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{Scene, SceneContainer, camera::Camera, node::Node},
};
use overburden_rules::{
    play::{Actor, ActorId, ActorKind, Game},
    scene::Area,
};

use super::{OpenScene, Space, placements::add_creature};
use crate::scripts::{Chest, Structure};

/// An actor gets its node this many cells outside the view.
const MARGIN: i32 = 16;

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
    /// Adds the scene to the engine, in place of `former` if that is given.
    pub fn new(open: OpenScene, former: Option<&Self>, scenes: &mut SceneContainer) -> Self {
        let item_prefab = open
            .player()
            .dropped_item
            .as_ref()
            .cloned()
            .unwrap_or_default();
        let OpenScene {
            mut scene, nodes, ..
        } = open;
        // The view draws the scene. Any camera would have the engine draw it too, slowly.
        // The 3D physics takes time even with nothing in it.
        scene.set_skybox(None);
        *scene.graph.physics.enabled = false;
        for node in scene.graph.linear_iter_mut() {
            if let Some(camera) = node.cast_mut::<Camera>() {
                camera.set_enabled(false);
            }
            // The painter draws what is built. The node's sprite is for the editor.
            if node.has_script::<Structure>() || node.has_script::<Chest>() {
                node.set_visibility(false);
            }
        }
        scene.graph.update_hierarchical_data();
        let mut scene = scenes.add(scene);
        if let Some(former) = former {
            // The engine runs the scripts of a new handle only a frame later, so the old one stays.
            let fresh = std::mem::replace(&mut scenes[scene], Scene::new());
            scenes[scene] = std::mem::replace(&mut scenes[former.scene], fresh);
            scenes.remove(std::mem::replace(&mut scene, former.scene));
        }
        let placed = nodes.things.iter().map(|(node, thing)| (*node, thing.key));
        Self {
            scene,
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

    pub fn actor_of<'a>(&self, node: Handle<Node>, game: &'a Game) -> Option<Actor<'a>> {
        match *self.origins.get(&node)? {
            Origin::Placed(key) => game.actor_of(key),
            Origin::Spawned(actor) => game.actor(actor),
        }
    }

    /// Gives a node to each item and creature near the `view` that has none. It goes again when its
    /// actor does or is well out of view, so a large factory costs only the nodes that can be seen.
    pub fn sync(
        &mut self,
        scenes: &mut SceneContainer,
        game: &Game,
        view: Area,
        resources: &ResourceManager,
    ) {
        let scene = &mut scenes[self.scene];
        self.spawned.retain(|&actor, node| {
            let stays = game
                .actor(actor)
                .is_some_and(|it| view.grown(3 * MARGIN).contains(it.centre.cell()));
            if !stays {
                self.origins.remove(node);
                scene.graph.remove_node(*node);
            }
            stays
        });
        for actor in game.actors_in(view.grown(MARGIN)) {
            let placed = actor.key.is_some_and(|key| self.keys.contains(&key));
            if placed || self.spawned.contains_key(&actor.id) {
                continue;
            }
            let position = self.space.position(actor.centre, self.space.origin.z);
            let node = match actor.kind {
                ActorKind::Item(_) | ActorKind::Charge(_) => {
                    Some((self.item_prefab).instantiate_at(scene, position, Default::default()))
                }
                ActorKind::Creature(id) => (game.data().creatures.get(id))
                    .map(|kind| add_creature(scene, kind, position, id.as_str(), resources)),
                _ => None,
            };
            if let Some(node) = node {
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
