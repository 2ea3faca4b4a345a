//! A campaign whose scene and rooms are set into a generated world.

use std::sync::Arc;

use overburden_data::Data;
use overburden_loader::Picture;
use overburden_sand::{Area, Point};

use crate::{
    play::{Command, Controls, Game},
    scene::{ItemFields, Role, SceneLayout, SceneNode},
    test_data::with_files,
};

fn data(rock: &str) -> Arc<Data> {
    let world = format!(
        r#"[(id: "dale", width: 1024, height: 640, surface: (clearing: 200),
            strata: [(name: "rock", rock: "{rock}", caves: (caverns: 6), lakes: [(material: "water")], lodes: [(material: "lode", count: 2)])],
            rooms: [(prefab: "room.rgs", within: "{rock}", count: 3)])]"#
    );
    let files = [
        ("worlds.ron", world.as_str()),
        ("room.rgs", ""),
        (
            "campaigns.ron",
            r#"[(id: "dale", name: "Dale", scene: "camp.rgs", world: "dale")]"#,
        ),
        (
            "materials_more.ron",
            r##"[(id: "lode", name: "Lode", colour: "#000001", phase: Solid, yields: [(material: "coal")])]"##,
        ),
    ];
    with_files(&files).unwrap()
}

fn layout(terrain: Picture, name: &str, role: Role, position: Point) -> SceneLayout {
    let things = vec![SceneNode {
        name: name.into(),
        key: 1,
        position,
        role,
    }];
    SceneLayout {
        name: "camp.rgs".into(),
        campaign: Some("dale".into()),
        terrain,
        things,
    }
}

/// A strip of ground with a player on it, and a closed box of ground with a sword in it.
fn camp_and_room(data: &Data) -> (SceneLayout, [SceneLayout; 1]) {
    let ground = data.materials.find("ground").unwrap().terrain_key().rgba();
    let picture = |width, is_ground: &dyn Fn(i32, i32) -> bool| {
        Picture::from_fn(width, 48, |x, y| {
            if is_ground(x as i32, y as i32) {
                ground
            } else {
                [0; 4]
            }
        })
    };
    let sword = Role::Item(ItemFields {
        item: "sword".into(),
        count: 1,
        quality: None,
    });
    let shell = picture(64, &|x, y| !Area::new(8, 8, 48, 32).contains((x, y)));
    (
        layout(
            picture(160, &|_, y| y >= 40),
            "Player",
            Role::Player(Default::default()),
            Point::new(30.0, 32.0),
        ),
        [layout(shell, "Sword", sword, Point::new(32.0, 34.0))],
    )
}

#[test]
fn the_scene_stands_in_the_clearing_and_each_room_lies_closed_in_the_rock_with_its_contents() {
    let data = data("stone");
    let (camp, rooms) = camp_and_room(&data);
    let mut found = 0;
    for seed in 0..12 {
        let mut game = Game::in_its_world(data.clone(), &camp, &rooms, seed).unwrap();
        let (start, grains) = (game.player().centre, game.grains());
        assert_eq!(start, Point::new(30.0, 32.0) + game.scene_offset());
        let world = camp.in_world(&data, &data.worlds[0], &rooms, seed).unwrap();
        let water = |game: &Game| {
            let cells = Area::new(0, 0, 1024, 640).cells();
            Vec::from_iter(cells.filter(|&(x, y)| {
                game.material(game.world().get(x, y))
                    .is_some_and(|it| it.id == "water")
            }))
        };
        let lake = water(&game);
        (0..60).for_each(|_| game.tick(&Controls::default()));
        assert!(game.player().centre.distance(start) < 1.0 && game.grains() == grains);
        assert!(
            water(&game) == lake,
            "a room has let water out of seed {seed}"
        );
        assert_eq!(game.survey().len(), 2, "seed {seed}");
        assert_eq!(game.world_items().count(), world.rooms.len());
        for (_, at) in game.world_items() {
            assert!(
                world
                    .rooms
                    .iter()
                    .any(|room| room.grown(-8).contains(at.cell()))
            );
        }
        found += world.rooms.len();
    }
    // A world this small has no place for every room.
    assert!(found > 0);
}

#[test]
fn a_saved_world_is_the_same_under_another_recipe() {
    let (before, after) = (data("stone"), data("ground"));
    let (camp, rooms) = camp_and_room(&before);
    let game = Game::in_its_world(before, &camp, &rooms, 7).unwrap();
    let mut loaded = super::test_game::reopened(&game, after, &camp);
    assert_eq!(
        (loaded.grains(), loaded.world_seed(), loaded.survey()),
        (game.grains(), Some(7), game.survey())
    );
    assert!(loaded.first_terrain() == game.first_terrain());
    assert_eq!(loaded.world_items().count(), game.world_items().count());
    loaded.apply(Command::Goto("Player".into())).unwrap();
    assert_eq!(loaded.player().centre, game.player().centre);
}
