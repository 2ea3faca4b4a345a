//! Finds room for each stratum's caverns, with their lakes and lodes, and has tunnels join them.

use overburden_data::Near;
use overburden_sand::Area;
use rand::Rng;
use rand_pcg::Pcg32;

use super::{
    cavern::Cavern,
    claims::{Claim, Claims},
    land::Land,
    network::{self, Access},
    site::{Feature, Site},
    strata::Strata,
};

/// The rock round a cavern that is its own, and how much more it would like between it and the next.
const WALL: i32 = 10;
const ELBOW_ROOM: f32 = 110.0;
const TRIES: i32 = 120;
/// When so many caverns in a row have found no room, a stratum is full.
const MOST_MISSES: i32 = 6;

/// Carves all caves, and returns the sites that are still to be filled.
pub fn carve<'a>(
    land: &mut Land,
    strata: &Strata<'a>,
    mouths: u32,
    rng: &mut Pcg32,
) -> Vec<Site<'a>> {
    let count = |count| strata.scale.count(count);
    let mut wanted = Vec::new();
    for (number, stratum) in strata.recipes.iter().enumerate() {
        let features = Feature::all(&stratum.lodes, &stratum.lakes, count);
        wanted.extend(features.into_iter().map(|it| (number, Some(it))));
    }
    // Bare caverns take what room is left.
    for (number, stratum) in strata.recipes.iter().enumerate() {
        wanted.extend((0..count(stratum.caves.caverns)).map(|_| (number, None)));
    }

    let (mut claims, mut misses) = (Claims::new(strata), vec![0; strata.recipes.len()]);
    let (mut caverns, mut sites) = (Vec::new(), Vec::new());
    for (number, feature) in wanted {
        let has_room = misses[number] < MOST_MISSES;
        let found = has_room.then(|| find_room(strata, number, feature, &claims, rng));
        if let Some(cavern) = found.flatten() {
            misses[number] = 0;
            claims.claim(cavern.area.grown(WALL), Claim::Cavern(caverns.len()));
            if let Some(site) = &cavern.site {
                claims.claim(site.area.grown(WALL / 2), Claim::Kept);
            }
            cavern.carve(land, rng);
            let material = feature.and_then(|it| land.material(land.grain(it.material())));
            let access = match material {
                Some(it) if it.damage > 0 => Access::DeadEnd,
                None if rng.r#gen::<f32>() < cavern.caves.sealed => Access::Sealed,
                _ => Access::Through,
            };
            caverns.push((cavern, access));
        } else {
            misses[number] += 1;
            let lode = feature.filter(|it| matches!(it, Feature::Lode(_)));
            sites.extend(lode.and_then(|it| bury(strata, number, it, &mut claims, rng)));
        }
    }
    let mouths = strata.scale.count_across(mouths);
    network::join(land, strata, &caverns, claims, mouths, rng);
    sites.extend(caverns.into_iter().filter_map(|(cavern, _)| cavern.site));
    sites
}

/// Each try asks for less: first for less room round it, and then for a smaller cavern anywhere.
fn find_room<'a>(
    strata: &Strata<'a>,
    number: usize,
    feature: Option<Feature<'a>>,
    claims: &Claims,
    rng: &mut Pcg32,
) -> Option<Cavern<'a>> {
    (0..TRIES).find_map(|tried| {
        let fit = 1.0 - tried as f32 / TRIES as f32;
        let near = feature.filter(|_| fit > 0.3);
        let ((x, y), _) = strata.spot(number, near.map_or(Near::Anywhere, Feature::near), rng);
        let cavern = Cavern::plan(&strata.recipes[number].caves, feature, (x, y), fit, rng);
        let held = cavern
            .site
            .as_ref()
            .map_or(Area::new(x, y, 1, 1), |it| it.area);
        let whole = cavern.area.union(held).grown(WALL);
        let elbows = whole.grown((ELBOW_ROOM * fit * fit * fit) as i32);
        let is_apart = |claim| !matches!(claim, Claim::Cavern(_));
        let has_room = whole.y >= 0
            && is_in(strata, number, held)
            && claims.admit(whole, |_| false)
            && claims.admit(elbows.within(strata.scale.inner()), is_apart);
        has_room.then_some(cavern)
    })
}

/// Puts a lode in the bare rock, so that even the smallest world has it.
fn bury<'a>(
    strata: &Strata,
    number: usize,
    lode: Feature<'a>,
    claims: &mut Claims,
    rng: &mut Pcg32,
) -> Option<Site<'a>> {
    let (site, body) = (0..TRIES).find_map(|tried| {
        let ((x, y), _) = strata.spot(number, Near::Anywhere, rng);
        let span = lode.span(1.0 - tried as f32 / TRIES as f32, rng);
        let site = Site::shape(lode, x - span / 2, &mut vec![y; span as usize], rng);
        let body = site.body();
        let has_room = strata.at(x, body.y) == number
            && claims.admit(body, |claim| claim == Claim::Cover)
            && (body.x..body.right()).all(|x| strata.surface.row(x) <= body.y);
        has_room.then_some((site, body))
    })?;
    claims.claim(body, Claim::Kept);
    Some(site)
}

fn is_in(strata: &Strata, number: usize, area: Area) -> bool {
    let rows = [area.y, area.bottom() - 1];
    let columns = [area.x, area.x + area.width / 2, area.right() - 1];
    (columns.iter()).all(|&x| rows.iter().all(|&y| strata.at(x, y) == number))
}
