//! What the world gives to the inventory and takes from it. Each call says exactly how much.

use super::{BagIndex, Equipped, Event, Inventory, Refusal, Stack};
use crate::data::{Cost, ItemData, ItemId, KeptIn};

impl Inventory {
    /// Takes as much of a stack as fits, and hands back the rest. A tool joins the collected
    /// tools and an unlock is unlocked.
    pub fn collect(&mut self, data: &ItemData, stack: Stack) -> Option<Stack> {
        let mut stack = normalised(data, stack);
        let count = stack.count.min(self.room_for(data, &stack));
        if count > 0 {
            let taken = stack.with_count(count);
            stack.count -= count;
            self.update(data, |next| {
                next.receive(data, taken.clone());
                if kept_in(data, &taken.item) != KeptIn::Unlocks {
                    next.events.push(Event::Collected(taken));
                }
            });
        }
        (stack.count > 0).then_some(stack)
    }

    /// How many items like these [`collect`](Self::collect) would take.
    pub fn room_for(&self, data: &ItemData, stack: &Stack) -> u32 {
        match kept_in(data, &stack.item) {
            KeptIn::Bag => self.bag.room_for(data, &normalised(data, stack.clone())),
            _ => u32::from(!self.is_available(data, &stack.item) || self.is_on_trial(&stack.item)),
        }
    }

    /// What to tell the player about a stack that [`collect`](Self::collect) handed back.
    pub fn no_room_for(&self, data: &ItemData, stack: &Stack) -> Refusal {
        let name = stack.name(data).into_owned();
        match kept_in(data, &stack.item) {
            KeptIn::Bag => Refusal::BagFull(name),
            _ => Refusal::AlreadyOwned(name),
        }
    }

    /// Announces nothing, and so costs the same however much the player has.
    pub(super) fn receive_what_fits(&mut self, data: &ItemData, stack: Stack) {
        let count = stack.count.min(self.room_for(data, &stack));
        if count > 0 {
            self.receive(data, normalised(data, stack).with_count(count));
        }
    }

    /// Adds a stack. The caller has made sure that there is room for it.
    fn receive(&mut self, data: &ItemData, mut stack: Stack) {
        let mut cell = None;
        match kept_in(data, &stack.item) {
            KeptIn::Bag => match self.bag.push(data, &mut stack) {
                // It has joined a stack that was there, so it is not new.
                None => return,
                new => cell = new,
            },
            KeptIn::Tools => _ = self.tools.insert(stack.item.clone()),
            KeptIn::Unlocks => {
                self.unlocks.0.insert(stack.item.clone());
                if let Some(on_trial) = &mut self.on_trial {
                    on_trial.remove(&stack.item);
                }
                self.events.push(Event::Unlocked(stack.item.clone()));
            }
        }
        self.offer_slot(data, &stack.item, cell);
    }

    /// Unlocks an item that is kept in the unlocks. If it is unlocked already, nothing happens.
    pub fn unlock(&mut self, data: &ItemData, id: &ItemId) -> Result<(), Refusal> {
        let item = data
            .item(id)
            .ok_or_else(|| Refusal::UnknownItem(id.to_string()))?;
        if item.kept_in() != KeptIn::Unlocks {
            return Err(Refusal::NotUnlockable(item.name.clone()));
        }
        self.collect(data, Stack::plain(data, item.id.clone(), 1));
        Ok(())
    }

    /// Unlocks those of the items that are unlocks.
    pub fn unlock_each<'a>(&mut self, data: &ItemData, ids: impl Iterator<Item = &'a ItemId>) {
        self.update(data, |next| {
            for id in ids.filter(|id| kept_in(data, id) == KeptIn::Unlocks) {
                next.receive_what_fits(data, Stack::plain(data, id.clone(), 1));
            }
        });
    }

    /// Uses up one of the equipped stack, and returns it.
    pub fn use_up_equipped(&mut self, data: &ItemData) -> Option<Stack> {
        let Equipped::Stack(at, _) = self.equipped(data) else {
            return None;
        };
        let used = self.update(data, |next| next.withdraw(data, at, 1))?;
        Some(Stack {
            locked: false,
            ..used
        })
    }

    /// How many of an item [`take`](Self::take) could give.
    pub fn takeable(&self, data: &ItemData, id: &ItemId) -> u32 {
        self.bag.spare_count(data, id)
    }

    /// Takes up to `count` of an item from the bag, as for a price, and returns how
    /// many. Locked stacks, and gear that is not [plain](Stack::is_plain), are left alone.
    pub fn take(&mut self, data: &ItemData, id: &ItemId, count: u32) -> u32 {
        let stacks = self.bag.spare(data, id);
        self.update(data, |next| {
            stacks.into_iter().fold(0, |taken, (at, _)| {
                taken
                    + next
                        .withdraw(data, at, count - taken)
                        .map_or(0, |stack| stack.count)
            })
        })
    }

    /// How many of an item the bag has, of any quality and locked or not.
    pub fn count_of(&self, id: &ItemId) -> u32 {
        self.bag.count_of(id)
    }

    /// Uses up one of an item, from the equipped stack if that is of it, and from a locked one only
    /// if there is no other.
    pub fn use_up(&mut self, data: &ItemData, id: &ItemId) {
        let in_hand = self.equipped(data);
        let stacks = self.bag.stacks().filter(|(_, stack)| stack.item == *id);
        let best = stacks
            .min_by_key(|&(at, it)| (Equipped::Stack(at, it) != in_hand, it.locked, it.count));
        if let Some(at) = best.map(|(at, _)| at) {
            self.update(data, |next| next.withdraw(data, at, 1));
        }
    }

    /// How much more gold the purse can take.
    pub fn room_for_gold(&self, data: &ItemData) -> u32 {
        data.settings.gold_cap.saturating_sub(self.gold)
    }

    /// Adds gold up to the cap, and returns how much was added.
    pub fn add_gold(&mut self, data: &ItemData, gold: u32) -> u32 {
        let added = gold.min(self.room_for_gold(data));
        self.update(data, |next| next.gold += added);
        added
    }

    /// Sets the gold, no higher than the cap.
    pub fn set_gold(&mut self, data: &ItemData, gold: u32) {
        self.update(data, |next| next.gold = gold.min(data.settings.gold_cap));
    }

    /// The player's half of a purchase. The shop has checked the room.
    pub(crate) fn pay_for(
        &mut self,
        data: &ItemData,
        goods: Stack,
        costs: &[Cost],
    ) -> Result<(), Refusal> {
        self.change(data, |next| {
            let announced = next.events.len();
            next.pay(data, costs)?;
            // Only the whole purchase is announced.
            next.events.truncate(announced);
            next.receive(data, normalised(data, goods));
            Ok(())
        })
    }

    /// The player's half of a sale. The shop has checked the stack and the cap on gold.
    pub(crate) fn hand_over(&mut self, data: &ItemData, at: BagIndex, count: u32, payment: u32) {
        self.update(data, |next| {
            next.withdraw(data, at, count);
            next.gold += payment;
        });
    }
}

/// Where an item is kept. One that the data has lost stays in the bag, as a placeholder.
fn kept_in(data: &ItemData, id: &ItemId) -> KeptIn {
    data.item(id).map_or(KeptIn::Bag, |item| item.kept_in())
}

/// Gives a stack its current ids, and the plain quality unless it is gear, so that equal items
/// stack.
fn normalised(data: &ItemData, mut stack: Stack) -> Stack {
    stack.apply_renames(data);
    if data.item(&stack.item).is_some_and(|item| !item.is_gear()) {
        (stack.quality, stack.modifiers) = (data.plain_quality().clone(), Vec::new());
    }
    stack
}
