//! Parts materials that would react where they touch, with a skin of the stratum's rock.
//!
//! It only turns cells into a solid, which sets nothing else moving.

use overburden_data::Reaction;
use overburden_sand::Grain;

use super::{
    land::{Land, run},
    strata::Strata,
};

pub fn part(land: &mut Land, strata: &Strata, reactions: &[Reaction]) {
    let rocks = Vec::from_iter(strata.recipes.iter().map(|it| land.grain(&it.rock)));
    // For each grain that may give way, those that it must not touch. Air and the rocks never give way.
    let mut partners = vec![Vec::new(); 256];
    for reaction in reactions {
        let one = land.grain(&reaction.of);
        let other = (reaction.touching.material()).map_or(Grain::AIR, |id| land.grain(id));
        for (grain, partner) in [(one, other), (other, one)] {
            if grain != Grain::AIR && !rocks.contains(&grain) {
                partners[grain.index()].push(partner);
            }
        }
    }
    let mut touching = Vec::new();
    for x in 0..land.area.width {
        for (y, grain) in (0..).zip(land.column(x)) {
            let partners = &partners[grain.index()];
            let sides = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
            let reacts = |&(x, y): &(i32, i32)| partners.contains(&land.get(x, y));
            if !partners.is_empty() && sides.iter().any(reacts) {
                touching.push((x, y));
            }
        }
    }
    for (x, y) in touching {
        land.fill(run(x, y..y + 1), rocks[strata.at(x, y)]);
    }
}
