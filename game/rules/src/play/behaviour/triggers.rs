//! Sets off the triggers whose events have happened.
//!
//! They are indexed by event, by time and by place, so one that is not due costs a tick nothing.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap, HashMap, HashSet},
    sync::Arc,
};

use overburden_data::{CreatureId, Occasion, Trigger, TriggerId};
use overburden_sand::{Area, Point};
use serde::{Deserialize, Serialize};

use super::{Circumstances, Delayed, Situation, roll, run, run_due};
use crate::{
    clock::ticks,
    play::{Entities, Event, PlayContext, Refusal, context::Warning},
};

/// What a trigger does can set off others, round after round. One that comes up in more rounds
/// than this within a tick is taken to be in a loop.
const MOST_ROUNDS: u32 = 32;
/// How far from a node's area the player can use it, in cells.
const USE_RANGE: i32 = 10;
/// The side of the squares by which areas are found, in cells.
const SQUARE: i32 = 64;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::play) struct Triggers {
    /// Those that are over for good: a `Start` that has had its turn, or a `once` that has happened.
    spent: BTreeSet<TriggerId>,
    /// The nodes with an `Enter` that the player is in.
    inside: BTreeSet<String>,
    #[serde(skip)]
    index: Arc<Index>,
    /// The triggers that wait for `Start`.
    #[serde(skip)]
    starting: Vec<usize>,
    /// For each period of an `Every`, the tick of its next turn and the period itself.
    #[serde(skip)]
    timers: BinaryHeap<Reverse<(u64, u64)>>,
    /// Where the player was when `inside` was last worked out.
    #[serde(skip)]
    last_body: Option<Area>,
}

/// Triggers are known by their position in the data.
#[derive(Debug, Default)]
struct Index {
    by_cue: HashMap<Cue, Vec<usize>>,
    /// The areas of the nodes that an `Enter` or a `Use` names, under each square that they touch.
    areas: HashMap<(i32, i32), Vec<(Cue, Area)>>,
}

/// An [`Occasion`] as a key.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Cue {
    Use(String),
    Enter(String),
    Killed(CreatureId),
    Every(u64),
    Completed(u32),
    Set(String),
    Died,
}

/// A node that the player could use now.
pub(in crate::play) struct Usable<'a> {
    pub node: &'a str,
    pub area: Area,
    pub prompt: &'a str,
}

fn squares(area: Area) -> impl Iterator<Item = (i32, i32)> {
    let across = |from: i32, to: i32| from.div_euclid(SQUARE)..=to.div_euclid(SQUARE);
    across(area.x, area.right())
        .flat_map(move |x| across(area.y, area.bottom()).map(move |y| (x, y)))
}

impl Index {
    fn waiting_for(&self, cue: &Cue) -> &[usize] {
        self.by_cue.get(cue).map_or(&[], Vec::as_slice)
    }

    fn touching(&self, body: Area) -> impl Iterator<Item = &(Cue, Area)> {
        let near = squares(body).filter_map(|it| self.areas.get(&it)).flatten();
        near.filter(move |(_, area)| area.overlaps(body))
    }
}

impl Triggers {
    /// Call this whenever the data or the scene has changed.
    pub fn reload(&mut self, ctx: &PlayContext) {
        let all = &ctx.data.triggers;
        self.spent = self
            .spent
            .iter()
            .map(|id| all.current(id).clone())
            .collect();
        (self.starting, self.timers, self.last_body) = Default::default();
        let mut index = Index::default();
        for (number, trigger) in all.iter().enumerate() {
            let cue = match trigger.on.clone() {
                Occasion::Start => {
                    self.starting.push(number);
                    continue;
                }
                Occasion::Use { node } => Cue::Use(node),
                Occasion::Enter { node } => Cue::Enter(node),
                Occasion::Killed { creature } => Cue::Killed(creature),
                Occasion::Every { seconds } => Cue::Every(ticks(seconds).max(1).into()),
                Occasion::Completed { level } => Cue::Completed(level),
                Occasion::Set { flag } => Cue::Set(flag),
                Occasion::Died => Cue::Died,
            };
            let waiting = index.by_cue.entry(cue.clone()).or_default();
            waiting.push(number);
            match (waiting.len(), &cue) {
                (1, &Cue::Every(period)) => self
                    .timers
                    .push(Reverse(((ctx.tick + 1).next_multiple_of(period), period))),
                (1, Cue::Use(node) | Cue::Enter(node)) => {
                    for &area in ctx.places.named(node) {
                        squares(area).for_each(|it| {
                            index.areas.entry(it).or_default().push((cue.clone(), area))
                        });
                    }
                }
                _ => {}
            }
        }
        self.index = Arc::new(index);
    }

    /// The nearest node whose triggers would do something. One whose would not leaves the key to jumping.
    pub fn usable<'a>(&'a self, now: &Situation<'a>) -> Option<Usable<'a>> {
        let (all, body) = (&now.ctx.data.triggers, now.ctx.player.body.area);
        let would_act = |it: &&Trigger| {
            !self.spent.contains(&it.id) && (!it.otherwise.is_empty() || now.holds(&it.when))
        };
        let near = self
            .index
            .touching(body.grown(USE_RANGE))
            .filter_map(|(cue, area)| {
                let Cue::Use(node) = cue else { return None };
                let waiting = self.index.waiting_for(cue).iter().map(|&it| &all[it]);
                let trigger = waiting
                    .filter(would_act)
                    .min_by_key(|it| it.prompt.is_empty())?;
                Some(Usable {
                    node,
                    area: *area,
                    prompt: &trigger.prompt,
                })
            });
        near.min_by_key(|it| it.area.distance(body.centre()) as u32)
    }

    /// The player has asked for this, and so is told why a list of effects cannot happen.
    pub fn use_node(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        node: String,
        at: Point,
    ) {
        for &number in self.index.clone().waiting_for(&Cue::Use(node)) {
            let refusal = self.fire(ctx, entities, number, at).err();
            ctx.events.extend(refusal.map(Event::Refused));
        }
    }

    /// Sets off the triggers that wait for the start, or for this tick.
    pub fn tick(&mut self, ctx: &mut PlayContext, entities: &mut Entities) {
        Delayed::tick(ctx);
        for number in std::mem::take(&mut self.starting) {
            _ = self.fire(ctx, entities, number, ctx.player.centre());
            self.spent.insert(ctx.data.triggers[number].id.clone());
        }
        let mut due = Vec::new();
        while let Some(&Reverse((_, period))) = self
            .timers
            .peek()
            .filter(|Reverse((next, _))| *next <= ctx.tick)
        {
            self.timers.pop();
            self.timers.push(Reverse((ctx.tick + period, period)));
            due.extend(self.index.waiting_for(&Cue::Every(period)));
        }
        due.sort_unstable();
        for number in due {
            _ = self.fire(ctx, entities, number, ctx.player.centre());
        }
    }

    /// Runs the effects that are due and the triggers that the events from `first_event` on set
    /// off, and then whatever those set off, until nothing is left.
    pub fn settle(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        mut first_event: usize,
    ) {
        let mut rounds = HashMap::<usize, u32>::new();
        loop {
            run_due(ctx, entities);
            let mut due = self.set_off_by(ctx, first_event);
            first_event = ctx.events.len();
            if due.is_empty() {
                return;
            }
            due.sort_by_key(|&(number, _)| number);
            for turns in due.chunk_by(|a, b| a.0 == b.0) {
                let round = rounds
                    .entry(turns[0].0)
                    .and_modify(|it| *it += 1)
                    .or_insert(1);
                if *round > MOST_ROUNDS {
                    let id = ctx.data.triggers[turns[0].0].id.clone();
                    ctx.warn(Warning::Loop, Event::LoopStopped(id));
                } else {
                    turns
                        .iter()
                        .for_each(|&(number, at)| _ = self.fire(ctx, entities, number, at));
                }
            }
        }
    }

    /// The triggers that wait for these events or for where the player has just come, each with its place.
    fn set_off_by(&mut self, ctx: &PlayContext, first_event: usize) -> Vec<(usize, Point)> {
        if self.index.by_cue.is_empty() {
            return Vec::new();
        }
        let (body, player) = (ctx.player.body.area, ctx.player.centre());
        let mut flags = HashSet::new();
        let mut cues =
            Vec::from_iter(
                ctx.events[first_event..]
                    .iter()
                    .filter_map(|event| match event {
                        Event::Killed { creature, at } => {
                            Some((Cue::Killed(creature.clone()), *at))
                        }
                        Event::LevelDone(level) => Some((Cue::Completed(*level), player)),
                        Event::FlagSet(flag) if flags.insert(flag) => {
                            Some((Cue::Set(flag.clone()), player))
                        }
                        Event::Died => Some((Cue::Died, player)),
                        _ => None,
                    }),
            );
        if self.last_body.replace(body) != Some(body) {
            let before = std::mem::take(&mut self.inside);
            for (cue, area) in self.index.touching(body) {
                if let Cue::Enter(node) = cue
                    && self.inside.insert(node.clone())
                    && !before.contains(node)
                {
                    cues.push((cue.clone(), area.centre()));
                }
            }
        }
        let each = cues
            .iter()
            .flat_map(|(cue, at)| self.index.waiting_for(cue).iter().map(|&it| (it, *at)));
        each.collect()
    }

    fn fire(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        number: usize,
        at: Point,
    ) -> Result<(), Refusal> {
        let data = ctx.data.clone();
        let trigger = &data.triggers[number];
        if self.spent.contains(&trigger.id) {
            return Ok(());
        }
        let how = Circumstances::at(at);
        if roll(ctx, entities, &trigger.when) {
            let outcome = run(ctx, entities, &trigger.then, &how);
            if outcome.is_ok() && trigger.once {
                self.spent.insert(trigger.id.clone());
            }
            if outcome.is_ok() || trigger.otherwise.is_empty() {
                return outcome;
            }
        }
        run(ctx, entities, &trigger.otherwise, &how)
    }
}
