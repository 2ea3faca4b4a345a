//! A back wall never stands against the sky, in the editor or in the game.

use super::*;
use crate::Air;

const HILL: Area = Area::new(60, SURFACE - 40, 70, 40);
const POND: Area = Area::new(20, SURFACE, 30, 16);
const START: Point = Point::new(250.0, SURFACE as f32 - 8.0);

fn painted(pieces: &[(Area, Texel)]) -> Picture {
    let flat = terrain();
    Picture::from_fn(flat.width(), flat.height(), |x, y| {
        let piece = pieces
            .iter()
            .rfind(|it| it.0.contains((x as i32, y as i32)));
        piece.map_or(flat.texel(x, y), |it| it.1)
    })
}

/// The sky and the far hills are green or blue, and the wall is a dark red.
fn is_sky(texels: &[Texel]) -> bool {
    texels.iter().all(|texel| texel[1] > 90)
}

/// Whether the editor, and a game that starts on the terrain, show only sky in an area.
fn shows_sky(terrain: &Picture, area: Area) -> [bool; 2] {
    let preview = painter().paint_terrain(terrain, area, Air::Backdrop);
    let played = TestGame::on(DATA.clone(), terrain.clone(), START).look(area);
    [is_sky(preview.rgba().as_chunks().0), is_sky(&played)]
}

#[test]
fn there_is_sky_under_platforms_and_shelves_but_not_in_a_tunnel() {
    let ground = colour("ground");
    let under = Area::new(70, SURFACE - 12, 50, 6);
    let thick = (HILL.moved(0, -14), ground);
    assert_eq!(shows_sky(&painted(&[thick]), under), [true; 2]);
    let higher = (Area::new(50, 10, 60, 6), ground);
    assert_eq!(
        shows_sky(&painted(&[thick, higher]), Area::new(52, 18, 56, 12)),
        [true; 2]
    );

    let cliff = (Area::new(0, 0, 62, SURFACE), ground);
    let shelf = (Area::new(60, 40, 70, 8), ground);
    assert_eq!(shows_sky(&painted(&[cliff, shelf]), under), [true; 2]);
    assert_eq!(shows_sky(&painted(&[cliff, thick]), under), [false; 2]);
}

#[test]
fn a_platform_and_the_ground_under_it_both_have_grass() {
    let terrain = painted(&[(Area::new(60, 40, 70, 12), colour("ground"))]);
    let mut test = TestGame::on(DATA.clone(), terrain, START);
    for y in [40, SURFACE] {
        assert!(
            test.look(Area::new(70, y, 50, 2))
                .iter()
                .all(|it| it[1] > it[0])
        );
    }
}

#[test]
fn a_scraped_hill_and_a_drained_pond_show_sky() {
    let hill = (HILL, colour("ground"));
    for gone in [HILL, Area::new(80, HILL.y, 20, 30), POND] {
        let inside = gone.grown(-5);
        assert_eq!(
            shows_sky(&painted(&[hill, (gone, [0; 4])]), inside),
            [true; 2]
        );

        let mut test = TestGame::on(DATA.clone(), painted(&[hill]), START);
        test.paint(inside);
        test.fill("air", gone);
        assert!(is_sky(&test.look(inside)), "{gone:?}");
    }
}

#[test]
fn a_hollowed_hill_shows_sky_under_a_bare_crust_but_a_cave_or_a_tunnel_keeps_its_wall() {
    let terrain = painted(&[(HILL, colour("ground"))]);
    let dug = |from: i32, height| {
        let mut test = TestGame::on(DATA.clone(), terrain.clone(), START);
        let hollow = Area::new(from, SURFACE - height, HILL.right() - 4 - from, height);
        test.paint(VIEW);
        test.fill("air", hollow);
        let mut fresh = painter();
        fresh.paint(&test.game, VIEW);
        assert!(test.look(VIEW).as_flattened() == fresh.rgba());
        let turf = test.look(Area::new(80, HILL.y, 30, 1));
        let has_grass = turf.iter().all(|it| it[1] > it[0]);
        (is_sky(&test.look(hollow.grown(-5))), has_grass)
    };
    assert_eq!(dug(HILL.x, HILL.height - 3), (true, false));
    assert_eq!(dug(HILL.x + 4, HILL.height - 3), (false, true));
    assert_eq!(dug(HILL.x, 16), (false, true));
}

#[test]
fn wide_high_ground_loses_its_wall_from_the_side_but_keeps_it_in_a_pit() {
    let terrain = Picture::from_fn(1200, 200, |x, y| match y >= if x < 300 { 96 } else { 40 } {
        true => colour("ground"),
        false => [0; 4],
    });
    let mut test = TestGame::on(DATA.clone(), terrain, START);
    let (side, pit) = (Area::new(300, 40, 200, 56), Area::new(600, 40, 60, 40));
    test.fill("air", side);
    test.fill("air", pit);
    assert!(is_sky(&test.look(side.grown(-9))));
    assert!(test.look(pit.grown(-2)).iter().all(|it| it[1] < 90));
}

#[test]
fn a_terrain_is_written_small_and_any_picture_exactly() {
    let shipped = path("../../fixtures/first-release/data/terrain/overburden.png");
    let terrain = Picture::open(&overburden_loader::Location::on_disk(&shipped)).unwrap();
    assert!(terrain.encode().unwrap().len() <= std::fs::read(shipped).unwrap().len());
    // Texels that differ only in alpha, or in the colour that a clear one hides, stay different.
    let of_colours =
        |count| Picture::from_fn(count, 2, |x, _| [(x / 2) as u8, 7, 9, x as u8 % 2 * 200]);
    for picture in [terrain, of_colours(1), of_colours(256), of_colours(257)] {
        assert!(Picture::decode(&picture.encode().unwrap()).unwrap() == picture);
    }
}
