//! Effects that wait for a later tick.

use std::collections::VecDeque;

use overburden_data::Effect;
use serde::{Deserialize, Serialize};

use super::Circumstances;
use crate::play::PlayContext;

/// While this many lists wait, one that would add to them does not happen.
const MOST_DELAYED: usize = 2_000;

/// In the order in which they are due.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(in crate::play) struct Delayed(VecDeque<Waiting>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Waiting {
    tick: u64,
    then: Vec<Effect>,
    circumstances: Circumstances,
}

impl Delayed {
    pub fn is_full(&self) -> bool {
        self.0.len() >= MOST_DELAYED
    }

    pub fn add(&mut self, tick: u64, then: &[Effect], circumstances: Circumstances) {
        if !then.is_empty() {
            let place = self.0.partition_point(|it| it.tick <= tick);
            self.0.insert(
                place,
                Waiting {
                    tick,
                    then: then.to_vec(),
                    circumstances,
                },
            );
        }
    }

    /// Has those whose time has come happen in this tick.
    pub fn tick(ctx: &mut PlayContext) {
        let count = ctx.delayed.0.partition_point(|it| it.tick <= ctx.tick);
        for waiting in Vec::from_iter(ctx.delayed.0.drain(..count)) {
            ctx.bring_about(&waiting.then, waiting.circumstances);
        }
    }
}
