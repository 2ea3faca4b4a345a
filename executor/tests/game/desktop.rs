//! The game on a player's desktop: keyboard layouts, scale factors, a covered window, and a failed start.

use std::{fs, process::Command, thread::sleep, time::Duration};

use image::{RgbImage, imageops::crop_imm};

use crate::{
    harness::{DataCopy, Home, LiveGame, Outcome, Screen, eventually, test_data, write_file},
    installed::{LOG, SETTINGS, on_the_save},
};

/// The X server's codes for the places of the American W and of the key left of the 1.
const PLACE_W: &str = "25";
const PLACE_BACKQUOTE: &str = "49";

fn set_layout(screen: &Screen, arguments: &str) {
    let mut command = Command::new("setxkbmap");
    command.args(["-display", screen.display()]);
    Outcome::of(command.args(arguments.split(' '))).succeeded();
}

fn start<'a>(home: &Home, screen: &'a Screen, settings: &str, scale: &str) -> LiveGame<'a> {
    write_file(
        &home.path(SETTINGS),
        format!("(version: 1, settings: ({settings}))"),
    );
    let mut command = home.command_on(&test_data(), "--campaign first");
    LiveGame::start(screen, command.env("WINIT_X11_SCALE_FACTOR", scale))
}

/// The corner of the second slot, where its key is written.
fn key_label(picture: &RgbImage) -> RgbImage {
    crop_imm(picture, 548, 646, 20, 20).to_image()
}

/// The same, once the first frames of a game are over.
fn settled_label(screen: &Screen) -> RgbImage {
    eventually("the slot stays the same", || {
        let before = key_label(&screen.pixels());
        sleep(Duration::from_secs(1));
        Some(key_label(&screen.pixels())).filter(|it| *it == before)
    })
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn keys_are_named_by_the_layout_from_the_start_and_after_it_changes() {
    let (home, screen) = (Home::new(), Screen::new(1280, 720));
    let bound_to = |key| {
        start(
            &home,
            &screen,
            &format!("bindings: {{Slot2: [\"{key}\"]}}"),
            "1",
        )
    };
    let [a, q] = ["KeyA", "KeyQ"].map(|key| {
        let _game = bound_to(key);
        settled_label(&screen)
    });
    assert!(a != q);

    set_layout(&screen, "fr");
    let game = bound_to("KeyA");
    screen.wait_for("the French A is a Q", |it| key_label(it) == q);
    set_layout(&screen, "us");
    game.press(PLACE_W);
    screen.wait_for("it is an A again", |it| key_label(it) == a);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn a_shortcut_is_on_the_key_that_writes_its_letter() {
    let shortcuts = r#"bindings: {Undo: [], Slot2: ["Ctrl+KeyZ"]}"#;
    // The codes are those of the places of the American W, Y, slash and Z.
    for (layout, place) in [("fr", 25), ("de", 29), ("dvorak", 61), ("ru", 52)] {
        let (home, screen) = (Home::new(), Screen::new(1280, 720));
        on_the_save(&home, "give shovel; key Digit1");
        set_layout(&screen, layout);
        let game = start(&home, &screen, shortcuts, "1");
        screen.xdotool(&format!("keydown 37 key {place} keyup 37"));
        game.quit();
        assert_eq!(on_the_save(&home, "").hand().0, 2, "{layout}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn a_german_console_key_leaves_no_accent_and_a_swapped_caps_lock_is_escape() {
    let (home, screen) = (Home::new(), Screen::new(1280, 720));
    set_layout(&screen, "de -option caps:swapescape");
    write_file(&home.path(SETTINGS), "(version: 1)");
    let mut command = home.command_on(&test_data(), "--campaign first --language en");
    let game = LiveGame::start(&screen, command.env("LC_ALL", "C.UTF-8"));
    game.press(&format!("{PLACE_BACKQUOTE} g o l d space 7 Return"));
    // This is the code of the place of Caps Lock. It closes the console, and then opens the menu.
    game.press("66 66 Up Return");
    game.wait_for_exit();
    assert_eq!(on_the_save(&home, "").gold(), 7);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn a_window_that_is_covered_or_on_another_workspace_stands_still_and_plays_on_when_it_shows_again()
{
    let screen = Screen::new(1280, 720);
    let homes = [Home::new(), Home::new()];
    let lower = start(&homes[0], &screen, "", "1");
    let window = screen.xdotool("getactivewindow");
    let _upper = screen.open(
        &mut homes[1].command_on(&test_data(), "--campaign first"),
        "Overburden",
    );
    let processor_time = || {
        let status = fs::read_to_string(format!("/proc/{}/stat", lower.program.id())).unwrap();
        status.split(' ').nth(13).unwrap().to_owned()
    };
    let is_still = || {
        let before = processor_time();
        std::thread::sleep(std::time::Duration::from_millis(500));
        processor_time() == before
    };
    eventually("it rests", || is_still().then_some(()));
    screen.xdotool(&format!("windowactivate --sync {window}"));
    eventually("it plays on", || (!is_still()).then_some(()));
    for (workspace, rests) in [(1, true), (0, false)] {
        screen.xdotool(&format!("set_desktop {workspace}"));
        eventually("it follows the workspace", || {
            (is_still() == rests).then_some(())
        });
    }
    screen.xdotool(&format!("windowactivate --sync {window}"));
    lower.quit();
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn the_window_follows_the_scale_factor_fits_the_desktop_and_remembers_its_size() {
    let (home, screen) = (Home::new(), Screen::new(1280, 720));
    let has_size = |size: &str| {
        let geometry = || screen.xdotool("getactivewindow getwindowgeometry");
        eventually(size, || geometry().contains(size).then_some(()));
    };
    let game = start(&home, &screen, "window: (400, 350)", "2");
    has_size("800x700");
    screen.xdotool("getactivewindow windowsize 900 700");
    eventually("the new size is kept", || {
        let settings = fs::read_to_string(home.path(SETTINGS)).unwrap();
        settings.contains("450, 350").then_some(())
    });
    game.quit();

    let _game = start(&home, &screen, "window: (1000, 600)", "2");
    has_size("1280x720");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn a_failure_at_the_start_is_in_the_log_and_on_the_screen_and_keeps_no_script_waiting() {
    let (data, screen) = (DataCopy::new(), Screen::new(1280, 720));
    data.write("items.ron", "[(id: 7");
    let missing = data.path("missing");
    let failures = [
        (data.folder(), "", "items.ron"),
        (&missing, "", "does not exist"),
        (&test_data(), "2.1", "cannot open a window with OpenGL"),
    ];
    for (folder, opengl, cause) in failures {
        let home = Home::new();
        let mut command = home.command_on(folder, "");
        command
            .env("MESA_GL_VERSION_OVERRIDE", opengl)
            .env("MESA_GLES_VERSION_OVERRIDE", "2.0");
        Outcome::of(command.env("DISPLAY", screen.display())).failed(&[cause]);
        assert!(fs::read_to_string(home.path(LOG)).unwrap().contains(cause));
        let is_lit = |picture: &RgbImage| picture.get_pixel(8, 8).0 != [0; 3];
        screen.wait_for("the dialog shows", is_lit);
        screen.xdotool("getactivewindow windowkill");
        screen.wait_for("it has gone", |it| !is_lit(it));
    }
}
