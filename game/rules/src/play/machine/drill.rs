//! Drills: each draws its lode's mix of grains at a steady rate, for as long as they can leave.

use overburden_data::{Goods, Material, MaterialId};
use overburden_sand::Area;

use super::{
    Machine, MachineState,
    turn::{Turn, Workplace},
};
use crate::play::{Cause, PlayContext, Structure, abilities::Place};

/// How far below its base a drill finds a lode, so that one need not be painted on the grid.
const REACH: i32 = 12;
/// Stepping by the golden ratio spreads each part of a mix evenly, with no runs and no dice.
const GOLDEN: u32 = 0x9e37_79b9;

/// The lode nearest the drill's base, or why it has none that it can work.
pub(super) fn lode<'a>(
    ctx: &'a PlayContext,
    drill: &Structure,
) -> Result<&'a Material, MachineState> {
    let area = drill.area();
    let below = Area::new(area.x, area.bottom(), area.width, REACH).cells();
    let mut lodes = below
        .filter_map(|cell| ctx.terrain.material_at(cell))
        .filter(|it| !it.yields.is_empty())
        .peekable();
    lodes.peek().ok_or(MachineState::NoLode)?;
    let power = Place::of(&ctx.data, &drill.item).map_or(0, |place| place.power);
    lodes
        .find(|it| it.hardness <= power)
        .ok_or(MachineState::LodeTooHard)
}

impl Machine {
    pub(super) fn next_grain<'a>(&self, lode: &'a Material) -> &'a MaterialId {
        let total: u64 = lode.yields.iter().map(|it| u64::from(it.share)).sum();
        let mut left = (u64::from(self.drawn.wrapping_mul(GOLDEN)) * total) >> 32;
        let part = lode.yields.iter().find(|it| {
            let rest = left.checked_sub(it.share.into());
            rest.map(|rest| left = rest).is_none()
        });
        part.map_or(&lode.id, |it| &it.material)
    }

    pub(super) fn drill(&mut self, here: &mut Workplace) -> Turn {
        let (due, next) = here.grains_due();
        for _ in 0..due {
            let Ok(lode) = lode(here.ctx, here.piece) else {
                return Turn::Waits;
            };
            let material = self.next_grain(lode).clone();
            if here.front().pour(here.ctx, here.others, &material, 1) == 0 {
                return Turn::Waits;
            }
            self.drawn = self.drawn.wrapping_add(1);
            here.ctx.record(Cause::Drill, &Goods::Grains(material), 1);
        }
        next
    }
}
