//! The designer's commands. What they make or destroy goes into the ledger like anything else.

use super::{ActorId, Cause, Game, Grain, Refusal, Tally, player};
use crate::{
    data::{Item, ItemId, MaterialId, QualityId, did_you_mean},
    inventory::Stack,
    scene::{Area, Point},
};

/// What `fill` calls an empty cell.
const AIR: &str = "air";

impl Game {
    pub(super) fn give(
        &mut self,
        item: &ItemId,
        count: u32,
        quality: Option<QualityId>,
    ) -> Result<(), Refusal> {
        let item = self.known_item(item)?.id.clone();
        let quality = quality.unwrap_or_else(|| self.data.plain_quality().clone());
        if self.data.quality(&quality).is_none() {
            let known = self
                .data
                .qualities
                .iter()
                .map(|quality| quality.id.as_str());
            return Err(unknown("quality", quality.as_str(), known));
        }
        let (stack, before) = (Stack::new(item, count, quality), self.belongings());
        if self.receive(&stack, self.player.centre()) < count {
            self.say_no_room(&stack);
        }
        self.record(&before, &self.belongings());
        Ok(())
    }

    pub(super) fn set_gold(&mut self, gold: u32) {
        let before = self.belongings();
        self.inventory.set_gold(&self.data, gold);
        self.record(&before, &self.belongings());
    }

    pub(super) fn unlock_by_hand(&mut self, item: &ItemId) -> Result<(), Refusal> {
        self.known_item(item)?;
        Ok(self.inventory.unlock(&self.data, item)?)
    }

    /// Goes to where the node's actor is now, and onto the rim of a bucket.
    pub(super) fn goto(&mut self, name: &str) -> Result<(), Refusal> {
        let node = self.nodes.iter().find(|node| node.name == name);
        let node = node.ok_or_else(|| {
            unknown(
                "node",
                name,
                self.nodes.iter().map(|node| node.name.as_str()),
            )
        })?;
        let actor = node
            .actor
            .filter(|&id| id != ActorId::PLAYER)
            .and_then(|id| self.actor(id));
        let to = match actor.and_then(|actor| self.buckets.get(&actor.id)) {
            Some(bucket) => Point::new(
                bucket.area.centre().x,
                (bucket.area.y - player::SIZE.1 / 2) as f32,
            ),
            None => actor.map_or(node.position, |actor| actor.centre),
        };
        self.teleport(to);
        Ok(())
    }

    pub(super) fn fill(&mut self, material: &MaterialId, area: Area) -> Result<(), Refusal> {
        let grain = self
            .terrain
            .grain_of(material)
            .or((*material == AIR).then_some(Grain::AIR));
        let known = self
            .data
            .materials
            .iter()
            .map(|material| material.id.as_str())
            .chain([AIR]);
        let grain = grain.ok_or_else(|| unknown("material", material.as_str(), known))?;
        let (x, y) = self.player.body.area.centre().cell();
        let area = area.moved(x, y).within(self.terrain.area());
        let count = |game: &Self| {
            let mut tally = Tally::default();
            for (material, count) in game.terrain.census_in(area) {
                tally.add_grains(material, count);
            }
            tally
        };
        let before = count(self);
        self.terrain.world.fill(area.into(), grain);
        self.record(&before, &count(self));
        Ok(())
    }

    fn known_item(&self, id: &ItemId) -> Result<&Item, Refusal> {
        let known = self.data.items.iter().map(|item| item.id.as_str());
        self.data
            .item(id)
            .ok_or_else(|| unknown("item", id.as_str(), known))
    }

    fn record(&mut self, before: &Tally, after: &Tally) {
        let entry = self.ledger.of(Cause::Console);
        entry.merge(after, 1);
        entry.merge(before, -1);
    }
}

fn unknown<'a>(kind: &'static str, id: &str, known: impl Iterator<Item = &'a str>) -> Refusal {
    Refusal::Unknown {
        kind,
        id: id.to_owned(),
        guess: did_you_mean(id, known),
    }
}
