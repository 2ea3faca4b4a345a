//! A designer changes a window's `.ui` file under the running game.

use std::fs;

use crate::harness::{DataCopy, Game, Home, in_repository};

const FILE: &str = "ui/merchant.ui";
const OPEN_SHOP: &str = "goto Merchant; wait 30; key Space";
/// Where the layout has the detail pane.
const DETAIL_PLACE: &str = "636; 38";

fn with_layout() -> DataCopy {
    let data = DataCopy::new();
    data.write(
        FILE,
        fs::read(in_repository("fixtures/layouts/merchant.ui")).unwrap(),
    );
    data
}

#[test]
fn a_moved_part_moves_in_the_open_window_which_keeps_its_selection() {
    let data = with_layout();
    let mut game = Game::start_on(&data);
    let before = game.layout(&format!("{OPEN_SHOP}; key ArrowRight"));
    let price = before
        .texts
        .iter()
        .find(|text| text.text.starts_with("Price"))
        .unwrap();
    data.replace(FILE, DETAIL_PLACE, "636; 18");
    let after = game.layout("wait 1");
    assert_eq!(after.text(&price.text).1, price.area.1 - 20.0);
    assert_eq!(game.state().focus(), Some(("stock", 1)));
}

#[test]
fn a_changed_layout_stays_behind_the_screens_that_were_in_front_of_it() {
    let data = with_layout();
    let mut game = Game::start_on(&data);
    let from_back_to_front = |game: &mut Game| {
        let texts = game.layout("wait 1").texts;
        Vec::from_iter(texts.into_iter().map(|it| it.text))
    };
    game.send(&format!("{OPEN_SHOP}; wait 600; key Backquote"));
    let before = from_back_to_front(&mut game);
    data.replace(FILE, DETAIL_PLACE, "636; 18");
    assert_eq!(from_back_to_front(&mut game), before);
}

#[test]
fn a_faulty_layout_is_named_by_check_and_the_game_keeps_the_last_good_one() {
    let data = with_layout();
    data.replace(FILE, DETAIL_PLACE, "636; 18");
    let good = data.read(FILE);
    let mut game = Game::start_on(&data);
    let shown = game.layout(OPEN_SHOP).texts.len();
    let place = |game: &mut Game| {
        game.layout("")
            .texts
            .into_iter()
            .find(|text| text.text.starts_with("Price"))
            .unwrap()
            .area
    };
    let moved = place(&mut game);

    let swapped = good
        .replace("\"stock\"", "\"other\"")
        .replace("\"stock_heading\"", "\"stock\"");
    let faults = [
        (
            good.replace("\"trade_all\"", "\"buy_all\""),
            "the part `trade_all` is missing: give that name to a widget of the kind Button",
        ),
        (
            swapped,
            "the part `stock` must be of the kind ItemGrid, not Label",
        ),
        (
            good.replacen('\n', "\n<<<<<<< ours\n", 1),
            "line 2 begins a merge conflict: keep one side of it",
        ),
        (
            good[..good.len() / 2].to_owned(),
            "it is damaged, or not a layout",
        ),
        (String::new(), "it is damaged, or not a layout"),
    ];
    for (text, cause) in faults {
        data.write(FILE, text);
        let cause = format!("{FILE}: {cause}");
        Home::new().run_on(data.folder(), "check").failed(&[&cause]);
        game.run("wait 1").assert_shows(&cause);
        assert_eq!(place(&mut game), moved);
    }

    // As Git checks it out on Windows, and as Notepad then saves it.
    data.write(FILE, format!("\u{feff}{}", good.replace('\n', "\r\n")));
    assert_eq!(game.layout("wait 1").texts.len(), shown);
    assert_eq!(place(&mut game), moved);
}

#[test]
fn a_game_that_starts_on_a_faulty_layout_says_so_and_trades_in_the_built_in_one() {
    let data = with_layout();
    data.replace(FILE, "\"bag\"", "\"sack\"");
    let mut game = Game::start_on(&data);
    let state = game.run(&format!("{OPEN_SHOP}; click stock:0; click button:trade"));
    assert_eq!((state.list("data_errors").len(), state.bag().len()), (1, 1));
}

#[test]
fn no_window_covers_a_hotbar_that_is_far_from_the_edge() {
    let data = DataCopy::new();
    data.write(
        "hotbar.ron",
        r#"(layout: ["grabber", None], kit: [(item: "grabber")], margin: 200)"#,
    );
    let mut game = Game::start_on(&data);
    let layout = game.layout("key Tab");
    let slot = layout.targets["slot:1"];
    assert_eq!((slot.1 + slot.3, slot.3), (520.0, 60.0));
    assert_eq!(layout.faults(1280.0, 720.0), [""; 0]);
    assert!(
        layout
            .texts
            .iter()
            .all(|text| text.area.1 > slot.1 || text.area.1 + text.area.3 < slot.1 - 10.0)
    );
    // Below the names there is no plate, so what is let go there is let go over the world.
    game.run("key Tab; click slot:1; move screen:640,620")
        .assert_shows("Drop");
}

#[test]
fn a_button_clicks_only_for_a_left_press_on_it() {
    let mut game = Game::start();
    game.send("give coal; key Tab");
    for steps in [
        "click button:lock right",
        "drag bag:0 button:lock",
        "drag worn:head button:lock",
        "drag screen:640,135 button:lock",
    ] {
        assert_eq!(
            game.run(&format!(
                "click bag:0; {steps}; key ArrowLeft; key ArrowRight"
            ))["bag"][0]["locked"],
            false,
            "{steps}"
        );
    }
    // Space does not press it again, as it would in the toolkit.
    assert_eq!(
        game.run("click bag:0; click button:lock; key Space")["bag"][0]["locked"],
        true
    );
}

#[test]
fn a_long_name_leaves_room_for_the_description() {
    let data = DataCopy::new();
    let name = "The Very Long Name of a Sword ".repeat(2);
    data.write(
        "items_long.ron",
        format!(r#"[(id: "long", extends: "dagger", name: "{name}", description: "It cuts.")]"#),
    );
    let mut game = Game::start_on(&data);
    for steps in [
        "give long; key Tab; move bag:0",
        &format!("key Tab; {OPEN_SHOP}; key Tab"),
    ] {
        let layout = game.layout(steps);
        assert!(!layout.text("It cuts.").overlaps(layout.text(&name)));
    }
}
