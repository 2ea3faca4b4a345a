//! Where each campaign is saved, and going from one to another.

use std::path::{Path, PathBuf};

use fyrox::plugin::PluginContext;
use overburden_data::{Campaign, CampaignId, Data};
use overburden_loader::Mod;
use overburden_rules::{
    play::{Game, Tone},
    save::{self, Listed, SaveError, SaveFile, Summary},
    text::Worded,
};

use super::{Session, saving::Saving};
use crate::{
    render::Camera,
    scene::{Playable, SceneSource},
    ui::{ScreenEvent, Start},
};

/// Where games are saved.
#[derive(Clone, Debug)]
pub enum SavePlaces {
    Nowhere,
    /// One file, so no other campaign can be chosen.
    File(PathBuf),
    /// The player's own folder, in which each campaign has a save.
    Folder(PathBuf),
}

impl SavePlaces {
    pub(super) fn open(&self, campaign: &CampaignId) -> Result<Option<SaveFile>, SaveError> {
        match self {
            Self::Nowhere => Ok(None),
            Self::File(file) => SaveFile::open(file).map(Some),
            Self::Folder(folder) => SaveFile::of_campaign(folder, campaign).map(Some),
        }
    }

    /// The saves as they are on the disk now, from the newest.
    pub(super) fn list(&self) -> Vec<Listed> {
        match self {
            Self::Nowhere => Vec::new(),
            Self::File(file) => {
                let file = std::path::absolute(file).unwrap_or(file.clone());
                let name = file.file_name().unwrap_or_default().to_string_lossy();
                save::list(file.parent().unwrap_or(Path::new("")), &name)
            }
            Self::Folder(folder) => save::list(folder, ""),
        }
    }

    /// The campaign that was saved last, of those that are still there.
    pub(crate) fn latest<'a>(&self, data: &'a Data, mods: &[Mod]) -> Option<&'a Campaign> {
        let files = match self {
            Self::Nowhere => Vec::new(),
            Self::File(file) => vec![file.clone()],
            Self::Folder(folder) => save::current_saves(folder),
        };
        files.iter().find_map(|file| match Summary::read(file)? {
            Ok(summary) => data
                .campaigns
                .get(&summary.campaigns(data, mods).next()?.id),
            // Starting with its campaign lets the player decide what to do about it.
            Err(_) if matches!(self, Self::Folder(_)) => data
                .campaigns
                .iter()
                .find(|it| file.ends_with(save::file_name(&it.id))),
            Err(_) => None,
        })
    }
}

impl Session {
    /// The campaign that is being played. A scene that none lists counts as the first.
    pub fn campaign(&self) -> CampaignId {
        self.game
            .campaign()
            .map_or_else(|| Campaign::FIRST.into(), |it| it.id.clone())
    }

    /// Whether the command line has named a save or a scene, so that no other campaign can be played.
    pub(super) fn is_tied_to_its_scene(&self) -> bool {
        matches!(self.places, SavePlaces::File(_)) || matches!(self.source, SceneSource::Edited(_))
    }

    pub(super) fn show_title(&mut self) {
        self.with_interface(|interface, context| interface.offer(ScreenEvent::Title, context));
    }

    pub(super) fn play(
        &mut self,
        campaign: &CampaignId,
        start: &Start,
        context: &mut PluginContext,
    ) {
        if *campaign != self.campaign() {
            let (folder, data) = (self.watch.folder(), self.watch.data().clone());
            let opened = Playable::open(folder, data, SceneSource::Campaign(campaign.clone()));
            let entered = opened
                .map_err(|why| why.first_line())
                .and_then(|it| self.enter(it, context));
            if let Err(why) = entered {
                return self.notifications.say(why, Tone::Bad);
            }
        }
        match start {
            // The menu is asking what to do about a save that cannot be loaded.
            _ if matches!(self.saving, Saving::Undecided { .. }) => {}
            Start::New => self.new_game(context),
            Start::Saved(file) => self.load_listed(file, context),
        }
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
            open,
            engine,
        } = playable;
        let game = Game::new(self.words.translate(&data).into(), &open.layout, self.seed)
            .map_err(|why| why.to_string())?;
        let campaign = open.layout.campaign.clone().unwrap_or_default();
        let save = self
            .places
            .open(&campaign)
            .map_err(|why| why.worded(&self.words))?;
        self.save_and_wait()
            .map_err(|why| why.worded(&self.words))?;
        (self.game, self.source, self.saving) = (game, source, Saving::Off);
        (self.used_mods, self.is_played) = (Vec::new(), false);
        self.take_data(data, context);
        self.show_scene(open, &engine, context);
        self.camera = Camera::on(self.camera_goal());
        self.view.forget_picture();
        save.map_or(Ok(()), |file| self.take_up_save(file, true, context))
            .map_err(|why| why.to_string())
    }
}
