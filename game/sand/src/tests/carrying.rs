//! Taking, putting, throwing and draining.

use super::*;

#[test]
fn taking_gets_wanted_loose_grains_nearest_first_and_never_digs() {
    let mut world = empty(40, 40);
    world.fill(world.bounds(), SAND);
    world.set(20, 20, GROUND);
    world.set(21, 20, WATER);
    assert_eq!(world.take_loose(20, 20, 8, 3, |id| id != WATER), [SAND; 3]);
    assert_eq!(cells_of(&world, AIR), [(20, 19), (19, 20), (20, 21)]);
    assert_eq!(world.take_loose(20, 20, 1, 99, |_| true).len(), 5);
    assert_eq!(world.get(20, 20), GROUND);
}

#[test]
fn a_load_dropped_in_a_cramped_place_is_kept_and_does_not_leak_through_walls() {
    let mut world = empty(60, 60);
    world.fill(Area::new(20, 20, 20, 20), STONE);
    world.fill(Area::new(28, 28, 3, 3), AIR);
    world.put(29, 29, [SAND; 200]);
    run(&mut world, 30);
    assert_eq!(
        (count(&world, SAND), cells_of(&world, SAND).len()),
        (200, 9)
    );
    world.fill(Area::new(29, 31, 1, 9), AIR);
    run(&mut world, 30);
    assert_eq!(cells_of(&world, SAND).len(), 200);
}

#[test]
fn a_load_dropped_in_deep_rock_or_outside_the_world_comes_out() {
    for (x, y) in [(100, 290), (-500, 9000), (i32::MAX, i32::MIN)] {
        let mut world = empty(200, 300);
        world.fill(Area::new(0, 20, 200, 280), STONE);
        world.put(x, y, [SAND; 50]);
        run(&mut world, 60);
        assert_eq!(cells_of(&world, SAND).len(), 50);
    }
}

#[test]
fn sand_let_go_deep_in_a_lake_stays_there_and_the_lake_rises() {
    let mut world = empty(30, 220);
    world.fill(Area::new(0, 20, 30, 200), WATER);
    world.put(15, 200, [SAND; 60]);
    assert_eq!(count_in(&world, Area::new(0, 190, 30, 20), SAND), 60);
    run(&mut world, 60);
    assert_eq!(cells_of(&world, WATER).len(), 6000);
}

#[test]
fn dirt_dug_under_a_roof_with_no_room_to_spare_all_lands() {
    let mut world = empty(40, 40);
    world.fill(world.bounds(), GROUND);
    let hole = Area::new(15, 15, 9, 9);
    for (x, y) in hole.cells() {
        world.dislodge(x, y, SAND, [(x - 19) as f32, -3.0]);
    }
    assert_eq!(count(&world, SAND), 81);
    run(&mut world, 200);
    assert_eq!(count_in(&world, hole, SAND), 81);
}

#[test]
fn a_grain_thrown_at_any_speed_lands_on_its_own_side_of_a_thin_wall() {
    let mut world = empty(60, 40);
    world.fill(Area::new(30, 0, 1, 40), STONE);
    let speeds = [-1e30, -7.0, -0.1, 0.0, 3.3, 8.0, f32::INFINITY, f32::NAN];
    for (vx, vy) in speeds.into_iter().flat_map(|vx| speeds.map(|vy| (vx, vy))) {
        world.throw(20, 20, SAND, [vx, vy]);
    }
    settle(&mut world, 400);
    assert_eq!(count_in(&world, Area::new(0, 0, 30, 40), SAND), 64);
}

#[test]
fn draining_takes_only_what_is_accepted_from_the_bottom_up() {
    let mut world = empty(10, 10);
    world.fill(Area::new(0, 6, 10, 3), SAND);
    world.fill(Area::new(0, 9, 10, 1), CLAY);
    let mut room = 10;
    let taken = world.drain(Area::new(-5, -5, 50, 50), |id| {
        let fits = id == SAND && room > 0;
        room -= i32::from(fits);
        fits
    });
    assert_eq!(taken, 10);
    assert_eq!(count_in(&world, Area::new(0, 8, 10, 1), AIR), 10);
}

#[test]
fn a_row_reads_as_its_cells_do_even_off_the_edges() {
    let cells: Vec<_> = (0..70 * 3).map(|n| Grain(n % 10)).collect();
    let world = World::new(70, 3, &cells, materials(), 1).unwrap();
    for (x, y) in [(0, 0), (-9, 1), (31, 2), (69, 2), (200, 0), (0, -1), (0, 3)] {
        let mut row = [STONE; 90];
        world.read_row(x, y, &mut row);
        assert!((x..).zip(row).all(|(x, id)| world.get(x, y) == id));
    }
}

#[test]
fn a_blast_in_a_sealed_flooded_cave_gives_back_every_grain_and_drop() {
    let mut world = empty(90, 80);
    world.fill(Area::new(0, 0, 90, 50), WATER);
    world.fill(Area::new(0, 50, 90, 30), GROUND);
    for (x, y) in Area::new(30, 50, 30, 20).cells() {
        world.dislodge(x, y, SAND, [(x - 45) as f32 / 5.0, -4.0]);
    }
    run(&mut world, 600);
    assert_eq!(
        [SAND, WATER].map(|id| cells_of(&world, id).len()),
        [600, 4500]
    );
}
