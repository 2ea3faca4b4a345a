//! Sends seeded random input through the real widgets, and checks invariants after each step.
//!
//! A run is a row of games, each with the next seed and each short enough to replay by hand.
//! For a long one, set `MONKEY_STEPS`, and `MONKEY_SEED` for the first seed:
//!
//! ```sh
//! MONKEY_STEPS=1000000 MONKEY_SEED=100 scripts/test monkey -- --nocapture
//! ```

mod behaviour;
mod coverage;
mod designer;
mod gestures;
mod intent;
mod invariants;
mod random_input;

use coverage::Coverage;
use designer::Designer;
use intent::Intent;
pub use random_input::RandomInput;

use crate::harness::{Game, Home, Launch, State};

const USUAL_STEPS: u64 = 8_000;
const STEPS_A_GAME: u64 = 4_000;
/// One press each leaves the console, a hold, a key prompt, three menu pages, pasting and placement.
const MOST_ESCAPES: usize = 8;

#[test]
fn random_input_loses_nothing_and_escape_always_leads_back_to_play() {
    let setting = |name| Some(std::env::var(name).ok()?.parse().expect(name));
    let steps = setting("MONKEY_STEPS").unwrap_or(USUAL_STEPS);
    let (mut done, mut coverage) = (0, Coverage::default());
    for seed in setting("MONKEY_SEED").unwrap_or(1).. {
        let share = STEPS_A_GAME.min(steps - done);
        println!("MONKEY_SEED={seed} MONKEY_STEPS={share} repeats the game after {done} steps");
        done += Monkey::play(seed, share, &mut coverage);
        if done >= steps {
            break;
        }
    }
    println!("{done} steps, and how many of them met each situation:\n{coverage}");
    if steps >= USUAL_STEPS {
        coverage.assert_required_were_met();
    }
}

struct Monkey<'a> {
    game: Game,
    designer: Designer,
    intent: Intent,
    coverage: &'a mut Coverage,
    /// This is the state before the next step.
    state: State,
    steps: u64,
    /// The screen is large enough to read.
    is_legible: bool,
}

impl<'a> Monkey<'a> {
    /// Returns how many steps it took, which is fewer than asked for if it chose Quit.
    fn play(seed: u64, steps: u64, coverage: &'a mut Coverage) -> u64 {
        let (designer, saves) = (Designer::new(seed), Home::new());
        let (data, save) = (designer.folder().to_owned(), saves.path("monkey.save"));
        let launch = || Launch::on(&data).seed(seed).save(&save);
        let mut game = launch().start();
        let mut monkey = Self {
            state: game.state(),
            game,
            designer,
            intent: Intent::default(),
            coverage,
            steps: 0,
            is_legible: true,
        };
        let mut input = RandomInput::new(seed);
        while monkey.steps < steps && monkey.take(&input.next(&monkey.state)) {}

        let outcome = monkey.game.finish().succeeded();
        let mut complaints = outcome.stderr.lines();
        let odd = complaints.find(|line| !line.contains(".ron"));
        assert_eq!(odd, None, "only broken data is worth a word in the log");
        monkey.designer.mend();
        let again = match monkey.state.list("mods").is_empty() {
            true => launch().without_mod(designer::MOD),
            false => launch(),
        };
        invariants::assert_save_kept(&monkey.state, &again.start().state());
        monkey.steps
    }

    /// Returns false if the game has quit.
    fn take(&mut self, step: &str) -> bool {
        match step {
            gestures::EDIT => {
                let edit = self.designer.edit();
                self.game.send(&format!("# {edit}"));
                self.check("wait 1")
            }
            gestures::BACK_TO_PLAY => {
                for _ in 0..MOST_ESCAPES {
                    // The title screen is where Escape ends.
                    if self.state.window() == Some("title") && self.state.texts().contains(&"Quit")
                    {
                        let leave = if self.state.shows("Continue") {
                            ["click menu:resume"].as_slice()
                        } else {
                            &["click menu:campaigns", "click game:1"]
                        };
                        leave.iter().for_each(|step| assert!(self.check(step)));
                    } else if !invariants::is_plain_play(&self.state) {
                        assert!(self.check("key Escape"), "Escape quit the game");
                    }
                }
                let state = &self.state;
                assert!(invariants::is_plain_play(state), "no way back: {state:?}");
                true
            }
            _ if self.designer.has_removed_one_in(step) => true,
            _ => self.check(step),
        }
    }

    fn check(&mut self, step: &str) -> bool {
        let Some(mut after) = self.game.try_run(step) else {
            let could_quit = self.state.texts().contains(&"Quit");
            assert!(could_quit, "the game ended at {step:?}");
            self.coverage.note("quitting");
            return false;
        };
        // The invariants read English, so a change of the language is taken back.
        for _ in 0..4 {
            if after.texts().contains(&"Sprache") {
                after = self.game.run("key ArrowLeft");
            }
        }
        if let Some(size) = step.strip_prefix("resize ") {
            self.is_legible = size
                .split(' ')
                .all(|side| side.parse::<u32>().unwrap() >= 480);
        }
        self.designer.follow_mod(!after.list("mods").is_empty());
        let before = std::mem::replace(&mut self.state, after);
        let checked =
            invariants::check(&before, step, &self.state, &self.designer, self.is_legible).and(
                self.intent
                    .check(&before, step, &self.state, &self.designer.loaded),
            );
        if let Err(broken) = checked {
            panic!("after {step:?}, {broken}: {:?}", self.state);
        }
        self.coverage.record(&before, step, &self.state);
        self.steps += 1;
        true
    }
}
