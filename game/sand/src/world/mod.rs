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
    Area, Grain, Materials, MaterialsError, Particle, Reacted, Reaction, grid::CellGrid,
    overflow::Overflow, structure::Layer,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
    UnknownMaterial(Grain),
    #[error("the saved world is damaged: {0}")]
    Damaged(&'static str),
    #[error(transparent)]
    Materials(#[from] MaterialsError),
}

/// A closed box of grains, particles and structures.
///
/// Every method takes any position: outside the world there is no material, bodies are blocked
/// and edits do nothing.
#[derive(Clone)]
pub struct World {
    pub(crate) grid: CellGrid,
    pub(crate) materials: Materials,
    pub(crate) layer: Layer,
    barriers: Vec<Area>,
    pub(crate) particles: Vec<Particle>,
    pub(crate) overflow: Overflow,
    /// By [`Grain::index`].
    reacted: Vec<Reacted>,
    reactions_made: Vec<(Reaction, u32, (i32, i32))>,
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
        cells: &[Grain],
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
        let mut grid = CellGrid::new(width as i32, height as i32);
        grid.load_rows(cells, |id| materials.cell(id));
        let mut world = Self::from_grid(grid, materials, seed);
        world.prepare_reactions();
        Ok(world)
    }

    fn from_grid(mut grid: CellGrid, materials: Materials, seed: u64) -> Self {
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

    pub fn materials(&self) -> &Materials {
        &self.materials
    }

    /// What reactions have made and used up of each material since this was last called.
    pub fn take_reacted(&mut self) -> impl Iterator<Item = (Grain, Reacted)> {
        let all = (0..)
            .map(Grain)
            .zip(self.reacted.iter_mut().map(std::mem::take));
        all.filter(|&(id, it)| id != Grain::AIR && it != Reacted::default())
    }

    /// The reactions that have happened since this was last called, how many times each has, and the leftmost of its cells.
    pub fn take_reactions(&mut self) -> impl Iterator<Item = (Reaction, u32, (i32, i32))> {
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

fn check_size(width: u32, height: u32, found: usize) -> Result<(), WorldError> {
    match u64::from(width) * u64::from(height) {
        area if area == 0 || area > World::MAX_CELLS || width.max(height) > World::MAX_SIDE => {
            Err(WorldError::BadSize { width, height })
        }
        area if area == found as u64 => Ok(()),
        area => Err(WorldError::WrongCellCount {
            expected: area as usize,
            found,
        }),
    }
}
