//! A kind of data: its files, its shape, and the rules that go beyond single fields.

use std::{collections::HashMap, sync::LazyLock};

use super::{Field, FieldDefault, Shape};
use crate::{
    Data, EntryKey, FileKind,
    balance::Table,
    check::{ItemSources, KindEntries, Review},
    limits,
    mods::split_mod,
};

/// How a kind is spread over files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileLayout {
    /// `STEM.ron` is a list of entries with ids, and more such files may lie beside it.
    Entries,
    /// `STEM.ron` is one record, and each further file is another, known by its file name.
    RecordEach,
    /// `STEM.ron` is the only record.
    OneRecord,
}

/// To add a kind, write one of these beside its types, name it in [`FileKind`], and give it a
/// field in [`Data`].
#[derive(Debug)]
pub(crate) struct Kind {
    /// One of them, as messages and id types name it: "item".
    pub noun: &'static str,
    /// Its file's name without `.ron`.
    pub stem: &'static str,
    pub files: FileLayout,
    /// Its main file may be missing, and the normal form then leaves the kind out. A kind that is
    /// added after a release must be optional, so that older data folders still load.
    pub optional: bool,
    pub most_entries: usize,
    pub declared: fn() -> Shape,
    /// Defaults that depend on other fields, which `serde` cannot express, by the name of the field.
    pub computed_defaults: &'static [(&'static str, FieldDefault)],
    /// Puts what was read into the data.
    pub store: fn(&mut Data, KindEntries),
    /// Checks what the shape cannot say. It runs on faulty data too.
    pub review: fn(&Data, &mut Review),
    /// Names the items that the player can get through this kind.
    pub supply: fn(&Data, &mut ItemSources),
    /// Its part of the balance sheet.
    pub balance: fn(&Data) -> Vec<Table>,
}

impl Kind {
    /// Defaults for the fields that most kinds leave out.
    pub const USUAL: Self = Self {
        noun: "",
        stem: "",
        files: FileLayout::Entries,
        optional: false,
        most_entries: limits::ENTRIES,
        declared: || Shape::Flag,
        computed_defaults: &[],
        store: |_, _| {},
        review: |_, _| {},
        supply: |_, _| {},
        balance: |_| Vec::new(),
    };

    pub fn all() -> impl Iterator<Item = &'static Self> {
        FileKind::all().map(FileKind::definition)
    }

    pub fn named(noun: &str) -> Option<&'static Self> {
        Self::all().find(|kind| kind.noun == noun)
    }

    /// The file may be a mod's.
    pub fn of_file(name: &str) -> Option<&'static Self> {
        FileKind::of(split_mod(name).1).map(FileKind::definition)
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
    pub fn shape(&self) -> &'static Shape {
        static SHAPES: LazyLock<HashMap<&str, Shape>> =
            LazyLock::new(|| Kind::all().map(|it| (it.noun, it.full_shape())).collect());
        &SHAPES[self.noun]
    }

    /// Adds what the Rust type cannot say: that `id` and `was` define ids and do not refer to them,
    /// the computed defaults, and the field `extends`.
    fn full_shape(&self) -> Shape {
        let mut shape = (self.declared)();
        if let (Shape::Record(record), FileLayout::Entries) = (&mut shape, self.files) {
            for field in &mut record.fields {
                match (field.name, &mut field.shape) {
                    ("id", id) => *id = Shape::Id,
                    ("was", Shape::List(id, _)) => **id = Shape::Id,
                    _ => {}
                }
                if let Some((_, computed)) =
                    self.computed_defaults.iter().find(|it| it.0 == field.name)
                {
                    field.default = computed.clone();
                }
            }
            let extends = Field {
                name: "extends",
                doc: "Another entry of this kind, which gives every field that this one leaves out.",
                shape: Shape::Optional(Box::new(Shape::Reference(self.noun))),
                default: FieldDefault::fixed("None".into()),
                only_if_written: false,
            };
            record.fields.insert(2, extends);
        }
        shape
    }
}
