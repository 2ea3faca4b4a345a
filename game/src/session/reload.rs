//! Brings changed RON files, pictures, layouts and words into the running game.

use std::{sync::Arc, time::Instant};

use fyrox::{core::log::Log, plugin::PluginContext};
use overburden_data::text::{self, Words};
use overburden_paint::Painter;
use overburden_rules::play::Tone;

use super::Session;
use crate::{
    Failure,
    assets::{Icons, cover_data, cover_letters, resource_path},
    scene,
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

        // Words and layouts have no part in whether a game can start.
        let may_change_verdict = reload.data.is_some()
            || reload.scenes_changed
            || !reload.pictures.is_empty()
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
            self.view.painter = Painter::new(self.game.data(), self.library.folder());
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

    /// Takes the files as they stand only if a game would start from them, and returns all errors.
    fn take_data_if_playable(&mut self, context: &mut PluginContext) -> Vec<String> {
        let data = self.watch.data().clone();
        let afresh = Windowless::new(self.library.folder(), data.clone());
        if let Err(why) = afresh.scenes().open_playable(&self.scene_file, &data) {
            return why.lines();
        }
        let mut errors = afresh.scenes().errors_of_others(&self.scene_file, &data);
        if data == self.data {
            return errors;
        }
        let before = std::mem::replace(&mut self.data, data.clone());
        if let Err(why) = self.give_game_its_data() {
            self.data = before;
            errors.push(why);
            return errors;
        }
        self.library.replace(data, context.resource_manager);
        self.icons = Icons::default();
        errors.extend(self.add_merchants(context).err().map(|why| why.to_string()));
        self.notifications
            .say(self.words.get("data-reloaded"), Tone::Good);
        errors
    }

    pub(super) fn show_data_errors(&mut self, errors: Vec<String>) {
        report(&errors);
        self.notifications.data_errors = errors;
    }

    /// Loads the theme, the words and the layouts. Whichever has an error stays as it was.
    pub(super) fn reload_interface(&mut self) {
        let folder = self.library.folder().to_owned();
        let theme = theme::install(&self.data.theme, &folder);
        let mut errors = Vec::from_iter(theme.err().map(|why| why.to_string()));
        self.language.available = text::languages(&folder);
        match Words::load(&folder, self.language.code()) {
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
        cover_data(&data);
        if data == **self.game.data() {
            return Ok(());
        }
        self.game.set_data(Arc::new(data))
    }

    fn add_merchants(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        let scene = &mut context.scenes[self.actor_nodes.scene];
        let added = scene::add_merchants(scene, &self.data, context.resource_manager)?;
        if added.is_empty() {
            return Ok(());
        }
        let things = scene::read_nodes(&scene.graph, scene.graph.get_root()).things;
        for (node, thing) in things.into_iter().filter(|(node, _)| added.contains(node)) {
            self.actor_nodes.add_placed(node, thing.key);
            self.scene.things.push(thing);
        }
        self.game.reload_scene(&self.scene);
        Ok(())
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
