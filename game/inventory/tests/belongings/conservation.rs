//! Random commands, trades and reloads never make or lose an item or a coin.

use std::collections::{BTreeMap, BTreeSet};

use overburden_inventory::{
    Amount, Command, Direction, Inventory, ItemId, KeptIn, QualityId, Receipt, SlotTarget, Stack,
    Trade, WornSlotId,
};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use crate::player::*;

type Tally = BTreeMap<(ItemId, QualityId), i64>;

fn add(tally: &mut Tally, stack: &Stack, sign: i64) {
    *tally
        .entry((stack.item.clone(), stack.quality.clone()))
        .or_default() += sign * i64::from(stack.count);
    tally.retain(|_, count| *count != 0);
}

fn stock_of(player: &Player) -> Tally {
    let mut tally = Tally::new();
    player
        .shop
        .stock()
        .iter()
        .flatten()
        .for_each(|ware| add(&mut tally, &ware.stack, 1));
    tally
}

struct Run {
    rng: Pcg32,
    player: Player,
    ground: Vec<Stack>,
    /// What the player and the ground should hold between them.
    owed: Tally,
    gold: u32,
    seen: BTreeSet<&'static str>,
}

impl Run {
    fn command(&mut self) -> Command {
        let rng = &mut self.rng;
        let [a, b] = [(); 2].map(|()| slot(rng.gen_range(1..=6)));
        let [from, to] = [(); 2].map(|()| cell(rng.gen_range(0..25)));
        let worn = WornSlotId::new(["brow", "left_arm"].choose(rng).unwrap());
        let id = *["fist", "lockpick", "ward", "totem", "salt"]
            .choose(rng)
            .unwrap();
        let chosen = rng.gen_bool(0.5);
        match rng.gen_range(0..17) {
            0 => Command::Select(a),
            1 => Command::Cycle(if chosen {
                Direction::Next
            } else {
                Direction::Previous
            }),
            2 => Command::LeavePlacement,
            3 => Command::Equip(id.into()),
            4 => Command::SwapSlots(a, b),
            5 => Command::Assign {
                target: listed(id),
                slot: chosen.then_some(a),
            },
            6 => Command::Assign {
                target: SlotTarget::Stack(from),
                slot: chosen.then_some(a),
            },
            7 => Command::ClearSlot(a),
            8 => Command::DropSlot(a),
            9 => Command::DropStack(from),
            10 => Command::Move { from, to },
            11 => Command::Split { from, to },
            12 => Command::Wear {
                from,
                slot: chosen.then_some(worn),
            },
            13 => Command::TakeOff {
                slot: worn,
                to: chosen.then_some(to),
            },
            14 => Command::Quick(from),
            15 => Command::ToggleLock(from),
            _ => Command::Sort,
        }
    }

    fn give(&mut self) {
        let gear = [
            "sabre",
            "royal sabre",
            "bow",
            "cap",
            "rusty crown",
            "buckler",
        ];
        let bulk = ["mead", "salt", "moss", "lockpick"];
        let given = match self.rng.gen_bool(0.5) {
            true => stack(gear.choose(&mut self.rng).unwrap(), 1),
            false => stack(
                bulk.choose(&mut self.rng).unwrap(),
                self.rng.gen_range(1..150),
            ),
        };
        add(&mut self.owed, &given, 1);
        self.collect(given);
    }

    fn collect(&mut self, stack: Stack) {
        let Player {
            data,
            inventory,
            events,
            ..
        } = &mut self.player;
        let left = inventory.collect(data, stack);
        *events = inventory.take_events();
        self.seen.insert(if left.is_some() {
            "overflow"
        } else {
            "collect"
        });
        self.ground.extend(left);
    }

    fn trade(&mut self) {
        let amount = if self.rng.gen_bool(0.5) {
            Amount::One
        } else {
            Amount::All
        };
        let at = shelf(self.rng.gen_range(0..12));
        let ware = self.player.shop.ware(at).cloned();
        let trade = match self.rng.gen_bool(0.5) {
            true => Trade::Buy(at, amount),
            false => Trade::Sell(cell(self.rng.gen_range(0..25)), amount),
        };
        let mut stock = stock_of(&self.player);
        let may_evict = self.player.shop.stock().iter().all(Option::is_some);
        match self.player.trade(trade) {
            Ok(Receipt {
                is_purchase: true,
                goods,
                gold,
                ..
            }) => {
                let ware = ware.unwrap();
                assert_eq!(
                    gold,
                    goods.count * self.player.shop.price(&self.player.data, &ware).unwrap()
                );
                self.seen.insert(if ware.is_buy_back() {
                    "buy back"
                } else {
                    "buy"
                });
                self.gold -= gold;
                add(&mut self.owed, &goods, 1);
                add(&mut stock, &goods, -1);
            }
            Ok(Receipt {
                is_purchase: false,
                goods,
                gold,
                ..
            }) => {
                let offer = self.player.shop.quote(&self.player.data, &goods).unwrap();
                assert!(gold == goods.count * offer && !goods.locked);
                self.seen.insert("sell");
                self.gold += gold;
                add(&mut self.owed, &goods, -1);
                add(&mut stock, &goods, 1);
            }
            Err(_) => drop(self.seen.insert("refuse")),
        }
        assert!(may_evict || stock == stock_of(&self.player));
    }

    fn reload(&mut self) {
        let (mut new, mut loadout) = (files().items.clone(), files().loadouts[0].clone());
        let size = *[3, 20, 99].choose(&mut self.rng).unwrap();
        edit_item(&mut new, "salt", |salt| salt.stack = size);
        edit_item(&mut new, "cap", |cap| cap.stack = size / 20 + 1);
        let gone = *["mead", "cap", "sabre", "ward", ""]
            .choose(&mut self.rng)
            .unwrap();
        edit(&mut new.items, |items| items.retain(|item| item.id != gone));
        loadout.layout.shuffle(&mut self.rng);
        loadout.layout.resize(self.rng.gen_range(3..8), None);
        self.player
            .reload(|it| (it.data, it.loadout) = (new, loadout));
    }

    fn step(&mut self) {
        let held = self.player.hand().1.to_owned();
        self.player.events.clear();
        match self.rng.gen_range(0..100) {
            0 => self.reload(),
            1 => self.player.restock(),
            2..10 => self.give(),
            10..16 if !self.ground.is_empty() => {
                let stack = self
                    .ground
                    .swap_remove(self.rng.gen_range(0..self.ground.len()));
                self.collect(stack);
            }
            16..40 => self.trade(),
            _ => {
                let command = self.command();
                self.ground
                    .extend(self.player.attempt(command).into_iter().flatten());
            }
        }
        let (changes, now) = (self.player.equip_events(), self.player.hand().1);
        assert!(changes == [(held.as_str(), now)] || changes.is_empty() && held == now);
    }

    fn check(&mut self) {
        let Player {
            data, inventory, ..
        } = &self.player;
        let tools: Vec<_> = inventory.tools().map(|id| stack(id.as_str(), 1)).collect();
        let mut held = Tally::new();
        for stack in inventory.stacks().chain(&tools).chain(&self.ground) {
            assert!(stack.count > 0);
            add(&mut held, stack, 1);
        }
        assert_eq!((&held, inventory.gold()), (&self.owed, self.gold));
        assert!(self.ground.iter().all(|stack| !stack.locked));
        assert!(inventory.selected().get() < inventory.slot_count());
        for (at, view) in inventory.slots(data).enumerate() {
            let only_slot = view.and_then(|view| inventory.slot_of(view.target));
            assert!(view.is_none() || only_slot == Some(slot(at + 1)));
        }
        for index in (0..25).filter(|&index| inventory.stack(cell(index)).is_none()) {
            assert_eq!(inventory.slot_of(&SlotTarget::Stack(cell(index))), None);
        }
        let in_bag = |stack: &Stack| {
            data.item(&stack.item)
                .is_none_or(|item| item.kept_in() == KeptIn::Bag)
        };
        assert!(inventory.stacks().all(in_bag));
        if inventory.worn(&"brow".into()).is_some() {
            self.seen.insert("wear");
        }
    }
}

#[test]
fn nothing_is_made_or_lost_and_a_refusal_changes_nothing() {
    let mut seen = BTreeSet::new();
    for seed in 0..30 {
        let mut player = Player::with(&[("ward", 1), ("totem", 1)]);
        player.open_shop(0.0);
        let rng = Pcg32::seed_from_u64(seed);
        let mut run = Run {
            rng,
            player,
            ground: Vec::new(),
            owed: Tally::new(),
            gold: 100,
            seen,
        };
        for _ in 0..1000 {
            run.step();
            run.check();
        }
        let saved = serde_json::to_string(&run.player.inventory).unwrap();
        assert_eq!(
            serde_json::from_str::<Inventory>(&saved).unwrap(),
            run.player.inventory
        );
        seen = run.seen;
    }
    let expected = [
        "buy", "buy back", "collect", "overflow", "refuse", "sell", "wear",
    ];
    assert_eq!(
        seen,
        expected.into(),
        "the run must reach every kind of outcome"
    );
}
