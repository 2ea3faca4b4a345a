//! Everything that is known about a set of files, whether or not they have errors.

use std::{collections::HashMap, sync::Arc};

use super::{
    IdIndex, KindEntries, Pictures, Review,
    reader::{Reader, Reference},
};
use crate::{
    DataFolder, Picture, Problems,
    problem::Findings,
    schema::{Kind, Kinds, Value},
    split_mod,
    syntax::{Node, Source, Span},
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

/// The text of an entry or of a patch: a row of a list file, or a whole file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub file: usize,
    pub row: Option<usize>,
    pub span: Span,
}

/// An entry as it stands in a file.
#[derive(Debug)]
pub struct FileEntry {
    pub key: EntryKey,
    pub kind: &'static Kind,
    pub file: usize,
    /// Its place in the file's list, if the file is a list.
    pub row: Option<usize>,
    /// Whether its key is an id of its own or a file name, so that it is part of the data.
    pub named: bool,
    pub span: Span,
    /// The file that first had its id. That is another than `file` once a mod has replaced it.
    pub first_file: usize,
    /// In the order in which they apply.
    pub patches: Vec<Part>,
    /// `None` until it has been read.
    pub value: Option<Value>,
}

#[derive(Debug, Default)]
pub struct Analysis {
    pub folder: DataFolder,
    pub kinds: Kinds,
    pub sources: Vec<Arc<Source>>,
    /// For each source, when it applies: 0 for the folder's own, and more for later mods.
    pub layers: Vec<usize>,
    /// One for each source that belongs to a kind. Those come first. A file with a syntax
    /// error has a broken node.
    pub trees: Vec<Node>,
    /// In the order of the files. One that replaces another has that one's place.
    pub entries: Vec<FileEntry>,
    /// Every entry's text and every patch, in the order of the files, with the entry's index.
    pub(super) parts: Vec<(Part, usize)>,
    pub ids: IdIndex,
    pub references: Vec<Reference>,
    pub(super) pictures: Arc<HashMap<String, Picture>>,
    pub(super) findings: Findings,
}

impl Analysis {
    /// The sources are in reading order, and the pictures bring their folder with them.
    pub fn of(kinds: Kinds, sources: Vec<Arc<Source>>, pictures: &mut Pictures) -> Self {
        let folder = pictures.folder().clone();
        let mut analysis = Self {
            layers: sources.iter().map(|it| folder.layer_of(&it.name)).collect(),
            ids: IdIndex::new(kinds),
            folder,
            kinds,
            sources,
            ..Self::default()
        };
        analysis.list_entries();
        let mut reader = Reader {
            sources: &analysis.sources,
            ids: &analysis.ids,
            pictures,
            findings: &mut analysis.findings,
            references: Vec::new(),
            default_for: None,
        };
        reader.read_entries(&mut analysis.entries, &analysis.trees);
        analysis.references = reader.references;
        analysis.pictures = Arc::new(pictures.all_in_use());
        analysis
    }

    /// The entries of the kind that has this noun. They have placeholders where the files have errors.
    pub fn entries_of(&self, noun: &'static str) -> KindEntries<'_> {
        KindEntries {
            noun,
            analysis: self,
        }
    }

    /// Adds what a game's own rules find wrong with a kind.
    pub fn review(&mut self, noun: &'static str, review: impl FnOnce(&mut Review)) {
        let mut findings = std::mem::take(&mut self.findings);
        let before = findings.errors();
        review(&mut Review {
            noun,
            analysis: self,
            findings: &mut findings,
        });
        self.findings = findings;
        self.blame_patches(before);
    }

    pub fn errors(&self) -> usize {
        self.findings.errors() + self.folder.problems().errors().count()
    }

    pub fn is_valid(&self) -> bool {
        self.errors() == 0
    }

    /// All that was found, and what `review` finds. That may point into `other_files`, which are
    /// numbered after the sources.
    pub fn problems(
        &self,
        other_files: impl IntoIterator<Item = Arc<Source>>,
        review: impl FnOnce(&mut Review),
    ) -> Problems {
        let mut findings = self.findings.clone();
        review(&mut Review {
            noun: "",
            analysis: self,
            findings: &mut findings,
        });
        let sources = Vec::from_iter(self.sources.iter().cloned().chain(other_files));
        let key_at = |at| Some(self.entry_at(at)?.key.clone());
        let mut problems = findings.finish(self.folder.location(), &sources, key_at);
        problems.prepend(self.folder.problems().clone());
        problems
    }

    /// The entry that a place is in, or whose patch it is in. A file that is one record is that
    /// entry from end to end.
    pub fn entry_at(&self, at: Span) -> Option<&FileEntry> {
        let start = |part: &Part| (part.file, part.row.map_or(0, |_| part.span.start));
        let after = (self.parts).partition_point(|(part, _)| start(part) <= (at.file, at.start));
        let (part, index) = self.parts[..after].last()?;
        (part.file == at.file && (part.row.is_none() || at.start <= part.span.end))
            .then(|| &self.entries[*index])
    }

    /// The id of the mod that a file belongs to.
    pub fn mod_of(&self, file: usize) -> Option<&str> {
        split_mod(&self.sources[file].name).0
    }

    /// A patch can make a value that it does not touch wrong, as when it shortens a pool to less than
    /// its draw. So an error in the entry's own text, after the first `skip`, names its last patch.
    fn blame_patches(&mut self, skip: usize) {
        let mut findings = std::mem::take(&mut self.findings);
        findings.add_causes(skip, |at| {
            let entry = self.entry_at(at).filter(|entry| entry.file == at.file)?;
            let patch = entry.patches.last().filter(|it| it.file != at.file)?.span;
            let source = &self.sources[patch.file];
            let (name, line) = (&source.name, source.line(patch.start).0);
            Some((
                patch,
                format!("{name}:{line} changes this {}", entry.key.kind),
            ))
        });
        self.findings = findings;
    }
}

impl Part {
    pub fn node(self, trees: &[Node]) -> &Node {
        let root = &trees[self.file];
        self.row.map_or(root, |row| &root.members()[row].value)
    }
}

impl FileEntry {
    /// The entry's own text, without its patches.
    pub fn own_part(&self) -> Part {
        let (file, row, span) = (self.file, self.row, self.span);
        Part { file, row, span }
    }

    /// Its own text, and then its patches.
    pub fn parts(&self) -> impl DoubleEndedIterator<Item = Part> {
        std::iter::once(self.own_part()).chain(self.patches.iter().copied())
    }

    pub fn node<'a>(&self, trees: &'a [Node]) -> &'a Node {
        self.own_part().node(trees)
    }

    pub fn value(&self) -> &Value {
        self.value.as_ref().unwrap_or(Value::absent())
    }
}
