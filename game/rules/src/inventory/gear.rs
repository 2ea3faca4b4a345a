//! Wearing gear, and the stats that worn and wielded gear gives.

use super::{BagIndex, Event, Inventory, Refusal, Stack};
use crate::data::{Data, Stat, Stats, WornSlot};

/// One line of a comparison with what is worn or wielded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatChange {
    pub stat: Stat,
    /// The piece's own value, which is 0 for a stat that only the replaced piece has.
    pub value: i32,
    /// How the player's total would change on wearing or wielding the piece.
    pub change: i32,
}

impl Inventory {
    /// The sum of what is worn and what is wielded.
    pub fn stats(&self, data: &Data) -> Stats {
        let worn = WornSlot::ALL
            .into_iter()
            .filter_map(|slot| self.in_effect(data, slot));
        worn.chain(self.wielded(data))
            .map(|stack| stats_of(data, stack))
            .sum()
    }

    /// The piece that this gear would replace: what is worn in its slot, or what is wielded.
    pub fn would_replace(&self, data: &Data, gear: &Stack) -> Option<&Stack> {
        let item = gear.definition(data)?;
        match item.worn {
            Some(slot) => self.in_effect(data, slot),
            None => self.wielded(data).filter(|_| item.category.is_wielded()),
        }
    }

    /// Each stat that this gear or its [`would_replace`](Self::would_replace) has.
    pub fn compare(&self, data: &Data, gear: &Stack) -> Vec<StatChange> {
        let present = self
            .would_replace(data, gear)
            .map(|replaced| stats_of(data, replaced))
            .unwrap_or_default();
        let lines = stats_of(data, gear).iter().map(|(stat, value)| StatChange {
            stat,
            value,
            change: value.saturating_sub(present.get(stat)),
        });
        lines
            .filter(|line| line.value != 0 || line.change != 0)
            .collect()
    }

    /// A worn piece does nothing while the data has lost it, or puts it on another slot.
    fn in_effect(&self, data: &Data, slot: WornSlot) -> Option<&Stack> {
        self.worn(slot)
            .filter(|stack| worn_on(data, stack) == Some(slot))
    }

    fn wielded(&self, data: &Data) -> Option<&Stack> {
        let stack = self.equipped_stack(data)?;
        stack
            .definition(data)?
            .category
            .is_wielded()
            .then_some(stack)
    }

    pub(super) fn wear(
        &mut self,
        data: &Data,
        from: BagIndex,
        slot: Option<WornSlot>,
    ) -> Result<(), Refusal> {
        let item = self.usable(data, from)?;
        let belongs = item
            .worn
            .ok_or_else(|| Refusal::NotWearable(item.name.clone()))?;
        if slot.is_some_and(|slot| slot != belongs) {
            return Err(Refusal::WrongSlot {
                name: item.name.clone(),
                belongs,
            });
        }
        let piece = self.withdraw(from, 1).ok_or(Refusal::Empty)?;
        if let Some(old) = self.worn.insert(belongs, piece) {
            let freed = Some(from).filter(|&at| self.stack(at).is_none());
            self.stow(data, old, freed)?;
        }
        self.events.push(Event::Wore(belongs));
        Ok(())
    }

    pub(super) fn take_off(
        &mut self,
        data: &Data,
        slot: WornSlot,
        to: Option<BagIndex>,
    ) -> Result<(), Refusal> {
        to.map_or(Ok(()), |at| self.require_cell(at))?;
        let piece = self.worn.remove(&slot).ok_or(Refusal::Empty)?;
        if let Some(at) = to
            && let Some(held) = self.stack(at)
        {
            if worn_on(data, held) != Some(slot) {
                return Err(Refusal::Occupied);
            }
            self.worn.insert(slot, piece);
            return self.wear(data, at, Some(slot));
        }
        self.stow(data, piece, to)?;
        self.events.push(Event::TookOff(slot));
        Ok(())
    }

    /// Puts a piece in the given empty cell, or wherever there is room.
    fn stow(&mut self, data: &Data, mut piece: Stack, at: Option<BagIndex>) -> Result<(), Refusal> {
        if let Some(at) = at.or(self.bag.first_empty()) {
            self.bag[at] = Some(piece);
            return Ok(());
        }
        self.bag.push(data, &mut piece);
        match piece.count {
            0 => Ok(()),
            _ => Err(Refusal::BagFull(piece.name(data).to_owned())),
        }
    }
}

fn worn_on(data: &Data, stack: &Stack) -> Option<WornSlot> {
    stack.definition(data)?.worn
}

fn stats_of(data: &Data, stack: &Stack) -> Stats {
    stack
        .definition(data)
        .map(|item| data.stats(item, &stack.quality))
        .unwrap_or_default()
}
