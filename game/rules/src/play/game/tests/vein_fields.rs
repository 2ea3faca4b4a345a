use std::sync::Arc;

use overburden_data::Data;
use overburden_sand::Area;

use super::test_game::*;
use crate::{
    play::Game,
    test_data::{edited_file, test_data},
};

fn with_iron(node: &str) -> Arc<Data> {
    let iron = format!(
        r##"[(id: "iron_vein", extends: "stone", colour: "#a04030", occurs: [],
            veins_at: [(node: "{node}", radius: 80, share: 0.3)]),"##
    );
    edited_file("materials.ron", "[", &iron).unwrap()
}

/// The cells that are iron.
fn iron(game: &Game) -> Vec<(i32, i32)> {
    let terrain = &game.ctx.terrain;
    let is_iron = |&cell: &_| {
        terrain
            .material_at(cell)
            .is_some_and(|it| it.id == "iron_vein")
    };
    terrain.area().cells().filter(is_iron).collect()
}

#[test]
fn veins_lie_round_their_node_in_what_can_be_dug_whatever_the_seed() {
    let [first, second] = [1, 2].map(|seed| iron(&TestGame::of(with_iron("Node0"), [], seed).game));
    assert!(first.len() > 500);
    assert!((first.iter()).all(|(x, y)| (FLOOR..184).contains(y) && (x - START).abs() < 120));
    assert_eq!(first, second);
    assert_eq!(iron(&TestGame::of(with_iron("Elsewhere"), [], 1).game), []);
}

#[test]
fn a_game_under_way_gets_them_once_and_keeps_them_while_the_data_lacks_them() {
    let (mut test, data) = (TestGame::new(), with_iron("Node0"));
    test.game.set_data(data.clone()).unwrap();
    let laid = iron(&test.game);
    assert_eq!(laid, iron(&TestGame::of(data.clone(), [], 1).game));

    let mut mined = test.game.clone();
    let (terrain, (x, y)) = (&mut mined.ctx.terrain, laid[0]);
    terrain.fill(
        Area::new(x, y, 1, 1),
        terrain.grain_of(&"ground".into()).unwrap(),
    );
    let without = reopened(&mined, test_data(), &test.scene);
    assert_eq!(iron(&reopened(&without, data, &test.scene)), laid[1..]);
}
