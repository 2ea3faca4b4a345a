//! What the player has: tools, unlocks, bag, worn gear, gold, and the hotbar that points at them.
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
mod durability;
mod equip;
mod event;
mod gear;
mod hotbar;
mod index;
mod pay;
mod refusal;
mod rehome;
mod reload;
mod slots;
mod stack;
mod transfer;
mod unlocks;

use std::collections::{BTreeMap, BTreeSet};

use hotbar::Hotbar;
use serde::{Deserialize, Serialize};

use crate::data::{BagSize, ItemData, ItemId, KeptIn, Loadout, WornSlotId};

pub use amount::Amount;
pub use command::{Command, Direction};
pub use container::Container;
pub use equip::Equipped;
pub use event::{Event, Part};
pub use gear::StatChange;
pub use hotbar::{Rows, SlotTarget};
pub use index::{BagIndex, SlotIndex, StockIndex};
pub use refusal::Refusal;
pub use slots::SlotView;
pub use stack::Stack;
pub use transfer::{Cell, Side, Transfer};
pub use unlocks::Unlocks;

/// Everything that the player owns. It is saved with `serde`; call [`reload`](Self::reload) once it is read back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Inventory {
    /// The size that the loadout gives the bag.
    #[serde(skip)]
    first_bag_size: BagSize,
    tools: BTreeSet<ItemId>,
    /// The tool that bare hands acted as at the last reload, which is kept if they change.
    bare_hands: Option<ItemId>,
    unlocks: Unlocks,
    /// While everything is unlocked on trial, those of the unlocks that have not been earned.
    on_trial: Option<BTreeSet<ItemId>>,
    bag: Container,
    /// The rows that the player has added to the bag.
    added_rows: u32,
    worn: BTreeMap<WornSlotId, Stack>,
    /// What is left of stacks whose item has become a tool or an unlock.
    aside: Vec<Stack>,
    gold: u32,
    hotbar: Hotbar,
    /// The tool that is equipped again when the player leaves placement.
    last_tool: Option<ItemId>,
    #[serde(skip)]
    events: Vec<Event>,
}

impl Inventory {
    /// A new game's inventory.
    pub fn new(data: &ItemData, loadout: &Loadout) -> Self {
        let mut new = Self {
            first_bag_size: loadout.bag,
            bare_hands: data.settings.bare_hands.clone(),
            ..Self::default()
        };
        new.fit_bag();
        new.gold = loadout.gold.min(data.settings.gold_cap);
        // There are no slots yet, so the kit takes none: the layout alone says what is on the bar.
        for entry in &loadout.kit {
            let quality = entry.quality.as_ref().unwrap_or(data.plain_quality());
            new.receive_what_fits(
                data,
                Stack::new(entry.item.clone(), entry.count, quality.clone()),
            );
        }
        new.apply_layout(data, loadout);
        let first = SlotIndex::new((loadout.selected as usize).saturating_sub(1));
        new.hotbar.select(first.unwrap_or_default());
        new.remember_tool(data);
        new.events.clear();
        new
    }

    /// The gold in the purse.
    pub fn gold(&self) -> u32 {
        self.gold
    }

    /// The bag's cells, row by row. [`bag_size`](Self::bag_size) says how long a row is.
    pub fn bag(&self) -> &[Option<Stack>] {
        self.bag.cells()
    }

    /// What a cell of the bag holds.
    pub fn stack(&self, at: BagIndex) -> Option<&Stack> {
        self.bag[at].as_ref()
    }

    /// What is worn in a slot.
    pub fn worn(&self, slot: &WornSlotId) -> Option<&Stack> {
        self.worn.get(slot)
    }

    /// Every stack, in the bag or worn.
    pub fn stacks(&self) -> impl Iterator<Item = &Stack> {
        self.bag().iter().flatten().chain(self.worn.values())
    }

    /// The tools that were picked up. Bare hands need no picking up.
    pub fn tools(&self) -> impl Iterator<Item = &ItemId> {
        self.tools.iter()
    }

    /// What has been unlocked.
    pub fn unlocks(&self) -> &Unlocks {
        &self.unlocks
    }

    /// Whether this is a tool that is collected or an unlock that is unlocked.
    pub fn is_available(&self, data: &ItemData, id: &ItemId) -> bool {
        data.item(id).is_some_and(|item| match item.kept_in() {
            KeptIn::Tools => data.is_bare_hands(&item.id) || self.tools.contains(&item.id),
            KeptIn::Unlocks => self.unlocks.contains(&item.id),
            KeptIn::Bag => false,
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
        data: &ItemData,
        edit: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut next = self.clone();
        let outcome = edit(&mut next)?;
        next.announce_changes(self, data, data);
        *self = next;
        Ok(outcome)
    }

    /// Works as [`change`](Self::change) does, for an edit that cannot be refused.
    fn update<T>(&mut self, data: &ItemData, edit: impl FnOnce(&mut Self) -> T) -> T {
        let Ok(outcome) = self.change(data, |next| Ok::<_, std::convert::Infallible>(edit(next)));
        outcome
    }

    fn announce_changes(&mut self, before: &Self, data_before: &ItemData, data: &ItemData) {
        self.fill_waiting_slots(data);
        self.remember_tool(data);
        self.fit_bag();
        let same_bag = self.bag == before.bag && self.bag_size() == before.bag_size();
        let same_hotbar = self.highlighted() == before.highlighted()
            && self.rows() == before.rows()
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
                from: before.equipped_id(data_before).cloned(),
                to: self.equipped_id(data).cloned(),
            });
        }
    }
}
