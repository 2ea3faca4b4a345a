//! Liquids, gases, and what sinks through them.

use super::*;

#[test]
fn a_tower_of_liquid_levels_to_within_one_cell_and_rests() {
    for liquid in [WATER, OIL] {
        let mut world = empty(301, 60);
        world.fill(Area::new(20, 0, 55, 60), liquid);
        settle(&mut world, 6000);
        assert_eq!(count_in(&world, Area::new(0, 50, 301, 10), liquid), 3010);
        assert_eq!(count_in(&world, Area::new(0, 49, 301, 1), liquid), 290);
    }
}

#[test]
fn the_top_row_of_a_pool_gathers_into_one_sheet() {
    let mut world = empty(100, 20);
    world.fill(Area::new(0, 15, 100, 5), WATER);
    (0..20).for_each(|n| world.set(5 * n, 3, WATER));
    settle(&mut world, 1000);
    let top = &cells_of(&world, WATER)[..20];
    assert_eq!((top[19].0 - top[0].0, top[19].1), (19, 14));
}

#[test]
fn a_liquid_that_flows_more_levels_sooner() {
    let [water, oil] = [WATER, OIL].map(|liquid| {
        let mut world = empty(200, 40);
        world.fill(Area::new(0, 0, 30, 40), liquid);
        settle(&mut world, 6000)
    });
    assert!(water * 2 < oil, "{water} and {oil} steps");
}

#[test]
fn a_sleeping_pool_drains_through_a_hole_at_one_end() {
    let mut world = empty(200, 40);
    world.fill(Area::new(0, 15, 200, 1), STONE);
    world.fill(Area::new(0, 10, 200, 5), WATER);
    settle(&mut world, 3);
    world.fill(Area::new(195, 15, 3, 1), AIR);
    settle(&mut world, 6000);
    assert_eq!(count_in(&world, Area::new(0, 0, 200, 14), WATER), 0);
    assert!(count_in(&world, Area::new(0, 16, 200, 24), WATER) > 800);
}

#[test]
fn an_upside_down_stack_sorts_itself_by_density() {
    let mut world = empty(20, 60);
    for (layer, material) in (0..).zip([SAND, WATER, OIL, AIR, SMOKE, STEAM]) {
        world.fill(Area::new(0, 10 * layer, 20, 10), material);
    }
    settle(&mut world, 6000);
    for (layer, material) in (0..).zip([STEAM, SMOKE, AIR, OIL, WATER, SAND]) {
        assert_eq!(
            count_in(&world, Area::new(0, 10 * layer + 3, 20, 4), material),
            80,
            "{material:?}"
        );
    }
}

#[test]
fn a_light_powder_sinks_through_oil_and_floats_on_water() {
    let mut world = empty(9, 30);
    world.fill(Area::new(0, 10, 9, 10), OIL);
    world.fill(Area::new(0, 20, 9, 10), WATER);
    world.set(4, 0, SEED);
    settle(&mut world, 500);
    assert_eq!(cells_of(&world, SEED), [(4, 19)]);
}

#[test]
fn gas_spreads_under_a_roof_and_rests() {
    let mut world = empty(100, 50);
    world.fill(Area::new(40, 30, 20, 15), STEAM);
    settle(&mut world, 3000);
    assert_eq!(count_in(&world, Area::new(0, 0, 100, 3), STEAM), 300);
}

#[test]
fn a_rising_grain_never_moves_twice_in_a_step() {
    for (above, rising) in [(AIR, STEAM), (WATER, STEAM), (SAND, WATER), (WATER, OIL)] {
        let mut world = empty(1, 140);
        world.fill(world.bounds(), above);
        world.set(0, 139, rising);
        let mut row = 139;
        for _ in 0..500 {
            world.step();
            let now = cells_of(&world, rising)[0].1;
            assert!(now == row || now == row - 1);
            row = now;
        }
        assert_eq!(row, 0);
    }
}
