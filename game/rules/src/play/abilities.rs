//! What an item's [`Use`] lets the player do.
//!
//! The match here names every variant, so the compiler points to it when a use is added.

use overburden_data::{Data, MaterialId, StructureKind, Use};
use overburden_inventory::{Item, ItemId, PoolId};
use overburden_loader::PicturePath;

/// The default is an item that does nothing in the hand.
#[derive(Clone, Copy, Default)]
pub(super) struct Abilities<'a> {
    /// The radius of the disc that it acts on, or 0 if it acts on none.
    pub radius: u32,
    /// How far from the player it acts, unless it has no reach of its own.
    pub reach: Option<u32>,
    pub grabs: bool,
    pub dig: Option<Dig<'a>>,
    pub paints: bool,
    pub place: Option<Place<'a>>,

    /// It acts once in each swing.
    pub swings: bool,
    pub pours: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Dig<'a> {
    pub power: u32,
    pub speed: f32,
    pub crushes: &'a [MaterialId],
    pub crush_speed: f32,
    pub salvage: f32,
    pub pockets: bool,
    pub tunnel: Option<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub kind: StructureKind,
    pub size: u32,
    pub speed: f32,
    pub cells: u32,
    pub power: u32,
    pub pool: Option<&'a PoolId>,
    pub sheet: &'a PicturePath,
    pub needs_beneath: Option<&'a MaterialId>,
    pub drowns: bool,
    pub clogs: bool,
    pub pile: u32,
    pub lingers: f32,
    pub span: u32,
    pub holds: u32,
}

impl<'a> Place<'a> {
    /// `None` unless the data has this item, and it places a structure.
    pub fn of(data: &'a Data, item: &ItemId) -> Option<Self> {
        Abilities::of(data.item(item)).place
    }
}

impl<'a> Abilities<'a> {
    /// An item that the data has lost has no abilities.
    pub fn of(item: Option<&'a Item>) -> Self {
        let mut can = Self::default();
        let Some(item_use) = item.and_then(Use::of) else {
            return can;
        };
        can.reach = item_use.reach();
        match *item_use {
            Use::Grab { radius, .. } => (can.radius, can.grabs) = (radius, true),
            Use::Dig {
                radius,
                power,
                speed,
                ref crushes,
                crush_speed,
                salvage,
                pockets,
                tunnel,
                ..
            } => {
                let dig = Dig {
                    power,
                    speed,
                    crushes,
                    crush_speed,
                    salvage,
                    pockets,
                    tunnel,
                };
                (can.radius, can.dig) = (radius, Some(dig))
            }
            Use::Paint { radius, .. } => (can.radius, can.paints) = (radius, true),
            Use::Place {
                structure: kind,
                size,
                speed,
                cells,
                power,
                ref pool,
                ref sheet,
                ref needs_beneath,
                drowns,
                clogs,
                pile,
                lingers,
                span,
                holds,
                ..
            } => {
                can.place = Some(Place {
                    kind,
                    size,
                    speed,
                    cells,
                    power,
                    pool: pool.as_ref(),
                    sheet,
                    needs_beneath: needs_beneath.as_ref(),
                    drowns,
                    clogs,
                    pile,
                    lingers,
                    span,
                    holds,
                })
            }

            Use::Act(_)
            | Use::Heal { .. }
            | Use::Strike { .. }
            | Use::Boost { .. }
            | Use::EnlargeBag { .. } => can.swings = true,
            Use::Pour { radius, .. } => (can.radius, can.swings, can.pours) = (radius, true, true),
            Use::Blast { radius, .. } => (can.radius, can.swings) = (radius, true),
        }
        can
    }
}

/// How hard a rock the item digs, if it digs at all.
pub(super) fn dig_power(item: Option<&Item>) -> Option<u32> {
    Some(Abilities::of(item).dig?.power)
}
