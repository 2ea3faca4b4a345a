//! Go to definition and find references. Both work in files that do not parse, and lead into them.

use lsp_types::{Location, Range};
use overburden_loader::schema::Shape;

use crate::{meaning::View, outline::Place};

pub fn definition(view: &View, cursor: usize) -> Option<Location> {
    let Some(mention) = view.mention_at(cursor) else {
        return picture(view, cursor);
    };
    let entry = view.resolve(&mention)?;
    entry.document.location(entry.id.inside())
}

/// The file that answers to the path at the cursor, which may be a mod's.
fn picture(view: &View, cursor: usize) -> Option<Location> {
    let Place::Head(piece) = view.document.outline().place(cursor)? else {
        return None;
    };
    let is_picture = matches!(view.slot(piece)?.shape()?, Shape::Picture);
    let name = view
        .snapshot
        .analysis
        .folder
        .find(piece.content())
        .filter(|_| is_picture)?;
    Some(Location::new(view.snapshot.uri(name)?, Range::default()))
}

pub fn references(view: &View, cursor: usize, with_declarations: bool) -> Option<Vec<Location>> {
    let entry = view.resolve(&view.mention_at(cursor)?)?;
    let mentions = view.mentions_of(entry).into_iter();
    let wanted = mentions.filter(|(_, it)| with_declarations || !it.is_declaration);
    Some(
        wanted
            .filter_map(|(document, it)| document.location(it.bytes))
            .collect(),
    )
}
