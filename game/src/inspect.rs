//! Checks a whole data folder, with its scenes, layouts, words and pictures, with no window.

use std::{collections::BTreeSet, sync::Arc};

use fyrox::resource::model::Model;
use fyrox_ui::constructor::new_widget_constructor_container;
use overburden_data::{
    self as data, Music, Report, is_prefab,
    text::{self, Words},
};
use overburden_inventory_fyrox::widgets::DESIGN_SIZE;
use overburden_loader::{DataFolder, Severity, check::Analysis, split_mod};
use overburden_paint::Painter;

use crate::{
    Failure,
    assets::{load_now, read_theme},
    scene::{OpenScene, SceneReader, SceneSource},
    scripts::Sign,
    sound,
    ui::{self, Interface, Layouts},
};

pub struct Inspection {
    pub report: Report,
    pub scenes: Vec<data::Scene>,
    /// Files that could not be read at all, and so have no line to point at.
    pub unreadable: Vec<Failure>,
}

/// It reads all that any game would, so it can also tell which files nothing reads.
pub fn inspect(folder: &DataFolder) -> Inspection {
    // Scenes are looked at even while the RON files have errors.
    let analysis = Analysis::of_folder(data::kinds(), folder);
    let data = (analysis.is_valid()).then(|| analysis.data::<data::Data>().clone());
    let reader = SceneReader::new(folder, data.as_ref().unwrap_or(&Default::default()));
    let (resources, widgets) = (
        &reader.resources,
        Arc::new(new_widget_constructor_container()),
    );
    ui::register(&widgets);

    let theme = data
        .as_ref()
        .map(|data| data.theme.clone())
        .unwrap_or_default();
    let mut unreadable = Vec::from_iter(read_theme(&theme, folder).err());
    let mut interface = Interface::new(DESIGN_SIZE);
    let mut layouts = Layouts::new(resources, &widgets);
    let mut errors = Vec::new();
    for layer in 0..interface.layer_count() {
        interface.load_layout(layer, &mut layouts, &mut errors);
    }
    unreadable.extend(errors.iter().map(Failure::new));
    let mut missing_sounds = Vec::new();
    for name in sound::NAMES {
        match sound::load(name, folder, resources) {
            Some(loaded) => unreadable.extend(loaded.err()),
            None if sound::OPTIONAL.contains(&name) => {}
            None => missing_sounds.push(name),
        }
    }
    if let Some(data) = &data {
        let usual = Music::default();
        let music = data.campaigns.iter().map(|it| &it.music).chain([&usual]);
        for name in BTreeSet::from_iter(music.flat_map(sound::background::names)) {
            unreadable.extend(sound::background::load(name, folder).and_then(Result::err));
        }
        unreadable.extend(
            Painter::new(data, folder)
                .problems()
                .iter()
                .map(Failure::new),
        );
    }
    let (mut scenes, mut messages) = (Vec::new(), Layouts::messages_in(&interface.ui));
    let words = Words::load(folder, text::ENGLISH);
    for source in SceneSource::all(folder, data.as_ref()) {
        match reader.open(&source, data.as_ref()) {
            Ok(mut open) => {
                let keys = Vec::from_iter(
                    open.sign_texts()
                        .filter(|text| Sign::is_message(text))
                        .map(str::to_owned),
                );
                for key in keys.iter().filter(|key| !words.has(key)) {
                    let message = format!(
                        "a sign would show its key, because text/en has no message `{key}`"
                    );
                    open.described.fault(Severity::Warning, key, message);
                }
                if matches!(&source, SceneSource::Unlisted(name) if data.is_some() && folder.layer_of(name) > 0)
                {
                    let message =
                        "players cannot reach this scene: list it in the mod's campaigns.ron";
                    open.described.fault(Severity::Warning, "", message);
                }
                messages.extend(keys);
                scenes.push(open.described);
            }
            Err(failure) => unreadable.push(failure),
        }
    }
    // A game loads a creature's prefab only when one is first spawned.
    for prefab in folder.names_with("rgs").filter(|name| is_prefab(name)) {
        let failure = load_now::<Model>(resources, split_mod(prefab).1).err();
        let is_new = |_: &Failure| {
            unreadable
                .iter()
                .all(|known| !known.to_string().contains(prefab))
        };
        unreadable.extend(failure.filter(is_new));
    }
    let mut report = Report::of(analysis, &scenes);
    for name in missing_sounds {
        let message = format!("the sound `{name}` is missing, so the game is silent there");
        let help = format!("add {name}.wav or {name}.ogg to the sound folder");
        (report.problems).warn_of_file(&format!("sound/{name}.wav"), message, &help);
    }
    if let Some(data) = &data {
        report.problems.append(text::check(folder, data, &messages));
    }
    // What has errors may name files that could not be read for that reason.
    if !report.problems.has_errors() && unreadable.is_empty() {
        report.problems.append(folder.unread());
    }
    Inspection {
        report,
        scenes,
        unreadable,
    }
}

/// Opens a scene as a game would, but with no window.
pub fn open_scene(
    folder: &DataFolder,
    data: &data::Data,
    source: &SceneSource,
) -> Result<OpenScene, Failure> {
    Ok(SceneReader::new(folder, data).open_playable(source, data)?)
}
