//! Turns a step into the events that a hand would make, and the ticks between them.

use std::path::PathBuf;

use fyrox::core::algebra::Vector2;
use overburden_rules::settings::{Input, Key};

use super::step::{Place, Step};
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
}

/// `shift` keeps track of whether a Shift key is down.
pub fn operations(step: Step, shift: &mut bool) -> Vec<Operation> {
    let input = |event| vec![Operation::Input(event), Operation::Ticks(1)];
    let mut all = |steps: Vec<Step>| -> Vec<Operation> {
        steps
            .into_iter()
            .flat_map(|step| operations(step, shift))
            .collect()
    };
    match step {
        Step::Key(key) => all(vec![Step::KeyDown(key), Step::KeyUp(key)]),
        Step::Click(place, button) => all(vec![
            Step::Move(place),
            Step::Press(button),
            Step::Release(button),
        ]),
        Step::Drag(from, to, button) => {
            // Even a drag that ends where it began has moved on the way.
            let nudge = matches!(from, Place::Widget(..) | Place::Stored(_))
                .then_some(Operation::Nudge(Vector2::new(8.0, 0.0)));
            let mut operations = all(vec![Step::Move(from), Step::Press(button)]);
            operations.extend(nudge);
            operations.extend(all(vec![Step::Move(to), Step::Release(button)]));
            operations
        }
        Step::KeyDown(key) => {
            *shift |= key.is_shift();
            let mut operations = input(InputEvent::Press(Input::Key(key)));
            if let Some(text) = written_by(key, *shift) {
                operations.insert(1, Operation::Input(InputEvent::Text(text)));
            }
            operations
        }
        Step::KeyUp(key) => {
            *shift &= !key.is_shift();
            input(InputEvent::Release(Input::Key(key)))
        }
        Step::Type(text) => input(InputEvent::Text(text)),
        Step::Move(place) => vec![Operation::MoveTo(place), Operation::Ticks(1)],
        Step::Press(button) => input(InputEvent::Press(Input::Button(button))),
        Step::Release(button) => input(InputEvent::Release(Input::Button(button))),
        Step::Wheel(notches) => input(InputEvent::Wheel(notches)),
        Step::Blur => input(InputEvent::Blur),
        Step::Resize(size) => input(InputEvent::Resize(size)),
        Step::Wait(ticks) => vec![Operation::Ticks(ticks)],
        Step::State => vec![Operation::State],
        Step::Layout => vec![Operation::Layout],
        Step::Messages => vec![Operation::Messages],
        Step::Screenshot(file) => vec![Operation::Screenshot(file)],
        Step::Command(ConsoleCommand::Save) => vec![Operation::Command(ConsoleCommand::Save)],
        Step::Command(command) => vec![Operation::Command(command), Operation::Ticks(2)],
    }
}

/// What a key writes on an American keyboard, as far as the console needs it.
fn written_by(key: Key, shift: bool) -> Option<String> {
    match (key, key.label()) {
        (Key::Space, _) => Some(" ".to_owned()),
        (Key::Backspace, _) => Some("\u{8}".to_owned()),
        (Key::Minus, _) if shift => Some("_".to_owned()),
        (_, label) if label.len() > 1 => None,
        (_, label) if shift => Some(label.to_owned()),
        (_, label) => Some(label.to_lowercase()),
    }
}
