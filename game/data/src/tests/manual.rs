//! Holds `docs/fields.md` to the types, and does what the walk-throughs of `docs/data.md` say.

use std::{fs, path::PathBuf};

use overburden_loader::{
    check::reference,
    schema::{Record, Shape},
};

use super::{TestFolder, repository};
use crate::{Mention, Scene, Use, check, kinds};

const MARK: &str = "<!-- What follows is written from the types: UPDATE_DOCS=1 cargo test -p overburden-data manual -->\n\n";

fn path(page: &str) -> PathBuf {
    repository().join("docs").join(page)
}

fn manual(page: &str) -> String {
    fs::read_to_string(path(page))
        .unwrap()
        .replace("\r\n", "\n")
}

#[test]
fn the_reference_is_that_of_the_types() {
    let manual = manual("fields.md");
    let (prose, written) = manual.split_once(MARK).unwrap();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(
            path("fields.md"),
            format!("{prose}{MARK}{}", reference(kinds())),
        )
        .unwrap();
    }
    assert!(
        written == reference(kinds()),
        "docs/fields.md and the types disagree. {MARK}"
    );
}

#[test]
fn every_field_has_a_sentence() {
    fn visit(shape: &Shape) {
        let records: &[Record] = match shape {
            Shape::Optional(inner) | Shape::List(inner, _) => return visit(inner),
            Shape::Record(record) => std::slice::from_ref(record),
            Shape::Choice(_, options) => options,
            _ => return,
        };
        for record in records {
            assert!(
                record.doc.ends_with('.'),
                "{} needs a doc comment",
                record.name
            );
            for field in &record.fields {
                assert!(
                    field.doc.ends_with('.'),
                    "{}.{} needs a doc comment",
                    record.name,
                    field.name
                );
                visit(&field.shape);
            }
        }
    }
    kinds().iter().for_each(|kind| visit(kind.shape()));
}

#[test]
fn the_shipped_data_passes_the_check() {
    let problems = check(
        &overburden_loader::DataFolder::open(repository().join("data")),
        &[],
    )
    .problems;
    // Without the scenes, what only lies in one cannot be obtained.
    let fine = |message: &str| message.starts_with("nobody can obtain");
    assert!(problems.iter().all(|it| fine(&it.message)), "{problems}");
}

/// Saves each block of a section whose first line is a comment that names a file.
fn follow(heading: &str) -> TestFolder {
    let (folder, manual) = (TestFolder::copy_of("data"), manual("data.md"));
    let section = manual
        .split(&format!("### {heading}\n"))
        .nth(1)
        .unwrap()
        .split("\n##")
        .next()
        .unwrap();
    for block in section
        .split("```ron\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
    {
        folder.write(
            block
                .lines()
                .next()
                .unwrap()
                .strip_prefix("// data/")
                .unwrap(),
            block,
        );
    }
    folder
}

#[test]
fn the_walk_through_adds_a_wider_shovel() {
    let data = follow("A new item").load();
    let (wide, shovel) = (
        data.items.find("wide_shovel").unwrap(),
        data.items.find("shovel").unwrap(),
    );
    assert!(matches!(
        Use::of(wide),
        Some(Use::Dig {
            radius: 14,
            power: 1,
            ..
        })
    ));
    assert_eq!(
        (&wide.icon, &wide.category),
        (&shovel.icon, &shovel.category)
    );
}

#[test]
fn the_walk_through_adds_a_second_merchant() {
    let mut scene = Scene::new("scene.rgs", "");
    scene.mention(Mention::new("Smith", &crate::PoolId::from("smith")));
    scene.node("Clearing");
    let report = check(&follow("A second merchant").index(), &[scene]);
    assert!(!report.problems.to_string().contains("stand at"));
    assert!(!report.problems.has_errors(), "{}", report.problems);
    let data = report.data.unwrap();
    let stock = data.draw_stock(
        data.pools.find("smith").unwrap(),
        &mut rand_pcg::Pcg32::new(1, 1),
        |_| true,
    );
    assert!((2..=3).contains(&stock.len()));
}

#[test]
fn the_walk_through_starts_with_six_slots() {
    let data = follow("A different starting hotbar").load();
    let loadout = &data.loadouts["hotbar.ron"];
    assert_eq!(
        (loadout.layout.len(), loadout.selected, loadout.gold),
        (6, 2, 250)
    );
    assert_eq!(loadout.layout[5], Some("dynamite".into()));
}
