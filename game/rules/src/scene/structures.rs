//! Structures that a scene has built already, and what can be wrong with their places.

use std::collections::HashMap;

use overburden_data::{Data, Material, MaterialId, Phase, RecipeId, Use};
use overburden_inventory::{ItemId, PoolId};
use overburden_sand::{Area, BLOCK, Block, Facing, Point};

use super::{ItemFields, Role, SceneFault, SceneLayout, SceneNode, cells::key_at};

/// One structure, or several side by side, such as a whole belt.
#[derive(Clone, Debug, PartialEq)]
pub struct StructureFields {
    pub item: ItemId,
    pub facing: Facing,
    /// How many stand side by side.
    pub columns: u32,
    /// How many stand one above another.
    pub rows: u32,
    /// What a machine is set to make. With `None` it chooses among its automatic recipes.
    pub recipe: Option<RecipeId>,
    /// What a sieve lets through.
    pub material: Option<MaterialId>,
    /// What a chest is called.
    pub name: String,
    /// What a chest holds.
    pub loot: Vec<ItemFields>,
    /// A chest also holds one draw from this pool.
    pub pool: Option<PoolId>,
}

impl StructureFields {
    /// The most columns, and the most rows.
    pub const MAX_COPIES: u32 = 256;

    /// One structure that faces right.
    pub fn new(item: ItemId) -> Self {
        Self {
            item,
            facing: Facing::Right,
            columns: 1,
            rows: 1,
            recipe: None,
            material: None,
            name: String::new(),
            loot: Vec::new(),
            pool: None,
        }
    }

    /// The cells that they cover: as nearly centred on the node as the building grid allows. It is
    /// `None` if the item is no structure, or the numbers are out of range.
    pub fn area(&self, centre: Point, data: &Data) -> Option<Area> {
        let Use::Place { size, .. } = *Use::of(data.item(&self.item)?)? else {
            return None;
        };
        let span = |middle: f32, copies: u32| {
            let copies = (1..=Self::MAX_COPIES).contains(&copies).then_some(copies)?;
            let blocks = (copies * size) as i32;
            let first = (middle / BLOCK as f32 - blocks as f32 / 2.0).round() as i16;
            Some((i32::from(first) * BLOCK, blocks * BLOCK))
        };
        let ((x, width), (y, height)) = (span(centre.x, self.columns)?, span(centre.y, self.rows)?);
        Some(Area::new(x, y, width, height))
    }
}

impl SceneLayout {
    /// The structure nodes that stand where the player could not have built them. Ground that can be
    /// dug is no fault: a structure waits in it as a ghost.
    pub(super) fn misplaced_structures(&self, data: &Data) -> Vec<(&SceneNode, SceneFault)> {
        let mut taken = HashMap::new();
        let is_inside = |it: &&SceneNode| self.area().contains(it.position.cell());
        for thing in self.things.iter().filter(is_inside) {
            if let Role::Bucket(fields) = thing.role {
                let (width, height) = (fields.width.min(256) as i32, fields.height.min(256) as i32);
                let area = Area::around(thing.position, width, height);
                taken.extend(Block::over(area).map(|block| (block, &thing.name)));
            }
        }
        let is_rock = |it: &&Material| it.phase == Phase::Solid && it.dug_into.is_none();
        let rocks = Vec::from_iter(data.materials.iter().filter(is_rock));
        let rock_at = |cell| {
            let key = key_at(&self.terrain, cell)?;
            rocks.iter().find(|it| it.terrain_key() == key)
        };
        let mut faults = Vec::new();
        for thing in self.things.iter().filter(is_inside) {
            let Role::Structure(fields) = &thing.role else {
                continue;
            };
            let Some(area) = fields.area(thing.position, data) else {
                continue;
            };
            let fault = if area.within(self.area()) != area {
                SceneFault::OverTheEdge
            } else if let Some(other) =
                Block::over(area).find_map(|it| taken.insert(it, &thing.name))
            {
                SceneFault::Overlaps(other.clone())
            } else if let Some(rock) = area.cells().find_map(rock_at) {
                SceneFault::InRock(rock.id.to_string())
            } else {
                continue;
            };
            faults.push((thing, fault));
        }
        faults
    }
}
