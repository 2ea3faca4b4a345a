//! Carries out a list of effects, whole or not at all.

use std::borrow::Cow;

use overburden_data::{Condition, Effect, MaterialOrAir, Phase, Whom};
use overburden_inventory::{Cost, Inventory, ItemId, KeptIn, Stack};
use overburden_sand::{Area, Grain, Point};
use serde::{Deserialize, Serialize};

use super::{StatusSource, roll};
use crate::{
    clock::ticks,
    play::{ActorId, Cause, Entities, Event, PlayContext, Refusal},
};

/// Where effects happen, who brings them about, and to whom.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::play) struct Circumstances {
    pub at: Point,
    /// Where a projectile starts.
    pub from: Point,
    /// What a projectile of the player's flies towards.
    pub aim: Point,
    pub doer: Option<ActorId>,
    /// `None` where a projectile has hit the ground.
    pub target: Option<ActorId>,
    /// The item whose use this is.
    pub item: Option<ItemId>,
}

impl Circumstances {
    /// The effects happen to the player, and nobody does them.
    pub fn at(at: Point) -> Self {
        Self {
            at,
            from: at,
            aim: at,
            doer: None,
            target: Some(ActorId::PLAYER),
            item: None,
        }
    }

    pub fn by(doer: ActorId, at: Point) -> Self {
        Self {
            doer: Some(doer),
            ..Self::at(at)
        }
    }

    fn whom(&self, whom: Whom) -> Option<ActorId> {
        match whom {
            Whom::Target => self.target,
            Whom::Doer => self.doer,
            Whom::Player => Some(ActorId::PLAYER),
        }
    }
}

/// Effects that are run before this tick or command ends, if their conditions hold then.
#[derive(Clone, Debug)]
pub(in crate::play) struct DueEffects {
    pub when: Vec<Condition>,
    pub then: Vec<Effect>,
    pub circumstances: Circumstances,
}

impl PlayContext {
    /// Has effects happen before this tick or command ends.
    pub fn bring_about(&mut self, effects: &[Effect], circumstances: Circumstances) {
        if !effects.is_empty() {
            self.due.push(DueEffects {
                when: Vec::new(),
                then: effects.to_vec(),
                circumstances,
            });
        }
    }
}

/// A list that cannot happen is passed over in silence, since the player has not asked for it.
pub(in crate::play) fn run_due(ctx: &mut PlayContext, entities: &mut Entities) {
    for due in std::mem::take(&mut ctx.due) {
        if roll(ctx, entities, &due.when) {
            _ = run(ctx, entities, &due.then, &due.circumstances);
        }
    }
}

pub(in crate::play) fn run(
    ctx: &mut PlayContext,
    entities: &mut Entities,
    effects: &[Effect],
    how: &Circumstances,
) -> Result<(), Refusal> {
    check(ctx, effects)?;
    effects
        .iter()
        .for_each(|effect| _ = carry_out(ctx, entities, effect, how));
    Ok(())
}

/// Tries the effects that can fail, in order, on a copy of the inventory.
pub(in crate::play) fn check(ctx: &PlayContext, effects: &[Effect]) -> Result<(), Refusal> {
    let (mut inventory, mut body) = (Cow::Borrowed(&ctx.inventory), ctx.player.body.area);
    let (data, mut filled) = (&ctx.data, Vec::new());
    for effect in effects {
        match effect {
            Effect::Give { .. } => {
                _ = gift(ctx, effect).map(|it| inventory.to_mut().collect(data, it))
            }
            &Effect::Gold {
                amount: amount @ 0..,
            } => _ = inventory.to_mut().add_gold(data, amount.unsigned_abs()),
            Effect::Take { .. }
            | Effect::Gold { .. }
            | Effect::EnlargeBag { .. }
            | Effect::Repair => change_inventory(ctx, inventory.to_mut(), effect)?,
            Effect::Teleport { node } => {
                body = ctx.terrain.room_near(Area::around(
                    ctx.places.first(node)?.centre(),
                    body.width,
                    body.height,
                ));
            }
            Effect::Spawn { at: Some(node), .. } => _ = ctx.places.first(node)?,
            Effect::After { then, .. } | Effect::Blast { on_hit: then, .. }
                if !then.is_empty() && ctx.delayed.is_full() =>
            {
                return Err(Refusal::NotNow);
            }
            Effect::Fill { node, material } => {
                ctx.places.first(node)?;
                if material
                    .material()
                    .and_then(|id| data.material(id))
                    .is_some_and(|it| it.phase == Phase::Solid)
                {
                    filled.extend(ctx.places.named(node));
                }
                if filled.iter().any(|it: &Area| it.overlaps(body)) {
                    body = ctx
                        .terrain
                        .way_out(body, &filled)
                        .ok_or(Refusal::WouldTrap)?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// Does what an effect that can be refused does to an inventory.
fn change_inventory(
    ctx: &PlayContext,
    inventory: &mut Inventory,
    effect: &Effect,
) -> Result<(), Refusal> {
    Ok(match *effect {
        Effect::Take { ref item, count } => inventory.pay(
            &ctx.data,
            &[Cost::Items {
                item: item.clone(),
                count,
            }],
        ),
        Effect::Gold { amount } => inventory.pay(
            &ctx.data,
            &[Cost::Gold {
                amount: amount.unsigned_abs(),
            }],
        ),
        Effect::EnlargeBag { rows } => inventory.enlarge_bag(&ctx.data, rows),
        Effect::Repair => inventory.repair(&ctx.data),
        _ => Ok(()),
    }?)
}

/// The stack of a `Give`. There is none for a tool or an unlock that the player has already.
fn gift(ctx: &PlayContext, effect: &Effect) -> Option<Stack> {
    let Effect::Give {
        item,
        count,
        quality,
        modifiers,
    } = effect
    else {
        return None;
    };
    let item = ctx.data.item(item)?;
    let mut stack = Stack::plain(&ctx.data, item.id.clone(), *count);
    if item.is_gear() {
        stack.quality = quality.clone().unwrap_or(stack.quality);
        stack.modifiers = modifiers.clone();
    } else if item.kept_in() != KeptIn::Bag {
        stack.count = ctx.inventory.room_for(&ctx.data, &stack);
    }
    (stack.count > 0).then_some(stack)
}

/// It returns `None` where the effect finds nothing to act on.
fn carry_out(
    ctx: &mut PlayContext,
    entities: &mut Entities,
    effect: &Effect,
    how: &Circumstances,
) -> Option<()> {
    let data = ctx.data.clone();
    match *effect {
        Effect::Give { .. } => {
            let stack = gift(ctx, effect)?;
            ctx.ledger
                .of(Cause::Effect)
                .add_items(&stack.item, stack.count.into());
            entities
                .items
                .hand_to_player(ctx, stack, ctx.player.centre());
        }
        Effect::Gold {
            amount: amount @ 0..,
        } => ctx.give_gold(amount.unsigned_abs(), Cause::Reward, ctx.player.centre()),
        Effect::Take { .. } | Effect::Gold { .. } | Effect::EnlargeBag { .. } | Effect::Repair => {
            let mut changed = ctx.inventory.clone();
            change_inventory(ctx, &mut changed, effect).ok()?;
            ctx.swap_inventory(changed, Cause::Effect);
            ctx.events
                .extend(matches!(effect, Effect::EnlargeBag { .. }).then_some(Event::BagEnlarged));
        }
        Effect::Set { ref flag } => {
            let is_new = ctx.flags.insert(flag.clone());
            ctx.events
                .extend(is_new.then(|| Event::FlagSet(flag.clone())));
        }
        Effect::Clear { ref flag } => _ = ctx.flags.remove(flag),
        Effect::Say { ref text } => {
            ctx.journal.add(None, text);
            ctx.events.push(Event::Said(text.clone()));
        }
        Effect::Spawn {
            ref creature,
            ref at,
            max,
        } => {
            let node = at.as_ref().and_then(|node| ctx.places.first(node).ok());
            entities.creatures.summon(
                ctx,
                data.creatures.get(creature)?,
                node.map_or(how.at, Area::centre),
                max,
            );
        }
        Effect::Fill {
            ref node,
            ref material,
        } => fill(ctx, node, material)?,
        Effect::Teleport { ref node } => {
            ctx.player
                .body
                .put(ctx.places.first(node).ok()?.centre(), &ctx.terrain);
            ctx.events.push(Event::Teleported);
        }
        Effect::Heal { amount, to } => match how.whom(to)? {
            ActorId::PLAYER => {
                let (amount, at) = (ctx.player.heal(amount, ctx.stats()), ctx.player.centre());
                ctx.events
                    .extend((amount > 0).then_some(Event::Healed { amount, at }));
            }
            creature => entities.creatures.heal(creature, amount),
        },
        Effect::Damage { amount, to } => match how.whom(to)? {
            ActorId::PLAYER => {
                ctx.wound_player(amount);
                if how.doer.is_some_and(|it| it != ActorId::PLAYER) {
                    ctx.inventory.wear_down_worn(&data);
                }
            }
            creature => entities.creatures.wound(
                ctx,
                &mut entities.items,
                creature,
                amount,
                how.doer == Some(ActorId::PLAYER),
            ),
        },
        Effect::Apply {
            ref modifier,
            seconds,
            to,
        } => match how.whom(to)? {
            ActorId::PLAYER => {
                ctx.statuses.start(modifier, seconds);
                if let StatusSource::Boost(item) = StatusSource::of(&data, modifier)? {
                    ctx.events.push(Event::Boosted(item.id.clone()));
                }
            }
            creature => entities
                .creatures
                .statuses_mut(creature)?
                .start(modifier, seconds),
        },
        Effect::Shoot { .. } => entities.shots.fire(ctx, effect, how),
        Effect::Blast {
            radius,
            power,
            damage,
            ref on_hit,
        } => {
            for (id, at) in entities.explode(ctx, how.at, radius, power, damage) {
                let to_this_one = Circumstances {
                    at,
                    from: at,
                    target: Some(id),
                    ..how.clone()
                };
                ctx.delayed.add(ctx.tick + 1, on_hit, to_this_one);
            }
        }
        Effect::After { seconds, ref then } => {
            ctx.delayed
                .add(ctx.tick + u64::from(ticks(seconds)), then, how.clone());
        }
        Effect::Pour {
            ref material,
            grains,
        } => {
            let count = grains.or(data.pocket_of(material).map(|it| it.grains))?;
            let grains = vec![ctx.terrain.grain_of(material)?; count as usize];
            ctx.ledger
                .of(Cause::Pouring)
                .add_grains(data.materials.current(material), count.into());
            ctx.terrain.put_in_the_open(how.at, how.from, grains);
            ctx.events.push(Event::Poured);
        }
        Effect::Unlock { ref item } => ctx.inventory.unlock(&data, item).ok()?,
        Effect::Play { ref sound } => ctx.events.push(Event::Sounded {
            name: sound.clone(),
            at: how.at,
        }),
    }
    Some(())
}

fn fill(ctx: &mut PlayContext, node: &str, material: &MaterialOrAir) -> Option<()> {
    let grain = material
        .material()
        .map_or(Some(Grain::AIR), |id| ctx.terrain.grain_of(id))?;
    for &area in ctx.places.clone().named(node) {
        ctx.fill(area, grain, Cause::Effect);
    }
    // A later effect of the list must find the player where the check has put them.
    ctx.player.body.move_out_of_solids(&ctx.terrain);
    Some(())
}
