//! What is wrong with the data, said so that a designer can mend it.
//!
//! Every problem has a file, a line and a column. It displays as one line; [`Problems::render`]
//! adds the excerpt and the caret.

mod editing;
mod finding;
mod render;
mod suggest;
pub mod warning;

use std::{fmt, ops::Range, path::PathBuf, sync::Arc};

pub use finding::{Finding, Findings};
pub use suggest::{Guess, did_you_mean, guess, one_of};
pub use warning::Warning;

use crate::{EntryKey, limits, split_mod, syntax::Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The data is refused.
    Error,
    /// The data is used, but is probably not what was meant.
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub severity: Severity,
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// The entry that it is in, if it is in one.
    pub entry: Option<EntryKey>,
    /// The name by which that entry can allow it, if it is a warning.
    pub name: Option<&'static str>,
    place: Place,
    /// A second place that explains the first.
    related: Option<(Place, &'static str)>,
    /// The report shows it together with the others that have the same message.
    merges: bool,
}

#[derive(Clone, PartialEq)]
struct Place {
    source: Arc<Source>,
    bytes: Range<usize>,
}

impl Place {
    fn line(&self) -> usize {
        self.source.line(self.bytes.start).0
    }

    fn column(&self) -> usize {
        let (_, line) = self.source.line(self.bytes.start);
        let before = &self.source.text[line.start..self.bytes.start];
        before.chars().count() + 1
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.source.name, self.line(), self.column())
    }
}

impl Problem {
    /// Within the data folder.
    pub fn file(&self) -> &str {
        &self.place.source.name
    }

    /// From 1.
    pub fn line(&self) -> usize {
        self.place.line()
    }

    /// From 1, in characters.
    pub fn column(&self) -> usize {
        self.place.column()
    }

    /// The message and the help, without the place.
    pub fn words(&self) -> String {
        match &self.help {
            Some(help) => format!("{} ({help})", self.message),
            None => self.message.clone(),
        }
    }

    pub fn offset(&self) -> usize {
        self.place.bytes.start
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// `file:line:column: words (help)`, on one line.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let warning = if self.is_error() { "" } else { "warning: " };
        write!(f, "{:?}: {warning}{}", self.place, self.words())
    }
}

/// All that one check found: errors first, each sort in the order of the files.
#[derive(Clone, Default, PartialEq)]
pub struct Problems {
    list: Vec<Problem>,
    /// The warnings past the limit. They are listed once others have been left out.
    waiting: Vec<Problem>,
    /// How many more errors there were than the limit.
    unlisted: usize,
    folder: PathBuf,
}

impl Problems {
    pub fn errors(&self) -> impl Iterator<Item = &Problem> {
        self.list.iter().filter(|problem| problem.is_error())
    }

    pub fn has_errors(&self) -> bool {
        self.errors().next().is_some()
    }

    /// Adds a warning about a whole file that the checker does not read, such as a sound.
    pub fn warn_of_file(&mut self, file: &str, message: String, help: &str) {
        self.list.push(Problem {
            severity: Severity::Warning,
            message,
            help: Some(help.to_owned()),
            entry: None,
            name: None,
            place: Place {
                source: Arc::new(Source::new(file, String::new())),
                bytes: 0..0,
            },
            related: None,
            merges: false,
        });
    }

    /// Leaves out the warnings that point into none of a mod's files. Every error stays, since it
    /// keeps the mod from being played.
    pub fn keep_those_of_mod(&mut self, id: &str) {
        let is_its = |place: &Place| split_mod(&place.source.name).0 == Some(id);
        self.list.append(&mut self.waiting);
        self.list.retain(|it| {
            it.is_error() || is_its(&it.place) || it.related.iter().any(|it| is_its(&it.0))
        });
        self.limit_warnings();
    }

    fn limit_warnings(&mut self) {
        let most = self.errors().count() + limits::PROBLEMS;
        self.waiting = self.list.split_off(most.min(self.list.len()));
    }

    /// As [`append`](Self::append), with the others before these.
    pub fn prepend(&mut self, other: Self) {
        let later = std::mem::replace(&mut self.list, other.list);
        self.append(Self {
            list: later,
            ..other
        });
    }

    /// Adds those of another check of the same folder. Errors stay first.
    pub fn append(&mut self, other: Self) {
        self.list.extend(other.list);
        self.list.sort_by_key(|problem| !problem.is_error());
        self.waiting.extend(other.waiting);
        self.unlisted += other.unlisted;
    }
}

impl std::ops::Deref for Problems {
    type Target = [Problem];

    fn deref(&self) -> &[Problem] {
        &self.list
    }
}

/// The whole report, without colour.
impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

/// As `Display`, so that a failed `unwrap` in a test can be read.
impl fmt::Debug for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Problems {}
