//! Building: what stands where, the preview, drags, and undo and redo.
//!
//! Every change to a structure goes through `edit` and into the history, so undoing never meets a
//! world that it does not expect. Structures are free, and `cost` has what buildings take from the bag.

mod blueprint;
mod cost;
mod drag;
mod edit;
mod from_scene;
mod history;
mod stoppage;

pub(super) use drag::Drag;
pub use stoppage::{Stoppage, StoppageCause};

use std::collections::BTreeSet;

use overburden_sand::Fit;
use serde::{Deserialize, Serialize};

use super::{
    BLOCK, Block, Context, Event, Facing, Refusal, Structure, Structures, abilities::Abilities,
    bucket::Buckets, chest::Chests, machine::Machines, merchant::Merchants, world_item::WorldItems,
};
use crate::{
    data::{ItemId, StructureBody},
    inventory,
    scene::{Area, Point},
};
use blueprint::Blueprint;
use history::History;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Building {
    structures: Structures,
    history: History,
    /// The way that the next structure will face.
    #[serde(rename = "build_facing")]
    facing: Facing,
    /// The items that were buildings when the data last had them.
    #[serde(default)]
    buildings: BTreeSet<ItemId>,
    /// What the player last copied.
    #[serde(default)]
    clipboard: Blueprint,
}

/// The other parts that building touches. Buckets and merchants are in its way, machines and
/// chests come and go with their structures, and what one held may fall to the ground.
pub(super) struct Site<'a> {
    pub buckets: &'a mut Buckets,
    pub merchants: &'a Merchants,
    pub machines: &'a mut Machines,
    pub chests: &'a mut Chests,
    pub items: &'a mut WorldItems,
}

/// The structure that a click would place.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub structure: Structure,
    pub fit: Fit,
}

impl Building {
    pub fn structures(&self) -> &Structures {
        &self.structures
    }

    /// The equipped structure, centred on `cursor` as nearly as the grid allows.
    pub fn planned(&self, ctx: &Context, cursor: Point) -> Option<Structure> {
        let (item, place) = (ctx.equipped()?.id.clone(), ctx.abilities().place?);
        let (kind, size) = (place.kind, place.size.max(1) as i32);
        let back = ((size - 1) * BLOCK) as f32 / 2.0;
        let turns = kind.faces_a_side();
        let mut planned = Structure {
            item,
            kind,
            block: Block::at(cursor - Point::new(back, back)),
            size,
            facing: if turns { self.facing } else { Facing::Right },
        };
        // What is set into a belt stands level with it.
        let belts = self
            .giving_way_to(&planned)
            .filter(|it| it.kind.traits().body == StructureBody::Belt);
        if let Some(belt) = belts.map(|it| it.block.y + it.size - 1).max() {
            planned.block.y = belt + 1 - size;
        }
        Some(planned)
    }

    pub fn preview(
        &self,
        ctx: &Context,
        buckets: &Buckets,
        merchants: &Merchants,
        drag: Option<&Drag>,
        cursor: Point,
    ) -> Option<Preview> {
        let mut structure = self.planned(ctx, cursor)?;
        structure.block = drag.map_or(structure.block, |drag| drag.aim(structure.block));
        let is_possible = can_reach(ctx, [&structure]) && ctx.refuse_trap([&structure]).is_ok();
        Some(self.preview_of(ctx, buckets, merchants, structure, is_possible))
    }

    /// `is_possible` is false if the edit that it is a part of would be refused as a whole.
    fn preview_of(
        &self,
        ctx: &Context,
        buckets: &Buckets,
        merchants: &Merchants,
        structure: Structure,
        is_possible: bool,
    ) -> Preview {
        let fit = match is_possible && self.obstacle(ctx, buckets, merchants, &structure).is_none()
        {
            true => ctx.terrain.fit(structure.area()).0,
            false => Fit::Blocked,
        };
        Preview { structure, fit }
    }

    pub fn turn(&mut self, ctx: &mut Context) -> Result<(), Refusal> {
        ctx.abilities().place.ok_or(Refusal::NotPlacing)?;
        self.facing = self.facing.turned();
        ctx.events.push(Event::Turned);
        Ok(())
    }

    /// Equips the structure at a point, facing as it does.
    pub fn pick(&mut self, ctx: &mut Context, point: Point) -> Result<(), Refusal> {
        let found = self.structures.at(point).filter(|_| point.is_finite());
        let picked = found.ok_or(Refusal::NothingToPick)?;
        self.require_in_bag(ctx, [picked])?;
        let equip = inventory::Command::Equip(picked.item.clone());
        ctx.inventory.apply(&ctx.data, equip)?;
        if picked.kind.faces_a_side() {
            self.facing = picked.facing;
        }
        Ok(())
    }

    /// Gives the structures the ids and speeds that new data has for them.
    pub fn reload(&mut self, ctx: &mut Context) {
        for structure in Vec::from(std::mem::take(&mut self.structures)) {
            ctx.terrain.build(&structure, &ctx.data);
            self.note_category(&ctx.data, &structure.item);
            self.structures.insert(structure.renamed(&ctx.data));
        }
    }
}

fn bounds<'a>(structures: impl IntoIterator<Item = &'a Structure>) -> Option<Area> {
    structures
        .into_iter()
        .map(Structure::area)
        .reduce(Area::union)
}

/// Whether the player is near enough to build these together. It is their own reach that counts, and
/// not that of what is in the hand, and only the nearest part of them need be within it.
pub(super) fn can_reach<'a>(
    ctx: &Context,
    parts: impl IntoIterator<Item = &'a Structure> + Clone,
) -> bool {
    let reaches = parts
        .clone()
        .into_iter()
        .filter_map(|it| Abilities::of(ctx.data.item(&it.item)).reach);
    let (reach, player) = (
        reaches.max().map_or(ctx.reach(), |it| it as f32),
        ctx.player.centre(),
    );
    bounds(parts).is_some_and(|area| area.nearest(player).distance(player) <= reach)
}
