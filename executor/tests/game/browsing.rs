//! Finding one's way among many things: the hotbar's rows, a large shop, the guide and the hint log.

use crate::harness::{DataCopy, Game};

fn two_rows() -> DataCopy {
    let data = DataCopy::new().with_buildings();
    data.replace(
        "hotbar.ron",
        "gold: 100,",
        r#"gold: 100, more_rows: [["wall"]],"#,
    );
    data
}

#[test]
fn the_number_keys_go_by_the_row_that_is_shown_and_a_held_slot_is_taken_along() {
    let data = two_rows();
    let mut game = Game::start_on(&data);
    let second = game.run("unlock wall; give sword; give dynamite; key KeyX");
    assert_eq!(second.hotbar()[4..7], ["sword", "wall", "dynamite"]);
    assert_eq!(
        (second.number("hotbar_row"), second.hand()),
        (2, (1, "grabber"))
    );
    assert!(second.texts().contains(&"Wall") && !second.texts().contains(&"Sword"));
    assert_eq!(game.run("key Digit2").hand(), (7, "dynamite"));

    let moved = game.run("click slot:7; key KeyX; click slot:2");
    assert_eq!(
        (moved.hotbar()[1], moved.hotbar()[6]),
        ("dynamite", "shovel")
    );
    assert_eq!(game.run("click button:next_row").number("hotbar_row"), 2);
    let cycled = game.run("key Digit1; wheel 1");
    assert_eq!(
        (cycled.number("hotbar_row"), cycled.hand()),
        (1, (5, "sword"))
    );
}

#[test]
fn a_buildings_slot_waits_for_the_next_one_even_over_a_reload() {
    let data = two_rows();
    let mut game = Game::start_on(&data);
    game.send("goto Clearing; give torch; key Digit5; click world:30,0");
    data.replace("items.ron", "price: 25", "price: 26");
    let waiting = game.run("wait 2; give dynamite");
    assert_eq!(
        (waiting.hotbar()[4], waiting.hotbar()[6]),
        ("torch", "dynamite")
    );
    assert!(waiting["hotbar"][4]["available"] == false && waiting["hotbar"][4]["count"] == 0);
    game.run("key Digit1; key Digit5")
        .assert_shows("You need 1 more: Torch");
    let back = game.run("give torch 3; key Digit5");
    assert!(back.hand() == (5, "torch") && back["hotbar"][4]["count"] == 3);
}

#[test]
fn what_comes_from_a_chest_takes_an_empty_slot() {
    let data = two_rows();
    let mut game = Game::start_on(&data);
    game.send("goto Clearing; give chest; key Digit5; click world:30,0; give dynamite 3; give coal; click world:30,0");
    let stored = game.run("click button:store_all; drag bag:0 chest:5");
    assert!(stored.bag().is_empty() && !stored.hotbar().contains(&"dynamite"));
    assert_eq!(
        game.run("click button:take_all").hotbar()[6..8],
        ["dynamite", "-"]
    );
}

/// The merchant has 15 wares, whose categories take turns.
fn large_shop(data: &DataCopy) -> Game {
    data.replace("merchants.ron", "draw: (8, 12)", "draw: 15");
    data.replace(
        "merchants.ron",
        r#"(item: "dagger"), "#,
        r#"(item: "slime_gel"), "#,
    );
    data.replace("prefabs/merchant.rgs", "\"general\"", "\"random\"");
    let mut game = Game::start_on(data);
    game.send("gold 5000; goto Merchant; wait 30; key Space");
    game
}

fn wares_shown(game: &mut Game, steps: &str) -> Vec<String> {
    let (layout, state) = (game.layout(steps), game.state());
    let mut shown = state.stock();
    let place = |cell: usize| {
        layout
            .targets
            .get(&format!("stock:{cell}"))
            .map(|it| (it.1 as i64, it.0 as i64))
    };
    shown.retain(|it| place(it.0).is_some());
    shown.sort_by_key(|it| place(it.0));
    Vec::from_iter(shown.into_iter().map(|it| it.1.to_owned()))
}

#[test]
fn a_large_shop_keeps_each_category_together_and_shows_one_at_a_click_or_a_key() {
    let data = DataCopy::new();
    let mut game = large_shop(&data);
    let all = wares_shown(&mut game, "");
    assert_eq!(
        (all.len(), &all[13..]),
        (15, &["slime_gel", "cowhide"].map(String::from)[..])
    );
    assert_eq!(
        wares_shown(&mut game, "click group:ore"),
        ["coal", "copper_ore", "tin_ore"]
    );
    assert_eq!(
        game.run("key ArrowRight; key Enter").bag(),
        [(0, "copper_ore", 1)]
    );
    assert_eq!(wares_shown(&mut game, "key PageDown"), all[13..]);
    assert_eq!(wares_shown(&mut game, "pad RightTrigger"), all);
}

#[test]
fn a_search_takes_every_letter_and_nothing_is_bought_that_it_hides() {
    let data = DataCopy::new();
    let mut game = large_shop(&data);
    assert_eq!(
        wares_shown(&mut game, "key KeyF; key KeyH; key KeyE; key KeyL"),
        ["tin_helmet", "bronze_helmet"]
    );
    assert_eq!(game.run("key KeyQ; key Enter; key Enter").gold(), 5000);
    assert_eq!(wares_shown(&mut game, "key Escape").len(), 15);
    let bought = game.run("click button:search; type DYNA; key Enter; key Enter");
    assert_eq!(bought.bag(), [(0, "dynamite", 1)]);
}

#[test]
fn the_shops_footer_has_three_gestures_for_what_is_being_done() {
    let mut game = Game::start();
    for (steps, gesture) in [
        ("goto Merchant; wait 30; key Space", "buy one"),
        ("key Tab", "sell one"),
        ("move stock:0", "Right click"),
    ] {
        let state = game.run(steps);
        let footers = Vec::from_iter(
            state
                .texts()
                .into_iter()
                .filter(|it| it.contains("   ·   ")),
        );
        assert!(
            matches!(footers[..], [line] if line.contains(gesture) && line.split('·').count() == 3),
            "{footers:?}"
        );
    }
}

#[test]
fn the_guide_lists_only_what_has_been_met_and_coal_once() {
    let mut game = Game::start();
    game.run("key KeyG; type coal")
        .assert_shows("Nothing has that name");
    let met = game.run("key Escape; give coal; key Tab; key Delete; key Tab; key KeyG; type coal");
    met.assert_shows("1 entry")
        .assert_shows("By pouring it out")
        .assert_shows("not yet met")
        .assert_hides("Bronze");
    game.run("key Escape; key F8; key KeyG; type coal")
        .assert_shows("1 entry")
        .assert_shows("Bronze")
        .assert_hides("not yet met");
}

#[test]
fn the_guide_shows_a_dozen_rows_in_categories_and_a_source_for_each() {
    let mut game = Game::start();
    let layout = game.layout("key F8; key KeyG; wait 2");
    assert!(
        layout
            .targets
            .keys()
            .filter(|it| it.starts_with("guide:"))
            .count()
            >= 12
    );
    game.run("click group:ingot")
        .assert_shows("2 entries")
        .assert_hides("Dagger");
    game.send("click group:auto");
    for row in 0..45 {
        assert!(
            game.layout("key ArrowDown")
                .targets
                .contains_key("source:0"),
            "row {row}"
        );
    }
}

#[test]
fn the_hint_log_has_each_hint_that_was_given_in_full_and_no_other() {
    let mut game = Game::start();
    let first = game.run("wait 2");
    let given = first
        .texts()
        .into_iter()
        .find(|it| it.starts_with("Walk with"))
        .unwrap();
    let layout = game.layout("goto Bucket1; fill dirt -10 10 20 5; wait 5; key KeyJ; wait 2");
    assert!(layout.texts.iter().any(|it| it.text == given && !it.cut));
    game.state()
        .assert_hides("take up the shovel")
        .assert_hides("above the bucket");
}

#[test]
fn the_keys_zoom_from_the_automatic_size_and_back_to_it() {
    let mut game = Game::start();
    let settings = "key Escape; click menu:settings";
    game.run(&format!("key Equal; {settings}"))
        .assert_shows_in_order(&["Zoom"])
        .assert_shows("4×")
        .assert_hides("(4×)");
    game.run(&format!("key Escape; key Escape; key Minus; {settings}"))
        .assert_shows("Automatic (3×)");
}

#[test]
fn words_stand_over_a_machine_only_while_it_is_pointed_at_or_stalled_and_stay_apart_on_the_screen()
{
    let data = DataCopy::new().with_factory();
    let mut game = Game::start_on(&data);
    game.send("goto Clearing; unlock furnace; key Digit5; click world:30,0; give coal 5; give copper_ore 10; click world:30,0");
    game.run("click button:load; key Escape; wait 5; move world:30,0; wait 2")
        .assert_shows("Making Copper Ingot");
    game.run("move world:-30,-30; wait 2")
        .assert_hides("Making");

    game.send("give drill 3; key Tab; move bag:0; key Digit1; key Tab; key Digit1");
    game.send(
        "click world:-24,0; click world:-44,0; click world:-64,0; resize 480 400; move screen:1,1",
    );
    let texts = game.layout("wait 30").texts;
    let labels = Vec::from_iter(
        texts
            .iter()
            .filter(|it| it.text.starts_with("No lode"))
            .map(|it| it.area),
    );
    assert!(!labels.is_empty() && labels.iter().all(|it| it.is_inside(480.0, 400.0)));
    assert!((0..labels.len()).all(|one| labels[..one].iter().all(|it| !it.overlaps(labels[one]))));
}
