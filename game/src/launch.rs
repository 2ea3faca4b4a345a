//! Starts the engine, with a window or without, and runs the game to its end.

use std::{
    path::PathBuf,
    sync::{Arc, atomic::AtomicBool, mpsc},
    time::Duration,
};
use web_time::Instant;

use fyrox::{
    dpi::{PhysicalSize, Size},
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    window::WindowAttributes,
};
use overburden_data::{Campaign, Data, text};
use overburden_inventory_fyrox::widgets::DESIGN_SIZE;
use overburden_loader::{DataFolder, Location};
use overburden_rules::{
    play::{FactoryLoad, Game},
    settings::Settings,
};

use crate::{
    Failure, Overburden, Script, assets,
    desktop::first_size,
    drivers::{Driver, FrameBench, Live, Replay, TickBench},
    failure::catch_engine_panic,
    loading::{Loading, pause},
    scene::{LeftOut, Playable, SceneSource, Unplayable, with_working_mods},
    session::{LanguageChoice, SavePlaces, Setup},
};

/// The window system refuses an icon that is much larger than this.
const LARGEST_ICON: u32 = 256;

/// What to run. Its choices go before the player's settings.
#[derive(Clone)]
pub struct Launch {
    pub folder: DataFolder,
    pub start: StartAt,
    /// The seed of a new game.
    pub seed: u64,
    pub saves: SavePlaces,

    /// A code such as `de`.
    pub language: Option<String>,
    /// The ids of mods, each with whether it is on. A later one overrules an earlier one.
    pub mods: Vec<(String, bool)>,
}

pub enum Mode {
    /// With the settings in this file, if there is anywhere to keep them.
    Play {
        settings: Option<Location>,
        /// Setting this makes the game save and end.
        interrupted: Arc<AtomicBool>,
        /// Is told the time from each new picture to the next.
        report_frame: Option<fn(Duration)>,
    },
    Replay {
        script: Script,
        window: bool,
    },
    /// Measures the frame rate, and prints it as JSON or as a table.
    Bench {
        json: bool,
    },
    /// Times the ticks of a busy and an idle factory with no window, and sends the milliseconds of each.
    TickBench(mpsc::Sender<(FactoryLoad, f64)>),
}

/// Where a game begins.
#[derive(Clone, Debug, PartialEq)]
pub enum StartAt {
    /// The player chooses on the title screen, behind which is the game that they saved last.
    Title,
    /// The campaign of the launch's save, or else the first.
    Save,
    /// The campaign with this id.
    Campaign(String),
    /// A scene that a designer is at work on.
    Scene(PathBuf),
}

impl Launch {
    /// The seed of everything but play, since all that must come out the same each time.
    pub const STEADY_SEED: u64 = 1;

    /// Opens the game that is asked for, with these mods.
    async fn open(&self, folder: &DataFolder) -> Result<Playable, Unplayable> {
        let data = Arc::new(overburden_data::load(folder)?);
        // A designer may have given the first scene's campaign another id.
        let first = data
            .campaigns
            .find(Campaign::FIRST)
            .or(data.campaign_in(Campaign::FIRST_SCENE, folder));
        let campaign = match &self.start {
            StartAt::Scene(file) => {
                return Playable::start(folder, data, SceneSource::Edited(file.clone()), false)
                    .await;
            }
            StartAt::Title | StartAt::Save => self.saves.latest(&data, folder.mods()).or(first),
            StartAt::Campaign(id) if id == Campaign::FIRST => first,
            StartAt::Campaign(id) => data.campaigns.find(id),
        };
        let source = campaign
            .map(|it| SceneSource::Campaign(it.id.clone()))
            .ok_or_else(|| {
                let ids = Vec::from_iter(data.campaigns.iter().map(|it| it.id.as_str())).join(", ");
                let id = if let StartAt::Campaign(id) = &self.start {
                    id
                } else {
                    Campaign::FIRST
                };
                Failure::new(format!("there is no campaign \"{id}\"; there are {ids}"))
            })?;
        Playable::start(folder, data, source, self.start == StartAt::Title).await
    }

    /// A player gets a game without the mods that are broken, unless they asked for one of those by name.
    async fn open_for_player(
        &self,
        folder: &DataFolder,
    ) -> Result<(Playable, Vec<LeftOut>), Unplayable> {
        let (playable, left_out) =
            with_working_mods(folder, async |folder| self.open(folder).await).await?;
        let was_asked_for = |it: &LeftOut| self.mods.contains(&(it.about.id.clone(), true));
        match left_out.iter().any(was_asked_for) {
            true => Ok((self.open(folder).await?, Vec::new())),
            false => Ok((playable, left_out)),
        }
    }
}

/// The folder with some mods switched on and off.
pub fn switch_mods(folder: &DataFolder, choices: &[(String, bool)]) -> Result<DataFolder, Failure> {
    let mut folder = folder.clone();
    for (id, on) in choices {
        folder.switch(id, *on).map_err(Failure::new)?;
    }
    Ok(folder)
}

/// Returns when the player quits or the script ends.
pub fn run(launch: Launch, mode: Mode) -> Result<(), Failure> {
    let (report, outcome) = mpsc::channel();
    Loading::new(start(launch, mode, move |ended| _ = report.send(ended))).finish()?;
    outcome.try_recv().unwrap_or(Ok(()))
}

/// Reads the files, as [`Loading`], and hands the game to the engine's loop. In a browser that goes
/// on after this has returned. `report` is told how the game ended.
pub async fn start(
    mut launch: Launch,
    mode: Mode,
    report: impl FnOnce(Result<(), Failure>) + 'static,
) -> Result<(), Failure> {
    let (launched, has_player) = (Instant::now(), matches!(mode, Mode::Play { .. }));
    let mut settings = Settings::default();
    let (driver, windowed): (Box<dyn Driver>, _) = match mode {
        Mode::Play {
            settings: file,
            interrupted,
            report_frame,
        } => (
            Box::new(Live::new(file, &mut settings, interrupted, report_frame)),
            true,
        ),
        Mode::Replay { script, window } => (Box::new(Replay::new(script, window)), window),
        Mode::TickBench(results) => (Box::new(TickBench::new(results)), false),
        Mode::Bench { json } => (Box::new(FrameBench::new(launched, json)), true),
    };

    for (id, &on) in &settings.mods {
        // The settings may remember a mod that has been deleted since.
        _ = launch.folder.switch(id, on);
    }
    let folder = switch_mods(&launch.folder, &launch.mods)?;
    let (playable, left_out) = match has_player && !matches!(launch.start, StartAt::Scene(_)) {
        true => launch.open_for_player(&folder).await?,
        false => (launch.open(&folder).await?, Vec::new()),
    };
    let broken_scenes = playable.broken_scenes().await;
    let (data, open) = (playable.data.clone(), &playable.open);
    // No world is made to stand behind the title screen, or round a scene that is being edited.
    let game = match launch.start {
        StartAt::Title | StartAt::Scene(_) => Game::new(data, &open.layout, launch.seed),
        _ => Game::in_its_world(data, &open.layout, &open.rooms, launch.seed),
    };
    let game = game.map_err(Failure::new)?;
    pause().await;
    let (folder, resources) = (
        &playable.reader.folder,
        assets::data_resources(&playable.reader.folder),
    );
    // A replay's targets and pictures are the same on any desktop.
    let size: Size = match has_player {
        true => first_size(&settings).into(),
        false => PhysicalSize::new(DESIGN_SIZE.x, DESIGN_SIZE.y).into(),
    };
    let graphics = GraphicsContextParams {
        window_attributes: WindowAttributes::default()
            .with_title("Overburden")
            .with_inner_size(size)
            .with_maximized(settings.maximised)
            .with_window_icon(window_icon(&playable.data)),
        vsync: has_player && settings.vsync,
        ..GraphicsContextParams::default()
    };
    let system_language = has_player.then(|| text::system_language(folder));
    let language = LanguageChoice::new(launch.language, system_language, folder)?;
    let event_loop = windowed.then(display).transpose()?;
    // In a browser the engine would replace the hook that shows a crash.
    let hook = std::panic::take_hook();
    let mut executor = Executor::from_params(event_loop, graphics);
    std::panic::set_hook(hook);
    // The game watches its own files, and paces its own ticks.
    executor.set_resource_hot_reloading_enabled(false);
    executor.set_throttle_threshold(f32::MAX);
    assets::mount(&executor.resource_manager, &resources);
    resources.replace(playable.data.inventory_files(), &executor.resource_manager);

    let setup = Setup {
        resources: resources.clone(),
        playable,
        broken_scenes,
        game,
        left_out,
        seed: launch.seed,
        places: launch.saves,
        starts_on_title: launch.start == StartAt::Title,
        settings,
        language,
        has_player,
    };
    executor.add_plugin(Overburden::to_run(
        resources,
        setup,
        driver,
        windowed,
        Box::new(report),
    ));
    let engines_files = executor.resource_manager.clone();
    // On macOS the window opens within a call from the system, which no panic can be caught across.
    match windowed && !cfg!(target_os = "macos") {
        true => catch_engine_panic(|| executor.run()).map_err(|cause| {
            Failure::new(format!("cannot open a window with OpenGL 3.3: {cause}"))
        })?,
        false => executor.run(),
    }
    // In a browser the engine does not look for the files, and starts no plugin until they are known.
    if !engines_files.registry_is_loaded() {
        assets::scan(&engines_files);
    }
    Ok(())
}

fn display() -> Result<EventLoop<()>, Failure> {
    let opened = catch_engine_panic(EventLoop::new)
        .map_err(|cause| Failure::new(format!("cannot use the display: {cause}")))?;
    opened.map_err(|error| {
        // The toolkit's message starts with a place in its own source.
        let error = error.to_string();
        let cause = error
            .rsplit_once(": ")
            .map_or(error.as_str(), |(_, cause)| cause);
        Failure::new(format!("there is no display to open a window on: {cause}"))
    })
}

/// The window's icon is that of bare hands.
fn window_icon(data: &Data) -> Option<fyrox::window::Icon> {
    let icon = data.pictures.get(&data.item(&data.tuning.bare_hands)?.icon);
    let icon = Some(icon).filter(|icon| icon.width().max(icon.height()) <= LARGEST_ICON)?;
    fyrox::window::Icon::from_rgba(icon.rgba().to_vec(), icon.width(), icon.height()).ok()
}
