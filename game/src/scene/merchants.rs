//! Puts into a scene the merchants whose pools say where they stand.

use std::hash::Hasher;

use fyrox::{
    asset::manager::ResourceManager,
    core::{pool::Handle, uuid::Uuid},
    fxhash::{FxHashMap, FxHasher64},
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{Scene, base::SceneNodeId, node::Node},
};
use overburden_data::Data;

use crate::{Failure, assets::load_now, scripts::Merchant};

const PREFAB: &str = "prefabs/merchant.rgs";

/// Returns the nodes of those who were not there yet.
pub fn add_merchants(
    scene: &mut Scene,
    data: &Data,
    resources: &ResourceManager,
) -> Result<Vec<Handle<Node>>, Failure> {
    let mut added = Vec::new();
    for pool in data.pools.iter().filter(|pool| !pool.stands_at.is_empty()) {
        let Some((_, spot)) = scene.graph.find_by_name_from_root(&pool.stands_at) else {
            continue;
        };
        let position = spot.global_position();
        // A save finds his stock by his node's id, so that must be the same at every start.
        let mut hash = FxHasher64::default();
        hash.write(pool.id.as_str().as_bytes());
        let prefab = load_now::<Model>(resources, PREFAB)?;
        let ids: FxHashMap<_, _> = (prefab.data_ref().get_scene().graph.pair_iter())
            .map(|(node, _)| {
                let id = Uuid::from_u64_pair(hash.finish(), node.index().into());
                (node, SceneNodeId(id))
            })
            .collect();
        let is_his = |node: &Node| node.instance_id().0.as_u64_pair().0 == hash.finish();
        if scene.graph.linear_iter().any(is_his) {
            continue;
        }
        let instance = prefab.begin_instantiation(scene).with_position(position);
        let node = instance.with_ids(&ids).finish();
        added.push(node);
        let node = &mut scene.graph[node];
        node.set_name(&pool.name);
        if let Some(merchant) = node.try_get_script_mut::<Merchant>() {
            *merchant.pool = pool.id.to_string().into();
        }
    }
    scene.graph.update_hierarchical_data();
    Ok(added)
}
