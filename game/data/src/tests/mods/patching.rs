//! What a mod's RON files do to the data.

use overburden_loader::{
    check::{Analysis, Pictures},
    syntax::Source,
};
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{modded, price, problems};
use crate::{
    Data, Use,
    tests::{TestFolder, mutation::mutate},
};

/// A mod that uses every way to change the sample.
pub(crate) const EVERY_WAY: [(&str, &str); 5] = [
    (
        "a/items.ron",
        r#"[
            (patch: "sword", name: "Sabre", stats: (defence: 2), use: Strike(reach: 30)),
            (id: "cowhide", name: "Hide", category: Material, price: 12),
            (id: "pike", extends: "sword"),
        ]"#,
    ),
    (
        "a/merchants.ron",
        r#"[(
            patch: "general",
            add: (entries: [(item: "pike"), (item: "sword", weight: 2)]),
            remove: (entries: ["sword", (item: "dagger", quantity: 1)]),
            change: (entries: [(patch: "coal", weight: 3)]),
        )]"#,
    ),
    (
        "a/hotbar.ron",
        r#"(gold: 5, remove: (layout: [None]), add: (layout: ["shovel"]))"#,
    ),
    (
        "a/progression.ron",
        r#"(
            remove: (hints: ["jump"]),
            add: (levels: [(name: "Two", goal: "More.", wants: Items(item: "coal"))]),
            change: (levels: [(patch: "One", wants: Grains(count: 9))]),
        )"#,
    ),
    ("a/theme.ron", r##"(text: (plain: "#010203"))"##),
];

fn wares(data: &Data, pool: &str) -> Vec<String> {
    let entries = &data.pools.find(pool).unwrap().entries;
    entries.iter().map(|it| it.item.to_string()).collect()
}

#[test]
fn a_mod_gives_the_same_data_as_making_its_changes_by_hand() {
    let by_hand = TestFolder::new();
    by_hand
        .edit("items.ron", "\"Sword\"", "\"Sabre\"")
        .edit("items.ron", "attack: 7", "attack: 7, defence: 2")
        .edit("items.ron", "reach: 22", "reach: 30")
        .edit("items.ron", "\"Cowhide\", category: Material, price: 10", "\"Hide\", category: Material, price: 12")
        .write("items_x.ron", r#"[(id: "pike", extends: "sword")]"#)
        .edit("merchants.ron", "(5, 15)", "(5, 15), weight: 3")
        .edit("merchants.ron", "(item: \"sword\"),", "")
        .edit("merchants.ron", "(item: \"dagger\"),", "")
        .edit("merchants.ron", "ring\"),", r#"ring"), (item: "pike"), (item: "sword", weight: 2)"#)
        .edit("hotbar.ron", "None], gold: 100", "\"shovel\"], gold: 5")
        .write(
            "progression.ron",
            r#"(levels: [
                (name: "One", goal: "Fill it.", wants: Grains(material: "sand", count: 9), unlocks: ["belt", "wall", "press"]),
                (name: "Two", goal: "More.", wants: Items(item: "coal")),
            ])"#,
        )
        .write("theme.ron", EVERY_WAY[4].1);
    let folder = modded(&EVERY_WAY);
    assert_eq!(problems(&folder), [""; 0]);
    assert_eq!(folder.normal_form(), by_hand.normal_form());
    assert_eq!(
        folder.load().ids_by_file["mods/a/items.ron"],
        ["cowhide", "pike"]
    );
}

#[test]
fn heirs_and_derived_defaults_follow_a_patch() {
    let data = modded(&EVERY_WAY).load();
    let (sword, dagger) = (data.items.find("sword"), data.items.find("dagger"));
    let (sword, dagger) = (sword.unwrap(), dagger.unwrap());
    assert_eq!([&sword.short_name, &dagger.name], ["Sabre", "Dagger"]);
    assert_eq!(
        (dagger.stats.get("attack"), dagger.stats.get("defence")),
        (7, 2)
    );
    assert_eq!(Use::of(dagger), Use::of(sword));
}

#[test]
fn a_patch_can_take_another_option_or_parent_and_finds_a_former_id() {
    let patches = r#"[
        (patch: "shovel", use: Grab()),
        (patch: "carbon", use: None, price: 5),
        (patch: "dagger", extends: "helmet"),
    ]"#;
    let folder = modded(&[
        ("a/items.ron", patches),
        (
            "a/merchants.ron",
            r#"[(patch: "general", remove: (entries: ["carbon"]))]"#,
        ),
    ]);
    let data = folder
        .edit(
            "items.ron",
            "id: \"coal\",",
            "id: \"coal\", was: [\"carbon\"],",
        )
        .load();
    let item = |id| data.items.find(id).unwrap();
    assert!(matches!(Use::of(item("shovel")), Some(Use::Grab { .. })));
    assert_eq!((Use::of(item("coal")), price(&data, "coal")), (None, 5));
    assert_eq!(item("dagger").worn, item("helmet").worn);
    assert_eq!(wares(&data, "general")[0], "cowhide");
}

#[test]
fn an_heir_changes_the_list_that_the_mods_leave_its_parent() {
    let heir = r#"[(id: "smith", extends: "general", remove: (entries: ["coal", "cowhide"]), add: (entries: [(item: "helmet")]))]"#;
    let folder = modded(&[
        (
            "a/merchants.ron",
            r#"[(patch: "general", add: (entries: [(item: "tin_ore")]))]"#,
        ),
        (
            "b/merchants.ron",
            r#"[(patch: "general", remove: (entries: ["dagger"]))]"#,
        ),
    ]);
    let data = folder.write("merchants_x.ron", heir).load();
    assert_eq!(
        wares(&data, "smith"),
        ["sword", "gold_ring", "tin_ore", "helmet"]
    );
    assert_eq!(problems(&folder), [""; 0]);
}

#[test]
fn two_mods_that_set_one_thing_are_both_named_and_two_that_do_not_are_left_alone() {
    let of = |file: &str, a: &str, b: &str| {
        let folder = modded(&[(&format!("a/{file}"), a), (&format!("b/{file}"), b)]);
        folder.load();
        let lines = problems(&folder).join("\n");
        lines
            .split("warning: ")
            .skip(1)
            .map(|it| it.split(" (").next().unwrap())
            .collect::<String>()
    };
    let (attack, defence) = (
        r#"[(patch: "sword", stats: (attack: 1))]"#,
        r#"[(patch: "sword", stats: (defence: 1))]"#,
    );
    let whole = r#"[(id: "sword", extends: "helmet", stats: (attack: 2))]"#;
    let (add, set) = (r#"(add: (kit: [(item: "coal")]))"#, "(kit: [])");
    let clash = "the mods `a` and `b` both set `stats.attack` of `sword`";
    let replaces = "the mod `b` replaces `sword`, which the mod `a` sets";
    assert_eq!(of("items.ron", attack, attack), clash);
    assert_eq!(of("items.ron", whole, attack), clash);
    assert_eq!(of("items.ron", attack, whole), replaces);
    assert_eq!(of("items.ron", whole, whole), replaces);
    assert_eq!(
        of("hotbar.ron", add, set),
        "the mods `a` and `b` both set `kit` of `hotbar.ron`"
    );
    assert_eq!(of("items.ron", attack, defence), "");
    assert_eq!(of("hotbar.ron", set, add) + &of("hotbar.ron", add, add), "");
    let own = r#"[(id: "x", extends: "coal", price: 1)]"#;
    assert_eq!(of("items.ron", own, r#"[(patch: "x", price: 2)]"#), "");
}

#[test]
fn each_mistake_is_one_problem_in_the_mods_own_file() {
    let cases = [
        (
            "items.ron",
            r#"[(patch: "cole", price: 1)]"#,
            "1:10: there is no item `cole` to patch (did you mean `coal`?)",
        ),
        (
            "items.ron",
            r#"[(patch: "general", price: 1)]"#,
            "(`general` is a pool, so its patch belongs in merchants.ron)",
        ),
        (
            "items.ron",
            r#"[(patch: "late", price: 1)]"#,
            "(the mod `z` adds it later: write `after: [\"z\"]` in this mod's mod.ron)",
        ),
        (
            "items.ron",
            "[(patch: coal, price: 1)]",
            "`patch` must be the id of an item, in quotes",
        ),
        (
            "items.ron",
            r#"[(pach: "coal", price: 1)]"#,
            "there is no field `pach` (did you mean `patch`?)",
        ),
        (
            "items.ron",
            r#"[(patch: "coal")]"#,
            "warning: this patch changes nothing",
        ),
        (
            "items.ron",
            "[\n(patch: \"coal\", price: -1)]",
            "2:24: `price` cannot be -1",
        ),
        (
            "items.ron",
            r#"[(patch: "coal", prize: 1)]"#,
            "Item has no field `prize` (did you mean `price`? Otherwise",
        ),
        (
            "items.ron",
            r#"[(patch: "coal", id: "x")]"#,
            "a patch cannot change `id`",
        ),
        (
            "items.ron",
            r#"[(patch: "sword", extends: "dagger")]"#,
            "goes round in a circle",
        ),
        (
            "items.ron",
            r#"[(patch: "coal", add: (price: 1))]"#,
            "`price` is not a list that `add` can change",
        ),
        (
            "items.ron",
            r#"[(patch: "coal", icon: "../../art/icons/coal.png")]"#,
            "is outside the folder of the mod `a`",
        ),
        (
            "items.ron",
            r#"[(patch: "coal", icon: "art/lat.png")]"#,
            "(did you mean `art/late.png`?)",
        ),
        (
            "theme.ron",
            r#"(fonts: (bold: "/fonts/a.ttf"))"#,
            "is outside the folder of the mod `a`",
        ),
        (
            "hotbar.ron",
            "[]",
            "this file must be fields in round brackets",
        ),
        (
            "hotbar.ron",
            r#"(add: ["coal"])"#,
            "(write it as `add: (kit: [...])`)",
        ),
        ("hotbar.ron", r#"(ad: (kit: []))"#, "(did you mean `add`?)"),
        (
            "hotbar.ron",
            r#"(remove: (kit: "grabber"))"#,
            "`kit` must be a list in square brackets",
        ),
        (
            "hotbar.ron",
            r#"(remove: (kit: ["graber"]))"#,
            "warning: `kit` has no row `graber` to remove (did you mean `grabber`?)",
        ),
        (
            "hotbar.ron",
            r#"(change: (kit: [(count: 2)]))"#,
            "this does not say which row of `kit` it changes",
        ),
        (
            "hotbar.ron",
            r#"(remove: (layout: ["grabber", "belt", None]))"#,
            "this leaves `layout` with 0 rows",
        ),
        (
            "hotbar.ron",
            r#"(add: (layout: ["belt"]))"#,
            "`belt` is in the layout twice",
        ),
        ("mods.ron", "()", "(name it `mod.ron`)"),
    ];
    for (file, text, expected) in cases {
        let folder = modded(&[
            (&format!("a/{file}"), text),
            ("z/items.ron", r#"[(id: "late", extends: "coal")]"#),
            ("z/art/late.png", ""),
        ]);
        let found = problems(&folder);
        let is_own = found
            .iter()
            .all(|it| it.contains(&format!("mods/a/{file}:")));
        assert!(
            found.len() == 1 && is_own && found[0].contains(expected),
            "{text}: {found:#?}"
        );
    }
}

#[test]
fn an_error_that_a_patch_causes_in_another_field_names_the_patch() {
    let patch = "[\n(patch: \"general\", remove: (entries: [\"coal\", \"sword\", \"dagger\"]))]";
    let errors = modded(&[("a/merchants.ron", patch)]).errors();
    assert!(
        errors[0].ends_with("; mods/a/merchants.ron:2 changes this pool)"),
        "{errors:?}"
    );
}

#[test]
fn no_damage_to_a_mod_panics() {
    let (folder, mut rng) = (modded(&EVERY_WAY), Pcg32::seed_from_u64(2));
    let sample = folder.sources();
    let mut pictures = Pictures::new(&folder.index());
    for _ in 0..crate::tests::rounds(1_000) {
        let mut sources = sample.clone();
        let own = sources.len() - EVERY_WAY.len();
        let source = sources[own..].choose_mut(&mut rng).unwrap();
        let mut bytes = source.bytes();
        mutate(&mut bytes, &mut rng);
        *source = Source::decode(&source.name, &bytes).into();
        let analysis = Analysis::of(crate::kinds(), sources, &mut pictures);
        let problems = analysis.problems(Some(&crate::Scenes::default()));
        assert_eq!(problems.has_errors(), !analysis.is_valid(), "{problems}");
        assert_eq!(problems.render(false).is_empty(), problems.is_empty());
    }
}
