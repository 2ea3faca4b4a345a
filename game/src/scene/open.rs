//! Opens and checks scene files. `check`, the start of a game, a reload and the editor all come
//! through here, so they give one answer.

use fyrox::{graph::SceneGraph, scene::Scene};
use overburden_data::{self as data, Data, Effect, Music};
use overburden_loader::{Picture, Problems, Severity};
use overburden_rules::scene::{Role, SceneLayout};

use super::{
    SceneNodes, SceneReader, SceneSource, check_scene, described, load::load_scene,
    placements::add_placements, read_nodes, review,
};
use crate::{Failure, assets::load_now, scripts::Player};

pub struct OpenScene {
    pub scene: Scene,
    pub nodes: SceneNodes,
    pub layout: SceneLayout,
    /// The rooms of its campaign's world, if that is generated.
    pub rooms: Vec<SceneLayout>,
    pub described: data::Scene,
    /// The names of the sounds that effects play.
    pub sounds: Vec<String>,
    pub music: Music,
    is_playable: bool,
}

/// Why no game can start.
pub enum Unplayable {
    Unreadable(Failure),
    Faulty(Problems),
}

impl SceneReader {
    /// Opens a scene whatever its faults. `data` is `None` while the RON files have errors.
    pub fn open(&self, source: &SceneSource, data: Option<&Data>) -> Result<OpenScene, Failure> {
        let (file, resources) = (source.read(&self.folder, data)?, &self.resources);
        let mut scene = load_scene(&file, &self.folder, &self.scripts, resources)?;
        let mut described = described(&file.name, &file.bytes);
        if let Some(data) = data {
            let root = scene.graph.get_root();
            for warning in add_placements(
                &mut scene,
                root,
                &data.for_campaign(file.campaign.as_ref()),
                resources,
            )? {
                described.fault(Severity::Warning, "", warning);
            }
        }
        let campaign = data
            .zip(file.campaign.as_ref())
            .and_then(|(data, id)| data.campaigns.get(id));
        if let Some(campaign) = campaign.filter(|it| !it.hotbar.is_empty()) {
            let hotbar = load_now(
                resources,
                self.folder
                    .find(&campaign.hotbar)
                    .unwrap_or(&campaign.hotbar),
            )?;
            let players = scene
                .graph
                .linear_iter_mut()
                .filter_map(|node| node.try_get_script_mut::<Player>());
            players.for_each(|player| player.offer_hotbar(&hotbar));
        }
        let (graph, root) = (&scene.graph, scene.graph.get_root());
        let nodes = read_nodes(graph, root);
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
        let (rooms, are_sound) = match data {
            Some(data) => self.open_rooms(&mut described, data)?,
            None => (Vec::new(), true),
        };
        let campaign = data
            .zip(layout.campaign.as_ref())
            .and_then(|(data, id)| data.campaigns.get(id));
        Ok(OpenScene {
            music: campaign.map(|it| it.music.clone()).unwrap_or_default(),
            rooms,
            scene,
            nodes,
            layout,
            described,
            sounds: Vec::from_iter(
                data.into_iter()
                    .flat_map(Data::effects)
                    .filter_map(|effect| match effect {
                        Effect::Play { sound } => Some(sound.clone()),
                        _ => None,
                    }),
            ),
            is_playable: is_playable && are_sound,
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
