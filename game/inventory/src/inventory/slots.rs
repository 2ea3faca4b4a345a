//! What the hotbar shows, and the player's ways to rearrange it.

use super::{
    BagIndex, Event, Inventory, Refusal, Rows, SlotIndex, SlotTarget, Stack, arrange::is_waiting,
};
use crate::data::{Item, ItemData, ItemId, KeptIn, QualityId};

/// What a filled hotbar slot shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlotView<'a> {
    /// What it is.
    pub item: &'a ItemId,
    /// The number of items, which is 1 for a tool or unlock, and 0 while the slot waits for a building.
    pub count: u32,
    /// The plain one, unless it is gear.
    pub quality: &'a QualityId,
    /// Whether the player has the item. A slot whose item is unavailable is drawn grey.
    pub available: bool,
    /// Whether its stack is locked.
    pub locked: bool,
    /// Its stack, unless it is a tool or an unlock.
    pub stack: Option<&'a Stack>,
    /// What the slot points at.
    pub target: &'a SlotTarget,
}

impl Inventory {
    /// The hotbar's rows, and which is shown.
    pub fn rows(&self) -> Rows {
        self.hotbar.rows()
    }

    /// How many slots the hotbar has in all its rows.
    pub fn slot_count(&self) -> usize {
        self.hotbar.indices().count()
    }

    /// The slot to highlight: the selected one, unless the player left placement for bare hands.
    pub fn highlighted(&self) -> Option<SlotIndex> {
        self.hotbar.active()
    }

    /// Every slot, in order.
    pub fn slots<'a>(&'a self, data: &'a ItemData) -> impl Iterator<Item = Option<SlotView<'a>>> {
        self.hotbar.indices().map(|slot| self.slot(data, slot))
    }

    /// What a slot shows, unless it is empty.
    pub fn slot<'a>(&'a self, data: &'a ItemData, slot: SlotIndex) -> Option<SlotView<'a>> {
        let target = self.hotbar.target(slot)?;
        let (item, stack) = match target {
            SlotTarget::Item(id) => (id, None),
            &SlotTarget::Stack(at) => self.stack(at).map(|stack| (&stack.item, Some(stack)))?,
        };
        Some(SlotView {
            item,
            count: stack.map_or(u32::from(!is_waiting(data, target)), |stack| stack.count),
            quality: stack.map_or(data.plain_quality(), |stack| &stack.quality),
            available: match stack {
                Some(stack) => stack.definition(data).is_some(),
                None => self.is_available(data, item),
            },
            locked: stack.is_some_and(|stack| stack.locked),
            stack,
            target,
        })
    }

    /// The slot that points at this, if one does.
    pub fn slot_of(&self, target: &SlotTarget) -> Option<SlotIndex> {
        self.hotbar.slot_of(target)
    }

    pub(super) fn pointed_at(&self, slot: SlotIndex) -> Result<&SlotTarget, Refusal> {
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
    pub fn usable<'a>(&self, data: &'a ItemData, at: BagIndex) -> Result<&'a Item, Refusal> {
        let stack = self.stack(at).ok_or(Refusal::Empty)?;
        stack
            .definition(data)
            .ok_or_else(|| Refusal::Placeholder(stack.name(data).into_owned()))
    }

    /// The target under its current id, or why it cannot be used.
    pub(super) fn require_available(
        &self,
        data: &ItemData,
        target: &SlotTarget,
    ) -> Result<SlotTarget, Refusal> {
        let id = match target {
            &SlotTarget::Stack(at) => return self.usable(data, at).map(|_| SlotTarget::Stack(at)),
            SlotTarget::Item(id) => id,
        };
        let item = data
            .item(id)
            .ok_or_else(|| Refusal::Placeholder(id.to_string()))?;
        match item.kept_in() {
            _ if self.is_available(data, id) => Ok(SlotTarget::Item(item.id.clone())),
            KeptIn::Tools => Err(Refusal::NotCollected(item.name.clone())),
            KeptIn::Unlocks => Err(Refusal::NotUnlocked(item.name.clone())),
            KeptIn::Bag if self.slot_of(target).is_some() => Err(Refusal::Lacks {
                name: item.name.clone(),
                short: 1,
                is_kept_back: false,
            }),
            KeptIn::Bag => Err(Refusal::NotListed(item.name.clone())),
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
        data: &ItemData,
        target: SlotTarget,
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
        data: &ItemData,
        slot: SlotIndex,
    ) -> Result<Option<Stack>, Refusal> {
        let dropped = match self.require_available(data, self.pointed_at(slot)?) {
            Ok(SlotTarget::Stack(at)) => return self.drop_stack(data, at).map(Some),
            Ok(SlotTarget::Item(id)) if self.can_drop_tool(data, &id) => {
                self.tools.take(&id).map(|tool| Stack::plain(data, tool, 1))
            }
            _ => None,
        };
        self.clear_slot(slot)?;
        Ok(dropped)
    }

    fn can_drop_tool(&self, data: &ItemData, id: &ItemId) -> bool {
        let is_tool = data
            .item(id)
            .is_some_and(|item| item.kept_in() == KeptIn::Tools);
        is_tool && !data.is_bare_hands(id)
    }

    pub(super) fn drop_stack(&mut self, data: &ItemData, at: BagIndex) -> Result<Stack, Refusal> {
        let stack = self.bag[at].take().ok_or(Refusal::Empty)?;
        if stack.locked {
            return Err(Refusal::Locked(stack.name(data).into_owned()));
        }
        if let Some(slot) = self.hotbar.slot_of(&SlotTarget::Stack(at)) {
            self.hotbar.set(slot, None);
        }
        Ok(stack)
    }
}
