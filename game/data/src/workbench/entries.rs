//! Adds, copies, renames and deletes whole entries, and keeps every reference whole.

use std::sync::Arc;

use super::{EditError, Workbench, disk::FileChange, ron_text::quoted, splice::Splices};
use crate::{
    EntryKey,
    check::id_advice,
    problem::shorten,
    schema::{Content, Field, FieldDefault, FileLayout, Kind, Origin, Shape},
    syntax::{Node, Source, Syntax, parse},
};

const ONLY_ONE: EditError = EditError::Impossible("there is exactly one of these");

impl Workbench {
    /// Adds an entry with only its required fields to the kind's main file. For a kind that has a
    /// file for each, such as the loadouts, `caves` makes `hotbar_caves.ron` as a copy of the main one.
    pub fn add(&mut self, noun: &str, id: &str) -> Result<EntryKey, EditError> {
        let kind = Kind::named(noun).ok_or_else(|| EditError::Gone(noun.to_owned()))?;
        if kind.files != FileLayout::Entries {
            return self.duplicate(
                &EntryKey {
                    kind: kind.noun,
                    id: kind.main_file(),
                },
                id,
            );
        }
        self.reread_files();
        let key = self.free(kind, id)?;
        let mut files = self.analysis.sources.iter().zip(&self.analysis.trees);
        let main = files.position(|(source, tree)| {
            source.name.eq_ignore_ascii_case(&kind.main_file())
                && matches!(tree.syntax, Syntax::List(_))
        });
        let file = main.ok_or_else(|| EditError::Syntax(kind.main_file()))?;
        let Shape::Record(record) = kind.shape() else {
            return Err(ONLY_ONE);
        };
        let (source, _) = self.best_attempt(file, |bench, attempt| {
            let fields = record.fields.iter().filter_map(|field| {
                Some(format!(
                    "{}: {}",
                    field.name,
                    bench.initial_field(field, &key.id, attempt)?
                ))
            });
            let mut splices = Splices::new(&bench.analysis.sources[file]);
            splices.append(
                &bench.analysis.trees[file],
                &format!("({})", fields.collect::<Vec<_>>().join(", ")),
            );
            Ok(splices.apply())
        })?;
        self.commit(
            format!("add {}", key.id),
            vec![FileChange::new(&self.analysis.sources[file], source)],
        )?;
        Ok(key)
    }

    /// What a new entry must have in a field, if anything.
    fn initial_field(&self, field: &Field, id: &str, attempt: usize) -> Option<String> {
        match (&field.default, &field.shape) {
            (FieldDefault::Required, Shape::Id) => Some(quoted(id)),
            (FieldDefault::Required, Shape::Text(bounds)) => Some(quoted(
                &super::form::label(id)
                    .chars()
                    .take(bounds.max as usize)
                    .collect::<String>(),
            )),
            (FieldDefault::Required, shape) => Some(self.initial_value(shape, attempt)),
            (FieldDefault::PictureIn(folder), _)
                if !self.picture_paths.contains(&format!("{folder}/{id}.png")) =>
            {
                self.picture_paths
                    .iter()
                    .find(|path| path.starts_with(folder))
                    .map(|path| quoted(path))
            }
            _ => None,
        }
    }

    /// Copies an entry, comments and all, to just after itself.
    pub fn duplicate(&mut self, key: &EntryKey, id: &str) -> Result<EntryKey, EditError> {
        let index = self.editable(key)?;
        let kind = Kind::named(key.kind)
            .filter(|kind| kind.files != FileLayout::OneRecord)
            .ok_or(ONLY_ONE)?;
        let copy = self.free(kind, id)?;
        let found = &self.analysis.entries[index];
        let source = &self.analysis.sources[found.file];
        let change = match found.row {
            Some(row) => {
                let mut splices = Splices::new(source);
                splices.insert_after(
                    &self.analysis.trees[found.file].members()[row],
                    &self.copied(index, &copy.id),
                );
                FileChange::new(source, splices.apply())
            }
            None => FileChange {
                name: copy.id.clone(),
                before: None,
                after: Some(Arc::new(Source::decode(&copy.id, &source.bytes()))),
            },
        };
        self.commit(format!("duplicate {}", key.id), vec![change])?;
        Ok(copy)
    }

    /// An entry's text under another id. It loses its former ids, and names any picture that it
    /// had found by its id.
    fn copied(&self, index: usize, id: &str) -> String {
        let found = &self.analysis.entries[index];
        let mut text = Arc::new(Source::new(
            "",
            self.analysis.sources[found.file].text[found.span.range()].to_owned(),
        ));
        let mut edit = |change: &dyn Fn(&mut Splices, &Node)| {
            let mut splices = Splices::new(&text);
            if let Ok(entry) = parse(&text.text, 0) {
                change(&mut splices, &entry);
            }
            text = splices.apply();
        };
        edit(&|splices, entry| set_id(splices, entry, id));
        edit(&|splices, entry| {
            entry
                .members()
                .iter()
                .position(|member| member.is("was"))
                .into_iter()
                .for_each(|was| splices.remove(entry, was))
        });
        if let Some(Content::Record(record, values)) =
            found.value.as_ref().map(|value| &value.content)
        {
            for (field, value) in record
                .fields
                .iter()
                .zip(values)
                .filter(|(_, value)| value.origin == Origin::Default)
            {
                if let (FieldDefault::PictureIn(_), Content::Picture(path, _)) =
                    (&field.default, &value.content)
                {
                    edit(&|splices, entry| {
                        splices.append(entry, &format!("{}: {}", field.name, quoted(path)))
                    });
                }
            }
        }
        text.text.clone()
    }

    /// Where an entry is named, in other entries and in scenes.
    pub(crate) fn uses(&self, key: &EntryKey) -> Vec<String> {
        let (analysis, Some(index)) = (&self.analysis, self.position(key)) else {
            return Vec::new();
        };
        let references = analysis
            .references
            .iter()
            .filter(|reference| reference.to == index);
        let in_files = references.filter_map(|reference| {
            let user = analysis
                .entry_at(reference.at)
                .filter(|user| user.key != analysis.entries[index].key)?;
            let source = &analysis.sources[user.file];
            let place = format!("{}:{}", source.name, source.line(reference.at.start).0);
            Some(if user.row.is_some() {
                format!("{} `{}` ({place})", user.key.kind, user.key.id)
            } else {
                place
            })
        });
        let in_scenes = self.scenes.iter().flat_map(|scene| {
            let mentions = scene.mentions.iter().filter(|mention| {
                analysis
                    .names
                    .find(mention.noun, &mention.id)
                    .is_some_and(|known| known.entry == index)
            });
            mentions.map(|mention| format!("node `{}` ({})", mention.node, scene.file()))
        });
        in_files.chain(in_scenes).collect()
    }

    /// Deletes an entry that nothing uses.
    pub fn delete(&mut self, key: &EntryKey) -> Result<(), EditError> {
        let index = self.editable(key)?;
        self.require_good_syntax()?;
        let uses = self.uses(key);
        if !uses.is_empty() {
            return Err(EditError::InUse(uses));
        }
        let found = &self.analysis.entries[index];
        let source = &self.analysis.sources[found.file];
        let after = match found.row {
            Some(row) => {
                let mut splices = Splices::new(source);
                splices.remove(&self.analysis.trees[found.file], row);
                Some(splices.apply())
            }
            None if Kind::named(key.kind).is_some_and(|kind| kind.main_file() != key.id) => None,
            None => {
                return Err(EditError::Impossible(
                    "the game cannot do without this file",
                ));
            }
        };
        self.commit(
            format!("delete {}", key.id),
            vec![FileChange {
                name: source.name.clone(),
                before: Some(source.clone()),
                after,
            }],
        )
    }

    /// Changes an id, and every reference to it in the RON files. The old one goes into `was`, so
    /// that scenes and saves still find the entry.
    pub fn rename(&mut self, key: &EntryKey, id: &str) -> Result<EntryKey, EditError> {
        let index = self.editable(key)?;
        self.require_good_syntax()?;
        let found = &self.analysis.entries[index];
        let kind = Kind::named(key.kind)
            .filter(|_| found.row.is_some())
            .ok_or(EditError::Impossible(
                "this goes by its file's name, and has no id",
            ))?;
        let renamed = match self.free(kind, id) {
            Err(EditError::Taken(id)) if id == found.key.id => return Ok(found.key.clone()),
            Err(EditError::Taken(id))
                if self
                    .analysis
                    .names
                    .find(kind.noun, &id)
                    .is_some_and(|known| known.entry == index) =>
            {
                EntryKey {
                    kind: kind.noun,
                    id,
                }
            }
            other => other?,
        };
        let mut splices: Vec<Splices> = self
            .analysis
            .sources
            .iter()
            .map(|source| Splices::new(source))
            .collect();
        for reference in self
            .analysis
            .references
            .iter()
            .filter(|reference| reference.to == index)
        {
            splices[reference.at.file].replace(reference.at.range(), quoted(&renamed.id));
        }
        let entry = found.node(&self.analysis.trees);
        set_id(&mut splices[found.file], entry, &renamed.id);
        if found.named && id_advice(&found.key.id).is_none() {
            keep_former_id(&mut splices[found.file], entry, &found.key.id, &renamed.id);
        }
        let mut changes: Vec<FileChange> = self
            .analysis
            .sources
            .iter()
            .zip(splices)
            .map(|(source, splices)| FileChange::new(source, splices.apply()))
            .collect();
        // With `was` written first, the data is valid after each file.
        changes.swap(0, found.file);
        self.commit(format!("rename {}", key.id), changes)?;
        Ok(renamed)
    }

    /// The key that a new entry would have.
    fn free(&self, kind: &Kind, id: &str) -> Result<EntryKey, EditError> {
        let id = id.trim();
        if let Some(help) = id_advice(id) {
            return Err(EditError::Invalid(format!(
                "`{}` cannot be an id ({help})",
                shorten(id)
            )));
        }
        let id = if kind.files == FileLayout::Entries {
            id.to_owned()
        } else {
            format!("{}_{id}.ron", kind.stem)
        };
        if self.analysis.names.find(kind.noun, &id).is_some() {
            Err(EditError::Taken(id))
        } else {
            Ok(EntryKey {
                kind: kind.noun,
                id,
            })
        }
    }

    /// A syntax error may hide a reference or an entry.
    pub(super) fn require_good_syntax(&self) -> Result<(), EditError> {
        match self.analysis.trees.iter().position(Node::is_broken) {
            Some(file) => Err(EditError::Syntax(self.analysis.sources[file].name.clone())),
            None => Ok(()),
        }
    }
}

fn set_id(splices: &mut Splices, entry: &Node, id: &str) {
    match entry.field("id") {
        Some(old) => splices.replace_value(old, &quoted(id)),
        None => splices.append(entry, &format!("id: {}", quoted(id))),
    }
}

fn keep_former_id(splices: &mut Splices, entry: &Node, old: &str, new: &str) {
    let old = quoted(old);
    match entry.field("was") {
        Some(
            was @ Node {
                syntax: Syntax::List(list),
                ..
            },
        ) => match list
            .members
            .iter()
            .find(|former| former.value.text() == Some(new))
        {
            Some(former) => splices.replace_value(&former.value, &old),
            None => splices.append(was, &old),
        },
        Some(was) => splices.replace_value(
            was,
            &format!(
                "[{}{old}]",
                was.text()
                    .map(|former| quoted(former) + ", ")
                    .unwrap_or_default()
            ),
        ),
        None => entry
            .members()
            .iter()
            .filter(|member| member.is("id"))
            .take(1)
            .for_each(|id| splices.insert_after(id, &format!("was: [{old}]"))),
    }
}
