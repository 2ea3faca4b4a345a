//! How liquids level out, and gases spread under a roof.
//!
//! A *run* is an unbroken row of one fluid. Where its end is open it *spills*: cells from inside
//! the run move out beyond that end. Taken from under more of the same liquid, they let the
//! column above drop, so every row of a mound pushes outwards at once, as under pressure. A run
//! with nothing on it only spills over an edge, or drifts to one side of its pool. A level pool
//! therefore has no move left, and rests. For a gas, read all of this upside down.

use crate::{
    Materials, Side,
    cell::Cell,
    chance::{Chance, mix},
    grid::Grid,
};

/// The most cells that one end spills in a step, at a flow of 1.
const FASTEST: u32 = 4;

/// The open end of a run.
#[derive(Clone, Copy)]
pub(super) struct End {
    x: i32,
    y: i32,
    side: Side,
    pub fluid: Cell,
    down: i32,
    /// Whether it would move even with nothing on the run.
    drawn: bool,
}

/// An end that has a reason to move.
#[derive(Clone, Copy)]
pub(super) struct Spill {
    end: End,
    length: i32,
    /// Whether more of the fluid lies on the run.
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

    /// Liquids spread through what is lighter, and gases through air and heavier gases.
    fn enters(self, other: Cell) -> bool {
        if self.down > 0 {
            self.materials.displaces(self.cell, other)
        } else {
            other <= self.materials.air && self.materials.displaces(other, self.cell)
        }
    }
}

impl End {
    /// The end that is open to one side at this cell, if there is one.
    #[inline]
    pub fn at(grid: &Grid, materials: &Materials, x: i32, y: i32, side: Side) -> Option<Self> {
        let cell = grid.at(x, y);
        let fluid = Fluid::new(cell, materials);
        let ahead = x + side.sign();
        let rests = cell.is_fluid() && cell != materials.air && !cell.is_falling();
        if !rests || !fluid.enters(grid.at(ahead, y)) || fluid.enters(grid.at(x, y + fluid.down)) {
            return None;
        }
        let floor = grid.at(ahead, y + fluid.down);
        // Drifting gathers the loose cells of a pool's top row into one smooth sheet.
        let drifts = fluid.is(floor) && (side == Side::Left) == (y & 1 == 0);
        Some(Self {
            x,
            y,
            side,
            fluid: cell,
            down: fluid.down,
            drawn: drifts || fluid.enters(floor),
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
    fn pour(self, grid: &mut Grid, materials: &Materials, chance: Chance) {
        let Self {
            end:
                End {
                    x,
                    y,
                    side,
                    fluid: cell,
                    ..
                },
            length,
            ..
        } = self;
        let (fluid, sign) = (Fluid::new(cell, materials), side.sign());
        let luck = chance.word(2 * x + i32::from(side == Side::Left), y);
        // In 128ths of a cell, and never none, so that the thickest liquid still levels.
        let rate = (u32::from(materials.flows[cell.rank()]) * FASTEST).max(4);
        let count = ((rate + luck % 128) / 128) as i32;
        // The end stays awake even if nothing moves this time.
        grid.changed(x, y, 0);
        for n in 0..count {
            let target = x + (n + 1) * sign;
            if !fluid.enters(grid.at(target, y)) {
                break;
            }
            let source = if self.pressed {
                let first = (mix(luck.wrapping_add(n as u32)) % length as u32) as i32;
                let mut run = (first..length).chain(0..first).map(|back| x - back * sign);
                run.find(|&x| fluid.is(grid.at(x, y)) && fluid.is(grid.at(x, y - fluid.down)))
            } else {
                Some(x - (length - 1 - n) * sign).filter(|&x| fluid.is(grid.at(x, y)))
            };
            let Some(source) = source else { break };
            grid.set(source, y, grid.at(target, y));
            grid.set(target, y, cell);
            if fluid.enters(grid.at(target, y + fluid.down)) {
                break;
            }
        }
    }
}

/// Makes the planned spills: row by row from the top, those towards `first` before the others.
pub(super) fn pour_all(
    spills: &mut Vec<Spill>,
    grid: &mut Grid,
    materials: &Materials,
    chance: Chance,
    first: Side,
) {
    spills.sort_unstable_by_key(|&Spill { end, .. }| {
        (end.y, end.side != first, -end.x * end.side.sign())
    });
    for spill in spills.drain(..) {
        spill.pour(grid, materials, chance);
    }
}
