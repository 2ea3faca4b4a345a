//! A made-up language for testing windows: English that is accented, and 40% longer.
//!
//! Every word gets a letter outside ASCII, so text that never went through Fluent stands out.

use std::borrow::Cow;

/// The code of the pseudo-language.
pub const PSEUDO: &str = "qps";

/// Only letters of Latin-1 and Polish, which the built-in font has.
const PLAIN: &str = "acdeilnosuyzACDEILNOSUYZ";
const ACCENTED: &str = "áçðéíłñöśüýżÁÇÐÉÍŁÑÖŚÜÝŻ";
const PADDING: char = 'ę';

/// Whether the text has a word of two or more letters that the pseudo-language has not touched.
/// The name of a key such as "I" or "F1" is the same in every language, and does not count.
pub fn is_plain_english(text: &str) -> bool {
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| word.len() > 1 && word.is_ascii())
}

pub(super) fn disguise(text: &str) -> Cow<'_, str> {
    let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
    let extra = (text.chars().count() * 2).div_ceil(5);
    let (mut disguised, mut seen, mut added, mut marked) = (String::new(), 0, 0, false);
    let mut rest = text.chars().peekable();
    while let Some(letter) = rest.next() {
        let accented = PLAIN.find(letter).and_then(|at| ACCENTED.chars().nth(at));
        disguised.push(accented.unwrap_or(letter));
        marked |= accented.is_some();
        seen += usize::from(letter.is_ascii_alphabetic());
        if letter.is_ascii_alphabetic() && !rest.peek().is_some_and(char::is_ascii_alphabetic) {
            // Each word takes its share of the extra length.
            let share = (extra * seen / letters).saturating_sub(added);
            let padding = share.max(usize::from(!marked));
            disguised.extend(std::iter::repeat_n(PADDING, padding));
            (added, marked) = (added + padding, false);
        }
    }
    disguised.into()
}

/// For a hint, whose `{jump}` must stay as it is.
pub(super) fn disguise_around_braces(text: &str) -> String {
    let pieces = text.split_inclusive('}').map(|piece| {
        let (words, placeholder) = piece.split_at(piece.rfind('{').unwrap_or(piece.len()));
        disguise(words).into_owned() + placeholder
    });
    pieces.collect()
}
