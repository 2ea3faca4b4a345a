//! Going from one campaign to another.

use std::sync::Arc;

use fyrox::plugin::PluginContext;
use overburden_data::{Campaign, CampaignId, text::Worded};
use overburden_rules::play::{Game, Tone};

use super::{
    SavePlaces, Session,
    saves::Saving,
    stage::{has_window, sounds_of},
};
use crate::{
    loading::on_a_thread,
    scene::{Playable, SceneSource},
    ui::{ScreenEvent, Start},
};

impl Session {
    /// The campaign that is being played. A scene that none lists counts as the first.
    pub fn campaign(&self) -> CampaignId {
        self.game
            .campaign()
            .map_or_else(|| Campaign::FIRST.into(), |it| it.id.clone())
    }

    /// Whether the command line has named a save or a scene, so that no other campaign can be played.
    pub(super) fn is_tied_to_its_scene(&self) -> bool {
        matches!(self.saves.places, SavePlaces::File(_))
            || matches!(self.files.source, SceneSource::Edited(_))
    }

    pub(super) fn show_title(&mut self) {
        self.with_interface(|interface, context| interface.offer(ScreenEvent::Title, context));
    }

    pub(super) fn play(&mut self, campaign: CampaignId, start: Start) {
        let begin = move |session: &mut Self, context: &mut PluginContext| match &start {
            _ if session.saves.is_undecided() => {}
            Start::New => session.new_game(None),
            &Start::InWorld(choice) => session.new_game(Some(choice)),
            Start::Saved(file) => session.load_listed(file, context),
        };
        if campaign == self.campaign() {
            return self.then(begin);
        }
        self.after(
            on_a_thread(self.files.open(SceneSource::Campaign(campaign))),
            |session, opened, context| {
                let opened = opened.map_err(|why| why.first_line());
                match opened.and_then(|it| session.enter(it, context)) {
                    Ok(()) => session.then(begin),
                    Err(why) => session.screens.say(why, Tone::Bad),
                }
            },
        );
    }

    /// Saves this game, and stands another campaign's behind the menu. If that cannot be done, nothing changes.
    pub(super) fn enter(
        &mut self,
        playable: Playable,
        context: &mut PluginContext,
    ) -> Result<(), String> {
        let Playable {
            data,
            source,
            mut open,
            reader,
        } = playable;
        let translated = match Arc::ptr_eq(&data, &self.files.data) {
            true => self.files.translated.clone(),
            false => self.screens.words.translate(&data).into(),
        };
        // It only stands behind the menu, so no world is made for it.
        let game = Game::new(translated.clone(), &open.layout, self.seed)
            .map_err(|why| why.to_string())?;
        let campaign = open.layout.campaign.clone().unwrap_or_default();
        let save = self
            .saves
            .places
            .open(&campaign)
            .map_err(|why| why.worded(&self.screens.words))?;
        self.save_and_wait()
            .map_err(|why| why.worded(&self.screens.words))?;
        (self.game, self.files.source, self.saves.state) = (game, source, Saving::Off);
        (self.saves.used_mods, self.saves.is_played) = (Vec::new(), false);
        self.take_data(data, context);
        self.files.translated = translated;
        (self.files.scene, self.files.rooms) = (open.layout.clone(), open.rooms.clone());
        let sounds = sounds_of(&mut open, &reader, has_window(context));
        self.stage.show(open, sounds, context);
        self.stage.jump_to_player(&self.game);
        self.stage.view.forget_picture();
        save.map_or(Ok(()), |file| self.take_up_save(file, true, context))
            .map_err(|why| why.to_string())
    }
}
