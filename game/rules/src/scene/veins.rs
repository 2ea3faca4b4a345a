//! Veins for a terrain that is already there.

use overburden_sand::Area;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::wave::Wave;

/// Half the length and half the thickness of a usual vein.
const VEIN: (f32, f32) = (30.0, 5.5);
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

/// The cells of a tilted, lumpy lens.
fn lens(centre: (i32, i32), length: f32, thickness: f32, rng: &mut impl Rng) -> Vec<(i32, i32)> {
    let tilt = rng.gen_range(-0.4..0.4);
    let [above, below] = [(); 2].map(|()| Wave::new(11.0, rng));
    let column = |dx: i32| {
        let half = thickness * (1.0 - (dx as f32 / length).powi(2)).max(0.0).sqrt();
        let middle = centre.1 as f32 + tilt * dx as f32;
        let top = middle - half * (1.0 + 0.6 * above.at(dx));
        let bottom = middle + half * (1.0 + 0.6 * below.at(dx));
        (top as i32..bottom as i32).map(move |y| (centre.0 + dx, y))
    };
    (-length as i32..=length as i32).flat_map(column).collect()
}
