//! How grains get into a machine, and how its output gets out.
//!
//! It takes what it can use from its top and sides. The rest is a [`surplus`], which it passes on.

use super::{
    Machine,
    surplus::{self, port},
};
use crate::{
    data::{Goods, Material, MaterialId, Phase, Recipe},
    inventory::Stack,
    play::{Context, Facing, Structure, Terrain, world_item::WorldItems},
    scene::{Area, Point},
};

/// How far from its top and sides a machine draws grains in.
const INTAKE: i32 = 2;
/// The speed at which output leaves it, in cells a second.
const OUTPUT_SPEED: f32 = 20.0;
/// Output that has come to rest this near the machine is added to, until it is a full stack.
const PILE_RANGE: f32 = 24.0;

impl Machine {
    pub(super) fn take_in_grains(&mut self, ctx: &mut Context, structure: &Structure) {
        for (intake, side) in intakes(structure) {
            let found = loose_materials_in(&ctx.terrain, intake);
            for (material, _) in &found {
                let goods = Goods::Grains(material.clone());
                let room = self.room_for(&ctx.data, &structure.item, &goods) as usize;
                let is_it = |found: &Material| found.id == *material;
                let taken = ctx.terrain.drain(intake, room, is_it).len();
                self.contents.add(&goods, taken as i64);
            }
            if found.iter().any(|(_, phase)| *phase == Phase::Powder)
                && let Some(way) = surplus::way_on(&ctx.terrain, structure, side)
            {
                surplus::pass_grains(ctx, structure, intake, way);
            }
        }
    }

    /// Whether powder that it cannot take lies against it, with no way on.
    pub(super) fn is_jammed(&self, ctx: &Context, structure: &Structure) -> bool {
        let is_surplus = |(material, phase)| {
            phase == Phase::Powder
                && self.room_for(&ctx.data, &structure.item, &Goods::Grains(material)) == 0
        };
        intakes(structure).into_iter().any(|(intake, side)| {
            let mut found = loose_materials_in(&ctx.terrain, intake).into_iter();
            found.any(is_surplus)
                && surplus::way_on(&ctx.terrain, structure, side)
                    .is_some_and(|way| surplus::outlet(&ctx.terrain, structure, way).is_none())
        })
    }

    /// Puts a batch on the pile in front, or starts a pile. Returns false if there is no room.
    pub(super) fn drop_output(
        &mut self,
        ctx: &mut Context,
        items: &mut WorldItems,
        structure: &Structure,
        recipe: &Recipe,
    ) -> bool {
        let port = port(structure, structure.facing);
        if let Some((pile, at)) = self.last_output.and_then(|id| items.resting(id))
            && pile.item == recipe.output
            && at.distance(port.centre()) <= PILE_RANGE
        {
            let count = pile.count + recipe.count;
            let fits = (ctx.data.item(&pile.item)).is_some_and(|item| count <= item.stack);
            pile.count = if fits { count } else { pile.count };
            return fits;
        }
        let has_room = ctx.terrain.has_room(port);
        if has_room {
            let stack = Stack::plain(&ctx.data, recipe.output.clone(), recipe.count);
            let velocity = Point::new(OUTPUT_SPEED * structure.facing.sign(), 0.0);
            let maker = Some(structure.block);
            self.last_output = Some(items.spawn(ctx, stack, port.centre(), velocity, maker));
        }
        has_room
    }
}

fn loose_materials_in(terrain: &Terrain, area: Area) -> Vec<(MaterialId, Phase)> {
    let mut found: Vec<(MaterialId, Phase)> = Vec::new();
    for material in area.cells().filter_map(|cell| terrain.material_at(cell)) {
        if material.phase != Phase::Solid && found.iter().all(|(id, _)| *id != material.id) {
            found.push((material.id.clone(), material.phase));
        }
    }
    found
}

/// The strips that a machine draws from, and which side each is on. The top is on neither.
fn intakes(structure: &Structure) -> [(Area, Option<Facing>); 3] {
    let area = structure.area();
    let top = Area::new(area.x, area.y - INTAKE, area.width, INTAKE);
    let left = Area::new(area.x - INTAKE, area.y, INTAKE, area.height);
    let right = left.moved(INTAKE + area.width, 0);
    [
        (top, None),
        (left, Some(Facing::Left)),
        (right, Some(Facing::Right)),
    ]
}
