//! What the player is pointing at, holding and pressing. All screens share it.

use fyrox::core::algebra::Vector2;
use overburden_rules::{
    play::{Block, Controls},
    settings::Action,
    trade::Trade,
};
use serde::{Deserialize, Serialize};

use super::{Hold, Keys, Target, wheel::Wheel};
use crate::render::Viewport;

/// A save keeps this, so that a replay goes on exactly where it was. It holds no game state.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Interaction {
    pub hold: Option<Hold>,
    /// `None` until the mouse has been seen.
    pub pointer: Option<Vector2<f32>>,
    #[serde(skip)]
    pub hover: Target,
    /// What the keyboard acts on in a window.
    pub focus: Target,
    /// The keyboard has moved the focus since the mouse last moved.
    pub by_keys: bool,
    /// The chest or the machine whose window is open.
    pub container: Option<Block>,
    /// The cell that was last clicked, and for how many more ticks a second click makes it a double one.
    pub clicked: Option<(Target, u32)>,
    /// The sale that the player is being asked about.
    pub question: Option<Trade>,
    pub keys: Keys,
    /// A key has begun or ended something that the game must see for a tick. Further input waits
    /// for that tick, or a click shorter than one would be lost.
    #[serde(rename = "unseen")]
    pub needs_tick: bool,
    pub wheel: Wheel,
    /// The console is open, and takes all keys.
    #[serde(skip)]
    pub typing: bool,
    /// The key that has just opened a text field is about to write its letter, which is not wanted.
    #[serde(skip)]
    pub skips_text: bool,
}

/// How many ticks may lie between the clicks of a double one.
const DOUBLE_CLICK: u32 = 20;

impl Interaction {
    pub fn tick(&mut self) {
        self.needs_tick = false;
        self.clicked = self
            .clicked
            .take()
            .and_then(|(target, ticks)| Some((target, ticks.checked_sub(1)?)));
    }

    /// Notes a click, and returns whether it is the second of a double one.
    pub fn is_double_click(&mut self, target: &Target) -> bool {
        let is_double = self.clicked.take().is_some_and(|(last, _)| last == *target);
        self.clicked = (!is_double).then(|| (target.clone(), DOUBLE_CLICK));
        is_double
    }

    /// While Shift is down, what is held is spread over each cell that it passes.
    pub fn mark_pointed(&mut self) {
        let pointed = self.pointed().clone();
        if let Some(hold) = self
            .hold
            .as_mut()
            .filter(|hold| hold.is_lifted() && self.keys.shift())
        {
            hold.mark(&pointed);
        }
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
    pub fn described(&self) -> &Target {
        self.lifted().map_or(self.pointed(), |hold| &hold.source)
    }

    /// What keys act on and the detail pane shows: the item under the mouse, or else the focus.
    pub fn pointed(&self) -> &Target {
        use Target::*;
        match self.hover {
            Slot(_) | Entry(_) | Bag(_) | Worn(_) | Stock(_) | Stored(..) if !self.by_keys => {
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

    /// What is being held down, for one tick of the game.
    pub fn controls(&self, viewport: Viewport, window_is_open: bool) -> Controls {
        let pressed = |action| f32::from(u8::from(self.keys.holds(action)));
        let (primary, secondary) = (
            self.keys.holds(Action::Use),
            self.keys.holds(Action::UseOther),
        );
        let free = !window_is_open && self.hold.is_none() && !self.typing;
        // A stroke that began in the world keeps the pointer while it passes over a panel.
        let over_world = self.hover == Target::World || primary || secondary;
        let pointer = self.pointer.filter(|_| free && over_world);
        Controls {
            walk: pressed(Action::WalkRight) - pressed(Action::WalkLeft),
            jump: self.keys.holds(Action::Jump),
            down: self.keys.holds(Action::Down),
            cursor: pointer.map(|pixel| viewport.point(pixel)),
            primary,
            secondary,
        }
    }
}
