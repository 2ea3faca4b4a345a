//! Problems as a compiler shows them, for a terminal.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Element, Level, Origin, Renderer, Snippet};

use super::{Place, Problem, Problems};

/// A longer line was not written by hand, and an excerpt of it would not help.
const LONGEST_EXCERPT: usize = 4_000;

impl Problems {
    /// Each problem with its excerpt and caret, then a count. Empty if there is none.
    pub fn render(&self, colour: bool) -> String {
        if self.is_empty() {
            return String::new();
        }
        let renderer = if colour {
            Renderer::styled()
        } else {
            Renderer::plain()
        };
        let mut groups: Vec<(&Problem, Vec<String>)> = Vec::new();
        for problem in self.iter() {
            match groups
                .iter_mut()
                .find(|(first, _)| first.merges && first.message == problem.message)
            {
                Some((_, places)) => places.push(format!("{:?}", problem.place)),
                None => groups.push((problem, Vec::new())),
            }
        }
        let mut report: String = groups
            .iter()
            .map(|(problem, also_at)| problem.render(&renderer, &self.folder, also_at) + "\n\n")
            .collect();
        let errors = groups.iter().filter(|(first, _)| first.is_error()).count();
        let count = |count: usize, noun: &str| {
            format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
        };
        let warnings = count(groups.len() - errors, "warning");
        report += &format!("{}, {warnings}", count(errors, "error"));
        let unlisted = self.unlisted + self.waiting.len();
        if unlisted > 0 {
            report += &format!(", and {unlisted} more not listed");
        }
        report + "\n"
    }
}

impl Problem {
    fn render(&self, renderer: &Renderer, folder: &Path, also_at: &[String]) -> String {
        let also_at = (!also_at.is_empty()).then(|| format!("also at {}", also_at.join(", ")));
        let if_meant = (self.name.zip(self.entry.as_ref())).map(|(name, entry)| {
            format!(
                "if this is meant, give the {} `allow: [{name}]`",
                entry.kind
            )
        });
        let level = if self.is_error() {
            Level::ERROR
        } else {
            Level::WARNING
        };
        let excerpt = self.place.excerpt(folder, AnnotationKind::Primary, None);
        let related = (self.related.iter())
            .map(|(place, label)| place.excerpt(folder, AnnotationKind::Context, Some(label)));
        let group = level
            .primary_title(&self.message)
            .element(excerpt)
            .elements(related)
            .elements(also_at.map(|places| Level::NOTE.message(places)))
            .elements(self.help.iter().map(|help| Level::HELP.message(help)))
            .elements(if_meant.map(|words| Level::NOTE.message(words)));
        renderer.render(&[group])
    }
}

impl Place {
    fn excerpt<'a>(
        &'a self,
        folder: &Path,
        kind: AnnotationKind,
        label: Option<&'a str>,
    ) -> Element<'a> {
        let path = folder.join(&self.source.name).display().to_string();
        let (number, line) = self.source.line(self.bytes.start);
        if line.is_empty() || line.len() > LONGEST_EXCERPT {
            return Origin::path(path)
                .line(number)
                .char_column(self.column())
                .into();
        }
        let within = |offset: usize| offset.min(line.end) - line.start;
        let mark = kind
            .span(within(self.bytes.start)..within(self.bytes.end))
            .label(label);
        Snippet::source(&self.source.text[line])
            .line_start(number)
            .path(path)
            .annotation(mark)
            .into()
    }
}
