//! What Overburden adds to a kind of file: where its entries go, and the rules that go beyond single fields.

use std::sync::LazyLock;

use overburden_loader::{
    check::{KindEntries, Review},
    limits,
    schema::{FieldDefault, FileLayout, Kind, Kinds, Shape},
};

use crate::{Data, FileKind, balance::Table, check::ItemSources};

/// To add a kind, write one of these beside its types, name it in [`FileKind`], and give it a
/// field in [`Data`]. The first fields are those of the loader's [`Kind`].
pub(crate) struct Definition {
    pub noun: &'static str,
    pub stem: &'static str,
    pub files: FileLayout,
    pub optional: bool,
    pub most_entries: usize,
    pub declared: fn() -> Shape,
    /// Defaults that depend on other fields, by the name of the field.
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

impl Definition {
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

    pub fn main_file(&self) -> String {
        format!("{}.ron", self.stem)
    }

    fn kind(&self) -> Kind {
        let mut kind = Kind::new(self.noun, self.stem, self.files, (self.declared)());
        (kind.optional, kind.most_entries) = (self.optional, self.most_entries);
        for (field, default) in self.computed_defaults {
            kind.set_default(field, default.clone());
        }
        kind
    }
}

/// Overburden's kinds of data, as the loader takes them.
pub fn kinds() -> Kinds {
    static ALL: LazyLock<Vec<Kind>> =
        LazyLock::new(|| Definition::all().map(Definition::kind).collect());
    Kinds(&ALL)
}
