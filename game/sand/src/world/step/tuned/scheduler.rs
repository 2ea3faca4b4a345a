//! Shares a pass between threads, but only while that is seen to be quicker.
//!
//! Threads lose on small jobs, and whenever another program has the other cores. So both ways are
//! timed, and the slower is tried again now and then. The clock picks the way, never the result.

use rayon::prelude::*;
use web_time::Instant;

/// With fewer spans than this, waking a thread costs more than it saves.
const WORTH_SHARING: usize = 8_000;
/// The way that has been slower is tried again after this many passes, times how much slower it
/// was. So trials cost a small, fixed share, even when a thread waits long for a core.
const TRIAL_PERIOD: f32 = 64.0;
const LONGEST_PERIOD: f32 = 2_000.0;
/// The weight of the newest timing in the running mean.
const SMOOTHING: f32 = 0.25;
/// Sharing must win by a margin, since it also takes a core from the rest of the game.
const MARGIN: f32 = 0.9;

#[derive(Clone, Default)]
pub(crate) struct Scheduler {
    /// Shares always, or never, whatever the timings say.
    pub forced: Option<bool>,
    /// The mean seconds for one span: on one thread, and shared between threads.
    costs: [Option<f32>; 2],
    since_trial: u32,
}

impl Scheduler {
    /// Runs `alone` or `shared`, which must do the same to `data`.
    pub fn run<T>(&mut self, spans: usize, data: T, alone: impl FnOnce(T), shared: impl FnOnce(T)) {
        let small = || spans < WORTH_SHARING || rayon::current_num_threads() == 1;
        match self.forced {
            Some(true) => return shared(data),
            Some(false) => return alone(data),
            None if small() => return alone(data),
            None => self.since_trial += 1,
        }
        let (share, is_trial) = match self.costs {
            [Some(alone), Some(shared)] => {
                let period = TRIAL_PERIOD * (shared / alone).max(alone / shared);
                let is_trial = self.since_trial as f32 >= period.min(LONGEST_PERIOD);
                ((shared < alone * MARGIN) != is_trial, is_trial)
            }
            [alone, _] => (alone.is_some(), true),
        };
        if is_trial {
            self.since_trial = 0;
        }
        let start = Instant::now();
        if share {
            shared(data)
        } else {
            alone(data)
        }
        let cost = start.elapsed().as_secs_f32() / spans as f32;
        let mean = &mut self.costs[usize::from(share)];
        // The timing of the unused way is out of date, so a trial replaces it.
        *mean = Some(
            mean.filter(|_| !is_trial)
                .map_or(cost, |mean| mean + (cost - mean) * SMOOTHING),
        );
    }

    /// Calls `work` on each item, with its index.
    pub fn each<T: Send>(
        &mut self,
        spans: usize,
        items: &mut [T],
        work: impl Fn((usize, &mut T)) + Sync,
    ) {
        self.run(
            spans,
            items,
            |items| items.iter_mut().enumerate().for_each(&work),
            |items| items.par_iter_mut().enumerate().for_each(&work),
        );
    }
}
