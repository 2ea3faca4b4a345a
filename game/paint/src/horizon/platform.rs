//! Tells a platform, which has the sky behind it, from the roof of a cave.
//!
//! The air under a platform is open to the sky on both sides. Under a shelf that juts from a cliff
//! it is open on one side, and is taller than the shelf is thick.

use overburden_loader::Picture;
use overburden_rules::scene::terrain_key;

/// A cell of air that has something over it, and the sky somewhere beside it.
#[derive(Clone, Copy)]
struct OpenCell {
    y: i32,
    on_both_sides: bool,
}

/// For each column, the first row below all its platforms. `sky_ends` is the first row of each
/// column that is not plainly sky.
pub fn rows_below_platforms(terrain: &Picture, sky_ends: &[i32]) -> Vec<i32> {
    let columns = open_cells(terrain, sky_ends).into_iter().zip(sky_ends);
    let below = |(cells, &sky_end): (Vec<OpenCell>, &i32)| {
        let (mut below, mut roof_top) = (0, sky_end);
        for gap in cells.chunk_by(|a, b| a.y + 1 == b.y) {
            let (top, height) = (gap[0].y, gap.len() as i32);
            if gap.iter().any(|cell| cell.on_both_sides) || top - roof_top < height {
                (below, roof_top) = (top, top + height);
            }
        }
        below
    };
    columns.map(below).collect()
}

fn open_cells(terrain: &Picture, sky_ends: &[i32]) -> Vec<Vec<OpenCell>> {
    let mut columns = vec![Vec::new(); sky_ends.len()];
    let rows = terrain
        .rgba()
        .as_chunks()
        .0
        .chunks_exact(sky_ends.len().max(1));
    let is_air = |texel: &[u8; 4]| terrain_key(*texel).is_none();
    for (y, row) in (0..sky_ends.iter().copied().max().unwrap_or(0)).zip(rows) {
        let is_sky = |x: &usize| y < sky_ends[*x];
        let mut end = 0;
        for run in row.chunk_by(|a, b| is_air(a) == is_air(b)) {
            let span = end..end + run.len();
            end = span.end;
            if is_air(&run[0])
                && let Some(first) = span.clone().find(is_sky)
                && let Some(last) = span.clone().rfind(is_sky)
            {
                for x in span.filter(|x| !is_sky(x)) {
                    let on_both_sides = first < x && x < last;
                    columns[x].push(OpenCell { y, on_both_sides });
                }
            }
        }
    }
    columns
}
