//! Things that a player must tell apart look different. The materials are the first release's.

use super::*;

fn in_the_cave() -> TestGame {
    TestGame::on(
        load("../../fixtures/first-release/data"),
        terrain(),
        Point::new(100.0, CAVE.bottom() as f32 - 8.0),
    )
}

/// The mean brightness of the top `rows` of a heap of a material, from 0 to 255.
fn brightness(material: &str, rows: i32) -> usize {
    let (mut test, heap) = (in_the_cave(), Area::new(110, CAVE.bottom() - 16, 24, 16));
    test.fill(material, heap);
    let texels = test.look(Area {
        height: rows,
        ..heap
    });
    let channels = texels.iter().flat_map(|texel| &texel[..3]);
    channels.map(|&it| usize::from(it)).sum::<usize>() / (3 * texels.len())
}

#[test]
fn loose_copper_is_half_as_bright_again_as_its_vein() {
    let [loose, vein] = ["copper_ore", "copper_vein"].map(|it| brightness(it, 16));
    assert!(2 * loose > 3 * vein, "{loose} and {vein}");
}

#[test]
fn the_edge_of_coal_is_twice_as_bright_as_the_wall_of_a_cave() {
    let [wall, loose, vein] = ["air", "coal", "coal_vein"].map(|it| brightness(it, 1));
    assert!(loose.min(vein) > 2 * wall, "{loose}, {vein} and {wall}");
}

#[test]
fn a_body_is_tinted_in_a_liquid_and_nowhere_else() {
    let test = TestGame::new();
    let tint = |x, y| test.painter.tint_at(&test.game, Point::of_cell(x, y));
    let [red, green, blue] = tint(30, SURFACE + 8);
    assert!(red < 170 && red < green && green < blue);
    assert_eq!(
        [tint(30, 10), tint(100, SURFACE + 8), tint(-9, 9999)],
        [[255; 3]; 3]
    );
}
