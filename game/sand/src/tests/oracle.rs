//! The tuned step equals the plain rules, whatever it runs on and whatever sleeps.

use super::edits::{Player, for_scripts, steps};
use super::*;
use crate::{lanes::Isa, world::step::plain};

fn configure(world: &mut World, isa: Isa, shared: bool) {
    world.tuned.isa = isa;
    world
        .tuned
        .schedulers
        .iter_mut()
        .for_each(|scheduler| scheduler.forced = Some(shared));
}

#[track_caller]
fn assert_same(tuned: &World, oracle: &World) {
    if tuned.grid.spans != oracle.grid.spans {
        let differs = |&(x, y): &(i32, i32)| tuned.grid.at(x, y) != oracle.grid.at(x, y);
        let cell = tuned.bounds().cells().find(differs);
        panic!(
            "cell {cell:?} differs at tick {} on {:?}",
            tuned.tick, tuned.tuned.isa
        );
    }
    assert_eq!(tuned.particles, oracle.particles);
    assert_eq!(tuned.overflow.waiting, oracle.overflow.waiting);
}

fn compare_scripts(cases: u32, ways: &[(Isa, bool)]) {
    for_scripts(cases, |script| {
        let mut oracle = Player::new(&script);
        let mut players = vec![oracle.clone(); ways.len()];
        for (player, &(isa, shared)) in players.iter_mut().zip(ways) {
            configure(&mut player.world, isa, shared);
        }
        for edit in &script.edits {
            players
                .iter_mut()
                .chain([&mut oracle])
                .for_each(|player| player.apply(edit));
            for _ in 0..steps(edit) {
                plain::step(&mut oracle.world);
                for player in &mut players {
                    player.world.step();
                    assert_same(&player.world, &oracle.world);
                }
            }
        }
    });
}

#[test]
fn random_play_at_odd_sizes_matches_on_one_thread_with_each_instruction_set() {
    compare_scripts(80, &[(Isa::best(), false), (Isa::Portable, false)]);
}

#[test]
fn random_play_at_odd_sizes_matches_on_two_threads() {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(2)
        .build()
        .unwrap();
    pool.install(|| compare_scripts(15, &[(Isa::best(), true)]));
}

#[test]
fn a_drip_at_one_end_of_a_sleeping_sheet_moves_its_far_end() {
    for (drip, sheet) in [(2, 0), (297, 100)] {
        let mut world = empty(300, 6);
        world.fill(Area::new(sheet, 5, 200, 1), WATER);
        settle(&mut world, 5);
        world.set(drip, 4, WATER);
        let mut oracle = world.clone();
        for _ in 0..5 {
            world.step();
            plain::step(&mut oracle);
            assert_same(&world, &oracle);
        }
        assert_eq!(count_in(&world, Area::new(0, 5, 300, 1), WATER), 201);
    }
}
