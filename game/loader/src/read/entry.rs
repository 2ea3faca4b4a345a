//! An entry as it stands in the files.

use crate::{
    EntryKey,
    problem::warning::ALLOW,
    schema::{Kind, Value},
    syntax::{Node, Span},
};

/// The text of an entry or of a patch: a row of a list file, or a whole file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub file: usize,
    pub row: Option<usize>,
    pub span: Span,
}

/// An entry as it stands in a file.
#[derive(Debug)]
pub struct FileEntry {
    pub key: EntryKey,
    pub kind: &'static Kind,
    pub file: usize,
    /// Its place in the file's list, if the file is a list.
    pub row: Option<usize>,
    /// Whether its key is an id of its own or a file name, so that it is part of the data.
    pub named: bool,
    pub span: Span,
    /// The file that first had its id. That is another than `file` once a mod has replaced it.
    pub first_file: usize,
    /// In the order in which they apply.
    pub patches: Vec<Part>,
    /// `None` until it has been read.
    pub value: Option<Value>,
}

impl Part {
    pub fn node(self, trees: &[Node]) -> &Node {
        let root = &trees[self.file];
        self.row.map_or(root, |row| &root.members()[row].value)
    }
}

impl FileEntry {
    /// The entry's own text, without its patches.
    pub fn own_part(&self) -> Part {
        let (file, row, span) = (self.file, self.row, self.span);
        Part { file, row, span }
    }

    /// Its own text, and then its patches.
    pub fn parts(&self) -> impl DoubleEndedIterator<Item = Part> {
        std::iter::once(self.own_part()).chain(self.patches.iter().copied())
    }

    pub fn node<'a>(&self, trees: &'a [Node]) -> &'a Node {
        self.own_part().node(trees)
    }

    /// Whether the entry allows a warning. A patch adds to what the entry allows, and takes nothing away.
    pub(crate) fn allows(&self, warning: &str, trees: &[Node]) -> bool {
        let lists = self
            .parts()
            .filter_map(|part| part.node(trees).field(ALLOW));
        let written = lists.flat_map(Node::members).map(|row| row.value.word());
        let added = self.value().field(ALLOW).rows().iter().map(Value::option);
        written.flatten().any(|it| it == warning) || added.flatten().any(|it| it == warning)
    }

    pub fn value(&self) -> &Value {
        self.value.as_ref().unwrap_or(Value::absent())
    }
}
