//! What the player has: tools, structures, bag, worn gear, gold, and the hotbar that points at them.
//!
//! Each fact has one home. What is available and what is equipped are worked out when asked, so
//! they cannot go stale. A change happens whole or is refused, and whatever leaves or does not
//! fit is handed back to the caller.

mod amount;
mod arrange;
mod bag_size;
mod collect;
mod command;
mod container;
mod equip;
mod event;
mod gear;
mod hotbar;
mod index;
mod refusal;
mod rehome;
mod reload;
mod slots;
mod stack;
mod transfer;
mod unlocks;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use amount::Amount;
pub use command::{Command, Step};
pub use container::Container;
pub use equip::Equipped;
pub use event::{Event, Part};
pub use gear::StatChange;
pub use hotbar::Target;
pub use index::{BagIndex, GRID_CELLS, GRID_SIDE, SlotIndex, StockIndex};
pub use refusal::Refusal;
pub use slots::SlotView;
pub use stack::Stack;
pub use transfer::{Cell, Grid, Transfer};
pub use unlocks::Unlocks;

use crate::data::{Data, Home, ItemId, WornSlot};
use hotbar::Hotbar;

/// Everything that the player owns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Inventory {
    /// The file that the hotbar's length and default layout follow.
    loadout: String,
    tools: BTreeSet<ItemId>,
    /// The tool that bare hands acted as at the last reload, which is kept if they change.
    bare_hands: Option<ItemId>,
    unlocks: Unlocks,
    /// While everything is unlocked on trial, those of the unlocks that have not been earned.
    on_trial: Option<BTreeSet<ItemId>>,
    bag: Container,
    /// The rows that the player has added to the bag.
    added_rows: u32,
    worn: BTreeMap<WornSlot, Stack>,
    /// What is left of stacks whose item has become a tool or a structure.
    aside: Vec<Stack>,
    gold: u32,
    hotbar: Hotbar,
    /// The tool that is equipped again when the player leaves placement.
    last_tool: Option<ItemId>,
    #[serde(skip)]
    events: Vec<Event>,
}

impl Inventory {
    /// A new game's inventory, from the named `hotbar*.ron` or, failing that, the default one.
    pub fn new(data: &Data, loadout: &str) -> Self {
        let mut new = Self {
            loadout: loadout.to_owned(),
            bare_hands: Some(data.tuning.bare_hands.clone()),
            ..Self::default()
        };
        let Some(loadout) = data.loadout_or_default(loadout) else {
            return new;
        };
        new.fit_bag(data);
        new.gold = loadout.gold.min(data.tuning.gold_cap);
        // There are no slots yet, so the kit takes none: the layout alone says what is on the bar.
        for entry in &loadout.kit {
            let quality = entry.quality.as_ref().unwrap_or(data.plain_quality());
            new.receive_what_fits(
                data,
                Stack::new(entry.item.clone(), entry.count, quality.clone()),
            );
        }
        new.apply_layout(data);
        let first = SlotIndex::new((loadout.selected as usize).saturating_sub(1));
        new.hotbar.select(first.unwrap_or_default());
        new.remember_tool(data);
        new.events.clear();
        new
    }

    pub fn gold(&self) -> u32 {
        self.gold
    }

    /// The bag's cells, row by row. [`bag_size`](Self::bag_size) says how long a row is.
    pub fn bag(&self) -> &[Option<Stack>] {
        self.bag.cells()
    }

    pub fn stack(&self, at: BagIndex) -> Option<&Stack> {
        self.bag[at].as_ref()
    }

    pub fn worn(&self, slot: WornSlot) -> Option<&Stack> {
        self.worn.get(&slot)
    }

    /// Every stack, in the bag or worn.
    pub fn stacks(&self) -> impl Iterator<Item = &Stack> {
        self.bag().iter().flatten().chain(self.worn.values())
    }

    /// The tools that were picked up. Bare hands need no picking up.
    pub fn tools(&self) -> impl Iterator<Item = &ItemId> {
        self.tools.iter()
    }

    pub fn unlocks(&self) -> &Unlocks {
        &self.unlocks
    }

    /// Whether this is a tool that is collected or a structure that is unlocked.
    pub fn is_available(&self, data: &Data, id: &ItemId) -> bool {
        data.item(id)
            .is_some_and(|item| match item.category.home() {
                Home::Tools => item.id == data.tuning.bare_hands || self.tools.contains(&item.id),
                Home::Progression => self.unlocks.contains(&item.id),
                Home::Bag => false,
            })
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The one way in which an inventory changes: on a copy, which replaces it only on success.
    /// Every difference is then announced as an event, so that no rule can forget to send one.
    fn change<T, E>(
        &mut self,
        data: &Data,
        edit: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut next = self.clone();
        let outcome = edit(&mut next)?;
        next.announce_changes(self, data, data);
        *self = next;
        Ok(outcome)
    }

    /// Works as [`change`](Self::change) does, for an edit that cannot be refused.
    fn update<T>(&mut self, data: &Data, edit: impl FnOnce(&mut Self) -> T) -> T {
        let Ok(outcome) = self.change(data, |next| Ok::<_, std::convert::Infallible>(edit(next)));
        outcome
    }

    fn announce_changes(&mut self, before: &Self, data_before: &Data, data: &Data) {
        self.remember_tool(data);
        self.fit_bag(data);
        let same_bag =
            self.bag == before.bag && self.bag_size(data) == before.bag_size(data_before);
        let same_hotbar = self.highlighted() == before.highlighted()
            && self.slots(data).eq(before.slots(data_before));
        let parts = [
            (Part::Bag, !same_bag),
            (Part::Worn, self.worn != before.worn),
            (Part::Gold, self.gold != before.gold),
            (
                Part::Lists,
                self.tools != before.tools || self.unlocks != before.unlocks,
            ),
            (Part::Hotbar, !same_hotbar),
        ];
        let changed = parts.into_iter().filter(|&(_, differs)| differs);
        self.events
            .extend(changed.map(|(part, _)| Event::Changed(part)));
        if self.selected() != before.selected() {
            self.events.push(Event::Selected(self.selected()));
        }
        if self.in_hand(data) != before.in_hand(data_before) {
            self.events.push(Event::Equipped {
                from: before.equipped_id(data_before).clone(),
                to: self.equipped_id(data).clone(),
            });
        }
    }
}
