//! The smallest changes to a file's text that replace, add or remove one value.
//!
//! What is added copies its neighbours' layout: own line or not, indent, line end and trailing
//! comma. No comment outside the value is ever touched.

use std::{ops::Range, sync::Arc};

use crate::syntax::{Member, Node, Source, member_text};

/// Changes that do not overlap, all measured against one source.
pub(super) struct Splices<'a> {
    source: &'a Source,
    list: Vec<(Range<usize>, String)>,
}

fn start_of(member: &Member) -> usize {
    let key = member.key.as_ref();
    key.map_or(member.value.outer, |key| key.span).start
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}

impl<'a> Splices<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self {
            source,
            list: Vec::new(),
        }
    }

    /// The source with the changes that `change` asks for.
    pub fn edit(source: &'a Source, change: impl FnOnce(&mut Self)) -> Arc<Source> {
        let mut splices = Self::new(source);
        change(&mut splices);
        splices.apply()
    }

    pub fn apply(mut self) -> Arc<Source> {
        self.list.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut text, mut copied) = (String::new(), 0);
        for (range, new) in &self.list {
            // Two neighbours that are removed may both claim what lies between them.
            text += &self.source.text[copied..range.start.max(copied)];
            text += new;
            copied = range.end.max(copied);
        }
        Arc::new(self.source.with_text(text + &self.source.text[copied..]))
    }

    pub fn into_list(self) -> Vec<(Range<usize>, String)> {
        self.list
    }

    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.list.push((range, text.into()));
    }

    /// A `Some(...)` round the value stays, unless the new value is `None`.
    pub fn replace_value(&mut self, node: &Node, ron: &str) {
        let span = if ron == "None" { node.outer } else { node.span };
        self.replace(span.range(), ron);
    }

    /// Writes a member of a group, in place of the one that is there or as a new last one.
    pub fn put(&mut self, group: &Node, step: &str, ron: &str) {
        match group.position(step) {
            Some(index) => self.replace_value(&group.members()[index].value, ron),
            None => self.append(group, &member_text(step, ron)),
        }
    }

    /// Removes the field or row that a step of a path names, if it is there.
    pub fn remove_step(&mut self, group: &Node, step: &str) {
        if let Some(index) = group.position(step) {
            self.remove(group, index);
        }
    }

    /// Adds a last member to a list or record.
    pub fn append(&mut self, group: &Node, ron: &str) {
        self.append_all(group, &[ron.to_owned()]);
    }

    /// A group can be appended to only once, so this takes all its new members.
    fn append_all(&mut self, group: &Node, members: &[String]) {
        if members.is_empty() {
            return;
        }
        if let Some(last) = group.members().last() {
            return self.insert_all_after(last, members);
        }
        let (closer, line_end) = (group.span.end - 1, self.line_end());
        let text = match self.indent(closer) {
            Some(indent) => (members.iter())
                .map(|ron| format!("    {ron},{line_end}{indent}"))
                .collect(),
            None => members.join(", "),
        };
        self.insert(closer, text);
    }

    /// Removes the members that have these indices, which are in order, and adds new last ones.
    pub fn remove_and_append(&mut self, group: &Node, gone: &[usize], new: &[String]) {
        let last = group.members().len().checked_sub(1);
        let gone = match gone.split_last() {
            // What is appended copies the layout of the last member, so here it takes its place.
            Some((&index, others)) if Some(index) == last && !new.is_empty() => {
                let member = &group.members()[index];
                let text = new.join(&self.separator(member));
                self.replace(start_of(member)..member.value.outer.end, text);
                others
            }
            _ => {
                self.append_all(group, new);
                gone
            }
        };
        gone.iter().for_each(|&index| self.remove(group, index));
    }

    /// What stands between a member and the next, if that is laid out like it.
    fn separator(&self, member: &Member) -> String {
        match self.indent(start_of(member)) {
            Some(indent) => format!(",{}{indent}", self.line_end()),
            None => ", ".to_owned(),
        }
    }

    pub fn insert_all_before(&mut self, member: &Member, members: &[String]) {
        for ron in members {
            self.insert(start_of(member), ron.clone() + &self.separator(member));
        }
    }

    pub fn insert_all_after(&mut self, member: &Member, members: &[String]) {
        self.insert_after(member, &members.join(&self.separator(member)));
    }

    pub fn insert_after(&mut self, member: &Member, ron: &str) {
        let end = member.comma.unwrap_or(member.value.outer).end;
        let comma = if member.comma.is_some() { "," } else { "" };
        if member.comma.is_none() {
            self.insert(end, ",".into());
        }
        let Some(indent) = self.indent(start_of(member)) else {
            return self.insert(end, format!(" {ron}{comma}"));
        };
        // A comment at the end of the line stays with the member that it is about.
        let rest = self.rest_of_line(end);
        let at = if is_blank(rest) || rest.trim_start().starts_with("//") {
            end + rest.len()
        } else {
            end
        };
        self.insert(at, format!("{}{indent}{ron}{comma}", self.line_end()));
    }

    pub fn remove(&mut self, group: &Node, index: usize) {
        let (text, member) = (&self.source.text, &group.members()[index]);
        let mut gone = start_of(member)..member.value.outer.end;
        let earlier_comma = index
            .checked_sub(1)
            .and_then(|earlier| group.members()[earlier].comma);
        match (member.comma, earlier_comma) {
            (Some(comma), _) if is_blank(&text[gone.end..comma.start]) => gone.end = comma.end,
            (None, Some(comma)) if is_blank(&text[comma.end..gone.start]) => {
                return self.replace(comma.start..gone.end, "");
            }
            (Some(comma), _) | (None, Some(comma)) => self.replace(comma.range(), ""),
            (None, None) => {}
        }
        let rest = self.rest_of_line(gone.end);
        match self.indent(gone.start) {
            Some(indent) if is_blank(rest) => {
                let before = &text[..gone.start - indent.len()];
                let line_end = if before.ends_with("\r\n") { 2 } else { 1 };
                gone = before.len().saturating_sub(line_end)..gone.end + rest.len();
            }
            None if index > 0 => {
                gone.start = text[..gone.start].trim_end_matches([' ', '\t']).len()
            }
            _ => gone.end += rest.len() - rest.trim_start().len(),
        }
        self.replace(gone, "");
    }

    fn insert(&mut self, at: usize, text: String) {
        self.replace(at..at, text);
    }

    /// The white space before an offset, if nothing else comes before it on its line.
    fn indent(&self, offset: usize) -> Option<&'a str> {
        Some(&self.source.text[self.source.line(offset).1.start..offset])
            .filter(|before| is_blank(before))
    }

    fn rest_of_line(&self, offset: usize) -> &'a str {
        &self.source.text[offset..self.source.line(offset).1.end]
    }

    /// That of the first line.
    fn line_end(&self) -> &'static str {
        let after = &self.source.text[self.source.line(0).1.end..];
        ["\r\n", "\r"]
            .into_iter()
            .find(|end| after.starts_with(end))
            .unwrap_or("\n")
    }
}
