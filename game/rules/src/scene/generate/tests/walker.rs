//! Where a player can go without digging or swimming, in a model that is a little weaker than the real one.

use std::collections::{HashMap, HashSet};

use overburden_data::Phase;

use super::TestWorld;

const WIDTH: i32 = 6;
const HEIGHT: u8 = 16;
const STEP: i32 = 8;
const JUMP: i32 = 24;
/// How far it gets sideways at the top of a jump.
const LEAP: i32 = 20;

/// The left column of the body, and the row that it stands on.
type Place = (i32, i32);

struct Walker<'a> {
    world: &'a TestWorld,
    /// For each cell, how many cells straight above it a body can be in.
    clear: Vec<u8>,
}

/// The places that the player can get to from the start, and back from.
pub fn round_trips(world: &TestWorld) -> HashSet<Place> {
    let (walker, start) = (Walker::new(world), world.standing);
    let mut comes_from = HashMap::from([(start, Vec::new())]);
    let mut open = vec![start];
    while let Some(place) = open.pop() {
        for next in walker.moves(place) {
            let sources = comes_from.entry(next).or_insert_with(|| {
                open.push(next);
                Vec::new()
            });
            sources.push(place);
        }
    }
    let (mut found, mut open) = (HashSet::from([start]), vec![start]);
    while let Some(place) = open.pop() {
        open.extend(comes_from[&place].iter().filter(|it| found.insert(**it)));
    }
    found
}

impl<'a> Walker<'a> {
    fn new(world: &'a TestWorld) -> Self {
        let area = world.scene.area();
        let mut clear = vec![0_u8; area.width as usize];
        for (at, cell) in area.cells().enumerate() {
            let is_open = world
                .at(cell)
                .is_none_or(|it| it.phase == Phase::Liquid && it.damage == 0);
            clear.push(if is_open {
                clear[at].saturating_add(1)
            } else {
                0
            });
        }
        Self { world, clear }
    }

    fn fits(&self, (x, y): Place) -> bool {
        let area = self.world.scene.area();
        area.contains((x, y))
            && x + WIDTH <= area.width
            && (self.clear[(y * area.width + x) as usize..][..WIDTH as usize].iter())
                .all(|&it| it >= HEIGHT)
    }

    /// Where it lands, unless that is on a liquid that hurts.
    fn fall(&self, (x, mut y): Place) -> Option<Place> {
        while self.fits((x, y + 1)) {
            y += 1;
        }
        let mut floor = (x..x + WIDTH).filter_map(|x| self.world.at((x, y)));
        (!floor.any(|it| it.damage > 0 && it.phase == Phase::Liquid)).then_some((x, y))
    }

    fn moves(&self, (x, y): Place) -> Vec<Place> {
        let top = (y - JUMP..=y)
            .rev()
            .take_while(|&y| self.fits((x, y)))
            .last();
        let mut moves = Vec::new();
        for way in [-1, 1] {
            let step = |(x, y): Place| {
                let heights = (y - STEP..=y).rev().chain(y + 1..=y + STEP);
                heights.map(|y| (x + way, y)).find(|&it| self.fits(it))
            };
            moves.extend(step((x, y)).and_then(|it| self.fall(it)));
            let leap = std::iter::successors(top.map(|top| (x, top)), |&it| step(it));
            moves.extend(
                leap.take(LEAP as usize + 1)
                    .step_by(10)
                    .filter_map(|it| self.fall(it)),
            );
        }
        moves
    }
}
