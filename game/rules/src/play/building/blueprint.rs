//! Copying an area of the factory, and pasting it whole. One undo takes a paste back.

use overburden_inventory as inventory;
use overburden_sand::{Area, BLOCK, Block, Point};
use serde::{Deserialize, Serialize};

use super::{Builder, Preview, bounds, can_reach};
use crate::play::{
    Entities, Event, PlayContext, Refusal, Setting, Structure, abilities::Abilities,
};

/// Structures and their settings, placed from the top left block of the box round them. What a
/// chest or a machine holds is not copied.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Blueprint(Vec<(Structure, Setting)>);

fn moved(structure: &Structure, x: i32, y: i32) -> Structure {
    Structure {
        block: structure.block.moved(x, y),
        ..structure.clone()
    }
}

impl Blueprint {
    fn area(&self) -> Area {
        bounds(self.0.iter().map(|(structure, _)| structure)).unwrap_or_default()
    }

    /// Its parts, as nearly centred on `cursor` as the grid allows.
    fn at(&self, cursor: Point) -> impl Iterator<Item = (Structure, &Setting)> {
        let area = self.area();
        let corner = Block::at(
            cursor - Point::new((area.width - BLOCK) as f32, (area.height - BLOCK) as f32) * 0.5,
        );
        self.0
            .iter()
            .map(move |(structure, setting)| (moved(structure, corner.x, corner.y), setting))
    }
}

impl Builder {
    pub fn has_copy(&self) -> bool {
        !self.clipboard.0.is_empty()
    }

    /// Copies every structure that touches an area.
    pub fn copy(
        &mut self,
        ctx: &mut PlayContext,
        entities: &Entities,
        area: Area,
    ) -> Result<(), Refusal> {
        let found = Vec::from_iter(entities.structures.within(area.within(ctx.terrain.area())));
        let all = bounds(found.iter().copied()).ok_or(Refusal::NothingToCopy)?;
        let part = |structure: &Structure| {
            (
                moved(structure, -all.x / BLOCK, -all.y / BLOCK),
                entities.setting_of(structure),
            )
        };
        ctx.events.push(Event::Copied(found.len() as u32));
        self.clipboard = Blueprint(found.into_iter().map(part).collect());
        Ok(())
    }

    /// Mirrors the copy from left to right.
    pub fn mirror_copy(&mut self, ctx: &mut PlayContext) {
        let width = self.clipboard.area().width / BLOCK;
        for (structure, _) in &mut self.clipboard.0 {
            structure.block.x = width - structure.block.x - structure.size;
            if structure.kind.faces_a_side() {
                structure.facing = structure.facing.opposite();
            }
        }
        ctx.events.push(Event::Turned);
    }

    pub fn paste_preview(
        &self,
        ctx: &PlayContext,
        entities: &Entities,
        cursor: Point,
    ) -> Vec<Preview> {
        let parts = Vec::from_iter(self.clipboard.at(cursor).map(|(structure, _)| structure));
        let is_in_reach = can_reach(ctx, &parts);
        let preview = |structure| entities.preview_of(ctx, structure, is_in_reach);
        parts.into_iter().map(preview).collect()
    }

    /// Some part of the copy must be in reach. What is there already is turned and set as in the copy.
    pub fn paste(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        cursor: Point,
    ) -> Result<(), Refusal> {
        let cursor = Some(cursor)
            .filter(|it| ctx.terrain.area().contains(it.cell()))
            .ok_or(Refusal::OutOfReach)?;
        let parts = self.clipboard.at(cursor);
        let parts =
            Vec::from_iter(parts.map(|(it, setting)| (it.renamed(&ctx.data), Some(setting))));
        if parts.is_empty() {
            return Err(Refusal::NothingCopied);
        } else if !can_reach(ctx, parts.iter().map(|(new, _)| new)) {
            return Err(Refusal::OutOfReach);
        }
        parts
            .iter()
            .try_for_each(|(new, _)| entities.require_unlocked(ctx, new))?;
        let mut changes = entities.plan(ctx, parts)?;
        entities.edit(ctx, &mut changes)?;
        let count = changes.iter().filter(|it| it.after.is_some()).count();
        ctx.events.push(Event::Pasted(count as u32));
        self.history.record(changes);
        Ok(())
    }
}

impl Entities {
    /// A scene may have structures that the player cannot build yet, and those can be copied too.
    fn require_unlocked(&self, ctx: &PlayContext, new: &Structure) -> Result<(), Refusal> {
        let Some(item) = ctx
            .data
            .item(&new.item)
            .filter(|&it| Abilities::of(Some(it)).place.is_some())
        else {
            return Err(inventory::Refusal::Placeholder(new.item.to_string()).into());
        };
        match self.is_building(&ctx.data, new) || ctx.inventory.is_available(&ctx.data, &item.id) {
            true => Ok(()),
            false => Err(inventory::Refusal::NotUnlocked(item.name.clone()).into()),
        }
    }
}
