//! The hint that is shown is the one that helps now. These play the first release's hints, which
//! are frozen, so that the rules are seen to need nothing new from the data.

use std::sync::{Arc, LazyLock};

use overburden_data::{Data, load};
use overburden_inventory::{Command as Bag, SlotIndex};
use overburden_sand::Point;

use super::test_game::*;
use crate::{play::Command, scene::Role, test_data::path};

static DATA: LazyLock<Arc<Data>> = LazyLock::new(|| {
    Arc::new(
        load(&overburden_loader::DataFolder::open(path(
            "../../fixtures/first-release/data",
        )))
        .unwrap(),
    )
});

fn start(things: impl IntoIterator<Item = (Role, Point)>) -> TestGame {
    let buckets = [bucket(1, 300, FLOOR - 32), bucket(2, 350, FLOOR - 32)];
    TestGame::of(DATA.clone(), buckets.into_iter().chain(things), 1)
}

fn shown(test: &TestGame) -> &str {
    test.game.hint().map_or("", |hint| &hint.id)
}

fn finish_first_level(test: &mut TestGame) {
    test.fill("dirt", 290, FLOOR - 20, 20, 5);
    test.wait(4);
}

#[test]
fn a_passing_hint_hides_the_lesson_for_a_few_seconds_only() {
    let mut test = start([]);
    test.give("basic_hp_potion", 1);
    test.game.ctx.hurt_player(60, at(0, 0));
    test.wait(300);
    assert_eq!(shown(&test), "drink");
    test.wait(70);
    assert_eq!(shown(&test), "walk");
}

#[test]
fn the_merchants_hint_waits_for_the_first_level_and_comes_again_with_each_visit() {
    let mut test = start([merchant(START + 10)]);
    test.wait(1);
    assert_eq!(shown(&test), "walk");
    test.give("shovel", 1);
    assert_eq!(shown(&test), "hold_shovel");
    finish_first_level(&mut test);
    assert_eq!(shown(&test), "trade");
    test.wait(400);
    assert_eq!(shown(&test), "belt");
    for x in [20, START] {
        test.stand_at(x, FLOOR);
        test.wait(1);
    }
    assert_eq!(shown(&test), "trade");
}

#[test]
fn no_hint_asks_to_drag_what_is_on_the_hotbar() {
    let mut test = start([]);
    test.give("shovel", 1);
    test.apply(Bag::Select(SlotIndex::new(1).unwrap()));
    test.hold(10, at(130, FLOOR));
    test.apply(Bag::Select(SlotIndex::new(0).unwrap()));
    test.give("copper_pickaxe", 1);
    assert_eq!(shown(&test), "");
    test.wield("furnace");
    assert_eq!(shown(&test), "hold_pickaxe");
}

#[test]
fn no_hint_teaches_the_shovel_to_one_who_has_dug_and_filled_a_bucket_without_it() {
    let mut test = start([]);
    test.wield("bronze_pickaxe");
    test.hold(10, at(130, FLOOR));
    finish_first_level(&mut test);
    test.give("shovel", 1);
    assert_eq!(shown(&test), "belt");
    test.apply(Command::UnlockAll);
    test.build("belt", Left, (60, FLOOR - 4), (68, FLOOR - 4));
    assert_eq!(shown(&test), "feed");
}

fn with_hints(hints: &str) -> TestGame {
    let level = r#"(name: "One", goal: "Dirt", wants: Grains(material: "dirt", count: 100))"#;
    let progression = format!("(levels: [{level}, {level}], hints: [{hints}])");
    let data = crate::test_data::with_files(&[("progression.ron", &progression)]).unwrap();
    TestGame::of(
        data,
        [bucket(1, 300, FLOOR - 32), bucket(2, 350, FLOOR - 32)],
        1,
    )
}

#[test]
fn a_hint_goes_with_its_level_or_once_the_player_has_got_on_without_it() {
    let hints =
        r#"(id: "pocket", until: Pocketed, or_until: [Has(item: "sword")], text: "Pocket it.")"#;
    for go_on in [finish_first_level, |test: &mut TestGame| {
        test.give("sword", 1)
    }] {
        let mut test = with_hints(hints);
        test.wait(3_000);
        assert_eq!(shown(&test), "pocket");
        go_on(&mut test);
        assert_eq!(shown(&test), "");
    }
}

#[test]
fn a_passing_hint_goes_after_a_while_even_if_there_is_no_other() {
    let mut test = with_hints(r#"(id: "wear", when: [CanWear], until: Wears, text: "Wear it.")"#);
    test.give("copper_helmet", 1);
    test.wait(19 * 60);
    assert_eq!(shown(&test), "wear");
    test.wait(2 * 60);
    assert_eq!(shown(&test), "");
}

#[test]
fn a_hint_to_dig_coal_does_not_take_dirt_for_it() {
    let mut test =
        with_hints(r#"(id: "coal", until: DugUp(material: "coal_vein"), text: "Dig coal.")"#);
    test.fill("coal_vein", 130, FLOOR - 40, 20, 20);
    test.wield("copper_pickaxe");
    for (y, hint) in [(FLOOR + 4, "coal"), (FLOOR - 30, "")] {
        test.hold(30, at(140, y));
        assert_eq!(shown(&test), hint);
    }
}
