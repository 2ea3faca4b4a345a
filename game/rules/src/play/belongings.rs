//! Where the world meets the inventory.

use super::{Cause, Event, Game, Refusal, Tally};
use crate::{
    data::{Item, ItemId, Stats},
    inventory::{self, Inventory, Stack},
    scene::Point,
};

impl Game {
    pub fn inventory(&self) -> &Inventory {
        &self.inventory
    }

    /// What is in the hand, bare hands included.
    pub fn equipped(&self) -> Option<&Item> {
        self.inventory.equipped_item(&self.data)
    }

    /// Of all that is worn and wielded.
    pub fn stats(&self) -> Stats {
        self.inventory.stats(&self.data)
    }

    pub(super) fn arrange(&mut self, command: inventory::Command) -> Result<(), Refusal> {
        if let Some(dropped) = self.inventory.apply(&self.data, command)? {
            self.drop_stack(dropped);
        }
        Ok(())
    }

    pub(super) fn relay_inventory_events(&mut self) {
        self.events.extend(
            self.inventory
                .take_events()
                .into_iter()
                .map(Event::Inventory),
        );
    }

    /// Gives the player as much as fits of a stack that comes from `at`, and returns how many.
    pub(super) fn receive(&mut self, stack: &Stack, at: Point) -> u32 {
        let left = self.inventory.collect(&self.data, stack.clone());
        let taken = stack.count - left.map_or(0, |left| left.count);
        if taken > 0 {
            self.relay_inventory_events();
            self.events.push(Event::PickedUp {
                stack: stack.with_count(taken),
                at,
            });
        }
        taken
    }

    pub(super) fn say_no_room(&mut self, stack: &Stack) {
        let refusal = Refusal::from(self.inventory.no_room_for(&self.data, stack));
        self.nag(refusal.to_string(), Event::Refused(refusal));
    }

    pub(super) fn earn(&mut self, gold: u32, cause: Cause, at: Point) {
        let gold = self.inventory.add_gold(&self.data, gold);
        if gold > 0 {
            self.ledger.of(cause).gold += i64::from(gold);
            self.events.push(Event::Earned { gold, at });
        }
    }

    pub(super) fn plain_stack(&self, item: &ItemId, count: u32) -> Stack {
        Stack::plain(&self.data, item.clone(), count)
    }

    /// The player's collected tools, and what is in the bag or worn.
    pub(super) fn owned_items(&self) -> impl Iterator<Item = &Item> {
        let ids = self
            .inventory
            .tools()
            .chain(self.inventory.stacks().map(|stack| &stack.item));
        ids.filter_map(|id| self.data.item(id))
    }

    pub(super) fn belongings(&self) -> Tally {
        let mut tally = Tally {
            gold: self.inventory.gold().into(),
            ..Tally::default()
        };
        self.inventory
            .tools()
            .for_each(|tool| tally.add_items(tool, 1));
        self.inventory
            .stacks()
            .for_each(|stack| tally.add_items(&stack.item, stack.count.into()));
        tally
    }
}
