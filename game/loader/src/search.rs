//! What a player means by the words that they type into a search.

use unicode_normalization::UnicodeNormalization;

/// Finds the texts that have every one of some words, in any case and with or without accents.
pub struct Search(String);

impl Search {
    /// With no words it finds everything.
    pub fn new(typed: &str) -> Self {
        Self(plain_letters(typed.trim()))
    }

    /// Whether each word is in one of the texts.
    pub fn finds(&self, texts: &[&str]) -> bool {
        self.0.is_empty() || {
            let all = plain_letters(&texts.join(" "));
            self.0.split_whitespace().all(|word| all.contains(word))
        }
    }
}

/// A text as someone might type it in a hurry: "Förderstraße" gives "forderstrasse".
fn plain_letters(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // The way through upper case turns ß into ss. The marks left out are the accents of alphabets.
    let lower = text.to_uppercase().to_lowercase();
    let letters = lower
        .nfkd()
        .filter(|mark| !('\u{300}'..='\u{36f}').contains(mark));
    letters.collect()
}
