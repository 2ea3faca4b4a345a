//! The settings themselves, and what "automatic" means for a given window.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Bindings, Device};

/// Everything in the settings menu.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub ui_scale: UiScale,
    pub zoom: Zoom,
    pub fullscreen: bool,
    /// The window's last width and height, in the desktop's own units.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<(u16, u16)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub maximised: bool,
    /// Asks the driver for vsync. The engine cannot refuse it, so without this the driver decides.
    pub vsync: bool,
    /// The volume runs from 0, which is silent, to 1.
    pub volume: f32,
    /// The shares of that volume which the music and all other sounds get.
    pub music_volume: f32,
    pub effects_volume: f32,
    pub wheel: WheelDirection,
    /// A click on a slot of the hotbar selects it, and only a drag picks it up.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub click_selects: bool,
    /// The code of a language, such as `de`. Without one, the game follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The mods that the player has switched on or off, by the names of their folders.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub mods: BTreeMap<String, bool>,
    pub bindings: Bindings,
    #[serde(deserialize_with = "Bindings::read_for_a_pad")]
    pub pad_bindings: Bindings,
}

impl Settings {
    pub fn bindings_of(&self, device: Device) -> &Bindings {
        match device {
            Device::Keyboard => &self.bindings,
            Device::Pad => &self.pad_bindings,
        }
    }

    pub fn bindings_of_mut(&mut self, device: Device) -> &mut Bindings {
        match device {
            Device::Keyboard => &mut self.bindings,
            Device::Pad => &mut self.pad_bindings,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            ui_scale: UiScale::Auto,
            zoom: Zoom::Auto,
            fullscreen: false,
            window: None,
            maximised: false,
            vsync: true,
            volume: 0.7,
            music_volume: 0.6,
            effects_volume: 1.0,
            wheel: WheelDirection::Normal,
            click_selects: false,
            language: None,
            mods: BTreeMap::new(),
            bindings: Bindings::default(),
            pad_bindings: Bindings::of_a_pad(),
        }
    }
}

/// How large windows and text are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum UiScale {
    /// Follow the display.
    Auto,
    Fixed(f32),
}

impl UiScale {
    /// The factors that can be chosen.
    pub const RANGE: RangeInclusive<f32> = 0.5..=4.0;
}

/// How many screen pixels a cell of the world takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Zoom {
    /// Show about the same height of world in any window.
    Auto,
    Pixels(u32),
}

impl Zoom {
    /// The sizes that can be chosen.
    pub const RANGE: RangeInclusive<u32> = 1..=16;

    /// The height of world that `Auto` aims to show.
    const CELLS_HIGH: u32 = 255;

    /// Pixels a cell, in a window that many pixels high.
    pub fn pixels(self, window_height: u32) -> u32 {
        match self {
            Self::Auto => window_height.saturating_add(Self::CELLS_HIGH / 2) / Self::CELLS_HIGH,
            Self::Pixels(pixels) => pixels,
        }
        .max(1)
    }
}

/// Which way the wheel goes along the hotbar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WheelDirection {
    /// Up is the previous slot.
    Normal,
    Reversed,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn automatic_zoom_shows_240_to_270_cells_on_common_displays() {
        for height in [720, 1080, 1200, 1440, 2160] {
            let cells = height / Zoom::Auto.pixels(height);
            assert!((240..=270).contains(&cells), "{height}: {cells}");
        }
        assert_eq!(Zoom::Auto.pixels(0), 1);
    }
}
