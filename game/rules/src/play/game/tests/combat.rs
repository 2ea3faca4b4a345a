use super::test_game::*;
use crate::play::{Event, Pose};

fn kind(test: &TestGame, id: &str) -> overburden_data::Creature {
    test.game.data().creatures.find(id).unwrap().clone()
}

#[test]
fn a_slime_chases_and_bites_but_not_through_a_wall() {
    let mut test = TestGame::with([creature("slime", 150)]);
    test.fill("stone", 120, 0, 4, FLOOR);
    test.wait(300);
    assert!(
        !test
            .game
            .entities
            .creatures
            .is_any_attacking(test.game.data())
    );
    test.fill("air", 120, 0, 4, FLOOR);
    test.game
        .move_actor(test.game.actor_of(1).unwrap().id, at(150, FLOOR - 4));
    test.wait_until(300, |test| test.game.health().now < 100);
    assert_eq!(
        (test.game.health().now, test.game.player().flash),
        (100 - kind(&test, "slime").damage, 1.0)
    );
}

#[test]
fn a_slime_backs_off_between_bites() {
    let mut test = TestGame::with([creature("slime", 120)]);
    test.wait(600);
    let bites = test.count(|event| matches!(event, Event::Hurt { .. }));
    assert!((2..=7).contains(&bites), "{bites}");
}

#[test]
fn a_killed_slime_leaves_gold_and_gel_and_comes_back_once_the_player_has_gone() {
    let mut test = TestGame::with([creature("slime", 125)]);
    let slime = kind(&test, "slime");
    test.wield("sword");
    for _ in 0..900 {
        if let Some(&slime) = test.creatures().first() {
            test.hold(1, slime);
        }
    }
    assert!(test.game.actor_of(1).is_none());
    assert!((slime.gold.min..=slime.gold.max).contains(&(test.gold() - 100)));
    assert!(i64::from(test.on_ground("slime_gel")) + test.owns("slime_gel") > 0);
    test.stand_at(125, FLOOR);
    test.wait(slime.respawn_seconds.unwrap() * 60);
    assert!(test.game.actor_of(1).is_none());
    test.stand_at(300, FLOOR);
    test.wait(1);
    assert_eq!(
        test.game.actor_of(1).unwrap().health.unwrap().now,
        slime.health
    );
}

#[test]
fn a_cow_grazes_near_its_place_keeps_off_a_cliff_and_flees_a_blow() {
    let mut test = TestGame::with([creature("cow", 200)]);
    test.fill("air", 225, FLOOR, 60, 40);
    let mut poses = std::collections::HashSet::new();
    for _ in 0..3600 {
        test.wait(1);
        let cow = test.game.actor_of(1).unwrap();
        poses.insert(cow.pose);
        assert!((100.0..225.0).contains(&cow.centre.x));
    }
    assert!(poses.contains(&Pose::Walk) && poses.contains(&Pose::Act));
    assert_eq!(test.game.health().now, 100);

    let cow = test.creatures()[0];
    test.stand_at(cow.x as i32 + 16, FLOOR);
    test.wield("sword");
    test.click(cow);
    test.wait(90);
    assert!(test.creatures()[0].x < cow.x - 30.0);
}

#[test]
fn dying_returns_the_player_to_the_start_with_everything() {
    let mut test = TestGame::with([creature("slime", 350)]);
    test.give("coal", 9);
    test.fill("stone", 320, 0, 4, FLOOR);
    test.fill("stone", 364, 0, 4, FLOOR);
    test.stand_at(340, FLOOR);
    let owned = test.game.inventory().clone();
    test.wait_until(3600, |test| test.events.contains(&Event::Died));
    assert_eq!(
        (test.player(), test.game.health().now),
        (at(START, FLOOR - 8), 100)
    );
    assert_eq!(*test.game.inventory(), owned);
}

#[test]
fn a_potion_is_not_wasted_at_full_health_and_wounds_mend_by_themselves() {
    let mut test = TestGame::new();
    test.wield("potion");
    test.hold(30, at(150, 100));
    assert_eq!(test.refusals(), ["You are at full health"]);
    assert_eq!(test.owns("potion"), 1);
    test.game.ctx.hurt_player(5, at(0, 0));
    test.wait(60);
    assert_eq!(test.game.health().now, 95);
    test.wait_until(3600, |test| test.game.health().now == 100);
}

#[test]
fn dynamite_lands_near_the_cursor_and_spares_bedrock_structures_and_a_distant_player() {
    let mut test = TestGame::new();
    test.fill("bedrock", 165, FLOOR, 4, 4);
    test.build("wall", Right, (180, FLOOR - 4), (180, FLOOR - 4));
    let bedrock = test.grains("bedrock");
    test.wield("dynamite");
    test.click(at(160, FLOOR - 2));
    test.wait_until(600, |test| !test.game.blasts().is_empty());
    assert!(test.game.blasts()[0].centre.distance(at(160, FLOOR - 2)) < 8.0);
    assert!(test.grains("dirt") > 300);
    assert_eq!(
        (
            test.grains("bedrock"),
            test.blocks("wall"),
            test.game.health().now
        ),
        (bedrock, 1, 100)
    );
}
