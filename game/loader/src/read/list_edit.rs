//! `remove`, `change` and `add`: what a patch or an heir does to a list without restating it.

use std::collections::{HashMap, HashSet};

use super::{
    id_index::IdIndex,
    patch::{PATCH, Patcher, with_members, within},
    record::Given,
};
use crate::{
    did_you_mean,
    id::id_of_name,
    problem::warning::{ALLOW, NO_EFFECT},
    schema::{Bounds, Content, Origin, Shape, Value},
    shorten,
    syntax::{Member, Node, Syntax},
};

/// In the order in which those of one patch are done, so that it can take out a row and add another
/// of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verb {
    Remove,
    Change,
    Add,
}

impl Verb {
    pub const ALL: [Self; 3] = [Self::Remove, Self::Change, Self::Add];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|verb| verb.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Remove => "remove",
            Self::Change => "change",
            Self::Add => "add",
        }
    }
}

/// A verb, and what it is given for one record or list.
pub(super) type ListEdit<'n> = (Verb, &'n Node);

impl Patcher<'_, '_> {
    /// Does the edits, in order, to the lists within a record.
    pub(super) fn edit_lists(&mut self, value: &mut Value, path: &str, edits: &[ListEdit]) {
        let Content::Record(record, values) = &mut value.content else {
            return;
        };
        let mut by_field = vec![Vec::new(); values.len()];
        for &(verb, node) in edits {
            let verb_name = verb.name();
            if !matches!(node.syntax, Syntax::Round(_)) {
                let is_list = |shape: &Shape| matches!(shape.required(), Shape::List(..));
                let list = record
                    .fields
                    .iter()
                    .rfind(|field| is_list(&field.shape) && field.name != ALLOW);
                let list = list.map_or("list", |field| field.name);
                let message = format!("`{verb_name}` must name the list that it changes");
                let help = format!("write it as `{verb_name}: ({list}: [...])`");
                self.reader.refuse(node.span, message, help);
                continue;
            }
            let given = self.reader.match_fields(node, record);
            for (edits, given) in by_field.iter_mut().zip(given) {
                if let Given::Written(_, node) = given {
                    edits.push((verb, node));
                }
            }
        }
        for ((field, value), edits) in record.fields.iter().zip(values).zip(by_field) {
            let Some(&(verb, last)) = edits.last().filter(|_| !value.is_broken()) else {
                continue;
            };
            let (path, has_fields) = (within(path, field.name), value.fields().next().is_some());
            match field.shape.required() {
                Shape::List(row, bounds) if path != "was" => {
                    self.edit_list(value, &path, row, *bounds, &edits)
                }
                _ if has_fields => {
                    self.edit_lists(value, &path, &edits);
                    value.at = last.span;
                }
                _ => {
                    let message =
                        format!("`{path}` is not a list that `{}` can change", verb.name());
                    let help = format!("to set it, write `{}: ...` among the fields", field.name);
                    self.reader.refuse(last.span, message, help);
                    continue;
                }
            }
            value.origin = Origin::Written;
        }
    }

    fn edit_list(
        &mut self,
        list: &mut Value,
        path: &str,
        shape: &'static Shape,
        bounds: Bounds,
        edits: &[ListEdit],
    ) {
        // The list is already refused for its length.
        if list.written_rows().len() < list.rows().len() {
            return;
        }
        let mut rows = Rows::default();
        if let Content::List(old) = std::mem::replace(&mut list.content, Content::None) {
            old.into_iter().for_each(|row| rows.push(row));
        }
        let what = format!("a row of `{path}`");
        for &(verb, node) in edits {
            if !matches!(node.syntax, Syntax::List(_)) {
                let message = format!("`{path}` must be a list in square brackets");
                let help = "put its rows between `[` and `]`";
                self.reader.refuse(node.span, message, help);
                continue;
            }
            for row in node.members().iter().map(|member| &member.value) {
                match verb {
                    Verb::Add => rows.push(self.reader.read(row, shape, &what, None)),
                    Verb::Change => self.change(&mut rows, path, shape, row),
                    Verb::Remove => {
                        for index in self.select(&rows, path, shape, row, verb) {
                            rows.slots[index] = None;
                        }
                    }
                }
            }
            list.at = node.span;
        }
        let mut rows: Vec<Value> = rows.slots.into_iter().flatten().collect();
        if !bounds.contains(rows.len() as f64) {
            let message = format!("this leaves `{path}` with {} rows", rows.len());
            let broken = (self.reader).refuse(list.at, message, format!("it must have {bounds}"));
            rows.push(Value::new(list.at, Origin::Default, broken));
        }
        list.content = Content::List(rows);
    }

    /// Sets fields of the rows that the node's `patch` names, and edits the lists in them.
    fn change(&mut self, rows: &mut Rows, path: &str, shape: &Shape, node: &Node) {
        let Some(selector) = node.field(PATCH) else {
            let message = format!("this does not say which row of `{path}` it changes");
            let help = "name the row first, as in `(patch: \"coal\", weight: 3)`";
            self.reader.refuse(node.span, message, help);
            return;
        };
        let fields = with_members(node, node.members().iter().filter(|it| !it.is(PATCH)));
        let (fields, edits) = self.split_as(shape, &fields);
        for index in self.select(rows, path, shape, selector, Verb::Change) {
            let Some(row) = rows.slots[index].as_mut().filter(|row| !row.is_broken()) else {
                continue;
            };
            if row.fields().next().is_none() {
                let message = format!("this row of `{path}` has no fields to change");
                self.reader
                    .refuse(node.span, message, "use `remove` and `add`");
                return;
            }
            let name = row.row_name().to_owned();
            self.set_fields(row, &within(path, &name), &fields);
            self.edit_lists(row, &within(path, &name), &edits);
            if row.row_name() != name {
                let name = row.row_name().to_owned();
                rows.by_name.entry(name).or_default().push(index);
                rows.renamed.insert(index);
            }
        }
    }

    /// The rows that have a name, or that have all that the node gives. To find none is only a
    /// warning, since another mod may have removed the row.
    fn select(
        &mut self,
        rows: &Rows,
        path: &str,
        shape: &Shape,
        selector: &Node,
        verb: Verb,
    ) -> Vec<usize> {
        let ids = self.reader.ids;
        let mut found: Vec<usize> = match selector.text() {
            Some(name) => {
                let names = [name].into_iter().chain(current_ids(ids, shape, name));
                names.flat_map(|name| rows.named(name)).collect()
            }
            None => (0..rows.slots.len())
                .filter(|&at| {
                    rows.slots[at]
                        .iter()
                        .any(|it| fits(ids, it, shape, selector))
                })
                .collect(),
        };
        found.sort_unstable();
        found.dedup();
        if found.is_empty() && !rows.has_errors {
            let written = &self.reader.sources[selector.span.file].text[selector.span.range()];
            let (typed, verb) = (selector.text().unwrap_or(written), verb.name());
            let names = rows.slots.iter().flatten().map(Value::row_name);
            let message = format!("`{path}` has no row `{}` to {verb}", shorten(typed));
            (self.reader.findings.warning(selector.span, message))
                .named(NO_EFFECT)
                .help("name a row by its item or id, or give some of its fields")
                .suggest(ids.limit_suggestions(|| did_you_mean(typed, names)));
        }
        found
    }
}

/// A list while it is being changed. A removed row leaves a gap, so that the indices hold.
#[derive(Default)]
struct Rows {
    slots: Vec<Option<Value>>,
    by_name: HashMap<String, Vec<usize>>,
    /// The rows that these edits have given another name.
    renamed: HashSet<usize>,
    /// A row has an error that has been reported, which may be what hides its name.
    has_errors: bool,
}

impl Rows {
    fn push(&mut self, row: Value) {
        self.has_errors |= !row.is_valid();
        let name = row.row_name().to_owned();
        self.by_name.entry(name).or_default().push(self.slots.len());
        self.slots.push(Some(row));
    }

    fn named(&self, name: &str) -> impl Iterator<Item = usize> {
        let indices = self.by_name.get(name).filter(|_| !name.is_empty());
        let indices = indices.into_iter().flatten().copied();
        let found =
            indices.filter(move |&at| self.slots[at].iter().any(|row| row.row_name() == name));
        // A row that has only just been given the name does not take the patch of one that had it.
        let has_own = found.clone().any(|at| !self.renamed.contains(&at));
        found.filter(move |at| !has_own || !self.renamed.contains(at))
    }
}

/// What a former id is called now, in each kind that a row of this shape can name.
fn current_ids<'a>(ids: &'a IdIndex, shape: &Shape, former: &str) -> Vec<&'a str> {
    if let Shape::Reference(noun) | Shape::Name(noun) = shape.required() {
        return Vec::from_iter(ids.find(noun, former).and_then(|it| it.current.as_deref()));
    }
    let fields = shape.records().iter().flat_map(|record| &record.fields);
    Vec::from_iter(fields.flat_map(|field| current_ids(ids, &field.shape, former)))
}

/// Whether a value is all that the node says. A field that the node leaves out may be anything.
fn fits(ids: &IdIndex, value: &Value, shape: &Shape, node: &Node) -> bool {
    let (members, name) = (node.members(), node.name().map(|(name, _)| name));
    let is = |node: &Node, number: f64| matches!(node.syntax, Syntax::Number(it) if it == number);
    match (&value.content, shape.required()) {
        (Content::None, _) => node.is_none(),
        (Content::Flag(flag), _) => name == Some(&flag.to_string()),
        (Content::Number(number), _) => is(node, *number),
        (Content::Between(ends), _) => {
            let [low, high] = [members.first(), members.last()];
            let [low, high] = [low, high].map(|end| end.map_or(node, |it| &it.value));
            is(low, ends.min.into()) && is(high, ends.max.into())
        }
        (Content::Text(id), Shape::Name(_)) if name.is_some() => {
            name.map(id_of_name).as_ref() == Some(id)
        }
        (Content::Text(text) | Content::Picture(text, _), _) => node.text().is_some_and(|typed| {
            typed == text || current_ids(ids, shape, typed).contains(&text.as_str())
        }),
        (Content::List(rows), Shape::List(shape, _)) => {
            let mut pairs = rows.iter().zip(members);
            rows.len() == members.len() && pairs.all(|(row, it)| fits(ids, row, shape, &it.value))
        }
        (Content::Record(record, _), _) => {
            let has = |member: &Member| {
                let named = value.fields().find(|(field, _)| member.is(field.name));
                named.is_some_and(|(field, value)| fits(ids, value, &field.shape, &member.value))
            };
            let is_round = matches!(node.syntax, Syntax::Round(_)) && !members.is_empty();
            name.map_or(is_round, |name| name == record.name) && members.iter().all(has)
        }
        _ => false,
    }
}
