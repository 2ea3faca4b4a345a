//! What the player has met, which is all that the guide lists.

use std::collections::BTreeSet;

use overburden_data::{Amount, Goods, MaterialId, guide::Knowledge};
use overburden_inventory::{self as inventory, ItemId, Part, Shop};
use overburden_sand::Point;
use serde::{Deserialize, Serialize};

use super::Game;
use crate::play::{Event, PlayContext, abilities::Place};

/// What the player has had, seen for sale or pointed at. All else that they know follows from the game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Met {
    items: BTreeSet<ItemId>,
    materials: BTreeSet<MaterialId>,
}

impl Met {
    pub fn look_at(&mut self, ctx: &PlayContext, cursor: Option<Point>) {
        let material = cursor.and_then(|it| ctx.terrain.material_at(it.cell()));
        if let Some(material) = material.filter(|it| !self.materials.contains(&it.id)) {
            self.materials.insert(material.id.clone());
        }
    }

    pub fn note(&mut self, ctx: &PlayContext, shop: Option<&Shop>, events: &[Event]) {
        for event in events {
            match event {
                Event::Inventory(inventory::Event::Changed(Part::Bag | Part::Lists)) => {
                    self.items.extend(ctx.owned_items().map(|it| it.id.clone()))
                }
                Event::ShopOpened | Event::Restocked => {
                    let wares = shop.iter().flat_map(|it| it.stock()).flatten();
                    self.items.extend(wares.map(|it| it.stack.item.clone()));
                }
                Event::Dug { material, .. } => _ = self.materials.insert(material.clone()),
                _ => {}
            }
        }
    }
}

impl Game {
    /// In a sandbox, and while everything is unlocked on trial, the player knows all.
    pub fn knowledge(&self) -> Knowledge {
        let (data, buckets) = (self.data(), &self.entities.buckets);
        let present = BTreeSet::from_iter(self.merchants().map(|(pool, _)| &pool.id));
        let pools = data.pools.iter().map(|it| &it.id);
        let kit = self.player_fields().loadout(data).kit.iter();
        let mut known = Knowledge {
            absent_merchants: pools.filter(|id| !present.contains(id)).cloned().collect(),
            kit: kit.map(|it| it.item.clone()).collect(),
            ..Knowledge::default()
        };
        if !self.is_sandbox() && !self.inventory().has_unlocks_on_trial() {
            known.levels_ahead = (1..=data.progression.levels.len() as u32)
                .filter(|&level| !buckets.is_open(level) && !buckets.is_passed(&self.ctx, level))
                .collect();
            known.goods = Some(self.goods_met(&known));
        }
        known
    }

    fn goods_met(&self, known: &Knowledge) -> BTreeSet<Goods> {
        let (data, inventory) = (self.data(), self.inventory());
        let items = (self.met.items.iter().chain(&known.kit))
            .chain(self.ctx.owned_items().map(|it| &it.id))
            .chain(inventory.unlocks().iter())
            .chain(inventory.slots(data).flatten().map(|it| it.item))
            .chain(self.entities.structures.counts().keys())
            .chain(self.entities.chests.stacks().map(|it| &it.item));
        let materials = self
            .met
            .materials
            .iter()
            .chain(self.survey().iter().map(|it| &it.0));
        let mut goods =
            BTreeSet::from_iter(items.map(|id| Goods::Item(data.items.current(id).clone())));
        goods.extend(materials.map(|id| Goods::Grains(data.materials.current(id).clone())));
        goods.extend(self.throughput().into_iter().map(|it| it.goods));
        for (level, stage) in (1..).zip(&data.progression.levels) {
            if !known.levels_ahead.contains(&level) {
                goods.extend(
                    stage
                        .all_wants()
                        .map(Amount::goods)
                        .chain(data.unlocked_by(level)),
                );
            }
        }
        // A recipe is known from the inventory, or from the window of a machine that the player has
        // or can make.
        let by_hand =
            (data.recipes.iter()).filter(|it| it.machine.is_none() && !self.is_locked(it));
        let by_hand = BTreeSet::from_iter(by_hand.filter_map(|it| it.output.as_ref()));
        let has = |id: &ItemId| {
            inventory.is_available(data, id)
                || inventory.count_of(id) > 0
                || self.entities.structures.counts().contains_key(id)
                || by_hand.contains(id)
        };
        let recipes =
            (data.recipes.iter()).filter(|it| it.machine.iter().all(has) && !self.is_locked(it));
        for recipe in recipes {
            goods.extend(recipe.inputs.iter().map(Amount::goods));
            goods.extend(recipe.products().map(|(product, _)| product));
        }
        // A goal cannot be planned without knowing what a machine needs, a lode gives or a grain turns into.
        let beneath = goods.iter().filter_map(|it| match it {
            Goods::Item(id) => Place::of(data, id)?.needs_beneath.cloned(),
            Goods::Grains(_) => None,
        });
        goods.extend(Vec::from_iter(beneath.map(Goods::Grains)));
        let met =
            (data.materials.iter()).filter(|it| goods.contains(&Goods::Grains(it.id.clone())));
        let products = met.flat_map(|it| {
            let remains = it.decays.iter().filter_map(|decay| decay.into.material());
            it.yields.iter().map(|it| &it.material).chain(remains)
        });
        goods.extend(Vec::from_iter(products.cloned().map(Goods::Grains)));
        let is_met = |id: &MaterialId| goods.contains(&Goods::Grains(id.clone()));
        let reactions = (data.reactions.iter())
            .filter(|it| is_met(&it.of) && it.touching.material().is_some_and(is_met));
        let made = reactions.flat_map(|it| it.other_into.iter().chain([&it.into]));
        let made = made.filter_map(|it| it.material().cloned());
        goods.extend(Vec::from_iter(made.map(Goods::Grains)));
        goods
    }
}
