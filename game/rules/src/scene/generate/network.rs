//! The caverns so far, and the tunnels that join them to each other and to the surface.
//!
//! No tunnel crosses another, so none cuts through another's floor. They meet only at the caverns' doors.

use overburden_sand::{Area, Facing, Grain};
use rand::Rng;
use rand_pcg::Pcg32;

use super::{
    cavern::Cavern,
    claims::{Claim, Claims},
    land::Land,
    mouth::{self, LONGEST_CUT},
    strata::Strata,
    tunnel::{Door, FORK, Route, dead_end},
};

const SIDES: [Facing; 2] = [Facing::Left, Facing::Right];
/// How many of the nearest caverns a tunnel may lead to, and how many of the shortest routes there are tried.
const NEIGHBOURS: usize = 6;
const ROUTES: usize = 5;
/// A tunnel that only makes a loop is no longer than this.
const LONGEST_LOOP: i32 = 800;
/// The least rock between two tunnels.
const WALL: i32 = 5;
const MOUTH_TRIES: i32 = 120;
const FIRST_MOUTH_TRIES: i32 = 800;

/// How tunnels may use a cavern.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Through,
    /// One tunnel leads to it, since it is not safe to cross.
    DeadEnd,
    Sealed,
}

/// The number of a cavern, and the side of one of its two doors.
type End = (usize, Facing);

struct Node<'a> {
    cavern: Cavern<'a>,
    access: Access,
    /// The doors that have a tunnel.
    used: Vec<Facing>,
}

pub struct Network<'a, 'l, 'm> {
    land: &'l mut Land<'m>,
    strata: &'a Strata<'a>,
    pub claims: Claims,
    nodes: Vec<Node<'a>>,
    /// How many mouths are still to be made.
    mouths: u32,
    first_mouth_tries: i32,
}

impl<'a, 'l, 'm> Network<'a, 'l, 'm> {
    pub fn new(land: &'l mut Land<'m>, strata: &'a Strata<'a>, mouths: u32) -> Self {
        Self {
            land,
            strata,
            claims: Claims::new(strata),
            nodes: Vec::new(),
            mouths,
            first_mouth_tries: 0,
        }
    }

    /// Whether it has no cavern that another could be joined to.
    pub fn is_empty(&self) -> bool {
        self.nodes.iter().all(|it| it.access != Access::Through)
    }

    /// Carves a cavern, if it is sealed or a tunnel of at most `longest` joins it. The first is joined to the surface.
    pub fn try_add(
        &mut self,
        cavern: Cavern<'a>,
        access: Access,
        longest: i32,
        rng: &mut Pcg32,
    ) -> bool {
        let (number, is_first) = (self.nodes.len(), self.is_empty());
        self.nodes.push(Node {
            cavern,
            access,
            used: Vec::new(),
        });
        let is_joined = match access {
            Access::Sealed => true,
            _ if is_first => self.mouths == 0 || self.add_first_mouth(number, longest, rng),
            _ => self.join(number, longest, |_| true, rng),
        };
        if is_joined {
            let cavern = &self.nodes[number].cavern;
            self.claims.claim(cavern.walls(), Claim::Cavern(number));
            cavern.carve(self.land, rng);
        } else {
            self.nodes.pop();
        }
        is_joined
    }

    /// Adds the other mouths, the loops and the dead ends, and gives up the caverns.
    pub fn finish(mut self, rng: &mut Pcg32) -> Vec<Cavern<'a>> {
        for _ in 0..self.mouths {
            _ = (0..MOUTH_TRIES).any(|_| {
                let x = rng.gen_range(0..self.strata.scale.width);
                let caverns = self.nearest((x, self.strata.surface.row(x)));
                self.try_mouth(x, &caverns, 2 * LONGEST_LOOP, rng)
            });
        }
        for number in 0..self.nodes.len() {
            let Node {
                cavern,
                access,
                used,
            } = &self.nodes[number];
            if *access == Access::Through && rng.r#gen::<f32>() < cavern.caves.loops {
                let used = used.clone();
                self.join(number, LONGEST_LOOP, |side| !used.contains(&side), rng);
            }
        }
        // Each door without a tunnel gets the longest dead end that fits, so that no cavern ends in a flat wall.
        for end in (0..self.nodes.len()).flat_map(|it| SIDES.map(|side| (it, side))) {
            let (door, height) = (self.door(end), self.nodes[end.0].cavern.caves.tunnel_height);
            let mut length = rng.gen_range(30..320);
            while length >= 4 && !self.nodes[end.0].used.contains(&end.1) {
                self.try_carve(&dead_end(door, length, height, rng), &[end], None);
                length = length * 3 / 4;
            }
        }
        self.nodes.into_iter().map(|it| it.cavern).collect()
    }

    fn door(&self, (number, side): End) -> Door {
        self.nodes[number].cavern.door(side)
    }

    /// The caverns that are nearest to a cell, of those that tunnels may lead through.
    fn nearest(&self, (x, y): (i32, i32)) -> Vec<usize> {
        let open = (self.nodes.iter().enumerate()).filter(|(_, it)| it.access == Access::Through);
        let mut all = Vec::from_iter(open.map(|(number, it)| {
            let (across, down) = it.cavern.area.centre().cell();
            ((across - x).pow(2) + (down - y).pow(2), number)
        }));
        all.sort_unstable();
        all.into_iter().take(NEIGHBOURS).map(|(_, it)| it).collect()
    }

    /// The best few routes from any of some doors to any of some caverns.
    fn routes(&self, doors: &[Door], caverns: &[usize], longest: i32) -> Vec<(Route, End)> {
        let ends = caverns.iter().flat_map(|&it| SIDES.map(|side| (it, side)));
        // A third tunnel at one door would leave a ledge that is too high to jump.
        let has_place = |&(number, side): &End| {
            let used = self.nodes[number].used.iter();
            used.filter(|it| **it == side).count() < 2
        };
        let all = ends.filter(has_place).flat_map(|end| {
            let to = move |&door| Some((Route::between(door, self.door(end))?, end));
            doors.iter().filter_map(to)
        });
        let mut routes = Vec::from_iter(all.filter(|(route, _)| route.length <= longest));
        routes.sort_by_key(|(route, _)| route.cost());
        routes.truncate(ROUTES);
        routes
    }

    /// Joins a cavern to a neighbour, by a door on a side that it `may_use`.
    fn join(
        &mut self,
        number: usize,
        longest: i32,
        may_use: impl Fn(Facing) -> bool,
        rng: &mut Pcg32,
    ) -> bool {
        let cavern = &self.nodes[number].cavern;
        let doors = Vec::from_iter(
            SIDES
                .into_iter()
                .filter(|&it| may_use(it))
                .map(|it| cavern.door(it)),
        );
        let (mut others, height) = (
            self.nearest(cavern.area.centre().cell()),
            cavern.caves.tunnel_height,
        );
        others.retain(|&it| it != number);
        let routes = self.routes(&doors, &others, longest);
        routes.into_iter().any(|(route, end)| {
            let ends = [(number, route.start.side), end];
            self.has_room(route.sketch(), &ends, None)
                && self.try_carve(&route.runs(height, rng), &ends, None)
        })
    }

    /// Looks for a place near the clearing, and further out as the tries are used up. Once they are,
    /// the caves start without a mouth.
    fn add_first_mouth(&mut self, number: usize, longest: i32, rng: &mut Pcg32) -> bool {
        let clearing = self.strata.surface.clearing;
        for _ in 0..8 {
            self.first_mouth_tries += 1;
            let out = rng.gen_range(0..=clearing.x.min(200 + 2 * self.first_mouth_tries));
            let x = if rng.r#gen() {
                clearing.x - out
            } else {
                clearing.right() + out
            };
            if self.try_mouth(x, &[number], longest, rng) {
                self.mouths -= 1;
                return true;
            }
        }
        self.first_mouth_tries >= FIRST_MOUTH_TRIES
    }

    fn try_mouth(&mut self, x: i32, caverns: &[usize], longest: i32, rng: &mut Pcg32) -> bool {
        let (surface, y) = (self.strata.surface, self.strata.surface.row(x));
        let routes = self.routes(&SIDES.map(|side| Door { x, y, side }), caverns, longest);
        routes.into_iter().any(|(route, end)| {
            let height = self.nodes[end.0].cavern.caves.tunnel_height;
            self.has_room(route.sketch(), &[end], Some(x))
                && mouth::opened(route.runs(height, rng), surface)
                    .is_some_and(|runs| self.try_carve(&runs, &[end], Some(x)))
        })
    }

    /// Whether a tunnel runs into nothing but the doors at its `ends`, the
    /// tunnels that fork from those, and the sky by its `mouth`.
    fn has_room(
        &self,
        mut runs: impl Iterator<Item = Area>,
        ends: &[End],
        mouth: Option<i32>,
    ) -> bool {
        let caverns = ends
            .iter()
            .map(|&end| (end.0, self.door(end), self.nodes[end.0].cavern.walls()));
        let caverns = Vec::from_iter(caverns);
        runs.all(|run| {
            let is_at = |door: &Door| {
                let out = (run.x - door.x) * door.side.sign();
                (0..FORK).contains(&out) && (run.bottom() - door.y).abs() <= out + 1
            };
            let (area, near) = (
                run.grown(WALL),
                caverns.iter().filter(|(_, door, _)| is_at(door)),
            );
            // A cavern that is only being tried has no claim yet.
            caverns
                .iter()
                .all(|(_, door, walls)| is_at(door) || !walls.overlaps(area))
                && self.claims.admit(area, |claim| match claim {
                    Claim::Cavern(number) => near.clone().any(|it| it.0 == number),
                    Claim::Tunnel => near.clone().next().is_some(),
                    Claim::Cover => mouth.is_some_and(|x| (run.x - x).abs() < 2 * LONGEST_CUT),
                    Claim::Free | Claim::Kept => false,
                })
        })
    }

    fn try_carve(&mut self, runs: &[Area], ends: &[End], mouth: Option<i32>) -> bool {
        let fits = self.has_room(runs.iter().copied(), ends, mouth);
        if fits {
            for &run in runs {
                self.land.fill(run, Grain::AIR);
                self.claims.claim(run, Claim::Tunnel);
            }
            ends.iter()
                .for_each(|&(number, side)| self.nodes[number].used.push(side));
        }
        fits
    }
}
