//! Adds, copies, renames and deletes whole entries, and keeps every reference whole.

use std::sync::Arc;

use super::{
    EditError, Workbench,
    batch::with_entries,
    disk::FileChange,
    form::label,
    rename,
    rewrite::Rewrites,
    ron_text::{quoted, ron},
    splice::Splices,
    target::Target,
};
use crate::{
    EntryKey,
    check::Analysis,
    read::{FileEntry, id_advice},
    schema::{Content, Field, FieldDefault, FileLayout, Kind, Origin, Shape, Value},
    shorten,
    syntax::{Node, Source, parse},
};

const ONLY_ONE: EditError = EditError::Impossible("there is exactly one of these");
const NEEDED: EditError = EditError::Impossible("the game cannot do without this file");
pub(super) const NOT_OWN: EditError =
    EditError::Impossible("a mod can rename and delete only the entries that it adds");

impl Workbench {
    /// Adds an entry with only its required fields to the kind's main file, in the chosen mod if
    /// there is one. For a kind that has a file for each,
    /// such as the loadouts, `caves` makes `hotbar_caves.ron` as a copy of the main one.
    pub fn add(&mut self, noun: &str, id: &str) -> Result<EntryKey, EditError> {
        let kind = self
            .analysis
            .kinds
            .named(noun)
            .ok_or_else(|| EditError::Gone(noun.to_owned()))?;
        if kind.files != FileLayout::Entries {
            return match kind.has_main_file() {
                true => self.duplicate(&kind.key(kind.main_file()), id),
                false => self.add_file(kind, id),
            };
        }
        self.reread_files();
        let key = unused_key(&self.analysis, kind, id)?;
        let trial = self.best_attempt(|bench, attempt| {
            let entry = format!(
                "({})",
                bench.initial_fields(kind, &key.id, attempt).join(", ")
            );
            with_entries(&bench.analysis, bench.target()?, kind, &[entry])
        })?;
        self.commit_sources(format!("add {}", key.id), trial.sources.clone())?;
        Ok(key)
    }

    fn add_file(&mut self, kind: &'static Kind, id: &str) -> Result<EntryKey, EditError> {
        self.reread_files();
        let key = unused_key(&self.analysis, kind, id)?;
        let name = self
            .target()?
            .unwrap_or(Target::OWN_FILES)
            .file(&self.analysis, &key.id);
        let fields = self
            .initial_fields(kind, id, 0)
            .into_iter()
            .map(|field| format!("    {field},\n"));
        let after = Some(Source::new(&name, format!("(\n{})\n", String::from_iter(fields))).into());
        self.commit(
            format!("add {}", key.id),
            vec![FileChange {
                name,
                before: None,
                after,
            }],
        )?;
        Ok(key)
    }

    /// The fields that a new entry must have, each as RON.
    fn initial_fields(&self, kind: &Kind, id: &str, attempt: usize) -> Vec<String> {
        let fields = Value::absent()
            .record(kind.shape())
            .into_iter()
            .flat_map(|it| &it.fields);
        Vec::from_iter(fields.filter_map(|it| {
            Some(format!(
                "{}: {}",
                it.name,
                self.initial_field(it, id, attempt)?
            ))
        }))
    }

    /// What a new entry must have in a field, if anything.
    pub(super) fn initial_field(&self, field: &Field, id: &str, attempt: usize) -> Option<String> {
        match (&field.default, &field.shape) {
            (FieldDefault::Required, Shape::Id) => Some(quoted(id)),
            (FieldDefault::Required, Shape::Text(bounds)) => {
                let name: String = label(id).chars().take(bounds.max as usize).collect();
                Some(quoted(&name))
            }
            (FieldDefault::Required, shape) => Some(self.initial_value(shape, attempt)),
            (FieldDefault::PictureIn(folder), _) => {
                let paths = self
                    .picture_paths
                    .iter()
                    .filter(|it| it.starts_with(folder));
                let mut paths = paths.filter(|path| self.may_borrow_picture(path));
                let own = format!("{folder}/{id}.png");
                let first = paths.clone().next()?;
                paths.all(|path| *path != own).then(|| quoted(first))
            }
            _ => None,
        }
    }

    /// Copies an entry, comments and all, to just after itself. A copy into a mod goes to the end
    /// of the mod's file, and has the entry's patches worked in.
    pub fn duplicate(&mut self, key: &EntryKey, id: &str) -> Result<EntryKey, EditError> {
        let index = self.editable(key)?;
        let (analysis, chosen) = (&self.analysis, self.target()?);
        let entry = &analysis.entries[index];
        if entry.kind.files == FileLayout::OneRecord {
            return Err(ONLY_ONE);
        }
        let copy = unused_key(&self.analysis, entry.kind, id)?;
        let (source, home) = (
            &analysis.sources[entry.file],
            Target::of_file(analysis, entry.file),
        );
        let target = chosen.unwrap_or(home);
        let patched = (chosen.is_some() && !entry.patches.is_empty())
            .then(|| ron(entry.value(), entry.kind.shape()));
        let sources = if entry.row.is_some() {
            let text = patched
                .as_deref()
                .unwrap_or(&source.text[entry.span.range()]);
            let text = copy_text(entry, text, &copy.id);
            if target.layer == home.layer {
                let mut rewrites = Rewrites::new(analysis);
                rewrites.at(entry.span).after.push(text);
                rewrites.apply()?
            } else {
                with_entries(analysis, chosen, entry.kind, &[text])?
            }
        } else {
            let bytes = patched.map_or_else(|| source.bytes(), |ron| (ron + "\n").into_bytes());
            vec![Arc::new(Source::decode(
                &target.file(analysis, &copy.id),
                &bytes,
            ))]
        };
        self.commit_sources(format!("duplicate {}", key.id), sources)?;
        Ok(copy)
    }

    /// Fails if a mod is chosen and the entry is not one of its own.
    fn require_own(&self, entry: &FileEntry) -> Result<(), EditError> {
        match self.target()? {
            Some(target) if target.layer != self.analysis.layers[entry.file] => Err(NOT_OWN),
            _ => Ok(()),
        }
    }

    /// Where an entry is named, in other entries and in scenes.
    fn uses(&self, index: usize) -> Vec<String> {
        let (analysis, mut uses) = (&self.analysis, Vec::new());
        for reference in analysis.references.iter().filter(|it| it.to == index) {
            let source = &analysis.sources[reference.at.file];
            let place = format!("{}:{}", source.name, source.line(reference.at.start).0);
            match analysis.entry_at(reference.at) {
                Some(user) if user.key == analysis.entries[index].key => {}
                Some(user) if user.row.is_some() => {
                    uses.push(format!("{} `{}` ({place})", user.key.kind, user.key.id))
                }
                _ => uses.push(place),
            }
        }
        for patch in &analysis.entries[index].patches {
            let source = &analysis.sources[patch.file];
            let line = source.line(patch.span.start).0;
            uses.push(format!("a patch ({}:{line})", source.name));
        }
        let is_it = |noun: &str, id: &str| self.index_of(noun, id) == Some(index);
        uses.extend(self.others.iter().flat_map(|others| others.uses(&is_it)));
        uses
    }

    /// Deletes an entry that nothing uses, or one that replaces another, which then comes back.
    pub fn delete(&mut self, key: &EntryKey) -> Result<(), EditError> {
        let index = self.editable(key)?;
        require_good_syntax(&self.analysis)?;
        let (entry, uses) = (&self.analysis.entries[index], self.uses(index));
        self.require_own(entry)?;
        if !uses.is_empty() && entry.first_file == entry.file {
            return Err(EditError::InUse(uses));
        }
        let (source, list) = (
            &self.analysis.sources[entry.file],
            &self.analysis.trees[entry.file],
        );
        let after = match entry.row {
            Some(row) => Some(Splices::edit(source, |it| it.remove(list, row))),
            None if entry.kind.has_main_file() && entry.kind.main_file() == key.id => {
                return Err(NEEDED);
            }
            None => None,
        };
        let change = FileChange {
            name: source.name.clone(),
            before: Some(source.clone()),
            after,
        };
        self.commit(format!("delete {}", key.id), vec![change])
    }

    /// Changes an id, and every reference to it in the RON files beside the entry's own. The old one
    /// goes into `was`, so that scenes, saves and other mods still find the entry.
    pub fn rename(&mut self, key: &EntryKey, id: &str) -> Result<EntryKey, EditError> {
        let index = self.editable(key)?;
        let (analysis, entry) = (&self.analysis, &self.analysis.entries[index]);
        let layer = self.target()?.map(|target| target.layer);
        let (renamed, splices) = rename::splices(analysis, index, id, layer)?;
        let files = analysis.sources.iter().zip(splices);
        let mut changes = Vec::from_iter(files.map(|(old, it)| FileChange::new(old, it.apply())));
        // With `was` written first, the data is valid after each file.
        changes.swap(0, entry.file);
        self.commit(format!("rename {}", key.id), changes)?;
        Ok(renamed)
    }
}

/// A syntax error may hide a reference or an entry.
pub(super) fn require_good_syntax(analysis: &Analysis) -> Result<(), EditError> {
    match analysis.trees.iter().position(Node::is_broken) {
        Some(file) => Err(EditError::Syntax(analysis.sources[file].name.clone())),
        None => Ok(()),
    }
}

/// The key that a new entry would have, unless it is taken.
pub(super) fn unused_key(
    analysis: &Analysis,
    kind: &Kind,
    id: &str,
) -> Result<EntryKey, EditError> {
    let id = require_id(id)?;
    let id = match kind.files {
        FileLayout::Entries => id.to_owned(),
        FileLayout::RecordEach | FileLayout::OneRecord => format!("{}_{id}.ron", kind.stem),
    };
    match analysis.ids.find(kind.noun, &id) {
        Some(_) => Err(EditError::Taken(id)),
        None => Ok(kind.key(id)),
    }
}

/// What was typed for an id, without the spaces round it, if it can be one.
pub(super) fn require_id(typed: &str) -> Result<&str, EditError> {
    let id = typed.trim();
    let refuse = |help| EditError::Invalid(format!("`{}` cannot be an id ({help})", shorten(id)));
    id_advice(id).map_or(Ok(id), |help| Err(refuse(help)))
}

/// An entry's text under another id. It loses its former ids, and names any picture that it had
/// found by its id.
fn copy_text(entry: &FileEntry, text: &str, id: &str) -> String {
    let mut copy = Arc::new(Source::new("", text.to_owned()));
    let mut edit = |change: &dyn Fn(&mut Splices, &Node)| {
        if let Ok(node) = parse(&copy.text, 0) {
            copy = Splices::edit(&copy, |splices| change(splices, &node));
        }
    };
    edit(&|splices, node| splices.put(node, "id", &quoted(id)));
    edit(&|splices, node| splices.remove_step(node, "was"));
    for (field, value) in entry.value().fields() {
        if let (Origin::Default, Content::Picture(path, _)) = (value.origin, &value.content) {
            edit(&|splices, node| splices.put(node, field.name, &quoted(path)));
        }
    }
    copy.text.clone()
}
