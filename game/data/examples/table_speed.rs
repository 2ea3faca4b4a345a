//! Times raising 1,000 and 10,000 prices, through the table and through a sheet.

#![allow(clippy::disallowed_methods, reason = "it measures real files")]

use std::{error::Error, fs, path::Path, time::Instant};

use overburden_loader::{
    DataFolder,
    workbench::{SheetMemory, Table, Workbench},
};

const RUNS: usize = 5;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let data = Path::new(&std::env::var("CARGO_MANIFEST_DIR")?).join("../../data");
    let folder = tempfile::tempdir()?;
    let shipped = DataFolder::open(data);
    for name in shipped.names() {
        let copy = folder.path().join(name);
        copy.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(copy, shipped.read(name)?)?;
    }
    let small = medians_ms(folder.path(), 1_000)?;
    let large = medians_ms(folder.path(), 10_000)?;
    for (what, (small, large)) in ["table", "sheet"].iter().zip(small.iter().zip(large)) {
        let ratio = large / small;
        println!(
            "{what}: 1,000 in {small:.0} ms, 10,000 in {large:.0} ms, {ratio:.1} times as long"
        );
    }
    Ok(())
}

fn medians_ms(folder: &Path, count: usize) -> Outcome<[f64; 2]> {
    // Half of them inherit their price, so that a field must be added.
    let item = |number: usize| {
        let price = ["price: 50", ""][number % 2];
        format!("(id: \"bulk_{number}\", extends: \"sword\", {price}),\n")
    };
    let items: String = (0..count).map(item).collect();
    fs::write(folder.join("items_bulk.ron"), format!("[{items}]"))?;
    let mut bench = Workbench::open(overburden_data::kinds(), &DataFolder::open(folder));
    let mut table = Table::of_kind(&bench, "item");
    table.set_filter("bulk_");
    table.select_all(&bench);

    let raised = with_raised_prices(&bench.export("item")?.csv())?;

    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..RUNS {
        let start = Instant::now();
        assert_eq!(table.set(&mut bench, "price", "*1.2")?, count);
        times[0].push(start.elapsed().as_secs_f64() * 1e3);
        bench.undo()?;

        let start = Instant::now();
        let imported = bench.import("item", &raised, &SheetMemory::default(), false)?;
        times[1].push(start.elapsed().as_secs_f64() * 1e3);
        assert_eq!(imported.changes.len(), count);
        bench.undo()?;
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[RUNS / 2]
    }))
}

fn with_raised_prices(sheet: &str) -> Outcome<Vec<u8>> {
    let (mut reader, mut writer) = (
        csv::Reader::from_reader(sheet.as_bytes()),
        csv::Writer::from_writer(Vec::new()),
    );
    let price = reader
        .headers()?
        .iter()
        .position(|it| it == "price")
        .ok_or("no price")?;
    writer.write_record(reader.headers()?)?;
    for row in reader.deserialize::<Vec<String>>() {
        let mut row = row?;
        if row[0].starts_with("bulk_") {
            row[price] = (row[price].parse::<f64>()? * 1.2).to_string();
        }
        writer.write_record(row)?;
    }
    Ok(writer.into_inner()?)
}
