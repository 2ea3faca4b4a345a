//! What may be written at a place: a value of some shape, or one of the parts of a patch.

use overburden_loader::{
    MANIFEST, Mod,
    check::Kinds,
    read::{FIXED, PATCH, Verb},
    schema::{Field, FileLayout, Kind, Record, Shape},
    split_mod,
    syntax::INNER,
};

use crate::outline::{Form, Piece};

#[derive(Clone, Copy)]
pub enum Slot {
    /// The list that a file of entries is.
    Entries(&'static Kind),
    /// An entry or a patch.
    Entry(&'static Kind),
    /// An entry's own id.
    OwnId(&'static Kind),
    /// The list `was`, or one of its rows.
    FormerIds(&'static Kind),
    /// The id after `patch`.
    Patched(&'static Kind),
    Value(&'static Shape),
    /// What follows `add`, `change` or `remove`, down to the list.
    Edit(Verb, &'static Shape),
    /// A row of `change`, in a list with rows of this shape.
    ChangedRow(&'static Shape),
    /// What picks out a row of this shape: its name, or some of its fields.
    RowSelector(&'static Shape),
    /// A whole `mod.ron`.
    Manifest,
    /// The list `after`, or one of its rows.
    ModIds,
}

/// A field name that a group may have.
pub struct FieldSlot {
    pub name: &'static str,
    pub doc: &'static str,
    pub slot: Slot,
    /// `None` for the words of a patch, which no type declares.
    pub declared: Option<&'static Field>,
}

impl Slot {
    /// That of a piece of the file which has this name. `None` where nothing could be right.
    pub fn of(kinds: Kinds, file: &str, piece: Piece) -> Option<Self> {
        let root = match (kinds.of_file(file), split_mod(file)) {
            (_, (Some(_), name)) if name.eq_ignore_ascii_case(MANIFEST) => Self::Manifest,
            (Some(kind), _) if kind.files == FileLayout::Entries => Self::Entries(kind),
            (kind, _) => Self::Entry(kind?),
        };
        let lineage = Vec::from_iter(piece.lineage());
        (lineage.windows(2).rev()).try_fold(root, |slot, pair| match pair[0].key() {
            Some(key) => Some(slot.field(pair[1], key)?.slot),
            None => slot.unnamed_member(pair[1]),
        })
    }

    /// The shape that is written here, in whole or in part.
    pub fn shape(self) -> Option<&'static Shape> {
        match self {
            Self::Entry(kind) => Some(kind.shape()),
            Self::Manifest => Some(Mod::manifest_shape()),
            Self::Value(it) | Self::Edit(_, it) | Self::ChangedRow(it) | Self::RowSelector(it) => {
                Some(it.required())
            }
            _ => None,
        }
    }

    /// The record or the option that a group in this slot is. A patch need not name the option, and
    /// may then mean any.
    pub fn records(self, group: Piece) -> &'static [Record] {
        match self.shape() {
            Some(Shape::Record(record)) => std::slice::from_ref(record),
            Some(Shape::Choice(_, options)) => {
                match options.iter().find(|it| it.name == group.content()) {
                    Some(option) => std::slice::from_ref(option),
                    None if matches!(self, Self::Value(_)) => &[],
                    None => options,
                }
            }
            _ => &[],
        }
    }

    /// That of a member with no field name: a row, or the one value in `Not(...)` or `Some(...)`.
    pub fn unnamed_member(self, group: Piece) -> Option<Self> {
        if group.form() != Form::List {
            return self
                .field(group, INNER)
                .map(|it| it.slot)
                .or(group.is_some().then_some(self));
        }
        match (self, self.shape()) {
            (Self::Entries(kind), _) => Some(Self::Entry(kind)),
            (Self::FormerIds(_) | Self::ModIds, _) => Some(self),
            (Self::Edit(Verb::Change, _), Some(Shape::List(row, _))) => Some(Self::ChangedRow(row)),
            (Self::Edit(Verb::Remove, _), Some(Shape::List(row, _))) => {
                Some(Self::RowSelector(row))
            }
            (_, Some(Shape::List(row, _))) => Some(Self::Value(row)),
            _ => None,
        }
    }

    pub fn field(self, group: Piece, name: &str) -> Option<FieldSlot> {
        self.fields(group).find(|it| it.name == name)
    }

    /// The fields that a group in this slot may have, in the order of the reference.
    pub fn fields(self, group: Piece) -> impl Iterator<Item = FieldSlot> {
        let declared = self.records(group).iter().flat_map(|it| &it.fields);
        let declared = declared.filter_map(move |field| {
            let slot = match (self, &field.shape) {
                (Self::Entry(kind), Shape::Id) => Self::OwnId(kind),
                (Self::Entry(kind), Shape::List(row, _)) if matches!(**row, Shape::Id) => {
                    Self::FormerIds(kind)
                }
                (Self::Manifest, _) if field.name == "after" => Self::ModIds,
                (Self::Edit(..), shape) if !has_list(shape) || FIXED.contains(&field.name) => {
                    return None;
                }
                (Self::Edit(verb, _), shape) => Self::Edit(verb, shape),
                (_, shape) => Self::Value(shape),
            };
            Some(FieldSlot {
                name: field.name,
                doc: field.doc,
                slot,
                declared: Some(field),
            })
        });
        declared.chain(self.patching_fields())
    }

    fn patching_fields(self) -> Vec<FieldSlot> {
        let word = |name, doc, slot| FieldSlot {
            name,
            doc,
            slot,
            declared: None,
        };
        match self {
            Self::ChangedRow(row) => {
                let doc = "The row to change, by its first field or by some of its fields.";
                vec![word(PATCH, doc, Self::RowSelector(row))]
            }
            Self::Entry(kind) => {
                let doc = "The entry to change. The fields that are left out stay as they are.";
                let patch = (kind.files == FileLayout::Entries)
                    .then(|| word(PATCH, doc, Self::Patched(kind)));
                let verbs = Verb::ALL.map(|verb| {
                    let doc = match verb {
                        Verb::Remove => "Takes rows out of a list, each named by its first field.",
                        Verb::Change => "Changes fields of rows of a list, each named by `patch`.",
                        Verb::Add => "Adds rows at the end of a list.",
                    };
                    word(verb.name(), doc, Self::Edit(verb, kind.shape()))
                });
                patch.into_iter().chain(verbs).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn has_list(shape: &Shape) -> bool {
    let in_record = |record: &Record| record.fields.iter().any(|it| has_list(&it.shape));
    match shape.required() {
        Shape::List(..) => true,
        Shape::Record(record) => in_record(record),
        Shape::Choice(_, options) => options.iter().any(in_record),
        _ => false,
    }
}
