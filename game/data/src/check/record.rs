//! Reads records, and fills in each field that is left out: by inheritance, or else by default.

use super::{analysis::FileEntry, reader::Reader};
use crate::{
    problem::{did_you_mean, one_of, shorten},
    schema::{Content, Field, FieldDefault, Kind, Origin, Record, Shape, Value},
    syntax::{Node, Span},
};

/// The fields that say which entry this is, and so are never inherited.
const IDENTITY: [&str; 3] = ["id", "was", "extends"];

impl Reader<'_> {
    /// Reads each entry after the one that it extends, without recursion: a chain may be long.
    pub fn read_entries(&mut self, entries: &mut [FileEntry], trees: &[Node]) {
        let mut visited = vec![false; entries.len()];
        for first in 0..entries.len() {
            let mut chain = Vec::new();
            let mut next = Some(first);
            while let Some(index) =
                next.filter(|&index| !std::mem::replace(&mut visited[index], true))
            {
                next = self.parent(&entries[index], trees);
                chain.push((index, next));
            }
            for (index, parent) in chain.into_iter().rev() {
                entries[index].value = self.read_entry(
                    &entries[index],
                    parent.map(|parent| &entries[parent]),
                    trees,
                );
            }
        }
    }

    fn parent(&self, found: &FileEntry, trees: &[Node]) -> Option<usize> {
        let id = found
            .node(trees)
            .field("extends")
            .filter(|_| found.row.is_some())?
            .text()?;
        Some(self.names.find(found.key.kind, id)?.entry)
    }

    fn read_entry(
        &mut self,
        found: &FileEntry,
        parent: Option<&FileEntry>,
        trees: &[Node],
    ) -> Option<Value> {
        let (kind, node) = (Kind::named(found.key.kind)?, found.node(trees));
        let extends = node
            .field("extends")
            .filter(|extends| found.row.is_some() && !extends.is_none());
        if let (
            Some(extends),
            Some(FileEntry {
                value: None, key, ..
            }),
        ) = (extends, parent)
        {
            let message = format!(
                "extending `{}` goes round in a circle, back to this {}",
                shorten(&key.id),
                kind.noun
            );
            self.error(extends.span, message)
                .help("remove `extends` from one entry of the circle");
        }
        // What a lost parent would have given is unknown, and so is not reported as missing.
        let lost = Value {
            at: node.span,
            origin: Origin::Written,
            content: Content::Broken,
        };
        let base = parent
            .and_then(|parent| parent.value.as_ref())
            .or(extends.map(|_| &lost));
        let what = if found.row.is_some() {
            format!("each {}", kind.noun)
        } else {
            "this file".to_owned()
        };
        Some(self.read(node, kind.shape(), &what, base))
    }

    pub fn record(
        &mut self,
        node: &Node,
        record: &'static Record,
        base: Option<&Value>,
    ) -> Content {
        let (written, misspelt) = self.match_fields(node, record);
        let anchor = node.field("id").map_or(node.span, |id| id.span);
        let anchor = self.filling.unwrap_or(anchor);
        let mut so_far = Value {
            at: anchor,
            origin: Origin::Written,
            content: Content::Record(record, Vec::with_capacity(written.len())),
        };
        for (field, written) in record.fields.iter().zip(written) {
            let base = base.filter(|_| !IDENTITY.contains(&field.name));
            let inherited = base.map(|base| {
                if base.is_broken() {
                    base
                } else {
                    base.field(field.name)
                }
            });
            let value = match written {
                Some(node) => {
                    self.read(node, &field.shape, &format!("`{}`", field.name), inherited)
                }
                None if misspelt.contains(&field.name) => Value {
                    at: anchor,
                    origin: Origin::Written,
                    content: Content::Broken,
                },
                None => self.fill(field, &so_far, inherited),
            };
            if let Content::Record(_, values) = &mut so_far.content {
                values.push(value);
            }
        }
        so_far.content
    }

    /// The node of each field, and the fields that were probably meant by unknown names.
    fn match_fields<'n>(
        &mut self,
        node: &'n Node,
        record: &'static Record,
    ) -> (Vec<Option<&'n Node>>, Vec<&'static str>) {
        let names = || record.fields.iter().map(|field| field.name);
        let mut written: Vec<Option<(Span, &Node)>> = vec![None; record.fields.len()];
        let mut misspelt = Vec::new();
        for member in node.members() {
            let Some(key) = &member.key else {
                let help = names().next().map_or("remove it".into(), |name| {
                    format!("write each as `{name}: ...`")
                });
                self.error(member.value.span, "this value has no field name".into())
                    .help(help);
                return (vec![None; written.len()], names().collect());
            };
            match names()
                .position(|name| name == key.text)
                .map(|index| &mut written[index])
            {
                Some(Some((first, _))) => {
                    self.error(key.span, format!("`{}` is given twice", key.text))
                        .related(*first, "first given here")
                        .help("remove one of them");
                }
                Some(slot) => *slot = Some((key.span, &member.value)),
                None => {
                    let suggestion = belongs_inside(record, &key.text)
                        .or_else(|| did_you_mean(&key.text, names()));
                    misspelt.extend(names().filter(|name| {
                        suggestion
                            .as_ref()
                            .is_some_and(|words| words.contains(&format!("`{name}`")))
                    }));
                    let help = if record.fields.is_empty() {
                        "it has none".into()
                    } else {
                        format!("it can have {}", one_of(names()))
                    };
                    self.error(
                        key.span,
                        format!("{} has no field `{}`", record.name, shorten(&key.text)),
                    )
                    .help(help)
                    .suggest(suggestion);
                }
            }
        }
        (
            written
                .into_iter()
                .map(|slot| slot.map(|(_, node)| node))
                .collect(),
            misspelt,
        )
    }

    fn fill(&mut self, field: &'static Field, so_far: &Value, inherited: Option<&Value>) -> Value {
        let at = so_far.at;
        let derived;
        let default = match (&field.default, inherited) {
            (FieldDefault::PictureIn(folder), _) => {
                return self.picture_by_id(field, folder, so_far, inherited);
            }
            (_, Some(value)) if value.origin != Origin::Default || value.is_broken() => {
                return value.inherited(at);
            }
            (FieldDefault::Required, _) => {
                self.error(
                    at,
                    format!(
                        "this {} lacks `{}`",
                        so_far.option().unwrap_or_default(),
                        field.name
                    ),
                )
                .help(format!(
                    "add `{}:` and {}",
                    field.name,
                    field.shape.expectation()
                ));
                return Value {
                    at,
                    origin: Origin::Default,
                    content: Content::Broken,
                };
            }
            (FieldDefault::Fixed(_, node), _) => node,
            (FieldDefault::Derived(_, derive), _) => {
                derived = Node::new(at, derive(so_far));
                &derived
            }
        };
        let outer = self.filling.replace(at);
        let value = self.read(default, &field.shape, &format!("`{}`", field.name), None);
        self.filling = outer;
        value
    }

    /// Former ids are tried too, so that renaming an entry does not lose its picture.
    fn picture_by_id(
        &mut self,
        field: &Field,
        folder: &str,
        so_far: &Value,
        inherited: Option<&Value>,
    ) -> Value {
        let (at, id) = (so_far.at, so_far.field("id"));
        let path = |id: &Value| format!("{folder}/{}.png", id.text());
        let own = std::iter::once(id)
            .chain(so_far.field("was").rows().iter().rev())
            .map(path)
            .find(|path| self.pictures.exists(path));
        let content = match (own, inherited) {
            (Some(path), _) => self.picture(at, &path),
            (None, Some(value)) => {
                return Value {
                    origin: Origin::Inherited,
                    ..value.inherited(at)
                };
            }
            (None, None) if id.is_broken() => Content::Broken,
            (None, None) => {
                let path = path(id);
                let near = self
                    .names
                    .may_suggest()
                    .then(|| {
                        self.pictures
                            .all()
                            .into_iter()
                            .find(|known| known.eq_ignore_ascii_case(&path))
                    })
                    .flatten();
                self.error(
                    at,
                    format!(
                        "`{}` has no {}: there is no picture `{path}`",
                        id.text(),
                        field.name
                    ),
                )
                .help(format!(
                    "add that file, or name another with `{}: \"...\"`",
                    field.name
                ))
                .suggest(
                    near.map(|near| format!("rename `{near}`: upper and lower case must match")),
                );
                Content::Broken
            }
        };
        Value {
            at,
            origin: Origin::Default,
            content,
        }
    }
}

/// Advice for a field that was written beside the record that has it.
fn belongs_inside(record: &Record, name: &str) -> Option<String> {
    let has_it = |field: &&Field| matches!(&field.shape, Shape::Record(inner) if inner.fields.iter().any(|it| it.name == name));
    let outer = record.fields.iter().find(has_it)?.name;
    Some(format!("write it as `{outer}: ({name}: ...)`"))
}
