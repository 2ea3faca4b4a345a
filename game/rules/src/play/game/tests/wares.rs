//! Merchants with character: wares that are always there or wait for a condition, and what each buys.

use std::{collections::BTreeSet, sync::Arc};

use overburden_data::Data;
use overburden_inventory::{Amount, StockIndex, Trade};

use super::test_game::*;
use crate::{play::Command, test_data::with_files};

const SMITH: &str = r#"[(id: "smith", draw: 1, sell_ratio: 0.25,
    buys: [(tag: "cursed", ratio: 0), (category: Weapon, ratio: 0.6), (tag: "gem")],
    entries: [
        (item: "potion", always: true, quantity: 2),
        (item: "sword", always: true, when: [Completed(level: 2)], price_factor: 1.2),
        (item: "coal"),
        (item: "gold_ring", when: [Has(item: "shovel")], weight: 1000000),
    ])]"#;

fn data(pools: &str) -> Arc<Data> {
    let items = r#"[(id: "ruby", extends: "cowhide", name: "Ruby", price: 100, label: "Gem", tags: ["gem"]),
        (id: "bane", extends: "sword", name: "Bane", tags: ["cursed"])]"#;
    let qualities = r##"[(id: "normal", label: "Normal", colour: "#ffffff")]"##;
    let files = [
        ("merchants.ron", pools),
        ("items_more.ron", items),
        ("qualities.ron", qualities),
    ];
    with_files(&files).unwrap()
}

fn at_the_smith() -> TestGame {
    let things = [
        merchant_of("smith", 110),
        bucket(1, 40, 96),
        bucket(2, 250, 96),
        bucket(3, 300, 96),
    ];
    let mut test = TestGame::of(data(SMITH), things, 1);
    test.apply(Command::OpenShop);
    test
}

fn visit_again(test: &mut TestGame) {
    test.apply(Command::CloseShop);
    test.apply(Command::OpenShop);
}

fn buy(test: &mut TestGame, cell: usize) {
    test.apply(Trade::Buy(StockIndex::new(cell).unwrap(), Amount::All));
}

#[test]
fn what_is_always_there_comes_on_top_of_every_draw_and_a_cue_keeps_an_entry_out_of_it() {
    let mut test = at_the_smith();
    for _ in 0..20 {
        test.apply(Command::Restock);
        assert_eq!(test.stock(), ["potion", "coal"]);
    }
    test.give("shovel", 1);
    test.apply(Command::Restock);
    assert_eq!(test.stock(), ["potion", "gold_ring"]);
}

#[test]
fn a_ware_that_is_always_there_comes_once_its_cue_holds_and_only_once_between_draws() {
    let mut test = at_the_smith();
    test.apply(Command::Level(2));
    visit_again(&mut test);
    assert_eq!(test.stock(), ["potion", "coal"]);
    test.apply(Command::Level(3));
    visit_again(&mut test);
    assert_eq!(test.stock(), ["potion", "coal", "sword"]);
    buy(&mut test, 0);
    buy(&mut test, 2);
    assert_eq!(test.gold(), 100 - 2 * 15 - 48);
    test.reopen_with(data(SMITH));
    visit_again(&mut test);
    assert_eq!(test.stock(), ["coal"]);
}

#[test]
fn a_new_price_factor_shows_in_the_open_shop() {
    let mut test = at_the_smith();
    let dearer = data(&SMITH.replace("quantity: 2", "price_factor: 2"));
    test.game.set_data(dearer).unwrap();
    let shop = test.game.shop().unwrap();
    let ware = shop.stock()[0].as_ref().unwrap();
    assert_eq!(shop.price(test.game.data(), ware), Some(30));
}

#[test]
fn he_pays_by_the_first_rule_that_covers_an_item_and_says_why_he_refuses_the_rest() {
    let mut test = at_the_smith();
    let mut sell = |item| {
        test.give(item, 1);
        let (cell, gold) = (test.find(item).unwrap(), test.gold());
        let stack = test.game.inventory().stack(cell).unwrap();
        let quote = test
            .game
            .shop()
            .unwrap()
            .quote(test.game.data(), stack)
            .ok();
        let outcome = test.game.apply(Trade::Sell(cell, Amount::One));
        let paid = test.gold() - gold;
        assert_eq!(
            (quote, test.owns(item)),
            (outcome.is_ok().then_some(paid), outcome.is_err().into())
        );
        outcome.map_or_else(|why| why.to_string(), |()| format!("{paid}g"))
    };
    assert_eq!(
        ["sword", "ruby", "coal", "bane"].map(&mut sell),
        [
            "24g",
            "25g",
            "This merchant does not buy Coal, only: Weapon, Gem",
            "This merchant does not buy Bane"
        ]
    );
}

#[test]
fn what_is_always_there_is_plain_unless_its_entry_names_a_quality() {
    let pool = r#"[(id: "smith", draw: 2, entries: [
        (item: "sword", always: true),
        (item: "gold_ring", always: true, quality: "poor"),
        (item: "copper_helmet", quality: "mythic"),
        (item: "copper_pickaxe"),
    ])]"#;
    let data = with_files(&[("merchants.ron", pool)]).unwrap();
    let mut test = TestGame::of(data, [merchant_of("smith", 110)], 1);
    test.apply(Command::OpenShop);
    let mut qualities: [BTreeSet<String>; 4] = Default::default();
    for _ in 0..60 {
        test.apply(Command::Restock);
        for (seen, ware) in qualities
            .iter_mut()
            .zip(test.game.shop().unwrap().stock().iter().flatten())
        {
            seen.insert(ware.stack.quality.to_string());
        }
    }
    let qualities = qualities.map(|it| Vec::from_iter(it).join(" "));
    assert_eq!(
        qualities,
        ["normal", "poor", "mythic", "mythic normal poor"]
    );
}
