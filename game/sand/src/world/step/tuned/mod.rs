//! The step that the game runs: the rules of `plain`, a span at a time, on awake spans only.

mod belt;
mod fall;
mod push;
pub(super) mod react;
mod runs;
mod scheduler;
mod shaft;
mod slide;
mod spread;

use super::{
    react::Change,
    spill::{Spill, Spills},
};
use crate::{Area, World, lanes::Isa, particle::Flight, random::Purpose, wake::Work};
use push::Pushes;
use scheduler::Scheduler;

/// How the step runs, and the memory that it reuses. None of it affects a result.
#[derive(Clone)]
pub(crate) struct Tuned {
    pub isa: Isa,
    /// One each for spreading, falling and reacting.
    pub schedulers: [Scheduler; 3],
    pub reactants: react::Reactants,
    /// The lifts in which the last step moved grains, which leaves no marks.
    pub stirred_shafts: Vec<Area>,
    pub(super) flights: Vec<Flight>,
    work: Work,
    /// One plan for each strip.
    plans: Vec<Plan>,
    spills: Spills,
    /// Whether a belt had anything on it. If none had, only a change can give them work.
    has_loaded_belt: bool,
}

/// What has been decided for one strip.
#[derive(Clone, Default)]
struct Plan {
    pushes: Pushes,
    /// Rows where a grain could slide or react, and may have happened not to.
    keep_awake: Vec<usize>,
    spills: Vec<Spill>,
    changes: Vec<Change>,
}

impl Default for Tuned {
    fn default() -> Self {
        Self {
            isa: Isa::best(),
            schedulers: Default::default(),
            reactants: Default::default(),
            stirred_shafts: Vec::new(),
            flights: Vec::new(),
            work: Work::default(),
            plans: Vec::new(),
            spills: Spills::default(),
            has_loaded_belt: false,
        }
    }
}

pub(super) fn step(world: &mut World) {
    let strips = world.grid.wake.now.strips.len();
    world.tuned.plans.resize_with(strips, Plan::default);
    world.layer.refresh();
    world.fly_particles();
    shaft::run_all(world);
    belt::run_all(world);
    if !world.grid.wake.is_quiet() {
        spread::plan(world);
        spread::apply(world);
        let (random, first) = (world.random(Purpose::Spill), world.sides()[0]);
        world
            .tuned
            .spills
            .pour_all(&mut world.grid, &world.materials, random, first);
        fall::run(world);
        react::prepare(world);
        react::run(world);
        world.grid.wake.age();
    }
}
