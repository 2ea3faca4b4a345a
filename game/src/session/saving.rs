//! Loading and saving.

use std::path::PathBuf;

use fyrox::{core::log::Log, plugin::PluginContext};
use overburden_rules::{
    play::{Command, Tone},
    save::{Autosaver, Found, Playing, Save, SaveError, SaveFile},
    text::Worded,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Session;
use crate::{
    Failure,
    input::{Grip, Interaction, Keys},
    render::Camera,
    ui::{Request, ScreenEvent},
};

pub enum Saving {
    /// This game has no save file.
    Off,
    /// The file could not be loaded, and is not touched until the player has chosen.
    Undecided {
        file: SaveFile,
        previous: Option<Box<Save>>,
    },
    On {
        saver: Autosaver,

        /// Saving on the way out has failed, and the player has been told.
        warned: bool,
    },
}

impl Session {
    pub(super) fn take_up_save(
        &mut self,
        mut file: SaveFile,
        by_hand: bool,
        context: &mut PluginContext,
    ) -> Result<(), Failure> {
        let playing = Playing {
            data: self.game.data(),
            scene: &self.scene,
            mods: self.watch.folder().mods(),
        };
        match file.load(playing) {
            Found::Nothing if file.has_only_previous() => {
                self.notifications
                    .say(self.words.get("save-only-previous"), Tone::Plain);
            }
            Found::Nothing => {}
            Found::Game(save) => self.resume(*save, by_hand, context),
            Found::Unusable { error, previous } if by_hand => {
                Log::err(error.to_string());
                let (why, has_previous) = (&error.worded(&self.words), previous.is_some());
                self.with_interface(|interface, context| {
                    interface.offer(ScreenEvent::BadSave { why, has_previous }, context)
                });
                self.saving = Saving::Undecided { file, previous };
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
        self.save_to(file);
        Ok(())
    }

    /// Saves, and returns when the file is written. Having no file to save to is no failure.
    pub fn save_and_wait(&mut self) -> Result<(), SaveError> {
        if let Some(save) = self.snapshot()
            && let Saving::On { saver, .. } = &mut self.saving
        {
            let moved = saver.save_and_wait(save)?;
            self.tell_of_moved(&moved);
        }
        Ok(())
    }

    pub(super) fn tell_of_moved(&mut self, files: &[PathBuf]) {
        for file in files {
            let words = self.words.format(
                "saved-aside",
                &[("file", file.display().to_string().into())],
            );
            self.notifications.say(words, Tone::Plain);
        }
    }

    pub(super) fn has_save_file(&self) -> bool {
        matches!(self.saving, Saving::On { .. })
    }

    /// Starts an autosave when one is due, and tells of one that failed.
    pub(super) fn autosave(&mut self) {
        if matches!(&self.saving, Saving::On { saver, .. } if saver.is_due(&self.game)) {
            self.save_in_background();
        }
        let Saving::On { saver, .. } = &mut self.saving else {
            return;
        };
        match saver.poll() {
            Some(Ok(moved)) => self.tell_of_moved(&moved),
            Some(Err(error)) => {
                Log::err(error.to_string());
                self.show_error(&error);
            }
            None => {}
        }
    }

    /// Starts a save, and does not wait for it.
    pub fn save_in_background(&mut self) {
        if let Some(save) = self.snapshot()
            && let Saving::On { saver, .. } = &mut self.saving
        {
            saver.save(save);
        }
    }

    pub(super) fn save_from_menu(&mut self) {
        match self.save_and_wait() {
            Ok(()) if self.has_save_file() => {
                self.requests.push(Request::Sound("save"));
                self.notifications.say(self.words.get("saved"), Tone::Good);
            }
            Ok(()) => self
                .notifications
                .say(self.words.get("saved-nowhere"), Tone::Bad),
            Err(failure) => self.show_error(&failure),
        }
    }

    /// Stays once if the game cannot be saved, so that the player can make room on the disk.
    pub(super) fn quit(&mut self) {
        match (self.save_and_wait(), &mut self.saving) {
            (
                Err(failure),
                Saving::On {
                    warned: warned @ false,
                    ..
                },
            ) => {
                *warned = true;
                self.notifications.say(
                    self.words.format(
                        "saved-not-on-quit",
                        &[("why", failure.worded(&self.words).into())],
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
                (self.saving, self.quitting) = (Saving::Off, true);
            }
        }
    }

    /// The warning that quitting would lose progress holds only while the menu stays open.
    pub(super) fn forget_quit_warning(&mut self) {
        if let Saving::On { warned, .. } = &mut self.saving {
            *warned = false;
        }
    }

    pub(super) fn resume(&mut self, save: Save, by_hand: bool, context: &mut PluginContext) {
        let extra: Value = save.extra();
        let data = self.game.data().clone();
        self.used_mods = save.mods().to_vec();
        let missing = self
            .used_mods
            .iter()
            .filter(|it| it.was_on && !it.is_among(self.mods()));
        let missing = Vec::from_iter(missing.map(|it| it.name.as_str())).join(", ");
        if !missing.is_empty() {
            let words = self
                .words
                .format("save-needs-mods", &[("mods", missing.into())]);
            self.notifications.say(words, Tone::Bad);
        }
        self.game = save.game;
        if let Err(why) = self.game.set_data(data) {
            self.notifications.say(why, Tone::Bad);
        }
        self.camera =
            Camera::deserialize(&extra["camera"]).unwrap_or(Camera::on(self.camera_goal()));
        self.restore_interface(&extra["router"], by_hand);
        if self.game.shop().is_some() && self.window_name() != Some("merchant") {
            _ = self.game.apply(Command::CloseShop);
        }
        self.game.take_events();
        self.actor_nodes
            .remove_spawned(&mut context.scenes[self.actor_nodes.scene]);
    }

    pub(super) fn save_to(&mut self, file: SaveFile) {
        self.saving = Saving::On {
            saver: Autosaver::new(file, &self.game),
            warned: false,
        };
    }

    /// Beside the rules' state, a save keeps the camera and what the player was doing in the screens.
    /// `None` for a game that has not been played, which is not worth a save.
    fn snapshot(&mut self) -> Option<Save> {
        if !self.is_played || !self.has_save_file() {
            return None;
        }
        let mut interface = json!(self.interaction);
        interface["window"] = self.interface.save_window();
        let save = Save::of(&self.game)
            .with_mods(&self.used_mods, self.mods())
            .with_extra(&json!({"camera": self.camera, "router": interface}))
            .with_picture(self.view.thumbnail().as_ref());
        self.used_mods = save.mods().to_vec();
        Some(save)
    }

    /// A replay goes on exactly where it was. For a player, no key is held and the menu is closed.
    fn restore_interface(&mut self, saved: &Value, by_hand: bool) {
        self.interaction = Interaction::deserialize(saved).unwrap_or_default();
        // A save may give only the window's name, and keep the window's state beside that.
        match &saved["window"] {
            Value::String(name) => self.interface.restore_window(&json!({name: saved})),
            window => self.interface.restore_window(window),
        }
        // The press that saved from the menu is not to be repeated.
        if by_hand || self.is_paused() {
            self.interaction.keys = Keys::default();
        }
        if by_hand {
            if self
                .interface
                .window()
                .is_some_and(|window| window.bindings.is_none())
            {
                self.interface.restore_window(&Value::Null);
            }
            self.interaction.pointer = None;
            if let Some(hold) = &mut self.interaction.hold {
                hold.grip = Grip::Clicked;
            }
        }
    }
}
