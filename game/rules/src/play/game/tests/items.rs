use overburden_inventory::{Amount, Command as Bag, SlotIndex, Trade};

use super::test_game::*;
use crate::play::{Command, Event};

fn lies(test: &TestGame) -> overburden_sand::Point {
    test.game.world_items().next().unwrap().1
}

#[test]
fn a_placed_item_is_collected_by_walking_over_it_and_its_node_has_no_actor_after() {
    let mut test = TestGame::with([lying("shovel", 1, 140)]);
    assert_eq!(test.game.actor_of(1).unwrap().key, Some(1));
    test.walk(40, 1.0);
    assert_eq!(test.owns("shovel"), 1);
    assert_eq!(test.game.actor_of(1), None);
}

#[test]
fn a_drop_lands_at_radius_plus_margin_on_the_side_faced_whatever_the_radius() {
    for (radius, side) in [(14.0, 1.0), (50.0, -1.0)] {
        let mut test = TestGame::new();
        let mut fields = test.game.player_fields().clone();
        fields.pickup_radius = radius;
        test.game.ctx.player.fields = fields;
        test.give("coal", 7);
        test.walk(1, side);
        test.drop_stack("coal");
        test.wait(60);
        assert_eq!(
            lies(&test),
            at(START + ((radius + 10.0) * side) as i32, FLOOR - 3)
        );
        assert_eq!(test.on_ground("coal"), 7);
    }
}

#[test]
fn a_drop_towards_a_wall_stays_out_of_it_and_waits_until_the_player_has_been_away() {
    let mut test = TestGame::new();
    test.fill("stone", START + 8, 0, 4, FLOOR);
    test.give("coal", 1);
    test.drop_stack("coal");
    test.wait(90);
    assert_eq!(lies(&test).x, START as f32 + 5.0);
    test.walk(30, -1.0);
    test.walk(45, 1.0);
    assert_eq!(test.owns("coal"), 1);
}

#[test]
fn what_does_not_fit_stays_and_is_said_once() {
    let mut test = TestGame::with([lying("coal", 5, 140), lying("coal", 5, 141)]);
    test.give("coal", 96);
    test.fill_bag();
    test.stand_at(140, FLOOR);
    test.wait(600);
    assert_eq!((test.owns("coal"), test.on_ground("coal")), (99, 7));
    assert!(test.refusals().len() <= 1);
    test.stand_at(START, FLOOR);
    test.wait(1);
    test.events.clear();
    test.stand_at(140, FLOOR);
    test.wait(600);
    assert_eq!(test.refusals(), ["Your bag is full: no room for Coal"]);
}

#[test]
fn a_sleeping_item_falls_when_its_ground_goes_and_surfaces_when_buried() {
    let mut test = TestGame::with([lying("coal", 1, 160)]);
    test.wait(5);
    test.fill("air", 150, FLOOR, 20, 20);
    test.wait(50);
    assert_eq!(lies(&test).y, FLOOR as f32 + 17.0);
    test.fill("sand", 150, FLOOR, 20, 20);
    test.wait(50);
    assert_eq!(lies(&test).y, FLOOR as f32 - 3.0);
}

#[test]
fn an_item_rides_a_belt_up_a_lift_and_onto_the_next_belt() {
    let mut test = TestGame::with([lying("coal", 1, 60)]);
    test.build("belt", Right, (120, FLOOR - 4), (140, FLOOR - 4));
    test.build("lift", Right, (148, FLOOR - 4), (148, FLOOR - 44));
    test.build("belt", Right, (156, FLOOR - 44), (180, FLOOR - 44));
    test.game
        .move_actor(test.game.actor_of(1).unwrap().id, at(124, FLOOR - 12));
    test.wait(300);
    assert!(lies(&test).x > 184.0, "{:?}", lies(&test));
}

#[test]
fn a_sold_pickaxe_comes_back_to_its_place_but_not_while_the_player_has_one() {
    let mut test = TestGame::with([lying("copper_pickaxe", 1, START), merchant(300)]);
    let wait = test.game.data().progression.spare_seconds * 60 + 60;
    test.wait(1);
    test.stand_at(300, FLOOR);
    test.wait(wait);
    assert_eq!(test.on_ground("copper_pickaxe"), 0);
    test.apply(Command::OpenShop);
    test.apply(Trade::Sell(
        test.find("copper_pickaxe").unwrap(),
        Amount::One,
    ));
    test.wait(3 * wait);
    assert_eq!(
        (test.on_ground("copper_pickaxe"), lies(&test).x),
        (1, START as f32)
    );
    assert_eq!(
        test.count(|event| matches!(event, Event::LostToolReturned(_))),
        1
    );

    test.stand_at(START, FLOOR);
    test.wait(1);
    test.stand_at(300, FLOOR);
    test.apply(Command::OpenShop);
    let second = test.find("copper_pickaxe").unwrap();
    test.apply(Trade::Sell(second, Amount::One));
    let back = test.wait_until(2 * wait, |test| test.on_ground("copper_pickaxe") == 1);
    assert!(back > wait * 3 / 2, "the second takes twice as long");
}

#[test]
fn a_shovel_dropped_and_left_behind_is_brought_back_and_not_doubled() {
    let mut test = TestGame::with([lying("shovel", 1, START)]);
    test.wait(1);
    test.stand_at(340, FLOOR);
    test.apply(Bag::DropSlot(SlotIndex::new(1).unwrap()));
    test.stand_at(200, FLOOR);
    test.wait(test.game.data().progression.spare_seconds * 60 + 60);
    assert_eq!((test.on_ground("shovel"), lies(&test).x), (1, START as f32));
}
