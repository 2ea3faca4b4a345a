//! The `overburden` command.

// Windows then opens no console beside the game.
#![windows_subsystem = "windows"]

mod alert;
mod arguments;
mod bench;
mod check;
mod interrupts;
mod language_server;
mod log;
mod map;
mod needed_files;
mod one_mod;
mod output;
mod package;
mod places;
mod sheet;
mod site;

use std::{
    hash::{BuildHasher, RandomState},
    path::Path,
    process::ExitCode,
    sync::Once,
};

use arguments::{Arguments, Command, Options};
use check::Scope;
use output::{print, tell};
use overburden_game::{
    Failure, Launch, Mode, SavePlaces, Script, StartAt, run, scene::name_in, switch_mods,
};
use overburden_loader::{DataFolder, Location, split_mod, workbench::Workbench};
use overburden_rules::install::Folders;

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
            tell(format!("error: {failure}"));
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
    let file = file.filter(log::also_to);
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
        Some(Command::Lsp { .. }) => return language_server::serve(options),
        Some(Command::Alert { message }) => return alert::show(message),
        _ => {}
    }
    let folder = DataFolder::new(places::data_folder(&options)?);
    let launch = launch(&options, folder);
    // A game switches its mods itself, because the player's settings have a say in them.
    let folder = || switch_mods(&launch.folder, &launch.mods);
    let unsaved = || Launch {
        saves: SavePlaces::Nowhere,
        ..launch.clone()
    };
    let language = options.language.as_deref();
    match command {
        None => play(launch, &options),
        Some(Command::Check {
            json,
            only_mod: None,
        }) => check::check(
            &folder()?,
            json,
            Scope {
                language,
                only_mod: None,
            },
        ),
        Some(Command::Check {
            json,
            only_mod: Some(typed),
        }) => {
            let (id, folder) = one_mod::choose(&launch, &typed)?;
            check::check(
                &folder,
                json,
                Scope {
                    language,
                    only_mod: Some(&id),
                },
            )
        }
        Some(Command::Pack { id, file }) => {
            let (id, folder) = one_mod::choose(&launch, &id)?;
            one_mod::pack(&folder, &id, &Location::on_disk(file))
        }
        Some(Command::Balance) => check::balance(&folder()?),
        Some(Command::Export { kind, output }) => sheet::export(
            &mut Workbench::open(overburden_data::kinds(), &folder()?),
            kind,
            output.map(Location::on_disk),
        ),
        Some(Command::Import {
            kind,
            file,
            into,
            dry_run,
        }) => {
            let mut bench = Workbench::open(overburden_data::kinds(), &folder()?);
            bench.write_into(into.as_deref()).map_err(Failure::new)?;
            sheet::import(&mut bench, kind, &Location::on_disk(file), dry_run)
        }
        Some(Command::Map { file, world }) => map::write(
            &folder()?,
            &launch,
            world.as_deref(),
            &Location::on_disk(file),
        ),
        Some(Command::Replay {
            file,
            window,
            reload_on_wait,
        }) => {
            let script = if file == Path::new("-") {
                Script::from_stdin(reload_on_wait)
            } else {
                Script::open(&Location::on_disk(file))?
            };
            run(launch, Mode::Replay { script, window })
        }
        Some(Command::Bench { json, window: true }) => run(unsaved(), Mode::Bench { json }),
        Some(Command::Bench {
            json,
            window: false,
        }) => bench::run(&folder()?, launch.seed, json, |mode| run(unsaved(), mode)),
        Some(Command::Package { .. }) if !launch.mods.is_empty() => Err(Failure::new(
            "a package has every mod, switched as its mod.ron says, so leave out the options for mods",
        )),
        Some(Command::Package {
            folder: target,
            web,
        }) => package::run(
            &launch.folder,
            &Location::on_disk(target),
            web.map(Location::on_disk).as_ref(),
        ),
        Some(Command::Paths | Command::Lsp { .. } | Command::Alert { .. }) => Ok(()),
    }
}

fn launch(options: &Options, folder: DataFolder) -> Launch {
    // The mod that a scene lies in must be on for it to be played.
    let scene = options
        .override_scene
        .as_deref()
        .and_then(|scene| name_in(&folder, scene));
    let own_mod = scene.and_then(|name| split_mod(&name).0.map(str::to_owned));
    let own_mod = own_mod.map(|id| (id, true));
    Launch {
        folder,
        start: match (&options.override_scene, &options.campaign) {
            (Some(scene), _) => StartAt::Scene(scene.clone()),
            (None, Some(id)) => StartAt::Campaign(id.clone()),
            (None, None) => StartAt::Save,
        },
        seed: options.seed.unwrap_or(Launch::STEADY_SEED),
        saves: options.save.as_ref().map_or(SavePlaces::Nowhere, |it| {
            SavePlaces::File(Location::on_disk(it))
        }),
        language: options.language.clone(),
        mods: own_mod.into_iter().chain(options.mods.choices()).collect(),
    }
}

/// Play alone has a title screen, the user's own saves and settings, and a new seed each time.
fn play(mut launch: Launch, options: &Options) -> Result<(), Failure> {
    launch.seed = options
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()));
    let user = Folders::of_user().inspect_err(|error| {
        tell(format!(
            "warning: {error}, so settings and progress will not be kept"
        ))
    });
    if options.save.is_none() && options.override_scene.is_none() {
        launch.saves = user
            .clone()
            .map_or(SavePlaces::Nowhere, |it| SavePlaces::Folder(it.saves));
        if options.campaign.is_none() {
            launch.start = StartAt::Title;
        }
    }
    run(
        launch,
        Mode::Play {
            settings: user.ok().map(|it| it.settings),
            interrupted: interrupts::catch(),
            report_frame: options
                .frame_times
                .then_some(|time| tell(format!("frame {:.1}", time.as_secs_f64() * 1e3))),
        },
    )
}
