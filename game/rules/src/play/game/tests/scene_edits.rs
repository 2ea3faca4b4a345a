//! A running game takes up a scene or a terrain that its designer has saved.

use overburden_loader::Picture;
use overburden_sand::{Area, Block, Point};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::test_game::*;
use crate::{
    play::{Command, Tally},
    random_player::{play, supply},
    scene::{Role, SceneNode},
    test_data::test_data,
};

impl TestGame {
    fn paint(&mut self, material: &str, area: Area) {
        let ink = test_data()
            .materials
            .find(material)
            .map_or([0; 4], |it| it.terrain_key().rgba());
        let old = &self.scene.terrain;
        let texel = |x, y| {
            if area.contains((x as i32, y as i32)) {
                ink
            } else {
                old.texel(x, y)
            }
        };
        self.scene.terrain = Picture::from_fn(old.width(), old.height(), texel);
    }

    /// New columns repeat the first.
    fn set_width(&mut self, width: u32) {
        let old = &self.scene.terrain;
        let texel = |x, y| old.texel(if x < old.width() { x } else { 0 }, y);
        self.scene.terrain = Picture::from_fn(width, old.height(), texel);
    }

    fn add_node(&mut self, key: u128, (role, position): (Role, Point)) {
        let name = format!("Node{key}");
        self.scene.things.push(SceneNode {
            name,
            key,
            position,
            role,
        });
    }

    #[track_caller]
    fn take_up(&mut self) {
        self.game.apply_scene_edits(&self.scene).unwrap();
    }
}

#[test]
fn only_the_painted_cells_change_and_the_player_keeps_place_belongings_and_works() {
    let mut test = TestGame::new();
    test.give("coal", 9);
    test.build("belt", Right, (140, 100), (156, 100));
    test.fill("air", 200, FLOOR, 10, 10);
    test.stand_at(60, FLOOR);
    let (place, inventory) = (test.player(), test.game.inventory().clone());
    test.paint("stone", Area::new(250, FLOOR - 5, 10, 10));
    test.paint("air", Area::new(300, FLOOR, 10, 10));
    test.take_up();
    assert_eq!((test.player(), test.game.inventory()), (place, &inventory));
    assert_eq!((test.grains("stone"), test.blocks("belt")), (100, 3));
    let holes = [200, 300].map(|x| test.grains_in("ground", Area::new(x, FLOOR, 10, 10)));
    assert_eq!(holes, [0, 0]);
    assert!(test.game.first_terrain().is_same(&test.scene.terrain));
}

#[test]
fn a_player_who_is_painted_over_comes_out_on_top() {
    let mut test = TestGame::new();
    test.paint("stone", Area::new(0, FLOOR - 30, 384, 30));
    test.take_up();
    assert_eq!((test.player().x, test.feet()), (START as f32, FLOOR - 30));
}

#[test]
fn nodes_that_were_moved_added_or_deleted_show_and_what_was_collected_stays_away() {
    let mut test = TestGame::with([
        merchant(200),
        lying("cowhide", 2, START),
        lying("coal", 3, 250),
        built("wall", 2, 40, FLOOR - 4),
        lying("potion", 1, 300),
    ]);
    test.wait(5);
    let things = &mut test.scene.things;
    (
        things[0].position.x,
        things[1].position.x,
        things[4].position.x,
    ) = (340.0, 220.0, 24.0);
    things[3].role = lying("coal", 5, 0).0;
    things.pop();
    test.add_node(9, lying("sword", 1, 160));
    test.take_up();
    assert_eq!(
        ["cowhide", "coal", "potion", "sword"].map(|it| test.on_ground(it)),
        [0, 5, 0, 1]
    );
    assert_eq!(
        [0, 1, 3, 9].map(|key| test.game.actor_of(key).unwrap().centre.x),
        [100.0, 220.0, 250.0, 160.0]
    );
    assert!(test.blocks("wall") == 2 && test.game.structure_at(at(20, FLOOR - 4)).is_some());
    test.apply(Command::ReturnToStart);
    assert_eq!((test.player().x, test.owns("cowhide")), (340.0, 2));
}

#[test]
fn a_terrain_of_another_size_keeps_what_fits_and_hands_back_what_a_lost_machine_held() {
    let mut test = TestGame::new();
    test.build("belt", Right, (60, FLOOR - 4), (76, FLOOR - 4));
    test.stand_at(300, FLOOR);
    test.build("furnace", Right, (344, FLOOR - 8), (344, FLOOR - 8));
    test.give("copper_ore", 2);
    test.apply(Command::LoadMachine(Block::at(at(336, FLOOR - 16))));
    test.set_width(600);
    test.take_up();
    assert_eq!(
        (
            test.grains("ground"),
            test.blocks("furnace"),
            test.owns("copper_ore")
        ),
        (600 * 56, 1, 0)
    );
    test.set_width(200);
    test.take_up();
    assert_eq!((test.blocks("furnace"), test.owns("copper_ore")), (0, 2));
    assert!(test.player().x < 200.0);
    let on_belt = Area::new(64, FLOOR - 16, 8, 8);
    assert!(
        test.game.ctx.terrain.belt_under(on_belt) > 0.0,
        "the belt still runs"
    );
}

#[test]
fn a_scene_that_cannot_be_played_changes_nothing() {
    let mut test = TestGame::new();
    let before = rmp_serde::to_vec(&test.game).unwrap();
    test.paint("stone", Area::new(0, 0, 9, 9));
    test.add_node(1, creature("dragon", 200));
    assert!(test.game.apply_scene_edits(&test.scene).is_err());
    assert!(rmp_serde::to_vec(&test.game).unwrap() == before);
}

#[test]
fn no_edit_costs_the_player_anything_or_leaves_a_game_that_cannot_be_saved() {
    for seed in 0..4 {
        let (mut test, rng) = (
            TestGame::with([merchant(120)]),
            &mut Pcg32::seed_from_u64(seed),
        );
        supply(&mut test.game);
        let mut accepted = 0;
        for key in 2..42 {
            (0..4).for_each(|_| _ = play(&mut test.game, rng));
            let (scene, x) = (test.scene.clone(), rng.gen_range(20..200));
            let last = scene.things.len() - 1;
            match rng.gen_range(0..6) {
                0 => test.set_width(rng.gen_range(150..400)),
                1 => test.scene.things[rng.gen_range(0..=last)].position.x = x as f32,
                2 => _ = test.scene.things.remove(rng.gen_range(0..=last)),
                3 => {
                    let material = ["air", "sand", "stone", "bedrock"].choose(rng).unwrap();
                    test.paint(material, Area::new(x, rng.gen_range(80..140), 30, 20));
                }
                _ => {
                    let things = [
                        built("furnace", 2, x, 110),
                        bucket(1, x, 96),
                        creature("cow", x),
                        lying("coal", 2, x),
                    ];
                    test.add_node(key, things.choose(rng).unwrap().clone());
                }
            }
            let before = Tally::of(test.game.inventory());
            match test.game.apply_scene_edits(&test.scene) {
                Ok(()) => accepted += 1,
                Err(_) => test.scene = scene,
            }
            let mut gained = Tally::of(test.game.inventory());
            gained.merge(&before, -1);
            assert!(
                gained.gold == 0 && gained.items.values().all(|&it| it > 0),
                "{gained:?}"
            );
            test.reopen_with(test_data());
            assert_eq!(test.game.unaccounted(), test.began_with);
        }
        assert!(accepted > 15, "{accepted}");
    }
}
