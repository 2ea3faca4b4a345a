use super::test_game::*;
use crate::{
    play::Command,
    test_data::{edited_file, test_data},
};

#[test]
fn materials_that_are_reordered_lost_and_brought_back_keep_every_grain() {
    let mut test = TestGame::new();
    test.fill("sand", 130, FLOOR - 20, 30, 20);
    test.hold(2, at(145, FLOOR - 10));
    let grains = test.game.grains();
    let without_sand = changed(|data| {
        data.materials = data
            .materials
            .iter()
            .rev()
            .filter(|material| material.id != "sand")
            .cloned()
            .collect();
    });
    for data in [without_sand, test_data()] {
        test.game.set_data(data).unwrap();
        test.hold(20, at(145, FLOOR - 40));
        assert_eq!(test.game.grains(), grains);
        assert!(test.game.carried() > 0);
    }
}

#[test]
fn a_renamed_item_is_followed_on_the_ground_in_the_world_and_in_the_history() {
    let mut test = TestGame::with([lying("cowhide", 2, 300)]);
    test.build("belt", Right, (140, 100), (148, 100));
    let renamed = changed(|data| {
        let rename = |mut item: overburden_inventory::Item| {
            if item.id == "belt" || item.id == "cowhide" {
                item.was = vec![item.id.clone()];
                item.id = format!("new_{}", item.id).into();
            }
            item
        };
        data.inventory.items = data.items.iter().cloned().map(rename).collect();
    });
    test.began_with.apply_renames(&renamed);
    test.game.set_data(renamed).unwrap();
    test.apply(Command::Undo);
    test.apply(Command::Redo);
    assert_eq!(
        (test.on_ground("new_cowhide"), test.blocks("new_belt")),
        (2, 2)
    );
}

#[test]
fn a_belt_already_built_takes_its_new_speed() {
    let mut test = TestGame::new();
    test.build("belt", Right, (60, FLOOR - 4), (180, FLOOR - 4));
    let slow = edited_file("items.ron", "Belt, speed: ", "Belt, speed: 0.");
    test.game.set_data(slow.unwrap()).unwrap();
    let stood = test.player().x;
    test.wait(60);
    assert!(test.feet() == FLOOR - 8 && test.player().x - stood < 1.5);
}

#[test]
fn lost_creatures_recipes_and_levels_wait_until_they_come_back() {
    let mut test = TestGame::with([creature("cow", 300), bucket(1, 40, 96)]);
    test.build("furnace", Right, (152, FLOOR - 8), (152, FLOOR - 8));
    test.fill("copper_ore", 144, FLOOR - 21, 16, 5);
    test.fill("coal", 144, FLOOR - 25, 16, 4);
    test.wait(30);
    let bare =
        changed(|data| (data.creatures, data.recipes, data.progression) = Default::default());
    test.game.set_data(bare).unwrap();
    test.wait(300);
    assert!(test.creatures().is_empty() && test.game.goal().is_none() && !test.game.has_won());
    test.game.set_data(test_data()).unwrap();
    test.wait_until(600, |test| test.on_ground("copper_ingot") > 0);
    assert!(test.creatures().len() == 1 && test.game.goal().is_some());
}

#[test]
fn an_old_game_takes_on_the_player_s_new_fields() {
    let mut test = TestGame::new();
    let mut scene = test.scene.clone();
    for thing in &mut scene.things {
        if let crate::scene::Role::Player(fields) = &mut thing.role {
            fields.pickup_radius = 33.0;
        }
    }
    test.game.resume(test_data(), &scene).unwrap();
    assert_eq!(test.game.player_fields().pickup_radius, 33.0);
}
