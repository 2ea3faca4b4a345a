//! Joins the caverns to each other and to the surface, with the shortest tunnels that cross nothing.

use overburden_data::Near;
use overburden_sand::{Area, Facing, Grain};
use rand::Rng;
use rand_pcg::Pcg32;

use super::{
    cavern::Cavern,
    claims::{Claim, Claims},
    land::Land,
    strata::Strata,
    tunnel::{Door, FORK, Route, dead_end},
};

const SIDES: [Facing; 2] = [Facing::Left, Facing::Right];
/// How many of the nearest caverns a tunnel is tried to.
const NEIGHBOURS: usize = 14;
/// How often the same route is tried, with other bends.
const ROLLS: i32 = 3;
/// A turn costs as much as this many columns, so that straight tunnels come first.
const TURN_COST: i32 = 140;
/// A tunnel that only makes a loop is no longer than this.
const LONGEST_LOOP: i32 = 700;
/// The least rock between two tunnels.
const WALL: i32 = 5;
/// A mouth is under cover within this many columns, and open to the sky while its roof is thinner than `LIP`.
const LONGEST_MOUTH: i32 = 130;
const LIP: i32 = 4;
const MOUTH_TRIES: i32 = 200;

/// How tunnels may use a cavern.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Through,
    /// One tunnel leads to it, since it is not safe to cross.
    DeadEnd,
    Sealed,
}

struct Network<'a, 'b> {
    land: &'a mut Land<'b>,
    strata: &'a Strata<'a>,
    caverns: &'a [(Cavern<'a>, Access)],
    claims: Claims,
    /// For each cavern, a number that it shares with all those that it is joined to.
    systems: Vec<usize>,
    /// For each cavern, the doors that have a tunnel.
    used: Vec<Vec<Facing>>,
}

pub fn join(
    land: &mut Land,
    strata: &Strata,
    caverns: &[(Cavern, Access)],
    claims: Claims,
    mouths: u32,
    rng: &mut Pcg32,
) {
    let mut network = Network {
        land,
        strata,
        caverns,
        claims,
        systems: (0..caverns.len()).collect(),
        used: vec![Vec::new(); caverns.len()],
    };
    for number in 0..mouths {
        _ = (0..MOUTH_TRIES).any(|tried| {
            let is_first = number == 0 && tried < MOUTH_TRIES * 3 / 4;
            network.try_mouth(
                if is_first {
                    Near::Start
                } else {
                    Near::Anywhere
                },
                rng,
            )
        });
    }
    network.join_neighbours(rng);
    network.add_dead_ends(rng);
}

impl Network<'_, '_> {
    fn door(&self, (cavern, side): (usize, Facing)) -> Door {
        self.caverns[cavern].0.door(side)
    }

    fn takes_tunnel(&self, cavern: usize) -> bool {
        match self.caverns[cavern].1 {
            Access::Through => true,
            Access::DeadEnd => self.used[cavern].is_empty(),
            Access::Sealed => false,
        }
    }

    /// The caverns that are nearest to a cell, of those that tunnels may lead to.
    fn nearest(&self, (x, y): (i32, i32), count: usize) -> Vec<usize> {
        let open = (0..self.caverns.len()).filter(|&it| self.takes_tunnel(it));
        let mut all = Vec::from_iter(open.map(|it| {
            let (across, down) = self.caverns[it].0.area.centre().cell();
            ((across - x).pow(2) + (down - y).pow(2), it)
        }));
        all.sort_unstable();
        all.into_iter().take(count).map(|(_, it)| it).collect()
    }

    fn try_mouth(&mut self, near: Near, rng: &mut Pcg32) -> bool {
        let surface = self.strata.surface;
        let x = self.strata.folds.column(near, surface.level, rng);
        let y = surface.row(x);
        let mut routes = Vec::new();
        for cavern in self.nearest((x, y), 3) {
            for (side, end) in SIDES.into_iter().flat_map(|it| SIDES.map(|end| (it, end))) {
                let route = Route::between(Door { x, y, side }, self.door((cavern, end)));
                let is_through = self.caverns[cavern].1 == Access::Through;
                routes.extend(route.filter(|_| is_through).map(|it| (it, (cavern, end))));
            }
        }
        routes.sort_by_key(|(route, _)| cost(route));
        routes.into_iter().take(3).any(|(route, end)| {
            let mut runs = route.runs(self.caverns[end.0].0.caves.tunnel_height, rng);
            // All up to the last place with a thin roof is an open cut, so that no sliver hangs in the air.
            let is_bare = |run: &Area| run.y < surface.row(run.x) + LIP;
            let cut = runs.iter().rposition(is_bare).map_or(0, |last| last + 1);
            let is_one_way = |(along, run): (i32, &Area)| (run.x - x).abs() == along;
            let is_short = cut as i32 <= LONGEST_MOUTH
                && (0..).zip(&runs[..=cut.min(runs.len() - 1)]).all(is_one_way);
            for run in &mut runs[..cut] {
                *run = Area::new(run.x, 0, 1, run.bottom());
            }
            is_short && self.try_carve(&runs, &[end], Some(x))
        })
    }

    /// Takes the routes from the shortest up, as for a minimum spanning tree.
    fn join_neighbours(&mut self, rng: &mut Pcg32) {
        let mut pairs = Vec::new();
        for one in (0..self.caverns.len()).filter(|&it| self.takes_tunnel(it)) {
            let others = self.nearest(self.caverns[one].0.area.centre().cell(), NEIGHBOURS + 1);
            pairs.extend(others.into_iter().map(|it| (one.min(it), one.max(it))));
        }
        pairs.sort_unstable();
        pairs.dedup();
        let mut routes = Vec::new();
        for (one, other) in pairs.into_iter().filter(|(one, other)| one != other) {
            for side in SIDES {
                for ends in SIDES.map(|end| [(one, side), (other, end)]) {
                    let route = Route::between(self.door(ends[0]), self.door(ends[1]));
                    routes.extend(route.map(|it| (it, ends)));
                }
            }
        }
        routes.sort_by_key(|(route, _)| cost(route));

        // Loops come in a second round, so that none is in the way of a tunnel that is needed.
        for loops in [false, true] {
            for (route, ends) in &routes {
                let [one, other] = ends.map(|(cavern, _)| cavern);
                let caves = self.caverns[other].0.caves;
                let (kept, merged) = (self.systems[one], self.systems[other]);
                let has_free_door = ends.iter().any(|(it, side)| !self.used[*it].contains(side));
                let makes_loop = loops && route.length <= LONGEST_LOOP && has_free_door;
                let is_wanted = kept != merged || makes_loop && rng.r#gen::<f32>() < caves.loops;
                if is_wanted
                    && [one, other].iter().all(|&it| self.takes_tunnel(it))
                    && [one, other]
                        .iter()
                        .any(|&it| self.caverns[it].1 == Access::Through)
                    && (0..ROLLS)
                        .any(|_| self.try_carve(&route.runs(caves.tunnel_height, rng), ends, None))
                {
                    for system in self.systems.iter_mut().filter(|it| **it == merged) {
                        *system = kept;
                    }
                }
            }
        }
    }

    /// Gives each door without a tunnel the longest dead end that fits, so that no cavern ends in a flat wall.
    fn add_dead_ends(&mut self, rng: &mut Pcg32) {
        for end in (0..self.caverns.len()).flat_map(|it| SIDES.map(|side| (it, side))) {
            let (door, height) = (self.door(end), self.caverns[end.0].0.caves.tunnel_height);
            let mut length = rng.gen_range(30..320);
            while length >= 4 && !self.used[end.0].contains(&end.1) {
                self.try_carve(&dead_end(door, length, height, rng), &[end], None);
                length = length * 3 / 4;
            }
        }
    }

    /// Carves a tunnel, unless it would run into anything but the caverns at its `ends`, the
    /// tunnels that fork from their doors, and the sky by its `mouth`.
    fn try_carve(&mut self, runs: &[Area], ends: &[(usize, Facing)], mouth: Option<i32>) -> bool {
        let doors = Vec::from_iter(ends.iter().map(|&end| (end.0, self.door(end))));
        let is_clear = |run: &Area| {
            let near = doors.iter().filter(|(_, door)| {
                let out = (run.x - door.x) * door.side.sign();
                (0..FORK).contains(&out) && (run.bottom() - door.y).abs() <= out + 1
            });
            self.claims.admit(run.grown(WALL), |claim| match claim {
                Claim::Cavern(number) => near.clone().any(|(it, _)| *it == number),
                Claim::Tunnel => near.clone().next().is_some(),
                Claim::Cover => mouth.is_some_and(|x| (run.x - x).abs() < 2 * LONGEST_MOUTH),
                Claim::Free | Claim::Kept => false,
            })
        };
        // A coarse look first finds most of what is in the way.
        let fits = runs.iter().step_by(16).all(is_clear) && runs.iter().all(is_clear);
        if fits {
            for &run in runs {
                self.land.fill(run, Grain::AIR);
                self.claims.claim(run, Claim::Tunnel);
            }
            (ends.iter()).for_each(|&(cavern, side)| self.used[cavern].push(side));
        }
        fits
    }
}

fn cost(route: &Route) -> i32 {
    route.length + TURN_COST * route.turns()
}
