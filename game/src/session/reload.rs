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

        let mut errors: Vec<_> = reload.problems.errors().map(ToString::to_string).collect();
        let theme_changed = self.watch.data().theme != *theme::current();
        if let Some(data) = reload.data {
            self.library.replace(data, resources);
            self.icons = Icons::default();
            errors.extend(self.give_game_its_data().err());
            errors.extend(self.add_merchants(context).err().map(|why| why.to_string()));
            self.notifications
                .say(self.words.get("data-reloaded"), Tone::Good);
        }
        report(&errors);
        self.notifications.data_errors = errors;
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

    /// Loads the theme, the words and the layouts. Whichever has an error stays as it was.
    pub(super) fn reload_interface(&mut self) {
        let folder = self.library.folder().to_owned();
        let theme = theme::install(&self.watch.data().theme, &folder);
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
        let data = self.words.translate(self.watch.data());
        cover_data(&data);
        if data == **self.game.data() {
            return Ok(());
        }
        self.game.set_data(Arc::new(data))
    }

    fn add_merchants(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        let scene = &mut context.scenes[self.actor_nodes.scene];
        let added = scene::add_merchants(scene, self.watch.data(), context.resource_manager)?;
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
