//! Prices, the draw of a stock, and the balance sheet.

use std::collections::HashSet;

use rand::SeedableRng;

use super::TestFolder;
use crate::{Between, Item, ItemId, Mention, Pool, PoolEntry, Scene, balance};

#[test]
fn a_share_is_of_the_decimal_that_was_typed_and_is_rounded_down() {
    let data = TestFolder::new().load();
    let paid = |price, sell_ratio| {
        data.offer(
            &Item {
                price,
                ..Item::default()
            },
            data.plain_quality(),
            &Pool {
                sell_ratio,
                ..Pool::default()
            },
        )
        .unwrap()
    };
    assert_eq!(
        [paid(10, 0.7), paid(100, 0.29), paid(25, 0.5), paid(1, 0.5)],
        [7, 29, 12, 0]
    );
}

#[test]
fn quality_changes_only_gear() {
    let (data, mythic) = (TestFolder::new().load(), "mythic".into());
    let (coal, sword) = (
        data.items.find("coal").unwrap(),
        data.items.find("sword").unwrap(),
    );
    assert_eq!(data.buy_price(coal, &mythic), coal.price);
    assert!(
        data.buy_price(sword, &mythic) > sword.price
            && data.stats_of(sword, &mythic).get("attack") > sword.stats.get("attack")
    );
    assert_eq!(data.buy_price(sword, &"forgotten".into()), sword.price);
}

#[test]
fn a_pool_draws_different_entries_within_its_ranges() {
    let (data, mut rng) = (TestFolder::new().load(), rand_pcg::Pcg32::seed_from_u64(1));
    let pool = &data.pools[0];
    let mut sizes = HashSet::new();
    for _ in 0..200 {
        let stock = data.draw_stock(pool, &mut rng, |_| true);
        assert_eq!(
            stock
                .iter()
                .map(|offer| &offer.item)
                .collect::<HashSet<_>>()
                .len(),
            stock.len()
        );
        for offer in &stock {
            let quantity = pool
                .entries
                .iter()
                .find(|entry| entry.item == offer.item)
                .unwrap()
                .quantity;
            assert!((quantity.min..=quantity.max).contains(&offer.count));
        }
        sizes.insert(stock.len());
    }
    assert_eq!(sizes, (2..=3).collect());
}

#[test]
fn the_odds_of_unequal_weights_are_exact_and_are_those_of_the_draw() {
    let entries =
        [("coal", 1.0), ("sword", 2.0), ("dagger", 7.0)].map(|(item, weight)| PoolEntry {
            item: item.into(),
            weight,
            ..PoolEntry::default()
        });
    let pool = Pool {
        draw: Between { min: 1, max: 2 },
        entries: entries.into(),
        ..Pool::default()
    };
    // Drawn first, or in half of the stocks drawn second.
    let coal = 0.1 + 0.5 * (0.2 / 8.0 + 0.7 / 3.0);
    let odds = pool.stock_odds();
    assert!(
        (odds[0] - coal).abs() < 1e-5 && (odds.iter().sum::<f64>() - 1.5).abs() < 1e-5,
        "{odds:?}"
    );
    let (data, mut rng) = (TestFolder::new().load(), rand_pcg::Pcg32::seed_from_u64(1));
    let seen = (0..20_000)
        .filter(|_| data.draw_stock(&pool, &mut rng, |_| true)[0].item == "coal")
        .count();
    assert!((seen as f64 / 20_000.0 - coal).abs() < 0.01);
}

#[test]
fn the_sheet_has_sources_odds_and_prices_by_quality() {
    let data = TestFolder::new()
        .write("items_x.ron", r#"[(id: "x", extends: "sword", price: 25)]"#)
        .load();
    let mut scene = Scene::new("cave.rgs", "");
    scene.mention(Mention::world_item("X", &ItemId::from("x")));
    let sheet = balance(&data, &[scene]);
    super::assert_has_rows(
        &sheet,
        &[
            "x Weapon lies in cave.rgs",
            "x 0% 15/7 25/12 125/62",
            "coal 50.0% 5-15 4/2",
        ],
    );
}
