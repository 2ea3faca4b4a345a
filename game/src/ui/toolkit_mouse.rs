//! Passes the left mouse button on to the toolkit's buttons and scroll bars.
//!
//! The toolkit's button clicks on any release over it, of any mouse button, and then takes Space
//! and Enter for itself. So the toolkit gets only a left press that no screen took, and no keys.

use fyrox::core::algebra::Vector2;
use fyrox_ui::{
    UserInterface,
    message::{ButtonState, MouseButton, OsEvent},
};

/// A button acts when it is pressed, as a slot does, so it gets its release at once.
pub fn press(ui: &mut UserInterface, position: Vector2<f32>, is_on_button: bool) {
    ui.process_os_event(&OsEvent::CursorMoved { position });
    send(ui, ButtonState::Pressed);
    if is_on_button {
        send(ui, ButtonState::Released);
    }
}

/// Whether a scroll bar or a text box has captured the mouse.
pub fn is_dragging(ui: &UserInterface) -> bool {
    ui.captured_node().is_some()
}

pub fn drag(ui: &mut UserInterface, position: Vector2<f32>) {
    if is_dragging(ui) {
        ui.process_os_event(&OsEvent::CursorMoved { position });
    }
}

pub fn release(ui: &mut UserInterface) {
    if is_dragging(ui) {
        send(ui, ButtonState::Released);
    }
}

fn send(ui: &mut UserInterface, state: ButtonState) {
    ui.process_os_event(&OsEvent::MouseInput {
        button: MouseButton::Left,
        state,
    });
}
