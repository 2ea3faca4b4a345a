//! What the player is pointing at and holding, and the input that changes it. It holds no game state.

mod event;
mod hold;
mod target;
mod wheel;

pub use event::{Action, Event, MouseButton};
use fyrox::core::algebra::Vector2;
pub use hold::{Grip, Hold, ItemCommand};
use serde::{Deserialize, Serialize};
pub use target::Target;
pub use wheel::Wheel;

/// How many ticks may lie between the clicks of a double one, at 60 a second.
const DOUBLE_CLICK: u32 = 20;

/// What all screens share.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Interaction {
    /// What has been picked up.
    pub hold: Option<Hold>,
    /// In the window's pixels. `None` until the mouse has been seen.
    pub pointer: Option<Vector2<f32>>,
    /// What is under the pointer.
    #[serde(skip)]
    pub hover: Target,
    /// What the keyboard acts on in a window.
    pub focus: Target,
    /// The keyboard has moved the focus since the mouse last moved.
    pub by_keys: bool,
    /// The cell that was last clicked, and for how many more ticks a second click makes it a double one.
    pub(crate) clicked: Option<(Target, u32)>,
}

impl Interaction {
    /// Counts a tick.
    pub fn tick(&mut self) {
        self.clicked = self
            .clicked
            .take()
            .and_then(|(target, ticks)| Some((target, ticks.checked_sub(1)?)));
    }

    /// Lets go of everything. Call it when a window opens or closes.
    pub fn start_afresh(&mut self) {
        *self = Self {
            pointer: self.pointer,
            hover: self.hover.clone(),
            ..Self::default()
        };
    }

    /// Moves the focus, as the keyboard does.
    pub fn focus_by_keys(&mut self, target: Target) {
        (self.focus, self.by_keys) = (target, true);
    }

    /// Notes a click, and returns whether it is the second of a double one.
    pub(crate) fn is_double_click(&mut self, target: &Target) -> bool {
        let is_double = self.clicked.take().is_some_and(|(last, _)| last == *target);
        self.clicked = (!is_double).then(|| (target.clone(), DOUBLE_CLICK));
        is_double
    }

    /// The focus if the keyboard moved last, and otherwise whatever is under the mouse.
    pub fn last_aimed_at(&self) -> &Target {
        if self.by_keys {
            &self.focus
        } else {
            &self.hover
        }
    }

    /// What a detail pane is about: the place of what is held, or else what is pointed at.
    pub fn held_or_pointed(&self) -> &Target {
        self.lifted().map_or(self.pointed(), |hold| &hold.source)
    }

    /// What keys act on and the detail pane shows: the item under the mouse, or else the focus.
    pub fn pointed(&self) -> &Target {
        use Target::*;
        match self.hover {
            Slot(_) | Entry(_) | Bag(_) | Worn(_) | Stock(_) | Stored(_) if !self.by_keys => {
                &self.hover
            }
            _ => &self.focus,
        }
    }

    /// The hold, once its icon has left its place.
    pub fn lifted(&self) -> Option<&Hold> {
        self.hold.as_ref().filter(|hold| hold.is_lifted())
    }

    /// The hotbar slot that is being held, counted from 0.
    pub fn held_slot(&self) -> Option<usize> {
        match self.lifted()?.source {
            Target::Slot(slot) => Some(slot),
            _ => None,
        }
    }
}
