//! Signs, and structures that a scene has built already.

use overburden_sand::Point;

use super::test_game::*;
use crate::{
    play::{Command, Game, Refusal},
    scene::{Role, SignFields, StructureFields},
    test_data::test_data,
};

fn sign(text: &str, x: i32) -> (Role, Point) {
    let (text, range) = (text.into(), SignFields::DEFAULT_RANGE);
    (Role::Sign(SignFields { text, range }), at(x, FLOOR - 8))
}

#[test]
fn the_nearest_written_sign_in_range_is_read_from_the_scene_as_it_is_now() {
    let mut test = TestGame::with([sign("Far", 120), sign("Near", 90), sign(" ", START)]);
    assert_eq!(test.game.sign(), Some(("Near", at(90, FLOOR - 8))));
    test.scene.things[2].role = sign("Edited", 0).0;
    test.reopen_with(test_data());
    assert_eq!(test.game.sign().unwrap().0, "Edited");
    test.stand_at(200, FLOOR);
    assert_eq!(test.game.sign(), None);
}

#[test]
fn a_built_belt_carries_and_a_built_machine_is_set_to_its_recipe() {
    let press = StructureFields {
        recipe: Some("copper_helmet".into()),
        ..StructureFields::new("press".into())
    };
    let mut test = TestGame::with([
        built("belt", 10, 104, FLOOR - 4),
        (Role::Structure(press), at(250, FLOOR - 7)),
    ]);
    assert_eq!(
        (test.blocks("belt"), test.blocks("press"), test.feet()),
        (10, 1, FLOOR - 8)
    );
    let ctx = &test.game.ctx;
    assert!(ctx.terrain.belt_under(ctx.player.body.area) > 0.0);
    let press = test.game.structure_at(at(250, FLOOR - 7)).unwrap();
    assert_eq!(press.area().bottom(), FLOOR);
    assert_eq!(
        test.game.machine(press.block).unwrap().recipe.unwrap().id,
        "copper_helmet"
    );
    assert_eq!(test.game.apply(Command::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_built_structure_that_was_removed_stays_away_after_loading_and_after_an_edit() {
    let mut test = TestGame::with([built("wall", 3, 140, FLOOR - 4)]);
    test.wield("wall");
    test.right_drag(at(140, FLOOR - 4), at(140, FLOOR - 4));
    test.reopen_with(test_data());
    test.scene.things[1].name = "Renamed".into();
    test.game.apply_scene_edits(&test.scene).unwrap();
    assert_eq!(test.blocks("wall"), 2);
}

#[test]
fn a_structure_that_cannot_stand_where_it_is_gets_a_reason() {
    let foreign = StructureFields {
        recipe: Some("copper".into()),
        ..StructureFields::new("press".into())
    };
    let things = [
        built("coal", 1, 20, 20),
        built("blet", 1, 20, 20),
        built("belt", u32::MAX, 20, 20),
        (Role::Structure(foreign), at(60, 20)),
        built("belt", 9, 20, 60),
        built("wall", 1, 60, 20),
        built("wall", 1, 20, 188),
        built("wall", 1, 300, 100),
        bucket(1, 300, 96),
        built("wall", 1, 20, 150),
    ];
    let problems = Game::new(test_data(), &flat_scene(&test_data(), things), 1).unwrap_err();
    assert_eq!(
        Vec::from_iter(problems.0.iter().map(|it| it.fault.to_string())),
        [
            "`coal` is not a structure, so it cannot be built",
            "there is no item `blet`: did you mean `belt`?",
            "columns is 4294967295, but must be from 1 to 256",
            "`copper` is not a recipe of `press`",
            "it reaches over the edge of the terrain",
            "it shares a block of the building grid with `Node4`: move one of them",
            "it stands in `bedrock`, which cannot be dug: move it, or clear its place",
            "it shares a block of the building grid with `Node9`: move one of them",
        ]
    );
}
