//! The `overburden` command. Results go to standard output, and all else to standard error.

mod arguments;
mod bench;
mod check;
mod log;
mod places;

use std::{
    hash::{BuildHasher, RandomState},
    io::{ErrorKind, Write},
    path::Path,
    process::ExitCode,
};

use arguments::{Arguments, Command, Options};
use clap::Parser;
use overburden_game::{Failure, Launch, Mode, Script, scene::MAIN_SCENE};
use overburden_rules::install::Folders;

/// The seed of everything but play, since all that must come out the same each time.
const STEADY_SEED: u64 = 1;

fn main() -> ExitCode {
    let Arguments { command, options } = Arguments::parse();
    let log = log::Log::start();
    let outcome = run_command(command, options);
    log.finish();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("error: {failure}");
            ExitCode::FAILURE
        }
    }
}

fn run_command(command: Option<Command>, options: Options) -> Result<(), Failure> {
    if let Some(Command::Paths) = command {
        return print(&places::describe(&options)?);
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
    let run = |launch| overburden_game::run_in_language(launch, options.language.clone());
    match command {
        None => run(for_play(launch(Mode::Play { settings: None }), &options)),
        Some(Command::Check { json }) => check::check(&data, json, options.language.as_deref()),
        Some(Command::Balance) => check::balance(&data),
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
        }) => bench::run(&data, seed, json),
        Some(Command::Paths) => Ok(()),
    }
}

/// Play alone has the user's own save, settings and log, and a new seed each time.
fn for_play(mut launch: Launch, options: &Options) -> Launch {
    launch.seed = options
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()));
    match Folders::of_user() {
        Ok(folders) => {
            log::also_to(&folders.log);
            if options.override_scene.is_none() {
                launch
                    .save
                    .get_or_insert_with(|| folders.save_of(MAIN_SCENE));
            }
            launch.mode = Mode::Play {
                settings: Some(folders.settings),
            };
        }
        Err(error) => eprintln!("warning: {error}, so settings and progress will not be kept"),
    }
    launch
}

/// Prints a result. A reader that has stopped reading, such as `head`, is no failure.
fn print(text: &str) -> Result<(), Failure> {
    match writeln!(std::io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::new(error)),
        _ => Ok(()),
    }
}
