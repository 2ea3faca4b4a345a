//! A player and a merchant over small data of their own, so that retuning the game breaks no test.

use overburden_data::*;
use overburden_inventory::{
    BagIndex, Command, Event, Inventory, Receipt, Refusal, Shop, SlotIndex, SlotTarget, Stack,
    StockIndex, Trade, TradeRefusal,
};

pub fn slot(number: usize) -> SlotIndex {
    SlotIndex::new(number - 1).unwrap()
}

pub fn cell(index: usize) -> BagIndex {
    BagIndex::new(index).unwrap()
}

pub fn shelf(index: usize) -> StockIndex {
    StockIndex::new(index).unwrap()
}

pub fn listed(id: &str) -> Target {
    Target::Item(id.into())
}

/// `"coal"`, or `"mythic sword"`.
pub fn stack(name: &str, count: u32) -> Stack {
    let (quality, item) = name.split_once(' ').unwrap_or(("normal", name));
    Stack::new(item.into(), count, quality.into())
}

pub fn layout(ids: &str) -> Vec<Option<ItemId>> {
    ids.split(' ')
        .map(|id| (id != "-").then(|| id.into()))
        .collect()
}

pub fn data() -> Data {
    use Category::*;
    let item = |id: &str, category: Category, price| Item {
        id: id.into(),
        name: id.into(),
        category,
        stack: category.default_stack(),
        price,
        ..Item::default()
    };
    let gear = |id, category, price, worn, [attack, defence, health]: [i32; 3]| Item {
        worn,
        stats: Stats {
            attack,
            defence,
            health,
            ..Stats::default()
        },
        ..item(id, category, price)
    };
    let quality = |id: &str, factor| Quality {
        id: id.into(),
        odds: 1.0,
        stat_factor: factor,
        price_factor: factor,
        ..Quality::default()
    };
    let items = [
        item("grabber", Tool, 0),
        item("shovel", Tool, 0),
        item("belt", Structure, 0),
        item("lift", Structure, 0),
        item("wall", Structure, 0),
        gear("sword", Weapon, 25, None, [10, 0, 0]),
        gear("pick", Pickaxe, 80, None, [4, 0, 0]),
        gear("cap", Armour, 40, Some(WornSlot::Head), [0, 2, 10]),
        gear("helmet", Armour, 61, Some(WornSlot::Head), [0, 6, 0]),
        gear("shield", Shield, 45, Some(WornSlot::OffHand), [0, 4, 0]),
        item("potion", Consumable, 15),
        item("coal", Ore, 4),
        item("ingot", Ingot, 23),
        item("gel", Material, 1),
    ];
    let pool = Pool {
        id: "general".into(),
        draw: Between { min: 4, max: 6 },
        sell_ratio: 0.5,
        restock_seconds: 120,
        entries: items[5..]
            .iter()
            .map(|item| entry(item.id.as_str(), item.stack.min(8)))
            .collect(),
        ..Pool::default()
    };
    let loadout = Loadout {
        layout: layout("grabber shovel belt lift -"),
        selected: 1,
        gold: 100,
        ..Loadout::default()
    };
    let qualities = [
        quality("poor", 0.5),
        quality("normal", 1.0),
        quality("mythic", 3.0),
    ];
    Data {
        items: items.into_iter().collect(),
        qualities: qualities.into_iter().collect(),
        pools: [pool].into_iter().collect(),
        loadouts: [(DEFAULT_LOADOUT.to_owned(), loadout)].into(),
        tuning: Tuning {
            bare_hands: "grabber".into(),
            plain_quality: "normal".into(),
            gold_cap: 999_999_999,
            ..Tuning::default()
        },
        ..Data::default()
    }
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

pub fn edit_item(data: &mut Data, id: &str, change: impl FnOnce(&mut Item)) {
    edit(&mut data.items, |items| {
        change(items.iter_mut().find(|item| item.id == id).unwrap())
    });
}

pub struct Player {
    pub data: Data,
    pub inventory: Inventory,
    pub shop: Shop,
    /// What the last step announced.
    pub events: Vec<Event>,
}

impl Player {
    pub fn new() -> Self {
        let data = data();
        let inventory = Inventory::new(&data, "");
        Self {
            data,
            inventory,
            shop: Shop::new("general".into(), 1),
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
        edit(&mut self.data.pools, |pools| {
            pools[0].entries = wares.iter().map(|&(id, count)| entry(id, count)).collect();
            pools[0].draw = Between {
                min: count,
                max: count,
            };
        });
        self.shop.restock(&self.data, 0);
    }

    pub fn reload(&mut self, change: impl FnOnce(&mut Data)) {
        let old = self.data.clone();
        change(&mut self.data);
        self.inventory.reload(Some(&old), &self.data);
        self.shop.reload(&self.data);
        self.events = self.inventory.take_events();
    }

    pub fn assign(&mut self, target: Target, number: usize) {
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

    /// The hotbar as text, such as `grabber (shovel) - potion*3`. Grey slots are in brackets.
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
            self.inventory.equipped_id(&self.data).as_str(),
        )
    }

    pub fn equip_events(&self) -> Vec<(&str, &str)> {
        let changes = self.events.iter().filter_map(|event| match event {
            Event::Equipped { from, to } => Some((from.as_str(), to.as_str())),
            _ => None,
        });
        changes.collect()
    }
}

/// The bag as text, such as `coal*5, -, mythic sword!`, to its last stack. `!` is a lock.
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
