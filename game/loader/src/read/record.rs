//! Reads records, and fills in each field that is left out: by inheritance, or else by default.

use std::{borrow::Cow, mem::replace};

use super::{
    FileEntry,
    patch::Patcher,
    reader::{Reader, Spelling},
};
use crate::{
    problem::{guess, one_of, warning::ALLOW},
    schema::{Content, Field, FieldDefault, Origin, Record, Shape, Value},
    shorten,
    syntax::{Node, Span},
};

/// The fields that speak of this very entry, and so are never inherited.
pub const IDENTITY: [&str; 5] = ["id", "was", "extends", "key", ALLOW];

/// What a record in a file has for one of its fields.
#[derive(Clone, Copy)]
pub(super) enum Given<'a> {
    Nothing,
    /// The place of the field's name, and its value.
    Written(Span, &'a Node),
    /// A mistake that has been reported was probably meant to be this field.
    Mistyped,
}

impl Reader<'_> {
    /// Reads each entry after the one that it extends, without recursion: a chain may be long.
    pub fn read_entries(&mut self, entries: &mut [FileEntry], trees: &[Node]) {
        let mut visited = vec![false; entries.len()];
        let mut order = Vec::from_iter(0..entries.len());
        order.sort_by_key(|&index| !entries[index].kind.is_vocabulary);
        for first in order {
            let (mut chain, mut next) = (Vec::new(), Some(first));
            while let Some(index) = next.filter(|&index| !replace(&mut visited[index], true)) {
                let entry = &entries[index];
                let parent = extends(entry, trees).and_then(Node::text);
                next = parent.and_then(|id| Some(self.ids.find(entry.key.kind, id)?.entry));
                chain.push((index, next));
            }
            if let Some(start) = chain.iter().position(|&(index, _)| Some(index) == next) {
                self.refuse_circle(&chain[start..], entries, trees);
            }
            for (index, parent) in chain.into_iter().rev() {
                let parent = parent.map(|parent| &entries[parent]);
                let (FileEntry { key, kind, .. }, value) = (
                    &entries[index],
                    self.read_entry(&entries[index], parent, trees),
                );
                if kind.is_vocabulary {
                    self.vocabulary
                        .insert((key.kind, key.id.clone()), (value.clone(), kind.shape()));
                }
                entries[index].value = Some(value);
            }
        }
    }

    /// `circle` has each entry with its parent. The one in the last file is blamed, so that a mod
    /// which closes the circle is named.
    fn refuse_circle(
        &mut self,
        circle: &[(usize, Option<usize>)],
        entries: &[FileEntry],
        trees: &[Node],
    ) {
        let links = circle.iter().filter_map(|&(index, parent)| {
            Some((extends(&entries[index], trees)?.span, &entries[parent?].key))
        });
        if let Some((at, parent)) = links.max_by_key(|(at, _)| at.file) {
            let (id, noun) = (shorten(&parent.id), parent.kind);
            let message = format!("extending `{id}` goes round in a circle, back to this {noun}");
            self.refuse(at, message, "remove `extends` from one entry of the circle");
        }
    }

    fn read_entry(
        &mut self,
        entry: &FileEntry,
        parent: Option<&FileEntry>,
        trees: &[Node],
    ) -> Value {
        let (noun, extends) = (entry.kind.noun, extends(entry, trees));
        // What an unknown parent would have given is not reported as missing.
        let base = extends.map(|_| parent.map_or(Value::absent(), FileEntry::value));
        let what = match entry.row {
            Some(_) => format!("each {noun}"),
            None => "this file".to_owned(),
        };
        let mut patcher = Patcher::new(self, entry);
        let (fields, list_edits) = patcher.split(entry.node(trees));
        let mut value = (patcher.reader).read(&fields, entry.kind.shape(), &what, base);
        patcher.apply(&mut value, list_edits, trees);
        value
    }

    pub fn record(
        &mut self,
        node: &Node,
        record: &'static Record,
        base: Option<&Value>,
    ) -> Content {
        let at = (self.default_for).unwrap_or(node.field("id").unwrap_or(node).span);
        let no_values = Content::Record(record, Vec::with_capacity(record.fields.len()));
        let mut so_far = Value::new(at, Origin::Written, no_values);
        for (field, given) in record.fields.iter().zip(self.match_fields(node, record)) {
            let base = base.filter(|_| !IDENTITY.contains(&field.name));
            let inherited = base.map(|base| base.field(field.name));
            let value = match given {
                Given::Written(_, node) => {
                    self.read(node, &field.shape, &format!("`{}`", field.name), inherited)
                }
                Given::Mistyped => Value::new(at, Origin::Written, Content::Broken),
                Given::Nothing => self.fill(field, &so_far, inherited),
            };
            if let Content::Record(_, values) = &mut so_far.content {
                values.push(value);
            }
        }
        so_far.content
    }

    /// What the node gives for each of the record's fields.
    pub(super) fn match_fields<'n>(&mut self, node: &'n Node, record: &Record) -> Vec<Given<'n>> {
        let names = || record.fields.iter().map(|field| field.name);
        if let [only] = node.members()
            && only.key.is_none()
            && record.wraps_one_value()
        {
            return vec![Given::Written(only.value.span, &only.value)];
        }
        let mut given = vec![Given::Nothing; record.fields.len()];
        for member in node.members() {
            let Some(key) = &member.key else {
                let example = (names().next()).map(|name| match record.wraps_one_value() {
                    true => format!(
                        "`{}` takes one value; put several in square brackets",
                        record.name
                    ),
                    false => format!("write each as `{name}: ...`"),
                });
                let message = "this value has no field name".to_owned();
                let help = example.unwrap_or("remove it".into());
                self.refuse(member.value.span, message, help);
                return vec![Given::Mistyped; given.len()];
            };
            let (ids, keyed_by) = (self.ids, record.keyed_by);
            let is_id =
                |noun: &&str| ids.find(noun, &key.text).is_some() || ids.may_hide(noun, &key.text);
            let name = match keyed_by
                .filter(is_id)
                .map(|noun| self.reference(key.span, noun, &key.text, Spelling::FieldName))
            {
                Some(Content::Text(current)) => Cow::Owned(current),
                Some(_) => continue,
                None => Cow::Borrowed(&key.text),
            };
            let index = names().position(|it| it == *name);
            match index.map(|index| &mut given[index]) {
                Some(Given::Written(first, _)) => {
                    self.error(key.span, format!("`{}` is given twice", key.text))
                        .related(*first, "first given here")
                        .help("remove one of them");
                }
                Some(slot) => *slot = Given::Written(key.span, &member.value),
                None => {
                    let inside = belongs_inside(record, &key.text);
                    let guess = guess(&key.text, names()).filter(|_| inside.is_none());
                    for (name, slot) in names().zip(&mut given) {
                        if guess.iter().any(|it| it.name == name) && matches!(slot, Given::Nothing)
                        {
                            *slot = Given::Mistyped;
                        }
                    }
                    let mut all = match record.fields.len() {
                        0 => "it has none".into(),
                        _ => format!("it can have {}", one_of(names())),
                    };
                    if let Some(noun) = keyed_by {
                        all += &format!(", or what you add to {}", ids.main_file(noun));
                    }
                    // A guess may be wrong, so it does not hide the list.
                    let help = match (inside, guess) {
                        (Some(advice), _) => format!("{advice}. Otherwise, {all}"),
                        (_, Some(guess)) if guess.only_case => format!("{guess}. Otherwise, {all}"),
                        (_, Some(guess)) => format!("{guess} Otherwise, {all}"),
                        (None, None) => all,
                    };
                    let message = format!("{} has no field `{}`", record.name, shorten(&key.text));
                    self.refuse(key.span, message, help);
                }
            }
        }
        given
    }

    /// The value of a field that is left out. `so_far` has the fields before it.
    pub fn fill(
        &mut self,
        field: &'static Field,
        so_far: &Value,
        inherited: Option<&Value>,
    ) -> Value {
        let (at, name) = (so_far.at, field.name);
        let default = match (&field.default, inherited) {
            (FieldDefault::PictureIn(folder), _) => {
                return self.picture_by_id(name, folder, so_far, inherited);
            }
            (_, Some(value)) if value.origin != Origin::Default || value.is_broken() => {
                return value.inherited(at);
            }
            (FieldDefault::Required, _) => {
                let record = so_far.option().unwrap_or_default();
                let help = format!("add `{name}:` and {}", field.shape.expectation());
                let broken = self.refuse(at, format!("this {record} lacks `{name}`"), help);
                return Value::new(at, Origin::Default, broken);
            }
            (FieldDefault::Fixed(_, node), _) => node,
            (FieldDefault::Derived(_, derive), _) => {
                &Node::new(at, derive(so_far, &self.vocabulary))
            }
        };
        let outer = self.default_for.replace(at);
        let value = self.read(default, &field.shape, name, None);
        self.default_for = outer;
        value
    }

    /// Former ids are tried too, so that renaming an entry does not lose its picture.
    fn picture_by_id(
        &mut self,
        name: &str,
        folder: &str,
        so_far: &Value,
        inherited: Option<&Value>,
    ) -> Value {
        let (at, id) = (so_far.at, so_far.field("id"));
        let path = |id: &Value| format!("{folder}/{}.png", id.text());
        let ids = std::iter::once(id).chain(so_far.field("was").rows().iter().rev());
        let own = ids.map(path).find(|path| self.pictures.exists(path));
        let content = match (own, inherited) {
            (Some(path), _) => self.picture(at, &path),
            (None, Some(value)) => return Value::new(at, Origin::Inherited, value.content.clone()),
            (None, None) if id.is_broken() => Content::Broken,
            (None, None) => {
                let (id, path) = (id.text(), path(id));
                let help = format!("add that file, or name another with `{name}: \"...\"`");
                let message = format!("`{id}` has no {name}: there is no picture `{path}`");
                self.refuse(at, message, help)
            }
        };
        Value::new(at, Origin::Default, content)
    }
}

/// The value of an entry's last `extends`, unless it is left out or `None`.
fn extends<'a>(entry: &FileEntry, trees: &'a [Node]) -> Option<&'a Node> {
    let mut parts = entry.parts().rev();
    let node = parts.find_map(|part| part.node(trees).field("extends"))?;
    (entry.row.is_some() && !node.is_none()).then_some(node)
}

/// Advice for a field that was written beside the record that has it.
fn belongs_inside(record: &Record, name: &str) -> Option<String> {
    let has_it =
        |it: &&Field| matches!(&it.shape, Shape::Record(inner) if inner.field(name).is_some());
    let outer = record.fields.iter().find(has_it)?.name;
    Some(format!("write it as `{outer}: ({name}: ...)`"))
}
