use super::yard::*;
use crate::{
    inventory::{Command as Bag, SlotIndex},
    play::{Command, Event, Facing},
    trade::{Amount, Trade},
};

fn drop(yard: &mut Yard, item: &str) {
    yard.apply(Bag::DropStack(yard.find(item).unwrap()));
}

fn lies(yard: &Yard) -> crate::scene::Point {
    yard.game.world_items().next().unwrap().1
}

#[test]
fn a_placed_item_is_collected_by_walking_over_it_and_its_node_has_no_actor_after() {
    let mut yard = Yard::with([lying("shovel", 1, 140)]);
    assert_eq!(yard.game.actor_of(1).unwrap().key, Some(1));
    yard.walk(40, 1.0);
    assert_eq!(yard.owns("shovel"), 1);
    assert_eq!(yard.game.actor_of(1), None);
}

#[test]
fn a_drop_lands_at_radius_plus_margin_on_the_side_faced_whatever_the_radius() {
    for (radius, side) in [(14.0, 1.0), (50.0, -1.0)] {
        let mut yard = Yard::new();
        yard.game.player.fields.pickup_radius = radius;
        yard.give("coal", 7);
        yard.walk(1, side);
        drop(&mut yard, "coal");
        yard.wait(60);
        assert_eq!(
            lies(&yard),
            at(START + ((radius + 10.0) * side) as i32, FLOOR - 3)
        );
        assert_eq!(yard.on_ground("coal"), 7);
    }
}

#[test]
fn a_drop_towards_a_wall_stays_out_of_it_and_waits_until_the_player_has_been_away() {
    let mut yard = Yard::new();
    yard.fill("stone", START + 8, 0, 4, FLOOR);
    yard.give("coal", 1);
    drop(&mut yard, "coal");
    yard.wait(90);
    assert_eq!(lies(&yard).x, START as f32 + 5.0);
    yard.walk(30, -1.0);
    yard.walk(45, 1.0);
    assert_eq!(yard.owns("coal"), 1);
}

#[test]
fn what_does_not_fit_stays_and_is_said_once() {
    let mut yard = Yard::with([lying("coal", 5, 140), lying("coal", 5, 141)]);
    yard.give("coal", 96);
    yard.fill_bag();
    yard.stand_at(140, FLOOR);
    yard.wait(600);
    assert_eq!((yard.owns("coal"), yard.on_ground("coal")), (99, 7));
    assert!(yard.refusals().len() <= 1);
    yard.stand_at(START, FLOOR);
    yard.wait(1);
    yard.events.clear();
    yard.stand_at(140, FLOOR);
    yard.wait(600);
    assert_eq!(yard.refusals(), ["Your bag is full: no room for Coal"]);
}

#[test]
fn a_sleeping_item_falls_when_its_ground_goes_and_surfaces_when_buried() {
    let mut yard = Yard::with([lying("coal", 1, 160)]);
    yard.wait(5);
    assert!(yard.game.items.values().all(|item| item.asleep));
    yard.fill("air", 150, FLOOR, 20, 20);
    yard.wait(50);
    assert_eq!(lies(&yard).y, FLOOR as f32 + 17.0);
    yard.fill("sand", 150, FLOOR, 20, 20);
    yard.wait(50);
    assert_eq!(lies(&yard).y, FLOOR as f32 - 3.0);
}

#[test]
fn an_item_rides_a_belt_up_a_lift_and_onto_the_next_belt() {
    let mut yard = Yard::with([lying("coal", 1, 60)]);
    yard.build(
        "belt",
        Facing::Right,
        at(120, FLOOR - 4),
        at(140, FLOOR - 4),
    );
    yard.build(
        "lift",
        Facing::Right,
        at(148, FLOOR - 4),
        at(148, FLOOR - 44),
    );
    yard.build(
        "belt",
        Facing::Right,
        at(156, FLOOR - 44),
        at(180, FLOOR - 44),
    );
    yard.game
        .move_actor(yard.game.actor_of(1).unwrap().id, at(124, FLOOR - 12));
    yard.wait(300);
    assert!(lies(&yard).x > 184.0, "{:?}", lies(&yard));
}

#[test]
fn a_sold_pickaxe_comes_back_to_its_place_but_not_while_the_player_has_one() {
    let mut yard = Yard::with([lying("copper_pickaxe", 1, START), merchant(300)]);
    let wait = yard.game.data().progression.spare_seconds * 60 + 60;
    yard.wait(1);
    yard.stand_at(300, FLOOR);
    yard.wait(wait);
    assert_eq!(yard.on_ground("copper_pickaxe"), 0);
    yard.apply(Command::OpenShop);
    yard.apply(Trade::Sell(
        yard.find("copper_pickaxe").unwrap(),
        Amount::One,
    ));
    yard.wait(3 * wait);
    assert_eq!(
        (yard.on_ground("copper_pickaxe"), lies(&yard).x),
        (1, START as f32)
    );
    assert_eq!(yard.count(|event| matches!(event, Event::SpareLaid(_))), 1);

    yard.stand_at(START, FLOOR);
    yard.wait(1);
    yard.stand_at(300, FLOOR);
    yard.apply(Command::OpenShop);
    let second = yard.find("copper_pickaxe").unwrap();
    yard.apply(Trade::Sell(second, Amount::One));
    let back = yard.wait_until(2 * wait, |yard| yard.on_ground("copper_pickaxe") == 1);
    assert!(back > wait * 3 / 2, "the second takes twice as long");
}

#[test]
fn a_shovel_dropped_and_left_behind_is_brought_back_and_not_doubled() {
    let mut yard = Yard::with([lying("shovel", 1, START)]);
    yard.wait(1);
    yard.stand_at(340, FLOOR);
    yard.apply(Bag::DropSlot(SlotIndex::new(1).unwrap()));
    yard.stand_at(200, FLOOR);
    yard.wait(yard.game.data().progression.spare_seconds * 60 + 60);
    assert_eq!((yard.on_ground("shovel"), lies(&yard).x), (1, START as f32));
}
