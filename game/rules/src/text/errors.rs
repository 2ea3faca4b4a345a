//! What went wrong with a save or with the settings. A cause that the system gave stays in its words.

use overburden_data::text::{Worded, Words};

use crate::{
    save::{Damage, Fault, SaveError},
    settings::{SettingsError, Unusable},
};

impl Worded for SaveError {
    fn worded(&self, words: &Words) -> String {
        let path = ("path", self.path.display().to_string().into());
        let fault = ("fault", self.fault.worded(words).into());
        words.format("save-error", &[path, fault])
    }
}

impl Worded for Fault {
    fn worded(&self, words: &Words) -> String {
        let caused = |key, cause: String| words.format(key, &[("cause", cause.into())]);
        match self {
            Self::InUse => words.get("fault-in-use"),
            Self::Unreadable(cause) => caused("fault-unreadable", cause.to_string()),
            Self::NotAFile => caused("fault-unreadable", words.get("cause-not-a-file")),
            Self::Unwritable(cause) => caused("fault-unwritable", cause.to_string()),
            Self::SavingStopped => caused("fault-unwritable", words.get("cause-saving-stopped")),
            Self::NotASave => words.get("fault-not-a-save"),
            Self::Damaged(damage) => caused("fault-damaged", damage.worded(words)),
            &Self::Newer(format) => words.format("fault-newer", &[("format", format.into())]),
            &Self::TooLarge(bytes) => words.format("fault-too-large", &[("bytes", bytes.into())]),
            Self::OtherCampaign { saved, playing } => words.format(
                "fault-other-scene",
                &[("saved", saved.into()), ("playing", playing.into())],
            ),
            Self::Unfit(cause) => caused("fault-unfit", cause.to_string()),
            Self::Protected => words.get("fault-protected"),
        }
    }
}

impl Worded for Damage {
    fn worded(&self, words: &Words) -> String {
        match self {
            Self::CutShort => words.get("cause-cut-short"),
            Self::HeaderChecksum => words.get("cause-header-checksum"),
            Self::Checksum => words.get("cause-checksum"),
            Self::WrongSize => words.get("cause-wrong-size"),
            Self::Body(message) => message.clone(),
        }
    }
}

impl Worded for SettingsError {
    fn worded(&self, words: &Words) -> String {
        let (key, path, cause) = match self {
            Self::Unusable { path, why } => ("settings-error-unusable", path, why.worded(words)),
            Self::Unwritable { path, cause } => {
                ("settings-error-unwritable", path, cause.to_string())
            }
        };
        let path = ("path", path.display().to_string().into());
        words.format(key, &[path, ("cause", cause.into())])
    }
}

impl Worded for Unusable {
    fn worded(&self, words: &Words) -> String {
        match self {
            Self::Newer => words.get("cause-newer-settings"),
            Self::Other(message) => message.clone(),
        }
    }
}
