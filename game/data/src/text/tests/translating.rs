//! The data's own texts in another language, and in the pseudo-language.

use super::{data, folder, load, mods};
use crate::{
    Action, Amount, Data, Stage,
    text::{PSEUDO, Words, is_plain_english, untranslated},
};

fn translated(data: &Data, french: &str) -> Data {
    let words = load(&[("fr/a.ftl", french)], "fr");
    words.translate(data)
}

#[test]
fn english_changes_nothing() {
    assert_eq!(Words::english().translate(&data()), data());
}

#[test]
fn a_former_id_finds_its_message_and_a_derived_short_name_follows() {
    let french = "item-turf = Tourbe\nitem-spade = Vieille bêche\n .how-to-get = Cherche.";
    let french = translated(&data(), french);
    let [peat, spade] = ["peat", "spade"].map(|id| french.items.find(id).unwrap());
    assert_eq!([&peat.name, &peat.short_name], ["Tourbe", "Tourbe"]);
    assert_eq!(peat.description, data().items[0].description);
    assert_eq!(
        [&spade.short_name, &spade.how_to_get],
        ["Spade", "Cherche."]
    );
    let both = translated(
        &data(),
        "item-peat = Neuve\n .short-name = N\nitem-turf = Vieille",
    );
    assert_eq!(
        [&both.items[0].name, &both.items[0].short_name],
        ["Neuve", "N"]
    );
}

#[test]
fn a_level_keeps_its_translation_when_another_is_put_before_it() {
    let level = |name: &str| Stage {
        after: None,
        buys: Vec::new(),
        key: name.into(),
        budget: Default::default(),
        also: Vec::new(),
        purity: 0.0,
        hold_seconds: None,
        surplus_counts: false,
        within_seconds: None,
        stands_at: String::new(),
        name: name.into(),
        goal: "Dig".into(),
        wants: Some(Amount::Items {
            item: "peat".into(),
            count: 1,
        }),
        until: Vec::new(),
        then: Vec::new(),
        unlocks: Vec::new(),
        gold: 0,
    };
    let mut data = data();
    data.progression.levels = vec![level("New"), level("The Bog")];
    let french = translated(&data, "level-the_bog = Le marais\n .goal = Creuse");
    let levels = french.progression.levels.iter();
    let texts: Vec<_> = levels.flat_map(|it| [&it.name, &it.goal]).collect();
    assert_eq!(texts, ["New", "Dig", "Le marais", "Creuse"]);
}

#[test]
fn a_translated_hint_names_the_keys_that_are_bound() {
    let french = translated(&data(), "hint-udcber_hop = { $turn_left } puis { $jump } !");
    let words = load(&[("en/a.ftl", "key-unbound = none")], "en");
    let key = |action| (action == Action::Jump).then(|| "}".to_owned());
    let hint = french.progression.hints[0].worded(key, &words);
    assert_eq!(hint, "none puis } !");
}

#[test]
fn untranslated_lists_the_texts_that_would_stay_as_they_are() {
    let folder = folder(&[("fr/a.ftl", "item-turf = Tourbe\nitem-spade = Bêche")]);
    assert_eq!(
        untranslated(&mods(&folder), &data(), "fr"),
        [
            "item-peat.description",
            "item-spade.short-name",
            "hint-udcber_hop"
        ]
    );
}

#[test]
fn the_pseudo_language_is_longer_and_leaves_no_word_plain() {
    let english = "Throw the VW far, and stand back.";
    let file = format!("a = {english}\nb = Got {{ $name }}");
    let words = load(&[("en/a.ftl", &file)], PSEUDO);
    let pseudo = words.get("a");
    assert!(is_plain_english(english) && !is_plain_english(&pseudo));
    let growth = pseudo.chars().count() as f32 / english.len() as f32;
    assert!((1.4..1.5).contains(&growth), "{pseudo}");
    assert_eq!(pseudo.split(' ').count(), english.split(' ').count());
    assert!(
        words
            .format("b", &[("name", "Sam".into())])
            .ends_with(" Sam")
    );

    let data = words.translate(&data());
    assert!(!is_plain_english(&data.items[0].name));
    assert_eq!(data.items[0].short_name, data.items[0].name);
    let hint = data.progression.hints[0].worded(|_| Some("7".into()), &words);
    assert!(
        !is_plain_english(&hint) && hint.matches('7').count() == 2,
        "{hint}"
    );
}
