//! Paying a list of costs, whole or not at all.

use super::{Inventory, Refusal, Stack};
use crate::data::{Cost, ItemData, ItemId};

/// One command makes no more batches than this.
const MOST_BATCHES: u32 = 999;

impl Inventory {
    /// How many times over the costs could be paid. The error says what is short for even once.
    pub fn times_affordable(&self, data: &ItemData, costs: &[Cost]) -> Result<u32, Refusal> {
        let of_the_same = |item: Option<&ItemId>| {
            let same = costs.iter().map(Cost::parts).filter(|it| it.0 == item);
            same.fold(0_u32, |sum, (_, amount)| sum.saturating_add(amount))
        };
        costs.iter().try_fold(u32::MAX, |most, cost| {
            let item = cost.parts().0;
            let (needed, has) = (
                of_the_same(item),
                item.map_or(self.gold, |id| self.takeable(data, id)),
            );
            match (needed.saturating_sub(has), item) {
                (0, _) => Ok(most.min(has.checked_div(needed).unwrap_or(u32::MAX))),
                (short, None) => Err(Refusal::NotEnoughGold { short }),
                (short, Some(id)) => Err(Refusal::Lacks {
                    name: data.item(id).map_or(id.as_str(), |it| &it.name).to_owned(),
                    short,
                    is_kept_back: self.count_of(id) >= needed,
                }),
            }
        })
    }

    /// Takes all the costs from the purse and the bag, or refuses and takes none.
    pub fn pay(&mut self, data: &ItemData, costs: &[Cost]) -> Result<(), Refusal> {
        self.times_affordable(data, costs)?;
        for cost in costs {
            match cost.parts() {
                (Some(item), count) => _ = self.take(data, item, count),
                (None, gold) => self.set_gold(data, self.gold - gold),
            }
        }
        Ok(())
    }

    /// Makes up to `batches`, as far as there are the costs and the room, and returns how many that
    /// was. It refuses if that is none.
    pub fn make(
        &mut self,
        data: &ItemData,
        costs: &[Cost],
        products: &[Stack],
        batches: u32,
    ) -> Result<u32, Refusal> {
        self.make_one(data, costs, products)?;
        let more = (1..batches.min(MOST_BATCHES))
            .take_while(|_| self.make_one(data, costs, products).is_ok());
        Ok(1 + more.count() as u32)
    }

    /// The products may take the room that the costs leave.
    fn make_one(
        &mut self,
        data: &ItemData,
        costs: &[Cost],
        products: &[Stack],
    ) -> Result<(), Refusal> {
        let mut next = self.clone();
        next.pay(data, costs)?;
        for product in products {
            if let Some(left) = next.collect(data, product.clone()) {
                return Err(next.no_room_for(data, &left));
            }
        }
        *self = next;
        Ok(())
    }
}
