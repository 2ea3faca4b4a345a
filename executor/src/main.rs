//! The `overburden` command. Results go to standard output, and all else to standard error.

// Windows then opens no console beside the game.
#![windows_subsystem = "windows"]

mod alert;
mod arguments;
mod bench;
mod check;
mod log;
mod places;
mod sheet;

use std::{
    hash::{BuildHasher, RandomState},
    io::{ErrorKind, Write},
    path::Path,
    process::ExitCode,
    sync::Once,
};

use arguments::{Arguments, Command, Options};
use overburden_data::{Campaign, Mods, split_mod, workbench::Workbench};
use overburden_game::{CampaignChoice, Choices, Failure, Launch, Mode, Script, scene::MAIN_SCENE};
use overburden_rules::install::{Folders, Package};

/// The seed of everything but play, since all that must come out the same each time.
const STEADY_SEED: u64 = 1;

fn main() -> ExitCode {
    // Commands print in the console that they were typed in. With a double click there is none.
    #[cfg(windows)]
    let has_terminal = winsafe::AttachConsole(winsafe::PidParent::Parent).is_ok();
    #[cfg(not(windows))]
    let has_terminal = std::io::IsTerminal::is_terminal(&std::io::stderr());

    let Arguments { command, options } = Arguments::read();
    let log = log::Log::start();
    let outcome = match command {
        None => with_failures_shown(has_terminal, || run_command(None, options)),
        command => run_command(command, options),
    };
    log.finish();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("error: {failure}");
            ExitCode::FAILURE
        }
    }
}

/// A player may have no terminal, so a failure or a crash also goes to the log and on the screen.
fn with_failures_shown(
    has_terminal: bool,
    play: impl FnOnce() -> Result<(), Failure>,
) -> Result<(), Failure> {
    let file = Folders::of_user().ok().map(|folders| folders.log);
    let file = file.filter(|file| log::also_to(file));
    let report = move |failure: &str| {
        log::keep(&format!("error: {failure}"));
        if !has_terminal {
            alert::raise(failure, file.as_deref());
        }
    };
    let (usual, report_crash, first) = (std::panic::take_hook(), report.clone(), Once::new());
    std::panic::set_hook(Box::new(move |panic| {
        usual(panic);
        if std::thread::current().name() == Some("main") {
            first.call_once(|| report_crash(&panic.to_string()));
        }
    }));
    play().inspect_err(|failure| report(&failure.to_string()))
}

fn run_command(command: Option<Command>, options: Options) -> Result<(), Failure> {
    match command {
        Some(Command::Paths) => return print(&places::describe(&options)?),
        Some(Command::Alert { message }) => return alert::show(message),
        _ => {}
    }
    let data = places::data_folder(&options)?;
    let seed = options.seed.unwrap_or(STEADY_SEED);
    let launch = |mode| Launch {
        scene: options
            .override_scene
            .clone()
            .unwrap_or_else(|| data.join(MAIN_SCENE)),
        data: data.clone(),
        seed,
        save: options.save.clone(),
        mode,
    };
    let choices = choices(&options, &data);
    // A game finds its mods itself, because the player's settings have a say in them.
    let mods = || choices.mods_in(&data);
    let run = |launch| overburden_game::run_with(launch, choices.clone());
    match command {
        None => play(
            launch(Mode::Play { settings: None }),
            choices.clone(),
            &options,
        ),
        Some(Command::Check { json }) => check::check(&mods()?, json, options.language.as_deref()),
        Some(Command::Balance) => check::balance(&mods()?),
        Some(Command::Export { kind, output }) => {
            sheet::export(&mut Workbench::open_on(&mods()?), kind, output.as_deref())
        }
        Some(Command::Import {
            kind,
            file,
            into,
            dry_run,
        }) => {
            let mut bench = Workbench::open_on(&mods()?);
            bench.write_into(into.as_deref()).map_err(Failure::new)?;
            sheet::import(&mut bench, kind, &file, dry_run)
        }
        Some(Command::Replay { file, window }) => {
            let script = if file == Path::new("-") {
                Script::from_stdin()
            } else {
                Script::open(&file)?
            };
            run(launch(Mode::Replay { script, window }))
        }
        Some(Command::Bench { json, window: true }) => run(Launch {
            save: None,
            ..launch(Mode::Bench { json })
        }),
        Some(Command::Bench {
            json,
            window: false,
        }) => bench::run(&mods()?, seed, json, |mode| {
            run(Launch {
                save: None,
                ..launch(mode)
            })
        }),
        Some(Command::Package { .. }) if !choices.mods.is_empty() => Err(Failure::new(
            "a package has every mod, switched as its mod.ron says, so leave out the options for mods",
        )),
        Some(Command::Package { folder }) => package(&mods()?, &folder),
        Some(Command::Paths | Command::Alert { .. }) => Ok(()),
    }
}

fn choices(options: &Options, data: &Path) -> Choices {
    let own_mod = options
        .override_scene
        .as_deref()
        .and_then(|scene| mod_of(scene, data));
    let on = own_mod.into_iter().chain(options.mods.with_mod.clone());
    let off = options
        .mods
        .without_mod
        .iter()
        .map(|id| (id.clone(), false));
    let mut choices = Choices::default();
    choices.mods = on.map(|id| (id, true)).chain(off).collect();
    choices.language = options.language.clone();
    if options.override_scene.is_none() {
        let id = options.campaign.as_deref().unwrap_or(Campaign::FIRST);
        choices.campaign = Some(CampaignChoice::Named(id.to_owned()));
    }
    choices.scene_is_edited = options.override_scene.is_some();
    choices
}

/// The mod that a scene lies in, which must be on for it to be played.
fn mod_of(scene: &Path, data: &Path) -> Option<String> {
    let (scene, data) = (scene.canonicalize().ok()?, data.canonicalize().ok()?);
    let within = scene.strip_prefix(data).ok()?.to_str()?.replace('\\', "/");
    split_mod(&within).0.map(str::to_owned)
}

/// Play alone has a title screen, the user's own saves and settings, and a new seed each time.
fn play(mut launch: Launch, mut choices: Choices, options: &Options) -> Result<(), Failure> {
    if options.campaign.is_none() && options.save.is_none() && options.override_scene.is_none() {
        choices.campaign = Some(CampaignChoice::Title);
    }
    launch.seed = options
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()));
    match Folders::of_user() {
        Ok(folders) => {
            choices.user_folders = options.override_scene.is_none().then(|| folders.clone());
            launch.mode = Mode::Play {
                settings: Some(folders.settings),
            };
        }
        Err(error) => eprintln!("warning: {error}, so settings and progress will not be kept"),
    }
    overburden_game::run_with(launch, choices)
}

/// Checks the data, puts it in a folder with this program, and prints where the program is.
fn package(mods: &Mods, folder: &Path) -> Result<(), Failure> {
    check::require_playable(mods, None)?;
    let package = Package::new(mods.folder(), folder).map_err(Failure::new)?;
    let program = std::env::current_exe().map_err(Failure::new)?;
    for file in package.write(&program).map_err(Failure::new)? {
        eprintln!(
            "note: a file had been changed there, and is now {}",
            file.display()
        );
    }
    print(&package.program().display().to_string())
}

/// Prints a result. A reader that has stopped reading, such as `head`, is no failure.
fn print(text: &str) -> Result<(), Failure> {
    match writeln!(std::io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::new(error)),
        _ => Ok(()),
    }
}
