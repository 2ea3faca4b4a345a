//! Plays The Deep from its start to its ending. `--nocapture` prints the time of each level.

mod landmarks;
mod miner;

use std::collections::BTreeSet;

use landmarks::*;
use miner::{Miner, WAITING};

use super::shipped_data;
use crate::harness::Launch;

const MINUTE: u64 = 60 * 60;

fn new_game() -> Miner {
    Miner::new(Launch::on(&shipped_data()))
}

fn clean_coal(miner: &mut Miner) {
    for _ in 0..8 {
        if miner.bot.level() == 1 {
            let x = miner.dig_soft_coal();
            miner.bot.scoop((x + 16.0, FLOORS[0] - 5.0), x - 8.0);
            miner.bot.pour(FIRST_BUCKET);
            miner.bot.run("wait 40");
        }
    }
    assert_eq!(miner.bot.level(), 2);
}

fn play_level(miner: &mut Miner, level: usize) {
    let line = &LINES[level - 2];
    if let Some(last) = level
        .checked_sub(3)
        .map(|at| &LINES[at])
        .filter(|it| it.bin.is_some())
    {
        miner.buy(["bin"]);
        miner.start_selling(last);
    }
    match level {
        3 => {
            miner.buy(["waystone"]);
            miner.equip(&["sword"]);
            miner.descend("flint_pickaxe");
        }
        5 => {
            miner.equip(&[
                "tin_sword",
                "copper_sword",
                "copper_helmet",
                "copper_leggings",
                "copper_chestplate",
                "basic_shield",
            ]);
            miner.equip(&["basic_hp_potion"; 6]);
            miner.buy(["copper_pickaxe", "waystone"]);
            miner.descend("copper_pickaxe");
        }
        7 => {
            miner.equip(&[
                "tin_sword",
                "bronze_sword",
                "bronze_chestplate",
                "bronze_helmet",
                "bronze_greaves",
                "tin_leggings",
                "big_hp_potion",
                "big_hp_potion",
            ]);
            miner.buy(["obsidian_pickaxe", "waystone"]);
            miner.descend("obsidian_pickaxe");
        }
        _ => {}
    }
    miner.buy(line.to_buy());
    miner.build(line);
    miner.finish_level(level as u64);
}

#[test]
fn a_player_who_knows_the_map_wins_and_seldom_waits() {
    let miner = &mut new_game();
    let unaccounted = miner.bot.state["unaccounted"].clone();
    for level in 1..=8 {
        match level {
            1 => clean_coal(miner),
            _ => play_level(miner, level),
        }
        let state = &miner.bot.state;
        println!(
            "level {level}: minute {:.1}, {} gold",
            state.number("tick") as f64 / MINUTE as f64,
            state.gold()
        );
    }
    println!("ticks spent: {:?}", miner.spent);
    let state = &miner.bot.state;
    state.assert_shows("The works run by themselves");
    assert_eq!(
        (&state["won"], &state["order"]["number"]),
        (&true.into(), &1.into())
    );
    assert_eq!(state["unaccounted"], unaccounted);
    assert!(miner.spent[WAITING] * 5 <= state.number("tick"));
}

#[test]
fn without_trading_hands_alone_cannot_meet_the_first_rate() {
    let miner = &mut new_game();
    clean_coal(miner);
    let (start, coal) = (
        miner.bot.state.number("tick"),
        miner.bot.state.grains("coal"),
    );
    // More coal than the hill has arrives at twice the wanted rate, for twice the wanted time.
    miner.bot.run("goto Bucket2");
    for _ in 0..40 {
        miner.bot.run("fill coal -2 -6 5 4; wait 120");
        assert_eq!(miner.bot.state["wants"][0]["count"], 0);
    }
    let state = &miner.bot.state;
    assert!(
        state.number("tick") - start > MINUTE && state.grains("coal") > coal + 400,
        "the bucket took what did not count"
    );
    assert_eq!((miner.bot.level(), &state["goal"]["count"]), (2, &0.into()));
    // Nothing that could make coal is to be had but from a merchant.
    let sheet = crate::harness::Home::new()
        .run_on(&shipped_data(), "balance")
        .succeeded()
        .stdout;
    for drill in ["drill ", "steam_drill ", "deep_drill "] {
        let sources = sheet.lines().find(|line| line.starts_with(drill)).unwrap();
        assert!(
            sources.contains("sold by")
                && !sources.contains("unlocked")
                && !sources.contains("lies"),
            "{sources}"
        );
    }
}

#[test]
fn a_player_who_has_sold_and_spent_everything_can_earn_again() {
    let miner = &mut new_game();
    // The cows come back for ever, and the shovel, which is never sold, is all that it takes to reach a pickaxe.
    miner.bot.run("gold 0; goto Pickaxe; wait 30; goto Cow1");
    miner.bot.fight("cow", 150.0);
    miner.bot.collect("cowhide");
    miner.go(STORE);
    let cell = miner.bot.bag_cell_of("cowhide").unwrap();
    let state = miner.bot.run(&format!(
        "key Space; wait 5; click bag:{cell}; click button:trade_all"
    ));
    assert!(state.gold() > 0);
    let staples = ["drill", "sieve", "pit", "bin"];
    assert!(staples.iter().all(|item| state.count("stock", item) > 0));
    assert!(
        (13..=17).contains(&state.stock().len()),
        "five staples, and 8 to 12 chance wares"
    );
    // The pickaxe that a level needs has one price.
    miner.bot.run("level 5");
    let prices = BTreeSet::from_iter((0..20).map(|_| {
        let stock = miner.bot.run("restock").list("stock");
        stock
            .iter()
            .find(|it| it["item"] == "copper_pickaxe")
            .unwrap()["price"]
            .as_u64()
    }));
    assert_eq!(prices.len(), 1, "{prices:?}");
}
