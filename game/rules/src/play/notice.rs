//! What an event shows: a line for the screen, or a few characters that float up from a place.

use overburden_inventory::ItemId;
use overburden_sand::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Gold,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
    /// The item whose icon goes with it.
    pub item: Option<ItemId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Floater {
    pub text: String,
    pub tone: Tone,
    pub at: Point,
}
