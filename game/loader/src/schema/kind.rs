//! A kind of data: its files and its shape.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use super::{Field, FieldDefault, OwnFields, Shape, Value};
use crate::{Entry, EntryKey, Id, check::Analysis, limits};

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

/// For each row of an entry's list, the chance from 0 to 1 that it is drawn. It is given the entry.
pub type RowOdds = fn(&Value, &Shape) -> Vec<f64>;

/// The names of the files that a text field may hold.
pub type FileChoices = fn(&Analysis) -> Vec<String>;

/// A kind of data, such as items.
#[derive(Clone, Debug)]
pub struct Kind {
    /// One of them, as messages and id types name it: "item".
    pub noun: &'static str,
    /// Its file's name without `.ron`.
    pub stem: &'static str,
    pub files: FileLayout,
    /// The RON that stands in for its main file. Without it, that file must be there. A kind that
    /// is added after a release needs this, so that older data folders still load.
    pub built_in: Option<&'static str>,
    pub most_entries: usize,
    /// Other kinds write its ids as bare names or as the names of fields, and are read after it.
    pub is_vocabulary: bool,
    /// A list whose rows an editor shows with their odds.
    pub row_odds: Option<(&'static str, RowOdds)>,
    /// The text fields that name a file, for an editor to offer.
    pub file_fields: Vec<(&'static str, FileChoices)>,
    pub(crate) read_own_fields: Option<fn(&Value, &Shape) -> OwnFields>,
    pub(crate) shape: Shape,
}

impl Kind {
    /// Lists of `T`, in files that are named after `stem`. To the type's shape, this adds that `id`
    /// and `was` define ids and do not refer to them, and the field `extends`.
    pub fn list<T: JsonSchema + Entry<Id: Id>>(stem: &'static str) -> Self {
        let noun = T::Id::NOUN;
        let mut kind = Self {
            files: FileLayout::Entries,
            ..Self::record::<T>(noun, stem)
        };
        if let Shape::Record(record) = &mut kind.shape {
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
            };
            record.fields.insert(2, extends);
        }
        kind
    }

    /// One `T`, in the file `STEM.ron`.
    pub fn record<T: JsonSchema>(noun: &'static str, stem: &'static str) -> Self {
        Self {
            noun,
            stem,
            files: FileLayout::OneRecord,
            built_in: None,
            most_entries: limits::ENTRIES,
            is_vocabulary: false,
            row_odds: None,
            file_fields: Vec::new(),
            read_own_fields: None,
            shape: Shape::of::<T>(),
        }
    }

    /// One `T` in each file that is named after `stem`.
    pub fn record_each<T: JsonSchema>(noun: &'static str, stem: &'static str) -> Self {
        Self {
            files: FileLayout::RecordEach,
            ..Self::record::<T>(noun, stem)
        }
    }

    /// Sets [`built_in`](Self::built_in).
    pub fn or_built_in(self, ron: impl Into<Option<&'static str>>) -> Self {
        Self {
            built_in: ron.into(),
            ..self
        }
    }

    /// Lets the main file be missing. It is then empty or, if each file is a record, not there at all.
    pub fn optional(self) -> Self {
        let empty = match self.files {
            FileLayout::Entries => "[\n]\n",
            FileLayout::OneRecord => "(\n)\n",
            FileLayout::RecordEach => "",
        };
        self.or_built_in(empty)
    }

    pub fn at_most(self, most_entries: usize) -> Self {
        Self {
            most_entries,
            ..self
        }
    }

    /// Makes it a [vocabulary](Self::is_vocabulary), which may have 64 entries.
    pub fn vocabulary(self) -> Self {
        Self {
            is_vocabulary: true,
            ..self.at_most(64)
        }
    }

    /// Gives a field a default that `serde` cannot express, such as one that follows from other fields.
    pub fn with_default(mut self, field: &str, default: FieldDefault) -> Self {
        if let Shape::Record(record) = &mut self.shape
            && let Some(field) = record.fields.iter_mut().find(|it| it.name == field)
        {
            field.default = default;
        }
        self
    }

    /// Adds to [`file_fields`](Self::file_fields).
    pub fn with_file_field(mut self, field: &'static str, choices: FileChoices) -> Self {
        self.file_fields.push((field, choices));
        self
    }

    /// Lets each entry also have the fields of `T`, which become its [`OwnFields`]. A list that both
    /// types have gains the fields of its rows.
    pub fn with_fields<T>(mut self) -> Self
    where
        T: JsonSchema + DeserializeOwned + std::fmt::Debug + PartialEq + Send + Sync + 'static,
    {
        self.shape.add_fields(Shape::of::<T>());
        self.read_own_fields = Some(|value, shape| OwnFields::new(value.to_type::<T>(shape)));
        self
    }

    pub fn key(&self, id: String) -> EntryKey {
        EntryKey {
            kind: self.noun,
            id,
        }
    }

    pub fn has_main_file(&self) -> bool {
        self.built_in != Some("")
    }

    pub fn main_file(&self) -> String {
        format!("{}.ron", self.stem)
    }

    /// The shape of one entry.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }
}
