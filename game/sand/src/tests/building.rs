//! Previews, ghosts, removal and barriers.

use super::*;

const BLOCK: Block = Block::new(2, 2);

#[test]
fn a_block_fits_in_sand_waits_in_ground_and_is_blocked_by_stone_blocks_and_edges() {
    let mut world = empty(36, 36);
    for (material, fit) in [
        (AIR, Fit::Fits),
        (SAND, Fit::Fits),
        (GROUND, Fit::Waits),
        (STONE, Fit::Blocked),
    ] {
        world.set(23, 23, material);
        assert_eq!(world.preview(BLOCK), fit);
    }
    assert_eq!(world.place(BLOCK, wall()), Fit::Blocked);
    assert_eq!(world.structure(BLOCK), None);
    assert_eq!(world.place(Block::new(0, 0), wall()), Fit::Fits);
    for (x, y) in [(0, 0), (-1, 0), (4, 0), (0, 4), (i32::MAX, i32::MIN)] {
        assert_eq!(world.preview(Block::new(x, y)), Fit::Blocked);
    }
}

#[test]
fn a_block_placed_in_a_full_sealed_box_keeps_the_grains_until_there_is_room() {
    let mut world = empty(40, 40);
    world.fill(world.bounds(), SAND);
    world.place(BLOCK, wall());
    run(&mut world, 20);
    assert_eq!(
        (count(&world, SAND), cells_of(&world, SAND).len()),
        (1600, 1536)
    );
    world.remove(BLOCK);
    run(&mut world, 50);
    assert_eq!(
        (count(&world, SAND), cells_of(&world, SAND).len()),
        (1600, 1600)
    );
}

#[test]
fn a_ghost_neither_fills_with_sand_nor_traps_it_and_finishes_with_its_last_solid() {
    for structure in [wall(), belt(Facing::Left, 1.0), lift(Facing::Left, 1.0)] {
        let mut world = empty(40, 24);
        world.fill(Area::new(0, 4, 40, 20), SAND);
        world.fill(BLOCK.area(), GROUND);
        world.fill(Area::new(18, 18, 3, 3), SAND);
        let sand = count(&world, SAND);
        assert_eq!(world.place(BLOCK, structure), Fit::Waits);
        let ground = cells_of(&world, GROUND);
        for &(x, y) in &ground {
            run(&mut world, 3);
            assert!(world.structure(BLOCK).unwrap().ghost);
            assert_eq!(count_in(&world, BLOCK.area(), SAND), 0);
            world.dislodge(x, y, CLAY, [0.0, 0.0]);
        }
        assert!(!world.structure(BLOCK).unwrap().ghost);
        assert_eq!(
            (count(&world, SAND), count(&world, CLAY)),
            (sand, ground.len() as u64)
        );
    }
}

#[test]
fn removing_a_ghost_leaves_its_ground_and_removing_a_lift_drops_its_load() {
    let mut world = empty(40, 40);
    world.set(17, 17, GROUND);
    world.place(BLOCK, wall());
    assert_eq!(world.remove(BLOCK), Some(wall()));
    assert_eq!(world.remove(BLOCK), None);
    assert_eq!(world.dislodge(17, 17, SAND, [0.0, 0.0]), Some(GROUND));
    world.place(BLOCK, lift(Facing::Left, 1.0));
    world.fill(BLOCK.area(), SAND);
    world.remove(BLOCK);
    settle(&mut world, 300);
    assert_eq!(count_in(&world, Area::new(0, 30, 40, 10), SAND), 65);
}

#[test]
fn a_barrier_holds_grains_but_not_bodies_and_closes_behind_dug_ground() {
    let mut world = empty(24, 24);
    let shelf = Area::new(0, 11, 24, 2);
    world.fill(Area::new(0, 11, 4, 2), GROUND);
    world.fill(Area::new(0, 0, 24, 3), WATER);
    world.set_barrier(shelf, true);
    world.fill(shelf, AIR);
    settle(&mut world, 300);
    assert_eq!(count_in(&world, Area::new(0, 8, 24, 3), WATER), 72);
    assert!(!blocks_body(&world, shelf));
    assert_eq!(world.preview(Block::new(1, 1)), Fit::Blocked);
    world.set_barrier(shelf, false);
    settle(&mut world, 300);
    assert_eq!(count_in(&world, Area::new(0, 21, 24, 3), WATER), 72);
}
