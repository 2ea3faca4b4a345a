//! The structures that a scene has built already. Once placed, they are the player's like any
//! other, but their placing is not in the undo history.

use overburden_sand::{Fit, Point};

use super::edit::Change;
use crate::{
    play::{Entities, PlayContext, Structure},
    scene::StructureFields,
};

impl Entities {
    /// Builds a node's structures, except where something is in the way.
    pub fn add_from_scene(
        &mut self,
        ctx: &mut PlayContext,
        fields: &StructureFields,
        centre: Point,
    ) {
        for new in Structure::all_of(fields, centre, &ctx.data) {
            if self.structures.within(new.area()).next().is_none() && self.fits(ctx, &new) {
                let (block, mut change) = (new.block, Change::new(None, Some(new)));
                change.setting.recipe = fields.recipe.clone();
                change.setting.material = fields.material.clone();
                self.replace(ctx, &mut change);
                self.chests.fill(ctx, block, fields);
            }
        }
    }

    /// Removes those of a node's structures that still stand.
    pub fn remove_from_scene(
        &mut self,
        ctx: &mut PlayContext,
        fields: &StructureFields,
        centre: Point,
    ) {
        for built in Structure::all_of(fields, centre, &ctx.data) {
            let standing = self.structures.covering(built.block).cloned();
            if let Some(old) =
                standing.filter(|it| it.item == built.item && it.block == built.block)
            {
                self.replace(ctx, &mut Change::new(Some(old), None));
            }
        }
    }

    /// Removes the structures that an edited scene has no room for. The player gets what they hold.
    pub fn remove_misfits(&mut self, ctx: &mut PlayContext) {
        for old in Vec::from(self.structures.clone()) {
            if !self.fits(ctx, &old) {
                self.replace_using_bag(ctx, &mut [Change::new(Some(old), None)]);
            }
        }
    }

    fn fits(&self, ctx: &PlayContext, structure: &Structure) -> bool {
        let area = structure.area();
        area.within(ctx.terrain.area()) == area
            && self.buckets.overlapping(area).next().is_none()
            && ctx.terrain.fit(area).0 != Fit::Blocked
    }
}
