//! `overburden export` and `overburden import`.

use std::{io::Read, path::Path};

use overburden_data::{FileKind, workbench::Workbench};
use overburden_game::Failure;

use crate::{print, tell};

pub fn export(bench: &Workbench, kind: FileKind) -> Result<(), Failure> {
    print(&bench.export(kind).map_err(Failure::new)?)
}

pub fn import(
    bench: &mut Workbench,
    kind: FileKind,
    file: &Path,
    dry_run: bool,
) -> Result<(), Failure> {
    let name = file.display();
    let csv = read(file).map_err(|why| Failure::new(format!("{name} cannot be read: {why}")))?;
    let changes = bench.import(kind, &csv, dry_run);
    let changes = changes.map_err(|error| Failure::new(format!("{name}: {error}")))?;
    if changes.is_empty() {
        tell("Nothing differs.");
        return Ok(());
    }
    print(&Vec::from_iter(changes.iter().map(ToString::to_string)).join("\n"))?;
    if dry_run {
        tell("This was a dry run, so nothing was written.");
    }
    Ok(())
}

fn read(file: &Path) -> std::io::Result<Vec<u8>> {
    if file != Path::new("-") {
        return std::fs::read(file);
    }
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}
