//! Follows the walk-throughs of `docs/data.md` and `docs/mods.md` on the shipped data.

use super::shipped_data;
use crate::harness::{DataCopy, Game, Home, Launch, in_repository};

/// Copies the shipped data, and adds every file that the manual's walk-throughs have the reader write.
fn walked_through(page: &str) -> DataCopy {
    let manual = std::fs::read_to_string(in_repository(page)).unwrap();
    let data = DataCopy::of(&shipped_data());
    for block in manual.split("```ron\n// data/").skip(1) {
        let (file, rest) = block.split_once('\n').unwrap();
        data.write(file, rest.split_once("```").unwrap().0);
    }
    data
}

#[test]
fn they_add_a_wider_shovel_and_a_sixth_slot() {
    let data = walked_through("docs/data.md");
    let mut game = Game::start_on(&data);
    let state = game.run("goto Clearing; give wide_shovel");
    assert_eq!(state.hotbar()[4..], ["wide_shovel", "dynamite"]);
    assert_eq!((state.hand(), state.gold()), ((2, "shovel"), 250));
    let mut dig = |slot, x| {
        let steps =
            format!("key Digit{slot}; move world:{x},-20; press left; wait 200; release left");
        let before = game.run(&format!("fill ground {} -40 40 40", x - 20));
        before.grains("ground") - game.run(&steps).grains("ground")
    };
    let (narrow, wide) = (dig(2, -50), dig(5, 50));
    assert!(narrow > 150 && wide > 2 * narrow, "{narrow}, {wide}");
    assert_eq!(game.run("key Digit6").hand(), (6, "dynamite"));
    assert_eq!(game.run("drag slot:1 slot:6").hand(), (6, "grabber"));
}

#[test]
fn they_add_a_second_merchant_with_a_stock_of_his_own() {
    let (data, home) = (walked_through("docs/data.md"), Home::new());
    let launch = || Launch::on(data.folder()).save(&home.path("game.save"));
    let mut game = launch().start();
    let first = game.run("gold 999999999; goto Merchant; key Space");
    let smith = game.run("key Escape; goto Clearing; wait 10; key Space");
    assert!((2..=3).contains(&smith.assert_shows("SMITH").stock().len()));
    let bought = game.run("key Enter; key Escape; key Space");
    assert_eq!(bought.count("bag", smith.stock()[0].1), 1);
    assert_eq!(
        game.run("key Escape; goto Merchant; key Space; key Escape; key Space")["stock"],
        first["stock"]
    );
    game.run("key Escape");
    game.finish().succeeded();
    let again = launch().start().run("goto Clearing; key Space");
    assert_eq!(again["stock"], bought["stock"]);
}

#[test]
fn they_make_a_mod_that_cheapens_coal_and_keeps_it_in_stock() {
    let data = walked_through("docs/mods.md");
    assert_eq!(
        Home::new()
            .run_on(data.folder(), "check")
            .succeeded()
            .stderr,
        ""
    );
    let shop = Game::start_on(&data).run("goto Merchant; key Space");
    let coal = shop
        .list("stock")
        .iter()
        .find(|ware| ware["item"] == "coal");
    assert_eq!(coal.unwrap()["price"], 3);
    assert_eq!(shop.list("bag").len(), 40);
}

#[test]
fn the_recipes_for_behaviour_pass_the_check_and_work() {
    let data = walked_through("docs/behaviour.md");
    assert_eq!(
        Home::new()
            .run_on(data.folder(), "check")
            .succeeded()
            .stderr,
        ""
    );
    let mut game = Game::start_on(&data);
    game.run("goto Clearing; wait 30; key Space")
        .assert_shows("It wants a hide.");
    let ambushed = game.run("give cowhide; key Space; wait 120");
    assert_eq!(ambushed.assert_shows("Wisp").count("bag", "gold_ring"), 1);
    let asked =
        game.run("goto Ida; wait 30; key Space; key Space; key Space; give slime_gel 5; give coal");
    assert_eq!(game.run("key Space; key Space").gold(), asked.gold() + 50);
    assert_eq!(
        game.run("key Tab; click recipe:oil_stone")
            .count("bag", "oil_stone"),
        1
    );
}
