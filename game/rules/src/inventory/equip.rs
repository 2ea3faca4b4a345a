//! What is in the hand. It is worked out from the selected slot and stored nowhere.

use super::{BagIndex, Inventory, Refusal, SlotIndex, Stack, Step, Target};
use crate::data::{Category, Data, Item, ItemId, QualityId};

/// The one thing that is equipped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Equipped<'a> {
    /// The selected slot is empty or unavailable. Bare hands act as the data's `bare_hands` tool.
    Hands,
    Tool(&'a Item),
    /// The player is in placement, as they also are with a stack of buildings.
    Structure(&'a Item),
    Stack(BagIndex, &'a Stack),
}

impl Inventory {
    pub fn selected(&self) -> SlotIndex {
        self.hotbar.selected()
    }

    pub fn equipped<'a>(&'a self, data: &'a Data) -> Equipped<'a> {
        self.hotbar
            .active()
            .map_or(Equipped::Hands, |slot| self.offered_by(data, slot))
    }

    /// The id of what is equipped, bare hands included.
    pub fn equipped_id<'a>(&'a self, data: &'a Data) -> &'a ItemId {
        match self.equipped(data) {
            Equipped::Hands => &data.tuning.bare_hands,
            Equipped::Tool(item) | Equipped::Structure(item) => &item.id,
            Equipped::Stack(_, stack) => &stack.item,
        }
    }

    pub(crate) fn equipped_item<'a>(&self, data: &'a Data) -> Option<&'a Item> {
        data.item(self.equipped_id(data))
    }

    /// What is equipped, if it comes from the bag.
    pub(crate) fn equipped_stack(&self, data: &Data) -> Option<&Stack> {
        match self.equipped(data) {
            Equipped::Stack(at, _) => self.stack(at),
            _ => None,
        }
    }

    pub fn is_placing(&self, data: &Data) -> bool {
        self.equipped_item(data)
            .is_some_and(|item| item.category.is_placed())
            && self.equipped(data) != Equipped::Hands
    }

    /// The id and quality of what is equipped, to compare before and after a change.
    pub(super) fn in_hand<'a>(&'a self, data: &'a Data) -> (&'a ItemId, Option<&'a QualityId>) {
        (
            self.equipped_id(data),
            self.equipped_stack(data).map(|stack| &stack.quality),
        )
    }

    /// What selecting this slot would equip.
    fn offered_by<'a>(&'a self, data: &'a Data, slot: SlotIndex) -> Equipped<'a> {
        let offered = match self.hotbar.target(slot) {
            Some(Target::Item(id)) if self.is_available(data, id) => {
                data.item(id).map(|item| match item.category {
                    Category::Structure => Equipped::Structure(item),
                    _ => Equipped::Tool(item),
                })
            }
            Some(&Target::Stack(at)) => {
                let usable = self
                    .stack(at)
                    .filter(|stack| stack.definition(data).is_some());
                usable.map(|stack| Equipped::Stack(at, stack))
            }
            _ => None,
        };
        offered.unwrap_or(Equipped::Hands)
    }

    pub(super) fn remember_tool(&mut self, data: &Data) {
        if let Equipped::Tool(tool) = self.equipped(data) {
            self.last_tool = Some(tool.id.clone());
        }
    }

    pub(super) fn select(&mut self, data: &Data, slot: SlotIndex) -> Result<(), Refusal> {
        self.require_available(data, self.pointed_at(slot)?)?;
        self.hotbar.select(slot);
        Ok(())
    }

    pub(super) fn cycle(&mut self, data: &Data, step: Step) {
        let selected = self.selected();
        let usable = |&slot: &SlotIndex| !matches!(self.offered_by(data, slot), Equipped::Hands);
        let usable = self.hotbar.indices().filter(usable);
        let found = match step {
            Step::Next => usable.min_by_key(|&slot| (slot <= selected, slot)),
            Step::Previous => usable.max_by_key(|&slot| (slot < selected, slot)),
        };
        if let Some(slot) = found {
            self.hotbar.select(slot);
        }
    }

    pub(super) fn leave_placement(&mut self, data: &Data) -> Result<(), Refusal> {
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

    pub(super) fn equip(&mut self, data: &Data, id: &ItemId) -> Result<(), Refusal> {
        // A building is in the bag, and its stack on the hotbar is taken for choice.
        let stacks = self.bag.stacks().filter(|(_, stack)| {
            stack.item == *id
                && stack
                    .definition(data)
                    .is_some_and(|it| it.category.is_placed())
        });
        let stacks = stacks.map(|(at, _)| Target::Stack(at));
        let stack = stacks.min_by_key(|target| self.slot_of(target).is_none());
        let target = self.require_available(data, &stack.unwrap_or(Target::Item(id.clone())))?;
        // On a full bar a structure is replaced rather than a tool, starting with the equipped one.
        let builds =
            |&slot: &SlotIndex| matches!(self.offered_by(data, slot), Equipped::Structure(_));
        let structure = self
            .hotbar
            .indices()
            .chain([self.selected()])
            .filter(builds)
            .last();
        let slot = self
            .hotbar
            .slot_of(&target)
            .or(self.hotbar.first_empty())
            .or(structure);
        let slot = slot.unwrap_or(self.selected());
        self.assign(data, target, Some(slot))?;
        self.hotbar.select(slot);
        Ok(())
    }
}
