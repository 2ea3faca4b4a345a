//! The stats that the game acts on. A designer's other stats are only shown.

use crate::{Data, Item, Stats};

/// What gear and boosts add to the player. stats.ron says what each one means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerStats {
    pub attack: i32,
    pub defence: i32,
    pub health: i32,
    pub mining: i32,
    pub light: i32,
    pub gold_find: i32,
    pub speed: i32,
    pub jump: i32,
}

impl Data {
    /// The painter looks this far outside the view for what shines into it.
    const MAX_LIGHT_RADIUS: i32 = 256;

    pub fn player_stats(&self, stats: &Stats) -> PlayerStats {
        let value = |id| self.stat_value(stats, id);
        PlayerStats {
            attack: value("attack"),
            defence: value("defence"),
            health: value("health"),
            mining: value("mining"),
            light: value("light"),
            gold_find: value("gold_find"),
            speed: value("speed"),
            jump: value("jump"),
        }
    }

    /// How far an item shines once it is placed, in cells.
    pub fn light_radius(&self, item: &Item) -> i32 {
        self.stat_value(&item.stats, "light")
            .clamp(0, Self::MAX_LIGHT_RADIUS)
    }

    /// A stat still acts after it has been renamed.
    fn stat_value(&self, stats: &Stats, id: &str) -> i32 {
        self.stats
            .find(id)
            .map_or(0, |stat| stats.get(stat.id.as_str()))
    }
}
