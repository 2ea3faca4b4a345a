//! Times the simulation on fixed scenes, against the plainest sand loop there is.

mod scene;
mod yardstick;

pub use scene::Scene;

use crate::{Area, Grain, Materials, World, WorldError};
use serde::Serialize;
use web_time::Instant;
use yardstick::Yardstick;

const STEPS: u32 = 400;
const RUNS: usize = 5;

/// What the scenes are made of: the game's own materials and speeds.
#[derive(Clone, Debug)]
pub struct Setup {
    pub materials: Materials,
    pub sand: Grain,
    pub water: Grain,
    /// The speeds of belts and lifts, in cells a step.
    pub belt_speed: f32,
    pub lift_speed: f32,
    pub seed: u64,
}

/// One scene's result. Times are for one step: the median of 5 runs of 400 steps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Measurement {
    pub ms: f64,
    pub yardstick_ms: f64,
    pub grains_before: u64,
    pub grains_after: u64,
}

/// What [`burn`] is made of besides sand. The setup's materials have the reactions.
#[derive(Clone, Copy, Debug)]
pub struct Fuel {
    pub oil: Grain,
    /// It must fall with the oil, as embers do. A flame would only rise off it and go out.
    pub kindling: Grain,
}

/// Measures `mixed` with oil for water, lit along its top, against a yardstick that [`run`] timed.
pub fn burn(setup: &Setup, fuel: Fuel, yardstick_ms: f64) -> Result<Measurement, WorldError> {
    let mut start = Scene::Mixed.world(&Setup {
        water: fuel.oil,
        ..setup.clone()
    })?;
    start.fill(
        Area::new(0, start.height() / 2, start.width(), 1),
        fuel.kindling,
    );
    Ok(measure(start, yardstick_ms))
}

fn measure(start: World, yardstick_ms: f64) -> Measurement {
    let (ms, end) = time(&start, World::step);
    let [grains_before, grains_after] = [start, end].map(|world| world.counts().iter().sum());
    Measurement {
        ms,
        yardstick_ms,
        grains_before,
        grains_after,
    }
}

/// Measures every scene, in the order of [`Scene::ALL`]. Most of the time goes to the yardstick.
pub fn run(setup: &Setup) -> Result<Vec<(Scene, Measurement)>, WorldError> {
    let mut results: Vec<(Scene, Measurement)> = Vec::new();
    for scene in Scene::ALL {
        let start = scene.world(setup)?;
        let shared = results
            .iter()
            .find(|(earlier, _)| *earlier == scene.yardstick());
        let yardstick_ms = match shared {
            Some((_, earlier)) => earlier.yardstick_ms,
            None => time(&Yardstick::new(&start), Yardstick::step).0,
        };
        results.push((scene, measure(start, yardstick_ms)));
    }
    Ok(results)
}

/// The median milliseconds a step, and the state at the end of a run.
fn time<T: Clone>(start: &T, step: fn(&mut T)) -> (f64, T) {
    let mut state = start.clone();
    let mut times = [0.0; RUNS].map(|_| {
        state.clone_from(start);
        let clock = Instant::now();
        (0..STEPS).for_each(|_| step(std::hint::black_box(&mut state)));
        clock.elapsed().as_secs_f64() * 1000.0 / f64::from(STEPS)
    });
    times.sort_by(f64::total_cmp);
    (times[RUNS / 2], state)
}
