//! Ids are picked from a searchable list, never typed: in the Inspector, and in the tools.

mod choices;
mod inspector;
mod list;

pub use choices::{Choice, Choices};
use fyrox::{
    core::pool::Handle,
    gui::{BuildContext, UiNode, button::ButtonBuilder, message::MessageData},
};
pub use inspector::register;
pub use list::PickList;
use std::sync::Arc;

use crate::controls::{self, ERROR, ROW};

/// Sent by a picker when something has been chosen for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Picked(pub String);

impl MessageData for Picked {}

/// What a picker offers.
#[derive(Clone)]
pub enum Offer {
    /// Whatever the data has of this kind when the list opens.
    Kind(&'static str),
    These(Arc<[Choice]>),
}

/// A button that shows `value`, and opens the list when clicked.
pub fn picker(
    context: &mut BuildContext,
    offer: Offer,
    value: &str,
    choices: &Choices,
) -> Handle<UiNode> {
    let face = face(context, &choices.of(&offer), value);
    let place = controls::meaning_of(offer).with_height(ROW);
    ButtonBuilder::new(place)
        .with_content(face)
        .build(context)
        .to_base()
}

/// What a picker's button shows.
pub fn face(context: &mut BuildContext, choices: &[Choice], value: &str) -> Handle<UiNode> {
    match choices.iter().find(|choice| choice.value == value) {
        Some(choice) => controls::captioned(context, choice.icon.clone(), &choice.label, None),
        None if value.is_empty() => controls::captioned(context, None, "Choose...", Some(ERROR)),
        None => controls::captioned(context, None, &format!("{value}?"), Some(ERROR)),
    }
}
