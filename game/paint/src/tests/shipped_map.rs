//! The one test here that reads the shipped data, because it is a test of that data.

use super::*;

#[test]
fn the_shipped_map_has_only_materials_and_starts_at_rest() {
    let terrain = Picture::open(&overburden_loader::Location::on_disk(path(
        "../../data/terrain/overburden.png",
    )))
    .unwrap();
    let data =
        Arc::new(data::load(&overburden_loader::DataFolder::open(path("../../data"))).unwrap());
    let mut test = TestGame::on(data, terrain, Point::new(776.0, 296.0));
    let before = test.game.world().clone();
    test.wait(120);
    let (now, mut cells) = (test.game.world(), before.bounds().cells());
    assert_eq!(
        cells.find(|&(x, y)| before.get(x, y) != now.get(x, y)),
        None
    );
}
