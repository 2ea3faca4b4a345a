//! Turns what every connected gamepad does into the game's input, on a desktop and in a browser.

use fyrox::core::{algebra::Vector2, log::Log};
use gilrs::{Axis, EventType, Gilrs, GilrsBuilder};
use overburden_rules::settings::Input;

use crate::input::{InputEvent, Stick};

/// It is empty where the system offers no gamepads.
pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn new() -> Self {
        let built = GilrsBuilder::new().with_force_feedback(false).build();
        Self(
            built
                .inspect_err(|why| Log::info(format!("no gamepad can be used: {why}")))
                .ok(),
        )
    }

    /// What has happened since the last call.
    pub fn poll(&mut self) -> Vec<InputEvent> {
        let Some(pads) = &mut self.0 else {
            return Vec::new();
        };
        let mut events = Vec::new();
        while let Some(event) = pads.next_event() {
            let named = |button| format!("{button:?}").parse().ok().map(Input::Pad);
            let stick = |stick, x, y| {
                let pad = pads.gamepad(event.id);
                Some(InputEvent::Stick(
                    stick,
                    Vector2::new(pad.value(x), pad.value(y)),
                ))
            };
            events.extend(match event.event {
                EventType::ButtonPressed(button, _) => named(button).map(InputEvent::Press),
                EventType::ButtonReleased(button, _) => named(button).map(InputEvent::Release),
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    stick(Stick::Left, Axis::LeftStickX, Axis::LeftStickY)
                }
                EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
                    stick(Stick::Right, Axis::RightStickX, Axis::RightStickY)
                }
                EventType::Disconnected => Some(InputEvent::Unplugged),
                _ => None,
            });
        }
        events
    }
}
