//! A gamepad's buttons, named without the engine.

use strum::{EnumIter, EnumString, IntoStaticStr};

/// It parses from, and prints as, the name that `gilrs` has for it. The left stick counts as four more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(EnumIter, EnumString, IntoStaticStr, strum::Display)]
#[rustfmt::skip]
pub enum PadButton {
    South, East, North, West,
    LeftTrigger, RightTrigger, LeftTrigger2, RightTrigger2,
    Select, Start, LeftThumb, RightThumb,
    DPadUp, DPadDown, DPadLeft, DPadRight,
    StickUp, StickDown, StickLeft, StickRight,
}

/// What the player has their hands on. Each has bindings of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Device {
    /// The keyboard and the mouse.
    #[default]
    Keyboard,
    Pad,
}
