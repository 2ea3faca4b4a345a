//! Where the player can get each item.

use std::collections::{HashMap, HashSet};

use super::{DEFINITIONS, Data};
use crate::ItemId;

#[derive(Debug)]
struct ItemSource {
    item: ItemId,
    words: String,
    needs: Vec<ItemId>,
}

/// Every way to get an item.
#[derive(Debug, Default)]
pub(crate) struct ItemSources {
    routes: Vec<ItemSource>,
}

impl ItemSources {
    /// The ways that the data itself has.
    pub fn of(data: &Data) -> Self {
        let mut supply = Self::default();
        DEFINITIONS
            .iter()
            .for_each(|kind| (kind.supply)(data, &mut supply));
        supply
    }

    /// `words` is for the balance sheet: "sold by general".
    pub fn add(&mut self, item: &ItemId, words: impl Into<String>) {
        self.add_from(item, words, []);
    }

    /// A way that is open only to a player who can get all of `needs`.
    pub fn add_from(
        &mut self,
        item: &ItemId,
        words: impl Into<String>,
        needs: impl IntoIterator<Item = ItemId>,
    ) {
        self.routes.push(ItemSource {
            item: item.clone(),
            words: words.into(),
            needs: needs.into_iter().collect(),
        });
    }

    /// The different ways to each item.
    pub fn words(&self) -> HashMap<&ItemId, Vec<&str>> {
        let mut words: HashMap<_, Vec<&str>> = HashMap::new();
        let mut seen = HashSet::new();
        for route in &self.routes {
            if seen.insert((&route.item, &route.words)) {
                words.entry(&route.item).or_default().push(&route.words);
            }
        }
        words
    }

    pub fn obtainable(&self) -> HashSet<&ItemId> {
        let mut lacking: Vec<usize> = self.routes.iter().map(|route| route.needs.len()).collect();
        let mut waiting: HashMap<&ItemId, Vec<usize>> = HashMap::new();
        for (index, route) in self.routes.iter().enumerate() {
            for need in &route.needs {
                waiting.entry(need).or_default().push(index);
            }
        }
        let mut open = Vec::from_iter(self.routes.iter().filter(|route| route.needs.is_empty()));
        let mut obtainable = HashSet::new();
        while let Some(route) = open.pop() {
            obtainable.insert(&route.item);
            for index in waiting.remove(&route.item).unwrap_or_default() {
                lacking[index] -= 1;
                if lacking[index] == 0 {
                    open.push(&self.routes[index]);
                }
            }
        }
        obtainable
    }
}
