//! Lets whatever waits sleep until something near it changes, or until a set tick.
//!
//! Waking a sleeper that has nothing to do must change nothing. Then a game in which things sleep
//! is the same as one in which they do not, and a save need not say who sleeps.

use std::collections::{BTreeMap, BTreeSet};

use overburden_sand::Area;

use super::Terrain;

/// The width and height, in cells, of the tiles by which sleepers are found.
const TILE: (i32, i32) = (32, 16);

#[derive(Clone, Debug)]
pub(super) struct Sleepers<K> {
    awake: BTreeSet<K>,
    /// What each watched when it last fell asleep. Most fall asleep again in the same place, so
    /// waking leaves this as it is.
    watched: BTreeMap<K, Area>,
    /// For each column and row of tiles, those who watch a part of it.
    tiles: Vec<Vec<Vec<(K, Area)>>>,
    alarms: BTreeSet<(u64, K)>,
    /// How many of the terrain's disturbances have been dealt with.
    seen: usize,
}

impl<K> Default for Sleepers<K> {
    fn default() -> Self {
        Self {
            awake: BTreeSet::new(),
            watched: BTreeMap::new(),
            tiles: Vec::new(),
            alarms: BTreeSet::new(),
            seen: 0,
        }
    }
}

fn tiles(area: Area) -> impl Iterator<Item = (usize, usize)> {
    let range = |from: i32, to: i32, side| {
        (from.max(0) / side) as usize..=((to - 1).max(0) / side) as usize
    };
    range(area.x, area.right(), TILE.0)
        .flat_map(move |column| range(area.y, area.bottom(), TILE.1).map(move |row| (column, row)))
}

fn watchers<K: Copy>(all: &[Vec<Vec<(K, Area)>>], area: Area) -> impl Iterator<Item = K> {
    let near = tiles(area)
        .filter_map(|(column, row)| all.get(column)?.get(row))
        .flatten();
    near.filter(move |(_, watched)| watched.overlaps(area))
        .map(|&(key, _)| key)
}

impl<K: Copy + Ord> Sleepers<K> {
    pub fn wake(&mut self, key: K) {
        self.awake.insert(key);
    }

    pub fn wake_in(&mut self, area: Area) {
        self.awake.extend(watchers(&self.tiles, area));
    }

    /// Wakes those whose alarm is due, or whose surroundings have changed since this was last called.
    pub fn wake_disturbed(&mut self, terrain: &Terrain, tick: u64) {
        let (disturbed, total) = terrain.disturbed_since(self.seen);
        self.seen = total;
        if !self.watched.is_empty() {
            disturbed.iter().for_each(|&area| self.wake_in(area));
        }
        while let Some(&(_, key)) = self.alarms.first().filter(|(due, _)| *due <= tick) {
            self.alarms.pop_first();
            self.awake.insert(key);
        }
    }

    pub fn awake(&self) -> &BTreeSet<K> {
        &self.awake
    }

    /// The keys that may be in an area: all that are awake, and the sleepers who watch a part of it.
    pub fn maybe_in(&self, area: Area) -> impl Iterator<Item = K> {
        let asleep = watchers(&self.tiles, area).filter(|key| !self.awake.contains(key));
        self.awake
            .iter()
            .copied()
            .chain(BTreeSet::from_iter(asleep))
    }

    /// `watching` must cover all that could give it something to do before the `alarm`.
    pub fn sleep(&mut self, key: K, watching: Area, alarm: Option<u64>) {
        if self.watched.get(&key) != Some(&watching) {
            self.forget(key);
            self.watched.insert(key, watching);
            for (column, row) in tiles(watching) {
                self.tiles
                    .resize_with(self.tiles.len().max(column + 1), Vec::new);
                let rows = &mut self.tiles[column];
                rows.resize_with(rows.len().max(row + 1), Vec::new);
                rows[row].push((key, watching));
            }
        }
        self.awake.remove(&key);
        self.alarms.extend(alarm.map(|due| (due, key)));
    }

    /// An alarm that it has set may still wake it, so the caller must allow for a key that is gone.
    pub fn forget(&mut self, key: K) {
        self.awake.remove(&key);
        for (column, row) in self.watched.remove(&key).into_iter().flat_map(tiles) {
            self.tiles[column][row].retain(|(other, _)| *other != key);
        }
    }
}
