//! Pumps, and the pipes that they fill.
//!
//! A pipe holds nothing. Each grain leaves an open end in the tick in which the pump takes it, so
//! changing the pipes can lose none. An end that is under liquid is shut, which holds a basin level.

use std::collections::BTreeSet;

use overburden_data::{Intake, Material, Phase, StructureKind};
use overburden_sand::{Area, Block, Matter, Point};

use super::{
    Machine, MachineState,
    turn::{Turn, Workplace},
};
use crate::play::{PlayContext, Structure, Structures};

/// Left, right, up and down.
const SIDES: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
/// The velocity with which liquid leaves a pipe, in cells a second.
const SPOUT: Point = Point::new(0.0, 30.0);

impl Structures {
    /// The pipe or the pump that a block is joined to on its left, right, top and bottom. A pipe goes
    /// straight through a crossing.
    pub fn joints(&self, block: Block) -> [Option<&Structure>; 4] {
        SIDES.map(|(dx, dy)| {
            let mut ahead = (1..).map(|far| self.covering(block.moved(dx * far, dy * far)));
            let next =
                ahead.find(|it| it.is_none_or(|it| it.kind.traits().intake != Intake::Crossed))?;
            next.filter(|it| matches!(it.kind, StructureKind::Pipe | StructureKind::Pump))
        })
    }
}

/// The pipes that one pump fills.
pub(super) struct Pipework {
    /// The cells at which liquid comes out.
    ends: Vec<(i32, i32)>,
    /// It covers the pump, all of them, and what they touch.
    pub area: Area,
    /// Whether pipes go on beyond what the pump can fill.
    is_too_long: bool,
}

impl Pipework {
    pub fn of(ctx: &PlayContext, all: &Structures, pump: &Structure) -> Self {
        let (mut ends, mut area) = (Vec::new(), pump.area());
        let mut queue = Vec::from_iter(pump.blocks());
        let (mut seen, own) = (BTreeSet::from_iter(queue.iter().copied()), queue.len());
        for number in 0..own + pump.span(&ctx.data) as usize {
            let Some(&block) = queue.get(number) else {
                break;
            };
            // A pipe may yet be added beyond a crossing.
            area = (all.within(block.area().grown(1)))
                .map(Structure::area)
                .fold(area, Area::union);
            let joints = all.joints(block).into_iter().flatten();
            if number >= own && joints.clone().count() == 1 {
                ends.push(block.area().centre().cell());
            }
            for pipe in joints.filter(|it| it.kind == StructureKind::Pipe) {
                area = area.union(pipe.area());
                if seen.insert(pipe.block) && !ctx.terrain.is_ghost(pipe) {
                    queue.push(pipe.block);
                }
            }
        }
        Self {
            ends,
            area,
            is_too_long: queue.len() > own + pump.span(&ctx.data) as usize,
        }
    }

    fn open_ends(&self, ctx: &PlayContext) -> Vec<(i32, i32)> {
        let ends = self.ends.iter().copied();
        ends.filter(|&(x, y)| ctx.terrain.matter(x, y) == Matter::Open)
            .collect()
    }
}

fn inlet(pump: &Structure) -> Area {
    pump.area().grown(1)
}

fn can_be_pumped(material: &Material) -> bool {
    material.phase == Phase::Liquid && !material.only_flows
}

/// The materials that touch a pump.
fn at_inlet<'a>(
    ctx: &'a PlayContext,
    pump: &Structure,
) -> impl Iterator<Item = &'a Material> + use<'a> {
    let found = ctx.terrain.loose_in(inlet(pump));
    (found.into_iter()).filter_map(|(id, _)| ctx.data.material(&id))
}

impl Machine {
    pub(super) fn pump(&mut self, here: &mut Workplace) -> Turn {
        let is_wet = at_inlet(here.ctx, here.piece).any(can_be_pumped);
        let (sensed, (due, next)) = (self.sense(here, is_wet), here.grains_due());
        if !is_wet {
            return sensed;
        } else if due == 0 {
            return sensed.or(next);
        }
        let ends = Pipework::of(here.ctx, here.others.structures, here.piece).open_ends(here.ctx);
        if ends.is_empty() {
            return sensed;
        }
        let terrain = &mut here.ctx.terrain;
        for grain in terrain.drain(inlet(here.piece), due as usize, can_be_pumped) {
            terrain.throw(ends[self.drawn as usize % ends.len()], grain, SPOUT);
            self.drawn = self.drawn.wrapping_add(1);
        }
        Turn::Acted
    }

    /// A dry pump also gives the liquid at its inlet that it cannot draw.
    pub(super) fn pump_state<'a>(
        &self,
        ctx: &'a PlayContext,
        all: &Structures,
        pump: &Structure,
    ) -> (MachineState, Option<&'a Material>) {
        let refused = at_inlet(ctx, pump).find(|it| it.only_flows);
        if refused.is_some() && !self.is_tripped {
            return (MachineState::Dry, refused);
        }
        let pipes = Pipework::of(ctx, all, pump);
        let state = if pipes.ends.is_empty() || pipes.is_too_long {
            MachineState::NoPipe
        } else if pipes.open_ends(ctx).is_empty() {
            MachineState::Blocked
        } else if self.is_tripped {
            MachineState::Working
        } else {
            MachineState::Dry
        };
        (state, None)
    }
}
