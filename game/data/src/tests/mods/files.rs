//! A mod's pictures, sounds and words, and how they come and go under a running game.

use std::fs;

use overburden_loader::Picture;

use super::{modded, price};
use crate::{
    tests::TestFolder,
    text::{self, Words},
};

fn red() -> Picture {
    Picture::from_fn(3, 3, |_, _| [255, 0, 0, 255])
}

#[test]
fn the_last_mod_that_is_on_gives_a_file_and_the_first_place_gives_its_id() {
    let folder = modded(&[
        ("a/sound/dig.wav", ""),
        ("a/sound/new.wav", ""),
        ("a/fonts/a.ttf", ""),
        ("a/theme.ron", r#"(fonts: (bold: "fonts/a.ttf"))"#),
        ("b/sound/dig.wav", ""),
        ("b/sound/dig.wav.meta", ""),
        ("b/items.ron", "[]"),
        ("c/sound/dig.wav", ""),
        ("c/sound/off.wav", ""),
        ("c/mod.ron", "(enabled: false)"),
    ]);
    folder
        .write("sound/dig.wav", "")
        .write("sound/dig.wav.meta", "");
    let mods = folder.index();
    assert_eq!(mods.find("./sound\\dig.wav"), Some("mods/b/sound/dig.wav"));
    assert_eq!(mods.find("sound/dig.wav.meta"), Some("sound/dig.wav.meta"));
    assert_eq!(mods.find("sound/off.wav"), None);
    assert_eq!(
        Vec::from_iter(mods.names_with("WAV")),
        ["mods/b/sound/dig.wav", "mods/a/sound/new.wav"]
    );
}

#[cfg(unix)]
#[test]
fn a_mod_may_be_a_link_but_no_link_in_it_may_lead_out() {
    use std::os::unix::fs::symlink;
    let (folder, elsewhere) = (
        modded(&[("a/art/real.txt", "")]),
        tempfile::tempdir().unwrap(),
    );
    fs::write(
        elsewhere.path().join("items.ron"),
        r#"[(patch: "coal", price: 5)]"#,
    )
    .unwrap();
    symlink(elsewhere.path(), folder.path("mods/linked")).unwrap();
    symlink("real.txt", folder.path("mods/a/art/same.txt")).unwrap();
    assert_eq!(price(&folder.load(), "coal"), 5);
    for (link, target) in [
        ("items.ron", "../../items.ron"),
        ("mod.ron", "../../tuning.ron"),
        ("sound", "../../art"),
    ] {
        let name = format!("mods/a/{link}");
        symlink(target, folder.path(&name)).unwrap();
        let expected = format!(
            "{name}:1:1: this link leads out of the folder of the mod `a` (put a copy of what it leads to in its place)"
        );
        assert_eq!(super::problems(&folder), [expected]);
        assert_eq!(folder.index().find(&name), None);
        fs::remove_file(folder.path(&name)).unwrap();
    }
}

#[test]
fn a_mods_words_add_to_a_language_and_replace_single_messages() {
    let folder = modded(&[
        ("a/text/de/a.ftl", "item-coal = Koks\nitem-sword = Degen\n"),
        ("a/text/fr/a.ftl", "item-coal = Charbon\n"),
        (
            "b/text/DE/b.ftl",
            "item-sword = Säbel\nitem-swrod = Säbel\n",
        ),
        ("c/text/de/c.ftl", "broken"),
        ("c/mod.ron", "(enabled: false)"),
    ]);
    let mods = folder.index();
    let german = Words::load(&mods, "de");
    let words = ["item-coal", "item-sword", "language-name"].map(|key| german.get(key));
    assert_eq!(words, ["Koks", "Säbel", "Deutsch"]);
    assert!(german.has("item-coal.description"));
    let codes = text::languages(&mods).into_iter().map(|it| it.code);
    assert_eq!(Vec::from_iter(codes), ["de", "en", "fr"]);
    let problems = text::check(&mods, &folder.load(), &[]);
    let (german, french): (Vec<_>, Vec<_>) = problems
        .iter()
        .partition(|it| it.file().starts_with("mods/b/"));
    assert_eq!(
        Vec::from_iter(german.iter().map(|it| it.message.as_str())),
        [
            "the mods `a` and `b` both set `item-sword`",
            "nothing uses `item-swrod`"
        ]
    );
    // French lacks the game's own words, which is not the fault of a mod that translates one name.
    assert!(french.iter().all(|it| it.file().starts_with("text/fr/")));
}

#[test]
fn a_running_game_follows_a_mod_as_it_comes_changes_and_goes() {
    let folder = TestFolder::new();
    let mut watch = folder.watch();
    let original = watch.data().clone();
    folder
        .write("mods/a/items.ron", r#"[(patch: "coal", price: 5)]"#)
        .write("mods/a/art/icons/coal.png", red().encode().unwrap())
        .write("mods/a/sound/dig.wav", "");
    let reload = watch.poll_now().unwrap();
    assert_eq!(
        reload.paths,
        ["art/icons/coal.png", "items.ron", "sound/dig.wav"]
    );
    assert!(reload.mods_changed && watch.folder().mods()[0].on);
    let data = watch.data();
    assert_eq!(
        *data.pictures.get(&data.items.find("coal").unwrap().icon),
        red()
    );

    folder.edit("mods/a/items.ron", "5", "-6");
    assert_eq!(
        watch.poll_now().unwrap().problems[0].file(),
        "mods/a/items.ron"
    );
    assert_eq!(price(watch.data(), "coal"), 5);
    folder.write("mods/a/mod.ron", "(enabled: false)");
    assert!(watch.poll_now().unwrap().touches(&["png"]));
    assert_eq!(watch.data(), &original);
    folder.edit("mods/a/items.ron", "-6", "6");
    assert!(watch.poll_now().is_none());

    let mut switched = watch.folder().clone();
    switched.switch("a", true).unwrap();
    assert!(watch.reload(&switched).is_some());
    assert_eq!(price(watch.data(), "coal"), 6);
    fs::remove_dir_all(folder.path("mods/a")).unwrap();
    assert!(watch.poll_now().unwrap().problems.is_empty());
    assert_eq!(watch.data(), &original);
}

#[test]
fn a_text_that_a_mod_changes_loses_every_older_translation() {
    let folder = modded(&[
        (
            "a/items.ron",
            r#"[(patch: "coal", name: "Coke"), (id: "opal", extends: "coal", name: "Opal"), (patch: "sword", price: 9)]"#,
        ),
        ("a/text/de/a.ftl", "item-opal = Edelopal"),
    ]);
    let german = |folder: &TestFolder| {
        let data = Words::load(&folder.index(), "de").translate(&folder.load());
        ["coal", "opal", "sword"].map(|id| data.items.find(id).unwrap().name.clone())
    };
    assert_eq!(german(&folder), ["Coke", "Edelopal", "Schwert"]);
    assert!(
        text::untranslated(&folder.index(), &folder.load(), "de").contains(&"item-coal".into())
    );
    folder
        .write("mods/b/items.ron", r#"[(patch: "opal", name: "Pearl")]"#)
        .write("mods/b/text/de/b.ftl", "item-coal = Koks");
    assert_eq!(german(&folder), ["Koks", "Pearl", "Schwert"]);
}
