//! Which language is spoken: the command line's, or else the setting's, or else the system's.

use overburden_data::text::{self, Language};
use overburden_loader::DataFolder;
use overburden_rules::settings::Settings;

use crate::Failure;

pub struct LanguageChoice {
    /// The built-in languages, and those of the data folder.
    pub available: Vec<Language>,
    /// The command line's. It holds until the player chooses a language in the menu.
    flag: Option<String>,
    /// The setting as it was last seen. `None` before the first look.
    setting: Option<Option<String>>,
    system: String,
}

impl LanguageChoice {
    /// Without the `system`'s language, as in a replay, it is English.
    pub fn new(
        flag: Option<String>,
        system: Option<String>,
        folder: &DataFolder,
    ) -> Result<Self, Failure> {
        if let Some(code) = &flag {
            require_language(code, folder)?;
        }
        let system = system.unwrap_or_else(|| text::ENGLISH.to_owned());
        Ok(Self {
            available: text::languages(folder),
            flag,
            setting: None,
            system,
        })
    }

    /// Takes note of the setting, and returns whether it has changed.
    pub fn update(&mut self, settings: &Settings) -> bool {
        let changed = self
            .setting
            .as_ref()
            .is_some_and(|seen| *seen != settings.language);
        if changed || self.setting.is_none() {
            self.setting = Some(settings.language.clone());
        }
        self.flag.take_if(|_| changed);
        changed
    }

    pub fn code(&self) -> &str {
        let setting = self.setting.as_ref().and_then(Option::as_ref);
        self.flag.as_ref().or(setting).unwrap_or(&self.system)
    }
}

/// Fails for a code that neither the game nor the data folder has words for.
pub fn require_language(code: &str, folder: &DataFolder) -> Result<(), Failure> {
    if code == text::PSEUDO || !text::matching_languages(folder, code).is_empty() {
        return Ok(());
    }
    let codes = Vec::from_iter(text::languages(folder).into_iter().map(|known| known.code));
    Err(Failure::new(format!(
        "there is no language \"{code}\"; there are {}",
        codes.join(", ")
    )))
}
