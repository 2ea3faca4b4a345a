//! The [`World`]: everything that callers can ask of the simulation or do to it.

mod barrier;
mod build;
mod edit;
mod query;
mod snapshot;
pub(crate) mod step;

pub use query::{Conveyance, Matter};
pub use snapshot::Snapshot;
use step::Tuned;

use crate::{
    Area, MaterialId, Materials, Particle, Reacted, Reaction, grid::Grid, overflow::Overflow,
    structure::Layer,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WorldError {
    #[error(
        "a world of {width} by {height} cells is empty or too large: the limits are {} a side and {} in all",
        World::MAX_SIDE,
        World::MAX_CELLS
    )]
    BadSize { width: u32, height: u32 },
    #[error("the world needs {expected} cells, and {found} were given")]
    WrongCellCount { expected: usize, found: usize },
    #[error("material number {} is not in the table of materials", .0.0)]
    UnknownMaterial(MaterialId),
    #[error("the saved world is damaged: {0}")]
    Damaged(&'static str),
}

/// A closed box of grains, particles and structures.
///
/// Every method takes any position: outside the world there is no material, bodies are blocked
/// and edits do nothing.
#[derive(Clone)]
pub struct World {
    pub(crate) grid: Grid,
    pub(crate) materials: Materials,
    pub(crate) layer: Layer,
    barriers: Vec<Area>,
    pub(crate) particles: Vec<Particle>,
    pub(crate) overflow: Overflow,
    /// By [`MaterialId::index`].
    reacted: Vec<Reacted>,
    reactions_made: Vec<(Reaction, u32)>,
    pub(crate) tuned: Tuned,
    pub(crate) seed: u64,
    pub(crate) tick: u64,
}

impl World {
    pub const MAX_SIDE: u32 = 32_768;
    pub const MAX_CELLS: u64 = 1 << 27;

    /// A world of the given cells, which run row by row from the top left.
    pub fn new(
        width: u32,
        height: u32,
        cells: &[MaterialId],
        materials: Materials,
        seed: u64,
    ) -> Result<Self, WorldError> {
        check_size(width, height, cells.len())?;
        if let Some(&id) = cells
            .iter()
            .max()
            .filter(|id| id.index() >= materials.count())
        {
            return Err(WorldError::UnknownMaterial(id));
        }
        let mut grid = Grid::new(width as i32, height as i32);
        grid.load_rows(cells, |id| materials.cell(id));
        let mut world = Self::from_grid(grid, materials, seed);
        world.prepare_reactions();
        Ok(world)
    }

    /// A world of air.
    pub fn empty(
        width: u32,
        height: u32,
        materials: Materials,
        seed: u64,
    ) -> Result<Self, WorldError> {
        let cells = vec![MaterialId::AIR; cell_count(width, height)?];
        Self::new(width, height, &cells, materials, seed)
    }

    fn from_grid(mut grid: Grid, materials: Materials, seed: u64) -> Self {
        grid.wake_loose(materials.air);
        Self {
            tuned: Tuned::default(),
            layer: Layer::new(grid.bounds),
            reacted: vec![Reacted::default(); materials.count()],
            reactions_made: Vec::new(),
            grid,
            materials,
            barriers: Vec::new(),
            particles: Vec::new(),
            overflow: Overflow::new(),
            seed,
            tick: 0,
        }
    }

    pub fn width(&self) -> i32 {
        self.grid.bounds.width
    }

    pub fn height(&self) -> i32 {
        self.grid.bounds.height
    }

    pub fn bounds(&self) -> Area {
        self.grid.bounds
    }

    /// The number of steps taken.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    pub fn materials(&self) -> &Materials {
        &self.materials
    }

    /// What reactions have made and used up of each material since this was last called.
    pub fn take_reacted(&mut self) -> impl Iterator<Item = (MaterialId, Reacted)> {
        let all = (0..)
            .map(MaterialId)
            .zip(self.reacted.iter_mut().map(std::mem::take));
        all.filter(|&(id, it)| id != MaterialId::AIR && it != Reacted::default())
    }

    /// The reactions that have happened since this was last called, and how many times each has.
    pub fn take_reactions(&mut self) -> impl Iterator<Item = (Reaction, u32)> {
        self.reactions_made.drain(..)
    }
}

impl std::fmt::Debug for World {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("World")
            .field("bounds", &self.bounds())
            .field("tick", &self.tick)
            .finish_non_exhaustive()
    }
}

fn cell_count(width: u32, height: u32) -> Result<usize, WorldError> {
    let area = u64::from(width) * u64::from(height);
    if area == 0 || area > World::MAX_CELLS || width.max(height) > World::MAX_SIDE {
        return Err(WorldError::BadSize { width, height });
    }
    Ok(area as usize)
}

fn check_size(width: u32, height: u32, found: usize) -> Result<(), WorldError> {
    match cell_count(width, height)? {
        expected if expected == found => Ok(()),
        expected => Err(WorldError::WrongCellCount { expected, found }),
    }
}
