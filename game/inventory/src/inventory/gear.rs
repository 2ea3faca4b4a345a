//! Wearing gear, and the stats that worn and wielded gear gives.

use super::{BagIndex, Event, Inventory, Refusal, Stack};
use crate::data::{ItemData, SetBonus, SetCondition, Stat, Stats, WornSlot, WornSlotId};

/// One line of a comparison with what is worn or wielded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StatChange<'a> {
    /// The stat that it is about.
    pub stat: &'a Stat,
    /// The piece's own value, which is 0 for a stat that only the replaced piece has.
    pub value: i32,
    /// How the player's total would change on wearing or wielding the piece.
    pub change: i32,
}

impl Inventory {
    /// The sum of what is worn and what is wielded, and of the bonuses of their sets.
    pub fn stats(&self, data: &ItemData) -> Stats {
        let is_met = |SetCondition::Wearing { tag, count }: &SetCondition| {
            self.pieces_with_tag(data, tag) >= *count
        };
        let sets = data.modifiers.iter().filter(|it| {
            it.own
                .get()
                .is_some_and(|SetBonus { when }| !when.is_empty() && when.iter().all(is_met))
        });
        let gear = self.gear_in_use(data).map(|stack| stack.stats(data));
        gear.chain(sets.map(|it| it.stats.clone())).sum()
    }

    /// What is worn and what is wielded, unless it is worn out.
    pub fn gear_in_use<'a>(&'a self, data: &'a ItemData) -> impl Iterator<Item = &'a Stack> {
        let worn = self
            .worn
            .keys()
            .filter_map(|slot| self.in_effect(data, slot));
        worn.chain(self.wielded(data))
            .filter(|it| !it.is_worn_out(data))
    }

    /// How many pieces of the [gear in use](Self::gear_in_use) have a tag.
    pub fn pieces_with_tag(&self, data: &ItemData, tag: &str) -> u32 {
        let items = self.gear_in_use(data).filter_map(|it| it.definition(data));
        items
            .filter(|item| item.tags.iter().any(|it| it == tag))
            .count() as u32
    }

    /// The piece that this gear would replace: what is worn in its slot, or what is wielded.
    pub fn would_replace(&self, data: &ItemData, gear: &Stack) -> Option<&Stack> {
        let item = gear.definition(data)?;
        match self.slot_for(data, gear) {
            Some(slot) => self.in_effect(data, &slot.id),
            None => self.wielded(data).filter(|_| item.is_wielded()),
        }
    }

    /// Each stat that this gear or its [`would_replace`](Self::would_replace) has.
    pub fn compare<'a>(&self, data: &'a ItemData, gear: &Stack) -> Vec<StatChange<'a>> {
        let (own, replaced) = (gear.stats(data), self.would_replace(data, gear));
        let present = replaced.map(|it| it.stats(data)).unwrap_or_default();
        let lines = data.stats.iter().map(|stat| {
            let value = own.get(stat.id.as_str());
            StatChange {
                stat,
                value,
                change: value.saturating_sub(present.get(stat.id.as_str())),
            }
        });
        lines
            .filter(|line| line.value != 0 || line.change != 0)
            .collect()
    }

    /// Where a piece goes unless the player chooses: the first empty slot that it fits, or else its own.
    pub(super) fn slot_for<'a>(&self, data: &'a ItemData, piece: &Stack) -> Option<&'a WornSlot> {
        let item = data.item(&piece.item)?;
        let fitting = data.worn_slots.iter().filter(|slot| slot.fits(item));
        let is_own = |slot: &WornSlot| item.worn.as_ref() == Some(&slot.id);
        fitting.min_by_key(|slot| (self.worn.contains_key(&slot.id), !is_own(slot)))
    }

    /// A worn piece does nothing while the data has lost it, or puts it on another slot.
    fn in_effect(&self, data: &ItemData, slot: &WornSlotId) -> Option<&Stack> {
        self.worn(slot).filter(|stack| fits(data, slot, stack))
    }

    fn wielded(&self, data: &ItemData) -> Option<&Stack> {
        let stack = self.equipped_stack(data)?;
        stack.definition(data)?.is_wielded().then_some(stack)
    }

    pub(super) fn wear(
        &mut self,
        data: &ItemData,
        from: BagIndex,
        slot: Option<WornSlotId>,
    ) -> Result<(), Refusal> {
        let item = self.usable(data, from)?;
        let piece = self.stack(from).ok_or(Refusal::Empty)?;
        let usual = self
            .slot_for(data, piece)
            .ok_or_else(|| Refusal::NotWearable(item.name.clone()))?;
        let slot = slot.unwrap_or(usual.id.clone());
        if !fits(data, &slot, piece) {
            let (name, belongs) = (item.name.clone(), usual.name.clone());
            return Err(Refusal::WrongSlot { name, belongs });
        }
        let piece = self.withdraw(data, from, 1).ok_or(Refusal::Empty)?;
        if let Some(old) = self.worn.insert(slot.clone(), piece) {
            let freed = Some(from).filter(|&at| self.stack(at).is_none());
            self.stow(data, old, freed)?;
        }
        self.events.push(Event::Wore(slot));
        Ok(())
    }

    pub(super) fn take_off(
        &mut self,
        data: &ItemData,
        slot: WornSlotId,
        to: Option<BagIndex>,
    ) -> Result<(), Refusal> {
        to.map_or(Ok(()), |at| self.require_cell(at))?;
        let piece = self.worn.remove(&slot).ok_or(Refusal::Empty)?;
        if let Some(at) = to
            && let Some(held) = self.stack(at)
        {
            if !fits(data, &slot, held) {
                return Err(Refusal::Occupied);
            }
            self.worn.insert(slot.clone(), piece);
            return self.wear(data, at, Some(slot));
        }
        self.stow(data, piece, to)?;
        self.events.push(Event::TookOff(slot));
        Ok(())
    }

    /// Puts a piece in the given empty cell, or wherever there is room.
    fn stow(
        &mut self,
        data: &ItemData,
        mut piece: Stack,
        at: Option<BagIndex>,
    ) -> Result<(), Refusal> {
        if let Some(at) = at.or(self.bag.first_empty()) {
            self.bag[at] = Some(piece);
            return Ok(());
        }
        self.bag.push(data, &mut piece);
        match piece.count {
            0 => Ok(()),
            _ => Err(Refusal::BagFull(piece.name(data).into_owned())),
        }
    }
}

pub(super) fn fits(data: &ItemData, slot: &WornSlotId, piece: &Stack) -> bool {
    let item = data.item(&piece.item);
    data.worn_slots
        .get(slot)
        .zip(item)
        .is_some_and(|(slot, item)| slot.fits(item))
}
