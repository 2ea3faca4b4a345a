//! What a designer would otherwise work out in a spreadsheet.

mod odds;
mod table;

pub use odds::stock_odds;
pub(crate) use table::Table;

use super::{Data, Item, Scene, check::ItemSources};
use crate::definition::Definition;

/// The balance sheet as aligned text: each item's sources, then each kind's own tables.
pub fn balance(data: &Data, scenes: &[Scene]) -> String {
    let supply = ItemSources::gather(data, scenes);
    let words = supply.words();
    let mut sources = Table::new("Sources", ["item", "category", "from"]);
    for Item { id, category, .. } in &data.items {
        let from = words.get(id).map_or("nowhere".into(), |it| it.join("; "));
        sources.row([id.to_string(), category.label().into(), from]);
    }
    let mut tables = vec![sources];
    tables.extend(Definition::all().flat_map(|kind| (kind.balance)(data)));
    Vec::from_iter(tables.iter().map(Table::to_string)).join("\n")
}
