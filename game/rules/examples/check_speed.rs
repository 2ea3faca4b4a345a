//! Times a check of the shipped data with 1,000 and with 10,000 more items, all in one pool.

#![allow(clippy::disallowed_methods, reason = "it measures real files")]

use std::{error::Error, fs, path::Path, time::Instant};

use overburden_data as data;

const RUNS: usize = 9;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    copy(
        &Path::new(&std::env::var("CARGO_MANIFEST_DIR")?).join("../../data"),
        folder.path(),
    )?;
    let small = median_ms(folder.path(), 1_000)?;
    let large = median_ms(folder.path(), 10_000)?;
    println!(
        " 1,000 items: {small:6.1} ms\n10,000 items: {large:6.1} ms, {:.1} times as long",
        large / small
    );
    Ok(())
}

fn median_ms(folder: &Path, count: usize) -> Result<f64, Box<dyn Error>> {
    let item = |number: usize| match number % 2 {
        0 => format!(
            r#"(id: "item_{number}", name: "Item {number}", description: "One of many.", icon: "art/icons/sword.png",
                category: Weapon, price: 40, stats: (attack: 7), use: Strike(reach: 22)),"#
        ),
        _ => format!(
            r#"(id: "item_{number}", extends: "item_{}", name: "Item {number}", price: 50),"#,
            number - 1
        ),
    };
    let items: Vec<String> = (0..count).map(item).collect();
    let entries: String = (0..count)
        .map(|number| format!("(item: \"item_{number}\"),\n"))
        .collect();
    fs::write(
        folder.join("items_many.ron"),
        format!("[{}]", items.join("\n")),
    )?;
    fs::write(
        folder.join("merchants_many.ron"),
        format!("[(id: \"many\", draw: 10, entries: [{entries}])]"),
    )?;

    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        let report = data::check(&overburden_loader::DataFolder::open(folder), &[]);
        times.push(start.elapsed().as_secs_f64() * 1e3);
        report.data.ok_or(report.problems)?;
    }
    times.sort_by(f64::total_cmp);
    Ok(times[RUNS / 2])
}

fn copy(from: &Path, to: &Path) -> std::io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()))?;
        } else {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}
