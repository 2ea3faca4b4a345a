//! What there is to show at the cursor.

use overburden_data::{Material, Phase};
use overburden_sand::{Block, Grain, Point};

use super::{Gesture, Hand, carry};
use crate::play::{
    Entities, PlayContext,
    building::{Preview, can_reach},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Cursor<'a> {
    pub at: Point,
    /// The radius of the disc that the equipped item acts on, or 0 if it acts on none.
    pub radius: u32,
    /// How far from the player's centre the equipped item can act.
    pub reach: f32,
    pub in_reach: bool,
    /// Whether a click would do something here, if only the player were nearer.
    pub too_far: bool,
    /// The material under the cursor.
    pub material: Option<&'a Material>,
    /// The machine under the cursor.
    pub machine: Option<Block>,
    pub preview: Option<Preview>,
    /// If the tool would dig ore here, whether that goes into the bag while no key says otherwise.
    pub pockets: Option<bool>,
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
    pub fn cursor<'a>(&self, ctx: &'a PlayContext, entities: &Entities) -> Option<Cursor<'a>> {
        let (at, drag) = (self.cursor?, self.gesture.as_ref().and_then(Gesture::drag));
        let machine = entities
            .structures
            .at(at)
            .filter(|it| entities.machines.get(it.block).is_some());
        let is_copying = self.copy_mode().is_some();
        let preview = self
            .builder
            .preview(ctx, entities, drag, at)
            .filter(|_| !is_copying);
        let planned = preview.as_ref().map(|preview| &preview.structure);
        let material = ctx.terrain.material_at(at.cell());
        let too_far = match (self.pressed_at(ctx, entities, at), planned) {
            _ if is_copying => false,
            (Some(pressed), _) => !ctx.is_near(pressed),
            (None, Some(planned)) => !can_reach(ctx, [planned]),
            (None, None) => !ctx.is_in_reach(at) && acts_on(ctx, material),
        };
        let radius = if is_copying {
            0
        } else {
            ctx.abilities().radius
        };
        Some(Cursor {
            at,
            radius: self.load(ctx).map_or(radius, |load| load.radius),
            reach: ctx.reach(),
            in_reach: ctx.is_in_reach(at),
            too_far,
            material,
            machine: machine.map(|machine| machine.block),
            preview,
            pockets: (ctx.abilities().dig.zip(material))
                .filter(|(tool, solid)| {
                    let loose = solid
                        .dug_into
                        .as_ref()
                        .filter(|it| !tool.crushes.contains(it));
                    solid.hardness <= tool.power
                        && loose.is_some_and(|it| ctx.data.pocket_of(it).is_some())
                })
                .map(|(tool, _)| tool.pockets),
        })
    }

    pub fn load(&self, ctx: &PlayContext) -> Option<Load<'_>> {
        Some(Load {
            grains: Some(self.carried()).filter(|grains| !grains.is_empty())?,
            at: carry::load_position(ctx, self.gesture.as_ref()?.at),
            radius: carry::grip(ctx).radius,
        })
    }
}

/// Whether the equipped item does anything to a cell of this material. `None` is air.
fn acts_on(ctx: &PlayContext, material: Option<&Material>) -> bool {
    let can = ctx.abilities();
    can.pours
        || material.is_some_and(|it| match it.phase {
            Phase::Solid => {
                it.dug_into.is_some() && can.dig.is_some_and(|dig| it.hardness <= dig.power)
            }
            Phase::Powder | Phase::Liquid => can.grabs || can.dig.is_some(),
            _ => false,
        })
}
