//! Turns what each system sends for a wheel or a trackpad into notches.

use std::time::Duration;
use web_time::Instant;

use fyrox::event::{MouseScrollDelta, TouchPhase};

use super::System;
use crate::input::PIXELS_PER_NOTCH;

/// A swipe that starts this soon after the fingers have lifted is the last one's momentum.
const MOMENTUM_WITHIN: Duration = Duration::from_millis(100);

pub(super) struct Scrolling {
    pub system: System,
    pub shift: bool,
    pub scale_factor: f64,
    swipe: Swipe,
}

#[derive(Clone, Copy, PartialEq)]
enum Swipe {
    ByFingers,
    Lifted(Instant),
    /// A Mac goes on scrolling by itself, which would spin the hotbar to anywhere.
    Coasting,
}

impl Default for Scrolling {
    fn default() -> Self {
        Self {
            system: System::default(),
            shift: false,
            scale_factor: 1.0,
            swipe: Swipe::ByFingers,
        }
    }
}

impl Scrolling {
    /// Positive is up.
    pub fn notches(&mut self, delta: MouseScrollDelta, phase: TouchPhase, now: Instant) -> f32 {
        let is_mac = self.system == System::Mac;
        let was_coasting = self.swipe == Swipe::Coasting;
        self.swipe = match (phase, self.swipe) {
            (TouchPhase::Moved, swipe) => swipe,
            (TouchPhase::Started, Swipe::Lifted(at)) if is_mac && now - at < MOMENTUM_WITHIN => {
                Swipe::Coasting
            }
            (TouchPhase::Started, _) | (_, Swipe::Coasting) => Swipe::ByFingers,
            (TouchPhase::Ended | TouchPhase::Cancelled, _) => Swipe::Lifted(now),
        };
        // With Shift down, a Mac sends the wheel as sideways.
        let upward = |x: f32, y: f32| {
            if is_mac && self.shift && y == 0.0 {
                x
            } else {
                y
            }
        };
        match delta {
            // A Mac sends one event a notch, and makes it larger the faster the wheel turns.
            MouseScrollDelta::LineDelta(x, y) if is_mac && upward(x, y) != 0.0 => {
                upward(x, y).signum()
            }
            MouseScrollDelta::LineDelta(x, y) => upward(x, y),
            MouseScrollDelta::PixelDelta(_) if was_coasting || self.swipe == Swipe::Coasting => 0.0,
            MouseScrollDelta::PixelDelta(pixels) => {
                let units = pixels.to_logical::<f32>(self.scale_factor);
                upward(units.x, units.y) / PIXELS_PER_NOTCH
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use MouseScrollDelta::{LineDelta, PixelDelta};
    use TouchPhase::{Ended, Moved, Started};

    use super::*;

    fn on(system: System) -> Scrolling {
        Scrolling {
            system,
            ..Scrolling::default()
        }
    }

    fn lines(scrolling: &mut Scrolling, deltas: &[(f32, f32)]) -> Vec<f32> {
        let each = deltas
            .iter()
            .map(|&(x, y)| scrolling.notches(LineDelta(x, y), Moved, Instant::now()));
        each.collect()
    }

    /// Each event is its millisecond, its phase, and the pixels that it scrolls up.
    fn swipe(scrolling: &mut Scrolling, events: &[(u64, TouchPhase, f64)]) -> f32 {
        let start = Instant::now();
        let each = events.iter().map(|&(millisecond, phase, pixels)| {
            let now = start + Duration::from_millis(millisecond);
            scrolling.notches(PixelDelta((0.0, pixels).into()), phase, now)
        });
        each.sum()
    }

    #[test]
    fn linux_and_windows_send_whole_notches_or_a_fine_wheels_parts_of_them() {
        let deltas = [(0.0, 1.0), (0.0, -3.0), (0.0, 0.125), (1.0, 0.0)];
        assert_eq!(
            lines(&mut on(System::Other), &deltas),
            [1.0, -3.0, 0.125, 0.0]
        );
    }

    #[test]
    fn on_a_mac_a_slow_notch_and_a_fast_one_are_each_one() {
        let deltas = [(0.0, 0.1), (0.0, 8.0), (0.0, -0.1), (0.0, 0.0)];
        assert_eq!(lines(&mut on(System::Mac), &deltas), [1.0, 1.0, -1.0, 0.0]);
    }

    #[test]
    fn on_a_mac_sideways_counts_only_with_shift() {
        let mut mac = on(System::Mac);
        assert_eq!(lines(&mut mac, &[(-0.1, 0.0)]), [0.0]);
        mac.shift = true;
        assert_eq!(lines(&mut mac, &[(-0.1, 0.0), (0.0, 4.0)]), [-1.0, 1.0]);
    }

    #[test]
    fn a_swipe_goes_as_far_at_any_scale_factor() {
        let mut sharp = Scrolling {
            scale_factor: 2.0,
            ..on(System::Other)
        };
        assert_eq!(
            swipe(&mut sharp, &[(0, Started, 80.0), (16, Moved, 80.0)]),
            2.0
        );
    }

    #[test]
    fn momentum_is_left_out_and_the_swipe_that_stops_it_is_not() {
        let flick = [(0, Started, 0.0), (16, Moved, 80.0), (32, Ended, 0.0)];
        let momentum = [(48, Started, 200.0), (64, Moved, 120.0), (300, Ended, 40.0)];
        let next = [(300, Started, 0.0), (310, Started, 0.0), (330, Moved, 40.0)];
        let all = [flick, momentum, next].concat();
        assert_eq!(swipe(&mut on(System::Mac), &all), 3.0);
        assert_eq!(swipe(&mut on(System::Other), &all), 12.0);
        assert_eq!(swipe(&mut on(System::Mac), &[flick, next].concat()), 3.0);
    }
}
