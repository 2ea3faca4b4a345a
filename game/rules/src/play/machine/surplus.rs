//! What reaches a machine and cannot go in: gravel, or an input that it is full of.
//!
//! A surplus passes on to the far side, so that it never dams the belt that brings the other
//! inputs. Only a wall can stop it, and then the machine says that it is jammed.

use overburden_sand::{BLOCK, Matter};
use rand::Rng;

use crate::{
    data::{Material, Phase},
    play::{
        Context, Facing, Structure, Terrain,
        world_item::{self, Toss},
    },
    scene::{Area, Point},
};

/// The speeds at which a surplus is thrown, in cells a second.
const ACROSS: std::ops::Range<f32> = 45.0..75.0;
const UP: f32 = 90.0;

/// Things leave at the top of a side, so that they fall onto a belt that is level with the base.
pub(super) fn port(machine: &Structure, side: Facing) -> Area {
    let (area, (width, height)) = (machine.area(), world_item::SIZE);
    let x = match side {
        Facing::Left => area.x - width,
        Facing::Right => area.right(),
    };
    Area::new(x, area.y + 1, width, height)
}

/// The way in which a surplus goes on from one side, or from the top if `side` is `None`. That is
/// to the front, or to the back if a belt runs into the front. What lies there has arrived.
pub(super) fn way_on(
    terrain: &Terrain,
    machine: &Structure,
    side: Option<Facing>,
) -> Option<Facing> {
    let (area, front) = (machine.area(), machine.facing);
    let is_fed_at = |side: Facing| {
        let belt = |y| terrain.belt_under(Area::new(column_beside(area, side), y - 1, 1, 1));
        let mut floors = (area.y..=area.bottom()).step_by(BLOCK as usize);
        floors.any(|y| belt(y) * side.sign() < 0.0)
    };
    let way = if is_fed_at(front) {
        front.turned()
    } else {
        front
    };
    match side == Some(way) {
        true => is_fed_at(way).then(|| way.turned()),
        false => Some(way),
    }
}

/// The cell at which grains come out. It is beyond any heap that they have made, so that the heap
/// grows away from the machine. If that side is shut, it is on top of whatever shuts it.
pub(super) fn outlet(terrain: &Terrain, machine: &Structure, way: Facing) -> Option<(i32, i32)> {
    let area = machine.area();
    [area.y, area.y - 1].into_iter().find_map(|y| {
        let x = beyond_heap(terrain, area, way, y);
        (terrain.matter(x, y) != Matter::Hard).then_some((x, y))
    })
}

/// Every cell that [`way_on`] and [`outlet`] look at.
pub(super) fn searched_area(terrain: &Terrain, machine: &Structure) -> Area {
    let area = machine.area();
    let ends = [Facing::Left, Facing::Right].into_iter().flat_map(|way| {
        [area.y, area.y - 1].map(|y| Area::new(beyond_heap(terrain, area, way, y), y, 1, 1))
    });
    ends.fold(terrain.down_to_floor(area.grown(1)), Area::union)
}

fn beyond_heap(terrain: &Terrain, machine: Area, way: Facing, y: i32) -> i32 {
    let first = column_beside(machine, way);
    let mut columns = (0..).map(|far| first + far * way.sign() as i32);
    columns
        .find(|&x| terrain.matter(x, y) != Matter::Powder)
        .unwrap_or(first)
}

/// Moves all the powder in an intake to the outlet, if there is one. Returns whether it moved any.
pub(super) fn pass_grains(
    ctx: &mut Context,
    machine: &Structure,
    intake: Area,
    way: Facing,
) -> bool {
    let Some((x, y)) = outlet(&ctx.terrain, machine, way) else {
        return false;
    };
    let is_powder = |material: &Material| material.phase == Phase::Powder;
    let grains = ctx.terrain.drain(intake, usize::MAX, is_powder);
    for &grain in &grains {
        let thrown = Point::new(ctx.rng.gen_range(ACROSS) * way.sign(), -UP);
        // On top of a neighbour it is only set down, for that may be a machine that wants it.
        let is_on_top = y < machine.area().y && ctx.terrain.matter(x, y + 1) == Matter::Hard;
        ctx.terrain.throw(
            (x, y),
            grain,
            if is_on_top { Point::default() } else { thrown },
        );
    }
    !grains.is_empty()
}

/// Where an item goes that lies on a machine, or that a belt presses against it.
pub(super) fn pass_item(terrain: &Terrain, machine: &Structure, item: Area) -> Option<Toss> {
    let (area, belt) = (machine.area(), terrain.belt_under(item));
    let way = if item.moved(0, 1).overlaps(area) {
        way_on(terrain, machine, None)?
    } else if belt != 0.0 && item.moved(belt.signum() as i32, 0).overlaps(area) {
        machine.facing.towards(belt)
    } else {
        return None;
    };
    let beside = port(machine, way);
    let places = [beside, beside.moved(0, area.y - beside.bottom())];
    Some(Toss {
        from: places
            .into_iter()
            .find(|&it| terrain.has_room(it))?
            .centre(),
        velocity: Point::new(ACROSS.start * way.sign(), -UP / 2.0),
    })
}

fn column_beside(area: Area, side: Facing) -> i32 {
    match side {
        Facing::Left => area.x - 1,
        Facing::Right => area.right(),
    }
}
