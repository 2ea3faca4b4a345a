//! People as they stand in the world.

use std::collections::BTreeMap;

use overburden_data::{Data, PersonId};
use overburden_sand::{Facing, Point};
use serde::{Deserialize, Serialize};

use super::{Actor, ActorId, ActorKind, Body, PlayContext, Pose, Terrain};

const SIZE: (i32, i32) = (8, 18);

/// Someone whom the data has lost is out of the world until they come back.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct People(BTreeMap<ActorId, (PersonId, Body)>);

impl People {
    pub fn add(&mut self, ctx: &mut PlayContext, who: &PersonId, centre: Point) -> ActorId {
        let id = ctx.new_actor();
        self.0
            .insert(id, (who.clone(), Body::placed(centre, SIZE, &ctx.terrain)));
        id
    }

    pub fn remove(&mut self, id: ActorId) {
        self.0.remove(&id);
    }

    pub fn who(&self, id: ActorId) -> Option<&PersonId> {
        Some(&self.0.get(&id)?.0)
    }

    pub fn ids(&self) -> impl Iterator<Item = ActorId> {
        self.0.keys().copied()
    }

    pub fn actor(&self, id: ActorId, data: &Data, player: Point) -> Option<Actor<'_>> {
        let (who, body) = self
            .0
            .get(&id)
            .filter(|(who, _)| data.people.get(who).is_some())?;
        let facing = Facing::Left.towards(player.x - body.centre().x);
        Some(Actor {
            facing,
            pose: Pose::Idle,
            ..body.actor(id, ActorKind::Person(who))
        })
    }

    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.0.values_mut().map(|(_, body)| body)
    }

    pub fn put(&mut self, id: ActorId, centre: Point, terrain: &Terrain) {
        self.0
            .entry(id)
            .and_modify(|(_, body)| body.put(centre, terrain));
    }

    pub fn tick(&mut self, ctx: &PlayContext) {
        let gait = ctx.player.gait(&ctx.data.tuning, 0);
        self.bodies_mut()
            .for_each(|body| body.stand(&ctx.terrain, gait));
    }
}
