//! Where the back wall starts, given what is left of the high ground.

use std::ops::Range;

use super::{
    hill::{Hill, Remains},
    line::{filled, levelled},
};

/// A digging that is wider than this is open country, whatever stands at its ends.
const WIDEST_DIGGING: usize = 256;
/// No strip of wall that is narrower stands against the sky, and no such strip of sky shows under a roof.
const SLIVER: usize = 24;
/// What is left of a hill moves no wall that is further away than this.
pub const INFLUENCE: usize = 2 * WIDEST_DIGGING + 3 * SLIVER;

/// A hollow that has no mouth is a cave, however thin its roof, and counts as whole hill.
pub fn with_caves_closed(remains: &[Remains]) -> Vec<Remains> {
    let mut closed = remains.to_vec();
    for hollow in diggings(remains.len(), |x| remains[x].body > remains[x].roof) {
        let opens = |inside: usize, outside: Option<usize>| {
            let outside = outside.and_then(|x| remains.get(x));
            outside.is_some_and(|it| it.roof > remains[inside].ceiling)
        };
        if !opens(hollow.start, hollow.start.checked_sub(1))
            && !opens(hollow.end - 1, Some(hollow.end))
        {
            (closed[hollow].iter_mut()).for_each(|it| *it = Remains::whole(it.roof));
        }
    }
    closed
}

/// A hill's wall goes with each column of it. Below its foot, a pit keeps its wall up to its lower rim.
pub fn first_rows(hills: &[Hill], remains: &[Remains]) -> Vec<i32> {
    let bodies = filled(&Vec::from_iter(remains.iter().map(|it| it.body)), SLIVER);
    let bodies = Vec::from_iter(
        bodies
            .iter()
            .zip(remains)
            .map(|(&row, it)| row.max(it.roof)),
    );
    let bodies = levelled(&bodies, SLIVER);
    let mut wall = bodies.clone();
    for pit in diggings(hills.len(), |x| bodies[x] > hills[x].top) {
        let beside = [pit.start.checked_sub(1), Some(pit.end)]
            .into_iter()
            .flatten();
        let rim = beside.filter_map(|x| bodies.get(x)).max().copied();
        for x in pit {
            wall[x] = wall[x].min(rim.unwrap_or(0).max(hills[x].foot));
        }
    }
    wall
}

/// The runs of dug columns that are narrow enough for their ends to matter.
fn diggings(width: usize, is_dug: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    let runs = std::iter::from_fn(move || {
        let start = (end..width).find(|&x| is_dug(x))?;
        end = (start..width).find(|&x| !is_dug(x)).unwrap_or(width);
        Some(start..end)
    });
    runs.filter(|run| run.len() <= WIDEST_DIGGING)
}
