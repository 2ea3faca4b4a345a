//! What went wrong with a save or with the settings.

use std::{fmt::Display, path::Path};

use super::{Arg, Worded, Words, reworded};
use crate::{
    save::{Fault, SaveError},
    settings::SettingsError,
};

/// The causes that the game gives itself. Any other is the system's, and stays in its words.
const CAUSES: [&str; 7] = [
    "cause-cut-short",
    "cause-header-checksum",
    "cause-checksum",
    "cause-wrong-size",
    "cause-not-a-file",
    "cause-saving-stopped",
    "cause-newer-settings",
];

fn cause_arg(cause: &dyn Display, words: &Words) -> (&'static str, Arg) {
    ("cause", reworded(&cause.to_string(), &CAUSES, words).into())
}

fn path_arg(path: &Path) -> (&'static str, Arg) {
    ("path", path.display().to_string().into())
}

impl Worded for SaveError {
    fn worded(&self, words: &Words) -> String {
        let fault = ("fault", self.fault.worded(words).into());
        words.format("save-error", &[path_arg(&self.path), fault])
    }
}

impl Worded for Fault {
    fn worded(&self, words: &Words) -> String {
        let caused = |key, cause: &dyn Display| words.format(key, &[cause_arg(cause, words)]);
        match self {
            Self::InUse => words.get("fault-in-use"),
            Self::Unreadable(cause) => caused("fault-unreadable", cause),
            Self::Unwritable(cause) => caused("fault-unwritable", cause),
            Self::NotASave => words.get("fault-not-a-save"),
            Self::Damaged(cause) => caused("fault-damaged", cause),
            &Self::Newer(format) => words.format("fault-newer", &[("format", format.into())]),
            &Self::TooLarge(bytes) => words.format("fault-too-large", &[("bytes", bytes.into())]),
            Self::OtherCampaign { saved, playing } => words.format(
                "fault-other-scene",
                &[("saved", saved.into()), ("playing", playing.into())],
            ),
            Self::Unfit(cause) => caused("fault-unfit", cause),
            Self::Protected => words.get("fault-protected"),
        }
    }
}

impl Worded for SettingsError {
    fn worded(&self, words: &Words) -> String {
        let (key, path, cause): (_, _, &dyn Display) = match self {
            Self::Unusable { path, why } => ("settings-error-unusable", path, why),
            Self::Unwritable { path, cause } => ("settings-error-unwritable", path, cause),
        };
        words.format(key, &[path_arg(path), cause_arg(cause, words)])
    }
}
