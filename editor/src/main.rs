//! The Fyrox editor, with the game plugged in and tools for its scenes, layouts and data.

mod brush;
mod controls;
mod data_files;
mod drag_warnings;
mod export;
mod focus;
mod game_data;
mod gizmos;
mod inspector;
mod layouts;
mod pickers;
mod preferences;
mod project;
mod scenes;
mod tools;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use overburden_game::{Overburden, assets, scene::MAIN_SCENE};
use overburden_loader::{Location, Node};

use crate::project::{DATA, Project};

/// Edits Overburden's scenes, layouts and data. Run it in the folder that holds data/.
#[derive(Parser)]
#[command(name = "overburden-editor", version)]
struct Arguments {
    /// The scene or .ui file to open [default: data/scene.rgs]
    scene: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            eprintln!("error: {why}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<(), String> {
    let working_directory = std::env::current_dir().map_err(|error| error.to_string())?;
    if !Location::on_disk(DATA).is(Node::Folder) {
        return Err(format!(
            "there is no {DATA}/ in {}",
            working_directory.display()
        ));
    }
    let scene = arguments
        .scene
        .unwrap_or_else(|| Path::new(DATA).join(MAIN_SCENE));
    if !Location::on_disk(&scene).is(Node::File) {
        return Err(format!("there is no scene {}", scene.display()));
    }
    let event_loop = EventLoop::new().map_err(|error| format!("there is no display: {error}"))?;

    let startup = StartupData {
        working_directory,
        scenes: vec![scene],
        named_objects: false,
    };
    let mut editor = Editor::new_with_settings(Some(startup), preferences::first());
    preferences::keep_play_quick(&mut editor.settings);
    preferences::draw_cheaply(&mut editor.engine);
    let resources = assets::data_resources(&overburden_loader::DataFolder::open(DATA));
    let project = Project::open(resources.clone());
    pickers::register(&editor, &project.choices);

    editor.add_game_plugin(Overburden::new(resources));
    overburden_inventory_fyrox::editor::register(&mut editor);
    data_files::register(&mut editor, &project.choices);
    editor.add_editor_plugin(tools::Plugin::new(project));
    editor.run(event_loop);
    Ok(())
}
