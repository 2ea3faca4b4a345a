//! Everything that is known about a set of files, valid or not.

use std::{path::PathBuf, sync::Arc};

use super::{
    KindEntries, Review, Scene,
    id_index::IdIndex,
    item_sources,
    reader::{Reader, Reference},
};
use crate::{
    Data, Problems, Severity,
    folder::Pictures,
    picture::with_pictures,
    problem::{Findings, shorten},
    schema::{FileLayout, Kind, Value},
    syntax::{Node, Source, Span, Syntax, SyntaxError, parse},
};

/// Names one entry of any kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EntryKey {
    /// The kind's noun: "item", "pool", "loadout".
    pub kind: &'static str,
    /// Its id, or the name of a file that is one record. An entry whose id is missing or taken
    /// goes by its file and number, as in `items.ron #3`.
    pub id: String,
}

#[derive(Debug)]
pub(crate) struct FileEntry {
    pub key: EntryKey,
    pub file: usize,
    /// Its place in the file's list, if the file is a list.
    pub row: Option<usize>,
    /// Whether its key is an id of its own or a file name, so that it is part of the data.
    pub named: bool,
    pub span: Span,
    pub value: Option<Value>,
}

#[derive(Debug)]
pub(crate) struct Analysis {
    pub folder: PathBuf,
    pub sources: Vec<Arc<Source>>,
    /// One for each source that belongs to a kind. Those come first. A file with a syntax
    /// error has a broken node.
    pub trees: Vec<Node>,
    /// In the order of the files.
    pub entries: Vec<FileEntry>,
    pub names: IdIndex,
    pub references: Vec<Reference>,
    /// It has placeholders where the files have errors.
    pub data: Data,
    findings: Findings,
}

impl Analysis {
    pub fn of(sources: Vec<Arc<Source>>, pictures: &mut Pictures) -> Self {
        let mut findings = Findings::default();
        let (mut trees, mut entries, mut names) = (Vec::new(), Vec::new(), IdIndex::default());
        for (file, source) in sources.iter().enumerate() {
            let Some(kind) = Kind::of_file(&source.name) else {
                let message =
                    "this file is not read, because its name is not that of any kind of data";
                let message = if source.name.contains('/') {
                    "this file is not read, because it is in a subfolder"
                } else {
                    message
                };
                findings
                    .add(
                        Severity::Warning,
                        Some(Span::start_of(file)),
                        message.into(),
                    )
                    .help(advice_for_unread(&source.name));
                continue;
            };
            let parsed = source
                .unreadable
                .clone()
                .map_or_else(|| parse(&source.text, file), Err);
            let tree = parsed.unwrap_or_else(
                |SyntaxError {
                     bytes,
                     message,
                     help,
                 }| {
                    let at = Span {
                        file,
                        start: bytes.start,
                        end: bytes.end,
                    };
                    findings.error(at, message).help(help);
                    Node::new(Span::start_of(file), Syntax::Broken)
                },
            );
            collect(kind, source, &tree, &mut entries, &mut names, &mut findings);
            trees.push(tree);
        }
        names.add_former(&entries, &trees, &mut findings);
        let mut reader = Reader::new(&sources, &names, pictures, &mut findings);
        reader.read_entries(&mut entries, &trees);
        let references = reader.references;

        let mut data = Data::default();
        with_pictures(pictures.all_in_use(), || {
            for kind in Kind::all() {
                let (entries, sources) = (&entries, &sources);
                (kind.store)(
                    &mut data,
                    KindEntries {
                        kind,
                        entries,
                        sources,
                    },
                );
            }
        });
        for kind in Kind::all() {
            (kind.review)(
                &data,
                &mut Review::new(kind, &entries, &names, &mut findings),
            );
        }
        Self {
            folder: pictures.folder().to_owned(),
            sources,
            trees,
            entries,
            names,
            references,
            data,
            findings,
        }
    }

    pub fn errors(&self) -> usize {
        self.findings.errors()
    }

    pub fn is_valid(&self) -> bool {
        self.errors() == 0
    }

    pub fn into_data(self) -> Result<Data, Problems> {
        if self.is_valid() {
            Ok(self.data)
        } else {
            Err(self.problems(None))
        }
    }

    /// Only with the scenes can it be said which items nobody can obtain.
    pub fn problems(&self, scenes: Option<&[Scene]>) -> Problems {
        let (mut findings, mut sources) = (self.findings.clone(), self.sources.clone());
        for scene in scenes.unwrap_or_default() {
            scene.check(sources.len(), &self.names, &mut findings);
            sources.push(scene.source());
        }
        if let Some(scenes) = scenes.filter(|_| self.is_valid()) {
            item_sources::warn_of_unobtainable(self, scenes, &mut findings);
            super::scene::warn_of_missing_nodes(self, scenes, &mut findings);
        }
        findings.finish(&self.folder, &sources, |at| {
            self.entry_at(at).map(|found| found.key.clone())
        })
    }

    pub fn entry_at(&self, at: Span) -> Option<&FileEntry> {
        let start = |found: &FileEntry| {
            (
                found.file,
                if found.row.is_some() {
                    found.span.start
                } else {
                    0
                },
            )
        };
        let after = self
            .entries
            .partition_point(|found| start(found) <= (at.file, at.start));
        self.entries[..after].last().filter(|found| {
            found.file == at.file && (found.row.is_none() || at.start <= found.span.end)
        })
    }
}

impl FileEntry {
    pub fn node<'a>(&self, trees: &'a [Node]) -> &'a Node {
        let root = &trees[self.file];
        self.row.map_or(root, |row| &root.members()[row].value)
    }
}

/// Lists a file's entries and takes note of their ids.
fn collect(
    kind: &'static Kind,
    source: &Source,
    tree: &Node,
    entries: &mut Vec<FileEntry>,
    names: &mut IdIndex,
    findings: &mut Findings,
) {
    let file = tree.span.file;
    let found = |id, row, named, span| FileEntry {
        key: EntryKey {
            kind: kind.noun,
            id,
        },
        file,
        row,
        named,
        span,
        value: None,
    };
    if kind.files != FileLayout::Entries {
        let main = kind.main_file();
        let name = if source.name.eq_ignore_ascii_case(&main) {
            main
        } else {
            source.name.clone()
        };
        names.add_file(kind, &name, entries.len(), file);
        entries.push(found(name, None, true, tree.span));
        return;
    }
    if tree.is_broken() {
        return names.allow_for_syntax_error(kind, source);
    }
    let Syntax::List(list) = &tree.syntax else {
        findings
            .error(
                tree.span,
                format!("this file must be a list of {} entries", kind.noun),
            )
            .help("put them between `[` and `]`");
        return names.mark_incomplete(kind);
    };
    for (row, node) in list.members.iter().map(|member| &member.value).enumerate() {
        if !names.count(kind) {
            findings
                .error(
                    node.span,
                    format!(
                        "this {} is past the limit of {}",
                        kind.noun, kind.most_entries
                    ),
                )
                .help("remove some");
            return names.mark_incomplete(kind);
        }
        let id = node
            .field("id")
            .and_then(|id| names.add(kind, id, entries.len(), findings));
        let key = id.map_or_else(|| format!("{} #{}", source.name, row + 1), str::to_owned);
        entries.push(found(key, Some(row), id.is_some(), node.span));
    }
}

/// What to do about a RON file that belongs to no kind.
fn advice_for_unread(name: &str) -> String {
    let resembled = Kind::all().find(|kind| name.to_lowercase().contains(kind.stem));
    match (name.strip_suffix(".txt"), resembled) {
        _ if name.contains('/') => "move it into the data folder itself".into(),
        (Some(name), _) => format!("name it `{}`", shorten(name)),
        (_, Some(kind)) if kind.files == FileLayout::OneRecord => {
            format!("there is only one {}: move this into it", kind.main_file())
        }
        (_, Some(kind)) => format!("start its name with `{}_`", kind.stem),
        (None, None) => format!("if it holds items, name it `items_{}`", shorten(name)),
    }
}
