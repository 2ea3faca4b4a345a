//! Overburden in a web page. This is the Rust side of `page/`, which does all that needs the browser's own calls.

#![cfg(target_family = "wasm")]

mod page;
mod store;

use std::{cell::RefCell, collections::VecDeque, io, panic, time::Duration};

use fyrox::core::log::Log;
use overburden_game::{Failure, Launch, Loading, Mode, Platform, SavePlaces, Script, StartAt};
use overburden_inventory_fyrox::resources::set_task_runner;
use overburden_loader::{DataFolder, Location, Memory, Writing};
use overburden_rules::{install::open_pack, play, save::Summary};
use overburden_sand::bench;
use store::Store;
use wasm_bindgen::prelude::*;

const SAVES: &str = "saves";

thread_local! {
    /// The files that were dropped on the page, until the game takes them.
    static DROPPED: RefCell<VecDeque<Location>> = RefCell::default();
}

/// The game's files: those that were downloaded, and the mods that this browser has kept.
#[wasm_bindgen]
pub struct Files(Location);

#[wasm_bindgen]
impl Files {
    /// Takes a packed data folder.
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &[u8]) -> Result<Self, String> {
        let files = open_pack(pack).map_err(|why| format!("the data is damaged: {why}"))?;
        Ok(Self(files.into()))
    }

    pub fn add(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        (self.0.join(name).write(bytes, Writing::Own)).map_err(|why| why.to_string())
    }
}

/// Hands the game a file to install as a mod.
#[wasm_bindgen(js_name = dropFile)]
pub fn drop_file(name: &str, bytes: &[u8]) {
    DROPPED.with_borrow_mut(|files| files.push_back(in_memory(name, bytes)));
}

fn in_memory(name: &str, bytes: &[u8]) -> Location {
    Location::from(Memory::new([(name, bytes)])).join(name)
}

/// The game, until the engine's loop has it.
#[wasm_bindgen]
pub struct Start(Loading<Result<(), Failure>>);

#[wasm_bindgen]
impl Start {
    #[wasm_bindgen(constructor)]
    pub fn new(files: Files, seed: u32, replay: Option<String>) -> Self {
        Platform {
            print,
            can_quit: false,
            poll_every: Duration::from_millis(8),
            show_loading: page::show_loading,
            dropped_file: || DROPPED.with_borrow_mut(VecDeque::pop_front),
            keep_mod: page::keep_mod,
        }
        .install();
        set_task_runner(page::run_tasks);
        Log::set_log_info(false);
        panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
        Self(Loading::new(launch(DataFolder::new(files.0), seed, replay)))
    }

    /// Does a piece of the loading, and tells whether another is left.
    #[wasm_bindgen(js_name = goOn)]
    pub fn go_on(&mut self) -> Result<bool, String> {
        let done = self.0.next_piece().transpose();
        done.map(|done| done.is_none())
            .map_err(|failure| failure.to_string())
    }
}

/// Adds a save to those that Load lists. It replaces none.
#[wasm_bindgen(js_name = bringIn)]
pub fn bring_in(name: &str, bytes: &[u8]) -> Result<(), String> {
    if let Some(Err(why)) = Summary::read(&in_memory(name, bytes)) {
        return Err(why.to_string());
    }
    let file = Location::from(Store::default()).join(SAVES).join(name);
    let free = file.free_name(|number| format!("game-{number}"));
    free.write(bytes, Writing::Own)
        .map_err(|why| why.to_string())
}

/// The page's address has the options that a desktop takes from the command line.
async fn launch(
    folder: DataFolder,
    random_seed: u32,
    replay: Option<String>,
) -> Result<(), Failure> {
    let last = |name| page::options(name).pop();
    let seed = last("seed").map(|seed| {
        seed.parse()
            .map_err(|_| Failure::new(format!("the seed `{seed}` is no whole number")))
    });
    let seed = seed.transpose()?;
    let switched = |name, on| page::options(name).into_iter().map(move |id| (id, on));
    let mut launch = Launch {
        folder,
        start: last("campaign").map_or(StartAt::Save, StartAt::Campaign),
        seed: seed.unwrap_or(Launch::STEADY_SEED),
        saves: SavePlaces::Nowhere,
        language: last("language"),
        mods: switched("with-mod", true)
            .chain(switched("without-mod", false))
            .collect(),
    };
    let mode = match (replay, last("bench").as_deref()) {
        (Some(text), _) => Mode::Replay {
            script: Script::of_text("the replay".into(), &text),
            window: true,
        },
        (None, Some("steps")) => return time_steps(&launch).map(|()| page::ended(None)),
        (None, Some(form)) => Mode::Bench {
            json: form == "json",
        },
        (None, None) => {
            let store = Location::from(Store::default());
            launch.seed = seed.unwrap_or(random_seed.into());
            launch.saves = SavePlaces::Folder(store.join(SAVES));
            if launch.start == StartAt::Save {
                launch.start = StartAt::Title;
            }
            Mode::Play {
                settings: Some(store.join("settings.ron")),
                interrupted: Default::default(),
                report_frame: None,
            }
        }
    };
    overburden_game::start(launch, mode, |ended| {
        page::ended(ended.err().map(|failure| failure.to_string()))
    })
    .await
}

/// Prints what `overburden bench` measures of the simulation.
fn time_steps(launch: &Launch) -> Result<(), Failure> {
    let data = overburden_data::load(&launch.folder)?;
    let setup = play::bench_setup(&data, "sand", "water", launch.seed).map_err(Failure::new)?;
    for (scene, result) in bench::run(&setup).map_err(Failure::new)? {
        page::print(&serde_json::json!({scene.name(): result}).to_string());
    }
    Ok(())
}

fn print(line: &str) -> io::Result<()> {
    page::print(line);
    Ok(())
}
