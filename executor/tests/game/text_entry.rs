//! Typing and reading in any language.

use std::process::Command;

use crate::{
    harness::{DataCopy, Game, Home, Launch, LiveGame, Outcome, Screen},
    window::screenshot,
};

const NAME_A_CHEST: &str = "goto Clearing; wait 30; give chest; key Digit5; click world:24,-2; key Digit1; click world:24,-2; click button:rename";

#[test]
fn a_full_field_takes_text_over_a_selection_and_no_more_than_fits() {
    let data = DataCopy::new().with_buildings();
    let mut game = Game::start_on(&data);
    let full = game.run(&format!(
        "{NAME_A_CHEST}; type {}; key Enter",
        "x".repeat(300)
    ));
    let longest = full
        .texts()
        .iter()
        .map(|text| text.to_lowercase().matches('x').count())
        .max()
        .unwrap();
    let retyped = "click button:rename; keydown ShiftLeft; key ArrowLeft; key ArrowLeft; keyup ShiftLeft; type yyy; key Enter";
    let name = "x".repeat(longest - 2) + "yy";
    assert!(
        longest < 300
            && game
                .run(retyped)
                .texts()
                .iter()
                .any(|text| text.to_lowercase() == name)
    );
}

#[test]
fn the_guide_finds_a_name_without_its_accents() {
    let mut game = Launch::new().language("de").start();
    game.run("key KeyG; type FORDERBAND")
        .assert_shows("Förderband")
        .assert_shows("1 Eintrag");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn letters_that_the_built_in_font_lacks_are_drawn_wherever_they_come_from() {
    // Two words of boxes would look alike.
    let (data, screen) = (DataCopy::new().with_buildings(), Screen::new(1280, 720));
    let looks = ["Руда", "Медь"].map(|word| {
        data.write(
            "mods/a/mod.ron",
            format!(
                r#"(name: "{}")"#,
                if word == "Руда" {
                    "αβγ"
                } else {
                    "δεζ"
                }
            ),
        );
        let mut game = Launch::on(data.folder()).window(&screen).start();
        let chest = screenshot(
            &mut game,
            &format!("{NAME_A_CHEST}; type {word}; key Enter"),
        );
        (
            chest,
            screenshot(
                &mut game,
                "key Escape; key Escape; click menu:settings; click menu:mods",
            ),
        )
    });
    assert!(looks[0].0 != looks[1].0 && looks[0].1 != looks[1].1);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn composed_letters_arrive_once_and_a_paste_stops_at_the_limit() {
    let (data, home, screen) = (
        DataCopy::new().with_buildings(),
        Home::new(),
        Screen::new(1280, 720),
    );
    let replay = || {
        Launch::on(data.folder())
            .save(&home.path("game.save"))
            .start()
    };
    let mut game = replay();
    game.run(NAME_A_CHEST);
    game.finish().succeeded();
    Outcome::of(Command::new("setxkbmap").args(["-display", screen.display(), "de"])).succeeded();
    let mut command = home.command_on(data.folder(), "--save game.save");
    let game = LiveGame::start(&screen, command.env("LC_ALL", "C.UTF-8"));
    // The key with the code 21 is a dead accent.
    game.press("21 e x y ctrl+a ctrl+c End");
    game.press(&["ctrl+v"; 30].join(" "));
    game.press("Return Escape");
    game.quit();
    let state = replay().run("key Escape; click world:24,-2");
    let name = state
        .texts()
        .into_iter()
        .map(str::to_lowercase)
        .find(|text| text.starts_with("éxyéxy"));
    assert!(
        name.as_ref().is_some_and(|name| name.chars().count() < 60),
        "{:?}",
        state.texts()
    );
}
