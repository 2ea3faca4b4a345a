//! What a designer would otherwise work out in a spreadsheet.

use crate::{
    DEFINITIONS, Data, Item, Phrases, Scene, Table,
    check::item_sources,
    text::{Words, amounts},
};

const IN_ENGLISH: Phrases = Phrases {
    amounts: |data, each| amounts(data, each, Words::english()),
    wants: |data, level| level.describe_wants(data, Words::english()),
};

/// The balance sheet as aligned text: each item's sources, then each kind's own tables.
pub fn balance(data: &Data, scenes: &[Scene]) -> String {
    let supply = item_sources(data, scenes);
    let words = supply.words();
    let mut sources = Table::new("Sources", ["item", "category", "from"]);
    for item @ Item { id, .. } in &data.items {
        let from = words.get(id).map_or("nowhere".into(), |it| it.join("; "));
        sources.row([id.to_string(), data.category_name(item).into(), from]);
    }
    let mut tables = vec![sources];
    tables.extend(
        DEFINITIONS
            .iter()
            .flat_map(|kind| (kind.balance)(data, &IN_ENGLISH)),
    );
    Vec::from_iter(tables.iter().map(Table::to_string)).join("\n")
}
