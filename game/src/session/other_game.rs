//! Leaving one game for another: a new one, an earlier one, or the save before a damaged one.
//!
//! The game that is left is on the disk before the other begins, or nothing changes.

use std::path::Path;

use fyrox::plugin::PluginContext;
use overburden_rules::{
    play::{Game, Tone},
    save::{Save, SaveError},
};

use super::{Session, saves::Saving};
use crate::{loading::on_a_thread, scene::SceneSource, ui::WorldChoice};

impl Session {
    /// The seed of the next new game, unless the player types one.
    pub(super) fn next_seed(&self) -> u64 {
        self.seed.wrapping_add(self.game.ticks())
    }

    /// The world is made while the game that is left is being saved.
    pub(super) fn new_game(&mut self, choice: Option<WorldChoice>) {
        let (data, scene, rooms) = (
            self.files.translated.clone(),
            self.files.scene.clone(),
            self.files.rooms.clone(),
        );
        let seed = choice.map_or(self.next_seed(), |it| it.seed);
        let is_sandbox = choice.map_or(self.game.is_sandbox(), |it| it.is_sandbox);
        let is_edited = matches!(self.files.source, SceneSource::Edited(_));
        self.save_on_leaving();
        let make = on_a_thread(async move {
            let game = match is_edited {
                true => Game::new(data, &scene, seed),
                false => Game::in_its_world(data, &scene, &rooms, seed),
            };
            game.map(|game| match is_sandbox && game.world_seed().is_some() {
                true => Save::of(&game.into_sandbox()),
                false => Save::of(&game),
            })
        });
        self.after(make, |session, made, context| match made {
            Ok(save) => session.switch_to(save, context),
            Err(problems) => session.screens.say(problems.to_string(), Tone::Bad),
        });
    }

    pub(super) fn load_previous(&mut self, context: &mut PluginContext) {
        if let Saving::Undecided {
            previous: Some(previous),
            ..
        } = &self.saves.state
        {
            self.switch_to(*previous.clone(), context);
        }
    }

    /// Loads a game from the list of saves, as its file is now.
    pub(super) fn load_listed(&mut self, path: &Path, context: &mut PluginContext) {
        if let Err(error) = self.save_and_wait() {
            return self.screens.show_error(&error);
        }
        let playing = self.files.playing();
        let Some(saver) = self.saves.saver() else {
            return;
        };
        let loaded = saver.file().load_listed(path, playing);
        match loaded {
            Ok(save) => self.begin(save, context),
            Err(error) => self.screens.show_error(&error),
        }
    }

    fn switch_to(&mut self, save: Save, context: &mut PluginContext) {
        match self.keep_what_is_left() {
            Ok(()) => self.begin(save, context),
            Err(error) => self.screens.show_error(&error),
        }
    }

    fn begin(&mut self, save: Save, context: &mut PluginContext) {
        self.resume(save, true, context);
        self.stage.view.forget_picture();
        self.saves.is_played = true;
        match std::mem::replace(&mut self.saves.state, Saving::Off) {
            Saving::Undecided { file, .. } => self.saves.save_to(file, &self.game),
            other => self.saves.state = other,
        }
        // Saving now also starts the time to the next autosave afresh.
        self.save_in_background();
    }

    /// Keeps the game that is being played, or moves a save that failed to load out of the way.
    fn keep_what_is_left(&mut self) -> Result<(), SaveError> {
        self.save_and_wait()?;
        match &mut self.saves.state {
            Saving::Off => {}
            Saving::On { saver, .. } => saver.file().leave_game()?,
            Saving::Undecided { file, .. } => {
                let kept = file.set_aside()?;
                self.screens.tell_of_moved(&kept);
            }
        }
        Ok(())
    }
}
