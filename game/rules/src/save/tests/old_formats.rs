//! The migration, on what the small save of each format does not hold.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rmpv::Value;
use serde_json::json;

use super::{opened, test_scene::start};
use crate::{
    clock::time_of,
    save::{Fault, Save, contents::decode, envelope::Envelope, migration::Repairs},
    test_data::{path, test_data},
};

fn body_of(file: &str) -> Vec<u8> {
    let bytes = std::fs::read(path(file)).unwrap();
    Envelope::read(&*bytes).unwrap().body().unwrap()
}

fn as_format_2(body: &[u8]) -> Envelope {
    let mut envelope = Envelope::seal(body).unwrap();
    envelope.version = 2;
    envelope
}

/// The game of a body of format 2, as it would be saved today.
fn upgraded(body: &[u8]) -> serde_json::Value {
    let save: Save = decode(&as_format_2(body)).unwrap();
    serde_json::to_value(&save.game).unwrap()
}

/// The value under a key, which is added if the map lacks it.
fn field<'a>(map: &'a mut Value, key: &str) -> &'a mut Value {
    let Value::Map(entries) = map else {
        panic!("{key} is in no map")
    };
    if entries.iter().all(|(name, _)| name.as_str() != Some(key)) {
        entries.push((key.into(), Value::Nil));
    }
    let found = entries
        .iter_mut()
        .find(|(name, _)| name.as_str() == Some(key));
    &mut found.unwrap().1
}

#[test]
fn a_game_in_the_middle_of_a_drag_keeps_its_history_its_copy_and_its_batch() {
    let game = upgraded(&body_of("fixtures/busy-format-2.save"));
    let length = |at| game.pointer(at).unwrap().as_array().unwrap().len();
    assert_eq!(length("/entities/structures"), 23);
    assert_eq!(length("/hand/builder/history/done"), 18);
    assert_eq!(length("/hand/builder/clipboard"), 1);
    assert!(length("/hand/gesture/work/Dragging/changes") > 0);
    let machines = game["entities"]["machines"].as_object().unwrap().values();
    let working = machines.filter(|it| it["batch"]["done"].as_f64() > Some(0.0));
    assert_eq!(working.count(), 1);
}

#[test]
fn the_releases_saves_keep_all_that_the_player_owned_and_each_merchants_stock_and_clock() {
    let mut clocks = 0;
    for file in [
        "first-release/mid-game",
        "second-release/first-dig",
        "second-release/deep",
    ] {
        let body = body_of(&format!("../../fixtures/{file}.save"));
        let (old, new) = (
            rmpv::decode::read_value(&mut &*body).unwrap(),
            upgraded(&body),
        );
        let as_json = |value: &Value| serde_json::to_value(value).unwrap();
        for (name, value) in old["game"]["inventory"].as_map().unwrap() {
            match name.as_str().unwrap() {
                // The scene names it.
                "loadout" => {}
                "hotbar" => assert_eq!(
                    new["ctx"]["inventory"]["hotbar"]["slots"],
                    as_json(&value["slots"])
                ),
                name => assert_eq!(
                    new["ctx"]["inventory"][name],
                    as_json(value),
                    "{name} of {file}"
                ),
            }
        }
        for (id, merchant) in old["game"]["merchants"].as_map().unwrap() {
            let (old, new) = (
                &merchant["shop"],
                &new["entities"]["merchants"]["all"][id.to_string()]["shop"],
            );
            let stacks = |shop: &serde_json::Value| {
                Vec::from_iter(
                    shop.as_array()
                        .unwrap()
                        .iter()
                        .map(|it| (it["stack"].clone(), it["buy_back"]["price"].clone())),
                )
            };
            assert_eq!(stacks(&new["cells"]), stacks(&as_json(&old["cells"])));
            assert_eq!(
                new["last_draw"],
                json!(old["drawn_at"].as_u64().map(time_of))
            );
            clocks += usize::from(old["drawn_at"].as_u64() > Some(0));
        }
    }
    assert!(clocks > 0, "no merchant had drawn a stock");
}

#[test]
fn variants_that_have_been_renamed_are_followed() {
    let body = body_of("fixtures/busy-format-2.save");
    let mut save = rmpv::decode::read_value(&mut &*body).unwrap();
    let game = field(&mut save, "game");
    *field(field(field(game, "hand"), "gesture"), "work") = "Feeding".into();
    let tools = json!({"grains": {}, "items": {"shovel": 2}, "gold": 0});
    *field(field(game, "ledger"), "Spare") = rmpv::ext::to_value(&tools).unwrap();
    let game = upgraded(&rmp_serde::to_vec(&save).unwrap());
    assert_eq!(game["hand"]["gesture"]["work"], "Spent");
    assert_eq!(game["ctx"]["ledger"]["LostTool"], tools);
}

#[test]
fn the_count_of_a_level_that_the_data_has_lost_is_kept() {
    let swallowed = json!({"grains": {"dirt": -30}, "items": {"coal": -7}, "gold": 0});
    let repairs = json!({"filled": {"1": 30, "99": 7}, "swallowed": swallowed});
    let mut game = start(1);
    serde_json::from_value::<Repairs>(repairs)
        .unwrap()
        .apply(&mut game);
    assert_eq!(game.goal().unwrap().count, 30);
    let game = serde_json::to_value(&game).unwrap();
    let kept = json!({"grains": {}, "items": {"coal": 7}, "gold": 0});
    assert_eq!(game["entities"]["buckets"]["progress"]["given"]["99"], kept);
}

#[test]
fn nonsense_in_an_old_body_loads_or_is_refused_without_a_panic() {
    let body = body_of("../../fixtures/first-release/format-2.save");
    let places = Vec::from_iter((1..body.len()).filter(|&at| body[at] != body[at - 1]));
    let (mut rng, mut refused) = (Pcg32::seed_from_u64(1), 0);
    for _ in 0..200 {
        let mut body = body.clone();
        body[places[rng.gen_range(0..places.len())]] = rng.r#gen();
        refused += usize::from(opened(&as_format_2(&body), &test_data()).is_err());
    }
    assert!((1..200).contains(&refused));

    let billions = b"\x81\xa5extra\xdd\xff\xff\xff\xff".to_vec();
    let gigabytes = b"\x81\xa5extra\xc6\xff\xff\xff\xff".to_vec();
    let endless = [&b"\x81\xa5extra"[..], &[0x91; 100_000]].concat();
    for body in [billions, gigabytes, endless, vec![7]] {
        let outcome = opened(&as_format_2(&body), &test_data());
        assert!(matches!(outcome, Err(Fault::Damaged(_))));
    }
}
