//! All that could be written in a slot: fields, options, ids and pictures.

use std::{borrow::Cow, collections::HashSet};

use lsp_types::CompletionItemKind;
use overburden_loader::{
    has_extension,
    id::bare_name,
    read::{FIXED, PATCH, Spelling},
    schema::{FieldDefault, Record, Shape, split_noun},
    split_mod,
    syntax::INNER,
};

use super::hover::field_words;
use crate::{
    meaning::{Definition, FieldSlot, Slot, View},
    outline::Piece,
};

pub struct Offer<'a> {
    pub label: Cow<'a, str>,
    pub kind: CompletionItemKind,
    pub writing: Writing,
    pub detail: Option<Cow<'a, str>>,
    pub doc: Option<Cow<'a, str>>,
    /// What to write in place of the label, in an editor that can step through the gaps.
    pub snippet: Option<String>,
    /// The entry that it names. Its words are looked up only for the few offers that are shown.
    pub entry: Option<Definition<'a>>,
}

#[derive(Clone, Copy)]
pub enum Writing {
    Plain,
    Quoted,
    WithColon,
}

impl<'a> Offer<'a> {
    fn new(label: impl Into<Cow<'a, str>>, kind: CompletionItemKind, writing: Writing) -> Self {
        let (label, detail, doc, snippet) = (label.into(), None, None, None);
        Self {
            label,
            kind,
            writing,
            detail,
            doc,
            snippet,
            entry: None,
        }
    }
}

/// The fields that a group does not have yet, the required ones first. `retyped` is the one that the
/// cursor is on, which has its colon.
pub fn fields<'a>(view: &View, group: Piece, retyped: Option<&str>) -> Vec<Offer<'a>> {
    let Some(slot) = view.slot(group) else {
        return Vec::new();
    };
    let others = group
        .members()
        .filter_map(Piece::key)
        .filter(|it| Some(*it) != retyped);
    let mut taken = HashSet::<_>::from_iter(others.chain([INNER]));
    // A row is an entry or a patch, and never both.
    match slot {
        Slot::Entry(_) if taken.contains(PATCH) => taken.extend(FIXED),
        Slot::Entry(_) if taken.contains("id") => taken.extend([PATCH]),
        _ => {}
    }
    let mut fields = Vec::from_iter(slot.fields(group).filter(|it| taken.insert(it.name)));
    fields.sort_by_key(|it| {
        !it.declared
            .is_some_and(|it| matches!(it.default, FieldDefault::Required))
    });
    let writing = retyped.map_or(Writing::WithColon, |_| Writing::Plain);
    let offer = |field: FieldSlot| Offer {
        detail: field
            .declared
            .map(|it| it.shape.holds(str::to_owned).replace('`', "").into()),
        doc: Some(field_words(view, group, &field).into()),
        ..Offer::new(
            Spelling::FieldName.write(field.name),
            CompletionItemKind::FIELD,
            writing,
        )
    };
    fields.into_iter().map(offer).collect()
}

/// As [`values`], but a field that names a file is offered the files.
pub fn for_field<'a>(view: &View<'a>, piece: Piece, in_quotes: bool) -> Option<Vec<Offer<'a>>> {
    if let Some(Slot::Entry(kind)) = piece.parent().and_then(|it| view.slot(it))
        && let Some((_, files)) = kind.file_fields.iter().find(|it| Some(it.0) == piece.key())
    {
        let offer = |name| Offer::new(name, CompletionItemKind::FILE, Writing::Quoted);
        return Some(
            files(&view.snapshot.analysis)
                .into_iter()
                .map(offer)
                .collect(),
        );
    }
    Some(values(view, view.slot(piece)?, in_quotes))
}

pub fn values<'a>(view: &View<'a>, slot: Slot, in_quotes: bool) -> Vec<Offer<'a>> {
    let word = |word| Offer::new(word, CompletionItemKind::KEYWORD, Writing::Plain);
    let mut offers = match (slot, slot.shape()) {
        (Slot::OwnId(_) | Slot::FormerIds(_), _) => Vec::new(),
        (Slot::ModIds, _) => mods(view),
        (_, Some(Shape::Picture)) => pictures(view),
        (_, shape) => {
            let is_bare = !in_quotes && matches!(shape, Some(Shape::Name(_)));
            (slot
                .nouns()
                .into_iter()
                .flat_map(|noun| ids(view, noun, is_bare)))
            .collect()
        }
    };
    match slot.shape().filter(|_| !in_quotes) {
        Some(Shape::Flag) => offers.extend(["true", "false"].map(word)),
        Some(Shape::Choice(_, options)) => offers.extend(options.iter().map(option)),
        _ => {}
    }
    if !in_quotes && matches!(slot, Slot::Value(Shape::Optional(_))) {
        offers.push(word("None"));
    }
    offers
}

fn option<'a>(option: &Record) -> Offer<'a> {
    let required = (option.fields.iter()).filter(|it| matches!(it.default, FieldDefault::Required));
    let gaps = Vec::from_iter(required.zip(1..).map(|(field, gap)| match field.name {
        INNER => format!("${gap}"),
        name => format!("{name}: ${gap}"),
    }));
    Offer {
        doc: Some(option.doc.into()),
        snippet: (!gaps.is_empty()).then(|| format!("{}({})", option.name, gaps.join(", "))),
        ..Offer::new(option.name, CompletionItemKind::ENUM_MEMBER, Writing::Plain)
    }
}

/// The game's own files are offered nothing of a mod's, since they must work without it.
fn may_use(view: &View, file: &str) -> bool {
    split_mod(file).0.is_none() || split_mod(view.document.name()).0.is_some()
}

fn ids<'a>(view: &View<'a>, noun: &'static str, is_bare: bool) -> impl Iterator<Item = Offer<'a>> {
    let (noun, other_word) = split_noun(noun);
    let kind = CompletionItemKind::REFERENCE;
    let usable = (view.definitions(noun)).filter(|it| may_use(view, it.document.name()));
    let offers = usable.map(move |entry| Offer {
        entry: Some(entry),
        ..match is_bare.then(|| bare_name(entry.id.content())).flatten() {
            Some(name) => Offer::new(name, kind, Writing::Plain),
            None => Offer::new(entry.id.content(), kind, Writing::Quoted),
        }
    });
    let other =
        other_word.map(|word| Offer::new(word, CompletionItemKind::KEYWORD, Writing::Quoted));
    other.into_iter().chain(offers)
}

fn pictures<'a>(view: &View<'a>) -> Vec<Offer<'a>> {
    let names = view.snapshot.analysis.folder.names();
    let usable = names.filter(|name| has_extension(name, "png") && may_use(view, name));
    Vec::from_iter(
        usable.map(|name| Offer::new(split_mod(name).1, CompletionItemKind::FILE, Writing::Quoted)),
    )
}

fn mods<'a>(view: &View<'a>) -> Vec<Offer<'a>> {
    let own = split_mod(view.document.name()).0;
    let others = view
        .snapshot
        .analysis
        .folder
        .mods()
        .iter()
        .filter(|it| Some(&*it.id) != own);
    Vec::from_iter(others.map(|it| Offer {
        detail: Some(it.name.as_str().into()),
        ..Offer::new(&it.id, CompletionItemKind::MODULE, Writing::Quoted)
    }))
}
