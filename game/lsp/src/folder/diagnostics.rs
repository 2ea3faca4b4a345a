//! Tells the editor the problems of each file, and takes back those that have gone.

use std::collections::BTreeMap;

use lsp_types::{
    Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, Location, NumberOrString,
    PublishDiagnosticsParams, Range, Url, notification::PublishDiagnostics,
};
use overburden_loader::{MANIFEST, Problem, split_mod, syntax::parse};

use super::{OpenFiles, Snapshot};
use crate::{client::Client, document::range};

/// What the editor shows for each file that is open or has a problem.
#[derive(Default)]
pub struct Diagnostics(BTreeMap<Url, PublishDiagnosticsParams>);

impl Diagnostics {
    /// Returns what the editor must be told. It moves its marks along with an edit, so each new
    /// version of a file is news, even with the same problems.
    pub fn update(
        &mut self,
        snapshot: &Snapshot,
        open: &OpenFiles,
    ) -> Vec<PublishDiagnosticsParams> {
        let none =
            |uri: &Url, version| PublishDiagnosticsParams::new(uri.clone(), Vec::new(), version);
        let uri_of = |name: &str| {
            open.get(name)
                .map_or_else(|| snapshot.uri(name), |it| it.uri.clone())
        };
        let mut now = BTreeMap::from_iter(open.values().filter_map(|it| {
            let uri = it.uri.as_ref()?;
            Some((uri.clone(), none(uri, it.version)))
        }));
        let first_open = now.keys().next().cloned();
        for problem in snapshot.problems.iter() {
            let mut shown = diagnostic(problem, snapshot);
            let uri = uri_of(problem.file()).or_else(|| {
                // The file is missing or in an archive, so the problem is shown where it will be seen.
                shown.range = Range::default();
                shown.message = format!("{}:{}: {}", problem.file(), problem.line(), shown.message);
                first_open.clone()
            });
            if let Some(uri) = uri {
                now.entry(uri)
                    .or_insert_with_key(|uri| none(uri, None))
                    .diagnostics
                    .push(shown);
            }
        }
        if let Some(manifest) = half_typed_manifest(open) {
            let is_untouched = |it: &PublishDiagnosticsParams| {
                it.uri != *manifest && it.version == self.0.get(&it.uri).and_then(|it| it.version)
            };
            for file in now.values_mut().filter(|it| is_untouched(it)) {
                let before = self.0.get(&file.uri).map_or(&[][..], |it| &it.diagnostics);
                file.diagnostics.retain(|it| before.contains(it));
            }
        }
        let gone = self.0.keys().filter(|uri| !now.contains_key(uri));
        let changed = now.values().filter(|it| self.0.get(&it.uri) != Some(it));
        let news = Vec::from_iter(gone.map(|uri| none(uri, None)).chain(changed.cloned()));
        self.0 = now;
        news
    }

    pub fn publish(client: &Client, news: Vec<PublishDiagnosticsParams>) {
        news.into_iter()
            .for_each(|it| client.notify::<PublishDiagnostics>(it));
    }

    pub fn clear(&mut self, client: &Client) {
        let files = std::mem::take(&mut self.0).into_keys();
        Self::publish(
            client,
            files
                .map(|uri| PublishDiagnosticsParams::new(uri, Vec::new(), None))
                .collect(),
        );
    }
}

/// A half-typed `mod.ron` loses its `after`, and with that the entries of the mods that it needs. So
/// while an open one does not parse, files that are not being edited get no new problems.
fn half_typed_manifest(open: &OpenFiles) -> Option<&Url> {
    let mut manifests = open
        .values()
        .filter(|it| split_mod(it.name()).1.eq_ignore_ascii_case(MANIFEST));
    manifests
        .find(|it| parse(&it.source.text, 0).is_err())?
        .uri
        .as_ref()
}

pub fn diagnostic(problem: &Problem, snapshot: &Snapshot) -> Diagnostic {
    let (source, bytes) = problem.span();
    let related = problem.related().and_then(|(source, bytes, label)| {
        Some(vec![DiagnosticRelatedInformation {
            location: Location::new(snapshot.uri(&source.name)?, range(source, bytes)),
            message: label.to_owned(),
        }])
    });
    Diagnostic {
        range: range(source, bytes),
        severity: Some(match problem.is_error() {
            true => DiagnosticSeverity::ERROR,
            false => DiagnosticSeverity::WARNING,
        }),
        code: problem
            .name
            .map(|name| NumberOrString::String(name.to_owned())),
        message: problem.words(),
        related_information: related,
        ..Diagnostic::default()
    }
}
