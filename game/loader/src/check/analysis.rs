//! Everything that is known about a set of files, whether or not they have errors.

use std::{any::Any, fmt::Debug, sync::Arc};

use super::{KindEntries, Kinds, Pictures, Review, kinds::AnyData};
use crate::{
    DataFolder, PictureSet, Problems,
    problem::Findings,
    read::{FileEntry, IdIndex, Part, Reader, Reference},
    schema::FileLayout,
    split_mod,
    syntax::{Node, Source, Span},
};

/// Files that are not RON but name its entries, such as a game's scenes.
pub trait OtherFiles: Debug {
    fn sources(&self) -> Vec<Arc<Source>>;
    /// A finding may point into them. They are numbered after the sources of the analysis.
    fn review(&self, review: &mut Review);
    /// Each place in them that names an entry for which `is_it` holds, given the noun and the id.
    fn uses(&self, is_it: &dyn Fn(&str, &str) -> bool) -> Vec<String>;
}

#[derive(Debug)]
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
    pub pictures: PictureSet,
    /// It is from [`without_mods`](Self::without_mods).
    pub is_partial: bool,
    pub(super) data: AnyData,
    pub(super) findings: Findings,
}

impl Analysis {
    /// The sources are in reading order, and the pictures bring their folder with them.
    pub fn of(kinds: Kinds, sources: Vec<Arc<Source>>, pictures: &mut Pictures) -> Self {
        Self::read(kinds, sources, pictures, false)
    }

    fn read(
        kinds: Kinds,
        sources: Vec<Arc<Source>>,
        pictures: &mut Pictures,
        is_partial: bool,
    ) -> Self {
        let folder = pictures.folder().clone();
        let mut analysis = Self {
            layers: sources.iter().map(|it| folder.layer_of(&it.name)).collect(),
            ids: IdIndex::new(kinds.iter()),
            folder,
            kinds,
            sources,
            trees: Vec::new(),
            entries: Vec::new(),
            parts: Vec::new(),
            references: Vec::new(),
            pictures: PictureSet::default(),
            is_partial,
            data: Arc::new(()),
            findings: Findings::default(),
        };
        analysis.list_entries();
        analysis.take_vocabulary();
        let mut reader = Reader::new(
            &analysis.sources,
            &analysis.ids,
            pictures,
            &mut analysis.findings,
        );
        reader.read_entries(&mut analysis.entries, &analysis.trees);
        analysis.references = reader.references;
        analysis.pictures = PictureSet(Arc::new(pictures.all_in_use()));
        analysis.data = kinds.fill(&mut analysis);
        analysis
    }

    /// Reads a folder with its mods.
    pub fn of_folder(kinds: Kinds, folder: &DataFolder) -> Self {
        Self::of(kinds, kinds.read(folder), &mut Pictures::new(folder))
    }

    /// Whether a file is of a mod that has an `only_in`.
    pub fn is_confined(&self, file: usize) -> bool {
        let about = self.mod_of(file).and_then(|id| self.folder.mod_named(id));
        about.is_some_and(|it| !it.only_in.is_empty())
    }

    /// The same files, as they would be read with these mods off. No RON file is read again.
    pub fn without_mods(&self, ids: &[&str]) -> Self {
        let mut folder = self.folder.clone();
        ids.iter().for_each(|id| _ = folder.switch(id, false));
        let is_on = |id: &str| folder.mod_named(id).is_some_and(|it| it.on);
        let kept = self
            .sources
            .iter()
            .filter(|it| split_mod(&it.name).0.is_none_or(is_on));
        Self::read(
            self.kinds,
            kept.cloned().collect(),
            &mut Pictures::new(&folder),
            true,
        )
    }

    /// Takes over the errors of an analysis from [`without_mods`](Self::without_mods). `when` says when they arise.
    pub fn add_errors_of(&mut self, other: &Self, when: &str) {
        for problem in other.problems(None).errors() {
            let file = self
                .sources
                .iter()
                .position(|it| it.name == problem.file())
                .unwrap_or(0);
            let start = problem.offset().min(self.sources[file].text.len());
            self.findings.error(
                Span {
                    file,
                    start,
                    end: start,
                },
                format!("{when}, {}", problem.words()),
            );
        }
    }

    /// The game's data, which has placeholders where the files have errors.
    ///
    /// # Panics
    /// If the kinds were made for another type.
    pub fn data<D: Any>(&self) -> &D {
        self.data.downcast_ref().expect("the kinds fill this type")
    }

    /// As [`data`](Self::data), unless the files have errors.
    pub fn valid_data<D: Any + Send + Sync>(&self) -> Result<Arc<D>, Problems> {
        match self.is_valid() {
            true => Ok(self
                .data
                .clone()
                .downcast()
                .expect("the kinds fill this type")),
            false => Err(self.problems(None)),
        }
    }

    /// Gives the records that are keyed by a vocabulary their fields, now that its ids are known.
    fn take_vocabulary(&mut self) {
        let entries = self
            .entries
            .iter()
            .filter(|it| it.named && it.kind.is_vocabulary);
        let vocabulary = entries.map(|it| {
            let description = it
                .node(&self.trees)
                .field("description")
                .and_then(Node::text);
            (
                it.key.kind,
                it.key.id.clone(),
                description.unwrap_or_default().to_owned(),
            )
        });
        self.kinds = self.kinds.with_vocabulary(vocabulary.collect());
        for entry in &mut self.entries {
            entry.kind = self.kinds.named(entry.key.kind).unwrap_or(entry.kind);
        }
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

    /// All that was found, and what is wrong with the other files if they are known.
    pub fn problems(&self, others: Option<&dyn OtherFiles>) -> Problems {
        let (mut findings, mut sources) = (self.findings.clone(), self.sources.clone());
        if let Some(others) = others {
            sources.extend(others.sources());
            others.review(&mut Review {
                noun: "",
                analysis: self,
                findings: &mut findings,
            });
        }
        findings.drop_allowed(|at, name| {
            (self.entry_at(at)).is_some_and(|entry| entry.allows(name, &self.trees))
        });
        let key_at = |at| Some(self.entry_at(at)?.key.clone());
        let mut problems = findings.finish(self.folder.location(), &sources, key_at);
        problems.prepend(self.folder.problems().clone());
        problems
    }

    /// The data as JSON, for each kind that has a file. Files that mean the same give the same JSON.
    pub fn normal_form(&self) -> serde_json::Value {
        let on_disk = self.sources.iter().filter(|source| !source.absent);
        let present =
            Vec::from_iter(on_disk.filter_map(|it| Some(self.kinds.of_file(&it.name)?.noun)));
        let kinds = self
            .kinds
            .iter()
            .filter(|kind| present.contains(&kind.noun))
            .map(|kind| {
                let own = self
                    .entries
                    .iter()
                    .filter(|entry| entry.key.kind == kind.noun);
                let mut entries = own.map(|it| {
                    (
                        it.key.id.trim_end_matches(".ron"),
                        it.value().normal_form(kind.shape()),
                    )
                });
                let json = match kind.files {
                    FileLayout::Entries => entries.map(|(_, entry)| entry).collect(),
                    FileLayout::RecordEach => entries.collect(),
                    FileLayout::OneRecord => entries.next().unwrap_or_default().1,
                };
                (kind.stem, json)
            });
        let mut all: serde_json::Value = kinds.collect();
        all.sort_all_objects();
        all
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
