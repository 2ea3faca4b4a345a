//! Rock stops light.

use super::*;

const START: Point = Point::new(100.0, (CAVE.y + CAVE.height - 8) as f32);
const PARTITION: Area = Area::new(112, CAVE.y, 9, CAVE.height);
const BEYOND: Point = Point::new(130.0, START.y);

fn red_at(test: &mut TestGame, point: Point) -> u8 {
    test.paint(CAVE);
    test.painter.light_at(point)[0]
}

fn gloom() -> u8 {
    red_at(&mut TestGame::new(), BEYOND)
}

#[test]
fn the_cave_behind_a_wall_is_dark_until_the_wall_is_dug_through() {
    let mut test = TestGame::starting_at(START);
    assert!(red_at(&mut test, BEYOND) > 220);
    test.fill("stone", PARTITION);
    assert_eq!(red_at(&mut test, BEYOND), gloom());
    test.fill("air", PARTITION.moved(0, CAVE.height / 2));
    assert!(red_at(&mut test, BEYOND) > 220);
}

#[test]
fn the_player_sees_the_rock_near_by() {
    let mut test = TestGame::starting_at(START);
    assert!(red_at(&mut test, START + Point::new(0.0, 36.0)) > 3 * gloom());
    assert_eq!(red_at(&mut test, START + Point::new(120.0, 30.0)), gloom());
}

#[test]
fn a_lamp_outside_the_window_lights_a_rim_of_rock_and_nothing_behind_it() {
    let mut test = TestGame::with_extras(&[("lantern", 96, CAVE.bottom() - 8)]);
    test.fill("stone", PARTITION);
    test.paint(Area::new(104, CAVE.y, 60, 80));
    let red = |x, y| test.painter.light_at(Point::of_cell(x, y))[0];
    assert!(red(110, CAVE.bottom() + 2) > 3 * gloom());
    assert_eq!(red(110, CAVE.bottom() + 44), gloom());
    assert_eq!(red(130, CAVE.bottom() - 8), gloom());
}

#[test]
fn a_sprite_gets_the_light_that_the_picture_has_in_every_cell() {
    let window = Area::new(61, CAVE.y + 3, 101, 62);
    let mut test = TestGame::starting_at(START);
    test.fill("stone", PARTITION);
    let lit = test.look(window);
    let unlit = (test.painter).paint_terrain(&terrain(), window, crate::Air::Backdrop);
    let texels = lit.iter().zip(unlit.rgba().as_chunks::<4>().0);
    for ((x, y), (lit, unlit)) in window.cells().zip(texels) {
        let light = test.painter.light_at(Point::of_cell(x, y));
        for channel in (0..3).filter(|_| !PARTITION.grown(8).contains((x, y))) {
            let expected = u32::from(unlit[channel]) * u32::from(light[channel]) / 256;
            assert!(u32::from(lit[channel]).abs_diff(expected) <= 1, "{x}, {y}");
        }
    }
}
