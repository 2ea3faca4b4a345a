//! How grains get into a machine, and how its output gets out.
//!
//! It takes what it can use from its top and sides. Powder that it has no use for, such as the
//! gravel that comes with ore, is thrown out at the front, so that it does not dam the belt behind.

use rand::Rng;

use super::Machine;
use crate::{
    data::{Goods, Material, MaterialId, Phase, Recipe},
    inventory::Stack,
    play::{
        Context, Facing, Structure, Terrain,
        world_item::{self, WorldItems},
    },
    scene::{Area, Point},
};

/// How far from its top and sides a machine draws grains in.
const INTAKE: i32 = 2;
/// How many grains of each useless powder it throws out in a tick.
const WASTE_A_TICK: usize = 4;
/// The speeds at which waste and output leave it, in cells a second.
const WASTE_ACROSS: std::ops::Range<f32> = 45.0..75.0;
const WASTE_UP: f32 = 90.0;
const OUTPUT_SPEED: f32 = 20.0;
/// Output that has come to rest this near the machine is added to, until it is a full stack.
const PILE_RANGE: f32 = 24.0;

impl Machine {
    pub(super) fn take_in_grains(&mut self, ctx: &mut Context, structure: &Structure) {
        let area = structure.area();
        let top = Area::new(area.x, area.y - INTAKE, area.width, INTAKE);
        let left = Area::new(area.x - INTAKE, area.y, INTAKE, area.height);
        let right = left.moved(INTAKE + area.width, 0);
        let (back, front) = match structure.facing {
            Facing::Left => (right, left),
            Facing::Right => (left, right),
        };
        for side in [top, back, front] {
            for (material, phase) in loose_materials_in(&ctx.terrain, side) {
                let goods = Goods::Grains(material.clone());
                let is_it = |found: &Material| found.id == material;
                if self.capacity(&ctx.data, &structure.item, &goods) > 0 {
                    let room = self.room_for(&ctx.data, &structure.item, &goods);
                    let taken = ctx.terrain.drain(side, room as usize, is_it).len();
                    self.contents.add(&goods, taken as i64);
                } else if side != front && phase == Phase::Powder {
                    throw_out_waste(ctx, structure, side, is_it);
                }
            }
        }
    }

    /// Puts a batch on the pile in front, or starts a pile. Returns false if there is no room.
    pub(super) fn drop_output(
        &mut self,
        ctx: &mut Context,
        items: &mut WorldItems,
        structure: &Structure,
        recipe: &Recipe,
    ) -> bool {
        let port = port(structure);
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

fn throw_out_waste(
    ctx: &mut Context,
    structure: &Structure,
    from: Area,
    is_waste: impl Fn(&Material) -> bool,
) {
    let (x, y) = (port(structure).centre().cell().0, structure.area().y);
    if ctx.terrain.world().blocks(x, y) {
        return;
    }
    for grain in ctx.terrain.drain(from, WASTE_A_TICK, is_waste) {
        let across = ctx.rng.gen_range(WASTE_ACROSS) * structure.facing.sign();
        let velocity = Point::new(across, -WASTE_UP);
        ctx.terrain.throw((x, y), grain, velocity);
    }
}

/// Output leaves at the top of the front, so that it falls onto a belt that is level with the base.
pub(super) fn port(structure: &Structure) -> Area {
    let (area, (width, height)) = (structure.area(), world_item::SIZE);
    let x = match structure.facing {
        Facing::Left => area.x - width,
        Facing::Right => area.right(),
    };
    Area::new(x, area.y + 1, width, height)
}
