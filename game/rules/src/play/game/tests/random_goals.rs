//! Random courses of goals, played by random deliveries, against a plain model of what is open.

use std::collections::BTreeSet;

use overburden_data::Condition;
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{open_goals::*, test_game::*};
use crate::play::{Cause, Event};

const ITEMS: [&str; 3] = ["cowhide", "slime_gel", "copper_ingot"];
const LEVELS: u32 = 7;

struct Model {
    after: Vec<u32>,
    item: &'static str,
    count: u32,
}

/// A level may come after one with a higher number, and there is never a circle.
fn random_course(rng: &mut Pcg32) -> Vec<Model> {
    let mut ranks = Vec::from_iter(0..LEVELS);
    ranks.shuffle(rng);
    let level = |&rank: &u32| Model {
        after: (1..=LEVELS)
            .filter(|&other| ranks[other as usize - 1] < rank && rng.gen_bool(0.35))
            .collect(),
        item: ITEMS[rng.gen_range(0..ITEMS.len())],
        count: rng.gen_range(1..9),
    };
    ranks.iter().map(level).collect()
}

fn written(models: &[Model]) -> String {
    let levels = (1..).zip(models).map(|(number, it): (u32, _)| {
        let after = String::from_iter(it.after.iter().map(|it| format!("L{it} ")));
        let buys = format!(r#"buys: [(lot: Items(item: "{}"), gold: 1000)]"#, it.item);
        let rest = format!("{}, gold: 1, {buys}", items(it.item, it.count));
        level(&format!("L{number}"), &after, &rest)
    });
    format!("(levels: [{}])", String::from_iter(levels))
}

fn done(test: &TestGame) -> Vec<u32> {
    let done = test.events.iter().filter_map(|it| match *it {
        Event::LevelDone(level) => Some(level),
        _ => None,
    });
    done.collect()
}

#[test]
fn any_course_is_won_in_any_order_for_just_what_it_wants() {
    for seed in 0..12 {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let models = random_course(rng);
        let mut test = TestGame::town(course(&written(&models)), "belt");
        let gold = test.gold();
        for _ in 0..200 {
            let (item, count) = (ITEMS[rng.gen_range(0..ITEMS.len())], rng.gen_range(1..4));
            match rng.gen_range(0..8) {
                0 => test.reopen(),
                1..4 => test.bring(item, count),
                _ => test.let_fall(item, count, "normal", at(132, FLOOR - 6)),
            }
            test.wait(8);
            let (done, mut open) = (done(&test), Vec::new());
            for (number, model) in (1..).zip(&models) {
                let turn = done.iter().position(|&it| it == number);
                let before = &done[..turn.unwrap_or(done.len())];
                let is_reached = model.after.iter().all(|it| before.contains(it));
                assert!(is_reached || turn.is_none(), "seed {seed}");
                open.extend((is_reached && turn.is_none()).then_some(number));
                assert_eq!(
                    test.holds(Condition::Completed { level: number }),
                    turn.is_some()
                );
            }
            assert_eq!(test.open(), open, "seed {seed}");
            assert_eq!(test.game.has_won(), open.is_empty(), "seed {seed}");
            if open.is_empty() {
                break;
            }
        }
        assert_eq!(
            BTreeSet::from_iter(done(&test)).len() as u32,
            LEVELS,
            "seed {seed}"
        );
        assert_eq!(
            test.gold(),
            gold + LEVELS,
            "no machine made any of it, seed {seed}"
        );
        let taken = test.game.ctx.ledger.net(Cause::Bucket).items;
        let wanted: u32 = models.iter().map(|it| it.count).sum();
        assert_eq!(
            -taken.values().sum::<i64>(),
            i64::from(wanted),
            "seed {seed}"
        );
    }
}
