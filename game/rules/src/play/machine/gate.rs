//! Sensors, and the gates that they work. A gate obeys the nearest sensor within its span.

use overburden_data::{Data, Phase, StructureKind};
use overburden_sand::{Area, BLOCK};

use super::{
    Machine,
    turn::{Turn, Workplace},
};
use crate::{
    clock::ticks,
    play::{Structure, Structures, abilities::Place},
};

/// Where a gate's sensor may be.
pub(super) fn range(data: &Data, gate: &Structure) -> Area {
    gate.area().grown(gate.span(data) * BLOCK)
}

/// Of two that are equally near it is the higher, and then the one to the left.
pub(super) fn sensor_of<'a>(
    data: &Data,
    all: &'a Structures,
    gate: &Structure,
) -> Option<&'a Structure> {
    let sensors = all
        .within(range(data, gate))
        .filter(|it| it.kind == StructureKind::Sensor);
    sensors.min_by_key(|it| (it.block.x - gate.block.x).pow(2) + (it.block.y - gate.block.y).pow(2))
}

impl Machine {
    /// Trips as soon as something is there, and stays so for a while after it has gone, so that the
    /// gaps in a stream switch nothing.
    pub(super) fn sense(&mut self, here: &Workplace, is_there: bool) -> Turn {
        let (was_tripped, now) = (self.is_tripped, here.ctx.tick);
        let lingers = Place::of(&here.ctx.data, &here.piece.item).map_or(0, |it| ticks(it.lingers));
        let until = self.lingers_until.unwrap_or(now + u64::from(lingers));
        self.lingers_until = (was_tripped && !is_there && now < until).then_some(until);
        self.is_tripped = is_there || self.lingers_until.is_some();
        match self.is_tripped == was_tripped {
            true => self.lingers_until.map_or(Turn::Waits, Turn::WaitsUntil),
            false => Turn::Acted,
        }
    }

    pub(super) fn watch(&mut self, here: &Workplace) -> Turn {
        let found = here.ctx.terrain.loose_in(here.piece.area());
        let sees = found.iter().any(|(id, phase)| match &self.sifts {
            Some(wanted) => id == here.ctx.data.materials.current(wanted),
            None => *phase != Phase::Gas,
        });
        self.sense(here, sees)
    }

    pub(super) fn obey_sensor(&mut self, here: &mut Workplace) -> Turn {
        let (ctx, area) = (&mut *here.ctx, here.piece.area());
        let sensor = sensor_of(&ctx.data, here.others.structures, here.piece);
        let is_on = sensor.is_some_and(|it| here.others.machines.is_tripped(it.block));
        let opens = is_on != self.is_reversed;
        if opens == self.is_tripped {
            return Turn::Waits;
        } else if !opens && ctx.player.body.area.overlaps(area) {
            // It never shuts on the player, whose leaving disturbs nothing.
            return Turn::WaitsUntil(ctx.tick + 1);
        } else if !opens && !ctx.terrain.loose_in(area).is_empty() {
            // The grains that make way go to the nearest free cells, however far off those are.
            ctx.terrain.disturb_all();
        }
        self.is_tripped = opens;
        ctx.terrain.build(here.piece, &ctx.data, opens);
        Turn::Acted
    }
}
