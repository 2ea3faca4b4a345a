use super::*;

#[test]
fn the_shipped_map_has_only_materials_and_starts_at_rest() {
    let terrain = Picture::open(folder().join("terrain/overburden.png")).unwrap();
    let mut test = TestGame::on(terrain, Point::new(776.0, 296.0));
    let before = test.game.world().clone();
    test.wait(120);
    let (now, mut cells) = (test.game.world(), before.bounds().cells());
    assert_eq!(
        cells.find(|&(x, y)| before.get(x, y) != now.get(x, y)),
        None
    );
}
