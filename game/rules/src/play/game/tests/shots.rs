//! Projectiles, and creatures that fly, shoot, burn or stay dead.

use overburden_sand::Area;

use super::test_game::*;
use crate::{play::Event, scene::Role, test_data::edited_text};

const BOW: &str = r#"[(id: "bow", extends: "sword", use: Act(cost: [Items(item: "slime_gel")], then: [Shoot(speed: 2000, on_hit: [Damage(amount: 8)])]))]"#;
const CREATURES: &str = r#"[
    (id: "post", name: "Post", width: 2, height: 16, health: 16, speed: 0, respawn_seconds: None, burns: true),
    (id: "imp", name: "Imp", width: 8, height: 8, health: 50, speed: 0, moves: Fly, sight: 200, boss: true,
     attacks: [(every: 1, then: [Shoot(on_hit: [Damage(amount: 5)])])])]"#;
const FILES: [(&str, &str); 2] = [("items_more.ron", BOW), ("creatures_more.ron", CREATURES)];

#[test]
fn the_fastest_arrow_passes_through_neither_a_thin_wall_nor_a_thin_creature() {
    let mut test = TestGame::with_files(&FILES, [creature("post", START + 150)]);
    test.give("slime_gel", 3);
    test.wield("bow");
    test.fill("stone", START + 71, FLOOR - 40, 1, 40);
    test.hold(20, test.creatures()[0]);
    assert_eq!(test.count(|it| matches!(it, Event::Hit { .. })), 0);
    test.fill("air", START + 71, FLOOR - 40, 1, 40);
    test.hold(200, test.creatures()[0]);
    assert_eq!(
        (test.owns("slime_gel"), test.refusals().pop().unwrap()),
        (0, "You need 1 more: Slime Gel".into())
    );
    test.wait(90 * 60);
    assert_eq!(test.creatures(), []);
}

#[test]
fn a_flying_boss_stays_up_and_its_shots_outlast_a_save() {
    let mut test = TestGame::with_files(
        &FILES,
        [(Role::Creature("imp".into()), at(START + 90, FLOOR - 60))],
    );
    test.wait_until(200, |test| {
        test.count(|it| matches!(it, Event::Shot { .. })) == 1
    });
    assert!(test.game.boss().is_some());
    test.reopen();
    test.wait(45);
    assert_eq!(
        (test.game.health().missing(), test.creatures()[0].y),
        (5, (FLOOR - 60) as f32)
    );
}

#[test]
fn lava_harms_only_the_creatures_that_burn() {
    let lava = r##"[(id: "lava", name: "Lava", colour: "#ff4000", phase: Liquid, density: 3, slide: 0.1, damage: 30)]"##;
    let mut test = TestGame::with_files(
        &[FILES[1], ("materials_more.ron", lava)],
        [creature("post", 250), creature("cow", 300)],
    );
    test.fill("lava", 230, FLOOR - 6, 120, 6);
    test.wait(120);
    assert_eq!(
        Vec::from_iter(test.game.creatures().map(|it| it.health.unwrap().now)),
        [18]
    );
}

#[test]
fn a_reaction_names_a_tag_and_has_an_effect() {
    let materials = edited_text(
        "materials.ron",
        r#"(id: "oil","#,
        r#"(id: "oil", tags: ["fuel"],"#,
    );
    let reactions = r#"[(id: "bang", of: "sand", touching_tag: "fuel", into: "air", chance: 1, then: [Blast(radius: 10, damage: 0)])]"#;
    let mut test = TestGame::with_files(
        &[("materials.ron", &materials), ("reactions.ron", reactions)],
        [],
    );
    let below = Area::new(296, FLOOR, 8, 4);
    test.fill("oil", 296, FLOOR - 2, 8, 2);
    test.fill("sand", 300, FLOOR - 3, 1, 1);
    test.wait(20);
    assert_eq!(
        (test.grains("sand"), test.grains_in("ground", below)),
        (0, 0)
    );
}
