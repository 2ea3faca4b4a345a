//! What the player is pressing, and who has the keyboard.

use overburden_data::Action;
use overburden_inventory_fyrox::interaction::{Interaction, Target, Wheel};
use overburden_rules::{play::Controls, settings::Device};
use overburden_sand::{Block, Point};
use serde::{Deserialize, Serialize};

use super::{Keys, Pad};
use crate::render::Viewport;

/// A save keeps this, so that a replay goes on exactly where it was. It holds no game state.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct InputState {
    /// The chest or the machine whose window was opened last.
    pub container: Option<Block>,
    pub keys: Keys,
    /// A key has begun or ended something that the game must see for a tick. Further input waits
    /// for that tick, or a click shorter than one would be lost.
    pub needs_tick: bool,
    pub wheel: Wheel,
    pub pad: Pad,
    /// What was used last, which the prompts follow.
    pub device: Device,
    /// The console is open, and takes all keys.
    #[serde(skip)]
    pub typing: bool,
    /// The key that has just opened a text field is about to write its letter, which is not wanted.
    #[serde(skip)]
    pub skips_text: bool,
}

impl InputState {
    /// Whether a stick leans or a button is down, which sends no further events while it lasts.
    pub fn is_held_on_a_pad(&self) -> bool {
        self.pad.is_leaning() || self.keys.down().any(|it| it.device() == Device::Pad)
    }

    /// What is being held down, for one tick of the game. A gamepad aims from the `player`.
    pub fn controls(
        &self,
        interaction: &Interaction,
        viewport: Viewport,
        window_is_open: bool,
        player: Point,
    ) -> Controls {
        let pressed = |action| f32::from(u8::from(self.keys.holds(action)));
        let (primary, secondary) = (
            self.keys.holds(Action::Use),
            self.keys.holds(Action::UseOther),
        );
        let free = !window_is_open && interaction.hold.is_none() && !self.typing;
        // A stroke that began in the world keeps the pointer while it passes over a panel.
        let over_world = interaction.hover == Target::World || primary || secondary;
        let pointer = interaction.pointer.filter(|_| free && over_world);
        Controls {
            walk: pressed(Action::WalkRight) - pressed(Action::WalkLeft),
            jump: self.keys.holds(Action::Jump),
            down: self.keys.holds(Action::Down),
            cursor: match self.device {
                Device::Keyboard => pointer.map(|pixel| viewport.point(pixel)),
                Device::Pad => free.then(|| player + self.pad.aim()),
            },
            pocket: self.keys.holds(Action::PocketOre),
            primary,
            secondary,
        }
    }
}
