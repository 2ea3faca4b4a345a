//! The guide, and the numbers that every item shows.

use crate::harness::{DataCopy, Game};

#[test]
fn typing_filters_the_list_and_links_lead_from_page_to_page_and_back() {
    let mut game = Game::start();
    let state = game.run("key F8; key KeyG; type COPPER ing");
    assert_eq!(state.window(), Some("guide"));
    state.assert_shows("1 entry").assert_hides("Dagger");
    state.assert_shows_in_order(&[
        "Furnace",
        "Makes 1 in 3 s, from:",
        "+ 2 Copper Ore",
        "+ 1 Coal",
    ]);
    let ore = game.run("click source:1");
    ore.assert_shows("20 grains make one item")
        .assert_shows("By digging, at hardness");
    ore.assert_shows_in_order(&["Copper Ingot", "2 Copper Ore + 1 Coal"]);
    assert_eq!(game.run("click button:back").texts(), state.texts());
    assert_eq!(
        game.run("key Tab; key ArrowDown; key Enter").texts(),
        ore.texts()
    );
    assert_eq!(game.run("key ArrowLeft").texts(), state.texts());
    game.run("type x").assert_shows("Nothing has that name");
    assert_eq!(game.run("key Escape").window(), None);
}

#[test]
fn it_opens_on_the_item_under_the_pointer_and_goes_back_to_the_window() {
    let mut game = Game::start();
    let state = game.run("key F8; give slime_gel; key Tab; move bag:0; key KeyG");
    state
        .assert_shows("% of the time")
        .assert_shows_in_order(&["Potion", "2 Slime Gel"]);
    assert_eq!(game.run("key Escape").window(), Some("inventory"));
    game.run("key Escape; goto Merchant; wait 30; key Space; move stock:1; key KeyG")
        .assert_shows("Sometimes for sale at 40g");
    game.run("click source:0")
        .assert_shows("SELLS")
        .assert_shows("Vest");
    assert_eq!(game.run("click close").stock().len(), 3);
}

#[test]
fn the_guide_the_tooltip_and_the_pane_follow_a_change_of_the_data() {
    let data = DataCopy::new();
    let mut game = Game::start_on(&data);
    game.run("give basic_hp_potion; move slot:5")
        .assert_shows("Heals 40");
    data.replace("items.ron", "Heal(amount: 40)", "Heal(amount: 55)");
    game.run("wait 1")
        .assert_shows("Heals 55")
        .assert_hides("Heals 40");
    game.run("move screen:1,1").assert_hides("Heals");
    game.run("key Tab; move bag:0").assert_shows("Heals 55");
    game.run("key F8; key KeyG")
        .assert_shows("Heals 55")
        .assert_shows("+ 2 Slime Gel");
    data.replace(
        "recipes.ron",
        r#""slime_gel", count: 2"#,
        r#""slime_gel", count: 7"#,
    );
    game.run("wait 1").assert_shows("+ 7 Slime Gel");

    let item = r#"[(id: "rapier", extends: "dagger", name: "Rapier", icon: "art/icons/dagger.png", use: Strike(cooldown: 0.25))]"#;
    data.write("mods/fencing/items.ron", item);
    game.run("wait 1; type rap")
        .assert_shows("4 blows a second");
}

#[test]
fn a_long_list_scrolls_to_its_end() {
    let data = DataCopy::new();
    let item = |number| {
        format!(
            r#"(id: "bit_{number}", extends: "cowhide", name: "Bit {number}", icon: "art/icons/coal.png"),"#
        )
    };
    data.write(
        "items_bits.ron",
        format!("[{}]", String::from_iter((0..600).map(item))),
    );
    let mut game = Game::start_on(&data);
    game.run("key F8; key KeyG; type bit")
        .assert_shows("600 entries")
        .assert_hides("Bit 599");
    game.run("wheel -1000").assert_shows("Bit 599");
    game.run("click guide:bit_598; key ArrowUp")
        .assert_shows("Bit 590");
    game.run("key Backspace; wait 2")
        .assert_shows("Bit 1")
        .assert_hides("Bit 590");
    game.run("key Escape; give bit_400; key Tab; move bag:0; key KeyG; wait 2")
        .assert_shows("Bit 399");
}
