//! Interpolation: where things are drawn in a frame that falls between two ticks.
//!
//! The game ticks 60 times a second on any monitor. A frame shows the camera and the actors part of
//! the way from the tick before the last to the last, so that they move evenly at any frame rate.
//! Grains move by whole cells, and are shown as the last tick left them.

use std::collections::HashMap;

use overburden_rules::play::{Actor, ActorId};
use overburden_sand::Point;

use super::Camera;

/// What has moved more cells than this in one tick was put there, and is not drawn on its way.
const LONGEST_MOVE: f32 = 48.0;

#[derive(Default)]
pub struct BetweenTicks {
    camera: Option<Camera>,
    centres: HashMap<ActorId, Point>,
    /// The share of the last tick's motion that is not shown yet. It is 0 except while a frame is drawn.
    pub unshown_share: f32,
}

impl BetweenTicks {
    /// Notes where things are before a tick.
    pub fn remember<'a>(&mut self, camera: Camera, actors: impl Iterator<Item = Actor<'a>>) {
        self.camera = Some(camera);
        self.centres.clear();
        self.centres
            .extend(actors.map(|actor| (actor.id, actor.centre)));
    }

    pub fn camera(&self, now: Camera) -> Camera {
        let before = self.camera.unwrap_or(now);
        Camera::on(now.centre + self.offset(before.centre, now.centre))
    }

    /// How far from its centre an actor is drawn.
    pub fn offset_of(&self, actor: &Actor) -> Point {
        let before = self.centres.get(&actor.id).unwrap_or(&actor.centre);
        self.offset(*before, actor.centre)
    }

    fn offset(&self, before: Point, now: Point) -> Point {
        match before.distance(now) <= LONGEST_MOVE {
            true => (before - now) * self.unshown_share,
            false => Point::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn camera_at(x: f32) -> Camera {
        Camera::on(Point::new(x, 0.0))
    }

    fn shown(before: f32, now: f32, unshown_share: f32) -> f32 {
        let mut between = BetweenTicks {
            unshown_share,
            ..BetweenTicks::default()
        };
        between.remember(camera_at(before), std::iter::empty());
        between.camera(camera_at(now)).centre.x
    }

    #[test]
    fn a_steady_walk_goes_as_far_in_every_frame_at_any_rate() {
        for rate in [50.0, 75.0, 144.0] {
            let places = Vec::from_iter((0..200u8).map(|frame| {
                let ticks = f32::from(frame) * 60.0 / rate;
                shown(ticks.floor() - 1.0, ticks.floor(), 1.0 - ticks.fract())
            }));
            let is_even = |pair: &[f32]| (pair[1] - pair[0] - 60.0 / rate).abs() < 1e-3;
            assert!(places.windows(2).all(is_even), "at {rate} Hz");
        }
    }

    #[test]
    fn a_journey_by_waystone_is_not_drawn_halfway() {
        assert_eq!(shown(0.0, 500.0, 0.5), 500.0);
    }
}
