//! Problems while they are being collected, when a place is still only a span.

use std::{path::Path, sync::Arc};

use super::{Place, Problem, Problems, Severity};
use crate::{
    EntryKey, limits,
    syntax::{Source, Span},
};

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    severity: Severity,
    at: Span,
    message: String,
    help: Option<String>,
    related: Option<(Span, String)>,
    merges: bool,
}

impl Finding {
    /// Says what to do.
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }

    /// Replaces the help, if there is something better to say.
    pub fn suggest(&mut self, suggestion: Option<String>) -> &mut Self {
        self.help = suggestion.or(self.help.take());
        self
    }

    /// Has the report show this once, with a list of the places that have the same message.
    pub fn merge_repeats(&mut self) -> &mut Self {
        self.merges = true;
        self
    }

    pub fn related(&mut self, at: Span, label: &str) -> &mut Self {
        self.related = Some((at, label.to_owned()));
        self
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    errors: Vec<Finding>,
    warnings: Vec<Finding>,
    unlisted: usize,
    /// Takes the help for a finding that is not kept.
    discarded: Option<Finding>,
}

impl Findings {
    pub fn error(&mut self, at: Span, message: impl Into<String>) -> &mut Finding {
        self.add(Severity::Error, Some(at), message.into())
    }

    /// A finding with no place follows from one that has been reported, and is dropped.
    pub fn add(&mut self, severity: Severity, at: Option<Span>, message: String) -> &mut Finding {
        let finding = Finding {
            severity,
            at: at.unwrap_or_default(),
            message,
            help: None,
            related: None,
            merges: false,
        };
        let list = if severity == Severity::Error {
            &mut self.errors
        } else {
            &mut self.warnings
        };
        let index = list.len();
        if at.is_none() || index >= limits::PROBLEMS {
            self.unlisted += usize::from(at.is_some());
            return self.discarded.insert(finding);
        }
        list.push(finding);
        &mut list[index]
    }

    pub fn errors(&self) -> usize {
        self.errors.len()
    }

    pub fn finish(
        self,
        folder: &Path,
        sources: &[Arc<Source>],
        entry_at: impl Fn(Span) -> Option<EntryKey>,
    ) -> Problems {
        let place = |at: Span| Place {
            source: sources[at.file].clone(),
            bytes: at.range(),
        };
        let mut all = self.errors;
        all.extend(self.warnings);
        all.sort_by_key(|finding| (finding.severity, finding.at));
        let problem = |finding: Finding| Problem {
            severity: finding.severity,
            message: on_one_line(&finding.message),
            help: finding.help.as_deref().map(on_one_line),
            merges: finding.merges,
            entry: entry_at(finding.at),
            place: place(finding.at),
            related: finding.related.map(|(at, label)| (place(at), label)),
        };
        Problems {
            list: all.into_iter().map(problem).collect(),
            unlisted: self.unlisted,
            folder: folder.to_owned(),
        }
    }
}

/// Messages quote what was typed, which may hold line ends, or codes that a terminal would obey.
fn on_one_line(words: &str) -> String {
    words.replace(char::is_control, " ")
}
