//! All the kinds of data that a game has, and how its types are filled from them.

use std::{
    any::Any,
    collections::HashMap,
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

use super::Analysis;
use crate::{
    problem::{Warning, warning::allow_field},
    schema::{FileLayout, Kind, Record, Shape},
    split_mod,
};

/// A game's data, whatever its type.
pub(crate) type AnyData = Arc<dyn Any + Send + Sync>;

/// Each entry of a vocabulary: its noun, its id and its description.
pub(crate) type Vocabulary = Vec<(&'static str, String, String)>;

/// A game's kinds of data, in the order in which their files are read.
#[derive(Clone, Copy)]
pub struct Kinds {
    all: &'static [Kind],
    game: &'static Game,
}

struct Game {
    fill: Box<dyn Fn(&mut Analysis) -> AnyData + Send + Sync>,
    declared: &'static [Kind],
    by_vocabulary: Mutex<HashMap<Vocabulary, &'static [Kind]>>,
}

impl Kinds {
    /// `fill` makes the game's data from the files, and reviews it. It also runs on files with
    /// errors. `warnings` are all that its reviews give. The kinds are never freed, so make them once.
    pub fn new<D: Any + Send + Sync>(
        mut kinds: Vec<Kind>,
        warnings: &[Warning],
        fill: fn(&mut Analysis) -> D,
    ) -> Self {
        for kind in &mut kinds {
            if let Shape::Record(record) = &mut kind.shape {
                record.fields.push(allow_field(warnings));
            }
        }
        let all: &[Kind] = kinds.leak();
        let game = Box::leak(Box::new(Game {
            fill: Box::new(move |analysis| Arc::new(fill(analysis))),
            declared: all,
            by_vocabulary: Mutex::default(),
        }));
        Self { all, game }
    }

    pub fn iter(self) -> impl Iterator<Item = &'static Kind> + Clone {
        self.all.iter()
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
        // A vocabulary's name is a common word, as in `items_by_categories.ron`.
        let several = |is_vocabulary| {
            self.iter().filter(move |kind| {
                kind.files != FileLayout::OneRecord && kind.is_vocabulary == is_vocabulary
            })
        };
        let resembling = |is_vocabulary| {
            (several(is_vocabulary).find(|kind| stem.starts_with(kind.stem)))
                .or_else(|| several(is_vocabulary).find(|kind| stem.ends_with(kind.stem)))
        };
        (self.iter().find(|kind| stem == kind.stem))
            .or_else(|| resembling(false))
            .or_else(|| resembling(true))
    }

    pub(crate) fn fill(self, analysis: &mut Analysis) -> AnyData {
        (self.game.fill)(analysis)
    }

    /// The kinds with one field for each id, in the records that are keyed by a vocabulary. Values
    /// borrow their shapes for good, so those of each different vocabulary are made once and kept.
    pub(crate) fn with_vocabulary(self, vocabulary: Vocabulary) -> Self {
        let mut known = self
            .game
            .by_vocabulary
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let all = *known.entry(vocabulary).or_insert_with_key(|vocabulary| {
            let mut kinds = self.game.declared.to_vec();
            kinds
                .iter_mut()
                .for_each(|kind| kind.shape.name_fields(vocabulary));
            kinds.leak()
        });
        Self { all, ..self }
    }
}

impl Record {
    /// Whether it is keyed by a vocabulary, or holds a record that is.
    fn has_keyed(&self) -> bool {
        self.keyed_by.is_some() || self.fields.iter().any(|it| it.shape.has_keyed())
    }
}

impl Shape {
    fn has_keyed(&self) -> bool {
        match self {
            Self::Optional(inner) | Self::List(inner, _) => inner.has_keyed(),
            Self::Record(record) => record.has_keyed(),
            Self::Choice(_, options) => options.iter().any(Record::has_keyed),
            _ => false,
        }
    }

    fn name_fields(&mut self, vocabulary: &Vocabulary) {
        let records = match self {
            Self::Optional(inner) | Self::List(inner, _) => return inner.name_fields(vocabulary),
            Self::Record(record) => std::slice::from_mut(record),
            // The other options stay shared. They are most of a shape, and each copy is kept for good.
            Self::Choice(_, options) if options.iter().any(Record::has_keyed) => {
                Arc::make_mut(options)
            }
            _ => return,
        };
        for record in records {
            if let Some(noun) = record.keyed_by
                && let Some(pattern) = record.fields.pop()
            {
                for (_, id, description) in vocabulary.iter().filter(|it| it.0 == noun) {
                    let mut field = pattern.clone();
                    field.name = id.clone().leak();
                    if !description.is_empty() {
                        field.doc = description.clone().leak();
                    }
                    record.fields.push(field);
                }
            }
            record
                .fields
                .iter_mut()
                .for_each(|field| field.shape.name_fields(vocabulary));
        }
    }
}

impl fmt::Debug for Kinds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list()
            .entries(self.iter().map(|kind| kind.noun))
            .finish()
    }
}
