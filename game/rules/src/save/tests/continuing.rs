//! A loaded game goes on as if it had never stopped, whatever has become of the data.

use std::sync::Arc;

use overburden_data::Data;
use overburden_inventory::Stack;
use overburden_loader::{Catalog, Entry};
use overburden_sand::Area;
use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::{SaveFolder, load, reopened, test_scene::*};
use crate::{
    play::{Command, Game},
    random_player::play,
    save::Save,
    test_data::test_data,
};

fn state(game: &Game) -> Vec<u8> {
    rmp_serde::to_vec_named(game).unwrap()
}

fn edited<T: Entry + Clone>(catalog: &Catalog<T>, edit: impl FnOnce(&mut Vec<T>)) -> Catalog<T> {
    let mut entries = catalog.to_vec();
    edit(&mut entries);
    entries.into_iter().collect()
}

/// A game with oil in the world, and cowhide in the bag and on the ground.
fn with_oil_and_hide() -> Game {
    let mut game = start(1);
    let give = Command::Give {
        item: "cowhide".into(),
        count: 7,
        quality: None,
        modifiers: Vec::new(),
    };
    let drop = overburden_inventory::Command::DropStack(Default::default()).into();
    let fill = Command::Fill {
        material: "oil".into(),
        area: Area::new(20, -30, 6, 6),
    };
    for command in [give.clone(), drop, give, fill] {
        game.apply(command).unwrap();
    }
    game.take_events();
    game
}

fn hides(game: &Game) -> Vec<Stack> {
    let lying = game
        .world_items()
        .map(|(stack, _)| stack)
        .filter(|stack| stack.count == 7);
    game.inventory().stacks().chain(lying).cloned().collect()
}

#[test]
fn saving_and_loading_all_through_random_play_changes_no_state_and_no_event() {
    for seed in 0..3 {
        let (mut unbroken, mut broken) = (played(seed, 0), played(seed, 0));
        let mut rng = Pcg32::seed_from_u64(seed);
        let (mut saves, mut saves_with_a_load) = (0, 0);
        while saves < 150 || saves_with_a_load == 0 || broken.structure_counts().is_empty() {
            assert!(saves < 2000, "the player must come to carry and to build");
            broken = reopened(&broken, &test_data());
            saves += 1;
            saves_with_a_load += broken.carried().min(1);
            let said = play(&mut unbroken, &mut rng.clone());
            assert_eq!(play(&mut broken, &mut rng), said, "seed {seed}");
            assert!(state(&broken) == state(&unbroken), "{seed}, {saves}");
        }
    }
}

#[test]
fn reordered_items_and_materials_change_nothing() {
    let mut game = played(2, 120);
    let mut data = Data::clone(&test_data());
    data.inventory.items = edited(&data.items, |items| items.reverse());
    data.materials = edited(&data.materials, |materials| materials.reverse());
    let mut loaded = reopened(&game, &Arc::new(data));
    for _ in 0..60 {
        game.tick(&Default::default());
        loaded.tick(&Default::default());
    }
    assert_eq!(loaded.inventory(), game.inventory());
    assert_eq!(loaded.grains(), game.grains());
    let name = |game: &Game, (x, y)| {
        game.material(game.world().get(x, y))
            .map(|it| it.id.clone())
    };
    assert!(
        scene()
            .area()
            .cells()
            .all(|cell| name(&game, cell) == name(&loaded, cell))
    );
}

#[test]
fn a_renamed_item_and_material_are_followed() {
    let mut data = Data::clone(&test_data());
    data.inventory.items = edited(&data.items, |items| {
        let hide = items.iter_mut().find(|item| item.id == "cowhide").unwrap();
        hide.was
            .push(std::mem::replace(&mut hide.id, "leather".into()));
    });
    data.materials = edited(&data.materials, |materials| {
        let oil = materials
            .iter_mut()
            .find(|material| material.id == "oil")
            .unwrap();
        oil.was.push(std::mem::replace(&mut oil.id, "tar".into()));
    });
    let loaded = reopened(&with_oil_and_hide(), &Arc::new(data));
    let leather = Stack::plain(&test_data(), "leather".into(), 7);
    assert_eq!(hides(&loaded), [leather.clone(), leather]);
    assert_eq!(loaded.grains()["tar"], 36);
}

#[test]
fn a_lost_item_and_material_outlast_a_load_and_a_save_and_come_back() {
    let game = with_oil_and_hide();
    let mut data = Data::clone(&test_data());
    data.inventory.items = edited(&data.items, |items| {
        items.retain(|item| item.id != "cowhide")
    });
    data.materials = edited(&data.materials, |all| {
        all.retain(|material| material.id != "oil")
    });
    let mut without = reopened(&game, &Arc::new(data));
    (0..60).for_each(|_| without.tick(&Default::default()));
    let back = reopened(&without, &test_data());
    assert_eq!((hides(&back).len(), back.grains()["oil"]), (2, 36));
    assert_eq!(hides(&back), hides(&game));
}

#[test]
fn a_save_keeps_an_extra_that_never_stops_it_loading() {
    let saves = SaveFolder::new();
    saves
        .open()
        .write(&Save::of(&start(1)).with_extra(&(1.5, "held")))
        .unwrap();
    let save = load(&saves.path(""), &test_data());
    assert_eq!(save.extra::<(f32, String)>(), (1.5, "held".into()));
    assert_eq!(save.extra::<u32>(), 0);
}
