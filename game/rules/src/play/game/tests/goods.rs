//! Everything that the merchant sells does something, and does what its stats say.

use overburden_data::{Goods, Use};
use overburden_inventory::{Item, QualityId};

use super::test_game::*;
use crate::{play::Event, test_data::test_data};

fn equipped_with(item: &Item, quality: &QualityId, mut test: TestGame) -> TestGame {
    test.apply(gift(item.id.as_str(), 1, Some(quality.as_str())));
    match item.worn {
        Some(_) => test.put_on(item.id.as_str()),
        None => test.wield(item.id.as_str()),
    }
    test
}

/// How well the player does at what a stat is for, found by doing it. More is better.
fn measure(stat: &str, gear: Option<(&Item, &QualityId)>) -> f32 {
    let test = TestGame::with(
        (0..30)
            .map(|_| creature("slime", 112))
            .filter(|_| matches!(stat, "attack" | "gold_find")),
    );
    let mut test = match gear {
        Some((item, quality)) => equipped_with(item, quality, test),
        None => test,
    };
    let is_wielded = gear.is_some_and(|(item, _)| item.worn.is_none());
    match stat {
        "attack" => {
            test.hold(1, at(112, FLOOR - 4));
            let slime = test.events.iter().find_map(|event| match event {
                Event::Hit { damage, .. } => Some(*damage),
                _ => None,
            });
            slime.unwrap_or(0) as f32
        }
        "defence" => {
            test.game.ctx.hurt_player(50, at(0, 0));
            -test.game.ctx.player.wounds()
        }
        "health" => test.game.health().now as f32,
        "mining" => {
            if !is_wielded {
                test.wield("shovel");
            }
            (0..60).for_each(|x| test.hold(1, at(60 + x, FLOOR + 20)));
            test.grains("dirt") as f32
        }
        "light" => test.game.light_radius(),
        "speed" => {
            test.walk(60, 1.0);
            test.player().x
        }
        "jump" => test.leap(60) as f32,
        "gold_find" => {
            test.hit_all_creatures(1_000_000);
            test.gold() as f32
        }
        _ => panic!("the game does not act on {stat}"),
    }
}

/// Uses the item, and says whether that did what its use promises.
fn works_in_hand(item: &Item) -> bool {
    let mut test = equipped_with(
        item,
        test_data().plain_quality(),
        TestGame::with([creature("cow", 116)]),
    );
    test.fill("copper_vein", 30, FLOOR, 50, 30);
    test.game.ctx.hurt_player(50, at(START, 0));
    let target = if matches!(Use::of(item), Some(Use::Strike { .. })) {
        at(116, FLOOR - 7)
    } else {
        at(55, FLOOR - 1)
    };
    test.hold(10, target);
    match Use::of(item) {
        Some(Use::Strike { .. }) => test.count(|event| matches!(event, Event::Hit { .. })) == 1,
        Some(Use::Heal { amount, .. }) => test.game.health().now == (50 + amount).min(100),
        Some(Use::Pour { material, .. }) => test.grains(material.as_str()) > 0,
        Some(Use::Dig { .. } | Use::Blast { .. }) => {
            test.wait(240);
            test.grains("copper_ore") > 0
        }
        Some(Use::Boost { .. }) => test.game.statuses().count() == 1,
        Some(Use::EnlargeBag { .. }) => test.events.contains(&Event::BagEnlarged),
        Some(Use::Grab { .. } | Use::Paint { .. } | Use::Place { .. } | Use::Act(_)) | None => {
            false
        }
    }
}

#[test]
fn each_item_of_the_pool_has_an_effect() {
    let data = test_data();
    for entry in data.pools.iter().flat_map(|pool| &pool.entries) {
        let item = data.item(&entry.item).unwrap();
        let stats: Vec<&str> = item
            .stats
            .iter()
            .filter(|&(_, value)| value > 0)
            .map(|(stat, _)| stat.as_str())
            .collect();
        for &stat in &stats {
            let with = measure(stat, Some((item, data.plain_quality())));
            assert!(with > measure(stat, None), "{stat:?} of {}", item.id);
        }
        assert!(
            Use::of(item).is_none() || works_in_hand(item),
            "the use of {}",
            item.id
        );
        // That each recipe really runs is shown with the machines.
        let goods = Goods::Item(item.id.clone());
        let is_input = data
            .recipes
            .iter()
            .flat_map(|recipe| &recipe.inputs)
            .any(|input| input.goods() == goods);
        assert!(
            Use::of(item).is_some() || !stats.is_empty() || is_input,
            "{} has no use",
            item.id
        );
    }
}

#[test]
fn a_stat_that_the_shop_shows_as_better_is_better_in_play() {
    let data = test_data();
    let (worst, best) = (
        &data.qualities[0].id,
        &data.qualities[data.qualities.len() - 1].id,
    );
    for id in ["sword", "copper_pickaxe", "copper_helmet", "gold_ring"] {
        let item = data.items.find(id).unwrap();
        for (stat, value) in data.stats_of(item, best).iter() {
            let stat = stat.as_str();
            if value > data.stats_of(item, worst).get(stat) {
                assert!(
                    measure(stat, Some((item, best))) > measure(stat, Some((item, worst))),
                    "{stat:?} of {id}"
                );
            }
        }
    }
    let sword = data.items.find("sword").unwrap();
    assert_eq!(
        measure("attack", Some((sword, best))),
        data.stats_of(sword, best).get("attack") as f32
    );
}
