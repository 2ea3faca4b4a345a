//! Where a word comes from, and what a faulty file does.

use std::{collections::BTreeSet, fs};

use proptest::{prelude::*, test_runner::RngSeed};

use super::{data, folder, load, mods};
use crate::{
    Action,
    tests::TestFolder,
    text::{Worded, Words, check, file::File, languages},
};

fn error(text: &str) -> String {
    let problems = load(&[("fr/a.ftl", text)], "fr");
    problems.errors()[0].to_string()
}

#[test]
fn each_key_comes_from_the_first_place_that_has_it() {
    let files = [
        ("de/a.ftl", "worn-head = Haupt\nworn-legs = Haxen"),
        ("de-AT/a.ftl", "worn-legs = Haxn"),
        ("fr/a.ftl", "worn-head = Tête"),
        ("en/a.ftl", "worn-head = Pate\nworn-feet = Paws"),
    ];
    let words = load(&files, "fr");
    let built_in = Words::english().get("action-jump");
    let found = ["worn-head", "worn-feet", "action-jump", "nothing"].map(|key| words.get(key));
    assert_eq!(found, ["Tête", "Paws", &built_in, "nothing"]);
    assert!(words.has("action-jump") && !words.has("nothing"));
    let austrian =
        ["worn-legs", "worn-head", "worn-feet"].map(|key| load(&files, "de_AT.UTF-8").get(key));
    assert_eq!(austrian, ["Haxn", "Haupt", "Füße"]);
    assert_eq!(load(&files[1..], "de").get("language-name"), "Deutsch");
    assert_eq!(load(&files, "xx").language(), "en");
    assert_eq!(load(&files, "../text/de").get("worn-head"), "Pate");
}

#[test]
fn numbers_choose_the_plural_and_the_decimal_mark_of_the_language() {
    let polish =
        "decimal-mark = ,\nn = { $n } { $n ->\n [one] kot\n [few] koty\n *[other] kotów\n}";
    let words = load(&[("pl/a.ftl", polish)], "pl_PL");
    let counts = [1.into(), 22.into(), 5.into(), 0.7f32.into()];
    let found = counts.map(|count| words.format("n", &[("n", count)]));
    assert_eq!(found, ["1 kot", "22 koty", "5 kotów", "0,7 kotów"]);
    for odd in [f32::NAN, f32::INFINITY, f32::MAX, f32::MIN_POSITIVE] {
        assert!(words.format("n", &[("n", odd.into())]).contains("kot"));
    }
}

#[test]
fn an_argument_is_never_read_as_fluent() {
    let words = load(&[("en/a.ftl", "a = <{ $name }>")], "en");
    assert_eq!(words.format("a", &[("name", "{ a }".into())]), "<{ a }>");
}

#[test]
fn a_message_that_cannot_be_filled_in_gives_way_to_english() {
    let doubling = (1..40).map(|n| format!("m{n} = {{ m{0} }}{{ m{0} }}\n", n - 1));
    let doubling = format!("a = {{ m39 }}\nm0 = x\n{}", doubling.collect::<String>());
    let long = format!("a = {{ b }}{{ b }}\nb = {}", "x".repeat(9_000));
    for faulty in ["a = { $nmae }", "a = { a }", "a = { b }", &doubling, &long] {
        let words = load(
            &[("fr/a.ftl", faulty), ("en/a.ftl", "a = { $name }!")],
            "fr",
        );
        assert_eq!(words.format("a", &[("name", "Sam".into())]), "Sam!");
    }
}

#[test]
fn a_syntax_error_names_its_line_and_its_cure() {
    let cases = [
        ("a = 1\nb: 2\n", "2:2: this is not a message"),
        ("a = 1\n// note\n", "2:1: this is not a message"),
        ("größe = 1", "1:3: this is not a message"),
        ("a = { $name\n\nb = 2", "1:12: expected `}` here"),
        ("a =\nb = 2", "1:1: `a` has no text"),
        ("a = {{ $name }}", "1:1: this message has doubled braces"),
        ("a = { $n ->\n [one] x\n}", "needs one default variant"),
        ("a = { \"\\u00ä\" }", "1:8: this escape is cut short"),
        (&format!("a = {}", "{\n".repeat(99_999)), "over 100 braces"),
    ];
    for (text, expected) in cases {
        let error = error(text);
        assert!(error.starts_with("text/fr/a.ftl:"), "{error}");
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_fault_costs_only_its_own_message() {
    let deep = "{ ".repeat(200);
    for fault in [
        "{ $name",
        "{",
        "{{ $name }}",
        "{ \"\\u00ä\" }",
        "{ $n ->\n [one] x",
        &deep,
        "\n<<<<<<< HEAD\n=======",
    ] {
        let text = format!("worn-head = Haupt\nworn-feet = {fault}\nworn-legs = Haxen\n");
        let words = load(&[("de/a.ftl", &text)], "de");
        assert_eq!(words.errors().len(), 1, "{fault}");
        assert_eq!(
            ["worn-head", "worn-feet", "worn-legs"].map(|key| words.get(key)),
            ["Haupt", "Füße", "Haxen"]
        );
    }
}

#[test]
fn a_fault_in_another_language_does_not_stop_this_one() {
    assert_eq!(load(&[("fr/a.ftl", "?")], "de").language(), "de");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "# Größen\na = Füße\n    .b = Öl\n";
    let utf16 = format!("\u{feff}{text}");
    let forms = [
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        text.replace('\n', "\r").replace("    ", "\t").into_bytes(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let folder = folder(&[("de/A.FTL", ""), ("de/.#a.ftl", "a lock")]);
    for bytes in forms {
        fs::write(folder.path().join("text/de/A.FTL"), bytes).unwrap();
        let words = Words::load(&mods(&folder), "de");
        assert_eq!([words.get("a"), words.get("a.b")], ["Füße", "Öl"]);
    }
}

#[test]
fn languages_go_by_their_own_names_and_a_locale_finds_the_nearest() {
    let folder = folder(&[
        ("fr/a.ftl", "language-name = Français"),
        ("pt-BR/a.ftl", ""),
    ]);
    let names = languages(&mods(&folder)).into_iter().map(|it| it.name);
    assert_eq!(
        names.collect::<Vec<_>>(),
        ["Deutsch", "English", "Français", "pt-BR"]
    );
    for code in ["zh-Hans", "zh-Hant", "pirate_talk"] {
        fs::create_dir(folder.path().join("text").join(code)).unwrap();
        fs::write(folder.path().join("text").join(code).join("a.ftl"), "").unwrap();
    }
    let best = |locale| Words::load(&mods(&folder), locale).language().to_owned();
    let found = [
        "de_AT.UTF-8",
        "pt_BR",
        "pt",
        "fr-CA",
        "zh_CN",
        "zh_TW",
        "pirate_talk",
        "ja",
        "C",
        "",
    ]
    .map(best);
    assert_eq!(
        found,
        [
            "de",
            "pt-BR",
            "pt-BR",
            "fr",
            "zh-Hans",
            "zh-Hant",
            "pirate_talk",
            "en",
            "en",
            "en"
        ]
    );
}

#[test]
fn words_can_be_shared_between_threads() {
    let words = load(&[], "de");
    let name = std::thread::scope(|scope| scope.spawn(|| words.get("language-name")).join());
    assert_eq!(name.unwrap(), "Deutsch");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 1_000, ..Default::default() })]

    #[test]
    fn no_text_panics(pieces in prop::collection::vec(prop::sample::select(&[
        "\nending = ", "\n-t = ", "\n  .b = ", "\n", " ", "{ ", " }", "$n", " ->\n", " *[", "]", "one",
        "ending", "-t", "(", ")", "{ \"", "\"", "\\", "\\u0", "ä", "€", "1.5", "#", "\r", ":", "\n ä",
    ][..]), 0..14)) {
        let folder = folder(&[("en/a.ftl", &format!("ending = {}", pieces.concat()))]);
        let problems = check(&mods(&folder), &data(), &[]);
        let words = Words::load(&mods(&folder), "en");
        prop_assert_eq!(problems.has_errors(), words.errors().has_errors(), "{}", problems);
        prop_assert_eq!(problems.render(false).is_empty(), problems.is_empty());
        words.format("ending", &[("n", 1.into())]);
    }
}

#[test]
fn every_variant_has_a_message_and_every_message_a_variant() {
    let files = Words::english().translations()[0].files.iter();
    let keys = files.filter(|file| file.source.name != "windows.ftl");
    let keys: Vec<_> = keys.flat_map(File::definitions).map(|it| it.key).collect();
    let echo: String = keys
        .iter()
        .map(|key| format!("{key} = <{key}>\n"))
        .collect();
    let words = load(&[("en/echo.ftl", &echo)], "en");
    let asked = BTreeSet::from_iter(Action::all().map(|it| it.worded(&words)));
    let defined = keys.iter().filter(|key| key.starts_with("action-"));
    assert_eq!(asked, defined.map(|key| format!("<{key}>")).collect());
}

#[test]
fn every_built_in_category_stat_and_slot_has_a_german_name_and_every_such_name_an_entry() {
    let files = languages::built_in("de");
    let keys = files.iter().flat_map(File::definitions).map(|it| it.key);
    let prefixes = ["category-", "stat-", "worn-"];
    let defined =
        BTreeSet::from_iter(keys.filter(|key| prefixes.iter().any(|it| key.starts_with(it))));
    let echo = String::from_iter(defined.iter().map(|key| format!("{key} = {key}\n")));
    let data = load(&[("en/echo.ftl", &echo)], "en").translate(&TestFolder::new().load());
    let asked = (data.categories.iter().map(|it| &it.name))
        .chain(data.stats.iter().map(|it| &it.name))
        .chain(data.worn_slots.iter().map(|it| &it.name));
    assert_eq!(BTreeSet::from_iter(asked.cloned()), defined);
}

#[test]
fn the_built_in_lists_stay_german_beside_a_folders_own_words_and_a_mods_own_texts() {
    let folder = TestFolder::new();
    folder
        .write("text/de/data.ftl", "item-coal = Brennstein")
        .write(
            "mods/a/items.ron",
            r#"[(id: "targe", extends: "helmet", name: "Shield")]"#,
        );
    let data = Words::load(&folder.index(), "de").translate(&folder.load());
    assert_eq!(data.categories.find("shield").unwrap().name, "Schild");
    let names = ["coal", "shovel", "targe"].map(|id| data.items.find(id).unwrap().name.as_str());
    assert_eq!(names, ["Brennstein", "Shovel", "Shield"]);
}
