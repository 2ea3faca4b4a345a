//! Brings a game that was saved under earlier rules up to today's, at no cost to the player.

use super::Game;

/// The revision of the rules that a game was last played under. A save that names none has 0.
pub(super) const REVISION: u32 = 1;

impl Game {
    pub(super) fn upgrade(&mut self) {
        if std::mem::replace(&mut self.revision, REVISION) >= 1 {
            return;
        }
        self.items.recall_dropped();
        // A waystone had only to be seen.
        let (seen, structures) = (self.seen(), self.building.structures());
        self.waystones.find_all_seen(&self.ctx, structures, &seen);
        // A bin did not draw from a chest, so what is kept beside one was never meant to be sold.
        let chests = self
            .chests
            .blocks()
            .filter_map(|block| structures.covering(block));
        let at_risk = chests.filter(|chest| self.neighbours().is_on_a_seller(&self.ctx, chest));
        for block in Vec::from_iter(at_risk.map(|chest| chest.block)) {
            if let Some(chest) = self.chests.open(&mut self.ctx.terrain, structures, block) {
                chest.contents.lock_all();
            }
        }
    }
}
