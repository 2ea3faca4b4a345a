//! Files change under a running game, and it costs the player nothing.

use std::fs;

use crate::{
    harness::{DataCopy, Game, State},
    merchant::shopping,
};

const ITEMS: &str = "items_shop.ron";

fn errors(state: &State) -> String {
    state["data_errors"].to_string()
}

#[test]
fn a_file_is_edited_broken_and_mended_under_the_open_shop() {
    let (data, mut game) = shopping("give pebble; key Tab; drag bag:0 slot:5; key Tab");
    data.replace(
        ITEMS,
        r#""Pebble", short_name: "Peb", price: 25"#,
        r#""Agate", short_name: "Aga", price: 31"#,
    );
    let state = game.state();
    state
        .assert_shows("Agate")
        .assert_shows("Price: 31g")
        .assert_hides("Peb");
    assert!(state.shows_in_order(&["5", "Aga"]) && state["stock"][0]["price"] == 31);

    data.replace(ITEMS, "price: 31", "prise: 50");
    let state = game.run("key Enter; wait 600");
    assert!(errors(&state).contains("items_shop.ron:2:"), "{state:?}");
    state
        .assert_shows("prise")
        .assert_shows("items_shop.ron:2:")
        .assert_shows("Price: 31g");
    assert_eq!(state.gold(), 69);
    game.run("key Escape").assert_shows("prise");

    data.replace(ITEMS, "prise", "price");
    let state = game.run("key Space; key Enter");
    state.assert_hides("prise").assert_shows("Price: 50g");
    assert_eq!((&*errors(&state), state.gold()), ("[]", 19));
}

#[test]
fn half_written_empty_deleted_and_renamed_files_keep_the_last_good_data() {
    let (data, mut game) = shopping("give coal 5");
    let (before, whole) = (game.state(), data.read("items.ron"));
    let mut assert_kept = |broken| {
        let state = game.state();
        assert_eq!(errors(&state).contains("items.ron"), broken, "{state:?}");
        state.assert_same(&before, "bag stock");
        state.assert_shows("Price: 25g")["texts"].to_string()
    };
    for part in [&whole[..whole.len() / 2], ""] {
        data.write("items.ron", part);
        assert_kept(true);
    }
    data.remove("items.ron");
    assert_kept(true);
    data.write("items.ron.tmp", whole.replace("\"Grab\"", "\"Claw\""));
    fs::rename(data.path("items.ron.tmp"), data.path("items.ron")).unwrap();
    assert!(assert_kept(false).contains("Claw"));
}

#[test]
fn files_that_need_each_other_are_taken_together() {
    let (data, mut game) = shopping("");
    data.replace("merchants.ron", "\"blade\"", "\"opal\"");
    data.replace(ITEMS, "price: 25", "price: 26");
    let state = game.run("restock");
    assert!(errors(&state).contains("opal") && state["stock"][0]["price"] == 25);
    data.write(
        "items_gems.ron",
        r#"[(id: "opal", extends: "pebble", name: "Opal")]"#,
    );
    let state = game.run("restock");
    assert_eq!(state.stock()[1], (1, "opal", 1));
    assert_eq!(state["stock"][0]["price"], 26);
}

#[test]
fn a_stack_whose_item_has_gone_is_inert_and_comes_back_with_it() {
    let (data, mut game) = shopping("");
    let wand = r#"[(id: "wand", extends: "dynamite", name: "Wand", short_name: "Wnd", price: 30)]"#;
    data.write("items_wands.ron", wand);
    game.run("key Escape; give wand 7; key Digit5; click slot:5");
    data.remove("items_wands.ron");
    let state = game.run("blur; click world:40,-20; key Space; key Tab; key Enter");
    assert_eq!((state.bag(), state.gold()), (vec![(0, "wand", 7)], 100));
    assert_eq!((state.hand(), &*errors(&state)), ((5, "grabber"), "[]"));
    state
        .assert_shows("kept until it comes back")
        .assert_hides("Sell:");

    data.write("items_wands.ron", wand);
    let state = game.state();
    assert_eq!(state.bag(), [(0, "wand", 7)]);
    assert_eq!(state.hand(), (5, "wand"));
    state.assert_shows("Sell: 15g").assert_shows("Wnd");
}

#[test]
fn a_smaller_stack_size_deletes_nothing_even_from_a_full_bag() {
    let (data, mut game) = shopping("give pebble 90; give dagger 24");
    data.replace(ITEMS, "stack: 99", "stack: 10");
    let state = game.run("key Enter; key Escape; key Tab; click button:sort");
    assert_eq!(state.count("bag", "pebble"), 90);
    assert_eq!(state.count("bag", "dagger"), 24);
    assert_eq!((state.gold(), &*errors(&state)), (100, "[]"));
}

#[test]
fn a_renamed_item_stays_in_the_bag_the_stock_and_on_the_hotbar() {
    let (data, mut game) = shopping("give blade 1 mythic");
    data.replace(ITEMS, r#"id: "blade""#, r#"id: "sabre", was: ["blade"]"#);
    let state = game.state();
    assert_eq!(state.bag(), [(0, "sabre", 1)]);
    assert_eq!(state.hotbar()[4], "sabre");
    assert_eq!(state.stock()[1], (1, "sabre", 1));
}

#[test]
fn the_open_inventory_and_the_hotbar_follow_their_files() {
    let data = DataCopy::new();
    let mut game = Game::start_on(&data);
    game.run("key Tab");
    data.write(
        "items_more.ron",
        r#"[(id: "rake", extends: "shovel", name: "Rake")]"#,
    );
    data.replace("hotbar.ron", "None]", "None, None, None]");
    let state = game.run("drag item:grabber slot:7; key Digit7");
    assert_eq!(state.assert_shows("Rake").hand(), (7, "grabber"));
    data.replace("hotbar.ron", ", None, None, None]", "]");
    let state = game.state();
    assert_eq!((state.hotbar().len(), state.hand().1), (4, "grabber"));
}

#[test]
fn a_material_changes_its_name_and_hardness_where_it_lies() {
    let data = DataCopy::new();
    let mut game = Game::start_on(&data);
    let before = game.run("goto Clearing; give shovel; key Digit2; move world:30,14");
    data.replace("materials.ron", "name: \"Ground\"", "name: \"Hardpan\"");
    data.replace("materials.ron", "hardness: 1,", "hardness: 2,");
    let state = game.run("press left; wait 10");
    assert_eq!(state["grains"], before["grains"]);
    state.assert_shows("Hardpan is too hard");
}
