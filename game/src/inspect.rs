//! Checks a whole data folder, levels and pictures too, with no window.

use std::{path::Path, sync::Arc};

use fyrox::{engine::executor::Executor, scene::sound::SoundBuffer};
use overburden_paint::Painter;
use overburden_rules::data::{self, Report, Severity};

use crate::{
    Failure, Overburden,
    assets::{self, Library, Skin},
    scene::{MAIN_SCENE, add_merchants, levels_in, load_scene, review, survey},
};

pub struct Inspection {
    pub report: Report,
    pub levels: Vec<data::Scene>,
    /// Files that could not be read at all, and so have no line to point at.
    pub unreadable: Vec<Failure>,
}

pub fn inspect(folder: &Path) -> Inspection {
    // Levels are looked at even while the RON files have errors.
    let data = data::load(folder).ok().map(Arc::new);
    let mut engine = Executor::new(None);
    assets::mount(&engine.resource_manager, folder);
    engine.add_plugin(Overburden::new(Library::holding(
        folder,
        data.clone().unwrap_or_default(),
    )));
    let resources = &engine.resource_manager;
    resources.update_or_load_registry();

    let mut unreadable = Vec::from_iter(Skin::load(resources).err());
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
    let mut files = levels_in(folder);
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
        let survey = survey(graph, root);
        let mut level = described(&path, &file);
        let problems = match (survey.read_terrain(graph, resources, folder), &data) {
            (Ok(terrain), Some(data)) => survey.level(&file, terrain).check(data),
            (Ok(_), None) => Vec::new(),
            (Err(failure), _) => {
                level.fault(Severity::Error, "", failure.to_string());
                Vec::new()
            }
        };
        review(&mut level, (graph, root), &survey, problems);
        levels.push(level);
    }
    Inspection {
        report: data::check(folder, &levels),
        levels,
        unreadable,
    }
}

/// A scene file for the checker to point into, under the name that messages give it.
pub fn described(file: &Path, name: &Path) -> data::Scene {
    let text = std::fs::read_to_string(file).unwrap_or_default();
    data::Scene::new(&name.to_string_lossy(), text)
}
