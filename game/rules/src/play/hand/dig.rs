//! Digging with a tool: each solid cell becomes one loose grain, which sprays out of the hole.

use rand::Rng;

use super::{Hand, Targets};
use crate::{
    clock::TICK,
    play::{Context, Event, Refusal, Terrain},
    scene::{Area, Point},
};

/// The speeds of the spray towards the player and upwards, in cells a second.
const SPRAY_ACROSS: std::ops::Range<f32> = -25.0..60.0;
const SPRAY_UP: std::ops::Range<f32> = 70.0..150.0;

impl Hand {
    pub(super) fn dig(
        &mut self,
        ctx: &mut Context,
        targets: &mut Targets,
        effort: &mut f32,
        at: Point,
    ) {
        let radius = ctx.abilities().radius;
        let Some(tool) = ctx.abilities().dig.filter(|_| ctx.is_in_reach(at)) else {
            return;
        };
        let stroke = self.try_swing(ctx.data.tuning.handling.stroke_seconds);
        if stroke {
            hit_creatures(ctx, targets, at, radius);
        }
        let cells = ctx.terrain.diggable(at, radius, tool.power);
        if let Some(&(first, _)) = cells.first().filter(|_| stroke) {
            let hard = hardness(&ctx.terrain, first) > 1.0;
            ctx.events.push(Event::Dug { hard, at });
        }

        *effort += tool.speed * (1.0 + ctx.stats().mining as f32 / 100.0).max(0.1) * TICK;
        let side = (ctx.player.centre().x - at.x).signum();
        for (cell, into) in cells {
            let cost = hardness(&ctx.terrain, cell);
            if *effort < cost {
                return;
            }
            *effort -= cost;
            let across = ctx.rng.gen_range(SPRAY_ACROSS) * side;
            let velocity = Point::new(across, -ctx.rng.gen_range(SPRAY_UP));
            ctx.terrain.loosen(cell, into, velocity, &mut ctx.ledger);
            ctx.terrain
                .crumble_beside(cell, tool.power, &mut ctx.ledger);
        }
        // Effort cannot be saved up once there is nothing left to dig.
        *effort = 0.0;
    }
}

/// A tool that has an attack stat also hits creatures that are under the cursor, if they are no
/// further from the player than the disc is wide.
fn hit_creatures(ctx: &mut Context, targets: &mut Targets, cursor: Point, radius: u32) {
    let (from, attack) = (ctx.player.centre(), ctx.stats().attack);
    let near = ctx.player.body().area.grown(2 * radius as i32);
    let is_hit =
        |body: Area| body.overlaps(near) && body.nearest(cursor).distance(cursor) <= radius as f32;
    if attack > 0 {
        let (items, knockback) = (&mut targets.site.items, ctx.data.tuning.knockback.tool);
        targets
            .creatures
            .hit(ctx, items, is_hit, attack as u32, from, knockback);
    }
}

/// Why the equipped tool makes no mark at the cursor, if the reason is the rock.
pub(super) fn too_hard(ctx: &Context, cursor: Point) -> Option<Refusal> {
    let (can, rock) = (ctx.abilities(), ctx.terrain.solid_at(cursor.cell())?);
    let (material, tool) = (rock.name.clone(), ctx.equipped()?.name.clone());
    let cells = ctx.terrain.diggable(cursor, can.radius, can.dig?.power);
    cells.is_empty().then_some(match rock.dug_into {
        Some(_) => Refusal::TooHard { material, tool },
        None => Refusal::Unbreakable(material),
    })
}

fn hardness(terrain: &Terrain, cell: (i32, i32)) -> f32 {
    terrain.material_at(cell).map_or(1, |it| it.hardness.max(1)) as f32
}
