//! Sends seeded random input through the real widgets, and checks invariants after each step.
//!
//! A run is a row of games, each with the next seed and each short enough to replay by hand.
//! One run plays the tests' data, and another the shipped campaigns. For long ones, set `MONKEY_STEPS`, and `MONKEY_SEED` for the first seed:
//!
//! ```sh
//! MONKEY_STEPS=500000 MONKEY_SEED=100 scripts/test monkey -- --nocapture
//! ```

mod behaviour;
mod campaign;
mod coverage;
mod designer;
mod gestures;
mod intent;
mod invariants;
mod random_input;

pub use campaign::Campaign;
use campaign::Visitor;
use coverage::Coverage;
use designer::Designer;
use intent::Intent;
pub use random_input::RandomInput;

use crate::harness::{Game, Home, Launch, State};

const USUAL_STEPS: u64 = 8_000;
const USUAL_STEPS_A_CAMPAIGN: u64 = 500;
const STEPS_A_GAME: u64 = 4_000;
/// One press each leaves the console, a hold, a key prompt, three menu pages, pasting and placement.
const MOST_ESCAPES: usize = 8;

#[test]
fn random_input_loses_nothing_and_escape_always_leads_back_to_play() {
    let coverage = play_games(USUAL_STEPS, STEPS_A_GAME, |seed, steps, coverage| {
        let designer = Designer::new(seed);
        Monkey::play(
            World::OfTheTests(Box::new(designer), Intent::default()),
            seed,
            steps,
            coverage,
        )
    });
    if setting("MONKEY_STEPS").is_none_or(|steps| steps >= USUAL_STEPS) {
        coverage.assert_required_were_met();
    }
}

/// Plays one campaign after another. A game's seed decides which it is.
pub fn play_in_turn(campaigns: &[Campaign]) {
    let steps_a_game = setting("MONKEY_STEPS").map_or(USUAL_STEPS_A_CAMPAIGN, |_| STEPS_A_GAME);
    let usual_steps = USUAL_STEPS_A_CAMPAIGN * campaigns.len() as u64;
    play_games(usual_steps, steps_a_game, |seed, steps, coverage| {
        let campaign = &campaigns[seed as usize % campaigns.len()];
        coverage.note(&format!("a game of {}", campaign.id));
        Monkey::play(
            World::Of(campaign, Visitor::new(campaign, seed)),
            seed,
            steps,
            coverage,
        )
    });
}

fn setting(name: &str) -> Option<u64> {
    Some(std::env::var(name).ok()?.parse().expect(name))
}

/// `play` is given a seed and a number of steps, and returns how many it took.
fn play_games(
    usual_steps: u64,
    steps_a_game: u64,
    play: impl Fn(u64, u64, &mut Coverage) -> u64,
) -> Coverage {
    let steps = setting("MONKEY_STEPS").unwrap_or(usual_steps);
    let (mut done, mut coverage) = (0, Coverage::default());
    for seed in setting("MONKEY_SEED").unwrap_or(1).. {
        let share = steps_a_game.min(steps - done);
        println!("MONKEY_SEED={seed} MONKEY_STEPS={share} repeats the game after {done} steps");
        done += play(seed, share, &mut coverage);
        if done >= steps {
            break;
        }
    }
    println!("{done} steps, and how many of them met each situation:\n{coverage}");
    coverage
}

enum World<'a> {
    /// The tests' data, which a designer edits. The monkey knows it, and so can check more.
    OfTheTests(Box<Designer>, Intent),
    Of(&'a Campaign, Visitor<'a>),
}

struct Monkey<'a> {
    game: Game,
    world: World<'a>,
    coverage: &'a mut Coverage,
    /// This is the state before the next step.
    state: State,
    steps: u64,
    /// The screen is large enough to read.
    is_legible: bool,
}

impl World<'_> {
    fn launch(&self) -> Launch {
        match self {
            Self::OfTheTests(designer, _) => Launch::on(designer.folder()),
            Self::Of(campaign, _) => campaign.launch(),
        }
    }
}

impl<'a> Monkey<'a> {
    /// Returns how many steps it took, which is fewer than asked for if it chose Quit.
    fn play(world: World<'a>, seed: u64, steps: u64, coverage: &'a mut Coverage) -> u64 {
        let saves = Home::new();
        let save = saves.path("monkey.save");
        let mut game = world
            .launch()
            .seed(seed)
            .save(&save)
            .reloading_only_on_wait()
            .start();
        let mut monkey = Self {
            state: game.state(),
            game,
            world,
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
        let mut again = monkey.world.launch().seed(seed).save(&save);
        let is_off = |id| !monkey.state.list("mods").iter().any(|it| it == id);
        let switched = match &mut monkey.world {
            World::OfTheTests(designer, _) => {
                designer.mend();
                vec![designer::MOD]
            }
            World::Of(..) => vec!["crypt", "frontier", "iron_age"],
        };
        for id in switched {
            again = if is_off(id) {
                again.without_mod(id)
            } else {
                again.with_mod(id)
            };
        }
        invariants::assert_save_kept(&monkey.state, &again.start().state());
        monkey.steps
    }

    /// Returns false if the game has quit.
    fn take(&mut self, step: &str) -> bool {
        match (step, &mut self.world) {
            (gestures::EDIT, World::OfTheTests(designer, _)) => {
                self.game.send(&format!("# {}", designer.edit()));
                self.check("wait 1")
            }
            (gestures::EDIT, World::Of(..)) => true,
            (gestures::BACK_TO_PLAY, _) => {
                for _ in 0..MOST_ESCAPES {
                    // A tiny screen hides the buttons that lead away from the title.
                    if self.state.window() == Some("title") && !self.is_legible {
                        assert!(self.check("resize 1280 720"));
                    }
                    // The title screen is where Escape ends.
                    if self.state.window() == Some("title") && self.state.texts().contains(&"Quit")
                    {
                        let leave = if self.state.shows("Continue") {
                            ["click menu:resume"].as_slice()
                        } else {
                            &["click menu:campaigns", "click game:1"]
                        };
                        // A tilted stick would pull the pointer off the button.
                        assert!(self.check("unplug"));
                        leave.iter().for_each(|step| assert!(self.check(step)));
                    } else if !invariants::is_plain_play(&self.state) {
                        assert!(self.check("key Escape"), "Escape quit the game");
                    }
                }
                let state = &self.state;
                assert!(invariants::is_plain_play(state), "no way back: {state:?}");
                true
            }
            (_, World::OfTheTests(designer, _)) => {
                designer.has_removed_one_in(step) || self.check(step)
            }
            (_, World::Of(_, visitor)) => {
                let step = visitor.adapt(step, &self.state, &mut self.game);
                self.check(&step)
            }
        }
    }

    fn check(&mut self, step: &str) -> bool {
        let Some(mut after) = self.game.try_run(step) else {
            // Quit may be in another language, or cut short by a small screen.
            let could_quit = matches!(self.state.window(), Some("title" | "settings"));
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
        let before = std::mem::replace(&mut self.state, after);
        let checked = match &mut self.world {
            World::OfTheTests(designer, intent) => {
                designer.follow_mod(!self.state.list("mods").is_empty());
                invariants::check(&before, step, &self.state, designer, self.is_legible)
                    .and(intent.check(&before, step, &self.state, &designer.loaded))
            }
            // It has chosen a new game, or loaded another.
            World::Of(..) if before.texts().contains(&"LOAD") && self.state.window().is_none() => {
                Ok(())
            }
            World::Of(..) if self.state.number("tick") < before.number("tick") => Ok(()),
            World::Of(..) => invariants::check_in_any_campaign(&before, step, &self.state, false),
        };
        if let Err(broken) = checked {
            panic!(
                "after {step:?}, {broken}: {:?}\nfrom {before:?}",
                self.state
            );
        }
        self.coverage.record(&before, step, &self.state);
        self.steps += 1;
        true
    }
}
