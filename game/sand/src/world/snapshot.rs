//! The world as plain data, for saving, and for changing the materials under a running world.

use super::{World, WorldError, check_size};
use crate::{
    Area, Block, BlockKind, Grain, Materials, Particle, cell::Cell, grid::CellGrid,
    overflow::Waiting,
};
use serde::{Deserialize, Serialize};

/// All of a world but its table of materials. Taking one costs a copy of a byte a cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    width: u32,
    height: u32,
    seed: u64,
    tick: u64,
    /// For each byte that `cells` can hold, its material and its speed of falling. With this, a
    /// snapshot does not depend on how cells are laid out.
    legend: Vec<(Grain, u8)>,
    /// Row by row.
    #[serde(with = "serde_bytes")]
    cells: Vec<u8>,
    structures: Vec<(Block, BlockKind)>,
    barriers: Vec<Area>,
    particles: Vec<Particle>,
    waiting: Vec<Waiting>,
}

impl World {
    pub fn snapshot(&self) -> Snapshot {
        let meaning = |cell: Cell| {
            (
                self.materials.id(cell),
                if cell.is_falling() { cell.speed() } else { 0 },
            )
        };
        Snapshot {
            width: self.width() as u32,
            height: self.height() as u32,
            seed: self.seed,
            tick: self.tick,
            legend: (0..=u8::MAX).map(Cell).map(meaning).collect(),
            cells: self.grid.to_rows(),
            structures: self
                .structures()
                .map(|placed| (placed.block, placed.kind))
                .collect(),
            barriers: self.barriers.clone(),
            particles: self.particles.clone(),
            waiting: self.overflow.waiting.iter().cloned().collect(),
        }
    }

    /// The world of a snapshot, which goes on exactly as the original would have. `remap` gives
    /// the id in `materials` for each id, other than air, that the snapshot's world had.
    pub fn restore(
        snapshot: &Snapshot,
        materials: Materials,
        remap: impl Fn(Grain) -> Grain,
    ) -> Result<Self, WorldError> {
        check_size(snapshot.width, snapshot.height, snapshot.cells.len())?;
        let convert = |old: Grain| match if old == Grain::AIR { old } else { remap(old) } {
            new if new.index() < materials.count() => Ok(new),
            new => Err(WorldError::UnknownMaterial(new)),
        };
        let grid = snapshot.grid(&materials, convert)?;

        let mut particles = snapshot.particles.clone();
        for particle in &mut particles {
            particle.material = convert(particle.material)?;
            if !particle.is_sane(&grid) {
                return Err(WorldError::Damaged(
                    "a flying grain is outside it, or too fast",
                ));
            }
        }
        let mut waiting = snapshot.waiting.clone();
        for group in &mut waiting {
            group.grains = group
                .grains
                .iter()
                .map(|&id| convert(id))
                .collect::<Result<_, _>>()?;
            if !grid.bounds.contains((group.x, group.y)) {
                return Err(WorldError::Damaged("a waiting grain is outside it"));
            }
        }

        let mut world = Self::from_grid(grid, materials, snapshot.seed);
        world.tick = snapshot.tick;
        world.particles = particles;
        world.overflow.waiting = waiting.into();
        // Only a material that has changed phase can be in a block's way.
        let mut in_the_way = Vec::new();
        for &(block, structure) in &snapshot.structures {
            if !world.holds(block) {
                return Err(WorldError::Damaged("a structure is outside it"));
            }
            in_the_way.push((block.area(), world.install(block, structure)));
        }
        for barrier in &snapshot.barriers {
            let barrier = barrier.within(world.bounds());
            in_the_way.push((barrier, world.raise_barrier(barrier)));
        }
        for (area, grains) in in_the_way {
            world.put(area.x, area.y, grains);
        }
        world.prepare_reactions();
        Ok(world)
    }

    /// Swaps the table of materials while running. `remap` gives the new id for each old one but
    /// air. On an error nothing changes.
    pub fn set_materials(
        &mut self,
        materials: Materials,
        remap: impl Fn(Grain) -> Grain,
    ) -> Result<(), WorldError> {
        *self = Self::restore(&self.snapshot(), materials, remap)?;
        Ok(())
    }
}

impl Snapshot {
    fn grid(
        &self,
        materials: &Materials,
        convert: impl Fn(Grain) -> Result<Grain, WorldError>,
    ) -> Result<CellGrid, WorldError> {
        let mut used = [false; 256];
        self.cells
            .iter()
            .for_each(|&byte| used[usize::from(byte)] = true);
        let mut cells = [materials.air; 256];
        for byte in (0..256).filter(|&byte| used[byte]) {
            let &(id, speed) = self
                .legend
                .get(byte)
                .ok_or(WorldError::Damaged("a cell has no material"))?;
            let cell = materials.cell(convert(id)?);
            let falls = materials.is_powder(cell) || materials.is_liquid(cell);
            cells[byte] = if falls {
                cell.with_speed(speed.min(Cell::SPEED))
            } else {
                cell
            };
        }
        let mut grid = CellGrid::new(self.width as i32, self.height as i32);
        grid.load_rows(&self.cells, |byte| cells[usize::from(byte)]);
        Ok(grid)
    }
}
