use super::yard::*;
use crate::play::{Event, Pose};

fn kind(yard: &Yard, id: &str) -> crate::data::Creature {
    yard.game.data().creatures.find(id).unwrap().clone()
}

#[test]
fn a_slime_chases_and_bites_but_not_through_a_wall() {
    let mut yard = Yard::with([creature("slime", 150)]);
    yard.fill("stone", 120, 0, 4, FLOOR);
    yard.wait(300);
    assert!(
        yard.game
            .creatures
            .values()
            .all(|slime| !slime.is_chasing())
    );
    yard.fill("air", 120, 0, 4, FLOOR);
    yard.game
        .move_actor(yard.game.actor_of(1).unwrap().id, at(150, FLOOR - 4));
    yard.wait_until(300, |yard| yard.game.health().now < 100);
    assert_eq!(
        (yard.game.health().now, yard.game.player().flash),
        (100 - kind(&yard, "slime").damage, 1.0)
    );
}

#[test]
fn a_slime_backs_off_between_bites() {
    let mut yard = Yard::with([creature("slime", 120)]);
    yard.wait(600);
    let bites = yard.count(|event| matches!(event, Event::Hurt { .. }));
    assert!((2..=7).contains(&bites), "{bites}");
}

#[test]
fn a_killed_slime_leaves_gold_and_gel_and_comes_back_once_the_player_has_gone() {
    let mut yard = Yard::with([creature("slime", 125)]);
    let slime = kind(&yard, "slime");
    yard.wield("sword");
    for _ in 0..900 {
        if let Some(&slime) = yard.creatures().first() {
            yard.hold(1, slime);
        }
    }
    assert!(yard.game.actor_of(1).is_none());
    assert!((slime.gold.min..=slime.gold.max).contains(&(yard.game.inventory().gold() - 100)));
    assert!(i64::from(yard.on_ground("slime_gel")) + yard.owns("slime_gel") > 0);
    yard.stand_at(125, FLOOR);
    yard.wait(slime.respawn_seconds * 60);
    assert!(yard.game.actor_of(1).is_none());
    yard.stand_at(300, FLOOR);
    yard.wait(1);
    assert_eq!(
        yard.game.actor_of(1).unwrap().health.unwrap().now,
        slime.health
    );
}

#[test]
fn a_cow_grazes_near_its_place_keeps_off_a_cliff_and_flees_a_blow() {
    let mut yard = Yard::with([creature("cow", 200)]);
    yard.fill("air", 225, FLOOR, 60, 40);
    let mut poses = std::collections::HashSet::new();
    for _ in 0..3600 {
        yard.wait(1);
        let cow = yard.game.actor_of(1).unwrap();
        poses.insert(cow.pose);
        assert!((100.0..225.0).contains(&cow.centre.x));
    }
    assert!(poses.contains(&Pose::Walk) && poses.contains(&Pose::Act));
    assert_eq!(yard.game.health().now, 100);

    let cow = yard.creatures()[0];
    yard.stand_at(cow.x as i32 + 16, FLOOR);
    yard.wield("dagger");
    yard.click(cow);
    yard.wait(90);
    assert!(yard.creatures()[0].x < cow.x - 30.0);
}

#[test]
fn dying_returns_the_player_to_the_start_with_everything() {
    let mut yard = Yard::with([creature("slime", 350)]);
    yard.give("coal", 9);
    yard.fill("stone", 320, 0, 4, FLOOR);
    yard.fill("stone", 364, 0, 4, FLOOR);
    yard.stand_at(340, FLOOR);
    let owned = yard.game.inventory().clone();
    yard.wait_until(3600, |yard| yard.events.contains(&Event::Died));
    assert_eq!(
        (yard.player(), yard.game.health().now),
        (at(START, FLOOR - 8), 100)
    );
    assert_eq!(*yard.game.inventory(), owned);
}

#[test]
fn a_potion_is_not_wasted_at_full_health_and_wounds_mend_by_themselves() {
    let mut yard = Yard::new();
    yard.wield("basic_hp_potion");
    yard.hold(30, at(150, 100));
    assert_eq!(yard.refusals(), ["You are at full health"]);
    assert_eq!(yard.owns("basic_hp_potion"), 1);
    yard.game.hurt_player(5, at(0, 0));
    yard.wait(60);
    assert_eq!(yard.game.health().now, 95);
    yard.wait_until(3600, |yard| yard.game.health().now == 100);
}

#[test]
fn dynamite_lands_near_the_cursor_and_spares_bedrock_structures_and_a_distant_player() {
    let mut yard = Yard::new();
    yard.fill("bedrock", 165, FLOOR, 4, 4);
    yard.build(
        "wall",
        crate::play::Facing::Right,
        at(180, FLOOR - 4),
        at(180, FLOOR - 4),
    );
    let bedrock = yard.grains("bedrock");
    yard.wield("dynamite");
    yard.click(at(160, FLOOR - 2));
    yard.wait_until(600, |yard| !yard.game.blasts().is_empty());
    assert!(yard.game.blasts()[0].centre.distance(at(160, FLOOR - 2)) < 8.0);
    assert!(yard.grains("dirt") > 300);
    assert_eq!(
        (
            yard.grains("bedrock"),
            yard.blocks("wall"),
            yard.game.health().now
        ),
        (bedrock, 1, 100)
    );
}
