//! Reads what is where in a scene, as the plain values that the rules start a game from.

use std::{collections::HashSet, path::Path};

use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use overburden_data::CampaignId;
use overburden_loader::{DataFolder, Picture};
use overburden_rules::scene::{Role, SceneLayout, SceneNode};

use crate::{
    Failure,
    assets::within,
    scripts::{Terrain, role_of},
    space::Space,
};

pub struct SceneNodes {
    pub space: Space,
    /// Every node with the terrain script. A scene has one.
    pub terrains: Vec<Handle<Node>>,
    pub things: Vec<(Handle<Node>, SceneNode)>,
}

/// Looks at the enabled nodes below `root`.
pub fn read_nodes(graph: &Graph, root: Handle<Node>) -> SceneNodes {
    let enabled = || {
        let below = graph.traverse_iter(root);
        below.filter(|(_, node)| node.is_globally_enabled())
    };
    let terrains = enabled().filter(|(_, node)| node.has_script::<Terrain>());
    let terrains: Vec<_> = terrains.map(|(handle, _)| handle).collect();
    let origin = terrains.first().map(|&node| graph[node].global_position());
    let space = Space {
        origin: origin.unwrap_or_default(),
    };

    let mut keys = HashSet::new();
    let mut things = Vec::new();
    for (handle, node) in enabled() {
        let part_of_prefab = node.resource().is_some() && !node.is_resource_instance_root();
        let marker = (handle != root && !part_of_prefab).then_some(Role::Marker);
        let Some(role) = role_of(node).or(marker) else {
            continue;
        };
        let mut key = key_of(node);
        while !keys.insert(key) {
            key = key.wrapping_add(1);
        }
        let placed = SceneNode {
            name: node.name_owned(),
            key,
            position: space.cells(node.global_position()),
            role,
        };
        things.push((handle, placed));
    }
    SceneNodes {
        space,
        terrains,
        things,
    }
}

/// What a save knows a node by, so this must never change. All instances of a prefab have its id, so
/// the name goes in too; those that share that as well are told apart by their order in the scene.
fn key_of(node: &Node) -> u128 {
    let mix = |key: u128, byte| key.wrapping_mul(0x0100_0000_01b3) ^ u128::from(byte);
    node.name()
        .bytes()
        .fold(node.instance_id().0.as_u128(), mix)
}

impl SceneNodes {
    /// The path of the terrain's picture within the data folder.
    pub fn terrain_path(&self, graph: &Graph, resources: &ResourceManager) -> Option<String> {
        let terrain = graph[*self.terrains.first()?].try_get_script::<Terrain>()?;
        let path = resources.resource_path(terrain.picture.as_ref()?)?;
        Some(within(&path))
    }

    /// The scene as the rules take it, with an empty terrain if the scene has none: the rules' check says so.
    pub fn layout(
        &self,
        scene: &str,
        campaign: Option<CampaignId>,
        terrain: Picture,
    ) -> SceneLayout {
        let name = Path::new(scene).file_name().unwrap_or_default();
        SceneLayout {
            campaign,
            name: name.to_string_lossy().into_owned(),
            terrain,
            things: self.things.iter().map(|(_, thing)| thing.clone()).collect(),
        }
    }

    /// The engine's copy of the picture may be compressed or scaled, so this reads the file.
    pub(super) fn read_terrain(
        &self,
        graph: &Graph,
        resources: &ResourceManager,
        folder: &DataFolder,
    ) -> Result<Picture, Failure> {
        let Some(path) = self.terrain_path(graph, resources) else {
            return Ok(Picture::default());
        };
        folder.picture(&path).map_err(|error| {
            let file = folder.location().join(folder.find(&path).unwrap_or(&path));
            Failure::new(format!(
                "the terrain {} cannot be read: {error}",
                file.display()
            ))
        })
    }
}
