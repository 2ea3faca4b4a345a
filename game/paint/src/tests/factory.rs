//! What structures show beyond their own blocks.

use super::{extras::CHIMNEY, *};

const KILN: Area = Area::new(96, SURFACE - 16, 16, 16);
const BESIDE: Area = Area::new(KILN.x - 8, KILN.y - 16, 8, 32);

fn chimney_in(test: &mut TestGame, window: Area) -> usize {
    test.look(window)
        .iter()
        .filter(|&&it| it == CHIMNEY)
        .count()
}

#[test]
fn a_picture_reaches_beyond_its_blocks_behind_grains_and_neighbours() {
    let mut test = TestGame::with_extras(&[("kiln", KILN.x, KILN.y)]);
    let top = Area::new(BESIDE.x, BESIDE.y, 6, 8);
    assert_eq!(
        chimney_in(&mut test, top),
        48,
        "the machine is outside the window"
    );
    test.fill("sand", Area::new(top.x, top.y, 6, 4));
    assert_eq!(chimney_in(&mut test, top), 24);

    let mut test = TestGame::with_extras(&[("kiln", KILN.x, KILN.y), ("wall", top.x, top.y)]);
    assert_eq!(chimney_in(&mut test, top), 0);
}

#[test]
fn a_machine_smokes_while_it_works_and_for_a_while_after() {
    let mut test = TestGame::with_extras(&[("kiln", KILN.x, KILN.y)]);
    let smokes = |test: &mut TestGame| {
        let above = test.look(Area::new(KILN.x, KILN.y - 60, 24, 24));
        above.iter().any(|it| it[0] > 180 && it[1] < 90)
    };
    assert!(!smokes(&mut test));
    test.fill("coal", Area::new(KILN.x + 3, KILN.y - 2, 10, 2));
    test.wait(180);
    let kiln = test.game.structure_at(KILN.centre()).unwrap();
    assert!(!test.game.is_working(kiln));
    assert!(smokes(&mut test));
    test.wait(480);
    assert!(!smokes(&mut test));
}

#[test]
fn one_grain_on_a_belt_or_in_a_lift_shows_as_a_lump() {
    for (piece, grain) in [("belt", (99, 63)), ("lift", (99, 67))] {
        let mut test = TestGame::with_extras(&[(piece, 96, 64)]);
        let window = Area::new(92, 56, 16, 16);
        let empty = test.look(window);
        test.fill("sand", Area::new(grain.0, grain.1, 1, 1));
        let loaded = test.look(window);
        let is_sand = |(now, before): &(&Texel, &Texel)| now != before && now[0] > 150;
        assert!(
            loaded.iter().zip(&empty).filter(is_sand).count() >= 9,
            "{piece}"
        );
    }
}

#[test]
fn a_structure_has_a_dark_outline_in_front_of_scenery() {
    let mut test = TestGame::with_extras(&[("wall", 96, 64)]);
    let above = test.look(Area::new(96, 63, 8, 1));
    assert!(above.iter().all(|it| it[1] < 30 && it[3] == 255));
    assert_eq!(covered(&test.look(Area::new(96, 62, 8, 1))), 0);
}
