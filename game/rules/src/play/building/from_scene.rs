//! The structures that a scene has built already. Once placed, they are the player's like any
//! other, but undo knows nothing of their coming.

use super::{Building, Site, edit::Change, history::History};
use crate::{
    play::{Context, Fit, Structure},
    scene::{Point, StructureFields},
};

impl Building {
    /// Builds a node's structures, except where something is in the way.
    pub fn add_from_scene(
        &mut self,
        ctx: &mut Context,
        site: &mut Site,
        fields: &StructureFields,
        centre: Point,
    ) {
        for new in Structure::all_of(fields, centre, &ctx.data) {
            if new
                .blocks()
                .all(|block| self.structures.covering(block).is_none())
                && fits(ctx, site, &new)
            {
                let (block, mut change) = (new.block, Change::new(None, Some(new)));
                change.setting.recipe = fields.recipe.clone();
                change.setting.material = fields.material.clone();
                self.replace(ctx, site, &mut change);
                site.chests.fill(ctx, block, fields);
            }
        }
    }

    /// Removes those of a node's structures that still stand.
    pub fn remove_from_scene(
        &mut self,
        ctx: &mut Context,
        site: &mut Site,
        fields: &StructureFields,
        centre: Point,
    ) {
        for built in Structure::all_of(fields, centre, &ctx.data) {
            let standing = self.structures.covering(built.block).cloned();
            if let Some(old) =
                standing.filter(|it| it.item == built.item && it.block == built.block)
            {
                self.replace(ctx, site, &mut Change::new(Some(old), None));
            }
        }
    }

    /// Removes the structures that an edited scene has no room for. The player gets what they hold.
    pub fn remove_misfits(&mut self, ctx: &mut Context, site: &mut Site) {
        for old in Vec::from(self.structures.clone()) {
            if !fits(ctx, site, &old) {
                self.replace_using_bag(ctx, site, &mut [Change::new(Some(old), None)]);
            }
        }
    }

    /// What was done before the scene changed may no longer fit it, and so cannot be undone.
    pub fn forget_history(&mut self) {
        self.history = History::default();
    }
}

fn fits(ctx: &Context, site: &Site, structure: &Structure) -> bool {
    let area = structure.area();
    area.within(ctx.terrain.area()) == area
        && site.buckets.overlapping(area).next().is_none()
        && ctx.terrain.fit(area).0 != Fit::Blocked
}
