//! Everything that the merchant sells does something, and does what its stats say.

use super::yard::*;
use crate::{
    data::{Goods, Item, QualityId, Stat, Use},
    inventory::Command as Bag,
    play::{Command, Event},
    test_data::shipped,
};

fn equipped_with(item: &Item, quality: &QualityId, mut yard: Yard) -> Yard {
    yard.apply(Command::Give {
        item: item.id.clone(),
        count: 1,
        quality: Some(quality.clone()),
    });
    match item.worn {
        Some(_) => yard.apply(Bag::Quick(yard.find(item.id.as_str()).unwrap())),
        None => yard.wield(item.id.as_str()),
    }
    yard
}

/// How well the player does at what a stat is for, found by doing it. More is better.
fn measure(stat: Stat, gear: Option<(&Item, &QualityId)>) -> f32 {
    let yard = Yard::with(
        (0..30)
            .map(|_| creature("slime", 112))
            .filter(|_| matches!(stat, Stat::Attack | Stat::GoldFind)),
    );
    let mut yard = match gear {
        Some((item, quality)) => equipped_with(item, quality, yard),
        None => yard,
    };
    let is_wielded = gear.is_some_and(|(item, _)| item.worn.is_none());
    match stat {
        Stat::Attack => {
            yard.hold(1, at(112, FLOOR - 4));
            let slime = yard.events.iter().find_map(|event| match event {
                Event::Hit { damage, .. } => Some(*damage),
                _ => None,
            });
            slime.unwrap_or(0) as f32
        }
        Stat::Defence => {
            yard.game.hurt_player(50, at(0, 0));
            -yard.game.player.wounds
        }
        Stat::Health => yard.game.health().now as f32,
        Stat::Mining => {
            if !is_wielded {
                yard.wield("shovel");
            }
            (0..60).for_each(|x| yard.hold(1, at(60 + x, FLOOR + 20)));
            yard.grains("dirt") as f32
        }
        Stat::Light => yard.game.light_radius(),
        Stat::GoldFind => {
            yard.game.hit_creatures(|_| true, 1_000_000, at(0, 0), 0.0);
            yard.game.inventory().gold() as f32
        }
    }
}

/// Uses the item, and says whether that did what its use promises.
fn works_in_hand(item: &Item) -> bool {
    let mut yard = equipped_with(
        item,
        shipped().plain_quality(),
        Yard::with([creature("cow", 116)]),
    );
    yard.fill("copper_vein", 30, FLOOR, 50, 30);
    (yard.game.player.wounds, yard.game.player.unhurt) = (50.0, 0);
    let target = if matches!(item.r#use, Some(Use::Strike { .. })) {
        at(116, FLOOR - 7)
    } else {
        at(55, FLOOR - 1)
    };
    yard.hold(10, target);
    match &item.r#use {
        Some(Use::Strike { .. }) => yard.count(|event| matches!(event, Event::Hit { .. })) == 1,
        Some(Use::Heal { amount, .. }) => yard.game.health().now == (50 + amount).min(100),
        Some(Use::Pour { material, .. }) => yard.grains(material.as_str()) > 0,
        Some(Use::Dig { .. } | Use::Blast { .. }) => {
            yard.wait(240);
            yard.grains("copper_ore") > 0
        }
        _ => false,
    }
}

#[test]
fn each_item_of_the_pool_has_an_effect() {
    let data = shipped();
    for entry in data.pools.iter().flat_map(|pool| &pool.entries) {
        let item = data.item(&entry.item).unwrap();
        let stats: Vec<Stat> = item
            .stats
            .iter()
            .filter(|&(_, value)| value > 0)
            .map(|(stat, _)| stat)
            .collect();
        for &stat in &stats {
            let with = measure(stat, Some((item, data.plain_quality())));
            assert!(with > measure(stat, None), "{stat:?} of {}", item.id);
        }
        assert!(
            item.r#use.is_none() || works_in_hand(item),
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
            item.r#use.is_some() || !stats.is_empty() || is_input,
            "{} has no use",
            item.id
        );
    }
}

#[test]
fn a_stat_that_the_shop_shows_as_better_is_better_in_play() {
    let data = shipped();
    let (worst, best) = (
        &data.qualities[0].id,
        &data.qualities[data.qualities.len() - 1].id,
    );
    for id in [
        "sword",
        "copper_pickaxe",
        "bronze_chestplate",
        "copper_greaves",
        "miners_lamp",
        "gold_ring",
    ] {
        let item = data.items.find(id).unwrap();
        for (stat, value) in data.stats(item, best).iter() {
            if value > data.stats(item, worst).get(stat) {
                assert!(
                    measure(stat, Some((item, best))) > measure(stat, Some((item, worst))),
                    "{stat:?} of {id}"
                );
            }
        }
    }
    let sword = data.items.find("sword").unwrap();
    assert_eq!(
        measure(Stat::Attack, Some((sword, best))),
        data.stats(sword, best).attack as f32
    );
}
