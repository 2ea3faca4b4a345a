//! Seeded random input through the real widgets, with the game's promises checked after each step.
//!
//! A run is a row of games, each with the next seed and each short enough to replay by hand.
//! For a long one, set `MONKEY_STEPS`, and `MONKEY_SEED` for the first seed:
//!
//! ```sh
//! MONKEY_STEPS=1000000 MONKEY_SEED=100 scripts/test monkey -- --nocapture
//! ```

mod designer;
mod gestures;
mod hands;
mod promises;
mod sights;

use designer::Designer;
pub use hands::Hands;
use sights::Sights;

use crate::harness::{Game, Home, Launch, State};

const USUAL_STEPS: u64 = 4_000;
const STEPS_A_GAME: u64 = 4_000;
/// Console, hold, listening for a key, three menu pages and placement: one press for each.
const MOST_ESCAPES: usize = 7;

#[test]
fn random_input_loses_nothing_and_escape_always_leads_back_to_play() {
    let setting = |name| Some(std::env::var(name).ok()?.parse().expect(name));
    let steps = setting("MONKEY_STEPS").unwrap_or(USUAL_STEPS);
    let (mut done, mut sights) = (0, Sights::default());
    for seed in setting("MONKEY_SEED").unwrap_or(1).. {
        let share = STEPS_A_GAME.min(steps - done);
        println!("MONKEY_SEED={seed} MONKEY_STEPS={share} repeats the game after {done} steps");
        done += Monkey::play(seed, share, &mut sights);
        if done >= steps {
            break;
        }
    }
    println!("{done} steps, and how many of them met each sight:\n{sights}");
    if steps >= USUAL_STEPS {
        sights.assert_deep();
    }
}

struct Monkey<'a> {
    game: Game,
    designer: Designer,
    sights: &'a mut Sights,
    /// Before the next step.
    state: State,
    steps: u64,
}

impl<'a> Monkey<'a> {
    /// Returns how many steps it took, which is fewer than asked for if it hit on Quit.
    fn play(seed: u64, steps: u64, sights: &'a mut Sights) -> u64 {
        let (designer, saves) = (Designer::new(seed), Home::new());
        let (data, save) = (designer.folder().to_owned(), saves.path("monkey.save"));
        let launch = || Launch::new().data(&data).seed(seed).save(&save);
        let mut game = launch().start();
        let mut monkey = Self {
            state: game.state(),
            game,
            designer,
            sights,
            steps: 0,
        };
        let mut hands = Hands::wild(seed);
        while monkey.steps < steps && monkey.take(&hands.next(&monkey.state)) {}

        let outcome = monkey.game.finish().succeeded();
        let mut complaints = outcome.stderr.lines();
        let odd = complaints.find(|line| !line.contains(".ron"));
        assert_eq!(odd, None, "only broken data is worth a word in the log");
        monkey.designer.mend();
        promises::kept_by_a_save(&monkey.state, &launch().start().state());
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
                    if !promises::is_plain_play(&self.state) {
                        assert!(self.check("key Escape"), "Escape quit the game");
                    }
                }
                let state = &self.state;
                assert!(promises::is_plain_play(state), "no way back: {state:?}");
                true
            }
            _ if self.designer.has_removed_one_in(step) => true,
            _ => self.check(step),
        }
    }

    fn check(&mut self, step: &str) -> bool {
        let Some(after) = self.game.try_run(step) else {
            let could_quit = self.state.texts().contains(&"Quit");
            assert!(could_quit, "the game ended at {step:?}");
            self.sights.note("quitting");
            return false;
        };
        let before = std::mem::replace(&mut self.state, after);
        if let Err(broken) = promises::check(&before, step, &self.state, &self.designer) {
            panic!("after {step:?}, {broken}: {:?}", self.state);
        }
        self.sights.look(&before, &self.state);
        self.steps += 1;
        true
    }
}
