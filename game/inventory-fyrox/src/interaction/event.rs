//! Input as the screens take it. Which key means what is up to whoever sends it.

use fyrox_ui::message::KeyCode;
use overburden_inventory::Direction;
use serde::{Deserialize, Serialize};

/// One thing that a screen may act on. A key comes as `Key`, and then as each `Action` that it is bound to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event<'a> {
    /// A mouse button went down on the hovered target.
    Click(MouseButton),
    /// A mouse button came up.
    Release(MouseButton),
    /// The button widget of this name was pressed.
    Button(&'a str),
    /// The pointer has moved, and the hovered target may be another.
    PointerMoved,
    /// Whole steps of the wheel. Positive is up.
    Wheel(i32),
    /// A key other than Escape went down.
    Key(KeyCode),
    /// What a key means.
    Action(Action),
    /// What a key wrote.
    Text(&'a str),
    /// It does one thing a press, so the first screen that has a use for it takes it.
    Escape,
    /// The game or the data may have changed: let go of whatever is gone. It comes before each `show`.
    Refresh,
    /// Only to the window that has just opened.
    Opened,
}

/// The mouse buttons that move items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MouseButton {
    /// It takes a whole stack.
    Left,
    /// It takes half.
    Right,
    /// It takes one.
    Middle,
}

/// What a key can mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Opens or closes the inventory.
    Inventory,
    /// Opens the nearest shop or chest.
    Use,
    /// Selects a slot of the hotbar's shown row, counted from 0, or puts what is pointed at on it.
    Slot(usize),
    /// Selects the nearest slot to one side.
    Cycle(Direction),
    /// Shows the hotbar's next row.
    NextRow,
    /// Does what `Confirm` does with Shift: sends a stack across, wears it, or trades all of it.
    QuickMove,
    /// Starts to search a large shop.
    Search,
    /// Shows the group to one side, in a large shop.
    Group(Direction),
    /// Moves the focus so far to the right, and so far down.
    Focus(isize, isize),
    /// Goes from the stock to the bag, or back.
    SwitchGrid,
    /// Picks up, puts down or trades.
    Confirm,
    /// Picks up or trades half of a stack.
    TakeHalf,
    /// Picks up one of a stack, or one more.
    TakeOne,
    /// Tops a stack up from the like ones.
    Gather,
    /// Locks a stack, or unlocks it.
    Lock,
    /// Sorts a grid.
    Sort,
    /// Drops a stack.
    Drop,
    /// Empties a chest into the bag.
    TakeAll,
    /// Empties the bag into a chest.
    StoreAll,
    /// Renames a chest.
    Rename,
}

impl Action {
    /// The variables by which messages name keys, each with its action.
    pub const NAMED: [(&str, Self); 21] = [
        ("use", Self::Use),
        ("confirm", Self::Confirm),
        ("quick", Self::QuickMove),
        ("row", Self::NextRow),
        ("search", Self::Search),
        ("previous", Self::Group(Direction::Previous)),
        ("next", Self::Group(Direction::Next)),
        ("half", Self::TakeHalf),
        ("one", Self::TakeOne),
        ("gather", Self::Gather),
        ("lock", Self::Lock),
        ("sort", Self::Sort),
        ("drop", Self::Drop),
        ("take", Self::TakeAll),
        ("store", Self::StoreAll),
        ("rename", Self::Rename),
        ("switch", Self::SwitchGrid),
        ("up", Self::Focus(0, -1)),
        ("down", Self::Focus(0, 1)),
        ("left", Self::Focus(-1, 0)),
        ("right", Self::Focus(1, 0)),
    ];
}
