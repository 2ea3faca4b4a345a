//! Health, blows, loot and death. Dying returns the player to the start, with everything.

use rand::Rng;

use super::{Cause, Event, Game, Health, TICK, ticks};
use crate::{
    data::Creature,
    inventory::Stack,
    scene::{Area, Point},
};

/// The velocity with which a wound throws the player back, to the right.
const RECOIL: Point = Point::new(90.0, -80.0);

impl Game {
    pub fn health(&self) -> Health {
        let max = self
            .player
            .fields
            .health
            .saturating_add_signed(self.stats().health)
            .max(1);
        Health {
            now: (max as f32 - self.player.wounds).ceil().max(1.0) as u32,
            max,
        }
    }

    /// How far the player's light reaches, in cells.
    pub fn light_radius(&self) -> f32 {
        (self.player.fields.light + self.stats().light as f32).max(0.0)
    }

    /// What is left of a blow after the player's defence. Every point counts, and none is ever
    /// enough to stop it all.
    pub(crate) fn damage_after_defence(&self, damage: u32) -> f32 {
        let half = self.data.tuning.half_damage_defence;
        damage as f32 * half / (half + self.stats().defence as f32).max(half / 10.0)
    }

    pub(super) fn hurt_player(&mut self, damage: u32, from: Point) {
        if self.player.unhurt < ticks(self.data.tuning.safe_seconds) {
            return;
        }
        let (damage, at) = (self.damage_after_defence(damage), self.player.centre());
        self.player.wounds += damage;
        self.player.unhurt = 0;
        self.events.push(Event::Hurt {
            damage: damage.round().max(1.0) as u32,
            at,
        });
        if self.player.wounds >= self.health().max as f32 {
            self.player.wounds = 0.0;
            self.events.push(Event::Died);
            self.go_to_start();
        } else {
            let away = self.player.facing.turned().towards(at.x - from.x);
            self.player.body.velocity = Point::new(RECOIL.x * away.sign(), RECOIL.y);
        }
    }

    pub(super) fn go_to_start(&mut self) {
        self.teleport(self.player.start);
    }

    pub(super) fn teleport(&mut self, to: Point) {
        self.player.body.put(to, &self.terrain);
        self.events.push(Event::Teleported);
    }

    pub(super) fn heal(&mut self, amount: u32) {
        let before = self.health().now;
        self.player.wounds = (self.player.wounds - amount as f32).max(0.0);
        self.events.push(Event::Healed {
            amount: self.health().now - before,
            at: self.player.centre(),
        });
    }

    pub(super) fn recover(&mut self) {
        let tuning = &self.data.tuning;
        if self.player.unhurt >= ticks(tuning.recovery_delay) {
            self.player.wounds = (self.player.wounds - tuning.recovery * TICK).max(0.0);
        }
    }

    /// Deals a blow from `from` to every living creature whose body `is_hit`.
    pub(super) fn hit_creatures(
        &mut self,
        is_hit: impl Fn(Area) -> bool,
        damage: u32,
        from: Point,
        knockback: f32,
    ) {
        let data = self.data.clone();
        let mut killed = Vec::new();
        for creature in self
            .creatures
            .values_mut()
            .filter(|creature| creature.is_alive() && is_hit(creature.body.area))
        {
            let Some(kind) = data.creatures.get(&creature.kind) else {
                continue;
            };
            let at = creature.body.centre();
            self.events.push(Event::Hit { damage, at });
            creature.wounds = creature.wounds.saturating_add(damage);
            creature.recoil(kind, from, knockback);
            if creature.wounds >= kind.health {
                creature.die(kind);
                killed.push((kind, at));
            }
        }
        killed
            .into_iter()
            .for_each(|(kind, at)| self.leave_loot(kind, at));
    }

    fn leave_loot(&mut self, kind: &Creature, at: Point) {
        self.events.push(Event::Killed {
            creature: kind.id.clone(),
            at,
        });
        let gold =
            kind.gold.roll(&mut self.rng) as f32 * (1.0 + self.stats().gold_find as f32 / 100.0);
        // The fraction of a coin is the odds of one more, so that a small bonus is not rounded away.
        let gold = (gold + self.rng.r#gen::<f32>() * 0.999).floor() as u32;
        self.earn(gold, Cause::Loot, at);
        let data = self.data.clone();
        for loot in &kind.drops {
            let count = loot.count.roll(&mut self.rng);
            let Some(item) = data.item(&loot.item).filter(|_| count > 0) else {
                continue;
            };
            let stack = Stack {
                quality: data.roll_quality(item, &mut self.rng),
                ..self.plain_stack(&item.id, count)
            };
            self.ledger
                .of(Cause::Loot)
                .add_items(&item.id, count.into());
            let velocity = Point::new(self.rng.gen_range(-30.0..30.0), -80.0);
            self.spawn_item(stack, at, velocity);
        }
    }
}
