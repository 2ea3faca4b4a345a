//! The merchant's window, by keyboard and by mouse.

use std::collections::BTreeSet;

use crate::harness::{DataCopy, Game, Launch};

const SHIFT_ENTER: &str = "keydown ShiftLeft; key Enter; keyup ShiftLeft";
const STOCK: [(usize, &str, u64); 3] = [(0, "pebble", 10), (1, "blade", 1), (2, "vest", 1)];

/// Runs `steps` beside the merchant, and then opens his window.
pub fn shopping(steps: &str) -> (DataCopy, Game) {
    let data = DataCopy::new();
    let mut game = Game::start_on(&data);
    let state = game.run(&format!("goto Merchant; wait 10; {steps}; key Space"));
    assert_eq!(state.stock(), STOCK);
    (data, game)
}

#[track_caller]
fn assert_refused(game: &mut Game, steps: &str, why: &str) {
    let (before, after) = (game.state(), game.run(steps));
    before.assert_same(after.assert_shows(why), "gold bag stock hotbar");
}

#[test]
fn space_trades_beside_him_and_jumps_elsewhere() {
    let mut game = Game::start();
    let ground = game.run("wait 10").assert_hides("to trade").player().1;
    let state = game.run("keydown Space; wait 8; keyup Space");
    assert!(state.window().is_none() && state.player().1 < ground);
    let beside = game.run("goto Merchant; wait 30");
    beside.assert_shows("Press Space to trade");
    let state = game.run("keydown Space; wait 8; keyup Space");
    assert_eq!(state.window(), Some("merchant"));
    assert_eq!(state.focus(), Some(("stock", 0)));
    assert_eq!(state.player(), beside.player());
    assert_eq!(state.list("stock").len(), 25);
    for words in ["100g", "Tab: to your bag", "Enter: buy one"] {
        state.assert_shows(words);
    }
    let state = game.run("key Escape");
    assert!(state.window().is_none() && state["stock"].is_null());
}

#[test]
fn the_world_runs_while_the_hotbar_and_walking_wait() {
    let (_data, mut game) = shopping("give shovel; keydown KeyD");
    let before = game.run("wait 30");
    game.send("keydown KeyA; keydown KeyW; key Digit2; wheel -1; key KeyI; drag slot:1 slot:5");
    let state = game.run("click slot:2; wait 20");
    assert_eq!(state.player(), before.player());
    assert_eq!(state.hand(), (1, "grabber"));
    assert_eq!(state.hotbar(), before.hotbar());
    assert_eq!(state.window(), Some("merchant"));
    assert!(state["held"].is_null() && state.number("tick") > before.number("tick") + 20);
}

#[test]
fn arrows_stop_at_the_edges_and_tab_switches_grid() {
    let (_data, mut game) = shopping("");
    for (keys, focus) in [
        ("key ArrowLeft; key ArrowUp".to_owned(), ("stock", 0)),
        ("key ArrowRight;".repeat(6), ("stock", 4)),
        ("key ArrowDown;".repeat(6), ("stock", 24)),
        ("key Tab; key ArrowLeft".to_owned(), ("bag", 0)),
        ("key ArrowDown; key ArrowRight".to_owned(), ("bag", 6)),
        ("key Tab".to_owned(), ("stock", 24)),
    ] {
        assert_eq!(game.run(&keys).focus(), Some(focus), "{keys}");
    }
}

#[test]
fn a_held_arrow_repeats_after_a_pause_and_a_held_enter_does_not() {
    let (_data, mut game) = shopping("");
    assert_eq!(game.run("keydown Enter; wait 90; keyup Enter").gold(), 75);
    assert_eq!(
        game.run("keydown ArrowRight; wait 10").focus(),
        Some(("stock", 1))
    );
    assert_eq!(
        game.run("wait 40; keyup ArrowRight").focus(),
        Some(("stock", 4))
    );
    assert_eq!(
        game.run("keydown ArrowDown; blur; wait 60").focus(),
        Some(("stock", 9))
    );
}

#[test]
fn enter_buys_one_and_shift_enter_as_many_as_the_gold_allows() {
    let (_data, mut game) = shopping("gold 135");
    let state = game.run("key Enter");
    assert_eq!((state.gold(), state.bag()), (110, vec![(0, "pebble", 1)]));
    assert_eq!(
        state.assert_shows("110g").assert_hides("135g").stock()[0].2,
        9
    );
    let state = game.run(SHIFT_ENTER);
    assert_eq!((state.gold(), state.bag()), (10, vec![(0, "pebble", 5)]));
    assert_refused(&mut game, "key Enter", "Not enough gold: you need 15g more");
}

#[test]
fn a_full_bag_still_takes_what_tops_up_a_stack() {
    let (_data, mut game) = shopping("gold 1000; give pebble 96; give dagger 24");
    assert_refused(&mut game, "key ArrowRight; key Enter", "Your bag is full");
    let state = game.run(&format!("key ArrowLeft; {SHIFT_ENTER}"));
    assert_eq!((state.gold(), state.count("bag", "pebble")), (925, 99));
    assert_refused(&mut game, "key Enter", "Your bag is full");
}

#[test]
fn a_sold_out_cell_goes_empty_and_the_others_stay() {
    let (_data, mut game) = shopping("gold 500");
    let state = game.run("key ArrowRight; key Enter; key Enter");
    assert_eq!(state.gold(), 460);
    assert_eq!(state.stock(), [STOCK[0], STOCK[2]]);
    assert_eq!(state.assert_hides("Price:").hotbar()[4], "blade");
    let state = game.run("key ArrowRight; key Enter");
    assert_eq!(state.bag(), [(0, "blade", 1), (1, "vest", 1)]);
}

#[test]
fn selling_takes_from_that_stack_and_pays_half_rounded_down() {
    let (_data, mut game) = shopping("give blade; give blade 1 mythic; give pebble 101");
    game.send("key Tab; key KeyL");
    assert_refused(&mut game, "key Enter", "Blade is locked");
    let state = game.run("key ArrowRight; key Enter");
    assert_eq!(state.gold(), 200);
    assert_eq!(state["bag"][0]["locked"], true);
    assert!(state["bag"][1].is_null());
    let state = game.run("key ArrowRight; key ArrowRight; key Enter");
    assert_eq!(state.gold(), 212);
    assert_eq!(state.bag()[1..], [(2, "pebble", 99), (3, "pebble", 1)]);
    let state = game.run(&format!("key ArrowLeft; {SHIFT_ENTER}"));
    assert_eq!(state.gold(), 212 + 99 * 12);
    assert_eq!(state.count("bag", "pebble"), 1);
}

#[test]
fn what_was_sold_has_its_own_cell_at_what_he_paid_until_he_restocks() {
    let (_data, mut game) = shopping("give pebble 2");
    let state = game.run(&format!("key Tab; {SHIFT_ENTER}"));
    assert_eq!(
        state.stock(),
        [STOCK[0], STOCK[1], STOCK[2], (3, "pebble", 2)]
    );
    let state = game.run("key Escape; key Space; click stock:3; key Enter");
    assert_eq!(state.assert_shows("Price: 12g").gold(), 112);
    assert_eq!(game.run("restock").stock(), STOCK);
}

#[test]
fn with_no_free_cell_his_grid_grows_and_scrolls_until_he_restocks() {
    let gear = "sword blade vest tin_helmet tin_leggings basic_shield gold_ring dagger".split(' ');
    let give = |item| format!("give {item} 1 poor; give {item}; give {item} 1 mythic;");
    let gifts = String::from_iter(gear.map(give));
    let (_data, mut game) = shopping(&gifts);
    for cell in 0..23 {
        game.send(&format!("click bag:{cell} right"));
    }
    let state = game.state();
    assert_eq!((state.stock().len(), state.list("stock").len()), (26, 30));
    let mut in_view =
        |steps| ["stock:0", "stock:25"].map(|it| game.layout(steps).targets.contains_key(it));
    assert_eq!(in_view("wait 1"), [true, false]);
    assert_eq!(in_view("wheel -1"), [false, true]);
    assert_eq!(in_view("wheel 1"), [true, false]);
    assert_eq!(in_view("click stock:20; key ArrowDown"), [false, true]);
    // Both the first sale and the last can be bought back.
    let state = game.run("click stock:3 right; click stock:25 right");
    assert_eq!(
        (state.count("bag", "sword"), state.count("bag", "dagger")),
        (1, 2)
    );
    let state = game.run("restock; wait 1");
    assert_eq!(
        (state.list("stock").len(), state.focus()),
        (25, Some(("stock", 24)))
    );
}

#[test]
fn a_typed_zero_trades_none() {
    let (_data, mut game) = shopping("give pebble 5");
    assert_refused(&mut game, "type 0; key Enter", "nothing was traded");
    assert_refused(
        &mut game,
        "key Tab; type 00; click button:trade",
        "nothing was traded",
    );
}

#[test]
fn a_look_at_the_guide_does_not_end_the_buy_backs() {
    let (_data, mut game) = shopping("give gold_ring");
    let state = game.run("wait 7300; click bag:0 right; key KeyG");
    assert_eq!(state.window(), Some("guide"));
    assert_eq!(game.run("key Escape").count("stock", "gold_ring"), 1);
}

#[test]
fn tab_from_any_cell_of_a_larger_bag_lands_on_a_cell_of_the_stock() {
    let data = DataCopy::new();
    data.replace("hotbar.ron", "gold:", "bag: (columns: 8, rows: 5), gold:");
    let mut game = Game::start_on(&data);
    let state = game.run("goto Merchant; wait 10; key Space; click bag:29; key Tab");
    assert_eq!(state.focus(), Some(("stock", 0)));
    let state = game.run("click bag:29; key Tab; click bag:31; key Tab");
    assert_eq!(state.focus(), Some(("stock", 0)));
    assert_eq!(game.run("key Tab").focus(), Some(("bag", 31)));
}

#[test]
fn a_sale_that_would_pass_the_most_gold_is_refused() {
    let (_data, mut game) = shopping("gold 999999987; give pebble 2");
    assert_eq!(game.run("key Tab; key Enter").gold(), 999_999_999);
    assert_refused(&mut game, "key Enter", "You cannot carry any more gold");
}

#[test]
fn the_mouse_alone_buys_sells_locks_and_closes() {
    let (_data, mut game) = shopping("gold 1000");
    assert_eq!(game.run("click stock:2").focus(), Some(("stock", 2)));
    let mut pebbles = |steps| game.run(steps).count("bag", "pebble");
    assert_eq!(pebbles("click stock:0; click button:trade"), 1);
    assert_eq!(pebbles("click stock:0 right"), 2);
    assert_eq!(pebbles("wait 60; click stock:0; click stock:0"), 3);
    assert_eq!(pebbles("click stock:0; wait 60; click stock:0"), 3);
    assert_eq!(pebbles("click button:trade_all"), 10);
    assert_eq!(
        pebbles("click bag:0; click button:lock; click button:trade"),
        10
    );
    assert_eq!(pebbles("click button:lock; click button:trade"), 9);
    assert_eq!(pebbles("wait 60; drag bag:0 stock:20"), 0);
    let state = game.run("drag stock:1 bag:5; click close");
    assert_eq!((state.count("bag", "blade"), state.window()), (1, None));
    assert_eq!(state.gold(), 1000 - 250 + 120 - 40);
}

#[test]
fn the_pane_describes_the_selection_and_follows_each_trade() {
    let (_data, mut game) = shopping("give blade 1 mythic");
    let state = game.state();
    state.assert_shows("Price: 25g").assert_shows_in_order(&[
        "Pebble",
        "Material",
        "Normal",
        "Quantity: 10",
    ]);
    game.run("key Enter")
        .assert_shows_in_order(&["Pebble", "Material", "Normal", "Quantity: 9"]);
    let state = game.run("key Tab");
    state.assert_shows_in_order(&["Blade", "Weapon", "Mythic", "Attack", "20"]);
    state.assert_shows("Sell: 100g").assert_hides("Price:");
    game.run("key Enter")
        .assert_hides("Sell:")
        .assert_hides("Mythic");
    game.run("give pebble 1; key ArrowRight")
        .assert_shows("Quantity: 2")
        .assert_shows("Sell: 12g");
}

#[test]
fn gear_is_set_against_what_is_worn_or_wielded() {
    let wear =
        "give tin_chestplate; key Tab; keydown ShiftLeft; click bag:0; keyup ShiftLeft; key Tab";
    let (_data, mut game) = shopping(&format!("{wear}; give blade 1 mythic; key Digit5"));
    game.run("key ArrowRight")
        .assert_shows_in_order(&["Attack", "10", "-10"]);
    game.run("key ArrowRight")
        .assert_shows_in_order(&["Defence", "6", "+4", "Health", "0", "-15"]);
}

#[test]
fn he_draws_8_to_12_different_entries_by_the_seed() {
    let data = DataCopy::with_random_stock();
    let start = |seed| Launch::on(data.folder()).seed(seed).start();
    let mut game = start(5);
    let first = game.run("goto Merchant; key Space");
    let mut sizes = BTreeSet::new();
    for _ in 0..60 {
        let state = game.run("restock");
        let items: BTreeSet<_> = state.stock().iter().map(|ware| ware.1).collect();
        assert_eq!(items.len(), state.stock().len());
        sizes.insert(items.len());
    }
    assert_eq!(Vec::from_iter(sizes), [8, 9, 10, 11, 12]);
    let stock = |seed| start(seed).run("goto Merchant; key Space");
    assert_eq!(stock(5)["stock"], first["stock"]);
    assert_ne!(stock(6)["stock"], first["stock"]);
}

#[test]
fn he_restocks_only_as_the_window_opens_and_when_the_time_has_passed() {
    let (data, mut game) = shopping("");
    data.replace(
        "merchants.ron",
        "restock_seconds: 120",
        "restock_seconds: 2",
    );
    let mut pebbles = |steps| game.run(steps).count("stock", "pebble");
    assert_eq!(pebbles("key Enter; key Escape; wait 60; key Space"), 9);
    assert_eq!(pebbles("wait 120"), 9);
    assert_eq!(pebbles("key Escape; key Space"), 10);
    data.replace("merchants.ron", "restock_seconds: 2", "restock_seconds: 0");
    assert_eq!(pebbles("key Enter; key Escape; key Space"), 10);
}

#[test]
fn two_clicks_with_a_key_or_a_button_between_them_are_no_double_click() {
    let mut game = Game::start();
    game.send("goto Merchant; give coal 9; key Space");
    for (between, left) in [("key Tab", 9), ("key Enter", 8), ("click button:trade", 7)] {
        let state = game.run(&format!("wait 30; click bag:0; {between}; click bag:0"));
        assert_eq!(state.count("bag", "coal"), left, "{between}");
    }
}

#[test]
fn ten_or_a_typed_amount_cost_what_the_buttons_say_even_when_gold_runs_out() {
    let mut game = Game::start();
    let state = game.run("gold 180; goto Merchant; wait 30; key Space");
    state
        .assert_shows("Buy one: 25g")
        .assert_hides("Buy 7")
        .assert_shows("Buy up to 10")
        .assert_shows("Buy all 7: 175g");
    game.run("key Digit3; key Digit9; key Backspace")
        .assert_shows("Buy 3: 75g");
    let state = game.run("key Enter");
    assert_eq!(
        (
            state.assert_shows("Buy one").gold(),
            state.count("bag", "pebble")
        ),
        (105, 3)
    );
    let state = game.run("keydown ControlLeft; key Enter; keyup ControlLeft");
    assert_eq!((state.gold(), state.count("bag", "pebble")), (5, 7));

    game.send("give pebble 30; keydown ControlLeft; click bag:0; keyup ControlLeft");
    game.run("type 4")
        .assert_shows("Sell 4: 48g")
        .assert_shows("Sell 10: 120g");
    let state = game.run("click button:trade; click button:trade_ten; key KeyH");
    assert_eq!(
        (state.gold(), state.count("bag", "pebble")),
        (5 + 12 * 31, 6)
    );
}

#[test]
fn hovering_fills_the_pane_and_leaves_the_selection() {
    let mut game = Game::start();
    let state = game.run("goto Merchant; wait 30; key Space; move stock:1");
    state
        .assert_shows("Price: 40g")
        .assert_shows("Buy one: 40g");
    game.run("move button:trade")
        .assert_shows("Price: 25g")
        .assert_shows("Buy one: 25g");
}

#[test]
fn selling_the_only_pickaxe_asks_first_and_selling_a_spare_does_not() {
    let mut game = Game::start();
    let pickaxes = |game: &mut Game, steps| game.run(steps).count("bag", "copper_pickaxe");
    assert_eq!(
        pickaxes(
            &mut game,
            "give shovel; give copper_pickaxe 2; goto Merchant; wait 30; key Space; click bag:0 right"
        ),
        1
    );
    for no in ["key Escape", "click button:no", "click bag:1 right"] {
        game.run("drag bag:1 stock:9")
            .assert_shows("nothing else that digs");
        let state = game.run(no);
        assert_eq!(
            (
                state.assert_hides("Keep it").window(),
                state.count("bag", "copper_pickaxe")
            ),
            (Some("merchant"), 1)
        );
    }
    assert_eq!(pickaxes(&mut game, "key Enter; key Enter"), 0);
    assert_eq!(
        pickaxes(
            &mut game,
            "give copper_pickaxe; click bag:0 right; click button:yes"
        ),
        0
    );
}
