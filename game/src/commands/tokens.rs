//! Takes a line of a replay or of the console apart, with errors that say what was wanted.
//!
//! There is no quoting, as a shell has: an apostrophe in a name and a backslash in a path are text.

use std::{fmt::Display, str::FromStr};

/// What is left of a line.
pub struct Tokens<'a> {
    pub left: &'a str,
}

impl<'a> Tokens<'a> {
    /// The first word and the rest of a line, without its comment. `None` if it is blank.
    pub fn of(line: &'a str) -> Option<(&'a str, Self)> {
        let left = line
            .split('#')
            .next()?
            .trim_start_matches('\u{feff}')
            .trim();
        let mut tokens = Self { left };
        Some((tokens.next()?, tokens))
    }

    pub fn next(&mut self) -> Option<&'a str> {
        let word = self.left.split_whitespace().next()?;
        self.left = self.left[word.len()..].trim_start();
        Some(word)
    }

    pub fn skip(&mut self, word: &str) -> bool {
        self.left == word && self.next().is_some()
    }

    pub fn word(&mut self, wanted: &str) -> Result<&'a str, String> {
        self.next().ok_or_else(|| format!("{wanted} is missing"))
    }

    pub fn rest(&mut self, wanted: &str) -> Result<String, String> {
        let rest = self.left;
        self.word(wanted)?;
        self.left = "";
        Ok(rest.to_owned())
    }

    pub fn take<T: FromStr>(&mut self, wanted: &str) -> Result<T, String> {
        parse(self.word(wanted)?, wanted)
    }

    pub fn finish(self) -> Result<(), String> {
        match self.left {
            "" => Ok(()),
            extra => Err(format!("\"{extra}\" is left over at the end of the line")),
        }
    }
}

pub fn parse<T: FromStr>(word: &str, wanted: &str) -> Result<T, String> {
    word.parse()
        .map_err(|_| format!("\"{word}\" is not {wanted}"))
}

pub fn number(word: &str) -> Result<f32, String> {
    within(word, -1e6..=1e6, "a number")
}

pub fn within<T: FromStr + PartialOrd + Display>(
    word: &str,
    range: std::ops::RangeInclusive<T>,
    what: &str,
) -> Result<T, String> {
    let value = word.parse().ok().filter(|value| range.contains(value));
    let (from, to) = (range.start(), range.end());
    value.ok_or_else(|| format!("\"{word}\" is not {what} from {from} to {to}"))
}

#[test]
fn quotes_backslashes_and_spaces_are_text_and_a_hash_starts_a_comment_anywhere() {
    for (line, text) in [
        ("type Bob's  \"best\" ore", "Bob's  \"best\" ore"),
        (
            r"screenshot C:\My shots\new.png # one",
            r"C:\My shots\new.png",
        ),
        ("goto Start# it's near", "Start"),
    ] {
        assert_eq!(Tokens::of(line).unwrap().1.rest("").unwrap(), text);
    }
}
