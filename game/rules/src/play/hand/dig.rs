//! Digging with a tool: each solid cell becomes one loose grain, which sprays out of the hole.
//!
//! Under the player's feet the grains are thrown clear, with any that lie there, so that the hole
//! becomes a shaft and does not fill up again. A tool may crush the spoil of plain rock away instead,
//! and may cut a `tunnel` in place of the disc at the cursor. Such a tool goes on to clear the pieces
//! within reach that wait in rock.

use overburden_inventory::Stack;
use overburden_sand::{Area, Grain, Matter, Point};
use rand::Rng;

use super::{Hand, tunnel::Heading, uses::hit_with_equipped};
use crate::{
    clock::TICK,
    play::{
        Cause, Controls, Entities, Event, PlayContext, Refusal, Terrain,
        abilities::{Abilities, Dig},
        context::Warning,
    },
};

/// The speeds of the spray towards the player and upwards, in cells a second.
const SPRAY_ACROSS: std::ops::Range<f32> = -25.0..60.0;
const SPRAY_UP: std::ops::Range<f32> = 70.0..150.0;
/// The speeds of the throws that are tried out of a shaft, to either side and upwards.
const HEAVE_ACROSS: std::ops::Range<f32> = 15.0..110.0;
const HEAVE_UP: [f32; 8] = [130.0, 170.0, 210.0, 260.0, 310.0, 360.0, 420.0, 480.0];
/// A grain that lands this many cells from a shaft's edge does not slide back in.
const CLEAR: f32 = 28.0;

impl Hand {
    pub(super) fn dig(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        effort: &mut f32,
        controls: &Controls,
        cursor: Point,
    ) {
        let data = ctx.data.clone();
        let Abilities {
            radius,
            dig: Some(tool),
            ..
        } = Abilities::of(ctx.inventory.equipped_item(&data))
        else {
            return;
        };
        let (heading, at, mut cells) = match cut_ahead(ctx, controls, cursor, radius, tool) {
            Some((heading, cells)) => {
                let face = cells.first().map(|&((x, y), _)| Point::of_cell(x, y));
                (Some(heading), face.unwrap_or(cursor), cells)
            }
            None if ctx.is_in_reach(cursor) => (
                None,
                cursor,
                ctx.terrain.diggable(cursor, radius, tool.power),
            ),
            None if tool.tunnel.is_some() => (None, cursor, Vec::new()),
            None => return,
        };
        if tool.tunnel.is_some() {
            let in_the_way = rock_in_ghosts(ctx, entities);
            let dug = |&cell: &_| Some((cell, ctx.terrain.dug_form(cell, tool.power)?));
            let is_new = |it: &(_, _)| !cells.contains(it);
            cells.extend(Vec::from_iter(
                in_the_way.iter().filter_map(dug).filter(is_new),
            ));
            if cells.is_empty()
                && let Some(why) = in_the_way.first().and_then(|&it| resistance(ctx, it))
            {
                ctx.warn(Warning::TooHard, Event::Refused(why));
            }
        }
        let stroke = self.try_swing(ctx.data.tuning.handling.stroke_seconds);
        let has_hit = stroke && hit_creatures(ctx, entities, cursor, radius);
        if let Some(&(first, _)) = cells.first().filter(|_| stroke)
            && let Some(solid) = ctx.terrain.material_at(first)
        {
            let (hard, material) = (solid.hardness > 1, solid.id.clone());
            ctx.events.push(Event::Dug { material, hard, at });
        }
        if has_hit || stroke && !cells.is_empty() {
            ctx.inventory.wear_down_equipped(&ctx.data);
        }

        *effort += tool.speed * (1.0 + ctx.stats().mining as f32 / 100.0).max(0.1) * TICK;
        let to_player = ctx.player.centre() - at;
        let is_underfoot = heading.is_none()
            && ctx.is_in_reach(at)
            && to_player.x.abs() <= radius as f32
            && to_player.y < 0.0;
        if is_underfoot {
            cells.extend(ctx.terrain.powder_in(at, radius));
        }
        for (cell, into) in cells {
            let is_spoil = ctx.terrain.breaks_into(cell, tool.crushes);
            let ease = if is_spoil {
                tool.speed / tool.crush_speed
            } else {
                1.0
            };
            let cost = hardness(&ctx.terrain, cell) * ease;
            if *effort < cost {
                return heading.map_or((), |it| it.wait_for(ctx, cell));
            }
            *effort -= cost;
            if is_spoil {
                salvage(ctx, cell, tool.salvage);
            }
            if is_spoil || tool.pockets != controls.pocket && salvage(ctx, cell, 1.0).is_some() {
                ctx.terrain.crush(cell, &mut ctx.ledger);
                ctx.terrain
                    .crumble_beside(cell, tool.power, tool.crushes, &mut ctx.ledger);
                continue;
            }
            let heave = is_underfoot.then(|| throw_clear(ctx, cell, at, radius));
            let velocity = match heave.flatten() {
                Some(velocity) => velocity,
                None if ctx.terrain.matter(cell.0, cell.1) == Matter::Powder => continue,
                None => {
                    let across = ctx.rng.gen_range(SPRAY_ACROSS) * to_player.x.signum();
                    Point::new(across, -ctx.rng.gen_range(SPRAY_UP))
                }
            };
            ctx.terrain.loosen(cell, into, velocity, &mut ctx.ledger);
            ctx.terrain
                .crumble_beside(cell, tool.power, tool.crushes, &mut ctx.ledger);
        }
        // Effort cannot be saved up once there is nothing left to dig.
        *effort = 0.0;
    }
}

/// Keeps a share of a cell that is about to be crushed, as the item that its grains are pocketed
/// into. Many grains make one item, so this is left to chance. `None` if the bag cannot take it.
fn salvage(ctx: &mut PlayContext, cell: (i32, i32), share: f32) -> Option<()> {
    let data = ctx.data.clone();
    let pocket = data.pocket_of(ctx.terrain.solid_at(cell)?.dug_into.as_ref()?)?;
    let one = Stack::plain(&data, pocket.item.clone(), 1);
    if share == 0.0 || ctx.inventory.room_for(&data, &one) == 0 {
        return None;
    }
    if ctx.rng.r#gen::<f32>() < share / pocket.grains.max(1) as f32 {
        let taken = ctx.give(&one, Point::of_cell(cell.0, cell.1));
        (ctx.ledger.of(Cause::Crushing)).add_items(&pocket.item, taken.into());
    }
    Some(())
}

type Diggable = Vec<((i32, i32), Grain)>;

/// What a tunnelling tool has to dig for the player to go on. `None` if it digs at the cursor, as it
/// does under a player who stands on something that it cannot cut.
fn cut_ahead(
    ctx: &mut PlayContext,
    controls: &Controls,
    cursor: Point,
    radius: u32,
    tool: Dig,
) -> Option<(Heading, Diggable)> {
    let (size, heading) = tool
        .tunnel
        .zip(Heading::of(ctx, controls, cursor, radius))?;
    let mut shape = heading.cells(ctx, size as i32);
    shape.retain(|&(x, y)| {
        ctx.terrain.area().contains((x, y)) && ctx.is_in_reach(Point::of_cell(x, y))
    });
    let dug = |&cell: &_| Some((cell, ctx.terrain.dug_form(cell, tool.power)?));
    let cells = Vec::from_iter(shape.iter().filter_map(dug));
    let body = &ctx.player.body;
    if cells.is_empty() && body.grounded && body.velocity == Point::default() {
        if let Some(why) = shape.iter().find_map(|&cell| resistance(ctx, cell)) {
            ctx.warn(Warning::TooHard, Event::Refused(why));
        } else if matches!(heading, Heading::Down) {
            return None;
        }
    }
    Some((heading, cells))
}

/// The rock within reach that keeps pieces from being built, from the nearest.
fn rock_in_ghosts(ctx: &PlayContext, entities: &Entities) -> Vec<(i32, i32)> {
    let near = ctx.player.body.area.grown(ctx.reach() as i32);
    let ghosts = entities
        .structures
        .within(near)
        .filter(|it| ctx.terrain.is_ghost(it));
    let cells = ghosts.flat_map(|it| it.area().cells());
    let in_reach = cells.filter(|&(x, y)| ctx.is_in_reach(Point::of_cell(x, y)));
    let mut rock = Vec::from_iter(in_reach.filter(|&it| ctx.terrain.solid_at(it).is_some()));
    rock.sort_by_key(|&(x, y)| ctx.player.centre().distance(Point::of_cell(x, y)) as u32);
    rock
}

/// The gentlest throw that takes a grain well clear of a shaft, or failing that the one that takes
/// it furthest. `None` if there is no room, and it would only fall back in.
fn throw_clear(
    ctx: &mut PlayContext,
    cell: (i32, i32),
    shaft: Point,
    radius: u32,
) -> Option<Point> {
    let (mut best, mut furthest) = (None, 1.0);
    for up in HEAVE_UP {
        let side = if ctx.rng.r#gen() { 1.0 } else { -1.0 };
        for side in [side, -side] {
            let velocity = Point::new(ctx.rng.gen_range(HEAVE_ACROSS) * side, -up);
            let (x, _) = ctx.terrain.landing(cell, velocity);
            let beyond_edge = (x as f32 - shaft.x).abs() - radius as f32;
            if beyond_edge >= CLEAR {
                return Some(velocity);
            } else if beyond_edge > furthest {
                (best, furthest) = (Some(velocity), beyond_edge);
            }
        }
    }
    best
}

/// A tool that has an attack stat also hits creatures that are under the cursor, if they are no
/// further from the player than the disc is wide. Returns whether it hit any.
fn hit_creatures(
    ctx: &mut PlayContext,
    entities: &mut Entities,
    cursor: Point,
    radius: u32,
) -> bool {
    let near = ctx.player.body.area.grown(2 * radius as i32);
    let is_hit = |body: Area| body.overlaps(near) && body.distance(cursor) <= radius as f32;
    ctx.stats().attack > 0
        && hit_with_equipped(ctx, entities, is_hit, ctx.data.tuning.knockback.tool)
}

/// Why the equipped tool makes no mark at the cursor, if the reason is the rock.
pub(super) fn too_hard(ctx: &PlayContext, cursor: Point) -> Option<Refusal> {
    let can = ctx.abilities();
    let cells = ctx.terrain.diggable(cursor, can.radius, can.dig?.power);
    resistance(ctx, cursor.cell()).filter(|_| cells.is_empty() && ctx.is_in_reach(cursor))
}

/// What to say of a solid that the equipped tool does not dig.
fn resistance(ctx: &PlayContext, cell: (i32, i32)) -> Option<Refusal> {
    let rock = ctx.terrain.solid_at(cell)?;
    let (material, tool) = (rock.name.clone(), ctx.equipped()?.name.clone());
    Some(match rock.dug_into {
        Some(_) => Refusal::TooHard { material, tool },
        None => Refusal::Unbreakable(material),
    })
}

fn hardness(terrain: &Terrain, cell: (i32, i32)) -> f32 {
    terrain.material_at(cell).map_or(1, |it| it.hardness.max(1)) as f32
}
