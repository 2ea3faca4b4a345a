//! Times whole ticks of a large factory: the rules, the screens, the scene's nodes and their scripts.

use std::sync::mpsc::Sender;
use web_time::Instant;

use fyrox::{engine::executor::Executor, plugin::PluginContext};
use overburden_rules::play::{FactoryLoad, Game};

use crate::{
    drivers::{Driver, Flow},
    session::Session,
};

const LOADS: [FactoryLoad; 2] = [FactoryLoad::Busy, FactoryLoad::Idle];
const TICKS: u32 = 400;
/// The median of this many runs counts. One more comes first, to warm up.
const RUNS: usize = 5;

pub struct TickBench {
    /// Gets the milliseconds that a tick takes, for each load that the data has the parts for.
    results: Sender<(FactoryLoad, f64)>,
    load: usize,
    /// When each run so far began.
    starts: Vec<Instant>,
    ticks: u32,
}

impl TickBench {
    pub fn new(results: Sender<(FactoryLoad, f64)>) -> Self {
        Self {
            results,
            load: 0,
            starts: Vec::new(),
            ticks: 0,
        }
    }
}

impl Driver for TickBench {
    fn update(&mut self, session: &mut Session, context: &mut PluginContext) -> Flow {
        if self.ticks == 0 {
            let build =
                |&load| Game::with_factory(session.game.data().clone(), &session.files.scene, load);
            let Some(game) = LOADS.get(self.load).and_then(build) else {
                return Flow::Break(Ok(()));
            };
            session.replace_game(game, context);
        }
        self.starts
            .extend(self.ticks.is_multiple_of(TICKS).then(Instant::now));
        session.poll_files(context);
        session.tick(context);
        self.ticks += 1;
        if self.starts.len() > RUNS + 1 {
            let mut runs =
                Vec::from_iter(self.starts[1..].windows(2).map(|pair| pair[1] - pair[0]));
            runs.sort();
            _ = self.results.send((
                LOADS[self.load],
                runs[RUNS / 2].as_secs_f64() * 1000.0 / f64::from(TICKS),
            ));
            (self.load, self.starts, self.ticks) = (self.load + 1, Vec::new(), 0);
        }
        // The engine ticks again at once for as long as it thinks that it is behind.
        *context.lag = 2.5 * Executor::DEFAULT_TIME_STEP;
        Flow::Continue(())
    }
}
