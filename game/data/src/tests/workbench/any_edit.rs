//! Seeded random edits, of every field of every kind.

use overburden_loader::{
    EntryKey,
    schema::Origin,
    workbench::{EditError, FieldKind, FormField, Workbench},
};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::field;
use crate::{
    kinds,
    tests::{TestFolder, mutation::mutate},
};

pub(super) fn any_field(
    bench: &Workbench,
    kind: Option<&str>,
    rng: &mut Pcg32,
) -> Option<(EntryKey, FormField)> {
    let key = bench
        .entries(kind.unwrap_or(bench.tabs().choose(rng)?.kind), "")
        .choose(rng)?
        .key
        .clone();
    let field = bench.form(&key).choose(rng)?.clone();
    Some((key, field))
}

pub(super) fn any_value(field: &FormField, rng: &mut Pcg32) -> Option<String> {
    let letters: Vec<char> = "aZ 7é泥\"\\/*(),:\n\t“#".chars().collect();
    Some(match &field.kind {
        FieldKind::Text if field.is_row => format!("former_{}", rng.r#gen::<u32>()),
        FieldKind::Text => (0..rng.gen_range(0..9))
            .map(|_| *letters.choose(rng).unwrap())
            .chain(['x'])
            .collect(),
        FieldKind::Number {
            min,
            max,
            whole: true,
        } => rng.gen_range(*min..=*max).round().to_string(),
        FieldKind::Number { min, max, .. } => rng.gen_range(*min..=*max).to_string(),
        FieldKind::Range => format!("{}-{}", rng.gen_range(1..3), rng.gen_range(3..6)),
        FieldKind::Colour => format!("#{:06x}", rng.gen_range(0..1 << 24)),
        FieldKind::Flag => rng.r#gen::<bool>().to_string(),
        FieldKind::Choice(picks) => picks.choose(rng)?.value.clone(),
        FieldKind::Id | FieldKind::Group | FieldKind::List | FieldKind::Unknown => return None,
    })
}

/// What is left of two texts without their common start and end.
fn difference<'a>(before: &'a [u8], after: &'a [u8]) -> (&'a [u8], &'a [u8]) {
    let start = before.iter().zip(after).take_while(|(a, b)| a == b).count();
    let end = before[start..]
        .iter()
        .rev()
        .zip(after[start..].iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    (
        &before[start..before.len() - end],
        &after[start..after.len() - end],
    )
}

/// The sample files in Windows' way, with a comment after every comma that ends a line.
fn commented() -> TestFolder {
    let folder = TestFolder::new();
    for source in folder.sources() {
        folder.write(
            &source.name,
            format!(
                "\u{feff}{}",
                source
                    .text
                    .replace(",\n", ", // (\"keep\",\n")
                    .replace('\n', "\r\n")
            ),
        );
    }
    folder
}

#[test]
fn any_field_edit_reads_back_and_leaves_every_other_byte_alone() {
    let (folder, mut rng) = (commented(), Pcg32::seed_from_u64(4));
    let mut bench = folder.bench();
    let original = folder.sources();
    for _ in 0..200 {
        let Some((key, old)) = any_field(&bench, None, &mut rng) else {
            continue;
        };
        let Some(value) = any_value(&old, &mut rng).filter(|value| *value != old.value) else {
            continue;
        };
        let found = bench
            .analysis()
            .entries
            .iter()
            .find(|it| it.key == key)
            .unwrap();
        let (file, form) = (found.file, bench.form(&key));
        let written =
            old.path
                .split('.')
                .try_fold(found.node(&bench.analysis().trees), |node, step| {
                    node.field(step)
                        .or_else(|| Some(&node.members().get(step.parse::<usize>().ok()?)?.value))
                });
        let span = written.map(|node| node.outer);
        bench
            .set(&key, &old.path, &value)
            .unwrap_or_else(|error| panic!("{key:?} {} = {value:?}: {error}", old.path));

        let new = field(&bench, &key, &old.path);
        assert_eq!(
            (new.value, new.origin),
            (value, Origin::Written),
            "{key:?} {}",
            old.path
        );
        let now = folder.sources();
        assert!((0..now.len()).all(|other| other == file || now[other] == original[other]));
        let (before, after) = (&original[file].text, &now[file].text);
        match span {
            Some(span) => assert!(
                after.starts_with(&before[..span.start]) && after.ends_with(&before[span.end..])
            ),
            None => assert!(
                matches!(
                    difference(before.as_bytes(), after.as_bytes()).0,
                    b"" | b"None"
                ),
                "{key:?} {}",
                old.path
            ),
        }
        assert!(
            now[file].bytes().starts_with("\u{feff}".as_bytes())
                && !after.replace("\r\n", "").contains('\n')
        );
        ron::from_str::<ron::Value>(after).unwrap();
        // What is inherited or derived may rightly follow the edit.
        for other in form
            .iter()
            .filter(|other| other.origin == Origin::Written && !other.path.starts_with(&old.path))
        {
            assert_eq!(field(&bench, &key, &other.path).value, other.value);
        }
        bench.undo().unwrap();
        assert!(folder.sources() == original);
    }
}

#[test]
fn no_edit_of_damaged_files_panics_or_adds_a_syntax_error_and_all_undo() {
    let (folder, mut rng) = (TestFolder::new(), Pcg32::seed_from_u64(5));
    let sample = folder.sources();
    for _ in 0..crate::tests::rounds(30) {
        let source = sample.choose(&mut rng).unwrap();
        let mut bytes = source.bytes();
        (0..3).for_each(|_| mutate(&mut bytes, &mut rng));
        let mut bench = folder.write(&source.name, bytes).bench();
        let start = folder.sources();
        let damaged = |bench: &Workbench| {
            bench
                .analysis()
                .trees
                .iter()
                .filter(|tree| tree.is_broken())
                .count()
        };
        let (damage, kind) = (
            damaged(&bench),
            kinds().of_file(&source.name).map(|kind| kind.noun),
        );
        for step in 0..8 {
            let Some((key, field)) = any_field(&bench, kind, &mut rng) else {
                continue;
            };
            let id = format!("new_{step}");
            let outcome = match rng.gen_range(0..9) {
                0 => bench.rename(&key, &id).map(drop),
                1 => bench.duplicate(&key, &id).map(drop),
                2 => bench.delete(&key),
                3 => bench.reset(&key, &field.path),
                _ if field.kind == FieldKind::List => bench.add_row(&key, &field.path),
                4 | 5 if field.is_row => bench.remove_row(&key, &field.path),
                _ => bench.set(
                    &key,
                    &field.path,
                    &any_value(&field, &mut rng).unwrap_or_default(),
                ),
            };
            assert!(!matches!(
                outcome,
                Err(EditError::ChangedOutside(_) | EditError::Unwritable { .. })
            ));
            assert_eq!(
                damaged(&bench),
                damage,
                "{:?}\n{}",
                bench.undo_label(),
                bench.problems()
            );
        }
        while bench.undo().is_ok() {}
        assert!(folder.sources() == start);
        folder.write(&source.name, source.bytes());
    }
}
