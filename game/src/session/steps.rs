//! Changes to a session that take longer than a frame: its start, a reload, another campaign or mod.
//!
//! Each is a list of steps. Until the last is done the game stands still, input waits, and the
//! window keeps its picture. Only the check of changed files runs beside play. Every step leaves a session that can be saved.

use std::{collections::VecDeque, time::Duration};

use fyrox::plugin::PluginContext;
use web_time::Instant;

use super::Session;
use crate::loading::Loading;

/// No further piece of work is begun in a frame that has spent this long on them.
const SHARE_OF_A_FRAME: Duration = Duration::from_millis(12);

type Step = Box<dyn FnOnce(&mut Session, &mut PluginContext)>;
pub(super) type Steps = VecDeque<Waiting>;

/// A step, and the work that it waits for.
pub(super) struct Waiting {
    work: Loading<Step>,
    stops_the_game: bool,
}

impl Session {
    pub fn is_loading(&self) -> bool {
        self.steps
            .iter()
            .any(|it| it.stops_the_game || !self.has_player)
    }

    /// Adds a step. Those that it adds in turn come straight after it.
    pub(super) fn then(&mut self, step: impl FnOnce(&mut Self, &mut PluginContext) + 'static) {
        self.after(async {}, |session, (), context| step(session, context));
    }

    /// Adds a step that takes the result of some [`Loading`].
    pub(super) fn after<T: 'static>(
        &mut self,
        work: impl Future<Output = T> + 'static,
        step: impl FnOnce(&mut Self, T, &mut PluginContext) + 'static,
    ) {
        let work = Loading::new(async {
            let result = work.await;
            Box::new(|session: &mut Self, context: &mut PluginContext| {
                step(session, result, context)
            }) as Step
        });
        self.steps.push_back(Waiting {
            work,
            stops_the_game: true,
        });
    }

    /// Lets the game play on while the step that was added last waits for its work.
    pub(super) fn play_on_meanwhile(&mut self) {
        if let Some(last) = self.steps.back_mut() {
            last.stops_the_game = false;
        }
    }

    /// Takes the steps that fit in this frame. With no player to wait it takes them all, so a replay
    /// gives the same states on any machine.
    pub fn go_on_loading(&mut self, context: &mut PluginContext) {
        let started = Instant::now();
        while !self.steps.is_empty() && (!self.has_player || started.elapsed() < SHARE_OF_A_FRAME) {
            let step = match self.steps[0].work.next_piece() {
                Some(step) => step,
                None if self.is_loading() => continue,
                None => return,
            };
            let later = std::mem::take(&mut self.steps).into_iter().skip(1);
            step(self, context);
            if self.ending.is_some() {
                return self.steps.clear();
            }
            self.steps.extend(later);
            if !self.is_loading() {
                self.dispatch_events(context);
                self.refresh();
            }
        }
    }
}
