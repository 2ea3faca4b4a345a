//! What the data says of a structure's look, gathered once for each kind that is painted.

use overburden_data::{Data, Plume, StructureKind, Use};
use overburden_inventory::ItemId;
use overburden_loader::Picture;
use overburden_rules::play::Structure;

use super::{plume, sheet::Sheet};
use crate::texel::PLUM;

/// How far the smallest machine shines while it works.
const MACHINE_GLOW: i32 = 56;

pub struct Appearance {
    item: ItemId,
    pub body: Sheet,
    pub behind: Option<Sheet>,
    pub plumes: Vec<Plume>,
    /// The speed of a belt or lift, in cells a second.
    pub speed: f32,
    /// How far it shines, in cells.
    pub light: i32,
    /// Nothing of it is painted further than this from its blocks.
    pub reach: i32,
}

impl Appearance {
    pub fn of(structure: &Structure, data: &Data) -> Self {
        // A structure whose item has gone from the data is still solid, so it must show.
        let lost = || Picture::from_fn(2, 2, |x, y| if x == y { PLUM } else { [255, 0, 255, 255] });
        let sheet = structure.sheet(data).cloned().unwrap_or_else(lost);
        let (behind, plumes) = beyond_blocks(&structure.item, data);
        Self {
            item: structure.item.clone(),
            body: Sheet::new(&sheet, structure.area().width),
            behind: behind.map(|it| Sheet::new(it, it.height() as i32)),
            plumes: plumes.to_vec(),
            speed: structure.speed(data),
            light: light(&structure.item, data),
            reach: reach(&structure.item, data),
        }
    }

    pub fn suits(&self, structure: &Structure) -> bool {
        self.item == structure.item && self.body.side == structure.area().width
    }
}

/// How far a structure shines while it works. A tall machine lights all of itself.
pub fn light(item: &ItemId, data: &Data) -> i32 {
    let own = data.item(item).map_or(0, |it| data.light_radius(it));
    match data.item(item).and_then(Use::of) {
        Some(Use::Place {
            structure: StructureKind::Machine | StructureKind::Drill,
            ..
        }) => {
            let tall = beyond_blocks(item, data).0.map_or(0, Picture::height);
            own.max(MACHINE_GLOW).max(tall as i32 * 3 / 2)
        }
        _ => own,
    }
}

/// How far from its blocks anything of a structure may be painted.
pub fn reach(item: &ItemId, data: &Data) -> i32 {
    /// An outline, or the grains that ride on it.
    const LEAST: i32 = 6;
    let (behind, plumes) = beyond_blocks(item, data);
    let reaches = plumes.iter().map(plume::reach);
    (reaches.chain(behind.map(|it| it.height() as i32))).fold(LEAST, i32::max)
}

fn beyond_blocks<'a>(item: &ItemId, data: &'a Data) -> (Option<&'a Picture>, &'a [Plume]) {
    match data.item(item).and_then(Use::of) {
        Some(Use::Place { behind, plumes, .. }) => {
            (behind.as_ref().map(|it| data.pictures.get(it)), plumes)
        }
        _ => (None, &[]),
    }
}
