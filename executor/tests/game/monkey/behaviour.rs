//! Random input among people, triggers, costs and affixes, with saves and reloads in the middle.

use std::collections::BTreeSet;

use super::{MOST_ESCAPES, RandomInput, invariants};
use crate::harness::{DataCopy, Home, Launch};

const ROUNDS: usize = 12;
const STEPS_A_ROUND: usize = 150;
/// These take turns at every tenth step, and lead the random input to where the behaviour is.
const LEADS: [&str; 7] = [
    "goto Clearing; key Space",
    "key Digit2",
    "goto Shovel; key Space",
    "goto Clearing; key Space; key Enter",
    "goto Merchant; key Space; key Enter",
    "give cowhide 2; key Tab; click recipe:salve",
    "give brand 1 normal bear; key Tab; drag bag:0 slot:5; key Tab; key Digit5; click world:30,-9",
];

#[test]
fn behaviour_loses_nothing_through_random_input_saves_and_reloads() {
    let (data, home) = (DataCopy::new().with_behaviour(), Home::new());
    let launch = || {
        Launch::on(data.folder())
            .save(&home.path("game.save"))
            .start()
    };
    let (mut game, mut leads, mut seen) = (launch(), LEADS.iter().cycle(), BTreeSet::new());
    let at_first = game.state()["unaccounted"].clone();
    for round in 0..ROUNDS {
        let mut state = game.state();
        for turn in 0..STEPS_A_ROUND / 10 {
            for _ in 0..MOST_ESCAPES {
                if !invariants::is_plain_play(&state) {
                    state = game.run("key Escape");
                }
            }
            assert!(invariants::is_plain_play(&state), "no way back: {state:?}");
            state = game.run(leads.next().unwrap());
            let mut input = RandomInput::saveable((round * STEPS_A_ROUND + turn) as u64);
            for _ in 0..10 {
                seen.extend(state.window().map(str::to_owned));
                seen.extend(
                    state
                        .list("flags")
                        .iter()
                        .map(|it| it.as_str().unwrap().to_owned()),
                );
                if turn == 7 {
                    let (old, new) = if data.read("people.ron").contains("lost") {
                        ("lost", "miss")
                    } else {
                        ("miss", "lost")
                    };
                    data.replace("people.ron", old, new);
                }
                state = game.run(&input.next(&state));
                assert_eq!(state["unaccounted"], at_first, "{state:?}");
            }
        }
        game.finish().succeeded();
        game = launch();
        let loaded = game.state();
        invariants::assert_save_kept(&state, &loaded);
        state.assert_same(&loaded, "flags effects stats");
    }
    for wanted in ["dialogue", "merchant", "inventory", "quest", "pulled"] {
        assert!(seen.contains(wanted), "{wanted} is not among {seen:?}");
    }
}
