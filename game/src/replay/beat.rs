//! Spells a step out as the events that a hand would make, and the ticks between them.

use std::path::PathBuf;

use fyrox::core::algebra::Vector2;
use overburden_rules::settings::{Input, Key};

use super::{
    Order,
    step::{Place, Step},
};
use crate::input::InputEvent;

pub enum Beat {
    Input(InputEvent),
    /// Found only when its turn comes, since the beats before it may move things.
    MoveTo(Place),
    /// Moves the pointer a little from the last place.
    Nudge(Vector2<f32>),
    Ticks(u32),
    Order(Order),
    State,
    Messages,
    Screenshot(PathBuf),
}

/// `shift` follows whether a Shift key is down.
pub fn beats(step: Step, shift: &mut bool) -> Vec<Beat> {
    let input = |event| vec![Beat::Input(event), Beat::Ticks(1)];
    let mut all = |steps: Vec<Step>| -> Vec<Beat> {
        steps
            .into_iter()
            .flat_map(|step| beats(step, shift))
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
            let nudge =
                matches!(from, Place::Widget(..)).then_some(Beat::Nudge(Vector2::new(8.0, 0.0)));
            let mut beats = all(vec![Step::Move(from), Step::Press(button)]);
            beats.extend(nudge);
            beats.extend(all(vec![Step::Move(to), Step::Release(button)]));
            beats
        }
        Step::KeyDown(key) => {
            *shift |= key.is_shift();
            let mut beats = input(InputEvent::Press(Input::Key(key)));
            if let Some(text) = written_by(key, *shift) {
                beats.insert(1, Beat::Input(InputEvent::Text(text)));
            }
            beats
        }
        Step::KeyUp(key) => {
            *shift &= !key.is_shift();
            input(InputEvent::Release(Input::Key(key)))
        }
        Step::Type(text) => input(InputEvent::Text(text)),
        Step::Move(place) => vec![Beat::MoveTo(place), Beat::Ticks(1)],
        Step::Press(button) => input(InputEvent::Press(Input::Button(button))),
        Step::Release(button) => input(InputEvent::Release(Input::Button(button))),
        Step::Wheel(notches) => input(InputEvent::Wheel(notches)),
        Step::Blur => input(InputEvent::Blur),
        Step::Resize(size) => input(InputEvent::Resize(size)),
        Step::Wait(ticks) => vec![Beat::Ticks(ticks)],
        Step::State => vec![Beat::State],
        Step::Messages => vec![Beat::Messages],
        Step::Screenshot(file) => vec![Beat::Screenshot(file)],
        Step::Order(Order::Save) => vec![Beat::Order(Order::Save)],
        Step::Order(order) => vec![Beat::Order(order), Beat::Ticks(2)],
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
