//! A designer changes the theme and the words under the running game, and a player the language.

use image::Rgb;

use crate::harness::{DataCopy, Game, Home, Launch, Screen, test_data};

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn the_running_game_follows_a_new_colour_text_size_and_word() {
    let (data, screen) = (DataCopy::new(), Screen::new(1280, 720));
    let mut game = Launch::on(data.folder()).window(&screen).start();
    let magenta_pixels = |game: &mut Game| {
        game.run("wait 1; screenshot shot.png");
        let picture = image::open(game.home.path("shot.png")).unwrap().into_rgb8();
        picture
            .pixels()
            .filter(|&&pixel| pixel == Rgb([255, 0, 255]))
            .count()
    };
    let title = game.layout("key Tab").text("INVENTORY");
    assert_eq!(magenta_pixels(&mut game), 0);

    data.write(
        "theme.ron",
        r##"(outlined_text: (accent: "#ff00ff"), sizes: (title: 28))"##,
    );
    assert!(magenta_pixels(&mut game) > 300);
    assert!(game.layout("").text("INVENTORY").2 > title.2 * 1.2);

    data.write("text/en/mine.ftl", "inventory-title = [b]PACK[/b]\n");
    let state = game.run("wait 1");
    state
        .assert_shows("[b]PACK[/b]")
        .assert_hides("INVENTORY")
        .assert_shows("STRUCTURES");
    assert_eq!(state.window(), Some("inventory"));
}

#[test]
fn a_faulty_word_file_font_or_skin_is_named_and_changes_nothing() {
    let data = DataCopy::new();
    data.write("text/en/mine.ftl", "inventory-title = PACK\n");
    data.write("art/mine/window.png", "not a picture");
    data.write("mine.ttf", "not a font");
    let mut game = Game::start_on(&data);
    game.run("key Tab").assert_shows("PACK");
    for (file, text, cause) in [
        (
            "theme.ron",
            r#"(fonts: (bold: "mine.ttf"))"#,
            "the font mine.ttf cannot be read",
        ),
        (
            "theme.ron",
            r#"(skin: "art/mine")"#,
            "art/mine/window.png cannot be read",
        ),
        ("text/en/more.ftl", "inventory-title = {", "more.ftl"),
    ] {
        data.write(file, text);
        Home::new().run_on(data.folder(), "check").failed(&[cause]);
        game.run("wait 1").assert_shows(cause).assert_shows("PACK");
    }
}

#[test]
fn the_language_is_chosen_in_the_settings_and_a_missing_word_falls_back_to_english() {
    let data = DataCopy::new();
    data.write(
        "text/eo/words.ftl",
        "language-name = Esperanto\nsettings-title = AGORDOJ\nitem-grabber = Kaptilo\n",
    );
    let mut game = Game::start_on(&data);
    let state = game.run("key Escape; click menu:settings; click less:language");
    state
        .assert_shows("AGORDOJ")
        .assert_shows("Esperanto")
        .assert_shows("Volume");
    game.run("key Escape; key Escape; key Tab")
        .assert_shows("Kaptilo");
}

#[test]
fn the_language_flag_works_before_the_command_and_names_the_languages_there_are() {
    let home = Home::new();
    std::fs::write(home.path("script.txt"), "key Tab\nstate").unwrap();
    let german = home
        .run_on(&test_data(), "--language de replay script.txt")
        .succeeded();
    assert!(german.stdout.contains("INVENTAR"));
    home.run_on(&test_data(), "replay script.txt --language xx")
        .failed(&[r#"there is no language "xx""#, "de"]);
}
