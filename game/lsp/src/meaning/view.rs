//! A data folder as one request sees it: the last check, and every file's text as it is now.

use overburden_loader::{check::Kinds, id::bare_name, schema::FileLayout};

use super::{Mention, Slot};
use crate::{
    document::Document,
    folder::{OpenFiles, Snapshot},
    outline::{Form, Piece, Place},
};

pub struct View<'a> {
    pub snapshot: &'a Snapshot,
    pub kinds: Kinds,
    /// The file that the request is about.
    pub document: &'a Document,
    /// In reading order, and then any that were opened since the check.
    documents: Vec<&'a Document>,
}

/// An entry as it is written, in a file that need not parse.
#[derive(Clone, Copy)]
pub struct Definition<'a> {
    pub noun: &'static str,
    pub document: &'a Document,
    pub row: Piece<'a>,
    pub id: Piece<'a>,
}

impl<'a> Definition<'a> {
    /// Its id, and then its former ones.
    pub fn ids(self) -> impl Iterator<Item = &'a str> {
        let former = self.row.field("was").into_iter().flat_map(Piece::members);
        [self.id].into_iter().chain(former).map(Piece::content)
    }

    pub fn text(self, field: &str) -> Option<&'a str> {
        Some(
            self.row
                .field(field)
                .filter(|it| it.form().is_text())?
                .content(),
        )
    }
}

impl<'a> View<'a> {
    pub fn new(snapshot: &'a Snapshot, open: &'a OpenFiles, document: &'a Document) -> Self {
        let checked = &snapshot.documents;
        let newest = checked.iter().map(|it| open.get(it.name()).unwrap_or(it));
        let new = open
            .values()
            .filter(|new| checked.iter().all(|it| it.name() != new.name()));
        Self {
            snapshot,
            kinds: snapshot.kinds(),
            document,
            documents: newest.chain(new).map(|it| &**it).collect(),
        }
    }

    pub fn slot(&self, piece: Piece) -> Option<Slot> {
        Slot::of(self.kinds, self.document.name(), piece)
    }

    /// The entries of a kind, in reading order.
    pub fn definitions(&self, noun: &'static str) -> impl Iterator<Item = Definition<'a>> {
        let is_list_of_them = move |document: &&Document| {
            let kind = self.kinds.of_file(document.name());
            kind.is_some_and(|it| it.noun == noun && it.files == FileLayout::Entries)
        };
        (self.documents.iter().copied().filter(is_list_of_them)).flat_map(move |document| {
            let rows = document
                .outline()
                .root()
                .into_iter()
                .flat_map(Piece::members);
            rows.filter_map(move |row| {
                let id = row
                    .field("id")
                    .filter(|it| it.form() == Form::Text { is_closed: true })?;
                Some(Definition {
                    noun,
                    document,
                    row,
                    id,
                })
            })
        })
    }

    /// The entry that a mention leads to. If mods replace it, that is the one which counts.
    pub fn resolve(&self, mention: &Mention) -> Option<Definition<'a>> {
        mention.nouns.iter().find_map(|noun| {
            let current = self
                .definitions(noun)
                .filter(|it| it.id.content() == mention.id);
            (current.last()).or_else(|| {
                self.definitions(noun)
                    .find(|it| it.ids().any(|id| id == mention.id))
            })
        })
    }

    /// The id that the cursor is on.
    pub fn mention_at(&self, offset: usize) -> Option<Mention> {
        match self.document.outline().place(offset)? {
            Place::Key(piece) => Mention::in_key(self.kinds, self.document.name(), piece),
            Place::Head(piece) => Mention::in_value(self.kinds, self.document.name(), piece),
            Place::BeforeValue(_) | Place::Within(_) => None,
        }
    }

    /// Every place that names an entry, by its id or by a former one.
    pub fn mentions_of(&self, entry: Definition) -> Vec<(&'a Document, Mention)> {
        let ids = Vec::from_iter(entry.ids());
        let bare_names = Vec::from_iter(ids.iter().filter_map(|id| bare_name(id)));
        let is_it = |word: &str| ids.contains(&word) || bare_names.iter().any(|it| it == word);
        let mut found = Vec::new();
        for &document in &self.documents {
            for piece in document.outline().pieces() {
                let (kinds, file) = (self.kinds, document.name());
                let key = piece
                    .key()
                    .is_some_and(is_it)
                    .then(|| Mention::in_key(kinds, file, piece));
                let value = is_it(piece.content()).then(|| Mention::in_value(kinds, file, piece));
                let mentions = key.into_iter().chain(value).flatten();
                let own =
                    mentions.filter(|it| it.nouns.contains(&entry.noun) && ids.contains(&&*it.id));
                found.extend(own.map(|it| (document, it)));
            }
        }
        found
    }
}
