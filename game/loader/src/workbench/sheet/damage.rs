//! Tells what a spreadsheet has done to a cell from what its user has typed there.
//!
//! A cell is refused if its new content is just what a spreadsheet would make of the old. A number
//! that is meant as it stands says so with [`number::MEANT`].

use std::collections::HashMap;

use encoding_rs::{MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use super::{
    SheetFault,
    cell::unguarded,
    number::{self, MEANT},
};
use crate::{schema::Content, shorten};

/// Why the new content of a cell cannot be trusted, if it cannot.
pub(super) fn cause(text: &str, old: Option<&Content>, old_text: &str) -> Option<String> {
    if is_formula_error(text) {
        return Some(format!("`{text}` is the error of a formula, and no value"));
    }
    match old? {
        &Content::Number(old) => {
            let made = made_of_fraction(unguarded(text), old)?;
            Some(doubt(text, old, made))
        }
        _ => is_garbled(unguarded(text), unguarded(old_text).trim()).then(|| {
            format!(
                "`{}` is `{}` with letters that a wrong encoding has spoilt (export with \
                 `--output`, and keep the encoding when you save)",
                shorten(text),
                shorten(old_text)
            )
        }),
    }
}

fn doubt(text: &str, old: f64, made: &str) -> String {
    let with_comma = old.to_string().replace('.', ",");
    format!(
        "`{text}` may be `{old}` {made} (type `{old}` or `{with_comma}` again, or `{text}{MEANT}` \
         if you mean that)"
    )
}

/// `#REF!`, `#NAME?`, `#N/A` and `Err:502`, which differ with the spreadsheet's language.
fn is_formula_error(text: &str) -> bool {
    let is_code = |code: &str| code.len() == 3 && code.parse::<u16>().is_ok();
    let is_name = |name: &str| {
        let is_shouted = !name.contains(|c: char| c.is_lowercase() || c.is_whitespace());
        is_shouted && name.ends_with(['!', '?']) || matches!(name, "N/A" | "NV" | "N/D")
    };
    let code = (text.split_once(':')).filter(|(word, _)| matches!(word.trim(), "Err" | "Fehler"));
    code.is_some_and(|(_, code)| is_code(code)) || text.strip_prefix('#').is_some_and(is_name)
}

fn made_of_fraction(text: &str, old: f64) -> Option<&'static str> {
    /// A spreadsheet counts days from 1900, so every date since 1928 is a number above this.
    const DATES: f64 = 10_000.0;
    let new = number::read(text).ok()?;
    if old.fract() == 0.0 || new.fract() != 0.0 || text.ends_with(MEANT) {
        return None;
    }
    let is_without_point = |old: &String| old.replace('.', "").parse() == Ok(new);
    if [old.to_string(), number::write(old)]
        .iter()
        .any(is_without_point)
    {
        return Some("after a spreadsheet dropped its point");
    }
    ((1.0..32.0).contains(&old) && new > DATES).then_some("after a spreadsheet made a date of it")
}

/// Whether the text is the old one saved in an encoding that lacks some of its letters, or its
/// UTF-8 read in a legacy encoding.
fn is_garbled(text: &str, old: &str) -> bool {
    let is_lost = |(new, old): (char, char)| {
        new == old || !old.is_ascii() && matches!(new, '?' | '_' | char::REPLACEMENT_CHARACTER)
    };
    let legacy = [WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, MACINTOSH];
    let mut misread = legacy.iter().map(|it| it.decode(old.as_bytes()).0);
    !old.is_ascii()
        && (text.chars().count() == old.chars().count()
            && text.chars().zip(old.chars()).all(is_lost)
            || misread.any(|it| it.trim() == text))
}

/// Finds the numbers that a cell's format has rounded, since a spreadsheet saves them as it shows
/// them. One that changes from 0.25 to 0.3 is an edit, unless others show the same format.
#[derive(Default)]
pub(super) struct Rounding {
    /// For each place in a row, the most decimals that a cell has there.
    most_decimals: HashMap<usize, usize>,
    /// For each count of decimals, how many cells are rounded or padded to it.
    signs: HashMap<usize, usize>,
    /// Each with its place and its count of decimals.
    suspects: Vec<(usize, usize, SheetFault)>,
}

impl Rounding {
    /// `old` is the number that the cell is about to replace, if it is.
    pub fn look_at(
        &mut self,
        place: usize,
        text: &str,
        old: Option<f64>,
        fault: impl FnOnce(String) -> SheetFault,
    ) {
        let Some(new) = number::read(text).ok().filter(|_| !text.ends_with(MEANT)) else {
            return;
        };
        let decimals = text.rsplit_once(['.', ',']).map_or(0, |(_, it)| it.len());
        let most = self.most_decimals.entry(place).or_default();
        *most = decimals.max(*most);
        let half_a_step = 0.5 / 10_f64.powf(decimals as f64);
        let rounded = old.filter(|old| (old - new).abs() <= half_a_step * 1.000_001);
        if rounded.is_some() || decimals > 0 && text.ends_with('0') {
            *self.signs.entry(decimals).or_default() += 1;
        }
        if let Some(old) = rounded {
            let message = doubt(text, old, "in a format that shows too few decimals");
            self.suspects.push((place, decimals, fault(message)));
        }
    }

    pub fn faults(self) -> impl Iterator<Item = SheetFault> {
        (self.suspects.into_iter()).filter_map(move |(place, decimals, fault)| {
            (self.most_decimals[&place] == decimals && self.signs[&decimals] > 1).then_some(fault)
        })
    }
}
