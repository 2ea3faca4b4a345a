//! Buying, selling, buying back and restocking.

use overburden_inventory::{
    Amount::*, Command::ToggleLock, Event, Part, Receipt, Shop, Trade::*, TradeRefusal,
};

use crate::player::*;

fn price(player: &Player, index: usize) -> Option<u32> {
    player
        .shop
        .price(&player.data, player.shop.ware(shelf(index))?)
}

#[test]
fn buying_takes_gold_adds_the_item_lowers_the_stock_and_says_so() {
    let mut player = Player::new();
    player.stock(&[("mead", 3)]);
    let receipt = player.trade(Buy(shelf(0), One));
    assert_eq!(
        receipt,
        Ok(Receipt {
            is_purchase: true,
            goods: stack("mead", 1),
            gold: 15,
            paid: vec![overburden_inventory::Cost::Gold { amount: 15 }]
        })
    );
    assert_eq!(
        (player.inventory.gold(), player.wares().as_str()),
        (85, "mead*2")
    );
    assert!(player.bar().ends_with("mead"));
    for part in [Part::Gold, Part::Bag, Part::Hotbar] {
        assert!(player.events.contains(&Event::Changed(part)));
    }
}

#[test]
fn a_sold_out_cell_goes_empty_and_the_others_stay() {
    let mut player = Player::new();
    player.stock(&[("salt", 1), ("moss", 2)]);
    player.trade(Buy(shelf(0), One)).unwrap();
    assert_eq!(player.wares(), "-, moss*2");
    assert!(player.trade(Buy(shelf(0), One)).is_err());
}

#[test]
fn buying_all_stops_at_the_stock_or_the_gold() {
    let mut player = Player::new();
    player.stock(&[("salt", 5), ("mead", 8)]);
    player.trade(Buy(shelf(0), All)).unwrap();
    player.trade(Buy(shelf(1), All)).unwrap();
    assert_eq!(
        (player.bag().as_str(), player.inventory.gold()),
        ("salt*5, mead*5", 5)
    );
    let refusal = player.trade(Buy(shelf(1), All)).unwrap_err();
    assert_eq!(refusal.to_string(), "Not enough gold: you need 10g more");
}

#[test]
fn a_full_bag_still_takes_what_stacks() {
    let mut player = Player::with(&[("salt", 97), ("cap", 24)]);
    player.stock(&[("salt", 5), ("moss", 1)]);
    let refusal = player.trade(Buy(shelf(1), One)).unwrap_err();
    assert_eq!(refusal.to_string(), "Your bag is full: no room for moss");
    player.trade(Buy(shelf(0), All)).unwrap();
    assert_eq!(
        (player.wares().as_str(), player.inventory.gold()),
        ("salt*3, moss", 92)
    );
}

#[test]
fn selling_takes_from_that_stack_and_pays_half_rounded_down() {
    let mut player = Player::with(&[("sabre", 1), ("royal sabre", 1), ("sabre", 1)]);
    player.does(ToggleLock(cell(0)));
    assert_eq!(
        player.trade(Sell(cell(0), One)).unwrap_err().to_string(),
        "sabre is locked"
    );
    player.trade(Sell(cell(1), One)).unwrap();
    assert_eq!(
        (player.bag().as_str(), player.inventory.gold()),
        ("sabre!, -, sabre", 137)
    );
    player.trade(Sell(cell(2), One)).unwrap();
    assert_eq!(player.inventory.gold(), 149);
}

#[test]
fn selling_all_pays_what_selling_one_at_a_time_does() {
    let mut player = Player::with(&[("amber", 102)]);
    player.trade(Sell(cell(1), All)).unwrap();
    assert_eq!(
        (player.bag().as_str(), player.inventory.gold()),
        ("amber*99", 133)
    );
}

#[test]
fn what_was_sold_has_its_own_cell_and_costs_what_he_paid() {
    let mut player = Player::with(&[("salt", 3)]);
    player.stock(&[("salt", 5)]);
    player.trade(Sell(cell(0), One)).unwrap();
    player.trade(Sell(cell(0), One)).unwrap();
    assert_eq!(player.wares(), "salt*5, salt*2");
    assert_eq!([price(&player, 0), price(&player, 1)], [Some(4), Some(2)]);
    player.trade(Buy(shelf(1), All)).unwrap();
    assert_eq!(
        (player.bag().as_str(), player.inventory.gold()),
        ("salt*3", 100)
    );
}

#[test]
fn what_sells_for_nothing_is_bought_back_with_an_empty_purse() {
    let mut player = Player::with(&[("moss", 3)]);
    player.set_gold(0);
    player.trade(Sell(cell(0), All)).unwrap();
    player.trade(Buy(shelf(0), All)).unwrap();
    assert_eq!(
        (player.bag().as_str(), player.inventory.gold()),
        ("moss*3", 0)
    );
}

#[test]
fn a_full_stock_grows_by_a_row_and_gives_up_no_buy_back() {
    let mut player = Player::with(&[("cap", 1), ("crown", 1), ("buckler", 1)]);
    player.stock(&[("salt", 1); 24]);
    for index in 0..3 {
        player.trade(Sell(cell(index), One)).unwrap();
    }
    assert_eq!(player.wares(), "salt, ".repeat(24) + "cap, crown, buckler");
    player.trade(Buy(shelf(26), One)).unwrap();
    assert_eq!(player.bag(), "buckler");
    assert!(player.trade(Buy(shelf(30), One)).is_err());
}

#[test]
fn an_amount_of_zero_trades_nothing() {
    let mut player = Player::with(&[("salt", 9)]);
    player.stock(&[("salt", 5)]);
    for trade in [Sell(cell(0), UpTo(0)), Buy(shelf(0), UpTo(0))] {
        assert_eq!(player.trade(trade), Err(TradeRefusal::NoneAskedFor));
    }
}

#[test]
fn a_sale_may_reach_the_cap_on_gold_but_not_pass_it() {
    let mut player = Player::with(&[("salt", 9)]);
    player.set_gold(999_999_995);
    player.trade(Sell(cell(0), All)).unwrap();
    assert_eq!(
        (player.bag().as_str(), player.inventory.gold()),
        ("salt*7", 999_999_999)
    );
    assert_eq!(
        player.trade(Sell(cell(0), One)),
        Err(TradeRefusal::PurseFull)
    );
}

#[test]
fn no_purchase_at_any_quality_can_be_sold_at_a_profit() {
    for seed in 0..30 {
        let mut player = Player::new();
        player.shop = Shop::new(&files().pools[0], seed);
        player.open_shop(0.0);
        for index in 0..4 {
            player.set_gold(10_000);
            player.trade(Buy(shelf(index), All)).unwrap();
            player.trade(Sell(cell(0), All)).unwrap();
            assert!(player.inventory.gold() < 10_000);
        }
    }
}

#[test]
fn the_stock_is_different_entries_drawn_by_seed() {
    let draw = |seed| {
        let mut shop = Shop::new(&files().pools[0], seed);
        shop.open(&files().items, Default::default(), |_| true);
        shop.stock()
            .iter()
            .flatten()
            .map(|ware| ware.stack.item.clone())
            .collect::<Vec<_>>()
    };
    for seed in 0..50 {
        let items = draw(seed);
        let different: std::collections::BTreeSet<_> = items.iter().collect();
        assert!((4..=6).contains(&items.len()) && different.len() == items.len());
        assert_eq!(items, draw(seed));
    }
    assert_ne!(draw(1), draw(2));
}

#[test]
fn he_restocks_on_opening_once_the_time_has_passed_which_ends_buy_backs() {
    let mut player = Player::with(&[("salt", 1)]);
    assert!(player.open_shop(50.0));
    player.trade(Sell(cell(0), One)).unwrap();
    let before = player.shop.clone();
    assert!(!player.open_shop(169.999));
    assert_eq!(player.shop, before);
    assert!(player.open_shop(170.0));
    assert!(
        !player
            .shop
            .stock()
            .iter()
            .flatten()
            .any(|ware| ware.is_buy_back())
    );
    player.reload(|it| it.pool.as_mut().unwrap().restock_seconds = 0);
    assert!(player.open_shop(170.0));
}

#[test]
fn a_new_price_shows_in_the_stock_at_once_but_not_on_a_buy_back() {
    let mut player = Player::with(&[("salt", 1)]);
    player.stock(&[("salt", 5)]);
    player.trade(Sell(cell(0), One)).unwrap();
    player.reload(|it| edit_item(&mut it.data, "salt", |salt| salt.price = 9));
    assert_eq!([price(&player, 0), price(&player, 1)], [Some(9), Some(2)]);
}

#[test]
fn a_merchant_whose_pool_has_gone_keeps_his_stock_and_buys_nothing() {
    let mut player = Player::with(&[("salt", 1)]);
    player.stock(&[("salt", 5)]);
    player.reload(|it| it.pool = None);
    assert!(!player.open_shop(1e6));
    assert_eq!(player.wares(), "salt*5");
    assert_eq!(
        player.trade(Sell(cell(0), One)),
        Err(TradeRefusal::NotBuying)
    );
}
