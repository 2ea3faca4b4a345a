//! Measures the frame rate of a bare view, of a busy factory, and of that under the shop's window.
//!
//! The game ticks in real time while frames are drawn as fast as they will go.

use std::time::{Duration, Instant};

use fyrox::plugin::PluginContext;
use overburden_rules::{
    level::Area,
    settings::{Input, Key},
};
use serde_json::json;

use crate::{
    Failure, Script,
    input::{InputEvent, Window},
    live::Pace,
    plugin::Flow,
    replay::{Pause, Replay},
    session::Session,
    view::BareView,
};

/// Each scene runs for this long before, and while, its frames are counted.
const WARM_UP: Duration = Duration::from_secs(2);
const MEASURE: Duration = Duration::from_secs(5);
const SCENES: [&str; 3] = ["bare", "factory", "merchant"];

/// Where sand pours in, and a gap by the ground where it is taken away, from the player's centre.
const SPOUTS: [Area; 3] = [
    Area::new(-50, -100, 5, 1),
    Area::new(0, -100, 5, 1),
    Area::new(44, -100, 5, 1),
];
const DRAIN: Area = Area::new(-120, -12, 240, 4);

pub struct FrameBench {
    json: bool,
    bare: Option<BareView>,
    /// Until the factory is built.
    building: Option<Replay>,
    pace: Pace,
    /// When the scene began, and the times of its first and last counted frames with their number.
    began: Instant,
    counted: Option<(Instant, u32)>,
    fps: Vec<f64>,
    megabytes: Vec<Option<f64>>,
    /// When the program, and then the game, began to load; and how long each took to a frame.
    loading: Option<Instant>,
    start_ms: Vec<f64>,
}

impl FrameBench {
    pub fn new(launched: Instant, json: bool) -> Self {
        let script = Script::of_text("the factory".to_owned(), include_str!("factory.replay"));
        Self {
            json,
            bare: None,
            building: Some(Replay::new(script, true)),
            pace: Pace::default(),
            began: launched,
            counted: None,
            fps: Vec::new(),
            megabytes: Vec::new(),
            loading: Some(launched),
            start_ms: Vec::new(),
        }
    }

    /// The game is not loaded until the bare view has been measured.
    pub fn is_bare(&self) -> bool {
        self.fps.is_empty()
    }

    pub fn update(&mut self, session: &mut Session, context: &mut PluginContext) -> Flow {
        self.pace.tick(context.lag);
        if let Some(replay) = &mut self.building {
            match replay.advance(session, context) {
                Ok(Pause::Ended) => self.building = None,
                Ok(_) => {}
                Err(failure) => return Flow::Break(Err(failure)),
            }
            (self.began, self.counted) = (Instant::now(), None);
            return Flow::Continue(());
        }
        if self.fps.len() == SCENES.len() {
            return Flow::Break(self.report(session));
        }
        if self.fps.len() == 2 && session.router.window.is_none() {
            let talk = Input::Key(Key::Space);
            session.hear(InputEvent::Press(talk));
            session.hear(InputEvent::Release(talk));
        }
        let pours = SPOUTS.map(|spout| ("sand", spout));
        for (material, area) in pours.into_iter().chain([("air", DRAIN)]) {
            let command = overburden_rules::play::Command::Fill {
                material: material.into(),
                area,
            };
            if let Err(why) = session.game.apply(command) {
                return Flow::Break(Err(Failure::new(why)));
            }
        }
        session.tick(context);
        Flow::Continue(())
    }

    pub fn frame(&mut self, context: &mut PluginContext) {
        self.pace.frame();
        let (now, ui) = (Instant::now(), context.user_interfaces.first_mut());
        if self.is_bare() {
            self.bare.get_or_insert_with(|| BareView::new(ui)).change();
        }
        // The frame before this one has been drawn, and was the first of what was loading.
        let shown = if self.is_bare() {
            self.began != self.loading.unwrap_or(now)
        } else {
            self.began > self.loading.unwrap_or(now)
        };
        if let Some(since) = self.loading.take_if(|_| shown) {
            self.start_ms.push((now - since).as_secs_f64() * 1000.0);
        } else if self.is_bare() && self.loading.is_some() {
            self.began = now;
        }
        if now - self.began < WARM_UP || self.fps.len() == SCENES.len() {
            return;
        }
        let (first, frames) = self.counted.get_or_insert((now, 0));
        if now - *first < MEASURE {
            *frames += 1;
            return;
        }
        self.fps
            .push(f64::from(*frames) / (now - *first).as_secs_f64());
        self.megabytes.push(resident_megabytes());
        (self.began, self.counted) = (now, None);
        if let Some(bare) = self.bare.take() {
            bare.remove(ui);
            self.loading = Some(now);
        }
    }

    fn report(&self, session: &Session) -> Result<(), Failure> {
        if session.router.window != Some(Window::Merchant) {
            return Err(Failure::new(
                "the merchant's window did not open in this level",
            ));
        }
        let (bare_start, game_start) = (self.start_ms[0], self.start_ms.iter().sum::<f64>());
        if self.json {
            let named = |values: Vec<_>| {
                serde_json::Map::from_iter(SCENES.map(String::from).into_iter().zip(values))
            };
            let fps = named(self.fps.iter().map(|fps| json!(fps)).collect());
            let megabytes = named(self.megabytes.iter().map(|size| json!(size)).collect());
            let start = json!({"bare": bare_start, "game": game_start});
            println!(
                "{}",
                json!({"fps": fps, "megabytes": megabytes, "start_ms": start})
            );
            return Ok(());
        }
        println!("{:<10}{:>8}{:>10}{:>8}", "scene", "fps", "of bare", "MB");
        for ((scene, fps), megabytes) in SCENES.iter().zip(&self.fps).zip(&self.megabytes) {
            let megabytes = megabytes.map_or("?".to_owned(), |size| format!("{size:.0}"));
            println!(
                "{scene:<10}{fps:>8.1}{:>9.0}%{megabytes:>8}",
                fps / self.fps[0] * 100.0
            );
        }
        println!("first frame: bare {bare_start:.0} ms, game {game_start:.0} ms");
        Ok(())
    }
}

/// Where the system tells, which is on Linux.
fn resident_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}
