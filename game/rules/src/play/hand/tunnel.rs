//! The shape that a tunnelling tool cuts: a way for the body towards the cursor.
//!
//! A tunnel is level, or slopes by one in two or one in one, so its floor is even however the hand
//! wavers, and it can always be walked back. A shaft is upright, and its walls lie between blocks,
//! so that lifts and ladders fit against them.

use std::ops::Range;

use overburden_sand::{Area, BLOCK, Matter, Point};

use crate::play::{Controls, PlayContext};

/// How many cells beyond the body are cut. It is more than one, so that walking need not wait for each.
const AHEAD: i32 = 3;

type Cell = (i32, i32);

#[derive(Clone, Copy)]
pub(super) enum Heading {
    /// `way` is -1 for left and 1 for right. `drop` is how far it goes down in two cells, from -2 to 2.
    Tunnel {
        way: i32,
        drop: i32,
    },
    Down,
    Up,
}

impl Heading {
    /// `None` if the player means to dig at the cursor. `radius` is that of the tool.
    pub fn of(ctx: &PlayContext, controls: &Controls, cursor: Point, radius: u32) -> Option<Self> {
        let (body, aim) = (ctx.player.body.area, cursor - ctx.player.centre());
        if aim.x * controls.walk > 0.0 {
            let drop = (2.0 * aim.y / aim.x.abs()).round().clamp(-2.0, 2.0) as i32;
            let way = aim.x.signum() as i32;
            Some(Self::Tunnel { way, drop })
        } else if aim.x.abs() > radius as f32 {
            None
        } else if cursor.y >= body.bottom() as f32 {
            Some(Self::Down)
        } else {
            (controls.jump && cursor.y < body.y as f32).then_some(Self::Up)
        }
    }

    /// The cells that must be clear, in the order in which they are cut.
    pub fn cells(self, ctx: &PlayContext, size: i32) -> Vec<Cell> {
        let body = ctx.player.body.area;
        let shaft = |rows: &mut dyn Iterator<Item = i32>| {
            Vec::from_iter(rows.flat_map(|y| shaft_columns(body, size).map(move |x| (x, y))))
        };
        match self {
            Self::Tunnel { way, drop } => {
                // Ore that the player wades up onto, or a hop, must not raise the floor.
                let floor = floor_under(ctx, size - body.height + drop.abs().min(1));
                tunnel(body.moved(0, floor - body.bottom()), way, drop, size)
            }
            Self::Down => {
                // It goes on under any ore that the player has come to stand on.
                let floor = floor_under(ctx, ctx.reach() as i32);
                shaft(&mut (body.y..floor + AHEAD))
            }
            Self::Up => shaft(&mut (body.y - AHEAD..body.bottom()).rev()),
        }
    }

    /// Keeps the player from walking on while a cell of the next step is uncut. They would climb onto
    /// it, and leave the line of the tunnel.
    pub fn wait_for(self, ctx: &mut PlayContext, (x, _): Cell) {
        let body = &mut ctx.player.body;
        if let Self::Tunnel { way, .. } = self
            && (body.area.x - 1..=body.area.right()).contains(&x)
        {
            body.halt(way);
        }
    }
}

/// The whole blocks that come nearest to so many cells round the body.
fn shaft_columns(body: Area, size: i32) -> Range<i32> {
    let width = (size + BLOCK - 1) / BLOCK * BLOCK;
    let left = (body.x + (body.width - width + BLOCK) / 2).div_euclid(BLOCK) * BLOCK;
    left.min(body.x)..(left + width).max(body.right())
}

/// The first row under the player that has something hard in it. With none within `depth` cells, it is
/// the row under their feet.
fn floor_under(ctx: &PlayContext, depth: i32) -> i32 {
    let body = ctx.player.body.area;
    let is_floor =
        |&y: &i32| (body.x..body.right()).any(|x| ctx.terrain.matter(x, y) == Matter::Hard);
    let floor = (body.bottom()..=body.bottom() + depth).find(is_floor);
    floor.unwrap_or(body.bottom())
}

/// Column by column from the body's back, and each from the floor up.
fn tunnel(body: Area, way: i32, drop: i32, height: i32) -> Vec<Cell> {
    let back = if way > 0 { body.x } else { body.right() - 1 };
    // On a slope the body stands on its higher edge, and needs more room over its head.
    let standing = back + if drop < 0 { way * (body.width - 1) } else { 0 };
    let height = height + body.width * drop.abs() / 2;
    // The steps are at fixed columns, so that each cut follows the same line as the last.
    let depth = |x: i32| (x * way * drop).div_euclid(2);
    let columns = (0..body.width + AHEAD).map(|step| back + step * way);
    let cells = columns.flat_map(|x| {
        let floor = body.bottom() + depth(x) - depth(standing);
        let lowest = if drop < 0 {
            floor.min(body.bottom())
        } else {
            floor
        };
        (floor - height..lowest).rev().map(move |y| (x, y))
    });
    cells.collect()
}
