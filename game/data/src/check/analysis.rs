//! Everything that is known about a set of files, whether or not they have errors.

use std::sync::Arc;

use super::{
    KindEntries, Review, Scene,
    id_index::IdIndex,
    item_sources,
    reader::{Reader, Reference},
};
use crate::{
    Data, Mods, Problems,
    folder::Pictures,
    mods::split_mod,
    picture::with_pictures,
    problem::Findings,
    schema::{Kind, Value},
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
pub(crate) struct Part {
    pub file: usize,
    pub row: Option<usize>,
    pub span: Span,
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
    /// The file that first had its id. That is another than `file` once a mod has replaced it.
    pub first_file: usize,
    /// In the order in which they apply.
    pub patches: Vec<Part>,
    /// `None` until it has been read.
    pub value: Option<Value>,
}

#[derive(Debug, Default)]
pub(crate) struct Analysis {
    pub mods: Mods,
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
    /// It has placeholders where the files have errors.
    pub data: Data,
    pub(super) findings: Findings,
}

impl Analysis {
    /// The sources are in reading order, and the pictures bring the mods with them.
    pub fn of(sources: Vec<Arc<Source>>, pictures: &mut Pictures) -> Self {
        let mods = pictures.mods().clone();
        let mut analysis = Self {
            layers: sources.iter().map(|it| mods.layer_of(&it.name)).collect(),
            mods,
            sources,
            ..Self::default()
        };
        analysis.list_entries();
        analysis.read_and_review(pictures);
        analysis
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
        let before_review = findings.errors();
        for kind in Kind::all() {
            (kind.review)(
                data,
                &mut Review {
                    noun: kind.noun,
                    data,
                    entries,
                    ids,
                    sources,
                    mods: &self.mods,
                    findings,
                },
            );
        }
        self.blame_patches(before_review);
    }

    pub fn errors(&self) -> usize {
        self.findings.errors() + self.mods.problems().errors().count()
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
                sources: &self.sources,
                mods: &self.mods,
                findings: &mut findings,
            };
            item_sources::warn_of_unobtainable(scenes, review);
            super::scene::warn_of_missing_nodes(scenes, review);
            super::scene::warn_of_unplaced(scenes, review);
        }
        let key_at = |at| Some(self.entry_at(at)?.key.clone());
        let mut problems = findings.finish(self.mods.folder(), &sources, key_at);
        problems.prepend(self.mods.problems().clone());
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
