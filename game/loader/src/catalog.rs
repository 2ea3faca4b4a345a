//! The entries of one kind, in file order, found by id or by a former id in constant time.

use std::{collections::HashMap, sync::Arc};

use serde::{Deserialize, Deserializer};

/// Something that has an id, and may have had others.
pub trait Entry {
    type Id: AsRef<str>;

    fn id(&self) -> &Self::Id;

    /// The ids that it had before it was renamed.
    fn was(&self) -> &[Self::Id];
}

/// Implements [`Entry`] for a struct whose first two fields are `id` and `was`.
#[macro_export]
macro_rules! impl_entry {
    ($type:ty, $id:ty) => {
        impl $crate::Entry for $type {
            type Id = $id;

            fn id(&self) -> &$id {
                &self.id
            }

            fn was(&self) -> &[$id] {
                &self.was
            }
        }
    };
}

/// All entries of one kind. Its clones share them until one is changed.
#[derive(Clone, Debug)]
pub struct Catalog<T> {
    entries: Arc<Vec<T>>,
    positions: Arc<HashMap<String, usize>>,
}

impl<T: Entry> Catalog<T> {
    /// The entry that has this id, or had it.
    pub fn get(&self, id: &T::Id) -> Option<&T> {
        self.find(id.as_ref())
    }

    /// As [`get`](Self::get), for text that someone typed.
    pub fn find(&self, id: &str) -> Option<&T> {
        self.positions.get(id).map(|&at| &self.entries[at])
    }

    /// The id that an entry has now, given one that it has or had. An unknown id stays as it is.
    pub fn current<'a>(&'a self, id: &'a T::Id) -> &'a T::Id {
        self.get(id).map_or(id, Entry::id)
    }

    /// Where the entry comes in file order. Never store this: it changes on a reload.
    pub fn position(&self, id: &T::Id) -> Option<usize> {
        self.positions.get(id.as_ref()).copied()
    }

    /// For changing anything about the entries but their ids.
    pub fn entries_mut(&mut self) -> &mut [T]
    where
        T: Clone,
    {
        Arc::make_mut(&mut self.entries).as_mut_slice()
    }
}

impl<T: PartialEq> PartialEq for Catalog<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.entries, &other.entries) || self.entries == other.entries
    }
}

impl<T> std::ops::Deref for Catalog<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.entries
    }
}

impl<'a, T> IntoIterator for &'a Catalog<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.entries.iter()
    }
}

impl<T> Default for Catalog<T> {
    fn default() -> Self {
        Self {
            entries: Arc::default(),
            positions: Arc::default(),
        }
    }
}

impl<T: Entry> FromIterator<T> for Catalog<T> {
    fn from_iter<I: IntoIterator<Item = T>>(entries: I) -> Self {
        let entries: Vec<T> = entries.into_iter().collect();
        let numbered = || entries.iter().enumerate();
        let former = numbered().flat_map(|(at, entry)| entry.was().iter().map(move |id| (id, at)));
        let current = numbered().map(|(at, entry)| (entry.id(), at));
        let positions = former
            .chain(current)
            .map(|(id, at)| (id.as_ref().to_owned(), at))
            .collect();
        Self {
            entries: Arc::new(entries),
            positions: Arc::new(positions),
        }
    }
}

/// It is read as a list.
impl<'de, T: Entry + Deserialize<'de>> Deserialize<'de> for Catalog<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Vec::deserialize(from).map(Self::from_iter)
    }
}
