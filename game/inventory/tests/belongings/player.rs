//! A player and a merchant over the data in `tests/data`.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
    time::Duration,
};

use overburden_inventory::*;
use overburden_loader::{Between, Catalog, DataFolder, Entry};

pub fn slot(number: usize) -> SlotIndex {
    SlotIndex::new(number - 1).unwrap()
}

pub fn cell(index: usize) -> BagIndex {
    BagIndex::new(index).unwrap()
}

pub fn shelf(index: usize) -> StockIndex {
    StockIndex::new(index).unwrap()
}

pub fn listed(id: &str) -> SlotTarget {
    SlotTarget::Item(id.into())
}

/// `"salt"`, or `"royal sabre"`.
pub fn stack(name: &str, count: u32) -> Stack {
    let (quality, item) = name.split_once(' ').unwrap_or(("normal", name));
    Stack::new(item.into(), count, quality.into())
}

pub fn layout(ids: &str) -> Vec<Option<ItemId>> {
    ids.split(' ')
        .map(|id| (id != "-").then(|| id.into()))
        .collect()
}

pub fn folder() -> DataFolder {
    DataFolder::open(Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join("tests/data"))
}

pub fn files() -> &'static InventoryFiles {
    static FILES: LazyLock<Arc<InventoryFiles>> =
        LazyLock::new(|| InventoryFiles::load(&folder()).unwrap());
    &FILES
}

fn entry(id: &str, count: u32) -> PoolEntry {
    PoolEntry {
        item: id.into(),
        quantity: Between {
            min: count,
            max: count,
        },
        ..PoolEntry::default()
    }
}

/// Changes a catalog as a designer would change its file.
pub fn edit<T: Entry + Clone>(catalog: &mut Catalog<T>, change: impl FnOnce(&mut Vec<T>)) {
    let mut entries = catalog.to_vec();
    change(&mut entries);
    *catalog = entries.into_iter().collect();
}

pub fn edit_item(data: &mut ItemData, id: &str, change: impl FnOnce(&mut Item)) {
    edit(&mut data.items, |items| {
        change(items.iter_mut().find(|item| item.id == id).unwrap())
    });
    data.items = ItemData::new(data.items.clone(), data.categories.clone()).items;
}

pub struct Player {
    pub data: ItemData,
    pub loadout: Loadout,
    pub pool: Option<Pool>,
    pub inventory: Inventory,
    pub shop: Shop,
    /// What the last step announced.
    pub events: Vec<Event>,
}

impl Player {
    pub fn new() -> Self {
        Self::of(files())
    }

    pub fn of(files: &InventoryFiles) -> Self {
        let (loadout, pool) = (&files.loadouts["hotbar.ron"], &files.pools[0]);
        Self {
            data: files.items.clone(),
            loadout: loadout.clone(),
            pool: Some(pool.clone()),
            inventory: Inventory::new(&files.items, loadout),
            shop: Shop::new(pool, 1),
            events: Vec::new(),
        }
    }

    /// A player who has been given these stacks, in order.
    pub fn with(things: &[(&str, u32)]) -> Self {
        let mut player = Self::new();
        for &(name, count) in things {
            assert_eq!(player.give(name, count), 0);
        }
        player
    }

    /// Returns how many did not fit.
    pub fn give(&mut self, name: &str, count: u32) -> u32 {
        let left = self.inventory.collect(&self.data, stack(name, count));
        self.events = self.inventory.take_events();
        left.map_or(0, |left| left.count)
    }

    pub fn set_gold(&mut self, gold: u32) {
        self.inventory.set_gold(&self.data, gold);
        self.events = self.inventory.take_events();
    }

    /// Checks as it goes that a refusal changes and announces nothing.
    pub fn attempt(&mut self, command: Command) -> Result<Option<Stack>, Refusal> {
        self.inventory.take_events();
        let before = self.inventory.clone();
        let outcome = self.inventory.apply(&self.data, command);
        assert!(outcome.is_ok() || self.inventory == before);
        self.events = self.inventory.take_events();
        outcome
    }

    #[track_caller]
    pub fn does(&mut self, command: Command) -> Option<Stack> {
        self.attempt(command).unwrap()
    }

    #[track_caller]
    pub fn refused(&mut self, command: Command) -> String {
        self.attempt(command).unwrap_err().to_string()
    }

    /// Checks as it goes that a refusal changes neither side.
    pub fn trade(&mut self, trade: Trade) -> Result<Receipt, TradeRefusal> {
        let before = (self.inventory.clone(), self.shop.clone());
        let outcome = self.shop.trade(&self.data, &mut self.inventory, trade);
        assert!(outcome.is_ok() || (&self.inventory, &self.shop) == (&before.0, &before.1));
        self.events = self.inventory.take_events();
        outcome
    }

    /// Makes the merchant draw exactly these wares.
    pub fn stock(&mut self, wares: &[(&str, u32)]) {
        let count = wares.len() as u32;
        self.reload(|it| {
            let pool = it.pool.as_mut().unwrap();
            pool.entries = wares.iter().map(|&(id, count)| entry(id, count)).collect();
            pool.draw = Between {
                min: count,
                max: count,
            };
        });
        self.restock();
    }

    pub fn restock(&mut self) {
        self.shop.restock(&self.data, Duration::ZERO, |_| true);
    }

    /// Opens the shop after so many seconds of play, and returns whether he restocked.
    pub fn open_shop(&mut self, seconds: f64) -> bool {
        self.shop
            .open(&self.data, Duration::from_secs_f64(seconds), |_| true)
    }

    /// Follows a change to `data`, `loadout` or `pool`.
    pub fn reload(&mut self, change: impl FnOnce(&mut Self)) {
        let old = self.data.clone();
        change(self);
        self.inventory.reload(Some(&old), &self.data, &self.loadout);
        self.shop.reload(&self.data, self.pool.as_ref());
        self.events = self.inventory.take_events();
    }

    pub fn assign(&mut self, target: SlotTarget, number: usize) {
        self.does(Command::Assign {
            target,
            slot: Some(slot(number)),
        });
    }

    pub fn drag(&mut self, from: usize, to: usize) {
        self.does(Command::Move {
            from: cell(from),
            to: cell(to),
        });
    }

    /// The hotbar as text, such as `fist (lockpick) - mead*3`. Grey slots are in brackets.
    pub fn bar(&self) -> String {
        let slots = self.inventory.slots(&self.data).map(|view| match view {
            None => "-".to_owned(),
            Some(view) if !view.available => format!("({})", view.item),
            Some(view) if view.count > 1 => format!("{}*{}", view.item, view.count),
            Some(view) => view.item.to_string(),
        });
        slots.collect::<Vec<_>>().join(" ")
    }

    pub fn bag(&self) -> String {
        grid(self.inventory.bag().iter().map(Option::as_ref))
    }

    pub fn wares(&self) -> String {
        grid(
            self.shop
                .stock()
                .iter()
                .map(|ware| ware.as_ref().map(|ware| &ware.stack)),
        )
    }

    /// The selected slot's number, and what is equipped.
    pub fn hand(&self) -> (usize, &str) {
        (
            self.inventory.selected().number(),
            self.inventory.equipped_id(&self.data).unwrap().as_str(),
        )
    }

    pub fn equip_events(&self) -> Vec<(&str, &str)> {
        let changes = self.events.iter().filter_map(|event| match event {
            Event::Equipped { from, to } => Some((
                from.as_ref().unwrap().as_str(),
                to.as_ref().unwrap().as_str(),
            )),
            _ => None,
        });
        changes.collect()
    }
}

/// The bag as text, such as `salt*5, -, royal sabre!`, to its last stack. `!` is a lock.
fn grid<'a>(cells: impl Iterator<Item = Option<&'a Stack>>) -> String {
    let describe = |stack: &Stack| {
        let name = format!("{} {}", stack.quality, stack.item).replace("normal ", "");
        let count = if stack.count == 1 {
            String::new()
        } else {
            format!("*{}", stack.count)
        };
        format!("{name}{count}{}", if stack.locked { "!" } else { "" })
    };
    let cells: Vec<_> = cells
        .map(|cell| cell.map_or("-".to_owned(), describe))
        .collect();
    cells
        .join(", ")
        .trim_end_matches([',', ' ', '-'])
        .to_owned()
}
