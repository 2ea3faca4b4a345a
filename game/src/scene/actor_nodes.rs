//! The scene of a running game, and which node shows which actor.

use std::{
    collections::{BTreeMap, HashSet},
    f32::consts::FRAC_PI_4,
};

use fyrox::{
    asset::manager::ResourceManager,
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{Scene, SceneContainer, camera::Camera, graph::Graph, node::Node},
};
use indexmap::IndexMap;
use overburden_data::Use;
use overburden_inventory_fyrox::theme::{Icons, Look};
use overburden_loader::Colour;
use overburden_rules::play::{Actor, ActorId, ActorKind, Game, ShotLook, TICKS_A_SECOND};
use overburden_sand::Area;

use super::{OpenScene, placements::add_creature};
use crate::{
    scripts::{self, ActorLink, ActorState, Chest, Structure, update_sprites},
    space::{CELLS_PER_UNIT, Space},
};

/// An actor gets its node this many cells outside the view.
const MARGIN: i32 = 16;

/// A node further than this from where it was left has been moved by something else.
const MOVED: f32 = 0.05 / CELLS_PER_UNIT;

/// The colour of a projectile that has no picture.
const PLAIN_SHOT: Colour = Colour([255, 240, 200]);

#[derive(Clone, Copy)]
enum Origin {
    /// The designer placed it. The node stays while its actor comes and goes.
    Placed(u128),
    /// It was spawned during play. The node goes with its actor.
    Spawned(ActorId),
}

struct Link {
    origin: Origin,
    /// Where the node was put in the last tick.
    left_at: Option<Vector3<f32>>,
}

impl From<Origin> for Link {
    fn from(origin: Origin) -> Self {
        Self {
            origin,
            left_at: None,
        }
    }
}

pub struct ActorNodes {
    pub scene: Handle<Scene>,
    pub space: Space,
    /// As it is before the scene is set into a generated world.
    own_space: Space,
    links: IndexMap<Handle<Node>, Link>,
    keys: HashSet<u128>,
    /// The areas, each with the state of its flag when it was last shown.
    areas: Vec<(scripts::Area, Option<bool>)>,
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
            own_space: nodes.space,
            links: placed
                .clone()
                .filter(|&(node, _)| {
                    scenes[scene].graph[node]
                        .try_get_script_component::<ActorLink>()
                        .is_some()
                })
                .map(|(node, key)| (node, Origin::Placed(key).into()))
                .collect(),
            areas: Vec::from_iter(placed.clone().filter_map(|(node, _)| {
                Some((
                    scenes[scene].graph[node]
                        .try_get_script::<scripts::Area>()?
                        .clone(),
                    None,
                ))
            })),
            keys: placed.map(|(_, key)| key).collect(),
            spawned: BTreeMap::new(),
            item_prefab,
        }
    }

    pub fn actor_of<'a>(&self, node: Handle<Node>, game: &'a Game) -> Option<Actor<'a>> {
        match self.links.get(&node)?.origin {
            Origin::Placed(key) => game.actor_of(key),
            Origin::Spawned(actor) => game.actor(actor),
        }
    }

    /// Gives a node to each item, projectile and creature near the `view` that has none. It goes again when its
    /// actor does or is well out of view, so a large factory costs only the nodes that can be seen.
    pub fn spawn(
        &mut self,
        scenes: &mut SceneContainer,
        game: &Game,
        view: Area,
        resources: &ResourceManager,
    ) {
        self.space = self.own_space.moved(game.scene_offset());
        let scene = &mut scenes[self.scene];
        self.spawned.retain(|&actor, node| {
            let stays = game
                .actor(actor)
                .is_some_and(|it| view.grown(3 * MARGIN).contains(it.centre.cell()));
            if !stays {
                self.links.swap_remove(node);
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
                ActorKind::Item(_) | ActorKind::Charge(_) | ActorKind::Shot(_) => {
                    Some((self.item_prefab).instantiate_at(scene, position, Default::default()))
                }
                ActorKind::Creature(id) => (game.data().creatures.get(id))
                    .map(|kind| add_creature(scene, kind, position, id.as_str(), resources)),
                _ => None,
            };
            if let Some(node) = node {
                self.spawned.insert(actor.id, node);
                self.links.insert(node, Origin::Spawned(actor.id).into());
            }
        }
    }

    /// Puts each node where its actor is, or the actor where an animation or another script has put
    /// the node, and tells the node's script of it. A node whose actor is gone is hidden.
    pub fn sync(&mut self, graph: &mut Graph, game: &mut Game, icons: &Icons) {
        for (area, shown) in &mut self.areas {
            let is_set = area.flag().is_some_and(|it| game.flags().contains(it));
            if shown.replace(is_set) != Some(is_set) {
                area.fit_sprite(graph, is_set);
            }
        }
        for index in 0..self.links.len() {
            let Some((&node, _)) = self
                .links
                .get_index(index)
                .filter(|(node, _)| graph.is_valid_handle(**node))
            else {
                continue;
            };
            let (id, left_at) = (
                self.actor_of(node, game).map(|it| it.id),
                self.links[index].left_at.take(),
            );
            // The node's own global position is stale until the engine's next update.
            let to_world = graph[graph[node].parent()].global_transform();
            let now = to_world
                .transform_point(&(**graph[node].local_transform().position()).into())
                .coords;
            match (id, left_at) {
                (Some(id), Some(left_at)) if (left_at - now).xy().norm() > MOVED => {
                    game.move_actor(id, self.space.cells(now))
                }
                (Some(_), None) => update_sprites(graph, node, game.data(), icons),
                _ => {}
            }
            let actor = id.and_then(|id| game.actor(id));
            if graph[node].visibility() != actor.is_some() {
                graph[node].set_visibility(actor.is_some());
            }
            if let Some(link) = graph[node].try_get_script_component_mut::<ActorLink>() {
                link.state = actor.as_ref().map(|actor| state_of(actor, game, icons));
            }
            if let Some(ActorKind::Shot(shot)) = actor.as_ref().map(|it| it.kind) {
                // Its picture points up and to the right.
                let angle = shot.velocity.y.atan2(shot.velocity.x) + FRAC_PI_4;
                let size = if shot.look == ShotLook::Plain {
                    0.4
                } else {
                    1.0
                };
                (graph[node].local_transform_mut())
                    .set_rotation(UnitQuaternion::from_axis_angle(&Vector3::z_axis(), angle))
                    .set_scale(Vector3::new(size, size, 1.0));
            }
            let Some(position) = actor.map(|it| self.space.position(it.centre, now.z)) else {
                continue;
            };
            if position != now {
                let to_local = to_world.try_inverse().unwrap_or_default();
                graph[node]
                    .local_transform_mut()
                    .set_position(to_local.transform_point(&position.into()).coords);
            }
            self.links[index].left_at = Some(position);
        }
    }

    /// Removes every spawned node, before another game is played in this scene.
    pub fn remove_spawned(&mut self, scene: &mut Scene) {
        for node in std::mem::take(&mut self.spawned).into_values() {
            self.links.swap_remove(&node);
            scene.graph.remove_node(node);
        }
    }
}

fn state_of(actor: &Actor, game: &Game, icons: &Icons) -> ActorState {
    let look = match actor.kind {
        ActorKind::Item(stack) => Some(Look::Icon(stack.item.clone())),
        ActorKind::Charge(item) => Some(Look::Icon(item.clone())),
        ActorKind::Player => Some(Look::Icon(game.equipped_id().clone())),
        ActorKind::Shot(shot) => Some(match shot.look.clone() {
            ShotLook::Picture(path) => Look::Picture(path),
            ShotLook::Icon(item) => Look::Icon(item),
            ShotLook::Plain => Look::Swatch(PLAIN_SHOT),
        }),
        _ => None,
    };
    let (data, inventory) = (game.data(), game.inventory());
    let slots = data
        .worn_slots
        .iter()
        .filter(|_| actor.kind == ActorKind::Player);
    let worn =
        slots.filter_map(|slot| Use::on_body_of(inventory.worn(&slot.id)?.definition(data)?));
    ActorState {
        worn: worn
            .map(|it| icons.material(data, Look::Picture(it.clone())))
            .collect(),
        pose: actor.pose,
        facing: actor.facing,
        flash: actor.flash,
        seconds: game.ticks() as f64 / f64::from(TICKS_A_SECOND),
        first_frame: actor.key.unwrap_or_default() as u8,
        swing: game.swing().unwrap_or_default(),
        icon: look.map(|it| icons.material(game.data(), it)),
    }
}
