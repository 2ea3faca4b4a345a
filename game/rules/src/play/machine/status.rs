//! What a machine shows: its recipe, its progress and what it lacks.

use overburden_data::{Goods, Material, Recipe, StructureKind};
use overburden_inventory::ItemId;
use overburden_sand::BLOCK;

use super::{Machine, drill, fault::gap_beneath, gate, recipes::loose_forms, sorter};
use crate::play::{
    PlayContext, Structure, Tally,
    abilities::Place,
    flow::{Neighbours, Outlet},
    world_item::WorldItems,
};

/// How far from a machine its firebox and the burner that fills it may be, in cells.
const FIREBOX: i32 = 4 * BLOCK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MachineState {
    /// It waits for its cells to be dug clear.
    Ghost,
    /// It has nothing for any recipe.
    Idle,
    /// It lacks some of the recipe's inputs.
    Lacking,
    Working,
    /// A batch is ready, and has no way out.
    Blocked,
    /// What it cannot take has no way on, and keeps its inputs from it.
    Jammed,
    /// A drill has no lode under it.
    NoLode,
    LodeTooHard,
    /// A sieve or a filter has not been told what to let through.
    Unset,
    /// A bin cannot sell, since the player can carry no more gold.
    PurseFull,
    /// What it needs beneath it is not there.
    Cold,
    Flooded,
    /// It passes nothing on, and what it has no use for is in its way.
    Clogged,
    /// A chute does not step down soon enough.
    TooLevel,
    /// A gate has no sensor within its span.
    NoSensor,
    /// No liquid touches a pump.
    Dry,
    /// A pump's pipes have no end within its span.
    NoPipe,
    /// A silo has no more room.
    Full,
}

impl MachineState {
    /// Whether it has work that it cannot do until the player sees to it.
    pub fn is_stalled(self) -> bool {
        !matches!(self, Self::Idle | Self::Working | Self::Lacking)
    }
}

/// One input of a recipe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecipeInput {
    pub goods: Goods,
    pub has: u32,
    /// How many one batch needs.
    pub needs: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MachineStatus<'a> {
    pub structure: &'a Structure,
    pub state: MachineState,
    /// What the player chose. `None` is automatic.
    pub chosen: Option<&'a Recipe>,
    /// What it is making, or is nearest to making.
    pub recipe: Option<&'a Recipe>,
    /// How much of the batch is done, or how full a silo is, from 0 to 1.
    pub progress: f32,
    pub inputs: Vec<RecipeInput>,
    pub contents: &'a Tally,
    /// The lode that a drill works, what a sieve or a sensor is set to, what a silo has most of, what
    /// a machine is cold without or clogged with, or what a dry pump cannot draw.
    pub material: Option<&'a Material>,
    /// How many cells short of a cold machine the heap beneath it is, if there is one.
    pub gap: Option<u32>,
    /// What a filter lets through.
    pub item: Option<&'a ItemId>,
    /// The sensor that a gate obeys.
    pub sensor: Option<&'a Structure>,
}

impl<'a> Neighbours<'a, 'a> {
    /// `None` for a structure that is not machinery.
    pub fn status(
        self,
        ctx: &'a PlayContext,
        items: &WorldItems,
        structure: &'a Structure,
    ) -> Option<MachineStatus<'a>> {
        use MachineState::*;
        let machine = self.machines.get(structure.block)?;
        let mut status = machine.status(ctx, structure);
        let is_shut = |outlet: &Outlet, id: &_| !outlet.is_open(ctx, self, id);
        let blocked_if = |is_blocked| if is_blocked { Blocked } else { Working };
        let place = Place::of(&ctx.data, &structure.item);
        let on_or_idle = if machine.is_tripped { Working } else { Idle };
        let fault = (structure.kind == StructureKind::Machine)
            .then(|| machine.fault(ctx, items, structure))
            .flatten();
        let sifted = machine.sifts.as_ref().and_then(|id| ctx.data.material(id));
        (status.state, status.material) = match (structure.kind, sifted) {
            _ if status.state == Ghost => return Some(status),
            (StructureKind::Drill, _) => match drill::lode(ctx, structure) {
                Ok(lode) => {
                    let outlet = Outlet::beside(ctx, self, structure, structure.facing);
                    (
                        blocked_if(is_shut(&outlet, machine.next_grain(lode))),
                        Some(lode),
                    )
                }
                Err(why) => (why, None),
            },
            (StructureKind::Sieve, None) => (Unset, None),
            (StructureKind::Sieve, Some(it)) => {
                let below = Outlet::below(self, structure);
                // A bucket or a machine that has had enough is no fault of the sieve above it.
                let grains = Goods::Grains(it.id.clone());
                let uses_them = |piece: &Structure| {
                    (self.machines.get(piece.block))
                        .is_some_and(|it| it.uses(&ctx.data, &piece.item, &grains))
                };
                let feeds_something = self.buckets.overlapping(below.area()).next().is_some()
                    || self.structures.within(below.area()).any(uses_them);
                (
                    blocked_if(!feeds_something && is_shut(&below, &it.id)),
                    sifted,
                )
            }
            (StructureKind::Splitter, _) => {
                let outlets = [
                    Outlet::ahead(ctx, self, structure),
                    Outlet::below(self, structure),
                ];
                let waiting = ctx.terrain.loose_in(sorter::tray(structure));
                let is_stuck = |(id, _): &(_, _)| outlets.iter().all(|it| is_shut(it, id));
                (blocked_if(waiting.iter().any(is_stuck)), None)
            }
            (StructureKind::Filter, _) if status.item.is_none() => (Unset, None),
            (StructureKind::Filter, _) => {
                let below = Outlet::below(self, structure);
                let takes = |it: &Structure| it.kind.passes_on();
                let has_way = below.toss(&ctx.terrain).is_some()
                    || self.structures.within(below.area()).any(takes);
                (blocked_if(!has_way), None)
            }
            (StructureKind::Chute, _) if machine.is_tripped => (TooLevel, None),
            (StructureKind::Chute, _) => (Working, None),
            (StructureKind::Crossing, _) => {
                (blocked_if(ctx.terrain.is_crossing_blocked(structure)), None)
            }
            (StructureKind::Sensor, _) => (on_or_idle, sifted),
            (StructureKind::Gate, _) => {
                status.sensor = gate::sensor_of(&ctx.data, self.structures, structure);
                (status.sensor.map_or(NoSensor, |_| on_or_idle), None)
            }
            (StructureKind::Pump, _) => machine.pump_state(ctx, self.structures, structure),
            (StructureKind::Silo, _) => {
                status.progress = machine.fullness(&ctx.data, structure);
                let state = match status.progress {
                    0.0 => Idle,
                    ..1.0 => Working,
                    _ => Full,
                };
                (
                    state,
                    machine.most_stored().and_then(|id| ctx.data.material(id)),
                )
            }
            _ if fault == Some(Cold) => {
                let needed = place.and_then(|it| ctx.data.material(it.needs_beneath?));
                status.gap = needed.and_then(|it| gap_beneath(ctx, structure.area(), it, FIREBOX));
                (Cold, needed)
            }
            (StructureKind::Machine, _)
                if status.state == Blocked && self.keeps_a_machine_hot(ctx, &status) =>
            {
                (fault.unwrap_or(Working), None)
            }
            (StructureKind::Machine, _) => (fault.unwrap_or(status.state), None),
            _ if machine.has_unsold(ctx, structure) => (PurseFull, None),
            _ if ctx.tick < machine.busy_until => (Working, None),
            _ => (status.state, None),
        };
        // A machine that still has a batch to work on is not held up by what lies against it.
        let is_busy = status.state == Working && status.recipe.is_some();
        if is_busy || status.state.is_stalled() {
            return Some(status);
        }
        let is_stuck = items.is_any_stuck_at(structure.block);
        if structure.clogs(&ctx.data) {
            let plug = self
                .plug(ctx, structure)
                .and_then(|id| ctx.data.material(&id));
            if is_stuck || plug.is_some() {
                (status.state, status.material) = (Clogged, plug);
            }
        } else if is_stuck || self.is_jammed(ctx, structure) {
            status.state = Jammed;
        }
        Some(status)
    }

    /// Whether what a machine makes lies beneath one near it that needs just that. A full firebox
    /// is no fault of the burner that filled it.
    fn keeps_a_machine_hot(self, ctx: &PlayContext, status: &MachineStatus) -> bool {
        let product = status.recipe.and_then(Recipe::product).map(|it| it.0);
        let mut near = (self.structures).within(status.structure.area().grown(FIREBOX));
        near.any(|it| {
            let needs = Place::of(&ctx.data, &it.item).and_then(|it| it.needs_beneath);
            needs.is_some_and(|id| product == Some(Goods::Grains(id.clone())))
                && self.machines.is_tripped(it.block)
        })
    }
}

impl Machine {
    fn status<'a>(&'a self, ctx: &'a PlayContext, structure: &'a Structure) -> MachineStatus<'a> {
        let data = &*ctx.data;
        let chosen = self.chosen_recipe(&structure.item, data);
        let batch = self.batch(data, ctx.tick);
        let has_some = |goods: &Goods| {
            self.contents.count(goods) > 0
                || loose_forms(goods, data).any(|(id, _)| self.contents.grains.contains_key(id))
        };
        let nearest = || {
            let begun = self.recipes(&structure.item, data).filter_map(|recipe| {
                let inputs = recipe.inputs.iter();
                let present = inputs.filter(|input| has_some(&input.goods())).count();
                (present > 0).then_some((recipe, recipe.inputs.len() - present))
            });
            begun
                .min_by_key(|&(_, absent)| absent)
                .map(|(recipe, _)| recipe)
        };
        let recipe = chosen
            .or(batch.map(|(recipe, _)| recipe))
            .or_else(|| (!self.contents.is_empty()).then(nearest)?);
        let progress = match batch.filter(|&(making, _)| Some(making) == recipe) {
            Some((making, done)) if done < making.seconds => done / making.seconds,
            Some(_) => 1.0,
            None => 0.0,
        };
        let state = match recipe {
            _ if ctx.terrain.is_ghost(structure) => MachineState::Ghost,
            Some(recipe) if self.is_locked(&recipe.id) => MachineState::Idle,
            Some(recipe) if self.can_make(recipe, data) => match progress >= 1.0 {
                true => MachineState::Blocked,
                false => MachineState::Working,
            },
            Some(_) => MachineState::Lacking,
            None => MachineState::Idle,
        };
        let inputs = recipe
            .iter()
            .flat_map(|recipe| &recipe.inputs)
            .map(|input| RecipeInput {
                has: self.stock(&input.goods(), data),
                needs: input.count(),
                goods: input.goods(),
            });
        MachineStatus {
            structure,
            state,
            chosen,
            recipe,
            progress,
            inputs: inputs.collect(),
            contents: &self.contents,
            material: None,
            gap: None,
            item: self.filters.as_ref(),
            sensor: None,
        }
    }

    pub fn finished_at(&self) -> Option<u64> {
        self.finished_at
    }

    /// Whether it is in the middle of a batch, and nothing has stopped it.
    pub fn is_working(&self, ctx: &PlayContext) -> bool {
        self.batch.as_ref().is_some_and(|it| it.rate > 0.0)
            && (self.batch(&ctx.data, ctx.tick)).is_some_and(|(recipe, done)| done < recipe.seconds)
    }
}
