//! Brings changed RON files, mods, scenes, pictures, sounds, layouts and words into the running game.

use std::sync::Arc;

use fyrox::{core::log::Log, plugin::PluginContext};
use overburden_data::{
    Data, Reload,
    text::{self, Words},
};
use overburden_loader::has_extension;
use overburden_paint::Painter;
use overburden_rules::play::Tone;

use super::Session;
use crate::{
    assets::{Icons, SOUND_FORMATS, resource_path, set_font_language},
    scene::Playable,
    ui::{TITLE, theme},
};

impl Session {
    /// Takes any change of the files that has settled. Call it every tick.
    pub fn poll_files(&mut self, context: &mut PluginContext) {
        let reload = self.watch.poll();
        self.take_reload(reload, context);
    }

    /// Takes any change of the files at once.
    pub fn reload_now(&mut self, context: &mut PluginContext) {
        let reload = self.watch.poll_now();
        self.take_reload(reload, context);
    }

    pub(super) fn take_reload(&mut self, reload: Option<Reload>, context: &mut PluginContext) {
        let Some(reload) = reload else { return };
        let resources = context.resource_manager;
        self.library.set_folder(self.watch.folder());
        let (scenes_changed, pictures_changed) =
            (reload.touches(&["rgs", "meta"]), reload.touches(&["png"]));
        if scenes_changed || reload.mods_changed {
            // A layout names its pictures by id, and the scan finds those of new files.
            resources.update_or_load_registry();
        }
        // Words and layouts have no part in whether a game can start.
        let may_change_verdict = reload.data.is_some()
            || scenes_changed
            || pictures_changed
            || reload.touches(&SOUND_FORMATS)
            || !self.notifications.data_errors.is_empty();
        if reload.problems.has_errors() {
            self.show_data_errors(reload.problems.errors().map(ToString::to_string).collect());
        } else if may_change_verdict {
            self.take_data_if_playable(context);
        }
        // The order of the mods decides whose words count, and their texts which words are out of date.
        let mods_have_a_say = reload.data.is_some() && self.mods().iter().any(|it| it.on);
        let interface_changed =
            reload.mods_changed || mods_have_a_say || reload.touches(&["ui", "ftl", "ttf", "otf"]);
        if interface_changed || pictures_changed || self.data.theme != *theme::current() {
            self.reload_interface();
        }
        if pictures_changed {
            self.view.painter = Painter::new(self.game.data(), self.watch.folder());
            self.warn_of_backdrop();
        }
        for picture in reload
            .paths
            .iter()
            .filter(|path| has_extension(path, "png"))
        {
            let mut state = resources.state();
            if let Some(texture) = state.find_by_path(&resource_path(picture)).cloned() {
                state.reload_resource(texture);
            }
        }
        if self.window_name() == Some(TITLE) {
            self.list_games();
        }
        self.dispatch_events(context);
        self.refresh();
    }

    /// Takes the files as they stand only if a game would start from them, and shows all errors.
    fn take_data_if_playable(&mut self, context: &mut PluginContext) {
        let (folder, data) = (self.watch.folder(), self.watch.data().clone());
        let playable = match Playable::open(folder, data, self.source.clone()) {
            Ok(playable) => playable,
            Err(why) => return self.show_data_errors(why.lines()),
        };
        self.broken_scenes = playable.broken_scenes();
        if playable.data != self.data {
            let before = std::mem::replace(&mut self.data, playable.data.clone());
            if let Err(why) = self.give_game_its_data() {
                self.data = before;
                return self.show_scene_errors(vec![why]);
            }
            self.take_data(playable.data, context);
            self.notifications
                .say(self.words.get("data-reloaded"), Tone::Good);
        }
        let outcome = self.replace_scene(playable.open, &playable.engine, context);
        self.show_scene_errors(Vec::from_iter(outcome.err()));
    }

    /// Has the resources and the icons follow data that the game has taken.
    pub(super) fn take_data(&mut self, data: Arc<Data>, context: &mut PluginContext) {
        self.library.replace(data.clone(), context.resource_manager);
        (self.data, self.icons) = (data, Icons::default());
    }

    /// Shows the errors of the other scenes, and then those of the one that is played.
    pub(super) fn show_scene_errors(&mut self, own: Vec<String>) {
        let others = self
            .broken_scenes
            .iter()
            .flat_map(|(_, errors)| errors.clone());
        self.show_data_errors(others.chain(own).collect());
    }

    fn show_data_errors(&mut self, errors: Vec<String>) {
        errors.iter().for_each(Log::err);
        self.notifications.data_errors = errors;
    }

    /// Loads the theme, the words and the layouts. A theme or a layout that has an error stays as it was.
    pub(super) fn reload_interface(&mut self) {
        let mods = self.watch.folder();
        self.words = Words::load(mods, self.language.code());
        set_font_language(self.words.language());
        let theme = theme::install(&self.data.theme, mods);
        let mut errors = Vec::from_iter(theme.err().map(|why| why.to_string()));
        self.language.available = text::languages(mods);
        errors.extend(self.words.errors().errors().map(ToString::to_string));
        // If the game cannot take the data, reloading that has said so.
        _ = self.give_game_its_data();

        errors.extend(self.interface.load_layouts(&mut self.layouts, &self.words));
        errors.iter().for_each(Log::err);
        (self.notifications.interface_errors, self.is_stale) = (errors, true);
    }

    /// The game plays on a copy of the data whose names are in the player's language.
    fn give_game_its_data(&mut self) -> Result<(), String> {
        let data = self.words.translate(&self.data);
        if data.for_campaign(self.scene.campaign.as_ref()) == **self.game.data() {
            return Ok(());
        }
        self.game.set_data(Arc::new(data))
    }

    pub(super) fn warn_of_backdrop(&mut self) {
        for problem in self.view.painter.problems() {
            Log::warn(problem.to_string());
            self.notifications.say(problem.to_string(), Tone::Bad);
        }
    }
}
