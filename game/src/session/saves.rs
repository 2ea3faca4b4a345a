//! Where games are saved, and how this one stands with its file.

use std::sync::Arc;

use overburden_data::{Campaign, CampaignId, Data};
use overburden_loader::{Background, Location, Mod};
use overburden_rules::{
    play::Game,
    save::{self, Autosaver, Listed, Save, SaveError, SaveFile, Summary, UsedMod},
};

pub(super) struct Saves {
    pub places: SavePlaces,
    pub state: Saving,
    /// The mods that this game has been saved with so far.
    pub used_mods: Vec<UsedMod>,
    /// False while the game has only stood behind the title screen since it was loaded or saved.
    pub is_played: bool,
    /// The player has chosen Save, and is to be told when it is done.
    pub is_awaited: bool,
    pub list: SaveList,
}

/// The saves that the title screen shows. They are read on another thread.
#[derive(Default)]
pub(super) struct SaveList {
    /// From the newest, as they were when they were last read.
    pub saves: Vec<Arc<Listed>>,
    /// They are to be read again, once no save is being written.
    pub is_out_of_date: bool,
    reading: Option<Background<Vec<Arc<Listed>>>>,
}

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

impl Saves {
    pub fn new(places: SavePlaces, is_played: bool) -> Self {
        Self {
            places,
            state: Saving::Off,
            used_mods: Vec::new(),
            is_played,
            is_awaited: false,
            list: SaveList::default(),
        }
    }

    /// `None` unless the game has a file that it may write to.
    pub fn saver(&mut self) -> Option<&mut Autosaver> {
        match &mut self.state {
            Saving::On { saver, .. } => Some(saver),
            _ => None,
        }
    }

    pub fn is_writing(&self) -> bool {
        matches!(&self.state, Saving::On { saver, .. } if saver.is_writing())
    }

    pub fn is_listing(&self) -> bool {
        self.list.is_out_of_date || self.list.reading.is_some()
    }

    /// Reads the list if that is due, and returns whether there is a new one.
    pub fn update_list(&mut self, waits: bool) -> bool {
        if !self.is_writing()
            && self.list.reading.is_none()
            && std::mem::take(&mut self.list.is_out_of_date)
        {
            let (places, earlier) = (self.places.clone(), self.list.saves.clone());
            self.list.reading = Some(Background::start("saves", move || places.list(&earlier)));
        }
        let read = self.list.reading.take_if(|it| waits || it.is_finished());
        read.and_then(Background::wait)
            .map(|it| self.list.saves = it)
            .is_some()
    }

    /// Whether the menu is asking what to do about a save that cannot be loaded.
    pub fn is_undecided(&self) -> bool {
        matches!(self.state, Saving::Undecided { .. })
    }

    pub fn save_to(&mut self, file: SaveFile, game: &Game) {
        self.state = Saving::On {
            saver: Autosaver::new(file, game),
            warned: false,
        };
    }

    /// The warning that quitting would lose progress holds only while the menu stays open.
    pub fn forget_quit_warning(&mut self) {
        if let Saving::On { warned, .. } = &mut self.state {
            *warned = false;
        }
    }
}

/// Where games are saved.
#[derive(Clone, Debug)]
pub enum SavePlaces {
    Nowhere,
    /// One file, so no other campaign can be chosen.
    File(Location),
    /// The player's own folder, in which each campaign has a save.
    Folder(Location),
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
    fn list(&self, earlier: &[Arc<Listed>]) -> Vec<Arc<Listed>> {
        match self {
            Self::Nowhere => Vec::new(),
            Self::File(file) => {
                let name = file.file_name().unwrap_or_default().to_string_lossy();
                save::list(
                    &file.with_path(file.with_file_name(".")).real(),
                    &name,
                    earlier,
                )
            }
            Self::Folder(folder) => save::list(folder, "", earlier),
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
