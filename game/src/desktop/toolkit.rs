//! Two calls that the window's toolkit lacks in a browser.

use fyrox::{
    event::KeyEvent,
    keyboard::{Key as Meaning, KeyCode},
};

/// What a key does when it is pressed alone.
#[cfg(not(target_family = "wasm"))]
pub(super) fn meaning_alone(event: &KeyEvent) -> Meaning {
    fyrox::platform::modifier_supplement::KeyEventExtModifierSupplement::key_without_modifiers(
        event,
    )
}

/// A browser tells only what a key does with the modifiers that are down. Shift leaves a letter
/// that letter, and may have made any other sign.
#[cfg(target_family = "wasm")]
pub(super) fn meaning_alone(event: &KeyEvent) -> Meaning {
    match &event.logical_key {
        Meaning::Character(text) if text.chars().all(char::is_alphabetic) => {
            Meaning::Character(text.to_lowercase().into())
        }
        Meaning::Character(_) => Meaning::Dead(None),
        other => other.clone(),
    }
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn place_of(scancode: u32) -> Option<KeyCode> {
    use fyrox::{keyboard::PhysicalKey, platform::scancode::PhysicalKeyExtScancode};
    match PhysicalKey::from_scancode(scancode) {
        PhysicalKey::Code(place) => Some(place),
        PhysicalKey::Unidentified(_) => None,
    }
}

#[cfg(target_family = "wasm")]
pub(super) fn place_of(_: u32) -> Option<KeyCode> {
    None
}
