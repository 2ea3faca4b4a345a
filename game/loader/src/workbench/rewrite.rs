//! Any number of changes to the text of some files, made in one pass over each.
//!
//! The changes are gathered as a tree that follows the file's own. A group that is not written yet
//! is made from the brackets that its part of the tree holds.

use std::sync::Arc;

use indexmap::IndexMap;

use super::{EditError, splice::Splices};
use crate::{
    check::Analysis,
    read::{PATCH, Verb},
    schema::FileLayout,
    syntax::{Node, Source, Span, Syntax, member_text, parse},
};

/// The changes to each file, by its name within the data folder.
pub(super) struct Rewrites<'a> {
    analysis: &'a Analysis,
    files: IndexMap<String, Rewrite>,
}

/// What is to happen to one node.
#[derive(Default)]
pub(super) struct Rewrite {
    /// What replaces it as a whole.
    pub ron: Option<String>,
    pub is_removed: bool,
    /// New members before it, after it, and at the end of it.
    pub before: Vec<String>,
    pub after: Vec<String>,
    pub appended: Vec<String>,
    /// The group that it is made from, unless the file has one.
    brackets: String,
    /// It is made from `brackets`, whatever the file has.
    pub is_written_anew: bool,
    parts: IndexMap<Key, Rewrite>,
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    /// A field's name or a row's number.
    Step(String),
    /// A new row, by the text that it starts as.
    NewRow(String),
}

impl<'a> Rewrites<'a> {
    pub fn new(analysis: &'a Analysis) -> Self {
        let files = IndexMap::new();
        Self { analysis, files }
    }

    /// The whole of a file, which is made if it is not there.
    pub fn file(&mut self, name: &str) -> &mut Rewrite {
        self.files.entry(name.to_owned()).or_default()
    }

    /// The value or the file that is written at a place.
    pub fn at(&mut self, at: Span) -> &mut Rewrite {
        let analysis = self.analysis;
        let path = analysis.trees[at.file].path_to(at).unwrap_or_default();
        let file = self.file(&analysis.sources[at.file].name);
        path.into_iter().fold(file, |rewrite, (index, member)| {
            let step = member.key.as_ref().map(|key| key.text.clone());
            let key = Key::Step(step.unwrap_or_else(|| index.to_string()));
            rewrite.parts.entry(key).or_default()
        })
    }

    /// All the sources, in reading order, with the changes made.
    pub fn apply(self) -> Result<Vec<Arc<Source>>, EditError> {
        let mut sources = self.analysis.sources.clone();
        for (name, rewrite) in &self.files {
            let is_list = self
                .analysis
                .kinds
                .of_file(name)
                .is_some_and(|it| it.files == FileLayout::Entries);
            let file = sources.iter().position(|source| source.name == *name);
            let file = file.unwrap_or_else(|| {
                let empty = if is_list { "[\n]\n" } else { "(\n)\n" };
                sources.push(Arc::new(Source::absent(name, empty)));
                sources.len() - 1
            });
            let source = sources[file].clone();
            let root = parse(&source.text, file).ok();
            let root = root.filter(|root| source.unreadable.is_none() && is_group(root, is_list));
            let root = root.ok_or_else(|| EditError::Syntax(name.clone()))?;
            sources[file] =
                Splices::edit(&source, |it| rewrite.write_into(it, &root, Within::Entry));
        }
        self.analysis
            .kinds
            .sort(&mut sources, &self.analysis.folder);
        Ok(sources)
    }
}

fn is_group(node: &Node, is_list: bool) -> bool {
    match node.syntax {
        Syntax::List(_) => is_list,
        Syntax::Round(_) => !is_list,
        _ => false,
    }
}

/// What a node is part of, which decides whether it means anything once it is empty.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Entry,
    Patch,
    /// `add`, `remove` or `change`, down to its list.
    Verb,
}

impl Within {
    fn step(self, step: &str, node: &Node) -> Self {
        match (self, &node.syntax) {
            _ if node.field(PATCH).is_some() => Self::Patch,
            _ if step.parse::<usize>().is_ok() => Self::Entry,
            _ if Verb::named(step).is_some() => Self::Verb,
            (Self::Verb, _) => Self::Verb,
            (Self::Patch, Syntax::Round(group)) if group.name.is_none() => Self::Patch,
            _ => Self::Entry,
        }
    }
}

impl Rewrite {
    /// A field or row of this group. `brackets` gives the group that it is, if a part of it is set.
    pub fn part(&mut self, step: &str, brackets: impl FnOnce() -> String) -> &mut Self {
        let part = self.parts.entry(Key::Step(step.to_owned())).or_default();
        part.brackets_if_none(brackets);
        part
    }

    pub fn brackets_if_none(&mut self, brackets: impl FnOnce() -> String) {
        if self.brackets.is_empty() {
            self.brackets = brackets();
        }
    }

    /// A new last row of this list, which starts as `ron`. Asking twice gives the same row.
    pub fn new_row(&mut self, ron: String) -> &mut Self {
        let part = self.parts.entry(Key::NewRow(ron.clone())).or_default();
        part.brackets = ron;
        part
    }

    fn write_into(&self, splices: &mut Splices, group: &Node, within: Within) {
        let mut new = Vec::new();
        for (key, part) in &self.parts {
            let (step, index) = match key {
                Key::Step(step) => (step, group.position(step)),
                Key::NewRow(_) => {
                    new.push(part.text());
                    continue;
                }
            };
            let Some(index) = index else {
                new.extend((!part.is_removed).then(|| member_text(step, &part.text())));
                continue;
            };
            let member = &group.members()[index];
            let within = within.step(step, &member.value);
            if part.is_gone(&member.value, within) {
                continue;
            }
            splices.insert_all_before(member, &part.before);
            if !part.after.is_empty() {
                splices.insert_all_after(member, &part.after);
            }
            part.write_over(splices, &member.value, within);
        }
        new.extend(self.appended.iter().cloned());
        let gone = self.gone_members(group, within);
        splices.remove_and_append(group, &gone, &new);
    }

    fn write_over(&self, splices: &mut Splices, node: &Node, within: Within) {
        let is_list = self.brackets.starts_with('[');
        let has_brackets = self.brackets.is_empty() || is_group(node, is_list);
        if self.ron.is_none() && !self.is_written_anew && has_brackets {
            self.write_into(splices, node, within);
        } else {
            splices.replace_value(node, &self.text());
        }
    }

    /// The indices of the members that are removed, in order.
    fn gone_members(&self, group: &Node, within: Within) -> Vec<usize> {
        let gone = self.parts.iter().filter_map(|(key, part)| {
            let Key::Step(step) = key else { return None };
            let index = group.position(step)?;
            let node = &group.members()[index].value;
            part.is_gone(node, within.step(step, node)).then_some(index)
        });
        let mut gone = Vec::from_iter(gone);
        gone.sort_unstable();
        gone
    }

    /// Whether it is removed, or is what is left of a patch that no longer does anything.
    fn is_gone(&self, node: &Node, within: Within) -> bool {
        let is_emptied = || {
            let gone = self.gone_members(node, within).len();
            let target = usize::from(node.field(PATCH).is_some());
            gone > 0 && gone == self.parts.len() && gone + target == node.members().len()
        };
        let gains = self.ron.is_some() || self.is_written_anew || !self.appended.is_empty();
        self.is_removed || (within != Within::Entry && !gains && is_emptied())
    }

    /// The RON for what is not written yet.
    fn text(&self) -> String {
        if let Some(ron) = &self.ron {
            return ron.clone();
        }
        let brackets = Source::new("", self.brackets.clone());
        let Ok(group) = parse(&brackets.text, 0) else {
            return brackets.text;
        };
        let filled = Splices::edit(&brackets, |it| self.write_into(it, &group, Within::Entry));
        filled.text.clone()
    }
}
