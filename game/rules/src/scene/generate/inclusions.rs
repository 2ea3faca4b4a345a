//! Lenses, veins and pockets. They take the place of their stratum's own rock and of nothing else.
//!
//! One that is not solid is laid only where solids seal it in on all sides, so it cannot move.

use std::{collections::BTreeMap, ops::RangeInclusive};

use overburden_data::{Form, Inclusion, Lode, Phase};
use overburden_sand::{Area, Grain};
use rand::Rng;
use rand_pcg::Pcg32;

use super::{
    land::{Land, run},
    site::{Feature, Site},
    strata::Strata,
};
use crate::scene::wave::Wave;

/// How thick the solid round something loose is.
const SEAL: i32 = 3;
/// The thicknesses at which a vein forks. A thicker one is a dike, which runs straight on.
const FORKING: RangeInclusive<f32> = 5.0..=12.0;
/// When so many in a row have found no room, a stratum is full.
const MOST_MISSES: i32 = 40;

/// Lays the lenses of solids. They come before the faults slip, which then break them as they do the strata.
pub fn lay_beds(land: &mut Land, strata: &Strata, rng: &mut Pcg32) {
    lay_all(land, strata, true, rng);
}

/// Lays all the others.
pub fn scatter(land: &mut Land, strata: &Strata, rng: &mut Pcg32) {
    lay_all(land, strata, false, rng);
}

fn lay_all(land: &mut Land, strata: &Strata, beds: bool, rng: &mut Pcg32) {
    // What one stratum gets too much of, the next of the same rock gets less of, so thin ones are no richer.
    let mut owed = BTreeMap::<_, f32>::new();
    for (number, stratum) in strata.recipes.iter().enumerate() {
        let rock = land.grain(&stratum.rock);
        for inclusion in &stratum.inclusions {
            let grain = land.grain(&inclusion.material);
            let is_solid = land.phase(grain) == Some(Phase::Solid);
            if beds != (is_solid && inclusion.form == Form::Lens) || grain == rock {
                continue;
            }
            let owed = owed.entry((rock, grain, inclusion.form as u8)).or_default();
            *owed = owed.min(0.0) + inclusion.share * strata.cells(number) as f32;
            let mut misses = 0;
            while *owed > 0.0 && misses < MOST_MISSES {
                let body = body(inclusion, strata, number, rng);
                let laid = lay(land, strata, &body, rock, grain);
                *owed -= laid as f32;
                // A body that is mostly in the way of others counts as a miss, so a full stratum soon ends.
                let size: i32 = body.iter().map(|it| it.width * it.height).sum();
                misses = if laid * 8 > size { 0 } else { misses + 1 };
            }
        }
    }
}

/// Runs a pair of veins through each lode that has them, so that they show in the roof above it too.
pub fn surround_lodes<'a>(
    land: &mut Land,
    strata: &Strata,
    sites: impl Iterator<Item = &'a Site<'a>>,
    rng: &mut Pcg32,
) {
    for site in sites {
        let Feature::Lode(Lode {
            veins: Some(id), ..
        }) = site.feature
        else {
            continue;
        };
        let (x, y) = site.body().centre().cell();
        let (rock, grain) = (
            land.grain(&strata.recipes[strata.at(x, y)].rock),
            land.grain(id),
        );
        let angle = dip(rng);
        for aside in [-18, 18] {
            let length = rng.gen_range(110..260);
            let back = length as f32 * rng.gen_range(0.3..0.7);
            let [across, down] =
                [libm::sinf(angle), libm::cosf(angle)].map(|it| (it * back) as i32);
            let body = vein((x + aside - across, y - down), angle, length, 7.0, rng);
            lay(land, strata, &body, rock, grain);
        }
    }
}

/// Returns how many cells it took.
fn lay(land: &mut Land, strata: &Strata, body: &[Area], rock: Grain, grain: Grain) -> i32 {
    let phase = land.phase(grain);
    let is_sealed = |piece: &Area| {
        let mut around = piece.grown(SEAL).cells();
        around.all(|(x, y)| land.phase(land.get(x, y)) == Some(Phase::Solid))
    };
    if body.iter().any(|it| it.overlaps(strata.surface.clearing))
        || phase != Some(Phase::Solid) && !body.iter().all(is_sealed)
    {
        return 0;
    }
    let laid = body.iter().map(|&it| land.replace(it, rock, grain)).sum();
    if let (Some(Phase::Liquid), Some(whole)) = (phase, body.iter().copied().reduce(Area::union)) {
        let above = Area {
            height: whole.height / 3,
            ..whole
        };
        for piece in body {
            land.replace(piece.within(above), grain, Grain::AIR);
        }
    }
    laid
}

fn body(inclusion: &Inclusion, strata: &Strata, number: usize, rng: &mut Pcg32) -> Vec<Area> {
    let ((x, y), part) = strata.spot(number, inclusion.near, rng);
    let length = (inclusion.length.roll(rng) as i32).min(strata.scale.width);
    let thickness = inclusion.thickness.roll(rng) as f32;
    let mut body = match inclusion.form {
        Form::Pocket => {
            let tilt = rng.gen_range(-0.3_f32..0.3);
            let middle = |at: i32| y as f32 + tilt * (at - x) as f32;
            lump(x, length, thickness, middle, f32::sqrt, rng)
        }
        Form::Lens => {
            let middle = |at| strata.row(number, at, part);
            lump(x, length, thickness, middle, |full| full, rng)
        }
        Form::Vein => vein((x, y - length / 3), dip(rng), length, thickness, rng),
    };
    body.retain(|it| !it.is_empty());
    body
}

/// A body round the row that `middle` gives for each column. `outline` shapes its ends.
fn lump(
    x: i32,
    length: i32,
    thickness: f32,
    middle: impl Fn(i32) -> f32,
    outline: fn(f32) -> f32,
    rng: &mut Pcg32,
) -> Vec<Area> {
    let lumps = (length as f32 / 4.0).clamp(10.0, 70.0);
    let [above, below] = [(); 2].map(|()| Wave::new(lumps, rng));
    let column = |along: i32| {
        let (at, across) = (
            x - length / 2 + along,
            (2 * along + 1 - length) as f32 / length as f32,
        );
        let half = thickness / 2.0 * outline(1.0 - across * across);
        let top = middle(at) - half * (1.0 + 0.7 * above.at(along));
        let bottom = middle(at) + half * (1.0 + 0.7 * below.at(along));
        run(at, top as i32..bottom as i32)
    };
    (0..length).map(column).collect()
}

/// A steep angle to one side or the other.
fn dip(rng: &mut Pcg32) -> f32 {
    rng.gen_range(0.25_f32..0.9) * if rng.r#gen() { 1.0 } else { -1.0 }
}

/// A crack that runs down from a cell, at an `angle` in radians from straight down, and throws off thinner ones.
fn vein(from: (i32, i32), angle: f32, length: i32, thickness: f32, rng: &mut Pcg32) -> Vec<Area> {
    let [bends, knots] = [26.0, 10.0].map(|it| Wave::new(it, rng));
    let (mut x, mut y, mut body) = (from.0 as f32, from.1 as f32, Vec::new());
    let forks = [(); 2].map(|()| rng.gen_range(length / 5..=length * 2 / 3));
    for along in 0..length {
        let heading = angle + 0.6 * bends.at(along);
        (x, y) = (x + libm::sinf(heading), y + libm::cosf(heading));
        let part = along as f32 / length as f32;
        let taper = (part * 5.0).min((1.0 - part) * 1.6).min(1.0);
        let side = (thickness * 0.8 * taper * (1.0 + 0.6 * knots.at(along))).max(2.0) as i32;
        body.push(Area::new(
            x as i32 - side / 2,
            y as i32 - side / 2,
            side,
            side,
        ));
        if forks.contains(&along) && FORKING.contains(&thickness) {
            let aside = rng.gen_range(0.3_f32..0.6) * if along == forks[0] { 1.0 } else { -1.0 };
            let start = (x as i32, y as i32);
            body.extend(vein(
                start,
                angle + aside,
                length * 2 / 5,
                thickness * 0.6,
                rng,
            ));
        }
    }
    body
}
