use std::sync::Arc;

use super::yard::*;
use crate::{
    data::Data,
    play::{Command, Facing},
    test_data::shipped,
};

fn changed(change: impl FnOnce(&mut Data)) -> Arc<Data> {
    let mut data = Data::clone(&shipped());
    change(&mut data);
    Arc::new(data)
}

#[test]
fn materials_that_are_reordered_lost_and_brought_back_keep_every_grain() {
    let mut yard = Yard::new();
    yard.fill("sand", 130, FLOOR - 20, 30, 20);
    yard.hold(2, at(145, FLOOR - 10));
    let grains = yard.game.grains();
    let without_sand = changed(|data| {
        data.materials = data
            .materials
            .iter()
            .rev()
            .filter(|material| material.id != "sand")
            .cloned()
            .collect();
    });
    for data in [without_sand, shipped()] {
        yard.game.set_data(data).unwrap();
        yard.hold(20, at(145, FLOOR - 40));
        assert_eq!(yard.game.grains(), grains);
        assert!(yard.game.carried() > 0);
    }
}

#[test]
fn a_renamed_item_is_followed_on_the_ground_in_the_world_and_in_the_history() {
    let mut yard = Yard::with([lying("cowhide", 2, 300)]);
    yard.build("belt", Facing::Right, at(140, 100), at(148, 100));
    let renamed = changed(|data| {
        let rename = |mut item: crate::data::Item| {
            if item.id == "belt" || item.id == "cowhide" {
                item.was = vec![item.id.clone()];
                item.id = format!("new_{}", item.id).into();
            }
            item
        };
        data.items = data.items.iter().cloned().map(rename).collect();
    });
    yard.began_with.apply_renames(&renamed);
    yard.game.set_data(renamed).unwrap();
    yard.apply(Command::Undo);
    yard.apply(Command::Redo);
    assert_eq!(
        (yard.on_ground("new_cowhide"), yard.blocks("new_belt")),
        (2, 2)
    );
}

#[test]
fn a_belt_already_built_takes_its_new_speed() {
    let mut yard = Yard::new();
    yard.build("belt", Facing::Right, at(60, FLOOR - 4), at(180, FLOOR - 4));
    let desk = crate::test_data::Desk::new();
    desk.edit(
        "items.ron",
        "structure: Belt, speed: ",
        "structure: Belt, speed: 0.",
    );
    yard.game.set_data(Arc::new(desk.load())).unwrap();
    let stood = yard.player().x;
    yard.wait(60);
    assert!(yard.feet() == FLOOR - 8 && yard.player().x - stood < 1.5);
}

#[test]
fn lost_creatures_recipes_and_levels_wait_until_they_come_back() {
    let mut yard = Yard::with([creature("cow", 300), bucket(1, 40, 96)]);
    yard.build(
        "furnace",
        Facing::Right,
        at(152, FLOOR - 8),
        at(152, FLOOR - 8),
    );
    yard.fill("copper_ore", 144, FLOOR - 21, 16, 5);
    yard.fill("coal", 144, FLOOR - 25, 16, 4);
    yard.wait(30);
    let bare =
        changed(|data| (data.creatures, data.recipes, data.progression) = Default::default());
    yard.game.set_data(bare).unwrap();
    yard.wait(300);
    assert!(yard.creatures().is_empty() && yard.game.goal().is_none() && !yard.game.has_won());
    yard.game.set_data(shipped()).unwrap();
    yard.wait_until(600, |yard| yard.on_ground("copper_ingot") > 0);
    assert!(yard.creatures().len() == 1 && yard.game.goal().is_some());
}

#[test]
fn an_old_game_takes_on_the_player_s_new_fields() {
    let mut yard = Yard::new();
    let mut level = yard.level.clone();
    for thing in &mut level.things {
        if let crate::scene::Role::Player(fields) = &mut thing.role {
            fields.pickup_radius = 33.0;
        }
    }
    yard.game
        .resume(crate::test_data::shipped(), &level)
        .unwrap();
    assert_eq!(yard.game.player_fields().pickup_radius, 33.0);
}
