//! The grains that fall into a bucket: which it keeps, and which it throws back out.

use std::ops::Range;

use overburden_data::{Goods, Material, Phase};
use overburden_sand::{Area, BLOCK, Grain, Matter, Point};
use rand::Rng;

use super::{Buckets, Goal};
use crate::play::{ActorId, Event, PlayContext, context::Warning, terrain::BUCKET_WALL};

/// How many unwanted grains a bucket throws out at a time.
const REJECTS: usize = 6;
/// The speeds at which they are thrown, in cells a second.
const REJECT_ACROSS: Range<f32> = 70.0..110.0;
const REJECT_UP: Range<f32> = 130.0..170.0;

impl Buckets {
    /// Takes the wanted grains and throws out the others. A full bucket leaves all of them alone.
    pub(super) fn sort_grains(&mut self, ctx: &mut PlayContext, id: ActorId) {
        let area = self.area_of(id);
        // Grains that come to rest on the rim count too.
        let with_rim = Area::new(area.x, area.y - 1, area.width, area.height + 1);
        if self.open_goal(ctx, id).is_none() || ctx.terrain.loose_in(with_rim).is_empty() {
            return;
        }
        let (data, order) = (ctx.data.clone(), self.order.clone());
        let Some(goal @ Goal { stage, .. }) = self.goal_with(&data, order.as_ref(), id) else {
            return;
        };
        let inside = Area {
            y: area.y,
            height: area.height - BUCKET_WALL,
            ..area.grown(-BUCKET_WALL)
        };
        if stage.purity > 0.0 {
            return self.judge_grains(ctx, id, &goal, inside);
        }
        for goods in stage.all_wants().map(|it| it.goods()) {
            let room = self.room_in(ctx, &goal, &goods) as usize;
            let taken = ctx
                .terrain
                .drain(with_rim, room, |it| is_of(it, &goods))
                .len();
            self.accept(ctx, id, &goods, taken as u32);
        }
        // What it has enough of goes too, while it still waits for something else.
        let has_room = |goods: &Goods| self.room_in(ctx, &goal, goods) > 0;
        let mut kept = Vec::from_iter(stage.all_wants().map(|it| it.goods()));
        kept.retain(|goods| stage.also.is_empty() || has_room(goods));
        let unwanted =
            |it: &Material| it.phase != Phase::Gas && !kept.iter().any(|goods| is_of(it, goods));
        let rejects = ctx.terrain.drain(inside, REJECTS, unwanted);
        let mut materials = rejects.iter().filter_map(|&it| ctx.terrain.material(it));
        if let Some(material) = materials
            .find(|it| !is_wanted(it, &goal))
            .map(|it| it.id.clone())
            && let Some(wants) = &stage.wants
        {
            let (wants, at) = (wants.goods(), area.centre());
            ctx.warn(
                Warning::Bucket(id),
                Event::Rejected {
                    material,
                    wants,
                    at,
                },
            );
        }
        throw_out(ctx, area, rejects);
    }

    fn judge_grains(&mut self, ctx: &mut PlayContext, id: ActorId, goal: &Goal, inside: Area) {
        let mut grains = ctx
            .terrain
            .drain(inside, usize::MAX, |it| it.phase != Phase::Gas);
        let wanted = grains
            .iter()
            .filter_map(|&it| ctx.terrain.material(it))
            .filter(|it| is_wanted(it, goal));
        if grains.is_empty() {
            return;
        } else if self
            .progress
            .judge(goal.level, wanted.count(), grains.len())
            < goal.stage.purity
        {
            let (percent, at) = (
                (goal.stage.purity * 100.0).round() as u32,
                goal.area.centre(),
            );
            ctx.warn(Warning::Bucket(id), Event::Impure { percent, at });
            return throw_out(ctx, goal.area, grains);
        }
        for goods in goal.stage.all_wants().map(|it| it.goods()) {
            let room = self.room_in(ctx, goal, &goods) as usize;
            let is_it = |grain: &mut Grain| {
                ctx.terrain
                    .material(*grain)
                    .is_some_and(|it| is_of(it, &goods))
            };
            let taken = grains.extract_if(.., is_it).take(room).count();
            self.accept(ctx, id, &goods, taken as u32);
        }
        throw_out(ctx, goal.area, grains);
    }
}

fn is_of(material: &Material, goods: &Goods) -> bool {
    matches!(goods, Goods::Grains(id) if *id == material.id)
}

fn is_wanted(material: &Material, goal: &Goal) -> bool {
    goal.stage
        .all_wants()
        .any(|want| is_of(material, &want.goods()))
}

/// They come out above a belt that covers the bucket, or they would fall straight back in.
fn throw_out(ctx: &mut PlayContext, bucket: Area, grains: Vec<Grain>) {
    let x = bucket.x + bucket.width / 2;
    let is_covered = ctx.terrain.matter(x, bucket.y - 1) == Matter::Hard;
    let y = bucket.y - if is_covered { BLOCK + 1 } else { 0 };
    for grain in grains {
        let side = if ctx.rng.r#gen() { 1.0 } else { -1.0 };
        let across = ctx.rng.gen_range(REJECT_ACROSS) * side;
        let velocity = Point::new(across, -ctx.rng.gen_range(REJECT_UP));
        ctx.terrain.throw((x, y), grain, velocity);
    }
}
