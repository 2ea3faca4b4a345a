//! The game in a real window: real keys, a real mouse, and the pixels that it draws.
//!
//! Items get icons of one pure colour, which no other art has, so that a test can find them.

use std::process::Command;

use image::{Rgb, RgbImage, imageops::crop_imm};

use crate::{
    harness::{DataCopy, Game, Home, Launch, LiveGame, Outcome, Screen, eventually, test_data},
    replay::TOUR,
};

const MAGENTA: Rgb<u8> = Rgb([255, 0, 255]);
pub const CYAN: Rgb<u8> = Rgb([0, 255, 255]);
/// The middle of the fifth slot, as the test data's `hotbar.ron` lays it out.
pub const SLOT_5: (u32, u32) = (776, 670);

fn paint_icon(data: &DataCopy, item: &str, colour: Rgb<u8>) {
    let file = data.path(&format!("art/icons/{item}.png"));
    RgbImage::from_pixel(16, 16, colour).save(file).unwrap();
}

pub fn count(picture: &RgbImage, colour: Rgb<u8>) -> usize {
    picture.pixels().filter(|&&pixel| pixel == colour).count()
}

/// Finds a point within the topmost icon of a colour.
fn find(picture: &RgbImage, colour: Rgb<u8>) -> Option<(u32, u32)> {
    let is = |x, y| picture.get_pixel_checked(x, y) == Some(&colour);
    let mut points = picture.enumerate_pixels().map(|(x, y, _)| (x, y));
    let corner = points.find(|&(x, y)| is(x, y) && is(x + 20, y + 20))?;
    Some((corner.0 + 20, corner.1 + 20))
}

/// Returns the share of pixels that differ.
fn difference(a: &RgbImage, b: &RgbImage) -> f64 {
    let differing = a.pixels().zip(b.pixels()).filter(|(a, b)| a != b).count();
    differing as f64 / a.pixels().len() as f64
}

pub fn screenshot(game: &mut Game, steps: &str) -> RgbImage {
    game.run(&format!("{steps}; screenshot shot.png"));
    image::open(game.home.path("shot.png")).unwrap().into_rgb8()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn real_keys_and_a_real_mouse_select_assign_buy_and_quit() {
    let (data, home, screen) = (DataCopy::new(), Home::new(), Screen::new(1280, 720));
    paint_icon(&data, "coal", MAGENTA);
    paint_icon(&data, "vest", CYAN);
    let save = home.path("game.save");
    let replay = || Launch::on(data.folder()).save(&save).start();
    let mut game = replay();
    game.run("goto Merchant; give shovel; give coal 5; wait 300");
    game.finish().succeeded();

    // On a French keyboard, the key with the code 11 is the second slot's, and writes "é".
    let mut french = Command::new("setxkbmap");
    Outcome::of(french.args(["-display", screen.display(), "fr"])).succeeded();
    let mut command = home.command_on(data.folder(), "--save game.save");
    let game = LiveGame::start(&screen, &mut command);
    let seen = |what, colour| eventually(what, || find(&screen.pixels(), colour));

    screen.xdotool("key 11 Tab");
    let (x, y) = seen("the bag shows", MAGENTA);
    let (to_x, to_y) = SLOT_5;
    screen.xdotool(&format!(
        "mousemove {x} {y} mousedown 1 mousemove {to_x} {to_y} mouseup 1"
    ));
    screen.wait_for("the slot shows it", |picture| {
        *picture.get_pixel(to_x, to_y) == MAGENTA
    });
    screen.xdotool("key Tab space");
    let (x, y) = seen("the stock shows", CYAN);
    screen.xdotool(&format!("key Return mousemove {x} {y} click 3"));

    paint_icon(&data, "coal", Rgb([0, 255, 0]));
    screen.wait_for("the repainted icon is on the hotbar", |picture| {
        *picture.get_pixel(to_x, to_y) == Rgb([0, 255, 0])
    });
    game.press("Escape");
    game.quit();

    let state = replay().state();
    assert_eq!((state.hand(), state.hotbar()[4]), ((2, "shovel"), "coal"));
    assert_eq!(
        state.bag(),
        [(0, "coal", 5), (1, "pebble", 1), (2, "vest", 1)]
    );
    assert_eq!(state.gold(), 15);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn screenshots_show_the_world_a_held_item_the_inventory_and_the_shop() {
    let (data, screen) = (DataCopy::new(), Screen::new(1280, 720));
    paint_icon(&data, "blade", CYAN);
    let mut game = Launch::on(data.folder()).window(&screen).start();
    let world = screenshot(&mut game, "goto Merchant; give blade 1 mythic; wait 300");
    assert_eq!(world.dimensions(), (1280, 720));
    let (sky, soil) = (world.get_pixel(300, 150), world.get_pixel(300, 440));
    assert!(sky[2] > 150 && soil[2] < 150, "{sky:?} over {soil:?}");
    let colours = std::collections::BTreeSet::from_iter(world.pixels().map(|pixel| pixel.0));
    assert!(colours.len() > 200, "only {} colours", colours.len());
    assert_eq!(*world.get_pixel(SLOT_5.0, SLOT_5.1), CYAN);

    let held = screenshot(&mut game, "click slot:5; move screen:300,440");
    assert_ne!(*held.get_pixel(SLOT_5.0, SLOT_5.1), CYAN);
    let blended = 0.8 * 255.0 + 0.2 * f32::from(soil[2]);
    assert!((f32::from(held.get_pixel(300, 440)[2]) - blended).abs() < 12.0);

    let inventory = screenshot(&mut game, "key Escape; key Tab");
    let shop = screenshot(&mut game, "key Tab; key Space");
    assert!(difference(&world, &inventory) > 0.5 && difference(&inventory, &shop) > 0.2);
    for picture in [&inventory, &shop] {
        assert!(find(picture, CYAN).is_some_and(|(_, y)| y < 600));
        assert_ne!(
            picture.get_pixel(20, 680),
            world.get_pixel(20, 680),
            "not dimmed"
        );
    }
    let first_slot = |picture| crop_imm(picture, 480, 646, 48, 48).to_image();
    assert_eq!(
        first_slot(&inventory),
        first_slot(&world),
        "the hotbar is not clear"
    );
    // The mythic quality's colour goes on the name in the pane.
    assert!(count(&screenshot(&mut game, "key Tab"), MAGENTA) > count(&shop, MAGENTA) + 30);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn other_scripts_and_repainted_materials_are_drawn_after_a_reload() {
    let (data, screen) = (DataCopy::new(), Screen::new(1280, 720));
    let mut game = Launch::on(data.folder()).window(&screen).start();
    let before = screenshot(&mut game, "goto Merchant; wait 5");
    data.replace(
        "materials.ron",
        "look: (pattern: Soil)",
        "noise: 1, look: (pattern: Rock)",
    );
    assert!(difference(&before, &screenshot(&mut game, "")) > 0.1);

    // Letters that no font has would all draw as the same box, or as nothing.
    game.run("key Space");
    let items = data.read("items_shop.ron");
    let mut named = |name| {
        data.write("items_shop.ron", items.replace("Pebble", name));
        screenshot(&mut game, "")
    };
    let pictures = ["Жезл", "Щука", "Բահը", "Քարը", "Жезл"].map(&mut named);
    assert!(pictures[0] == pictures[4], "more than the name has changed");
    assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(!game.stderr().contains("no installed font"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn the_hand_the_highlight_the_padlock_and_the_comparison_follow_the_game() {
    let (data, screen) = (DataCopy::new(), Screen::new(1280, 720));
    paint_icon(&data, "blade", CYAN);
    paint_icon(&data, "vest", CYAN);
    let mut game = Launch::on(data.folder()).window(&screen).start();
    let part =
        |picture: &RgbImage, x, y, width, height| crop_imm(picture, x, y, width, height).to_image();
    let in_hand = |picture| {
        let round_player = part(picture, 580, 320, 120, 120);
        round_player
            .pixels()
            .any(|&Rgb([r, g, b])| r < 20 && g > 150 && b > 150)
    };
    let rim = |picture, x| part(picture, x, 670, 4, 20);
    let bare = screenshot(&mut game, "goto Merchant; give blade 1 mythic; wait 60");
    let armed = screenshot(&mut game, "key Digit5");
    assert!(!in_hand(&bare) && in_hand(&armed));
    assert!(rim(&armed, 746) == rim(&bare, 474) && rim(&armed, 474) == rim(&bare, 746));
    assert!(rim(&bare, 474) != rim(&bare, 746));

    // The blade is worse than the one in the hand, and the vest is better than nothing.
    let worse = screenshot(&mut game, "key Space; key ArrowRight");
    let better = screenshot(&mut game, "key ArrowRight");
    let (red, green) = (0, 1);
    let mostly = |channel: usize, picture: &RgbImage| {
        let leads = |rgb: [u8; 3]| rgb[channel].saturating_sub(60) > rgb[1 - channel].max(rgb[2]);
        picture.pixels().filter(|pixel| leads(pixel.0)).count()
    };
    assert!(mostly(red, &worse) > mostly(red, &better));
    assert!(mostly(green, &better) > mostly(green, &worse));
    let locked = screenshot(&mut game, "key Tab; key KeyL; key Tab");
    assert!(count(&locked, CYAN) < count(&better, CYAN), "no padlock");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn a_window_and_its_frame_rate_change_no_state() {
    let (home, screen) = (Home::new(), Screen::new(1920, 1080));
    let headless = home.replay(&test_data(), TOUR).succeeded();
    let mut command = home.command_on(&test_data(), "replay script.txt --window");
    let windowed = Outcome::of(command.env("DISPLAY", screen.display())).succeeded();
    assert_eq!(windowed.stdout, headless.stdout);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn an_open_window_follows_a_repainted_frame() {
    let (data, screen) = (DataCopy::new(), Screen::new(1280, 720));
    let mut game = Launch::on(data.folder()).window(&screen).start();
    assert_eq!(count(&screenshot(&mut game, "key Escape"), MAGENTA), 0);
    let frame = RgbImage::from_pixel(18, 18, MAGENTA);
    frame.save(data.path("art/ui/window.png")).unwrap();
    eventually("the frame is repainted", || {
        (count(&screenshot(&mut game, "wait 1"), MAGENTA) > 10_000).then_some(())
    });
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn control_c_a_closed_terminal_and_a_request_to_end_each_save_and_quit() {
    let screen = Screen::new(1280, 720);
    for signal in ["INT", "HUP", "TERM"] {
        let home = Home::new();
        let game = LiveGame::start(&screen, &mut home.command_on(&test_data(), "--save s"));
        game.signal(signal);
        game.wait_for_exit();
        let saved = Launch::new().save(&home.path("s")).start().state();
        assert!(saved.number("tick") > 0, "{signal}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn losing_the_focus_saves() {
    let (data, home, screen) = (DataCopy::new(), Home::new(), Screen::new(1280, 720));
    let _game = LiveGame::start(&screen, &mut home.command_on(data.folder(), "--save s"));
    assert!(!home.path("s").exists());
    screen.xdotool("getactivewindow windowminimize");
    eventually("it is saved", || home.path("s").exists().then_some(()));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn a_dropped_item_has_its_icon_in_its_first_frame() {
    let (data, screen) = (DataCopy::new(), Screen::new(1280, 720));
    paint_icon(&data, "dynamite", CYAN);
    let mut game = Launch::on(data.folder()).window(&screen).start();
    game.run("goto Clearing; give dynamite; wait 400; click slot:5; move screen:300,200");
    let picture = screenshot(&mut game, "press left");
    assert_eq!(game.state().count("world_items", "dynamite"), 1);
    assert!(count(&crop_imm(&picture, 500, 300, 280, 150).to_image(), CYAN) > 200);
}
