//! The step that the game runs: the rules of `plain`, a span at a time, on awake spans only.

mod belt;
mod crew;
mod fall;
mod push;
mod runs;
mod shaft;
mod slide;
mod spread;

use super::spill::{self, Spill};
use crate::{World, chance::Purpose, lanes::Isa, wake::Work};
use crew::Crew;
use push::Shoves;

/// How the step runs, and the memory that it reuses. None of it affects a result.
#[derive(Clone)]
pub(crate) struct Tuned {
    pub isa: Isa,
    /// For spreading, and for falling.
    pub crews: [Crew; 2],
    work: Work,
    /// For each strip.
    plans: Vec<Plan>,
    spills: Vec<Spill>,
    belts: belt::Loads,
}

/// The sideways moves that have been decided for one strip.
#[derive(Clone, Default)]
struct Plan {
    shoves: Shoves,
    /// Rows where a grain could slide and happened not to.
    restless: Vec<usize>,
    spills: Vec<Spill>,
}

impl Default for Tuned {
    fn default() -> Self {
        Self {
            isa: Isa::best(),
            crews: Default::default(),
            work: Work::default(),
            plans: Vec::new(),
            spills: Vec::new(),
            belts: belt::Loads::default(),
        }
    }
}

pub(super) fn step(world: &mut World) {
    world.layer.refresh();
    world.fly_particles();
    shaft::run_all(world);
    belt::run_all(world);
    if !world.grid.wake.is_quiet() {
        spread::plan(world);
        spread::apply(world);
        let (chance, first) = (world.chance(Purpose::Spill), world.sides()[0]);
        spill::pour_all(
            &mut world.tuned.spills,
            &mut world.grid,
            &world.materials,
            chance,
            first,
        );
        fall::run(world);
        world.grid.wake.age();
    }
}
