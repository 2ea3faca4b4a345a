//! Shows what `stands_at` puts into a scene, on nodes that are never saved and cannot be picked.

use fyrox::{
    asset::manager::ResourceManager,
    core::{log::Log, pool::Handle},
    graph::SceneGraph,
    scene::{Scene, node::Node},
};
use overburden_data::CampaignId;
use overburden_game::{scene::add_placements, scripts::update_sprites, space::Space};
use overburden_sand::Point;

use crate::{controls::FROM_MOD, gizmos, project::Project};

/// Of the ring that tells them from the scene's own nodes, in cells.
const RING: f32 = 14.0;

#[derive(Default)]
pub struct Placed(Vec<Handle<Node>>);

impl Placed {
    /// `root` holds the scene's own nodes.
    pub fn renew(
        &mut self,
        scene: &mut Scene,
        root: Handle<Node>,
        campaign: Option<&CampaignId>,
        project: &Project,
        resources: &ResourceManager,
    ) {
        self.0
            .drain(..)
            .for_each(|node| scene.graph.remove_node(node));
        let top = |scene: &Scene| scene.graph[scene.graph.get_root()].children().to_vec();
        let before = top(scene).len();
        Log::verify(add_placements(
            scene,
            root,
            &project.data.for_campaign(campaign),
            resources,
        ));
        self.0 = top(scene).split_off(before);
        for &node in &self.0 {
            update_sprites(&mut scene.graph, node, &project.data, &project.icons);
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        for &node in &self.0 {
            let origin = scene.graph[node].global_position();
            gizmos::circle(scene, Space { origin }, Point::default(), RING, FROM_MOD);
        }
    }
}
