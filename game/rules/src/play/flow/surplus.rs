//! The grains that reach a piece. It takes what it can use, and the rest is a surplus.
//!
//! A surplus passes on to the far side, so that it never dams the belt that brings the other
//! goods. Only a wall can stop it, and then the piece says that it is jammed. A piece that clogs
//! passes nothing on, so its surplus does dam the belt.

use overburden_data::{Goods, Intake, Material, MaterialId, Phase, StructureKind};
use overburden_sand::{Area, BLOCK, Facing, Grain, Matter, Point};
use rand::Rng;

use super::{Cargo, Neighbours, Outlet, Receiver, Receivers};
use crate::play::{PlayContext, Structure, Terrain};

/// How far from its top and sides a piece draws grains in.
const INTAKE: i32 = 2;
/// The speeds at which a surplus is thrown, in cells a second.
const ACROSS: std::ops::Range<f32> = 45.0..75.0;
const UP: f32 = 90.0;

/// The strips that a piece draws from, and which side each is on. The top is on neither.
fn intakes(piece: &Structure) -> impl Iterator<Item = (Area, Option<Facing>)> {
    let area = piece.area();
    let top = Area::new(area.x, area.y - INTAKE, area.width, INTAKE);
    let left = Area::new(area.x - INTAKE, area.y, INTAKE, area.height);
    let right = left.moved(INTAKE + area.width, 0);
    [
        (top, None),
        (left, Some(Facing::Left)),
        (right, Some(Facing::Right)),
    ]
    .into_iter()
    .filter(|&(_, side)| match side {
        None => piece.kind.traits().intake != Intake::Crossed,
        // A silo would take back for ever what it has let out.
        Some(side) => piece.kind != StructureKind::Silo || side != piece.facing,
    })
}

/// Where grains wait to get to an intake.
fn queue_at(intake: Area, side: Option<Facing>) -> Area {
    intake.union(match side {
        Some(side) => intake.moved(side.sign() * 2 * BLOCK, 0),
        None => intake.moved(0, -2 * BLOCK),
    })
}

impl<'a> Receivers<'a> {
    /// Takes in or passes on the grains that lie against a piece. Returns whether any moved.
    pub fn take_in_grains(&mut self, ctx: &mut PlayContext, piece: &'a Structure) -> bool {
        let mut has_moved = false;
        for (intake, side) in intakes(piece) {
            for (material, phase) in ctx.terrain.loose_in(intake) {
                let (all, cargo) = (self.neighbours(), Cargo::Grains(&material));
                if side == Some(piece.facing) && all.gives_back(ctx, piece, &material) {
                    continue;
                }
                let outlet = all.surplus_outlet(ctx, piece, side, phase);
                let exit = outlet.as_ref().and_then(|it| exit_cell(&ctx.terrain, it));
                let room = match &outlet {
                    Some(_) if exit.is_some() => u32::MAX,
                    Some(outlet) => outlet.room_for(ctx, all, cargo),
                    None => all.room_for(ctx, Receiver::Structure(piece), cargo),
                };
                let is_it = |found: &Material| found.id == material;
                let grains = ctx.terrain.drain(intake, room as usize, is_it);
                let count = grains.len() as u32;
                has_moved |= count > 0;
                let Some(outlet) = outlet else {
                    self.give(ctx, Receiver::Structure(piece), cargo, count);
                    continue;
                };
                let taken = outlet.offer(ctx, self, cargo, count, exit.is_some());
                let (x, y) = exit.unwrap_or(intake.centre().cell());
                // On top of what shuts the side it is only set down, for that may be a belt.
                let is_on_top =
                    y < outlet.last.area().y && ctx.terrain.matter(x, y + 1) == Matter::Hard;
                for &grain in &grains[taken as usize..] {
                    let thrown = outlet.velocity(Point::new(ctx.rng.gen_range(ACROSS), -UP));
                    let velocity = if is_on_top { Point::default() } else { thrown };
                    ctx.terrain.throw((x, y), grain, velocity);
                }
            }
        }
        has_moved
    }
}

impl<'a> Neighbours<'a, '_> {
    /// Whether a piece that clogs puts out these grains itself. It takes none of them in at its
    /// front, or they would never leave it.
    fn gives_back(self, ctx: &PlayContext, piece: &Structure, material: &MaterialId) -> bool {
        let recipes = ctx.data.recipes_of(&piece.item);
        let mut outputs = recipes.flat_map(|it| &it.outputs);
        piece.clogs(&ctx.data) && outputs.any(|it| it.goods() == Goods::Grains(material.clone()))
    }

    /// Whether powder lies against a piece that can neither take it nor pass it on.
    pub fn is_jammed(self, ctx: &PlayContext, piece: &'a Structure) -> bool {
        let is_stuck = |(intake, side)| {
            ctx.terrain
                .loose_in(intake)
                .iter()
                .any(|(material, phase)| {
                    self.surplus_outlet(ctx, piece, side, *phase)
                        .is_some_and(|it| {
                            exit_cell(&ctx.terrain, &it).is_none()
                                && it.room_for(ctx, self, Cargo::Grains(material)) == 0
                        })
                })
        };
        piece.kind.passes_on() && intakes(piece).any(is_stuck)
    }

    /// The powder that a piece has no use for, and that lies on its top or between it and its inputs.
    pub fn plug(self, ctx: &PlayContext, piece: &Structure) -> Option<MaterialId> {
        let machine = self.machines.get(piece.block)?;
        let is_used =
            |id: &MaterialId| machine.uses(&ctx.data, &piece.item, &Goods::Grains(id.clone()));
        intakes(piece).find_map(|(intake, side)| {
            let queue = ctx.terrain.loose_in(queue_at(intake, side));
            let is_in_the_way = side.is_none() || queue.iter().any(|(id, _)| is_used(id));
            let mut found = ctx.terrain.loose_in(intake).into_iter();
            found.find_map(|(id, phase)| {
                (is_in_the_way && phase == Phase::Powder && !is_used(&id)).then_some(id)
            })
        })
    }

    /// Takes all the powder that a clogged piece has no use for out of its queues.
    pub fn unplug(self, ctx: &mut PlayContext, piece: &Structure) -> Option<Vec<Grain>> {
        let (data, machine) = (ctx.data.clone(), self.machines.get(piece.block)?);
        self.plug(ctx, piece).filter(|_| piece.clogs(&data))?;
        let is_waste = |it: &Material| {
            it.phase == Phase::Powder
                && !machine.uses(&data, &piece.item, &Goods::Grains(it.id.clone()))
        };
        let queues = intakes(piece).map(|(intake, side)| queue_at(intake, side));
        Some(Vec::from_iter(
            queues.flat_map(|it| ctx.terrain.drain(it, usize::MAX, is_waste)),
        ))
    }

    /// If grains lie against a piece, the area in which a change could affect where they go.
    pub fn surplus_surroundings(self, ctx: &PlayContext, piece: &'a Structure) -> Option<Area> {
        let mut intakes = intakes(piece);
        intakes.find(|&(intake, _)| !ctx.terrain.loose_in(intake).is_empty())?;
        let floor = ctx.terrain.down_to_floor(piece.area().grown(1));
        Some(
            [Facing::Left, Facing::Right]
                .into_iter()
                .fold(floor, |area, way| {
                    let outlet = Outlet::beside(ctx, self, piece, way);
                    let ends =
                        exit_cells(&ctx.terrain, &outlet).map(|(x, y)| Area::new(x, y, 1, 1));
                    ends.fold(area.union(outlet.surroundings()), Area::union)
                }),
        )
    }

    /// Only powder is passed on. A piece dams a liquid, as a wall does.
    fn surplus_outlet(
        self,
        ctx: &PlayContext,
        piece: &'a Structure,
        side: Option<Facing>,
        phase: Phase,
    ) -> Option<Outlet<'a>> {
        let way = self
            .way_on(ctx, piece, side)
            .filter(|_| phase == Phase::Powder && !piece.clogs(&ctx.data))?;
        Some(Outlet::beside(ctx, self, piece, way).starting_with(piece))
    }

    /// The way in which a surplus goes on from one side, or from the top if `side` is `None`. That is
    /// to the front, or to the back if the line runs into the front. A piece that has no front
    /// passes things on only if it stands in a line. What has already come out stays where it is.
    pub(super) fn way_on(
        self,
        ctx: &PlayContext,
        piece: &Structure,
        side: Option<Facing>,
    ) -> Option<Facing> {
        let is_fed_at = |side| self.is_fed_at(ctx, piece, side);
        let (front, back) = (piece.facing, piece.facing.opposite());
        let way = if is_fed_at(front) {
            back
        } else {
            (piece.kind.faces_a_side() || is_fed_at(back)).then_some(front)?
        };
        match side == Some(way) {
            true => is_fed_at(way).then(|| way.opposite()),
            false => Some(way),
        }
    }

    /// Whether a belt runs into one side of a piece, or taller machinery puts its goods out over it.
    fn is_fed_at(self, ctx: &PlayContext, piece: &Structure, side: Facing) -> bool {
        let (area, x) = (piece.area(), piece.area().column_beside(side));
        let belt = |y| ctx.terrain.belt_under(Area::new(x, y - 1, 1, 1));
        let mut floors = (area.y..=area.bottom()).step_by(BLOCK as usize);
        let taller = || self.structures.at(Point::of_cell(x, area.y - 1));
        floors.any(|y| belt(y) * side.factor() < 0.0)
            || taller().is_some_and(|it| {
                it.kind.is_machinery() && it.kind.faces_a_side() && it.facing != side
            })
    }
}

/// The cell at which a surplus comes out. It is beyond any heap that it has made, so that the heap
/// grows away from the piece. If that side is shut, it is on top of whatever shuts it.
fn exit_cell(terrain: &Terrain, outlet: &Outlet) -> Option<(i32, i32)> {
    exit_cells(terrain, outlet).find(|&(x, y)| terrain.matter(x, y) != Matter::Hard)
}

fn exit_cells(terrain: &Terrain, outlet: &Outlet) -> impl Iterator<Item = (i32, i32)> {
    let (area, step) = (outlet.last.area(), outlet.way.sign());
    let first = area.column_beside(outlet.way);
    [area.y, area.y - 1].into_iter().map(move |y| {
        let mut columns = (0..).map(|far| first + far * step);
        let beyond_heap = columns.find(|&x| terrain.matter(x, y) != Matter::Powder);
        (beyond_heap.unwrap_or(first), y)
    })
}
