//! What the frame rate benchmark has measured, as a table or as JSON.

use overburden_loader::Location;
use serde_json::{Map, Value, json};

const SCENES: [&str; 3] = ["bare", "factory", "merchant"];
/// The scenes take turns, so that whatever else the machine does slows them all alike.
const ROUNDS: usize = 21;
/// A frame rate within this share of the monitor's was set by the monitor.
const SAME_RATE: f64 = 0.03;

#[derive(Default)]
pub struct Report {
    /// The frames a second and the megabytes of each turn so far.
    turns: Vec<(f64, Option<f64>)>,
    /// From launch to the bare view's first frame, and then from loading the game to its first.
    pub start_ms: Vec<f64>,
    /// The frames a second of the monitor, if it tells.
    pub monitor_rate: Option<f32>,
}

impl Report {
    /// The scene to measure now, or `None` when all are done.
    pub fn next_scene(&self) -> Option<&'static str> {
        let turn = self.turns.len();
        (turn < ROUNDS * SCENES.len()).then(|| SCENES[turn % SCENES.len()])
    }

    pub fn add_turn(&mut self, fps: f64) {
        self.turns.push((fps, resident_megabytes()));
    }

    /// The median frame rate of each scene, and its memory: the bare view's from before the game
    /// was loaded, and the others' from their last turn.
    fn scenes(&self) -> [(f64, Option<f64>); SCENES.len()] {
        std::array::from_fn(|scene| {
            let turns = self.turns.iter().skip(scene).step_by(SCENES.len());
            let (mut rates, sizes): (Vec<f64>, Vec<_>) = turns.copied().unzip();
            rates.sort_by(f64::total_cmp);
            (
                rates[ROUNDS / 2],
                sizes[if scene == 0 { 0 } else { ROUNDS - 1 }],
            )
        })
    }

    pub fn json(&self) -> Value {
        let (mut fps, mut megabytes) = (Map::new(), Map::new());
        for (name, (rate, size)) in SCENES.iter().zip(self.scenes()) {
            fps.insert(name.to_string(), json!(rate));
            megabytes.insert(name.to_string(), json!(size));
        }
        let (bare, game) = self.first_frames();
        json!({"fps": fps, "megabytes": megabytes, "start_ms": {"bare": bare, "game": game}, "monitor_hz": self.monitor_rate, "vsync": self.has_vsync()})
    }

    pub fn table(&self) -> String {
        let mut table = format!("{:<10}{:>8}{:>10}{:>8}\n", "scene", "fps", "of bare", "MB");
        for (name, (fps, size)) in SCENES.iter().zip(self.scenes()) {
            let share = fps / self.scenes()[0].0 * 100.0;
            let size = size.map_or("?".to_owned(), |size| format!("{size:.0}"));
            table += &format!("{name:<10}{fps:>8.1}{share:>9.0}%{size:>8}\n");
        }
        let (bare, game) = self.first_frames();
        let vsync = match self.has_vsync() {
            Some(true) => "on in the driver, so the shares mean little; turn it off there",
            Some(false) => "off in the driver",
            None => "unknown, since the monitor does not tell its rate",
        };
        table + &format!("first frame: bare {bare:.0} ms, game {game:.0} ms\nvsync: {vsync}")
    }

    /// The engine cannot turn vsync off, or ask whether it is on. The bare view's rate shows it.
    fn has_vsync(&self) -> Option<bool> {
        let share = self.scenes()[0].0 / f64::from(self.monitor_rate?);
        Some((share - 1.0).abs() < SAME_RATE)
    }

    fn first_frames(&self) -> (f64, f64) {
        (self.start_ms[0], self.start_ms.iter().sum())
    }
}

/// Where the system tells, which is on Linux.
fn resident_megabytes() -> Option<f64> {
    let status = String::from_utf8(Location::on_disk("/proc/self/status").read().ok()?).ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

#[test]
fn a_bare_view_that_runs_at_the_monitors_rate_is_reported_as_vsync() {
    let vsync = |fps, monitor_rate| {
        let turns = vec![(fps, None); ROUNDS * SCENES.len()];
        Report {
            turns,
            start_ms: vec![1.0],
            monitor_rate,
        }
        .json()["vsync"]
            .as_bool()
    };
    assert_eq!(vsync(143.2, Some(144.0)), Some(true));
    assert_eq!(vsync(290.0, Some(144.0)), Some(false));
    assert_eq!(vsync(60.0, None), None);
}
