//! Measures the frame rate of a bare view, of a busy factory, and of that under the shop's window.
//!
//! The game ticks in real time while frames are drawn as fast as they will go.

mod report;
mod ticks;

use std::time::Duration;
use web_time::Instant;

use fyrox::{engine::GraphicsContext, plugin::PluginContext};
use fyrox_ui::UserInterface;
use overburden_rules::{
    play::Command,
    settings::{Input, Key},
};
use overburden_sand::Area;
use report::Report;

use super::{
    Driver, Flow, Script,
    pace::Pace,
    replay::{Pause, Replay},
};
use crate::{
    Failure, Platform, commands::ConsoleCommand, desktop::refresh_rate, input::InputEvent,
    render::BareView, session::Session,
};

pub use ticks::TickBench;

/// Each turn of a scene runs for this long before, and while, its frames are counted.
const WARM_UP: Duration = Duration::from_millis(100);
const MEASURE: Duration = Duration::from_millis(300);

/// Where sand pours in, and a gap by the ground where it is taken away, from the player's centre.
const SPOUTS: [Area; 3] = [
    Area::new(-50, -100, 5, 1),
    Area::new(0, -100, 5, 1),
    Area::new(44, -100, 5, 1),
];
const DRAIN: Area = Area::new(-120, -12, 240, 4);

/// The bag gets one in so many of the things that merchants sell.
const GOODS_EVERY: usize = 7;

pub struct FrameBench {
    json: bool,
    bare: Option<BareView>,
    /// Until the factory is built.
    building: Option<Replay>,
    pace: Pace,
    phase: Phase,
    since: Instant,
    report: Report,
}

#[derive(Clone, Copy)]
enum Phase {
    Loading,
    /// What was loading is being drawn for the first time.
    FirstFrame,
    WarmingUp,
    Counting(u32),
}

impl FrameBench {
    pub fn new(launched: Instant, json: bool) -> Self {
        let script = Script::of_text("the factory".to_owned(), include_str!("factory.replay"));
        Self {
            json,
            bare: None,
            building: Some(Replay::new(script, true)),
            pace: Pace::default(),
            phase: Phase::Loading,
            since: launched,
            report: Report::default(),
        }
    }

    /// The game is not loaded until the bare view has had a turn, and stands still in its later ones.
    fn is_bare(&self) -> bool {
        self.report.next_scene() == Some("bare")
    }

    fn begin(&mut self, phase: Phase) {
        (self.phase, self.since) = (phase, Instant::now());
    }

    fn finish(&self, session: &Session) -> Result<(), Failure> {
        if session.screens.window_name() != Some("merchant") {
            return Err(Failure::new(
                "the merchant's window did not open in this scene",
            ));
        }
        let mut json = self.report.json();
        json.sort_all_objects();
        let report = if self.json {
            json.to_string()
        } else {
            self.report.table()
        };
        _ = (Platform::current().print)(&report);
        Ok(())
    }
}

impl Driver for FrameBench {
    fn wants_session(&self) -> bool {
        !self.is_bare()
    }

    fn update(&mut self, session: &mut Session, context: &mut PluginContext) -> Flow {
        self.pace.tick(context.lag);
        if let GraphicsContext::Initialized(graphics) = context.graphics_context
            && self.building.is_some()
        {
            self.report.monitor_rate = refresh_rate(&graphics.window);
        }
        if let Some(replay) = &mut self.building {
            match replay.advance(session, context) {
                Ok(Pause::Ended) => {
                    self.building = None;
                    fill_bag(session);
                }
                Ok(_) => {}
                Err(failure) => return Flow::Break(Err(failure)),
            }
            return Flow::Continue(());
        }
        let Some(scene) = self.report.next_scene() else {
            return Flow::Break(self.finish(session));
        };
        let key = match (scene, session.screens.window_name()) {
            ("merchant", None) => Some(Key::Space),
            ("factory", Some(_)) => Some(Key::Escape),
            _ => None,
        };
        if let Some(key) = key {
            session
                .screens
                .queue_input(InputEvent::Press(Input::Key(key)));
            session
                .screens
                .queue_input(InputEvent::Release(Input::Key(key)));
        }
        let pours = SPOUTS.map(|spout| ("sand", spout));
        for (material, area) in pours.into_iter().chain([("air", DRAIN)]) {
            let material = material.into();
            if let Err(why) = session.game.apply(Command::Fill { material, area }) {
                return Flow::Break(Err(Failure::new(why)));
            }
        }
        session.tick_in_real_time(context);
        Flow::Continue(())
    }

    fn before_frame(&mut self, ui: &mut UserInterface, playing: bool) {
        self.pace.frame();
        let elapsed = self.since.elapsed();
        match self.phase {
            Phase::Loading if playing || self.is_bare() => self.phase = Phase::FirstFrame,
            Phase::FirstFrame => {
                self.report.start_ms.push(elapsed.as_secs_f64() * 1000.0);
                self.begin(Phase::WarmingUp);
            }
            Phase::WarmingUp if playing && self.building.is_some() => self.begin(Phase::WarmingUp),
            Phase::WarmingUp if elapsed >= WARM_UP => self.begin(Phase::Counting(1)),
            Phase::Counting(frames) if elapsed < MEASURE => {
                self.phase = Phase::Counting(frames + 1);
            }
            Phase::Counting(frames) => {
                self.report
                    .add_turn(f64::from(frames) / elapsed.as_secs_f64());
                self.begin(if playing {
                    Phase::WarmingUp
                } else {
                    Phase::Loading
                });
            }
            Phase::Loading | Phase::WarmingUp => {}
        }
        let shown = self.is_bare();
        self.bare
            .get_or_insert_with(|| BareView::new(ui.screen_size()))
            .show(ui, shown);
    }
}

fn fill_bag(session: &mut Session) {
    let data = session.game.data().clone();
    let goods = data.pools.iter().flat_map(|pool| &pool.entries);
    for entry in goods.step_by(GOODS_EVERY) {
        let give = Command::Give {
            item: entry.item.clone(),
            count: 1,
            quality: None,
            modifiers: Vec::new(),
        };
        _ = session.run_command(ConsoleCommand::Rules(give));
    }
}
