//! Applies an entry's patches to its value, in place and in order.
//!
//! Every value keeps the place where it was last written, so a problem points into the mod that
//! caused it, and a second mod that sets the same field is noticed.

use std::{borrow::Cow, collections::HashSet};

use super::{
    FileEntry,
    list_edit::{ListEdit, Verb},
    reader::Reader,
    record::Given,
};
use crate::{
    did_you_mean, later_counts,
    problem::warning::{ALLOW, MOD_CLASH},
    schema::{Content, FieldDefault, Origin, Shape, Value},
    shorten, split_mod,
    syntax::{Group, Member, Node, Span, Syntax},
};

/// The field that makes a row of a list file a patch, and names the entry that it changes.
pub const PATCH: &str = "patch";

/// The fields by which saves and scenes find an entry.
pub const FIXED: [&str; 2] = ["id", "was"];

/// Changes the value of one entry.
pub(super) struct Patcher<'r, 'a> {
    pub reader: &'r mut Reader<'a>,
    entry: &'r FileEntry,
}

impl<'r, 'a> Patcher<'r, 'a> {
    pub fn new(reader: &'r mut Reader<'a>, entry: &'r FileEntry) -> Self {
        Self { reader, entry }
    }

    /// Splits an entry or a patch into its plain fields and what it does to its lists.
    pub fn split<'n>(&mut self, node: &'n Node) -> (Cow<'n, Node>, Vec<ListEdit<'n>>) {
        self.split_as(self.entry.kind.shape(), node)
    }

    /// Likewise for any record, such as a row that has lists of its own.
    pub fn split_as<'n>(
        &mut self,
        shape: &Shape,
        node: &'n Node,
    ) -> (Cow<'n, Node>, Vec<ListEdit<'n>>) {
        let (Syntax::Round(group), Shape::Record(record)) = (&node.syntax, shape) else {
            return (Cow::Borrowed(node), Vec::new());
        };
        let (mut fields, mut edits) = (Vec::new(), Vec::<ListEdit>::new());
        for member in &group.members {
            let key = member.key.as_ref();
            let Some(key) = key.filter(|key| record.field(&key.text).is_none()) else {
                fields.push(member);
                continue;
            };
            let is_round = matches!(member.value.syntax, Syntax::Round(_));
            if let Some(verb) = Verb::named(&key.text) {
                edits.push((verb, &member.value));
            } else if let Some(help) =
                did_you_mean(&key.text, Verb::ALL.map(Verb::name)).filter(|_| is_round)
            {
                let message = format!("{} has no field `{}`", record.name, shorten(&key.text));
                self.reader.refuse(key.span, message, help);
            } else {
                fields.push(member);
            }
        }
        edits.sort_by_key(|(verb, _)| *verb);
        match fields.len() == group.members.len() {
            true => (Cow::Borrowed(node), edits),
            false => (Cow::Owned(with_members(node, fields)), edits),
        }
    }

    /// `edits` are those of the entry's own text.
    pub fn apply<'n>(
        &mut self,
        value: &mut Value,
        mut edits: Vec<ListEdit<'n>>,
        trees: &'n [Node],
    ) {
        let (entry, shape) = (self.entry, self.entry.kind.shape());
        let lists_of = |edits: &[ListEdit<'n>]| {
            let members = edits.iter().flat_map(|(_, node)| node.members());
            Vec::from_iter(members.filter_map(|member| Some(member.key.as_ref()?.text.as_str())))
        };
        // The edits wait, so that a list which many mods change is indexed only once.
        let mut waiting: HashSet<&str> = lists_of(&edits).into_iter().collect();
        for patch in &entry.patches {
            let node = patch.node(trees);
            if !matches!(node.syntax, Syntax::Round(_)) {
                self.reader.read(node, shape, "this file", None);
                continue;
            }
            let (fields, more) = self.split(node);
            if waiting.iter().any(|list| fields.field(list).is_some()) {
                self.edit_lists(value, "", &std::mem::take(&mut edits));
                waiting.clear();
            }
            let fields = match patch.row {
                Some(_) => Cow::Owned(self.without_identity(&fields)),
                None => fields,
            };
            self.set_fields(value, "", &fields);
            waiting.extend(lists_of(&more));
            edits.extend(more);
        }
        self.edit_lists(value, "", &edits);
        if !entry.patches.is_empty() {
            self.derive_again(value);
        }
    }

    fn without_identity(&mut self, patch: &Node) -> Node {
        let names = patch.members().iter().filter_map(|it| it.key.as_ref());
        for key in names.filter(|key| FIXED.contains(&key.text.as_str())) {
            let message = format!("a patch cannot change `{}`", key.text);
            let help = "remove it. For a changed copy, write `extends` in place of `patch`";
            self.reader.refuse(key.span, message, help);
        }
        let is_plain = |it: &&Member| !it.is(PATCH) && !FIXED.iter().any(|name| it.is(name));
        with_members(patch, patch.members().iter().filter(is_plain))
    }

    /// Sets the fields that the node gives. `path` leads to the record, and is for messages.
    pub fn set_fields(&mut self, value: &mut Value, path: &str, node: &Node) {
        let Content::Record(record, values) = &mut value.content else {
            return;
        };
        let given = self.reader.match_fields(node, record);
        for ((field, value), given) in record.fields.iter().zip(values).zip(given) {
            let Given::Written(_, node) = given else {
                continue;
            };
            let path = within(path, field.name);
            if goes_field_by_field(value, &field.shape, node) {
                self.set_fields(value, &path, node);
                (value.at, value.origin) = (node.span, Origin::Written);
            } else {
                self.warn_of_clash(value, &path, node.span);
                let what = format!("`{}`", field.name);
                *value = self.reader.read(node, &field.shape, &what, None);
            }
        }
    }

    /// Warns if a value that is about to be overwritten from `at` is another mod's, or was set in
    /// another file of the same mod, such as a forgotten copy.
    fn warn_of_clash(&mut self, old: &Value, path: &str, at: Span) {
        let (sources, entry) = (self.reader.sources, self.entry);
        let mod_at = |at: Span| split_mod(&sources[at.file].name).0;
        // To patch what another mod brings is no clash.
        let is_original = |at: Span| entry.first_file == entry.file && entry.span.contains(at);
        let clashes =
            |first: Span| mod_at(first).is_some() && first.file != at.file && !is_original(first);
        let first = old.written_places().into_iter().find(|&it| clashes(it));
        let Some(first) = first.filter(|_| path != ALLOW) else {
            return;
        };
        let [earlier, later] = [first, at].map(|at| mod_at(at).unwrap_or_default());
        let id = &entry.key.id;
        let setters = match earlier == later {
            true => format!("two files of the mod `{later}`"),
            false => format!("the mods `{earlier}` and `{later}`"),
        };
        let message = format!("{setters} both set `{path}` of `{id}`");
        let help = match old.content {
            _ if earlier == later => "this one counts, so remove the other".into(),
            Content::List(_) => {
                "change the list with `add` and `remove`, and both will count".into()
            }
            _ => later_counts(later),
        };
        let finding = self.reader.findings.warning(at, message);
        finding
            .named(MOD_CLASH)
            .related(first, "first set here")
            .help(help);
    }

    /// Brings the defaults that follow from other fields up to date.
    fn derive_again(&mut self, value: &mut Value) {
        let fields = Vec::from_iter(value.fields().map(|(field, _)| field).enumerate());
        for (index, field) in fields {
            let old = value.field(field.name);
            let is_derived = matches!(field.default, FieldDefault::Derived(..));
            if is_derived && old.origin == Origin::Default && !old.is_broken() {
                let new = self.reader.fill(field, value, None);
                if let Content::Record(_, values) = &mut value.content {
                    values[index] = new;
                }
            }
        }
    }
}

/// Whether the node is the same record or option as the value, so that it keeps the other fields.
fn goes_field_by_field(value: &Value, shape: &Shape, node: &Node) -> bool {
    let Content::Record(record, _) = value.content else {
        return false;
    };
    let name = node.name().map(|(name, _)| name);
    match shape.required() {
        Shape::Choice(..) => name == Some(record.name) && !record.fields.is_empty(),
        _ => matches!(node.syntax, Syntax::Round(_)) && name.is_none_or(|it| it == record.name),
    }
}

/// `stats` and `attack` give `stats.attack`.
pub(crate) fn within(path: &str, step: &str) -> String {
    format!("{path}.{step}").trim_start_matches('.').to_owned()
}

/// The same record with only some of its members.
pub(super) fn with_members<'n>(node: &Node, members: impl IntoIterator<Item = &'n Member>) -> Node {
    let name = match &node.syntax {
        Syntax::Round(group) => group.name.clone(),
        _ => None,
    };
    let members = members.into_iter().cloned().collect();
    Node::new(node.span, Syntax::Round(Group { name, members }))
}
