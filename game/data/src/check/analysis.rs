//! Everything that is known about a set of files, whether or not they have errors.

use std::{path::PathBuf, sync::Arc};

use super::{
    KindEntries, Review, Scene,
    id_index::IdIndex,
    item_sources,
    reader::{Reader, Reference},
};
use crate::{
    Data, Problems,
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

/// An entry as it stands in a file.
#[derive(Debug)]
pub(crate) struct FileEntry {
    pub key: EntryKey,
    pub kind: &'static Kind,
    pub file: usize,
    /// Its place in the file's list, if the file is a list.
    pub row: Option<usize>,
    /// Whether its key is an id of its own or a file name, so that it is part of the data.
    pub named: bool,
    pub span: Span,
    /// `None` until it has been read.
    pub value: Option<Value>,
}

#[derive(Debug, Default)]
pub(crate) struct Analysis {
    pub folder: PathBuf,
    pub sources: Vec<Arc<Source>>,
    /// One for each source that belongs to a kind. Those come first. A file with a syntax
    /// error has a broken node.
    pub trees: Vec<Node>,
    /// In the order of the files.
    pub entries: Vec<FileEntry>,
    pub ids: IdIndex,
    pub references: Vec<Reference>,
    /// It has placeholders where the files have errors.
    pub data: Data,
    findings: Findings,
}

impl Analysis {
    pub fn of(sources: Vec<Arc<Source>>, pictures: &mut Pictures) -> Self {
        let mut analysis = Self::default();
        for (file, source) in sources.iter().enumerate() {
            analysis.parse_file(file, source);
        }
        (analysis.folder, analysis.sources) = (pictures.folder().to_owned(), sources);
        analysis.add_former_ids();
        analysis.read_and_review(pictures);
        analysis
    }

    fn parse_file(&mut self, file: usize, source: &Source) {
        let Some(kind) = Kind::of_file(&source.name) else {
            let (reason, help) = why_unread(&source.name);
            let message = format!("this file is not read, because {reason}");
            self.findings
                .warning(Span::start_of(file), message)
                .help(help);
            return;
        };
        let parsed = (source.unreadable.clone()).map_or_else(|| parse(&source.text, file), Err);
        let tree = parsed.unwrap_or_else(|error: SyntaxError| {
            let (start, end) = (error.bytes.start, error.bytes.end);
            let at = Span { file, start, end };
            self.findings.error(at, error.message).help(error.help);
            Node::new(Span::start_of(file), Syntax::Broken)
        });
        self.list_entries(kind, source, &tree);
        self.trees.push(tree);
    }

    /// Lists a file's entries and takes note of their ids.
    fn list_entries(&mut self, kind: &'static Kind, source: &Source, tree: &Node) {
        let (ids, findings, noun) = (self.ids.of(kind), &mut self.findings, kind.noun);
        let entry = |id, row, named, span| FileEntry {
            key: EntryKey { kind: noun, id },
            kind,
            file: tree.span.file,
            row,
            named,
            span,
            value: None,
        };
        if kind.files != FileLayout::Entries {
            let main = Some(kind.main_file()).filter(|main| source.name.eq_ignore_ascii_case(main));
            let name = main.unwrap_or_else(|| source.name.clone());
            ids.insert(&name, self.entries.len(), None, tree.span);
            return self.entries.push(entry(name, None, true, tree.span));
        }
        if tree.is_broken() {
            // Any word may be an id, and a file that does not end its list may be half saved.
            let separator = |c: char| !c.is_alphanumeric() && c != '_' && c != '-';
            let words = source.text.split(separator).map(str::to_owned);
            ids.incomplete |= !source.text.trim_end().ends_with(']');
            return ids.possible.extend(words);
        }
        let Syntax::List(list) = &tree.syntax else {
            let message = format!("this file must be a list of {noun} entries");
            let help = "put them between `[` and `]`";
            findings.error(tree.span, message).help(help);
            ids.incomplete = true;
            return;
        };
        for (row, node) in list.members.iter().map(|member| &member.value).enumerate() {
            ids.entries += 1;
            if ids.entries > kind.most_entries {
                let message = format!("this {noun} is past the limit of {}", kind.most_entries);
                findings.error(node.span, message).help("remove some");
                ids.incomplete = true;
                return;
            }
            let id =
                (node.field("id")).and_then(|id| ids.add(noun, id, self.entries.len(), findings));
            let key = id.map_or_else(|| format!("{} #{}", source.name, row + 1), str::to_owned);
            let entry = entry(key, Some(row), id.is_some(), node.span);
            self.entries.push(entry);
        }
    }

    fn add_former_ids(&mut self) {
        for (index, entry) in self.entries.iter().enumerate().filter(|(_, it)| it.named) {
            let was = entry.node(&self.trees).field("was");
            for row in was.into_iter().flat_map(Node::members) {
                let ids = self.ids.of(entry.kind);
                ids.add_former(&row.value, index, &entry.key.id, &mut self.findings);
            }
        }
    }

    fn read_and_review(&mut self, pictures: &mut Pictures) {
        let (sources, ids, findings) = (&self.sources, &self.ids, &mut self.findings);
        let mut reader = Reader {
            sources,
            ids,
            pictures,
            findings,
            references: Vec::new(),
            default_for: None,
        };
        reader.read_entries(&mut self.entries, &self.trees);
        self.references = reader.references;
        let (entries, data) = (&self.entries, &mut self.data);
        with_pictures(pictures.all_in_use(), || {
            Kind::all().for_each(|kind| {
                (kind.store)(
                    data,
                    KindEntries {
                        kind,
                        entries,
                        sources,
                    },
                )
            })
        });
        for kind in Kind::all() {
            (kind.review)(
                data,
                &mut Review {
                    noun: kind.noun,
                    data,
                    entries,
                    ids,
                    folder: pictures.folder(),
                    findings,
                },
            );
        }
    }

    pub fn errors(&self) -> usize {
        self.findings.errors()
    }

    pub fn is_valid(&self) -> bool {
        self.errors() == 0
    }

    pub fn into_data(self) -> Result<Data, Problems> {
        match self.errors() {
            0 => Ok(self.data),
            _ => Err(self.problems(None)),
        }
    }

    /// Which items nobody can obtain can be said only when the scenes are given.
    pub fn problems(&self, scenes: Option<&[Scene]>) -> Problems {
        let (mut findings, mut sources) = (self.findings.clone(), self.sources.clone());
        for scene in scenes.unwrap_or_default() {
            scene.check(sources.len(), &self.ids, &mut findings);
            sources.push(scene.source.clone());
        }
        if let Some(scenes) = scenes.filter(|_| self.is_valid()) {
            let review = &mut Review {
                noun: "item",
                data: &self.data,
                entries: &self.entries,
                ids: &self.ids,
                folder: &self.folder,
                findings: &mut findings,
            };
            item_sources::warn_of_unobtainable(scenes, review);
            super::scene::warn_of_missing_nodes(scenes, review);
            super::scene::warn_of_unplaced(scenes, review);
        }
        let key_at = |at| Some(self.entry_at(at)?.key.clone());
        findings.finish(&self.folder, &sources, key_at)
    }

    /// The entry that a place is in. A file that is one record is that entry from end to end.
    pub fn entry_at(&self, at: Span) -> Option<&FileEntry> {
        let start = |entry: &FileEntry| (entry.file, entry.row.map_or(0, |_| entry.span.start));
        let after = (self.entries).partition_point(|entry| start(entry) <= (at.file, at.start));
        let entry = self.entries[..after].last()?;
        (entry.file == at.file && (entry.row.is_none() || at.start <= entry.span.end))
            .then_some(entry)
    }
}

impl FileEntry {
    pub fn node<'a>(&self, trees: &'a [Node]) -> &'a Node {
        let root = &trees[self.file];
        self.row.map_or(root, |row| &root.members()[row].value)
    }

    pub fn value(&self) -> &Value {
        self.value.as_ref().unwrap_or(Value::absent())
    }
}

/// Why a RON file belongs to no kind, and what to do about it.
fn why_unread(name: &str) -> (&'static str, String) {
    if name.contains('/') {
        let help = "move it into the data folder itself";
        return ("it is in a subfolder", help.into());
    }
    let resembled = Kind::all().find(|kind| name.to_lowercase().contains(kind.stem));
    let help = match (name.strip_suffix(".txt"), resembled) {
        (Some(name), _) => format!("name it `{}`", shorten(name)),
        (_, Some(kind)) if kind.files == FileLayout::OneRecord => {
            format!("there is only one {}: move this into it", kind.main_file())
        }
        (_, Some(kind)) => format!("start its name with `{}_`", kind.stem),
        (None, None) => format!("if it holds items, name it `items_{}`", shorten(name)),
    };
    ("its name is not that of any kind of data", help)
}
