//! Finds room for each stratum's caverns, with their lakes and lodes, from the top down.
//!
//! A cavern is put only where a tunnel can join it to those before it, so the caves are one system.
//! One for which there is no such place is sealed, and a lode with no room for a cavern is buried.

use overburden_data::Near;
use overburden_sand::{Area, Grain};
use rand::Rng;
use rand_pcg::Pcg32;

use super::{
    cavern::Cavern,
    claims::Claim,
    land::Land,
    network::{Access, Network},
    site::{Feature, Site},
    strata::Strata,
};

/// How much rock a cavern would like between it and the next.
const ELBOW_ROOM: f32 = 120.0;
/// How long a tunnel it would like at most, and how long a one it takes in the end.
const TUNNEL: (f32, f32) = (460.0, 4_000.0);
const TRIES: i32 = 300;
/// When so many caverns in a row have found no room, a stratum is full.
const MOST_MISSES: i32 = 6;

/// A cavern that is to be placed, in the stratum with this number.
#[derive(Clone, Copy)]
struct Wanted<'a> {
    stratum: usize,
    feature: Option<Feature<'a>>,
    access: Access,
}

/// Carves all caves, and returns the sites that are still to be filled.
pub fn carve<'a>(
    land: &mut Land,
    strata: &'a Strata<'a>,
    mouths: u32,
    rng: &mut Pcg32,
) -> Vec<Site<'a>> {
    let mut left = wanted(land, strata, rng);
    let mut network = Network::new(land, strata, strata.scale.count_across(mouths));
    // What finds no place at first may find one once the others are there to be joined to.
    for is_last in [false, false, true] {
        let mut misses = vec![0; strata.recipes.len()];
        left.retain(|&(mut wanted)| {
            match (is_last, wanted.access) {
                (true, _) => wanted.access = Access::Sealed,
                (false, Access::Sealed) => return true,
                _ => {}
            }
            let misses = &mut misses[wanted.stratum];
            let is_placed = *misses < MOST_MISSES && place(wanted, &mut network, strata, rng);
            *misses = if is_placed { 0 } else { *misses + 1 };
            !is_placed
        });
    }
    let mut sites = Vec::from_iter(network.finish(rng).into_iter().filter_map(|it| it.site));
    for Wanted {
        stratum, feature, ..
    } in left
    {
        if let Some(lode @ Feature::Lode(_)) = feature {
            sites.extend(bury(land, strata, stratum, lode, &sites, rng));
        }
    }
    sites
}

fn wanted<'a>(land: &Land, strata: &Strata<'a>, rng: &mut Pcg32) -> Vec<Wanted<'a>> {
    let count = |count| strata.scale.count(count);
    let mut all = Vec::new();
    for (stratum, recipe) in strata.recipes.iter().enumerate() {
        let features = Feature::all(&recipe.lodes, &recipe.lakes, count);
        // A few bare caverns go first, to lead into the stratum. The others take what room is left.
        let bare = count(recipe.caves.caverns) as usize;
        let [before, after] = [bare / 3, bare - bare / 3].map(|it| std::iter::repeat_n(None, it));
        for feature in before.chain(features.into_iter().map(Some)).chain(after) {
            let material = feature.and_then(|it| land.material(land.grain(it.material())));
            let access = match material {
                Some(it) if it.damage > 0 => Access::DeadEnd,
                None if rng.r#gen::<f32>() < recipe.caves.sealed => Access::Sealed,
                _ => Access::Through,
            };
            all.push(Wanted {
                stratum,
                feature,
                access,
            });
        }
    }
    all
}

/// Each try asks for less: for less room round it and a longer tunnel, and then for a smaller cavern anywhere.
fn place<'a>(
    Wanted {
        stratum,
        feature,
        access,
    }: Wanted<'a>,
    network: &mut Network<'a, '_, '_>,
    strata: &Strata<'a>,
    rng: &mut Pcg32,
) -> bool {
    (0..TRIES).any(|tried| {
        let spent = tried as f32 / TRIES as f32;
        let fit = 1.0 - spent;
        let near = match feature {
            _ if fit < 0.4 => Near::Anywhere,
            None if network.is_empty() => Near::Start,
            _ => feature.map_or(Near::Anywhere, Feature::near),
        };
        let ((x, y), _) = strata.spot(stratum, near, rng);
        let cavern = Cavern::plan(&strata.recipes[stratum].caves, feature, (x, y), fit, rng);
        let held = cavern
            .site
            .as_ref()
            .map_or(Area::new(x, y, 1, 1), |it| it.area);
        let elbows = cavern.walls().grown((ELBOW_ROOM * fit * fit * fit) as i32);
        let is_apart = |claim| !matches!(claim, Claim::Cavern(_));
        let longest = TUNNEL.0 + (TUNNEL.1 - TUNNEL.0) * spent * spent;
        is_in(strata, stratum, held)
            && network.claims.admit(cavern.walls(), |_| false)
            && network
                .claims
                .admit(elbows.within(strata.scale.inner()), is_apart)
            && network.try_add(cavern, access, longest as i32, rng)
    })
}

/// Finds bare rock for a lode, so that even a small world has it.
fn bury<'a>(
    land: &Land,
    strata: &Strata,
    number: usize,
    lode: Feature<'a>,
    others: &[Site],
    rng: &mut Pcg32,
) -> Option<Site<'a>> {
    (0..TRIES).find_map(|tried| {
        let ((x, y), _) = strata.spot(number, Near::Anywhere, rng);
        let span = lode.span(1.0 - tried as f32 / TRIES as f32, rng);
        let site = Site::shape(lode, x - span / 2, &mut vec![y; span as usize], rng);
        let body = site.body();
        let taken = others.iter().chain(&strata.surface.sites).map(Site::body);
        let has_room = strata.at(x, body.y) == number
            && body.within(strata.scale.inner()) == body
            && !taken
                .chain([strata.surface.clearing])
                .any(|it| it.overlaps(body.grown(1)))
            && body.cells().all(|(x, y)| land.get(x, y) != Grain::AIR);
        has_room.then_some(site)
    })
}

fn is_in(strata: &Strata, number: usize, area: Area) -> bool {
    let rows = [area.y, area.bottom() - 1];
    let columns = [area.x, area.x + area.width / 2, area.right() - 1];
    (columns.iter()).all(|&x| rows.iter().all(|&y| strata.at(x, y) == number))
}
