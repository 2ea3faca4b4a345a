//! Belts, lifts and machines that a scene starts with.

use fyrox::{
    core::{
        algebra::{Point3, Vector3},
        math::Rect,
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    scene::{dim2::rectangle::Rectangle, graph::Graph},
    script::ScriptTrait,
};
use overburden_data::Data;
use overburden_inventory_fyrox::theme::{Icons, Look};
use overburden_rules::scene::{Role, StructureFields};
use overburden_sand::Facing;

use super::{RecipeName, SiftedName, StructureName, Terrain, actor_link::show_icon};
use crate::space::CELLS_PER_UNIT;

/// One structure that is already built, or several side by side. They snap to the building grid, and
/// the player may remove them.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b7a1c2d4-0008-4e8a-9c61-3d2f5a6b7c80")]
#[visit(optional)]
pub struct Structure {
    /// Which structure it is.
    pub item: InheritableVariable<StructureName>,
    /// Otherwise it faces right.
    pub faces_left: InheritableVariable<bool>,
    /// How many stand side by side.
    #[reflect(min_value = 1.0, max_value = 256.0)]
    pub columns: InheritableVariable<u32>,
    /// How many stand one above another.
    #[reflect(min_value = 1.0, max_value = 256.0)]
    pub rows: InheritableVariable<u32>,
    /// What a machine is set to make.
    pub recipe: InheritableVariable<RecipeName>,
    /// What a sieve lets through.
    pub sifts: InheritableVariable<SiftedName>,
    /// The sprite that shows it in the editor.
    pub sprite: InheritableVariable<Handle<Rectangle>>,
}

impl Default for Structure {
    fn default() -> Self {
        Self {
            item: Default::default(),
            faces_left: Default::default(),
            columns: 1.into(),
            rows: 1.into(),
            recipe: Default::default(),
            sifts: Default::default(),
            sprite: Default::default(),
        }
    }
}

impl Structure {
    pub(super) fn role(&self) -> Role {
        Role::Structure(self.fields())
    }

    fn fields(&self) -> StructureFields {
        StructureFields {
            facing: if *self.faces_left {
                Facing::Left
            } else {
                Facing::Right
            },
            columns: *self.columns,
            rows: *self.rows,
            recipe: self.recipe.id(),
            material: self.sifts.id(),
            ..StructureFields::new(self.item.0.as_str().into())
        }
    }

    /// Tiles the sprite with the item's icon, over the very cells that will be built on.
    pub(super) fn fit_sprite(&self, graph: &mut Graph, data: &Data, icons: &Icons) -> Option<()> {
        let (space, fields) = (Terrain::space(graph), self.fields());
        let node = &graph[graph.try_get(*self.sprite).ok()?.parent()];
        let area = fields.area(space.cells(node.global_position()), data)?;
        let middle = Point3::from(space.position(area.centre(), node.global_position().z));
        let middle = node
            .global_transform()
            .try_inverse()?
            .transform_point(&middle);
        show_icon(
            graph,
            *self.sprite,
            &icons.material(data, Look::Tiles(fields.item.clone())),
        );

        let sprite = &mut graph[*self.sprite];
        let depth = sprite.local_transform().position().z;
        let size = Vector3::new(area.width as f32, area.height as f32, CELLS_PER_UNIT);
        sprite
            .local_transform_mut()
            .set_position(middle.coords.xy().push(depth))
            .set_scale(size / CELLS_PER_UNIT);
        sprite.set_uv_rect(Rect::new(
            0.0,
            0.0,
            fields.columns as f32,
            fields.rows as f32,
        ));
        sprite.set_flip_x(*self.faces_left);
        Some(())
    }
}

impl ScriptTrait for Structure {}
