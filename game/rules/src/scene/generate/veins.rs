//! Veins for a terrain that is already there.

use overburden_sand::Area;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::deposits::{VEIN, lens};

/// How far a vein can reach from its centre.
const REACH: i32 = 40;

pub struct Vein {
    pub centre: (i32, i32),
    pub cells: Vec<(i32, i32)>,
}

/// Every vein that may touch an area, of a pattern that covers about `share` of the plane.
///
/// The seed alone settles the pattern, which has one vein to each tile of a grid. So asking for
/// the same place again, as a brush does while it is dragged, gives the same veins and no more.
pub fn veins_near(area: Area, share: f32, seed: u64) -> impl Iterator<Item = Vein> {
    let (length, thickness) = VEIN;
    let cells_in_one = std::f32::consts::PI * length * thickness;
    let side = (cells_in_one / share.clamp(0.001, 1.0)).sqrt() as i32;
    let tiles =
        move |from: i32, to: i32| (from - REACH).div_euclid(side)..=(to + REACH).div_euclid(side);
    let row = move |y| tiles(area.x, area.right()).map(move |x| (x, y));
    tiles(area.y, area.bottom())
        .flat_map(row)
        .map(move |(x, y)| {
            let tile = u64::from(x.cast_unsigned()) << 32 | u64::from(y.cast_unsigned());
            let rng = &mut Pcg32::seed_from_u64(Pcg32::seed_from_u64(seed).r#gen::<u64>() ^ tile);
            let centre = (
                x * side + rng.gen_range(0..side),
                y * side + rng.gen_range(0..side),
            );
            let scale = rng.gen_range(0.6..1.3);
            let cells = lens(centre, length * scale, thickness * scale, rng);
            Vein { centre, cells }
        })
}
