//! Where a tunnel meets the surface: an open cut, and then a lip that the player can jump on to from below.

use overburden_sand::Area;

use super::{land::run, surface::Surface, tunnel::HEADROOM};

/// A tunnel is under cover within this many columns.
pub const LONGEST_CUT: i32 = 110;
/// A roof that is thinner than this is left off, so that no sliver hangs in the air.
const LIP: i32 = 2;
/// How many columns of roof there are at least before the tunnel turns.
const PORCH: usize = 24;

/// A tunnel's runs from the surface on, with the cut opened to the sky. `None` if it does not go in steeply enough.
pub fn opened(mut runs: Vec<Area>, surface: &Surface) -> Option<Vec<Area>> {
    let is_bare = |run: &Area| run.y < surface.row(run.x) + LIP;
    let lowered = |it: &Area, along: i32| {
        let most = HEADROOM + (along - LONGEST_CUT).max(0) / 2;
        run(it.x, it.bottom() - it.height.min(most)..it.bottom())
    };
    let (start, mut straight) = (runs.first()?.x, 0);
    for (along, run) in (0..).zip(&mut runs) {
        if (run.x - start).abs() != along {
            break;
        }
        (*run, straight) = (lowered(run, along), straight + 1);
    }
    let cut = runs.iter().rposition(is_bare)? + 1;
    // The last stretch before a turn needs its height, to jump in.
    let turns = straight < runs.len();
    if cut > LONGEST_CUT as usize
        || cut + PORCH > straight
        || turns && straight < 3 * LONGEST_CUT as usize / 2
    {
        return None;
    }
    runs[..cut]
        .iter_mut()
        .for_each(|it| *it = run(it.x, 0..it.bottom()));
    Some(runs)
}
