//! The shipped data, with as much added to it as a measurement asks for.

use std::path::PathBuf;

use crate::harness::{DataCopy, in_repository};

pub const ITEMS: [usize; 2] = [1_000, 10_000];
pub const ITEM_COUNTS: &str = "1,000; 10,000 items";
pub const ITEMS_FILE: &str = "items_many.ron";

pub fn shipped() -> DataCopy {
    DataCopy::of(&in_repository("data"))
}

/// A game of Frontier that has been won, with all its lines still at work.
pub fn late_frontier() -> PathBuf {
    in_repository("fixtures/late-frontier.save")
}

/// A RON list with one row on each line, and an empty line before its end.
pub fn list(count: usize, row: impl Fn(usize) -> String) -> String {
    let rows = String::from_iter((0..count).map(|number| row(number) + ",\n"));
    format!("[\n{rows}\n]")
}

/// Half of the items are written out, the others extend those, and all are in one pool.
pub fn with_items(count: usize) -> DataCopy {
    let item = |number: usize| {
        let fields = match number % 2 {
            0 => r#"description: "One of many.", icon: "art/icons/sword.png", category: Weapon, price: 40, stats: (attack: 7), use: Strike(reach: 22)"#.to_owned(),
            _ => format!(r#"extends: "item_{}""#, number - 1),
        };
        format!(r#"(id: "item_{number}", name: "Item {number}", {fields})"#)
    };
    let data = shipped();
    data.write(ITEMS_FILE, list(count, item));
    data.write("merchants_many.ron", pool_of(count));
    data
}

/// The pool `many`, which has each added item.
pub fn pool_of(count: usize) -> String {
    let wares = list(count, |number| format!(r#"(item: "item_{number}")"#));
    format!(r#"[(id: "many", draw: 10, entries: {wares})]"#)
}

/// Each mod comes after the last, changes the same 100 prices, and adds 100 items to one pool.
pub fn with_mods(count: usize) -> DataCopy {
    let data = with_items(100);
    for number in 0..count {
        let write = |file, text: String| data.write(&format!("mods/mod_{number}/{file}"), text);
        let after = Vec::from_iter(number.checked_sub(1).map(|it| format!("mod_{it}")));
        write("mod.ron", format!("(after: {after:?})"));
        write(
            "items_prices.ron",
            list(100, |item| {
                format!(r#"(patch: "item_{item}", price: {})"#, number + 1)
            }),
        );
        write(
            "items.ron",
            list(100, |item| {
                format!(r#"(id: "ware_{number}_{item}", extends: "cowhide")"#)
            }),
        );
        write(
            "merchants.ron",
            list(100, |item| {
                format!(r#"(patch: "general", add: (entries: [(item: "ware_{number}_{item}")]))"#)
            }),
        );
    }
    data
}

/// None of the triggers is due. They wait for a use, an arrival, a time, a flag or a kill.
pub fn with_triggers(count: usize) -> DataCopy {
    let trigger = |number: usize| {
        let on = match number % 5 {
            0 => r#"Use(node: "Shovel")"#.to_owned(),
            1 => r#"Enter(node: "Clearing")"#.to_owned(),
            2 => format!("Every(seconds: {})", 1_000 + number),
            3 => format!(r#"Set(flag: "flag{number}")"#),
            _ => r#"Killed(creature: "cow")"#.to_owned(),
        };
        format!(r#"(id: "trigger{number}", on: {on}, then: [Set(flag: "flag{number}")])"#)
    };
    let data = shipped();
    data.write("triggers_many.ron", list(count, trigger));
    data
}

/// The world `frontier` has this many cells each way.
pub fn with_world(width: u32, height: u32) -> DataCopy {
    let data = shipped();
    let patch = format!(r#"[(patch: "frontier", width: {width}, height: {height})]"#);
    data.write("mods/frontier/worlds_size.ron", patch);
    data
}

/// An exported sheet of items, in which each of the added ones costs this much.
pub fn with_prices(sheet: &str, price: u32) -> Vec<u8> {
    let mut reader = csv::Reader::from_reader(sheet.as_bytes());
    let mut writer = csv::Writer::from_writer(Vec::new());
    let headers = reader.headers().unwrap().clone();
    let column = headers.iter().position(|it| it == "price").unwrap();
    writer.write_record(&headers).unwrap();
    for mut row in reader.deserialize::<Vec<String>>().map(Result::unwrap) {
        if row[0].starts_with("item_") {
            row[column] = price.to_string();
        }
        writer.write_record(row).unwrap();
    }
    writer.into_inner().unwrap()
}
