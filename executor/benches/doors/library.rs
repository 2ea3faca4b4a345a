//! The inventory's crate, as another game calls it.

use std::time::Duration;

use overburden_inventory::{BagSize, Command, Inventory, InventoryFiles, Loadout, Shop, Stack};
use overburden_loader::DataFolder;

use crate::{
    harness::{DataCopy, in_repository},
    inputs::{self, ITEM_COUNTS, ITEMS},
    table::{row, time},
};

pub fn all() {
    let names = [
        "`InventoryFiles::load`",
        "filling the largest bag",
        "sorting it",
        "`Shop::restock`",
    ];
    let [small, large] = ITEMS.map(|count| {
        let folder = DataCopy::of(&in_repository("game/inventory/tests/data"));
        folder.write(
            "items_many.ron",
            inputs::list(count, |it| {
                format!(r#"(id: "item_{it}", extends: "sabre", name: "Item {it}")"#)
            }),
        );
        folder.write("merchants_many.ron", inputs::pool_of(count));
        let load = || InventoryFiles::load(&DataFolder::open(folder.folder())).unwrap();
        let files = load();
        let data = &files.items;
        let bag = BagSize {
            columns: BagSize::MAX_COLUMNS,
            rows: BagSize::MAX_ROWS,
            max_rows: BagSize::MAX_ROWS,
        };
        let fill = || {
            let mut inventory = Inventory::new(
                data,
                &Loadout {
                    bag,
                    ..Loadout::default()
                },
            );
            for item in data.items.iter().rev().take(BagSize::MAX_CELLS) {
                assert_eq!(
                    inventory.collect(data, Stack::plain(data, item.id.clone(), 1)),
                    None
                );
            }
            inventory
        };
        let (full, mut shop) = (fill(), Shop::new(files.pools.find("many").unwrap(), 1));
        [
            time(load),
            time(fill),
            time(|| full.clone().apply(data, Command::Sort).unwrap()),
            time(|| assert!(shop.restock(data, Duration::ZERO, |_| true))),
        ]
    });
    for (index, what) in names.into_iter().enumerate() {
        row(what, ITEM_COUNTS, "ms", [small[index], large[index]]);
    }
}
