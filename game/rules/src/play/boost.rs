//! Stats that an item gives for a while after it is used.
//!
//! Only the time is kept, and the stats are asked of the data. While the data has lost the item, or
//! it is no longer a boost, it does nothing and its time stands still.

use std::collections::BTreeMap;

use overburden_data::{Data, Use};
use overburden_inventory::{Item, ItemId, Stats};
use serde::{Deserialize, Serialize};

use super::Event;
use crate::clock::{TICKS_A_SECOND, ticks};

/// The ticks that are left of each item's boost.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Boosts(BTreeMap<ItemId, u32>);

/// A boost that is acting on the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Boost<'a> {
    pub item: &'a Item,
    pub stats: &'a Stats,
    /// The seconds that are left, rounded up.
    pub seconds: u32,
    /// The share of its time that is left, from 1 down to 0.
    pub left: f32,
}

impl<'a> Boost<'a> {
    fn of(data: &'a Data, id: &ItemId, ticks_left: u32) -> Option<Self> {
        let item = data.item(id)?;
        let Some(&Use::Boost { ref stats, seconds }) = Use::of(item) else {
            return None;
        };
        Some(Self {
            item,
            stats,
            seconds: ticks_left.div_ceil(TICKS_A_SECOND),
            left: (ticks_left as f32 / ticks(seconds) as f32).min(1.0),
        })
    }
}

impl Boosts {
    /// One that is acting already starts its time again.
    pub fn start(&mut self, item: &ItemId, seconds: f32) {
        self.0.insert(item.clone(), ticks(seconds));
    }

    /// Whether it began less than a second ago, so that the second click of a double one would waste
    /// an item.
    pub fn has_just_begun(&self, item: &ItemId, seconds: f32) -> bool {
        self.0
            .get(item)
            .is_some_and(|&left| ticks(seconds).abs_diff(left) < TICKS_A_SECOND)
    }

    pub fn acting<'a>(&self, data: &'a Data) -> impl Iterator<Item = Boost<'a>> {
        self.0
            .iter()
            .filter_map(|(id, &left)| Boost::of(data, id, left))
    }

    pub fn tick(&mut self, data: &Data, events: &mut Vec<Event>) {
        self.0.retain(|id, left| {
            if Boost::of(data, id, *left).is_some() {
                *left = left.saturating_sub(1);
                events.extend((*left == 0).then(|| Event::BoostEnded(id.clone())));
            }
            *left > 0
        });
    }

    pub fn reload(&mut self, data: &Data) {
        let renamed = |(id, left)| (data.items.current(&id).clone(), left);
        self.0 = std::mem::take(&mut self.0)
            .into_iter()
            .map(renamed)
            .collect();
    }
}
