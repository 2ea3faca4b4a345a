//! What the player is holding down during one tick.

use overburden_sand::Point;

/// The default is nothing held and no cursor. A press shorter than a tick must be held for one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// The direction to walk in, from -1 for left to 1 for right.
    pub walk: f32,
    /// Jumps, and swims up.
    pub jump: bool,
    /// Sinks through loose grains, goes down a lift, and slips into a shaft.
    pub down: bool,
    /// The cursor's position in cells, or `None` while it is not over the world.
    pub cursor: Option<Point>,
    /// Uses what is equipped.
    pub primary: bool,
    /// Carries, or removes a structure.
    pub secondary: bool,
    /// Ore that is dug goes into the bag, or stays out of it if the tool would pocket it.
    pub pocket: bool,
}

impl Controls {
    /// A copy without any number that is NaN, infinite or far too large.
    pub(super) fn sanitised(self) -> Self {
        Self {
            walk: if self.walk.is_finite() {
                self.walk.clamp(-1.0, 1.0)
            } else {
                0.0
            },
            cursor: self.cursor.filter(|cursor| cursor.length() < 1e7),
            ..self
        }
    }
}
