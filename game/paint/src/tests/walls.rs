//! Each stratum has its own back wall.

use super::{extras::EXTRAS, *};
use crate::Air;

fn is_slate_wall(texel: &Texel) -> bool {
    texel[0] == 0 && texel[2] > 0
}

fn rock(id: &str) -> Texel {
    EXTRAS.materials.find(id).unwrap().colour.rgba()
}

/// The usual terrain, with slate for stone from a row down.
fn slate_from(row: u32) -> Picture {
    let usual = terrain();
    Picture::from_fn(256, 480, |x, y| match usual.texel(x, y) {
        texel if y >= row && texel == rock("stone") => rock("slate"),
        texel => texel,
    })
}

#[test]
fn a_cave_and_a_dug_hollow_have_the_wall_of_the_rock_round_them() {
    let mut test = TestGame::on(EXTRAS.clone(), slate_from(300), Point::new(128.0, 88.0));
    assert!(test.look(CAVE).iter().all(is_slate_wall));
    let (upper, lower) = (Area::new(20, 200, 200, 40), Area::new(20, 330, 200, 40));
    test.fill("air", upper);
    test.fill("air", lower);
    assert!(!test.look(upper).iter().any(is_slate_wall));
    assert!(test.look(lower).iter().all(is_slate_wall));
}

#[test]
fn a_generated_world_has_the_walls_of_its_strata() {
    let mut test = TestGame::with_extras(&[]);
    test.scene.campaign = Some("test".into());
    test.scene.terrain = Picture::from_fn(256, 104, |x, y| test.scene.terrain.texel(x, y));
    test.game = Game::in_its_world(EXTRAS.clone(), &test.scene, &[], 7).unwrap();
    let (upper, lower) = (Area::new(100, 200, 200, 30), Area::new(100, 570, 200, 30));
    test.fill("air", upper);
    test.fill("air", lower);
    assert!(!test.look(upper).iter().any(is_slate_wall));
    assert!(test.look(lower).iter().all(is_slate_wall));
}

#[test]
fn the_editor_repaints_a_wall_that_far_rock_has_changed() {
    let mut painter = Painter::new(&EXTRAS, &overburden_loader::DataFolder::open(path(".")));
    let (whole, changed) = (Area::new(0, 0, 256, 480), Area::new(0, 450, 256, 30));
    let before = painter.paint_terrain(&terrain(), whole, Air::Backdrop);
    let stale = painter.stale_terrain(&slate_from(450), changed);
    let after = painter.paint_terrain(&slate_from(450), whole, Air::Backdrop);
    assert!(is_slate_wall(&after.texel(100, 434)));
    for (x, y) in whole.cells().filter(|&it| !stale.contains(it)) {
        assert_eq!(
            before.texel(x as u32, y as u32),
            after.texel(x as u32, y as u32)
        );
    }
}

#[test]
fn brambles_bristle_into_the_air() {
    let mut test = TestGame::with_extras(&[]);
    let bush = Area::new(80, 40, 24, 8);
    test.fill("briar", bush);
    let spikes = covered(&test.look(Area::new(bush.x, bush.y - 2, bush.width, 1)));
    assert!((4..=12).contains(&spikes), "{spikes}");
}
