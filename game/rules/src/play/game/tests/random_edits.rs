//! Seeded random edits under a running game. Whatever a reload accepts also starts a new game and
//! loads the save, with all that the player owned.

use std::sync::Arc;

use overburden_data::{Amount, Data, Phase};

use overburden_loader::Colour;
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{edits::full_of_powders, test_game::*};
use crate::{
    play::{ActorKind, Game, Tally},
    random_player::{play, supply},
    scene::{Role, SceneLayout, SceneNode},
};

fn edit_data(data: &mut Data, first: &Data, rng: &mut Pcg32) {
    // The first item is bare hands, which the checker does not let a designer change like this.
    let (item, material) = (
        rng.gen_range(1..data.items.len()),
        rng.gen_range(0..data.materials.len()),
    );
    let (fresh, level) = (
        format!("new{}", rng.r#gen::<u32>()),
        rng.gen_range(0..data.progression.levels.len()),
    );
    match rng.gen_range(0..13) {
        0..=3 => {
            let category = *["tool", "structure", "pickaxe", "armour", "ore"]
                .choose(rng)
                .unwrap();
            let worn = (category == "armour").then(|| first.worn_slots.choose(rng).unwrap());
            set_category(data, item, category, worn.map(|it| it.id.as_str()));
        }
        4 => edit(&mut data.inventory.items, |items| {
            let old = std::mem::replace(&mut items[item].id, fresh.into());
            items[item].was.push(old);
        }),
        5 => edit(&mut data.inventory.items, |items| {
            items[item].id = fresh.into()
        }),
        6 | 7 => edit(&mut data.materials, |all| all[material].id = fresh.into()),
        8 => edit(&mut data.materials, |all| match rng.r#gen() {
            true => all[material].colour = Colour(rng.r#gen()),
            false => {
                all[material].phase = *[Phase::Solid, Phase::Powder, Phase::Liquid]
                    .choose(rng)
                    .unwrap()
            }
        }),
        9 => edit(&mut data.creatures, |all| all[0].id = fresh.into()),
        10 => {
            let (item, count) = (data.items[item].id.clone(), rng.gen_range(1..20));
            data.progression.levels[level].wants = Some(Amount::Items { item, count });
        }
        11 => data.progression.levels.truncate(level + 1),
        _ => {
            // An id that has had a `was:` keeps it, or the two would be different items.
            let (items, renamed) = (data.items.clone(), |it: &overburden_inventory::Item| {
                !it.was.is_empty()
            });
            *data = first.clone();
            if items.iter().any(renamed) {
                data.inventory.items = items;
            }
        }
    }
}

fn edit_scene(scene: &mut SceneLayout, rng: &mut Pcg32) {
    let (things, key) = (&mut scene.things, rng.r#gen());
    let one = rng.gen_range(0..things.len());
    match rng.gen_range(0..7) {
        0 => things.iter_mut().for_each(|it| it.key = rng.r#gen()),
        1 => (things[one].name, things[one].key) = ("Copy".into(), key),
        2 => things[one].position.x += rng.gen_range(-150.0..150.0),
        3 => things.shuffle(rng),
        4 => _ = things.remove(one),
        _ => things.push(SceneNode {
            key,
            ..things[one].clone()
        }),
    }
}

/// Every item that the player has or can pick up, and the gold. An unlocked structure counts too.
fn belongings(game: &Game, data: &Data) -> Tally {
    let mut all = Tally::of(game.inventory());
    game.inventory()
        .unlocks()
        .iter()
        .for_each(|it| all.add_items(it, 1));
    game.world_items()
        .for_each(|(it, _)| all.add_items(&it.item, it.count.into()));
    game.entities
        .machines
        .contents()
        .for_each(|it| all.merge(it, 1));
    all.apply_renames(data);
    all
}

#[track_caller]
fn assert_whole(game: &Game, before: &Game, scene: &SceneLayout) {
    let data = game.data();
    let mut gained = belongings(game, data);
    gained.merge(&belongings(before, data), -1);
    // A level's unlocks may be gained, and a load that is put down may be pocketed.
    assert!(
        gained.items.values().all(|&count| count > 0) && gained.gold == 0,
        "{gained:?}"
    );
    let mut began_with = before.unaccounted();
    began_with.apply_renames(data);
    assert_eq!(game.unaccounted(), began_with);

    let inventory = game.inventory();
    let listed = inventory.tools().chain(inventory.unlocks().iter());
    assert!(
        listed
            .filter(|id| data.item(id).is_some())
            .all(|id| inventory.is_available(data, id))
    );
    let mut stacks = inventory
        .stacks()
        .filter_map(|stack| data.item(&stack.item));
    assert!(stacks.all(|item| item.is_traded()));
    for actor in game
        .actors()
        .filter(|it| !matches!(it.kind, ActorKind::Item(_) | ActorKind::Charge(_)))
    {
        assert!(
            scene.things.iter().any(|it| Some(it.key) == actor.key),
            "{actor:?} has no node"
        );
    }
    let always_there = |it: &&SceneNode| {
        matches!(
            it.role,
            Role::Player(_) | Role::Merchant(_) | Role::Bucket(_)
        )
    };
    assert!(
        scene
            .things
            .iter()
            .filter(always_there)
            .all(|it| game.actor_of(it.key).is_some())
    );
}

#[test]
fn whatever_a_reload_accepts_also_starts_and_loads_the_save_with_all_that_the_player_owned() {
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..6 {
        let (first, mut rng) = (full_of_powders("ash"), Pcg32::seed_from_u64(seed));
        let things = [
            bucket(1, 40, 96),
            bucket(3, 200, 96),
            merchant(120),
            creature("slime", 300),
            creature("cow", 70),
            lying("cowhide", 3, 140),
        ];
        let mut scene = flat_scene(&first, things);
        let mut game = Game::new(first.clone(), &scene, seed).unwrap();
        supply(&mut game);
        for _ in 0..40 {
            (0..3).for_each(|_| _ = play(&mut game, &mut rng));
            let material = game.data().materials.choose(&mut rng).unwrap().id.clone();
            let area = overburden_sand::Area::new(rng.gen_range(-60..60), -30, 5, 5);
            game.apply(crate::play::Command::Fill { material, area })
                .unwrap();

            let (mut data, mut edited) = (Data::clone(game.data()), scene.clone());
            edit_data(&mut data, &first, &mut rng);
            edit_scene(&mut edited, &mut rng);
            let (data, mut reloaded) = (Arc::new(data), game.clone());
            if !edited.check(&data).is_empty() || reloaded.set_data(data.clone()).is_err() {
                assert!(Game::new(data, &edited, seed).is_err());
                refused += 1;
                continue;
            }
            reloaded.reload_scene(&edited);
            Game::new(data.clone(), &edited, seed).unwrap();
            let loaded = reopened(&game, data, &edited);
            assert_whole(&reloaded, &game, &edited);
            assert_whole(&loaded, &game, &edited);
            assert_eq!(loaded.inventory(), reloaded.inventory());
            (game, scene) = (if rng.r#gen() { loaded } else { reloaded }, edited);
            accepted += 1;
        }
    }
    assert!(accepted > 100 && refused > 10, "{accepted} {refused}");
}
