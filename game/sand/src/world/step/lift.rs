//! How grains get into a lift, and out at its top.

use crate::{
    BLOCK, Block, Facing, Particle, World,
    cell::Cell,
    random::{CellRandom, Purpose},
    structure::Shaft,
};

/// The slowest throw, sideways and up, and the most that is added at random. It clears a block that
/// stands one higher than the lift, and lands two to four blocks away.
const THROW: [f32; 2] = [0.9, 2.1];
const SCATTER: [f32; 2] = [0.3, 0.3];

/// How far above a shaft its outlet may be.
const HEADROOM: i32 = BLOCK + 1;
/// A heap chokes a lift once it stands this high above the shaft, and this near to it.
pub(super) const CHOKING_HEIGHT: i32 = 2 * BLOCK;
pub(super) const CHOKING_RANGE: i32 = 12;

impl World {
    /// Whether a block is the top of a lift that has no way to throw out what it raises.
    pub fn is_blocked_lift_top(&self, block: Block) -> bool {
        let is_it = |shaft: &&Shaft| Block::of_cell(shaft.area.x, shaft.area.y) == block;
        let shaft = self.layer.shafts.iter().find(is_it);
        shaft.is_some_and(|shaft| !has_outlet(self, shaft))
    }
}

/// Throws out the top row of a shaft and the grains that lie on it, unless they could only fall
/// back in: then the lift holds its load until there is a way out. Returns whether
/// it threw any.
pub(super) fn throw_top(world: &mut World, shaft: &Shaft, turn: u32) -> bool {
    if !has_outlet(world, shaft) {
        return false;
    }
    let before = world.particles.len();
    let random = world.random(Purpose::Lift);
    let air = world.materials.air;
    for y in [shaft.area.y - 1, shaft.area.y] {
        for x in shaft.area.x..shaft.area.right() {
            let cell = world.grid.at(x, y);
            let left = match cell.is_held() {
                true if cell != air.held() => air.held(),
                false if !cell.is_fixed() && cell > air => air,
                _ => continue,
            };
            let roll = random.word(x, y + 2 * turn as i32).to_le_bytes();
            let [across, up] =
                [0, 1].map(|axis| THROW[axis] + SCATTER[axis] * f32::from(roll[axis]) / 255.0);
            let velocity = [across * shaft.throws.factor(), -up];
            world
                .particles
                .push(Particle::new(x, y, world.materials.id(cell), velocity));
            world.grid.set(x, y, left);
        }
    }
    world.particles.len() > before
}

/// Whether a thrown grain can get over the side of the shaft, within a block of its top.
fn has_outlet(world: &World, shaft: &Shaft) -> bool {
    let outside = shaft.area.column_beside(shaft.throws);
    let inside = outside - shaft.throws.sign();
    let air = world.materials.air;
    let is_free = |cell: Cell| cell <= air || cell.is_held();
    let rows = (shaft.area.y - HEADROOM..=shaft.area.y + 1).rev();
    let under_roof = |&y: &i32| y >= shaft.area.y || !world.grid.get(inside, y).is_fixed();
    rows.take_while(under_roof)
        .any(|y| is_free(world.grid.get(outside, y)))
        && !is_choked(world, shaft)
}

/// Whether a heap beside the shaft is higher than its throw. What it threw then would only slide
/// back, and go round for ever.
fn is_choked(world: &World, shaft: &Shaft) -> bool {
    let (first, top) = (shaft.area.column_beside(shaft.throws), shaft.area.y);
    let is_heap = |x| {
        (top - CHOKING_HEIGHT..top).all(|y| {
            let cell = world.grid.at(x, y);
            // The heap may lie on a step, but one that lies on a high wall is not in the way.
            world.materials.is_powder(cell)
                || y >= top - BLOCK && cell.is_fixed() && !cell.is_held()
        }) && world.grid.get(x, top) > world.materials.air
    };
    (0..CHOKING_RANGE).any(|far| is_heap(first + far * shaft.throws.sign()))
}

/// Draws a powder or liquid that rests against one side of a shaft into a free cell of that row.
/// The top block takes nothing back from the side that it throws to. Returns whether it drew one.
#[inline]
pub(super) fn draw_in(
    world: &mut World,
    shaft: &Shaft,
    y: i32,
    side: Facing,
    random: CellRandom,
) -> bool {
    let x = shaft.area.column_beside(side);
    let (grain, air) = (world.grid.at(x, y), world.materials.air);
    let is_outlet = side == shaft.throws && y < shaft.area.y + BLOCK;
    if is_outlet || !can_draw(grain, air) {
        return false;
    }
    let first = (random.word(x, y) >> 16) as i32;
    let mut columns = (first..first + BLOCK).map(|n| shaft.area.x + n % BLOCK);
    let Some(free) = columns.find(|&x| world.grid.at(x, y) == air.held()) else {
        return false;
    };
    world.grid.set(free, y, grain.held());
    world.grid.set(x, y, air);
    true
}

#[inline]
pub(super) fn can_draw(cell: Cell, air: Cell) -> bool {
    cell > air && cell.0 & (Cell::FIXED | Cell::SPEED) == 0
}
