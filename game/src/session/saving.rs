//! Loading, saving, and starting over.

use std::path::Path;

use fyrox::{core::log::Log, plugin::PluginContext};
use overburden_rules::{
    play::{Command, Game, Tone},
    save::{Autosaver, Found, Save, SaveFile},
};
use serde::{Deserialize, Serialize};

use super::Session;
use crate::{
    Failure,
    input::{Ask, Menu, Page, Router, Window},
    view::Camera,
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

/// What a save keeps beside the rules' state. `R` is the router, or a reference to it.
#[derive(Default, Serialize, Deserialize)]
struct Interface<R> {
    camera: Option<Camera>,
    router: R,
}

impl Session {
    pub(super) fn open_save(
        &mut self,
        path: &Path,
        by_hand: bool,
        context: &mut PluginContext,
    ) -> Result<(), Failure> {
        let mut file = SaveFile::open(path).map_err(Failure::new)?;
        match file.load(self.game.data(), &self.level) {
            Found::Nothing => {}
            Found::Game(save) => self.resume(*save, by_hand, context),
            Found::Unusable { error, previous } if by_hand => {
                Log::err(error.to_string());
                let page = Page::BadSave {
                    why: error.to_string(),
                    has_previous: previous.is_some(),
                };
                self.router.window = Some(Window::Menu(Menu::at(page)));
                self.saving = Saving::Undecided { file, previous };
                return Ok(());
            }
            Found::Unusable { error, previous } => {
                let offer = previous
                    .map(|_| format!("\nThe save before it is sound: {}.previous", path.display()));
                return Err(Failure::new(format!(
                    "{error}{}",
                    offer.unwrap_or_default()
                )));
            }
        }
        self.save_to(file);
        Ok(())
    }

    /// As on quitting. Having no file to save to is no failure.
    pub fn save_and_wait(&mut self) -> Result<(), Failure> {
        let save = self.snapshot();
        match &mut self.saving {
            Saving::On { saver, .. } => saver.save_and_wait(save).map_err(Failure::new),
            _ => Ok(()),
        }
    }

    pub(super) fn has_save_file(&self) -> bool {
        matches!(self.saving, Saving::On { .. })
    }

    /// Starts an autosave when one is due, and tells of one that failed.
    pub(super) fn mind_saves(&mut self) {
        let due = matches!(&self.saving, Saving::On { saver, .. } if saver.is_due(&self.game));
        let save = due.then(|| self.snapshot());
        let Saving::On { saver, .. } = &mut self.saving else {
            return;
        };
        if let Some(save) = save {
            saver.save(save);
        }
        if let Some(Err(error)) = saver.poll() {
            Log::err(error.to_string());
            self.say(error.to_string(), Tone::Bad);
        }
    }

    pub(super) fn save_from_menu(&mut self) {
        match self.save_and_wait() {
            Ok(()) if self.has_save_file() => {
                self.asks.push(Ask::Sound("save"));
                self.say("Saved", Tone::Good);
            }
            Ok(()) => self.say("This game has no save file", Tone::Bad),
            Err(failure) => self.say(failure.to_string(), Tone::Bad),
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
                self.say(
                    format!("{failure}. Quit again to leave without saving."),
                    Tone::Bad,
                );
            }
            (saved, _) => {
                saved
                    .err()
                    .iter()
                    .map(Failure::to_string)
                    .for_each(Log::err);
                (self.saving, self.quitting) = (Saving::Off, true);
            }
        }
    }

    /// The warning that quitting would lose progress holds only while the menu stays open.
    pub(super) fn forget_warning(&mut self) {
        if let Saving::On { warned, .. } = &mut self.saving {
            *warned = false;
        }
    }

    pub(super) fn new_game(&mut self, context: &mut PluginContext) {
        let seed = self.seed.wrapping_add(self.game.ticks());
        match Game::new(self.game.data().clone(), &self.level, seed) {
            Ok(game) => self.go_on_with(Save::of(&game), context),
            Err(problems) => self.say(problems.to_string(), Tone::Bad),
        }
    }

    pub(super) fn take_previous(&mut self, context: &mut PluginContext) {
        if let Saving::Undecided {
            previous: Some(previous),
            ..
        } = &self.saving
        {
            self.go_on_with(Save::of(&previous.game), context);
        }
    }

    /// Plays another game from now on, first moving any save that failed to load out of the way.
    fn go_on_with(&mut self, save: Save, context: &mut PluginContext) {
        if let Saving::Undecided { file, .. } = &mut self.saving {
            match file.set_aside() {
                Ok(kept) => kept.iter().for_each(|kept| {
                    self.news
                        .say(format!("Kept as {}", kept.display()), Tone::Plain);
                }),
                Err(error) => return self.say(error.to_string(), Tone::Bad),
            }
        }
        self.resume(save, true, context);
        match std::mem::replace(&mut self.saving, Saving::Off) {
            Saving::Undecided { file, .. } => self.save_to(file),
            other => self.saving = other,
        }
        // Saving now also starts the time to the next autosave afresh.
        let save = self.snapshot();
        if let Saving::On { saver, .. } = &mut self.saving {
            saver.save(save);
        }
    }

    fn resume(&mut self, save: Save, by_hand: bool, context: &mut PluginContext) {
        let Interface::<Router> { camera, router } = save.extra();
        let data = self.game.data().clone();
        (self.game, self.router) = (save.game, router);
        if let Err(why) = self.game.set_data(data) {
            self.say(why, Tone::Bad);
        }
        self.camera = camera.unwrap_or(Camera::on(self.camera_goal()));
        self.router.wake(by_hand);
        if self.game.shop().is_some() && self.router.window != Some(Window::Merchant) {
            _ = self.game.apply(Command::CloseShop);
        }
        self.game.take_events();
        self.stage.clear(&mut context.scenes[self.stage.scene]);
    }

    fn save_to(&mut self, file: SaveFile) {
        let saver = Autosaver::new(file, &self.game);
        self.saving = Saving::On {
            saver,
            warned: false,
        };
    }

    fn snapshot(&self) -> Save {
        Save::of(&self.game).with_extra(&Interface {
            camera: Some(self.camera),
            router: &self.router,
        })
    }
}
