//! Random play: what it is made of, and that it never makes or loses a grain.

use super::*;
use crate::Reaction;
use proptest::{
    prelude::*,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};

#[derive(Clone, Debug)]
pub enum Edit {
    Fill(i32, i32, Grain),
    Dig([f32; 2]),
    Take,
    Put,
    Pour(Grain, [f32; 2]),
    /// A line of this many blocks: a column of lifts, or a row of anything else.
    Build(i32, BlockKind),
    Remove,
    Undo,
    Barrier(i32, i32),
    Wait(u32),
}

#[derive(Clone, Debug)]
pub struct Script {
    pub size: (u32, u32),
    pub seed: u64,
    pub reactions: Vec<Reaction>,
    /// Each at a place given in thousandths of the world's size.
    pub edits: Vec<(i32, i32, Edit)>,
}

fn edit() -> impl Strategy<Value = Edit> {
    let material = || (0..=SMOKE.0).prop_map(Grain);
    let velocity = || [-5.0_f32..5.0, -5.0_f32..5.0];
    let side = prop_oneof![Just(Facing::Left), Just(Facing::Right)];
    let structure =
        (0..5, side, prop_oneof![0.0_f32..1.0, 0.0_f32..5.0]).prop_map(|(kind, side, speed)| {
            match kind {
                0 | 1 => belt(side, speed),
                2 | 3 => lift(side, speed),
                _ => wall(),
            }
        });
    prop_oneof![
        6 => (1..90, 1..24, material()).prop_map(|(w, h, id)| Edit::Fill(w, h, id)),
        2 => velocity().prop_map(Edit::Dig),
        1 => Just(Edit::Take),
        1 => Just(Edit::Put),
        1 => (material(), velocity()).prop_map(|(id, velocity)| Edit::Pour(id, velocity)),
        4 => (1..7, structure).prop_map(|(length, structure)| Edit::Build(length, structure)),
        1 => Just(Edit::Remove),
        1 => Just(Edit::Undo),
        1 => (1..4, 1..20).prop_map(|(w, h)| Edit::Barrier(w, h)),
        5 => prop_oneof![4 => 1..12_u32, 1 => 60..150_u32].prop_map(Edit::Wait),
    ]
}

/// Few enough materials take part that they often meet.
fn reaction() -> impl Strategy<Value = Reaction> {
    let material = || (0..=SMOKE.0).prop_map(Grain);
    let maybe = || proptest::option::weighted(0.75, material());
    let chance = prop_oneof![Just(1.0), 0.0_f32..0.2, 0.0_f32..0.01];
    (material(), maybe(), material(), maybe(), chance).prop_map(
        |(of, touching, into, other_into, chance)| Reaction {
            of,
            touching,
            into,
            other_into,
            chance,
        },
    )
}

impl Script {
    /// Spare materials make some of the powders take ranks above 15.
    fn materials(&self) -> Materials {
        let spare = vec![Physics::powder(1.0, 0.5); (self.seed % 3 * 11) as usize];
        let materials = Materials::new(physics().into_iter().chain(spare)).unwrap();
        materials.with_reactions(self.reactions.clone())
    }
}

/// Runs a check on the same random scripts every time.
pub fn for_scripts(cases: u32, check: impl Fn(Script)) {
    let edits = proptest::collection::vec((-50..1020, -50..1020, edit()), 10..50);
    let reactions = prop_oneof![
        Just(Vec::new()),
        proptest::collection::vec(reaction(), 1..14)
    ];
    let scripts = ((1..150_u32, 1..110_u32), any::<u64>(), edits, reactions);
    let config = Config {
        cases,
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&scripts, |(size, seed, edits, reactions)| {
        check(Script {
            size,
            seed,
            reactions,
            edits,
        });
        Ok(())
    });
    outcome.unwrap();
}

/// A world, and the books of someone playing in it.
#[derive(Clone)]
pub struct Player {
    pub world: World,
    carried: Vec<Grain>,
    /// What to put back on each block to undo building and removing.
    history: Vec<(Block, Option<BlockKind>)>,
    /// What the world and the hand should hold between them.
    expected: Vec<u64>,
}

impl Player {
    pub fn new(script: &Script) -> Self {
        let world = World::empty(
            script.size.0,
            script.size.1,
            script.materials(),
            script.seed,
        )
        .unwrap();
        Self {
            expected: world.counts(),
            world,
            carried: Vec::new(),
            history: Vec::new(),
        }
    }

    /// Does all but waiting, which is the caller's.
    pub fn apply(&mut self, &(x, y, ref edit): &(i32, i32, Edit)) {
        let world = &mut self.world;
        let (x, y) = (x * world.width() / 1000, y * world.height() / 1000);
        match *edit {
            Edit::Fill(width, height, id) => {
                world.fill(Area::new(x - width / 2, y, width, height), id);
                self.expected = self.holdings();
            }
            Edit::Dig(velocity) => {
                for (x, y) in Area::new(x - 6, y - 6, 12, 12).cells() {
                    if let Some(dug) = world.dislodge(x, y, SAND, velocity) {
                        self.expected[dug.index()] -= 1;
                        self.expected[SAND.index()] += 1;
                    }
                }
            }
            Edit::Take => self
                .carried
                .extend(world.take_loose(x, y, 9, 200, |_| true)),
            Edit::Put => world.put(x, y, self.carried.drain(..)),
            Edit::Pour(id, velocity) => {
                (0..20).for_each(|_| world.throw(x, y, id, velocity));
                self.expected[id.index()] += if id == AIR { 0 } else { 20 };
            }
            Edit::Build(length, structure) => {
                for along in (0..length).map(|n| n * crate::BLOCK) {
                    let is_lift = matches!(structure, BlockKind::Lift { .. });
                    let block = if is_lift {
                        Block::of_cell(x, y + along)
                    } else {
                        Block::of_cell(x + along, y)
                    };
                    if world.place(block, structure) != Fit::Blocked {
                        self.history.push((block, None));
                    }
                }
            }
            Edit::Remove => {
                let nearest = world
                    .structures()
                    .min_by_key(|placed| (placed.block.area().x - x).abs());
                self.history
                    .extend(nearest.map(|placed| (placed.block, world.remove(placed.block))));
            }
            Edit::Undo => match self.history.pop() {
                Some((block, Some(structure))) => _ = world.place(block, structure),
                Some((block, None)) => _ = world.remove(block),
                None => {}
            },
            Edit::Barrier(width, height) => world.set_barrier(Area::new(x, y, width, height), true),
            Edit::Wait(_) => {}
        }
    }

    fn holdings(&self) -> Vec<u64> {
        let mut counts = self.world.counts();
        self.carried.iter().for_each(|id| counts[id.index()] += 1);
        counts
    }
}

pub fn steps(edit: &(i32, i32, Edit)) -> u32 {
    if let Edit::Wait(steps) = edit.2 {
        steps
    } else {
        0
    }
}

#[test]
fn digging_carrying_building_undoing_and_reacting_keep_every_count() {
    for_scripts(100, |script| {
        let mut player = Player::new(&script);
        for edit in &script.edits {
            player.apply(edit);
            run(&mut player.world, steps(edit));
            for (id, reacted) in player.world.take_reacted() {
                player.expected[id.index()] += u64::from(reacted.made);
                player.expected[id.index()] -= u64::from(reacted.used);
            }
            assert_eq!(player.holdings(), player.expected, "after {edit:?}");
        }
    });
}

#[test]
fn a_restored_world_has_the_same_future() {
    for_scripts(60, |script| {
        let mut unbroken = Player::new(&script);
        let mut restored = unbroken.clone();
        for edit in &script.edits {
            for player in [&mut unbroken, &mut restored] {
                player.apply(edit);
                run(&mut player.world, steps(edit));
            }
            let snapshot = restored.world.snapshot();
            assert!(snapshot == unbroken.world.snapshot(), "after {edit:?}");
            restored.world = World::restore(&snapshot, script.materials(), |id| id).unwrap();
        }
    });
}
