//! Whole runs of `overburden`, from its start to its end.

use crate::{
    harness::{DataCopy, Home, write_file},
    inputs::{self, ITEM_COUNTS, ITEMS},
    table::{median, milliseconds, row, time},
};

pub fn all() {
    let home = Home::new();
    let run = |data: &DataCopy, command: &str| home.run_on(data.folder(), command).succeeded();
    let compare = |command: &str, inputs: &str, folders: &[DataCopy; 2]| {
        let times = folders.each_ref().map(|data| time(|| run(data, command)));
        row(&format!("`{command}`"), inputs, "ms", times);
    };
    let items = ITEMS.map(inputs::with_items);
    for command in ["check", "balance", "export items", "package out"] {
        compare(command, ITEM_COUNTS, &items);
    }
    let import = |data: &DataCopy| {
        let mut price = 100;
        median(|| {
            price += 1;
            let sheet = inputs::with_prices(&run(data, "export items").stdout, price);
            write_file(&home.path("sheet.csv"), sheet);
            milliseconds(|| run(data, "import items sheet.csv"))
        })
    };
    row(
        "`import`, with each price changed",
        ITEM_COUNTS,
        "ms",
        items.each_ref().map(import),
    );

    let mods = [10, 100].map(inputs::with_mods);
    for command in ["check", "pack mod_9 mod.zip"] {
        compare(command, "10; 100 mods", &mods);
    }
    let worlds = [(4096, 2048), (8192, 8192)].map(|(x, y)| inputs::with_world(x, y));
    compare(
        "map map.png --campaign frontier",
        "8; 67 million cells",
        &worlds,
    );
}
