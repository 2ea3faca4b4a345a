//! A sandbox, and its brush.

use overburden_sand::Area;
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{test_factory::*, test_game::*, tunnels::PICKS};
use crate::{
    play::{Cause, Command, Event, Game},
    random_player,
};

const BRUSH: &str =
    r#"[(id: "brush", name: "Brush", icon: "icon.png", category: Tool, use: Paint(radius: 3))]"#;
const RECIPE: &str = r#"[(id: "late", output: "sword", inputs: [Items(item: "cowhide")], when: [Flag(name: "never")])]"#;

fn sandbox() -> TestGame {
    let data = factory_data_with(&[
        ("items_brush.ron", BRUSH),
        ("items_picks.ron", PICKS),
        ("recipes_late.ron", RECIPE),
    ]);
    let scene = flat_scene(
        &data,
        [
            bucket(1, 30, FLOOR - 32),
            lying("drill", 1, 200),
            merchant(70),
        ],
    );
    let game = Game::new(data, &scene, 1).unwrap().into_sandbox();
    TestGame::playing(game, scene)
}

#[test]
fn buildings_are_free_to_place_paste_and_remove_also_after_loading() {
    let mut test = sandbox();
    test.reopen();
    test.apply(overburden_inventory::Command::Equip("drill".into()));
    test.click(at(128, FLOOR - 8));
    test.copy(at(128, FLOOR - 8), at(128, FLOOR - 8));
    test.click(at(160, FLOOR - 8));
    test.apply(Command::SetCopyMode(None));
    assert_eq!(test.blocks("drill"), 2);
    test.right_drag(at(128, FLOOR - 8), at(160, FLOOR - 8));
    assert_eq!((test.blocks("drill"), test.owns("drill")), (0, 0));
    test.apply(Command::Undo);
    test.walk(120, 1.0);
    assert_eq!((test.blocks("drill"), test.owns("drill")), (2, 0));
}

#[test]
fn there_is_no_goal_no_hint_no_lock_and_no_harm() {
    let mut test = sandbox();
    test.fill("fire", 90, FLOOR - 20, 20, 20);
    test.wait(30);
    test.use_one("dynamite");
    test.wait(200);
    let game = &test.game;
    assert!(game.is_sandbox() && game.goal().is_none() && game.hint().is_none() && !game.has_won());
    assert_eq!(
        (game.hand_recipes().count(), game.health().missing()),
        (1, 0)
    );
    assert_eq!(test.count(|it| matches!(it, Event::Hurt { .. })), 0);
    assert!(!TestGame::new().game.is_sandbox());
}

#[test]
fn the_brush_takes_up_a_material_paints_a_line_far_away_and_erases_it() {
    let mut test = sandbox();
    assert_eq!(test.owns("brush"), 1);
    test.wield("brush");
    assert!(test.game.holds_a_brush());
    test.click(at(300, 40));
    test.apply(Command::Pick(at(300, 40)));
    assert_eq!(test.count(|it| *it == Event::BrushListWanted), 2);
    test.apply(Command::Pick(at(300, FLOOR + 5)));
    test.reopen();
    test.drag(at(250, 40), at(500, 40));
    assert_eq!(
        test.grains_in("ground", Area::new(250, 39, 134, 3)),
        134 * 3
    );
    test.right_drag(at(250, 40), at(500, 40));
    assert_eq!(test.grains_in("ground", Area::new(0, 0, 384, FLOOR)), 0);
    assert!(test.game.apply(Command::SetBrush("cheese".into())).is_err());
}

#[test]
fn the_brush_pours_only_into_air_and_never_paints_over_the_player() {
    let mut test = sandbox();
    test.wield("brush");
    let (ground, body) = (test.grains("ground"), test.game.ctx.player.body.area);
    test.apply(Command::SetBrush("sand".into()));
    test.hold(30, at(300, FLOOR - 2));
    test.wait(1);
    assert!(test.grains("sand") > 20 && test.grains("ground") == ground);
    test.apply(Command::SetBrush("stone".into()));
    test.click(test.player());
    assert!(test.grains("stone") > 0 && test.grains_in("stone", body) == 0);
}

#[test]
fn random_painting_tunnelling_and_building_keep_the_ledger_balanced() {
    let mut unseen = vec![Cause::Painting, Cause::Crushing];
    for seed in 0..3 {
        let (mut test, rng) = (sandbox(), &mut Pcg32::seed_from_u64(seed));
        test.fill("stone", 0, FLOOR, 384, 40);
        for step in 0..150 {
            let material = test
                .game
                .data()
                .materials
                .to_vec()
                .choose(rng)
                .unwrap()
                .id
                .clone();
            test.apply(Command::SetBrush(material));
            test.wield(["brush", "borer", "ladder", "crate"][step % 4]);
            random_player::play(&mut test.game, rng);
            if step % 50 == 49 {
                test.reopen();
            }
            assert_eq!(
                test.game.unaccounted(),
                test.began_with,
                "seed {seed}, step {step}"
            );
        }
        unseen.retain(|&cause| test.game.ctx.ledger.net(cause) == Default::default());
    }
    assert_eq!(unseen, []);
}
