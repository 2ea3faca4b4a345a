//! Something alive.

use fyrox::{
    core::{
        algebra::Vector3, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::graph::Graph,
    script::{ScriptContext, ScriptTrait},
};
use overburden_data::{self as data, Data};
use overburden_inventory_fyrox::theme::{Icons, Look};
use overburden_rules::scene::Role;

use super::{
    CreatureName, Sheet,
    actor_link::{ActorLink, show_icon},
};
use crate::space::CELLS_PER_UNIT;

/// A creature. It roams from here, and comes back here some time after it dies.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b7a1c2d4-0006-4e8a-9c61-3d2f5a6b7c80")]
#[visit(optional)]
pub struct Creature {
    /// Its entry in creatures.ron: how it behaves, and what it drops.
    pub kind: InheritableVariable<CreatureName>,
    /// Its sprite and its animation. A `sheet` in creatures.ron replaces the picture and the frames.
    pub body: InheritableVariable<Sheet>,
    #[visit(skip)]
    #[reflect(hidden)]
    #[component(include)]
    link: ActorLink,
}

impl Creature {
    pub(super) fn role(&self) -> Role {
        Role::Creature(self.kind.0.as_str().into())
    }

    /// Puts the first frame of its kind's sheet on its sprite, if the kind has a sheet, and
    /// returns how many frames a row has.
    pub(super) fn show_sheet(&self, graph: &mut Graph, data: &Data, icons: &Icons) -> Option<u32> {
        let kind = data.creatures.find(&self.kind.0)?;
        let (width, height) = kind.frame_size(data)?;
        show_icon(
            graph,
            self.body.sprite,
            &icons.material(data, Look::Picture(kind.sheet.clone()?)),
        );
        let sprite = graph.try_get_mut(self.body.sprite).ok()?;
        let depth = sprite.local_transform().position().z;
        let size = Vector3::new(width as f32, height as f32, CELLS_PER_UNIT);
        (sprite.local_transform_mut())
            .set_position(Vector3::z() * depth)
            .set_scale(size / CELLS_PER_UNIT);
        let rows = data::Creature::SHEET_ROWS as f32;
        sprite.set_uv_rect(Rect::new(0.0, 0.0, 1.0 / kind.frames as f32, 1.0 / rows));
        Some(kind.frames)
    }
}

impl ScriptTrait for Creature {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.body.animate(&mut context.scene.graph, &mut self.link);
        Ok(())
    }
}
