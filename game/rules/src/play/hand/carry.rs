//! Carrying loose grains at the cursor, and where they go when they are let go.

use overburden_data::Phase;
use overburden_sand::{Area, Grain, Point};

use crate::play::{
    Entities, Event, PlayContext, Refusal, abilities::Abilities, context::Warning, flow::Cargo,
};

/// How near the player's body a load must be let go to be pocketed.
const POCKET_MARGIN: i32 = 5;

/// The abilities that a load is carried with. A digging tool carries as bare hands do.
pub(super) fn grip(ctx: &PlayContext) -> Abilities<'_> {
    let mut choices = [ctx.abilities(), ctx.bare_hands()].into_iter();
    choices.find(|can| can.grabs).unwrap_or_default()
}

/// A load is at the cursor, or as near to it as the player can reach.
pub(super) fn load_position(ctx: &PlayContext, cursor: Point) -> Point {
    ctx.player
        .nearest_within(grip(ctx).reach.unwrap_or(0), cursor)
}

/// Sweeps up grains until the disc is full. A load is all powder, or else all liquid.
/// Items that travel through the disc go into the bag.
pub(super) fn gather(
    ctx: &mut PlayContext,
    entities: &mut Entities,
    load: &mut Vec<Grain>,
    cursor: Point,
) {
    if !ctx.is_in_reach(cursor) {
        return;
    }
    let radius = grip(ctx).radius;
    entities.items.take_from_line(ctx, cursor, radius);
    let cells_in_disc = (std::f32::consts::PI * (radius as f32 + 0.5).powi(2)).ceil() as usize;
    let room = cells_in_disc.saturating_sub(load.len());
    let carried = load.first().and_then(|&grain| ctx.terrain.material(grain));
    let phase = match carried.or(ctx.terrain.material_at(cursor.cell())) {
        Some(material) if material.phase == Phase::Liquid => Phase::Liquid,
        _ => Phase::Powder,
    };
    let taken = ctx.terrain.scoop(cursor, radius, room, phase);
    if load.is_empty() && !taken.is_empty() {
        ctx.events.push(Event::Grabbed);
    } else if load.is_empty()
        && let Some(it) = (ctx.terrain.material_at(cursor.cell())).filter(|it| it.only_flows)
    {
        let why = Refusal::OnlyFlows(it.name.clone());
        ctx.warn(Warning::OnlyFlows, Event::Refused(why));
    }
    load.extend(taken);
}

/// The player's pocket has first pick, then a machine or bucket, and the rest falls.
pub(super) fn release(
    ctx: &mut PlayContext,
    entities: &mut Entities,
    mut load: Vec<Grain>,
    cursor: Point,
) {
    if load.is_empty() {
        return;
    }
    ctx.events.push(Event::Poured);
    let at = load_position(ctx, cursor);
    let mut left = ctx.terrain.tally(&load);
    if (ctx.player.body.area.grown(POCKET_MARGIN)).contains(at.cell()) {
        ctx.pocket(&mut left);
    }
    let (x, y) = at.cell();
    let (mut receivers, _) = entities.receivers();
    let under = receivers.neighbours().within(Area::new(x, y, 1, 1)).next();
    if let Some(receiver) = under {
        for (material, count) in left.grains.clone() {
            let taken = receivers.give(ctx, receiver, Cargo::Grains(&material), count as u32);
            left.add_grains(&material, -i64::from(taken));
        }
    }
    let mut gone = ctx.terrain.tally(&load);
    gone.merge(&left, -1);
    load.retain(|&grain| {
        let material = ctx.terrain.material(grain).map(|material| &material.id);
        let taken = material.filter(|id| gone.grains.contains_key(*id));
        taken.inspect(|id| gone.add_grains(id, -1)).is_none()
    });
    ctx.terrain.put_in_the_open(at, ctx.player.centre(), load);
}
