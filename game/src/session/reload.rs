//! Brings changed RON files, mods, scenes, pictures, sounds, layouts and words into the running game.

use std::{sync::Arc, time::Instant};

use fyrox::{core::log::Log, plugin::PluginContext};
use overburden_data::text::{self, Words};
use overburden_paint::Painter;
use overburden_rules::play::Tone;

use super::Session;
use crate::{
    assets::{Icons, cover_data, cover_letters, resource_path},
    scene::Unplayable,
    ui::theme,
    windowless::Windowless,
};

impl Session {
    /// Given the time, it waits for a change to settle. Without, it takes the change at once.
    pub fn reload(&mut self, context: &mut PluginContext, now: Option<Instant>) {
        let reload = match now {
            Some(now) => self.watch.poll(now),
            None => self.watch.poll_now(),
        };
        let Some(reload) = reload else { return };
        let resources = context.resource_manager;
        self.library.set_mods(self.watch.mods().clone());
        if reload.scenes_changed || reload.mods_changed {
            // A layout names its pictures by id, and the scan finds those of new files.
            resources.update_or_load_registry();
        }

        // Words and layouts have no part in whether a game can start.
        let may_change_verdict = reload.data.is_some()
            || reload.scenes_changed
            || !reload.pictures.is_empty()
            || !reload.sounds.is_empty()
            || !self.notifications.data_errors.is_empty();
        if reload.problems.has_errors() {
            self.show_data_errors(reload.problems.errors().map(ToString::to_string).collect());
        } else if may_change_verdict {
            let errors = self.take_data_if_playable(context);
            self.show_data_errors(errors);
        }
        let theme_changed = self.data.theme != *theme::current();
        if theme_changed || reload.interface_changed || !reload.pictures.is_empty() {
            self.reload_interface();
        }

        if !reload.pictures.is_empty() {
            self.view.painter = Painter::with_mods(self.game.data(), self.watch.mods());
            self.warn_of_backdrop();
        }
        for picture in reload.pictures {
            let mut state = resources.state();
            if let Some(texture) = state.find_by_path(&resource_path(picture)).cloned() {
                state.reload_resource(texture);
            }
        }
        self.dispatch_events(context);
        self.refresh();
    }

    /// Switches a mod for the player, unless no game would start with that choice.
    pub(super) fn switch_mod(&mut self, id: &str, on: bool, context: &mut PluginContext) {
        if let Err(why) = self.try_switching(id, on) {
            cover_letters(why.chars());
            let why = self.words.format("mods-refused", &[("why", why.into())]);
            return self.notifications.say(why, Tone::Bad);
        }
        self.settings.mods.insert(id.to_owned(), on);
        self.reload(context, None);
    }

    fn try_switching(&mut self, id: &str, on: bool) -> Result<(), String> {
        let first = |errors: Vec<String>| errors.into_iter().next().unwrap_or_default();
        let mut mods = self.watch.mods().clone();
        mods.switch(id, on).map_err(|why| why.to_string())?;
        let data = mods
            .load()
            .map_err(|problems| first(Unplayable::Faulty(problems).lines()))?;
        let (data, file) = (Arc::new(data), self.scene_file.with_mods(&mods));
        let afresh = Windowless::new(&mods, data.clone());
        afresh
            .scenes()
            .open_playable(&file, &data)
            .map_err(|why| first(why.lines()))?;
        self.watch.switch_mod(id, on).map_err(|why| why.to_string())
    }

    /// Takes the files as they stand only if a game would start from them, and returns all errors.
    fn take_data_if_playable(&mut self, context: &mut PluginContext) -> Vec<String> {
        let (data, mods) = (self.watch.data().clone(), self.watch.mods());
        let (afresh, file) = (
            Windowless::new(mods, data.clone()),
            self.scene_file.with_mods(mods),
        );
        let open = match afresh.scenes().open_playable(&file, &data) {
            Ok(open) => open,
            Err(why) => return why.lines(),
        };
        let mut errors = afresh.scenes().errors_of_others(&file, &data);
        if data != self.data {
            let before = std::mem::replace(&mut self.data, data.clone());
            if let Err(why) = self.give_game_its_data() {
                self.data = before;
                errors.push(why);
                return errors;
            }
            self.library.replace(data, context.resource_manager);
            self.icons = Icons::default();
            self.notifications
                .say(self.words.get("data-reloaded"), Tone::Good);
        }
        errors.extend(
            self.replace_scene(open, &afresh.engine.resource_manager, context)
                .err(),
        );
        errors
    }

    pub(super) fn show_data_errors(&mut self, errors: Vec<String>) {
        report(&errors);
        self.notifications.data_errors = errors;
    }

    /// Loads the theme, the words and the layouts. Whichever has an error stays as it was.
    pub(super) fn reload_interface(&mut self) {
        let mods = self.watch.mods();
        let theme = theme::install(&self.data.theme, mods);
        let mut errors = Vec::from_iter(theme.err().map(|why| why.to_string()));
        self.language.available = text::languages(mods);
        match Words::load(mods, self.language.code()) {
            Ok(words) => self.words = words,
            Err(problems) => errors.extend(problems.errors().map(ToString::to_string)),
        }
        // If the game cannot take the data, reloading that has said so.
        _ = self.give_game_its_data();
        cover_letters(self.words.letters());
        errors.extend(self.interface.load_layouts(&mut self.layouts, &self.words));
        report(&errors);
        (self.notifications.interface_errors, self.is_stale) = (errors, true);
    }

    /// The game plays on a copy of the data whose names are in the player's language.
    fn give_game_its_data(&mut self) -> Result<(), String> {
        let data = self.words.translate(&self.data);
        let data = data.for_scene(self.game.scene()).unwrap_or(data);
        cover_data(&data);
        if data == **self.game.data() {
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

/// Logs errors, and finds fonts for any letters of theirs that the banner could not draw.
fn report(errors: &[String]) {
    errors.iter().for_each(Log::err);
    cover_letters(errors.iter().flat_map(|error| error.chars()));
}
