//! A gamepad's sticks. The left one presses four buttons, and the right one aims.

use fyrox::core::algebra::Vector2;
use overburden_rules::settings::{Button, PadButton};
use overburden_sand::Point;
use serde::{Deserialize, Serialize};

/// A stick that leans less than this is at rest. A worn one drifts, and must not take over from the mouse.
const DEAD_ZONE: f32 = 0.2;
/// The left stick presses a button when it leans so far that way, and lets go below the second.
const PRESSES: f32 = 0.5;
const RELEASES: f32 = 0.35;
/// The share of the way that the aim follows the stick in a tick, outwards and inwards. It is slow
/// inwards so that it stays where it was when the stick springs back.
const FOLLOWS_OUT: f32 = 0.35;
const FOLLOWS_IN: f32 = 0.08;
/// Where the aim is before the stick has been touched, in cells from the player.
const FIRST_AIM: Point = Point::new(14.0, 8.0);
/// How far the pointer goes in a tick with the stick right over, as a share of the window's height.
const POINTER_SPEED: f32 = 0.018;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Stick {
    Left,
    Right,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Pad {
    /// How the right stick leans, with y downwards, and from 0 at the edge of its dead zone.
    lean: Vector2<f32>,
    aim: Option<Point>,
    /// The mouse buttons that the triggers are holding down in a window.
    pub clicks: Vec<Button>,
}

impl Pad {
    /// Each of the left stick's buttons with whether it is down now, or `None` if it stays as it was.
    pub fn buttons_of(position: Vector2<f32>) -> [(PadButton, Option<bool>); 4] {
        use PadButton::*;
        let Some((x, y)) = Some((position.x, position.y)).filter(|(x, y)| (x + y).is_finite())
        else {
            return Self::buttons_of(Vector2::zeros());
        };
        [
            (StickLeft, -x),
            (StickRight, x),
            (StickUp, y),
            (StickDown, -y),
        ]
        .map(|(button, lean)| {
            (
                button,
                (!(RELEASES..PRESSES).contains(&lean)).then_some(lean >= PRESSES),
            )
        })
    }

    /// Takes the right stick's position, with y upwards. Returns whether it is out of its dead zone.
    pub fn lean(&mut self, position: Vector2<f32>) -> bool {
        let far = (position.norm().min(1.0) - DEAD_ZONE) / (1.0 - DEAD_ZONE);
        let is_out = far > 0.0 && position.norm().is_finite();
        self.lean = match is_out {
            true => Vector2::new(position.x, -position.y).normalize() * far,
            false => Vector2::zeros(),
        };
        is_out
    }

    /// Forgets the stick and the triggers, whose release will not be heard of.
    pub fn let_go(&mut self) {
        (self.lean, self.clicks) = Default::default();
    }

    pub fn is_leaning(&self) -> bool {
        self.lean != Vector2::zeros()
    }

    /// Where the player aims, in cells from their centre.
    pub fn aim(&self) -> Point {
        self.aim.unwrap_or(FIRST_AIM)
    }

    /// Moves the aim for one tick. With the stick right over, it is at the end of the `reach`.
    pub fn follow_stick(&mut self, reach: f32) {
        if self.is_leaning() {
            let (aim, goal) = (self.aim(), Point::new(self.lean.x, self.lean.y) * reach);
            let is_springing_back =
                goal.length() < aim.length() && goal.x * aim.x + goal.y * aim.y > 0.0;
            self.aim = Some(
                aim + (goal - aim)
                    * if is_springing_back {
                        FOLLOWS_IN
                    } else {
                        FOLLOWS_OUT
                    },
            );
        }
    }

    /// How far the pointer moves in one tick while a window is open. A slight lean is very slow.
    pub fn pointer_step(&self, screen: Vector2<f32>) -> Option<Vector2<f32>> {
        self.is_leaning()
            .then(|| self.lean * self.lean.norm() * POINTER_SPEED * screen.y)
    }
}
