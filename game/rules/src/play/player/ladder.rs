//! Ladders. The player climbs one with jump and down, and otherwise hangs on. Its top is stood on, and
//! jumped from, as the ground is.

use overburden_data::{PlayerStats, Tuning};
use overburden_sand::Area;

use super::{Player, raised};
use crate::play::{Controls, PlayContext, Structures};

/// Where a ladder touches the player.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::play) enum Rungs {
    InHand,
    Underfoot,
}

impl Rungs {
    pub fn at_player(ctx: &PlayContext, structures: &Structures) -> Option<Self> {
        let has_ladder = |area: Area| {
            (structures.within(area))
                .any(|it| it.kind.traits().is_climbed && !ctx.terrain.is_ghost(it))
        };
        let body = ctx.player.body.area;
        (has_ladder(body).then_some(Self::InHand))
            .or_else(|| has_ladder(body.moved(0, 1)).then_some(Self::Underfoot))
    }
}

impl Player {
    /// Sets the speed up or down a ladder. Returns false if the player is leaping off its top.
    pub(super) fn climb(
        &mut self,
        rungs: Rungs,
        controls: &Controls,
        stats: PlayerStats,
        tuning: &Tuning,
    ) -> bool {
        if rungs == Rungs::Underfoot && self.jump.rising {
            return false;
        }
        let climbs = controls.jump && rungs == Rungs::InHand;
        let speed = raised(self.fields.walk_speed, stats.speed) * tuning.movement.climbing;
        self.body.velocity.y = speed * (f32::from(controls.down) - f32::from(climbs));
        (self.jump.wanted, self.jump.rising) = (0, false);
        true
    }
}
