//! Gear that wears out with use. It then stops working until it is repaired, and is never destroyed.

use super::{Equipped, Event, Inventory, Refusal, Stack};
use crate::data::ItemData;

impl Inventory {
    /// Refuses if what is in the hand is worn out.
    pub fn require_working(&self, data: &ItemData) -> Result<(), Refusal> {
        match self.equipped_stack(data).filter(|it| it.is_worn_out(data)) {
            Some(stack) => Err(Refusal::WornOut(stack.name(data).into())),
            None => Ok(()),
        }
    }

    /// Counts one use of what is in the hand.
    pub fn wear_down_equipped(&mut self, data: &ItemData) {
        if let Equipped::Stack(at, stack) = self.equipped(data)
            && stack.durability(data) > Some(0)
        {
            self.update(data, |next| {
                next.events
                    .extend(next.bag[at].as_mut().and_then(|it| wear_down(data, it)))
            });
        }
    }

    /// Counts one use of each piece that is worn, as when the player is hit.
    pub fn wear_down_worn(&mut self, data: &ItemData) {
        if self.worn.values().any(|it| it.durability(data) > Some(0)) {
            self.update(data, |next| {
                next.events
                    .extend(next.worn.values_mut().filter_map(|it| wear_down(data, it)))
            });
        }
    }

    /// Makes all gear in the bag and on the body as good as new.
    pub fn repair(&mut self, data: &ItemData) -> Result<(), Refusal> {
        if self.stacks().all(|it| it.wear == 0) {
            return Err(Refusal::NothingToRepair);
        }
        self.update(data, |next| {
            let in_bag = Vec::from_iter(next.bag.stacks().map(|(at, _)| at));
            in_bag
                .into_iter()
                .for_each(|at| next.bag[at].iter_mut().for_each(|it| it.wear = 0));
            next.worn.values_mut().for_each(|it| it.wear = 0);
            next.events.push(Event::Repaired);
        });
        Ok(())
    }
}

fn wear_down(data: &ItemData, stack: &mut Stack) -> Option<Event> {
    let left = stack.durability(data)?.checked_sub(1)?;
    stack.wear += 1;
    (left == 0).then(|| Event::WornOut(stack.clone()))
}
