//! Finds cells for grains that must go somewhere, so that none is ever lost.
//!
//! Grains take the nearest free cells that can be reached without crossing a solid. Those that
//! find none wait, still counted, and come out as soon as there is room.

use crate::{Area, Block, Grain, Materials, cell::Cell, grid::CellGrid, structure::Layer};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// How far one search goes, in cells.
const REACH: i32 = 48;
const WINDOW: usize = 2 * REACH as usize + 1;
/// The cells that searches may visit in one step, so that a blast in a flooded cave drops no frame.
const STEP_BUDGET: usize = 20_000;
/// Waiting grains this near each other search together.
const NEARBY: i32 = 4;
/// A grain that lands deeper than this in a pile comes out at the nearest surface, and not on top.
/// There a stream of them would come up faster than they could slide off, and build a spire.
const SHALLOW: i32 = 4;

/// Grains that have found no room yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Waiting {
    pub x: i32,
    pub y: i32,
    pub grains: VecDeque<Grain>,
}

#[derive(Clone)]
pub(crate) struct Overflow {
    pub waiting: VecDeque<Waiting>,
    grains: VecDeque<Grain>,
    frontier: VecDeque<(i32, i32)>,
    seen: [u128; WINDOW],
    /// What is left of [`STEP_BUDGET`].
    budget: usize,
}

impl Overflow {
    pub fn new() -> Self {
        Self {
            waiting: VecDeque::new(),
            grains: VecDeque::with_capacity(WINDOW),
            frontier: VecDeque::with_capacity(8 * WINDOW),
            seen: [0; WINDOW],
            budget: 0,
        }
    }

    pub fn begin_step(&mut self) {
        self.budget = STEP_BUDGET;
    }

    /// Puts one grain at a cell of the world, on top of the pile or pool there, or failing that nearby.
    pub fn land(
        &mut self,
        grid: &mut CellGrid,
        materials: &Materials,
        layer: &Layer,
        at: (i32, i32),
        mut grain: Grain,
    ) {
        let (x, y) = at;
        let found = grid.at(x, y);
        if materials.is_liquid(found) && materials.displaces(materials.cell(grain), found) {
            grid.set(x, y, materials.cell(grain));
            grain = materials.id(found);
        }
        for y in (0..=y).rev() {
            let found = grid.at(x, y);
            if let Some(cell) = fitted(materials, grain, found) {
                return grid.set(x, y, cell);
            } else if !is_permeable(found) || at.1 - y > SHALLOW && materials.is_powder(found) {
                break;
            }
        }
        if let Some(waiting) = self.waiting_near(x, y) {
            waiting.grains.push_back(grain);
        } else if self.budget > 0 {
            self.put(grid, materials, layer, at, [grain]);
        } else {
            self.waiting.push_back(Waiting {
                x,
                y,
                grains: [grain].into(),
            });
        }
    }

    /// Puts grains round a cell of the world.
    pub fn put(
        &mut self,
        grid: &mut CellGrid,
        materials: &Materials,
        layer: &Layer,
        at: (i32, i32),
        grains: impl IntoIterator<Item = Grain>,
    ) {
        self.grains
            .extend(grains.into_iter().filter(|&id| materials.get(id).is_some()));
        if self.grains.is_empty() {
            return;
        }
        let (x, y) = self.flood(grid, materials, layer, at);
        if !self.grains.is_empty() {
            let grains = self.grains.drain(..).collect();
            self.waiting.push_back(Waiting { x, y, grains });
        }
    }

    /// Searches again for the grains that have waited longest, until a search fails.
    pub fn retry(&mut self, grid: &mut CellGrid, materials: &Materials, layer: &Layer) {
        while let Some(mut waiting) = self.waiting.pop_front() {
            std::mem::swap(&mut self.grains, &mut waiting.grains);
            (waiting.x, waiting.y) = self.flood(grid, materials, layer, (waiting.x, waiting.y));
            std::mem::swap(&mut self.grains, &mut waiting.grains);
            if !waiting.grains.is_empty() {
                return match self.waiting_near(waiting.x, waiting.y) {
                    Some(others) => others.grains.append(&mut waiting.grains),
                    None => self.waiting.push_back(waiting),
                };
            } else if self.budget == 0 {
                return;
            }
        }
    }

    fn waiting_near(&mut self, x: i32, y: i32) -> Option<&mut Waiting> {
        self.waiting
            .iter_mut()
            .find(|w| (w.x - x).abs() <= NEARBY && (w.y - y).abs() <= NEARBY)
    }

    /// Places `self.grains` breadth first. Returns the highest cell reached: searching again from
    /// there takes what is left up through a deep lake or pile.
    fn flood(
        &mut self,
        grid: &mut CellGrid,
        materials: &Materials,
        layer: &Layer,
        at: (i32, i32),
    ) -> (i32, i32) {
        let Some(start) = way_out(grid, at) else {
            return (at.0, (at.1 - REACH).max(0));
        };
        let window = Area::new(
            start.0 - REACH,
            start.1 - REACH,
            WINDOW as i32,
            WINDOW as i32,
        );
        let mut highest = start;
        self.seen = [0; WINDOW];
        self.seen[REACH as usize] = 1 << REACH;
        self.frontier.clear();
        self.frontier.push_back(start);
        while let (Some((x, y)), Some(&grain)) = (self.frontier.pop_front(), self.grains.front()) {
            self.budget = self.budget.saturating_sub(1);
            let found = grid.at(x, y);
            if let Some(cell) = fitted(materials, grain, found) {
                grid.set(x, y, cell);
                self.grains.pop_front();
            } else if materials.displaces(materials.cell(grain), found) {
                // Sand let go under water stays there, and it is the water that moves on.
                grid.set(x, y, materials.cell(grain));
                self.grains.pop_front();
                self.grains.push_back(materials.id(found));
            }
            if y < highest.1 && is_permeable(found) {
                highest = (x, y);
            }
            let side = if y & 1 == 0 { 1 } else { -1 };
            for (x, y) in [(x, y - 1), (x + side, y), (x - side, y), (x, y + 1)] {
                let cell = grid.at(x, y);
                let passable = is_permeable(cell)
                    || cell == Cell::CLOSED && layer.is_ghost(Block::of_cell(x, y));
                if passable && window.contains((x, y)) {
                    let (row, bit) = (&mut self.seen[(y - window.y) as usize], 1 << (x - window.x));
                    if *row & bit == 0 {
                        *row |= bit;
                        self.frontier.push_back((x, y));
                    }
                }
            }
        }
        highest
    }
}

/// What a cell becomes when a grain is put in it, if it is free.
fn fitted(materials: &Materials, grain: Grain, found: Cell) -> Option<Cell> {
    let cell = materials.cell(grain);
    if found == materials.air {
        Some(cell)
    } else {
        (found == materials.air.held() && !cell.is_solid()).then_some(cell.held())
    }
}

fn is_permeable(cell: Cell) -> bool {
    !cell.is_fixed() || cell.is_held()
}

/// The nearest cell that is not solid or closed, above rather than below.
fn way_out(grid: &CellGrid, (x, y): (i32, i32)) -> Option<(i32, i32)> {
    let ring = |r: i32| {
        (-r..=r).flat_map(move |dy| [-1, 1].map(|side| (x + side * (r - dy.abs()), y + dy)))
    };
    (0..=REACH)
        .flat_map(ring)
        .find(|&(x, y)| is_permeable(grid.get(x, y)))
}
