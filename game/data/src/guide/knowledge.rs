//! What the player knows, so that the guide gives away no more.
//!
//! A page always says where its subject comes from, since that is how a player finds the way to a
//! goal. It keeps back the uses that lead to something that they have not met.

use std::collections::BTreeSet;

use super::Subject;
use crate::{Data, Goods, ItemId, PoolId};

/// The default knows everything.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Knowledge {
    /// What the player has met. `None` is all that there is.
    pub goods: Option<BTreeSet<Goods>>,
    /// The numbers of the levels that are neither open nor done.
    pub levels_ahead: BTreeSet<u32>,
    /// The pools of other campaigns' merchants, and those that only fill chests.
    pub absent_merchants: BTreeSet<PoolId>,
    /// What the game began with.
    pub kit: BTreeSet<ItemId>,
}

impl Knowledge {
    pub(crate) fn has_met(&self, subject: &Subject, data: &Data) -> bool {
        let Some(met) = &self.goods else {
            return true;
        };
        let has_grains = |id: &crate::MaterialId| met.contains(&Goods::Grains(id.clone()));
        match subject {
            Subject::Item(id) => {
                met.contains(&Goods::Item(id.clone()))
                    || data.loose_forms_of(id).any(|it| has_grains(&it.id))
            }
            Subject::Material(id) => has_grains(id),
            Subject::Merchant(_) | Subject::Creature(_) => true,
        }
    }
}
