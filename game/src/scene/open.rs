//! Opens and checks scene files. `check`, the start of a game, a reload and the editor all come
//! through here, so they give one answer.

use fyrox::scene::Scene;
use overburden_data::{self as data, Data, Picture, Problems, Severity};
use overburden_rules::scene::{Role, SceneLayout};

use super::{
    SceneNodes, SceneSource, check_scene, described, load::load_scene, placements::add_placements,
    read_nodes, review,
};
use crate::{Failure, scripts::Player, windowless::Windowless};

pub struct OpenScene {
    pub scene: Scene,
    pub nodes: SceneNodes,
    pub layout: SceneLayout,
    pub described: data::Scene,
    is_playable: bool,
}

/// Why no game can start.
pub enum Unplayable {
    Unreadable(Failure),
    Faulty(Problems),
}

impl Windowless {
    /// Opens a scene whatever its faults. `data` is `None` while the RON files have errors.
    pub fn open(&self, source: &SceneSource, data: Option<&Data>) -> Result<OpenScene, Failure> {
        let (file, resources) = (
            source.read(&self.folder, data)?,
            &self.engine.resource_manager,
        );
        let mut scene = load_scene(
            &file,
            &self.folder,
            &self.engine.serialization_context,
            resources,
        )?;
        let mut described = described(&file.name, &file.bytes);
        if let Some(data) = data {
            for warning in add_placements(
                &mut scene,
                &data.for_campaign(file.campaign.as_ref()),
                resources,
            )? {
                described.fault(Severity::Warning, "", warning);
            }
        }
        let (graph, root) = (&scene.graph, scene.graph.get_root());
        let mut nodes = read_nodes(graph, root);
        if let Some(campaign) = data
            .zip(file.campaign.as_ref())
            .and_then(|(data, id)| data.campaigns.get(id))
        {
            nodes.start_with(&campaign.hotbar);
        }
        let terrain = nodes.read_terrain(graph, resources, &self.folder);
        let layout = nodes.layout(
            &file.name,
            file.campaign,
            terrain.clone().unwrap_or_else(|_| Picture::default()),
        );
        let is_playable = match terrain {
            Ok(_) => check_scene(&mut described, (graph, root), &nodes, &layout, data),
            Err(failure) => {
                described.fault(Severity::Error, "", failure.to_string());
                review(&mut described, (graph, root), &nodes, Vec::new());
                false
            }
        };
        Ok(OpenScene {
            scene,
            nodes,
            layout,
            described,
            is_playable,
        })
    }

    /// Opens a scene only if it can be played with this data.
    pub fn open_playable(
        &self,
        source: &SceneSource,
        data: &Data,
    ) -> Result<OpenScene, Unplayable> {
        let open = self
            .open(source, Some(data))
            .map_err(Unplayable::Unreadable)?;
        if open.is_playable {
            return Ok(open);
        }
        let report = data::check(&self.folder, &[open.described]);
        Err(Unplayable::Faulty(report.problems))
    }
}

impl OpenScene {
    /// The player's script. A scene that can be played has one.
    pub fn player(&self) -> Player {
        let mut nodes = self
            .nodes
            .things
            .iter()
            .map(|&(node, _)| &self.scene.graph[node]);
        nodes
            .find_map(|node| node.try_get_script().cloned())
            .unwrap_or_default()
    }

    pub fn sign_texts(&self) -> impl Iterator<Item = &str> {
        self.layout
            .things
            .iter()
            .filter_map(|thing| match &thing.role {
                Role::Sign(sign) => Some(sign.text.as_str()),
                _ => None,
            })
    }
}

impl Unplayable {
    pub fn first_line(&self) -> String {
        self.lines().into_iter().next().unwrap_or_default()
    }

    /// One line for each error.
    pub fn lines(&self) -> Vec<String> {
        match self {
            Self::Unreadable(failure) => vec![failure.to_string()],
            Self::Faulty(problems) => problems.errors().map(ToString::to_string).collect(),
        }
    }
}

impl From<Unplayable> for Failure {
    fn from(why: Unplayable) -> Self {
        match why {
            Unplayable::Unreadable(failure) => failure,
            Unplayable::Faulty(problems) => problems.into(),
        }
    }
}

impl From<Failure> for Unplayable {
    fn from(failure: Failure) -> Self {
        Self::Unreadable(failure)
    }
}

impl From<Problems> for Unplayable {
    fn from(problems: Problems) -> Self {
        Self::Faulty(problems)
    }
}
