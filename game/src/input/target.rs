//! What the pointer can be on. Widgets carry one of these, and hit testing finds it.

use overburden_rules::{
    data::{ItemId, RecipeId, WornSlot},
    settings::Action,
};
use serde::{Deserialize, Serialize};

/// Slots and cells are counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// No widget but the view.
    #[default]
    World,
    /// A part of a window that does nothing.
    Panel,
    Slot(usize),
    /// A tool or structure in the inventory's lists.
    Entry(ItemId),
    Bag(usize),
    Worn(WornSlot),
    Stock(usize),
    /// `None` lets the machine choose.
    Recipe(Option<RecipeId>),
    ScrollBar(List),
    Button(Press),
}

/// What scrolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum List {
    Tools,
    Structures,
    Recipes,
    Bindings,
}

/// What a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Press {
    Close,
    Sort,
    Lock,
    Drop,
    TradeOne,
    TradeAll,
    Load,
    Empty,
    Choose(Choice),
    /// Steps a setting down or up.
    Adjust(Setting, i8),
    /// One of an action's bindings.
    Rebind(Action, usize),
}

/// A line of the menu that leads somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum Choice {
    Resume,
    Save,
    NewGame,
    ReturnToStart,
    Settings,
    Quit,
    Controls,
    Defaults,
    Back,
    /// Agrees to start a new game.
    StartOver,
    /// Takes the save before one that could not be read.
    Previous,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    UiScale,
    Zoom,
    Fullscreen,
    Vsync,
    Volume,
    Wheel,
}
