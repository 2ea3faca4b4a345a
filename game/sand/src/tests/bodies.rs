//! What a body is told of the world.

use super::*;
use crate::{Conveyance, Matter};

#[test]
fn a_block_stops_a_body_from_the_very_edit_that_makes_it_solid() {
    let mut world = empty(24, 24);
    world.set(8, 15, GROUND);
    world.place(Block::new(1, 1), wall());
    let body = Area::new(9, 8, 6, 4);
    assert!(!blocks_body(&world, body));
    world.dislodge(8, 15, SAND, [0.0, 0.0]);
    assert!(
        body.cells()
            .all(|(x, y)| world.matter(x, y) == Matter::Hard)
    );
}

#[test]
fn a_shaft_of_exactly_a_body_s_width_does_not_block_it() {
    let mut world = empty(30, 40);
    world.fill(world.bounds(), STONE);
    world.fill(Area::new(10, 0, 6, 40), AIR);
    let blocks = |x, y| blocks_body(&world, Area::new(x, y, 6, 16));
    assert!((0..=24).all(|y| !blocks(10, y)));
    assert!(blocks(9, 0) && blocks(11, 0) && blocks(10, 25) && blocks(10, -1));
}

#[test]
fn powder_stops_a_body_at_rest_but_not_while_it_falls() {
    let mut world = empty(3, 30);
    world.set(1, 0, SAND);
    world.set(0, 29, WATER);
    world.step();
    assert_eq!((world.get(1, 1), world.matter(1, 1)), (SAND, Matter::Open));
    settle(&mut world, 50);
    assert_eq!(
        (world.matter(1, 29), world.matter(0, 29)),
        (Matter::Powder, Matter::Liquid)
    );
}

#[test]
fn a_belt_moves_a_body_on_it_or_on_its_pile_but_not_one_above() {
    let mut world = empty(64, 40);
    build(&mut world, Area::new(0, 4, 4, 1), belt(Facing::Left, 0.5));
    world.fill(Area::new(0, 29, 10, 3), SAND);
    let moved = |x, y| world.conveyance(Area::new(x, y, 6, 16));
    let left = Some(Conveyance::Belt { velocity: -0.5 });
    assert_eq!([moved(20, 16), moved(31, 16), moved(2, 13)], [left; 3]);
    assert_eq!([moved(20, 15), moved(32, 16)], [None; 2]);
}

#[test]
fn a_lift_raises_a_body_until_its_feet_clear_the_top() {
    let mut world = empty(24, 64);
    build(&mut world, Area::new(1, 3, 1, 1), lift(Facing::Left, 2.0));
    build(&mut world, Area::new(1, 4, 1, 4), lift(Facing::Right, 1.0));
    world.fill(Area::new(8, 24, 8, 40), SAND);
    let body = |y| Area::new(9, y, 6, 16);
    let up = Some(Conveyance::Lift {
        speed: 1.0,
        throws: Facing::Left,
    });
    assert!(!blocks_body(&world, body(40)));
    assert_eq!(
        [40, 9, 8].map(|y| world.conveyance(body(y))),
        [up, up, None]
    );
}
