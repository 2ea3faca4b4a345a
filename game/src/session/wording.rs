//! The words of the player's language, and the data in those words. Reading them takes several
//! frames, so a reload does it on another thread.

use std::sync::Arc;

use overburden_data::{
    Data,
    text::{self, Language, Words},
};
use overburden_loader::DataFolder;

use super::Session;
use crate::assets::set_font_language;

pub(super) struct Wording {
    words: Words,
    languages: Vec<Language>,
    translated: Arc<Data>,
}

impl Wording {
    pub fn load(folder: &DataFolder, language: &str, data: &Data) -> Self {
        let words = Words::load(folder, language);
        Self {
            translated: Arc::new(words.translate(data)),
            languages: text::languages(folder),
            words,
        }
    }
}

impl Session {
    /// Has the screens and the game speak new words. If the game cannot take their data, nothing changes.
    pub(super) fn take_wording(&mut self, wording: Wording) -> Result<(), String> {
        let Wording {
            words,
            languages,
            translated,
        } = wording;
        if translated.for_campaign(self.files.scene.campaign.as_ref()) != **self.game.data() {
            (self.game.set_data(translated.clone())).map_err(|why| why.to_string())?;
        }
        self.files.translated = translated;
        set_font_language(words.language());
        self.screens.language.available = languages;
        self.screens.set_words(words);
        Ok(())
    }
}
