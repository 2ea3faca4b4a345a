//! The games that the title screen offers: a new one of each campaign, and every save in the folder.

use std::time::Duration;

use overburden_data::{
    Campaign, Data,
    text::{Arg, Worded},
};
use overburden_rules::{
    play::TICKS_A_SECOND,
    save::{Listed, Summary, file_name},
};
use web_time::Instant;

use super::Session;
use crate::{
    scene::SceneSource,
    ui::{GameEntry, SHORT_SEEDS, ScreenEvent, Start, TITLE},
};

const LONGEST_WAIT: Duration = Duration::from_millis(250);

impl Session {
    /// Reads the saves again, if the title screen is open.
    pub fn list_games_if_shown(&mut self) {
        if self.screens.window_name() == Some(TITLE) {
            self.list_games();
            self.screens.is_stale = true;
        }
    }

    /// Saves this game and has the saves read again. Until that is done, the menu has the last list.
    pub(super) fn list_games(&mut self) {
        self.save_on_leaving();
        self.saves.list.is_out_of_date = true;
        if self.has_player {
            self.offer_games();
        } else {
            self.follow_save(true);
            self.follow_save_list(true);
        }
    }

    /// Shows a list that has just been read.
    pub(super) fn follow_save_list(&mut self, waits: bool) {
        if self.saves.update_list(waits) {
            self.offer_games();
            self.screens.is_stale = true;
        }
    }

    /// Keeps the first title screen back a little, so that its buttons seldom move when Load appears.
    pub(super) fn wait_for_save_list(&mut self, since: Instant) {
        self.follow_save_list(false);
        if self.saves.is_listing() && since.elapsed() < LONGEST_WAIT {
            self.then(move |session, _| session.wait_for_save_list(since));
        }
    }

    /// Hands the menu a new game of each campaign, and then the saves from the newest.
    fn offer_games(&mut self) {
        let data = self.files.translated.clone();
        let is_tied = self.is_tied_to_its_scene();
        let campaigns = data.campaigns.iter().filter(|it| {
            if is_tied {
                it.id == self.campaign()
            } else {
                !it.hidden
            }
        });
        let mut games = Vec::from_iter(campaigns.map(|it| self.new_game_entry(it)));
        for listed in &self.saves.list.saves {
            games.extend(self.save_entries(listed, &data));
        }
        games.retain(|it| !is_tied || it.campaign == self.campaign());
        self.with_interface(|interface, context| {
            interface.offer(ScreenEvent::Games(&games), context)
        });
    }

    fn new_game_entry(&self, campaign: &Campaign) -> GameEntry {
        let source = SceneSource::Campaign(campaign.id.clone());
        let errors = self
            .files
            .broken_scenes
            .iter()
            .find(|(broken, _)| *broken == source);
        let entry = GameEntry {
            campaign: campaign.id.clone(),
            start: Start::New,
            label: campaign.name.clone(),
            description: campaign.description.clone(),
            picture: campaign
                .picture
                .as_ref()
                .map(|it| self.files.data.pictures.get(it).clone()),
            is_playable: true,
            seed: campaign
                .world
                .as_ref()
                .map(|_| self.next_seed() % SHORT_SEEDS),
        };
        match errors.and_then(|(_, errors)| errors.first()) {
            Some(error) => self.unplayable(entry, error.clone()),
            None => entry,
        }
    }

    /// One entry, unless an old save could be of several campaigns.
    fn save_entries(&self, Listed { path, summary, .. }: &Listed, data: &Data) -> Vec<GameEntry> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let lost = |label: &str, why: String| {
            let own = data
                .campaigns
                .iter()
                .find(|it| name.starts_with(&file_name(&it.id)));
            let entry = GameEntry {
                campaign: own.map_or_else(|| self.campaign(), |it| it.id.clone()),
                start: Start::Saved(path.clone()),
                label: label.to_owned(),
                description: String::new(),
                picture: summary.iter().find_map(|it| it.picture.clone()),
                is_playable: false,
                seed: None,
            };
            vec![self.unplayable(entry, why)]
        };
        let summary = match summary {
            Ok(summary) => summary,
            Err(error) => return lost(&name, error.worded(&self.screens.words)),
        };
        let entry = |campaign| {
            let mut entry = self.describe(summary, campaign, data);
            entry.start = Start::Saved(path.clone());
            // Copies of one game differ in nothing but their files.
            entry.description += &format!("\n{name}");
            entry
        };
        let entries = Vec::from_iter(summary.campaigns(data, self.files.mods()).map(entry));
        if !entries.is_empty() {
            return entries;
        }
        let why = match self.missing_mods(summary) {
            Some(mods) => self
                .screens
                .words
                .format("save-needs-mods", &[("mods", mods)]),
            None => self.screens.words.format(
                "save-no-campaign",
                &[("scene", summary.scene.as_str().into())],
            ),
        };
        let known_as = summary
            .owner
            .as_ref()
            .map(|it| it.name.as_str())
            .filter(|it| !it.is_empty());
        lost(known_as.unwrap_or(&name), why)
    }

    fn describe(&self, summary: &Summary, campaign: &Campaign, data: &Data) -> GameEntry {
        let (new, missing) = (self.new_game_entry(campaign), self.missing_mods(summary));
        let level = summary.level(data.progression_of(Some(&campaign.id)));
        let facts = [
            ("campaign", campaign.name.as_str().into()),
            ("level", level.map_or(0, |(number, _)| number).into()),
            ("name", level.map_or("", |(_, it)| it.name.as_str()).into()),
            (
                "minutes",
                (summary.ticks / u64::from(TICKS_A_SECOND) / 60).into(),
            ),
            ("gold", summary.gold.into()),
            ("mods", missing.clone().unwrap_or("".into())),
        ];
        let say = |key| self.screens.words.format(key, &facts);
        let (label, description) = match (level, missing) {
            _ if !new.is_playable => (new.label, new.description),
            (Some(_), None) => (say("save-label"), say("save-facts")),
            (Some(_), Some(_)) => (
                say("save-label"),
                say("save-facts") + "\n" + &say("save-needs-mods"),
            ),
            (None, Some(_)) => (say("save-label-needs-mods"), say("save-needs-mods")),
            (None, None) if summary.had_no_bucket() => (say("save-label-no-goal"), new.description),
            (None, None) => (say("save-label-won"), say("save-facts-won")),
        };
        GameEntry {
            label,
            description,
            picture: summary.picture.clone().or(new.picture),
            seed: None,
            ..new
        }
    }

    /// The names of the mods that a save was played with, and that are off or gone.
    fn missing_mods(&self, summary: &Summary) -> Option<Arg> {
        let used = summary.owner.iter().flat_map(|owner| &owner.mods);
        let names = Vec::from_iter(
            used.filter(|it| !it.is_among(self.files.mods()))
                .map(|it| self.screens.words.mod_name(&it.id, &it.name)),
        );
        (!names.is_empty()).then(|| names.join(", ").into())
    }

    fn unplayable(&self, entry: GameEntry, why: String) -> GameEntry {
        GameEntry {
            label: self
                .screens
                .words
                .format("game-unplayable", &[("name", entry.label.into())]),
            description: why,
            is_playable: false,
            ..entry
        }
    }
}
