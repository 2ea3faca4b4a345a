//! Finds a loop of reactions and recipes that makes goods from nothing.
//!
//! A step that needs something which no other step makes is in no loop, and is set aside. Those that
//! are left are fair if everything can be given a worth so that none gives more than it takes. So the
//! worth of a step's inputs is raised until it is fair. In a loop that gains, that never ends.

use std::collections::HashSet;

use indexmap::IndexSet;
use overburden_loader::{check::Review, schema::Value};

use crate::{Data, Goods, Id, MaterialId, ReactionId, RecipeId, warning::FREE_GOODS};

/// Worths settle within this many rounds, unless a loop loses less than about 1% each time round.
const ROUNDS: usize = 2_000;
/// Large data gets fewer rounds, so that the work is bounded.
const MOST_VISITS: usize = 2_000_000;
const TOLERANCE: f64 = 1e-6;
const MOST_NAMED: usize = 8;

/// One way in which things turn into others. Things are numbered by their place in [`Steps`].
struct Step<'a> {
    name: String,
    /// Where to point. Only a reaction, a decay or a recipe is ever at fault.
    at: Option<&'a Value>,
    takes: Vec<(usize, f64)>,
    gives: Vec<(usize, f64)>,
}

#[derive(Default)]
struct Steps<'a> {
    things: IndexSet<Goods>,
    all: Vec<Step<'a>>,
}

pub(super) fn review(data: &Data, review: &mut Review) {
    let mut steps = Steps::of(data, review);
    steps.keep_those_in_loops();
    let gaining = steps.gaining(&valued(data));
    let names = Vec::from_iter(gaining.iter().take(MOST_NAMED).map(|it| it.name.as_str()));
    if let Some(at) = gaining.iter().find_map(|it| it.at) {
        let message = format!(
            "this is in a loop that makes goods from nothing: {}",
            names.join(", ")
        );
        review
            .warning(FREE_GOODS, at, message)
            .help("let one of these use up more, or give less");
    }
}

/// The grains that are worth having. Fire that makes more fire is no fault.
fn valued(data: &Data) -> HashSet<Goods> {
    let pocketed = data.materials.iter().filter(|it| it.pocket.is_some());
    let inputs = data.recipes.iter().flat_map(|recipe| &recipe.inputs);
    let wanted = data
        .progressions()
        .flat_map(|it| &it.levels)
        .flat_map(|level| level.all_wants());
    let asked = inputs.chain(wanted).map(|amount| amount.goods());
    pocketed
        .map(|it| Goods::Grains(it.id.clone()))
        .chain(asked)
        .collect()
}

impl<'a> Steps<'a> {
    fn of(data: &Data, review: &Review<'a>) -> Self {
        let mut steps = Self::default();
        let grains = |id: &MaterialId, count| (Goods::Grains(id.clone()), count);
        for reaction in data
            .reactions
            .iter()
            .filter(|it| it.chance > 0.0 && review.is_valid(&it.id))
        {
            let takes = reaction
                .changes()
                .filter_map(|(before, _)| Some(grains(before?, 1)));
            let at = review.entry_of(ReactionId::NOUN, &reaction.id).field("id");
            let gives = reaction.products().map(|id| grains(id, 1));
            steps.add(
                format!("reaction `{}`", reaction.id),
                Some(at),
                takes,
                gives,
            );
        }
        for recipe in data.recipes.iter().filter(|it| review.is_valid(&it.id)) {
            let takes = recipe.inputs.iter().map(|it| (it.goods(), it.count()));
            let at = review.entry_of(RecipeId::NOUN, &recipe.id).field("id");
            steps.add(
                format!("recipe `{}`", recipe.id),
                Some(at),
                takes,
                recipe.products(),
            );
        }
        for material in data.materials.iter().filter(|it| review.is_valid(&it.id)) {
            let (id, at) = (
                &material.id,
                review.entry_of(MaterialId::NOUN, &material.id),
            );
            if let Some(into) = material.decays.as_ref().and_then(|it| it.into.material()) {
                steps.add(
                    format!("the decay of `{id}`"),
                    Some(at.field("decays")),
                    [grains(id, 1)],
                    [grains(into, 1)],
                );
            }
            if let Some(into) = &material.dug_into {
                steps.add(
                    format!("digging `{id}`"),
                    None,
                    [grains(id, 1)],
                    [grains(into, 1)],
                );
            }
            if let Some(pocket) = &material.pocket {
                let item = (Goods::Item(pocket.item.clone()), 1);
                steps.add(
                    format!("pocketing `{id}`"),
                    None,
                    [grains(id, pocket.grains)],
                    [item],
                );
            }
        }
        for item in &data.items {
            if let Some((material, pocket)) = data.poured(item) {
                let takes = [(Goods::Item(item.id.clone()), 1)];
                steps.add(
                    format!("pouring `{}`", item.id),
                    None,
                    takes,
                    [grains(material, pocket.grains)],
                );
            }
        }
        steps
    }

    fn add(
        &mut self,
        name: String,
        at: Option<&'a Value>,
        takes: impl IntoIterator<Item = (Goods, u32)>,
        gives: impl IntoIterator<Item = (Goods, u32)>,
    ) {
        let mut number =
            |(goods, count): (Goods, u32)| (self.things.insert_full(goods).0, f64::from(count));
        let takes = takes.into_iter().map(&mut number).collect();
        let gives = gives.into_iter().map(number).collect();
        self.all.push(Step {
            name,
            at,
            takes,
            gives,
        });
    }

    fn keep_those_in_loops(&mut self) {
        let (mut makers, mut takers) = (
            vec![0_usize; self.things.len()],
            vec![Vec::new(); self.things.len()],
        );
        for (index, step) in self.all.iter().enumerate() {
            step.gives.iter().for_each(|&(thing, _)| makers[thing] += 1);
            step.takes
                .iter()
                .for_each(|&(thing, _)| takers[thing].push(index));
        }
        let mut kept = vec![true; self.all.len()];
        let mut scarce = Vec::from_iter((0..makers.len()).filter(|&thing| makers[thing] == 0));
        while let Some(thing) = scarce.pop() {
            for &index in takers[thing]
                .iter()
                .filter(|&&index| std::mem::take(&mut kept[index]))
            {
                for &(made, _) in &self.all[index].gives {
                    makers[made] -= 1;
                    scarce.extend((makers[made] == 0).then_some(made));
                }
            }
        }
        let mut kept = kept.into_iter();
        self.all.retain(|_| kept.next() == Some(true));
    }

    /// The steps that are still unfair when all others have settled.
    fn gaining(&self, valued: &HashSet<Goods>) -> Vec<&Step<'a>> {
        let is_valued = |it: &Goods| matches!(it, Goods::Item(_)) || valued.contains(it);
        let mut worths = Vec::from_iter(self.things.iter().map(|it| f64::from(is_valued(it))));
        let (rounds, mut unfair) = (
            ROUNDS.min(MOST_VISITS / self.all.len().max(1)),
            IndexSet::new(),
        );
        for round in 0..rounds {
            let mut is_settled = true;
            for (index, step) in self.all.iter().enumerate() {
                let worth = |things: &[(usize, f64)]| -> f64 {
                    things
                        .iter()
                        .map(|&(thing, count)| worths[thing] * count)
                        .sum()
                };
                let (taken, given) = (worth(&step.takes), worth(&step.gives));
                if given > taken * (1.0 + TOLERANCE) {
                    let each = (given - taken) / step.takes.iter().map(|it| it.1).sum::<f64>();
                    step.takes
                        .iter()
                        .for_each(|&(thing, _)| worths[thing] += each);
                    unfair.extend((round >= rounds * 3 / 4).then_some(index));
                    is_settled = false;
                }
            }
            if is_settled {
                return Vec::new();
            }
            // Only ratios matter, and a loop that doubles would soon pass the largest number.
            let greatest = worths.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
            worths.iter_mut().for_each(|worth| *worth /= greatest);
        }
        unfair.sort_unstable();
        unfair.into_iter().map(|index| &self.all[index]).collect()
    }
}
