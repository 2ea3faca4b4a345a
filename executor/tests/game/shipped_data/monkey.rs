//! The monkey plays each shipped campaign in turn. With `MONKEY_STEPS`, this is half of a long run.

use serde_json::Value;

use super::shipped_data;
use crate::{
    harness::Home,
    monkey::{Campaign, play_in_turn},
};

/// Each campaign with a mod to switch on, and the nodes that the monkey may go to.
const CAMPAIGNS: [(&str, Option<&str>, &str); 6] = [
    ("frontier", None, "Start Store Outfitter Depot"),
    (
        "deep",
        None,
        "Start Merchant Trader Bucket1 Bucket3 Bucket5 Bucket8",
    ),
    (
        "crypt",
        None,
        "Start Well Anvil Camp Door Gate Lever Mausoleum Shrine1 Shrine2 Shrine3 Down2 WayOut",
    ),
    (
        "first",
        None,
        "Start Shovel Merchant Clearing Bucket1 Bucket2 Bucket3",
    ),
    ("first", Some("iron_age"), "Start Merchant Clearing Bucket2"),
    ("quarry", None, "Start Merchant Bucket1"),
];

#[test]
fn random_input_loses_nothing_in_any_campaign() {
    let checked = Home::new().run_on(&shipped_data(), "check --json --with-mod iron_age");
    let json: Value = serde_json::from_str(&checked.succeeded().stdout).unwrap();
    let items = json["items"].as_array().unwrap().iter();
    let items = Vec::from_iter(items.map(|it| it["id"].as_str().unwrap().to_owned()));
    play_in_turn(&CAMPAIGNS.map(|(id, with_mod, nodes)| Campaign {
        data: shipped_data(),
        id,
        with_mod,
        nodes,
        items: items.clone(),
    }));
}
