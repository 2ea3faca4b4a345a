//! Opens the prefabs that a generated world has as rooms.

use overburden_data::{self as data, Data};
use overburden_loader::Severity;
use overburden_rules::scene::{SceneFault, SceneLayout};

use super::{SceneReader, SceneSource, load::load_scene, read_nodes, review};
use crate::Failure;

impl SceneReader {
    /// One layout for each room of the world that a scene is played in, and whether all are sound.
    /// `described` is that scene, which is told of what they hold and of their faults.
    pub(super) fn open_rooms(
        &self,
        described: &mut data::Scene,
        data: &Data,
    ) -> Result<(Vec<SceneLayout>, bool), Failure> {
        let (mut rooms, mut are_sound, campaign) = (Vec::new(), true, described.campaign.clone());
        let Some(recipe) = data.world_of(campaign.as_ref()) else {
            return Ok((rooms, are_sound));
        };
        described.terrain(recipe.materials());
        for room in &recipe.rooms {
            let file = SceneSource::Unlisted(room.prefab.clone()).read(&self.folder, None)?;
            let scene = load_scene(&file, &self.folder, &self.scripts, &self.resources)?;
            let (graph, root) = (&scene.graph, scene.graph.get_root());
            let nodes = read_nodes(graph, root);
            let terrain = nodes.read_terrain(graph, &self.resources, &self.folder)?;
            let layout = nodes.layout(&file.name, campaign.clone(), terrain);
            for problem in layout
                .check(data)
                .iter()
                .filter(|it| it.fault != SceneFault::NoPlayer)
            {
                described.fault(Severity::Error, "", format!("in the room {problem}"));
                are_sound = false;
            }
            described.terrain(layout.materials(data));
            review(described, (graph, root), &nodes, Vec::new());
            rooms.push(layout);
        }
        Ok((rooms, are_sound))
    }
}
