//! The shape of one tunnel, which the player can walk both ways.
//!
//! Its floor is never steeper than one in one. Where the way is steeper, it turns back on itself.
//! A turn or a fork leaves a ledge as high as the lower tunnel, so tunnels are low enough there to jump it.

use overburden_loader::Between;
use overburden_sand::{Area, Facing};
use rand::Rng;
use rand_pcg::Pcg32;

use super::land::run;
use crate::scene::wave::{Wave, ease, smoothed};

/// The least height of a tunnel or a cavern.
pub const HEADROOM: i32 = 24;
/// A tunnel is low for this far from each end and turn. Two that share a door must have parted by then.
pub const FORK: i32 = 72;
/// The steepest that a tunnel is over its whole length, and at any one place.
const GRADE: f32 = 0.58;
const STEEPEST: f32 = 0.9;
/// The legs of a switchback that is less steep would run into each other.
const LEAST_SWITCHBACK_GRADE: f32 = 0.4;
const SHORTEST_LEG: i32 = 104;
/// A turn costs as much as this many columns, so that straight tunnels come first.
const TURN_COST: i32 = 140;
/// How far past a turn there is floor to land on, and how much more room to jump in.
const LANDING: i32 = 18;
const JUMP_ROOM: f32 = 16.0;

/// Where a tunnel starts: the first row of rock in a column, and the way that the tunnel leaves.
#[derive(Clone, Copy, PartialEq)]
pub struct Door {
    pub x: i32,
    pub y: i32,
    pub side: Facing,
}

/// The ends and turns of a tunnel's floor.
pub struct Route {
    pub start: Door,
    corners: Vec<(i32, i32)>,
    /// How many columns are walked along it.
    pub length: i32,
}

impl Route {
    /// The shortest one with at most two turns, if there is one.
    pub fn between(from: Door, to: Door) -> Option<Self> {
        let (sign, drop) = (from.side.sign(), to.y - from.y);
        let (ahead, needed) = ((to.x - from.x) * sign, (drop.abs() as f32 / GRADE) as i32);
        let turns = if from.side == to.side {
            let out = ((needed + ahead) / 2).max(ahead.max(0) + SHORTEST_LEG);
            vec![from.x + sign * out]
        } else if ahead > needed {
            Vec::new()
        } else {
            let out = ((needed + ahead) / 4).max((ahead.max(SHORTEST_LEG) + SHORTEST_LEG) / 2);
            vec![from.x + sign * out, to.x - sign * out]
        };
        let columns = [&[from.x], &turns[..], &[to.x]].concat();
        let legs = || columns.windows(2).map(|leg| (leg[1] - leg[0]).abs());
        let length: i32 = legs().sum();
        if !turns.is_empty() && (drop.abs() as f32) < LEAST_SWITCHBACK_GRADE * length as f32 {
            return None;
        }
        let mut walked = 0;
        let corner = |(&x, leg): (&i32, i32)| {
            walked += leg;
            (x, from.y + drop * walked / length)
        };
        let corners = columns
            .iter()
            .zip([0].into_iter().chain(legs()))
            .map(corner);
        Some(Self {
            start: from,
            corners: corners.collect(),
            length,
        })
    }

    pub fn cost(&self) -> i32 {
        self.length + TURN_COST * (self.corners.len() as i32 - 2)
    }

    /// A few cells along it with no bends, which is enough to tell that most routes are blocked.
    pub fn sketch(&self) -> impl Iterator<Item = Area> {
        self.corners.windows(2).flat_map(|ends| {
            let ((x, y), length) = (ends[0], (ends[1].0 - ends[0].0).abs());
            (0..length).step_by(24).map(move |along| {
                let floor = y + (ends[1].1 - y) * along / length;
                run(
                    x + (ends[1].0 - x).signum() * along,
                    floor - HEADROOM..floor,
                )
            })
        })
    }

    /// The cells to carve, as one run for each column, from the first door on.
    pub fn runs(&self, height: Between, rng: &mut Pcg32) -> Vec<Area> {
        let mut runs = Vec::new();
        let last = self.corners.len() - 2;
        for (number, ends) in self.corners.windows(2).enumerate() {
            let mut leg = leg(ends[0], ends[1], height, rng);
            // The upper leg of a turn is the one that is jumped into.
            let goes_down = ends[1].1 > ends[0].1;
            let (turns_at_foot, foot) = match goes_down {
                true => (number < last, ends[1].0),
                false => (number > 0, ends[0].0),
            };
            for run in leg.iter_mut().filter(|_| turns_at_foot) {
                let more = JUMP_ROOM * ease(1.5 - (run.x - foot).abs() as f32 / 40.0);
                (run.y, run.height) = (run.y - more as i32, run.height + more as i32);
            }
            runs.append(&mut leg);
            if number < last {
                let ((x, y), onwards) = (ends[1], (ends[1].0 - ends[0].0).signum());
                runs.extend((1..=LANDING).map(|past| {
                    let part = past as f32 / (LANDING + 1) as f32;
                    let tall = (HEADROOM as f32 + JUMP_ROOM) * (1.0 - part * part).sqrt();
                    let floor = y - (6.0 * part * part * part) as i32;
                    run(x + onwards * past, y - tall as i32..floor)
                }));
            }
        }
        runs
    }
}

/// A tunnel that leads nowhere, and narrows to a crack.
pub fn dead_end(door: Door, length: i32, height: Between, rng: &mut Pcg32) -> Vec<Area> {
    let drop = (length as f32 * rng.gen_range(-GRADE..GRADE)) as i32;
    let end = (door.x + door.side.sign() * length, door.y + drop);
    let mut runs = leg((door.x, door.y), end, height, rng);
    let taper = (length as f32 * 0.7).clamp(length.min(24) as f32, 110.0);
    for (to_end, run) in (1..).zip(runs.iter_mut().rev()) {
        let part = (to_end as f32 / taper).min(1.0);
        let lost = run.height - (run.height as f32 * part * (2.0 - part)) as i32;
        (run.y, run.height) = (run.y + lost * 3 / 4, run.height - lost);
    }
    runs
}

fn leg(from: (i32, i32), to: (i32, i32), height: Between, rng: &mut Pcg32) -> Vec<Area> {
    let (length, sign) = ((to.0 - from.0).abs(), (to.0 - from.0).signum());
    let [bends, steps, swells, crags] = [110.0, 30.0, 64.0, 11.0].map(|it| Wave::new(it, rng));
    let grade = (to.1 - from.1) as f32 / length as f32;
    // A steep tunnel has little slope to spare for bends.
    let wander = (length as f32 * 0.22).min(64.0) * (1.0 - 0.7 * grade.abs());
    let to_end = |along: i32| along.min(length - along) as f32;
    let (mut floor, goal) = (from.1 as f32, to.1 as f32);
    let step = |along: i32| {
        let aside = wander * bends.at(along) + 8.0 * steps.at(along);
        let wanted = from.1 as f32 + grade * along as f32 + ease(to_end(along) / 70.0) * aside;
        let slack = STEEPEST * (length - along) as f32;
        floor = wanted.clamp(floor - STEEPEST, floor + STEEPEST);
        floor = floor.clamp(goal - slack, goal + slack);
        floor
    };
    let floors = smoothed(&Vec::from_iter((0..=length).map(step)), 7);
    let column = |(along, floor): (i32, f32)| {
        let swell = (0.45 + swells.at(along)).clamp(0.0, 1.0);
        let tall = height.min as f32 + height.max.saturating_sub(height.min) as f32 * swell;
        let open = ease((to_end(along) - FORK as f32) / 48.0);
        let more = open * (tall - HEADROOM as f32) + (2.0 + 4.5 * open) * (1.0 + crags.at(along));
        let row = floor.round() as i32;
        run(from.0 + sign * along, row - HEADROOM - more as i32..row)
    };
    (0..).zip(floors).map(column).collect()
}
