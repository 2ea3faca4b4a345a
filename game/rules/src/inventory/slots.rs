//! What the hotbar shows, and the player's ways to rearrange it.

use super::{BagIndex, Event, Inventory, Refusal, SlotIndex, Stack, Target};
use crate::data::{Data, Home, Item, ItemId, QualityId};

/// What a filled hotbar slot shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlotView<'a> {
    pub item: &'a ItemId,
    /// The number of items, which is 1 for a tool or structure.
    pub count: u32,
    pub quality: &'a QualityId,
    /// Whether the player has the item. A slot whose item is unavailable is drawn grey.
    pub available: bool,
    pub locked: bool,
    pub target: &'a Target,
}

impl Inventory {
    pub fn slot_count(&self) -> usize {
        self.hotbar.indices().count()
    }

    /// The slot to highlight: the selected one, unless the player left placement for bare hands.
    pub fn highlighted(&self) -> Option<SlotIndex> {
        self.hotbar.active()
    }

    /// Every slot, in order.
    pub fn slots<'a>(&'a self, data: &'a Data) -> impl Iterator<Item = Option<SlotView<'a>>> {
        self.hotbar.indices().map(|slot| self.slot(data, slot))
    }

    pub fn slot<'a>(&'a self, data: &'a Data, slot: SlotIndex) -> Option<SlotView<'a>> {
        let target = self.hotbar.target(slot)?;
        let (item, stack) = match target {
            Target::Item(id) => (id, None),
            &Target::Stack(at) => self.stack(at).map(|stack| (&stack.item, Some(stack)))?,
        };
        Some(SlotView {
            item,
            count: stack.map_or(1, |stack| stack.count),
            quality: stack.map_or(data.plain_quality(), |stack| &stack.quality),
            available: match stack {
                Some(stack) => stack.definition(data).is_some(),
                None => self.is_available(data, item),
            },
            locked: stack.is_some_and(|stack| stack.locked),
            target,
        })
    }

    /// The slot that points at this, if one does.
    pub fn slot_of(&self, target: &Target) -> Option<SlotIndex> {
        self.hotbar.slot_of(target)
    }

    pub(super) fn pointed_at(&self, slot: SlotIndex) -> Result<&Target, Refusal> {
        self.require_slot(slot)?;
        self.hotbar.target(slot).ok_or(Refusal::Empty)
    }

    fn require_slot(&self, slot: SlotIndex) -> Result<(), Refusal> {
        self.hotbar
            .has(slot)
            .then_some(())
            .ok_or(Refusal::NoSuchSlot)
    }

    /// The item in a bag cell, unless the cell is empty or holds a placeholder.
    pub(crate) fn usable<'a>(&self, data: &'a Data, at: BagIndex) -> Result<&'a Item, Refusal> {
        let stack = self.stack(at).ok_or(Refusal::Empty)?;
        stack
            .definition(data)
            .ok_or_else(|| Refusal::Placeholder(stack.name(data).to_owned()))
    }

    /// The target under its current id, or why it cannot be used.
    pub(super) fn require_available(
        &self,
        data: &Data,
        target: &Target,
    ) -> Result<Target, Refusal> {
        let id = match target {
            &Target::Stack(at) => return self.usable(data, at).map(|_| Target::Stack(at)),
            Target::Item(id) => id,
        };
        let item = data
            .item(id)
            .ok_or_else(|| Refusal::Placeholder(id.to_string()))?;
        match item.category.home() {
            _ if self.is_available(data, id) => Ok(Target::Item(item.id.clone())),
            Home::Tools => Err(Refusal::NotCollected(item.name.clone())),
            Home::Progression => Err(Refusal::NotUnlocked(item.name.clone())),
            Home::Bag => Err(Refusal::NotListed(item.name.clone())),
        }
    }

    pub(super) fn swap_slots(&mut self, a: SlotIndex, b: SlotIndex) -> Result<(), Refusal> {
        self.pointed_at(a)?;
        self.require_slot(b)?;
        if a != b {
            self.hotbar.swap(a, b);
            self.events.push(Event::SlotArranged(b));
        }
        Ok(())
    }

    pub(super) fn assign(
        &mut self,
        data: &Data,
        target: Target,
        slot: Option<SlotIndex>,
    ) -> Result<(), Refusal> {
        let target = self.require_available(data, &target)?;
        let current = self.hotbar.slot_of(&target);
        let slot = slot
            .or(current)
            .or(self.hotbar.first_empty())
            .ok_or(Refusal::HotbarFull)?;
        self.require_slot(slot)?;
        if current != Some(slot) {
            self.hotbar.set(slot, Some(target));
            self.events.push(Event::SlotArranged(slot));
        }
        Ok(())
    }

    pub(super) fn clear_slot(&mut self, slot: SlotIndex) -> Result<(), Refusal> {
        self.pointed_at(slot)?;
        self.hotbar.set(slot, None);
        self.events.push(Event::SlotArranged(slot));
        Ok(())
    }

    pub(super) fn drop_slot(
        &mut self,
        data: &Data,
        slot: SlotIndex,
    ) -> Result<Option<Stack>, Refusal> {
        let dropped = match self.require_available(data, self.pointed_at(slot)?) {
            Ok(Target::Stack(at)) => return self.drop_stack(data, at).map(Some),
            Ok(Target::Item(id)) if self.can_drop_tool(data, &id) => {
                self.tools.take(&id).map(|tool| Stack::plain(data, tool, 1))
            }
            _ => None,
        };
        self.clear_slot(slot)?;
        Ok(dropped)
    }

    fn can_drop_tool(&self, data: &Data, id: &ItemId) -> bool {
        let is_tool = data
            .item(id)
            .is_some_and(|item| item.category.home() == Home::Tools);
        is_tool && *id != data.tuning.bare_hands
    }

    pub(super) fn drop_stack(&mut self, data: &Data, at: BagIndex) -> Result<Stack, Refusal> {
        let stack = self.bag[at].take().ok_or(Refusal::Empty)?;
        if stack.locked {
            return Err(Refusal::Locked(stack.name(data).to_owned()));
        }
        if let Some(slot) = self.hotbar.slot_of(&Target::Stack(at)) {
            self.hotbar.set(slot, None);
        }
        Ok(stack)
    }
}
