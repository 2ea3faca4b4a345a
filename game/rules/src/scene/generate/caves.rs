//! Tunnels that widen into halls, each gentle and tall enough to walk along.

use rand::Rng;

use super::{
    land::{LEVEL_STRETCH, Land},
    wave::Wave,
};

const HEADROOM: f32 = 26.0;
/// Tunnels keep this far from the sides and the bottom.
const MARGIN: i32 = 24;
const CELLS_PER_TUNNEL: i32 = 190_000;

/// Carves one tunnel down from the surface, and others that must be dug to.
pub fn carve(land: &mut Land, rng: &mut impl Rng) {
    let side = if rng.r#gen() { 1 } else { -1 };
    let mouth = land.width / 2 + side * (LEVEL_STRETCH + land.width / 16);
    tunnel(land, (mouth, land.surface(mouth)), side, 0.45, 700, rng);

    let count = 1 + land.width * land.height / CELLS_PER_TUNNEL;
    for number in 0..count {
        let x = rng.gen_range(MARGIN..land.width - MARGIN);
        let y = land.row_at(x, 0.35 + 0.6 * (number as f32 + 0.5) / count as f32);
        let inwards = if x < land.width / 2 { 1 } else { -1 };
        let (descent, length) = (rng.gen_range(-0.15..0.2), rng.gen_range(160..520));
        tunnel(land, (x, y), inwards, descent, length, rng);
    }
}

fn tunnel(
    land: &mut Land,
    start: (i32, i32),
    heading: i32,
    descent: f32,
    length: i32,
    rng: &mut impl Rng,
) {
    let [bends, halls, crags] = [48.0, 120.0, 7.0].map(|length| Wave::new(length, rng));
    let room = if heading > 0 {
        land.width - start.0
    } else {
        start.0
    };
    let length = length.min(room - MARGIN);
    let from_surface = start.1 <= land.surface(start.0);
    let mut floor = start.1 as f32;
    for step in 0..length {
        let x = start.0 + step * heading;
        floor += descent + 0.6 * bends.at(step);
        floor = floor.min((land.height - MARGIN) as f32);
        let to_end = if from_surface {
            length - step
        } else {
            step.min(length - step)
        };
        let taper = (to_end as f32 / 36.0).min(1.0).sqrt();
        let hall = halls.at(step).max(0.0);
        let tall = HEADROOM + 44.0 * hall + (5.0 + 12.0 * hall) * (1.0 + crags.at(step));
        // Only the mouth may break the surface.
        let highest = if from_surface && step < 90 {
            0
        } else {
            land.surface(x) + 12
        };
        let bottom = floor - 0.4 * tall * (1.0 - taper);
        for y in ((bottom - tall * taper) as i32).max(highest)..bottom as i32 {
            land.set(x, y, None);
        }
    }
}
