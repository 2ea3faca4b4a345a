//! What stops a machine whose data asks more of its surroundings: cold, a flood, or a clog.
//!
//! A batch that is stopped keeps its progress, and goes on when the fault has gone.

use overburden_data::Material;
use overburden_sand::{Area, BLOCK, Facing, Matter};

use super::{
    Machine, MachineState,
    turn::{Turn, Workplace},
};
use crate::play::{
    PlayContext, Structure,
    abilities::Place,
    world_item::{self, WorldItems},
};

/// So many cells of liquid make a flood. The film that a spill leaves on a floor is fewer.
const FLOOD: usize = 4;
/// How far from a machine's front the items that it has made come to rest, in cells.
const FRONT: i32 = 2 * BLOCK;

fn is_flooded(ctx: &PlayContext, machine: Area) -> bool {
    let Area {
        x,
        y,
        width,
        height,
    } = machine;
    let sides = [
        Area::new(x, y - 1, width, 1),
        Area::new(x, y + height, width, 1),
        Area::new(x - 1, y, 1, height),
        Area::new(x + width, y, 1, height),
    ];
    let cells = sides.into_iter().flat_map(Area::cells);
    cells
        .filter(|&(x, y)| ctx.terrain.matter(x, y) == Matter::Liquid)
        .count()
        >= FLOOD
}

/// Whether so many items lie at the front of a machine that clogs that no more can come out.
pub(super) fn is_front_full(here: &Workplace) -> bool {
    let area = here.piece.area();
    let x = match here.piece.facing {
        Facing::Left => area.x - FRONT - world_item::SIZE.0 + 1,
        Facing::Right => area.right(),
    };
    let front = Area {
        x,
        width: FRONT,
        ..area
    };
    Place::of(&here.ctx.data, &here.piece.item)
        .is_some_and(|it| it.clogs && here.items.count_piled(front) >= it.pile)
}

/// How many rows lie between a machine's underside and the highest grain of what it needs
/// beneath it. It looks at no more than `depth` rows.
pub(super) fn gap_beneath(
    ctx: &PlayContext,
    machine: Area,
    needed: &Material,
    depth: i32,
) -> Option<u32> {
    // Embers in a lift never burn down, so they would heat it for nothing.
    let is_needed = |cell| {
        (ctx.terrain.material_at(cell)).is_some_and(|it| it.id == needed.id)
            && !ctx.terrain.is_in_lift(cell)
    };
    let row = |gap| Area::new(machine.x, machine.bottom() + gap, machine.width, 1);
    let gap = (0..depth).find(|&gap| row(gap).cells().any(is_needed))?;
    Some(gap as u32)
}

impl Machine {
    /// Notes whether what it needs beneath it is there.
    pub(super) fn feel_beneath(&mut self, here: &Workplace) -> Turn {
        let (ctx, area) = (&*here.ctx, here.piece.area());
        let place = Place::of(&ctx.data, &here.piece.item);
        let Some(needed) = place.and_then(|it| ctx.data.material(it.needs_beneath?)) else {
            return Turn::Waits;
        };
        self.sense(here, gap_beneath(ctx, area, needed, 1).is_some())
    }

    pub(super) fn fault(
        &self,
        ctx: &PlayContext,
        items: &WorldItems,
        machine: &Structure,
    ) -> Option<MachineState> {
        let place = Place::of(&ctx.data, &machine.item)?;
        if place.drowns && is_flooded(ctx, machine.area()) {
            Some(MachineState::Flooded)
        } else if place.needs_beneath.is_some() && !self.is_tripped {
            Some(MachineState::Cold)
        } else {
            (place.clogs && items.is_any_stuck_at(machine.block)).then_some(MachineState::Clogged)
        }
    }
}
