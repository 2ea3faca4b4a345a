//! An edit never costs a running or saved game anything: categories, materials and scene nodes.

use std::sync::Arc;

use overburden_data::{Data, Material};
use overburden_inventory::{Amount, Inventory, Item, SlotIndex, Trade};
use overburden_loader::Colour;
use overburden_sand::{Area, Block};

use super::test_game::*;
use crate::{
    play::{ActorId, Command, Event, Game},
    scene::{Role, SceneNode},
    test_data::{edited_file, test_data},
};

fn recategorised(id: &str, category: &str) -> Arc<Data> {
    let item = test_data().items.position(&id.into()).unwrap();
    let worn = (category == "shield").then_some("off_hand");
    changed(|data| set_category(data, item, category, worn))
}

fn is_listed(test: &TestGame, id: &str) -> bool {
    test.game
        .inventory()
        .is_available(test.game.data(), &id.into())
}

#[test]
fn a_collected_tool_that_becomes_a_pickaxe_is_in_the_bag_and_still_in_the_hand() {
    let mut test = TestGame::new();
    test.wield("shovel");
    let data = recategorised("shovel", "pickaxe");
    test.reopen_with(data);
    assert!(test.find("shovel").is_some() && test.game.inventory().tools().count() == 0);
    test.hold(10, at(130, FLOOR + 2));
    assert!(test.grains("dirt") > 0);
}

#[test]
fn whatever_changes_its_category_is_still_in_the_hand_and_comes_back_as_it_was() {
    for id in ["shovel", "belt", "sword", "potion"] {
        for category in ["tool", "structure", "weapon", "shield", "material"] {
            let is_traded = !matches!(category, "tool" | "structure");
            let mut test = TestGame::new();
            let best = test_data().qualities.last().unwrap().id.clone();
            let count = if id == "sword" { 1 } else { 5 };
            test.apply(gift(id, count, Some(best.as_str())));
            test.wield(id);
            let before = test.game.inventory().clone();
            test.game.set_data(recategorised(id, category)).unwrap();
            assert_eq!(test.game.ctx.equipped().unwrap().id, id, "{category:?}");
            assert_eq!(test.find(id).is_some(), is_traded);
            assert_eq!(is_listed(&test, id), !is_traded);
            assert_eq!(test.game.unaccounted(), test.began_with);
            test.reopen_with(test_data());
            let after = test.game.inventory();
            assert_eq!(
                (after.bag(), after.unlocks()),
                (before.bag(), before.unlocks())
            );
            assert!(after.tools().eq(before.tools()) && test.game.ctx.equipped().unwrap().id == id);
        }
    }
}

#[test]
fn the_tool_that_bare_hands_were_is_kept_when_they_become_another() {
    let mut test = TestGame::new();
    let data = edited_file("tuning.ron", "grabber", "shovel").unwrap();
    test.reopen_with(data);
    assert!(is_listed(&test, "grabber") && is_listed(&test, "shovel"));
}

#[test]
fn worn_gear_moves_to_its_new_slot_to_the_bag_or_to_the_tools() {
    for category in ["shield", "weapon", "tool"] {
        let mut test = TestGame::new();
        test.give("copper_helmet", 1);
        test.put_on("copper_helmet");
        test.game
            .set_data(recategorised("copper_helmet", category))
            .unwrap();
        let worn = ["head", "off_hand"].map(|it| test.game.inventory().worn(&it.into()).is_some());
        assert_eq!(worn, [false, category == "shield"]);
        assert_eq!(test.find("copper_helmet").is_some(), category == "weapon");
        assert_eq!(is_listed(&test, "copper_helmet"), category == "tool");
    }
}

#[test]
fn a_tool_that_finds_no_room_in_the_bag_lies_at_the_players_feet() {
    let mut test = TestGame::new();
    test.give("shovel", 1);
    test.fill_bag();
    test.game
        .set_data(recategorised("shovel", "pickaxe"))
        .unwrap();
    test.wait(30);
    assert_eq!((test.owns("shovel"), test.on_ground("shovel")), (0, 1));
    let second = SlotIndex::new(1).unwrap();
    assert!(
        test.game
            .inventory()
            .slot(test.game.data(), second)
            .is_none()
    );
}

#[test]
fn what_lies_on_the_ground_or_in_a_machine_goes_to_its_new_home_when_it_is_taken() {
    for category in ["tool", "structure"] {
        let mut test = TestGame::with([lying("cowhide", 3, 40)]);
        test.build("furnace", Right, (152, FLOOR - 8), (152, FLOOR - 8));
        let furnace = Block::at(at(144, FLOOR - 16));
        test.give("copper_ore", 2);
        test.apply(Command::LoadMachine(furnace));
        test.game
            .set_data(recategorised("copper_ore", category))
            .unwrap();
        test.apply(Command::EmptyMachine(furnace));
        assert!(is_listed(&test, "copper_ore") && test.on_ground("copper_ore") == 1);
        test.game
            .set_data(recategorised("cowhide", category))
            .unwrap();
        test.stand_at(40, FLOOR);
        test.wait(2);
        assert!(is_listed(&test, "cowhide") && test.on_ground("cowhide") == 2);
    }
}

#[test]
fn a_kit_of_twenty_thousand_tools_is_collected_whole() {
    let data = changed(|data| {
        let (tool, entry) = (data.items[1].clone(), data.loadouts[0].kit[0].clone());
        let ids = || (0..20_000).map(|number| format!("tool{number}").into());
        edit(&mut data.inventory.items, |items| {
            items.extend(ids().map(|id| Item { id, ..tool.clone() }))
        });
        for item in ids() {
            data.loadouts[0].kit.push(entry.clone());
            data.loadouts[0].kit.last_mut().unwrap().item = item;
        }
    });
    assert_eq!(
        Inventory::new(&data, &data.loadouts[0]).tools().count(),
        20_000
    );
}

/// Data with as many powders as a world can have. The last has this id.
pub fn full_of_powders(last: &str) -> Arc<Data> {
    changed(|data| {
        let sand = data.materials.find("sand").unwrap().clone();
        let loose = data
            .materials
            .iter()
            .filter(|it| it.phase != overburden_data::Phase::Solid);
        let ids = (loose.count()..30).map(|number| format!("dust{number}"));
        let more = (0..)
            .zip(ids.chain([last.to_owned()]))
            .map(|(shade, id)| Material {
                id: id.clone().into(),
                name: id,
                colour: Colour([shade, 0, 0]),
                ..sand.clone()
            });
        edit(&mut data.materials, |all| all.extend(more));
    })
}

#[test]
fn with_no_room_for_more_powders_one_that_is_swapped_for_another_is_named_kept_and_put_back() {
    let mut test = TestGame::of(full_of_powders("ash"), [], 1);
    test.fill("ash", 130, FLOOR - 10, 40, 10);
    test.wait(120);
    test.hold(2, at(150, FLOOR - 4));
    let loaded = reopened(&test.game, full_of_powders("salt"), &test.scene);
    test.game.set_data(full_of_powders("salt")).unwrap();
    test.wait(5);
    assert!(test.events.contains(&Event::MaterialRemoved("ash".into())));
    for game in [test.game.clone(), loaded] {
        test.game = game;
        test.fill("salt", 145, FLOOR - 2, 10, 2);
        test.wait(30);
        assert_eq!((test.grains("ash"), test.grains("salt")), (400, 20));
        test.reopen_with(full_of_powders("ash"));
        test.wait(60);
        assert_eq!(test.grains_in("ash", Area::new(100, 90, 100, 40)), 400);
    }
}

/// A game in which a bucket is half full, an item has been collected and a hide has been sold.
fn well_under_way() -> TestGame {
    let slimes = [250, 300, 350].map(|x| creature("slime", x));
    let others = [
        merchant(110),
        merchant(200),
        bucket(1, 40, 96),
        lying("cowhide", 1, START),
        lying("cowhide", 2, 170),
    ];
    let mut test = TestGame::with(others.into_iter().chain(slimes));
    test.fill("dirt", 35, 96, 10, 5);
    test.wait(200);
    test.apply(Command::OpenShop);
    test.apply(Trade::Sell(test.find("cowhide").unwrap(), Amount::One));
    test
}

fn actors_of(game: &Game, things: &[SceneNode]) -> Vec<Option<ActorId>> {
    things
        .iter()
        .map(|it| Some(game.actor_of(it.key)?.id))
        .collect()
}

#[test]
fn nodes_keep_their_actors_whatever_becomes_of_their_names_keys_and_order() {
    let edits: [fn(&mut SceneNode); 4] = [
        |it| it.name = "Same".into(),
        |it| it.key += 100,
        |it| (it.key, it.name) = (it.key + 100, "Same".into()),
        |it| (it.key, it.name, it.position.x) = (it.key + 100, "Same".into(), it.position.x + 9.0),
    ];
    for edit in edits {
        let test = well_under_way();
        let mut scene = test.scene.clone();
        scene.things.iter_mut().for_each(edit);
        let things = scene.things.clone();
        scene.things.reverse();
        let game = reopened(&test.game, test_data(), &scene);
        assert_eq!(
            actors_of(&game, &things),
            actors_of(&test.game, &test.scene.things)
        );
        assert_eq!(game.actors().count(), test.game.actors().count());
        assert_eq!(
            (game.shop(), game.goal().unwrap().count),
            (test.game.shop(), 50)
        );
    }
}

#[test]
fn nodes_that_were_saved_under_one_name_and_one_key_are_told_apart_by_place() {
    let scene = flat_scene(&test_data(), [250, 300, 350].map(|x| creature("slime", x)));
    let mut old = scene.clone();
    old.things[1..]
        .iter_mut()
        .for_each(|it| (it.key, it.name) = (7, "Slime".into()));
    let game = reopened(
        &Game::new(test_data(), &old, 1).unwrap(),
        test_data(),
        &scene,
    );
    let places = [1, 2, 3].map(|key| game.actor_of(key).unwrap().centre.x);
    assert_eq!((places, game.actors().count()), ([250.0, 300.0, 350.0], 4));
}

#[test]
fn an_actor_goes_and_comes_with_its_node_and_the_levels_progress_is_kept() {
    let mut test = well_under_way();
    let mut bare = test.scene.clone();
    bare.things
        .retain(|it| !matches!(it.role, Role::Creature(_) | Role::Bucket(_)));
    test.game.reload_scene(&bare);
    assert!(test.creatures().is_empty() && test.game.goal().is_none());
    test.game.reload_scene(&test.scene);
    assert_eq!(
        (test.creatures().len(), test.game.goal().unwrap().count),
        (3, 50)
    );
}
