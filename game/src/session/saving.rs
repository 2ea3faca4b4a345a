//! Loading and saving.

use fyrox::{core::log::Log, plugin::PluginContext};
use overburden_data::text::Worded;
use overburden_rules::{
    play::{Command, Tone},
    save::{Found, Save, SaveError, SaveFile},
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Session, saves::Saving};
use crate::{
    Failure,
    render::Camera,
    ui::{Request, ScreenEvent, TITLE},
};

impl Session {
    pub(super) fn take_up_save(
        &mut self,
        mut file: SaveFile,
        has_player: bool,
        context: &mut PluginContext,
    ) -> Result<(), Failure> {
        let playing = self.files.playing();
        match file.load(playing) {
            Found::Nothing if file.has_only_previous() => {
                self.screens
                    .say(self.screens.words.get("save-only-previous"), Tone::Plain);
            }
            Found::Nothing => {}
            Found::Game(save) => self.resume(*save, has_player, context),
            Found::Unusable { error, previous } if has_player => {
                Log::err(error.to_string());
                let (why, has_previous) = (&error.worded(&self.screens.words), previous.is_some());
                self.with_interface(|interface, context| {
                    interface.offer(ScreenEvent::BadSave { why, has_previous }, context)
                });
                self.saves.state = Saving::Undecided { file, previous };
                return Ok(());
            }
            Found::Unusable { error, previous } => {
                let offer = previous.map(|_| {
                    format!(
                        "\nThe save before it is sound: {}.previous",
                        file.path().display()
                    )
                });
                return Err(Failure::new(format!(
                    "{error}{}",
                    offer.unwrap_or_default()
                )));
            }
        }
        self.saves.save_to(file, &self.game);
        Ok(())
    }

    /// Counts the game as worth a save, unless it only stands behind the title screen.
    pub(super) fn note_play(&mut self) {
        self.saves.is_played |= self.screens.window_name() != Some(TITLE);
    }

    /// Saves, and returns when the file is written. Having no file to save to is no failure.
    pub fn save_and_wait(&mut self) -> Result<(), SaveError> {
        if !self.saves.is_played {
            // If a save that is under way fails, the game counts as played again, and is saved below.
            self.follow_save(true);
        }
        if let Some(save) = self.snapshot()
            && let Some(saver) = self.saves.saver()
        {
            let moved = saver.save_and_wait(save)?;
            self.screens.tell_of_moved(&moved);
        }
        Ok(())
    }

    /// Starts an autosave when one is due, and takes up what has been written and read in the background.
    pub(super) fn tick_saves(&mut self) {
        if self
            .saves
            .saver()
            .is_some_and(|saver| saver.is_due(&self.game))
        {
            self.save_in_background();
        }
        self.follow_save(false);
        self.follow_save_list(false);
    }

    /// Tells how the last save went, once it has ended.
    pub(super) fn follow_save(&mut self, waits: bool) {
        let outcome =
            (self.saves.saver()).and_then(|it| if waits { Some(it.wait()) } else { it.poll() });
        let Some(outcome) = outcome else { return };
        let is_awaited = std::mem::take(&mut self.saves.is_awaited);
        match outcome {
            Ok(moved) => {
                self.screens.tell_of_moved(&moved);
                if is_awaited {
                    self.screens.requests.push(Request::Sound("save"));
                    self.screens
                        .say(self.screens.words.get("saved"), Tone::Good);
                }
            }
            Err(error) => {
                self.saves.is_played = true;
                Log::err(error.to_string());
                self.screens.show_error(&error);
            }
        }
    }

    /// Starts a save, and does not wait for it.
    pub fn save_in_background(&mut self) {
        if let Some(save) = self.snapshot()
            && let Some(saver) = self.saves.saver()
        {
            saver.save(save);
        }
    }

    /// Starts to save a game that the player is leaving. It needs no further save, unless this one fails.
    pub(super) fn save_on_leaving(&mut self) {
        self.save_in_background();
        self.saves.is_played = false;
    }

    pub(super) fn save_from_menu(&mut self) {
        if self.saves.saver().is_none() {
            return self
                .screens
                .say(self.screens.words.get("saved-nowhere"), Tone::Bad);
        }
        self.save_in_background();
        self.saves.is_awaited = true;
        // A replay must show the outcome in the same tick on any machine.
        self.follow_save(!self.has_player);
    }

    /// Stays once if the game cannot be saved, so that the player can make room on the disk.
    pub(super) fn quit(&mut self) {
        match (self.save_and_wait(), &mut self.saves.state) {
            (
                Err(failure),
                Saving::On {
                    warned: warned @ false,
                    ..
                },
            ) => {
                *warned = true;
                self.screens.say(
                    self.screens.words.format(
                        "saved-not-on-quit",
                        &[("why", failure.worded(&self.screens.words).into())],
                    ),
                    Tone::Bad,
                );
            }
            (saved, _) => {
                saved
                    .err()
                    .iter()
                    .map(ToString::to_string)
                    .for_each(Log::err);
                (self.saves.state, self.ending) = (Saving::Off, Some(Ok(())));
            }
        }
    }

    pub(super) fn resume(&mut self, save: Save, has_player: bool, context: &mut PluginContext) {
        let extra: Value = save.extra();
        let data = self.files.translated.clone();
        self.saves.used_mods = save.mods().to_vec();
        let missing = self
            .saves
            .used_mods
            .iter()
            .filter(|it| it.was_on && !it.is_among(self.files.mods()));
        let missing =
            Vec::from_iter(missing.map(|it| self.screens.words.mod_name(&it.id, &it.name)))
                .join(", ");
        if !missing.is_empty() {
            let words = self
                .screens
                .words
                .format("save-needs-mods", &[("mods", missing.into())]);
            self.screens.say(words, Tone::Bad);
        }
        self.game = save.game;
        if let Err(why) = self.game.set_data(data) {
            self.screens.say(why.to_string(), Tone::Bad);
        }
        self.stage.jump_to_player(&self.game);
        self.stage.camera = Camera::deserialize(&extra["camera"]).unwrap_or(self.stage.camera);
        self.screens.restore(&extra["router"], has_player);
        if self.game.shop().is_some() && self.screens.window_name() != Some("merchant") {
            _ = self.game.apply(Command::CloseShop);
        }
        self.game.take_events();
        self.stage
            .nodes
            .remove_spawned(&mut context.scenes[self.stage.nodes.scene]);
    }

    /// Beside the rules' state, a save keeps the camera and what the player was doing in the screens.
    /// `None` for a game that has not been played, which is not worth a save.
    fn snapshot(&mut self) -> Option<Save> {
        if !self.saves.is_played || self.saves.saver().is_none() {
            return None;
        }

        let save = Save::of(&self.game)
            .with_mods(&self.saves.used_mods, self.files.mods())
            .with_extra(&json!({"camera": self.stage.camera, "router": self.screens.save()}))
            .with_picture(self.stage.view.thumbnail().as_ref());
        self.saves.used_mods = save.mods().to_vec();
        Some(save)
    }
}
