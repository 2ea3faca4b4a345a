//! What there is to show at the cursor.

use super::{Gesture, Hand, carry};
use crate::{
    data::Material,
    play::{
        Block, Context, Grain,
        bucket::Buckets,
        building::{Building, Preview},
        machine::Machines,
    },
    scene::Point,
};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cursor<'a> {
    pub at: Point,
    /// The radius of the disc that the equipped item acts on, or 0 if it acts on none.
    pub radius: u32,
    /// How far from the player's centre the equipped item can act.
    pub reach: f32,
    pub in_reach: bool,
    /// The material under the cursor.
    pub material: Option<&'a Material>,
    /// The machine under the cursor.
    pub machine: Option<Block>,
    pub preview: Option<Preview>,
}

/// The grains that are being carried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Load<'a> {
    /// They are at the cursor, or as near to it as the player can reach.
    pub at: Point,
    pub radius: u32,
    /// The grains, in the order in which they were taken up.
    pub grains: &'a [Grain],
}

impl Hand {
    pub fn cursor<'a>(
        &self,
        ctx: &'a Context,
        building: &Building,
        machines: &Machines,
        buckets: &Buckets,
    ) -> Option<Cursor<'a>> {
        let (at, drag) = (self.cursor?, self.gesture.as_ref().and_then(Gesture::drag));
        let block = building.structures().at(at).map(|it| it.block);
        let radius = ctx.abilities().radius;
        Some(Cursor {
            at,
            radius: self.load(ctx).map_or(radius, |load| load.radius),
            reach: ctx.reach(),
            in_reach: ctx.is_in_reach(at),
            material: ctx.terrain.material_at(at.cell()),
            machine: block.filter(|&block| machines.get(block).is_some()),
            preview: building.preview(ctx, buckets, drag, at),
        })
    }

    pub fn load(&self, ctx: &Context) -> Option<Load<'_>> {
        Some(Load {
            grains: Some(self.carried()).filter(|grains| !grains.is_empty())?,
            at: carry::load_position(ctx, self.gesture.as_ref()?.at),
            radius: carry::grip(ctx).radius,
        })
    }
}
