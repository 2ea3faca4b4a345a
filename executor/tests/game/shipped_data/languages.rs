//! Every screen, in German and in a longer pseudo-language, from a small window to a very large one.

use super::shipped_data;
use crate::harness::{DataCopy, Game, Home, Launch, Layout, write_file};

const SIZES: [(u32, u32); 3] = [(800, 600), (1280, 720), (3840, 2160)];

/// The steps from each screen to the next. No notice is left over at any of them but the one meant.
const TOUR: [(&str, &str); 23] = [
    ("the start", "wait 5"),
    (
        "the prompt",
        "give shovel; give bronze_sword 1 mythic; give basic_hp_potion 12; give tin_helmet; goto Merchant; wait 400",
    ),
    ("buying", "key Space"),
    ("selling", "key Tab"),
    (
        "a locked structure",
        "key Escape; key Tab; move item:furnace",
    ),
    ("gear", "move bag:0"),
    ("the inventory by keyboard", "key ArrowRight"),
    (
        "building",
        "key Escape; goto Clearing; unlock furnace; wait 400; key Tab; drag item:furnace slot:3; key Escape; key Digit3; move screen:1,1",
    ),
    (
        "a machine",
        "click world:40,0; key Digit1; click world:40,0; key ArrowDown",
    ),
    ("a refusal", "key Enter"),
    ("a recipe's result", "move recipe:bronze; key ArrowRight"),
    (
        "a chest",
        "key Escape; give chest; wait 400; key Tab; drag bag:3 slot:4; key Escape; key Digit4; click world:-30,0; wait 400; click world:-30,0; move bag:0",
    ),
    ("naming a chest", "key ArrowRight; key KeyN"),
    ("the guide", "key Escape; move bag:0; key KeyG"),
    ("a machine in the guide", "click source:0"),
    (
        "a material in the guide",
        "key Escape; key F8; key KeyG; wheel -1000; click material:copper_vein",
    ),
    (
        "a question",
        "key Escape; key Escape; give bronze_pickaxe; goto Merchant; wait 400; key Space; click bag:3 right",
    ),
    ("a pickaxe", "key Escape"),
    ("the menu", "key Escape; key Escape"),
    ("a new game", "click menu:new_game"),
    ("the settings", "key Escape; click menu:settings"),
    ("the mods", "click menu:mods; key ArrowDown; key ArrowDown"),
    ("the controls", "key Escape; click menu:controls"),
];

/// Wins the tests' own campaign, once each of its levels wants one grain.
const WIN: &str = "goto Bucket1; fill dirt -30 -20 60 2; wait 90; goto Bucket2; fill dirt -30 -20 60 2; wait 90; \
                   goto Bucket3; fill dirt -30 -20 60 2; wait 500";

fn start(launch: Launch, language: &str, (width, height): (u32, u32)) -> Game {
    let mut game = launch.language(language).start();
    game.send(&format!("resize {width} {height}"));
    game
}

fn every_screen(language: &str, size: (u32, u32)) -> Vec<(&'static str, Layout)> {
    let mut game = start(Launch::on(&shipped_data()), language, size);
    let mut screens = Vec::from(TOUR.map(|(name, steps)| (name, game.layout(steps))));
    for _ in 0..4 {
        screens.push(("more controls", game.layout("wheel -11")));
    }

    let home = Home::new();
    let mut game = start(
        Launch::on(&shipped_data()).save(&home.path("save")),
        language,
        size,
    );
    game.send(&"key Escape; click menu:new_game; click menu:start_over; wait 400;".repeat(2));
    screens.push(("the longer menu", game.layout("key Escape")));
    screens.push(("the title screen", game.layout("click menu:title")));
    screens.push(("the saves", game.layout("click menu:load")));
    screens.push((
        "the campaigns",
        game.layout("key Escape; click menu:campaigns"),
    ));
    screens.push((
        "the map",
        game.layout("key Escape; click menu:resume; key KeyM"),
    ));

    let quick = DataCopy::new();
    quick.replace("progression.ron", "count: 100", "count: 1");
    quick.replace("progression.ron", "count: 500", "count: 1");
    quick.replace(
        "progression.ron",
        r#"Items(item: "copper_ingot", count: 20)"#,
        r#"Grains(material: "dirt", count: 1)"#,
    );
    for (file, bytes) in crate::harness::files_in(&shipped_data().join("text")) {
        write_file(&quick.path("text").join(file), bytes);
    }
    let mut game = start(Launch::on(quick.folder()), language, size);
    screens.push(("the ending", game.layout(WIN)));
    assert_eq!(game.state().window(), Some("ending"));
    screens
}

/// Checks that all fits, and returns every text.
fn texts_that_fit(language: &str) -> Vec<String> {
    let (mut faults, mut texts) = (Vec::new(), Vec::new());
    for size in SIZES {
        for (name, layout) in every_screen(language, size) {
            let found = layout.faults(size.0.into(), size.1.into());
            faults.extend(
                found
                    .iter()
                    .map(|fault| format!("{name} at {size:?}: {fault}")),
            );
            texts.extend(layout.texts.into_iter().map(|text| text.text));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    texts
}

/// The words of three letters or more.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic())
        .filter(|word| word.chars().count() > 2)
}

#[test]
fn in_the_pseudo_language_all_fits_and_no_word_is_left_in_english() {
    for text in texts_that_fit("qps") {
        // A mod and a save's file have one name in every language.
        let text = text
            .replace("Iron Age", "")
            .replace("The Crypt", "")
            .replace("\nsave", "");
        assert!(!words(&text).any(str::is_ascii), "{text:?} is English");
    }
}

#[test]
fn in_german_all_fits_and_no_text_is_left_in_english() {
    /// These are the same in both languages.
    const SHARED: [&str; 8] = [
        "Tab", "Num", "Esc", "Normal", "Lift", "Material", "Mods", "MODS",
    ];
    let english = texts_that_fit("en");
    for text in texts_that_fit("de") {
        let is_shared = words(&text).all(|word| SHARED.contains(&word));
        assert!(is_shared || !english.contains(&text), "{text:?} is English");
    }
}
