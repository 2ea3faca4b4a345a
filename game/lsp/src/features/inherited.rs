//! The values that an entry's own text does not show: those that it inherits, and those that patches give it.
//!
//! They are as the last check that knew the entry read them.

use overburden_loader::{
    check::Analysis,
    read::{IDENTITY, PATCH},
    schema::{FileLayout, Kind, Origin, Shape},
    shorten, split_mod,
    workbench::value_at,
};

use crate::{
    meaning::{Slot, View},
    outline::{Form, Piece},
};

/// A sentence for each other value that the field `name` of a group has.
pub fn of_field(view: &View, group: Piece, name: &str) -> Vec<String> {
    let Some((kind, row, mut steps)) = path_to(view, group) else {
        return Vec::new();
    };
    let group_path = steps.join(".");
    steps.push(name);
    let path = steps.join(".");
    let inherited = parent_of(view, kind, row).and_then(|(analysis, parent)| {
        // Another option's field is not inherited, even if it has the same name.
        let option = value_at(analysis, parent, &group_path).and_then(|it| it.0.option());
        let is_same = matches!(group.content(), "" | "Some")
            || steps.len() == 1
            || option == Some(group.content());
        let ron =
            passed_on(analysis, parent, &path).filter(|_| is_same && !IDENTITY.contains(&name))?;
        let verb = group.field(name).map_or("Inherits", |_| "Overrides");
        Some(format!(
            "{verb} `{}` from `{}`.",
            shorten(&ron),
            analysis.entries[parent].key.id
        ))
    });
    let patched = entry_of(view, kind, row)
        .into_iter()
        .flat_map(|(analysis, entry)| {
            let before = unpatched(analysis, entry, &steps).filter(|_| is_patch(view, kind, row));
            before
                .into_iter()
                .chain(patched_elsewhere(view, analysis, entry, &path))
        });
    inherited.into_iter().chain(patched).collect()
}

/// A list of all that a row inherits.
pub fn of_entry(view: &View, row: Piece) -> Option<String> {
    let (kind, ..) = path_to(view, row)?;
    let ((analysis, parent), Shape::Record(record)) = (parent_of(view, kind, row)?, kind.shape())
    else {
        return None;
    };
    // A group that the row writes still takes its other fields, and the check knows which.
    let own = entry_of(view, kind, row);
    let names = record
        .fields
        .iter()
        .map(|it| it.name)
        .filter(|it| !IDENTITY.contains(it));
    let lines = names.filter_map(|name| {
        let ron = match (
            row.field(name),
            own.and_then(|(analysis, entry)| value_at(analysis, entry, name)),
        ) {
            (None, Some((value, ron))) if value.origin == Origin::Inherited => ron,
            (None, None) => passed_on(analysis, parent, name)?,
            (Some(_), Some((value, ron)))
                if value.fields().any(|it| it.1.origin == Origin::Inherited) =>
            {
                ron
            }
            _ => return None,
        };
        Some(format!("\n- `{name}: {}`", shorten(&ron)))
    });
    let (id, lines) = (&analysis.entries[parent].key.id, String::from_iter(lines));
    (!lines.is_empty())
        .then(|| format!("With what it inherits from `{id}`, this entry has:\n{lines}"))
}

/// The entry or patch that a group is in, and the fields that lead down to the group. A list is taken
/// whole, so there is no such path into one.
fn path_to<'a>(view: &View, group: Piece<'a>) -> Option<(&'static Kind, Piece<'a>, Vec<&'a str>)> {
    let mut steps = Vec::new();
    for piece in group.lineage().take_while(|it| it.form() == Form::Round) {
        match view.slot(piece)? {
            Slot::Entry(kind) => return Some((kind, piece, steps.into_iter().rev().collect())),
            Slot::Value(_) => steps.extend(piece.key()),
            _ => break,
        }
    }
    None
}

fn is_patch(view: &View, kind: &Kind, row: Piece) -> bool {
    match kind.files {
        FileLayout::Entries => row.field(PATCH).is_some(),
        _ => entry_of(view, kind, row).is_some_and(|(it, entry)| {
            it.sources[it.entries[entry].file].name != view.document.name()
        }),
    }
}

/// The entry that a row is, or patches.
fn entry_of<'a>(view: &View<'a>, kind: &Kind, row: Piece) -> Option<(&'a Analysis, usize)> {
    let id = match kind.files {
        FileLayout::Entries => row.field(PATCH).or(row.field("id"))?.content(),
        _ => split_mod(view.document.name()).1,
    };
    view.snapshot.find(kind.noun, id)
}

fn parent_of<'a>(view: &View<'a>, kind: &Kind, row: Piece) -> Option<(&'a Analysis, usize)> {
    view.snapshot
        .find(kind.noun, row.field("extends")?.content())
}

/// A default is not passed on: the heir works out its own.
fn passed_on(analysis: &Analysis, parent: usize, path: &str) -> Option<String> {
    let (value, ron) = value_at(analysis, parent, path)?;
    (value.origin != Origin::Default && value.is_valid()).then_some(ron)
}

/// What the entry's own text has at a path.
fn unpatched(analysis: &Analysis, entry: usize, steps: &[&str]) -> Option<String> {
    let entry = &analysis.entries[entry];
    let node =
        (steps.iter()).try_fold(entry.node(&analysis.trees), |node, step| node.field(step))?;
    let written = &analysis.sources[entry.file].text[node.span.range()];
    let ron = Vec::from_iter(shorten(written).split_whitespace().map(str::to_owned)).join(" ");
    Some(format!("Before any patch, `{}` has `{ron}`.", entry.key.id))
}

fn patched_elsewhere(view: &View, analysis: &Analysis, entry: usize, path: &str) -> Option<String> {
    let (value, ron) = value_at(analysis, entry, path)?;
    let source = &analysis.sources[value.at.file];
    let is_patched = analysis.entries[entry]
        .patches
        .iter()
        .any(|it| it.span.contains(value.at));
    (is_patched
        && value.origin == Origin::Written
        && value.is_valid()
        && source.name != view.document.name())
    .then(|| {
        let line = source.line(value.at.start).0;
        format!(
            "A patch makes it `{}`, in `{}:{line}`.",
            shorten(&ron),
            source.name
        )
    })
}
