//! The ground of a scene.

use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    resource::texture::TextureResource,
    scene::graph::Graph,
    script::ScriptTrait,
};

use crate::space::Space;

/// The grains that a scene starts with. The node stands at their top left corner, and sprites with
/// a greater Z are behind them.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b7a1c2d4-0001-4e8a-9c61-3d2f5a6b7c80")]
#[visit(optional)]
pub struct Terrain {
    /// A PNG with one pixel for each cell, in the colours of materials.ron. Transparent is air.
    /// Paint it with the terrain brush, or in any paint program.
    pub picture: InheritableVariable<Option<TextureResource>>,
}

impl ScriptTrait for Terrain {}

impl Terrain {
    /// The space of the first terrain in a graph.
    pub(crate) fn space(graph: &Graph) -> Space {
        let terrain = graph
            .linear_iter()
            .find(|node| node.is_globally_enabled() && node.has_script::<Self>());
        Space {
            origin: terrain
                .map(|node| node.global_position())
                .unwrap_or_default(),
        }
    }
}
