use overburden_loader::{
    schema::Origin,
    workbench::{EditError, FieldKind},
};

use super::{FILE, field, item, open};

#[test]
fn a_new_field_follows_the_layout_of_its_neighbours_and_reset_takes_it_away_again() {
    for (before, after) in [
        (
            "[(id: \"x\", extends: \"coal\")]",
            "[(id: \"x\", extends: \"coal\", price: 9)]",
        ),
        (
            "[(id: \"x\", extends: \"coal\",)]",
            "[(id: \"x\", extends: \"coal\", price: 9,)]",
        ),
        (
            "[(\r\n\tid: \"x\",\r\n\textends: \"coal\", // why\r\n)]",
            "[(\r\n\tid: \"x\",\r\n\textends: \"coal\", // why\r\n\tprice: 9,\r\n)]",
        ),
        (
            "[(\n  id: \"x\",\n  extends: \"coal\" // why\n)]",
            "[(\n  id: \"x\",\n  extends: \"coal\", // why\n  price: 9\n)]",
        ),
        (
            "[(id: \"x\",\n  extends: \"coal\"),]",
            "[(id: \"x\",\n  extends: \"coal\",\n  price: 9),]",
        ),
    ] {
        let (folder, mut bench) = open(before);
        assert_eq!(field(&bench, &item("x"), "price").origin, Origin::Inherited);
        bench.set(&item("x"), "price", " 9 ").unwrap();
        assert_eq!(folder.read(FILE), after);
        assert_eq!(field(&bench, &item("x"), "price").origin, Origin::Written);
        bench.reset(&item("x"), "price").unwrap();
        assert_eq!(folder.read(FILE), before);
    }
}

#[test]
fn a_part_of_an_inherited_group_is_written_alone() {
    let (folder, mut bench) = open("[(id: \"x\", extends: \"sword\")]");
    bench.set(&item("x"), "use.reach", "40").unwrap();
    bench.set(&item("x"), "stats.light", "-3").unwrap();
    assert_eq!(
        folder.read(FILE),
        "[(id: \"x\", extends: \"sword\", use: Strike(reach: 40), stats: (light: -3))]"
    );
    bench.set(&item("x"), "use", "Heal").unwrap();
    assert!(folder.read(FILE).contains("use: Heal(amount: 1),"));
}

#[test]
fn some_is_kept_round_a_new_value_and_goes_with_none() {
    let (folder, mut bench) =
        open("[(id: \"x\", extends: \"gold_ring\", worn: Some(/* a */ Ring))]");
    bench.set(&item("x"), "worn", "Head").unwrap();
    assert!(folder.read(FILE).ends_with("worn: Some(/* a */ Head))]"));
    bench.set(&item("x"), "worn", "").unwrap();
    assert!(folder.read(FILE).ends_with("worn: None)]"));
    assert!(
        bench.data::<crate::Data>().is_none()
            && field(&bench, &item("x"), "worn").problem.is_some()
    );
}

#[test]
fn a_value_that_is_wrong_in_itself_is_refused_with_the_checkers_words() {
    let text = "[(id: \"x\", extends: \"coal\")]";
    let (folder, mut bench) = open(text);
    for (path, typed, words) in [
        (
            "price",
            "-1",
            "`price` cannot be -1 (it must be from 0 to 10000000)",
        ),
        (
            "price",
            "2,5",
            "a number cannot have a decimal comma (write `2.5`)",
        ),
        (
            "price",
            "1, stack: 2",
            "`1, stack: 2` will not do: it must be a whole number",
        ),
        (
            "name",
            "",
            "`name` is empty (write something between the quotes)",
        ),
        (
            "use.material",
            "sandd",
            "there is no material `sandd` (did you mean `sand`?)",
        ),
    ] {
        assert_eq!(
            bench.set(&item("x"), path, typed),
            Err(EditError::Invalid(words.into()))
        );
    }
    assert!(matches!(
        bench.reset(&item("coal"), "name"),
        Err(EditError::Invalid(_))
    ));
    assert!(folder.read(FILE) == text && bench.undo_label().is_none());
}

#[test]
fn the_hotbar_gains_slots_up_to_ten_and_keeps_at_least_one() {
    let (folder, mut bench) = open("[]");
    folder.write("hotbar_x.ron", "(layout: [\"belt\"])");
    let key = super::key("loadout", "hotbar_x.ron");
    assert!(matches!(
        bench.remove_row(&key, "layout.0"),
        Err(EditError::Invalid(_))
    ));
    bench.add_row(&key, "layout").unwrap();
    bench.set(&key, "layout.1", "wall").unwrap();
    bench.remove_row(&key, "layout.0").unwrap();
    assert_eq!(folder.read("hotbar_x.ron"), "(layout: [\"wall\"])");
    let FieldKind::Choice(picks) = field(&bench, &key, "layout.0").kind else {
        panic!()
    };
    assert!(picks[0].value.is_empty() && picks[1..].iter().all(|pick| pick.icon.is_some()));
    assert_eq!(
        (0..20)
            .filter(|_| bench.add_row(&key, "layout").is_ok())
            .count(),
        9
    );
}

#[test]
fn an_inherited_pool_is_written_out_to_be_edited_and_a_new_row_is_valid() {
    let (folder, mut bench) = open("[]");
    folder.write("merchants_x.ron", "[(id: \"a\", draw: 1, entries: [(item: \"slime_gel\", weight: 3)]), (id: \"b\", extends: \"a\")]");
    let key = super::key("pool", "b");
    bench.add_row(&key, "entries").unwrap();
    assert!(bench.data::<crate::Data>().is_some());
    bench.set(&key, "entries.1.item", "coal").unwrap();
    bench.set(&key, "entries.1.quantity", "2-5").unwrap();
    assert!(folder.read("merchants_x.ron").ends_with(
        "entries: [(item: \"slime_gel\", weight: 3), (item: \"coal\", quantity: (2, 5))])]"
    ));
    assert_eq!(
        bench
            .odds(&key)
            .iter()
            .map(|odds| (odds * 100.0).round())
            .collect::<Vec<_>>(),
        [75.0, 25.0]
    );
    let data: &crate::Data = bench.analysis().data();
    let (pool, mut rng) = (
        data.pools.find(&key.id).unwrap(),
        rand_pcg::Pcg32::new(1, 1),
    );
    assert_eq!(data.draw_stock(pool, &mut rng, |_| true).len(), 1);
}

#[test]
fn errors_lead_to_their_entry_and_can_be_mended_there() {
    let (folder, mut bench) = open("[(id: \"x\", extends: \"coal\", prise: 1, stack: \"many\")]");
    folder.write("items_y.ron", "[(id: \"y\" extends: \"coal\")]");
    bench.refresh();
    let entries: Vec<_> = bench
        .problems()
        .errors()
        .filter_map(|problem| Some(problem.entry.clone()?.id))
        .collect();
    assert_eq!(entries, ["x", "x"]);
    assert_eq!(field(&bench, &item("x"), "prise").kind, FieldKind::Unknown);
    assert_eq!(field(&bench, &item("x"), "stack").value, "many");
    bench.reset(&item("x"), "prise").unwrap();
    bench.set(&item("x"), "stack", "5").unwrap();
    assert_eq!(
        bench.set(&item("y"), "stack", "5"),
        Err(EditError::Syntax("items_y.ron".into()))
    );
    assert!(
        folder
            .read(FILE)
            .starts_with("[(id: \"x\", extends: \"coal\", stack: 5)]")
    );
    assert_eq!(folder.errors().len(), 1);
}

#[test]
fn a_new_tag_is_one_that_the_checker_accepts() {
    let (_folder, mut bench) = open("[]");
    let key = item("coal");
    bench.add_row(&key, "tags").unwrap();
    let coal = bench
        .data::<crate::Data>()
        .unwrap()
        .items
        .find("coal")
        .unwrap();
    assert_eq!(coal.tags, ["new"]);
}
