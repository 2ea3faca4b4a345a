//! The only tests here that read the shipped data, because they are tests of that data.

use overburden_rules::scene::generate;

use super::*;

fn assert_at_rest(mut test: TestGame) {
    let before = test.game.world().clone();
    test.wait(120);
    let (now, mut cells) = (test.game.world(), before.bounds().cells());
    assert_eq!(
        cells.find(|&(x, y)| before.get(x, y) != now.get(x, y)),
        None
    );
}

#[test]
fn the_shipped_map_has_only_materials_and_starts_at_rest() {
    let terrain = Picture::open(&overburden_loader::Location::on_disk(path(
        "../../data/terrain/overburden.png",
    )))
    .unwrap();
    assert_at_rest(TestGame::on(
        load("../../data"),
        terrain,
        Point::new(776.0, 296.0),
    ));
}

#[test]
fn each_shipped_world_starts_at_rest() {
    let data = load("../../data");
    assert!(!data.worlds.is_empty());
    for world in &data.worlds {
        let campaign = data
            .campaigns
            .iter()
            .find(|it| it.world.as_ref() == Some(&world.id));
        let own = Arc::new(data.variant_for(campaign.map(|it| &it.id)).clone());
        let made = generate(&own, Some(&world.id), world.width, world.height, 1).unwrap();
        let start = made.standing + Point::new(0.0, -8.0);
        assert_at_rest(TestGame::on(own, made.terrain, start));
    }
}
