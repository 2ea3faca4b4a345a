use super::yard::*;
use crate::{
    play::{Command, Controls, Event, Facing},
    scene::Area,
};

const RIM: i32 = FLOOR - 32;

fn is_unlocked(yard: &Yard, item: &str) -> bool {
    yard.game.inventory().unlocks().contains(&item.into())
}

fn count(yard: &Yard) -> u32 {
    yard.game.goal().unwrap().count
}

#[test]
fn digging_and_carrying_fills_the_first_bucket_and_unlocks_the_belt() {
    let mut yard = Yard::with([bucket(1, 160, RIM), bucket(2, 300, RIM)]);
    yard.wield("shovel");
    for x in [50, 70] {
        yard.hold(45, at(x, FLOOR + 4));
        yard.wait(60);
        (x - 15..x + 25).for_each(|x| {
            yard.run(
                1,
                Controls {
                    cursor: Some(at(x, FLOOR + 3)),
                    secondary: true,
                    ..Controls::default()
                },
            )
        });
        yard.right_drag(at(160, RIM - 12), at(160, RIM - 12));
        yard.wait(60);
    }
    assert!(is_unlocked(&yard, "belt") && !is_unlocked(&yard, "lift"));
    assert_eq!(yard.game.goal().unwrap().level, 2);
    assert_eq!(
        yard.game.ledger.net(crate::play::Cause::Bucket).grains["dirt"],
        -100
    );
}

#[test]
fn a_belt_feeds_a_sunken_bucket_and_a_lift_a_high_one() {
    let mut yard = Yard::with([bucket(2, 176, FLOOR), bucket(3, 40, 64)]);
    yard.fill("air", 160, FLOOR, 32, 32);
    yard.build(
        "belt",
        Facing::Right,
        at(116, FLOOR - 4),
        at(156, FLOOR - 4),
    );
    yard.fill("dirt", 130, FLOOR - 12, 20, 4);
    yard.build("lift", Facing::Left, at(60, FLOOR - 4), at(60, 60));
    yard.fill("sand", 56, FLOOR - 10, 8, 10);
    yard.wait(240);
    assert_eq!(
        yard.game
            .buckets()
            .map(|goal| goal.count)
            .collect::<Vec<_>>(),
        [80, 80]
    );
}

#[test]
fn grains_do_not_get_in_through_a_buckets_side() {
    let mut yard = Yard::with([bucket(1, 160, RIM)]);
    yard.fill("dirt", 124, FLOOR - 20, 20, 20);
    yard.wait(120);
    assert_eq!(count(&yard), 0);
}

#[test]
fn a_bucket_full_of_the_wrong_thing_throws_it_out_says_why_and_still_fills() {
    let mut yard = Yard::with([bucket(1, 200, RIM)]);
    yard.fill("sand", 186, RIM, 28, 30);
    yard.wait(420);
    assert_eq!(
        (
            yard.grains_in("sand", Area::new(186, RIM, 28, 30)),
            yard.grains("sand")
        ),
        (0, 28 * 30)
    );
    let said = yard
        .events
        .iter()
        .filter_map(|event| event.notice(yard.game.data()))
        .collect::<Vec<_>>();
    assert!(said.len() <= 2 && said[0].text == "That bucket wants Dirt, not Sand");
    yard.fill("dirt", 195, RIM - 10, 10, 5);
    yard.wait(60);
    assert_eq!(count(&yard), 50);
}

#[test]
fn a_bucket_filled_early_counts_when_its_turn_comes_and_takes_no_more_than_it_needs() {
    let mut yard = Yard::with([bucket(1, 160, RIM), bucket(2, 300, RIM)]);
    let extra = 28 * 30 - i64::from(yard.game.buckets().last().unwrap().target);
    yard.fill("dirt", 286, RIM, 28, 30);
    yard.wait(10);
    assert!(!is_unlocked(&yard, "lift") && yard.events.contains(&Event::FilledEarly { first: 1 }));
    assert_eq!(yard.grains("dirt"), extra);
    yard.fill("dirt", 150, RIM, 10, 10);
    yard.wait(10);
    assert!(
        ["belt", "lift", "wall"]
            .iter()
            .all(|item| is_unlocked(&yard, item))
    );
    assert!(yard.game.has_won());
    assert_eq!(yard.count(|event| *event == Event::Won), 1);
}

#[test]
fn ingots_go_in_by_a_drop_or_a_click_and_other_items_stay_out() {
    let mut yard = Yard::with([
        bucket(4, 136, RIM),
        lying("coal", 3, 136),
        lying("copper_ingot", 2, 136),
    ]);
    yard.wait(5);
    assert_eq!((count(&yard), yard.on_ground("coal")), (2, 3));
    let target = yard.game.goal().unwrap().target;
    yard.give("copper_ingot", target);
    yard.click(at(136, RIM + 10));
    assert!(is_unlocked(&yard, "press"));
    assert_eq!(yard.owns("copper_ingot"), 2);
}

#[test]
fn a_sunken_bucket_is_a_bridge_and_no_trap() {
    let mut yard = Yard::with([bucket(1, 136, FLOOR)]);
    yard.fill("air", 120, FLOOR, 32, 32);
    yard.walk(70, 1.0);
    assert!(yard.player().x > 160.0 && yard.feet() == FLOOR);
    yard.apply(Command::Goto("Node1".into()));
    assert_eq!((yard.player().x, yard.feet()), (136.0, FLOOR));
    yard.stand_at(136, FLOOR + 32);
    yard.run(
        60,
        Controls {
            jump: true,
            ..Controls::default()
        },
    );
    yard.wait(30);
    assert_eq!(yard.feet(), FLOOR);
}
