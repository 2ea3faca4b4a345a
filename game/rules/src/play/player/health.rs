//! The player's wounds, healing and death. Dying returns the player to the start, with everything.

use overburden_data::{PlayerStats, Tuning};
use overburden_sand::Point;

use super::Player;
use crate::{
    clock::{TICK, ticks},
    play::{Event, Health, Terrain},
};

impl Player {
    /// The health that is missing. It is not rounded, so that slow recovery adds up.
    pub fn wounds(&self) -> f32 {
        self.wounds
    }

    pub fn health(&self, stats: PlayerStats) -> Health {
        let max = (self.fields.health.saturating_add_signed(stats.health)).max(1);
        let now = (max as f32 - self.wounds).ceil().max(1.0) as u32;
        Health { now, max }
    }

    /// Knocks the player back, unless the last blow was only just now. Returns whether it landed.
    pub fn take_blow(&mut self, from: Point, tuning: &Tuning) -> bool {
        if self.safe > 0 {
            return false;
        }
        let away = self.facing.opposite().towards(self.centre().x - from.x);
        let across = tuning.knockback.wound_across * away.factor();
        self.body.velocity = Point::new(across, -tuning.knockback.wound_up);
        self.safe = ticks(tuning.safe_seconds);
        true
    }

    /// Every point of defence lessens the damage, and no amount of it stops all of it. Returns whether the player died.
    pub fn wound(
        &mut self,
        damage: u32,
        stats: PlayerStats,
        tuning: &Tuning,
        terrain: &Terrain,
        events: &mut Vec<Event>,
    ) -> bool {
        let wound = lessened(damage, stats.defence, tuning);
        (self.wounds, self.unhurt) = (self.wounds + wound, 0);
        let (damage, at) = (wound.round().max(1.0) as u32, self.centre());
        events.push(Event::Hurt { damage, at });
        let dies = self.wounds >= self.health(stats).max as f32;
        if dies {
            self.wounds = 0.0;
            events.push(Event::Died);
            self.return_to_start(terrain, events);
        }
        dies
    }

    /// Returns how much health came back.
    pub fn heal(&mut self, amount: u32, stats: PlayerStats) -> u32 {
        let Health { now, max } = self.health(stats);
        // Taking off gear can leave more wounds than there is health. Those cost no potion.
        self.wounds = (self.wounds.min((max - 1) as f32) - amount as f32).max(0.0);
        self.health(stats).now - now
    }

    /// Mends wounds by one tick's worth, once the player has been left alone for long enough.
    pub fn recover(&mut self, tuning: &Tuning) {
        if self.unhurt >= ticks(tuning.recovery_delay) {
            self.wounds = (self.wounds - tuning.recovery * TICK).max(0.0);
        }
    }
}

/// What is left of some damage after defence.
pub(in crate::play) fn lessened(damage: u32, defence: i32, tuning: &Tuning) -> f32 {
    let half = tuning.half_damage_defence;
    damage as f32 * half / (half + defence as f32).max(half / 10.0)
}
