//! How liquids level out, and gases spread under a roof.
//!
//! A *run* is an unbroken row of one fluid. Where its end is open it *spills*: cells from inside
//! the run move out beyond that end. Taken from under more of the same liquid, they let the
//! column above drop, so every row of a mound pushes outwards at once, as under pressure. A run
//! with nothing on it only spills over an edge, or drifts to one side of its pool. A level pool
//! therefore has no move left, and rests. For a gas, read all of this upside down.

use crate::{
    Facing, Materials, World,
    cell::Cell,
    grid::CellGrid,
    random::{CellRandom, mix},
};

/// The most cells that one end spills in a step, at a flow of 1.
const FASTEST: u32 = 4;
/// How far along a row another liquid is pushed, or drawn in, when a run spills into it.
const STIRRED: i32 = 64;
/// A run that is deeper than this jets out over a drop. A shallower one only tips over the edge.
const JET_DEPTH: i32 = 16;

/// The open end of a run.
#[derive(Clone, Copy)]
pub(super) struct End {
    x: i32,
    y: i32,
    side: Facing,
    pub fluid: Cell,
    down: i32,
    /// Whether the end moves even when no fluid presses on the run.
    drawn: bool,
}

/// An end that has a reason to move.
#[derive(Clone, Copy)]
pub(super) struct Spill {
    end: End,
    length: i32,
    /// Whether more of the fluid lies on a cell of the run that is not falling.
    pressed: bool,
}

/// A liquid or gas, and which way is down for it.
#[derive(Clone, Copy)]
struct Fluid<'a> {
    cell: Cell,
    down: i32,
    materials: &'a Materials,
}

impl<'a> Fluid<'a> {
    fn new(cell: Cell, materials: &'a Materials) -> Self {
        Self {
            cell,
            down: if materials.is_gas(cell) { -1 } else { 1 },
            materials,
        }
    }

    fn is(self, other: Cell) -> bool {
        other.with_speed(0) == self.cell
    }

    fn enters(self, other: Cell) -> bool {
        self.materials.enters(self.cell, other)
    }
}

/// Drifting gathers the loose cells of a pool's top row into one smooth sheet, on this side.
#[inline]
pub(super) fn drift_side(y: i32) -> Facing {
    if y & 1 == 0 {
        Facing::Left
    } else {
        Facing::Right
    }
}

impl End {
    /// The end that is open to one side at this cell, if there is one.
    #[inline(always)]
    pub fn at(
        grid: &CellGrid,
        materials: &Materials,
        x: i32,
        y: i32,
        side: Facing,
    ) -> Option<Self> {
        let cell = grid.at(x, y);
        let fluid = Fluid::new(cell.with_speed(0), materials);
        let ahead = x + side.sign();
        if !materials.is_fluid(cell) || cell == materials.air || !fluid.enters(grid.at(ahead, y)) {
            return None;
        }
        // A falling end is open too, or a wall of water would be dammed by its own curtain.
        let rests = !cell.is_falling();
        if rests && fluid.enters(grid.at(x, y + fluid.down)) {
            return None;
        }
        let floor = grid.at(ahead, y + fluid.down);
        let drifts = fluid.is(floor) & (side == drift_side(y));
        Some(Self {
            x,
            y,
            side,
            fluid: fluid.cell,
            down: fluid.down,
            drawn: rests & (drifts | fluid.enters(floor)),
        })
    }

    /// The row whose fluid presses on the run.
    pub fn row_on_top(self) -> i32 {
        self.y - self.down
    }

    /// What this end does, given the run behind it.
    pub fn spill(self, length: i32, pressed: bool) -> Option<Spill> {
        (pressed || self.drawn).then_some(Spill {
            end: self,
            length,
            pressed,
        })
    }
}

impl Spill {
    /// Other moves may have come first, so each cell is looked at again before it is used.
    fn pour(self, grid: &mut CellGrid, materials: &Materials, random: CellRandom) {
        let End { x, y, side, .. } = self.end;
        let (cell, length) = (self.end.fluid, self.length);
        let (fluid, sign) = (Fluid::new(cell, materials), side.sign());
        let roll = random.word(2 * x + i32::from(side == Facing::Left), y);
        // The rate is in 128ths of a cell. It is never 0, so that the thickest liquid still levels.
        let rate = (u32::from(materials.mobilities[cell.rank()]) * FASTEST).max(4);
        let count = ((rate + roll % 128) / 128) as i32;
        // The end stays awake even if nothing moves this time.
        grid.changed(x, y, 0);
        for n in 0..count {
            let target = x + (n + 1) * sign;
            if !fluid.enters(grid.at(target, y)) {
                break;
            }
            // A lighter liquid is pushed along to the air beyond it, if there is any.
            let mut beyond = (0..STIRRED).map(|n| target + n * sign);
            let vent = beyond
                .find(|&x| !materials.is_liquid(grid.at(x, y)))
                .filter(|&x| grid.at(x, y) == materials.air);
            // The displaced cell goes to the source. Only air can jump far without that being seen.
            let depth = if vent.is_some() {
                length
            } else {
                length.min(STIRRED)
            };
            let first = (mix(roll.wrapping_add(n as u32)) % depth as u32) as i32;
            let Some(source) = self.source(
                grid,
                fluid,
                if self.pressed { first } else { length - 1 - n },
            ) else {
                break;
            };
            if let Some(vent) = vent.filter(|&vent| vent != target) {
                grid.swap((target, y), (vent, y));
            }
            grid.set(source, y, grid.at(target, y));
            grid.set(target, y, cell);
            let jets = fluid.is(grid.at(source, y - JET_DEPTH * fluid.down));
            if !jets && fluid.enters(grid.at(target, y + fluid.down)) {
                break;
            }
        }
    }

    /// The column of a cell that can leave the run, searching from `first` cells behind its end.
    fn source(self, grid: &CellGrid, fluid: Fluid, first: i32) -> Option<i32> {
        let End { x, y, side, .. } = self.end;
        let column = |back| x - back * side.sign();
        if !self.pressed {
            return Some(column(first)).filter(|&x| fluid.is(grid.at(x, y)));
        }
        let mut run = (first..self.length).chain(0..first).map(column);
        run.find(|&x| grid.at(x, y) == fluid.cell && fluid.is(grid.at(x, self.end.row_on_top())))
    }
}

/// The spills that are planned for a step.
#[derive(Clone, Default)]
pub(super) struct Spills {
    pub planned: Vec<Spill>,
    /// For each, its turn in the high half and its index in the low half. Plain numbers are much
    /// quicker to sort than the spills.
    order: Vec<u64>,
}

impl Spills {
    /// Makes the spills: row by row from the top, those towards `first` before the others, and of
    /// those the foremost first.
    pub fn pour_all(
        &mut self,
        grid: &mut CellGrid,
        materials: &Materials,
        random: CellRandom,
        first: Facing,
    ) {
        const SIDE: u64 = World::MAX_SIDE as u64;
        self.order
            .extend((0..).zip(&self.planned).map(|(index, Spill { end, .. })| {
                let from_front = match end.side {
                    Facing::Left => end.x as u64,
                    Facing::Right => SIDE - 1 - end.x as u64,
                };
                let turn = (2 * end.y as u64 + u64::from(end.side != first)) * SIDE + from_front;
                turn << 32 | index
            }));
        self.order.sort_unstable();
        for key in self.order.drain(..) {
            self.planned[key as u32 as usize].pour(grid, materials, random);
        }
        self.planned.clear();
    }
}
