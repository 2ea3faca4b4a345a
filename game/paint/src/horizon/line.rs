//! Reshaping a line that has one row for each column. A greater row is lower down.

/// A shallower hollow is a fold in the land, with the sky behind it.
pub const SHALLOWEST_HOLLOW: i32 = 12;
/// How far daylight is smoothed to either side.
pub const SOFTNESS: usize = 20;

/// Reduces the values within `reach` of each position to one, with `sum_up`.
fn around(line: &[i32], reach: usize, sum_up: impl Fn(&[i32]) -> i32) -> Vec<i32> {
    let near = |x: usize| &line[x.saturating_sub(reach)..line.len().min(x + reach + 1)];
    (0..line.len()).map(|x| sum_up(near(x))).collect()
}

fn highest(line: &[i32], reach: usize) -> Vec<i32> {
    around(line, reach, |near| {
        near.iter().fold(i32::MAX, |a, &b| a.min(b))
    })
}

pub fn lowest(line: &[i32], reach: usize) -> Vec<i32> {
    around(line, reach, |near| near.iter().fold(0, |a, &b| a.max(b)))
}

/// The line, carried straight across each hollow that is narrower than `span`.
pub fn filled(line: &[i32], span: usize) -> Vec<i32> {
    lowest(&highest(line, span / 2), span / 2)
}

/// The line, carried straight across each deep hollow that is narrower than `span`, and at least
/// `steepness` times as deep as it is wide.
pub fn bridged(line: &[i32], span: usize, steepness: f32) -> Vec<i32> {
    let bridge = filled(line, span);
    let pairs: Vec<(i32, i32)> = line.iter().copied().zip(bridge).collect();
    let hollows = pairs.chunk_by(|a, b| a.0 > a.1 && b.0 > b.1);
    hollows
        .flat_map(|hollow| {
            let least = SHALLOWEST_HOLLOW.max((hollow.len() as f32 * steepness) as i32);
            let deep = hollow.iter().any(|(row, bridge)| row - bridge >= least);
            hollow
                .iter()
                .map(move |&(row, bridge)| if deep { bridge } else { row })
        })
        .collect()
}

/// The line, carried straight through each hill that is narrower than `span`.
pub fn levelled(line: &[i32], span: usize) -> Vec<i32> {
    highest(&lowest(line, span / 2), span / 2)
}

/// Lets daylight in sideways too, so that a cliff is lit down its whole face.
pub fn spread(wall: &[i32]) -> Vec<i32> {
    let mut lit = wall.to_vec();
    for x in 1..lit.len() {
        lit[x] = lit[x].max(lit[x - 1] - 1);
    }
    for x in (1..lit.len()).rev() {
        lit[x - 1] = lit[x - 1].max(lit[x] - 1);
    }
    around(&lit, SOFTNESS, |near| {
        near.iter().sum::<i32>() / near.len() as i32
    })
}
