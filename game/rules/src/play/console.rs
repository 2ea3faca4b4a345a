//! The designer's commands. What they make or destroy goes into the ledger like anything else.

use overburden_data::{Data, MaterialId};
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
    let item = known_item(&ctx.data, item)?;
    let quality = quality.unwrap_or_else(|| ctx.data.plain_quality().clone());
    if ctx.data.quality(&quality).is_none() {
        let known = ctx.data.qualities.iter().map(|it| it.id.as_str());
        return Err(Refusal::unknown(IdKind::Quality, quality.as_str(), known));
    }
    if let Some(unknown) = modifiers
        .iter()
        .find(|id| ctx.data.modifiers.get(id).is_none())
    {
        let known = ctx.data.modifiers.iter().map(|it| it.id.as_str());
        return Err(Refusal::unknown(IdKind::Modifier, unknown.as_str(), known));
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
    known_item(&ctx.data, item)?;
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

/// Returns the item's current id, which differs if it has been renamed.
fn known_item(data: &Data, id: &ItemId) -> Result<ItemId, Refusal> {
    let known = data.items.iter().map(|item| item.id.as_str());
    let current = data.item(id).map(|item| item.id.clone());
    current.ok_or_else(|| Refusal::unknown(IdKind::Item, id.as_str(), known))
}
