//! What is in the hand. It is worked out from the selected slot and stored nowhere.

use super::{BagIndex, Direction, Inventory, Refusal, SlotIndex, SlotTarget, Stack};
use crate::data::{Item, ItemData, ItemId, KeptIn, QualityId};

/// The one thing that is equipped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Equipped<'a> {
    /// The selected slot is empty or unavailable. Bare hands act as the data's `bare_hands` tool.
    Hands,
    /// A tool that has been collected.
    Tool(&'a Item),
    /// Something that has been unlocked.
    Unlock(&'a Item),
    /// A stack in the bag.
    Stack(BagIndex, &'a Stack),
}

impl Inventory {
    /// The selected slot, even if it is empty.
    pub fn selected(&self) -> SlotIndex {
        self.hotbar.selected()
    }

    /// What is in the hand.
    pub fn equipped<'a>(&'a self, data: &'a ItemData) -> Equipped<'a> {
        self.hotbar
            .active()
            .map_or(Equipped::Hands, |slot| self.offered_by(data, slot))
    }

    /// The id of what is equipped. For an empty hand that is the data's `bare_hands`, if it has any.
    pub fn equipped_id<'a>(&'a self, data: &'a ItemData) -> Option<&'a ItemId> {
        match self.equipped(data) {
            Equipped::Hands => data.settings.bare_hands.as_ref(),
            Equipped::Tool(item) | Equipped::Unlock(item) => Some(&item.id),
            Equipped::Stack(_, stack) => Some(&stack.item),
        }
    }

    /// The item that [`equipped_id`](Self::equipped_id) names.
    pub fn equipped_item<'a>(&self, data: &'a ItemData) -> Option<&'a Item> {
        data.item(self.equipped_id(data)?)
    }

    /// What is equipped, if it comes from the bag.
    pub fn equipped_stack(&self, data: &ItemData) -> Option<&Stack> {
        match self.equipped(data) {
            Equipped::Stack(at, _) => self.stack(at),
            _ => None,
        }
    }

    /// Whether what is in the hand is of a category that is `placed`.
    pub fn is_placing(&self, data: &ItemData) -> bool {
        self.equipped_item(data)
            .is_some_and(|item| item.is_placed())
            && self.equipped(data) != Equipped::Hands
    }

    /// The id and quality of what is equipped, to compare before and after a change.
    pub(super) fn in_hand<'a>(
        &'a self,
        data: &'a ItemData,
    ) -> (Option<&'a ItemId>, Option<&'a QualityId>) {
        (
            self.equipped_id(data),
            self.equipped_stack(data).map(|stack| &stack.quality),
        )
    }

    /// What selecting this slot would equip.
    fn offered_by<'a>(&'a self, data: &'a ItemData, slot: SlotIndex) -> Equipped<'a> {
        let offered = match self.hotbar.target(slot) {
            Some(SlotTarget::Item(id)) if self.is_available(data, id) => {
                data.item(id).map(|item| match item.kept_in() {
                    KeptIn::Unlocks => Equipped::Unlock(item),
                    _ => Equipped::Tool(item),
                })
            }
            Some(&SlotTarget::Stack(at)) => {
                let usable = self
                    .stack(at)
                    .filter(|stack| stack.definition(data).is_some());
                usable.map(|stack| Equipped::Stack(at, stack))
            }
            _ => None,
        };
        offered.unwrap_or(Equipped::Hands)
    }

    pub(super) fn remember_tool(&mut self, data: &ItemData) {
        if let Equipped::Tool(tool) = self.equipped(data) {
            self.last_tool = Some(tool.id.clone());
        }
    }

    pub(super) fn select(&mut self, data: &ItemData, slot: SlotIndex) -> Result<(), Refusal> {
        self.require_available(data, self.pointed_at(slot)?)?;
        self.hotbar.select(slot);
        Ok(())
    }

    pub(super) fn cycle(&mut self, data: &ItemData, step: Direction) {
        let selected = self.selected();
        let usable = |&slot: &SlotIndex| !matches!(self.offered_by(data, slot), Equipped::Hands);
        let usable = self.hotbar.indices().filter(usable);
        let found = match step {
            Direction::Next => usable.min_by_key(|&slot| (slot <= selected, slot)),
            Direction::Previous => usable.max_by_key(|&slot| (slot < selected, slot)),
        };
        if let Some(slot) = found {
            self.hotbar.select(slot);
        }
    }

    pub(super) fn leave_placement(&mut self, data: &ItemData) -> Result<(), Refusal> {
        if !self.is_placing(data) {
            return Err(Refusal::NotPlacing);
        }
        let tools = self
            .hotbar
            .indices()
            .filter_map(|slot| match self.offered_by(data, slot) {
                Equipped::Tool(tool) => Some((self.last_tool.as_ref() != Some(&tool.id), slot)),
                _ => None,
            });
        match tools.min() {
            Some((_, slot)) => self.hotbar.select(slot),
            None => self.hotbar.put_away(),
        }
        Ok(())
    }

    pub(super) fn equip(&mut self, data: &ItemData, id: &ItemId) -> Result<(), Refusal> {
        // What is placed may be in the bag, and then its stack on the hotbar is taken for choice.
        let stacks = self.bag.stacks().filter(|(_, stack)| {
            stack.item == *id && stack.definition(data).is_some_and(|it| it.is_placed())
        });
        let stacks = stacks.map(|(at, _)| SlotTarget::Stack(at));
        let stack = stacks.min_by_key(|target| self.slot_of(target).is_none());
        let target =
            self.require_available(data, &stack.unwrap_or(SlotTarget::Item(id.clone())))?;
        // On a full bar an unlock is replaced rather than a tool, starting with the equipped one.
        let builds = |&slot: &SlotIndex| matches!(self.offered_by(data, slot), Equipped::Unlock(_));
        let unlock = self
            .hotbar
            .indices()
            .chain([self.selected()])
            .filter(builds)
            .last();
        let slot = self
            .hotbar
            .slot_of(&target)
            .or(self.hotbar.first_empty())
            .or(unlock);
        let slot = slot.unwrap_or(self.selected());
        self.assign(data, target, Some(slot))?;
        self.hotbar.select(slot);
        Ok(())
    }
}
