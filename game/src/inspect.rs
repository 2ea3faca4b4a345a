//! Checks a whole data folder, with its scenes, layouts, words and pictures, with no window.

use std::{path::Path, sync::Arc};

use fyrox::{engine::executor::Executor, scene::sound::SoundBuffer};
use overburden_data::{
    self as data, Report, Severity,
    text::{self, Words},
};
use overburden_paint::Painter;

use crate::{
    Failure, Overburden,
    assets::{self, Library},
    scene::{MAIN_SCENE, add_merchants, described, load_scene, read_nodes, review, scenes_in},
    ui::{Interface, Layouts, theme, widgets::DESIGN_SIZE},
};

pub struct Inspection {
    pub report: Report,
    pub levels: Vec<data::Scene>,
    /// Files that could not be read at all, and so have no line to point at.
    pub unreadable: Vec<Failure>,
}

pub fn inspect(folder: &Path) -> Inspection {
    // Scenes are looked at even while the RON files have errors.
    let data = data::load(folder).ok().map(Arc::new);
    let mut engine = Executor::new(None);
    assets::mount(&engine.resource_manager, assets::resource_io(folder));
    let library = Library::new(folder);
    library.replace(data.clone().unwrap_or_default(), &engine.resource_manager);
    engine.add_plugin(Overburden::new(library));
    let resources = &engine.resource_manager;
    resources.update_or_load_registry();

    let theme = data
        .as_ref()
        .map(|data| data.theme.clone())
        .unwrap_or_default();
    let mut unreadable = Vec::from_iter(theme::install(&theme, folder).err());
    let mut interface = Interface::new(DESIGN_SIZE);
    let mut layouts = Layouts::new(resources, &engine.widget_constructors);
    unreadable.extend(
        interface
            .load_layouts(&mut layouts, Words::english())
            .iter()
            .map(Failure::new),
    );
    let sounds = std::fs::read_dir(folder.join("sound"))
        .into_iter()
        .flatten()
        .flatten();
    for name in sounds.filter_map(|entry| entry.file_name().into_string().ok()) {
        let load = || assets::load_now::<SoundBuffer>(resources, &format!("sound/{name}")).err();
        unreadable.extend(name.ends_with(".wav").then(load).flatten());
    }
    if let Some(data) = &data {
        unreadable.extend(
            Painter::new(data, folder)
                .problems()
                .iter()
                .map(Failure::new),
        );
    }
    let mut files = scenes_in(folder);
    if !files.contains(&MAIN_SCENE.into()) {
        files.push(MAIN_SCENE.into());
    }
    let mut levels = Vec::new();
    for file in files {
        let path = folder.join(&file);
        let loaded = load_scene(&path, folder, &engine.serialization_context, resources).and_then(
            |mut scene| {
                data.iter()
                    .try_for_each(|data| add_merchants(&mut scene, data, resources).map(drop))?;
                Ok(scene)
            },
        );
        let scene = match loaded {
            Ok(scene) => scene,
            Err(failure) => {
                unreadable.push(failure);
                continue;
            }
        };
        let (graph, root) = (&scene.graph, scene.graph.get_root());
        let nodes = read_nodes(graph, root);
        let mut level = described(&path, &file);
        let problems = match (nodes.read_terrain(graph, resources, folder), &data) {
            (Ok(terrain), Some(data)) => nodes.layout(&file, terrain).check(data),
            (Ok(_), None) => Vec::new(),
            (Err(failure), _) => {
                level.fault(Severity::Error, "", failure.to_string());
                Vec::new()
            }
        };
        review(&mut level, (graph, root), &nodes, problems);
        levels.push(level);
    }
    let mut report = data::check(folder, &levels);
    if let Some(data) = &data {
        report.problems.append(text::check(
            folder,
            data,
            &Layouts::messages_in(&interface.ui),
        ));
    }
    Inspection {
        report,
        levels,
        unreadable,
    }
}
