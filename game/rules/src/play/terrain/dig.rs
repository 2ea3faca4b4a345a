//! Breaking solids into loose grains, cell for cell, for tools and for blasts.
//!
//! A scrap of rock that has been cut loose falls to grains too, so that none is left hanging in the
//! air or blocking a tunnel. A larger piece stays, as a platform would.

use overburden_data::{Material, MaterialId, Phase};
use overburden_sand::{Area, Grain, Matter, Point};

use super::Terrain;
use crate::{
    clock::TICK,
    play::{Cause, Ledger},
};

/// The most cells that a scrap can have.
const SCRAP: usize = 40;

type Cell = (i32, i32);

fn beside((x, y): Cell) -> [Cell; 4] {
    [(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)]
}

impl Terrain {
    /// The cells of a disc that yield to `power`, nearest its centre first, and what each becomes.
    pub fn diggable(&self, centre: Point, radius: u32, power: u32) -> Vec<(Cell, Grain)> {
        self.disc(centre, radius, |cell| self.dug_form(cell, power))
    }

    /// The cells of a disc that have a powder lying in them, nearest its centre first.
    pub fn powder_in(&self, centre: Point, radius: u32) -> Vec<(Cell, Grain)> {
        let grain = |(x, y)| (self.matter(x, y) == Matter::Powder).then(|| self.world.get(x, y));
        self.disc(centre, radius, grain)
    }

    fn disc(
        &self,
        centre: Point,
        radius: u32,
        grain: impl Fn(Cell) -> Option<Grain>,
    ) -> Vec<(Cell, Grain)> {
        let cells = self.area().disc(centre.cell(), radius as i32).into_iter();
        Vec::from_iter(cells.filter_map(|cell| Some((cell, grain(cell)?))))
    }

    /// Throws a cell as the grain that it breaks into.
    pub fn loosen(&mut self, (x, y): Cell, into: Grain, velocity: Point, ledger: &mut Ledger) {
        let velocity = [velocity.x * TICK, velocity.y * TICK];
        let Some(solid) = self.world.dislodge(x, y, into, velocity) else {
            return;
        };
        for (grain, count) in [(solid, -1), (into, 1)] {
            if let Some(material) = self.material(grain) {
                ledger.of(Cause::Digging).add_grains(&material.id, count);
            }
        }
    }

    /// Whether a cell is a solid that breaks into one of these materials.
    pub fn breaks_into(&self, cell: Cell, spoil: &[MaterialId]) -> bool {
        let into = self.solid_at(cell).and_then(|it| it.dug_into.as_ref());
        into.is_some_and(|it| spoil.contains(it))
    }

    /// Takes a solid cell out of the world.
    pub fn crush(&mut self, (x, y): Cell, ledger: &mut Ledger) {
        if let Some(solid) = self.solid_at((x, y)) {
            ledger.of(Cause::Crushing).add_grains(&solid.id, -1);
            self.world.fill(Area::new(x, y, 1, 1), Grain::AIR);
        }
    }

    /// Breaks up the scraps that were held only by a cell that has just been dug. What would break
    /// into `spoil` is crushed away, and then a scrap may be of harder rock than `power` digs.
    pub fn crumble_beside(
        &mut self,
        dug: Cell,
        power: u32,
        spoil: &[MaterialId],
        ledger: &mut Ledger,
    ) {
        // A speck of hard rock would bar a whole tunnel.
        let power = if spoil.is_empty() { power } else { u32::MAX };
        for neighbour in beside(dug) {
            for (cell, into) in self.scrap_at(neighbour, power).unwrap_or_default() {
                match self.breaks_into(cell, spoil) {
                    true => self.crush(cell, ledger),
                    false => self.loosen(cell, into, Point::default(), ledger),
                }
            }
        }
    }

    pub fn solid_at(&self, cell: Cell) -> Option<&Material> {
        self.material_at(cell).filter(|it| it.phase == Phase::Solid)
    }

    /// The grain that a solid becomes when it is dug with this power, unless it is too hard.
    pub fn dug_form(&self, cell: Cell, power: u32) -> Option<Grain> {
        let solid = self.solid_at(cell).filter(|it| it.hardness <= power)?;
        self.grain_of(solid.dug_into.as_ref()?)
    }

    /// The piece that a cell is part of, and what each of its cells becomes. `None` if the cell is
    /// not solid, or if the piece is too large or is joined to something that `power` cannot dig.
    fn scrap_at(&self, first: Cell, power: u32) -> Option<Vec<(Cell, Grain)>> {
        let mut scrap = vec![(first, self.dug_form(first, power)?)];
        let mut searched = 0;
        while let Some(&(from, _)) = scrap.get(searched) {
            searched += 1;
            for cell in beside(from) {
                if self.solid_at(cell).is_some() && scrap.iter().all(|&(known, _)| known != cell) {
                    scrap.push((cell, self.dug_form(cell, power)?));
                }
            }
            if scrap.len() > SCRAP {
                return None;
            }
        }
        Some(scrap)
    }
}
