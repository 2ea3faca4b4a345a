//! A kind of data: its files and its shape.

use super::{Field, FieldDefault, Shape};
use crate::{check::EntryKey, limits, split_mod};

/// How a kind is spread over files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileLayout {
    /// `STEM.ron` is a list of entries with ids, and more such files may lie beside it.
    Entries,
    /// `STEM.ron` is one record, and each further file is another, known by its file name.
    RecordEach,
    /// `STEM.ron` is the only record.
    OneRecord,
}

/// A kind of data, such as items.
#[derive(Debug)]
pub struct Kind {
    /// One of them, as messages and id types name it: "item".
    pub noun: &'static str,
    /// Its file's name without `.ron`.
    pub stem: &'static str,
    pub files: FileLayout,
    /// Its main file may be missing. A kind that is added after a release must be optional, so
    /// that older data folders still load.
    pub optional: bool,
    pub most_entries: usize,
    shape: Shape,
}

impl Kind {
    /// To the shape of a list's entries, this adds what a Rust type cannot say: that `id` and `was`
    /// define ids and do not refer to them, and the field `extends`.
    pub fn new(
        noun: &'static str,
        stem: &'static str,
        files: FileLayout,
        mut shape: Shape,
    ) -> Self {
        if let (Shape::Record(record), FileLayout::Entries) = (&mut shape, files) {
            for field in &mut record.fields {
                match (field.name, &mut field.shape) {
                    ("id", id) => *id = Shape::Id,
                    ("was", Shape::List(id, _)) => **id = Shape::Id,
                    _ => {}
                }
            }
            let extends = Field {
                name: "extends",
                doc: "Another entry of this kind, which gives every field that this one leaves out.",
                shape: Shape::Optional(Box::new(Shape::Reference(noun))),
                default: FieldDefault::fixed("None".into()),
                only_if_written: false,
            };
            record.fields.insert(2, extends);
        }
        Self {
            noun,
            stem,
            files,
            optional: false,
            most_entries: limits::ENTRIES,
            shape,
        }
    }

    /// Gives a field a default that `serde` cannot express, such as one that follows from other fields.
    pub fn set_default(&mut self, field: &str, default: FieldDefault) {
        if let Shape::Record(record) = &mut self.shape
            && let Some(field) = record.fields.iter_mut().find(|it| it.name == field)
        {
            field.default = default;
        }
    }

    pub fn key(&self, id: String) -> EntryKey {
        EntryKey {
            kind: self.noun,
            id,
        }
    }

    /// An optional kind with a record in each file may have no file at all.
    pub fn has_main_file(&self) -> bool {
        !(self.optional && self.files == FileLayout::RecordEach)
    }

    pub fn main_file(&self) -> String {
        format!("{}.ron", self.stem)
    }

    /// The shape of one entry.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }
}

/// All the kinds of data that a game has, in the order in which their files are read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Kinds(pub &'static [Kind]);

impl Kinds {
    pub fn iter(self) -> impl Iterator<Item = &'static Kind> {
        self.0.iter()
    }

    pub fn named(self, noun: &str) -> Option<&'static Kind> {
        self.iter().find(|kind| kind.noun == noun)
    }

    /// The kind of a file at the top of the data folder or of a mod: `items.ron`,
    /// `items_magic.ron` and `magic_items.ron` all hold items.
    pub fn of_file(self, name: &str) -> Option<&'static Kind> {
        let name = split_mod(name).1.to_lowercase();
        let stem = name
            .strip_suffix(".ron")
            .filter(|stem| !stem.contains('/'))?;
        let several = || {
            self.iter()
                .filter(|kind| kind.files != FileLayout::OneRecord)
        };
        (self.iter().find(|kind| stem == kind.stem))
            .or_else(|| several().find(|kind| stem.starts_with(kind.stem)))
            .or_else(|| several().find(|kind| stem.ends_with(kind.stem)))
    }
}
