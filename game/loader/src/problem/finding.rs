//! Problems while they are being collected, when a place is still only a span.

use std::{path::Path, sync::Arc};

use super::{Place, Problem, Problems, Severity, Warning};
use crate::{
    EntryKey, limits,
    syntax::{Source, Span},
};

#[derive(Clone, Debug, Default)]
pub struct Finding {
    at: Span,
    message: String,
    help: Option<String>,
    related: Option<(Span, &'static str)>,
    merges: bool,
    name: Option<&'static str>,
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

    /// Lets the entry that a warning is in allow it.
    pub fn named(&mut self, warning: Warning) -> &mut Self {
        self.name = Some(warning.name);
        self
    }

    /// Has the report show this once, with a list of the places that have the same message.
    pub fn merge_repeats(&mut self) -> &mut Self {
        self.merges = true;
        self
    }

    /// Shows a second place that explains the first.
    pub fn related(&mut self, at: Span, label: &'static str) -> &mut Self {
        self.related = Some((at, label));
        self
    }
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    errors: Vec<Finding>,
    warnings: Vec<Finding>,
    unlisted: usize,
    /// Receives the help for a finding that is not kept.
    discarded: Finding,
}

impl Findings {
    pub fn error(&mut self, at: Span, message: impl Into<String>) -> &mut Finding {
        self.add(Severity::Error, Some(at), message.into())
    }

    pub fn warning(&mut self, at: Span, message: impl Into<String>) -> &mut Finding {
        self.add(Severity::Warning, Some(at), message.into())
    }

    /// A finding with no place follows from one that has been reported, and is dropped.
    pub fn add(&mut self, severity: Severity, at: Option<Span>, message: String) -> &mut Finding {
        let list = match severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        };
        let index = list.len();
        // Warnings are limited later, once those that are allowed have gone.
        let Some(at) = at.filter(|_| index < limits::PROBLEMS || severity == Severity::Warning)
        else {
            self.unlisted += usize::from(at.is_some());
            return &mut self.discarded;
        };
        list.push(Finding {
            at,
            message,
            ..Finding::default()
        });
        &mut list[index]
    }

    pub fn errors(&self) -> usize {
        self.errors.len()
    }

    /// Drops each warning for which `is_allowed` holds, given its place and its name.
    pub(crate) fn drop_allowed(&mut self, is_allowed: impl Fn(Span, &str) -> bool) {
        (self.warnings).retain(|it| !it.name.is_some_and(|name| is_allowed(it.at, name)));
    }

    /// Adds the findings of another check over the same sources.
    pub fn append(&mut self, other: Self) {
        self.errors.extend(other.errors);
        self.warnings.extend(other.warnings);
        self.unlisted += other.unlisted;
    }

    /// Gives each error after the first `skip` the place that `cause` finds for it, if any, with
    /// words that go after its help.
    pub fn add_causes(&mut self, skip: usize, cause: impl Fn(Span) -> Option<(Span, String)>) {
        for error in self.errors.iter_mut().skip(skip) {
            if let Some((at, words)) = cause(error.at) {
                error.related.get_or_insert((at, "changed here"));
                let help = error.help.take().into_iter().chain([words]);
                error.help = Some(Vec::from_iter(help).join("; "));
            }
        }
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
        let errors = self.errors.iter().map(|it| (Severity::Error, it));
        let warnings = self.warnings.iter().map(|it| (Severity::Warning, it));
        let mut all: Vec<_> = errors.chain(warnings).collect();
        all.sort_by_key(|(severity, finding)| (*severity, finding.at));
        let problem = |(severity, finding): (_, &Finding)| Problem {
            severity,
            message: on_one_line(&finding.message),
            help: finding.help.as_deref().map(on_one_line),
            merges: finding.merges,
            entry: entry_at(finding.at),
            name: finding.name,
            place: place(finding.at),
            related: finding.related.map(|(at, label)| (place(at), label)),
        };
        let mut problems = Problems {
            list: all.into_iter().map(problem).collect(),
            waiting: Vec::new(),
            unlisted: self.unlisted,
            folder: folder.to_owned(),
        };
        problems.limit_warnings();
        problems
    }
}

/// Messages quote what was typed, which may hold line ends, or codes that a terminal would obey.
fn on_one_line(words: &str) -> String {
    words.replace(char::is_control, " ")
}
