//! The areas that the names of a scene's nodes stand for.

use std::collections::HashMap;

use overburden_sand::Area;

use crate::{
    play::{IdKind, Refusal},
    scene::{Role, SceneLayout},
};

/// The width and height of the area round a node that has no size of its own.
const DEFAULT_SIDE: i32 = 32;

/// Nodes that share a name are one place with several areas.
#[derive(Debug, Default)]
pub(in crate::play) struct Places {
    areas: HashMap<String, Vec<Area>>,
    /// What may stand before a name: the campaign's id and a slash, or `*/`.
    prefixes: Vec<String>,
}

impl Places {
    pub fn of(scene: &SceneLayout) -> Self {
        let mut areas = HashMap::<_, Vec<_>>::new();
        for thing in scene.things.iter().filter(|it| it.position.is_finite()) {
            let (width, height) = match &thing.role {
                Role::Area(it) => (it.width as i32, it.height as i32),
                _ => (DEFAULT_SIDE, DEFAULT_SIDE),
            };
            let area = Area::around(scene.area().nearest(thing.position), width, height);
            areas.entry(thing.name.clone()).or_default().push(area);
        }
        let campaigns = scene.campaign.iter().map(|it| it.as_str()).chain(["*"]);
        Self {
            areas,
            prefixes: campaigns.map(|it| format!("{it}/")).collect(),
        }
    }

    /// It is empty if the scene has no such node.
    pub fn named(&self, name: &str) -> &[Area] {
        let bare = self.prefixes.iter().find_map(|it| name.strip_prefix(it));
        self.areas
            .get(bare.unwrap_or(name))
            .map_or(&[], Vec::as_slice)
    }

    pub fn first(&self, name: &str) -> Result<Area, Refusal> {
        let first = self.named(name).first().copied();
        first.ok_or_else(|| Refusal::unknown(IdKind::Node, name, std::iter::empty()))
    }
}
