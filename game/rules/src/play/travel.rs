//! What the player has seen of the world, and the waystones that lead back to it.

use std::collections::BTreeSet;

use overburden_data::StructureWindow;
use overburden_sand::{Area, Block, Point};
use serde::{Deserialize, Serialize};

use super::{Event, PlayContext, Refusal, Structure, Structures};

/// The side of the squares by which sight is remembered, in cells.
const SQUARE: i32 = 16;
/// How many squares the player sees to each side, and up and down: about a screen in all.
const SIGHT: (i32, i32) = (12, 6);

/// The squares that the player has stood in. What has been seen follows from them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Visited(BTreeSet<(i32, i32)>);

/// The part of the world that the player has been near.
#[derive(Clone, Debug)]
pub struct Seen {
    /// The world, in squares.
    bounds: Area,
    squares: Vec<bool>,
}

fn square_of((x, y): (i32, i32)) -> (i32, i32) {
    (x.div_euclid(SQUARE), y.div_euclid(SQUARE))
}

impl Visited {
    pub fn add(&mut self, at: Point) {
        self.0.insert(square_of(at.cell()));
    }

    pub fn seen(&self, world: Area) -> Seen {
        let bounds = Area::new(0, 0, world.width / SQUARE + 1, world.height / SQUARE + 1);
        let mut squares = vec![false; (bounds.width * bounds.height) as usize];
        let (across, down) = SIGHT;
        for &(x, y) in self.0.iter().filter(|&&at| bounds.contains(at)) {
            let is_in_sight = |&(column, row): &(i32, i32)| {
                ((column - x) * down).pow(2) + ((row - y) * across).pow(2) < (across * down).pow(2)
            };
            let near = Area::new(x - across, y - down, 2 * across, 2 * down);
            for (column, row) in near.within(bounds).cells().filter(is_in_sight) {
                squares[(row * bounds.width + column) as usize] = true;
            }
        }
        Seen { bounds, squares }
    }
}

impl Seen {
    pub fn contains(&self, cell: (i32, i32)) -> bool {
        let (x, y) = square_of(cell);
        self.bounds.contains((x, y)) && self.squares[(y * self.bounds.width + x) as usize]
    }
}

/// The waystones that the player has had in sight with a way to them. Only these can be travelled
/// to, so one that is set down beyond a wall of rock does not lead past it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Waystones(BTreeSet<Block>);

/// The player looks round for waystones once in this many ticks.
const LOOK_PERIOD: u64 = 30;

fn built_in<'a>(
    ctx: &PlayContext,
    structures: &'a Structures,
    area: Area,
) -> impl Iterator<Item = &'a Structure> {
    let is_waystone = |it: &Structure| it.kind.traits().window == Some(StructureWindow::Waystone);
    structures
        .within(area)
        .filter(move |it| is_waystone(it) && !ctx.terrain.is_ghost(it))
}

impl Waystones {
    /// Looks round now and then, and at once if `events` may have brought a waystone into sight.
    pub fn discover(&mut self, ctx: &PlayContext, structures: &Structures, events: &[Event]) {
        use Event::*;
        let is_news = |it: &Event| {
            matches!(
                it,
                Built { .. } | Pasted(_) | Undone | Redone | Teleported | Clicked { .. }
            )
        };
        if ctx.tick.is_multiple_of(LOOK_PERIOD) || events.iter().any(is_news) {
            let sight = Area::around(
                ctx.player.centre(),
                2 * SQUARE * SIGHT.0,
                2 * SQUARE * (SIGHT.1 + 1),
            );
            for waystone in built_in(ctx, structures, sight) {
                if !self.0.contains(&waystone.block) && ctx.has_way_to(waystone.area(), sight) {
                    self.0.insert(waystone.block);
                }
            }
        }
    }

    /// Counts the one whose top left block this is as found.
    pub fn add(&mut self, block: Block) {
        self.0.insert(block);
    }

    /// Those that still stand, from the highest down.
    pub fn found<'a>(&self, ctx: &PlayContext, structures: &'a Structures) -> Vec<&'a Structure> {
        let standing =
            |&block: &Block| built_in(ctx, structures, block.area()).find(|it| it.block == block);
        self.0.iter().filter_map(standing).collect()
    }

    /// Takes the player to one of them, if they can get to any.
    pub fn travel(
        &self,
        ctx: &mut PlayContext,
        structures: &Structures,
        to: Block,
    ) -> Result<(), Refusal> {
        let found = self.found(ctx, structures);
        let goal = found
            .iter()
            .find(|it| it.block == to)
            .ok_or(Refusal::NoWaystone)?;
        if found
            .iter()
            .all(|it| ctx.require_access(it.area()).is_err())
        {
            return Err(Refusal::OutOfReach);
        }
        ctx.player.body.put(goal.area().centre(), &ctx.terrain);
        ctx.events.extend([Event::Teleported, Event::Travelled]);
        Ok(())
    }
}
