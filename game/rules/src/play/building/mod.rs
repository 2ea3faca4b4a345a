//! Building: the preview, drags, and undo and redo.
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

use blueprint::Blueprint;
use edit::Change;
use history::History;
use overburden_data::{Intake, StructureBody};
use overburden_inventory as inventory;
use overburden_sand::{Area, BLOCK, Block, Facing, Fit, Point};
use serde::{Deserialize, Serialize};

use super::{Entities, Event, PlayContext, Refusal, Structure, abilities::Abilities};

/// What the player builds with: the way that they face things, their copy, and their undo history.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Builder {
    history: History,
    /// The way that the next structure will face.
    facing: Facing,
    /// What the player last copied.
    clipboard: Blueprint,
}

/// The structure that a click would place.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub structure: Structure,
    pub fit: Fit,
}

impl Builder {
    /// The equipped structure, centred on `cursor` as nearly as the grid allows.
    pub fn planned(
        &self,
        ctx: &PlayContext,
        entities: &Entities,
        cursor: Point,
    ) -> Option<Structure> {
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
        // What is set into a belt stands level with it, and if it handles goods, faces as that does.
        let belts = entities
            .giving_way_to(&planned)
            .filter(|it| it.kind.traits().body == StructureBody::Belt);
        if let Some((below, facing)) = belts
            .map(|it| (it.block.y + it.size, it.facing))
            .max_by_key(|it| it.0)
        {
            planned.block.y = below - size;
            if turns && kind.traits().intake != Intake::Nowhere {
                planned.facing = facing;
            }
        }
        Some(planned)
    }

    pub fn preview(
        &self,
        ctx: &PlayContext,
        entities: &Entities,
        drag: Option<&Drag>,
        cursor: Point,
    ) -> Option<Preview> {
        let mut structure = self.planned(ctx, entities, cursor)?;
        structure.block = drag.map_or(structure.block, |drag| drag.aim(structure.block));
        let is_possible = can_reach(ctx, [&structure]) && ctx.refuse_trap([&structure]).is_ok();
        Some(entities.preview_of(ctx, structure, is_possible))
    }

    /// Turns round what will be placed next.
    pub fn turn(&mut self, ctx: &mut PlayContext) {
        self.facing = self.facing.opposite();
        ctx.events.push(Event::Turned);
    }

    /// Turns round the structure at a point. It can be undone.
    pub fn turn_placed(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        at: Option<Point>,
    ) -> Result<(), Refusal> {
        let found = at.and_then(|it| entities.structures.at(it));
        let old = found
            .filter(|it| it.kind.faces_a_side())
            .ok_or(Refusal::NotPlacing)?;
        if !can_reach(ctx, [old]) {
            return Err(Refusal::OutOfReach);
        }
        let mut changes = vec![Change::turning(old)];
        entities.edit(ctx, &mut changes)?;
        self.history.record(changes);
        ctx.events.push(Event::Turned);
        Ok(())
    }

    /// Equips the structure at a point, facing as it does.
    pub fn pick(
        &mut self,
        ctx: &mut PlayContext,
        entities: &Entities,
        point: Point,
    ) -> Result<(), Refusal> {
        let found = entities.structures.at(point).filter(|_| point.is_finite());
        let picked = found.ok_or(Refusal::NothingToPick)?;
        entities.require_in_bag(ctx, [picked])?;
        let equip = inventory::Command::Equip(picked.item.clone());
        ctx.inventory.apply(&ctx.data, equip)?;
        if picked.kind.faces_a_side() {
            self.facing = picked.facing;
        }
        Ok(())
    }
}

impl Entities {
    /// `is_possible` is false if the edit that it is a part of would be refused as a whole.
    fn preview_of(&self, ctx: &PlayContext, structure: Structure, is_possible: bool) -> Preview {
        let fit = match is_possible && self.obstacle(ctx, &structure).is_none() {
            true => ctx.terrain.fit(structure.area()).0,
            false => Fit::Blocked,
        };
        Preview { structure, fit }
    }

    /// Gives the structures the ids and speeds that new data has for them.
    pub fn reload_structures(&mut self, ctx: &mut PlayContext) {
        for structure in Vec::from(std::mem::take(&mut self.structures)) {
            let is_tripped = self.machines.is_tripped(structure.block);
            ctx.terrain.build(&structure, &ctx.data, is_tripped);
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
    ctx: &PlayContext,
    parts: impl IntoIterator<Item = &'a Structure> + Clone,
) -> bool {
    let reaches = parts
        .clone()
        .into_iter()
        .filter_map(|it| Abilities::of(ctx.data.item(&it.item)).reach);
    let reach = reaches.max().map_or(ctx.reach(), |it| it as f32);
    bounds(parts).is_some_and(|area| area.distance(ctx.player.centre()) <= reach)
}
