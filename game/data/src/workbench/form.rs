//! An entry as a flat list of labelled fields, ready to draw.

use std::{collections::HashMap, sync::Arc};

use super::{Origin, Workbench, listing, ron_text};
use crate::{
    EntryKey, Picture, Problem,
    schema::{Kind, Shape, Value},
    syntax::{Node, Source, Syntax},
};

#[derive(Clone, Debug, PartialEq)]
pub struct FormField {
    /// What the edits take: `price`, `use.radius`, `entries.3.quantity`.
    pub path: String,
    /// "Short name", or a row's number from 1.
    pub label: String,
    /// A sentence for a tooltip.
    pub doc: &'static str,
    /// How far to indent it. The parts of a field follow it, one deeper.
    pub depth: usize,
    pub kind: FieldKind,
    /// As [`Workbench::set`] takes it. Empty is `None`. A wrong value is as it stands in the file.
    pub value: String,
    pub origin: Origin,
    /// It is a row of a list, which [`Workbench::remove_row`] takes.
    pub is_row: bool,
    /// What is wrong with it.
    pub problem: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FieldKind {
    /// The entry's own, which [`Workbench::rename`] changes.
    Id,
    Text,
    Number {
        min: f64,
        max: f64,
        whole: bool,
    },
    /// Typed as `3-8` or `3`.
    Range,
    /// Typed as `#rrggbb`.
    Colour,
    /// `true` or `false`. An optional group is one too, and has its parts while it is on.
    Flag,
    /// An option, an id or a picture.
    Choice(Arc<[Pick]>),
    /// A heading over its parts.
    Group,
    /// A heading over its rows, to which [`Workbench::add_row`] adds.
    List,
    /// A field that this kind does not have. [`Workbench::reset`] removes it.
    Unknown,
}

/// One thing that a choice offers.
#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    /// What to set. Empty is `None`.
    pub value: String,
    pub label: String,
    pub icon: Option<Picture>,
}

/// "short_name" as "Short name".
pub(super) fn label(name: &str) -> String {
    let mut letters = name.chars().map(|c| if c == '_' { ' ' } else { c });
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

impl Workbench {
    /// Every field of an entry, set or not. Empty if there is no such entry.
    pub fn form(&self, key: &EntryKey) -> Vec<FormField> {
        let (Some(found), Some(kind)) = (self.found(key), Kind::named(key.kind)) else {
            return Vec::new();
        };
        let problems = self
            .problems
            .iter()
            .filter(|problem| problem.entry.as_ref() == Some(&found.key))
            .collect();
        let mut form = Form {
            bench: self,
            source: &self.analysis.sources[found.file],
            problems,
            picks: HashMap::new(),
            fields: Vec::new(),
        };
        form.parts(
            "",
            kind.shape(),
            found.value.as_ref().unwrap_or(Value::absent()),
            Some(found.node(&self.analysis.trees)),
        );
        form.fields
    }

    /// The entries of a kind, for a picker. It works while the data has errors.
    pub fn picks(&self, kind: &str) -> Vec<Pick> {
        let own = self
            .analysis
            .entries
            .iter()
            .filter(|found| found.named && found.key.kind == kind);
        own.map(|found| Pick {
            value: found.key.id.clone(),
            label: listing::name(found).to_owned(),
            icon: listing::icon(found),
        })
        .collect()
    }
}

struct Form<'a> {
    bench: &'a Workbench,
    source: &'a Source,
    problems: Vec<&'a Problem>,
    /// The rows of a list all share one shape, and so one list of picks.
    picks: HashMap<*const Shape, Arc<[Pick]>>,
    fields: Vec<FormField>,
}

impl Form<'_> {
    fn parts(&mut self, path: &str, shape: &'static Shape, value: &Value, node: Option<&Node>) {
        let path_of = |step: &str| {
            if path.is_empty() {
                step.to_owned()
            } else {
                format!("{path}.{step}")
            }
        };
        let members = node.map_or(&[][..], Node::members);
        if let Shape::List(row, _) = shape.required() {
            let doc = self.fields.last().map_or("", |list| list.doc);
            for (index, value) in value.written_rows().iter().enumerate() {
                let heading =
                    self.heading(path_of(&index.to_string()), (index + 1).to_string(), doc);
                self.field(
                    FormField {
                        is_row: true,
                        ..heading
                    },
                    row,
                    value,
                    members.get(index).map(|member| &member.value),
                );
            }
        } else if let Some(record) = value.record(shape) {
            for field in &record.fields {
                let heading = self.heading(path_of(field.name), label(field.name), field.doc);
                self.field(
                    heading,
                    &field.shape,
                    value.field(field.name),
                    node.and_then(|node| node.field(field.name)),
                );
            }
            for (key, node) in members
                .iter()
                .filter_map(|member| Some((member.key.as_ref()?, &member.value)))
            {
                if record.fields.iter().all(|field| field.name != key.text) {
                    let heading = self.heading(
                        path_of(&key.text),
                        key.text.clone(),
                        "The game does not know this field.",
                    );
                    self.fields.push(FormField {
                        value: self.typed(node),
                        problem: self.problem(key.span.range()),
                        ..heading
                    });
                }
            }
        }
    }

    fn heading(&self, path: String, label: String, doc: &'static str) -> FormField {
        let depth = path.matches('.').count();
        FormField {
            path,
            label,
            doc,
            depth,
            kind: FieldKind::Unknown,
            value: String::new(),
            origin: Origin::Written,
            is_row: false,
            problem: None,
        }
    }

    fn field(
        &mut self,
        heading: FormField,
        shape: &'static Shape,
        value: &Value,
        node: Option<&Node>,
    ) {
        let path = heading.path.clone();
        let kind = if path == "id" {
            FieldKind::Id
        } else {
            self.kind(shape)
        };
        let has_parts = !value.rows().is_empty()
            || value
                .record(shape)
                .is_some_and(|record| !record.fields.is_empty());
        let problem = match node {
            Some(node) => self.problem(if has_parts {
                node.span.start..node.span.start
            } else {
                node.span.range()
            }),
            None => value.is_broken().then(|| "this needs a value".to_owned()),
        };
        let origin = match value.origin {
            Origin::Written if node.is_none() => Origin::Default,
            origin => origin,
        };
        let text = node
            .filter(|_| value.is_broken())
            .map_or_else(|| ron_text::shown(value, shape), |node| self.typed(node));
        self.fields.push(FormField {
            kind,
            value: text,
            origin,
            problem,
            ..heading
        });
        self.parts(&path, shape, value, node);
    }

    fn typed(&self, node: &Node) -> String {
        match &node.syntax {
            Syntax::Text(text) => text.value.clone(),
            _ => self.source.text[node.span.range()].to_owned(),
        }
    }

    fn problem(&self, bytes: std::ops::Range<usize>) -> Option<String> {
        self.problems
            .iter()
            .find(|problem| (bytes.start..=bytes.end).contains(&problem.offset()))
            .map(|problem| problem.words())
    }

    fn kind(&mut self, shape: &'static Shape) -> FieldKind {
        let optional = matches!(shape, Shape::Optional(_));
        match shape.required() {
            Shape::Whole(bounds) => FieldKind::Number {
                min: bounds.min,
                max: bounds.max,
                whole: true,
            },
            Shape::Number(bounds) => FieldKind::Number {
                min: bounds.min,
                max: bounds.max,
                whole: false,
            },
            Shape::Between(_) => FieldKind::Range,
            Shape::Text(_) | Shape::Id => FieldKind::Text,
            Shape::Colour => FieldKind::Colour,
            Shape::Record(_) if !optional => FieldKind::Group,
            Shape::List(..) if !optional => FieldKind::List,
            Shape::Flag | Shape::Record(_) | Shape::List(..) | Shape::Optional(_) => {
                FieldKind::Flag
            }
            Shape::Picture | Shape::Reference(_) | Shape::Choice(..) => FieldKind::Choice(
                self.picks
                    .entry(shape)
                    .or_insert_with(|| picks(self.bench, shape))
                    .clone(),
            ),
        }
    }
}

fn picks(bench: &Workbench, shape: &Shape) -> Arc<[Pick]> {
    let plain = |value: &str| Pick {
        value: value.to_owned(),
        label: value.to_owned(),
        icon: None,
    };
    let none = matches!(shape, Shape::Optional(_)).then(|| Pick {
        label: "(none)".into(),
        ..plain("")
    });
    let rest = match shape.required() {
        Shape::Reference(noun) => bench.picks(noun),
        Shape::Choice(_, options) => options.iter().map(|option| plain(option.name)).collect(),
        _ => bench
            .picture_paths
            .iter()
            .map(|path| Pick {
                icon: bench.pictures.in_use(path),
                ..plain(path)
            })
            .collect(),
    };
    none.into_iter().chain(rest).collect()
}
