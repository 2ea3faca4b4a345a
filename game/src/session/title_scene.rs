//! What goes on behind the title screen: a copy of the game, so that the player's own stands still.

use std::sync::Arc;

use overburden_rules::play::{Controls, Game, TICKS_A_SECOND};
use overburden_sand::Point;

use crate::render::Camera;

/// The camera drifts this many cells to each side of the player, and back, in so many seconds.
const DRIFT: f32 = 140.0;
const DRIFT_SECONDS: f32 = 70.0;
/// It looks at the sky more than at the ground.
const LOOK_UP: f32 = 30.0;

pub(super) struct TitleScene {
    pub game: Game,
    start: Point,
    ticks: u32,
}

impl TitleScene {
    pub fn of(game: &Game) -> Self {
        Self {
            game: game.clone(),
            start: game.player().centre,
            ticks: 0,
        }
    }

    /// False once other data or another campaign has been loaded.
    pub fn is_of(&self, game: &Game) -> bool {
        Arc::ptr_eq(self.game.data(), game.data())
    }

    pub fn tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        self.game.tick(&Controls::default());
        self.game.take_events();
    }

    pub fn camera(&self) -> Camera {
        let turns = self.ticks as f32 / TICKS_A_SECOND as f32 / DRIFT_SECONDS;
        Camera::on(self.start + Point::new((turns * std::f32::consts::TAU).sin() * DRIFT, -LOOK_UP))
    }
}
