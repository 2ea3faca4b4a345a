//! An entry as a flat list of labelled fields, ready to draw.

use std::{collections::HashMap, sync::Arc};

use super::{Workbench, fields::PathStep, listing, ron_text};
use crate::{
    EntryKey, Picture, Problem,
    id::bare_name,
    read::{PATCH, Verb, within},
    schema::{Field, FieldDefault, Kind, Origin, Shape, Value, split_noun},
    syntax::{Node, Span},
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
    /// The id of the mod that set it, if one did.
    pub set_by: Option<String>,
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

impl Pick {
    fn new(value: &str, label: &str, icon: Option<Picture>) -> Self {
        let (value, label) = (value.to_owned(), label.to_owned());
        Self { value, label, icon }
    }
}

/// "short_name" as "Short name".
pub(super) fn label(name: &str) -> String {
    let mut letters = name.chars().map(|c| if c == '_' { ' ' } else { c });
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

impl Workbench {
    /// Every field of an entry, set or not. Empty if there is no such entry.
    pub fn form(&self, key: &EntryKey) -> Vec<FormField> {
        let Some(entry) = self.entry(key) else {
            return Vec::new();
        };
        let is_own = |problem: &&Problem| problem.entry.as_ref() == Some(&entry.key);
        let mut form = Form {
            bench: self,
            kind: entry.kind,
            problems: self.problems.iter().filter(is_own).collect(),
            picks: HashMap::new(),
            fields: Vec::new(),
        };
        let nodes = Vec::from_iter(entry.parts().map(|it| it.node(&self.analysis.trees)));
        form.add_parts("", entry.kind.shape(), entry.value(), &nodes);
        form.fields
    }

    /// The entries of a kind, for a picker. It works while the data has errors.
    pub fn picks(&self, kind: &str) -> Vec<Pick> {
        let all = self.analysis.entries.iter();
        let (kind, other_word) = split_noun(kind);
        let other = other_word.map(|word| Pick::new(word, &label(word), None));
        let own = all.filter(|entry| entry.named && entry.key.kind == kind);
        own.map(|it| Pick::new(&it.key.id, listing::name(it), listing::icon(it)))
            .chain(other)
            .collect()
    }
}

struct Form<'a> {
    bench: &'a Workbench,
    kind: &'static Kind,
    problems: Vec<&'a Problem>,
    /// The rows of a list all share one shape, and so one list of picks.
    picks: HashMap<*const Shape, Arc<[Pick]>>,
    fields: Vec<FormField>,
}

/// A field with no value yet, which is `step` within the field at `path`.
fn blank_field(path: &str, step: &str, label: String, doc: &'static str) -> FormField {
    let path = within(path, step);
    FormField {
        depth: path.matches('.').count(),
        path,
        label,
        doc,
        kind: FieldKind::Unknown,
        value: String::new(),
        origin: Origin::Written,
        set_by: None,
        is_row: false,
        problem: None,
    }
}

impl Form<'_> {
    /// Adds the rows of a list, or the fields of a record. `nodes` are where the whole is written.
    fn add_parts(&mut self, path: &str, shape: &'static Shape, value: &Value, nodes: &[&Node]) {
        let analysis = &self.bench.analysis;
        let written = |name: &str, shape, value: &Value| {
            // The parts of a group that is refused as a whole have not been read.
            let unread = || nodes.last()?.field(name).filter(|_| value.is_broken());
            PathStep { name, shape, value }
                .node(analysis)
                .or_else(unread)
        };
        if let Shape::List(row, _) = shape.required() {
            let doc = self.fields.last().map_or("", |list| list.doc);
            for (index, value) in value.written_rows().iter().enumerate() {
                let step = index.to_string();
                let mut blank = blank_field(path, &step, (index + 1).to_string(), doc);
                blank.is_row = true;
                self.add(blank, row, value, written(&step, row, value));
            }
        } else if let Some(record) = value.record(shape) {
            for field @ Field { name, shape, .. } in &record.fields {
                let blank = blank_field(path, name, label(name), field.doc);
                let value = value.field(name);
                self.add(blank, shape, value, written(name, shape, value));
            }
            let is_patching = |name: &str| name == PATCH || Verb::named(name).is_some();
            for member in nodes.iter().flat_map(|node| node.members()) {
                if let Some(key) = &member.key
                    && record.field(&key.text).is_none()
                    && !(path.is_empty() && is_patching(&key.text))
                {
                    let doc = "The game does not know this field.";
                    let mut unknown = blank_field(path, &key.text, key.text.clone(), doc);
                    unknown.value = self.typed(&member.value);
                    unknown.problem = self.problem(key.span);
                    unknown.set_by = analysis.mod_of(key.span.file).map(str::to_owned);
                    self.fields.push(unknown);
                }
            }
        }
    }

    fn add(
        &mut self,
        mut field: FormField,
        shape: &'static Shape,
        value: &Value,
        node: Option<&Node>,
    ) {
        let path = field.path.clone();
        let has_fields = value.record(shape).is_some_and(|it| !it.fields.is_empty());
        let has_parts = has_fields || !value.rows().is_empty();
        field.kind = match path.as_str() {
            "id" => FieldKind::Id,
            _ => self.files_for(&path).unwrap_or_else(|| self.kind(shape)),
        };
        field.problem = match node {
            // A problem inside it is shown at the part that has it.
            Some(node) if has_parts => self.problem(Span {
                end: node.span.start,
                ..node.span
            }),
            Some(node) => self.problem(node.span),
            None => value.is_broken().then(|| "this needs a value".to_owned()),
        };
        field.origin = match value.origin {
            Origin::Written if node.is_none() => Origin::Default,
            origin => origin,
        };
        field.value = match node {
            Some(node) if value.is_broken() => self.typed(node),
            _ => ron_text::shown(value, shape),
        };
        let setter = node.and_then(|node| self.bench.analysis.mod_of(node.span.file));
        field.set_by = setter.map(str::to_owned);
        self.fields.push(field);
        self.add_parts(&path, shape, value, node.as_slice());
    }

    fn typed(&self, node: &Node) -> String {
        let written = &self.bench.analysis.sources[node.span.file].text[node.span.range()];
        node.text().unwrap_or(written).to_owned()
    }

    fn problem(&self, at: Span) -> Option<String> {
        let file = &self.bench.analysis.sources[at.file].name;
        let is_here = |problem: &&&Problem| {
            problem.file() == file && (at.start..=at.end).contains(&problem.offset())
        };
        Some(self.problems.iter().find(is_here)?.words())
    }

    /// The picker of a field that names a file.
    fn files_for(&self, path: &str) -> Option<FieldKind> {
        let (_, choices) = self.kind.file_fields.iter().find(|it| it.0 == path)?;
        let field = Value::absent().record(self.kind.shape())?.field(path)?;
        let none = (!matches!(field.default, FieldDefault::Required))
            .then(|| Pick::new("", "(default)", None));
        let files = choices(&self.bench.analysis).into_iter();
        let files = files.map(|name| Pick::new(&name, &name, None));
        Some(FieldKind::Choice(none.into_iter().chain(files).collect()))
    }

    fn kind(&mut self, shape: &'static Shape) -> FieldKind {
        let optional = matches!(shape, Shape::Optional(_));
        match shape.required() {
            number @ (Shape::Whole(bounds) | Shape::Number(bounds)) => FieldKind::Number {
                min: bounds.min,
                max: bounds.max,
                whole: matches!(number, Shape::Whole(_)),
            },
            Shape::Between(_) => FieldKind::Range,
            Shape::Text(_) | Shape::Id => FieldKind::Text,
            Shape::Colour => FieldKind::Colour,
            Shape::Record(_) if !optional => FieldKind::Group,
            Shape::List(..) if !optional => FieldKind::List,
            Shape::Flag | Shape::Record(_) | Shape::List(..) | Shape::Optional(_) => {
                FieldKind::Flag
            }
            Shape::Picture | Shape::Reference(_) | Shape::Name(_) | Shape::Choice(..) => {
                let known = self.picks.entry(shape);
                FieldKind::Choice(known.or_insert_with(|| picks(self.bench, shape)).clone())
            }
        }
    }
}

fn picks(bench: &Workbench, shape: &Shape) -> Arc<[Pick]> {
    let picture = |path: &String| Pick::new(path, path, bench.pictures.in_use(path));
    let none = matches!(shape, Shape::Optional(_)).then(|| Pick::new("", "(none)", None));
    let rest = match shape.required() {
        Shape::Reference(noun) => bench.picks(noun),
        Shape::Name(noun) => Vec::from_iter(bench.picks(noun).into_iter().map(|it| Pick {
            value: bare_name(&it.value).unwrap_or(it.value),
            ..it
        })),
        Shape::Choice(_, all) => all
            .iter()
            .map(|it| Pick::new(it.name, it.name, None))
            .collect(),
        _ => bench.picture_paths.iter().map(picture).collect(),
    };
    none.into_iter().chain(rest).collect()
}
