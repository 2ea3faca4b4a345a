//! Brings changed RON files, mods, scenes, pictures, sounds, layouts and words into the running game.

use std::sync::Arc;

use fyrox::{core::log::Log, plugin::PluginContext};
use overburden_data::Data;
use overburden_inventory_fyrox::theme::{self, Icons};
use overburden_loader::Reload;
use overburden_paint::Painter;
use overburden_rules::play::Tone;

use super::Session;
use crate::{
    assets::{self, scan},
    loading::on_a_thread,
    scene::{OpenScene, Playable, SceneReader, SceneSource, Unplayable},
};

impl Session {
    /// Takes any change of the files that has settled. Call it every tick.
    pub fn poll_files(&mut self, context: &mut PluginContext) {
        let reload = self.files.watch.poll();
        self.take_reload(reload);
        self.go_on_loading(context);
    }

    /// Takes any change of the files at once.
    pub fn reload_now(&mut self, context: &mut PluginContext) {
        let reload = self.files.watch.poll_now();
        self.take_reload(reload);
        self.go_on_loading(context);
    }

    pub(super) fn take_reload(&mut self, reload: Option<Reload<Data>>) {
        let Some(reload) = reload else { return };
        self.files.resources.set_folder(self.files.folder());
        let scenes_changed = reload.touches(&["rgs", "meta"]);
        if scenes_changed || reload.mods_changed {
            // A layout names its pictures by id, and the scan finds those of new files.
            self.then(|_, context| scan(context.resource_manager));
        }
        // Words and layouts have no part in whether a game can start.
        let may_change_verdict = reload.data.is_some()
            || scenes_changed
            || reload.touches(&["png"])
            || reload.touches(&overburden_data::SOUND_FORMATS)
            || !self.screens.notifications.data_errors.is_empty();
        if reload.problems.has_errors() {
            self.screens
                .show_data_errors(reload.problems.errors().map(ToString::to_string));
        } else if may_change_verdict {
            // The files are taken as they stand only if a game would start from them.
            let open = self.files.open(self.files.source.clone());
            let check = on_a_thread(async {
                let playable = open.await?;
                let broken_scenes = playable.broken_scenes();
                Ok::<_, Unplayable>((broken_scenes.await, playable))
            });
            self.after(check, |session, checked, context| {
                match checked {
                    Ok((broken_scenes, playable)) => {
                        session.files.broken_scenes = broken_scenes;
                        session.take_playable(playable, context);
                    }
                    Err(why) => session.screens.show_data_errors(why.lines()),
                }
                session.reload_looks(reload);
            });
            return self.play_on_meanwhile();
        }
        self.then(|session, _| session.reload_looks(reload));
    }

    fn reload_looks(&mut self, reload: Reload<Data>) {
        let pictures_changed = reload.touches(&["png"]);
        // The order of the mods decides whose words count, and their texts which words are out of date.
        let mods_have_a_say = reload.data.is_some() && self.files.mods().iter().any(|it| it.on);
        let layouts_changed = reload.mods_changed || reload.touches(&["ui", "ftl", "ttf", "otf"]);
        if layouts_changed
            || pictures_changed
            || mods_have_a_say
            || self.files.data.theme != *theme::current()
        {
            self.reload_interface();
        }
        if pictures_changed {
            self.then(move |session, context| session.reload_pictures(&reload.paths, context));
        }
        self.then(|session, _| session.list_games_if_shown());
    }

    fn reload_pictures(&mut self, changed: &[String], context: &mut PluginContext) {
        self.stage.view.painter = Painter::new(self.game.data(), self.files.folder());
        self.warn_of_backdrop();
        assets::reload_pictures(context.resource_manager, changed);
    }

    /// Takes the data and the scene, and shows all errors.
    fn take_playable(&mut self, playable: Playable, context: &mut PluginContext) {
        if playable.data != self.files.data {
            let before = std::mem::replace(&mut self.files.data, playable.data.clone());
            if let Err(why) = self.give_game_its_data() {
                self.files.data = before;
                return self.show_scene_errors(Some(why));
            }
            self.take_data(playable.data, context);
            self.screens
                .say(self.screens.words.get("data-reloaded"), Tone::Good);
        }
        let outcome = self.replace_scene(playable.open, &playable.reader, context);
        self.show_scene_errors(outcome.err());
    }

    /// Has the resources and the icons follow data that the game has taken.
    pub(super) fn take_data(&mut self, data: Arc<Data>, context: &mut PluginContext) {
        self.files.accept(data, context.resource_manager);
        self.screens.icons = Icons::default();
    }

    /// Shows the errors of the other scenes, and then that of the one that is played.
    pub(super) fn show_scene_errors(&mut self, own: Option<String>) {
        self.screens
            .show_data_errors(self.files.errors_of_other_scenes().chain(own));
    }

    /// Shows a scene that was just opened, with the player where they stand. A player's own game
    /// takes only the changes that loading its save would, so its terrain stays as it was dug.
    fn replace_scene(
        &mut self,
        open: OpenScene,
        reader: &SceneReader,
        context: &mut PluginContext,
    ) -> Result<(), String> {
        let (old, new) = (&self.files.scene, &open.layout);
        let nodes_differ = old.things != new.things;
        if matches!(self.files.source, SceneSource::Edited(_))
            && (nodes_differ || old.terrain != new.terrain)
        {
            self.game
                .apply_scene_edits(new)
                .map_err(|why| why.to_string())?;
        } else if nodes_differ {
            self.game.reload_scene(new);
        }
        (self.files.scene, self.files.rooms) = (new.clone(), open.rooms.clone());
        self.stage.show(open, reader, context);
        self.sync_nodes(context);
        Ok(())
    }

    /// Loads the screens afresh, and gives the game's names their words.
    pub(super) fn reload_interface(&mut self) {
        self.then(|session, _| {
            session
                .screens
                .load_words_and_theme(&session.files.data.theme, session.files.folder())
        });
        for layer in 0..self.screens.interface.layer_count() {
            self.then(move |session, _| session.screens.load_layout(layer));
        }
        self.then(|session, _| {
            session.screens.finish_loading();
            // If the game cannot take the data, reloading that has said so.
            _ = session.give_game_its_data();
        });
    }

    /// The game plays on a copy of the data whose names are in the player's language.
    fn give_game_its_data(&mut self) -> Result<(), String> {
        let data = self.screens.words.translate(&self.files.data);
        if data.for_campaign(self.files.scene.campaign.as_ref()) == **self.game.data() {
            return Ok(());
        }
        (self.game.set_data(Arc::new(data))).map_err(|why| why.to_string())
    }

    pub(super) fn warn_of_backdrop(&mut self) {
        for problem in self.stage.view.painter.problems() {
            Log::warn(problem.to_string());
            self.screens.say(problem.to_string(), Tone::Bad);
        }
    }
}
