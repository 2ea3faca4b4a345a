//! The order of the mods. The next is always the first by name of those that wait for no other.
//! Those with an `only_in` go last, so that in its own campaign a mod wins over one that has never heard of it.

use std::collections::{BTreeSet, HashMap};

use super::{Mod, manifest::Manifest};
use crate::{did_you_mean, problem::Findings, shorten, syntax::Span};

/// A mod that is off waits for none, and none waits for it.
pub(super) fn sorted(mut mods: Vec<Manifest>, findings: &mut Findings) -> Vec<Mod> {
    mods.sort_by_cached_key(|it| {
        (
            !it.about.only_in.is_empty(),
            it.about.id.to_lowercase(),
            it.about.id.clone(),
        )
    });
    let earlier = earlier_mods(&mods, findings);
    let mut later = vec![Vec::new(); mods.len()];
    for (index, earlier) in earlier.iter().enumerate() {
        earlier.iter().for_each(|&(it, _)| later[it].push(index));
    }
    let mut waiting_for: Vec<usize> = earlier.iter().map(Vec::len).collect();
    let (mut ready, mut blocked): (BTreeSet<usize>, BTreeSet<usize>) =
        (0..mods.len()).partition(|&index| waiting_for[index] == 0);
    let mut order = Vec::new();
    loop {
        while let Some(next) = ready.pop_first() {
            order.push(mods[next].about.clone());
            for &index in &later[next] {
                waiting_for[index] -= 1;
                if waiting_for[index] == 0 && blocked.remove(&index) {
                    ready.insert(index);
                }
            }
        }
        let Some(circle) = find_circle(&earlier, &blocked) else {
            return order;
        };
        let ids = circle.iter().chain(&circle[..1]);
        let ids = Vec::from_iter(ids.map(|&(index, _)| format!("`{}`", mods[index].about.id)));
        let message = format!("`after` goes round in a circle: {}", ids.join(" after "));
        let help = "remove one of these mods from the `after` of the one before it";
        findings.error(circle[0].1, message).help(help);
        for (index, _) in circle {
            blocked.remove(&index);
            ready.insert(index);
        }
    }
}

/// For each mod, those that it waits for, each with the place that says so.
fn earlier_mods(mods: &[Manifest], findings: &mut Findings) -> Vec<Vec<(usize, Span)>> {
    let ids = || mods.iter().map(|it| it.about.id.as_str());
    let indices: HashMap<&str, usize> = ids().zip(0..).collect();
    let earlier = |Manifest { about, after_at }: &Manifest| {
        let rows = about.after.iter().zip(after_at).filter(|_| about.on);
        let found = rows.filter_map(|(id, &at)| {
            let Some(&index) = indices.get(id.as_str()) else {
                findings
                    .warning(at, format!("there is no mod `{}`", shorten(id)))
                    .help("`after` takes the names of folders in `mods`")
                    .suggest(did_you_mean(id, ids().filter(|id| *id != about.id)));
                return None;
            };
            mods[index].about.on.then_some((index, at))
        });
        found.collect()
    };
    mods.iter().map(earlier).collect()
}

/// Some blocked mods that wait for each other, each with the place where it names the next.
fn find_circle(
    earlier: &[Vec<(usize, Span)>],
    blocked: &BTreeSet<usize>,
) -> Option<Vec<(usize, Span)>> {
    let (mut path, mut steps) = (Vec::new(), HashMap::new());
    let mut index = *blocked.first()?;
    while !steps.contains_key(&index) {
        let &(next, at) = earlier[index].iter().find(|(it, _)| blocked.contains(it))?;
        steps.insert(index, path.len());
        path.push((index, at));
        index = next;
    }
    Some(path.split_off(steps[&index]))
}
