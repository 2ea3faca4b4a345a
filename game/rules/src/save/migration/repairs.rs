//! What a game of format 1 or 2 needs once it has its data, so that today's rules cost the player
//! nothing.

use std::collections::BTreeMap;

use overburden_data::StructureWindow;
use serde::Deserialize;

use crate::play::{Game, Tally};

#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Repairs {
    /// Format 1 kept only this count for each level, and not what it was a count of.
    filled: Option<BTreeMap<u32, u32>>,
    /// What format 2 knows that each level was given.
    given: Option<BTreeMap<u32, Tally>>,
    /// The ledger's entry for all that went into buckets. Its counts are negative.
    swallowed: Option<Tally>,
}

impl Repairs {
    pub fn apply(self, game: &mut Game) {
        self.credit_levels(game);
        let (seen, all) = (game.seen(), game.structures_in(game.world().bounds()));
        for structure in &Vec::from_iter(all.cloned()) {
            // A waystone had only to be seen, and not reached.
            if structure.kind.traits().window == Some(StructureWindow::Waystone)
                && !game.is_ghost(structure)
                && seen.contains(structure.area().centre().cell())
            {
                game.add_waystone(structure.block);
            }
            // A bin did not draw from a chest, so what is kept beside one was never meant to be sold.
            if game.chest(structure.block).is_some() && game.is_on_a_seller(structure) {
                game.lock_chest(structure.block);
            }
        }
    }

    /// A level's count stands as far as the ledger shows that it was of what the level wants now. One
    /// that the data has lost may have wanted any of the goods that no other level accounts for.
    fn credit_levels(self, game: &mut Game) {
        let given = self.given.unwrap_or_default();
        let mut swallowed = self.swallowed.unwrap_or_default();
        given.values().for_each(|it| swallowed.merge(it, 1));
        swallowed.apply_renames(game.data());
        let filled = self.filled.into_iter().flatten();
        for (level, filled) in filled.filter(|(level, _)| !given.contains_key(level)) {
            let wanted = (game.data().progression.level(level))
                .and_then(|it| Some(it.wants.as_ref()?.goods()));
            for (goods, count) in Vec::from_iter(swallowed.goods()) {
                let count = count.saturating_neg().clamp(0, filled.into());
                match &wanted {
                    Some(wanted) if *wanted != goods => continue,
                    Some(_) => swallowed.add(&goods, count),
                    None => {}
                }
                game.credit_level(level, &goods, count);
            }
        }
    }
}
