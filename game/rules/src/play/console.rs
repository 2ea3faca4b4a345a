//! The designer's commands. What they make or destroy goes into the ledger like anything else.

use overburden_data::MaterialId;
use overburden_inventory::{ItemId, ModifierId, QualityId, Stack};
use overburden_sand::{Area, Grain};

use super::{Cause, IdKind, PlayContext, Refusal, Tally};

/// What `fill` calls an empty cell.
const AIR: &str = "air";

pub(super) fn give(
    ctx: &mut PlayContext,
    item: &ItemId,
    count: u32,
    quality: Option<QualityId>,
    modifiers: Vec<ModifierId>,
) -> Result<(), Refusal> {
    // The item's current id differs from `item` if it has been renamed.
    let item = Refusal::find(IdKind::Item, &ctx.data.items, item)?
        .id
        .clone();
    let quality = quality.unwrap_or_else(|| ctx.data.plain_quality().clone());
    Refusal::find(IdKind::Quality, &ctx.data.qualities, &quality)?;
    for id in &modifiers {
        Refusal::find(IdKind::Modifier, &ctx.data.modifiers, id)?;
    }
    let stack = Stack {
        modifiers,
        ..Stack::new(item, count, quality)
    };
    let given = ctx.give(&stack, ctx.player.centre());
    if given < count {
        ctx.warn_no_room(&stack);
    }
    ctx.ledger
        .of(Cause::Console)
        .add_items(&stack.item, given.into());
    Ok(())
}

pub(super) fn set_gold(ctx: &mut PlayContext, gold: u32) {
    let before = Tally::of(&ctx.inventory);
    ctx.inventory.set_gold(&ctx.data, gold);
    ctx.ledger.record_edit(&before, &Tally::of(&ctx.inventory));
}

pub(super) fn unlock(ctx: &mut PlayContext, item: &ItemId) -> Result<(), Refusal> {
    Refusal::find(IdKind::Item, &ctx.data.items, item)?;
    Ok(ctx.inventory.unlock(&ctx.data, item)?)
}

pub(super) fn fill(
    ctx: &mut PlayContext,
    material: &MaterialId,
    area: Area,
) -> Result<(), Refusal> {
    let air = (*material == AIR).then_some(Grain::AIR);
    let Some(grain) = ctx.terrain.grain_of(material).or(air) else {
        let known = (ctx.data.materials.iter().map(|it| it.id.as_str())).chain([AIR]);
        return Err(Refusal::unknown(IdKind::Material, material.as_str(), known));
    };
    let (x, y) = ctx.player.body.area.centre().cell();
    ctx.fill(area.moved(x, y), grain, Cause::Console);
    Ok(())
}
