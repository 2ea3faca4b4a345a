//! Brings changed RON files, mods, scenes, pictures, sounds, layouts and words into the running game.

use std::sync::Arc;

use fyrox::{core::log::Log, plugin::PluginContext};
use overburden_data::Data;
use overburden_inventory_fyrox::theme::{self, Icons};
use overburden_loader::{Reload, has_extension, split_mod};
use overburden_paint::Painter;
use overburden_rules::play::Tone;

use super::{
    Session,
    stage::{has_window, sounds_of},
    wording::Wording,
};
use crate::{
    assets::{self, scan},
    loading::{on_a_thread, pause},
    scene::{BrokenScenes, OpenScene, Playable, SceneSource, Unplayable},
    sound::Sounds,
};

/// Files from which a game would start, and all of their reload that needs no frame.
struct Checked {
    playable: Playable,
    broken_scenes: BrokenScenes,
    sounds: Sounds,
}

impl Checked {
    async fn of(mut playable: Playable, has_window: bool) -> Self {
        let broken_scenes = playable.broken_scenes();
        let broken_scenes = broken_scenes.await;
        let sounds = sounds_of(&mut playable.open, &playable.reader, has_window);
        Self {
            playable,
            broken_scenes,
            sounds,
        }
    }
}

impl Session {
    /// Takes any change of the files that has settled. Call it every tick.
    pub fn poll_files(&mut self, context: &mut PluginContext) {
        // Each reload builds on what the last has left.
        if self.steps.is_empty() {
            let reload = self.files.watch.poll();
            self.take_reload(reload, context);
        }
        self.go_on_loading(context);
    }

    /// Takes any change of the files at once.
    pub fn reload_now(&mut self, context: &mut PluginContext) {
        let reload = self.files.watch.poll_now();
        self.take_reload(reload, context);
        self.go_on_loading(context);
    }

    pub(super) fn take_reload(&mut self, reload: Option<Reload<Data>>, context: &PluginContext) {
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
        let has_errors = reload.problems.has_errors();
        if has_errors {
            self.screens
                .show_data_errors(reload.problems.errors().map(ToString::to_string));
        }
        // The files are taken as they stand only if a game would start from them.
        let open =
            (may_change_verdict && !has_errors).then(|| self.files.open(self.files.source.clone()));
        let (folder, accepted) = (self.files.folder().clone(), self.files.data.clone());
        let (language, has_window) = (self.screens.language.code().to_owned(), has_window(context));
        let read = on_a_thread(async move {
            let checked = match open {
                Some(open) => Some(async { Ok(Checked::of(open.await?, has_window).await) }.await),
                None => None,
            };
            pause().await;
            let data = checked
                .iter()
                .flatten()
                .next()
                .map_or(&accepted, |it| &it.playable.data);
            (Wording::load(&folder, &language, data), checked)
        });
        self.after(read, |session, (wording, checked), context| {
            session.take_checked(wording, checked, context);
            session.reload_looks(reload);
        });
        self.play_on_meanwhile();
    }

    /// Takes the words, the data and the scene, and shows all errors. With no verdict on the last
    /// two, they stay as they are.
    fn take_checked(
        &mut self,
        wording: Wording,
        checked: Option<Result<Checked, Unplayable>>,
        context: &mut PluginContext,
    ) {
        let taken = self.take_wording(wording);
        let Checked {
            playable,
            broken_scenes,
            sounds,
        } = match checked {
            Some(Ok(checked)) => checked,
            Some(Err(why)) => return self.screens.show_data_errors(why.lines()),
            None => return,
        };
        self.files.broken_scenes = broken_scenes;
        if let Err(why) = taken {
            return self.show_scene_errors(Some(why));
        }
        if playable.data != self.files.data {
            self.take_data(playable.data, context);
            self.screens
                .say(self.screens.words.get("data-reloaded"), Tone::Good);
        }
        let outcome = self.replace_scene(playable.open, sounds, context);
        self.show_scene_errors(outcome.err());
    }

    /// The layouts and the backdrop take some frames to load, so that is done only for their own files.
    fn reload_looks(&mut self, reload: Reload<Data>) {
        let data = self.files.data.clone();
        let pictures = reload.paths.iter().filter(|it| has_extension(it, "png"));
        let mut paths = pictures.map(|it| split_mod(it).1);
        let backdrop_changed =
            reload.mods_changed || paths.clone().any(Painter::is_of_the_backdrop);
        // The errors of the layouts are one list, which is made afresh as a whole.
        let may_mend_an_error =
            reload.touches(&["ui"]) && !self.screens.notifications.interface_errors.is_empty();
        if reload.mods_changed
            || may_mend_an_error
            || reload.touches(&["meta", "ttf", "otf"])
            || data.theme != *theme::current()
            || paths.any(|it| it.starts_with(&data.theme.skin) || !data.pictures.has(it))
        {
            self.reload_layouts();
        } else if reload.touches(&["ui"]) {
            self.load_layouts(self.screens.interface.layers_made_from(&reload.paths));
        }
        self.then(move |session, context| {
            if backdrop_changed {
                session.stage.view.painter =
                    Painter::new(session.game.data(), session.files.folder());
                session.warn_of_backdrop();
            }
            assets::reload_pictures(context.resource_manager, &reload.paths);
            session.list_games_if_shown();
        });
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
        sounds: Sounds,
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
        self.stage.show(open, sounds, context);
        self.sync_nodes(context);
        Ok(())
    }

    /// Loads the screens afresh, and gives the game's names their words.
    pub(super) fn reload_interface(&mut self) {
        self.then(|session, _| {
            let (files, language) = (&session.files, session.screens.language.code());
            // If the game cannot take the data, reloading that has said so.
            _ = session.take_wording(Wording::load(files.folder(), language, &files.data));
        });
        self.reload_layouts();
    }

    fn reload_layouts(&mut self) {
        self.then(|session, _| {
            (session.screens).load_theme(&session.files.data.theme, session.files.folder())
        });
        self.load_layouts(0..self.screens.interface.layer_count());
    }

    fn load_layouts(&mut self, layers: impl IntoIterator<Item = usize>) {
        for layer in layers {
            self.then(move |session, _| session.screens.load_layout(layer));
        }
        self.then(|session, _| session.screens.finish_loading());
    }

    pub(super) fn warn_of_backdrop(&mut self) {
        for problem in self.stage.view.painter.problems() {
            Log::warn(problem.to_string());
            self.screens.say(problem.to_string(), Tone::Bad);
        }
    }
}
