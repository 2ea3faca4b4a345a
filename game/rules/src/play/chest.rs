//! Chests, and what each holds. How belts and machines fill and empty them is in `flow`.

use std::collections::BTreeMap;

use overburden_data::Data;
use overburden_inventory::{Container, ItemId, Stack};
use overburden_sand::Block;
use serde::{Deserialize, Serialize};

use super::{
    PlayContext, Structure, Structures, Terrain, abilities::Place, world_item::WorldItems,
};
use crate::scene::StructureFields;

/// Each chest is known by the top left block of its structure.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Chests(BTreeMap<Block, Chest>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chest {
    name: String,
    pub(super) contents: Container,
}

impl Chest {
    /// The most letters in a chest's name.
    pub const LONGEST_NAME: usize = 32;

    /// It is empty until the player or the scene gives it one.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn contents(&self) -> &Container {
        &self.contents
    }

    pub(super) fn rename(&mut self, name: &str) {
        let letters = name.trim().chars().filter(|letter| !letter.is_control());
        self.name = letters.take(Self::LONGEST_NAME).collect();
    }

    /// Gives it the cells that the data has for it, and any more that its stacks need.
    pub(super) fn fit(&mut self, data: &Data, structure: &Structure) {
        if let Some(place) = Place::of(data, &structure.item) {
            self.contents.resize(place.cells as usize);
        }
    }

    /// Takes out up to `count` of an item for a machine, and returns how many.
    pub(super) fn take_spare(&mut self, data: &Data, item: &ItemId, count: u32) -> u32 {
        let stacks = self.contents.spare(data, item).into_iter();
        stacks.fold(0, |taken, (at, _)| {
            taken
                + self
                    .contents
                    .take(at, count - taken)
                    .map_or(0, |it| it.count)
        })
    }
}

impl Chests {
    pub fn get(&self, block: Block) -> Option<&Chest> {
        self.0.get(&block)
    }

    pub fn get_mut(&mut self, block: Block) -> Option<&mut Chest> {
        self.0.get_mut(&block)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A chest whose contents are about to change, which wakes whatever waits beside it.
    pub fn open(
        &mut self,
        terrain: &mut Terrain,
        structures: &Structures,
        block: Block,
    ) -> Option<&mut Chest> {
        terrain.disturb(structures.covering(block)?.area());
        self.0.get_mut(&block)
    }

    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        self.0.keys().copied()
    }

    pub fn stacks(&self) -> impl Iterator<Item = &Stack> {
        self.0
            .values()
            .flat_map(|chest| chest.contents.cells().iter().flatten())
    }

    /// Adds an empty chest, unless there is one already, and names it.
    pub fn set(&mut self, data: &Data, structure: &Structure, name: &str) {
        let chest = self.0.entry(structure.block).or_insert_with(|| Chest {
            name: String::new(),
            contents: Container::default(),
        });
        chest.rename(name);
        chest.fit(data, structure);
    }

    /// Gives a chest the name and the loot that its scene node has. What does not fit is left out.
    pub fn fill(&mut self, ctx: &mut PlayContext, block: Block, fields: &StructureFields) {
        let (data, Some(chest)) = (&*ctx.data, self.0.get_mut(&block)) else {
            return;
        };
        chest.rename(&fields.name);
        let listed = fields.loot.iter().filter_map(|loot| {
            let item = data.item(&loot.item)?;
            let quality = loot.quality.as_ref().filter(|_| item.is_gear());
            let quality = quality.unwrap_or(data.plain_quality());
            Some(Stack::new(item.id.clone(), loot.count, quality.clone()))
        });
        let pool = fields.pool.as_ref().and_then(|id| data.pool(id));
        let drawn = pool
            .map(|pool| data.draw_stock(pool, &mut ctx.rng, |_| true))
            .unwrap_or_default();

        for mut stack in listed.chain(drawn) {
            stack.apply_renames(data);
            chest.contents.push(data, &mut stack);
        }
    }

    /// Hands the player all that it holds.
    pub fn remove(&mut self, ctx: &mut PlayContext, items: &mut WorldItems, structure: &Structure) {
        if let Some(chest) = self.0.remove(&structure.block) {
            for stack in chest.contents.cells().iter().flatten() {
                items.hand_to_player(ctx, stack.clone(), structure.area().centre());
            }
        }
    }

    pub fn reload(&mut self, data: &Data, structures: &Structures) {
        for (&block, chest) in &mut self.0 {
            chest.contents.apply_renames(data);
            if let Some(structure) = structures.covering(block) {
                chest.fit(data, structure);
            }
        }
    }

    /// The caller has made sure that there is room.
    pub fn store(&mut self, data: &Data, block: Block, mut stack: Stack) {
        if let Some(chest) = self.0.get_mut(&block) {
            chest.contents.push(data, &mut stack);
        }
    }
}
