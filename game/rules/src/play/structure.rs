//! The structures that stand on the grid of blocks. No two share a block.

use std::collections::BTreeMap;

use overburden_data::{Data, MaterialId, Picks, RecipeId, StructureKind};
use overburden_inventory::ItemId;
use overburden_loader::Picture;
use overburden_sand::{Area, BLOCK, Block, Facing, Point};
use serde::{Deserialize, Serialize};

use super::abilities::{Abilities, Place};
use crate::scene::StructureFields;

/// A placed structure. It keeps the kind and size that it was built with, even if its item changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Structure {
    pub item: ItemId,
    pub kind: StructureKind,
    /// Its top left block, which also names it.
    pub block: Block,
    /// Its width and height, in blocks.
    pub size: i32,
    /// The way that a belt runs, and the side to which a lift or machine puts things out.
    pub facing: Facing,
}

/// What the player has set a structure to. Undoing and pasting keep it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Setting {
    pub recipe: Option<RecipeId>,
    /// What a sieve lets through, or a sensor looks for.
    pub material: Option<MaterialId>,
    /// What a filter lets through.
    #[serde(default)]
    pub item: Option<ItemId>,
    /// Whether a gate shuts when its sensor sees something.
    #[serde(default)]
    pub is_reversed: bool,
    /// A chest's name.
    pub name: String,
}

impl Structure {
    /// The structures that a scene node stands for.
    pub(super) fn all_of(fields: &StructureFields, centre: Point, data: &Data) -> Vec<Self> {
        let item = data.item(&fields.item);
        let (Some(item), Some(place), Some(area)) =
            (item, Abilities::of(item).place, fields.area(centre, data))
        else {
            return Vec::new();
        };
        let (kind, size) = (place.kind, place.size.max(1) as i32);
        let facing = if kind.faces_a_side() {
            fields.facing
        } else {
            Facing::Right
        };
        let first = Block::of_cell(area.x, area.y);
        let is_corner = |it: &Block| (it.x - first.x) % size == 0 && (it.y - first.y) % size == 0;
        let structure = |block| Self {
            item: item.id.clone(),
            kind,
            block,
            size,
            facing,
        };
        Block::over(area).filter(is_corner).map(structure).collect()
    }

    pub fn area(&self) -> Area {
        Area {
            width: self.size * BLOCK,
            height: self.size * BLOCK,
            ..self.block.area()
        }
    }

    /// Cells a second for a belt or lift, and a factor on its work for a machine. It is 0 while the
    /// data has no such structure.
    pub fn speed(&self, data: &Data) -> f32 {
        Place::of(data, &self.item).map_or(0.0, |place| place.speed)
    }

    /// Its row of animation frames, while the data has such a structure.
    pub fn sheet<'a>(&self, data: &'a Data) -> Option<&'a Picture> {
        Some(data.pictures.get(Place::of(data, &self.item)?.sheet))
    }

    /// Whether it sells what it takes in.
    pub(super) fn sells(&self, data: &Data) -> bool {
        Place::of(data, &self.item).is_some_and(|it| it.kind == StructureKind::Bin)
    }

    /// Whether it keeps back what it has no use for, and does not pass that on.
    pub(super) fn clogs(&self, data: &Data) -> bool {
        Place::of(data, &self.item).is_some_and(|it| it.clogs)
    }

    /// The `span` of its data, in blocks.
    pub(super) fn span(&self, data: &Data) -> i32 {
        Place::of(data, &self.item).map_or(0, |it| it.span as i32)
    }

    pub(super) fn sorts_items(&self) -> bool {
        self.kind.traits().picks == Picks::Item
    }

    /// The block beside the top of one side.
    pub(super) fn block_beside(&self, side: Facing) -> Block {
        self.block
            .moved(if side == Facing::Left { -1 } else { self.size }, 0)
    }

    pub(super) fn renamed(self, data: &Data) -> Self {
        let item = data.items.current(&self.item).clone();
        Self { item, ..self }
    }

    pub(super) fn blocks(&self) -> impl Iterator<Item = Block> + use<> {
        Block::over(self.area())
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Structure>", into = "Vec<Structure>")]
pub(super) struct Structures {
    placed: BTreeMap<Block, Structure>,
    /// Maps every block of every structure to that structure's top left block.
    cover: BTreeMap<Block, Block>,
    counts: BTreeMap<ItemId, u32>,
    /// How many sort items, so that a factory with none never looks for one under each item.
    filters: u32,
}

impl Structures {
    pub fn at(&self, point: Point) -> Option<&Structure> {
        self.covering(Block::at(point))
    }

    /// The one whose top left block this is.
    pub fn get(&self, corner: Block) -> Option<&Structure> {
        self.placed.get(&corner)
    }

    pub fn covering(&self, block: Block) -> Option<&Structure> {
        self.placed.get(self.cover.get(&block)?)
    }

    /// Each structure that touches an area, once.
    pub fn within(&self, area: Area) -> impl Iterator<Item = &Structure> {
        let first = Block::of_cell(area.x, area.y);
        let last = Block::of_cell(area.right() - 1, area.bottom() - 1);
        let rows = (first.y..=last.y).filter(move |_| area.width > 0 && area.height > 0);
        rows.flat_map(move |y| {
            self.cover
                .range(Block { x: first.x, y }..=Block { x: last.x, y })
        })
        .filter(move |(block, corner)| {
            block.x == corner.x.max(first.x) && block.y == corner.y.max(first.y)
        })
        .filter_map(|(_, corner)| self.placed.get(corner))
    }

    pub fn has_filter_in(&self, area: Area) -> bool {
        self.filters > 0 && self.within(area).any(Structure::sorts_items)
    }

    pub fn insert(&mut self, structure: Structure) {
        self.filters += u32::from(structure.sorts_items());
        self.cover
            .extend(structure.blocks().map(|block| (block, structure.block)));
        *self.counts.entry(structure.item.clone()).or_insert(0) += 1;
        self.placed.insert(structure.block, structure);
    }

    pub fn remove(&mut self, corner: Block) {
        let Some(old) = self.placed.remove(&corner) else {
            return;
        };
        self.filters -= u32::from(old.sorts_items());
        for block in old.blocks() {
            self.cover.remove(&block);
        }
        self.counts.entry(old.item).and_modify(|count| *count -= 1);
        self.counts.retain(|_, count| *count > 0);
    }

    /// How many of each item are placed. An item that has none has no entry.
    pub fn counts(&self) -> &BTreeMap<ItemId, u32> {
        &self.counts
    }
}

impl From<Vec<Structure>> for Structures {
    fn from(all: Vec<Structure>) -> Self {
        let mut structures = Self::default();
        all.into_iter()
            .for_each(|structure| structures.insert(structure));
        structures
    }
}

impl From<Structures> for Vec<Structure> {
    fn from(structures: Structures) -> Self {
        structures.placed.into_values().collect()
    }
}
