//! Times a check of the shipped data with no mod, and with 10 and 100 mods of 100 patches each.

#![allow(clippy::disallowed_methods, reason = "it measures real files")]

use std::{error::Error, fs, path::Path, time::Instant};

use overburden_data::check;
use overburden_loader::DataFolder;
use tempfile::TempDir;

const PATCHES: usize = 100;
const MODS: [usize; 3] = [0, 10, 100];
const RUNS: usize = 9;

type Outcome<T> = Result<T, Box<dyn Error>>;
/// The files of the mod that has this number, by name.
type MakeMod = fn(usize) -> Vec<(&'static str, String)>;

fn main() -> Outcome<()> {
    let cases: [(&str, MakeMod); 2] = [
        ("every mod sets the same 100 prices", sets_prices),
        ("every mod adds 100 items to one pool", adds_wares),
    ];
    for (title, make_mod) in cases {
        let folders = MODS.map(|mods| data_with(mods, make_mod));
        let [none, few, many] = fastest_ms(folders.into_iter().collect::<Outcome<_>>()?)?;
        println!("{title}");
        println!("    no mod: {none:6.1} ms\n   10 mods: {few:6.1} ms\n  100 mods: {many:6.1} ms");
        let (whole, added) = (many / few, (many - none) / (few - none));
        println!("  {whole:.1} times as long, and {added:.1} times for the mods alone");
    }
    Ok(())
}

fn sets_prices(number: usize) -> Vec<(&'static str, String)> {
    let patch = |item| format!("(patch: \"item_{item}\", price: {})", number + 1);
    vec![("items.ron", list(patch))]
}

fn adds_wares(number: usize) -> Vec<(&'static str, String)> {
    let item = |item| format!("(id: \"ware_{number}_{item}\", extends: \"cowhide\")");
    let patch = |item| {
        let row = format!("(item: \"ware_{number}_{item}\")");
        let change = "(patch: \"coal\", weight: 2)";
        format!("(patch: \"general\", add: (entries: [{row}]), change: (entries: [{change}]))")
    };
    vec![("items.ron", list(item)), ("merchants.ron", list(patch))]
}

fn list(row: impl Fn(usize) -> String) -> String {
    format!("[{}]", Vec::from_iter((0..PATCHES).map(row)).join(",\n"))
}

fn data_with(mods: usize, make_mod: MakeMod) -> Outcome<TempDir> {
    let shipped = Path::new(&std::env::var("CARGO_MANIFEST_DIR")?).join("../../data");
    let folder = tempfile::tempdir()?;
    let write = |name: &str, bytes: &[u8]| {
        let path = folder.path().join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)
    };
    let shipped = DataFolder::open(shipped);
    for name in shipped.names() {
        write(name, &shipped.read(name)?)?;
    }
    let items = list(|item| format!("(id: \"item_{item}\", extends: \"cowhide\")"));
    write("items_many.ron", items.as_bytes())?;
    for number in 0..mods {
        let after = Vec::from_iter((number.checked_sub(1)).map(|it| format!("mod_{it}")));
        let manifest = ("mod.ron", format!("(after: {after:?})"));
        for (name, text) in make_mod(number).into_iter().chain([manifest]) {
            write(&format!("mods/mod_{number}/{name}"), text.as_bytes())?;
        }
    }
    Ok(folder)
}

/// The folders take turns, so that other work on the machine slows them alike.
fn fastest_ms(folders: Vec<TempDir>) -> Outcome<[f64; MODS.len()]> {
    let mut fastest = [f64::INFINITY; MODS.len()];
    for _ in 0..RUNS {
        for (folder, fastest) in folders.iter().zip(&mut fastest) {
            let start = Instant::now();
            let report = check(&DataFolder::open(folder.path()), &[]);
            *fastest = fastest.min(start.elapsed().as_secs_f64() * 1e3);
            report.data.ok_or(report.problems)?;
        }
    }
    Ok(fastest)
}
