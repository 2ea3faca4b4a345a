//! Where grains leave machinery. They go straight into whatever there takes them, or else fall.

use overburden_sand::Matter;

use super::{Receivers, receiver::Neighbours, surplus::port};
use crate::{
    data::{Goods, MaterialId, Phase},
    play::{Block, Context, Facing, Structure, Structures, Terrain},
    scene::{Area, Point},
};

/// The speeds at which grains leave, in cells a second.
const OUTWARDS: f32 = 18.0;
const DOWNWARDS: f32 = 60.0;
/// Grains pass through at most this many machines at once.
const LONGEST_ROW: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Spout {
    /// What touches this is offered the grains first.
    pub area: Area,
    /// The cells that they come out in. One of them must be free.
    mouth: Area,
    velocity: Point,
}

/// The machines that stand in front of one with no gap, and are as tall and face the same way.
pub(super) fn row<'a>(
    structures: &'a Structures,
    first: &'a Structure,
) -> impl Iterator<Item = &'a Structure> {
    let next = |last: &&Structure| {
        let x = last.block.x + last.size * last.facing.sign() as i32;
        let block = Block { x, ..last.block };
        let is_alike =
            |it: &&Structure| (it.block, it.size, it.facing) == (block, last.size, last.facing);
        structures
            .covering(block)
            .filter(is_alike)
            .filter(|it| it.kind.is_machinery())
    };
    std::iter::successors(Some(first), next)
        .skip(1)
        .take(LONGEST_ROW)
}

impl Spout {
    /// At the top of the front, so that grains fall onto a belt that is level with the base.
    fn front(machine: &Structure) -> Self {
        let area = port(machine, machine.facing);
        let velocity = Point::new(OUTWARDS * machine.facing.sign(), 0.0);
        Self {
            area,
            mouth: Area::new(area.x + 2, area.y + 1, 2, 1),
            velocity,
        }
    }

    /// Where a machine's grains leave. They go on through each machine in its [`row`] that has no room for them.
    pub fn of(
        ctx: &Context,
        others: Neighbours,
        machine: &Structure,
        material: &MaterialId,
    ) -> Self {
        let (mut spout, goods) = (Self::front(machine), Goods::Grains(material.clone()));
        for next in row(others.structures, machine) {
            if others.have_room(ctx, spout.area, &goods) {
                break;
            }
            spout = Self::front(next);
        }
        spout
    }

    pub fn below(machine: &Structure) -> Self {
        let area = machine.area();
        let area = Area::new(area.x + 1, area.bottom(), area.width - 2, 1);
        Self {
            area,
            mouth: area,
            velocity: Point::new(0.0, DOWNWARDS),
        }
    }

    /// On top of the next block, as if a belt had carried them there.
    pub fn ahead(machine: &Structure) -> Self {
        let port = port(machine, machine.facing);
        let area = port.moved(0, machine.area().y - port.bottom());
        let far_half = if machine.facing == Facing::Left { 0 } else { 3 };
        Self {
            area,
            mouth: Area::new(area.x + far_half, area.y + 1, 3, 1),
            velocity: Point::new(0.0, DOWNWARDS),
        }
    }

    fn free_cells(self, terrain: &Terrain, phase: Phase) -> impl Iterator<Item = (i32, i32)> {
        self.mouth
            .cells()
            .filter(move |&(x, y)| match terrain.matter(x, y) {
                Matter::Open => true,
                Matter::Liquid => phase == Phase::Powder,
                Matter::Powder | Matter::Hard => false,
            })
    }

    /// Whether a grain of this material could leave.
    pub fn is_open(self, ctx: &Context, others: Neighbours, material: &MaterialId) -> bool {
        let goods = Goods::Grains(material.clone());
        let phase = ctx.data.material(material).map(|it| it.phase);
        phase.is_some_and(|phase| self.free_cells(&ctx.terrain, phase).next().is_some())
            || others.have_room(ctx, self.area, &goods)
    }

    /// Puts out up to `count` grains, and returns how many. The caller must take those from its own.
    pub fn pour(
        self,
        ctx: &mut Context,
        others: &mut Receivers,
        material: &MaterialId,
        count: u32,
    ) -> u32 {
        let fed = others.feed_in(ctx, self.area, &Goods::Grains(material.clone()), count);
        let (Some(grain), Some(found)) =
            (ctx.terrain.grain_of(material), ctx.data.material(material))
        else {
            return fed;
        };
        let free = Vec::from_iter(self.free_cells(&ctx.terrain, found.phase));
        let cells = free
            .iter()
            .cycle()
            .skip(ctx.tick as usize % free.len().max(1));
        let thrown = cells
            .take((count - fed) as usize)
            .map(|&cell| ctx.terrain.throw(cell, grain, self.velocity));
        fed + thrown.count() as u32
    }
}
