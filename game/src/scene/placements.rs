//! Puts into a scene the merchants, creatures, people and buckets whose entries say where they stand.

use std::{collections::HashMap, hash::Hasher};

use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector3, pool::Handle, uuid::Uuid},
    fxhash::{FxHashMap, FxHasher64},
    graph::SceneGraph,
    resource::model::{Model, ModelResource, ModelResourceExtension},
    scene::{
        Scene,
        base::{BaseBuilder, SceneNodeId},
        dim2::rectangle::RectangleBuilder,
        node::Node,
        pivot::PivotBuilder,
        transform::TransformBuilder,
    },
    script::ScriptTrait,
};
use overburden_data::{self as data, Data, Placeable};

use crate::{
    Failure,
    assets::load_now,
    scripts::{Bucket, Creature, LevelNumber, Merchant, Person, Sheet, Terrain},
    space::CELLS_PER_UNIT,
};

const MERCHANT: &str = "prefabs/merchant.rgs";
const BUCKET: &str = "prefabs/bucket.rgs";
/// The depth of a creature that has no prefab: in front of the terrain, and behind the player.
const CREATURE_DEPTH: f32 = -0.2;

/// Looks for the places below `root`, and adds the nodes at the top of the graph. Returns a warning
/// for each creature that has nothing to show it.
pub fn add_placements(
    scene: &mut Scene,
    root: Handle<Node>,
    data: &Data,
    resources: &ResourceManager,
) -> Result<Vec<String>, Failure> {
    let (mut spots, mut levels) = (HashMap::new(), Vec::new());
    for (_, node) in scene.graph.traverse_iter(root) {
        spots
            .entry(node.name_owned())
            .or_insert(node.global_position().xy());
        let bucket = node
            .try_get_script::<Bucket>()
            .filter(|_| node.is_globally_enabled());
        levels.extend(bucket.map(|bucket| bucket.level.0));
    }
    let (depth, mut warnings) = (Terrain::space(&scene.graph).origin.z, Vec::new());
    for placement in data.placements() {
        let Some(spot) = spots.get(placement.node) else {
            continue;
        };
        let (position, identity) = (spot.push(depth), placement.identity());
        match placement.what {
            Placeable::Merchant(pool) => {
                let node = instantiate(scene, &load_now(resources, MERCHANT)?, position, &identity);
                let node = &mut scene.graph[node];
                node.set_name(&pool.name);
                if let Some(merchant) = node.try_get_script_mut::<Merchant>() {
                    *merchant.pool = pool.id.to_string().into();
                }
            }
            Placeable::Creature(kind) => {
                if kind.sheet.is_none() && prefab_of(kind, resources).is_none() {
                    warnings.push(format!(
                        "the creature `{}` shows as a white box: give it a `sheet`",
                        kind.id
                    ));
                }
                add_creature(scene, kind, position, &identity, resources);
            }
            Placeable::Person(who) => {
                let node = bare_actor(scene, (1, 1), position, &identity, |body| {
                    let mut script = Person::default();
                    (*script.who, *script.body) = (who.id.to_string().into(), body);
                    script
                });
                scene.graph[node].set_name(&who.name);
            }
            Placeable::Bucket(level) if levels.contains(&level) => {}
            Placeable::Bucket(level) => {
                let node = instantiate(scene, &load_now(resources, BUCKET)?, position, &identity);
                let node = &mut scene.graph[node];
                node.set_name(format!("Bucket{level}"));
                if let Some(bucket) = node.try_get_script_mut::<Bucket>() {
                    *bucket.level = LevelNumber(level);
                }
            }
        }
    }
    scene.graph.update_hierarchical_data();
    warnings.dedup();
    Ok(warnings)
}

/// Makes a creature's node from the prefab that has its id, or else from a bare sprite.
pub fn add_creature(
    scene: &mut Scene,
    kind: &data::Creature,
    position: Vector3<f32>,
    name: &str,
    resources: &ResourceManager,
) -> Handle<Node> {
    let node = match prefab_of(kind, resources) {
        Some(prefab) => instantiate(scene, &prefab, position, name),
        None => bare_actor(scene, (kind.width, kind.height), position, name, |body| {
            let mut script = Creature::default();
            *script.body = body;
            script
        }),
    };
    scene.graph[node].set_name(name);
    if let Some(creature) = scene.graph[node].try_get_script_mut::<Creature>() {
        *creature.kind = kind.id.to_string().into();
    }
    node
}

/// A node with a blank sprite of so many cells, and the script that `script` makes to animate it.
fn bare_actor<T: ScriptTrait>(
    scene: &mut Scene,
    (width, height): (u32, u32),
    position: Vector3<f32>,
    identity: &str,
    script: impl FnOnce(Sheet) -> T,
) -> Handle<Node> {
    let size = Vector3::new(width as f32, height as f32, CELLS_PER_UNIT);
    let transform = TransformBuilder::new()
        .with_local_position(Vector3::z() * CREATURE_DEPTH)
        .with_local_scale(size / CELLS_PER_UNIT);
    let sprite = BaseBuilder::new()
        .with_name("Sprite")
        .with_local_transform(transform.build());
    let sprite = RectangleBuilder::new(sprite).build(&mut scene.graph);
    let node = BaseBuilder::new()
        .with_instance_id(lasting_id(identity, 0))
        .with_local_transform(
            TransformBuilder::new()
                .with_local_position(position)
                .build(),
        )
        .with_child(sprite)
        .with_script(script(Sheet {
            sprite,
            ..Sheet::default()
        }));
    PivotBuilder::new(node).build(&mut scene.graph).to_base()
}

fn prefab_of(kind: &data::Creature, resources: &ResourceManager) -> Option<ModelResource> {
    let prefab = load_now::<Model>(resources, &format!("prefabs/{}.rgs", kind.id)).ok()?;
    let is_creature = {
        let model = prefab.data_ref();
        let graph = &model.get_scene().graph;
        graph[graph.get_root()].has_script::<Creature>()
    };
    is_creature.then_some(prefab)
}

fn instantiate(
    scene: &mut Scene,
    prefab: &ModelResource,
    position: Vector3<f32>,
    identity: &str,
) -> Handle<Node> {
    let ids: FxHashMap<_, _> = (prefab.data_ref().get_scene().graph.pair_iter())
        .map(|(node, _)| (node, lasting_id(identity, node.index())))
        .collect();
    let instance = prefab.begin_instantiation(scene).with_position(position);
    instance.with_ids(&ids).finish()
}

/// A save finds an actor by its node's id, so that must be the same at every start.
fn lasting_id(identity: &str, part: u32) -> SceneNodeId {
    let mut hash = FxHasher64::default();
    hash.write(identity.as_bytes());
    SceneNodeId(Uuid::from_u64_pair(hash.finish(), part.into()))
}
