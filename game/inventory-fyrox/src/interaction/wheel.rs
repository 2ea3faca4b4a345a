//! Turns scrolling of any fineness into whole steps.

use serde::{Deserialize, Serialize};

/// Tenths of a notch do not add up to exactly one.
const SLACK: f32 = 1e-3;

/// More steps than this from one event could only stall the game.
const MOST: f32 = 1000.0;

/// Adds up the scrolling that has not made a step yet.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Wheel {
    /// The part of a notch that has not made a step yet.
    turned: f32,
}

impl Wheel {
    /// The steps that this completes. Turning back forgets an unfinished one.
    pub fn turn(&mut self, notches: f32) -> i32 {
        if !notches.is_finite() {
            return 0;
        }
        if self.turned * notches < 0.0 {
            self.turned = 0.0;
        }
        self.turned += notches.clamp(-MOST, MOST);
        let steps = (self.turned + SLACK.copysign(self.turned)).trunc();
        self.turned -= steps;
        steps as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fine_scrolling_makes_one_step_a_notch() {
        for parts in [3, 8, 10, 40, 120] {
            let mut wheel = Wheel::default();
            let steps: i32 = (0..parts * 5).map(|_| wheel.turn(1.0 / parts as f32)).sum();
            assert_eq!(steps, 5, "{parts} parts to a notch");
        }
    }

    #[test]
    fn a_notch_back_is_a_step_whatever_came_before() {
        let mut wheel = Wheel::default();
        assert_eq!([wheel.turn(0.9), wheel.turn(-1.0)], [0, -1]);
    }
}
