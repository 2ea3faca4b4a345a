//! The brush of a sandbox, which paints a material or erases, and writes both to the ledger.
//!
//! A solid covers whatever is there, apart from structures and the player. Anything else goes only
//! into air, so a brush that is held still pours.

use overburden_data::{Material, MaterialId, Phase};
use overburden_sand::{Area, Grain, Point};

use super::{Hand, Work};
use crate::play::{Cause, Entities, Event, IdKind, PlayContext, Refusal};

impl Hand {
    /// `None` until one is chosen, and while the data has lost it.
    pub fn brush_material<'a>(&self, ctx: &'a PlayContext) -> Option<&'a Material> {
        ctx.data.material(self.paint.as_ref()?)
    }

    pub fn set_brush(&mut self, ctx: &mut PlayContext, id: MaterialId) -> Result<(), Refusal> {
        if ctx.data.material(&id).is_none() {
            let known = ctx.data.materials.iter().map(|it| it.id.as_str());
            return Err(Refusal::unknown(IdKind::Material, id.as_str(), known));
        }
        self.paint = Some(id.clone());
        ctx.events.push(Event::BrushSet(id));
        Ok(())
    }

    /// Takes up the structure at a point. A brush takes up the material there, and asks for the list
    /// where there is neither.
    pub fn pick(
        &mut self,
        ctx: &mut PlayContext,
        entities: &Entities,
        at: Point,
    ) -> Result<(), Refusal> {
        if !ctx.abilities().paints || !at.is_finite() || entities.structures.at(at).is_some() {
            return self.builder.pick(ctx, entities, at);
        }
        let cell = ctx.terrain.area().nearest(at).cell();
        match ctx.terrain.material_at(cell).map(|it| it.id.clone()) {
            Some(material) => self.set_brush(ctx, material)?,
            None => ctx.events.push(Event::BrushListWanted),
        }
        Ok(())
    }

    /// A brush with nothing on it asks for the list.
    pub(super) fn start_stroke(
        &self,
        ctx: &mut PlayContext,
        at: Point,
        erases: bool,
    ) -> Option<Work> {
        let material = self.brush_material(ctx).filter(|_| !erases);
        if material.is_none() && !erases {
            ctx.events.push(Event::BrushListWanted);
            return None;
        }
        Some(Work::Painting(material.map(|it| it.id.clone()), at))
    }
}

/// Paints from where the stroke had come to the cursor, with no gaps however fast that moves.
pub(super) fn stroke(
    ctx: &mut PlayContext,
    material: Option<&MaterialId>,
    last: &mut Point,
    cursor: Point,
) {
    let Some(grain) = material.map_or(Some(Grain::AIR), |id| ctx.terrain.grain_of(id)) else {
        return;
    };
    let (from, radius) = (
        std::mem::replace(last, cursor),
        ctx.abilities().radius.max(1),
    );
    if !ctx.is_in_reach(from) || !ctx.is_in_reach(cursor) {
        return;
    }
    let dabs = (from.distance(cursor) / radius as f32).ceil().max(1.0);
    for step in 1..=dabs as u32 {
        dab(
            ctx,
            grain,
            from + (cursor - from) * (step as f32 / dabs),
            radius as i32,
        );
    }
}

fn dab(ctx: &mut PlayContext, grain: Grain, at: Point, radius: i32) {
    let (terrain, (x, y)) = (&mut ctx.terrain, at.cell());
    let square = Area::new(x, y, 1, 1).grown(radius).within(terrain.area());
    let (phase, before) = (
        terrain.material(grain).map(|it| it.phase),
        terrain.tally_in(square),
    );
    for (x, y) in terrain.area().disc((x, y), radius) {
        let old = terrain.world().get(x, y);
        let is_covered = match phase {
            None => true,
            Some(Phase::Solid) => !ctx.player.body.area.contains((x, y)),
            Some(_) => old == Grain::AIR,
        };
        if is_covered && old != grain {
            terrain.fill(Area::new(x, y, 1, 1), grain);
        }
    }
    let after = terrain.tally_in(square);
    ctx.ledger.record_change(Cause::Painting, &before, &after);
}
