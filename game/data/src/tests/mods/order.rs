//! Which mods are on, and in what order.

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{modded, price, problems};
use crate::tests::TestFolder;

fn ids(folder: &TestFolder) -> Vec<String> {
    let mods = folder.index();
    mods.mods().iter().map(|it| it.id.clone()).collect()
}

#[test]
fn mods_go_by_after_and_then_by_name_and_the_last_wins() {
    let folder = modded(&[
        (
            "a/mod.ron",
            r#"(name: "First", version: "2", after: ["c"])"#,
        ),
        ("a/items.ron", r#"[(patch: "coal", price: 1)]"#),
        ("B/readme.txt", ""),
        ("c/items.ron", r#"[(patch: "coal", price: 3)]"#),
        ("d/readme.txt", ""),
    ]);
    assert_eq!(ids(&folder), ["B", "c", "a", "d"]);
    assert_eq!(price(&folder.load(), "coal"), 1);
    let mods = folder.index();
    let [b, _, a, _] = mods.mods() else { panic!() };
    assert_eq!([&b.name, &a.name, &a.version], ["B", "First", "2"]);
    assert_eq!(
        problems(&folder),
        [
            "mods/a/items.ron:1:25: warning: the mods `c` and `a` both set `price` of `coal` \
            (`a` comes later and wins, unless `after` in mod.ron changes the order)"
        ]
    );
}

#[test]
fn a_copy_of_a_file_that_overrides_it_in_one_mod_gets_a_warning() {
    let folder = modded(&[
        ("a/items - Copy.ron", r#"[(patch: "coal", price: 1)]"#),
        ("a/items.ron", r#"[(patch: "coal", price: 3)]"#),
    ]);
    let [warning] = &problems(&folder)[..] else {
        panic!()
    };
    assert!(
        warning.contains("two files of the mod `a` both set `price` of `coal`"),
        "{warning}"
    );
}

#[test]
fn any_mods_come_after_those_they_name_however_their_folders_were_made() {
    let mut rng = Pcg32::seed_from_u64(1);
    for _ in 0..10 {
        let mut names = ["a", "b", "c", "d", "e", "f", "g"];
        names.shuffle(&mut rng);
        let mut mods = Vec::from_iter((0..names.len()).map(|at| {
            let after = names[..at].iter().filter(|_| rng.gen_bool(0.3));
            (names[at], Vec::from_iter(after.copied()))
        }));
        let outcomes = [(); 2].map(|()| {
            mods.shuffle(&mut rng);
            let folder = TestFolder::new();
            for (id, after) in &mods {
                let patch = format!(
                    "[(patch: \"coal\", name: \"{id}\"), (id: \"{id}\", extends: \"coal\")]"
                );
                folder
                    .write(&format!("mods/{id}/mod.ron"), format!("(after: {after:?})"))
                    .write(&format!("mods/{id}/items.ron"), patch);
            }
            (ids(&folder), folder.normal_form(), problems(&folder))
        });
        assert_eq!(outcomes[0], outcomes[1]);
        let place = |id: &str| outcomes[0].0.iter().position(|it| it == id).unwrap();
        for (id, after) in &mods {
            assert!(after.iter().all(|earlier| place(earlier) < place(id)));
        }
    }
}

#[test]
fn a_circle_is_one_error_that_names_its_mods_and_not_those_that_only_follow_it() {
    let folder = modded(&[
        ("a/mod.ron", r#"(after: ["b"])"#),
        ("b/mod.ron", r#"(after: ["c"])"#),
        ("c/mod.ron", r#"(after: ["b"])"#),
    ]);
    assert_eq!(
        problems(&folder),
        [
            "mods/b/mod.ron:1:10: `after` goes round in a circle: `b` after `c` after `b` \
            (remove one of these mods from the `after` of the one before it)"
        ]
    );
    let mut mods = folder.index();
    assert!(mods.mods().len() == 3 && crate::load(&mods).is_err());
    mods.switch("c", false).unwrap();
    crate::load(&mods).unwrap();
    folder.write("mods/c/mod.ron", r#"(after: ["c"])"#);
    assert!(folder.errors()[0].contains("circle: `c` after `c`"));
}

#[test]
fn a_mod_that_is_off_is_ignored_whatever_is_wrong_with_it() {
    let folder = modded(&[
        (
            "iron/mod.ron",
            r#"(enabled: false, after: ["gone"], nmae: 1)"#,
        ),
        ("iron/items.ron", "[(patch:"),
        ("iron/art/icons/coal.png", "no picture"),
    ]);
    assert_eq!(problems(&folder), [""; 0]);
    assert_eq!(folder.normal_form(), TestFolder::new().normal_form());
    let mut mods = folder.index();
    mods.switch("iron/", true).unwrap();
    let problems = crate::load(&mods).unwrap_err();
    let files = Vec::from_iter(problems.errors().map(|it| it.file()));
    assert_eq!(
        files,
        ["mods/iron/mod.ron", "items.ron", "mods/iron/items.ron"]
    );
}

#[test]
fn a_wrong_name_gets_a_suggestion() {
    let folder = modded(&[
        ("iron_age/mod.ron", "(version: 1)"),
        ("steel/mod.ron", r#"(after: ["Iron Age"])"#),
        ("gems.rar", ""),
    ]);
    let refusal = |id| folder.index().switch(id, true).unwrap_err().to_string();
    assert_eq!(
        refusal("iron-age"),
        "there is no mod `iron-age` (did you mean `iron_age`?)"
    );
    assert_eq!(
        refusal("../x"),
        "there is no mod `../x` (it can be `iron_age` or `steel`)"
    );
    assert_eq!(
        problems(&folder),
        [
            "mods/iron_age/mod.ron:1:11: `version` must be text in quotes (write `\"1\"`)",
            "mods/gems.rar:1:1: warning: this file is not read, because a mod is a folder or a zip \
            (move or unpack it into a folder of its own in `mods`)",
            "mods/steel/mod.ron:1:10: warning: there is no mod `Iron Age` (did you mean `iron_age`?)",
        ]
    );
}
