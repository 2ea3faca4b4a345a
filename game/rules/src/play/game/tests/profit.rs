//! The checker accepts merchants exactly when no trading with them makes gold.

use std::time::Duration;

use overburden_data::Data;
use overburden_inventory::{Amount, BagIndex, Inventory, Pool, Shop, StockIndex, Trade};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::test_game::edit;
use crate::test_data::with_files;

const GOLD: u32 = 100_000;
const WARES: [&str; 4] = ["blade", "cap", "chip", "ruby"];

fn random_items(rng: &mut Pcg32) -> String {
    let parents = ["sword", "copper_helmet", "cowhide", "cowhide"];
    let items = WARES.iter().zip(parents).map(|(id, parent)| {
        let price = [1, 2, 3, 7, 25, 999].choose(rng).unwrap();
        let tags = ["[]", r#"["gem"]"#].choose(rng).unwrap();
        format!(r#"(id: "{id}", extends: "{parent}", price: {price}, tags: {tags}),"#)
    });
    format!("[{}]", String::from_iter(items))
}

/// It is plain RON, so that the test can read it even when the checker refuses it.
fn random_pools(rng: &mut Pcg32) -> String {
    let mut text = String::from("[");
    for id in 0..rng.gen_range(1..=3) {
        let ratio = |rng: &mut Pcg32| {
            *[0.0, 0.3, 0.5, 0.5, 0.7, 0.99, 1.0, 1.01]
                .choose(rng)
                .unwrap()
        };
        text += &format!(
            r#"(id: "m{id}", draw: 2, sell_ratio: {:?}, buys: ["#,
            ratio(rng)
        );
        for _ in 0..rng.gen_range(0..3) {
            let sorts = [
                "",
                "category: Some(Weapon),",
                "category: Some(Material),",
                r#"tag: Some("gem"),"#,
            ];
            text += &format!("({}", sorts.choose(rng).unwrap());
            if rng.r#gen() {
                text += &format!("ratio: Some({:?})", ratio(rng));
            }
            text += "),";
        }
        text += "], entries: [";
        for item in WARES.choose_multiple(rng, 2) {
            let factor = [0.3, 0.5, 0.69, 0.7, 1.0, 1.0, 1.2].choose(rng).unwrap();
            let when = ["", "Completed(level: 2)"].choose(rng).unwrap();
            text += &format!(r#"(item: "{item}", when: [{when}], price_factor: {factor:?}),"#);
        }
        text += "]),";
    }
    text + "]"
}

fn open_shops(data: &Data, rng: &mut Pcg32) -> Vec<Shop> {
    let open = |pool: &Pool| {
        let mut shop = Shop::new(pool, rng.r#gen());
        shop.open(data, Duration::ZERO, |_| true);
        shop
    };
    data.pools.iter().map(open).collect()
}

fn rich_player(data: &Data) -> Inventory {
    let mut inventory = Inventory::new(data, &data.loadouts[0]);
    inventory.set_gold(data, GOLD);
    inventory
}

/// Tries each ware of many stocks with each buyer.
fn one_resale_gains(data: &Data, rng: &mut Pcg32) -> bool {
    (0..60).any(|_| {
        let shops = open_shops(data, rng);
        let pairs = shops.iter().flat_map(|a| shops.iter().map(move |b| (a, b)));
        let mut deals = pairs.flat_map(|pair| StockIndex::all().take(2).map(move |at| (pair, at)));
        deals.any(|((seller, buyer), at)| {
            let mut player = rich_player(data);
            _ = seller
                .clone()
                .trade(data, &mut player, Trade::Buy(at, Amount::One));
            _ = buyer.clone().trade(
                data,
                &mut player,
                Trade::Sell(BagIndex::default(), Amount::One),
            );
            player.gold() > GOLD
        })
    })
}

/// Buys, sells and buys back at random, with the stocks drawn afresh now and then.
fn most_gold_by_trading(data: &Data, rng: &mut Pcg32) -> u32 {
    let (mut player, mut shops) = (rich_player(data), open_shops(data, rng));
    let step = |_| {
        let (shop, cell) = (shops.choose_mut(rng).unwrap(), rng.gen_range(0..3));
        match rng.gen_range(0..12) {
            0 => _ = shop.restock(data, Duration::ZERO, |_| true),
            1..4 => {
                _ = shop.trade(
                    data,
                    &mut player,
                    Trade::Buy(cell.try_into().unwrap(), Amount::All),
                )
            }
            _ => {
                _ = shop.trade(
                    data,
                    &mut player,
                    Trade::Sell(cell.try_into().unwrap(), Amount::All),
                )
            }
        }
        player.gold()
    };
    (0..200).map(step).max().unwrap()
}

#[test]
fn merchants_are_refused_if_and_only_if_buying_and_selling_can_make_gold() {
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..150 {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let (items, pools) = (random_items(rng), random_pools(rng));
        match with_files(&[("items_more.ron", &items), ("merchants.ron", &pools)]) {
            Ok(data) => {
                assert!(!one_resale_gains(&data, rng), "{items}\n{pools}");
                assert!(most_gold_by_trading(&data, rng) <= GOLD, "{items}\n{pools}");
                accepted += 1;
            }
            Err(problems) => {
                assert!(
                    problems
                        .errors()
                        .all(|it| it.message.contains("makes a profit")),
                    "{problems}"
                );
                let mut data = Data::clone(&with_files(&[("items_more.ron", &items)]).unwrap());
                edit(&mut data.pools, |all| *all = ron::from_str(&pools).unwrap());
                assert!(one_resale_gains(&data, rng), "{problems}");
                refused += 1;
            }
        }
    }
    assert!(accepted > 30 && refused > 30, "{accepted} {refused}");
}
