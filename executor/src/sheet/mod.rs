//! `overburden export` and `overburden import`.

mod memories;

use std::{
    io::{self, Read},
    path::Path,
};

use memories::Memories;
use overburden_game::Failure;
use overburden_loader::{
    Location, Node, Writing,
    schema::Kind,
    workbench::{EditError, SheetError, SheetMemory, Workbench},
};

use crate::output::{print, tell};

/// Stands for standard input or output in place of a file.
const PIPE: &str = "-";

pub fn export(bench: &mut Workbench, kind: &Kind, file: Option<Location>) -> Result<(), Failure> {
    let export = bench.export(kind.noun).map_err(Failure::new)?;
    let mut memories = Memories::read(bench.folder().location(), kind);
    memories.forget_undone(export.memory());
    if let Some(file) = file.as_ref().filter(|&file| **file != *Path::new(PIPE)) {
        let name = file.display();
        let csv = export.for_excel(&sys_locale::get_locale().unwrap_or("C".into()));
        keep_edited_sheet(bench, kind, file, &memories.of(file))
            .and_then(|()| file.write(&csv, Writing::Output))
            .map_err(|why| Failure::new(format!("{name} cannot be written: {why}")))?;
        memories.set(file, export.memory().clone());
        tell(format!("Wrote {name}"));
    } else {
        print(&export.csv())?;
    }
    memories.write();
    Ok(())
}

/// Moves a file out of an export's way, unless it is a sheet that holds nothing but what the files have.
fn keep_edited_sheet(
    bench: &mut Workbench,
    kind: &Kind,
    file: &Location,
    memory: &SheetMemory,
) -> io::Result<()> {
    if !file.is(Node::File) {
        return Ok(());
    }
    let pending = bench.import(kind.noun, &file.read()?, memory, true);
    if !pending.is_ok_and(|it| it.changes.is_empty() && !it.has_notes) {
        let kept = file.move_to(&file.free_name(|number| format!("{number}.csv")))?;
        let (file, kept) = (file.display(), kept.display());
        tell(format!(
            "note: {file} held notes, or edits that were not imported, and is now {kept}"
        ));
    }
    Ok(())
}

pub fn import(
    bench: &mut Workbench,
    kind: &Kind,
    file: &Location,
    dry_run: bool,
) -> Result<(), Failure> {
    let name = file.display();
    let csv = read(file).map_err(|why| Failure::new(format!("{name} cannot be read: {why}")))?;
    let mut memories = Memories::read(bench.folder().location(), kind);
    let imported = bench.import(kind.noun, &csv, &memories.of(file), dry_run);
    let imported = imported.map_err(|error| match error {
        SheetError::Edit(EditError::Crossing(cause)) => Failure::new(format!(
            "{name}: nothing was imported: {cause} (use `--into MOD`, or export and import with \
             `--without-mod MOD`)"
        )),
        error => Failure::new(format!("{name}: {error}")),
    })?;
    if !dry_run {
        memories.set(file, imported.memory);
        memories.write();
    }
    if imported.changes.is_empty() {
        tell("Nothing differs.");
    } else {
        print(&Vec::from_iter(imported.changes.iter().map(ToString::to_string)).join("\n"))?;
    }
    let verb = if dry_run { "Would write" } else { "Wrote" };
    for file in &imported.files {
        tell(format!(
            "{verb} {}",
            bench.folder().location().join(file).display()
        ));
    }
    if imported.kept > 0 {
        let count = imported.kept;
        tell(format!(
            "note: the data has changed since the export, and that was kept (values: {count})"
        ));
    }
    if dry_run {
        tell("This was a dry run, so nothing was written.");
    }
    Ok(())
}

fn read(file: &Location) -> io::Result<Vec<u8>> {
    if **file != *Path::new(PIPE) {
        return file.read();
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}
