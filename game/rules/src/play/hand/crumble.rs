//! A scrap of rock that digging has cut loose falls to grains, so that none is left hanging in the
//! air or in the way down a tunnel. A larger piece stays, as a platform would.

use crate::{
    data::Phase,
    play::{Game, Grain},
    scene::Point,
};

/// The most cells in a scrap.
const SCRAP: usize = 40;

type Cell = (i32, i32);

fn beside((x, y): Cell) -> [Cell; 4] {
    [(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)]
}

impl Game {
    /// Lets fall what hung by a cell that has just been dug.
    pub(in crate::play) fn crumble_beside(&mut self, dug: Cell, power: u32) {
        for neighbour in beside(dug) {
            for (cell, into) in self.scrap_at(neighbour, power).unwrap_or_default() {
                self.loosen(cell, into, Point::default());
            }
        }
    }

    /// The piece that a cell is part of, and what each of its cells becomes. `None` if it is no
    /// solid, is too large, or holds on to something that `power` cannot dig.
    fn scrap_at(&self, first: Cell, power: u32) -> Option<Vec<(Cell, Grain)>> {
        let mut scrap = vec![(first, self.terrain.dug_form(first, power)?)];
        let mut searched = 0;
        while let Some(&(from, _)) = scrap.get(searched) {
            searched += 1;
            for cell in beside(from) {
                let material = self.terrain.material_at(cell);
                let is_solid = material.is_some_and(|material| material.phase == Phase::Solid);
                if is_solid && scrap.iter().all(|&(known, _)| known != cell) {
                    scrap.push((cell, self.terrain.dug_form(cell, power)?));
                }
            }
            if scrap.len() > SCRAP {
                return None;
            }
        }
        Some(scrap)
    }
}
