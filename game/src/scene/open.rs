//! Opens and checks scene files. `check`, the start of a game, a reload and the editor all come
//! through here, so they give one answer.

use std::{path::Path, sync::Arc};

use fyrox::{asset::manager::ResourceManager, engine::SerializationContext, scene::Scene};
use overburden_data::{self as data, Data, Mods, Picture, Problems, Severity};
use overburden_rules::scene::{Role, SceneLayout};

use super::{
    SceneNodes, check_scene, described, load::load_with_mods, placements::add_placements,
    read_nodes, review, scenes_with_mods,
};
use crate::{Failure, scripts::Player};

/// A data folder with its mods, and an engine that reads from it.
pub struct SceneOpener<'a> {
    pub mods: &'a Mods,
    pub scripts: &'a Arc<SerializationContext>,
    pub resources: &'a ResourceManager,
}

pub struct OpenScene {
    pub scene: Scene,
    pub nodes: SceneNodes,
    pub layout: SceneLayout,
    pub described: data::Scene,
    is_playable: bool,
}

/// Why a scene cannot be played.
pub enum Unplayable {
    Unreadable(Failure),
    Faulty(Problems),
}

impl SceneOpener<'_> {
    /// Opens a scene whatever its faults. `data` is `None` while the RON files have errors.
    pub fn open(&self, file: &Path, data: Option<&Data>) -> Result<OpenScene, Failure> {
        let mut scene = load_with_mods(file, self.mods, self.scripts, self.resources)?;
        let mut described = described(file, file.strip_prefix(self.mods.folder()).unwrap_or(file));
        let name = file.to_string_lossy();
        if let Some(data) = data {
            let own = data.for_scene(&name);
            for warning in add_placements(&mut scene, own.as_ref().unwrap_or(data), self.resources)?
            {
                described.fault(Severity::Warning, "", warning);
            }
        }
        let (graph, root) = (&scene.graph, scene.graph.get_root());
        let mut nodes = read_nodes(graph, root);
        if let Some(campaign) = data.and_then(|data| data.campaign_in(&name)) {
            nodes.start_with(&campaign.hotbar);
        }
        let terrain = nodes.read_terrain_with_mods(graph, self.resources, self.mods);
        let layout = nodes.layout(file, terrain.clone().unwrap_or_else(|_| Picture::default()));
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
    pub fn open_playable(&self, file: &Path, data: &Data) -> Result<OpenScene, Unplayable> {
        let open = self
            .open(file, Some(data))
            .map_err(Unplayable::Unreadable)?;
        if open.is_playable {
            return Ok(open);
        }
        let report = self.mods.check(&[open.described]);
        Err(Unplayable::Faulty(report.problems))
    }

    /// The errors of every scene but the one that is played. They stop no game, but `check` fails.
    pub fn errors_of_others(&self, played: &Path, data: &Data) -> Vec<String> {
        let files = scenes_with_mods(self.mods).into_iter();
        let others = files.filter(|file| file.canonicalize().ok() != played.canonicalize().ok());
        let refused = others.filter_map(|file| self.open_playable(&file, data).err());
        refused.flat_map(|why| why.lines()).collect()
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
