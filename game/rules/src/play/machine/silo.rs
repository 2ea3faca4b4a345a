//! Silos: each stores any powders together, and lets them out by turns at a steady rate.

use overburden_data::{Data, Goods, MaterialId, Phase, StructureKind};
use overburden_inventory::ItemId;

use super::{
    Machine,
    turn::{Turn, Workplace},
};
use crate::play::{Structure, abilities::Place};

impl Machine {
    fn stored(&self) -> u32 {
        self.contents.grains.values().sum::<i64>() as u32
    }

    /// From 0 to 1.
    pub(super) fn fullness(&self, data: &Data, silo: &Structure) -> f32 {
        let holds = Place::of(data, &silo.item).map_or(1, |it| it.holds.max(1));
        (self.stored() as f32 / holds as f32).min(1.0)
    }

    pub(super) fn most_stored(&self) -> Option<&MaterialId> {
        let most = self.contents.grains.iter().max_by_key(|(_, count)| **count);
        most.map(|(id, _)| id)
    }

    /// The most of some goods that a silo could hold beside the rest. `None` for other machinery.
    pub(super) fn silo_capacity(&self, data: &Data, item: &ItemId, goods: &Goods) -> Option<u32> {
        let place = Place::of(data, item).filter(|it| it.kind == StructureKind::Silo)?;
        let is_powder = |id| {
            data.material(id)
                .is_some_and(|it| it.phase == Phase::Powder)
        };
        Some(match goods {
            Goods::Grains(id) if is_powder(id) => place
                .holds
                .saturating_sub(self.stored() - self.count(goods)),
            _ => 0,
        })
    }

    pub(super) fn let_out(&mut self, here: &mut Workplace) -> Turn {
        let (due, next) = here.grains_due();
        let outlet = here.front();
        for done in 0..due {
            let mut kinds = Vec::from_iter(self.contents.grains.keys().cloned());
            let first = self.drawn as usize % kinds.len().max(1);
            kinds.rotate_left(first);
            let gone = kinds
                .iter()
                .find(|it| outlet.pour(here.ctx, here.others, it, 1) > 0);
            let Some(material) = gone else {
                return Turn::acted_if(done > 0);
            };
            self.contents.add_grains(material, -1);
            self.drawn = self.drawn.wrapping_add(1);
        }
        match due {
            // What waits at its back may now have room.
            1.. => Turn::Acted,
            0 if self.contents.is_empty() => Turn::Waits,
            0 => next,
        }
    }
}
