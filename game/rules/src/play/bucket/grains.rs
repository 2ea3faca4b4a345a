//! The grains that fall into a bucket: which it keeps, and which it throws back out.

use std::ops::Range;

use overburden_data::{Amount, Data, Goods, Material, Phase, Purchase, Stage};
use overburden_sand::{Area, BLOCK, Grain, Matter, Point};
use rand::Rng;

use super::{Buckets, Goal};
use crate::play::{ActorId, Event, PlayContext, Terrain, context::Warning, terrain::BUCKET_WALL};

/// How many unwanted grains a bucket throws out at a time.
const REJECTS: usize = 6;
/// The speeds at which they are thrown, in cells a second.
const REJECT_ACROSS: Range<f32> = 70.0..110.0;
const REJECT_UP: Range<f32> = 130.0..170.0;

impl Buckets {
    /// Takes the wanted grains and throws out the others. A level's own bucket leaves all of them
    /// alone once it has no more use for any. One that serves all drops them, if there is room below.
    pub(super) fn sort_grains(&mut self, ctx: &mut PlayContext, id: ActorId) {
        let area = self.area_of(id);
        // Grains that come to rest on the rim count too.
        let with_rim = Area::new(area.x, area.y - 1, area.width, area.height + 1);
        if !self.is_in_use(ctx, id) || ctx.terrain.loose_in(with_rim).is_empty() {
            return;
        }
        let inside = Area {
            y: area.y,
            height: area.height - BUCKET_WALL,
            ..area.grown(-BUCKET_WALL)
        };
        let useful = self.useful_grains(&ctx.data, id);
        let is_judged = self.takers(ctx, id).any(|it| it.stage.purity > 0.0);
        let rejects = match is_judged {
            true => self.judge_grains(ctx, id, &useful, inside),
            false => {
                for goods in &useful {
                    let demand = self.demand(ctx, id, goods, &[]);
                    let room = demand.room() as usize;
                    let taken = ctx.terrain.drain(with_rim, room, |it| is_of(it, goods));
                    self.deliver(ctx, id, goods, taken.len() as u32, demand);
                }
                // What is left when a level is full stays, for an order that may follow.
                match self.is_in_use(ctx, id) {
                    true => self.take_rejects(ctx, id, &useful, inside),
                    false => Vec::new(),
                }
            }
        };
        let hatch = (area.x + area.width / 2, area.bottom());
        if self.serves_all(id) && ctx.terrain.matter(hatch.0, hatch.1) == Matter::Open {
            for grain in rejects {
                ctx.terrain.throw(hatch, grain, Point::default());
            }
        } else {
            throw_out(ctx, area, rejects);
        }
    }

    /// The buckets that serve all levels, and whose waste has heaped up to their rims.
    pub fn buried(&self, terrain: &Terrain) -> impl Iterator<Item = Area> {
        let is_buried = move |area: &Area| {
            let sides = [area.x - 1, area.right()];
            sides
                .into_iter()
                .any(|x| (1..4).all(|down| terrain.matter(x, area.y + down) == Matter::Powder))
        };
        let depots = self.ids().filter(|&id| self.serves_all(id));
        depots.map(|id| self.area_of(id)).filter(is_buried)
    }

    fn is_in_use(&self, ctx: &PlayContext, id: ActorId) -> bool {
        self.serves_all(id) && !ctx.is_sandbox
            || self.takers(ctx, id).next().is_some()
            || self.purchases(&ctx.data, id).next().is_some()
    }

    /// The grains that any level of a bucket wants or buys, at any time. All others are waste.
    fn useful_grains(&self, data: &Data, id: ActorId) -> Vec<Goods> {
        let stages = self.goals_at(data, id).map(|it| it.stage);
        let purchases = self.purchases(data, id).map(|it| &it.lot);
        let mut useful = Vec::new();
        for goods in (stages.flat_map(Stage::all_wants).chain(purchases)).map(Amount::goods) {
            if matches!(goods, Goods::Grains(_)) && !useful.contains(&goods) {
                useful.push(goods);
            }
        }
        useful
    }

    /// Takes out a few of the grains that a bucket has no room for, and says why.
    fn take_rejects(
        &self,
        ctx: &mut PlayContext,
        id: ActorId,
        useful: &[Goods],
        inside: Area,
    ) -> Vec<Grain> {
        let own = self.takers(ctx, id).next().filter(|_| !self.serves_all(id));
        let wants = own.and_then(|it| it.stage.wants.as_ref().map(Amount::goods));
        // What it has enough of goes too, while it still waits for something else.
        let wants_one_thing = own.is_some_and(|it| it.stage.also.is_empty());
        let mut kept = useful.to_vec();
        kept.retain(|goods| wants_one_thing || self.room_for(ctx, id, goods) > 0);
        let unwanted = |it: &Material| it.phase != Phase::Gas && !is_among(it, &kept);
        let rejects = ctx.terrain.drain(inside, REJECTS, unwanted);
        let (at, mut materials) = (
            self.area_of(id).centre(),
            rejects.iter().filter_map(|&it| ctx.terrain.material(it)),
        );
        // An open goal takes no more than a few times its rate, and that is nothing to complain of.
        let open = self.open_goals(ctx).flat_map(|it| it.stage.all_wants());
        let open = Vec::from_iter(open.map(Amount::goods));
        let event = match wants {
            Some(wants) => (materials.find(|it| !is_among(it, useful))).map(|it| Event::Rejected {
                material: it.id.clone(),
                wants,
                at,
            }),
            None => materials.find(|it| !is_among(it, &open)).map(|it| {
                let (material, goods) = (it.id.clone(), Goods::Grains(it.id.clone()));
                match Purchase::best(self.purchases(&ctx.data, id), &goods) {
                    Some(_) => Event::NotBought { material, at },
                    None => Event::Unwanted { material, at },
                }
            }),
        };
        match event {
            Some(event @ Event::Unwanted { .. }) => ctx.warn(Warning::Waste(id), event),
            Some(event) => ctx.warn(Warning::Bucket(id), event),
            None => {}
        }
        rejects
    }

    /// Empties a bucket for which a level asks for a purity, and returns what it does not keep. Only
    /// waste spoils a purity, so lines of different goods can merge into one bucket.
    fn judge_grains(
        &mut self,
        ctx: &mut PlayContext,
        id: ActorId,
        useful: &[Goods],
        inside: Area,
    ) -> Vec<Grain> {
        let mut grains = ctx
            .terrain
            .drain(inside, usize::MAX, |it| it.phase != Phase::Gas);
        let count = |goods: &[Goods]| {
            let materials = grains.iter().filter_map(|&it| ctx.terrain.material(it));
            materials.filter(|it| is_among(it, goods)).count()
        };
        let waste = grains.len() - count(useful);
        let judged = self.takers(ctx, id).filter(|it| it.stage.purity > 0.0);
        let judged = Vec::from_iter(judged.map(|Goal { level, stage, .. }| {
            let wants = Vec::from_iter(stage.all_wants().map(Amount::goods));
            (level, stage.purity, count(&wants))
        }));
        let mut pure = Vec::new();
        for (level, purity, wanted) in judged.into_iter().filter(|it| it.2 + waste > 0) {
            if self.progress.judge(level, wanted, wanted + waste) >= purity {
                pure.push(level);
            } else {
                let (percent, at) = ((purity * 100.0).round() as u32, self.area_of(id).centre());
                ctx.warn(Warning::Bucket(id), Event::Impure { percent, at });
            }
        }
        for goods in useful {
            let demand = self.demand(ctx, id, goods, &pure);
            let is_it = |grain: &mut Grain| {
                ctx.terrain
                    .material(*grain)
                    .is_some_and(|it| is_of(it, goods))
            };
            let room = demand.room() as usize;
            let taken = grains.extract_if(.., is_it).take(room).count();
            self.deliver(ctx, id, goods, taken as u32, demand);
        }
        grains
    }
}

fn is_of(material: &Material, goods: &Goods) -> bool {
    matches!(goods, Goods::Grains(id) if *id == material.id)
}

fn is_among(material: &Material, all: &[Goods]) -> bool {
    all.iter().any(|goods| is_of(material, goods))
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
