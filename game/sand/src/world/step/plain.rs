//! The rules, cell by cell, with no thought for speed: the oracle of the tests.

use super::{
    ACCELERATION, REACH, lift,
    react::{self, Outcome},
    spill::{End, Spill, Spills},
};
use crate::{
    Area, BlockKind, Facing, MAX_SPEED, World,
    grid::strip_of,
    random::Purpose,
    structure::{FixedSpeed, Shaft},
};

pub(crate) fn step(world: &mut World) {
    world.layer.refresh();
    world.fly_particles();
    for shaft in world.layer.shafts.clone() {
        for turn in 0..shaft.speed.moves(world.tick) {
            raise(world, &shaft, turn);
            draw_in(world, &shaft);
        }
    }
    let sides = world.sides();
    for turn in 0..MAX_SPEED as u32 {
        let loads = sides.map(|side| (side, belt_load(world, side, turn)));
        loads
            .into_iter()
            .for_each(|(side, load)| push(world, side, load));
    }
    let slides = sides.map(|side| (side, sliders(world, side)));
    let mut spills = Spills::default();
    spills.planned = planned_spills(world);
    slides
        .into_iter()
        .for_each(|(side, grains)| push(world, side, grains));
    let random = world.random(Purpose::Spill);
    spills.pour_all(&mut world.grid, &world.materials, random, sides[0]);
    fall(world);
    react(world);
    world.tick = world.tick.wrapping_add(1);
}

/// The top row of a shaft, and what lies on it, is thrown out; the rest moves up into free cells.
fn raise(world: &mut World, shaft: &Shaft, turn: u32) {
    lift::throw_top(world, shaft, turn);
    let empty = world.materials.air.held();
    for (x, y) in shaft.area.cells().filter(|&(_, y)| y > shaft.area.y) {
        if world.grid.at(x, y - 1) == empty && world.grid.at(x, y) != empty {
            world.grid.swap((x, y), (x, y - 1));
        }
    }
}

fn draw_in(world: &mut World, shaft: &Shaft) {
    let random = world.random(Purpose::Lift);
    for y in shaft.area.y..shaft.area.bottom() {
        lift::draw_in(world, shaft, y, Facing::Left, random);
        lift::draw_in(world, shaft, y, Facing::Right, random);
    }
}

/// The grains that belts move to one side: each unbroken column of resting powder on a belt, and
/// what is tipping off its end.
fn belt_load(world: &World, side: Facing, turn: u32) -> Vec<(i32, i32)> {
    let mut load = Vec::new();
    for placed in world.structures().filter(|placed| !placed.ghost) {
        if let BlockKind::Belt { towards, speed } = placed.kind
            && towards == side
            && turn < FixedSpeed::new(speed).moves(world.tick)
        {
            let belt = placed.block.area();
            for x in belt.x..belt.right() {
                let column = (0..belt.y).rev().map(|y| (x, y));
                load.extend(
                    column.take_while(|&(x, y)| {
                        world.materials.is_resting_powder(world.grid.at(x, y))
                    }),
                );
            }
            let tip = world
                .layer
                .tip(placed.block, side)
                .into_iter()
                .flat_map(Area::cells);
            load.extend(tip.filter(|&(x, y)| {
                world.materials.is_powder(world.grid.at(x, y)) && world.grid.at(x, y).is_falling()
            }));
        }
    }
    load
}

/// Moves grains one cell sideways where there is room, the foremost first.
fn push(world: &mut World, side: Facing, mut grains: Vec<(i32, i32)>) {
    grains.sort_by_key(|&(x, _)| -x * side.sign());
    for (x, y) in grains {
        let ahead = x + side.sign();
        if world.materials.is_fluid(world.grid.at(ahead, y)) {
            world.grid.swap((x, y), (ahead, y));
        }
    }
}

/// The grains that slide off their pile to one side.
fn sliders(world: &World, side: Facing) -> Vec<(i32, i32)> {
    let random = world.random(Purpose::Slide);
    let slides = |&(x, y): &(i32, i32)| {
        world.materials.is_resting_powder(world.grid.at(x, y)) && can_slide(world, x, y, side) && {
            let roll = random.byte(x, y);
            let favoured = if roll & 0x80 == 0 {
                Facing::Left
            } else {
                Facing::Right
            };
            let hesitates = roll & 0x07 == 0;
            !hesitates && (side == favoured || !can_slide(world, x, y, favoured))
        }
    };
    world.bounds().cells().filter(slides).collect()
}

/// Each place grips a little differently, so a powder's slope is a blend of three: two down for
/// one across, one for one, and one for two.
fn can_slide(world: &World, x: i32, y: i32, side: Facing) -> bool {
    let grain = world.grid.at(x, y);
    let open = |across, down| {
        world
            .materials
            .displaces(grain, world.grid.at(x + across * side.sign(), y + down))
    };
    if open(0, 1) || !open(1, 0) {
        return false;
    }
    let grip = world.fixed_random(Purpose::Grip).byte(x, y) & 63;
    match world.materials.mobilities[grain.rank()] + grip {
        ..64 => open(1, 1) && open(1, 2),
        64..128 => open(1, 1),
        128.. => open(1, 1) || open(2, 0) && open(2, 1),
    }
}

fn planned_spills(world: &World) -> Vec<Spill> {
    let spill = |x, y, side: Facing| {
        let end = End::at(&world.grid, &world.materials, x, y, side)?;
        let is_fluid = |x, y| world.grid.at(x, y).with_speed(0) == end.fluid;
        let run = (0..)
            .map(|back| x - back * side.sign())
            .take_while(|&x| is_fluid(x, y));
        end.spill(
            run.clone().count() as i32,
            run.into_iter()
                .any(|x| !world.grid.at(x, y).is_falling() && is_fluid(x, end.row_on_top())),
        )
    };
    let cells = world.bounds().cells();
    cells
        .flat_map(|(x, y)| [spill(x, y, Facing::Left), spill(x, y, Facing::Right)])
        .flatten()
        .collect()
}

/// Grains fall from the bottom row up, so that a column falls as one.
fn fall(world: &mut World) {
    let random = world.random(Purpose::Fall);
    let World {
        grid, materials, ..
    } = world;
    // Whether the cell below has just been pushed up. It may not be pushed again in this step.
    let mut risen = vec![false; grid.bounds.width as usize];
    for y in (0..grid.bounds.height).rev() {
        for (x, risen) in (0..).zip(&mut risen) {
            let (grain, below) = (grid.at(x, y), grid.at(x, y + 1));
            let has_risen = std::mem::take(risen);
            if grain.is_fixed() {
                continue;
            }
            let (mut depth, mut speed) = (0, u8::from(materials.is_powder(grain)));
            if materials.displaces(grain, below) {
                let roll = random.byte(x, y);
                if below == materials.air {
                    speed = grain.speed()
                        + u8::from(roll & 63 < ACCELERATION[usize::from(grain.speed())]);
                    let reach = REACH[usize::from(speed)] as i32;
                    depth = (1..=reach)
                        .take_while(|&down| grid.at(x, y + down) == materials.air)
                        .count() as i32;
                } else if !has_risen && roll >= 128 {
                    (depth, *risen) = (1, true);
                }
            }
            let floor = grid.at(x, y + depth + 1);
            let unsupported = materials.displaces(grain, floor) || floor.is_falling();
            let moved = grain.with_speed(if unsupported { speed } else { 0 });
            if depth > 0 {
                grid.set(x, y, below);
            }
            if depth > 0 || moved != grain {
                grid.set(x, y + depth, moved);
            }
        }
    }
}

/// Every grain decides from the same world. Then the changes are made, strip by strip.
fn react(world: &mut World) {
    let random = world.random(Purpose::React);
    let (grid, materials) = (&world.grid, &world.materials);
    let change = |(x, y)| match react::decide(grid, materials, &materials.reactions, random, x, y) {
        Outcome::Reacts(change) => Some((strip_of(x), change)),
        Outcome::Inert | Outcome::Waits => None,
    };
    let mut changes: Vec<_> = world.bounds().cells().filter_map(change).collect();
    changes.sort_by_key(|&(strip, _)| strip);
    changes
        .into_iter()
        .for_each(|(_, change)| change.make(world));
}
