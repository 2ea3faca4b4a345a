//! Starts the engine, with a window or without, and runs the game to its end.

use std::{io::IsTerminal, path::PathBuf, sync::mpsc, time::Instant};

use fyrox::{
    dpi::PhysicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    window::WindowAttributes,
};
use overburden_rules::{
    data::{Problems, Watch},
    settings::Settings,
};

use crate::{
    Failure, Overburden, Script,
    assets::{self, Library},
    bench::FrameBench,
    failure::EngineGuard,
    live::Live,
    plugin::Driver,
    replay::Replay,
    session::Setup,
};

/// The size of a new window, and of the screen that a replay has.
pub(crate) const WINDOW: PhysicalSize<u32> = PhysicalSize::new(1280, 720);

pub struct Launch {
    /// The data folder.
    pub data: PathBuf,
    /// The level's file.
    pub scene: PathBuf,
    /// Of a new game.
    pub seed: u64,
    /// Loaded if it exists, and saved to.
    pub save: Option<PathBuf>,
    pub mode: Mode,
}

#[non_exhaustive]
pub enum Mode {
    /// With the settings in this file, if there is anywhere to keep them.
    Play {
        settings: Option<PathBuf>,
    },
    Replay {
        script: Script,
        window: bool,
    },
    /// Measures the frame rate, and prints it as JSON or as a table.
    Bench {
        json: bool,
    },
}

/// Returns when the player quits or the script ends.
pub fn run(launch: Launch) -> Result<(), Failure> {
    let launched = Instant::now();
    let watch = Watch::start(&launch.data).map_err(Failure::from)?;
    let library = Library::holding(&launch.data, watch.data().clone());
    let mut setup = Setup {
        library: library.clone(),
        watch,
        scene: launch.scene,
        seed: launch.seed,
        save: launch.save,
        settings: Settings::default(),
        by_hand: matches!(launch.mode, Mode::Play { .. }),
    };
    let (driver, windowed) = match launch.mode {
        Mode::Play { settings } => (Driver::Live(Live::new(settings, &mut setup.settings)), true),
        Mode::Replay { script, window } => (Driver::Replay(Replay::new(script, window)), window),
        Mode::Bench { json } => (Driver::Bench(FrameBench::new(launched, json).into()), true),
    };

    let mut window = WindowAttributes::default()
        .with_title("Overburden")
        .with_inner_size(WINDOW);
    if let Some(icon) = window_icon(&setup) {
        window = window.with_window_icon(Some(icon));
    }
    let graphics = GraphicsContextParams {
        window_attributes: window,
        vsync: setup.by_hand && setup.settings.vsync,
        ..GraphicsContextParams::default()
    };
    let mut executor = Executor::from_params(windowed.then(display).transpose()?, graphics);
    // The game watches its own files, and paces its own ticks.
    executor.set_resource_hot_reloading_enabled(false);
    executor.set_throttle_threshold(f32::MAX);
    assets::mount(&executor.resource_manager, &launch.data);

    let guard = windowed.then(|| EngineGuard::new("cannot open a window with OpenGL 3.3"));
    let (report, outcome) = mpsc::channel();
    executor.add_plugin(Overburden::to_run(library, setup, driver, guard, report));
    executor.run();
    outcome.try_recv().unwrap_or(Ok(()))
}

fn display() -> Result<EventLoop<()>, Failure> {
    let _guard = EngineGuard::new("cannot use the display");
    EventLoop::new().map_err(|error| {
        // The toolkit's message starts with a place in its own source.
        let error = error.to_string();
        let cause = error
            .rsplit_once(": ")
            .map_or(error.as_str(), |(_, cause)| cause);
        Failure::new(format!("there is no display to open a window on: {cause}"))
    })
}

/// The window's icon is that of bare hands.
fn window_icon(setup: &Setup) -> Option<fyrox::window::Icon> {
    let data = setup.watch.data();
    let icon = &data.item(&data.tuning.bare_hands)?.icon;
    fyrox::window::Icon::from_rgba(icon.rgba().to_vec(), icon.width(), icon.height()).ok()
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        let colour = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        Self::new(format!(
            "the data has errors\n\n{}",
            problems.render(colour)
        ))
    }
}
