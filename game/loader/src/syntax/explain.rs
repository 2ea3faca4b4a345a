//! Puts a syntax error in a designer's words, by looking at the text where `ron` stopped.

use std::ops::Range;

use super::{SyntaxError, mask::word_length};
use crate::shorten;

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];
const USE_STRAIGHT_QUOTES: &str = "use straight double quotes: `\"`";

/// The state of a parse that has failed.
pub(super) struct Stopped<'a> {
    pub text: &'a str,
    pub masked: &'a str,
    /// The offset of the first thing that could not be parsed.
    pub at: usize,
    /// The offsets of the brackets that are open.
    pub open: Vec<usize>,
    /// The last value that has no brackets.
    pub last_leaf: Range<usize>,
    pub error: ron::Error,
}

impl Stopped<'_> {
    pub fn explain(&self) -> SyntaxError {
        self.bad_quotes()
            .or_else(|| self.bad_number())
            .or_else(|| self.bad_character())
            .or_else(|| self.bad_bracket())
            .unwrap_or_else(|| self.bad_punctuation())
    }

    fn rest(&self) -> &str {
        &self.masked[self.at..]
    }

    /// All that comes before an offset, without the spaces at its end.
    fn before(&self, offset: usize) -> &str {
        self.masked[..offset].trim_ascii_end()
    }

    /// The value just before the stop, if it has no brackets.
    fn previous(&self) -> &str {
        let adjoins = self.before(self.at).len() == self.last_leaf.end;
        if adjoins {
            &self.text[self.last_leaf.clone()]
        } else {
            ""
        }
    }

    fn here(&self, message: impl Into<String>, help: impl Into<String>) -> SyntaxError {
        let length = self.text[self.at..]
            .chars()
            .next()
            .map_or(0, char::len_utf8);
        SyntaxError::new(self.at..self.at + length, message, help)
    }

    fn bad_quotes(&self) -> Option<SyntaxError> {
        let unclosed = |start: usize| {
            let line = self.text[start..]
                .split(['\n', '\r'])
                .next()
                .unwrap_or_default();
            let line = line.trim_end_matches([',', ')', ']', ' ', '\t']);
            let (message, help) = if line.ends_with(CURLY_QUOTES) {
                (
                    "this text ends with a curly quote, as a word processor makes",
                    USE_STRAIGHT_QUOTES,
                )
            } else {
                ("this text has no closing quote", "end it with `\"`")
            };
            Some(SyntaxError::new(start..start + line.len(), message, help))
        };
        if let Some(inner) = self
            .previous()
            .strip_prefix('"')
            .and_then(|text| text.strip_suffix('"'))
        {
            let runs_on = self.last_leaf.end == self.at
                && self.text[self.at..]
                    .starts_with(|c: char| c.is_alphanumeric() || "#\"".contains(c));
            // Where a quote was forgotten, the one that seems to end the text opens the next.
            if inner.contains(['\n', '\r']) && !self.rest().starts_with([')', ']'])
                || runs_on && inner.trim_end().ends_with([':', ',', '['])
            {
                return unclosed(self.last_leaf.start);
            } else if runs_on {
                let (message, help) = (
                    "a quote inside this text ends it early",
                    "write a quote inside text as `\\\"`",
                );
                return Some(SyntaxError::new(self.last_leaf.clone(), message, help));
            }
        }
        self.rest()
            .strip_prefix('"')
            .filter(|rest| !rest.contains('"'))
            .and_then(|_| unclosed(self.at))
    }

    fn bad_number(&self) -> Option<SyntaxError> {
        let is_number =
            |text: &str| text.starts_with(|c: char| c.is_ascii_digit() || "+-.−–".contains(c));
        let leaf = &self.text[self.last_leaf.clone()];
        if is_number(leaf)
            && &self.text[self.last_leaf.end..self.at] == ","
            && self.rest().starts_with(|c: char| c.is_ascii_digit())
            && self.expected_a_name()
        {
            let fraction = &self.rest()[..word_length(self.rest())];
            let mut help = format!("write `{}.{}`", shorten(leaf), shorten(fraction));
            if fraction.len() == 3 && leaf != "0" {
                help += &format!(", or `{}{fraction}` if it marks thousands", shorten(leaf));
            }
            let place = self.last_leaf.start..self.at + fraction.len();
            return Some(SyntaxError::new(
                place,
                "a number cannot have a decimal comma",
                help,
            ));
        }
        let start = if is_number(leaf) && self.last_leaf.end == self.at {
            self.last_leaf.start
        } else {
            self.at
        };
        let typed = self.text[start..]
            .split(|c: char| !c.is_alphanumeric() && !"_.+-%−–".contains(c))
            .next()?;
        if !is_number(typed) || ron::from_str::<ron::Value>(typed).is_ok() {
            return None;
        }
        let help = match typed
            .split_once("..")
            .or_else(|| typed.split_once(['-', '–']))
        {
            _ if typed.starts_with(['−', '–']) => {
                "use the minus sign of the keyboard: `-`".into()
            }
            Some((low, high)) if low.parse::<u32>().is_ok() && high.parse::<u32>().is_ok() => {
                format!("a range is written `({low}, {high})`")
            }
            _ if typed.ends_with('%') => {
                "leave out the `%`: a stat is `20` for 20%, and a ratio `0.2`".into()
            }
            _ => "write digits only, with a point for decimals: `12` or `0.5`".to_owned(),
        };
        let message = format!("`{}` is not a number", shorten(typed));
        Some(SyntaxError::new(start..start + typed.len(), message, help))
    }

    fn expected_a_name(&self) -> bool {
        matches!(
            self.error,
            ron::Error::ExpectedIdentifier | ron::Error::SuggestRawIdentifier(_)
        )
    }

    fn bad_character(&self) -> Option<SyntaxError> {
        let first = self.rest().chars().next()?;
        let colour = self
            .rest()
            .get(1..7)
            .filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        Some(match (first, colour) {
            ('\'', _) => self.here("text cannot stand in single quotes", USE_STRAIGHT_QUOTES),
            _ if CURLY_QUOTES.contains(&first) => self.here(
                "these are curly quotes, as a word processor makes",
                USE_STRAIGHT_QUOTES,
            ),
            (';' | '，', _) => self.here(
                format!("`{first}` does not separate values"),
                "use a comma: `,`",
            ),
            ('=' | '：', _) => self.here(
                format!("`{first}` does not follow a field's name"),
                "use a colon: `:`",
            ),
            ('#', Some(digits)) => {
                self.here("a colour needs quotes", format!("write `\"#{digits}\"`"))
            }
            ('#', None) => self.here("`#` does not start a comment", "a comment starts with `//`"),
            ('{' | '}', _) => self.here(
                "curly brackets are not used in these files",
                "put fields in `( )`, and lists in `[ ]`",
            ),
            ('\u{1b}', _) => {
                self.here("this is a colour code, copied from a terminal", "remove it")
            }

            _ if first.is_alphanumeric() || "()[],:\"_+-.".contains(first) => return None,
            _ => self.here(
                format!("`{}` has no meaning here", first.escape_debug()),
                "remove it, or put it in quotes",
            ),
        })
    }

    /// How many more brackets of one sort the file opens than it closes. This tells a forgotten
    /// bracket from one too many.
    fn surplus(&self, bracket: char) -> isize {
        let count = |mark| self.masked.matches(mark).count() as isize;
        if "()".contains(bracket) {
            count('(') - count(')')
        } else {
            count('[') - count(']')
        }
    }

    fn bad_bracket(&self) -> Option<SyntaxError> {
        let Some(&opening) = self.open.last() else {
            return match self.error {
                ron::Error::TrailingCharacters => Some(self.here(
                    "the data has ended, but the file goes on",
                    "move this inside the outer brackets, or remove it",
                )),
                _ => self.rest().is_empty().then(|| {
                    let help =
                        "an empty list is `[]`; if it is still being saved, it will be read again";
                    SyntaxError::new(0..0, "this file is empty", help)
                }),
            };
        };
        let (bracket, closer) = if self.masked[opening..].starts_with('[') {
            ('[', ']')
        } else {
            ('(', ')')
        };
        let at_opening =
            |message: String, help: String| SyntaxError::new(opening..opening + 1, message, help);
        let never_closed = |next: usize| {
            let so_far = self.text[..self.before(next).len()].replace("\r\n", "\n");
            let line = so_far.split(['\n', '\r']).count();
            at_opening(
                format!("this `{bracket}` is never closed"),
                format!("add a `{closer}`, probably on line {line}"),
            )
        };
        let lacking = self.surplus(bracket) > 0;
        let field_in_list = bracket == '[' && !self.previous().is_empty();
        Some(match self.rest().chars().next() {
            None => at_opening(
                format!("the file ends before this `{bracket}` is closed"),
                format!("add the `{closer}`, unless the file is only half saved"),
            ),
            Some(other @ (')' | ']')) if other != closer => {
                match (lacking, self.surplus(other) < 0) {
                    (true, true) => self.here(
                        format!("`{other}` cannot close `{bracket}`"),
                        format!("use `{closer}`"),
                    ),
                    (true, false) => never_closed(self.at),
                    (false, _) => self.here(format!("this `{other}` is one too many"), "remove it"),
                }
            }
            Some('(') if bracket == '(' && lacking => never_closed(self.at),
            Some(':') if field_in_list && lacking => never_closed(self.last_leaf.start),
            Some(':') if field_in_list => SyntaxError::new(
                self.last_leaf.clone(),
                "fields in a list need round brackets",
                "add a `(` before this",
            ),
            Some(_) => return None,
        })
    }

    fn bad_punctuation(&self) -> SyntaxError {
        let missing = |next: usize, what: &str, help: &str| {
            let at = self.before(next).len();
            SyntaxError::new(at..at, format!("a {what} is missing here"), help)
        };
        let missing_value = |next| missing(next, "value", "write one, or remove the field");
        let quoted_name = |place: Range<usize>| {
            let help = format!(
                "write `{}:`",
                shorten(self.text[place.clone()].trim_matches('"'))
            );
            SyntaxError::new(place, "a field's name has no quotes", help)
        };
        let (rest, previous) = (self.rest(), self.previous());
        let before_previous = self.before(self.last_leaf.start);
        let next_text = rest.strip_prefix('"').and_then(|text| text.split_once('"'));
        // A first field that lacks its colon looks like the first value of a tuple.
        let lone_name = previous.starts_with(char::is_lowercase) && before_previous.ends_with('(');
        if rest.starts_with([',', ')', ']']) && self.before(self.at).ends_with(':') {
            missing_value(self.at)
        } else if rest.starts_with(':') && !previous.is_empty() && before_previous.ends_with(':') {
            missing_value(self.last_leaf.start)
        } else if rest.starts_with(':') && previous.starts_with('"') {
            quoted_name(self.last_leaf.clone())
        } else if let Some((name, _)) =
            next_text.filter(|(_, after)| after.trim_start().starts_with(':'))
        {
            quoted_name(self.at..self.at + name.len() + 2)
        } else if self.error == ron::Error::ExpectedMapColon || lone_name {
            missing(self.at, "colon", "add `:`")
        } else if rest.starts_with([',', ':', ')', ']']) {
            self.here(
                format!("this `{}` is one too many", &rest[..1]),
                "remove it",
            )
        } else if self.error == ron::Error::ExpectedComma {
            missing(self.at, "comma", "add `,`")
        } else if self.expected_a_name() {
            self.here("this value has no field name", "write it as `name: value`")
        } else {
            self.here(
                "this cannot be read as RON",
                shorten(&self.error.to_string()),
            )
        }
    }
}
