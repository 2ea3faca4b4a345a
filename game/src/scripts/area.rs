//! A place that triggers and effects name, such as a door, a lever or a room.

use fyrox::{
    core::{
        math::Rect, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    graph::SceneGraph,
    scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node},
    script::ScriptTrait,
};
use overburden_rules::scene::{AreaFields, Role};

use super::actor_link::stretch;

/// A place that triggers.ron names by the name of its node. Scaling the node resizes it too.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b7a1c2d4-0010-4e8a-9c61-3d2f5a6b7c80")]
#[visit(optional)]
pub struct Area {
    /// In cells.
    #[reflect(min_value = 1.0, max_value = 2048.0, step = 8.0)]
    pub width: InheritableVariable<u32>,
    /// In cells.
    #[reflect(min_value = 1.0, max_value = 2048.0, step = 8.0)]
    pub height: InheritableVariable<u32>,
    /// With a flag, its sprite shows the left half of its picture until the flag is set, and then the right half.
    pub flag: InheritableVariable<String>,
    /// A sprite that is stretched to its size, if it has one.
    pub sprite: InheritableVariable<Handle<Rectangle>>,
}

impl Default for Area {
    fn default() -> Self {
        Self {
            width: 32.into(),
            height: 32.into(),
            flag: Default::default(),
            sprite: Default::default(),
        }
    }
}

impl Area {
    pub(super) fn role(&self, node: &Node) -> Role {
        let scaled = |cells: u32, axis| {
            (cells as f32 * node.global_transform().column(axis).norm()).round() as u32
        };
        Role::Area(AreaFields {
            width: scaled(*self.width, 0),
            height: scaled(*self.height, 1),
        })
    }

    /// The flag that decides how it looks, if one does.
    pub(crate) fn flag(&self) -> Option<&str> {
        Some(self.flag.trim()).filter(|it| !it.is_empty())
    }

    pub(crate) fn fit_sprite(&self, graph: &mut Graph, is_set: bool) {
        stretch(graph, *self.sprite, *self.width, *self.height);
        let half = Rect::new(if is_set { 0.5 } else { 0.0 }, 0.0, 0.5, 1.0);
        if let Ok(sprite) = graph.try_get_mut(*self.sprite)
            && self.flag().is_some()
            && sprite.uv_rect() != half
        {
            sprite.set_uv_rect(half);
        }
    }
}

impl ScriptTrait for Area {}
