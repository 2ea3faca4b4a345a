//! Checks a whole data folder, with its scenes, layouts, words and pictures, with no window.

use std::{path::Path, sync::Arc};

use overburden_data::{
    self as data, Report,
    text::{self, Words},
};
use overburden_paint::Painter;

use crate::{
    Failure,
    scene::{MAIN_SCENE, scenes_in},
    sound,
    ui::{Interface, Layouts, theme, widgets::DESIGN_SIZE},
    windowless::Windowless,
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
    let windowless = Windowless::new(folder, data.clone().unwrap_or_default());
    let (engine, resources) = (&windowless.engine, &windowless.engine.resource_manager);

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
    let mut missing_sounds = Vec::new();
    for name in sound::NAMES {
        match sound::load(name, resources) {
            Some(loaded) => unreadable.extend(loaded.err()),
            None => missing_sounds.push(name),
        }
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
        match windowless
            .scenes()
            .open(&folder.join(file), data.as_deref())
        {
            Ok(open) => levels.push(open.described),
            Err(failure) => unreadable.push(failure),
        }
    }
    let mut report = data::check(folder, &levels);
    for name in missing_sounds {
        let message = format!("the sound `{name}` is missing, so the game is silent there");
        let help = format!("add {name}.wav or {name}.ogg to the sound folder");
        (report.problems).warn_of_file(&format!("sound/{name}.wav"), message, &help);
    }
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
