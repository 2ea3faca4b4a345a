//! The events that a hand would make for a step, and the ticks between them.

use std::{collections::VecDeque, path::PathBuf};

use fyrox::core::algebra::Vector2;
use overburden_inventory_fyrox::interaction::Target;
use overburden_rules::settings::{Button, Input, Key};
use overburden_sand::Point;

use crate::{commands::ConsoleCommand, input::InputEvent};

pub enum Operation {
    Input(InputEvent),
    /// Found only when its turn comes, since the operations before it may move things.
    MoveTo(Place),
    /// Moves the pointer a little from the last place.
    Nudge(Vector2<f32>),
    Ticks(u32),
    Command(ConsoleCommand),
    State,
    Layout,
    Messages,
    Screenshot(PathBuf),
    /// Drops a file on the window.
    Drop(PathBuf),
}

/// Where a mouse step goes.
pub enum Place {
    /// The widget, and what the script called it.
    Widget(Target, String),

    /// From the player's centre.
    World(Point),
    Screen(Vector2<f32>),
}

#[derive(Default)]
pub struct Operations {
    /// What is left of the current step.
    pub left: VecDeque<Operation>,
    /// Whether a Shift key is down.
    shift: bool,
}

impl Operations {
    /// Adds an operation, and the ticks that it needs to take effect.
    pub fn add(&mut self, operation: Operation, ticks: u32) -> &mut Self {
        self.left.extend([operation, Operation::Ticks(ticks)]);
        self
    }

    pub fn input(&mut self, event: InputEvent) -> &mut Self {
        self.add(Operation::Input(event), 1)
    }

    pub fn move_to(&mut self, place: Place) -> &mut Self {
        self.add(Operation::MoveTo(place), 1)
    }

    pub fn press(&mut self, button: Button) -> &mut Self {
        self.input(InputEvent::Press(Input::Button(button)))
    }

    pub fn release(&mut self, button: Button) -> &mut Self {
        self.input(InputEvent::Release(Input::Button(button)))
    }

    pub fn drag(&mut self, from: Place, to: Place, button: Button) -> &mut Self {
        let is_widget = matches!(from, Place::Widget(..));
        self.move_to(from).press(button);
        // Even a drag that ends where it began has moved on the way.
        if is_widget {
            self.add(Operation::Nudge(Vector2::new(8.0, 0.0)), 0);
        }
        self.move_to(to).release(button)
    }

    pub fn key_down(&mut self, key: Key) -> &mut Self {
        self.shift |= key.is_shift();
        let press = InputEvent::Press(Input::Key(key));
        match written_by(key, self.shift).map(InputEvent::Text) {
            Some(text) => self.add(Operation::Input(press), 0).input(text),
            None => self.input(press),
        }
    }

    pub fn key_up(&mut self, key: Key) -> &mut Self {
        self.shift &= !key.is_shift();
        self.input(InputEvent::Release(Input::Key(key)))
    }
}

/// What a key writes on an American keyboard, as far as the console needs it.
fn written_by(key: Key, shift: bool) -> Option<String> {
    match (key, key.character()) {
        (Key::Space, _) => Some(" ".to_owned()),
        (Key::Backspace, _) => Some("\u{8}".to_owned()),
        (Key::Minus, _) if shift => Some("_".to_owned()),
        (_, character) if shift => Some(character?.into()),
        (_, character) => Some(character?.to_ascii_lowercase().into()),
    }
}
