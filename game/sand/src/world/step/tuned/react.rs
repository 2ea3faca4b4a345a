//! Reactions: a vector test finds the few grains of a span that may react, and only those decide.
//!
//! A reaction whose materials the world has never held is not even tested for.

use super::Plan;
use crate::{
    Grain, Materials, Reaction, World,
    cell::Cell,
    grid::{CellGrid, LANES, Span, row_of, strip_of, x_of, y_of},
    lanes::{Kernel, Lanes},
    material::ByRank,
    random::{CellRandom, Purpose},
    wake::{WORD, Work, ones},
    world::step::react::{Outcome, decide, roll_limit},
};

/// The group of the reactions that need no partner. The other seven bits are shared out by partner.
const DECAYS: u8 = 0x80;

/// The reactions that can happen among the materials that have been in the world.
#[derive(Clone, Default)]
pub(crate) struct Reactants {
    /// A bit for each material, by its index. It is 0 until the world has been looked through.
    present: u64,
    arrived: u64,
    /// For each material, by its index, its reactions.
    live: Vec<Vec<Reaction>>,
    /// For each rank of loose cell, the highest roll with which it may decay.
    decay_rolls: [u32; 32],
    subjects: Groups,
    partners: Groups,
}

/// For each material, a bit for each group of reactions that it is in. Two grains can react only
/// if they share a group. All solids count as one material here.
#[derive(Clone, Copy, Default, PartialEq)]
struct Groups {
    /// For loose cells and then for fixed ones, so that the top six bits of a cell index them.
    by_rank: [ByRank; 2],
}

fn bit(id: Grain) -> u64 {
    1_u64.checked_shl(id.0.into()).unwrap_or(0)
}

impl Reactants {
    /// Call this for every material that is brought into the world.
    #[inline]
    pub fn note(&mut self, id: Grain) {
        self.arrived |= bit(id);
    }

    fn update(&mut self, materials: &Materials) {
        let is_live = |it: &Reaction, present| it.reactants().all(|id| present & bit(id) != 0);
        // What a live reaction makes can bring another to life.
        while self.arrived & !self.present != 0 {
            self.present |= self.arrived;
            let live = materials
                .reactions
                .iter()
                .filter(|it| is_live(it, self.present));
            self.arrived = live
                .flat_map(Reaction::products)
                .map(bit)
                .fold(0, |a, b| a | b);
        }
        self.live = vec![Vec::new(); materials.count()];
        let mut partners = Vec::new();
        for reaction in materials
            .reactions
            .iter()
            .filter(|it| is_live(it, self.present))
        {
            let group = reaction.touching.map_or(DECAYS, |partner| {
                if !partners.contains(&partner) {
                    partners.push(partner);
                }
                let group = 1 << (partners.iter().take_while(|&&it| it != partner).count() % 7);
                self.partners.add(materials.cell(partner), group);
                group
            });
            self.subjects.add(materials.cell(reaction.of), group);
            let cell = materials.cell(reaction.of);
            let earlier = &mut self.live[reaction.of.index()];
            if reaction.touching.is_none() && !cell.is_solid() {
                // A second decay has a roll of its own, so the first roll rules nothing out.
                let is_first = earlier.iter().all(|it| it.touching.is_some());
                self.decay_rolls[cell.rank()] = if is_first {
                    roll_limit(reaction) as u32
                } else {
                    u32::MAX
                };
            }
            earlier.push(*reaction);
        }
    }
}

impl Groups {
    fn add(&mut self, cell: Cell, group: u8) {
        match cell.is_solid() {
            true => self.by_rank[1].iter_mut().for_each(|it| *it |= group),
            false => self.by_rank[0][cell.rank()] |= group,
        }
    }

    #[inline(always)]
    fn of_one(&self, cell: Cell) -> u8 {
        self.by_rank.as_flattened()[usize::from(cell.0 >> 2)]
    }

    #[inline(always)]
    fn of<V: Lanes>(&self, cells: V) -> V {
        let [loose, solids] = &self.by_rank;
        cells.by_rank(loose) | V::splat(0).exceeds(cells) & V::splat(solids[0])
    }
}

/// Takes note of the materials that have come since the last step. In a world that has just been
/// loaded, it wakes every span that has a grain which could react.
pub(crate) fn prepare(world: &mut World) {
    let is_new = world.tuned.reactants.present == 0;
    if is_new && !world.materials.reactions.is_empty() {
        let counts = (0..).map(Grain).zip(world.counts());
        counts
            .filter(|&(_, count)| count > 0)
            .for_each(|(id, _)| world.tuned.reactants.note(id));
    }
    let (reactants, grid, materials) = (
        &mut world.tuned.reactants,
        &mut world.grid,
        &world.materials,
    );
    reactants.note(Grain::AIR);
    if reactants.arrived & !reactants.present != 0 {
        reactants.update(materials);
    }
    if is_new && reactants.subjects != Groups::default() {
        let can_react = |&byte: &u8| !reactants.live[materials.id(Cell(byte)).index()].is_empty();
        for x in (0..grid.bounds.width).step_by(LANES) {
            for y in 0..grid.bounds.height {
                if grid.span(x, y).0.iter().any(can_react) {
                    grid.wake.mark(strip_of(x), row_of(y), 0);
                }
            }
        }
    }
}

pub(super) fn run(world: &mut World) {
    if world.tuned.reactants.subjects == Groups::default() {
        return;
    }
    let random = world.random(Purpose::React);
    let (grid, materials, tuned) = (&world.grid, &world.materials, &mut world.tuned);
    grid.wake.work_for_spreading(&mut tuned.work);
    let (work, isa, reactants) = (&tuned.work, tuned.isa, &tuned.reactants);
    tuned.schedulers[2].each(work.spans, &mut tuned.plans, |(strip, plan)| {
        if !work.rows(strip).is_empty() {
            isa.run(Search {
                grid,
                materials,
                reactants,
                work,
                strip,
                plan,
                random,
            });
        }
    });
    let mut plans = std::mem::take(&mut world.tuned.plans);
    for (strip, plan) in plans.iter_mut().enumerate() {
        plan.keep_awake
            .drain(..)
            .for_each(|row| world.grid.wake.mark(strip, row, 0));
        plan.changes.drain(..).for_each(|change| change.make(world));
    }
    world.tuned.plans = plans;
}

/// The grains of a span that may react.
#[derive(Clone, Copy, Default)]
struct Candidates {
    lanes: u32,
    /// Those of them that are loose and touch no partner.
    only_decaying: u32,
}

/// Decides the reactions of one strip, without changing the grid.
struct Search<'a> {
    grid: &'a CellGrid,
    materials: &'a Materials,
    reactants: &'a Reactants,
    work: &'a Work,
    strip: usize,
    plan: &'a mut Plan,
    random: CellRandom,
}

impl Kernel for Search<'_> {
    #[inline(always)]
    fn run<V: Lanes>(mut self) {
        let Reactants {
            subjects, partners, ..
        } = self.reactants;
        let [left, own, right]: [&[Span]; 3] =
            [self.strip - 1, self.strip, self.strip + 1].map(|strip| self.grid.strip(strip));
        let none = V::splat(0);
        for (word, &rows) in self.work.rows(self.strip).iter().enumerate() {
            // Few spans have a grain that may react. Finding those first saves a mispredicted
            // branch on many of the others.
            let (mut candidates, mut found) = ([Candidates::default(); WORD], 0);
            // The partner groups of a row are looked up once, and kept for the two rows after it.
            let (mut above, mut level, mut next_row) = (none, none, 0);
            for bit in ones(rows) {
                let row = word * WORD + bit;
                let cells = V::load(&own[row]);
                let wanted = subjects.of(cells);
                if wanted.equals(none).bits() == u32::MAX {
                    continue;
                }
                if row != next_row {
                    (above, level) = (partners.of(V::load(&own[row - 1])), partners.of(cells));
                }
                let below = partners.of(V::load(&own[row + 1]));
                let offered = above
                    | below
                    | level.across::<-1>(V::splat(partners.of_one(Cell(left[row].0[LANES - 1]))))
                    | level.across::<1>(V::splat(partners.of_one(Cell(right[row].0[0]))));
                let touching = !(wanted & offered).equals(none).bits();
                // `DECAYS` is the top bit of a lane, as is the bit that marks a fixed cell.
                candidates[bit] = Candidates {
                    lanes: touching | wanted.bits(),
                    only_decaying: wanted.without(cells).bits() & !touching,
                };
                found |= u64::from(candidates[bit].lanes != 0) << bit;
                (above, level, next_row) = (level, below, row + 1);
            }
            for bit in ones(found) {
                let row = word * WORD + bit;
                self.decide_each(&own[row], row, candidates[bit]);
            }
        }
    }
}

impl Search<'_> {
    fn decide_each(&mut self, span: &Span, row: usize, candidates: Candidates) {
        let (mut lanes, mut could_react) = (candidates.lanes, candidates.only_decaying != 0);
        // Most grains of a flame or a cloud can only decay, and their roll alone shows that they wait.
        for lane in ones(candidates.only_decaying.into()) {
            let roll = self.random.word(x_of(self.strip) + lane as i32, y_of(row));
            let waits = roll > self.reactants.decay_rolls[Cell(span.0[lane]).rank()];
            lanes ^= u32::from(waits) << lane;
        }
        for lane in ones(lanes.into()) {
            let reactions = &self.reactants.live[self.materials.id(Cell(span.0[lane])).index()];
            let (x, y) = (x_of(self.strip) + lane as i32, y_of(row));
            match decide(self.grid, self.materials, reactions, self.random, x, y) {
                Outcome::Inert => continue,
                Outcome::Waits => {}
                Outcome::Reacts(change) => self.plan.changes.push(change),
            }
            could_react = true;
        }
        self.plan.keep_awake.extend(could_react.then_some(row));
    }
}
