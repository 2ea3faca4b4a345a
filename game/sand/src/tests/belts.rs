//! Belts, and walls near them.

use super::*;

fn mean_x(world: &World) -> f32 {
    let cells = cells_of(world, SAND);
    cells.iter().map(|&(x, _)| x as f32).sum::<f32>() / cells.len() as f32
}

#[test]
fn a_belt_carries_its_whole_pile_at_its_own_speed() {
    for (side, speed) in [
        (Facing::Right, 0.25),
        (Facing::Left, 1.0),
        (Facing::Right, 2.5),
        (Facing::Left, 4.0),
    ] {
        let mut world = empty(256, 32);
        build(&mut world, Area::new(0, 3, 32, 1), belt(side, speed));
        (0..5)
            .for_each(|row| world.fill(Area::new(116 + 2 * row, 23 - row, 24 - 4 * row, 1), SAND));
        let shift = (20.0 * speed) as i32 * side.sign();
        let expected: Vec<_> = cells_of(&world, SAND)
            .iter()
            .map(|&(x, y)| (x + shift, y))
            .collect();
        run(&mut world, 20);
        assert_eq!(cells_of(&world, SAND), expected);
    }
}

#[test]
fn a_belt_that_ends_at_the_edge_of_the_world_jams_there() {
    for (side, end) in [(Facing::Left, 0), (Facing::Right, 60)] {
        let mut world = empty(64, 16);
        build(&mut world, Area::new(0, 1, 8, 1), belt(side, 1.0));
        world.fill(Area::new(30, 7, 4, 1), SAND);
        run(&mut world, 40);
        assert_eq!(count_in(&world, Area::new(end, 7, 4, 1), SAND), 4);
    }
}

#[test]
fn a_belt_leaves_alone_sand_that_rests_on_a_wall_above_it() {
    let mut world = empty(64, 40);
    build(&mut world, Area::new(0, 4, 8, 1), belt(Facing::Right, 1.0));
    build(&mut world, Area::new(2, 2, 3, 1), wall());
    let shelf = Area::new(20, 15, 16, 1);
    world.fill(shelf, SAND);
    world.fill(Area::new(8, 24, 30, 8), SAND);
    let before = mean_x(&world);
    run(&mut world, 30);
    assert_eq!(count_in(&world, shelf, SAND), 16);
    assert!(mean_x(&world) > before + 10.0);
}

#[test]
fn a_deep_pile_tips_off_the_end_without_backing_up() {
    let mut world = empty(160, 120);
    build(&mut world, Area::new(0, 2, 12, 1), belt(Facing::Right, 0.5));
    world.fill(Area::new(16, 10, 80, 6), SAND);
    run(&mut world, 190);
    assert_eq!(count_in(&world, Area::new(0, 0, 96, 16), SAND), 0);
}

#[test]
fn a_belt_carries_sand_under_water_and_leaves_the_water() {
    let mut world = empty(96, 24);
    build(&mut world, Area::new(0, 2, 12, 1), belt(Facing::Right, 1.0));
    world.fill(Area::new(0, 6, 96, 10), WATER);
    world.fill(Area::new(10, 15, 5, 1), SAND);
    run(&mut world, 40);
    assert_eq!(count_in(&world, Area::new(50, 15, 5, 1), SAND), 5);
    assert_eq!(count_in(&world, Area::new(0, 6, 96, 10), WATER), 955);
}

#[test]
fn chunks_with_idle_or_jammed_structures_sleep_and_wake_when_freed() {
    let mut world = empty(96, 64);
    build(&mut world, Area::new(0, 3, 8, 1), belt(Facing::Right, 0.1));
    build(&mut world, Area::new(4, 1, 1, 2), wall());
    build(&mut world, Area::new(11, 2, 1, 4), lift(Facing::Left, 1.0));
    settle(&mut world, 3);
    world.fill(Area::new(22, 23, 10, 1), SAND);
    run(&mut world, 50);
    assert!(is_asleep(&world));
    world.remove(Block::new(4, 2));
    run(&mut world, 50);
    assert_eq!(mean_x(&world), 31.5);
}
